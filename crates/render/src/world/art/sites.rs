//! Towns, dungeons, nodes, lairs and resources. Each is drawn standing on the origin.

use super::colors::{ROCK, SHADOW};
use super::landmarks;
use super::pen::{Pen, Point, curve};
use crate::canvas::Color;
use crate::canvas::palette::{
    BLOOD, BRINE, GOLD, GRASS, INK, IRON, MOSS, NIGHT, PAPER, RUST, Ramp, SALT, SAND, SKY, STONE,
    VIOLET, WOOD,
};
use wayworn_worldgen::{SiteKind, Variety};

pub fn draw(pen: &mut Pen, name: &str) {
    let is_resource = |it: &Variety| it.name == name && it.kind == SiteKind::Resource;
    let scale = if Variety::ALL.iter().any(is_resource) {
        0.9
    } else {
        1.08
    };
    pen.placed((0.5, 0.88), scale, |pen| {
        pen.ellipse((0.04, -0.04), (0.56, 0.2), SHADOW);
        match name {
            "city" => city(pen),
            "town" => houses(pen, &[(0.02, -0.34), (-0.32, -0.04), (0.32, 0.04)], &BLOOD),
            "village" => houses(pen, &[(-0.2, -0.16), (0.22, 0.02)], &GOLD),
            "mine" => mine(pen),
            "tomb" => tomb(pen),
            "ruin" => ruin(pen),
            "fire" => node(pen, &BLOOD),
            "life" => node(pen, &BRINE),
            "sky" => node(pen, &VIOLET),
            "cave" => cave(pen, &ROCK),
            "den" => cave(pen, &WOOD),
            "camp" => camp(pen),
            "iron" => ore(pen, &RUST),
            "coal" => ore(pen, &IRON),
            "gold" => ore(pen, &GOLD),
            "salt" => ore(pen, &SALT),
            "gems" => [(-0.2, &SKY), (0.18, &BLOOD)]
                .into_iter()
                .for_each(|(x, ramp)| pen.placed((x, x * 0.2), 0.62, |pen| crystal(pen, ramp))),
            "grain" => stalks(pen, GOLD[1], GOLD[4]),
            "herbs" => stalks(pen, GRASS[0], VIOLET[4]),
            "timber" => logs(pen),
            "furs" => pelt(pen),
            "tower" => tower(pen, 0.0, 0.2, 0.75),
            "gate" => landmarks::gate(pen),
            "well" => landmarks::well(pen),
            "lighthouse" => landmarks::lighthouse(pen),
            "wreck" => landmarks::wreck(pen),
            "works" => landmarks::works(pen),
            "shrine" => landmarks::shrine(pen),
            _ => landmarks::signpost(pen),
        }
    });
}

pub fn block(pen: &mut Pen, (left, top): Point, (right, bottom): Point, color: Color) {
    pen.outlined(
        &[(left, top), (right, top), (right, bottom), (left, bottom)],
        color,
        INK,
    );
}

pub fn doorway(pen: &mut Pen, half: f32, height: f32) {
    pen.rectangle((-half, half - height), (half, 0.0), NIGHT);
    pen.disc((0.0, half - height), half, NIGHT);
}

fn houses(pen: &mut Pen, feet: &[Point], roof: &Ramp) {
    for &foot in feet {
        pen.placed(foot, 1.0, |pen| {
            block(pen, (-0.2, -0.26), (0.2, 0.0), PAPER);
            pen.rectangle((0.06, -0.26), (0.2, 0.0), SAND[2]);
            pen.outlined(
                &[(-0.27, -0.24), (-0.13, -0.5), (0.14, -0.5), (0.27, -0.24)],
                roof[3],
                INK,
            );
            pen.polygon(&[(0.02, -0.24), (0.14, -0.5), (0.27, -0.24)], roof[2]);
            pen.rectangle((-0.11, -0.16), (-0.01, 0.0), WOOD[1]);
        });
    }
}

fn tower(pen: &mut Pen, x: f32, half: f32, height: f32) {
    block(pen, (x - half, -height), (x + half, 0.04), STONE[4]);
    pen.rectangle((x + half * 0.3, -height), (x + half, 0.04), STONE[3]);
    let (eaves, tip) = (half + 0.05, (x, -height - 0.32));
    pen.outlined(
        &[(x - eaves, -height), tip, (x + eaves, -height)],
        BLOOD[3],
        INK,
    );
    pen.polygon(&[(x + 0.02, -height), tip, (x + eaves, -height)], BLOOD[2]);
    pen.rectangle((x - 0.04, 0.08 - height), (x + 0.03, 0.2 - height), INK);
}

fn city(pen: &mut Pen) {
    tower(pen, 0.0, 0.19, 0.85);
    block(pen, (-0.45, -0.36), (0.45, 0.02), STONE[4]);
    tower(pen, -0.47, 0.13, 0.52);
    tower(pen, 0.47, 0.13, 0.52);
    doorway(pen, 0.11, 0.26);
}

fn mound(pen: &mut Pen, ramp: &Ramp) {
    let outline = [
        (-0.5, 0.0),
        (-0.38, -0.42),
        (-0.12, -0.68),
        (0.2, -0.62),
        (0.42, -0.34),
        (0.52, 0.0),
    ];
    pen.outlined(&outline, ramp[3], INK);
    pen.polygon(
        &[
            (0.06, -0.44),
            outline[3],
            outline[4],
            outline[5],
            (0.16, 0.0),
        ],
        ramp[2],
    );
}

