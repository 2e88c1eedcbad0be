//! What travellers take with them, or leave behind.

use super::sketch::{FLAME, LAMP, Sketch};
use crate::canvas::Color;
use crate::canvas::palette::*;

/// Each mast's place and height.
const MASTS: [[i32; 2]; 3] = [[-42, 100], [-2, 134], [38, 116]];

/// Under sail at sea, furled in harbour, and otherwise a wreck.
pub fn ship(sketch: &mut Sketch) {
    if (sketch.is_afloat || sketch.plan.is_sailing) && !sketch.plan.is_ruined {
        rigging(sketch);
        hull(sketch, LAMP);
        sketch
            .line(IRON[1], 0.0, &[[-69, 38], [-73, 46]])
            .disc(LAMP, [-73, 47], 2.0)
            .halo([-73, 47], 16.0);
        return;
    }
    sketch.within([0, -2], 1.0, 15.0, |sketch| {
        sketch
            .line(WOOD[1], 3.0, &[[-42, 24], [-42, 62]])
            .line(WOOD[1], 3.2, &[[-2, 20], [-2, 132]])
            .line(WOOD[1], 3.0, &[[38, 20], [38, 88], [56, 70]])
            .block(WOOD[1], [-7, 108], [10, 3])
            .shape(
                SAND[2],
                &[
                    [-24, 94],
                    [18, 102],
                    [15, 88],
                    [11, 92],
                    [7, 72],
                    [2, 86],
                    [-5, 78],
                    [-9, 88],
                    [-17, 64],
                    [-19, 82],
                ],
            )
            .line(WOOD[1], 2.0, &[[-28, 93], [24, 103]])
            .line(WOOD[1], 2.0, &[[-30, 62], [22, 52]])
            .curve(WOOD[0], 0.0, &[[-2, 128], [18, 92], [38, 84]])
            .curve(WOOD[0], 0.0, &[[38, 84], [62, 46], [96, 49]])
            .curve(WOOD[0], 0.0, &[[-2, 126], [-34, 62], [-66, 38]]);
        shrouds(sketch, -2, 108);
        hull(sketch, IRON[0]);
        sketch.shape(
            Color::CLEAR,
            &[[8, 26], [12, 14], [20, 7], [30, 9], [38, 16], [41, 28]],
        );
        for x in [14, 20, 26, 32, 37] {
            sketch.curve(WOOD[1], 2.0, &[[x - 2, 4], [x + 2, 14], [x, 22 + x % 7]]);
        }
    });
    if !sketch.is_afloat {
        sketch.blob(
            SALT[0],
            &[[-110, -3], [-56, 7], [-10, 3], [44, 20], [66, 8], [110, -3]],
        );
    }
}

fn hull(sketch: &mut Sketch, window: Color) {
    sketch
        .line(WOOD[1], 2.4, &[[60, 31], [98, 50]])
        .shape(
            WOOD[2],
            &[
                [-70, 40],
                [-48, 37],
                [-46, 28],
                [0, 24],
                [44, 27],
                [47, 33],
                [68, 36],
                [62, 16],
                [50, 0],
                [-57, 0],
                [-66, 17],
            ],
        )
        .shape(WOOD[1], &[[-62, 10], [0, 7], [57, 10], [50, 0], [-57, 0]])
        .curve(GOLD[2], 1.6, &[[-67, 25], [-30, 19], [30, 19], [64, 25]]);
    for x in [-64, -58, -52] {
        sketch.block(window, [x, 29], [3, 4]);
    }
    for x in (-40..50).step_by(14) {
        sketch.block(if x % 3 == 0 { window } else { IRON[0] }, [x, 12], [3, 3]);
    }
}

fn shrouds(sketch: &mut Sketch, x: i32, top: i32) {
    for spread in [-11, -6, 9] {
        sketch.line(WOOD[0], 0.0, &[[x, top], [x + spread, 24]]);
    }
}

fn rigging(sketch: &mut Sketch) {
    let is_under_sail = !sketch.plan.is_harbour;
    sketch.line(
        WOOD[0],
        0.0,
        &[[-68, 40], MASTS[0], MASTS[1], MASTS[2], [97, 50]],
    );
    if is_under_sail {
        sketch.shape(SALT[3], &[[46, 104], [92, 52], [66, 50], [60, 72]]);
    }
    for [x, height] in MASTS {
        shrouds(sketch, x, height * 2 / 3);
        sketch
            .line(WOOD[1], 2.4, &[[x, 20], [x, height + 6]])
            .shape(
                BLOOD[2],
                &[[x, height + 7], [x + 15, height + 4], [x, height + 2]],
            );
        for (share, half) in [(52, 21), (76, 17), (94, 12)] {
            let top = height * share / 100;
            let low = top - height * half / 105;
            if is_under_sail {
                sketch
                    .shape(
                        SALT[4],
                        &[
                            [x - half, top],
                            [x + half, top],
                            [x + half + 5, (top + low) / 2],
                            [x + half + 3, low],
                            [x + 3, low + 3],
                            [x - half, low],
                            [x - half + 3, (top + low) / 2],
                        ],
                    )
                    .shape(
                        SALT[2],
                        &[
                            [x - half, top],
                            [x - half + 7, top],
                            [x - half + 10, low + 2],
                            [x - half, low],
                            [x - half + 3, (top + low) / 2],
                        ],
                    );
            } else {
                sketch.line(
                    SALT[2],
                    2.6,
                    &[[x - half + 3, top - 2], [x + half - 3, top - 2]],
                );
            }
            sketch.line(WOOD[1], 1.4, &[[x - half - 2, top], [x + half + 2, top]]);
        }
    }
}

