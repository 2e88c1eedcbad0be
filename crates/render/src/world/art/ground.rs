//! Grounds, the edges where they blend, and shores.

use super::colors::{self, BEACH, FOAM};
use super::pen::{Pen, Point, curve};
use crate::canvas::Color;
use crate::canvas::palette::{SALT, SAND};
use crate::world::sprite::{Ground, Waters};
use wayworn_worldgen::Shore;

/// How far the land reaches into a tile of water.
const WATERLINE: f32 = 0.27;

pub fn whole(pen: &mut Pen, ground: Ground) {
    pen.shade(|point, mottle| mottled(ground, point, mottle));
    if !ground.is_land() && pen.chance.percent(25) {
        let (x, y) = (0.5 + pen.jitter(0.2), 0.5 + pen.jitter(0.3));
        let crest = colors::of(ground).mix(FOAM, 30);
        pen.line(
            &curve((x - 0.22, y), (x - 0.08, y + 0.08), (x, y - 0.04)),
            0.05,
            crest,
        );
        pen.line(
            &curve((x, y - 0.04), (x + 0.08, y + 0.08), (x + 0.22, y)),
            0.05,
            crest,
        );
    }
}

fn mottled(ground: Ground, point: Point, mottle: f32) -> Color {
    let depth = if ground.is_land() { 5.0 } else { 0.0 };
    let color = colors::of(ground);
    let crack = |width| {
        fade(
            width,
            0.0,
            to_crack((point.0 + mottle * 0.13, point.1 - mottle * 0.1)),
        )
    };
    match ground {
        Ground::Salt => color
            .lit(100 + (mottle * 2.5) as i32)
            .mix(SALT[1], crack(0.06) / 3),
        Ground::Mud => color.mix(SAND[0], crack(0.055) / 3),
        _ => color.lit(100 + (mottle * depth) as i32),
    }
}

/// How near a point is to the edge between two plates of a dried crust, which repeat each tile.
fn to_crack((x, y): Point) -> f32 {
    const PLATES: [Point; 5] = [
        (0.1, 0.15),
        (0.58, 0.05),
        (0.38, 0.48),
        (0.85, 0.52),
        (0.2, 0.8),
    ];
    let apart = |a: f32, b: f32| a - b - (a - b).round();
    let mut distances = PLATES.map(|plate| apart(x, plate.0).powi(2) + apart(y, plate.1).powi(2));
    distances.sort_by(f32::total_cmp);
    distances[1].sqrt() - distances[0].sqrt()
}

pub fn fringe(pen: &mut Pen, ground: Ground, shape: Shore) {
    let (solid, gone, ragged) = if ground.is_land() {
        (0.0, 0.6, 0.35)
    } else {
        (-0.05, 1.0, 0.08)
    };
    pen.shade(|point, mottle| {
        let clearance = clearance(shape, point) + ragged * mottle;
        mottled(ground, point, mottle).with_alpha(fade(gone, solid, clearance))
    });
}

/// Water with a beach, and clear where the land shows.
pub fn shore(pen: &mut Pen, waters: Waters, shape: Shore) {
    let edge = pen.pixel() * 0.6;
    let [open, shallow] = colors::of_waters(waters);
    let (waterline, beach, sand, surf) = match waters {
        Waters::Sea => (WATERLINE, 0.15, BEACH, 3),
        Waters::Lake => (WATERLINE / 2.0, 0.07, colors::BANK.with_alpha(110), 0),
        Waters::Brine => (WATERLINE * 0.8, 0.12, SALT[4], 2),
        Waters::Lava => (WATERLINE * 0.8, 0.12, colors::ROCK[0], 0),
    };
    pen.shade(|point, mottle| {
        let out = clearance(shape, point) + 0.24 * mottle - waterline;
        let sand = sand.with_alpha(fade(-beach - edge, -beach + edge * 2.0, out).min(sand.a));
        let water = open
            .mix(shallow, fade(0.55, -0.1, out))
            .mix(FOAM, fade(0.09, 0.02, out) / 4 * surf);
        water.with_alpha(fade(-edge, edge, out)).over(sand)
    });
}

/// Rises smoothly from 0 at `from` to 255 at `to`.
fn fade(from: f32, to: f32, value: f32) -> u8 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    (t * t * (3.0 - 2.0 * t) * 255.0) as u8
}

/// How far a point of a tile is from the neighbours in `shape`, up to 1. Inner corners are
/// filled in, so that a staircase of tiles reads as a slope. On an edge between two tiles the
/// answer depends only on neighbours that they share, which is why any two shapes join.
fn clearance(shape: Shore, (x, y): Point) -> f32 {
    let has = |neighbour: usize| shape.neighbourhood() >> (neighbour % 8) & 1 == 1;
    let to_side = [y, 1.0 - x, 1.0 - y, x];
    // Between a circle's arc and its chord.
    let length = |a: f32, b: f32| 0.62 * (a * a + b * b).sqrt() + 0.38 * (a + b);
    let mut least = 1.0_f32;
    for side in 0..4 {
        let (near, next) = (to_side[side], to_side[(side + 1) % 4]);
        if has(2 * side) {
            least = least.min(near);
        }
        if has(2 * side + 1) {
            least = least.min(length(near, next));
        }
        let radius = if has(2 * side + 4) || has(2 * side + 6) {
            0.5
        } else {
            1.0
        };
        if has(2 * side) && has(2 * side + 2) && near < radius && next < radius {
            let (a, b) = (radius - near, radius - next);
            least = least.min(
                radius
                    - if radius < 1.0 {
                        (a * a + b * b).sqrt()
                    } else {
                        length(a, b)
                    },
            );
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    const AROUND: [(i32, i32); 8] = [
        (0, -1),
        (1, -1),
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
    ];

    /// Every neighbourhood, beside every neighbourhood that can lie east or south of it.
    #[test]
    fn shores_join_for_all_256_neighbourhoods() {
        let land = |bits: u8, offset| {
            AROUND
                .iter()
                .position(|&o| o == offset)
                .map(|bit| bits >> bit & 1 == 1)
        };
        let mut joins = 0;
        for (first, second) in
            (0..=255).flat_map(|first| (0..=255).map(move |second| (first, second)))
        {
            for (dx, dy) in [(1, 0), (0, 1)] {
                let both_water =
                    land(first, (dx, dy)) == Some(false) && land(second, (-dx, -dy)) == Some(false);
                let agree = |&(x, y): &(i32, i32)| {
                    land(second, (x - dx, y - dy))
                        .is_none_or(|other| Some(other) == land(first, (x, y)))
                };
                if !both_water || !AROUND.iter().all(agree) {
                    continue;
                }
                joins += 1;
                for along in (0..=10).map(|step| step as f32 / 10.0) {
                    let [end, start] = [1.0, 0.0].map(|edge| {
                        if dx == 1 {
                            (edge, along)
                        } else {
                            (along, edge)
                        }
                    });
                    let (one, other) = (
                        clearance(Shore::of(first), end),
                        clearance(Shore::of(second), start),
                    );
                    assert!(
                        (one - other).abs() < 1e-5,
                        "{first:08b} and {second:08b}: {one} and {other}"
                    );
                }
            }
        }
        assert_eq!(joins, 2 * 1024);
    }

    #[test]
    fn land_meets_every_side_that_has_it() {
        let middles = [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)];
        for neighbourhood in 0..=255 {
            for (side, middle) in middles.into_iter().enumerate() {
                let dry = clearance(Shore::of(neighbourhood), middle) < WATERLINE;
                assert_eq!(dry, neighbourhood >> (2 * side) & 1 == 1);
            }
        }
    }
}
