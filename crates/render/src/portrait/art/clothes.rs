//! What is worn on the shoulders.

use super::easel::Easel;
use super::features::{Clothes, Features};
use super::hair::lock;
use super::headgear::{folds, rivet};
use super::shape::{Curve, area, band, curve, oval, stroke};
use crate::canvas::palette::*;
use glam::vec2;

pub fn paint(easel: &mut Easel, who: &Features) {
    let coat = who.coat;
    shirt(easel, coat);
    match who.clothes {
        Clothes::Tunic => lacing(easel, coat),
        Clothes::Coat => lapels(easel, coat),
        Clothes::Armour => armour(easel),
        Clothes::Robe => cowl(easel, coat),
        Clothes::Apron => apron(easel, coat),
        Clothes::Scarf => scarf(easel, if coat == BLOOD { SAND } else { BLOOD }),
        Clothes::Uniform => uniform(easel, coat),
        Clothes::Furs => furs(easel),
        Clothes::Stripes => stripes(easel, coat),
    }
}

/// A piece of cloth with creases, lying `height` above what it covers.
fn cloth(easel: &mut Easel, outline: &str, ramp: Ramp, creases: &[&str], height: i32) {
    let mut piece = easel.part(&area(outline), ramp, 0.54);
    piece
        .round(6, 0.24)
        .wash(&oval(140.0, 150.0, 38.0, 44.0), -0.17, 3);
    easel.lay(
        folds(&mut piece, creases, 2.6).mottle(vec2(2.0, 3.0), 0.05),
        height,
    );
}

fn shirt(easel: &mut Easel, coat: Ramp) {
    let outline = "57,118! 42,126 20,134 8,148 3,170! 153,170! 148,150 136,136 114,128 98,120! \
                   96,134 85,148! 68,135";
    let creases = [
        "26,138 32,150 32,165",
        "128,140 124,152 125,165",
        "44,138 54,150 58,164",
        "108,138 104,150 98,162",
    ];
    cloth(easel, outline, coat, &creases, 2);
}

fn lacing(easel: &mut Easel, coat: Ramp) {
    let hem = band("56,118 66,135 85,150! 97,135 99,120", 5.0);
    easel.lay(
        easel
            .part(&hem, coat, 0.74)
            .round(1, 0.2)
            .wash(&oval(102.0, 130.0, 12.0, 24.0), -0.3, 2),
        1,
    );
    for lace in ["73,138 94,142", "95,137 77,144", "85,150 82,156 83,163"] {
        easel.lay(&easel.part(&band(lace, 1.3), SAND, 0.7), 1);
    }
}

fn lapels(easel: &mut Easel, coat: Ramp) {
    cloth(
        easel,
        "60,122! 84,134! 97,123! 100,170! 68,170!",
        SALT,
        &["85,136 86,150 86,165"],
        1,
    );
    cloth(
        easel,
        "97,110! 112,120 118,134! 111,138! 118,145! 94,172! 98,138",
        coat,
        &[],
        2,
    );
    cloth(
        easel,
        "57,104! 45,116 37,132! 49,138! 42,146! 80,174! 73,142 62,122",
        coat,
        &["56,114 58,134 74,160"],
        3,
    );
    rivet(easel, 52.0, 147.0, 2.0);
}

fn armour(easel: &mut Easel) {
    let plates = [
        (
            "42,136! 84,138 120,136! 124,170! 38,170!",
            "62,144 58,152 58,164",
        ),
        (
            "56,114! 70,123 86,126 99,117! 107,131! 86,142 66,139 48,128!",
            "56,124 64,131 76,134",
        ),
        ("118,146! 150,148! 156,168! 122,166!", "124,156 134,158"),
        (
            "112,128! 132,128 147,138 153,156! 134,150 118,150!",
            "118,133 128,133 136,137",
        ),
        ("2,152! 40,146! 38,164! -2,172!", "8,164 18,159 30,157"),
        (
            "47,126! 26,126 9,137 1,158! 22,150 42,150!",
            "12,143 20,134 34,131",
        ),
    ];
    for (outline, glint) in plates {
        let mut plate = easel.part(&area(outline), IRON, 0.74);
        plate
            .round(5, 0.36)
            .wash(&oval(135.0, 150.0, 44.0, 50.0), -0.22, 3)
            .mottle(vec2(4.0, 4.0), 0.1)
            .wash(&stroke(glint, 6.0), 0.25, 1)
            .glaze(&stroke(glint, 1.8), SALT[4].with_alpha(190), 0);
        easel.lay(&plate, 2);
    }
    for (x, y) in [(38.0, 145.0), (22.0, 145.5), (122.0, 145.0), (85.0, 136.0)] {
        rivet(easel, x, y, 1.6);
    }
}

