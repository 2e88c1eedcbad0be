//! The world as loaded: its land, areas, maps and encounter tables.

use super::{AreaSize, Finding, Group, GroupId, Point, Rules, SQUARE_SIDE, Square, Table, TableId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::Index;
use std::sync::Arc;
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::text::folded;
pub use wayworn_formats::world::Map as MapInfo;
use wayworn_formats::world::{Fill, Mask, TILE_COLUMNS, TILE_ROWS};

/// An area's place in its [`Atlas`]. Saves hold names instead, and scripts [`Area::number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaId(pub(super) usize);

/// A map's place in its [`Atlas`]. Saves hold file names instead, and scripts its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MapId(pub(super) usize);

/// Everything about the world map that play does not change. Index it with any of the ids.
#[derive(Clone, Debug, Default)]
pub struct Atlas {
    pub rules: Rules,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) start: Point,
    /// Row by row, as places in `grounds`.
    pub(super) squares: Vec<u16>,
    pub(super) grounds: Vec<Ground>,
    pub(super) terrains: Vec<Terrain>,
    /// By tile; empty if no tile has one.
    pub(super) masks: Vec<Option<Mask>>,
    pub(super) tile_art: Vec<Option<i32>>,
    pub(super) areas: Vec<Area>,
    /// Sorted by the square in which each area's centre starts.
    pub(super) areas_by_square: Vec<(Square, AreaId)>,
    pub(super) area_names: FxHashMap<String, AreaId>,
    pub(super) maps: Vec<MapInfo>,
    pub(super) map_names: FxHashMap<String, MapId>,
    pub(super) map_areas: Vec<Option<AreaId>>,
    pub(super) tables: Vec<Table>,
    pub(super) table_names: FxHashMap<String, TableId>,
    pub(super) groups: Vec<Group>,
    pub(super) tables_path: String,
    pub(super) findings: Vec<Finding>,
}

/// A kind of land.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub name: String,
    /// Its character, if the world is drawn.
    pub symbol: Option<char>,
    /// Words for how it is drawn, in place of those of its name.
    pub art: Option<String>,
    /// In percent of the usual; 0 is impassable.
    pub speed: i32,
    pub maps: Vec<MapId>,
}

/// What holds in one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ground {
    /// A place in [`Atlas::terrains`].
    pub terrain: usize,
    /// The percentage of checks that fire in the morning, the afternoon and the night.
    pub rates: [i32; 3],
    pub table: Option<TableId>,
    /// Added to the skill that detects encounters.
    pub detection: i32,
    pub(super) fill: Fill,
}

/// A place that can be entered, as it is at the start of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// What scripts call it.
    pub number: u32,
    pub name: String,
    /// Its name in `game/map.msg`, where the project has that.
    pub name_message: Option<u32>,
    pub line: u32,
    /// Free text, such as `town`.
    pub kind: Option<String>,
    /// Words for its marker on the map.
    pub marker_art: Option<String>,
    pub centre: Point,
    pub size: AreaSize,
    /// An area that is not shown cannot be seen or entered.
    pub shown: bool,
    pub known: bool,
    /// A special encounter does not show it.
    pub locked: bool,
    /// The town map's picture, as a line of the interface art list.
    pub art: Option<i32>,
    pub entrances: Vec<Entrance>,
    /// From the position that its file and scripts give, to its centre.
    pub(super) centre_offset: Point,
    /// Its name in lower case, made unique.
    pub(super) save_key: Arc<str>,
}

/// A way into an area. What it leaves out, the map decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrance {
    pub map: MapId,
    pub label: String,
    /// At the start of the game.
    pub open: bool,
    /// Its place on the town map's picture, if it has one.
    pub spot: Option<[i32; 2]>,
    /// False for a map that is only reached from another in the area.
    pub is_listed: bool,
    /// A named entry point of the map.
    pub entry: Option<String>,
    pub elevation: Option<Elevation>,
    pub hex: Option<Hex>,
    pub facing: Option<Direction>,
    pub(super) save_key: Arc<str>,
}

impl Area {
    /// The pixels across and down the rectangle that it covers.
    pub fn extent(&self) -> Point {
        extent(self.size)
    }

    pub(super) fn covers(&self, centre: Point, point: Point) -> bool {
        let within = |offset: i32, extent: i32| (0..=extent).contains(&(offset + extent / 2));
        within(point.x - centre.x, self.extent().x) && within(point.y - centre.y, self.extent().y)
    }
}

pub(super) fn extent(size: AreaSize) -> Point {
    match size {
        AreaSize::Small => Point::new(13, 12),
        AreaSize::Medium => Point::new(25, 25),
        AreaSize::Large => Point::new(49, 49),
    }
}

impl Atlas {
    /// In squares; 0 if the project has no world map.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// In squares; 0 if the project has no world map.
    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn start(&self) -> Point {
        self.start
    }

    pub(super) fn place_of(&self, square: Square) -> Option<usize> {
        let inside = (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y);
        inside.then(|| (square.y * self.width + square.x) as usize)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.place_of(point.square()).is_some()
    }

