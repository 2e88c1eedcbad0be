//! Thresholds that cut off a given share of a layer.

use crate::Layer;
use crate::noise::nearest;
use rayon::prelude::*;

/// How a layer's values are spread.
pub(crate) struct Ranks {
    counts: Vec<u32>,
}

/// Values are counted in bins of this many.
const BIN: i32 = 4;
const BINS: usize = (1 << 16) / BIN as usize;

impl Ranks {
    pub fn of(layer: &Layer<i16>) -> Self {
        let count = |cells: &[i16]| {
            let mut counts = vec![0; BINS];
            for &value in cells {
                counts[(i32::from(value) - i32::from(i16::MIN)) as usize / BIN as usize] += 1;
            }
            counts
        };
        let add = |mut sums: Vec<u32>, counts: Vec<u32>| {
            sums.iter_mut()
                .zip(counts)
                .for_each(|(sum, count)| *sum += count);
            sums
        };
        let counts = layer
            .cells()
            .par_chunks(1 << 17)
            .map(count)
            .reduce_with(add);
        Self {
            counts: counts.unwrap_or_default(),
        }
    }

    /// The value that, as nearly as can be, the highest `share` of all tiles reach.
    pub fn reached_by(&self, share: f32) -> f32 {
        let mut wanted = (share * self.counts.iter().sum::<u32>() as f32) as u32;
        let mut bin = BINS;
        while bin > 0 && self.counts[bin - 1] <= wanted * 2 && wanted > 0 {
            bin -= 1;
            wanted = wanted.saturating_sub(self.counts[bin]);
        }
        (bin as i32 * BIN + i32::from(i16::MIN)) as f32
    }
}

/// Replaces each value by the height there of a curve: straight pieces through the given points,
/// and level beyond them.
pub(crate) fn reshape(layer: &mut Layer<i16>, curve: &[(f32, f32)]) {
    layer.par_rows_mut().for_each(|(_, row)| {
        let mut heights = vec![curve[0].1; row.len()];
        for ends in curve.windows(2) {
            let ((from, low), (to, high)) = (ends[0], ends[1]);
            let run = (to - from).max(0.5);
            let slope = (high - low) / run;
            for (height, &value) in heights.iter_mut().zip(&*row) {
                *height += (f32::from(value) - from).clamp(0.0, run) * slope;
            }
        }
        row.iter_mut()
            .zip(heights)
            .for_each(|(value, height)| *value = nearest(height));
    });
}
