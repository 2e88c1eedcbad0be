//! The fog of war: banks of cloud with ragged, soft edges.

use crate::canvas::palette::{IRON, NIGHT, VIOLET};
use crate::canvas::{Canvas, Color};
use wayworn_worldgen::Tile;

/// The clouds repeat after this many texels.
const PERIOD: i32 = 256;
/// How dark a square is that has been seen and never visited.
const HAZE: f32 = 0.2;

/// How much of each kind of fog lies on a square, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Veil {
    /// Hides what is unknown.
    pub cloud: f32,
    /// Dims what was only seen from afar.
    pub haze: f32,
}

impl Veil {
    /// This at `share` 0, `other` at 1.
    #[must_use]
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            cloud: self.cloud + (other.cloud - self.cloud) * share,
            haze: self.haze + (other.haze - self.haze) * share,
        }
    }
}

/// Draws fog a block of squares at a time.
pub struct Mist {
    /// From -1 to 1, row by row.
    billows: Vec<f32>,
}

impl Default for Mist {
    fn default() -> Self {
        let octave = |x: i32, y: i32, span: i32| {
            let corner = |dx, dy| {
                let [x, y] = [x / span + dx, y / span + dy].map(|it| it % (PERIOD / span));
                (Tile::new(x, y).scatter(span as u64) % 512) as f32 / 256.0 - 1.0
            };
            let [across, down] = [x, y].map(|it| ease((it % span) as f32 / span as f32));
            let row = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
            row(0) * (1.0 - down) + row(1) * down
        };
        let billow = |index| {
            let (x, y) = (index % PERIOD, index / PERIOD);
            0.5 * octave(x, y, 32)
                + 0.32 * octave((x + 5) % PERIOD, (y + 9) % PERIOD, 16)
                + 0.18 * octave((x + 3) % PERIOD, (y + 2) % PERIOD, 8)
        };
        Self {
            billows: (0..PERIOD * PERIOD).map(billow).collect(),
        }
    }
}

impl Mist {
    /// The fog over `count` by `count` squares from `first`, at `detail` texels to a square. It
    /// has a border of one texel more, so that blocks join when they are smoothly enlarged.
    pub fn draw(
        &self,
        first: (i32, i32),
        count: i32,
        detail: i32,
        veil: impl Fn(i32, i32) -> Veil,
    ) -> Canvas {
        let span = count + 2;
        let veils =
            (0..span * span).map(|it| veil(first.0 + it % span - 1, first.1 + it / span - 1));
        let veils: Vec<Veil> = veils.collect();
        let side = count * detail + 2;
        // The square whose middle comes before each texel, and how far on the texel is.
        let between = (0..side).map(|texel| {
            let place = (texel as f32 - 0.5) / detail as f32 + 0.5;
            let before = (place as i32).min(count);
            (before, place - before as f32)
        });
        let between: Vec<_> = between.collect();
        let (dark, light) = (NIGHT.mix(VIOLET[0], 90), IRON[1].mix(VIOLET[1], 50));
        Canvas::from_fn(side as u32, side as u32, |x, y| {
            let ((column, across), (row, down)) = (between[x as usize], between[y as usize]);
            let pair = |row: i32| {
                let left = (row * span + column) as usize;
                veils[left].toward(veils[left + 1], across)
            };
            let Veil { cloud, haze } = pair(row).toward(pair(row + 1), down);
            let [x, y] = [first.0 * detail + x, first.1 * detail + y].map(|it| it & (PERIOD - 1));
            let billow = self.billows[(y * PERIOD + x) as usize];
            let cover = ease((cloud + billow * 2.4 * cloud * (1.0 - cloud) - 0.3) / 0.65);
            let shade = NIGHT.with_alpha((ease(haze) * HAZE * 255.0) as u8);
            let bank: Color = dark.mix(light, (115.0 + 130.0 * billow) as u8);
            bank.with_alpha((cover * 255.0) as u8).over(shade)
        })
    }
}

fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_states_are_told_apart_and_blocks_join() {
        let veil = |x: i32, _| Veil {
            cloud: f32::from(x > 3),
            haze: f32::from(x > 1),
        };
        let mist = Mist::default();
        let [left, right] = [0, 4].map(|x| mist.draw((x, 0), 4, 8, veil));
        let alpha = |block: &Canvas, x| block.get(x, 9).unwrap().a;
        assert_eq!(
            [alpha(&left, 4), alpha(&left, 24), alpha(&right, 12)],
            [0, 51, 255]
        );
        assert_eq!(left.get(33, 9), right.get(1, 9));
    }
}
