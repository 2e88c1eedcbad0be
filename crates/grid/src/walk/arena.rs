//! The ground of a fight.

use super::{Look, Scene};
use crate::{Direction, Point, Pose};
use std::collections::VecDeque;

/// Cells taken on each side of the party's.
const REACH: i32 = 3;
/// Tiles from one wall to the next: five of floor, and the wall's own.
const PITCH: i32 = 6;

/// The walls around a party as square tiles, north up. Every floor tile can be reached from
/// the party's, and no way is narrower than three tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    floor: Vec<bool>,
    /// The party's tile, and the way it faces.
    pub party: Pose,
    /// A tile for the foes to gather round: two cells ahead, or as near to that as there is floor.
    pub foes: Point,
}

impl Arena {
    /// Tiles along each side.
    pub const SIZE: i32 = (2 * REACH + 1) * PITCH + 1;

    /// Tiles from the middle of one cell to the middle of the next.
    pub const PITCH: i32 = PITCH;

    pub fn is_floor(&self, tile: Point) -> bool {
        index(tile).is_some_and(|index| self.floor[index])
    }
}

fn index(tile: Point) -> Option<usize> {
    let within = |value| (0..Arena::SIZE).contains(&value);
    (within(tile.x) && within(tile.y)).then_some((tile.y * Arena::SIZE + tile.x) as usize)
}

impl Scene<'_> {
    /// Doors that the party could walk through are gaps; locked and hidden ones are wall.
    pub fn arena(self, from: Pose) -> Arena {
        let middle = Point::new(Arena::SIZE / 2, Arena::SIZE / 2);
        let mut floor = vec![false; (Arena::SIZE * Arena::SIZE) as usize];
        let (dx, dy) = from.facing.offset();
        let wanted = Point::new(middle.x + 2 * PITCH * dx, middle.y + 2 * PITCH * dy);
        let (mut foes, mut best) = (middle, i32::MAX);
        let mut frontier = VecDeque::from([(middle, 0)]);
        while let Some((tile, walked)) = frontier.pop_front() {
            let Some(index) =
                index(tile).filter(|&index| !floor[index] && self.is_floor(from.at, tile))
            else {
                continue;
            };
            floor[index] = true;
            frontier.extend(Direction::ALL.map(|toward| (tile.toward(toward), walked + 1)));
            // Foes keep off the party's toes, and do not start round the far side of a wall.
            let distance = (tile.x - wanted.x).abs() + (tile.y - wanted.y).abs();
            let cost = distance + 3 * (walked - 2 * PITCH).abs();
            if cost < best {
                (foes, best) = (tile, cost);
            }
        }
        Arena {
            floor,
            party: middle.facing(from.facing),
            foes,
        }
    }

    fn is_floor(self, centre: Point, tile: Point) -> bool {
        if [tile.x, tile.y]
            .iter()
            .any(|value| value % (Arena::SIZE - 1) == 0)
        {
            return false;
        }
        let cell = Point::new(
            centre.x + tile.x / PITCH - REACH,
            centre.y + tile.y / PITCH - REACH,
        );
        let (x, y) = (tile.x % PITCH, tile.y % PITCH);
        let is_bare = |cell: Point, facing| self.gap(cell.facing(facing)) == PITCH;
        let is_in_gap =
            |facing, along: i32| (along - PITCH / 2).abs() * 2 < self.gap(cell.facing(facing));
        match (x, y) {
            (0, 0) => {
                let diagonal = Point::new(cell.x - 1, cell.y - 1);
                is_bare(cell, Direction::North)
                    && is_bare(cell, Direction::West)
                    && is_bare(diagonal, Direction::South)
                    && is_bare(diagonal, Direction::East)
            }
            (0, _) => is_in_gap(Direction::West, y),
            (_, 0) => is_in_gap(Direction::North, x),
            _ => self.map.locate(cell).is_some(),
        }
    }

    /// How many tiles wide the way through an edge is, by its less passable face.
    fn gap(self, side: Pose) -> i32 {
        let width = |side: Pose| match self
            .map
            .locate(side.at)
            .map(|at| self.look(at.facing(side.facing)))
        {
            Some(Look::Nothing) => PITCH,
            None | Some(Look::Wall | Look::Barrier | Look::LockedDoor) => 0,
            Some(_) => 3,
        };
        width(side).min(width(side.reverse()))
    }
}
