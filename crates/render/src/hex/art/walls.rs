//! Walls, which reach out to those beside them.

use super::model::{Finish, Model};
use super::{Image, trace};
use crate::canvas::Canvas;
use crate::canvas::palette::*;
use crate::hex::Pose;
use crate::hex::lattice::{AROUND, CELL};
use crate::words::{Catalogue, chance_of, choose, material};
use glam::{Affine3A, IVec2, Mat3, Vec2, Vec3};
use std::sync::Arc;

const TALL: f32 = 46.0;
const LOW: f32 = 15.0;

/// All that a wall's picture depends on, apart from its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WallShape {
    /// A bit for each cell [`AROUND`] it that it joins.
    pub joins: u8,
    pub is_tall: bool,
    /// Which of four neighbouring cells it is, so that patterns repeat less.
    pub phase: IVec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Blocks,
    Bricks,
    Timber,
    Hull,
    Plaster,
    Crag,
    Hedge,
    Plain,
}

pub const ALL: &Catalogue<(Style, Ramp)> = &[
    ("stone sandstone salt mossy", (Style::Blocks, STONE)),
    ("brick", (Style::Bricks, RUST)),
    (
        "timber wood wooden plank log palisade fence",
        (Style::Timber, WOOD),
    ),
    ("iron steel metal", (Style::Timber, IRON)),
    ("adobe plaster clay mud", (Style::Plaster, SAND)),
    ("cave rock cliff crag", (Style::Crag, STONE)),
    ("hull", (Style::Hull, WOOD)),
    ("hedge", (Style::Hedge, FOREST)),
    ("plain", (Style::Plain, SALT)),
];

/// A `facing` picture covers it in place of its own pattern.
pub fn wall(name: &str, shape: WallShape, facing: Option<Arc<Canvas>>) -> Image {
    let any = [STONE, SAND, RUST, MOSS][chance_of(name, 0).bits() as usize % 4];
    let (style, usual) = choose(name, &[ALL]).unwrap_or((Style::Blocks, any));
    let ramp = material(name).unwrap_or(usual);
    let variety = (shape.phase.x + 2 * shape.phase.y) as u8;
    let mut model = Model::new(name, Pose::Standing, variety);
    let height = if shape.is_tall { TALL } else { LOW };
    match (style, facing) {
        (_, Some(picture)) => run(
            model.finish(ramp, Finish::Picture(picture)),
            shape,
            12.0,
            0.0..height,
        ),
        (Style::Crag, _) => crag(model.finish(ramp, Finish::Rough), height),
        _ => build(&mut model, style, ramp, shape, height),
    }
    trace::solid(&model, ((shape.phase.as_vec2() + 0.5) * CELL).extend(0.0))
}

fn build(model: &mut Model, style: Style, ramp: Ramp, shape: WallShape, height: f32) {
    let (finish, thickness) = match style {
        Style::Blocks => (Finish::Masonry(16.0, 7.2), 12.0),
        Style::Bricks => (Finish::Masonry(10.67, 4.4), 10.0),
        Style::Timber => (Finish::Boards, 6.0),
        Style::Hull => (Finish::Masonry(64.0, 5.0), 10.0),
        Style::Hedge => (Finish::Leafy, 18.0),
        Style::Plaster | Style::Crag => (Finish::Rough, 12.0),
        Style::Plain => (Finish::Smooth, 12.0),
    };
    run(model.finish(ramp, finish), shape, thickness, 0.0..height);
    let coping = height - 2.0..height + 1.0;
    match style {
        Style::Blocks => run(model.finish(ramp, Finish::Rough), shape, 14.0, coping),
        Style::Bricks => run(model.finish(STONE, Finish::Rough), shape, 12.0, coping),
        Style::Timber => {
            run(model.finish(ramp, Finish::Rough), shape, 9.0, coping);
            run(model, shape, 8.0, 0.0..4.0);
            if shape.phase.element_sum() == 1 || !matches!(shape.joins & 0x55, 0x11 | 0x44) {
                model.block([0, 0, 0], [10.0, 10.0, height + 3.0]);
            }
        }
        Style::Hull => {
            run(
                model.finish(super::furniture::PINE, Finish::Rough),
                shape,
                13.0,
                coping,
            );
            run(model.paint(IRON), shape, 11.0, 0.0..5.0);
            run(model.paint(GOLD), shape, 11.0, 8.0..10.0);
            if shape.is_tall && shape.phase.element_sum() == 1 {
                model.ball([0, 0, 28], [14.0, 14.0, 11.0]);
                model
                    .paint(SEA)
                    .ball([0, 0, 28], [7, 16, 7])
                    .ball([0, 0, 28], [16, 7, 7]);
            }
        }
        Style::Plaster => {
            run(model.finish(RUST, Finish::Rough), shape, 13.0, 0.0..4.0);
            if shape.is_tall {
                model.paint(WOOD);
                model.rod([0.0, -8.0, 38.0], [0.0, 8.0, 38.0], 4.0);
                model.rod([-8.0, 0.0, 38.0], [8.0, 0.0, 38.0], 4.0);
            }
        }
        Style::Crag | Style::Hedge | Style::Plain => {}
    }
}

/// One layer of a wall: a pier, an arm to each side that it joins, the corners between, and
/// a slant to any wall that it meets only at a corner.
fn run(model: &mut Model, shape: WallShape, thickness: f32, heights: std::ops::Range<f32>) {
    let joins = |side: usize| shape.joins >> (side % 8) & 1 == 1;
    let is_filled = |side: &usize| {
        joins(*side) && (side.is_multiple_of(2) || joins(side + 1) && joins(side + 7))
    };
    let steps = (0..8).filter(is_filled).map(|side| AROUND[side].as_vec2());
    for step in steps.chain([Vec2::ZERO]) {
        // A hair too long, so that no seam shows.
        let reach = step * ((CELL - thickness) / 2.0 + 0.4);
        let size = (reach.abs() + thickness).extend(heights.end - heights.start);
        model.block(
            (reach / 2.0).extend(heights.start).to_array(),
            size.to_array(),
        );
    }
    let is_slant = |side: &usize| joins(*side) && !joins(side + 1) && !joins(side + 7);
    for side in [1, 3, 5, 7].into_iter().filter(is_slant) {
        let way = AROUND[side].as_vec2() * CELL / 2.0;
        let turn = Affine3A::from_mat3(Mat3::from_cols(
            way.normalize().extend(0.0),
            way.perp().normalize().extend(0.0),
            Vec3::Z,
        ));
        let size = [way.length() + 0.8, thickness, heights.end - heights.start];
        model.within(turn, |model| {
            model.block([size[0] / 2.0, 0.0, heights.start], size);
        });
    }
}

fn crag(model: &mut Model, height: f32) {
    model.block([0, 0, 0], [CELL.x - 3.0, CELL.y - 3.0, height * 0.6]);
    for (x, y) in [(-7.0, -8.0), (7.0, -8.0), (-7.0, 8.0), (7.0, 8.0)] {
        let tall = height * (0.95 + model.jitter(0.2));
        let middle = [x + model.jitter(2.0), y + model.jitter(2.0), tall * 0.3];
        model.boulder(middle, [23.0, 25.0, tall * 1.4]);
    }
}
