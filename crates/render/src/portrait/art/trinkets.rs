//! Small things that are worn on the face.

use super::easel::Easel;
use super::eyes::EYES;
use super::features::{Extra, Features};
use super::headgear::folds;
use super::shape::{area, band, oval, ring, stroke};
use crate::canvas::palette::*;

/// What goes under hair and hats.
pub fn on_face(easel: &mut Easel, who: &Features) {
    if who.has(Extra::Eyepatch) {
        easel.ink(&band("52,70 68,65 84,57 104,44", 1.8), IRON[0]);
        let patch = area("65,64 74,61.5 83,63 82,72 75,77 67,74");
        easel.lay(easel.part(&patch, IRON, 0.16).round(3, 0.25), 1);
    }
    if who.has(Extra::Glasses) {
        easel.ink(&band("53,66 64,67", 1.2), GOLD[1]);
        easel.ink(&band("83,67 88,65.5 92.5,67", 1.3), GOLD[2]);
        for (middle, reach) in EYES {
            let (x, y, across) = (middle.x, middle.y + 0.5, reach.abs() + 1.8);
            let rim = ring(x, y, across, 7.5).band(1.3);
            easel.ink(&oval(x, y, across, 7.5), SKY[3].with_alpha(36));
            easel.ink(&rim.moved(0.5, 1.0), WOOD[0].with_alpha(150));
            easel.ink(&rim, GOLD[3]);
            easel.ink(
                &stroke("2,5 5.5,1", 1.4).moved(x, y),
                SALT[4].with_alpha(150),
            );
        }
    }
    if who.has(Extra::Mask) {
        let outline = area("53,76! 72,80 90,76 110,79! 109,98 102,116 90,132! 72,116 56,98");
        let creases = [
            "58,84 76,92 92,88",
            "60,96 78,106 102,100",
            "74,113 88,119 99,112",
        ];
        easel.lay(
            folds(
                easel.part(&outline, BLOOD, 0.48).round(8, 0.3),
                &creases,
                2.6,
            ),
            2,
        );
    }
}

pub fn on_top(easel: &mut Easel, who: &Features) {
    if who.has(Extra::Earring) {
        easel.lay(
            easel
                .part(&ring(52.0, 90.0, 3.4, 4.6).band(1.6), GOLD, 0.75)
                .round(1, 0.2),
            1,
        );
    }
    if who.has(Extra::Goggles) {
        easel.lay(
            &easel.part(&band("45,50 64,44 90,42 111,44", 5.0), WOOD, 0.3),
            2,
        );
        for (x, across) in [(100.0, 7.5), (77.0, 9.0)] {
            easel.lay(
                easel
                    .part(&oval(x, 42.0, across, 8.0), GOLD, 0.5)
                    .round(2, 0.35),
                2,
            );
            let mut lens = easel.part(&oval(x + 0.5, 42.0, across - 3.0, 5.2), BRINE, 0.5);
            lens.round(3, -0.4)
                .tone(&stroke("-3,1 1,-3", 2.0).moved(x, 42.0), 0.7);
            easel.lay(&lens, 0);
        }
    }
    if who.has(Extra::Pipe) {
        easel.lay(
            &easel.part(&band("95,97 104,104 114,111", 2.4), WOOD, 0.2),
            1,
        );
        let bowl = area("112,100! 124,100! 123,110 118,115 112,112");
        easel.lay(easel.part(&bowl, RUST, 0.42).round(3, 0.35), 1);
        easel.ink(&oval(118.0, 100.5, 4.6, 1.5), BLOOD[3]);
        easel.ink(
            &stroke("118,98 122,89 119,80 125,68", 3.5),
            SALT[3].with_alpha(110),
        );
    }
}
