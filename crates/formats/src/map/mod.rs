//! Fallout's MAP files.
//!
//! ```
//! use wayworn_formats::hex::Hex;
//! use wayworn_formats::map::{Map, Object, ObjectData};
//! use wayworn_formats::proto::{LockFlags, ObjectKind, Pid};
//!
//! let locked = ObjectData::Door(LockFlags::LOCKED);
//! let mut map = Map::new("shed");
//! map.levels[0].objects.push(Object::new(Pid::new(ObjectKind::Scenery, 2), Hex::CENTRE, locked));
//!
//! // With no prototype to say so, it is still found to be a door.
//! let read = Map::parse(&map.to_bytes(), |_| None)?;
//! assert_eq!(read.levels[0].objects[0].data, locked);
//! assert!(read.levels[0].objects[0].inferred);
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

mod extra;
mod guess;
mod object;
mod read;
mod records;
mod split;
#[cfg(test)]
pub(crate) mod tests;
mod write;

pub use object::{CritterState, Destination, Object, ObjectData, Stack, Target};

use crate::binary::records;
use crate::hex::{Direction, Elevation, Hex};

/// How deep containers may lie within containers.
pub const MAX_NESTING: usize = 32;

/// One MAP file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// 19 for Fallout 1, 20 for Fallout 2.
    pub version: i32,
    /// As the header has it, such as `ARTEMPLE.MAP`.
    pub name: String,
    /// Where the party arrives by default.
    pub start: Hex,
    pub start_elevation: Elevation,
    pub start_direction: Direction,
    /// The map's own script: a position, from 0, in `scripts.lst`.
    pub script: Option<u32>,
    /// Whether it comes from a saved game. If not, the engine takes `variables`
    /// from the map's GAM file and gives every script fresh local variables.
    pub is_saved: bool,
    pub darkness: i32,
    /// Its number in MAPS.TXT when it was saved, which the engine does not trust.
    pub number: i32,
    /// In game ticks.
    pub last_visit: u32,
    /// What scripts know as `map_var`.
    pub variables: Vec<i32>,
    /// The local variables of all scripts, end to end.
    pub local_variables: Vec<i32>,
    /// By elevation.
    pub levels: [Level; Elevation::COUNT],
    pub spatials: Vec<Spatial>,
    /// Script records that belong to no object and no place.
    pub unowned_scripts: Vec<Script>,
}

/// One elevation of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// [`Square::COUNT`] squares, or none if the map does not use this elevation.
    pub squares: Vec<Square>,
    pub objects: Vec<Object>,
}

records! {
    /// The floor and roof over two by two hexes, as lines, from 0, of `art/tiles/tiles.lst`.
    pub struct Square {
        pub roof: u16,
        pub floor: u16,
    }
}

/// An instance of a script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// A position, from 0, in `scripts.lst`.
    pub index: u32,
    /// Where its local variables start in [`Map::local_variables`], if it has any yet.
    pub locals_offset: Option<u32>,
    pub locals_count: u32,
}

/// A script that runs when someone comes within `radius` of a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spatial {
    pub script: Script,
    pub hex: Hex,
    pub elevation: Elevation,
    pub radius: u32,
}

impl Map {
    /// An empty Fallout 2 map with one bare level.
    pub fn new(name: &str) -> Self {
        let mut levels: [Level; Elevation::COUNT] = Default::default();
        levels[0].squares = vec![Square::EMPTY; Square::COUNT];
        Self {
            version: 20,
            name: name.to_owned(),
            start: Hex::CENTRE,
            start_elevation: Elevation::GROUND,
            start_direction: Direction::default(),
            script: None,
            is_saved: false,
            darkness: 1,
            number: -1,
            last_visit: 0,
            variables: Vec::new(),
            local_variables: Vec::new(),
            levels,
            spatials: Vec::new(),
            unowned_scripts: Vec::new(),
        }
    }

    /// The objects that stand on the map, not those in inventories.
    pub fn objects(&self) -> impl Iterator<Item = (Elevation, &Object)> {
        let levels = Elevation::ALL.into_iter().zip(&self.levels);
        levels.flat_map(|(elevation, level)| level.objects.iter().map(move |it| (elevation, it)))
    }

    /// How many objects there are, inventories included. A stack counts once.
    pub fn object_count(&self) -> usize {
        self.objects()
            .map(|(_, object)| object.count_with_inventory())
            .sum()
    }
}

impl Level {
    /// The square under a hex.
    pub fn square_at(&self, hex: Hex) -> Square {
        self.squares
            .get(Square::index_at(hex))
            .copied()
            .unwrap_or(Square::EMPTY)
    }
}

impl Square {
    /// Squares in a level: 100 rows of 100.
    pub const COUNT: usize = 10_000;
    /// The picture that stands for no floor or no roof.
    pub const BLANK: u16 = 1;
    pub const EMPTY: Self = Self {
        roof: Self::BLANK,
        floor: Self::BLANK,
    };
    /// How many pixels a roof is drawn above its floor.
    pub const ROOF_HEIGHT: i32 = 96;

    /// The position in [`Level::squares`] of the square under a hex.
    pub const fn index_at(hex: Hex) -> usize {
        hex.index() / 400 * 100 + hex.index() % 200 / 2
    }

    /// The top left of a floor's 80 by 36 picture, in the pixels of [`Hex::screen`].
    pub const fn screen(index: usize) -> (i32, i32) {
        let (column, row) = (99 - (index % 100) as i32, (index / 100) as i32);
        (48 * column + 32 * row - 32, 24 * row - 12 * column - 10)
    }
}

impl Script {
    /// The script at this position, from 0, in `scripts.lst`.
    pub fn new(index: u32) -> Self {
        Self {
            index,
            ..Self::default()
        }
    }
}
