//! Ships' gear, and what stands about a harbour or a works.

use super::model::{Finish, Model};
use super::{Catalogue, Maker};
use crate::canvas::palette::*;
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_4};

pub const ALL: &Catalogue<Maker> = &[
    ("mast", mast),
    ("boat dinghy skiff", boat),
    ("anchor", anchor),
    ("capstan windlass", capstan),
    ("helm", helm),
    ("bollard", bollard),
    ("cannon", cannon),
    ("coil hawser", coil),
    ("net", net),
    ("washing laundry", washing),
    ("flag banner", flag),
    ("lighthouse", lighthouse),
    ("pipe main", pipe),
    ("slab", slabs),
    ("rib", rib),
    ("kettle steamer", steamer),
];

/// A disc that stands on its edge, facing front.
fn wheel(model: &mut Model, hub: Vec3, width: f32) {
    let upright = Affine3A::from_translation(hub) * Affine3A::from_rotation_x(FRAC_PI_2);
    model.within(upright, |model| {
        model.drum([0.0, 0.0, -1.5], [width, width, 3.0]);
    });
}

fn mast(model: &mut Model) {
    model.made_of(WOOD, Finish::Smooth);
    model.taper([0, 0, 0], [10, 10, 176], 0.4);
    model.drum([0, 0, 118], [18, 18, 4]);
    // The yards are braced round, so that the sails show their faces.
    model.within(Affine3A::from_rotation_z(FRAC_PI_4 / 2.0), |model| {
        for (height, reach, drop) in [(112, 40, 40), (156, 28, 28)] {
            model
                .paint(WOOD)
                .rod([-reach, 5, height], [reach, 5, height], 3.4);
            model.finish(SALT, Finish::Rough);
            model.block([0, 6, height - drop], [2 * reach - 8, 2, drop]);
            model
                .paint(SEA)
                .block([0, 6, height - drop + 4], [2 * reach - 8, 3, 4]);
        }
    });
    model.paint(IRON).both_sides(|model, _| {
        model.rod([46, 0, 0], [0, 0, 118], 1.0);
    });
    model.paint(BLOOD).block([12, 0, 168], [22, 1, 6]);
}

fn boat(model: &mut Model) {
    let paint = model.any(&[SEA, BLOOD, BRINE, SALT]);
    model.made_of(paint, Finish::Smooth).both_sides(|model, _| {
        model.block([8, 0, 0], [16, 17, 2]);
        for side in [-1, 1] {
            for height in [3, 7, 11] {
                let beam = side * (7 + height / 2);
                model.rod([0, beam, height], [15, beam - side, height], 4.5);
                model.rod(
                    [15, beam - side, height],
                    [25 + height / 2, 0, height + 3],
                    4.5,
                );
            }
        }
    });
    model.paint(WOOD).drum([0, 0, 2], [48, 18, 3]);
    model
        .paint(SAND)
        .block([-10, 0, 10], [5, 22, 2])
        .block([10, 0, 10], [5, 22, 2]);
}

fn anchor(model: &mut Model) {
    model
        .made_of(IRON, Finish::Rough)
        .rod([0, 0, 3], [0, 0, 44], 4.6);
    model.both_sides(|model, _| {
        model
            .rod([0, 0, 3], [10, 0, 6], 4.6)
            .rod([10, 0, 6], [16, 0, 14], 4.2);
        model.spike([15, 0, 12], [19, 0, 24], 8.0);
    });
    model.ball([0, 0, 48], [9, 3, 9]);
    model.paint(WOOD).rod([-13, 0, 38], [13, 0, 38], 4.0);
}

fn capstan(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Boards)
        .taper([0, 0, 0], [22, 22, 18], 0.6);
    model.paint(GOLD).drum([0, 0, 18], [19, 19, 5]);
    for turn in 0..3 {
        model.within(
            Affine3A::from_rotation_z(turn as f32 * FRAC_PI_3),
            |model| {
                model.paint(SAND).rod([-19, 0, 20], [19, 0, 20], 2.4);
            },
        );
    }
}

fn helm(model: &mut Model) {
    let hub = vec3(0.0, 4.0, 25.0);
    model.paint(WOOD).block([0, 0, 0], [7, 6, 27]);
    for turn in 0..8 {
        let spoke = Affine3A::from_rotation_y(turn as f32 * FRAC_PI_4);
        model.within(Affine3A::from_translation(hub) * spoke, |model| {
            model.paint(SAND).rod([0, 0, 0], [0, 0, 16], 2.0);
            model
                .paint(RUST)
                .rod([-4.5, 0.0, 11.0], [4.5, 0.0, 11.0], 2.8);
        });
    }
    model.paint(GOLD).ball([0, 5, 25], [6; 3]);
}

fn bollard(model: &mut Model) {
    model
        .made_of(IRON, Finish::Rough)
        .taper([0, 0, 0], [11, 11, 13], 0.7);
    model.ball([0, 0, 14], [13, 13, 6]);
    model.paint(SAND).drum([0, 0, 5], [12, 12, 3]);
}

