//! People. A name settles skin, hair and clothes, and a calling adds its gear.

use super::Maker;
use super::arms::{self, Held};
use super::looks::{self, Calling, Looks};
use super::model::Model;
use crate::canvas::palette::*;
use crate::hex::Pose;
use crate::words::Catalogue;
use glam::{Affine3A, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const ALL: &Catalogue<Maker> = &[
    (looks::WANDERER, person),
    (looks::GUARD, person),
    (looks::BANDIT, person),
    (looks::MERCHANT, person),
    (looks::SAGE, person),
    (looks::FARMER, person),
    (looks::HUNTER, person),
    (looks::SAILOR, person),
    (looks::OFFICER, person),
    (looks::CHILD, |it| {
        it.within(Affine3A::from_scale(Vec3::splat(0.72)), person)
    }),
    (looks::GIANT, |it| {
        it.within(Affine3A::from_scale(vec3(1.45, 1.4, 1.2)), person)
    }),
    (looks::WRETCH, person),
];

/// How far forward one foot is, from -1 to 1.
pub fn stride(pose: Pose) -> f32 {
    match pose {
        Pose::Walking(quarter) => [1.0, 0.0, -1.0, 0.0][usize::from(quarter % 4)],
        Pose::Striking => 1.0,
        _ => 0.0,
    }
}

/// Builds a creature upright, or if it is dead, laid out by `fall` in its blood.
pub fn living_or_dead(model: &mut Model, fall: Affine3A, build: impl FnOnce(&mut Model)) {
    if model.pose != Pose::Dead {
        return model.within(super::poses::stance(model.pose, fall), build);
    }
    model.paint([BLOOD[0], BLOOD[0], BLOOD[1], BLOOD[1], BLOOD[2]]);
    model
        .drum([3, -2, 0], [36.0, 26.0, 0.3])
        .drum([-15, 6, 0], [13.0, 12.0, 0.3]);
    model.within(fall, build);
}

pub fn person(model: &mut Model) {
    let looks = Looks::of(&model.name);
    model.held = model.held.or(match looks.calling {
        Calling::Guard | Calling::Hunter => Some(Held::Spear),
        Calling::Bandit => Some(Held::Knife),
        Calling::Sage => Some(Held::Staff),
        _ => None,
    });
    let fall =
        Affine3A::from_translation(vec3(0.0, 26.0, 3.5)) * Affine3A::from_rotation_x(FRAC_PI_2);
    living_or_dead(model, fall, |model| {
        body(model, &looks);
        head(model, &looks);
        gear(model, looks.calling, looks.coat);
    });
}

fn body(model: &mut Model, looks: &Looks) {
    let (skin, coat, legs) = (looks.skin, looks.coat, looks.legs);
    let stride = stride(model.pose);
    let spread = if model.pose == Pose::Dead { 5.0 } else { 0.0 };
    model.both_sides(|model, side| {
        let step = stride * side * 6.0;
        let (ankle, hand) = (
            [3.6 + spread / 2.0, step, 4.0],
            [9.5 + spread, 2.5 - step * 0.7, 26.0],
        );
        model.paint(legs).rod([3, 0, 24], ankle, 5.4);
        model
            .paint(WOOD)
            .ball([ankle[0], step + 1.5, 2.2], [5.6, 9.0, 5.0]);
        let mut arm = [[9.0 + spread, -step * 0.4, 31.0], hand];
        if side < 0.0 {
            arm = arms::weapon_arm(model, arm);
            arms::weapon(model, arm[1]);
        }
        model.paint(coat).rod([7, 0, 39], arm[0], 4.8);
        model.paint(skin).rod(arm[0], arm[1], 3.6);
    });
    model.paint(coat).ball([0, 0, 35], [15, 10, 17]);
    model.taper([0, 0, 20], [15, 11, 12], 0.75);
    if looks.is_woman {
        model.taper([0, 0, 7], [19, 16, 21], 0.6);
    }
    model.paint(WOOD).drum([0, 0, 27], [13.6, 10.4, 2.2]);
    model.paint(GOLD).ball([0, 5, 28], [3, 2, 3]);
}

fn head(model: &mut Model, looks: &Looks) {
    model
        .paint(looks.skin)
        .ball([0.0, 0.6, 48.0], [10, 10, 11])
        .ball([0.0, 5.4, 47.0], [2, 2, 2]);
    model.paint([NIGHT; 5]).both_sides(|model, _| {
        model.ball([2.1, 4.9, 48.6], [1.5, 1.4, 2.0]);
    });
    let Some(hair) = looks.hair else {
        return;
    };
    model.paint(hair).ball([0.0, -1.0, 50.0], [11.2, 10.8, 9.6]);
    if looks.has_long_hair {
        model.ball([0, -3, 45], [11, 7, 13]);
    }
}

fn gear(model: &mut Model, calling: Calling, coat: Ramp) {
    match calling {
        Calling::Wanderer => {
            model
                .paint(BLOOD)
                .ball([0, 0, 42], [13, 12, 5])
                .rod([3, 5, 41], [4, 6, 34], 3.0);
            model.paint(WOOD).block([0, -7, 28], [11, 6, 12]);
            model.paint(SAND).rod([-5, -7, 42], [5, -7, 42], 5.0);
        }
        Calling::Guard => {
            model
                .paint(SALT)
                .ball([0.0, -0.4, 51.6], [12, 12, 9])
                .ball([0, 1, 36], [14, 11, 12]);
            model
                .ball([8, 0, 40], [7, 7, 5])
                .ball([-8, 0, 40], [7, 7, 5]);
        }
        Calling::Bandit => {
            model
                .paint(BLOOD)
                .ball([0.0, 1.4, 45.0], [10.6, 10.6, 5.0])
                .ball([0, 0, 52], [11, 11, 6]);
        }
        Calling::Merchant => {
            model.paint(SALT).ball([0, 3, 27], [12, 8, 19]);
            model.paint(coat).ball([0, 0, 53], [13, 13, 7]);
            model.paint(GOLD).ball([7, 4, 24], [5, 5, 6]);
        }
        Calling::Sage => {
            model
                .paint(coat)
                .taper([0, 0, 2], [20, 17, 30], 0.6)
                .ball([0, -3, 43], [13, 10, 7]);
        }
        Calling::Farmer => {
            model.paint(SAND).taper([0, 0, 52], [21, 21, 6], 0.1);
        }
        Calling::Hunter => {
            model
                .paint(coat)
                .ball([0.0, -1.6, 49.4], [13, 12, 13])
                .taper([0, -4, 14], [18, 8, 28], 0.6);
        }
        Calling::Sailor => {
            for (height, width) in [(31.0, 14.4), (35.0, 15.4), (39.0, 13.6)] {
                model
                    .paint(SALT)
                    .drum([0.0, 0.0, height], [width, width * 0.7, 1.8]);
            }
        }
        Calling::Officer => {
            model
                .paint(IRON)
                .ball([0, 0, 54], [22, 8, 7])
                .ball([0, 0, 56], [11, 8, 10]);
            model.paint(SALT).rod([6, 3, 41], [-4, 5, 29], 2.2);
            model
                .paint(GOLD)
                .ball([8, 0, 41], [6, 6, 3])
                .ball([-8, 0, 41], [6, 6, 3]);
        }
        Calling::None | Calling::Wretch => {}
    }
}
