use std::fmt;

use serde::{Deserialize, Serialize};

/// One of a hex's six sides, as seen in the isometric view. Scripts number them from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    #[default]
    #[serde(alias = "ne", alias = "northeast")]
    NorthEast,
    #[serde(alias = "e")]
    East,
    #[serde(alias = "se", alias = "southeast")]
    SouthEast,
    #[serde(alias = "sw", alias = "southwest")]
    SouthWest,
    #[serde(alias = "w")]
    West,
    #[serde(alias = "nw", alias = "northwest")]
    NorthWest,
}

impl Direction {
    /// Clockwise, in the order of their numbers.
    pub const ALL: [Self; 6] = [
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The direction with this number, if it is from 0 to 5.
    pub fn new(number: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }

    /// The direction with this number, modulo 6.
    pub const fn wrapping(number: i32) -> Self {
        Self::ALL[number.rem_euclid(6) as usize]
    }

    pub const fn number(self) -> i32 {
        self as i32
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Turned clockwise by so many sixths of a circle, or back if negative.
    #[must_use]
    pub const fn turned(self, sixths: i32) -> Self {
        Self::wrapping(self.number() + sixths % 6)
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.turned(3)
    }

    /// Such as `north-east`.
    pub const fn name(self) -> &'static str {
        [
            "north-east",
            "east",
            "south-east",
            "south-west",
            "west",
            "north-west",
        ][self.index()]
    }

    pub(super) const fn axial(self) -> (i32, i32) {
        [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)][self.index()]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