fn cannon(model: &mut Model) {
    model.paint(RUST).block([0, -2, 3], [13, 20, 8]);
    model
        .made_of(IRON, Finish::Smooth)
        .rod([0, -10, 14], [0, 6, 15], 10.0);
    model.rod([0, 6, 15], [0, 18, 17], 7.0);
    model.paint(WOOD).both_sides(|model, _| {
        model.ball([8, -8, 4], [3, 9, 9]).ball([8, 5, 4], [3, 9, 9]);
    });
}

fn coil(model: &mut Model) {
    model.made_of(SAND, Finish::Rough);
    for (height, width) in [(2, 22), (5, 20), (8, 18)] {
        model.ball([0, 0, height], [width, width, 5]);
    }
    model.paint(WOOD).drum([0, 0, 9], [7, 7, 2]);
}

fn frame(model: &mut Model) {
    model.paint(WOOD).both_sides(|model, _| {
        model.rod([24, 0, 0], [24, 0, 42], 3.0);
    });
    model.paint(SAND).rod([-24, 0, 39], [24, 0, 39], 1.4);
}

fn net(model: &mut Model) {
    frame(model);
    model.made_of(MOSS, Finish::Smooth);
    for step in -4..=4 {
        model.rod([5 * step, 0, 39], [5 * step, 0, 9], 0.9);
        model.rod([-21, 0, 24 + 7 * step / 2], [21, 0, 24 + 7 * step / 2], 0.9);
    }
    for float in [-15, 0, 15] {
        model.paint(RUST).ball([float, 1, 9], [4; 3]);
    }
}

fn washing(model: &mut Model) {
    frame(model);
    for (along, drop) in [(-14, 20), (0, 14), (13, 24)] {
        let cloth = model.any(&[SALT, SKY, BLOOD, GOLD, SALT]);
        model
            .paint(cloth)
            .block([along, 0, 39 - drop], [11, 1, drop]);
    }
}

fn flag(model: &mut Model) {
    model.paint(SALT).rod([0, 0, 0], [0, 0, 78], 2.4);
    model
        .paint(GOLD)
        .ball([0, 0, 80], [4; 3])
        .block([12, 0, 66], [22, 2, 4]);
    model
        .made_of(SEA, Finish::Smooth)
        .block([12, 0, 60], [22, 1, 16]);
}

fn lighthouse(model: &mut Model) {
    for (band, paint) in (0..5).zip([SALT, BLOOD].into_iter().cycle()) {
        let width = 44 - 3 * band;
        model.finish(paint, Finish::Rough);
        model.taper([0, 0, 24 * band], [width, width, 24], 0.93);
    }
    model.paint(WOOD).block([0, 20, 0], [11, 4, 20]);
    model.paint(IRON).drum([0, 0, 120], [40, 40, 4]);
    model.taper([0, 0, 140], [30, 30, 14], 0.05);
    model
        .finish(GOLD, Finish::Glowing)
        .drum([0, 0, 124], [20, 20, 16]);
}

fn pipe(model: &mut Model) {
    model
        .made_of(RUST, Finish::Rough)
        .rod([-15, 0, 11], [15, 0, 11], 14.0);
    model.paint(IRON).ball([0, 0, 11], [5, 19, 19]);
    model.paint(STONE).block([0, 0, 0], [8, 16, 5]);
}

fn slabs(model: &mut Model) {
    model.made_of(SALT, Finish::Rough);
    for layer in 0..model.any(&[2, 3, 4]) {
        let foot = [model.jitter(2.5), model.jitter(2.5), 6.5 * layer as f32];
        model.block(foot, [22, 16, 6]);
    }
}

/// It curves toward the front, so two that face each other make an arch.
fn rib(model: &mut Model) {
    model.made_of(SALT, Finish::Smooth);
    let joints = [(0, 0), (-6, 26), (-3, 52), (10, 74), (30, 88), (50, 92)];
    for (ends, width) in joints.windows(2).zip([9.0, 8.0, 7.0, 5.5, 4.0]) {
        model.rod([0, ends[0].0, ends[0].1], [0, ends[1].0, ends[1].1], width);
    }
}

fn steamer(model: &mut Model) {
    model
        .finish(WOOD, Finish::Boards)
        .block([0, 0, 12], [54, 22, 5]);
    model
        .paint(BLOOD)
        .block([-19, 0, 17], [13, 20, 7])
        .block([-25, 0, 17], [3, 20, 18]);
    model
        .made_of(RUST, Finish::Smooth)
        .ball([8, 0, 31], [32, 28, 30]);
    model.rod([20, 0, 30], [34, 0, 44], 5.0);
    model
        .paint(IRON)
        .drum([8, 0, 44], [7, 7, 26])
        .drum([8, 0, 68], [12, 12, 4]);
    model.paint(GOLD).drum([8, 0, 43], [15, 15, 3]);
    model.ball([-3, 4, 49], [5; 3]).ball([-3, -4, 49], [5; 3]);
    for (hub, width) in [
        (vec3(-15.0, 13.0, 13.0), 26.0),
        (vec3(-15.0, -13.0, 13.0), 26.0),
        (vec3(22.0, 0.0, 8.0), 16.0),
    ] {
        wheel(model.paint(IRON), hub, width);
        wheel(model.paint(GOLD), hub + Vec3::Y, width / 3.0);
    }
}
