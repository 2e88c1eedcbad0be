//! Tools, lights and machinery.

use super::Drawing;
use crate::canvas::palette::*;
use crate::words::Catalogue;

pub const ALL: &Catalogue<Drawing> = &[
    ("key", KEY),
    ("lockpick picklock", |it| {
        it.tilt(70)
            .paint(SALT)
            .rod("-14,-4 18,-4 21,-8", 2.2)
            .paint(RUST)
            .rod("-14,-4 -3,-4", 4.4);
        it.tilt(30)
            .paint(SALT)
            .rod("-14,4 14,4 16,1 19,4 22,1", 2.2);
        it.paint(WOOD)
            .rod("-14,4 -3,4", 4.4)
            .tilt(0)
            .paint(GOLD)
            .ring([-11, 14], [6, 6], 2.0);
    }),
    ("pick pickaxe mattock", |it| {
        it.tilt(45).paint(WOOD).rod("-26,0 19,0", 4.2);
        it.made_of(SALT)
            .ridge("7,-21 15,-12 19,-3 19,3 15,12 7,21 11,10 12,0 11,-10");
    }),
    ("shovel spade rake trowel", |it| {
        it.tilt(45)
            .paint(WOOD)
            .rod("-22,0 12,0", 3.6)
            .rod("-23,-5 -23,5", 3.6);
        it.made_of(SALT).ridge("8,-8 20,-7 28,0 20,7 8,8");
    }),
    ("crowbar prybar lever pipe", |it| {
        it.tilt(45)
            .made_of(BLOOD)
            .rod("-22,-2 19,-2 23,1 22,6", 4.2);
        it.paint(SALT)
            .ridge("-20,-4 -29,-5 -21,0")
            .ridge("24,5 15,12 20,4");
    }),
    ("wrench spanner tool toolkit plier", |it| {
        it.tilt(45)
            .made_of(SALT)
            .rod("-19,0 12,0", 5.6)
            .ring([-21, 0], [4, 4], 3.2);
        it.plate("8,-3 13,-9 20,-9 25,-4 16,-3 16,3 25,4 20,9 13,9 8,3");
    }),
    ("lantern lamp", |it| {
        it.paint(STONE).ring([0, -16], [5, 5], 2.0);
        it.paint(GOLD)
            .turned(0, "8,-7 10,3 8,14")
            .lines("0,1 0,8", 6.0, 4);
        it.made_of(RUST)
            .rod("-9,-7 -11,3 -9,14", 2.4)
            .rod("9,-7 11,3 9,14", 2.4);
        it.turned(0, "3,-14 11,-8 11,-6").turned(0, "10,14 12,20");
    }),
    ("torch flare brand", |it| {
        it.tilt(-25).paint(WOOD).turned(0, "3.5,-2 2,22");
        it.paint(BLOOD)
            .pillow("1,-22 6,-12 5,-5 -5,-5 -6,-15 -2,-13");
        it.paint(GOLD)
            .lines("0,-12 0,-6", 5.0, 4)
            .paint(STONE)
            .turned(0, "6,-4 5,3");
    }),
    ("candle taper tinderbox lighter match", |it| {
        it.paint(GOLD)
            .ring([14, 12], [4, 4], 2.0)
            .disc([0, 16], [14, 4]);
        it.made_of(SALT).turned(0, "5,-7 5,16");
        it.paint(GOLD)
            .pillow("0,-20 2,-13 0,-10 |")
            .lines("0,-14 0,-11", 2.4, 4);
    }),
    ("rope cord twine wire cable chain hose", |it| {
        it.made_of(SAND).rough().rod("8,8 15,14 13,20", 3.6);
        it.ring([0, -1], [17, 14], 3.8)
            .ring([0, -1], [13, 10], 3.8)
            .ring([0, -1], [9, 6], 3.8);
        it.rod("-3,4 -3,15", 3.4).rod("1,4 1,15", 3.4);
    }),
    ("bell", |it| {
        it.tilt(-15)
            .paint(STONE)
            .ball([2, 16], [4, 4])
            .paint(RUST)
            .ring([0, -16], [4, 4], 2.6);
        it.made_of(GOLD)
            .turned(0, "3,-14 8,-11 10,-3 12,7 16,11")
            .turned(0, "16,11 16,14");
    }),
    ("lens glass mirror magnifier", |it| {
        it.paint(SKY)
            .ball([0, 0], [16, 16])
            .made_of(GOLD)
            .ring([0, 0], [17, 17], 4.0);
        it.paint(SALT).lines("-10,-1 -1,-10; -7,4 4,-7", 1.6, 4);
    }),
    ("spyglass telescope scope", |it| {
        it.tilt(-50)
            .made_of(GOLD)
            .turned(0, "3,10 3,24")
            .turned(0, "4.5,-2 4.5,12");
        it.paint(RUST)
            .turned(0, "6,-20 6,0")
            .paint(GOLD)
            .turned(0, "7,-23 7,-18");
    }),
    ("compass watch clock gauge meter dial", |it| {
        it.made_of(GOLD)
            .ring([0, -17], [4, 4], 2.2)
            .disc([0, 3], [17, 17]);
        it.paint(SAND)
            .disc([0, 3], [13, 13])
            .lines("0,-8; 11,3; 0,14; -11,3", 2.0, 0);
        it.paint(BLOOD)
            .ridge("-3,1 7,-6 3,5")
            .paint(SEA)
            .ridge("-3,1 -7,12 3,5");
    }),
    ("gear cog part junk scrap sprocket bearing", |it| {
        for degrees in [0, 45, 90, 135] {
            it.tilt(degrees)
                .made_of(STONE)
                .plate("3,-20 5,-12 -5,-12 -3,-20");
            it.plate("3,20 5,12 -5,12 -3,20");
        }
        it.ring([0, 0], [10, 10], 10.0);
    }),
    ("governor regulator", |it| {
        it.paint(STONE)
            .rod("0,-18 0,18", 3.2)
            .turned(0, "4,15 9,20");
        it.paint(SALT)
            .rod("-14,3 0,-16 14,3", 2.4)
            .rod("-8,-5 0,8 8,-5", 2.0);
        it.made_of(GOLD)
            .ball([-14, 4], [6, 6])
            .ball([14, 4], [6, 6])
            .ball([0, -17], [3, 3]);
    }),
    ("crank handle", |it| {
        it.tilt(20)
            .made_of(GOLD)
            .rod("-16,11 -2,11 -2,-11 8,-11", 4.6)
            .plate("-21,6 -13,6 -13,16 -21,16");
        it.paint(WOOD).rod("7,-11 19,-11", 7.0);
    }),
    ("valve wheel", |it| {
        it.tilt(20)
            .made_of(BLOOD)
            .rod("-16,0 16,0", 3.6)
            .rod("0,-16 0,16", 3.6);
        it.ring([0, 0], [17, 17], 5.0)
            .paint(GOLD)
            .ball([0, 0], [5, 5]);
    }),
    ("radio transmitter sensor detector counter device", |it| {
        it.paint(SALT)
            .rod("8,-6 12,-21", 1.8)
            .made_of(MOSS)
            .pillow("13,-7 13,18 |");
        it.lines("-9,7 2,7; -9,11 2,11; -9,15 2,15", 1.4, 0);
        it.paint(GOLD)
            .plate("10,-4 10,3 |")
            .paint(BLOOD)
            .ball([8, 11], [3, 3]);
    }),
    ("chip circuit module board disk holodisk tape", |it| {
        it.tilt(15).made_of(FOREST).plate("17,-14 17,14 |");
        it.paint(GOLD)
            .lines("-13,-8 13,-8; -13,0 13,0; -9,7 -9,13; -3,7 -3,13", 1.2, 3);
        it.lines("3,7 3,13; 9,7 9,13", 1.2, 3)
            .paint(IRON)
            .plate("8,-10 8,5 |");
    }),
    ("fuel oil petrol gas jerrycan canister", |it| {
        it.paint(SALT)
            .rod("-9,-12 -13,-17", 5.0)
            .made_of(BLOOD)
            .rod("-1,-12 0,-18 11,-18 12,-10", 3.0);
        it.pillow("-13,-7 -7,-12 13,-12 13,18 -13,18")
            .lines("-7,-4 7,12; 7,-4 -7,12", 2.0, 1);
    }),
    ("whistle flute horn fife", |it| {
        it.tilt(-45)
            .made_of(SAND)
            .turned(0, "2,-24 3,-20 3,12 8,23");
        it.lines("0,-12; 0,-6; 0,0; 0,6", 2.2, 0)
            .paint(GOLD)
            .turned(0, "8,21 8,24");
    }),
    ("bucket pail cup mug", |it| {
        it.paint(STONE)
            .ring([0, -6], [14, 14], 2.0)
            .made_of(WOOD)
            .turned(0, "15,-5 12,17 6,19");
        it.disc([0, -5], [15, 5]).paint(SEA).disc([0, -5], [12, 3]);
        it.paint(STONE).rod("-12,10 -5,12 5,12 12,10", 2.6);
    }),
];

pub const KEY: Drawing = |it| {
    it.tilt(-45)
        .made_of(GOLD)
        .plate("12,0 23,0 23,9 19,9 19,6 16,6 16,9 12,9");
    it.rod("-8,0 23,0", 4.2)
        .ring([-15, 0], [7, 7], 4.2)
        .rod("-5,-3 -5,3", 2.8);
};
