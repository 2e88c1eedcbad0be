//! Shorelines, from one table over all 256 neighbourhoods.

use crate::layer::AROUND;
use crate::{Layer, Size, Tile, Water};
use rayon::prelude::*;

/// How land borders a tile of water: one of 47 shapes.
///
/// A neighbourhood has a bit for each of the eight neighbours that is land, from north in bit 0
/// round clockwise. Land at a corner adds nothing beside land at either of its sides, and that
/// leaves 47 of the 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shore(u8);

/// Each shape's simplest neighbourhood, and each neighbourhood's shape.
const TABLES: ([u8; Shore::COUNT], [Shore; 256]) = {
    let (mut simplest, mut shapes) = ([0; Shore::COUNT], [Shore(0); 256]);
    let (mut neighbourhood, mut count) = (0, 0);
    while neighbourhood < 256 {
        let sides = neighbourhood as u8 & 0b0101_0101;
        let plain = neighbourhood as u8 & !(sides.rotate_left(1) | sides.rotate_right(1));
        if plain as usize == neighbourhood {
            simplest[count] = plain;
            shapes[neighbourhood] = Shore(count as u8);
            count += 1;
        } else {
            shapes[neighbourhood] = shapes[plain as usize];
        }
        neighbourhood += 1;
    }
    (simplest, shapes)
};
static SHAPES: [Shore; 256] = TABLES.1;

impl Shore {
    /// The number of shapes.
    pub const COUNT: usize = 47;
    /// No land in sight.
    pub const OPEN: Self = Self(0);

    /// The shape for a neighbourhood.
    #[inline]
    pub fn of(neighbourhood: u8) -> Self {
        SHAPES[usize::from(neighbourhood)]
    }

    /// The shape that those neighbours of `tile` make for which `is_land` holds.
    pub fn around(size: Size, tile: Tile, is_land: impl Fn(Tile) -> bool) -> Self {
        let bit = |offset| u8::from(size.offset(tile, offset).is_some_and(&is_land));
        Self::of(
            AROUND
                .iter()
                .rev()
                .fold(0, |bits, &offset| bits << 1 | bit(offset)),
        )
    }

    /// Every shape, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The shape's number, from 0 to 46.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The simplest neighbourhood that has this shape.
    pub fn neighbourhood(self) -> u8 {
        TABLES.0[self.index()]
    }
}

/// The shore of each tile of water. Land has [`Shore::OPEN`].
pub(crate) fn shores(water: &Layer<Water>) -> Layer<Shore> {
    let mut shores = Layer::filled(water.size(), Shore::OPEN);
    shores.par_rows_mut().for_each(|(y, row)| {
        let rows = [-1, 0, 1].map(|dy| water.padded_row(y + dy));
        let mut neighbourhoods = vec![0; row.len()];
        for (bit, (dx, dy)) in AROUND.into_iter().enumerate() {
            let neighbours = &rows[(dy + 1) as usize][(dx + 1) as usize..];
            for (bits, &neighbour) in neighbourhoods.iter_mut().zip(neighbours) {
                *bits |= u8::from(neighbour == Water::Land) << bit;
            }
        }
        for ((shore, bits), &water) in row.iter_mut().zip(neighbourhoods).zip(water.row(y)) {
            *shore = Shore::of(if water == Water::Land { 0 } else { bits });
        }
    });
    shores
}
