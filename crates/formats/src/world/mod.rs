//! The files that describe a world map and its encounters, read as written.
//!
//! Nothing here knows how Fallout misreads them: fields keep their order, their
//! spelling and their lines, so that the engine can work that out.

mod condition;
mod drawn;
mod fields;
mod ini;
mod mask;
mod places;
mod reader;
mod worldmap;

pub use condition::{Comparison, Joiner, Quantity, Term, Test, parse_condition};
pub use drawn::{
    DrawnArea, DrawnMap, DrawnWorld, Extent, Region, Start, Terrain, Upgrade, Vehicle,
};
pub use fields::{Amount, EntryField, Field, Item, MemberField, Part, Relation, describe_parts};
pub use ini::{Ini, Key, Section};
pub use mask::Mask;
pub use places::{Area, AreaSize, Entrance, Map, StartPoint, parse_areas, parse_maps};
pub use reader::{Name, Reference};
pub use worldmap::{Entry, Fill, Formation, Group, Member, Square, Table, Tile, Worldmap};

/// The side of a square, in the pixels that positions are given in.
pub const SQUARE_SIDE: i32 = 50;
/// The squares across a tile of WORLDMAP.TXT.
pub const TILE_COLUMNS: i32 = 7;
/// The squares down a tile of WORLDMAP.TXT.
pub const TILE_ROWS: i32 = 6;
/// The most squares along a side of a world.
pub const MAX_SIDE: usize = 8192;

/// Encounter rates that have names, in percent a check.
pub const NAMED_RATES: [(&str, i32); 6] = [
    ("none", 0),
    ("rare", 4),
    ("uncommon", 12),
    ("common", 22),
    ("frequent", 38),
    ("forced", 100),
];
