//! Coarse grids of values, read smoothly at any point of a world.

use crate::{Layer, Size, Tile};

/// A small grid stretched over a whole world.
pub(crate) struct Field {
    /// Rows with one more cell on every side, so that reading needs no test for edges.
    padded: Vec<f32>,
    grid: Size,
    cells_per_tile: (f32, f32),
}

impl Field {
    pub fn new(values: &Layer<f32>, world: Size) -> Self {
        let grid = values.size();
        let rows: Vec<_> = (-1..=grid.height()).map(|y| values.padded_row(y)).collect();
        Self {
            padded: rows.concat(),
            grid,
            cells_per_tile: (
                grid.width() as f32 / world.width() as f32,
                grid.height() as f32 / world.height() as f32,
            ),
        }
    }

    /// The value at a point, given in tiles from the world's top left corner.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (width, height) = (self.grid.width() as f32, self.grid.height() as f32);
        let mut x = x * self.cells_per_tile.0;
        if self.grid.wraps() && !(0.0..width).contains(&x) {
            x = x.rem_euclid(width);
        }
        let x = x.clamp(0.0, width) + 0.5;
        let y = (y * self.cells_per_tile.1).clamp(0.0, height) + 0.5;
        let (column, row) = (x as i32, y as i32);
        let stride = self.grid.width() as usize + 2;
        let cells = &self.padded[row as usize * stride + column as usize..][..stride + 2];
        let across = |at: usize| mix(cells[at], cells[at + 1], x - column as f32);
        mix(across(0), across(stride), y - row as f32)
    }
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
    use rayon::prelude::*;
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
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
