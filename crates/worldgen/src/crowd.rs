//! Keeping things apart.

use crate::{Layer, Size, Tile};

/// Tiles that must keep a distance, filed by block so that only near ones are compared.
pub(crate) struct Crowd {
    size: Size,
    distance: f32,
    /// The latest member in each block, as an index into `members`.
    latest: Layer<Option<u32>>,
    /// Each member, and the one before it in the same block.
    members: Vec<(Tile, Option<u32>)>,
}

impl Crowd {
    pub fn new(size: Size, distance: f32) -> Self {
        let step = distance.max(16.0).ceil() as i32;
        let blocks = Size::of((size.width() / step).max(1), (size.height() / step).max(1));
        Self {
            size,
            distance,
            latest: Layer::filled(blocks.wrapping(size.wraps()), None),
            members: Vec::new(),
        }
    }

    fn block_of(&self, tile: Tile) -> Tile {
        let blocks = self.latest.size();
        Tile::new(
            tile.x * blocks.width() / self.size.width(),
            tile.y * blocks.height() / self.size.height(),
        )
    }

    pub fn add(&mut self, tile: Tile) {
        let block = self.block_of(tile);
        let earlier = self.latest[block].replace(self.members.len() as u32);
        self.members.push((tile, earlier));
    }

    pub fn has_room(&self, tile: Tile) -> bool {
        let block = self.block_of(tile);
        let member = |index: Option<u32>| index.map(|index| self.members[index as usize]);
        [block]
            .into_iter()
            .chain(self.latest.size().around(block))
            .all(|block| {
                std::iter::successors(member(self.latest[block]), |&(_, earlier)| member(earlier))
                    .all(|(other, _)| self.size.distance(tile, other) >= self.distance)
            })
    }
}
