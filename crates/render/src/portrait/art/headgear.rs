//! Hats, helmets and hoods.

use super::easel::{Easel, Part};
use super::features::{Features, Headgear};
use super::shape::{Curve, area, band, curve, oval, stroke};
use crate::canvas::palette::*;
use glam::vec2;

pub fn behind(easel: &mut Easel, who: &Features) {
    match who.headgear {
        Headgear::Hood => {
            let inside = area("82,16 46,40 38,90 52,130 108,130 121,90 114,40");
            easel.lay(&easel.part(&inside, who.coat, 0.02), 0);
        }
        Headgear::Helmet => {
            let guard = area("46,48! 41,76 35,98! 60,104 112,94! 115,72 112,48!");
            let mut mail = easel.part(&guard, IRON, 0.45);
            mail.round(6, 0.3).mottle(vec2(1.4, 1.0), 0.6);
            easel.lay(&mail, 0);
        }
        Headgear::Bandana => {
            for tail in ["48,54 36,62 29,80", "48,54 42,72 43,92"] {
                easel.lay(
                    easel.part(&stroke(tail, 9.0), BLOOD, 0.42).round(3, 0.25),
                    1,
                );
            }
        }
        Headgear::Hat => {
            let under = area("18,52 44,36 84,30 122,34 142,46 124,60 80,62 40,64");
            easel.lay(&easel.part(&under, WOOD, 0.1), 0);
        }
        Headgear::Straw => {
            let under = area("8,52! 80,30 152,48! 122,63 80,66 38,66");
            easel.lay(
                easel.part(&under, SAND, 0.06).mottle(vec2(4.0, 1.0), 0.2),
                0,
            );
        }
        _ => {}
    }
}

pub fn in_front(easel: &mut Easel, who: &Features) {
    match who.headgear {
        Headgear::None => {}
        Headgear::Helmet => helmet(easel),
        Headgear::Hood => hood(easel, who.coat),
        Headgear::Hat => hat(easel, who.coat),
        Headgear::Straw => straw(easel),
        Headgear::Cap => cap(easel, who.coat),
        Headgear::Bandana => bandana(easel),
        Headgear::Turban => turban(easel, who.coat),
        Headgear::Tricorn => tricorn(easel),
        Headgear::Peaked => peaked(easel, who.coat),
        Headgear::Headscarf => headscarf(easel, if who.coat == VIOLET { BRINE } else { VIOLET }),
        Headgear::Circlet => {
            let hoop = band("46,46 64,48 88,47 104,45 111,42", 3.0);
            easel.lay(
                easel
                    .part(&hoop, GOLD, 0.6)
                    .wash(&oval(72.0, 47.0, 8.0, 4.0), 0.4, 2),
                1,
            );
            let gem = area("89,41! 93,47! 89,53! 85,47!");
            easel.lay(easel.part(&gem, BRINE, 0.7).round(1, 0.5), 1);
        }
    }
}

/// Draws folds in cloth: each a dark crease with a lit ridge beside it.
pub fn folds<'a>(cloth: &'a mut Part, lines: &[&str], width: f32) -> &'a mut Part {
    for line in lines {
        cloth
            .tone(&stroke(line, width), -0.17)
            .tone(&stroke(line, width).moved(-width * 0.6, -width * 0.6), 0.11);
    }
    cloth
}

pub fn rivet(easel: &mut Easel, x: f32, y: f32, size: f32) {
    easel.lay(
        easel
            .part(&oval(x, y, size, size), GOLD, 0.62)
            .round(1, 0.4),
        0,
    );
}

fn helmet(easel: &mut Easel) {
    let dome = area("43,54! 45,34 58,19 81,11! 102,19 112,33 114,52! 84,50");
    let mut steel = easel.part(&dome, IRON, 0.72);
    steel
        .round(12, 0.42)
        .wash(&stroke("70,19 59,29 56,44", 8.0), 0.35, 1)
        .glaze(&stroke("68,21 60,29 58,38", 3.0), SALT[4], 0)
        .tone(&stroke("105,26 110,36 111,48", 2.5), 0.25)
        .tone(&stroke("74,30 79,36", 1.0), -0.25)
        .mottle(vec2(4.0, 5.0), 0.1);
    easel.lay(&steel, 0);
    easel.lay(
        easel
            .part(&band("81,11 88,26 90,48", 5.0), IRON, 0.8)
            .round(1, 0.3),
        1,
    );
    let brim = curve("41,56 62,52 88,50 104,51 116,53");
    let mut rim = easel.part(&brim.band(7.5), IRON, 0.7);
    rim.round(2, 0.3)
        .wash(&oval(62.0, 51.0, 9.0, 6.0), 0.3, 2)
        .wash(&oval(110.0, 52.0, 12.0, 8.0), -0.3, 2);
    easel.lay(&rim, 4);
    for at in [0.08, 0.24, 0.38, 0.52, 0.72, 0.92].map(|share| brim.at(share)) {
        rivet(easel, at.x, at.y, 1.3);
    }
}