    /// `None` off the map.
    pub fn ground(&self, square: Square) -> Option<&Ground> {
        Some(&self.grounds[usize::from(self.squares[self.place_of(square)?])])
    }

    /// Each square's place in [`Atlas::terrains`], row by row.
    pub fn terrain_by_square(&self) -> impl Iterator<Item = usize> {
        (self.squares.iter()).map(|&ground| self.grounds[usize::from(ground)].terrain)
    }

    /// Every different [`Ground`] that some square has.
    pub fn grounds(&self) -> &[Ground] {
        &self.grounds
    }

    /// `None` off the map.
    pub fn terrain(&self, square: Square) -> Option<&Terrain> {
        Some(&self.terrains[self.ground(square)?.terrain])
    }

    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    /// The pictures of a world made of tiles, row by row, as lines of the interface art list.
    pub fn tile_art(&self) -> &[Option<i32>] {
        &self.tile_art
    }

    pub(super) fn speed(&self, square: Square) -> i32 {
        self.terrain(square).map_or(0, |terrain| terrain.speed)
    }

    /// Whether the party can stand here.
    pub fn is_passable(&self, point: Point) -> bool {
        self.speed(point.square()) > 0 && !self.is_masked(point)
    }

    /// Those who are put down on impassable ground may cross their own square to leave it.
    pub(super) fn allows_step(&self, from: Point, to: Point) -> bool {
        self.is_passable(to)
            || (from.square() == to.square() && self.contains(to) && !self.is_masked(to))
    }

    fn is_masked(&self, point: Point) -> bool {
        let (width, height) = (TILE_COLUMNS * SQUARE_SIDE, TILE_ROWS * SQUARE_SIDE);
        let tile = point.y / height * (self.width / TILE_COLUMNS) + point.x / width;
        let mask = self.masks.get(tile as usize).and_then(Option::as_ref);
        mask.is_some_and(|mask| {
            mask.blocks((point.x % width) as usize, (point.y % height) as usize)
        })
    }

    pub fn areas(&self) -> impl ExactSizeIterator<Item = (AreaId, &Area)> + Clone {
        self.areas
            .iter()
            .enumerate()
            .map(|(place, area)| (AreaId(place), area))
    }

    pub fn area_named(&self, name: &str) -> Option<AreaId> {
        self.area_names.get(&folded(name)).copied()
    }

    /// The area that scripts mean by this number.
    pub fn area_numbered(&self, number: i32) -> Option<AreaId> {
        let number = u32::try_from(number).ok()?;
        let found = self.areas.binary_search_by_key(&number, |area| area.number);
        found.ok().map(AreaId)
    }

    /// The first area with an entrance to this map.
    pub fn area_of(&self, map: MapId) -> Option<AreaId> {
        self.map_areas[map.0]
    }

    /// The areas whose centre starts in this square.
    pub(super) fn areas_starting_in(&self, square: Square) -> impl Iterator<Item = AreaId> {
        let first = self.areas_by_square.partition_point(|it| it.0 < square);
        let found = self.areas_by_square[first..].iter();
        found.take_while(move |it| it.0 == square).map(|it| it.1)
    }

    pub fn maps(&self) -> impl ExactSizeIterator<Item = (MapId, &MapInfo)> + Clone {
        self.maps
            .iter()
            .enumerate()
            .map(|(place, map)| (MapId(place), map))
    }

    /// The map with this file stem, or else with this lookup name.
    pub fn map_named(&self, name: &str) -> Option<MapId> {
        self.map_names.get(&folded(name)).copied()
    }

    /// The map that scripts mean by this number.
    pub fn map_numbered(&self, number: i32) -> Option<MapId> {
        let number = u32::try_from(number).ok()?;
        let found = self.maps.binary_search_by_key(&number, |map| map.number);
        found.ok().map(MapId)
    }

    pub fn tables(&self) -> impl ExactSizeIterator<Item = (TableId, &Table)> + Clone {
        self.tables
            .iter()
            .enumerate()
            .map(|(place, table)| (TableId(place), table))
    }

    pub fn table_named(&self, name: &str) -> Option<TableId> {
        self.table_names.get(&folded(name)).copied()
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The file that the lines of tables and groups refer to.
    pub fn tables_path(&self) -> &str {
        &self.tables_path
    }

    /// Where Fallout departs from what a mod's files say, by file and line.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The findings that are faults, on the lines of one table.
    pub fn faults_in(&self, table: TableId) -> impl Iterator<Item = &Finding> {
        let lines = self[table].line..=self[table].last_line;
        self.findings.iter().filter(move |finding| {
            finding.kind.is_fault()
                && lines.contains(&finding.line)
                && finding.path == self.tables_path
        })
    }
}

macro_rules! index_by {
    ($($id:ty => $field:ident: $item:ty),*) => {$(
        impl Index<$id> for Atlas {
            type Output = $item;
            fn index(&self, id: $id) -> &$item {
                &self.$field[id.0]
            }
        }
    )*};
}

index_by!(AreaId => areas: Area, MapId => maps: MapInfo, TableId => tables: Table, GroupId => groups: Group);
