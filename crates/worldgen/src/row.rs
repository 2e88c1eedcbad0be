//! The land of one row, packed side by side, so that vector instructions waste nothing on the sea.

use crate::noise::Points;
use crate::regions::stretches;
use std::ops::Range;

/// Where the land is in one row.
pub(crate) struct LandRow {
    stretches: Vec<Range<usize>>,
    /// The centre of each tile of land.
    pub points: Points,
}

impl LandRow {
    /// The tiles of row `y` whose height is at least 0.
    pub fn new(y: i32, heights: &[i16]) -> Self {
        let stretches = stretches(heights, |height| height >= 0);
        Self {
            points: Points::in_row(y, &stretches),
            stretches,
        }
    }

    /// The land's values from a whole row.
    pub fn pack<T: Copy>(&self, row: &[T]) -> Vec<T> {
        let mut packed = Vec::with_capacity(self.points.xs.len());
        self.stretches
            .iter()
            .for_each(|stretch| packed.extend_from_slice(&row[stretch.clone()]));
        packed
    }

    /// Puts the land's values back into a whole row.
    pub fn unpack<T: Copy>(&self, mut packed: &[T], row: &mut [T]) {
        for stretch in &self.stretches {
            let values;
            (values, packed) = packed.split_at(stretch.len());
            row[stretch.clone()].copy_from_slice(values);
        }
    }
}
