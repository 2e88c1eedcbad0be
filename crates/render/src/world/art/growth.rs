//! Trees, reeds, dunes and tufts.

use super::colors::{self, ROCK, SHADOW};
use super::pen::{Pen, Point, curve};
use crate::canvas::Color;
use crate::canvas::palette::{BRINE, FOREST, GRASS, MOSS, SALT, SAND, WOOD};
use crate::world::sprite::Ground;

/// The feet of things that fill a tile, from back to front.
const THICK: [Point; 4] = [(0.22, 0.3), (0.72, 0.42), (0.3, 0.8), (0.8, 0.94)];
/// The feet of things that leave room for a road or river.
pub const CORNERS: [Point; 4] = [(0.06, 0.16), (0.94, 0.2), (0.08, 1.04), (0.92, 1.08)];

pub fn draw(pen: &mut Pen, ground: Ground, sparse: bool, variant: usize) {
    if let Some(tree) = tree_of(ground) {
        let (feet, size, reach) = if sparse {
            (CORNERS, 0.7, 0.03)
        } else {
            (THICK, 1.0, 0.1)
        };
        for (x, y) in feet {
            let (foot, scale) = (
                (x + pen.jitter(reach), y + pen.jitter(reach)),
                size + pen.jitter(0.14),
            );
            if pen.chance.percent(if sparse { 45 } else { 93 }) {
                pen.placed(foot, scale, tree);
            }
        }
        return;
    }
    let things: &[fn(&mut Pen)] = match (ground, variant) {
        _ if sparse => &[],
        (Ground::Swamp, 0..4) => &[pool, reeds, reeds],
        (Ground::Swamp, 4..7) => &[pool, snag],
        (Ground::Swamp, _) => &[reeds, pool, reeds],
        (Ground::Desert, 0..6) => &[dune],
        (Ground::Desert, 6) => &[boulder],
        (Ground::Salt, 0) => &[crystals],
        (Ground::Salt, 1) => &[drift],
        (Ground::Mud, 0) => &[ribs],
        (Ground::Mud, 1..3) => &[boulder],
        (Ground::Scrub, 0..4) => &[saltbush, dry_tuft, saltbush],
        (Ground::Scrub, 4..8) => &[dry_tuft, saltbush],
        (Ground::Scrub, 8) => &[snag, dry_tuft],
        (Ground::Scrub, 9) => &[boulder, saltbush],
        (Ground::Scrub, _) => &[dry_tuft, dry_tuft],
        (Ground::Badlands, 0..4) => &[boulder, boulder],
        (Ground::Badlands, 4..7) => &[boulder, dry_tuft],
        (Ground::Steppe, 0..5) => &[dry_tuft, dry_tuft],
        (Ground::Grassland, 0..5) => &[tuft, tuft],
        (Ground::Grassland, 5) => &[bush],
        (Ground::Tundra, 0..2) => &[boulder, drift],
        (Ground::Tundra, 2..6) => &[dry_tuft],
        (Ground::Snow, 0..5) => &[drift],
        _ => &[],
    };
    for (order, &thing) in things.iter().enumerate() {
        let foot = (
            0.5 + pen.jitter(0.26),
            (order as f32 + 0.8) / (things.len() as f32 + 0.4) + pen.jitter(0.13),
        );
        pen.placed(foot, 1.0, thing);
    }
}

/// Draws the tree that grows on a ground, with its foot at the origin.
pub fn tree_of(ground: Ground) -> Option<fn(&mut Pen)> {
    match ground {
        Ground::Forest => Some(oak),
        Ground::Taiga => Some(fir),
        Ground::Jungle => Some(palm),
        _ => None,
    }
}

fn oak(pen: &mut Pen) {
    let leaves = FOREST[3].mix(GRASS[2], pen.chance.below(110) as u8);
    pen.ellipse((0.07, -0.01), (0.27, 0.1), SHADOW);
    pen.line(&[(0.0, 0.0), (0.0, -0.2)], 0.08, WOOD[1]);
    pen.ellipse((0.0, -0.3), (0.29, 0.26), FOREST[1]);
    pen.ellipse((-0.02, -0.325), (0.235, 0.205), leaves.mix(FOREST[2], 110));
    pen.ellipse((-0.06, -0.37), (0.165, 0.14), leaves);
    pen.ellipse((-0.1, -0.42), (0.075, 0.055), leaves.mix(GRASS[4], 110));
}

fn fir(pen: &mut Pen) {
    let needles = BRINE[2].mix(FOREST[3], 60 + pen.chance.below(130) as u8);
    pen.ellipse((0.08, -0.01), (0.22, 0.08), SHADOW);
    pen.line(&[(0.0, 0.0), (0.0, -0.15)], 0.07, WOOD[1]);
    for (base, tip, half) in [(-0.07, -0.5, 0.24), (-0.3, -0.72, 0.18)] {
        pen.polygon(
            &[(-half, base), (0.0, tip), (half, base)],
            FOREST[1].mix(BRINE[1], 120),
        );
        pen.polygon(
            &[
                (-half + 0.04, base - 0.04),
                (0.0, tip + 0.03),
                (0.02, base - 0.04),
            ],
            needles,
        );
    }
}

