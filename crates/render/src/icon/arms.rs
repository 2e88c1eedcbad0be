//! Weapons, and what they are loaded with.

use super::Drawing;
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Drawing> = &[
    ("sword blade longsword broadsword rapier claymore", SWORD),
    ("knife knives dagger dirk shiv switchblade scalpel", |it| {
        it.tilt(45)
            .made_of(SALT)
            .ridge("-4,-3.5 12,-3.5 22,-2 14,3 6,4.5 -4,4");
        it.paint(WOOD).rod("-18,0 -6,0", 6.5);
        it.paint(GOLD)
            .rod("-4,-5 -4,6", 3.0)
            .lines("-15,0; -9,0", 1.6, 3);
    }),
    ("sabre saber machete cutlass scimitar cleaver", |it| {
        it.tilt(45)
            .made_of(SALT)
            .ridge("-12,-2 4,-2 16,-4 28,-8 22,1 12,5 0,5 -12,3");
        it.paint(RUST).rod("-24,0 -13,0", 5.0);
        it.paint(GOLD).rod("-12,-5 -12,6 -17,8 -23,6 -25,1", 2.6);
    }),
    ("axe ax hatchet halberd", |it| {
        it.tilt(45).paint(WOOD).rod("-26,-2 22,-2", 4.2);
        it.made_of(SALT)
            .plate("10,-8 18,-8 17,1 22,9 18,14 11,16 3,14 10,4");
        it.paint(SALT).lines("21,9 17,13 11,15 5,13", 1.6, 4);
    }),
    ("hammer sledge sledgehammer mallet maul", |it| {
        it.tilt(45).paint(WOOD).rod("-26,0 20,0", 4.2);
        it.made_of(STONE)
            .plate("7,-11 18,-11 18,11 7,11")
            .lines("8,-7 17,-7; 8,7 17,7", 1.0, 1);
        it.paint(RUST).rod("-25,0 -16,0", 5.2);
    }),
    ("club cudgel mace bat baton cosh truncheon sap", |it| {
        it.tilt(45)
            .made_of(WOOD)
            .rough()
            .pillow("-24,-1 -6,-1 18,-5 23,-3 23,3 18,5 -6,1 -24,1");
        it.paint(SALT).rod("10,-5 10,5", 2.6).rod("18,-6 18,6", 2.6);
        it.paint(SAND)
            .rod("-23,0 -14,0", 5.4)
            .lines("-21,-3 -20,3; -17,-3 -16,3", 1.0, 1);
    }),
    ("spear pike lance javelin harpoon trident", |it| {
        it.tilt(45).paint(WOOD).rod("-29,0 14,0", 3.2);
        it.made_of(SALT).ridge("11,0 17,-5 31,0 17,5");
        it.paint(BLOOD).rod("7,0 11,0", 4.4).rod("8,2 4,7", 2.2);
    }),
    (
        "staff stave stick pole cane crook goad quarterstaff",
        |it| {
            it.tilt(45)
                .made_of(WOOD)
                .rough()
                .rod("-28,0 10,0 20,-1 26,1", 4.2)
                .ball([25, 0], [5, 4]);
            it.paint(SALT).rod("-28,0 -23,0", 4.6);
            it.paint(SAND)
                .rod("3,0 12,0", 5.4)
                .lines("4,-3 5,3; 7,-3 8,3; 10,-3 11,3", 1.0, 1);
        },
    ),
    ("wand sceptre scepter rod", |it| {
        it.tilt(45).paint(WOOD).rod("-24,0 12,0", 3.6);
        it.paint(GOLD)
            .rod("16,-6 10,0 16,6", 2.8)
            .ball([-24, 0], [3, 3]);
        it.made_of(VIOLET).ridge("12,0 18,-5 28,0 18,5");
    }),
    ("hook gaff sickle scythe grapnel", |it| {
        it.tilt(45).paint(WOOD).rod("-26,-3 4,-3", 4.6);
        it.paint(SALT)
            .ridge("2,-6 14,-8 22,-5 25,2 21,9 13,13 6,12 15,8 19,2 15,-2 2,0");
        it.paint(RUST).rod("-1,-3 3,-3", 6.0);
    }),
    ("knuckle fist", |it| {
        it.tilt(15)
            .made_of(GOLD)
            .rod("-13,2 -10,11 10,11 13,2", 5.0);
        for middle in [[-14, -3], [14, -3], [-5, -6], [5, -6]] {
            it.ring(middle, [4, 5], 3.2);
        }
    }),
    ("bow longbow shortbow", |it| {
        it.tilt(45).paint(SALT).rod("-25,4 25,4", 1.3);
        it.made_of(WOOD)
            .rod("-27,5 -21,1 -14,-6 -5,-9 5,-9 14,-6 21,1 27,5", 3.8);
        it.paint(BLOOD).rod("-3,-9 3,-9", 5.0);
    }),
    ("crossbow arbalest", |it| {
        it.tilt(45).paint(SALT).rod("6,-19 -4,0 6,19", 1.3);
        it.made_of(WOOD)
            .pillow("-25,-3 -12,-1 20,-1 20,1 -12,1 -25,3");
        it.paint(STONE)
            .rod("6,-20 12,-13 16,-5 16,5 12,13 6,20", 3.6);
        it.paint(SAND)
            .rod("-4,0 22,0", 1.8)
            .paint(SALT)
            .ridge("20,-3 28,0 20,3");
    }),
    ("sling slingshot catapult", |it| {
        it.tilt(-20)
            .paint(RUST)
            .rod("-11,-16 -3,-7 3,-7 11,-16", 2.0)
            .ball([0, -7], [4, 3]);
        it.made_of(WOOD)
            .rod("0,19 0,4", 5.0)
            .rod("-11,-17 -9,-3 0,4 9,-3 11,-17", 4.2);
    }),
    ("pistol revolver gun handgun magnum flintlock", |it| {
        it.tilt(15)
            .paint(STONE)
            .ring([-3, 3], [4, 4], 1.8)
            .rod("-13,-7 -16,-11", 2.6);
        it.paint(RUST).pillow("-14,-2 -9,-1 -11,13 -18,12");
        it.made_of(STONE)
            .plate("17,-11 20,-11 20,-7 17,-7")
            .rod("0,-6 19,-6", 5.0);
        it.plate("-14,-9 3,-9 3,1 -14,1");
        it.paint(SALT)
            .plate("-8,-8 1,-8 1,0 -8,0")
            .lines("-7,-5 0,-5; -7,-3 0,-3", 0.8, 0);
    }),
    ("rifle musket shotgun carbine blunderbuss", RIFLE),
    ("smg uzi submachine tommy", |it| {
        it.tilt(20)
            .paint(STONE)
            .rod("8,-5 21,-5", 3.4)
            .rod("-12,-6 -21,-6 -21,2", 2.4);
        it.paint(IRON).plate("3,-2 8,-2 10,16 5,16");
        it.paint(RUST).pillow("-9,0 -6,0 -8,10 -11,9");
        it.made_of(STONE).plate("-14,-10 14,-10 14,0 -14,0");
        it.lines("3,-6; 7,-6; 11,-6; -10,-7 -3,-7", 1.8, 0);
    }),
    ("laser plasma blaster phaser pulse ray", RAY_GUN),
    (
        "launcher bazooka cannon flamer flamethrower minigun",
        CANNON,
    ),
    ("grenade bomb mine molotov", |it| {
        it.made_of(MOSS).ball([0, 6], [12, 15]);
        it.lines(
            "-11,0 11,0; -12,6 12,6; -11,12 11,12; -4,-8 -5,6 -4,20; 4,-8 5,6 4,20",
            1.0,
            0,
        );
        it.paint(STONE)
            .turned(0, "4,-16 4,-8")
            .rod("-2,-16 7,-15 14,-4 15,6", 3.0);
        it.paint(GOLD).ring([-8, -14], [4, 4], 1.8);
    }),
    ("dynamite explosive charge", DYNAMITE),
    (ARROW_WORDS, ARROWS),
    (
        "bullet round ammo ammunition cartridge shot slug mm calibre caliber",
        BULLETS,
    ),
    ("battery batteries cell", CELL),
];