fn hood(easel: &mut Easel, coat: Ramp) {
    let outer = curve("86,138 52,130 33,104 34,58 50,22 78,9 106,20 121,52 124,98 112,126 86,138");
    let inner = curve("86,132 64,116 54,94 55,64 67,43 90,34 105,43 113,64 113,94 104,118 86,132");
    let mut cloth = easel.part(&outer.to(&inner), coat, 0.52);
    cloth
        .round(8, 0.26)
        .wash(&oval(122.0, 90.0, 18.0, 60.0), -0.16, 3);
    let creases = [
        "70,16 48,42 41,80",
        "40,88 48,114 70,130",
        "84,16 64,30 52,52",
        "100,22 114,46 119,76",
    ];
    folds(&mut cloth, &creases, 3.0).tone(&inner.band(6.0), 0.13);
    easel.lay(&cloth, 5);
}

fn hat(easel: &mut Easel, coat: Ramp) {
    let crown = area("48,44! 51,22 60,10 78,13 98,9 107,20 111,42! 82,44");
    let mut felt = easel.part(&crown, WOOD, 0.5);
    folds(
        felt.round(9, 0.3),
        &["76,14 80,22 79,30", "98,13 100,22 98,29"],
        3.5,
    )
    .glaze(&band("48,37 80,35 112,35", 7.0), coat[1], 0)
    .glaze(&stroke("50,35.5 66,34 86,33", 2.5), coat[3], 0);
    easel.lay(&felt, 0);
    let brim = area("17,52! 36,42 60,39 86,38 116,38 134,40 143,46! 118,46 90,48 60,49 36,50");
    easel.lay(
        easel
            .part(&brim, WOOD, 0.55)
            .round(3, 0.3)
            .mottle(vec2(6.0, 2.0), 0.12),
        7,
    );
}

fn straw(easel: &mut Easel) {
    let rim = curve("7,52 44,49 84,47 122,46 153,48");
    let slopes = curve("7,52 48,28 80,6! 112,26 153,48");
    let mut straw = easel.part(&slopes.to(&rim), SAND, 0.66);
    straw
        .wash(&area("80,4! 104,50! 160,52!"), -0.26, 2)
        .mottle(vec2(3.0, 1.0), 0.16);
    for foot in (1..18).map(|step| rim.at(step as f32 / 18.0)) {
        straw.tone(&Curve::through(&[vec2(80.0, 6.0), foot]).stroke(0.9), -0.15);
    }
    straw
        .tone(&rim.band(5.0), -0.14)
        .tone(&rim.moved(0.0, -3.0).band(1.0), 0.2);
    easel.lay(&straw, 8);
}

fn cap(easel: &mut Easel, coat: Ramp) {
    let hem = band("46,51 64,45 88,42 104,43 112,46", 8.0);
    easel.lay(
        easel
            .part(&hem, coat, 0.34)
            .round(2, 0.2)
            .mottle(vec2(1.0, 5.0), 0.2),
        3,
    );
    let crown = area("46,47 33,43 34,29 52,16 80,11 104,16 117,28 112,40 88,38 64,41");
    let mut cloth = easel.part(&crown, coat, 0.55);
    let creases = [
        "72,16 54,25 43,40",
        "78,17 70,27 67,38",
        "86,16 98,24 103,37",
    ];
    easel.lay(folds(cloth.round(8, 0.3), &creases, 2.6), 2);
    rivet(easel, 99.0, 42.0, 2.8);
}

fn bandana(easel: &mut Easel) {
    let outline = area("45,61! 44,44 51,29 66,20 84,18 101,24 110,37 112,53! 100,48 84,47 64,52");
    let mut cloth = easel.part(&outline, BLOOD, 0.5);
    let creases = [
        "47,54 68,43 92,39 110,45",
        "47,50 62,34 86,27 102,30",
        "48,44 58,29 72,23",
    ];
    folds(cloth.round(8, 0.3), &creases, 2.4);
    for (x, y) in [
        (62, 46),
        (74, 36),
        (84, 43),
        (92, 33),
        (102, 43),
        (66, 28),
        (82, 23),
    ] {
        cloth.glaze(
            &oval(x as f32, y as f32, 1.2, 1.2),
            PAPER.with_alpha(170),
            0,
        );
    }
    easel.lay(&cloth, 2);
    easel.lay(
        easel
            .part(&oval(45.0, 56.0, 5.0, 5.0), BLOOD, 0.5)
            .round(2, 0.3),
        1,
    );
}

