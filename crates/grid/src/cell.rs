//! One square of a map, and its four faces.

use crate::Named;
use serde::{Deserialize, Serialize};

/// The art of a wall that is given no other.
pub(crate) const DEFAULT_WALL: &str = "stone";

/// What happens to a party that walks into one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Passage {
    #[default]
    #[serde(rename = "open")]
    Open,
    #[serde(rename = "blocked")]
    Blocked,
    #[serde(rename = "unlocked door", alias = "door")]
    Door,
    #[serde(rename = "locked door", alias = "locked")]
    Locked,
    /// A wall until it is found by a search.
    #[serde(rename = "secret door", alias = "secret")]
    Secret,
    /// A door that shuts behind the party, and whose other face is usually blocked.
    #[serde(rename = "one-way door", alias = "one-way")]
    OneWay,
    /// Looks like a wall and stops nobody.
    #[serde(rename = "illusory wall", alias = "illusory")]
    Illusory,
}

impl Passage {
    pub const ALL: [Self; 7] = [
        Self::Open,
        Self::Blocked,
        Self::Door,
        Self::Locked,
        Self::Secret,
        Self::OneWay,
        Self::Illusory,
    ];

    /// The word for it in a map file.
    pub fn name(self) -> &'static str {
        [
            "open", "blocked", "door", "locked", "secret", "one-way", "illusory",
        ][self as usize]
    }
}

/// The name of a wall art, backdrop, zone or event, kept once by its [`Map`](crate::Map).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(pub(crate) u16);

impl Name {
    /// Spelled `none`: no wall, zone or event, and the usual backdrop.
    pub const NONE: Self = Self(0);
    /// Stands for a default while a file is being read.
    pub(crate) const UNSET: Self = Self(u16::MAX);

    /// Its place in [`Map::names`](crate::Map::names).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One side of a cell, seen from inside. The neighbour has its own face on the same edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face {
    /// Art on an open face is an archway; none on a blocked one is an invisible barrier.
    pub art: Name,
    pub passage: Passage,
}

/// The eleven facts about a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// In the order of [`Direction::ALL`](crate::Direction::ALL).
    pub faces: [Face; 4],
    pub backdrop: Name,
    pub zone: Name,
    pub event: Name,
}

/// The lock on a locked or secret door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lock {
    /// The item that opens it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Named>,
    /// Percentage points off the chance to pick or bash it.
    pub difficulty: i32,
    pub pick: bool,
    pub bash: bool,
}

pub(crate) static PLAIN_LOCK: Lock = Lock {
    key: None,
    difficulty: 0,
    pick: true,
    bash: true,
};

impl Default for Lock {
    fn default() -> Self {
        PLAIN_LOCK.clone()
    }
}