/// All other ammunition is bullets, even if it is called `shotgun shells`.
pub const AMMUNITION: &Catalogue<Drawing> =
    &[(ARROW_WORDS, ARROWS), ("battery batteries cell pack", CELL)];
const ARROW_WORDS: &str = "arrow bolt quarrel dart quiver";

pub const SWORD: Drawing = |it| {
    it.tilt(45)
        .made_of(SALT)
        .ridge("-13,-3.6 23,-3.6 31,0 23,3.6 -13,3.6");
    it.paint(RUST)
        .rod("-24,0 -14,0", 4.4)
        .lines("-21,-2 -20,2; -18,-2 -17,2", 0.8, 0);
    it.paint(GOLD)
        .rod("-11,-9 -13,-5 -13,5 -11,9", 3.6)
        .ball([-26, 0], [3, 3]);
};

pub const RIFLE: Drawing = |it| {
    it.tilt(40)
        .paint(STONE)
        .ring([-7, 4], [3, 3], 1.5)
        .rod("-6,-2 28,-2", 3.2);
    it.made_of(WOOD)
        .pillow("-26,0 -12,0 -8,-1 14,0 14,1 -10,2 -25,7");
    it.paint(SALT)
        .plate("-9,-4 1,-4 1,1 -9,1")
        .rod("11,-3 11,2", 1.8);
};

