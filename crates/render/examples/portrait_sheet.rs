//! Draws portraits side by side, to judge the art.
//!
//! `cargo run -p wayworn-render --example portrait_sheet -- OUT.png still|moods|mouths WORDS...`

use std::error::Error;
use std::fs::File;
use wayworn_formats::art::Likeness;
use wayworn_formats::files::SearchPath;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::portrait::{Expression, Mood, Mouth, Portraits, SIDE};

const COLUMNS: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, kind, sitters @ ..] = &arguments[..] else {
        return Err("usage: portrait_sheet OUT.png still|moods|mouths WORDS...".into());
    };
    let still = Expression::default();
    let expressions: Vec<_> = match kind.as_str() {
        "moods" => [Mood::Good, Mood::Neutral, Mood::Bad]
            .map(|mood| Expression { mood, ..still })
            .into(),
        "mouths" => Mouth::ALL
            .map(|mouth| Expression {
                mouth,
                is_blinking: mouth == Mouth::Pressed,
                ..still
            })
            .into(),
        _ => vec![still],
    };
    let rows = ((sitters.len() * expressions.len()) as u32).div_ceil(COLUMNS);
    let mut sheet = Canvas::new(COLUMNS * SIDE, rows * SIDE, palette::NIGHT);
    let mut portraits = Portraits::new(SearchPath::new());
    let poses = sitters
        .iter()
        .flat_map(|words| expressions.iter().map(move |it| (words, *it)));
    for (place, (words, expression)) in (0..).zip(poses) {
        let picture = portraits.picture(&Likeness::critter(words, ""), expression);
        let (x, y) = (place % COLUMNS * SIDE, place / COLUMNS * SIDE);
        sheet.blit(&picture, x as i32, y as i32);
    }
    Ok(sheet.write_png(File::create(path)?)?)
}
