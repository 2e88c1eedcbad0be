//! Beards and moustaches.

use super::easel::Easel;
use super::features::{Age, Beard, Features};
use super::hair::combed;
use super::shape::{area, oval};
use crate::portrait::Mood;
use glam::vec2;

/// What lies under the mouth.
pub fn chin(easel: &mut Easel, who: &Features) {
    let (outline, guides): (&str, &[&str]) = match who.beard {
        Beard::Full if who.age == Age::Old => (
            "55,74! 60,75! 64,86 74,93 88,91 101,91 109,80! 110,96 108,114 102,130 97,134! 95,130 \
             89,146! 83,135 78,138! 68,124 58,108 53,92",
            &[
                "56,76 58,104 76,134",
                "82,100 83,120 88,144",
                "109,82 108,110 98,134",
            ],
        ),
        Beard::Full => (
            "55,74! 60,75! 64,86 74,93 88,91 101,91 109,81! 108.5,96 104,112 97,121 87,123 74,118 \
             61,106 54,92",
            &[
                "56,76 57,96 70,116",
                "82,98 83,110 86,123",
                "109,82 106,104 98,121",
            ],
        ),
        Beard::Goatee => (
            "79,104! 85,106 89,103! 93,106 99,103! 99,113 95,121 90,127! 84,120 80,113",
            &["80,104 82,115 88,125", "99,103 97,115 91,126"],
        ),
        Beard::Whiskers => (
            "55,72! 60,73! 64,83 73,90 72,100 66,108! 63,103 58,104! 53,92",
            &["55,74 54,88 58,103", "62,76 70,90 68,106"],
        ),
        Beard::Shaven | Beard::Stubble | Beard::Moustache => return,
    };
    let mut beard = combed(easel, who.hair_color, &area(outline), guides, 0.5);
    beard.wash(&oval(89.0, 104.0, 8.0, 2.0), -0.12, 1);
    easel.ink(
        &area(outline).moved(0.6, 1.2),
        who.hair_color[0].lit(70).with_alpha(170),
    );
    easel.blend(&beard);
    if who.beard == Beard::Whiskers {
        let far = area("109,79! 112,90 110,100 105,105! 103,97 105,88");
        let guides = ["107,82 104,94 105,104", "110,80 112,92 108,103"];
        easel.blend(&combed(easel, who.hair_color, &far, &guides, 0.4));
    }
}

pub fn moustache(easel: &mut Easel, who: &Features, mood: Mood) {
    if matches!(who.beard, Beard::Shaven | Beard::Stubble) {
        return;
    }
    let droop = match mood {
        Mood::Good => -4.0,
        Mood::Neutral => 0.0,
        Mood::Bad => 2.5,
    };
    let outline = area("89,90! 83,89 77,92.5 72,99! 80,96 89,94! 96,95.5 103,98! 100,92 94,89")
        .map(|point| {
            let out = (point.x - 88.0) / 15.0;
            point + vec2(0.0, droop * out * out)
        });
    let guides = [
        "84,89 77,93 72,99",
        "89,89 88,92 86,96",
        "94,89 100,93 103,98",
    ];
    let moustache = combed(easel, who.hair_color, &outline, &guides, 0.35);
    easel.ink(
        &outline.moved(0.3, 0.9),
        who.hair_color[0].lit(60).with_alpha(190),
    );
    easel.blend(&moustache);
}