pub const RAY_GUN: Drawing = |it| {
    it.tilt(15).paint(RUST).pillow("-12,0 -7,0 -9,14 -15,13");
    it.paint(STONE).rod("0,-5 18,-5", 4.0);
    it.made_of(SALT).ball([-7, -5], [13, 7]);
    it.paint(BRINE)
        .ball([20, -5], [3, 3])
        .lines("-13,-5 -2,-5", 2.4, 4);
    it.paint(GOLD).rod("8,-10 8,0", 2.4).rod("13,-9 13,-1", 2.4);
};

pub const CANNON: Drawing = |it| {
    it.tilt(35)
        .paint(RUST)
        .rod("-6,4 -8,13", 4.4)
        .rod("7,4 7,11", 4.0);
    it.paint(STONE).plate("-2,-11 6,-11 6,-4 -2,-4");
    it.made_of(MOSS).rod("-19,0 19,0", 10.5);
    it.paint(STONE)
        .plate("17,-6 24,-8 24,8 17,6")
        .plate("-24,-7 -19,-6 -19,6 -24,7");
    it.paint(GOLD).lines("11,-4 11,4", 2.0, 3);
};

pub const DYNAMITE: Drawing = |it| {
    it.tilt(-25).paint(SAND).rod("0,-10 1,-16 5,-18", 1.8);
    it.paint(GOLD)
        .ridge("6,-23 7,-20 11,-18 7,-17 6,-14 5,-17 2,-19 5,-20");
    it.made_of(BLOOD)
        .turned(-7, "4,-10 4,16")
        .turned(7, "4,-10 4,16")
        .turned(0, "4,-11 4,18");
    it.paint(IRON)
        .turned(0, "11.5,-4 11.5,-1")
        .turned(0, "11.5,8 11.5,11");
};

pub const ARROWS: Drawing = |it| {
    for degrees in [62, 28, 45] {
        it.tilt(degrees)
            .made_of(BLOOD)
            .ridge("-24,-3 -17,-3 -13,0 -17,3 -24,3 -22,0");
        it.paint(SAND)
            .rod("-21,0 17,0", 2.0)
            .paint(SALT)
            .ridge("15,-3 25,0 15,3");
    }
};

pub const BULLETS: Drawing = |it| {
    for axis in [-11, 11, 0] {
        it.tilt(-12)
            .paint(RUST)
            .turned(axis, "0.5,-17 3,-12 3.5,-6");
        it.made_of(GOLD)
            .turned(axis, "3.5,-6 4.5,-3 4.5,13")
            .turned(axis, "5,13 5,16");
    }
};

const CELL: Drawing = |it| {
    it.tilt(-20).paint(SALT).turned(0, "3,-19 3,-15");
    it.made_of(BRINE)
        .turned(0, "9,-8 9,17")
        .paint(RUST)
        .turned(0, "8,-16 9,-15 9,-8");
    it.paint(GOLD).ridge("2,-4 -5,6 -1,6 -2,14 5,3 1,3");
};
