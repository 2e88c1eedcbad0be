//! What people build and put about.

use super::Maker;
use super::model::{Finish, Model};
use super::nature::flame;
use crate::canvas::palette::*;
use crate::hex::Pose;
use crate::words::Catalogue;

/// Lighter than a floor or wall of planks, to stand out from them.
pub const PINE: Ramp = [WOOD[1], WOOD[2], WOOD[3], WOOD[4], SAND[3]];

pub const ALL: &Catalogue<Maker> = &[
    ("chest trunk strongbox coffer footlocker safe", chest),
    ("barrel keg cask vat drum", barrel),
    ("crate box boxes junk cache", packing_case),
    ("sack bag", sacks),
    ("pot urn jar vase", urn),
    ("table desk workbench", table),
    ("counter bar", counter),
    ("chair stool throne seat", chair),
    ("bed cot bunk bedroll mattress", bed),
    (
        "shelf shelves bookcase bookshelf cupboard locker cabinet dresser wardrobe rack",
        shelves,
    ),
    ("well", well),
    ("fountain basin cistern", fountain),
    ("torch brazier beacon candle", brazier),
    ("lamp lamppost lantern", lamp),
    ("sign signpost notice noticeboard board", sign),
    ("post pole stake beam", post),
    ("fence railing", fence),
    ("pillar column statue obelisk monument", pillar),
    ("altar shrine tomb", altar),
    ("grave gravestone tombstone headstone", grave),
    ("tent", tent),
    ("stall awning", stall),
    ("cart wagon", cart),
    (
        "machine pump valve lever winch wheel computer generator stove terminal",
        machine,
    ),
    // What a Fallout map is strewn with to shape its light and its paths.
    ("source shadow graffiti wallpaper", |_| {}),
    ("hex blocker block", stud),
];

pub fn chest(model: &mut Model) {
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 0], [22, 14, 10]);
    if model.pose == Pose::Open {
        model.block([0, -8, 10], [22, 3, 13]);
        model.paint([NIGHT; 5]).block([0, 0, 10], [18.0, 10.0, 0.3]);
    } else {
        model
            .block([0, 0, 10], [23, 15, 3])
            .block([0, 0, 13], [23, 10, 2]);
        model
            .paint(IRON)
            .block([-7, 0, 13], [2.4, 10.6, 2.4])
            .block([7, 0, 13], [2.4, 10.6, 2.4]);
    }
    model
        .paint(IRON)
        .block([-7, 0, 0], [2.4, 15.6, 10.0])
        .block([7, 0, 0], [2.4, 15.6, 10.0]);
    model.paint(GOLD).block([0, 8, 6], [4, 2, 5]);
}

fn barrel(model: &mut Model) {
    model
        .made_of(PINE, Finish::Boards)
        .drum([0, 0, 0], [17, 17, 11])
        .taper([0, 0, 11], [18, 18, 12], 0.86);
    model
        .paint(IRON)
        .drum([0, 0, 4], [18, 18, 2])
        .drum([0, 0, 16], [18, 18, 2]);
    let lid = if model.pose == Pose::Open {
        [NIGHT; 5]
    } else {
        WOOD
    };
    model.paint(lid).drum([0, 0, 23], [12.0, 12.0, 0.3]);
}

fn packing_case(model: &mut Model) {
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 0], [19, 19, 18]);
    model
        .made_of(PINE, Finish::Rough)
        .block([0, 0, 0], [21, 21, 3])
        .block([0, 0, 16], [21, 21, 3]);
    model
        .rod([-8, 10, 3], [8, 10, 16], 2.6)
        .rod([-10, -8, 3], [-10, 8, 16], 2.6);
    let lid = if model.pose == Pose::Open {
        [NIGHT; 5]
    } else {
        WOOD
    };
    model
        .finish(lid, Finish::Boards)
        .block([0, 0, 19], [15.0, 15.0, 0.3]);
}

fn sacks(model: &mut Model) {
    for (x, y) in [(5, -4), (-5, 3)] {
        model
            .made_of(SAND, Finish::Rough)
            .ball([x, y, 7], [15, 14, 18])
            .taper([x, y, 15], [6, 6, 4], 0.9);
    }
}

fn urn(model: &mut Model) {
    model
        .made_of(RUST, Finish::Smooth)
        .ball([0, 0, 9], [17, 17, 19])
        .drum([0, 0, 16], [10, 10, 5]);
    model.paint([NIGHT; 5]).drum([0, 0, 21], [6.0, 6.0, 0.3]);
}

