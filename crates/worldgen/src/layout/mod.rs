//! The insides of places, as plain data: the caller decides what they look like and who lives there.
//!
//! Every layout is fully connected, by steps across the sides of its cells.

mod dungeon;
mod glade;
mod lair;
mod plot;
mod town;

pub use dungeon::{Dungeon, Edge, Feature, dungeon};
pub use glade::glade;
pub use lair::lair;
pub use plot::{Cell, Plot, Post};
pub use town::town;

use crate::{Direction, Layer, Size, Tile};
use std::collections::VecDeque;

/// How many steps lead from `start` to each tile, where `leads` says which steps can be taken.
fn steps_from(
    size: Size,
    start: Tile,
    leads: impl Fn(Tile, Direction, Tile) -> bool,
) -> Layer<Option<u32>> {
    let mut steps = Layer::filled(size, None);
    steps[start] = Some(0);
    let mut open = VecDeque::from([(start, 0)]);
    while let Some((tile, count)) = open.pop_front() {
        for side in Direction::ALL {
            if let Some(next) = size.step(tile, side)
                && steps[next].is_none()
                && leads(tile, side, next)
            {
                steps[next] = Some(count + 1);
                open.push_back((next, count + 1));
            }
        }
    }
    steps
}

/// The tiles of a rectangle, with both corners.
fn rectangle(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| Tile::new(x, y)))
}