fn cave(pen: &mut Pen, ramp: &Ramp) {
    mound(pen, ramp);
    doorway(pen, 0.22, 0.44);
    for x in [-0.08, 0.08] {
        pen.disc((x, -0.2), 0.05, BLOOD[3]);
    }
}

fn mine(pen: &mut Pen) {
    mound(pen, &STONE);
    pen.rectangle((-0.2, -0.4), (0.2, 0.0), NIGHT);
    pen.line(
        &[(-0.21, 0.0), (-0.19, -0.4), (0.19, -0.4), (0.21, 0.0)],
        0.1,
        GOLD[2],
    );
}

fn tomb(pen: &mut Pen) {
    for (half, top) in [(0.17, -0.74), (0.33, -0.5), (0.5, -0.25)] {
        block(pen, (-half, top), (half, top + 0.25), SAND[4]);
        pen.rectangle((half * 0.4, top), (half, top + 0.25), SAND[2]);
    }
    doorway(pen, 0.11, 0.34);
}

fn ruin(pen: &mut Pen) {
    let wall = [
        (-0.4, 0.0),
        (-0.36, -0.9),
        (-0.2, -0.9),
        (-0.18, -0.74),
        (0.02, -0.82),
        (0.1, -0.55),
        (0.24, -0.5),
        (0.28, -0.28),
        (0.46, -0.3),
        (0.48, 0.0),
    ];
    pen.outlined(&wall, STONE[3], INK);
    pen.polygon(&[&wall[5..], &[(0.1, 0.0)]].concat(), STONE[2]);
    pen.rectangle((-0.22, -0.62), (-0.12, -0.46), NIGHT);
    pen.ellipse((0.3, -0.04), (0.16, 0.08), MOSS[3]);
    pen.placed((-0.1, 0.0), 1.0, |pen| doorway(pen, 0.12, 0.32));
}

fn crystal(pen: &mut Pen, ramp: &Ramp) {
    pen.outlined(
        &[(0.0, 0.0), (-0.22, -0.5), (0.0, -0.92), (0.22, -0.5)],
        ramp[4],
        INK,
    );
    pen.polygon(&[(0.0, 0.0), (0.0, -0.92), (0.22, -0.5)], ramp[3]);
    pen.polygon(&[(0.0, 0.0), (0.0, -0.42), (0.22, -0.5)], ramp[2]);
}

fn node(pen: &mut Pen, ramp: &Ramp) {
    for radius in [0.72, 0.58, 0.44] {
        pen.disc((0.0, -0.4), radius, ramp[4].with_alpha(55));
    }
    crystal(pen, ramp);
    for x in [-0.38, 0.38] {
        block(pen, (x - 0.06, -0.26), (x + 0.06, 0.02), STONE[4]);
    }
}

fn camp(pen: &mut Pen) {
    pen.line(&[(0.0, -0.6), (0.0, -0.92)], 0.06, INK);
    pen.outlined(&[(0.02, -0.94), (0.3, -0.85), (0.02, -0.76)], BLOOD[3], INK);
    pen.outlined(&[(-0.46, 0.0), (0.0, -0.64), (0.46, 0.0)], RUST[3], INK);
    pen.polygon(&[(0.0, 0.0), (0.0, -0.64), (0.46, 0.0)], RUST[2]);
    pen.polygon(&[(-0.15, 0.0), (0.0, -0.38), (0.15, 0.0)], NIGHT);
}

fn ore(pen: &mut Pen, ramp: &Ramp) {
    for foot in [(0.02, -0.22), (-0.2, -0.02), (0.2, 0.0)] {
        pen.placed(foot, 1.0, |pen| {
            pen.outlined(
                &[
                    (-0.17, 0.0),
                    (-0.14, -0.2),
                    (0.04, -0.28),
                    (0.18, -0.14),
                    (0.15, 0.0),
                ],
                ramp[2],
                INK,
            );
            pen.polygon(
                &[(-0.15, -0.06), (-0.14, -0.2), (0.04, -0.28), (0.04, -0.12)],
                ramp[4],
            );
        });
    }
}

fn stalks(pen: &mut Pen, stem: Color, head: Color) {
    for (x, y) in [(-0.28, -0.42), (0.28, -0.42), (0.0, -0.56)] {
        pen.line(
            &curve((x * 0.2, 0.0), (x * 0.2, y * 0.6), (x, y)),
            0.08,
            stem,
        );
        pen.ellipse((x, y), (0.13, 0.18), INK);
        pen.ellipse((x, y), (0.09, 0.14), head);
    }
}

fn logs(pen: &mut Pen) {
    for centre in [(0.0, -0.42), (-0.18, -0.13), (0.18, -0.13)] {
        for (radius, color) in [(0.21, INK), (0.16, SAND[3]), (0.06, WOOD[3])] {
            pen.disc(centre, radius, color);
        }
    }
}

fn pelt(pen: &mut Pen) {
    let half = [
        (0.0, -0.7),
        (0.14, -0.54),
        (0.36, -0.6),
        (0.2, -0.34),
        (0.36, -0.04),
        (0.1, -0.12),
        (0.0, 0.06),
    ];
    let mirrored = half.iter().rev().map(|&(x, y)| (-x, y));
    pen.outlined(
        &half.into_iter().chain(mirrored).collect::<Vec<_>>(),
        WOOD[3],
        INK,
    );
    pen.ellipse((0.0, -0.33), (0.09, 0.2), SAND[4]);
}
