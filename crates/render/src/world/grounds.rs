//! What lies under each tile, and how it spills over its neighbours.

use super::sprite::{Family, Ground, Sprite};
use strum::VariantArray;
use wayworn_worldgen::{Layer, Shore, Tile};

pub(super) struct Grounds {
    grounds: Layer<Ground>,
    /// For each tile, a bit for each ground that spills over it.
    spills: Layer<u16>,
}

impl Grounds {
    pub fn new(grounds: Layer<Ground>) -> Self {
        let size = grounds.size();
        let spills = Layer::from_fn(size, |tile| {
            let own = grounds[tile];
            let near = size
                .around(tile)
                .fold(0, |bits, next| bits | 1 << grounds[next] as u16);
            // Open water is never next to land, only to the ground that shores borrow from it.
            let near = if own.is_land() {
                near
            } else {
                near & 0b111 | u16::from(near > 0b111) << 2
            };
            near & !1 << own as u16
        });
        Self { grounds, spills }
    }

    #[inline(always)]
    pub fn at(&self, tile: Tile) -> Ground {
        self.grounds[tile]
    }

    #[inline(always)]
    pub fn whole(&self, tile: Tile) -> Sprite {
        Sprite::on(tile, Family::Ground, self.at(tile) as usize, 0)
    }

    /// The first, second or third ground that spills over a tile.
    #[inline(always)]
    pub fn fringe(&self, tile: Tile, order: usize) -> Option<Sprite> {
        let spills = (0..order).fold(self.spills[tile], |bits, _| bits & bits.wrapping_sub(1));
        let &ground = Ground::VARIANTS.get(spills.trailing_zeros() as usize)?;
        let spills_from = |next| match ground {
            Ground::Ocean | Ground::Shallows => self.at(next) >= ground,
            _ => self.at(next) == ground,
        };
        let shape = Shore::around(self.grounds.size(), tile, spills_from);
        Some(Sprite::on(
            tile,
            Family::Fringe,
            ground as usize,
            shape.index(),
        ))
    }
}
