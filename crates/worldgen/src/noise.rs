//! Fractal gradient noise, a row at a time.
//!
//! The kernel has no branches, tables or fused operations. So the compiler can turn it into vector
//! instructions of any width, and every width gives the same bits.

use crate::{Chance, Settings};
use fearless_simd::{Level, dispatch};
use std::hint::black_box;
use std::ops::Range;

/// Smooth random values, mostly between -1 and 1, with detail at several scales.
pub struct Noise {
    octaves: Vec<Octave>,
    ridged: bool,
    vectors: bool,
}

/// One scale of noise, on a lattice of equilateral triangles whose rows run east to west.
#[derive(Clone, Copy)]
struct Octave {
    frequency: f32,
    amplitude: f32,
    shift: (f32, f32),
    /// After this many lattice points a row repeats.
    period: f32,
    salt: u32,
}

/// A period that no map reaches.
const ENDLESS: f32 = 1_000_000.0;
const ROW_HEIGHT: f32 = 0.866_025_4;

impl Noise {
    /// Noise whose features run from `longest` units across down to about `shortest`, each half
    /// the size and `gain` times the strength of the last. With `repeat`, it does so along x.
    pub fn new(
        mut chance: Chance,
        (longest, shortest): (f32, f32),
        gain: f32,
        repeat: Option<f32>,
    ) -> Self {
        let mut octaves = Vec::new();
        let (mut length, mut amplitude) = (longest, 1.0);
        while octaves.is_empty() || length >= shortest {
            let period = repeat.map(|width| (width / length).round().max(1.0));
            octaves.push(Octave {
                frequency: period
                    .zip(repeat)
                    .map_or(1.0 / length, |(period, width)| period / width),
                amplitude,
                shift: (chance.between(0.0, 8.0), chance.between(0.0, 8.0)),
                period: period.unwrap_or(ENDLESS),
                salt: chance.bits(),
            });
            (length, amplitude) = (length / 2.03, amplitude * gain);
        }
        let power: f32 = octaves
            .iter()
            .map(|octave| octave.amplitude * octave.amplitude)
            .sum();
        octaves
            .iter_mut()
            .for_each(|octave| octave.amplitude /= power.sqrt());
        Self {
            octaves,
            ridged: false,
            vectors: true,
        }
    }

    /// Noise over the tiles of a world.
    pub(crate) fn over(settings: &Settings, purpose: &str, lengths: (f32, f32), gain: f32) -> Self {
        let repeat = settings
            .size
            .wraps()
            .then_some(settings.size.width() as f32);
        let noise = Self::new(
            Chance::new(settings.seed, purpose, 0),
            lengths,
            gain,
            repeat,
        );
        Self {
            vectors: settings.vectors,
            ..noise
        }
    }

    /// Folds each octave so that it has sharp crests.
    pub(crate) fn ridged(self) -> Self {
        Self {
            ridged: true,
            ..self
        }
    }

    /// The value at each point.
    pub fn at(&self, xs: &[f32], ys: &[f32]) -> Vec<f32> {
        let mut sums = vec![0.0; xs.len()];
        if self.vectors {
            dispatch!(Level::new(), _ => self.add(xs, ys, &mut sums));
        } else {
            for (i, sum) in sums.chunks_mut(1).enumerate() {
                self.add(&xs[i..=i], &ys[i..=i], black_box(sum));
            }
        }
        sums
    }

    #[inline(always)]
    fn add(&self, xs: &[f32], ys: &[f32], sums: &mut [f32]) {
        let ridged = self.ridged;
        for &octave in &self.octaves {
            for ((sum, &x), &y) in sums.iter_mut().zip(xs).zip(ys) {
                let value = octave.at(x, y);
                *sum += octave.amplitude
                    * if ridged {
                        0.6 - 2.0 * value.abs()
                    } else {
                        value
                    };
            }
        }
    }
}

