//! Coarse grids of values, read smoothly at any point of a world.

use crate::{Layer, Size, Tile};
use rayon::prelude::*;

/// A small grid stretched over a whole world.
pub(crate) struct Field {
    /// Rows with one more cell on every side, so that reading needs no test for edges.
    padded: Vec<f32>,
    grid: Size,
    cells_per_tile: (f32, f32),
    /// For each column of the world, the padded column before it and how far past that it lies.
    columns: Vec<(u32, f32)>,
}

impl Field {
    pub fn new(values: &Layer<f32>, world: Size) -> Self {
        let grid = values.size();
        let mut padded =
            Vec::with_capacity((grid.width() as usize + 2) * (grid.height() as usize + 2));
        (-1..=grid.height()).for_each(|y| padded.extend(values.padded_row(y)));
        let cells_per_tile = (
            grid.width() as f32 / world.width() as f32,
            grid.height() as f32 / world.height() as f32,
        );
        let columns = (0..world.width()).map(|x| split((x as f32 + 0.5) * cells_per_tile.0));
        Self {
            padded,
            grid,
            cells_per_tile,
            columns: columns.collect(),
        }
    }

    /// The value at the centre of each tile in row `y` of the world.
    pub fn row(&self, y: i32) -> Vec<f32> {
        let (row, down) = split((y as f32 + 0.5) * self.cells_per_tile.1);
        let stride = self.grid.width() as usize + 2;
        let (upper, lower) = self.padded[row as usize * stride..][..2 * stride].split_at(stride);
        let cells: Vec<f32> = upper
            .iter()
            .zip(lower)
            .map(|(&upper, &lower)| mix(upper, lower, down))
            .collect();
        let across = |&(column, along): &(u32, f32)| {
            mix(cells[column as usize], cells[column as usize + 1], along)
        };
        self.columns.iter().map(across).collect()
    }

    /// The value at a point, given in tiles from the world's top left corner.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (width, height) = (self.grid.width() as f32, self.grid.height() as f32);
        let mut x = x * self.cells_per_tile.0;
        if self.grid.wraps() && !(0.0..width).contains(&x) {
            x = x.rem_euclid(width);
        }
        let (column, along) = split(x.clamp(0.0, width));
        let (row, down) = split((y * self.cells_per_tile.1).clamp(0.0, height));
        let stride = self.grid.width() as usize + 2;
        let cells = &self.padded[row as usize * stride + column as usize..][..stride + 2];
        let across = |at: usize| mix(cells[at], cells[at + 1], along);
        mix(across(0), across(stride), down)
    }
}

/// The padded cell whose centre comes before a place in the grid, and how far past it that is.
#[inline]
fn split(place: f32) -> (u32, f32) {
    let cell = (place + 0.5) as u32;
    (cell, place + 0.5 - cell as f32)
}

/// The point of `world` at the centre of a cell of a `grid` that is stretched over it.
pub(crate) fn centre_of(cell: Tile, grid: Size, world: Size) -> (f32, f32) {
    (
        (cell.x as f32 + 0.5) * world.width() as f32 / grid.width() as f32,
        (cell.y as f32 + 0.5) * world.height() as f32 / grid.height() as f32,
    )
}

/// Replaces each value by a weighted mean of the three by three block around it.
pub(crate) fn blurred(values: &Layer<f32>, weights: [[f32; 3]; 3]) -> Layer<f32> {
    let total: f32 = weights.as_flattened().iter().sum();
    let mut means = Layer::filled(values.size(), 0.0);
    means.par_rows_mut().for_each(|(y, row)| {
        for (dy, [west, middle, east]) in (-1..).zip(weights.map(|row| row.map(|w| w / total))) {
            let source = values.padded_row(y + dy);
            for (mean, three) in row.iter_mut().zip(source.windows(3)) {
                *mean += three[0] * west + three[1] * middle + three[2] * east;
            }
        }
    });
    means
}

/// Weights for [`blurred`] that favour no direction.
pub(crate) const SOFTEN: [[f32; 3]; 3] = [[1.0, 2.0, 1.0], [2.0, 4.0, 2.0], [1.0, 2.0, 1.0]];

#[inline]
pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
#[inline]
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
