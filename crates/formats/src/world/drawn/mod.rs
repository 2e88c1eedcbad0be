//! A new game's `world/map.txt`: a drawing, a line of `---`, and TOML.

mod drawing;
mod schema;
mod settings;

use super::{AreaSize, Entrance, Name, StartPoint};
use crate::Problem;
use crate::text::split_drawing;

/// A world as its file gives it. Squares are `[x, y]` from the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnWorld {
    pub width: usize,
    pub height: usize,
    /// Row by row, as places in `terrains`.
    pub squares: Vec<u8>,
    /// Row by row, as places in `regions` counted from 1. Empty if nothing is painted.
    pub paint: Vec<u8>,
    pub terrains: Vec<Terrain>,
    pub regions: Vec<Region>,
    pub areas: Vec<DrawnArea>,
    pub maps: Vec<DrawnMap>,
    pub start: Start,
    pub hours_per_square: f64,
    pub squares_per_check: f64,
    /// How many squares around it the party sees.
    pub sight: i32,
    /// The item that Fortune Finder doubles.
    pub money: Option<Name>,
    pub vehicle: Option<Vehicle>,
}

/// A kind of ground.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terrain {
    pub name: Name,
    pub symbol: Option<char>,
    /// Words for how it is drawn, in place of those of its name.
    pub art: Option<String>,
    /// In percent of the usual; 0 is impassable.
    pub speed: i32,
    /// Morning, afternoon and night.
    pub rates: [i32; 3],
    pub table: Option<Name>,
    pub maps: Vec<Name>,
    /// Added to the skill that detects encounters.
    pub detection: i32,
}

/// A part of the world where encounters differ. Later regions lie over earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub extent: Extent,
    /// By terrain; `None` leaves the table as it is.
    pub tables: Vec<Option<Name>>,
    pub rates: Option<[i32; 3]>,
    pub detection: Option<i32>,
}

/// The squares of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Painted(char),
    /// The least and the greatest corner, both included.
    Rectangle([usize; 2], [usize; 2]),
    /// More than this many squares from the start, as the crow flies.
    Beyond(u32),
}

/// `[area.NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnArea {
    pub name: Name,
    pub square: [usize; 2],
    pub size: AreaSize,
    /// Free text, such as `town`.
    pub kind: Option<String>,
    /// Words for its marker on the map.
    pub art: Option<String>,
    pub known: bool,
    pub hidden: bool,
    pub entrances: Vec<Entrance>,
}

/// Where the party begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub square: [usize; 2],
    pub line: u32,
}

/// `[vehicle]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vehicle {
    pub name: String,
    /// Words for its marker on the map.
    pub art: Option<String>,
    /// Times the speed on foot.
    pub speed: i32,
    /// The squares that a full tank lasts; `None` needs no fuel.
    pub range: Option<i32>,
    /// The area where it waits at the start.
    pub parked: Option<Name>,
    pub upgrades: Vec<Upgrade>,
}

/// A change to the vehicle that holds while a global variable is not 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upgrade<Global = Name> {
    pub global: Global,
    pub extra_speed: i32,
    /// The percentage of the fuel that is still burnt.
    pub fuel_percent: i32,
}

/// `[map.NAME]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnMap {
    pub name: Name,
    /// `None` leaves it to how the map is used.
    pub saved: Option<bool>,
    pub can_rest_here: bool,
    pub start_points: Vec<StartPoint>,
}

impl DrawnWorld {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let file = split_drawing(text);
        if file.toml.trim().is_empty() {
            let message = "a line of `---` must follow the drawing, with the terrains under it";
            return Err(Problem::at_line(file.rows.len().max(1) as u32, message));
        }
        settings::read(
            &drawing::Drawing::new(file.rows, 1)?,
            file.toml,
            file.toml_line,
        )
    }
}