fn cowl(easel: &mut Easel, coat: Ramp) {
    let outline =
        "57,108! 42,116 32,132 52,150 86,159 112,149 123,132 111,118 97,113! 96,127 84,135 66,126";
    let creases = [
        "46,120 56,137 84,146 108,134",
        "38,132 56,146 80,153",
        "102,120 100,133 88,140",
    ];
    cloth(easel, outline, coat, &creases, 3);
    rivet(easel, 86.0, 151.0, 4.2);
    easel.lay(
        easel
            .part(&oval(86.0, 151.0, 2.0, 2.0), BRINE, 0.7)
            .round(1, 0.4),
        0,
    );
}

fn apron(easel: &mut Easel, coat: Ramp) {
    cloth(
        easel,
        "98,116! 108,126 107,141! 96,135 86,144! 95,130",
        coat,
        &[],
        2,
    );
    cloth(
        easel,
        "57,113! 49,124 60,144! 72,137 85,145! 68,130",
        coat,
        &[],
        2,
    );
    let linen = if coat == SALT { SAND } else { SALT };
    cloth(easel, "38,127! 46,124! 57,156! 48,156!", linen, &[], 1);
    cloth(easel, "112,127! 119,129! 116,156! 108,156!", linen, &[], 1);
    cloth(
        easel,
        "46,151! 84,153 118,151! 120,172! 44,172!",
        SALT,
        &["66,155 70,168"],
        1,
    );
    rivet(easel, 52.0, 155.0, 2.0);
    rivet(easel, 112.0, 155.0, 2.0);
}

fn scarf(easel: &mut Easel, color: Ramp) {
    let strap = band("30,129 40,146 44,170", 9.0);
    easel.lay(easel.part(&strap, WOOD, 0.5).round(2, 0.3), 2);
    rivet(easel, 41.0, 150.0, 2.2);
    cloth(
        easel,
        "88,136! 104,132! 112,150 114,172! 94,172! 94,152",
        color,
        &["98,142 103,154 104,168"],
        3,
    );
    let outline =
        "58,108! 48,116 46,130 62,143 84,149 104,140 110,126 104,116 97,112! 92,121 80,123 67,118";
    let creases = [
        "52,118 66,130 86,132 104,122",
        "50,129 66,138 86,142 102,134",
    ];
    cloth(easel, outline, color, &creases, 3);
}

fn uniform(easel: &mut Easel, coat: Ramp) {
    cloth(
        easel,
        "54,124! 100,124! 106,172! 58,172!",
        coat,
        &["88,134 90,150 90,168"],
        0,
    );
    cloth(
        easel,
        "57,110! 70,119 87,123! 99,113! 102,127! 88,137! 68,133 53,123!",
        coat,
        &["87,122 88,138"],
        2,
    );
    easel.ink(&band("57,111 70,120 87,124! 99,114", 1.6), GOLD[3]);
    for line in ["14,140 28,131 45,126", "141,142 128,133 112,128"] {
        for at in (0..7).map(|step| curve(line).at(step as f32 / 10.0)) {
            easel.lay(
                &easel.part(&stroke("0,0 0,6 0,12", 2.4).moved(at.x, at.y), GOLD, 0.45),
                1,
            );
        }
        easel.lay(
            easel
                .part(&band(line, 6.0), GOLD, 0.6)
                .round(2, 0.3)
                .mottle(vec2(1.2, 4.0), 0.3),
            1,
        );
    }
    for (x, y) in [(76.0, 144.0), (76.0, 155.0), (99.0, 143.0), (100.0, 154.0)] {
        rivet(easel, x, y, 2.2);
    }
}

fn furs(easel: &mut Easel) {
    let outline = "56,110! 34,118 14,134 12,150 44,152 80,168! 112,152 142,150 138,132 118,120 98,114! 97,134 85,150! 66,134";
    let mut pelt = easel.part(&area(outline), STONE, 0.4);
    easel.lay(pelt.round(6, 0.25).mottle(vec2(1.3, 5.0), 0.45), 3);
    for row in [
        "14,140 40,142 72,150",
        "138,140 118,142 96,148",
        "22,128 44,128 64,134",
        "130,128 116,128 102,132",
        "38,117 48,114 57,116",
    ] {
        for at in (0..6).map(|step| curve(row).at(step as f32 / 5.0)) {
            let lean = (at.x - 82.0) / 14.0;
            let tuft = Curve::through(&[at, at + vec2(lean, 6.0), at + vec2(lean, 15.0)]);
            lock(easel, STONE, &tuft, 7.0);
        }
    }
}

fn stripes(easel: &mut Easel, coat: Ramp) {
    let mut jersey = easel.part(&area("57,118! 42,126 20,134 8,148 3,170! 153,170! 148,150 136,136 114,128 98,120! 95,131 84,136 68,131"), SALT, 0.66);
    jersey
        .round(6, 0.3)
        .wash(&oval(140.0, 150.0, 38.0, 44.0), -0.25, 3);
    for row in [0.0, 9.0, 18.0, 27.0] {
        let stripe = band("0,130 40,130 84,141 120,133 160,134", 4.2).moved(0.0, row);
        jersey.glaze(&stripe, coat[1].with_alpha(225), 0);
    }
    easel.lay(&jersey, 2);
}