fn palm(pen: &mut Pen) {
    let leaves = Color::hex(0x3f9a4c).mix(GRASS[3], pen.chance.below(80) as u8);
    pen.ellipse((0.0, -0.14), (0.3, 0.19), FOREST[1]);
    pen.ellipse((-0.04, -0.17), (0.22, 0.13), FOREST[2]);
    let crown = (pen.jitter(0.06), -0.42);
    for (width, color) in [(0.15, FOREST[1]), (0.08, leaves)] {
        for (x, y) in [
            (-0.27, 0.12),
            (0.27, 0.12),
            (-0.22, -0.08),
            (0.2, -0.1),
            (0.02, 0.16),
        ] {
            let tip = (crown.0 + x, crown.1 + y);
            pen.line(
                &curve(crown, (crown.0 + x * 0.6, tip.1.min(crown.1) - 0.08), tip),
                width,
                color,
            );
        }
    }
}

fn bush(pen: &mut Pen) {
    pen.placed((0.0, 0.1), 0.7, oak);
}

fn saltbush(pen: &mut Pen) {
    let size = 0.085 + pen.jitter(0.02);
    pen.ellipse((0.04, 0.0), (size * 2.1, size * 0.6), SHADOW);
    for (rise, scale, color) in [(0.0, 1.0, MOSS[2]), (0.025, 0.68, MOSS[4])] {
        for (x, y) in [(-1.0, -0.6), (0.0, -1.2), (1.0, -0.6)] {
            pen.disc(
                (x * size - rise / 2.0, y * size - rise),
                size * scale,
                color,
            );
        }
    }
}

fn crystals(pen: &mut Pen) {
    for (x, height) in [(-0.09, 0.12), (0.08, 0.15), (0.0, 0.22)] {
        pen.polygon(&[(x - 0.07, 0.0), (x, -height), (x + 0.07, 0.0)], SALT[1]);
        pen.polygon(&[(x - 0.06, 0.0), (x, -height), (x + 0.01, 0.0)], SALT[4]);
    }
}

/// What is left of a great fish.
fn ribs(pen: &mut Pen) {
    pen.line(&[(-0.22, 0.0), (0.22, 0.0)], 0.035, SALT[4]);
    for (x, height) in [(-0.13, 0.2), (-0.03, 0.22), (0.06, 0.17), (0.14, 0.11)] {
        let rib = curve((x, 0.0), (x - 0.08, -height * 0.6), (x + 0.02, -height));
        pen.line(&rib, 0.03, SALT[4]);
    }
}

fn blades(pen: &mut Pen, height: f32, color: Color) {
    for lean in [-1.0, 0.0, 1.0] {
        pen.line(
            &[
                (lean * 0.04, 0.0),
                (lean * 0.1, -height * (1.0 - 0.25 * lean * lean)),
            ],
            0.04,
            color,
        );
    }
}

fn tuft(pen: &mut Pen) {
    blades(pen, 0.13, GRASS[1].with_alpha(140));
}

fn dry_tuft(pen: &mut Pen) {
    blades(pen, 0.13, MOSS[3].with_alpha(190));
}

fn reeds(pen: &mut Pen) {
    blades(pen, 0.27, MOSS[1]);
    pen.line(&[(0.0, -0.22), (0.0, -0.3)], 0.06, WOOD[2]);
}

fn pool(pen: &mut Pen) {
    let across = 0.25 + pen.jitter(0.07);
    pen.ellipse((0.0, -0.07), (across + 0.03, 0.13), MOSS[1]);
    pen.ellipse((0.0, -0.05), (across, 0.1), BRINE[3]);
}

fn snag(pen: &mut Pen) {
    pen.line(&[(0.0, 0.0), (0.02, -0.3), (-0.1, -0.48)], 0.06, WOOD[1]);
    pen.line(&[(0.02, -0.2), (0.17, -0.38)], 0.05, WOOD[1]);
}

fn swell(pen: &mut Pen, lit: Color, shaded: Color) {
    let half = 0.36 + pen.jitter(0.08);
    let back = curve((-half, 0.0), (-0.1, -0.1), (0.04, -0.2));
    pen.polygon(&[&back[..], &[(0.0, 0.02)]].concat(), lit);
    pen.polygon(
        &[
            curve((0.04, -0.2), (0.14, -0.06), (half, 0.0)),
            curve((half, 0.0), (-0.08, 0.08), (0.04, -0.2)),
        ]
        .concat(),
        shaded,
    );
}

pub fn dune(pen: &mut Pen) {
    swell(
        pen,
        colors::of(Ground::Desert).mix(SAND[4], 200),
        SAND[2].lit(96),
    );
}

fn drift(pen: &mut Pen) {
    swell(pen, SALT[4], SALT[2]);
}

pub fn boulder(pen: &mut Pen) {
    pen.polygon(
        &[(-0.14, 0.0), (-0.08, -0.14), (0.06, -0.17), (0.16, 0.0)],
        ROCK[1],
    );
    pen.polygon(
        &[(-0.12, -0.02), (-0.07, -0.13), (0.05, -0.15), (0.02, -0.02)],
        ROCK[3],
    );
}
