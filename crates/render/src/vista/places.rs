//! What is seen from far off.

use super::plan::Soil;
use super::sketch::{LAMP, Sketch};
use crate::canvas::Color;
use crate::canvas::palette::*;

fn earth(sketch: &Sketch) -> Ramp {
    if sketch.plan.soil == Soil::Grass {
        MOSS
    } else {
        STONE
    }
}

pub fn town(sketch: &mut Sketch) {
    let earth = earth(sketch);
    sketch.blob(
        earth[2],
        &[
            [-150, -6],
            [-90, 14],
            [-30, 50],
            [20, 38],
            [70, 8],
            [130, -6],
        ],
    );
    sketch.within([-26, 34], 0.62, 0.0, keep);
    if !sketch.plan.is_ruined {
        sketch
            .disc(BRINE[3], [8, 50], 11.0)
            .line(BRINE[2], 0.0, &[[8, 60], [8, 68]])
            .block(SAND[2], [-4, 28], [24, 22]);
        windmill(sketch, [-74, 20]);
    }
    for (ground, left, right) in [(24, -58, 30), (12, -84, 56), (0, -108, 84)] {
        let mut x = left;
        while x < right {
            let size = [sketch.chance.roll(11, 19), sketch.chance.roll(9, 19)];
            house(sketch, [x, ground], size);
            x += size[0] + sketch.chance.roll(0, 5);
        }
    }
    if sketch.plan.is_harbour {
        sketch
            .block(STONE[2], [-130, 0], [226, 4])
            .block(WOOD[1], [96, 4], [44, 2]);
        for x in (98..140).step_by(8) {
            sketch.block(WOOD[0], [x, 0], [2, 8]);
        }
        sketch
            .line(WOOD[0], 0.0, &[[136, 6], [136, 20]])
            .disc(LAMP, [136, 21], 1.6)
            .halo([136, 21], 12.0);
    }
}

fn house(sketch: &mut Sketch, [x, y]: [i32; 2], [width, height]: [i32; 2]) {
    let wall = sketch.chance.pick(&[SAND, SALT, SAND, STONE]);
    let (right, top) = (x + width, y + height);
    sketch
        .block(wall[3], [x, y], [width, height])
        .block(wall[1], [x, y], [3, height]);
    if sketch.plan.is_ruined {
        let mut fallen = |least| top - sketch.chance.roll(least, height * 2 / 3);
        let gap = [
            [x + 2, top],
            [x + 4, fallen(1)],
            [x + width / 2, fallen(4)],
            [right - 2, fallen(0)],
            [right, top],
        ];
        sketch
            .shape(Color::CLEAR, &gap)
            .block(NIGHT, [x + 5, y], [3, 4]);
        return;
    }
    let roof = sketch.chance.pick(&[RUST[2], RUST[1], RUST[3], IRON[2]]);
    let ridge = top + width / 3;
    match sketch.chance.percent(50) {
        true => sketch.shape(
            roof,
            &[[x - 2, top], [x + width / 2, ridge + 2], [right + 2, top]],
        ),
        false => sketch.shape(
            roof,
            &[
                [x - 1, top],
                [x + 3, ridge],
                [right - 3, ridge],
                [right + 1, top],
            ],
        ),
    };
    if sketch.chance.percent(40) {
        sketch.block(wall[1], [right - 5, top + 1], [2, 7]);
    }
    for across in (x + 4..right - 2).step_by(5) {
        let is_lit = sketch.chance.percent(42);
        sketch.block(
            if is_lit { LAMP } else { IRON[1] },
            [across, top - 6],
            [2, 3],
        );
        if is_lit {
            sketch.halo([across + 1, top - 5], 6.0);
        }
    }
}

fn windmill(sketch: &mut Sketch, foot: [i32; 2]) {
    sketch.within(foot, 1.0, 0.0, |sketch| {
        sketch.shape(SALT[2], &[[-7, 0], [-4, 30], [0, 35], [4, 30], [7, 0]]);
        for quarter in [20.0, 110.0, 200.0, 290.0] {
            sketch.within([0, 30], 1.0, quarter, |sketch| {
                sketch
                    .line(WOOD[1], 0.0, &[[0, 0], [0, 20]])
                    .block(SAND[3], [0, 6], [4, 14]);
            });
        }
    });
}

pub fn tower(sketch: &mut Sketch) {
    let earth = earth(sketch);
    sketch
        .shape(
            earth[1],
            &[
                [-124, 0],
                [-88, 9],
                [-66, 22],
                [-48, 26],
                [-34, 44],
                [20, 46],
                [29, 37],
                [33, 22],
                [48, 17],
                [60, 6],
                [92, 0],
            ],
        )
        .shape(
            earth[2],
            &[
                [4, 45],
                [20, 46],
                [29, 37],
                [33, 22],
                [48, 17],
                [60, 6],
                [92, 0],
                [26, 0],
                [30, 12],
                [14, 22],
                [16, 34],
            ],
        );
    house(sketch, [-34, 43], [20, 13]);
    sketch.within([0, 44], 1.0, 0.0, keep);
}

fn keep(sketch: &mut Sketch) {
    sketch
        .shape(STONE[3], &[[-14, 0], [-10, 78], [10, 78], [14, 0]])
        .shape(STONE[2], &[[-14, 0], [-10, 78], [-3, 78], [-4, 0]])
        .block(STONE[1], [-13, 38], [26, 2])
        .block(IRON[0], [1, 0], [6, 11]);
    let window = if sketch.plan.is_ruined {
        Color::CLEAR
    } else {
        LAMP
    };
    sketch
        .block(window, [2, 24], [3, 6])
        .block(window, [0, 50], [3, 6]);
    if sketch.plan.is_ruined {
        sketch.shape(
            Color::CLEAR,
            &[
                [-7, 79],
                [-4, 68],
                [0, 70],
                [4, 60],
                [8, 62],
                [13, 50],
                [13, 79],
            ],
        );
        return;
    }
    sketch
        .shape(STONE[2], &[[-10, 72], [-15, 80], [15, 80], [10, 72]])
        .block(STONE[1], [-9, 80], [18, 14])
        .block(LAMP, [-6, 83], [5, 9])
        .block(LAMP, [1, 83], [5, 9])
        .shape(RUST[2], &[[-13, 94], [0, 112], [13, 94]])
        .line(IRON[1], 0.0, &[[0, 110], [0, 122]])
        .shape(BLOOD[2], &[[0, 122], [-12, 119], [0, 117]])
        .halo([0, 87], 38.0);
}