impl Octave {
    #[inline(always)]
    fn at(self, x: f32, y: f32) -> f32 {
        let v = (y * self.frequency + self.shift.1) * (1.0 / ROW_HEIGHT);
        let u = x * self.frequency + self.shift.0 + 0.5 * v;
        let (column, row) = (floor(u), floor(v));
        let (du, dv) = (u - column, v - row);
        let (dx, dy) = (du - 0.5 * dv, dv * ROW_HEIGHT);

        let west = column - self.period * floor((column + 0.5) * (1.0 / self.period));
        let east = if west + 1.0 < self.period {
            west + 1.0
        } else {
            0.0
        };
        let (west, east) = (key(west, 0x9E37_79B1), key(east, 0x9E37_79B1));
        let north = key(row, 0x85EB_CA77).wrapping_add(self.salt);
        let south = north.wrapping_add(0x85EB_CA77);
        let (third, third_dx, third_dy) = if du > dv {
            (east ^ north, dx - 1.0, dy)
        } else {
            (west ^ south, dx + 0.5, dy - ROW_HEIGHT)
        };
        let sum = pull(west ^ north, dx, dy)
            + pull(east ^ south, dx - 0.5, dy - ROW_HEIGHT)
            + pull(third, third_dx, third_dy);
        sum * (8.0 / 32768.0)
    }
}

/// Adding this leaves a small number's nearest integer in the low bits of the sum.
const ROUNDER: f32 = 12_582_912.0;

/// Rounds down, except that a whole number may go to the one below, which continuous noise cannot
/// show. Unlike `f32::floor`, it needs no instruction that older processors lack.
#[inline(always)]
fn floor(value: f32) -> f32 {
    (value - 0.5 + ROUNDER) - ROUNDER
}

/// The nearest 16-bit number. Unlike `as`, it turns into vector instructions.
#[inline(always)]
pub(crate) fn nearest(value: f32) -> i16 {
    (value.clamp(-32768.0, 32767.0) + ROUNDER).to_bits() as i16
}

#[inline(always)]
fn key(whole: f32, multiplier: u32) -> u32 {
    (whole + ROUNDER).to_bits().wrapping_mul(multiplier)
}

/// What a lattice point adds at an offset from it.
#[inline(always)]
fn pull(key: u32, dx: f32, dy: f32) -> f32 {
    let hash = (key ^ key >> 15).wrapping_mul(0x2C1B_3C6D);
    let (slope_x, slope_y) = (
        (hash as i32 >> 16) as f32,
        ((hash << 12) as i32 >> 16) as f32,
    );
    let reach = 0.75 - dx * dx - dy * dy;
    let reach = if reach > 0.0 { reach * reach } else { 0.0 };
    reach * reach * (slope_x * dx + slope_y * dy) * 1.5
}

/// Points along one row of tiles, at which noise is wanted.
pub(crate) struct Points {
    pub xs: Vec<f32>,
    pub ys: Vec<f32>,
}

impl Points {
    /// The centres of the tiles in some stretches of row `y`.
    pub fn in_row(y: i32, stretches: &[Range<usize>]) -> Self {
        let mut xs = Vec::with_capacity(stretches.iter().map(Range::len).sum());
        for stretch in stretches {
            xs.extend((stretch.start as i32..stretch.end as i32).map(|x| x as f32 + 0.5));
        }
        Self {
            ys: vec![y as f32 + 0.5; xs.len()],
            xs,
        }
    }

    pub fn sample(&self, noise: &Noise) -> Vec<f32> {
        noise.at(&self.xs, &self.ys)
    }

    /// Moves each point by up to about `reach`, as two noises say.
    pub fn warped(&self, [east, south]: &[Noise; 2], reach: f32) -> Self {
        let moved = |from: &[f32], noise| {
            from.iter()
                .zip(self.sample(noise))
                .map(|(from, by)| from + by * reach)
                .collect()
        };
        Self {
            xs: moved(&self.xs, east),
            ys: moved(&self.ys, south),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeating_noise_is_smooth_and_repeats() {
        let noise = Noise::new(Chance::new(1, "test", 0), (20.0, 5.0), 0.5, Some(90.0));
        let xs: Vec<f32> = (-900..900).map(|step| step as f32 / 10.0).collect();
        let values = noise.at(&xs, &vec![3.0; xs.len()]);
        assert!(
            values
                .windows(2)
                .all(|pair| (pair[0] - pair[1]).abs() < 0.1)
        );
        assert!((0..900).all(|i| (values[i] - values[i + 900]).abs() < 0.001));
        assert!(values.iter().any(|value| value.abs() > 0.3));
    }
}
