//! What covers each tile, from its height and climate.

use crate::climate::Climate;
use crate::{Layer, River, Shore};
use rayon::prelude::*;

/// Sea that is no deeper than this, in metres, is shallows.
pub(crate) const SHALLOWS_FROM: i16 = -200;
/// The elevation in metres at which hills begin.
pub const HILLS_FROM: i16 = 600;
/// The elevation in metres at which mountains begin.
pub const MOUNTAINS_FROM: i16 = 1300;

/// Whether a tile is dry, and if not, what is on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Water {
    Land,
    Sea,
    Lake,
}

/// What a traveller finds on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    Ocean,
    Shallows,
    Lake,
    Desert,
    Steppe,
    Grassland,
    Forest,
    Jungle,
    Taiga,
    Swamp,
    Tundra,
    Snow,
    Hills,
    Mountains,
}

impl Terrain {
    /// Every terrain, in the order of its number.
    pub const ALL: [Self; 14] = [
        Self::Ocean,
        Self::Shallows,
        Self::Lake,
        Self::Desert,
        Self::Steppe,
        Self::Grassland,
        Self::Forest,
        Self::Jungle,
        Self::Taiga,
        Self::Swamp,
        Self::Tundra,
        Self::Snow,
        Self::Hills,
        Self::Mountains,
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Terrain::ALL.len()] = [
            "ocean",
            "shallows",
            "lake",
            "desert",
            "steppe",
            "grassland",
            "forest",
            "jungle",
            "taiga",
            "swamp",
            "tundra",
            "snow",
            "hills",
            "mountains",
        ];
        NAMES[self as usize]
    }

    pub fn is_land(self) -> bool {
        self > Self::Lake
    }
}

impl Climate {
    /// What grows in this climate at `elevation`, were the ground level.
    pub fn cover(self, elevation: i16) -> Terrain {
        let Self {
            temperature,
            moisture,
        } = self;
        match (temperature, moisture) {
            (..-7, _) => Terrain::Snow,
            (..0, _) | (..4, ..-15) => Terrain::Tundra,
            (4.., 42..) if elevation < 150 => Terrain::Swamp,
            (..8, 0..) => Terrain::Taiga,
            (21.., 28..) => Terrain::Jungle,
            (_, 16..) => Terrain::Forest,
            (_, -28..) => Terrain::Grassland,
            (..9, _) | (_, -55..) => Terrain::Steppe,
            _ => Terrain::Desert,
        }
    }
}

/// Greens the banks of rivers, which matters most in dry country.
pub(crate) fn water_banks(
    courses: &[crate::rivers::Course],
    rivers: &Layer<River>,
    climate: &mut Layer<Climate>,
) {
    for &tile in courses.iter().flatten() {
        let least = -50 + 12 * rivers[tile].breadth() as i8;
        climate[tile].moisture = climate[tile].moisture.max(least + 10);
        for bank in rivers.size().beside(tile) {
            climate[bank].moisture = climate[bank].moisture.max(least - 5);
        }
    }
}

pub(crate) fn terrain(
    elevation: &Layer<i16>,
    water: &Layer<Water>,
    shores: &Layer<Shore>,
    climate: &Layer<Climate>,
) -> Layer<Terrain> {
    let mut terrain = Layer::filled(water.size(), Terrain::Ocean);
    terrain.par_rows_mut().for_each(|(y, row)| {
        let (heights, water, shores, climate) = (
            elevation.row(y),
            water.row(y),
            shores.row(y),
            climate.row(y),
        );
        for (x, terrain) in row.iter_mut().enumerate() {
            *terrain = match (water[x], heights[x]) {
                (Water::Sea, ..SHALLOWS_FROM) if shores[x] == Shore::OPEN => Terrain::Ocean,
                (Water::Sea, _) => Terrain::Shallows,
                (Water::Lake, _) => Terrain::Lake,
                (Water::Land, MOUNTAINS_FROM..) => Terrain::Mountains,
                (Water::Land, HILLS_FROM..) => Terrain::Hills,
                (Water::Land, height) => climate[x].cover(height),
            };
        }
    });
    terrain
}
