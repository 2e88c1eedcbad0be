//! What a person holds, and how the arm that holds it moves.

use super::model::Model;
use crate::canvas::palette::*;
use crate::hex::Pose;
use crate::words::{Catalogue, choose};
use glam::{Affine3A, Vec3};

/// A kind of weapon, as far as a small figure can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Held {
    Knife,
    Sword,
    Club,
    Axe,
    Staff,
    Spear,
    Pistol,
    Rifle,
    Bow,
    /// Something to throw, or a sling.
    Stone,
}

pub const ALL: &Catalogue<Held> = &[
    ("knife dagger dirk shiv dart", Held::Knife),
    (
        "sword blade sabre saber machete cutlass rapier",
        Held::Sword,
    ),
    ("club cudgel mace bat crowbar wrench cosh", Held::Club),
    ("axe hatchet hammer sledgehammer pick maul", Held::Axe),
    ("staff stick pole rake shovel oar", Held::Staff),
    (
        "spear pike harpoon javelin lance gaff boathook",
        Held::Spear,
    ),
    ("pistol revolver flintlock", Held::Pistol),
    (
        "rifle gun shotgun musket carbine crossbow blunderbuss",
        Held::Rifle,
    ),
    ("bow longbow shortbow", Held::Bow),
    ("sling stone rock bomb grenade charge", Held::Stone),
];

impl Held {
    pub fn named(name: &str, is_melee: bool) -> Self {
        choose(name, &[ALL]).unwrap_or(if is_melee { Self::Club } else { Self::Rifle })
    }

    fn is_aimed(self) -> bool {
        matches!(self, Self::Pistol | Self::Rifle | Self::Bow)
    }
}

/// Where the elbow and the hand are, for an arm that hangs at `rest` unless it is fighting.
pub fn weapon_arm(model: &Model, rest: [[f32; 3]; 2]) -> [[f32; 3]; 2] {
    match model.pose {
        Pose::Poised | Pose::Striking if model.held.is_some_and(Held::is_aimed) => {
            [[7.0, 8.0, 37.0], [4.0, 15.0, 39.0]]
        }
        Pose::Poised => [[12.0, -2.0, 39.0], [11.0, 1.0, 47.0]],
        Pose::Striking => [[8.0, 8.0, 37.0], [5.0, 17.0, 36.0]],
        _ => rest,
    }
}

/// Each is built from the hand, pointing along y.
pub fn weapon(model: &mut Model, hand: [f32; 3]) {
    let Some(held) = model.held.filter(|_| model.pose != Pose::Dead) else {
        return;
    };
    let is_long = matches!(held, Held::Staff | Held::Spear);
    let raised = match model.pose {
        Pose::Poised | Pose::Striking if held.is_aimed() => 0.0,
        Pose::Poised if is_long => -0.1,
        Pose::Poised => 2.0,
        Pose::Striking => -0.1,
        _ if is_long => 1.5,
        _ if held == Held::Bow => 0.0,
        _ if held.is_aimed() => -0.6,
        _ => 0.5,
    };
    let grip = Affine3A::from_translation(Vec3::from(hand)) * Affine3A::from_rotation_x(raised);
    model.within(grip, |model| {
        match held {
            Held::Knife => model.paint(SALT).spike([0, 1, 0], [0, 13, 0], 3.4),
            Held::Sword => {
                model.paint(GOLD).rod([0, 2, -3], [0, 2, 3], 2.0);
                model
                    .paint(SALT)
                    .rod([0, 3, 0], [0, 18, 0], 2.6)
                    .spike([0, 18, 0], [0, 25, 0], 2.6)
            }
            Held::Club => model
                .paint(WOOD)
                .rod([0, -2, 0], [0, 12, 0], 2.4)
                .ball([0, 14, 0], [5, 11, 5]),
            Held::Axe => {
                model.paint(WOOD).rod([0, -3, 0], [0, 18, 0], 2.2);
                model.paint(SALT).block([0, 16, -6], [2, 6, 9])
            }
            Held::Staff => model.paint(WOOD).rod([0, -23, 0], [0, 26, 0], 2.2),
            Held::Spear => {
                model.paint(WOOD).rod([0, -23, 0], [0, 26, 0], 1.8);
                model.paint(SALT).spike([0, 26, 0], [0, 36, 0], 4.0)
            }
            Held::Pistol => model.paint(IRON).rod([0, 0, 2], [0, 10, 2], 2.8),
            Held::Rifle => {
                model.paint(WOOD).rod([0, -9, 0], [0, 5, 1], 3.6);
                model.paint(IRON).rod([0, 0, 2], [0, 18, 2], 2.2)
            }
            Held::Bow => {
                model.paint(WOOD).rod([0, 2, -7], [0, 2, 7], 2.2);
                model
                    .rod([0, 2, 7], [0, -3, 16], 1.8)
                    .rod([0, 2, -7], [0, -3, -16], 1.8);
                model.paint(SALT).rod([0, -3, -16], [0, -3, 16], 0.9)
            }
            Held::Stone => model.paint(STONE).ball([0, 2, 0], [5, 5, 5]),
        };
    });
}
