//! Markers for places of kinds that no generated world has. Each stands on the origin.

use super::pen::{Pen, curve};
use super::sites::{block, doorway};
use crate::canvas::palette::{BLOOD, GOLD, INK, IRON, PAPER, RUST, SALT, SEA, STONE, WOOD};

pub fn gate(pen: &mut Pen) {
    block(pen, (-0.3, -0.56), (0.3, 0.0), WOOD[3]);
    doorway(pen, 0.17, 0.42);
    for x in [-0.36, 0.36] {
        block(pen, (x - 0.12, -0.7), (x + 0.12, 0.03), STONE[4]);
        pen.rectangle((x + 0.04, -0.7), (x + 0.12, 0.03), STONE[3]);
        block(pen, (x - 0.16, -0.8), (x + 0.16, -0.68), STONE[4]);
    }
    pen.line(&[(-0.24, -0.18), (0.24, -0.18)], 0.07, BLOOD[3]);
}

pub fn well(pen: &mut Pen) {
    block(pen, (-0.32, -0.24), (0.32, 0.0), STONE[3]);
    pen.rectangle((0.14, -0.24), (0.32, 0.0), STONE[2]);
    for (size, color) in [(1.12, INK), (1.0, STONE[4]), (0.7, SEA[3])] {
        pen.ellipse((0.0, -0.25), (0.32 * size, 0.11 * size), color);
    }
    for x in [-0.28, 0.0, 0.28] {
        pen.line(&[(x, -0.3), (x, -0.66)], 0.03 + x * x / 2.0, WOOD[1]);
    }
    pen.outlined(&[(-0.42, -0.62), (0.0, -0.9), (0.42, -0.62)], RUST[3], INK);
    pen.polygon(&[(0.08, -0.62), (0.0, -0.9), (0.42, -0.62)], RUST[2]);
}

pub fn lighthouse(pen: &mut Pen) {
    pen.disc((0.0, -0.9), 0.28, GOLD[4].with_alpha(90));
    pen.outlined(
        &[(-0.24, 0.0), (-0.13, -0.8), (0.13, -0.8), (0.24, 0.0)],
        PAPER,
        INK,
    );
    pen.polygon(
        &[(-0.2, -0.3), (-0.165, -0.54), (0.165, -0.54), (0.2, -0.3)],
        BLOOD[3],
    );
    pen.polygon(
        &[(0.1, 0.0), (0.05, -0.8), (0.13, -0.8), (0.24, 0.0)],
        INK.with_alpha(60),
    );
    block(pen, (-0.09, -0.98), (0.09, -0.82), GOLD[4]);
    pen.outlined(&[(-0.15, -1.0), (0.0, -1.14), (0.15, -1.0)], IRON[2], INK);
    doorway(pen, 0.07, 0.2);
}

pub fn wreck(pen: &mut Pen) {
    pen.line(&[(-0.02, -0.25), (0.14, -0.98)], 0.07, INK);
    pen.outlined(
        &[
            (0.1, -0.9),
            (-0.28, -0.8),
            (-0.14, -0.68),
            (-0.26, -0.56),
            (0.03, -0.58),
        ],
        SALT[4],
        INK,
    );
    let hull = [
        (-0.56, -0.5),
        (-0.3, -0.36),
        (0.26, -0.24),
        (0.3, -0.36),
        (0.54, -0.3),
        (0.44, 0.0),
        (-0.32, 0.0),
    ];
    pen.outlined(&hull, WOOD[3], INK);
    pen.line(&[(-0.44, -0.28), (0.46, -0.1)], 0.05, WOOD[1]);
    pen.polygon(
        &[
            (-0.12, 0.0),
            (-0.02, -0.22),
            (0.06, -0.12),
            (0.14, -0.18),
            (0.18, 0.0),
        ],
        INK,
    );
}

pub fn works(pen: &mut Pen) {
    pen.disc((0.36, -1.0), 0.11, SALT[3].with_alpha(200));
    block(pen, (0.2, -0.85), (0.36, -0.3), RUST[2]);
    let shed = [
        (-0.48, 0.0),
        (-0.48, -0.56),
        (-0.16, -0.38),
        (-0.16, -0.56),
        (0.16, -0.38),
        (0.48, -0.38),
        (0.48, 0.0),
    ];
    pen.outlined(&shed, IRON[4], INK);
    pen.rectangle((0.2, -0.38), (0.48, 0.0), IRON[3]);
    pen.rectangle((-0.38, -0.28), (-0.22, -0.16), GOLD[3]);
    doorway(pen, 0.1, 0.26);
}

pub fn shrine(pen: &mut Pen) {
    let dome = [
        curve((-0.3, -0.42), (-0.3, -0.78), (0.0, -0.84)),
        curve((0.0, -0.84), (0.3, -0.78), (0.3, -0.42)),
    ];
    pen.line(&[(0.0, -0.8), (0.0, -1.0)], 0.06, INK);
    pen.outlined(&dome.concat(), GOLD[3], INK);
    block(pen, (-0.36, -0.42), (0.36, 0.0), PAPER);
    pen.rectangle((0.18, -0.42), (0.36, 0.0), STONE[4]);
    doorway(pen, 0.11, 0.3);
}

pub fn signpost(pen: &mut Pen) {
    block(pen, (-0.04, -0.8), (0.04, 0.0), WOOD[2]);
    pen.outlined(
        &[
            (-0.3, -0.72),
            (0.24, -0.72),
            (0.4, -0.58),
            (0.24, -0.44),
            (-0.3, -0.44),
        ],
        WOOD[4],
        INK,
    );
    pen.line(&[(-0.18, -0.58), (0.18, -0.58)], 0.05, WOOD[1]);
}
