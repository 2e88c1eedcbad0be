//! Small things that lie on the ground.

use super::Maker;
use super::model::{Finish, Model};
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Maker> = &[
    ("money coin cap treasure ring amulet", coins),
    ("sword knife dagger blade sabre machete", blade),
    (
        "spear staff club axe hammer pick shovel crowbar wrench arrow bolt rake",
        hafted,
    ),
    ("gun pistol rifle shotgun musket revolver crossbow bow", gun),
    (
        "potion bottle flask tonic salve water waterskin beer stimpak oil lantern",
        bottle,
    ),
    ("book note letter map scroll ledger journal paper", book),
    ("key lockpick", key),
    ("armour armor coat jacket shield helmet vest", armour),
    ("rope", rope),
];

fn coins(model: &mut Model) {
    model
        .paint(GOLD)
        .drum([0, 0, 0], [6, 6, 6])
        .drum([6, 2, 0], [6, 6, 3])
        .drum([-4, 5, 0], [6, 6, 1]);
}

fn blade(model: &mut Model) {
    model
        .made_of(SALT, Finish::Smooth)
        .spike([-5, 0, 2], [15, 0, 2], 4.6);
    model.paint(GOLD).rod([-5, -4, 2], [-5, 4, 2], 2.0);
    model.paint(WOOD).rod([-11, 0, 2], [-6, 0, 2], 2.6);
}

fn hafted(model: &mut Model) {
    model.paint(WOOD).rod([-13, 0, 2], [10, 0, 2], 2.4);
    model
        .made_of(SALT, Finish::Smooth)
        .block([10, 1, 0], [5, 9, 4]);
}

fn gun(model: &mut Model) {
    model.paint(IRON).rod([-4, 0, 2], [13, 0, 2], 2.6);
    model.paint(RUST).rod([-4, 0, 2], [-10, 4, 2], 4.2);
}

fn bottle(model: &mut Model) {
    let glass = model.any(&[BLOOD, BRINE, SKY, VIOLET]);
    model
        .made_of(glass, Finish::Smooth)
        .ball([0, 0, 4], [9; 3])
        .drum([0, 0, 7], [3, 3, 5]);
    model.paint(SAND).drum([0, 0, 12], [4, 4, 2]);
}

fn book(model: &mut Model) {
    model.paint(SALT).block([0, 0, 0], [10, 13, 3]);
    model
        .made_of(BLOOD, Finish::Smooth)
        .block([0, 0, 3], [11, 14, 1]);
}

fn key(model: &mut Model) {
    model
        .made_of(GOLD, Finish::Smooth)
        .drum([-5, 0, 0], [7, 7, 2])
        .rod([-3, 0, 1], [7, 0, 1], 2.0)
        .block([6, 2, 0], [3, 4, 2]);
}

fn armour(model: &mut Model) {
    model
        .made_of(RUST, Finish::Rough)
        .ball([0, 0, 2], [14, 16, 7])
        .ball([0, -5, 2], [22, 6, 5]);
}

fn rope(model: &mut Model) {
    model
        .finish(SAND, Finish::Boards)
        .drum([0, 0, 0], [14, 14, 4]);
    model.paint(WOOD).drum([0, 0, 4], [6.0, 6.0, 0.3]);
}

/// For any other item.
pub fn bundle(model: &mut Model) {
    let cloth = model.any(&[SAND, RUST, SKY, SALT]);
    model
        .made_of(cloth, Finish::Rough)
        .ball([0, 0, 4], [12, 11, 9])
        .drum([0, 0, 8], [5, 5, 3]);
    model.paint(WOOD).drum([0, 0, 8], [6, 6, 1]);
}
