/// One pixel. An alpha of 255 is opaque.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    bytemuck::Pod,
    bytemuck::Zeroable,
)]
#[repr(C, align(4))]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const CLEAR: Self = Self::hex(0).with_alpha(0);

    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self {
            r,
            g,
            b,
            a: u8::MAX,
        }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// This colour at `amount` 0, `other` at 255.
    #[must_use]
    #[inline]
    pub fn mix(self, other: Self, amount: u8) -> Self {
        // Two channels to a multiplication, each in its own half of a word.
        const EVEN: u32 = 0x00ff_00ff;
        let (from, to): (u32, u32) = (bytemuck::cast(self), bytemuck::cast(other));
        let weight = u32::from(amount) + u32::from(amount >> 7);
        let pair = |from: u32, to: u32| (from & EVEN) * (256 - weight) + (to & EVEN) * weight;
        bytemuck::cast((pair(from, to) >> 8 & EVEN) | (pair(from >> 8, to >> 8) & !EVEN))
    }

    /// Darker below 100 `percent`, lighter above.
    #[must_use]
    #[inline]
    pub fn lit(self, percent: i32) -> Self {
        let scale = |channel: u8| (i32::from(channel) * percent / 100).clamp(0, 255) as u8;
        Self::rgb(scale(self.r), scale(self.g), scale(self.b)).with_alpha(self.a)
    }

    /// What is seen when this colour lies on `under`.
    #[must_use]
    #[inline]
    pub fn over(self, under: Self) -> Self {
        match (self.a, under.a) {
            (0, _) => under,
            (u8::MAX, _) | (_, 0) => self,
            (top, u8::MAX) => under.mix(self.with_alpha(u8::MAX), top),
            (top, bottom) => {
                let top = u32::from(top);
                let both = top + u32::from(bottom) * (255 - top) / 255;
                under
                    .mix(self, (top * 255 / both) as u8)
                    .with_alpha(both as u8)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_reaches_both_ends() {
        let (from, to) = (Color::hex(0xff2001), Color::hex(0x01a0ff));
        assert_eq!((from.mix(to, 0), from.mix(to, 255)), (from, to));
        assert_eq!(from.mix(to, 128), Color::hex(0x7f6080));
    }

    #[test]
    fn glass_on_glass_is_denser() {
        let glass = Color::hex(0x204060).with_alpha(128);
        assert_eq!(glass.over(glass), glass.with_alpha(191));
        assert_eq!(glass.over(Color::hex(0)).a, 255);
    }
}
