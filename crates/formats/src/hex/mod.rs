//! Fallout's grid of 200 by 200 hexes, on which every hex map lies.
//!
//! ```
//! use wayworn_formats::hex::{Direction, Hex};
//!
//! let there = Hex::CENTRE.step(Direction::East, 3);
//! assert_eq!(Hex::CENTRE.distance(there), 3);
//! assert_eq!(there.direction_to(Hex::CENTRE), Direction::West);
//! ```

mod direction;
mod elevation;
mod number;
pub mod path;
mod screen;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use direction::Direction;
pub use elevation::Elevation;

use number::known_by_number;

/// A hex, known by Fallout's tile number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Hex(u16);

impl Hex {
    /// Hexes along each side of the grid.
    pub const SIDE: i32 = 200;
    /// Hexes in the grid.
    pub const COUNT: usize = 40_000;
    pub const CENTRE: Self = Self(20_100);

    /// The hex with this tile number, if it is from 0 to 39,999.
    pub const fn new(number: i32) -> Option<Self> {
        if number >= 0 && number < Self::COUNT as i32 {
            Some(Self(number as u16))
        } else {
            None
        }
    }

    /// Every hex, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The tile number, as scripts see it.
    pub const fn number(self) -> i32 {
        self.0 as i32
    }

    /// The tile number, for a table of [`Hex::COUNT`] entries.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The hex that a drawing of the whole grid shows at this place. The
    /// inverse of [`Hex::column`] and [`Hex::row`].
    ///
    /// Characters side by side, or one above the other, are always neighbours.
    /// The isometric view shows the drawing turned a little, never mirrored.
    #[inline]
    pub const fn at(column: i32, row: i32) -> Option<Self> {
        if column < 0 || column >= Self::SIDE || row < 0 || row >= Self::SIDE {
            return None;
        }
        Some(Self((row * Self::SIDE + Self::SIDE - 1 - column) as u16))
    }

    /// Its column in a drawing, from the left. Tile numbers run the other way.
    pub const fn column(self) -> i32 {
        Self::SIDE - 1 - self.number() % Self::SIDE
    }

    /// Its row in a drawing, from the top.
    pub const fn row(self) -> i32 {
        self.number() / Self::SIDE
    }

    /// Whether it is on the border of the grid.
    pub fn is_edge(self) -> bool {
        [self.column(), self.row()]
            .iter()
            .any(|&it| it == 0 || it == Self::SIDE - 1)
    }

    /// The next hex in a direction, unless the grid ends.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let ((q, r), (dq, dr)) = (self.axial(), direction.axial());
        Self::from_axial(q + dq, r + dr)
    }

    /// The up to six hexes that touch it, clockwise from north-east.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.neighbour(direction))
    }

    /// `tile_num_in_direction`: goes up to `count` hexes, and never leaves a hex on the border.
    #[must_use]
    pub fn step(self, direction: Direction, count: u32) -> Self {
        let mut hex = self;
        for _ in 0..count {
            match hex.neighbour(direction) {
                Some(next) if !hex.is_edge() => hex = next,
                _ => break,
            }
        }
        hex
    }

    /// `tile_distance`: the fewest steps to `other` over open ground.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let ((q, r), (other_q, other_r)) = (self.axial(), other.axial());
        let (dq, dr) = (other_q - q, other_r - r);
        dq.abs().max(dr.abs()).max((dq + dr).abs()) as u32
    }

    /// The hexes at exactly this distance, clockwise from the west.
    pub fn ring(self, radius: u32) -> impl Iterator<Item = Self> {
        let radius = radius.min(2 * Self::SIDE as u32) as i32;
        let (q, r) = self.axial();
        let sides = Direction::ALL.into_iter().flat_map(move |along| {
            let ((corner_q, corner_r), (dq, dr)) = (along.turned(4).axial(), along.axial());
            (0..radius).filter_map(move |n| {
                Self::from_axial(
                    q + corner_q * radius + dq * n,
                    r + corner_r * radius + dr * n,
                )
            })
        });
        (radius == 0).then_some(self).into_iter().chain(sides)
    }

    /// The hexes at no more than this distance, nearest first, starting with itself.
    pub fn within(self, radius: u32) -> impl Iterator<Item = Self> {
        (0..=radius.min(2 * Self::SIDE as u32)).flat_map(move |radius| self.ring(radius))
    }

    /// Coordinates along east and south-east, in which every step is the same everywhere.
    #[inline]
    const fn axial(self) -> (i32, i32) {
        (self.column(), self.row() - (self.column() >> 1))
    }

    #[inline]
    const fn from_axial(q: i32, r: i32) -> Option<Self> {
        Self::at(q, r + (q >> 1))
    }
}

known_by_number!(Hex, "hex", "from 0 to 39999");
