//! Draws twelve worlds on one sheet, to judge a change to the generator or its art by eye.
//!
//! `world_sheet OUT.png PRESET WIDTH HEIGHT [PIXELS_ACROSS_EACH] [FIRST_SEED]`

use std::error::Error;
use std::fs::File;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::world::{Scene, Tileset};
use wayworn_worldgen::{Preset, Settings, Size, generate};

const COLUMNS: u32 = 4;
const ROWS: u32 = 3;
const GAP: u32 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, preset, width, height, rest @ ..] = &arguments[..] else {
        return Err("usage: world_sheet OUT.png PRESET WIDTH HEIGHT [PIXELS] [FIRST_SEED]".into());
    };
    let preset = Preset::ALL
        .into_iter()
        .find(|known| known.name() == preset)
        .ok_or("no such preset")?;
    let size = Size::new(width.parse()?, height.parse()?)?;
    let across: u32 = rest.first().map_or(Ok(480), |pixels| pixels.parse())?;
    let first_seed: u64 = rest.get(1).map_or(Ok(1), |seed| seed.parse())?;
    let down = across * size.height() as u32 / size.width() as u32;

    let tileset = Tileset::new(across / size.width() as u32);
    let mut sheet = Canvas::new(
        (across + GAP) * COLUMNS - GAP,
        (down + GAP) * ROWS - GAP,
        palette::NIGHT,
    );
    for (place, seed) in (0..COLUMNS * ROWS).zip(first_seed..) {
        let mut scene = Scene::new(generate(
            &Settings {
                seed,
                size,
                preset,
                ..Settings::default()
            },
            |_| {},
        )?);
        scene.labels = false;
        let mut picture = scene.overview(across.max(down));
        if tileset.tile_size() >= Tileset::MIN_ART_SIZE {
            scene.paint(&tileset, &mut picture, 0, 0);
        }
        sheet.blit(
            &picture,
            (place % COLUMNS * (across + GAP)) as i32,
            (place / COLUMNS * (down + GAP)) as i32,
        );
    }
    Ok(sheet.write_png(File::create(path)?)?)
}
