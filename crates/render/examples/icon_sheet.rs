//! Draws every item icon over its first word: `icon_sheet FILE.png`.

use std::{env, error::Error, fs::File};
use wayworn_formats::files::SearchPath;
use wayworn_render::canvas::{Canvas, Rect, palette};
use wayworn_render::icon::{Icons, Kind, SIDE, Subject, vocabulary};

const COLUMNS: i32 = 14;
const CELL: i32 = 70;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: icon_sheet FILE.png")?;
    let names: Vec<_> = vocabulary().filter_map(|it| it.split(' ').next()).collect();
    let rows = names.len().div_ceil(COLUMNS as usize) as u32;
    let mut sheet = Canvas::new((COLUMNS * CELL) as u32, rows * CELL as u32, palette::INK);
    let mut icons = Icons::new(SearchPath::new());
    for (place, name) in (0..).zip(names) {
        let (x, y) = (place % COLUMNS * CELL, place / COLUMNS * CELL);
        let icon = icons.picture(&Subject::new(name, Kind::Other));
        sheet.blit(&icon, x + (CELL - SIDE as i32) / 2, y + 4);
        sheet.text_centered(Rect::new(x, y + 52, CELL, 16), name, 12, palette::PAPER);
    }
    Ok(sheet.write_png(File::create(path)?)?)
}
