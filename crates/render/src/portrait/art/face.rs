//! The neck, the planes of the face, the nose and the ear.

use super::easel::{Easel, Part};
use super::features::{Age, Beard, Extra, Features};
use super::shape::{Shape, area, oval, stroke};
use crate::canvas::palette::*;
use crate::portrait::Mood;
use glam::vec2;

const SKIN: f32 = 0.58;
const SQUARE: &str = "80,24 98,29 107,42 109.5,58 108.5,67 110,76 107.5,89 103.5,101 99,111 \
    91,114.5 81,113.5 68,106 58,96 54,82 50,66 49,50 54,35 65,27";
const SOFT: &str = "80,24 98,29 107,42 109,57 108.5,67 110.5,78 109,90 104,102 97,111.5 \
    89,114.5 80,112.5 68,105 58,93 54,81 50,66 49,50 54,35 65,27";

pub fn neck(easel: &mut Easel, who: &Features) {
    let outline = area("59,84! 60,106 57,120 40,132! 60,165! 105,165! 118,134! 98,122 96,100!");
    let mut neck = easel.part(&outline, who.skin, SKIN - 0.06);
    let under_jaw = area("56,90! 66,110 80,122 92,128 104,128! 104,90!");
    neck.wash(&under_jaw, -0.24, 1)
        .glaze(&under_jaw, VIOLET[1].with_alpha(36), 1)
        .wash(&area("92,110! 92,130 100,165! 125,165! 120,110!"), -0.1, 2)
        .wash(&stroke("63,108 72,124 80,135", 4.0), 0.08, 1)
        .wash(&stroke("60,134 72,137 80,140", 2.5), -0.14, 1)
        .wash(&stroke("88,140 96,137 108,135", 2.5), -0.12, 1)
        .wash(&oval(84.0, 136.0, 2.5, 3.0), -0.14, 1);
    easel.lay(&neck, 0);
}

pub fn paint(easel: &mut Easel, who: &Features, mood: Mood) {
    let outline = area(if who.is_fine() { SOFT } else { SQUARE });
    let mut face = easel.part(&outline, who.skin, SKIN);
    planes(&mut face, who);
    nose(&mut face, who);
    creases(&mut face, who, mood);
    complexion(&mut face, who, mood);
    easel.lay(&face, 0);
    ear(easel, who);
}

fn planes(face: &mut Part, who: &Features) {
    let depth = if who.is_fine() { 0.6 } else { 1.0 };
    let far_side = area(
        "96,22! 102,42 103,56 100,64 104,73 104,80 99,89 100,100 96,107 90,116! 120,116! 120,22!",
    );
    let jaw = area("50,74! 58,80 62,94 72,104 84,111 96,110 104,104! 100,120! 50,110!");
    let hollow = area("56,74! 64,82 73,88 73,99 66,100 56,92");
    face.wash(&far_side, -0.22, 1)
        .glaze(&far_side, VIOLET[1].with_alpha(34), 1)
        .wash(&jaw, -0.13, 1)
        .wash(&hollow, (-0.08 + 0.07 * who.build).min(0.0) * depth, 2)
        .wash(&area("46,40 60,42 62,58 59,74 48,74"), -0.08, 2)
        .wash(&oval(79.0, 49.0, 13.0, 7.0), 0.14, 2)
        .wash(&area("63,76 71,75 80,78 77,83 69,81"), 0.14, 1)
        .wash(&oval(88.0, 108.0, 5.0, 2.5), 0.12, 1)
        .wash(
            &area("64,66 71,62 82,63 85,67 82,72 72,73"),
            -0.17 * depth,
            1,
        )
        .wash(
            &area("91,63 100,62 108,64 106,72 97,73 92,72"),
            -0.17 * depth,
            1,
        );
    if who.is_wretch {
        face.wash(&oval(74.0, 69.0, 10.0, 8.0), -0.3, 1)
            .wash(&oval(100.0, 69.0, 8.0, 8.0), -0.3, 1)
            .wash(&hollow, -0.2, 1)
            .mottle(vec2(4.0, 5.0), 0.3);
    }
    if who.build > 0.8 {
        face.tone(&stroke("72,104 82,110.5 92,111.5 99,107", 1.4), -0.15);
    }
}

fn nose(face: &mut Part, who: &Features) {
    let size = match (who.age, who.is_woman) {
        (Age::Child, _) => vec2(0.72, 0.97),
        (_, true) => who.nose.lerp(vec2(0.7, 0.96), 0.6),
        (Age::Old, _) => who.nose * vec2(1.1, 1.04),
        _ => who.nose,
    };
    let root = vec2(89.0, 66.0);
    let fit = |shape: Shape| shape.map(|point| root + (point - root) * size);
    let shadow = fit(area(
        "90,63! 90.5,71 93.5,80 94,84 90,86 83,86! 88,89.5 95,90 99,86 96,76 94,68",
    ));
    let dark = who.skin[0];
    face.tone(&shadow, -0.2)
        .glaze(&shadow, VIOLET[1].with_alpha(26), 0)
        .wash(&fit(stroke("85,68 84,76 81.5,83", 3.5)), -0.09, 1)
        .tone(&fit(stroke("88,65 88.7,73 90.7,81", 2.6)), 0.16)
        .glaze(&fit(oval(90.0, 83.0, 6.0, 3.5)), BLOOD[3].with_alpha(44), 1)
        .tone(&fit(oval(90.5, 82.0, 1.8, 1.4)), 0.22)
        .tone(&fit(stroke("92,72 95.5,81 95.5,85 92,87.5", 1.2)), -0.2)
        .tone(&fit(stroke("83,81 80.5,84 82,87", 1.4)), -0.28)
        .glaze(&fit(stroke("83,86.5 86,85.8 89,87.5", 2.0)), dark, 0)
        .tone(&stroke("89,89 89,94", 2.4), -0.08);
}

