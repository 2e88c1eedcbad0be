//! What a town works with, and drives.

use super::Maker;
use super::furniture::PINE;
use super::model::{Finish, Model};
use crate::canvas::palette::*;
use crate::words::Catalogue;
use glam::{Affine3A, Vec3};
use std::f32::consts::PI;

pub const EMPTY: &str = "dry empty manger";
pub const STEAM: &str = "steam";

pub const ALL: &Catalogue<Maker> = &[
    (
        "steamer kettle locomotive tractor car truck vehicle",
        steamer,
    ),
    ("pipe pipeline main", pipe),
    ("flag banner pennant", flag),
    ("washing laundry clothesline", washing),
    ("trough manger", trough),
    ("anvil", anvil),
    ("forge furnace kiln oven", forge),
    ("bench pew", bench),
    ("slab ingot bale", slabs),
    ("windmill windpump", windpump),
    ("bell", bell),
    ("haystack hay", haystack),
    ("woodpile firewood", woodpile),
];

/// A boiler on three wheels, with a bench behind it. It lies along the drawing's rows.
pub fn steamer(model: &mut Model) {
    let towards_us = Affine3A::from_rotation_z(PI) * Affine3A::from_scale(Vec3::splat(1.1));
    model.within(towards_us, steamer_parts);
}

fn steamer_parts(model: &mut Model) {
    let copper = [RUST[1], RUST[2], RUST[3], RUST[4], GOLD[4]];
    model
        .paint(IRON)
        .block([0, 0, 12], [58, 18, 3])
        .rod([26, 0, 13], [31, 0, 9], 4.0)
        .drum([19, 0, 30], [7, 7, 30]);
    model
        .made_of(copper, Finish::Smooth)
        .rod([3, 0, 25], [17, 0, 25], 22.0)
        .taper([19, 0, 59], [12, 12, 5], 0.9);
    model.paint([NIGHT; 5]).drum([19, 0, 64], [7.0, 7.0, 0.3]);
    model
        .paint(GOLD)
        .ball([3, 0, 25], [3, 24, 24])
        .ball([14, 0, 25], [3, 24, 24])
        .ball([7, 0, 37], [9, 9, 11])
        .rod([25, 0, 26], [33, 0, 31], 5.0)
        .spike([33, 0, 31], [38, 0, 41], 5.0)
        .rod([-5, 0, 30], [-11, 0, 38], 2.0)
        .rod([-11, -5, 38], [-11, 5, 38], 2.0);
    model
        .finish(PINE, Finish::Boards)
        .block([-20, 0, 15], [18, 22, 11])
        .block([-28, 0, 26], [3, 22, 14]);
    model
        .paint(BLOOD)
        .block([-20, 0, 26], [13, 20, 3])
        .block([-26, 0, 29], [2, 19, 9]);
    for (hub, radius) in [
        ([-17, 14, 15], 13.5),
        ([-17, -14, 15], 13.5),
        ([32, 0, 9], 8.0),
    ] {
        model.paint(IRON).hoop(hub, radius, 3.6);
        model.paint(GOLD).spokes(hub, radius, 1.6).ball(hub, [5; 3]);
    }
}

/// A length of main, which meets those beside it in a row.
fn pipe(model: &mut Model) {
    model
        .finish(STONE, Finish::Rough)
        .block([0, 0, 0], [8, 17, 6]);
    let iron = [IRON[1], IRON[2], IRON[3], IRON[4], SALT[3]];
    model
        .made_of(iron, Finish::Smooth)
        .rod([-14, 0, 11], [14, 0, 11], 13.0);
    model
        .finish(RUST, Finish::Rough)
        .ball([0, 0, 11], [5, 17, 17]);
}

fn flag(model: &mut Model) {
    model
        .finish(STONE, Finish::Rough)
        .taper([0, 0, 0], [11, 11, 4], 0.7);
    model.paint(PINE).rod([0, 0, 0], [0, 0, 68], 2.6);
    model.paint(GOLD).ball([0, 0, 70], [4; 3]);
    for (fold, wave) in (0..).zip([0, 1, 2, 2, 1, -1, -2, -1]) {
        let (x, z) = (3 + 3 * fold, 50 - fold / 2 - wave / 2);
        model
            .made_of(SEA, Finish::Smooth)
            .block([x, wave, z], [3, 3, 16]);
        model.paint(GOLD).block([x, wave, z + 6], [3.2, 3.4, 3.0]);
    }
}

fn washing(model: &mut Model) {
    model.both_sides(|model, _| {
        model.paint(WOOD).rod([22, 0, 0], [22, 0, 36], 2.6);
        model.paint(SAND).rod([22, 0, 34], [0, 0, 31], 1.1);
    });
    let shirt = model.any(&[SKY, BLOOD, BRINE]);
    model.paint(SALT).block([-12, 0, 12], [13, 1, 21]);
    model
        .paint(shirt)
        .block([3, 0, 18], [8, 1, 13])
        .block([3, 0, 26], [14, 1, 5]);
    model
        .paint(SAND)
        .block([13, 0, 18], [3, 1, 15])
        .block([17, 0, 18], [3, 1, 15]);
}

