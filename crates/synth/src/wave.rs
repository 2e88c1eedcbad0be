//! Mono sound, and the three things that all of ours is made from: ringing, noise and tone.

use crate::RATE;
use std::f32::consts::{PI, TAU};

/// Seconds from one sample to the next.
pub const TICK: f32 = 1.0 / RATE as f32;

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

/// One way in which a struck or plucked thing vibrates: hertz, strength, and the seconds that it
/// takes to fall silent.
pub type Partial = (f32, f32, f32);

impl Wave {
    /// `sample` is given the time in seconds.
    pub fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        let times = (0..samples_in(seconds)).map(|index| index as f32 * TICK);
        Self(times.map(&mut sample).collect())
    }

    pub fn ring(partials: impl IntoIterator<Item = Partial>) -> Self {
        let mut wave = Self::default();
        for (hertz, strength, seconds) in partials {
            if hertz > 0.45 * RATE as f32 {
                continue;
            }
            // A point that turns about zero, and spirals in by 60 dB.
            let shrink = libm::powf(0.001, TICK / seconds);
            let (sine, cosine) = libm::sincosf(TAU * hertz * TICK);
            let (sine, cosine) = (sine * shrink, cosine * shrink);
            let (mut x, mut y) = (strength, 0.0);
            let partial = Self::from_fn(seconds, |_| {
                (x, y) = (x * cosine - y * sine, x * sine + y * cosine);
                y
            });
            wave = wave.with(0.0, 1.0, &partial);
        }
        wave
    }

    /// Noise in a band that glides between two pitches. `narrowness` 1 is a hiss, 20 a whistle.
    pub fn noise(seconds: f32, [from, to]: [f32; 2], narrowness: f32, seed: u32) -> Self {
        let mut state = seed.wrapping_mul(0x9e37_79b9) | 1;
        let (mut low, mut band) = (0.0, 0.0);
        let mut tuning = PI * from * TICK;
        let glide = libm::powf(to / from, TICK / seconds);
        let wave = Self::from_fn(seconds, |_| {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            let white = state as i32 as f32 / i32::MAX as f32;
            tuning *= glide;
            // A state-variable filter, in the form that is stable at any pitch.
            let output =
                (band + tuning * (white - low)) / (1.0 + tuning * (tuning + 1.0 / narrowness));
            band = 2.0 * output - band;
            low += 2.0 * tuning * output;
            output
        });
        wave.peaking_at(1.0)
    }

    /// A steady sound with these harmonics, whose pitch at each moment is given by `hertz`.
    pub fn tone(seconds: f32, harmonics: &[f32], mut hertz: impl FnMut(f32) -> f32) -> Self {
        const STEPS: usize = 512;
        let at = |step: usize| {
            let angle = TAU * step as f32 / STEPS as f32;
            let each = (1..).zip(harmonics);
            each.map(|(number, strength)| strength * libm::sinf(angle * number as f32))
                .sum()
        };
        let cycle: Vec<f32> = (0..=STEPS).map(at).collect();
        let mut phase = 0.0_f32;
        Self::from_fn(seconds, |time| {
            phase += hertz(time) * TICK * STEPS as f32;
            if phase >= STEPS as f32 {
                phase -= STEPS as f32;
            }
            let step = phase as usize;
            cycle[step] + (cycle[step + 1] - cycle[step]) * (phase - step as f32)
        })
    }

    /// Adds `other`, beginning after `delay` seconds.
    pub fn with(mut self, delay: f32, gain: f32, other: &Self) -> Self {
        let start = samples_in(delay);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += gain * sample;
        }
        self
    }

    /// Eases in and out over these many seconds.
    pub fn eased(mut self, rise: f32, fall: f32) -> Self {
        fn ease<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
            let count = samples_in(seconds);
            for (index, sample) in samples.take(count).enumerate() {
                let part = index as f32 / count as f32;
                *sample *= part * part * (3.0 - 2.0 * part);
            }
        }
        ease(self.0.iter_mut(), rise);
        ease(self.0.iter_mut().rev(), fall);
        self
    }

    /// Starts at once, and dies away over its whole length.
    pub fn struck(mut self) -> Self {
        let length = self.0.len() as f32;
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= (1.0 - index as f32 / length).powi(4);
        }
        self.eased(0.001, 0.0)
    }

    /// Scales by `gain` at each moment.
    pub fn shaped(mut self, gain: impl Fn(f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample *= gain(index as f32 * TICK);
        }
        self
    }

    pub fn peaking_at(self, level: f32) -> Self {
        let peak = (self.0.iter()).fold(f32::MIN_POSITIVE, |peak, it| peak.max(it.abs()));
        self.shaped(|_| level / peak)
    }
}

/// A smooth swing between -1 and 1, `hertz` times a second. It is cheaper than a sine.
pub fn sway(time: f32, hertz: f32) -> f32 {
    let turns = time * hertz;
    let part = 2.0 * (turns - turns as i32 as f32) - 1.0;
    4.0 * part * (part.abs() - 1.0)
}

pub fn quantise(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)) as i16
}
