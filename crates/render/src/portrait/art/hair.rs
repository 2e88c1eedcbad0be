//! Hair: masses that are combed into strands, and loose locks over them.

use super::easel::{Easel, Part};
use super::features::{Features, Hair, Headgear};
use super::shape::{Curve, Shape, area, curve, oval, stroke};
use crate::canvas::palette::*;
use crate::words::chance_of;
use glam::vec2;

/// The row above which a hat hides all hair.
const UNDER_A_HAT: i32 = 42;

const CROWN_OF_CURLS: [(&str, u8); 3] = [
    ("46,64 43,46 52,28 70,18 92,19 108,31 113,52", 15),
    ("52,60 52,44 62,31 78,25 95,28 107,41", 12),
    ("58,62 60,49 68,38 82,35 96,37 105,44", 11),
];

/// The plain shade of hair of a colour.
fn level(color: Ramp) -> f32 {
    match color {
        IRON => 0.2,
        WOOD | RUST => 0.38,
        _ => 0.52,
    }
}

/// A mass of hair, whose strands run like the `guides` and catch the light at `sheen` of the way.
pub fn combed(easel: &Easel, color: Ramp, outline: &Shape, guides: &[&str], sheen: f32) -> Part {
    let mut part = easel.part(outline, color, level(color));
    part.round(7, 0.24);
    let mut chance = chance_of("strands", 0);
    let guides: Vec<Curve> = guides.iter().map(|guide| curve(guide)).collect();
    for pair in guides.windows(2) {
        let count = (pair[0].at(0.5).distance(pair[1].at(0.5)) / 3.2).ceil();
        for step in 0..count as i32 {
            let strand = |share: f32| pair[0].toward(&pair[1], (step as f32 + share) / count);
            let (from, to) = (chance.between(0.0, 0.3), chance.between(0.65, 1.0));
            part.tone(
                &strand(0.0).piece(from, to).stroke(1.3),
                chance.between(-0.24, -0.08),
            );
            let (middle, reach) = (
                sheen + chance.between(-0.08, 0.08),
                chance.between(0.12, 0.26),
            );
            let glint = strand(0.5).piece(middle - reach, middle + reach);
            let light = if glint.at(0.5).x < 92.0 { 0.22 } else { 0.1 };
            part.tone(&glint.stroke(2.2), light);
        }
    }
    part
}

/// One lock, from its root to its tip.
pub fn lock(easel: &mut Easel, color: Ramp, line: &Curve, width: f32) {
    let shaded = (line.at(0.5).x - 84.0).max(0.0) * 0.005;
    let mut part = easel.part(&line.lock(width), color, level(color) - shaded);
    part.tone(
        &line.moved(width * 0.25, width * 0.25).lock(width * 0.6),
        -0.17,
    )
    .tone(
        &line.piece(0.15, 0.7).moved(-0.6, -0.8).stroke(width * 0.3),
        0.24,
    );
    easel.blend(&part);
}

fn hide_under_hat(easel: &mut Easel, who: &Features) {
    if !matches!(who.headgear, Headgear::None | Headgear::Circlet) {
        easel.ceiling = UNDER_A_HAT + (easel.fit.place.translation.y as i32).max(0);
    }
}

pub fn behind(easel: &mut Easel, who: &Features) {
    hide_under_hat(easel, who);
    let color = who.hair_color;
    match who.hair {
        _ if matches!(who.headgear, Headgear::Hood | Headgear::Headscarf) => {}
        Hair::Long => {
            let outline = area("80,22 48,38 40,72 37,104 36,132! 120,132! 119,104 116,66 108,36");
            let guides = [
                "50,36 41,76 37,130",
                "70,40 62,80 60,130",
                "108,38 116,76 119,130",
            ];
            let mut mass = combed(easel, color, &outline, &guides, 0.5);
            mass.wash(&oval(82.0, 108.0, 30.0, 34.0), -0.26, 2);
            easel.lay(&mass, 0);
        }
        Hair::Wild => bristle(easel, color, "52,74 48,48 62,30 84,26 104,36 108,64", 26.0),
        Hair::Curly if who.is_woman => {
            let rows = [
                ("48,104 38,84 38,54", 8),
                ("110,102 119,82 117,52", 8),
                ("54,98 46,82 46,60", 6),
                ("104,104 111,88 112,66", 6),
            ];
            curls(easel, color, &rows);
        }
        Hair::Bun => {
            let guides = [
                "54,42 38,36 42,20",
                "58,38 48,30 50,16",
                "66,30 62,22 54,15",
            ];
            let outline = oval(50.0, 29.0, 14.0, 13.0);
            easel.lay(&combed(easel, color, &outline, &guides, 0.5), 0);
        }
        Hair::Ponytail => {
            let outline = area("54,44 40,46 32,66 33,92 27,116! 38,110 39,121! 49,100 52,76");
            let guides = ["50,42 33,62 33,92 27,116", "54,56 51,74 49,98 39,121"];
            easel.lay(&combed(easel, color, &outline, &guides, 0.3), 0);
        }
        _ => {}
    }
    easel.ceiling = 0;
}

