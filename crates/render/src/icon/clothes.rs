//! What is worn.

use super::Drawing;
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Drawing> = &[
    (
        "coat jacket duster greatcoat uniform suit shirt oilskin",
        |it| {
            it.made_of(RUST)
                .rough()
                .pillow("8,-16 15,-13 20,8 15,9 9,-6 |");
            it.pillow("4,-18 10,-15 9,0 12,19 |")
                .lines("0,-8 0,21", 1.2, 0);
            it.paint(SAND)
                .plate("0,-7 4,-20 9,-16 6,-10")
                .plate("0,-7 -4,-20 -9,-16 -6,-10");
            it.paint(WOOD)
                .plate("11,2 11,6 |")
                .paint(GOLD)
                .plate("2.5,1 2.5,7 |");
        },
    ),
    ("jerkin vest leather tunic hide", JERKIN),
    ("mail chainmail hauberk", |it| {
        it.made_of(STONE)
            .rough()
            .pillow("0,-13 5,-17 13,-15 20,-4 15,-1 11,-6 10,5 12,18 |");
        it.lines(
            "-8,-9 8,-9; -9,-5 9,-5; -9,-1 9,-1; -10,11 10,11; -11,15 11,15",
            0.8,
            4,
        );
        it.paint(WOOD)
            .plate("12,3 12,8 |")
            .paint(GOLD)
            .plate("3,2 3,9 |");
    }),
    ("plate breastplate cuirass metal", |it| {
        it.made_of(SALT).plate("10,10 13,19 |").plate("9,6 12,14 |");
        it.pillow("0,-12 5,-16 11,-14 11,-2 8,7 0,9 |")
            .lines("0,-10 0,8", 1.0, 4);
        it.ball([-15, -11], [7, 6]).ball([15, -11], [7, 6]);
        it.paint(GOLD).rod("-6,-17 -3,-13 3,-13 6,-17", 2.2);
    }),
    ("robe cloak cape gown habit disguise shawl", |it| {
        it.made_of(VIOLET).pillow("5,-10 11,-6 17,18 0,20 |");
        it.lines("0,-4 0,21; -6,0 -9,19; 6,0 9,19", 1.2, 0)
            .ball([0, -13], [8, 9]);
        it.paint(IRON)
            .disc([0, -12], [4, 5])
            .paint(GOLD)
            .ball([0, -3], [3, 3]);
    }),
    ("helmet helm", |it| {
        it.made_of(SALT)
            .turned(0, "1,-18 8,-16 13,-10 15,-2 15,14 10,18");
        it.paint(IRON).lines("-10,2 10,2; 0,2 0,18", 4.0, 0);
        it.paint(GOLD)
            .turned(0, "16,-5 16,-1")
            .rod("0,-18 0,5", 3.0);
    }),
    ("hat hood bonnet", |it| {
        it.tilt(10).made_of(WOOD).rough().disc([0, 7], [21, 8]);
        it.turned(0, "5,-12 9,-10 11,6 7,9")
            .paint(BLOOD)
            .rod("-10,3 -5,5 5,5 10,3", 3.4);
    }),
    ("boot shoe sandal wader", |it| {
        it.made_of(WOOD)
            .rough()
            .pillow("-11,-16 1,-16 1,3 14,8 17,14 -12,14");
        it.paint(IRON)
            .plate("-14,15 19,15 19,18 -2,18 -4,17 -5,20 -14,20");
        it.paint(SAND).plate("-14,-19 4,-19 4,-12 -14,-12");
        it.lines("-2,-7 2,-7; -2,-3 2,-3; -1,1 2,0", 1.2, 3);
    }),
    ("glove gauntlet mitten", |it| {
        it.tilt(-15)
            .made_of(RUST)
            .rod("-6,6 -14,-2", 5.5)
            .rod("10,0 12,-11", 4.6);
        it.rod("5,-2 6,-16", 5.0)
            .rod("0,-2 0,-18", 5.0)
            .rod("-5,-2 -6,-15", 5.0);
        it.pillow("-6,-3 10,-3 8,10 -5,10")
            .paint(SAND)
            .plate("-7,11 10,11 12,19 -9,19");
    }),
    ("shield buckler", |it| {
        it.paint(SALT).plate("0,-21 17,-16 17,2 11,14 0,22 |");
        it.made_of(SEA).pillow("0,-16 12,-13 12,1 8,11 0,17 |");
        it.paint(GOLD)
            .lines("0,-16 0,17; -12,-3 12,-3", 3.0, 2)
            .ball([0, -3], [5, 5]);
    }),
    ("goggles glasses spectacles mask binoculars", |it| {
        it.tilt(10).paint(WOOD).ring([0, -3], [20, 8], 3.4);
        for middle in [[-9, 4], [9, 4]] {
            it.paint(SKY)
                .ball(middle, [7, 7])
                .made_of(GOLD)
                .ring(middle, [7, 7], 3.0);
        }
    }),
    ("ring signet", |it| {
        it.made_of(GOLD)
            .ring([0, 5], [11, 11], 4.6)
            .plate("8,-10 5,-3 |");
        it.paint(BLOOD).ridge("4,-18 8,-13 4,-7 |");
    }),
    ("amulet necklace pendant locket charm talisman", |it| {
        it.paint(SAND).ring([0, -8], [12, 12], 1.8);
        it.made_of(GOLD)
            .disc([0, 10], [9, 10])
            .paint(BRINE)
            .ball([0, 10], [5, 6]);
    }),
    ("badge medal star token", |it| {
        it.made_of(GOLD)
            .ridge("0,-19 5,-7 19,-6 8,3 12,17 0,9 |")
            .disc([0, 0], [5, 5]);
    }),
    ("crown circlet", |it| {
        it.made_of(GOLD)
            .plate("0,-16 6,-2 10,-10 13,-1 19,-12 16,12 |")
            .turned(0, "17,7 17,14");
        it.paint(BLOOD).ball([0, 2], [3, 4]);
    }),
];

pub const JERKIN: Drawing = |it| {
    it.made_of(WOOD)
        .rough()
        .pillow("0,-9 6,-17 13,-16 11,-6 14,-1 11,8 14,17 0,18 |");
    it.paint(SAND)
        .lines("-3,-7 3,-3 -3,1 3,5; 3,-7 -3,-3 3,1 -3,5", 1.0, 3);
    it.paint(RUST)
        .plate("13,7 13,12 |")
        .paint(GOLD)
        .plate("3,6 3,13 |");
};
