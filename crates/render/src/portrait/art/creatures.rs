//! The creatures that most often talk, and so have faces. Others show their hex model.

use super::easel::Easel;
use super::hair::lock;
use super::headgear::rivet;
use super::mouth::gape;
use super::shape::{area, band, curve, oval, ring, stroke};
use crate::canvas::palette::*;
use crate::portrait::{Expression, Mood};
use crate::words::Catalogue;
use glam::vec2;

type Painter = fn(&mut Easel, Ramp, Expression);

/// Each with the colour of its figure.
pub const ALL: &Catalogue<(Painter, Ramp)> = &[
    ("dog hound jackal fox coyote", (dog, RUST)),
    ("wolf wolves hyena", (dog, STONE)),
    ("robot bot automaton", (automaton, IRON)),
];

fn dog(easel: &mut Easel, coat: Ramp, expression: Expression) {
    let mood = expression.mood;
    let fur = |easel: &mut Easel, outline: &str, pale: &str, height: i32| {
        let mut part = easel.part(&area(outline), coat, 0.52);
        part.round(9, 0.3)
            .glaze(&area(pale), SAND[3].with_alpha(150), 2);
        easel.lay(part.mottle(vec2(1.4, 5.0), 0.16), height);
    };
    let chest = "46,84! 36,112 24,140 18,170! 132,170! 124,136 112,104 108,84!";
    fur(easel, chest, "70,120 104,120 104,150 88,170 72,150", 0);
    let collar = band("36,116 58,131 88,136 118,122", 8.0);
    easel.lay(easel.part(&collar, BRINE, 0.5).round(2, 0.3), 2);
    rivet(easel, 88.0, 144.0, 5.0);
    let ears = match mood {
        Mood::Bad => [
            "50,70! 32,54 18,32! 46,34 70,46!",
            "92,42! 108,30 130,28! 124,48 110,66!",
        ],
        _ => [
            "44,64! 38,36 42,10! 62,24 74,42!",
            "90,40! 98,22 114,10! 118,34 112,62!",
        ],
    };
    for outline in ears.map(area) {
        let middle = outline.0.iter().sum::<glam::Vec2>() / outline.0.len() as f32;
        let hollow = outline.map(|point| point.lerp(middle + vec2(0.0, 8.0), 0.4));
        let mut ear = easel.part(&outline, coat, 0.42);
        easel.lay(
            ear.round(3, 0.3)
                .glaze(&hollow, BLOOD[0].with_alpha(190), 1),
            0,
        );
    }
    let head = "80,34 104,40 116,60 118,78 125,92! 117,92 118,104! 100,114 72,116 44,108! 46,100 33,96! 41,82 42,60 54,41";
    fur(
        easel,
        head,
        "50,94 72,84 86,56 92,56 102,82 118,90 104,116 66,116",
        4,
    );
    for tuft in ["78,36 72,30 74,24", "82,37 82,30 88,26"] {
        lock(easel, coat, &curve(tuft), 7.0);
    }
    for (x, out) in [(68.0, -1.0), (102.0, 0.85)] {
        dog_eye(easel, x, out, expression);
    }
    let open = gape(expression.mouth) + if mood == Mood::Neutral { 0.0 } else { 7.0 };
    let jaw = area("72,100! 80,112 96,117 108,112 112,100!");
    easel.lay(
        easel.part(&jaw.moved(0.0, open), SAND, 0.5).round(3, 0.3),
        3,
    );
    let maw = area("70,96! 80,104 96,107 107,104 113,94!")
        .map(|at| at + vec2(0.0, open * (at.y - 94.0) / 11.0));
    easel.ink(&maw, BLOOD[0]);
    if mood == Mood::Good {
        let mut tongue = easel.part(&area("87,106! 104,106! 104,121 97,128 89,122"), BLOOD, 0.8);
        easel.lay(
            tongue
                .round(3, 0.25)
                .tone(&stroke("96,108 96,122", 1.4), -0.3),
            1,
        );
    } else if open > 0.0 {
        for x in [80.0, 86.0, 92.0, 98.0, 104.0] {
            let length = if (81.0..103.0).contains(&x) { 0.7 } else { 1.1 };
            easel.ink(
                &area("0,0! 5,0! 2.5,9!").map(|at| vec2(x + at.x, 104.0 + at.y * length)),
                PAPER,
            );
        }
    }
    let mut muzzle = easel.part(
        &area("86,50! 83,72 77,86 68,95! 76,103 88,107 98,104! 107,106 114,98 110,84 96,72"),
        SAND,
        0.7,
    );
    muzzle.round(4, 0.2);
    easel.ink(
        &stroke("66,92 75,103.5 88,108 98,105! 107,107 115,98", 2.4),
        WOOD[0],
    );
    easel.blend(&muzzle);
    easel.ink(&band("98,95 98,105", 1.2), WOOD[0]);
    let mut nose = easel.part(&area("88,86 98,83.5 108,86 106,93 98,97 90,93"), IRON, 0.12);
    easel.lay(nose.tone(&stroke("91,87 96,85.5 101,86", 2.2), 0.6), 1);
}

