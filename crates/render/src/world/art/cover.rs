//! Cliffs, dunes, ruins and fields, which only a game's own map has.

use super::colors::{self, SHADOW};
use super::growth::dune;
use super::heights::in_corners;
use super::pen::{Pen, Point};
use crate::canvas::palette::{GOLD, GRASS, INK, RUST, SAND, STONE, VIOLET, WOOD};
use crate::world::sprite::{Cover, Ground};

/// Where a thing stands, and how large it is.
type Stand = (Point, f32);

pub fn draw(pen: &mut Pen, cover: Cover, sparse: bool) {
    let (thing, feet): (fn(&mut Pen), &[Stand]) = match cover {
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
    const RIM: [Point; 7] = [
        (-0.56, -0.14),
        (-0.44, -0.01),
        (-0.24, -0.03),
        (-0.06, 0.06),
        (0.18, -0.02),
        (0.36, 0.01),
        (0.56, -0.14),
    ];
    const BACK: [Point; 4] = [(0.44, -0.27), (0.16, -0.26), (-0.08, -0.34), (-0.42, -0.27)];
    let (height, breadth) = (0.5 + pen.jitter(0.19), 0.84 + pen.jitter(0.18));
    let mut roughen = |(x, y): Point| ((x + pen.jitter(0.06)) * breadth, y + pen.jitter(0.04));
    let (rim, back) = (RIM.map(&mut roughen), BACK.map(&mut roughen));
    // A point of the rim, some share of the way down. The wall is sheer, and the scree spreads.
    let down = |(x, y): Point, share: f32| {
        let spread = 1.0 + 0.08 * share + 0.75 * (share - 0.6).max(0.0);
        (x * spread, y - height * (1.0 - share))
    };
    let top: Vec<Point> = rim.iter().chain(&back).map(|&it| down(it, 0.0)).collect();
    let (first, last) = (rim[0], rim[RIM.len() - 1]);
    let mut outline = vec![down(last, 1.0), down(last, 0.6)];
    outline.extend(&top[RIM.len() - 1..]);
    outline.extend([0.0, 0.6, 1.0].map(|share| down(first, share)));
    pen.ellipse((0.1, -0.02), (0.72 * breadth, 0.15), SHADOW);
    pen.line(&outline, 0.05, RUST[0].with_alpha(200));
    pen.polygon(&outline, RUST[2]);
    let (wall, scree) = (
        RUST[2].mix(RUST[3], 150),
        colors::of(Ground::Badlands).mix(RUST[3], 70),
    );
    let beds = [
        (0.0, 0.2, wall),
        (0.2, 0.3, wall.mix(SAND[3], 90)),
        (0.3, 0.6, wall.lit(92)),
        (0.6, 1.0, scree),
    ];
    for (face, light) in rim.windows(2).zip([112, 84, 106, 70, 88, 58]) {
        for (from, to, color) in beds {
            let corners = [(0, from), (1, from), (1, to), (0, to)];
            let color = color.lit(light).mix(VIOLET[1], (112 - light) as u8);
            pen.polygon(&corners.map(|(end, share)| down(face[end], share)), color);
        }
    }
    let cap = SAND[2].mix(RUST[4], 120).lit(100 + pen.jitter(7.0) as i32);
    pen.polygon(&top, cap);
    pen.line(&top[..RIM.len()], 0.02, SAND[3]);
    for _ in 0..3 {
        let stone = (pen.jitter(0.3) * breadth, pen.jitter(0.08) - 0.15 - height);
        pen.ellipse(stone, (0.05, 0.018), cap.lit(84));
    }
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