fn legs(model: &mut Model, x: i32, y: i32, height: i32) {
    model.made_of(WOOD, Finish::Smooth).both_sides(|model, _| {
        model
            .block([x, y, 0], [3, 3, height])
            .block([x, -y, 0], [3, 3, height]);
    });
}

fn table(model: &mut Model) {
    legs(model, 10, 8, 16);
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 16], [27, 22, 3]);
    let [x, y] = [6.0, 4.0].map(|it| model.jitter(it));
    let ware = model.any(&[SALT, RUST, BRINE]);
    model
        .paint(ware)
        .drum([x, y, 19.0], [4, 4, 5])
        .drum([-x, -y, 19.0], [8, 8, 1]);
}

fn counter(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Boards)
        .block([0, 0, 0], [30, 14, 19]);
    model
        .made_of(PINE, Finish::Rough)
        .block([0, 0, 19], [32, 18, 3]);
}

fn chair(model: &mut Model) {
    legs(model, 4, 4, 10);
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 10], [13, 13, 2]);
    if !model.is_called("stool") {
        model.block([0, -5, 12], [12, 2, 13]);
    }
}

fn bed(model: &mut Model) {
    model
        .paint(PINE)
        .block([0, 0, 0], [21, 31, 7])
        .block([0, -15, 0], [22, 3, 17]);
    model
        .paint(SALT)
        .block([0, 0, 7], [19, 28, 2])
        .ball([0, -9, 10], [14, 8, 5]);
    let blanket = model.any(&[BLOOD, SEA, BRINE]);
    model
        .made_of(blanket, Finish::Rough)
        .block([0, 6, 4], [22, 20, 7]);
}

fn shelves(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Boards)
        .block([0, -9, 0], [24, 2, 38]);
    model
        .made_of(PINE, Finish::Rough)
        .block([12, -4, 0], [2, 11, 38])
        .block([-12, -4, 0], [2, 11, 38]);
    for z in [0, 12, 24] {
        model
            .made_of(PINE, Finish::Rough)
            .block([0, -4, z + 12], [26, 11, 2]);
        for x in [-8, -3, 2, 7] {
            let (ware, height) = (model.any(&[BLOOD, SEA, SAND, MOSS]), model.any(&[5, 7, 8]));
            model.paint(ware).block([x, -2, z + 2], [4, 6, height]);
        }
    }
}

fn basin(model: &mut Model, water: Ramp) {
    model
        .made_of(STONE, Finish::Masonry(8.0, 4.5))
        .drum([0, 0, 0], [28, 28, 12]);
    model
        .made_of(STONE, Finish::Rough)
        .drum([0, 0, 12], [30, 30, 2]);
    model.paint(water).drum([0, 0, 14], [21.0, 21.0, 0.3]);
}

fn well(model: &mut Model) {
    basin(model, [SEA[0]; 5]);
    model
        .paint(WOOD)
        .block([13, 0, 12], [3, 3, 28])
        .block([-13, 0, 12], [3, 3, 28])
        .rod([-13, 0, 31], [13, 0, 31], 3.0);
    model
        .paint(SAND)
        .rod([0, 0, 31], [0, 0, 24], 1.2)
        .drum([0, 0, 19], [6, 6, 5]);
    let across = glam::Affine3A::from_rotation_z(std::f32::consts::FRAC_PI_2);
    model.within(across, |model| {
        model
            .finish(RUST, Finish::Boards)
            .gable([0, 0, 39], [22, 34, 10]);
    });
}

fn fountain(model: &mut Model) {
    basin(model, SEA);
    model
        .made_of(STONE, Finish::Rough)
        .taper([0, 0, 14], [7, 7, 12], 0.5)
        .ball([0, 0, 26], [12, 12, 4]);
}

fn brazier(model: &mut Model) {
    model
        .paint(IRON)
        .taper([0, 0, 0], [11, 11, 4], 0.3)
        .drum([0, 0, 0], [3, 3, 24])
        .ball([0, 0, 24], [13, 13, 7]);
    flame(model, 25.0, 0.65);
}

fn lamp(model: &mut Model) {
    model
        .paint(IRON)
        .taper([0, 0, 0], [9, 9, 6], 0.3)
        .drum([0, 0, 0], [3, 3, 42])
        .taper([0, 0, 50], [12, 12, 5], 0.1);
    model
        .finish(GOLD, Finish::Glowing)
        .block([0, 0, 41], [7, 7, 9]);
}

