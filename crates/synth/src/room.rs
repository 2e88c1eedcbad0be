//! Reverberation, which gives music its space and its width.

use crate::wave::TICK;

/// In samples. They share no factor, so that their echoes never pile up.
const DELAYS: [usize; 4] = [1049, 1381, 1777, 2273];
const DIFFUSERS: [usize; 2] = [149, 401];
/// How much of each echo's treble is kept.
const BRIGHTNESS: f32 = 0.45;

struct Delay {
    samples: Vec<f32>,
    next: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        let samples = vec![0.0; length];
        Self { samples, next: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.next] = sample;
        self.next += 1;
        if self.next == self.samples.len() {
            self.next = 0;
        }
    }
}

/// Four echoes that feed one another.
pub struct Room {
    diffusers: [Delay; 2],
    walls: [Delay; 4],
    gains: [f32; 4],
    echoes: [f32; 4],
}

impl Room {
    /// A room in which a sound takes `seconds` to die.
    pub fn new(seconds: f32) -> Self {
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            walls: DELAYS.map(Delay::new),
            gains: DELAYS.map(|length| libm::powf(0.001, length as f32 * TICK / seconds)),
            echoes: [0.0; 4],
        }
    }

    /// The left and right echoes, given the next sample.
    pub fn answer(&mut self, sample: f32) -> [f32; 2] {
        // The offset keeps dying echoes out of the subnormal numbers, which are slow.
        let mut sample = sample + 1e-12;
        for diffuser in &mut self.diffusers {
            let kept = sample + 0.6 * diffuser.oldest();
            sample = diffuser.oldest() - 0.6 * kept;
            diffuser.push(kept);
        }
        for ((echo, wall), gain) in self.echoes.iter_mut().zip(&self.walls).zip(self.gains) {
            *echo += BRIGHTNESS * (gain * wall.oldest() - *echo);
        }
        let [a, b, c, d] = self.echoes;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (wall, echo) in self.walls.iter_mut().zip(mixed) {
            wall.push(sample + 0.5 * echo);
        }
        [a - c, b - d]
    }
}