fn turban(easel: &mut Easel, coat: Ramp) {
    let wraps = [
        (
            "48,36 56,18 80,10 104,17 113,34 80,40",
            "54,28 76,17 104,22",
            SALT,
        ),
        (
            "60,22 84,22 108,30 116,44 111,58! 98,46 78,38",
            "70,26 96,34 112,50",
            coat,
        ),
        (
            "45,66! 39,50 46,34 70,26 98,20 106,26 90,42 64,53",
            "44,52 66,38 100,25",
            SALT,
        ),
    ];
    for (outline, crease, ramp) in wraps {
        let mut wrap = easel.part(&area(outline), ramp, 0.56);
        folds(wrap.round(6, 0.36), &[crease], 2.6).tone(&stroke(crease, 1.6).moved(2.0, 6.0), -0.2);
        easel.lay(&wrap, 3);
    }
}

fn tricorn(easel: &mut Easel) {
    easel.lay(
        easel
            .part(&area("52,46! 58,15 82,9 104,15 110,48!"), IRON, 0.26)
            .round(7, 0.25),
        0,
    );
    let edge = curve("22,36! 40,20 58,19 78,29 96,48! 104,29 116,21 128,25 138,36!");
    let foot = curve("22,36! 46,52 70,48 96,55! 112,49 138,36!");
    let mut brim = easel.part(&edge.to(&foot), IRON, 0.24);
    brim.round(5, 0.2)
        .wash(&area("96,56! 100,10! 145,20! 140,50!"), -0.14, 0);
    easel.lay(&brim, 4);
    easel.lay(
        easel
            .part(&edge.band(3.4), GOLD, 0.6)
            .round(1, 0.2)
            .mottle(vec2(1.5, 1.5), 0.3),
        1,
    );
    easel.lay(
        easel
            .part(&oval(54.0, 35.0, 6.5, 6.5), BLOOD, 0.5)
            .round(2, 0.3),
        1,
    );
    rivet(easel, 54.0, 35.0, 2.4);
}

fn peaked(easel: &mut Easel, coat: Ramp) {
    let crown = area("48,44! 38,32 46,21 78,13 108,14 120,24 111,40! 84,38");
    easel.lay(
        folds(
            easel.part(&crown, coat, 0.5).round(7, 0.3),
            &["42,31 76,24 118,24"],
            2.0,
        ),
        0,
    );
    easel.lay(
        easel
            .part(&band("46,48 64,43 88,40 112,42", 10.0), IRON, 0.24)
            .round(2, 0.2),
        2,
    );
    let mut peak = easel.part(
        &area("58,49! 86,44 112,46! 122,54 104,57 78,55"),
        IRON,
        0.16,
    );
    easel.lay(peak.tone(&stroke("68,50 88,48.5 106,50", 2.4), 0.5), 4);
    easel.ink(&band("56,47 86,43 112,44", 1.6), GOLD[3]);
    rivet(easel, 92.0, 31.0, 4.0);
}

fn headscarf(easel: &mut Easel, color: Ramp) {
    for end in ["86,120 76,132 70,146", "88,120 98,130 101,143"] {
        easel.lay(
            easel.part(&stroke(end, 10.0), color, 0.45).round(3, 0.25),
            2,
        );
    }
    let outer = curve("87,122 60,114 43,88 41,50 56,23 82,15 107,26 116,54 115,90 105,113 87,122");
    let inner = curve("87,114 68,106 57,88 58,62 69,42 89,34 104,42 110,62 109,88 101,106 87,114");
    let mut cloth = easel.part(&outer.to(&inner), color, 0.52);
    folds(
        cloth.round(6, 0.26),
        &["70,24 50,52 52,90 70,112", "88,22 106,34 113,60"],
        2.6,
    )
    .glaze(&inner.band(5.0), GOLD[2].with_alpha(190), 0);
    easel.lay(&cloth, 3);
    easel.lay(
        easel
            .part(&oval(87.0, 120.0, 5.5, 4.5), color, 0.55)
            .round(2, 0.3),
        1,
    );
}