pub fn in_front(easel: &mut Easel, who: &Features) {
    hide_under_hat(easel, who);
    let color = who.hair_color;
    match who.hair {
        Hair::Bald => {}
        _ if matches!(who.headgear, Headgear::Hood | Headgear::Headscarf) => {
            drawn_back(easel, color, false)
        }
        Hair::Balding => balding(easel, color),
        Hair::Cropped if who.is_woman => bobbed(easel, color),
        Hair::Cropped => cropped(easel, color),
        Hair::Tousled if easel.ceiling > 0 => cropped(easel, color),
        Hair::Tousled => tousled(easel, color),
        Hair::Wild => wild(easel, color),
        Hair::Curly => curls(easel, color, &CROWN_OF_CURLS),
        Hair::Long => long(easel, color),
        Hair::Bun | Hair::Ponytail => drawn_back(easel, color, who.is_woman),
        Hair::Braid => {
            braid(easel, color);
            drawn_back(easel, color, who.is_woman);
        }
    }
    easel.ceiling = 0;
}

fn balding(easel: &mut Easel, color: Ramp) {
    let far = area("105,41! 111,46 113,56 110,65! 109,54");
    easel.lay(
        &combed(
            easel,
            color,
            &far,
            &["106,42 110,52 110,64", "110,42 114,52 113,64"],
            0.4,
        ),
        0,
    );
    let near = area("56,77! 53,66 46,66! 43,56 46,44 53,36! 55,43 61,45! 60,56 60,64 59,76!");
    let guides = [
        "55,38 47,44 43,54",
        "61,48 52,55 45,64",
        "61,60 58,68 56,77",
    ];
    easel.lay(&combed(easel, color, &near, &guides, 0.4), 1);
}

fn cropped(easel: &mut Easel, color: Ramp) {
    let outline = area(
        "55.5,78! 53,66 47,64! 45,48 50,32 63,22 82,18 100,22 110,35 111.5,48 109.5,58! \
         106,47 102,40! 90,42 78,40 67,41! 65,51 60.5,60 59.5,77!",
    );
    let guides = [
        "59,74 55,62 46,58",
        "66,44 57,38 49,40",
        "84,42 78,28 62,23",
        "104,42 102,28 86,18",
        "110,56 111,42 104,26",
    ];
    easel.lay(&combed(easel, color, &outline, &guides, 0.42), 2);
}

fn bobbed(easel: &mut Easel, color: Ramp) {
    let outline = area(
        "62,96! 48,94 41,78 42,46 54,25 80,17 104,24 115,46 117,78 108,96! 110,76 107,55! 98,54 \
         96,47! 93,54! 76,54 73,48! 70,55! 61,57! 59,78",
    );
    let guides = [
        "76,19 48,34 42,66 50,94",
        "80,20 64,34 58,62 61,94",
        "82,20 86,36 86,54",
        "86,19 108,34 115,64 110,94",
    ];
    easel.lay(&combed(easel, color, &outline, &guides, 0.34), 3);
}

fn tousled(easel: &mut Easel, color: Ramp) {
    let outline = area(
        "55.5,77! 53,66 46,70! 43,56 39,55! 44,44 42,37! 50,31 52,22! 62,21 70,14! 76,17 90,15 101,21 \
         111,22! 109,28 114,39 119,44! 114,46 114,54 110,63! 106,48 104,55! 98,44 94,55! 87,44 \
         81,54! 76,43 68,54! 66,47 61,60 59.5,76!",
    );
    let guides = [
        "66,22 48,36 42,58",
        "69,24 60,42 57,72",
        "72,23 80,34 81,54",
        "74,21 98,30 105,54",
        "74,17 104,22 116,46",
    ];
    easel.lay(&combed(easel, color, &outline, &guides, 0.42), 3);
    lock(easel, color, &curve("72,24 86,32 93,43 94,56"), 8.0);
    lock(easel, color, &curve("70,25 70,38 66,55"), 7.0);
    lock(easel, color, &curve("66,24 54,32 44,48"), 7.0);
}

