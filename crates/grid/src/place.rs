//! Places and directions.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// A way to face, or one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// After so many quarter turns clockwise.
    #[must_use]
    #[inline]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    #[must_use]
    pub fn right(self) -> Self {
        self.turned(1)
    }

    #[must_use]
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    #[must_use]
    pub fn left(self) -> Self {
        self.turned(3)
    }

    /// What one step adds to x and y.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Direction {
    type Err = String;

    /// Takes a name or its first letter, in either case.
    fn from_str(text: &str) -> Result<Self, String> {
        let names = |direction: &Self| {
            let name = direction.name();
            text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1])
        };
        let found = Self::ALL.into_iter().find(names);
        found.ok_or_else(|| format!("`{text}` is not a direction: use north, east, south or west"))
    }
}

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    // Rows come first so that points sort in reading order.
    pub y: i32,
    pub x: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// The next cell that way, whether or not a map has it.
    #[must_use]
    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    pub const fn facing(self, facing: Direction) -> Pose {
        Pose { at: self, facing }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A cell and a direction: where the party stands, and so also the side that it looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pose {
    #[serde(flatten)]
    pub at: Point,
    pub facing: Direction,
}

impl Pose {
    /// The same edge from its other side.
    #[must_use]
    pub fn reverse(self) -> Self {
        self.at.toward(self.facing).facing(self.facing.opposite())
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.at, self.facing)
    }
}

/// The cells between two opposite corners, in reading order.
pub(crate) fn rectangle(a: Point, b: Point) -> impl Iterator<Item = Point> + use<> {
    (a.y.min(b.y)..a.y.max(b.y) + 1)
        .flat_map(move |y| (a.x.min(b.x)..a.x.max(b.x) + 1).map(move |x| Point::new(x, y)))
}
