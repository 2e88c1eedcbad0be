//! What grows or lies about out of doors.

use super::Maker;
use super::model::{Finish, Model};
use crate::canvas::palette::*;
use crate::words::{Catalogue, choose};

const LEAVES: Ramp = [FOREST[1], FOREST[2], FOREST[3], GRASS[2], GRASS[4]];

pub const BARE: &str = "dead bare dry";
pub const UPRIGHT: &str = "standing menhir";
pub const FRUITS: &Catalogue<Ramp> = &[
    ("pear lemon orange fruit", GOLD),
    ("apple cherry orchard", BLOOD),
];

pub const ALL: &Catalogue<Maker> = &[
    ("tree oak willow orchard", tree),
    ("pine fir spruce", pine),
    ("palm", palm),
    ("stump log", stump),
    ("bush bushes shrub hedge scrub thorn bramble", bush),
    ("reed weed plant grass flower corn crop wheat herb", reeds),
    ("cactus cacti", cactus),
    ("rock boulder stone rubble ore menhir mountain canyon", rock),
    ("crystal stalagmite", crystals),
    ("heap pile mound dune", heap),
    ("bone skeleton skull remains corpse body", bones),
    ("fire campfire hearth bonfire firepit", fire),
];

fn tree(model: &mut Model) {
    let (lean, height) = (model.jitter(3.0), 50.0 + model.jitter(7.0));
    model
        .finish(WOOD, Finish::Rough)
        .taper([0, 0, 0], [13, 13, 8], 0.5);
    model.rod([0, 0, 3], [lean, 0.0, height - 14.0], 7.0);
    let is_bare = model.is_called(BARE);
    let leaves = model.any(&[LEAVES, LEAVES, FOREST]);
    for (x, y, z) in [
        (-13.0, 2.0, -6.0),
        (12.0, -4.0, -4.0),
        (3.0, 13.0, -7.0),
        (-3.0, -12.0, -2.0),
        (-6.0, 6.0, 8.0),
        (7.0, 3.0, 9.0),
        (0.0, -2.0, 16.0),
    ] {
        let tip = [
            x + lean + model.jitter(3.0),
            y + model.jitter(3.0),
            height + z,
        ];
        model
            .finish(WOOD, Finish::Rough)
            .spike([lean * 0.7, 0.0, height * 0.5], tip, 5.5);
        if !is_bare {
            let size = 25.0 + model.jitter(3.0);
            clump(model.made_of(leaves, Finish::Leafy), tip, size);
            bear_fruit(model, tip);
        }
    }
}

fn bear_fruit(model: &mut Model, [x, y, z]: [f32; 3]) {
    if let Some(fruit) = choose(&model.name, &[FRUITS]) {
        for (across, forward, up) in [(-11.0, 6.0, 1.0), (1.0, 12.0, -2.0), (-4.0, 8.0, 8.0)] {
            model
                .paint(fruit)
                .ball([x + across, y + forward, z + up], [4, 4, 5]);
        }
    }
}

/// A ball of leaves with a lumpy edge.
fn clump(model: &mut Model, middle: [f32; 3], size: f32) {
    model.ball(middle, [size, size, size * 0.8]);
    for _ in 0..9 {
        let way = glam::Vec3::from_array([1.0; 3].map(|it| model.jitter(it))).normalize_or_zero();
        let at = glam::Vec3::from_array(middle) + way * size * glam::vec3(0.4, 0.4, 0.3);
        model.ball(at.to_array(), [size * 0.36, size * 0.36, size * 0.3]);
    }
}

fn pine(model: &mut Model) {
    let tier = 14.0 + model.jitter(2.0);
    model
        .finish(WOOD, Finish::Rough)
        .drum([0, 0, 0], [7, 7, 16]);
    model.made_of(FOREST, Finish::Leafy);
    for (level, width) in [(0.0, 40), (1.0, 33), (2.0, 25), (3.0, 16)] {
        model.taper([0.0, 0.0, 12.0 + level * tier], [width, width, 25], 0.05);
    }
}

fn palm(model: &mut Model) {
    model
        .finish(SAND, Finish::Masonry(40.0, 4.0))
        .rod([0, 0, 2], [2, 0, 30], 6.0)
        .rod([2, 0, 30], [6, 0, 58], 5.0);
    model.finish(LEAVES, Finish::Leafy);
    for (x, y) in [(12, 0), (6, 11), (-6, 11), (-12, 0), (-6, -11), (6, -11)] {
        model.rod([6, 0, 58], [6 + x, y, 63], 5.0).spike(
            [6 + x, y, 63],
            [6 + 2 * x, 2 * y, 52],
            7.0,
        );
    }
}

fn stump(model: &mut Model) {
    model
        .finish(WOOD, Finish::Boards)
        .taper([0, 0, 0], [19, 19, 10], 0.75);
    model.paint(SAND).drum([0, 0, 10], [11.0, 11.0, 0.4]);
}