fn trough(model: &mut Model) {
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 0], [28, 14, 6]);
    for side in [-1, 1] {
        model
            .block([0, 7 * side, 0], [30, 2, 12])
            .block([14 * side, 0, 0], [2, 14, 12]);
    }
    let filling = if model.is_called(EMPTY) { SAND } else { SEA };
    model.paint(filling).block([0, 0, 6], [26, 12, 4]);
}

fn anvil(model: &mut Model) {
    model
        .finish(WOOD, Finish::Boards)
        .drum([0, 0, 0], [17, 17, 10]);
    model
        .made_of(
            [IRON[1], IRON[2], IRON[3], IRON[4], SALT[3]],
            Finish::Smooth,
        )
        .block([0, 0, 10], [13, 9, 2])
        .block([0, 0, 12], [7, 5, 4])
        .block([-1, 0, 16], [17, 8, 5])
        .spike([7, 0, 19], [17, 0, 20], 6.0);
}

fn forge(model: &mut Model) {
    model
        .made_of(RUST, Finish::Masonry(8.0, 4.0))
        .block([0, 0, 0], [26, 24, 14])
        .block([0, -9, 14], [26, 6, 14])
        .block([0, -5, 28], [26, 14, 7])
        .block([0, -7, 35], [12, 10, 18]);
    model.paint([NIGHT; 5]).block([0, -7, 53], [7.0, 5.0, 0.3]);
    for (x, y) in [(-6, 3), (0, 6), (6, 2), (0, 0)] {
        model
            .paint([BLOOD[2], BLOOD[3], GOLD[3], GOLD[3], GOLD[4]])
            .boulder([x, y, 15], [7, 7, 6]);
    }
}

fn bench(model: &mut Model) {
    model.made_of(WOOD, Finish::Smooth).both_sides(|model, _| {
        model
            .block([11, 0, 0], [3, 10, 10])
            .block([11, -5, 0], [3, 2, 22]);
    });
    model
        .made_of(PINE, Finish::Rough)
        .block([0, 0, 10], [28, 12, 2])
        .block([0, -4, 16], [28, 2, 6]);
}

fn slabs(model: &mut Model) {
    for (x, y, z) in [
        (-6, -5, 0),
        (7, -4, 0),
        (-5, 7, 0),
        (8, 8, 0),
        (0, -3, 8),
        (1, 7, 8),
        (0, 1, 16),
    ] {
        let x = x as f32 + model.jitter(1.5);
        model
            .made_of(SAND, Finish::Rough)
            .block([x, y as f32, z as f32], [11.5, 9.5, 7.5]);
    }
}

fn windpump(model: &mut Model) {
    model.made_of(WOOD, Finish::Smooth).both_sides(|model, _| {
        for y in [-1, 1] {
            model.rod([12, 12 * y, 0], [2, 2 * y, 76], 2.8).rod(
                [11, 11 * y, 8],
                [-7, 7 * y, 40],
                1.6,
            );
        }
        model
            .rod([7, 7, 40], [7, -7, 40], 2.0)
            .rod([7, 7, 40], [0, 7, 40], 2.0);
    });
    model.paint(SALT).spokes([0, 7, 80], 20.0, 4.4);
    model
        .paint(IRON)
        .hoop([0, 8, 80], 14.0, 1.6)
        .rod([0, 9, 80], [0, -16, 80], 3.0);
    model.paint(BLOOD).block([0, -21, 74], [1, 14, 12]);
}

fn bell(model: &mut Model) {
    model
        .paint(WOOD)
        .block([0, 0, 38], [30, 5, 4])
        .both_sides(|model, _| {
            model
                .block([12, 0, 0], [4, 4, 38])
                .block([12, 0, 0], [5, 14, 3]);
        });
    model
        .made_of(GOLD, Finish::Smooth)
        .taper([0, 0, 21], [17, 17, 4], 0.75)
        .taper([0, 0, 25], [13, 13, 8], 0.8)
        .ball([0, 0, 33], [10; 3]);
}

fn haystack(model: &mut Model) {
    model
        .made_of(GOLD, Finish::Leafy)
        .ball([0, 0, 6], [32, 32, 40])
        .taper([0, 0, 18], [24, 24, 16], 0.1);
}

fn woodpile(model: &mut Model) {
    for (x, z) in [(-8, 4), (0, 4), (8, 4), (-4, 11), (4, 11), (0, 18)] {
        model
            .made_of(WOOD, Finish::Rough)
            .rod([x, -8, z], [x, 8, z], 8.0);
        model.paint(SAND).ball([x, 11, z], [6, 3, 6]);
    }
}
