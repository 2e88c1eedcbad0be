//! Interplay's ACM sound files, decoded a block at a time.
//!
//! A block is a table of amplitudes with one column for each band of frequencies. A stack of
//! filters, each of which merges pairs of bands, turns the table into samples.

mod bands;
#[cfg(test)]
pub(crate) mod tests;

use crate::Problem;
use bands::Bits;
use std::sync::Arc;

const SIGNATURE: u32 = 0x0103_2897;
/// About 25 minutes of Fallout's music.
const MAX_SAMPLES: u32 = 1 << 26;
/// Fallout's own files have blocks of 2,048 or 4,096.
const MAX_BLOCK: usize = 1 << 14;

/// An ACM file, as a stream of its samples. Stereo samples alternate between left and right.
#[derive(Clone, Debug)]
pub struct Acm {
    /// What the header says, which Fallout ignores: it plays music in stereo, all else in mono.
    pub labelled_channels: u16,
    /// Samples a second, in each channel.
    pub rate: u16,
    bits: Bits,
    levels: u32,
    samples_left: u32,
    block: Vec<i32>,
    next_in_block: usize,
    /// The last two inputs of each filter, from the widest level to the narrowest.
    history: Vec<[i32; 2]>,
    damage: Option<Problem>,
}

impl Acm {
    /// Reads the header.
    pub fn parse(bytes: impl Into<Arc<[u8]>>) -> Result<Self, Problem> {
        let mut bits = Bits::new(bytes.into());
        let [signature, samples, channels, rate, levels, rows] =
            [32, 32, 16, 16, 4, 12].map(|width| bits.take(width));
        let block = (rows as usize) << levels;
        let refusal = match () {
            _ if signature != SIGNATURE => "this is not an ACM sound".to_owned(),
            _ if bits.is_overdrawn() => "the header is cut short".to_owned(),
            _ if rate == 0 => "the sample rate is 0".to_owned(),
            _ if samples > MAX_SAMPLES => {
                format!("it has {samples} samples; the limit is {MAX_SAMPLES}")
            }
            _ if !(1..=MAX_BLOCK).contains(&block) => {
                format!("its blocks have {block} samples; they must have 1 to {MAX_BLOCK}")
            }
            _ => {
                return Ok(Self {
                    labelled_channels: channels as u16,
                    rate: rate as u16,
                    bits,
                    levels,
                    samples_left: samples,
                    block: vec![0; block],
                    next_in_block: block,
                    history: vec![[0; 2]; (1 << levels) - 1],
                    damage: None,
                });
            }
        };
        Err(Problem::new(refusal))
    }

    /// Why the samples ended sooner than the header promised, once they have.
    pub fn damage(&self) -> Option<&Problem> {
        self.damage.as_ref()
    }

    fn read_block(&mut self) -> Result<(), Problem> {
        // The width of the largest amplitude, which only a decoder with a table of them needs.
        self.bits.take(4);
        let step = self.bits.take(16) as i32;
        if self.bits.is_overdrawn() {
            return Err(Problem::new("the sound is cut short"));
        }
        let bands = 1 << self.levels;
        for band in 0..bands {
            let packing = self.bits.take(5);
            if packing == bands::UNPACKED {
                self.block
                    .fill_with(|| i32::from(self.bits.take(16) as i16) << self.levels);
                return Ok(());
            }
            let column = self.block[band..].iter_mut().step_by(bands);
            bands::unpack(&mut self.bits, packing, step, column)?;
        }
        self.merge_bands();
        Ok(())
    }

    fn merge_bands(&mut self) {
        let mut history = self.history.as_mut_slice();
        for level in (0..self.levels).rev() {
            let width = 1 << level;
            let filters;
            (filters, history) = history.split_at_mut(width);
            let rounding = i32::from(level + 1 == self.levels);
            for row in self.block.chunks_exact_mut(2 * width) {
                let (lows, highs) = row.split_at_mut(width);
                for ((low, high), past) in lows.iter_mut().zip(&mut *highs).zip(&mut *filters) {
                    let [older, newer] = std::mem::replace(past, [*low, *high]);
                    *high = low.wrapping_mul(2).wrapping_sub(newer).wrapping_sub(*high);
                    *low = newer.wrapping_mul(2).wrapping_add(older).wrapping_add(*low);
                }
                lows[0] = lows[0].wrapping_add(rounding);
                highs[0] = highs[0].wrapping_add(rounding);
            }
        }
    }
}

impl Iterator for Acm {
    type Item = i16;

    fn next(&mut self) -> Option<i16> {
        self.samples_left = self.samples_left.checked_sub(1)?;
        if self.next_in_block == self.block.len() {
            if let Err(problem) = self.read_block() {
                (self.damage, self.samples_left) = (Some(problem), 0);
                return None;
            }
            self.next_in_block = 0;
        }
        self.next_in_block += 1;
        Some((self.block[self.next_in_block - 1] >> self.levels) as i16)
    }
}