fn bush(model: &mut Model) {
    for (x, y, z) in [(-6.0, 1.0, 6.0), (6.0, 2.0, 6.0), (0.0, -3.0, 11.0)] {
        let middle = [x + model.jitter(2.0), y + model.jitter(2.0), z];
        clump(model.made_of(LEAVES, Finish::Leafy), middle, 16.0);
    }
    let berries = model.any(&[BLOOD, GOLD, LEAVES, LEAVES]);
    for x in [-9, -3, 2, 8] {
        let z = 11.0 + model.jitter(4.0);
        model
            .paint(berries)
            .ball([x as f32 - 3.0, 9.0, z], [2.6; 3]);
    }
}

fn reeds(model: &mut Model) {
    for _ in 0..11 {
        let [x, y, lean, rise] = [8.0, 8.0, 4.0, 5.0].map(|it| model.jitter(it));
        let tip = [x + lean, y, 15.0 + rise];
        model
            .made_of(GRASS, Finish::Smooth)
            .spike([x, y, 0.0], tip, 3.0);
        if model.is_called("flower") {
            let petals = model.any(&[BLOOD, GOLD, VIOLET]);
            model.paint(petals).ball(tip, [4, 4, 3]);
        }
    }
}

fn cactus(model: &mut Model) {
    model
        .finish(LEAVES, Finish::Boards)
        .rod([0, 0, 0], [0, 0, 38], 9.0);
    model.both_sides(|model, _| {
        let z = 18.0 + model.jitter(6.0);
        model.rod([0.0, 0.0, z], [10.0, 0.0, z], 6.0).rod(
            [10.0, 0.0, z],
            [10.0, 0.0, z + 11.0],
            6.0,
        );
    });
}

fn rock(model: &mut Model) {
    let usual = if model.is_called(UPRIGHT) { 90.0 } else { 28.0 };
    let height = usual + model.jitter(7.0);
    model
        .made_of(STONE, Finish::Rough)
        .boulder([0, -1, 4], [24.0, 22.0, height]);
    let x = model.jitter(11.0);
    model
        .boulder([x, 11.0, 1.0], [11, 10, 11])
        .boulder([-12, 3, 0], [7, 7, 7]);
}

fn crystals(model: &mut Model) {
    model.made_of(SALT, Finish::Rough);
    for (x, y, height) in [(0.0, -2.0, 32.0), (-7.0, 3.0, 17.0), (7.0, 4.0, 21.0)] {
        let tip = [x * 1.5, y, height + model.jitter(5.0)];
        model.spike([x, y, -1.0], tip, 12.0);
    }
}

fn heap(model: &mut Model) {
    model
        .made_of(SAND, Finish::Rough)
        .taper([0, 0, 0], [30, 30, 18], 0.15)
        .taper([-9, 8, 0], [16, 16, 8], 0.2);
}

fn bones(model: &mut Model) {
    model
        .paint(SALT)
        .rod([-10, 5, 1], [3, 9, 1], 2.4)
        .rod([-8, -6, 1], [-2, 6, 2], 2.4)
        .ball([6, -2, 4], [8; 3]);
    model
        .paint(IRON)
        .ball([3, 1, 5], [2.4; 3])
        .ball([6.4, 1.6, 5.0], [2.4; 3]);
}

fn fire(model: &mut Model) {
    model.finish(STONE, Finish::Rough);
    for (x, y) in [
        (11, 0),
        (8, 8),
        (0, 11),
        (-8, 8),
        (-11, 0),
        (-8, -8),
        (0, -11),
        (8, -8),
    ] {
        model.boulder([x, y, 1], [7, 7, 7]);
    }
    model
        .paint(WOOD)
        .rod([-7, -3, 2], [7, 3, 3], 4.0)
        .rod([-4, 6, 2], [4, -6, 4], 4.0);
    flame(model, 3.0, 1.0);
}

/// A flame whose foot is at this height.
pub fn flame(model: &mut Model, foot: f32, scale: f32) {
    let place = glam::Affine3A::from_translation(glam::Vec3::Z * foot)
        * glam::Affine3A::from_scale(glam::Vec3::splat(scale));
    model.within(place * super::poses::flicker(model.pose), |model| {
        model.finish(
            [BLOOD[2], BLOOD[2], BLOOD[3], BLOOD[3], GOLD[2]],
            Finish::Glowing,
        );
        model
            .ball([0, 0, 4], [13, 13, 9])
            .spike([0, 0, 5], [1, 0, 25], 12.0);
        model
            .spike([-3, -2, 4], [-7, -3, 16], 7.0)
            .spike([3, 2, 4], [6, 4, 17], 7.0);
        model
            .finish(GOLD, Finish::Glowing)
            .ball([-2, 4, 5], [8, 8, 7])
            .spike([-2, 4, 6], [-2, 4, 18], 7.4);
    });
}