fn wild(easel: &mut Easel, color: Ramp) {
    bristle(easel, color, "56,60 56,42 68,32 88,30 104,38", 17.0);
    balding(easel, color);
}

/// Locks of about this `length` that stand out from the skull along a line of `roots`.
fn bristle(easel: &mut Easel, color: Ramp, roots: &str, length: f32) {
    let (mut chance, roots) = (chance_of("bristles", 0), curve(roots));
    for _ in 0..60 {
        let root = roots.at(chance.between(0.0, 1.0));
        let way = (root - vec2(80.0, 60.0)).normalize() * length * chance.between(0.55, 1.0);
        let bend = way.perp() * chance.between(-0.45, 0.45);
        let line = Curve::through(&[root, root + way * 0.55, root + way + bend]);
        lock(easel, color, &line, 7.0);
    }
}

/// Rows of curls, each with how many it has.
fn curls(easel: &mut Easel, color: Ramp, rows: &[(&str, u8)]) {
    let mut chance = chance_of("curls", 0);
    for (row, count) in rows {
        for step in 0..*count {
            let at = curve(row).at(step as f32 / (count - 1) as f32)
                + vec2(chance.between(-1.5, 1.5), chance.between(-1.5, 1.5));
            let size = chance.between(5.2, 7.0);
            let light = level(color) + 0.06 - (at.x - 50.0) * 0.003;
            let mut curl = easel.part(&oval(at.x, at.y, size, size), color, light);
            curl.round(3, 0.13)
                .tone(&stroke("-3,1 -2,-2.5 2,-3", 1.6).moved(at.x, at.y), 0.22)
                .tone(&stroke("-1,2 2,2 2,-1", 1.3).moved(at.x, at.y), -0.16);
            easel.blend(&curl);
        }
    }
}

fn long(easel: &mut Easel, color: Ramp) {
    let far = area(
        "88,19! 103,24 113,40 117,66 117,92 121,112 113,130! 108,110 110,86 109,62 102,46 89,36!",
    );
    let guides = ["89,35 105,50 110,84 111,126", "89,19 111,36 117,80 120,118"];
    easel.lay(&combed(easel, color, &far, &guides, 0.25), 0);
    let near = area(
        "91,19! 72,17 53,26 42,48 40,78 36,104 39,124 49,140! 50,128 58,135! 57,116 60,96 59,74 \
         64,57 78,47 91,35!",
    );
    let guides = [
        "90,19 56,24 41,56 37,100 46,136",
        "91,27 62,36 50,64 48,100 52,132",
        "91,35 70,52 59,72 60,100 58,132",
    ];
    easel.lay(&combed(easel, color, &near, &guides, 0.24), 3);
}

fn drawn_back(easel: &mut Easel, color: Ramp, has_wisps: bool) {
    let outline = area(
        "56,72! 52,65 46,64! 44,48 50,31 64,21 83,18 101,24 111,38 112,52 109.5,63! 105,49 97,41 \
         90,36! 80,43 67,50 60,60",
    );
    let guides = [
        "90,36 68,50 54,68",
        "90,28 64,34 46,54",
        "88,19 66,20 48,36",
    ];
    let mut mass = combed(easel, color, &outline, &guides, 0.42);
    for strand in [
        "90,32 102,40 109,56",
        "90,26 104,34 111,50",
        "90,21 102,26 110,39",
    ] {
        mass.tone(&stroke(strand, 1.4), -0.15).tone(
            &curve(strand).piece(0.1, 0.6).moved(0.0, 2.0).stroke(2.0),
            0.16,
        );
    }
    mass.tone(&stroke("90,38 90,28 86,19", 1.6), -0.25);
    easel.lay(&mass, 2);
    if has_wisps {
        lock(easel, color, &curve("68,46 60,60 60,76 57,90"), 3.6);
        lock(easel, color, &curve("104,44 110,60 111,74 113,84"), 3.0);
    }
}

fn braid(easel: &mut Easel, color: Ramp) {
    let line = curve("50,88 48,108 50,130 55,156");
    for step in (0..11).rev() {
        let (at, side) = (line.at(step as f32 / 10.0), (step % 2 * 2 - 1) as f32);
        let place = |shape: Shape| shape.map(|point| at + point * vec2(side, 1.0));
        let mut plait = easel.part(
            &place(area("5,-7 7,-1 2,5 -3,7! -2,-1")),
            color,
            level(color),
        );
        plait
            .round(2, 0.16)
            .tone(&place(stroke("4,-4 2,0 -1,4", 1.8)), 0.2);
        easel.lay(&plait, 1);
    }
}
