//! Cliffs, dunes, ruins and fields, which only a game's own map has.

use super::colors::SHADOW;
use super::growth::dune;
use super::heights::in_corners;
use super::pen::{Pen, Point};
use crate::canvas::palette::{GOLD, GRASS, INK, RUST, SAND, STONE, WOOD};
use crate::world::sprite::Cover;

pub fn draw(pen: &mut Pen, cover: Cover, sparse: bool) {
    let (thing, feet): (fn(&mut Pen), &[(Point, f32)]) = match cover {
        Cover::Cliffs => (mesa, &[((0.62, 0.45), 0.85), ((0.45, 0.95), 1.0)]),
        Cover::Dunes => (dune, &[((0.3, 0.4), 1.35), ((0.68, 0.88), 1.55)]),
        Cover::Ruins => (
            shell,
            &[
                ((0.28, 0.38), 0.9),
                ((0.75, 0.55), 1.0),
                ((0.38, 0.92), 1.0),
            ],
        ),
        Cover::Fields => (field, &[((0.4, 0.46), 1.0), ((0.6, 0.94), 1.0)]),
    };
    if sparse {
        return in_corners(pen, thing);
    }
    let is_mirrored = pen.chance.percent(50);
    for &((x, y), size) in feet {
        let x = if is_mirrored { 1.0 - x } else { x };
        let foot = (x + pen.jitter(0.09), y + pen.jitter(0.06));
        let scale = size + pen.jitter(0.1);
        pen.placed(foot, scale, thing);
    }
}

/// A flat-topped rock whose faces show its beds.
fn mesa(pen: &mut Pen) {
    let height = 0.46 + pen.jitter(0.1);
    let rim = [
        (-0.56, -0.13),
        (-0.36, -0.01),
        (-0.06, 0.04),
        (0.28, 0.01),
        (0.56, -0.12),
    ]
    .map(|(x, y)| (x + pen.jitter(0.06), y + pen.jitter(0.035)));
    let back = [(0.42, -0.32), (0.02, -0.38), (-0.4, -0.31)]
        .map(|(x, y)| (x + pen.jitter(0.06), y - height + pen.jitter(0.04)));
    // A point of the rim, some share of the way down to the foot, which spreads.
    let down =
        |(x, y): Point, share: f32| (x * (1.0 + 0.2 * share * share), y - height * (1.0 - share));
    let top = [&rim.map(|point| down(point, 0.0))[..], &back].concat();
    let mut outline: Vec<Point> = rim.map(|point| down(point, 1.0)).into();
    outline.push(top[4]);
    outline.extend(back);
    outline.extend([top[0], outline[0]]);
    pen.ellipse((0.1, 0.0), (0.7, 0.15), SHADOW);
    pen.line(&outline, 0.055, RUST[0].with_alpha(220));
    pen.polygon(&outline, RUST[2]);
    let beds = [
        (0.0, 0.24, RUST[3]),
        (0.24, 0.42, SAND[3]),
        (0.42, 0.72, RUST[3].mix(RUST[2], 110)),
        (0.72, 1.0, SAND[2].mix(RUST[3], 90)),
    ];
    for (face, light) in rim.windows(2).zip([108, 97, 78, 60]) {
        for (from, to, color) in beds {
            let corners = [(0, from), (1, from), (1, to), (0, to)];
            pen.polygon(
                &corners.map(|(end, share)| down(face[end], share)),
                color.lit(light),
            );
        }
    }
    pen.polygon(&top, SAND[3].mix(RUST[4], 110));
    pen.line(&top[..5], 0.025, SAND[4]);
}

/// A building with no roof.
fn shell(pen: &mut Pen) {
    let height = 0.34 + pen.jitter(0.12);
    let wall = [
        (-0.15, 0.0),
        (-0.15, -height),
        (-0.02, -height),
        (0.04, 0.08 - height),
        (0.15, 0.12 - height),
        (0.15, 0.0),
    ];
    pen.ellipse((0.07, 0.0), (0.24, 0.07), SHADOW);
    pen.line(&wall, 0.045, INK);
    pen.polygon(&wall, STONE[4]);
    pen.polygon(&[&wall[3..], &[(0.04, 0.0)]].concat(), STONE[2]);
    for y in [0.07 - height, -0.11] {
        pen.rectangle((-0.1, y), (-0.04, y + 0.06), STONE[0]);
    }
}

fn field(pen: &mut Pen) {
    let crop = pen.chance.pick(&[GOLD[3], GRASS[3], SAND[2]]);
    pen.polygon(
        &[(-0.4, 0.0), (-0.32, -0.38), (0.4, -0.38), (0.32, 0.0)],
        crop,
    );
    for row in [0.08, 0.19, 0.3] {
        pen.line(
            &[(row / 5.0 - 0.36, -row), (row / 5.0 + 0.28, -row)],
            0.025,
            WOOD[2].with_alpha(110),
        );
    }
}
