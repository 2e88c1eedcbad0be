//! Beasts, and things with more legs or none.

use super::Maker;
use super::model::{Finish, Model};
use super::people::{living_or_dead, stride};
use crate::canvas::palette::*;
use crate::words::Catalogue;
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::PI;

pub const ALL: &Catalogue<Maker> = &[
    ("rat mouse molerat vermin", |it| beast(it, STONE, 0.7, 5.0)),
    ("dog hound jackal fox coyote cat", |it| {
        beast(it, RUST, 0.85, 13.0)
    }),
    ("wolf wolves hyena beast", |it| beast(it, STONE, 1.0, 14.0)),
    ("boar pig bear deathclaw", |it| beast(it, WOOD, 1.3, 8.0)),
    ("cow ox oxen bull brahmin cattle", ox),
    ("goat sheep", |it| beast(it, SALT, 0.95, 12.0)),
    ("horse mule donkey camel deer", |it| {
        beast(it, WOOD, 1.45, 13.0)
    }),
    (
        "lizard basilisk dragon gecko crocodile newt toad frog",
        |it| beast(it, GRASS, 1.0, 3.0),
    ),
    ("crab lobster", |it| crawler(it, BLOOD)),
    ("scorpion radscorpion", |it| crawler(it, GOLD)),
    (
        "ant beetle spider insect bug roach mantis tick locust crawler",
        |it| crawler(it, VIOLET),
    ),
    ("snake serpent worm eel leech viper", serpent),
    ("slime ooze blob floater plant", blob),
    ("robot bot turret machine", machine),
    ("automaton clockwork", automaton),
];

fn beast(model: &mut Model, coat: Ramp, scale: f32, legs: f32) {
    let fall = Affine3A::from_translation(vec3(-legs, 0.0, 9.0 + legs * 0.7))
        * Affine3A::from_rotation_y(0.75 * PI);
    let (back, stride) = (legs + 4.0, stride(model.pose));
    let build = |model: &mut Model| {
        let brow = back + 1.0 + legs * 0.4;
        model.made_of(coat, Finish::Rough);
        model
            .ball([0.0, -3.0, back], [13, 24, 13])
            .ball([0.0, 5.0, back + 0.5], [13, 14, 14]);
        model.rod([0.0, 8.0, back], [0.0, 14.0, brow], 8.6);
        model.rod([0.0, 15.0, brow - 1.0], [0.0, 21.0, brow - 2.5], 4.6);
        model.spike([0.0, -13.0, back + 1.0], [1.0, -30.0, back - 3.0], 4.4);
        model.both_sides(|model, side| {
            let step = stride * side * 4.0;
            model.made_of(coat, Finish::Rough);
            model.rod([4.0, 7.0, back - 2.0], [4.6, 8.0 + step, 1.8], 3.6);
            model.rod([4.0, -9.0, back - 2.0], [4.6, -11.0 - step, 1.8], 3.6);
            model.spike([2.6, 12.0, brow + 2.0], [4.6, 11.0, brow + 9.0], 4.4);
            model
                .paint([NIGHT; 5])
                .ball([2.7, 17.0, brow + 1.4], [1.9; 3]);
            if model.is_called("goat deer boar deathclaw") {
                model
                    .paint(SALT)
                    .spike([2.0, 15.0, brow + 3.0], [8.0, 18.0, brow + 9.0], 2.8);
            }
        });
        model.paint(IRON).ball([0.0, 23.0, brow - 2.0], [2.6; 3]);
    };
    model.within(Affine3A::from_scale(Vec3::splat(scale)), |it| {
        living_or_dead(it, fall, build)
    });
}

fn ox(model: &mut Model) {
    let fall =
        Affine3A::from_translation(vec3(-22.0, 0.0, 13.0)) * Affine3A::from_rotation_y(0.55 * PI);
    let stride = stride(model.pose);
    living_or_dead(model, fall, |model| {
        model
            .made_of(RUST, Finish::Rough)
            .rod([0, -13, 25], [0, 8, 25], 22.0)
            .ball([0, 9, 33], [15, 16, 14])
            .rod([0, 15, 27], [0, 24, 27], 13.0)
            .rod([0, -23, 30], [0, -27, 14], 2.0);
        model.paint(SAND).ball([0, 31, 23], [9, 9, 8]);
        model.both_sides(|model, side| {
            for (y, step) in [(10.0, 4.0), (-15.0, -4.0)] {
                let hoof = [6.5, y + stride * side * step, 2.0];
                model
                    .made_of(RUST, Finish::Rough)
                    .rod([6.0, y, 20.0], hoof, 5.6);
                model.paint(IRON).ball(hoof, [6, 7, 5]);
            }
            model.paint(SALT).rod([4, 23, 32], [11, 24, 33], 3.0).spike(
                [11, 24, 33],
                [14, 27, 42],
                3.4,
            );
            model.paint([NIGHT; 5]).ball([5, 28, 29], [2.2; 3]);
        });
    });
}