/// `out` is the way to the outer corner, and how wide the eye is seen.
fn dog_eye(easel: &mut Easel, x: f32, out: f32, expression: Expression) {
    let place = |at: glam::Vec2| vec2(x + at.x * out, 67.0 + at.y);
    let (outline, brow) = match expression.mood {
        Mood::Bad => ("-7,3! 0,-1.5 8,-4! 4,3", "-10,1 -2,-5 9,-9"),
        Mood::Neutral => ("-7,3! -2,-4.5 4,-4 8,0! 2,4.5", "-8,-8 -2,-11 6,-9"),
        Mood::Good => ("-7,3! -2,-5 4,-4.5 8,1! 1,3.5", "-8,-12 -2,-14 6,-10"),
    };
    easel.ink(&stroke(brow, 3.0).map(place), WOOD[0].with_alpha(170));
    if expression.is_blinking {
        return easel.ink(&stroke("-7,2 0,3 8,0", 2.2).map(place), NIGHT);
    }
    let outline = area(outline);
    easel.ink(&outline.map(|at| place(at * 1.25)), NIGHT);
    let mut eye = easel.part(&outline.map(place), GOLD, 0.4);
    easel.blend(eye.glaze(&oval(x, 66.5, 3.2, 3.4), NIGHT, 0));
    easel.ink(&oval(x - 1.5, 65.8, 1.1, 1.1), SALT[4]);
}

/// A lamp for a face, with shutters for lids, over a grille that lights as it speaks.
fn automaton(easel: &mut Easel, metal: Ramp, expression: Expression) {
    let plate = |easel: &mut Easel, outline: &str, glint: &str, height: i32| {
        let mut part = easel.part(&area(outline), metal, 0.52);
        part.round(9, 0.4)
            .mottle(vec2(4.0, 7.0), 0.12)
            .wash(&stroke(glint, 7.0), 0.3, 1)
            .tone(&stroke(glint, 2.2), 0.3);
        easel.lay(&part, height);
    };
    easel.ink(
        &stroke("128,84 133,68 128,52 136,30", 9.0),
        SALT[3].with_alpha(90),
    );
    plate(
        easel,
        "122,88! 133,88! 133,140! 122,140!",
        "125,92 125,128",
        0,
    );
    for row in [132.0, 126.0, 120.0, 114.0] {
        let rib = band("62,0 80,3 98,0", 6.0).moved(0.0, row);
        easel.lay(easel.part(&rib, IRON, 0.4).round(2, 0.4), 1);
    }
    plate(
        easel,
        "28,170! 32,142 56,130 80,136 104,130 126,142 130,170!",
        "54,138 46,148 45,160",
        2,
    );
    plate(
        easel,
        "2,170! 6,144 24,133 40,144 42,170!",
        "22,139 13,147 11,158",
        2,
    );
    plate(
        easel,
        "120,170! 122,144 136,135 152,146 155,170!",
        "134,140 128,148 127,158",
        2,
    );
    easel.lay(
        easel
            .part(&oval(84.0, 153.0, 11.0, 11.0), IRON, 0.5)
            .round(2, 0.4),
        2,
    );
    easel.ink(&oval(84.0, 153.0, 8.0, 8.0), PAPER);
    let (light, needle) = match expression.mood {
        Mood::Good => (GOLD, "84,155 78,149"),
        Mood::Neutral => (SKY, "84,155 84,146"),
        Mood::Bad => (BLOOD, "84,155 91,151"),
    };
    easel.ink(&band(needle, 1.4), BLOOD[1]);
    easel.lay(
        easel
            .part(&ring(80.0, 16.0, 8.0, 8.0).band(3.0), metal, 0.5)
            .round(1, 0.3),
        0,
    );
    plate(
        easel,
        "44,46! 43,84 50,108! 82,117 112,108! 117,84 116,44! 80,34!",
        "52,56 51,78 56,102",
        4,
    );
    plate(
        easel,
        "37,50! 50,32 80,20 110,31 123,49! 84,43",
        "72,26 58,33 50,42",
        3,
    );
    plate(easel, "35,66! 46,64! 46,88! 35,86!", "38,68 38,84", 2);
    for (x, y) in [
        (56.0, 100.0),
        (59.0, 54.0),
        (110.0, 98.0),
        (58.0, 148.0),
        (108.0, 147.0),
    ] {
        rivet(easel, x, y, 1.8);
    }
    easel.lay(
        easel
            .part(&oval(87.0, 70.0, 24.0, 24.0), metal, 0.6)
            .round(3, 0.45),
        3,
    );
    let mut lens = easel.part(&oval(88.0, 70.0, 18.5, 19.0), light, 0.4);
    lens.wash(&oval(88.0, 70.0, 11.0, 11.0), 0.6, 3)
        .tone(&ring(88.0, 70.0, 14.0, 14.5).band(1.0), -0.16)
        .tone(&ring(88.0, 70.0, 9.0, 9.5).band(1.0), -0.16)
        .glaze(&oval(88.0, 70.0, 4.5, 4.5), SALT[4], 1);
    let shutter = match expression.mood {
        _ if expression.is_blinking => "60,44! 116,44! 116,96! 60,96!",
        Mood::Good => "62,86! 88,76 114,86! 88,96",
        Mood::Neutral => "60,44! 116,44! 116,57! 60,57!",
        Mood::Bad => "60,44! 116,44! 116,54! 88,68! 60,54!",
    };
    easel.lay(lens.glaze(&area(shutter), IRON[1], 0), 0);
    easel.lay(
        &easel.part(
            &area("68,98! 87,100 105,98! 104,108! 87,111 69,108!"),
            IRON,
            0.0,
        ),
        0,
    );
    for bar in -3..=3_i32 {
        let reach = 0.7 + gape(expression.mouth) * (0.6 - 0.12 * bar.abs() as f32);
        let color = light[if expression.mouth.is_shut() { 1 } else { 4 }];
        easel.ink(&oval(87.0 + 4.6 * bar as f32, 104.5, 1.4, reach), color);
    }
}
