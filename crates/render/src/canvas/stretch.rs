//! Drawing a picture at another size.

use super::{Canvas, Color, Rect};

/// At most this many pixels each way go into one pixel of a picture that is made smaller.
const MOST_SAMPLES: i64 = 4;

impl Canvas {
    /// Lays `source` over this picture, smoothly stretched or shrunk to fill `area`.
    pub fn blit_stretched(&mut self, source: &Canvas, area: Rect) {
        let visible = area.overlap(self.bounds());
        let Some(visible) = visible.filter(|_| !source.pixels.is_empty()) else {
            return;
        };
        if (area.width, area.height) == (source.width as i32, source.height as i32) {
            return self.blit(source, area.x, area.y);
        }
        let columns =
            (visible.x..visible.right()).map(|x| taps(x - area.x, area.width, source.width));
        let columns: Vec<_> = columns.collect();
        for y in visible.y..visible.bottom() {
            let rows = taps(y - area.y, area.height, source.height);
            let span = self.span(visible.x, y, visible.width);
            for (pixel, columns) in self.pixels[span].iter_mut().zip(&columns) {
                *pixel = source.blend(columns, &rows).over(*pixel);
            }
        }
    }

    /// A copy of another size.
    #[must_use]
    pub fn stretched(&self, width: u32, height: u32) -> Self {
        let mut copy = Self::new(width, height, Color::CLEAR);
        copy.blit_stretched(self, copy.bounds());
        copy
    }

    /// The mean of some pixels, in which a clear one lends no colour.
    fn blend(&self, columns: &[Tap], rows: &[Tap]) -> Color {
        let (mut sums, mut total) = ([0_u32; 4], 0);
        for &(y, down) in rows {
            for &(x, across) in columns {
                let Color { r, g, b, a } = self.pixels[y * self.width as usize + x];
                let weight = down * across * u32::from(a);
                for (sum, channel) in sums.iter_mut().zip([r, g, b, 1]) {
                    *sum += weight * u32::from(channel);
                }
                total += down * across;
            }
        }
        let [r, g, b, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        Color::rgb(r, g, b).with_alpha((sums[3] / total) as u8)
    }
}

/// A column or row of the source, and its weight.
type Tap = (usize, u32);

/// What goes into the pixel at `place` along a side of `length`, from a side of `source` pixels.
fn taps(place: i32, length: i32, source: u32) -> Vec<Tap> {
    let (place, length, source) = (i64::from(place), i64::from(length), i64::from(source));
    let within = |index: i64| index.clamp(0, source - 1) as usize;
    if source >= 2 * length {
        let count = (source / length).min(MOST_SAMPLES);
        let sample = |step| (2 * (place * count + step) + 1) * source / (2 * length * count);
        return (0..count).map(|step| (within(sample(step)), 1)).collect();
    }
    let middle = (2 * place + 1) * source * 32 / length - 32;
    let (before, share) = (middle.div_euclid(64), middle.rem_euclid(64) as u32);
    vec![(within(before), 64 - share), (within(before + 1), share)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretching_keeps_colours_and_a_clear_pixel_lends_none() {
        let red = Color::hex(0xff0000);
        let half = Canvas::from_fn(8, 8, |x, _| if x < 4 { red } else { Color::CLEAR });
        for side in [2, 5, 31] {
            let copy = half.stretched(side, side);
            assert_eq!(copy.get(0, 0), Some(red));
            assert_eq!(copy.get(side as i32 - 1, 1), Some(Color::CLEAR));
            assert!(copy.pixels().iter().all(|it| it.a == 0 || it.r == 255));
        }
    }
}
