//! What is underfoot and overhead.

use super::grain::{blotch, boards, foliage, masonry, rubble, speck, wear};
use super::{SIZE, Texture, choose, own, paint};
use crate::canvas::Color;
use crate::canvas::palette::{self, shade};
use crate::supply::Supply;
use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, has_word};

type Surface = fn(i32, i32) -> Color;

#[derive(Clone, Copy)]
enum Above {
    Roof(Surface),
    Day,
    Night,
}

/// The words that ask for each floor and what is above it. The first [`STAND_INS`] also serve
/// for unknown names.
const BACKDROPS: &Catalogue<(Surface, Above)> = &[
    ("vault dungeon none", (flagstones, Above::Roof(vaulting))),
    (
        "hall indoors inside house",
        (floorboards, Above::Roof(rafters)),
    ),
    ("cave mine tunnel", (gravel, Above::Roof(rock))),
    ("sky street town outdoors outside", (cobbles, Above::Day)),
    ("meadow grass forest garden", (grass, Above::Day)),
    ("desert sand", (sand, Above::Day)),
    ("night", (cobbles, Above::Night)),
    ("flooded water sewer", (water, Above::Roof(vaulting))),
];
const STAND_INS: usize = 3;

/// The floor and ceiling, or sky, of a cell.
pub(in crate::grid) struct Backdrop {
    pub floor: Texture,
    /// The ceiling; or the sky, from overhead down to the horizon.
    pub above: Texture,
    pub is_roofed: bool,
    pub is_daylit: bool,
    /// The floor mirrors the walls.
    pub is_wet: bool,
    /// What distance fades to.
    pub haze: Color,
}

impl Backdrop {
    pub(super) fn named(name: &str, supply: &mut Supply) -> Self {
        let index = choose(name, BACKDROPS, STAND_INS);
        let (words, (floor, above)) = BACKDROPS[index];
        let (overhead, haze): (Surface, _) = match above {
            Above::Roof(roof) => (roof, palette::NIGHT),
            Above::Day => (day_sky, shade(&palette::SKY, 0.9)),
            Above::Night => (night_sky, palette::SEA[0]),
        };
        // A map that names no backdrop has `none`, which authors know as `vault`.
        let name = if name == "none" { "vault" } else { name };
        Self {
            floor: Texture::new(
                &own::surface(supply, "floors", name).unwrap_or_else(|| paint(floor)),
            ),
            above: Texture::new(
                &own::surface(supply, "ceilings", name).unwrap_or_else(|| paint(overhead)),
            ),
            is_roofed: matches!(above, Above::Roof(_)),
            is_daylit: matches!(above, Above::Day),
            is_wet: has_word(words, "water"),
            haze,
        }
    }
}

fn flagstones(x: i32, y: i32) -> Color {
    let level = masonry(x, y, (32, 32), 11) - 0.06;
    shade(&palette::STONE, level).mix(shade(&palette::SAND, level - 0.2), 50)
}

fn floorboards(x: i32, y: i32) -> Color {
    let is_butt_joint = (y + x / 16 * 48) % SIZE == 0;
    shade(
        &palette::WOOD,
        if is_butt_joint {
            0.08
        } else {
            boards(x, y, 16, 12) - 0.05
        },
    )
}

fn gravel(x: i32, y: i32) -> Color {
    let level = 0.22 + 0.3 * rubble(x, y, 8, 0.3, 13) + 0.4 * wear(x, y, 13);
    shade(&palette::STONE, level).mix(shade(&palette::SAND, level), 90)
}

fn cobbles(x: i32, y: i32) -> Color {
    let level = 0.2 + 0.75 * rubble(x, y, 16, 0.2, 14);
    shade(&palette::STONE, level).mix(shade(&palette::SAND, level), 80)
}

fn grass(x: i32, y: i32) -> Color {
    shade(
        &palette::GRASS,
        0.25 + 0.5 * foliage(x, y, 15) + 0.25 * speck(x, y, 15),
    )
}

fn sand(x: i32, y: i32) -> Color {
    shade(
        &palette::SAND,
        0.65 + 0.25 * blotch(x, y, (32, 8), 16) + 0.15 * wear(x, y, 16),
    )
}

fn water(x: i32, y: i32) -> Color {
    let swell = blotch(x, y, (16, 16), 17) + 0.5 * blotch(x, y, (8, 8), 18);
    let glint = if swell.abs() < 0.022 { 0.17 } else { 0.0 };
    shade(
        &palette::BRINE,
        0.36 + 0.16 * swell + glint + 0.14 * (masonry(x, y, (32, 32), 11) - 0.5),
    )
}

fn vaulting(x: i32, y: i32) -> Color {
    let from_edge = |along: i32| along.min(SIZE - 1 - along);
    let level = match from_edge(x).min(from_edge(y)) {
        ..8 => 0.42 + 0.25 * wear(x, y, 19),
        rib => masonry(x, y, (32, 16), 19) * (0.2 + rib as f32 / 60.0).min(0.62),
    };
    shade(&palette::STONE, level)
}

fn rafters(x: i32, y: i32) -> Color {
    shade(
        &palette::WOOD,
        match y % 64 {
            ..12 => boards(y % 64, x, 12, 20) - 0.08,
            12..16 | 60.. => 0.02,
            _ => boards(x, y, 16, 21) * 0.5,
        },
    )
}

fn rock(x: i32, y: i32) -> Color {
    shade(&palette::STONE, 0.6 * rubble(x, y, 32, 0.5, 22))
}

fn day_sky(x: i32, y: i32) -> Color {
    let down = y as f32 / SIZE as f32;
    let cloud = blotch(x, y, (32, 16), 23)
        + 0.5 * blotch(x, y, (16, 8), 24)
        + 0.2 * blotch(x, y, (4, 4), 25);
    shade(&palette::SKY, 0.2 + 0.7 * down).mix(
        palette::SALT[4],
        ((cloud - 0.14) * 900.0 * (1.0 - down * down)).clamp(0.0, 220.0) as u8,
    )
}

fn night_sky(x: i32, y: i32) -> Color {
    let dark = palette::NIGHT.mix(palette::SEA[0], (y * 2) as u8);
    if speck(x, y, 26) > 0.492 {
        dark.mix(palette::SALT[3], (150.0 + 200.0 * speck(x, y, 27)) as u8)
    } else {
        dark
    }
}

pub fn lexicon() -> Lexicon {
    Lexicon::default().one_of(&[BACKDROPS])
}
