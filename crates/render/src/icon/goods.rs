//! Money, papers, raw goods and trophies.

use super::Drawing;
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Drawing> = &[
    ("money coin cap scrip cash treasure", |it| {
        for (x, heights) in [(-7, -10..9), (9, 0..12)] {
            for y in heights.step_by(3).rev() {
                it.made_of(GOLD).disc([x, y], [10, 5]);
            }
        }
        it.disc([-6, 11], [8, 8]).lines("-6,8 -6,14", 2.0, 1);
    }),
    ("gem jewel diamond ruby emerald sapphire crystal", |it| {
        it.made_of(BRINE)
            .ridge("10,-14 19,-4 0,18 |")
            .plate("6,-14 9,-4 |");
        it.lines("-18,-4 18,-4; -9,-4 0,16 9,-4", 1.0, 4);
    }),
    ("ingot bar gold iron steel silver copper lead", |it| {
        it.made_of(STONE)
            .plate("-20,2 -2,8 -2,17 -22,10")
            .plate("-2,8 19,-5 22,3 -2,17");
        it.plate("-20,2 2,-11 19,-5 -2,8")
            .lines("-19,2 -2,8 18,-5", 1.2, 4);
    }),
    ("ore rock stone coal flint nugget salt slab", |it| {
        it.made_of(STONE)
            .rough()
            .ridge("-15,-3 -7,-15 7,-13 15,-2 11,10 -10,11");
        it.ridge("4,7 12,2 20,8 18,16 7,17")
            .ridge("-20,11 -14,6 -7,10 -9,17 -18,17");
    }),
    ("sack grain flour seed meal feed spice", |it| {
        it.made_of(SAND)
            .rough()
            .pillow("0,-16 8,-19 4,-10 13,-2 16,10 12,18 |");
        it.paint(RUST).rod("-5,-10 5,-10 9,-5", 2.4);
        it.paint(WOOD)
            .lines("0,0 0,13; -4,2 0,6 4,2; -4,6 0,10 4,6", 1.2, 2);
    }),
    ("bag pouch purse satchel pack backpack wallet", BAG),
    ("keg barrel cask powder gunpowder", |it| {
        it.made_of(WOOD)
            .turned(0, "12,-14 15,-6 16,2 15,10 12,18 5,20");
        it.lines("-6,-12 -8,2 -6,19; 6,-12 8,2 6,19; 0,-12 0,19", 0.8, 0)
            .disc([0, -14], [12, 4]);
        it.paint(STONE)
            .rod("-14,-6 -6,-4 6,-4 14,-6", 2.8)
            .rod("-14,10 -6,12 6,12 14,10", 2.8);
    }),
    ("box crate chest case strongbox casket coffer", |it| {
        it.made_of(WOOD)
            .rough()
            .plate("19,-2 19,16 |")
            .pillow("14,-13 18,-8 18,-3 |");
        it.paint(STONE)
            .rod("-12,-14 -12,15", 3.0)
            .rod("12,-14 12,15", 3.0);
        it.paint(GOLD).plate("4,-5 4,5 |").lines("0,-1 0,2", 1.6, 0);
    }),
    ("timber log plank firewood lumber wood", |it| {
        for (log, end) in [
            ("3,12 16,0", [2, 12]),
            ("-12,11 4,-4", [-12, 11]),
            ("-5,0 10,-13", [-5, 0]),
        ] {
            it.paint(WOOD)
                .rough()
                .rod(log, 13.0)
                .paint(SAND)
                .disc(end, [6, 6])
                .ring(end, [3, 3], 1.0);
        }
    }),
    ("fur pelt skin fleece wool blanket", |it| {
        it.made_of(RUST)
            .rough()
            .pillow("0,-20 5,-14 17,-16 11,-6 11,5 18,15 5,12 0,20 |");
        it.paint(SAND).rough().pillow("0,-9 4,-4 4,4 0,9 |");
    }),
    ("shell carapace scale", |it| {
        it.made_of(RUST)
            .plate("7,9 9,17 |")
            .pillow("0,-15 9,-13 16,-7 19,1 3,13 |");
        it.lines(
            "0,13 0,-15; -2,12 -9,-12; 2,12 9,-12; -3,12 -16,-5; 3,12 16,-5",
            1.0,
            1,
        );
    }),
    ("bone", |it| {
        it.tilt(45)
            .paint(SALT)
            .ball([-19, -4], [5, 5])
            .ball([-19, 4], [5, 5]);
        it.ball([19, -4], [5, 5])
            .ball([19, 4], [5, 5])
            .rod("-16,0 16,0", 7.0);
    }),
    ("skull head", |it| {
        it.made_of(SALT)
            .pillow("7,4 6,16 |")
            .ball([0, -4], [15, 14]);
        it.paint(IRON)
            .lines("-6,-1; 6,-1", 7.5, 0)
            .lines("0,5 0,7", 2.6, 0);
        it.lines("-3,13 -3,17; 0,13 0,17; 3,13 3,17", 0.9, 0);
    }),
    ("claw tooth teeth fang tusk tail sting", |it| {
        it.made_of(SAND)
            .pillow("-16,9 -10,-4 2,-13 18,-16 7,-7 0,4 -5,16");
        it.paint(RUST).rod("-16,9 -5,16", 5.0);
    }),
    ("feather quill pen", |it| {
        it.tilt(45)
            .made_of(SKY)
            .ridge("-14,0 -8,-6 4,-8 6,-4 9,-7 19,-5 28,0 16,6 -6,6");
        it.paint(SAND).rod("-27,0 16,0", 1.8);
    }),
    (
        "book ledger journal diary tome manual logbook almanac handbook magazine",
        |it| {
            it.tilt(10).paint(SAND).plate("-12,-14 16,-14 16,19 -12,19");
            it.made_of(BLOOD)
                .plate("-14,-18 14,-18 14,15 -14,15")
                .rod("-13,-16 -13,16", 5.0);
            it.paint(GOLD)
                .plate("-5,-11 9,-11 9,-3 -5,-3")
                .lines("-4,8 8,8", 1.2, 3);
        },
    ),
    ("letter envelope message invitation", |it| {
        it.tilt(12)
            .made_of(SALT)
            .plate("19,-13 19,13 |")
            .plate("19,-13 0,3 |");
        it.paint(BLOOD).ball([0, 2], [5, 5]);
    }),
    (
        "note paper page writ deed contract warrant permit certificate table receipt list order charter report",
        |it| {
            it.tilt(-8)
                .made_of(SAND)
                .plate("-14,-19 8,-19 14,-13 14,19 -14,19")
                .plate("8,-19 14,-13 8,-13");
            it.lines(
                "-9,-12 3,-12; -9,-7 9,-7; -9,-2 7,-2; -9,3 9,3; -9,8 -1,8",
                1.1,
                0,
            );
            it.paint(BLOOD).ball([7, 12], [4, 4]);
        },
    ),
    ("scroll parchment", |it| {
        it.tilt(-45)
            .paint(WOOD)
            .rod("0,-25 0,25", 4.0)
            .made_of(SAND)
            .turned(0, "7,-20 7,20");
        it.paint(BLOOD)
            .turned(0, "7.5,-2 7.5,2")
            .rod("5,0 12,4", 2.4);
    }),
    ("map chart plan survey", |it| {
        it.paint(SAND)
            .plate("-20,-13 -7,-16 -7,13 -20,16")
            .plate("7,-13 20,-16 20,13 7,16");
        it.plate("-7,-16 7,-13 7,16 -7,13")
            .paint(SEA)
            .lines("-17,-6 -10,-8 -3,-4 1,-10", 1.6, 3);
        it.paint(BLOOD).lines(
            "-14,9; -9,7; -4,7; 1,5; 6,2; 10,-7 16,-1; 16,-7 10,-1",
            1.9,
            2,
        );
    }),
    ("card pass passkey keycard ticket chit tag", |it| {
        it.tilt(15).made_of(SKY).pillow("17,-10 17,10 |");
        it.paint(GOLD).plate("-14,-2 -5,-2 -5,7 -14,7");
        it.paint(IRON)
            .lines("-18,-7 18,-7", 3.0, 1)
            .lines("0,1 13,1; 0,5 9,5", 1.2, 1);
    }),
    ("idol statue statuette doll figurine relic toy", |it| {
        it.made_of(GOLD)
            .turned(0, "4,-7 9,-3 6,8 9,15")
            .ball([0, -13], [7, 7]);
        it.rod("-8,-3 -6,4 6,4 8,-3", 3.2)
            .lines("-3,-13; 3,-13", 2.0, 0);
        it.paint(STONE).plate("11,14 13,20 |");
    }),
    ("dice die", |it| {
        it.tilt(20).made_of(SALT).pillow("12,-12 12,12 |");
        it.paint(IRON).lines("-7,-7; 7,-7; 0,0; -7,7; 7,7", 4.4, 0);
    }),
    ("parcel package bundle", PARCEL),
];

pub const BAG: Drawing = |it| {
    it.made_of(WOOD)
        .ring([0, -7], [12, 12], 2.6)
        .rough()
        .pillow("14,-5 17,12 13,17 |");
    it.made_of(RUST)
        .pillow("15,-6 14,3 0,7 |")
        .paint(GOLD)
        .plate("3,3 3,11 |");
};

/// For an item of which nothing is known.
pub const PARCEL: Drawing = |it| {
    it.tilt(8).made_of(SAND).rough().pillow("15,-10 15,13 |");
    it.paint(RUST).rod("-16,2 16,2", 2.2).rod("0,-11 0,14", 2.2);
    it.ring([-5, -14], [4, 3], 2.0).ring([5, -14], [4, 3], 2.0);
};
