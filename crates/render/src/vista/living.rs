//! What lives, or once did.

use super::sketch::{LAMP, Sketch};
use crate::canvas::Color;
use crate::canvas::palette::*;

pub fn traveller(sketch: &mut Sketch) {
    sketch.within([0, 0], 1.2, 0.0, walker);
}

fn walker(sketch: &mut Sketch) {
    sketch
        .line(WOOD[0], 4.0, &[[-3, 20], [-4, 10], [-8, 2], [-5, 1]])
        .line(WOOD[1], 4.0, &[[2, 20], [6, 11], [6, 1], [9, 1]])
        .shape(
            MOSS[1],
            &[
                [-4, 48],
                [4, 48],
                [7, 42],
                [7, 30],
                [9, 18],
                [2, 16],
                [-3, 18],
                [-9, 15],
                [-13, 18],
                [-20, 17],
                [-12, 27],
                [-8, 40],
            ],
        )
        .shape(
            MOSS[2],
            &[
                [0, 47],
                [4, 48],
                [7, 42],
                [7, 30],
                [9, 18],
                [3, 17],
                [2, 32],
            ],
        )
        .blob(WOOD[2], &[[-5, 47], [-15, 46], [-16, 30], [-6, 29]])
        .disc(SAND[1], [-10, 47], 3.4)
        .disc(RUST[3], [2, 52], 3.8)
        .shape(
            WOOD[1],
            &[
                [-9, 53],
                [2, 54],
                [12, 53],
                [6, 56],
                [5, 61],
                [-2, 61],
                [-3, 56],
            ],
        )
        .shape(
            BLOOD[2],
            &[
                [5, 49],
                [-3, 51],
                [-12, 53],
                [-19, 50],
                [-27, 53],
                [-20, 47],
                [-12, 50],
                [-3, 47],
                [4, 46],
            ],
        )
        .line(MOSS[2], 3.6, &[[4, 43], [9, 36], [15, 39]])
        .curve(
            WOOD[2],
            1.7,
            &[[18, 0], [15, 40], [14, 66], [20, 70], [23, 64]],
        )
        .line(IRON[1], 0.0, &[[23, 64], [23, 60]])
        .block(IRON[1], [20, 53], [6, 8])
        .block(LAMP, [21, 54], [4, 5])
        .halo([23, 57], 24.0);
}

pub fn oxen(sketch: &mut Sketch) {
    for (x, scale, hide) in [(-68, 0.8, STONE), (-18, 0.95, WOOD), (38, 1.05, RUST)] {
        sketch.within([x, 0], scale, 0.0, |sketch| ox(sketch, hide));
    }
    sketch.within([88, 0], 0.72, 0.0, walker);
}

fn ox(sketch: &mut Sketch, hide: Ramp) {
    sketch
        .line(hide[0], 3.6, &[[-13, 16], [-12, 8], [-10, 1]])
        .line(hide[0], 3.6, &[[9, 16], [8, 8], [5, 1]])
        .blob(
            hide[2],
            &[
                [-22, 33],
                [-4, 29],
                [8, 38],
                [18, 29],
                [17, 10],
                [0, 11],
                [-21, 12],
            ],
        )
        .line(hide[2], 4.0, &[[-16, 18], [-19, 9], [-19, 1]])
        .line(hide[2], 4.0, &[[11, 16], [14, 8], [14, 1]])
        .blob(hide[1], &[[12, 31], [25, 29], [32, 16], [26, 14], [14, 17]])
        .curve(hide[1], 0.0, &[[-20, 28], [-25, 24], [-24, 11]])
        .curve(SALT[3], 1.6, &[[22, 28], [29, 29], [30, 36]])
        .curve(SALT[3], 1.6, &[[21, 28], [16, 32], [19, 38]])
        .block(BLOOD[2], [-14, 20], [15, 11])
        .block(SALT[3], [-16, 31], [18, 6])
        .block(SALT[2], [-12, 37], [11, 5]);
}