fn crawler(model: &mut Model, shell: Ramp) {
    let fall = Affine3A::from_translation(Vec3::Z * 12.0) * Affine3A::from_rotation_y(PI);
    let stride = stride(model.pose);
    living_or_dead(model, fall, |model| {
        model.made_of(shell, Finish::Smooth);
        if model.is_called("crab") {
            model.ball([0, 0, 8], [23, 18, 10]);
        } else {
            model
                .ball([0, -9, 9], [14, 18, 11])
                .ball([0, 1, 8], [10, 11, 8])
                .ball([0, 8, 8], [8, 8, 7]);
        }
        if model.is_called("scorpion radscorpion") {
            model
                .rod([0, -16, 10], [0, -21, 20], 5.0)
                .rod([0, -21, 20], [0, -15, 28], 4.2);
            model.spike([0, -15, 28], [0, -5, 26], 4.6);
        }
        model.both_sides(|model, side| {
            model.made_of(shell, Finish::Smooth);
            for (y, sway) in [(-7.0, 2.0), (-2.0, -2.0), (3.0, 2.0)] {
                let knee = [13.0, y * 1.4 + stride * side * sway, 11.0];
                model.rod([4.0, y * 0.6, 7.0], knee, 2.2).rod(
                    knee,
                    [18.0, knee[1] * 1.3, 1.0],
                    1.7,
                );
            }
            if model.is_called("crab lobster scorpion radscorpion") {
                model
                    .rod([5, 5, 7], [11, 12, 8], 3.2)
                    .ball([9, 15, 9], [7, 9, 6]);
                model
                    .spike([10, 17, 9], [7, 24, 9], 3.6)
                    .spike([7, 16, 9], [4, 21, 9], 3.0);
            } else {
                model.rod([2, 10, 10], [6, 17, 16], 1.2);
            }
            model.paint([NIGHT; 5]).ball([2.6, 9.0, 12.0], [2.6; 3]);
        });
    });
}

fn squashed() -> Affine3A {
    Affine3A::from_scale(vec3(1.1, 1.1, 0.3))
}

fn serpent(model: &mut Model) {
    living_or_dead(model, squashed(), |model| {
        let spine = [
            [-5, -18, 2],
            [6, -12, 3],
            [-6, -5, 3],
            [5, 2, 3],
            [0, 6, 9],
            [0, 7, 19],
        ];
        model.made_of(BRINE, Finish::Rough);
        for (joint, pair) in (0..).zip(spine.windows(2)) {
            model.rod(pair[0], pair[1], 3.5 + joint as f32 * 0.6);
        }
        model.ball([0, 10, 21], [8, 11, 6]);
        model
            .paint(GOLD)
            .ball([3, 12, 23], [2; 3])
            .ball([-3, 12, 23], [2; 3]);
    });
}

fn blob(model: &mut Model) {
    living_or_dead(model, squashed(), |model| {
        model
            .made_of(GRASS, Finish::Smooth)
            .ball([0, 0, 6], [24, 22, 26])
            .ball([0, 0, 0], [31, 29, 9]);
        model
            .paint([NIGHT; 5])
            .ball([4, 9, 12], [3, 3, 4])
            .ball([-4, 9, 12], [3, 3, 4]);
    });
}

fn machine(model: &mut Model) {
    living_or_dead(model, squashed(), |model| {
        model
            .paint(IRON)
            .block([0, 0, 0], [20, 20, 7])
            .drum([0, 0, 7], [8, 8, 9]);
        model
            .rod([10, 0, 28], [11, 13, 25], 4.0)
            .rod([-10, 0, 28], [-11, 13, 25], 4.0);
        model
            .made_of(SALT, Finish::Smooth)
            .drum([0, 0, 15], [18, 16, 17])
            .ball([0, 0, 34], [14; 3]);
        model.paint(BLOOD).ball([0, 6, 36], [6, 4, 3]);
    });
}

/// A boiler that walks, with a lamp for a face.
fn automaton(model: &mut Model) {
    let fall =
        Affine3A::from_translation(vec3(0.0, 26.0, 8.0)) * Affine3A::from_rotation_x(PI / 2.0);
    let stride = stride(model.pose);
    living_or_dead(model, fall, |model| {
        model.both_sides(|model, side| {
            let step = stride * side * 6.0;
            model
                .paint(IRON)
                .rod([5, 0, 22], [5.5, step, 3.0], 4.0)
                .block([5.5, step + 1.5, 0.0], [7, 11, 4])
                .rod([12, 0, 39], [15.0, 3.0 - step, 22.0], 3.4);
            model
                .made_of(GOLD, Finish::Smooth)
                .ball([11, 0, 39], [8; 3])
                .ball([5.3, step / 2.0 + 1.0, 13.0], [6; 3])
                .ball([15.0, 3.0 - step, 21.0], [6; 3]);
        });
        model
            .ball([0, 0, 32], [21, 18, 25])
            .drum([0, 0, 44], [12, 12, 10])
            .taper([0, 0, 54], [15, 15, 5], 0.2);
        model
            .paint(IRON)
            .drum([0, 0, 27], [21, 18, 2])
            .drum([4, -9, 34], [4, 4, 26]);
        model.paint([SALT[4]; 5]).ball([0, 5, 49], [7, 4, 7]);
    });
}
