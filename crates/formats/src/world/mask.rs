//! MSK files: the pixels of a world map tile that block travel.

use super::{SQUARE_SIDE, TILE_ROWS};
use crate::Problem;

const ROW_BYTES: usize = 44;
const LENGTH: usize = ROW_BYTES * (TILE_ROWS * SQUARE_SIDE) as usize;

/// One bit a pixel, with the leftmost pixel of a byte in its lowest bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask(Vec<u8>);

impl Mask {
    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let found = bytes.len();
        let short = || Problem::new(format!("a mask has {LENGTH} bytes, and this has {found}"));
        Ok(Self(bytes.get(..LENGTH).ok_or_else(short)?.to_vec()))
    }

    /// Whether this pixel, counted from the tile's corner, is blocked.
    pub fn blocks(&self, x: usize, y: usize) -> bool {
        let byte = self.0.get(y * ROW_BYTES + x / 8);
        byte.is_some_and(|byte| byte >> (x % 8) & 1 != 0)
    }

    /// Replaces each run of eight pixels, given its place in the row and its bits.
    pub fn map_bytes(&mut self, change: impl Fn(usize, u8) -> u8) {
        for (index, byte) in self.0.iter_mut().enumerate() {
            *byte = change(index % ROW_BYTES, *byte);
        }
    }
}
