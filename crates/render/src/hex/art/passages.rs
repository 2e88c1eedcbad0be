//! Doors, stairs and exits.

use super::model::{Finish, Model};
use super::{Image, Maker};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Color};
use crate::hex::Pose;
use crate::hex::lattice::{middle, place_at};
use crate::words::Catalogue;
use glam::{Affine3A, IVec2, ivec2, vec3};

pub const DOORS: &Catalogue<Maker> = &[("gate bar grate portcullis cell forcefield", gate)];

pub const ALL: &Catalogue<Maker> = &[
    ("up staircase", stairs_up),
    ("down hole pit trapdoor hatch manhole", stairs_down),
    ("ladder", ladder),
];

/// A frame, with a leaf that is built from its hinge along x.
fn hung(model: &mut Model, leaf: Maker) {
    model.finish(WOOD, Finish::Rough);
    model
        .block([13, 0, 0], [4, 5, 46])
        .block([-13, 0, 0], [4, 5, 46])
        .block([0, 0, 45], [31, 6, 3]);
    model
        .finish(STONE, Finish::Rough)
        .block([0, 0, 0], [22, 10, 1]);
    let swing = if model.pose == Pose::Open { -1.9 } else { 0.0 };
    let hinge = Affine3A::from_translation(vec3(-11.0, 0.0, 0.0));
    model.within(hinge * Affine3A::from_rotation_z(swing), leaf);
}

pub fn door(model: &mut Model) {
    hung(model, |model| {
        model
            .made_of(RUST, Finish::Boards)
            .block([11, 0, 1], [22, 3, 44]);
        model
            .paint(IRON)
            .block([9, 0, 9], [18, 4, 3])
            .block([9, 0, 35], [18, 4, 3]);
        model.paint(GOLD).ball([17, 0, 23], [4, 8, 4]);
    });
}

fn gate(model: &mut Model) {
    hung(model, |model| {
        model
            .made_of(IRON, Finish::Smooth)
            .block([11, 0, 8], [22, 3, 3])
            .block([11, 0, 34], [22, 3, 3]);
        for x in [1, 6, 11, 16, 21] {
            model.drum([x, 0, 1], [2, 2, 44]);
        }
    });
}

fn stairs_up(model: &mut Model) {
    if model.is_called("ladder") {
        return ladder(model);
    }
    model.made_of(STONE, Finish::Rough);
    for step in 0..5 {
        model.block([0, 12 - step * 6, 0], [24, 6, 6 + step * 6]);
    }
}

pub fn stairs_down(model: &mut Model) {
    model
        .made_of(STONE, Finish::Rough)
        .block([0, 0, 0], [28, 32, 2]);
    model
        .block([12, 0, 0], [4, 32, 7])
        .block([0, -14, 0], [28, 4, 7]);
    // Each tread is darker than the last, which reads as depth.
    for (step, dark) in (0..).zip([40, 110, 165, 210, 245]) {
        model
            .paint([STONE[3].mix(NIGHT, dark); 5])
            .block([0, 12 - step * 5, 2], [20.0, 5.0, 0.2]);
        model
            .paint([NIGHT; 5])
            .block([0, 10 - step * 5, 2], [20.0, 1.4, 0.4]);
    }
}

fn ladder(model: &mut Model) {
    model
        .made_of(SAND, Finish::Smooth)
        .rod([6, 4, 0], [6, -8, 50], 2.6)
        .rod([-6, 4, 0], [-6, -8, 50], 2.6);
    for rung in 1..6 {
        model.rod(
            [-6, 4 - rung * 2, rung * 8],
            [6, 4 - rung * 2, rung * 8],
            2.0,
        );
    }
}

/// A wash of gold over a cell, which joins those beside it into a band.
pub fn exit() -> Image {
    let corner = ivec2(-21, -10);
    let canvas = Canvas::from_fn(42, 20, |x, y| {
        let away = (place_at(middle(IVec2::ZERO) + corner + ivec2(x, y)) - 0.5).abs();
        match (away.element_sum(), away.max_element()) {
            (..0.17, _) => GOLD[4],
            (..0.28, _) => GOLD[1].with_alpha(170),
            (_, ..0.5) => GOLD[2].with_alpha(80),
            _ => Color::CLEAR,
        }
    });
    Image {
        glows: true,
        ..Image::new(canvas, corner)
    }
}
