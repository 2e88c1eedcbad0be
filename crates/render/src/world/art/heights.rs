//! Hills and mountains, lit from the left.

use super::colors::{self, ROCK, SHADOW};
use super::growth::{CORNERS, boulder, tree_of};
use super::pen::{Pen, Point, curve};
use crate::canvas::palette::{INK, SALT, SAND, SKY};
use crate::world::sprite::Ground;

pub fn hills(pen: &mut Pen, ground: Ground, sparse: bool) {
    if sparse {
        return in_corners(pen, |pen| hill(pen, ground));
    }
    if matches!(ground, Ground::Badlands | Ground::Scrub) {
        return outcrops(pen, ground);
    }
    let side = if pen.chance.percent(50) { 0.17 } else { -0.17 };
    for (x, y, size) in [(0.5 + side, 0.45, 0.85), (0.5 - side, 0.9, 1.0)] {
        let (foot, scale) = (
            (x + pen.jitter(0.08), y + pen.jitter(0.07)),
            size + pen.jitter(0.12),
        );
        pen.placed(foot, scale, |pen| hill(pen, ground));
    }
    if let Some(tree) = tree_of(ground) {
        let foot = (0.5 + side * 2.0, 1.0 + pen.jitter(0.06));
        pen.placed(foot, 0.75, tree);
    }
}

/// Dry hills are worn to ridges and stones.
fn outcrops(pen: &mut Pen, ground: Ground) {
    let earth = colors::of(ground);
    for y in [0.42, 0.9] {
        let (foot, scale) = (
            (0.5 + pen.jitter(0.26), y + pen.jitter(0.1)),
            0.9 + pen.jitter(0.28),
        );
        if pen.chance.percent(22) {
            pen.placed(foot, scale * 0.8, boulder);
            continue;
        }
        let ridge = [
            (-0.52, 0.0),
            (-0.33, -0.17),
            (-0.2, -0.2),
            (-0.06, -0.37),
            (0.1, -0.33),
            (0.22, -0.18),
            (0.34, -0.16),
            (0.54, 0.0),
        ];
        let ridge = ridge.map(|(x, y)| (x + pen.jitter(0.05), y * (1.0 + pen.jitter(0.22))));
        pen.placed(foot, scale, |pen| {
            pen.polygon(
                &[&ridge[..], &[(0.0, 0.06)]].concat(),
                earth.mix(SAND[4], 70),
            );
            let gully = [(0.12, 0.05), (-0.02, -0.08), (0.04, -0.19)];
            pen.polygon(
                &[&ridge[3..], &gully].concat(),
                earth.lit(78).mix(SKY[0], 26),
            );
            pen.line(&ridge, 0.035, earth.lit(52).mix(INK, 40).with_alpha(200));
        });
    }
}

pub fn in_corners(pen: &mut Pen, draw: impl Fn(&mut Pen)) {
    for corner in CORNERS {
        if pen.chance.percent(50) {
            pen.placed(corner, 0.48, &draw);
        }
    }
}

fn hill(pen: &mut Pen, ground: Ground) {
    let turf = colors::of(ground).mix(SAND[2], if ground == Ground::Snow { 0 } else { 60 });
    let top = (pen.jitter(0.07), -0.4);
    let (up, down) = (
        curve((-0.52, 0.0), (-0.26, -0.4), top),
        curve(top, (0.26, -0.4), (0.52, 0.0)),
    );
    let foot = curve((0.52, 0.0), (0.0, 0.1), (-0.52, 0.0));
    pen.polygon(&[up, down, foot].concat(), turf.lit(112));
    let lee = curve((0.02, 0.05), (0.24, -0.16), top);
    pen.polygon(
        &[&down[..], &foot[..4], &lee].concat(),
        turf.lit(82).mix(SKY[0], 26),
    );
    pen.line(
        &[&up[1..], &down[..8]].concat(),
        0.05,
        turf.lit(55).mix(INK, 40).with_alpha(210),
    );
}

/// `stature` runs from 0, for crags beside a pass, to 3.
pub fn mountains(pen: &mut Pen, snowy: bool, stature: usize) {
    if stature == 0 {
        return in_corners(pen, |pen| peak(pen, 0.95, snowy));
    }
    let side = if pen.chance.percent(50) { 1.0 } else { -1.0 };
    let height = [0.75, 0.95, 1.15][stature - 1] + pen.jitter(0.12);
    if stature < 3 {
        pen.placed((0.5 + side * 0.3, 0.55), 0.68, |pen| {
            peak(pen, height, snowy)
        });
    }
    let foot = (0.5 - side * 0.08 + pen.jitter(0.2), 0.95 + pen.jitter(0.2));
    pen.placed(foot, 1.0, |pen| peak(pen, height, snowy));
}

fn peak(pen: &mut Pen, height: f32, snowy: bool) {
    let half = 0.34 + height * 0.3;
    let top = (pen.jitter(0.08), -height);
    let mut slope = |foot: Point, sway: f32| -> [Point; 5] {
        std::array::from_fn(|step| {
            let t = step as f32 / 4.0;
            let sway = if step % 4 == 0 {
                0.0
            } else {
                sway * (step as f32 % 2.0 - 0.5) + pen.jitter(0.04)
            };
            (
                top.0 + (foot.0 - top.0) * t + sway,
                top.1 + (foot.1 - top.1) * t,
            )
        })
    };
    let (left, spine, right) = (
        slope((-half, -0.04), 0.05),
        slope((0.1, 0.1), -0.13),
        slope((half, -0.04), 0.05),
    );
    let face = |one: &[Point], other: &[Point]| -> Vec<Point> {
        one.iter().chain(other.iter().rev()).copied().collect()
    };
    pen.ellipse((0.1, -0.03), (half, 0.15), SHADOW);
    pen.line(&left, 0.08, ROCK[0]);
    pen.line(&right, 0.08, ROCK[0]);
    pen.polygon(
        &[
            &face(&left, &right)[..5],
            &spine[4..],
            &face(&left, &right)[5..],
        ]
        .concat(),
        ROCK[3],
    );
    pen.polygon(&face(&spine, &right), ROCK[1]);
    pen.polygon(
        &[spine[2], (left[3].0 * 0.5, -0.02), (left[3].0 * 0.15, 0.03)],
        ROCK[2],
    );
    pen.polygon(
        &[right[2], (half * 0.45, 0.0), (half * 0.65, -0.02)],
        ROCK[1].mix(ROCK[2], 140),
    );
    if snowy {
        for (flank, color) in [(left, SALT[4]), (right, SALT[1].mix(SKY[3], 110))] {
            let notch = ((flank[2].0 + spine[2].0) / 2.0, flank[2].1 - height * 0.13);
            pen.polygon(&[top, flank[1], flank[2], notch, spine[2], spine[1]], color);
        }
    }
}
