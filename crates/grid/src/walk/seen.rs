//! The cells that a party has seen.

use crate::Point;
use crate::map::MAX_SIDE;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Cells along a block's side. A block's bits fit the whole numbers of any JSON reader.
const BLOCK: i32 = 7;

/// A set of cells, in blocks of bits. It grows with what is explored, not with the map, and
/// clones share it until one of them sees something new.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(i32, u64)>", into = "Vec<(i32, u64)>")]
pub(super) struct Seen(Arc<BTreeMap<i32, u64>>);

fn block_and_bit(at: Point) -> (i32, u64) {
    (
        at.y / BLOCK * MAX_SIDE + at.x / BLOCK,
        1 << (at.y.rem_euclid(BLOCK) * BLOCK + at.x.rem_euclid(BLOCK)),
    )
}

impl Seen {
    pub fn contains(&self, at: Point) -> bool {
        let (block, bit) = block_and_bit(at);
        at.x >= 0 && at.y >= 0 && self.0.get(&block).is_some_and(|bits| bits & bit != 0)
    }

    pub fn insert(&mut self, at: Point) {
        if !self.contains(at) {
            let (block, bit) = block_and_bit(at);
            *Arc::make_mut(&mut self.0).entry(block).or_default() |= bit;
        }
    }

    pub fn bounds(&self) -> Option<(Point, Point)> {
        let cells = self.0.iter().flat_map(|(&block, &bits)| {
            let set = (0..BLOCK * BLOCK).filter(move |bit| bits >> bit & 1 == 1);
            set.map(move |bit| {
                Point::new(
                    block % MAX_SIDE * BLOCK + bit % BLOCK,
                    block / MAX_SIDE * BLOCK + bit / BLOCK,
                )
            })
        });
        cells.map(|at| (at, at)).reduce(|(low, high), (at, _)| {
            (
                Point::new(low.x.min(at.x), low.y.min(at.y)),
                Point::new(high.x.max(at.x), high.y.max(at.y)),
            )
        })
    }
}

impl From<Vec<(i32, u64)>> for Seen {
    fn from(blocks: Vec<(i32, u64)>) -> Self {
        Self(Arc::new(blocks.into_iter().collect()))
    }
}

impl From<Seen> for Vec<(i32, u64)> {
    fn from(seen: Seen) -> Self {
        Arc::unwrap_or_clone(seen.0).into_iter().collect()
    }
}
