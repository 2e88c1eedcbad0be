//! Floors and water.

use super::Image;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Color};
use crate::grain::{blotch, cell_at, courses, speck, stones};
use crate::hex::lattice::place_at;
use crate::words::{Catalogue, chance_of, choose, material};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::sync::Arc;
use wayworn_formats::map::Square;

pub enum Floor {
    Made(Pattern, Ramp),
    /// Repeated across the screen.
    Picture(Arc<Canvas>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Earth,
    Grass,
    Gravel,
    Dunes,
    Cracked,
    Ripples,
    Cobbles,
    Flagstones,
    Planks,
    Weave,
}

const EARTH: Ramp = [WOOD[1], SAND[0], SAND[1], SAND[2], SAND[3]];
const TRODDEN: Ramp = [
    SAND[0],
    SAND[1],
    Color::hex(0xb9a07a),
    Color::hex(0xd3c19b),
    SAND[4],
];

pub const ALL: &Catalogue<(Pattern, Ramp)> = &[
    ("dirt earth soil", (Pattern::Earth, EARTH)),
    ("mud field", (Pattern::Earth, WOOD)),
    ("cave rock ash", (Pattern::Earth, STONE)),
    ("grass meadow", (Pattern::Grass, GRASS)),
    ("marsh swamp scrub moss", (Pattern::Grass, MOSS)),
    ("road path track gravel", (Pattern::Gravel, TRODDEN)),
    ("sand desert dune beach", (Pattern::Dunes, SAND)),
    ("snow", (Pattern::Dunes, SALT)),
    ("salt ice", (Pattern::Cracked, SALT)),
    ("water sea river lake pool pond", (Pattern::Ripples, SEA)),
    ("brine", (Pattern::Ripples, BRINE)),
    ("lava", (Pattern::Ripples, BLOOD)),
    ("cobble cobblestone street", (Pattern::Cobbles, STONE)),
    ("flagstone stone tile paving", (Pattern::Flagstones, STONE)),
    ("brick", (Pattern::Flagstones, RUST)),
    (
        "plank board wood timber bridge deck",
        (Pattern::Planks, WOOD),
    ),
    ("carpet rug", (Pattern::Weave, BLOOD)),
];

impl Floor {
    pub fn named(name: &str) -> Self {
        let tones = [EARTH, STONE, MOSS, SAND, TRODDEN];
        let any = tones[chance_of(name, 0).bits() as usize % tones.len()];
        let (pattern, ramp) = choose(name, &[ALL]).unwrap_or((Pattern::Earth, any));
        Self::Made(pattern, material(name).unwrap_or(ramp))
    }

    /// Whether it spills over the edge of its hex.
    pub fn is_loose(&self) -> bool {
        use Pattern::*;
        matches!(
            self,
            Self::Made(Earth | Grass | Gravel | Dunes | Cracked | Ripples, _)
        )
    }

    pub fn color(&self, place: Vec2, pixel: IVec2) -> Color {
        match self {
            Self::Made(pattern, ramp) => shade(ramp, 0.5 + pattern.level(place, pixel)),
            Self::Picture(picture) => {
                let at = pixel.rem_euclid(ivec2(picture.width() as i32, picture.height() as i32));
                picture.get(at.x, at.y).unwrap_or_default().over(NIGHT)
            }
        }
    }
}

impl Pattern {
    fn level(self, place: Vec2, pixel: IVec2) -> f32 {
        let wear = 0.15 * blotch(place * 0.3, 0) + 0.07 * blotch(place * 1.7, 1);
        let grit = speck(pixel, 2);
        let pebble = |rarity| match [0, 1]
            .map(|up| speck((pixel - IVec2::Y * up) >> ivec2(1, 0), 3) > rarity)
        {
            [true, _] => 0.16,
            [_, true] => -0.16,
            _ => 0.0,
        };
        wear + match self {
            Self::Earth => 0.06 * grit + 0.07 * blotch(place * 6.0, 3) + pebble(0.492),
            Self::Gravel => 0.08 * grit + pebble(0.47),
            Self::Grass => {
                let blades = blotch(pixel.as_vec2() * vec2(0.9, 0.3), 4);
                wear * 0.6 + blades * (0.16 + 0.2 * blotch(place * 0.9, 5)) - 0.04
            }
            Self::Dunes => {
                let crests = blotch(vec2(place.x * 0.7, place.y * 4.0 + wear * 25.0), 4);
                0.1 + 0.1 * crests + 0.04 * grit
            }
            Self::Cracked => match stones(place * 1.1 + wear * 2.0) {
                (..0.06, _) => -0.02,
                (_, tone) => 0.2 + 0.06 * tone + 0.04 * grit,
            },
            Self::Ripples => match blotch(pixel.as_vec2() * vec2(0.09, 0.55), 4) + wear {
                0.4.. => 0.24,
                swell => 0.1 * swell,
            },
            Self::Cobbles => match stones(place * 2.4) {
                (..0.13, _) => -0.16,
                (_, tone) => 0.1 + 0.16 * tone + 0.04 * grit,
            },
            Self::Flagstones => {
                0.08 + 0.8 * courses(place * vec2(1.0, 1.5), vec2(0.055, 0.1)) + 0.05 * grit
            }
            Self::Planks => {
                let grain = blotch(place * vec2(1.2, 14.0), 4);
                0.14 + 0.8 * courses(place * vec2(0.4, 3.0), vec2(0.015, 0.2)) + 0.1 * grain
            }
            Self::Weave => {
                let within = (place - cell_at(place).as_vec2() - 0.5).abs().element_sum();
                0.04 * grit
                    - if (0.3..0.42).contains(&within) {
                        0.0
                    } else {
                        0.2
                    }
            }
        }
    }
}

/// A plain slab for a Fallout floor: cool under a roof and warm in the open. Neighbours in the
/// list of floors tend to be of one set, so they get one tone.
pub fn stand_in_square(square: Square) -> Image {
    let tone = speck(ivec2(i32::from(square.floor) / 24, 0), 0);
    let (ramp, level) = match square.roof {
        Square::BLANK => (TRODDEN, 0.36 + 0.12 * tone),
        _ => (STONE, 0.52 + 0.16 * tone),
    };
    // The pixel of the lattice that lies at the top left of a square's picture.
    let corner = ivec2(-16, -12);
    let canvas = Canvas::from_fn(80, 36, |x, y| {
        let place = place_at(corner + ivec2(x, y));
        match (place.min_element(), place.max_element()) {
            (..-0.02, _) | (_, 2.02..) => Color::CLEAR,
            (..0.05, _) => shade(&ramp, level - 0.05),
            _ => shade(&ramp, level),
        }
    });
    Image::new(canvas, IVec2::ZERO)
}
