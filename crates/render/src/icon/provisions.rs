//! Medicine, food and drink.

use super::Drawing;
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Drawing> = &[
    ("potion elixir philtre brew", POTION),
    (
        "tonic vial phial antidote poison serum draught tincture ink",
        |it| {
            it.tilt(-15).paint(SAND).turned(0, "4,-20 3,-14");
            it.made_of(BRINE)
                .turned(0, "5,-15 5,-13 3.5,-12 3.5,-8 9,-4 9,17 7,19");
            it.paint(SAND)
                .turned(0, "9,2 9,12")
                .lines("-4,5 4,5; -4,9 2,9", 1.0, 0);
        },
    ),
    (
        "bottle beer wine ale booze whisky whiskey rum grog gin cola liquor spirit brandy",
        |it| {
            it.tilt(-25)
                .made_of(FOREST)
                .turned(0, "3,-21 3,-10 8,-3 8,18 6,20");
            it.paint(GOLD)
                .turned(0, "3.6,-22 3.6,-17")
                .paint(SAND)
                .turned(0, "8,2 8,13");
            it.paint(BLOOD).disc([0, 8], [3, 3]);
        },
    ),
    ("flask canteen waterskin water", |it| {
        it.paint(SAND).ring([0, -4], [18, 15], 2.0);
        it.paint(SALT)
            .turned(0, "4,-16 4,-8")
            .made_of(SEA)
            .ball([0, 5], [15, 15]);
        it.paint(WOOD)
            .rod("-9,-6 -10,5 -9,16", 2.6)
            .rod("9,-6 10,5 9,16", 2.6);
    }),
    ("salve ointment jar balm honey poultice pot grease", |it| {
        it.made_of(SKY).turned(0, "10,-8 15,-2 15,11 11,16");
        it.paint(SAND).rough().turned(0, "8,-16 12,-14 11,-9 14,-4");
        it.paint(RUST)
            .rod("-11,-9 11,-9 14,-3", 2.0)
            .paint(GRASS)
            .ridge("-5,10 -3,3 5,1 3,8");
    }),
    ("syringe stimpak stim hypo needle injector", |it| {
        it.tilt(135)
            .paint(SALT)
            .rod("0,0 -28,0", 1.4)
            .rod("8,0 22,0", 3.0)
            .rod("22,-5 22,5", 3.0);
        it.paint(SKY)
            .rod("-10,0 9,0", 9.0)
            .made_of(BLOOD)
            .rod("-10,0 1,0", 7.0);
        it.paint(STONE).rod("12,-8 12,8", 3.0);
    }),
    ("pill tablet capsule drug medicine chem", |it| {
        it.made_of(RUST).turned(-5, "10,-11 10,15 8,17");
        it.paint(SALT)
            .turned(-5, "11,-18 11,-11")
            .turned(-5, "10,-4 10,8")
            .rod("8,17 13,14", 7.0);
        it.paint(BLOOD)
            .rod("14,13 18,11", 7.0)
            .lines("-8,2 -2,2; -5,-1 -5,5", 2.0, 2);
    }),
    ("bandage dressing gauze splint cloth linen", |it| {
        it.made_of(SALT)
            .plate("-6,5 8,8 21,5 19,10 21,15 8,18 -8,15");
        it.tilt(-10)
            .turned(-6, "12,-9 12,9 7,13")
            .disc([-6, -9], [12, 6]);
        it.ring([-6, -9], [7, 3], 1.2).lines("-7,-9 -5,-9", 2.0, 0);
        it.paint(BLOOD).lines("-10,5 -2,5; -6,1 -6,9", 2.6, 2);
    }),
    ("kit medkit aid", |it| {
        it.paint(STONE).rod("-7,-9 -6,-15 6,-15 7,-9", 3.0);
        it.made_of(SALT).pillow("18,-9 18,14 |");
        it.paint(FOREST).plate("3,-6 3,0 9,0 9,6 3,6 3,12 |");
    }),
    (
        "herb leaf leaves root weed plant samphire moss tea tobacco",
        |it| {
            for degrees in [95, 25, 60] {
                it.tilt(degrees).paint(MOSS).rod("-19,0 0,0", 2.0);
                it.made_of(GRASS).ridge("-3,0 3,-5 11,-6 22,0 11,6 3,5");
            }
            it.paint(BLOOD).rod("-7,-3 -7,3", 2.6);
        },
    ),
    ("flower rose lily bloom", |it| {
        it.paint(GRASS)
            .rod("0,-4 1,10 -2,21", 2.4)
            .ridge("1,15 5,8 14,6 10,14");
        for petal in [[0, -15], [7, -10], [5, -2], [-5, -2], [-7, -10]] {
            it.made_of(VIOLET).ball(petal, [5, 5]);
        }
        it.paint(GOLD).ball([0, -8], [4, 4]);
    }),
    ("mushroom fungus toadstool", |it| {
        it.paint(SAND).turned(0, "4,0 6,15 4,18");
        it.made_of(BLOOD).turned(0, "3,-16 11,-13 17,-6 19,0 14,3");
        it.paint(SALT).lines("-9,-7; 1,-11; 9,-4; -2,-2", 4.0, 3);
    }),
    ("bread loaf ration food biscuit cake pie hardtack", |it| {
        it.tilt(25).made_of(GOLD).rough().ball([0, 0], [21, 11]);
        it.paint(SAND)
            .lines("-11,-6 -8,2; -2,-8 1,1; 7,-7 10,1", 2.4, 4);
    }),
    ("meat ham pork jerky steak mutton", |it| {
        it.tilt(40)
            .paint(SALT)
            .rod("-20,0 0,0", 4.6)
            .ball([-21, -3], [3, 3])
            .ball([-21, 3], [3, 3]);
        it.made_of(RUST)
            .rough()
            .pillow("-10,-2 2,-10 14,-10 20,-4 20,4 14,10 2,10 -10,2");
        it.paint(BLOOD)
            .disc([16, 0], [5, 9])
            .paint(SALT)
            .ball([16, 0], [2, 2]);
    }),
    ("fish eel herring", |it| {
        it.tilt(30)
            .paint(SEA)
            .ridge("-12,0 -23,-8 -20,0 -23,8")
            .ridge("-6,-5 -2,-13 8,-7");
        it.made_of(SKY)
            .ball([4, 0], [19, 8])
            .lines("12,-5 10,0 12,5", 1.0, 0);
        it.paint(IRON).lines("16,-2", 2.6, 0);
    }),
    ("fruit apple berry berries plum", |it| {
        it.made_of(BLOOD)
            .ball([4, 5], [11, 13])
            .ball([-3, 5], [12, 13]);
        it.paint(WOOD)
            .rod("0,-6 1,-15", 2.4)
            .paint(GRASS)
            .ridge("2,-11 7,-17 15,-16 10,-10");
    }),
    ("pear", |it| {
        it.tilt(-12)
            .made_of(GRASS)
            .turned(0, "2,-13 5,-11 7,-3 12,4 13,11 10,17 4,19");
        it.paint(WOOD)
            .rod("0,-12 2,-19", 2.4)
            .paint(FOREST)
            .ridge("2,-15 8,-19 15,-16 9,-12");
    }),
    ("cheese", |it| {
        it.paint(GOLD)
            .plate("-19,0 19,-3 19,12 -19,15")
            .lines("-10,7; 3,9; 12,3", 4.4, 1);
        it.paint(SAND).plate("-19,0 6,-14 14,-11 19,-3");
    }),
    ("egg pearl", |it| {
        it.made_of(SALT)
            .turned(0, "2,-16 7,-13 11,-5 13,4 11,11 7,15 2,17");
    }),
    ("tin can bean", |it| {
        it.paint(SALT).turned(0, "12,-12 12,14 7,17");
        it.made_of(BLOOD)
            .turned(0, "12,-5 12,11")
            .paint(SALT)
            .disc([0, -12], [12, 5]);
        it.paint(GOLD).disc([0, 3], [5, 4]);
    }),
];

pub const POTION: Drawing = |it| {
    it.paint(SAND).turned(0, "4.5,-21 3.5,-14");
    it.paint(SKY)
        .turned(0, "6,-16 6,-13 4,-12 4,-4")
        .ball([0, 7], [14, 14]);
    it.made_of(BLOOD).turned(0, "11,1 12,7 10,14 4,19");
    it.paint(SALT).lines("-9,3 -7,-1 -4,-3", 2.0, 4);
};
