//! Hex maps as text (`maps/NAME.hex`): a drawing with one character a hex, a
//! line `---`, and a legend in TOML. Critters, items, scripts and other maps
//! stay names, for the engine to resolve.
//!
//! ```
//! use wayworn_formats::hex_text::{Ground, HexMap, hex_at};
//!
//! let map = HexMap::parse(
//!     "#####\n\
//!      #m..+@*\n\
//!      #####\n\
//!      ---\n\
//!      [legend]\n\
//!      m = { critter = 'merchant', items = ['lantern', '20 coin'] }",
//! )?;
//! assert_eq!(Some(map.start.hex), hex_at(5, 1));
//! assert_eq!(map.levels[0].ground_at(hex_at(0, 0).unwrap()), Some(Ground::Wall));
//! assert_eq!(map.things[0].thing.items[1].count, 20);
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

mod legend;
mod links;
mod read;
mod sheet;
#[cfg(test)]
pub(crate) mod tests;
mod written;

use std::sync::Arc;

pub use sheet::LEVEL_BREAK;

use crate::hex::{Direction, Elevation, Hex};

/// Hexes between the border of the grid and a drawing. It is fixed, so that a
/// drawing can grow without its hexes changing number.
const MARGIN: i32 = 2;

/// The most columns, and the most rows, of one level.
pub const MAX_SIDE: usize = (Hex::SIDE - 2 * MARGIN) as usize;

/// The hex of the character at this column and row of a level, counted from 0.
pub fn hex_at(column: usize, row: usize) -> Option<Hex> {
    let fits = column < MAX_SIDE && row < MAX_SIDE;
    fits.then(|| Hex::at(column as i32 + MARGIN, row as i32 + MARGIN))?
}

/// One `.hex` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HexMap {
    /// What the player is told that the place is called.
    pub name: Option<String>,
    pub script: Option<Name>,
    /// Its author raises this to have saved games take the new drawing.
    pub revision: u32,
    /// One to three, by elevation.
    pub levels: Vec<Level>,
    /// Where the party arrives if no entry is named.
    pub start: Arrival,
    /// Where it can arrive by name, sorted by name.
    pub entries: Vec<(Name, Arrival)>,
    /// In the order of the drawing, as are the lists below.
    pub things: Vec<Placed>,
    pub triggers: Vec<Trigger>,
    /// Where the groups of a random encounter may form up.
    pub encounter_starts: Vec<Spot>,
    /// Characters of the legend that the drawing does not use.
    pub unused_symbols: Vec<Name>,
}

/// A name for the engine to resolve, and the line to blame if it cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: Arc<str>,
    pub line: u32,
}

/// A character of the drawing: where it is on the map and in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub hex: Hex,
    pub elevation: Elevation,
    pub line: u32,
    pub column: u32,
}

/// The ground of one elevation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: Option<String>,
    /// In percent. `None` follows the time of day.
    pub light: Option<u8>,
    /// The art of its plain floor, which also lies under its walls.
    pub floor: Arc<str>,
    /// Sorted by hex. Every other hex is outside the map: nothing is there and nobody can go there.
    pub cells: Vec<Cell>,
}

/// One hex that is part of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub hex: Hex,
    pub ground: Ground,
    /// The name of this floor's, wall's or water's art.
    pub art: Arc<str>,
}

/// What a hex is, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    /// Stops walkers, sight and shots.
    Wall,
    /// Stops walkers only.
    Water,
}

/// A place at which the party enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub hex: Hex,
    pub elevation: Elevation,
    pub facing: Direction,
}

/// A thing at one of the places where its character is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub spot: Spot,
    pub thing: Arc<Thing>,
    /// Where an exit or stairs lead. Stairs may leave that to their script.
    pub leads: Option<Link>,
}

/// What the legend says stands on a character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub kind: ThingKind,
    /// Which critter or item it is, or the art of anything else: `merchant`, `chest`, `tree`.
    pub what: Name,
    /// More than 1 only for an item.
    pub count: u32,
    /// By which scripts find it. Only exits and stairs can share one.
    pub id: Option<Name>,
    pub name: Option<String>,
    pub description: Option<String>,
    pub script: Option<Name>,
    pub team: Option<Name>,
    pub facing: Direction,
    /// What a critter carries or a container holds.
    pub items: Vec<Stack>,
    pub lock: Option<Lock>,
    /// Whether a door or container starts open.
    pub open: bool,
    /// Whether it stops walkers; for a door, while it is shut.
    pub blocks: bool,
    /// Whether it stops sight and shots; for a door, while it is shut.
    pub opaque: bool,
    /// How many hexes around it are lit.
    pub light: u8,
}

/// The sorts of thing that a legend can place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Critter,
    Item,
    Scenery,
    Container,
    Door,
    /// Taken by using them.
    Stairs,
    /// Taken by stepping on it, but not by arriving on it.
    Exit,
}

/// Some of one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub item: Name,
    pub count: u32,
    /// Whether a critter has it in hand or wears it.
    pub equipped: bool,
}

/// The lock of a door or container that starts locked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Percentage points off the chance to pick it.
    pub difficulty: i32,
    /// Whether it can be picked at all.
    pub pick: bool,
    /// The item that opens it.
    pub key: Option<Name>,
}

/// Where an exit or stairs lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    World,
    /// Another hex map or a grid; its start if there is no `entry`.
    Map {
        map: Name,
        entry: Option<Name>,
    },
    /// Elsewhere on this map.
    Here(Arrival),
}

/// A script that runs when someone comes within `radius` hexes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub spot: Spot,
    pub script: Name,
    pub radius: u32,
}

impl Level {
    /// `None` outside the map.
    pub fn cell_at(&self, hex: Hex) -> Option<&Cell> {
        let index = self
            .cells
            .binary_search_by_key(&hex, |cell| cell.hex)
            .ok()?;
        Some(&self.cells[index])
    }

    /// `None` outside the map.
    pub fn ground_at(&self, hex: Hex) -> Option<Ground> {
        self.cell_at(hex).map(|cell| cell.ground)
    }
}

impl Spot {
    /// A problem that points at this character.
    pub fn problem(self, message: impl Into<String>) -> crate::Problem {
        crate::Problem {
            column: Some(self.column),
            ..crate::Problem::at_line(self.line, message)
        }
    }

    fn arrival(self, facing: Direction) -> Arrival {
        Arrival {
            hex: self.hex,
            elevation: self.elevation,
            facing,
        }
    }
}
