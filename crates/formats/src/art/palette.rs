use std::ops::RangeInclusive;

use crate::Problem;
use crate::binary::Reader;

/// The engine cycles these entries through colours of its own, whatever the file holds. Each
/// run is shown at rest, as a blend between two colours of about the same hue.
const ANIMATED: [(RangeInclusive<usize>, [u8; 3], [u8; 3]); 6] = [
    (229..=232, [0, 104, 0], [44, 132, 28]),      // slime
    (233..=237, [100, 104, 116], [72, 168, 248]), // screens
    (238..=242, [208, 16, 0], [255, 112, 0]),     // flames
    (243..=247, [80, 0, 0], [168, 8, 0]),         // embers
    (248..=253, [84, 64, 44], [52, 44, 36]),      // the water's edge
    (254..=254, [240, 0, 0], [240, 0, 0]),        // an alarm
];

/// The 256 colours of a PAL file, as red, green and blue from 0 to 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// `None` is unused.
    pub colors: [Option<[u8; 3]>; 256],
}

impl Palette {
    /// The palette of all of a mod's pictures, if its search path has it.
    pub fn load(files: &crate::files::SearchPath) -> Result<Option<Self>, Problem> {
        const PATH: &str = "color.pal";
        let palette = files.read_optional(PATH)?.as_deref().map(Self::parse);
        palette
            .transpose()
            .map_err(|it| it.in_file(files.display(PATH)))
    }

    /// The lookup tables that follow the colours are not needed, and may be absent.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let stored: [[u8; 3]; 256] = Reader::new(bytes).read()?;
        let widen = |color: [u8; 3]| {
            let is_used = color.iter().all(|&level| level < 64);
            is_used.then(|| color.map(|level| level << 2 | level >> 4))
        };
        let mut colors = stored.map(widen);
        for (run, first, last) in ANIMATED {
            let steps = (run.end() - run.start()).max(1);
            for (step, color) in colors[run].iter_mut().enumerate() {
                let blend = |at: usize| {
                    usize::from(first[at]) * (steps - step) + usize::from(last[at]) * step
                };
                *color = Some(std::array::from_fn(|at| (blend(at) / steps) as u8));
            }
        }
        Ok(Self { colors })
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

    #[test]
    fn animated_colours_are_not_black() {
        for stored in [0, 255] {
            let palette = Palette::parse(&[stored; 768]).unwrap();
            assert!((229..=254).all(|index| palette.rgba(index)[..3] != [0; 3]));
            assert_eq!(palette.rgba(242), [255, 112, 0, 255]);
        }
    }
}
