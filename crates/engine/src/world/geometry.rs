//! Places on the world map, and the lines between them.

use serde::{Deserialize, Serialize};
use wayworn_formats::world::SQUARE_SIDE;

/// A place on the world map, in pixels from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A square of the world map, counted from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn square(self) -> Square {
        Square::new(
            self.x.div_euclid(SQUARE_SIDE),
            self.y.div_euclid(SQUARE_SIDE),
        )
    }

    /// The steps of a straight line from here to there.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The pixel reached after `steps` along the straight line to `goal`.
    pub(super) fn toward(self, goal: Self, steps: u32) -> Self {
        let length = u64::from(self.steps_to(goal).max(1));
        let along = |from: i32, to: i32| {
            let rounded = (u64::from(from.abs_diff(to)) * u64::from(steps) + length / 2) / length;
            (i64::from(from) + to.cmp(&from) as i64 * rounded as i64) as i32
        };
        Self::new(along(self.x, goal.x), along(self.y, goal.y))
    }
}

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn centre(self) -> Point {
        let middle = |side: i32| {
            side.saturating_mul(SQUARE_SIDE)
                .saturating_add(SQUARE_SIDE / 2)
        };
        Point::new(middle(self.x), middle(self.y))
    }

    /// The square this many to the east and south.
    #[must_use]
    pub fn offset(self, east: i32, south: i32) -> Self {
        Self::new(self.x.saturating_add(east), self.y.saturating_add(south))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_bresenhams() {
        let line = (0..=4).map(|steps| Point::new(0, 0).toward(Point::new(-4, 2), steps));
        let expected = [(0, 0), (-1, 1), (-2, 1), (-3, 2), (-4, 2)];
        assert!(line.eq(expected.map(|(x, y)| Point::new(x, y))));
    }
}
