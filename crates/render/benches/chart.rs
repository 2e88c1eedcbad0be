//! Times the opening of a 1024x1024 world map, and the drawing of a view of it from nothing.

use std::hint::black_box;
use std::time::Instant;
use wayworn_formats::files::Layer;
use wayworn_render::canvas::{Canvas, Color};
use wayworn_render::world::{Chart, Survey, TerrainName};
use wayworn_worldgen::{Settings, Size, Terrain, generate};

const SIDE: i32 = 1024;
const VIEWS: usize = 41;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

fn median(mut time: impl FnMut(usize) -> f64) -> f64 {
    let mut times: Vec<f64> = (0..VIEWS).map(&mut time).collect();
    times.sort_by(f64::total_cmp);
    times[VIEWS / 2]
}

fn main() -> Result<(), wayworn_worldgen::Error> {
    let size = Size::of(SIDE, SIDE);
    let world = generate(
        &Settings {
            size,
            ..Settings::default()
        },
        |_| {},
    )?;
    let names = Terrain::ALL.map(|it| (it.name(), it.is_land()));
    let names = names.into_iter().chain([("road", true), ("river", true)]);
    let square = |tile| match world.terrain[tile] {
        terrain if !terrain.is_land() => terrain as u8,
        _ if world.roads[tile].any() => Terrain::ALL.len() as u8,
        _ if world.rivers[tile].breadth() > 0 => Terrain::ALL.len() as u8 + 1,
        terrain => terrain as u8,
    };
    let survey = Survey {
        width: SIDE,
        height: SIDE,
        squares: size.tiles().map(square).collect(),
        terrains: names
            .map(|(words, is_passable)| TerrainName {
                words: words.into(),
                is_passable,
            })
            .collect(),
        ..Survey::default()
    };
    let began = Instant::now();
    let mut chart = Chart::new(Layer::memory("game", [("", Vec::new()); 0]).into(), survey);
    black_box(chart.overview(200));
    println!("opening, with the minimap: {:.0?}", began.elapsed());

    let (frame, mut copy) = (
        Canvas::new(1024, 768, Color::hex(1)),
        Canvas::new(1024, 768, Color::CLEAR),
    );
    let copying =
        median(|_| milliseconds(|| black_box(&mut copy).copy_part(&frame, frame.bounds(), 0, 0)));
    println!("copying a frame: {copying:.2} ms");
    let mut view = Canvas::new(800, 640, Color::CLEAR);
    for side in [8, 25, 72] {
        let mut paint = |number: usize| {
            let tile = world.sites[number % world.sites.len()].tile;
            milliseconds(|| {
                chart.paint(
                    &mut view,
                    side as u32,
                    tile.x * side - 400,
                    tile.y * side - 320,
                )
            })
        };
        let first = paint(0);
        median(&mut paint);
        let usual = median(&mut paint);
        println!(
            "{side} pixels a square: {usual:.2} ms, {:.0} copies; the first view {first:.0} ms",
            usual / copying
        );
    }
    Ok(())
}
