//! What belongs to ships and quays.

use super::Maker;
use super::furniture::PINE;
use super::model::{Finish, Model};
use crate::canvas::palette::*;
use crate::words::Catalogue;
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const ALL: &Catalogue<Maker> = &[
    ("mast", mast),
    ("boat dinghy rowboat skiff canoe", boat),
    ("anchor", anchor),
    ("capstan windlass", capstan),
    ("helm", helm),
    ("bollard", bollard),
    ("net", net),
    ("coil hawser", coil),
    ("cannon", cannon),
    ("lighthouse", lighthouse),
    ("rib tusk", rib),
];

fn mast(model: &mut Model) {
    model
        .made_of(PINE, Finish::Smooth)
        .taper([0, 0, 0], [10, 10, 168], 0.4);
    model
        .paint(WOOD)
        .taper([0, 0, 0], [16, 16, 5], 0.8)
        .drum([0, 0, 116], [17, 17, 5]);
    model.paint(BLOOD).spike([0, 0, 164], [22, 0, 162], 6.0);
    // The yards are braced round, so that the sails show their faces.
    model.within(Affine3A::from_rotation_z(0.3), |model| {
        for (top, half, drop) in [(110, 36_i32, 38), (152, 25, 27)] {
            model
                .paint(WOOD)
                .rod([-half - 4, 5, top], [half + 4, 5, top], 3.2);
            for (cloth, x) in (0..).zip((4 - half..half).step_by(7)) {
                let (hang, belly) = (drop - (half - x.abs()) / 5, 7 + (half - x.abs()) / 8);
                let canvas = [
                    SALT[2 - cloth % 2],
                    SALT[3],
                    SALT[3 + cloth % 2],
                    SALT[4],
                    SALT[4],
                ];
                model
                    .paint(canvas)
                    .block([x, belly, top - hang], [7, 3, hang]);
            }
        }
        model.paint(WOOD).both_sides(|model, _| {
            model
                .rod([33, 7, 73], [4, 2, 16], 1.0)
                .rod([38, 5, 110], [0, 0, 124], 1.0);
        });
    });
}

/// It lies along the drawing's rows.
fn boat(model: &mut Model) {
    let strake = model.any(&[SEA, BLOOD, BRINE, SALT]);
    let lean = Affine3A::from_rotation_z(model.jitter(0.4)) * Affine3A::from_rotation_x(-0.16);
    let outline = [
        [27.0, 0.0],
        [17.0, 7.5],
        [2.0, 11.0],
        [-13.0, 10.0],
        [-22.0, 7.0],
        [-22.0, 0.0],
    ];
    model.within(lean * Affine3A::from_rotation_z(FRAC_PI_2), |model| {
        model.paint(WOOD).ball([0, 0, 3], [17, 44, 5]);
        model.both_sides(|model, _| {
            for (z, spread) in [(2.0, 0.72), (5.0, 0.86), (8.0, 0.95), (11.0, 1.0)] {
                let at = |[y, x]: [f32; 2]| {
                    [
                        x * spread,
                        y * (0.5 + spread / 2.0),
                        z + y.max(0.0) * y / 190.0,
                    ]
                };
                model.made_of(if z > 10.0 { strake } else { PINE }, Finish::Smooth);
                for pair in outline.windows(2) {
                    model.rod(at(pair[0]), at(pair[1]), 3.4);
                }
            }
        });
        model
            .paint(SAND)
            .block([0, 6, 8], [19, 5, 2])
            .block([0, -11, 8], [19, 5, 2]);
    });
}

fn anchor(model: &mut Model) {
    model.within(Affine3A::from_rotation_y(0.16), |model| {
        model
            .made_of(RUST, Finish::Rough)
            .rod([0, 0, 3], [0, 0, 38], 4.6)
            .hoop([0, 0, 43], 4.5, 2.2);
        model.both_sides(|model, _| {
            model
                .rod([0, 0, 3], [9, 0, 5], 4.6)
                .rod([9, 0, 5], [15, 0, 12], 4.0)
                .spike([14, 0, 10], [18, 0, 22], 8.0);
        });
        model.paint(WOOD).rod([-11, 0, 33], [11, 0, 33], 4.0);
    });
}

fn capstan(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Boards)
        .taper([0, 0, 0], [24, 24, 6], 0.65)
        .drum([0, 0, 6], [13, 13, 12]);
    model
        .paint(SAND)
        .drum([0, 0, 8], [16, 16, 2])
        .drum([0, 0, 11], [16, 16, 2]);
    model.paint(BLOOD).drum([0, 0, 17], [20, 20, 6]);
    model.paint(GOLD).ball([0, 0, 23], [9, 9, 4]);
    for (x, y) in [(21, 0), (10, 18), (-10, 18)] {
        model.paint(PINE).rod([x, y, 20], [-x, -y, 20], 2.6);
    }
}