fn post(model: &mut Model) {
    model
        .made_of(WOOD, Finish::Rough)
        .block([0, 0, 0], [4, 4, 34]);
}

fn sign(model: &mut Model) {
    post(model);
    model.paint(PINE).block([0, 3, 19], [22, 2, 13]);
    model
        .paint(WOOD)
        .block([0, 4, 27], [15.0, 0.6, 1.4])
        .block([-2, 4, 23], [11.0, 0.6, 1.4]);
}

fn fence(model: &mut Model) {
    model
        .made_of(PINE, Finish::Rough)
        .block([0, 0, 0], [4, 4, 21]);
    model
        .block([0, 0, 6], [32, 2, 3])
        .block([0, 0, 14], [32, 2, 3]);
}

fn pillar(model: &mut Model) {
    model
        .made_of(STONE, Finish::Rough)
        .block([0, 0, 0], [20, 20, 6]);
    if model.is_called("statue") {
        model
            .taper([0, 0, 6], [16, 14, 28], 0.6)
            .ball([0, 0, 35], [17, 11, 15])
            .ball([0, 0, 47], [10; 3]);
    } else {
        model
            .taper([0, 0, 6], [15, 15, 44], 0.85)
            .block([0, 0, 50], [18, 18, 4]);
    }
}

fn altar(model: &mut Model) {
    model
        .made_of(STONE, Finish::Rough)
        .block([0, 0, 0], [24, 18, 4])
        .block([0, 0, 4], [17, 12, 11])
        .block([0, 0, 15], [26, 18, 4]);
}

fn grave(model: &mut Model) {
    model
        .made_of(STONE, Finish::Rough)
        .block([0, -9, 0], [13, 4, 14])
        .ball([0, -9, 14], [13, 4, 10]);
    model
        .finish(WOOD, Finish::Rough)
        .ball([0, 4, 0], [14, 22, 8]);
}

fn tent(model: &mut Model) {
    model
        .made_of(SAND, Finish::Rough)
        .gable([0, 0, 0], [42, 36, 32]);
    model.paint([INK; 5]).gable([0, 18, 0], [18.0, 0.6, 23.0]);
}

fn stall(model: &mut Model) {
    legs(model, 13, 10, 42);
    table(model);
    for stripe in -2..=2 {
        let cloth = if stripe % 2 == 0 { BLOOD } else { SALT };
        model.paint(cloth).block([stripe * 6, 0, 42], [6, 26, 3]);
    }
}

fn cart(model: &mut Model) {
    if model.is_called(super::works::STEAM) {
        return super::works::steamer(model);
    }
    model
        .made_of(PINE, Finish::Boards)
        .block([0, 0, 9], [30, 19, 10]);
    model
        .rod([-15, 6, 11], [-30, 6, 2], 2.4)
        .rod([-15, -6, 11], [-30, -6, 2], 2.4);
    model
        .finish(SAND, Finish::Rough)
        .ball([0, 0, 19], [26, 16, 12]);
    model
        .paint(WOOD)
        .ball([2, 11, 9], [19, 3, 19])
        .ball([2, -11, 9], [19, 3, 19]);
    model.paint(IRON).ball([2, 12, 9], [5; 3]);
}

fn machine(model: &mut Model) {
    model
        .made_of(IRON, Finish::Rough)
        .block([0, 0, 0], [20, 16, 20])
        .drum([5, -2, 20], [6, 6, 12]);
    model.paint(RUST).ball([-2, 9, 12], [13, 3, 13]);
    model
        .paint(GOLD)
        .ball([-2, 10, 12], [4; 3])
        .ball([-5, 0, 21], [6; 3]);
}

fn stud(model: &mut Model) {
    model.paint(STONE).taper([0, 0, 0], [13, 13, 2], 0.8);
}

/// For a name that says nothing: a carved block.
pub fn plinth(model: &mut Model) {
    let mut chance = crate::words::chance_of(&model.name, 0);
    let ramp = [STONE, SAND, MOSS, RUST][chance.bits() as usize % 4];
    let height = chance.between(7.0, 15.0);
    model
        .made_of(ramp, Finish::Rough)
        .block([0, 0, 0], [19, 19, 3])
        .block([0, 0, 3], [15.0, 15.0, height]);
    model.block([0.0, 0.0, height + 3.0], [17, 17, 2]);
}
