//! Where each ray goes, and which rows show what it meets.

use super::Camera;
use crate::grid::stage::{REACH, Stage};
use std::ops::Range;
use wayworn_grid::{Direction, Point};

pub const WALL_HEIGHT: f32 = 0.86;
const EYE_HEIGHT: f32 = 0.44;
/// How far behind the middle of its cell the party stands, so that it sees the walls at its sides.
const STANCE: f32 = 0.46;

/// What all the rays of a frame share.
pub(super) struct Lens {
    pub cell: Point,
    /// The eye, from the top left corner of `cell`.
    eye: [f32; 2],
    pub ahead: [f32; 2],
    pub heading: f32,
    /// Pixels that one cell's length covers at a depth of one.
    pub focal: f32,
    middle: f32,
    pub horizon: f32,
    /// For each row, the depth of the ceiling or floor that it shows.
    pub depths: Vec<f32>,
}

impl Lens {
    pub fn new(camera: Camera, width: usize, height: usize) -> Self {
        let (sine, cosine) = libm::sincosf(camera.heading * std::f32::consts::FRAC_PI_2);
        let ahead = [sine, -cosine];
        let (x, y) = (
            camera.x + 0.5 - STANCE * ahead[0],
            camera.y + 0.5 - STANCE * ahead[1],
        );
        let (focal, horizon) = (
            (0.8 * height as f32).min(0.66 * width as f32),
            (height / 2) as f32,
        );
        let depth = |row: usize| match row as f32 + 0.5 - horizon {
            below @ 0.0.. => EYE_HEIGHT * focal / below,
            above => (EYE_HEIGHT - WALL_HEIGHT) * focal / above,
        };
        Self {
            cell: Point::new(x.floor() as i32, y.floor() as i32),
            eye: [x - x.floor(), y - y.floor()],
            ahead,
            heading: camera.heading,
            focal,
            middle: width as f32 / 2.0,
            horizon,
            depths: (0..height).map(depth).collect(),
        }
    }

    pub fn ray(&self, column: usize) -> Ray<'_> {
        let slope = (column as f32 + 0.5 - self.middle) / self.focal;
        let [x, y] = self.ahead;
        Ray {
            lens: self,
            slope,
            stretch: 1.0 + slope * slope,
            step: [x - y * slope, y + x * slope],
        }
    }

    /// The rows, not rounded or clipped, of the top and foot of a wall at some depth.
    pub fn extent(&self, depth: f32) -> (f32, f32) {
        let scale = self.focal / depth.max(1e-3);
        (
            self.horizon - (WALL_HEIGHT - EYE_HEIGHT) * scale,
            self.horizon + EYE_HEIGHT * scale,
        )
    }

    pub fn rows(&self, from: f32, to: f32) -> Range<usize> {
        let row = |y: f32| ((y + 0.5) as usize).min(self.depths.len());
        row(from)..row(to).max(row(from))
    }
}

/// The part of a ray that lies in one cell.
pub(super) struct Span {
    pub cell: Point,
    pub depths: Range<f32>,
    /// The side that it leaves by.
    pub side: Direction,
}

pub(super) struct Ray<'a> {
    pub lens: &'a Lens,
    /// How far right it goes for each unit of depth.
    pub slope: f32,
    /// Turns a squared depth into a squared distance.
    pub stretch: f32,
    /// How far it goes east and south for each unit of depth.
    step: [f32; 2],
}

impl Ray<'_> {
    pub fn cast(&self, stage: &mut Stage, spans: &mut Vec<Span>) {
        let sides = [
            [Direction::West, Direction::East],
            [Direction::North, Direction::South],
        ];
        let apart = self.step.map(|step| 1.0 / step.abs().max(1e-6));
        let mut next = [0, 1].map(|axis| {
            apart[axis]
                * if self.step[axis] > 0.0 {
                    1.0 - self.lens.eye[axis]
                } else {
                    self.lens.eye[axis]
                }
        });
        let (mut cell, mut near) = (self.lens.cell, 0.0);
        spans.clear();
        while (cell.x - self.lens.cell.x)
            .abs()
            .max((cell.y - self.lens.cell.y).abs())
            <= REACH
        {
            let axis = usize::from(next[1] < next[0]);
            let side = sides[axis][usize::from(self.step[axis] > 0.0)];
            spans.push(Span {
                cell,
                depths: near..next[axis],
                side,
            });
            if stage.prepare(cell, side) {
                return;
            }
            (cell, near) = (cell.toward(side), next[axis]);
            next[axis] += apart[axis];
        }
        if let Some(last) = spans.last_mut() {
            last.depths.end = f32::MAX;
        }
    }

    /// Where the ray is at some depth, from the top left corner of a cell.
    #[inline]
    pub fn point(&self, cell: Point, depth: f32) -> [f32; 2] {
        let corner = [cell.x - self.lens.cell.x, cell.y - self.lens.cell.y];
        [0, 1].map(|axis| self.lens.eye[axis] - corner[axis] as f32 + self.step[axis] * depth)
    }

    /// How far ahead of a cell's middle, and right of it, a point in the cell is.
    #[inline]
    pub fn turned(&self, point: [f32; 2]) -> [f32; 2] {
        let ([x, y], [ahead_x, ahead_y]) = (point.map(|along| along - 0.5), self.lens.ahead);
        [x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y]
    }
}