/// It runs on steam.
pub fn wagon(sketch: &mut Sketch) {
    sketch
        .block(IRON[1], [-52, 17], [98, 5])
        .block(WOOD[2], [-54, 22], [40, 16])
        .block(SAND[1], [-52, 38], [14, 9])
        .line(WOOD[1], 1.6, &[[-52, 38], [-52, 66]])
        .line(WOOD[1], 1.6, &[[-12, 38], [-12, 66]])
        .blob(BLOOD[2], &[[-64, 63], [-52, 73], [-12, 73], [0, 63]])
        .blob(MOSS[1], &[[-34, 34], [-31, 53], [-22, 53], [-19, 34]])
        .disc(RUST[3], [-25, 54], 3.5)
        .shape(
            WOOD[1],
            &[
                [-34, 56],
                [-16, 56],
                [-22, 58],
                [-23, 62],
                [-28, 62],
                [-29, 58],
            ],
        )
        .line(MOSS[1], 2.6, &[[-25, 47], [-13, 43]])
        .line(RUST[2], 24.0, &[[0, 34], [30, 34]])
        .line(RUST[4], 3.0, &[[-2, 41], [31, 41]])
        .block(GOLD[2], [2, 22], [2, 24])
        .block(GOLD[2], [20, 22], [2, 24])
        .disc(GOLD[2], [11, 47], 5.5)
        .block(IRON[1], [26, 45], [7, 32])
        .shape(RUST[2], &[[26, 75], [22, 84], [37, 84], [33, 75]])
        .block(LAMP, [42, 35], [5, 6])
        .halo([45, 38], 26.0)
        .smoke([29, 86]);
    for (hub, radius) in [([-30, 20], 19.0), ([36, 13], 12.0)] {
        for spoke in 0..6 {
            sketch.within(hub, radius / 10.0, 30.0 * spoke as f32, |sketch| {
                sketch.line(GOLD[1], 0.0, &[[-10, 0], [10, 0]]);
            });
        }
        sketch.ring(IRON[1], hub, radius).disc(GOLD[2], hub, 3.0);
    }
}

pub fn camp(sketch: &mut Sketch) {
    sketch
        .shape(
            SAND[1],
            &[[-82, 0], [-62, 40], [-40, 40], [-22, 46], [-48, 0]],
        )
        .shape(SAND[3], &[[-50, 0], [-22, 46], [4, 0]])
        .shape(WOOD[0], &[[-31, 0], [-22, 32], [-12, 0]])
        .line(WOOD[1], 1.6, &[[-22, 44], [-22, 54]])
        .line(WOOD[1], 0.0, &[[-62, 40], [-96, 0]])
        .blob(MOSS[1], &[[10, -4], [13, 26], [24, 27], [27, -4]])
        .line(MOSS[2], 4.0, &[[22, 4], [31, 12], [35, 1]])
        .line(MOSS[2], 3.0, &[[21, 20], [31, 14]])
        .disc(RUST[3], [21, 27], 3.8)
        .shape(
            WOOD[1],
            &[[11, 29], [31, 28], [25, 31], [24, 36], [17, 36], [16, 31]],
        )
        .line(WOOD[1], 1.4, &[[42, 0], [56, 34], [70, 0]])
        .line(IRON[1], 0.0, &[[56, 33], [56, 25]])
        .disc(IRON[1], [56, 22], 4.0)
        .shape(
            FLAME,
            &[
                [48, 2],
                [49, 10],
                [52, 7],
                [55, 18],
                [59, 9],
                [62, 12],
                [64, 2],
            ],
        )
        .shape(LAMP, &[[52, 2], [56, 11], [61, 2]])
        .line(WOOD[0], 2.6, &[[46, 1], [66, 2]])
        .halo([56, 6], 58.0)
        .smoke([56, 28]);
}

/// A cairn, with a staff and a hat.
pub fn grave(sketch: &mut Sketch) {
    sketch
        .line(WOOD[2], 3.0, &[[-12, 10], [-15, 72]])
        .line(WOOD[2], 3.0, &[[-30, 52], [2, 55]])
        .shape(
            WOOD[1],
            &[
                [-29, 67],
                [-2, 73],
                [-10, 74],
                [-12, 81],
                [-21, 79],
                [-21, 72],
            ],
        )
        .shape(
            BLOOD[2],
            &[
                [-13, 56],
                [-24, 47],
                [-36, 46],
                [-48, 38],
                [-35, 41],
                [-23, 42],
                [-13, 50],
            ],
        );
    for (y, half) in [(17, 10), (12, 22), (7, 34), (2, 44)] {
        for x in (-half..=half).step_by(9) {
            let at = [
                x - y / 2 + sketch.chance.roll(-2, 2),
                y + sketch.chance.roll(-1, 1),
            ];
            let radius = sketch.chance.between(4.5, 6.5);
            sketch
                .disc(STONE[1], at, radius)
                .disc(STONE[3], [at[0] + 1, at[1] + 2], radius - 2.0);
        }
    }
    sketch
        .block(IRON[1], [54, 0], [7, 10])
        .block(LAMP, [55, 2], [5, 6])
        .halo([57, 5], 26.0);
}
