use serde::{Deserialize, Serialize};

use super::number::known_by_number;

/// One of a map's three levels, numbered from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i32", into = "i32")]
pub struct Elevation(u8);

impl Elevation {
    pub const COUNT: usize = 3;
    pub const GROUND: Self = Self(0);
    pub const ALL: [Self; Self::COUNT] = [Self(0), Self(1), Self(2)];

    /// The level with this number, if it is 0, 1 or 2.
    pub fn new(number: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }

    pub const fn number(self) -> i32 {
        self.0 as i32
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

known_by_number!(Elevation, "elevation", "0, 1 or 2");
