use crate::Problem;
use crate::binary::Reader;

/// The 256 colours of a PAL file, as red, green and blue from 0 to 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// `None` is unused, or one that the engine animates.
    pub colors: [Option<[u8; 3]>; 256],
}

impl Palette {
    /// The lookup tables that follow the colours are not needed, and may be absent.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let stored: [[u8; 3]; 256] = Reader::new(bytes).read()?;
        let widen = |color: [u8; 3]| {
            let is_used = color.iter().all(|&level| level < 64);
            is_used.then(|| color.map(|level| level << 2 | level >> 4))
        };
        Ok(Self {
            colors: stored.map(widen),
        })
    }

    /// The colour of a pixel of a [`Frame`](super::Frame). Index 0 is clear; an unused colour is black.
    pub fn rgba(&self, index: u8) -> [u8; 4] {
        let [red, green, blue] = self.colors[usize::from(index)].unwrap_or_default();
        [red, green, blue, if index == 0 { 0 } else { 255 }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_bits_become_eight() {
        let mut bytes = [255; 768];
        bytes[3..6].copy_from_slice(&[63, 32, 0]);
        let palette = Palette::parse(&bytes).unwrap();
        assert_eq!(
            [0, 1, 2].map(|index| palette.rgba(index)),
            [[0, 0, 0, 0], [255, 130, 0, 255], [0, 0, 0, 255]]
        );
        assert!(Palette::parse(&bytes[1..]).is_err());
    }
}