fn creases(face: &mut Part, who: &Features, mood: Mood) {
    let lined = match who.age {
        Age::Child | Age::Young => 0.0,
        Age::Grown if who.is_woman => 0.04,
        Age::Grown => 0.1,
        Age::Old => 0.22,
    };
    match mood {
        Mood::Good => face
            .tone(&stroke("80,84 74,89 72,97", 1.8), -0.13 - lined / 2.0)
            .tone(&stroke("98,85 102,89 103,95", 1.5), -0.13)
            .wash(&oval(71.0, 80.0, 6.0, 3.5), 0.07, 1),
        Mood::Neutral | Mood::Bad => face
            .tone(&stroke("80,85 75.5,91 74,99", 1.7), -lined)
            .tone(&stroke("98,86 101,91 101.5,98", 1.4), -lined),
    };
    if mood == Mood::Bad {
        face.tone(&stroke("85,55 86.5,60 86,65", 1.4), -0.26)
            .tone(&stroke("91.5,55 90.5,60 91,64", 1.4), -0.26)
            .tone(&stroke("82,79 79,84 76,89", 1.6), -0.14)
            .wash(&area("63,63 85,65 108,62 107,73 86,70 65,73"), -0.07, 1);
    }
    face.tone(&stroke("67,73.5 73,75.5 81,73", 1.3), -lined * 0.8)
        .tone(&stroke("95,73.5 100,75.5 105,73.5", 1.2), -lined * 0.8);
    if who.age == Age::Old {
        for line in [
            "68,47 78,44.5 89,46 101,45",
            "67,52 77,49.5 88,51.5 103,50",
            "65,68 60,66",
            "65,70.5 60,72.5",
            "66,83 66,92 70,101",
            "76,100 77,107",
            "69,78 75,79 80,76.5",
        ] {
            face.tone(&stroke(line, 1.2), -0.16)
                .tone(&stroke(line, 1.0).moved(0.0, 1.2), 0.07);
        }
    }
}

fn complexion(face: &mut Part, who: &Features, mood: Mood) {
    let flush = if who.is_fine() { 52 } else { 30 } + if mood == Mood::Neutral { 0 } else { 18 };
    face.glaze(&oval(69.0, 83.0, 8.0, 5.0), BLOOD[3].with_alpha(flush), 2)
        .glaze(&oval(104.0, 82.0, 4.0, 5.0), BLOOD[3].with_alpha(flush), 2);
    if who.has(Extra::Soot) {
        for smear in [
            "60,88 68,83 78,85",
            "70,50 84,47 96,52",
            "98,88 103,82 108,80",
        ] {
            face.glaze(&stroke(smear, 7.0), IRON[0].with_alpha(110), 1);
        }
    }
    if who.beard != Beard::Shaven {
        let chin = area("54,76! 61,84 71,93 80,91 90,90 100,91 108,85! 110,120! 50,115!");
        let strength = if who.beard == Beard::Stubble { 84 } else { 40 };
        face.glaze(
            &chin,
            who.hair_color[0].mix(IRON[1], 120).with_alpha(strength),
            1,
        );
    }
    if who.has(Extra::Freckles) {
        let mut chance = crate::words::chance_of("freckles", 0);
        for _ in 0..34 {
            let (x, y) = (chance.roll(64, 105), chance.roll(75, 83));
            face.tone(&oval(x as f32, y as f32, 0.7, 0.7), -0.24);
        }
    }
    if who.has(Extra::Warpaint) {
        for line in [
            "61,77 70,79 80,77",
            "62,83 70,85 77,83",
            "97,77 109,78",
            "99,83 108,83",
        ] {
            face.glaze(&stroke(line, 3.2), SALT[4].with_alpha(220), 0);
        }
    }
    if who.has(Extra::Scar) {
        let scar = stroke("75,50 72,62 70,76 66,91", 2.8);
        face.tone(&scar.moved(1.0, 0.0), -0.26).glaze(
            &scar,
            BLOOD[4].mix(who.skin[4], 110).with_alpha(200),
            0,
        );
        for y in [79.0, 84.0] {
            face.tone(
                &stroke("66,0 72,1.5", 1.1).moved((79.0 - y) / 4.0, y),
                -0.24,
            );
        }
    }
}

fn ear(easel: &mut Easel, who: &Features) {
    let outline = area(match who.is_wretch {
        true => "55,70 49,63 34,55! 42,72 48,83 53,87 56.5,84",
        false => "55,70 51,65 46.5,67 46,75 49,83 53,87 56.5,84",
    });
    let mut ear = easel.part(&outline, who.skin, SKIN - 0.02);
    ear.glaze(&outline, BLOOD[3].with_alpha(22), 0)
        .tone(&stroke("52,66.5 47.5,68 47.5,76 52,85", 2.0), 0.14)
        .tone(&stroke("54,71 51,68.5 49.5,73 51,80", 2.2), -0.34)
        .tone(&oval(53.0, 77.0, 1.8, 3.4), -0.34);
    easel.ink(
        &stroke("54,67 49,64.5 45.5,69 46.5,79 53,87.5", 2.2),
        who.skin[0],
    );
    easel.blend(&ear);
}