/// Some great beast, with its skull towards the middle.
pub fn bones(sketch: &mut Sketch) {
    sketch.curve(
        SALT[3],
        4.0,
        &[[-92, 1], [-70, 5], [-30, 8], [10, 4], [34, 8]],
    );
    for (x, height) in [
        (-66, 34),
        (-52, 56),
        (-36, 74),
        (-19, 84),
        (-2, 78),
        (14, 58),
    ] {
        let rib = |side: i32, x: i32, top: i32| {
            let (outer, inner, tip) = (x + side * 17, x + side * 10, [x - side * 7, top]);
            [
                [x, -6],
                [outer, top / 3],
                [outer - side * 4, top * 5 / 6],
                tip,
                tip,
                [inner - side, top * 3 / 4],
                [inner, top / 3],
                [x - side * 9, -6],
            ]
        };
        sketch
            .blob(SALT[1], &rib(1, x + 7, height * 4 / 5))
            .blob(SALT[4], &rib(-1, x, height))
            .disc(SALT[3], [x + 3, 6], 5.0);
    }
    sketch
        .blob(
            SALT[4],
            &[
                [28, -4],
                [26, 30],
                [52, 34],
                [64, 20],
                [94, 12],
                [92, 3],
                [60, 4],
                [50, -4],
            ],
        )
        .curve(SALT[3], 3.5, &[[38, 26], [24, 34], [28, 50]])
        .blob(NIGHT, &[[44, 24], [56, 23], [55, 13], [44, 14]])
        .line(NIGHT, 2.0, &[[78, 12], [84, 10]]);
    for x in (60..90).step_by(6) {
        sketch.shape(SALT[3], &[[x, 6], [x + 4, 6], [x + 2, -1]]);
    }
}

pub fn tree(sketch: &mut Sketch) {
    let mut tips = boughs(sketch, WOOD[1]);
    let inner = tips
        .iter()
        .step_by(2)
        .map(|[x, y]| [x * 2 / 3, 20 + y * 2 / 3]);
    tips.extend(inner.collect::<Vec<_>>());
    for (leaf, lift, count) in [
        (FOREST[1], -3, 9),
        (FOREST[2], 1, 9),
        (FOREST[3], 4, 6),
        (FOREST[4], 7, 3),
    ] {
        for &[x, y] in &tips {
            for _ in 0..count {
                let at = [
                    x + sketch.chance.roll(-11, 11),
                    y + lift + sketch.chance.roll(-6, 6),
                ];
                sketch.disc(leaf, at, 1.0 + count as f32 / 3.0);
            }
        }
    }
}

pub fn dead_tree(sketch: &mut Sketch) {
    for [x, y] in boughs(sketch, STONE[1]) {
        for _ in 0..2 {
            let tip = [
                x + x / 8 + sketch.chance.roll(-7, 7),
                y + sketch.chance.roll(2, 9),
            ];
            sketch.line(STONE[1], 0.0, &[[x, y], tip]);
        }
    }
}

/// Draws a trunk and its branches, and gives their tips.
fn boughs(sketch: &mut Sketch, bark: Color) -> Vec<[i32; 2]> {
    sketch.shape(
        bark,
        &[
            [-15, 0],
            [-7, 6],
            [-5, 22],
            [-3, 40],
            [6, 40],
            [5, 20],
            [8, 5],
            [16, 0],
        ],
    );
    let mut growing = vec![([1, 38], 0.0_f32)];
    for (length, width) in [(27.0, 6.0), (21.0, 4.0), (16.0, 2.6), (12.0, 1.6)] {
        let forks: &[f32] = if growing.len() == 1 {
            &[-0.85, 0.05, 0.85]
        } else {
            &[-0.42, 0.42]
        };
        for ([x, y], heading) in std::mem::take(&mut growing) {
            for fork in forks {
                let heading = 0.9 * heading + fork + sketch.chance.between(-0.2, 0.2);
                let length = length * sketch.chance.between(0.75, 1.15);
                let (across, up) = libm::sincosf(heading);
                let tip = [x + (across * length) as i32, y + (up * length) as i32];
                let knee = [
                    (x + tip[0]) / 2 + sketch.chance.roll(-3, 3),
                    (y + tip[1]) / 2,
                ];
                sketch.curve(bark, width, &[[x, y], knee, tip]);
                growing.push((tip, heading));
            }
        }
    }
    growing.into_iter().map(|(tip, _)| tip).collect()
}