fn helm(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Boards)
        .block([0, -3, 0], [16, 12, 3])
        .block([0, -3, 3], [7, 6, 25]);
    model
        .paint(PINE)
        .hoop([0, 3, 25], 11.0, 3.0)
        .spokes([0, 3, 25], 16.0, 2.0);
    model.paint(GOLD).ball([0, 4, 25], [6, 5, 6]);
}

fn bollard(model: &mut Model) {
    model
        .made_of(IRON, Finish::Smooth)
        .taper([0, 0, 0], [14, 14, 4], 0.7)
        .drum([0, 0, 0], [9, 9, 15])
        .ball([0, 0, 15], [14, 14, 6]);
    model
        .paint(SAND)
        .drum([0, 0, 6], [12, 12, 3])
        .rod([4, 4, 6], [11, 9, 1], 2.2);
}

fn net(model: &mut Model) {
    model.paint(PINE).rod([-19, 0, 33], [19, 0, 33], 2.6);
    model.both_sides(|model, _| {
        model.rod([16, 0, 0], [16, 0, 36], 3.0);
    });
    model.made_of(BRINE, Finish::Smooth);
    for x in (-14..=14).step_by(4) {
        model.rod([x, 1, 32], [x * 3 / 4, 4, 7 + x * x / 30], 1.2);
    }
    for z in [12, 17, 22, 27] {
        model
            .rod([-12, 3, z + 2], [0, 3, z - 2], 1.2)
            .rod([0, 3, z - 2], [12, 3, z + 2], 1.2);
    }
    for (x, z) in [(-10, 12), (-4, 7), (4, 7), (10, 12)] {
        model.paint(GOLD).ball([x, 5, z], [4; 3]);
    }
}

fn coil(model: &mut Model) {
    model
        .made_of(SAND, Finish::Rough)
        .rod([8, 4, 2], [15, 11, 1], 3.0);
    model.within(Affine3A::from_rotation_x(FRAC_PI_2), |model| {
        for (height, radius) in [(2, 9.5), (5, 8.5), (8, 7.0)] {
            model.hoop([0, height, 0], radius, 3.4);
        }
    });
}

fn cannon(model: &mut Model) {
    model
        .finish(RUST, Finish::Boards)
        .block([0, -3, 3], [15, 22, 6])
        .block([0, 1, 9], [15, 10, 4]);
    model.both_sides(|model, _| {
        model
            .paint(WOOD)
            .ball([9, 5, 4], [3, 9, 9])
            .ball([9, -10, 4], [3, 9, 9]);
    });
    model
        .made_of(IRON, Finish::Smooth)
        .rod([0, -10, 13], [0, 3, 15], 11.0)
        .rod([0, 3, 15], [0, 17, 17], 8.0)
        .ball([0, -17, 13], [4; 3]);
    model.paint(GOLD).hoop([0, 20, 17], 3.4, 2.2);
}

fn lighthouse(model: &mut Model) {
    model
        .finish(STONE, Finish::Masonry(10.0, 5.0))
        .drum([0, 0, 0], [44, 44, 10]);
    for band in 0..5 {
        let width = 38.0 - 3.0 * band as f32;
        model.finish([SALT, BLOOD][band % 2], Finish::Rough).taper(
            [0, 0, 10 + 16 * band as i32],
            [width, width, 16.0],
            1.0 - 3.0 / width,
        );
    }
    model
        .paint(IRON)
        .drum([0, 0, 90], [33, 33, 3])
        .block([-5, 15, 10], [9, 6, 15])
        .block([-5, 12, 47], [4, 6, 7])
        .block([-4, 9, 78], [4, 6, 6]);
    model
        .paint([GOLD[3], GOLD[3], GOLD[4], GOLD[4], SALT[4]])
        .drum([0, 0, 93], [17, 17, 14]);
    for (x, y) in [(8, 4), (-4, 8), (-8, -4)] {
        model.paint(IRON).rod([x, y, 93], [x, y, 107], 1.8);
    }
    model
        .paint(BRINE)
        .taper([0, 0, 107], [25, 25, 13], 0.1)
        .ball([0, 0, 121], [4; 3]);
}

/// It bends forwards, so that two which face each other make an arch.
fn rib(model: &mut Model) {
    let height = 86.0 + model.jitter(8.0);
    let at = |share: f32| -> Vec3 {
        vec3(
            0.0,
            62.0 * share.powi(3) - 24.0 * share,
            height * share * (1.25 - 0.25 * share * share),
        )
    };
    model.made_of([SAND[1], SAND[2], SAND[4], SALT[4], SALT[4]], Finish::Rough);
    for joint in 0..10 {
        let [from, to] = [joint, joint + 1].map(|it| at(it as f32 / 10.0).to_array());
        model.rod(from, to, 11.0 - 0.75 * joint as f32);
    }
    model
        .finish(SALT, Finish::Rough)
        .ball([0, 0, 0], [22, 20, 9]);
}
