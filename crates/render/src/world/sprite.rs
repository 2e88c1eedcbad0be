//! The names of all sprites, and their numbers in a tileset.

use strum::VariantArray;
use wayworn_worldgen::{Shore, Terrain, Tile, Variety};

/// What lies under a tile. Each spills a little over its neighbours that come earlier here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Ground {
    Abyss,
    Ocean,
    Shallows,
    Salt,
    Mud,
    Desert,
    Scrub,
    Badlands,
    Steppe,
    Tundra,
    Grassland,
    Swamp,
    Forest,
    Taiga,
    Jungle,
    Snow,
}

impl Ground {
    pub fn under(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Ocean => Self::Ocean,
            Terrain::Shallows | Terrain::Lake => Self::Shallows,
            Terrain::Desert => Self::Desert,
            Terrain::Steppe | Terrain::Mountains => Self::Steppe,
            Terrain::Grassland | Terrain::Hills => Self::Grassland,
            Terrain::Forest => Self::Forest,
            Terrain::Jungle => Self::Jungle,
            Terrain::Taiga => Self::Taiga,
            Terrain::Swamp => Self::Swamp,
            Terrain::Tundra => Self::Tundra,
            Terrain::Snow => Self::Snow,
        }
    }

    pub fn is_land(self) -> bool {
        self > Self::Shallows
    }
}

/// A set of sprites that are drawn the same way. Each has kinds, shapes and variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// A whole tile of one [`Ground`].
    Ground,
    /// A [`Ground`] spilling in from neighbours, in the shape of a [`Shore`].
    Fringe,
    /// [`Waters`] in the shape of a [`Shore`], with its beach.
    Shore,
    /// A river's mouth (kind 0) or a river of that breadth, shaped by its links.
    River,
    /// A [`Way`], shaped by its links.
    Way,
    /// What grows on a [`Ground`]: all over it (shape 0), or in its corners only (1).
    Growth,
    /// Hills of a [`Ground`]: all over it (shape 0), or in its corners only (1).
    Hills,
    /// Bare (kind 0) or snowy (1) mountains: in the corners only (shape 0), or ever taller.
    Mountains,
    /// A [`Cover`]: all over the tile (shape 0), or in its corners only (1).
    Cover,
    /// A [`Variety`] of site.
    Site,
}

/// The kinds of [`Family::Shore`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Waters {
    Sea,
    Lake,
    Brine,
    Lava,
}

/// The kinds of [`Family::Cover`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Cover {
    Cliffs,
    Dunes,
    Ruins,
    Fields,
}

/// The kinds of [`Family::Way`].
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Way {
    Road,
    Bridge,
    Ferry,
    /// Where a ferry lane meets the land.
    Pier,
}

const GROUNDS: usize = Ground::VARIANTS.len();

/// Each family with its numbers of kinds, shapes and variants.
const FAMILIES: [(Family, [usize; 3]); 10] = [
    (Family::Ground, [GROUNDS, 1, 8]),
    (Family::Fringe, [GROUNDS, Shore::COUNT, 2]),
    (Family::Shore, [Waters::VARIANTS.len(), Shore::COUNT, 6]),
    (Family::River, [4, 16, 3]),
    (Family::Way, [Way::VARIANTS.len(), 16, 3]),
    (Family::Growth, [GROUNDS, 2, 12]),
    (Family::Hills, [GROUNDS, 2, 12]),
    (Family::Mountains, [2, 4, 12]),
    (Family::Cover, [Cover::VARIANTS.len(), 2, 12]),
    (Family::Site, [Variety::ALL.len(), 1, 1]),
];

/// The number of each family's first sprite, and lastly the number of sprites.
const FIRSTS: [usize; FAMILIES.len() + 1] = {
    let mut firsts = [0; FAMILIES.len() + 1];
    let mut family = 0;
    while family < FAMILIES.len() {
        let [kinds, shapes, variants] = FAMILIES[family].1;
        firsts[family + 1] = firsts[family] + kinds * shapes * variants;
        family += 1;
    }
    firsts
};

/// One picture of a tileset, by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(pub usize);

/// What a sprite shows.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub family: Family,
    pub kind: usize,
    pub shape: usize,
    pub variant: usize,
}

impl Sprite {
    pub const COUNT: usize = FIRSTS[FAMILIES.len()];

    /// A sprite of the family, in the variant that this tile always has.
    #[inline(always)]
    pub fn on(tile: Tile, family: Family, kind: usize, shape: usize) -> Self {
        let [_, shapes, variants] = FAMILIES[family as usize].1;
        let variant = tile.scatter(family as u64) % variants;
        Self(FIRSTS[family as usize] + (kind * shapes + shape) * variants + variant)
    }

    pub fn subject(self) -> Subject {
        let place = FIRSTS.partition_point(|&first| first <= self.0) - 1;
        let (family, [_, shapes, variants]) = FAMILIES[place];
        let number = self.0 - FIRSTS[place];
        Subject {
            family,
            kind: number / variants / shapes,
            shape: number / variants % shapes,
            variant: number % variants,
        }
    }
}
