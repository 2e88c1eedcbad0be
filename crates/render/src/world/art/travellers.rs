//! The party and what it rides in, facing east, with the origin underfoot.

use super::colors::SHADOW;
use super::pen::{Pen, curve};
use super::sites::block;
use crate::canvas::palette::{BLOOD, INK, IRON, PAPER, RUST, SAND, SEA, SKY, WOOD};

pub fn named(name: &str) -> Option<fn(&mut Pen)> {
    Some(match name {
        "party" => walker,
        "car" => car,
        "wagon" => wagon,
        "steamer" => steamer,
        "yacht" => yacht,
        "boat" => boat,
        _ => return None,
    })
}

fn walker(pen: &mut Pen) {
    pen.ellipse((0.02, 0.0), (0.26, 0.09), SHADOW);
    for x in [-0.09, 0.09] {
        pen.line(&[(x / 2.0, -0.2), (x, -0.02)], 0.11, INK);
    }
    pen.line(&[(0.27, 0.0), (0.24, -0.8)], 0.06, WOOD[1]);
    block(pen, (-0.25, -0.54), (-0.1, -0.3), WOOD[3]);
    pen.outlined(
        &[(-0.19, -0.17), (-0.09, -0.58), (0.1, -0.58), (0.17, -0.17)],
        SEA[3].lit(115),
        INK,
    );
    pen.polygon(
        &[(0.04, -0.17), (0.03, -0.58), (0.1, -0.58), (0.17, -0.17)],
        SEA[2],
    );
    pen.disc((0.23, -0.44), 0.05, RUST[4]);
    pen.disc((0.02, -0.66), 0.135, INK);
    pen.disc((0.02, -0.66), 0.095, RUST[4]);
    pen.outlined(
        &[
            (-0.19, -0.72),
            (-0.07, -0.76),
            (-0.04, -0.85),
            (0.09, -0.85),
            (0.11, -0.76),
            (0.22, -0.72),
        ],
        SAND[4],
        INK,
    );
}

fn wheels(pen: &mut Pen, radius: f32) {
    for x in [-0.27, 0.27] {
        for (share, color) in [(1.0, INK), (0.62, IRON[4]), (0.25, INK)] {
            pen.disc((x, 0.03 - radius), radius * share, color);
        }
    }
}

fn car(pen: &mut Pen) {
    pen.ellipse((0.02, 0.0), (0.55, 0.1), SHADOW);
    let body = [
        (-0.48, -0.1),
        (-0.48, -0.3),
        (-0.3, -0.32),
        (-0.2, -0.52),
        (0.12, -0.52),
        (0.25, -0.32),
        (0.48, -0.27),
        (0.5, -0.1),
    ];
    pen.outlined(&body, BLOOD[3], INK);
    pen.rectangle((-0.48, -0.18), (0.49, -0.1), BLOOD[2]);
    pen.polygon(
        &[(-0.22, -0.33), (-0.15, -0.47), (0.09, -0.47), (0.17, -0.33)],
        SKY[3],
    );
    wheels(pen, 0.13);
}

fn wagon(pen: &mut Pen) {
    pen.ellipse((0.02, 0.0), (0.52, 0.1), SHADOW);
    pen.outlined(
        &curve((-0.4, -0.36), (0.0, -1.15), (0.4, -0.36)),
        PAPER,
        INK,
    );
    block(pen, (-0.42, -0.36), (0.42, -0.18), WOOD[3]);
    wheels(pen, 0.16);
}

fn steamer(pen: &mut Pen) {
    pen.ellipse((0.02, 0.0), (0.52, 0.1), SHADOW);
    for (x, y, radius) in [(0.2, -0.92, 0.08), (0.05, -1.0, 0.11), (-0.16, -1.03, 0.13)] {
        pen.disc((x, y), radius + 0.02, IRON[3].with_alpha(150));
        pen.disc((x, y), radius, PAPER);
    }
    pen.outlined(
        &[(0.22, -0.45), (0.19, -0.82), (0.35, -0.82), (0.32, -0.45)],
        IRON[2],
        INK,
    );
    block(pen, (-0.46, -0.42), (-0.1, -0.2), WOOD[3]);
    block(pen, (-0.46, -0.62), (-0.41, -0.42), WOOD[3]);
    for (width, rise, color) in [(0.38, 0.0, INK), (0.3, 0.0, RUST[3]), (0.07, 0.07, RUST[4])] {
        pen.line(&[(0.02, -0.35 - rise), (0.3, -0.35 - rise)], width, color);
    }
    wheels(pen, 0.15);
}

fn sailing_hull(pen: &mut Pen) {
    pen.line(&[(0.06, -0.25), (0.06, -1.05)], 0.06, INK);
    let belly = curve((0.02, -1.02), (-0.12, -0.62), (-0.42, -0.42));
    pen.outlined(&[&belly[..], &[(0.02, -0.42)]].concat(), PAPER, INK);
    pen.outlined(
        &[(0.13, -0.88), (0.44, -0.42), (0.13, -0.42)],
        BLOOD[3],
        INK,
    );
    pen.outlined(
        &[(-0.46, -0.3), (0.54, -0.32), (0.34, -0.12), (-0.38, -0.12)],
        WOOD[3],
        INK,
    );
}

fn yacht(pen: &mut Pen) {
    pen.ellipse((0.02, 0.0), (0.52, 0.1), SHADOW);
    sailing_hull(pen);
    wheels(pen, 0.12);
}

fn boat(pen: &mut Pen) {
    pen.ellipse((0.0, -0.1), (0.55, 0.1), SEA[4].with_alpha(160));
    sailing_hull(pen);
}
