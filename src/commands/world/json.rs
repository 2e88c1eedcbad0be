//! A world as JSON, with one line for each row of each layer.

use rayon::prelude::*;
use serde_json::json;
use std::io::{self, Write};
use wayworn_worldgen::{Site, Size, Terrain, Tile, World};

/// How many tiles are turned into text before it is written out.
const BATCH_TILES: i32 = 1 << 18;

pub fn write(world: &World, out: &mut impl Write) -> io::Result<()> {
    let size = world.size;
    let (width, height, wrap, seed) = (size.width(), size.height(), size.wraps(), world.seed);
    writeln!(
        out,
        r#"{{"seed":{seed},"width":{width},"height":{height},"wrap":{wrap},"#
    )?;
    writeln!(
        out,
        r#""terrain_names":{},"#,
        json!(Terrain::ALL.map(Terrain::name))
    )?;
    layer(out, "water", size, |tile| world.water[tile] as i32)?;
    layer(out, "elevation", size, |tile| world.elevation[tile].into())?;
    layer(out, "terrain", size, |tile| world.terrain[tile] as i32)?;
    layer(out, "river_to", size, |tile| {
        world
            .river_to(tile)
            .map_or(-1, |next| size.index(next) as i32)
    })?;
    layer(out, "road", size, |tile| world.roads[tile].0.into())?;
    layer(out, "shore", size, |tile| {
        world.shores[tile].neighbourhood().into()
    })?;
    let sites: Vec<String> = world.sites.par_iter().map(site).collect();
    writeln!(
        out,
        "\"start\":{},\n\"sites\":[\n{}\n]}}",
        sites[0],
        sites.join(",\n")
    )
}

fn site(site: &Site) -> String {
    let Site {
        tile: Tile { x, y },
        variety,
        name,
    } = site;
    json!({ "kind": variety.kind.name(), "x": x, "y": y, "variety": variety.name, "name": name })
        .to_string()
}

fn layer(
    out: &mut impl Write,
    name: &str,
    size: Size,
    value: impl Fn(Tile) -> i32 + Sync,
) -> io::Result<()> {
    let row = |y: i32| {
        let mut text = Vec::with_capacity(size.width() as usize * 6);
        text.push(b'\n');
        for x in 0..size.width() {
            match value(Tile::new(x, y)) {
                digit @ 0..=9 => text.extend([b'0' + digit as u8, b',']),
                -1 => text.extend(b"-1,"),
                number => text.extend(itoa::Buffer::new().format(number).bytes().chain(*b",")),
            }
        }
        if y == size.height() - 1 {
            text.pop();
        }
        text
    };
    write!(out, "\"{name}\":[")?;
    let batch = (BATCH_TILES / size.width()).max(1);
    for top in (0..size.height()).step_by(batch as usize) {
        let rows: Vec<_> = (top..size.height().min(top + batch))
            .into_par_iter()
            .map(row)
            .collect();
        out.write_all(&rows.concat())?;
    }
    writeln!(out, "\n],")
}
