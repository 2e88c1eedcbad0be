//! The model: cells with four faces each, and the zones, entries and events that they name.

use crate::{Direction, Named, Point, Pose, Step};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use wayworn_formats::Problem;

/// The most cells along either side of a map.
pub const MAX_SIDE: i32 = 4096;

/// The art of a wall that is given no other.
pub(crate) const DEFAULT_WALL: &str = "stone";

/// What happens to a party that walks into one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Passage {
    #[default]
    #[serde(rename = "open")]
    Open,
    #[serde(rename = "blocked")]
    Blocked,
    #[serde(rename = "unlocked door", alias = "door")]
    Door,
    #[serde(rename = "locked door", alias = "locked")]
    Locked,
    /// A wall until it is found by a search.
    #[serde(rename = "secret door", alias = "secret")]
    Secret,
    /// A door that shuts behind the party, and whose other face is usually blocked.
    #[serde(rename = "one-way door", alias = "one-way")]
    OneWay,
    /// Looks like a wall and stops nobody.
    #[serde(rename = "illusory wall", alias = "illusory")]
    Illusory,
}

impl Passage {
    pub const ALL: [Self; 7] = [
        Self::Open,
        Self::Blocked,
        Self::Door,
        Self::Locked,
        Self::Secret,
        Self::OneWay,
        Self::Illusory,
    ];

    /// The word for it in a map file.
    pub fn name(self) -> &'static str {
        [
            "open", "blocked", "door", "locked", "secret", "one-way", "illusory",
        ][self as usize]
    }
}

/// The name of a wall art, backdrop, zone or event, kept once by its [`Map`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(u16);

impl Name {
    /// Spelled `none`: no wall, zone or event, and the usual backdrop.
    pub const NONE: Self = Self(0);
    /// Stands for a default while a file is being read.
    pub(crate) const UNSET: Self = Self(u16::MAX);

    /// Its place in [`Map::names`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One side of a cell, seen from inside. The neighbour has its own face on the same edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face {
    /// Art on an open face is an archway; none on a blocked one is an invisible barrier.
    pub art: Name,
    pub passage: Passage,
}

/// The eleven facts about a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// In the order of [`Direction::ALL`].
    pub faces: [Face; 4],
    pub backdrop: Name,
    pub zone: Name,
    pub event: Name,
}

/// The lock on a locked or secret door.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lock {
    /// The item that opens it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Named>,
    /// Percentage points off the chance to pick or bash it.
    pub difficulty: i32,
    pub pick: bool,
    pub bash: bool,
}

static PLAIN_LOCK: Lock = Lock {
    key: None,
    difficulty: 0,
    pick: true,
    bash: true,
};

impl Default for Lock {
    fn default() -> Self {
        PLAIN_LOCK.clone()
    }
}

/// Whether the party can rest in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rest {
    Safe,
    /// The zone's encounters can interrupt it.
    #[default]
    Risky,
    Forbidden,
}

impl Rest {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Risky, Self::Forbidden];

    pub fn name(self) -> &'static str {
        ["safe", "risky", "forbidden"][self as usize]
    }
}

/// The rules of one part of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Zone {
    /// The table of random encounters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounters: Option<Named>,
    /// The chance of an encounter, in percent, at each step.
    pub rate: u8,
    pub rest: Rest,
    /// An event that follows every step in the zone, before the cell's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub each_step: Option<Named>,
}

/// A named place to arrive at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub pose: Pose,
    /// Arriving does not set off the cell's event.
    #[serde(default)]
    pub quiet: bool,
}

/// All that a map says beyond its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The script that holds the procedures that events run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<Named>,
    /// Walking off one border leads in at the opposite one.
    pub wrap: bool,
    pub entries: Vec<Entry>,
    pub zones: BTreeMap<String, Zone>,
    pub events: BTreeMap<String, Vec<Step>>,
}

impl Rules {
    /// Each place where a step or a zone names an event.
    pub fn links(&self) -> impl Iterator<Item = &Named> {
        let from_zones = self.zones.values().flat_map(|zone| &zone.each_step);
        self.events
            .values()
            .flatten()
            .flat_map(Step::links)
            .chain(from_zones)
    }
}

/// A walled grid. Index it with a [`Point`] for a [`Cell`], a [`Pose`] for a [`Face`], or a
/// [`Name`] for its text.
#[derive(Clone, Debug)]
pub struct Map {
    width: i32,
    height: i32,
    cells: Vec<Cell>,
    names: Vec<String>,
    known_names: BTreeMap<String, Name>,
    /// The characters that label cells in the drawing.
    pub marks: BTreeMap<Point, char>,
    locks: BTreeMap<Pose, Lock>,
    pub rules: Rules,
}

impl Map {
    /// A map with no walls.
    pub fn new(width: i32, height: i32) -> Result<Self, Problem> {
        check_size(width.into(), height.into())?;
        Ok(Self {
            width,
            height,
            cells: vec![Cell::default(); (width * height) as usize],
            names: vec!["none".into()],
            known_names: BTreeMap::from([("none".into(), Name::NONE)]),
            marks: BTreeMap::new(),
            locks: BTreeMap::new(),
            rules: Rules::default(),
        })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..self.width).contains(&point.x) && (0..self.height).contains(&point.y)
    }

    /// Every cell, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        rectangle(
            Point::new(0, 0),
            Point::new(self.width - 1, self.height - 1),
        )
    }

    /// Every side of every cell.
    pub fn sides(&self) -> impl Iterator<Item = Pose> + use<> {
        self.points()
            .flat_map(|point| Direction::ALL.map(|facing| point.facing(facing)))
    }

    /// The cell that `point` stands for: itself, one across the border of a map that wraps,
    /// or none.
    pub fn locate(&self, point: Point) -> Option<Point> {
        if self.contains(point) {
            return Some(point);
        }
        let wrapped = Point::new(
            point.x.rem_euclid(self.width),
            point.y.rem_euclid(self.height),
        );
        self.rules.wrap.then_some(wrapped)
    }

    /// The cell on the other side.
    pub fn beyond(&self, side: Pose) -> Option<Point> {
        self.locate(side.at.toward(side.facing))
    }

    /// The short form of `text`, for use in this map's cells.
    pub fn name(&mut self, text: &str) -> Result<Name, Problem> {
        if let Some(&name) = self.known_names.get(text) {
            return Ok(name);
        }
        let name = Name(self.names.len() as u16);
        if name == Name::UNSET {
            return Err(Problem::new(
                "a map holds at most 65,534 names of walls, backdrops, zones and events",
            ));
        }
        self.names.push(text.into());
        self.known_names.insert(text.into(), name);
        Ok(name)
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The lock on a side, if it has one.
    pub fn lock(&self, side: Pose) -> Option<&Lock> {
        match self[side].passage {
            Passage::Locked => Some(self.locks.get(&side).unwrap_or(&PLAIN_LOCK)),
            Passage::Secret => self.locks.get(&side),
            _ => None,
        }
    }

    /// Every lock that was set and is heeded.
    pub(crate) fn locks(&self) -> impl Iterator<Item = &Lock> {
        self.locks.keys().filter_map(|&side| self.lock(side))
    }

    /// Only a locked or secret door heeds its lock.
    pub fn set_lock(&mut self, side: Pose, lock: Lock) {
        self.locks.insert(side, lock);
    }

    /// The rules of the zone that a cell lies in.
    pub fn zone(&self, point: Point) -> Option<&Zone> {
        self.rules.zones.get(&self[self[point].zone])
    }

    /// The steps of a cell's event.
    pub fn event(&self, point: Point) -> &[Step] {
        self.rules
            .events
            .get(&self[self[point].event])
            .map_or(&[], Vec::as_slice)
    }

    /// The entry of this name, in any letter case.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.rules
            .entries
            .iter()
            .find(|entry| entry.name.eq_ignore_ascii_case(name))
    }

    /// Where a party arrives that names no entry: the first entry, else the mark `@`, else
    /// the first cell with a way out.
    pub fn start(&self) -> Entry {
        if let Some(entry) = self.rules.entries.first() {
            return entry.clone();
        }
        let marked = self
            .marks
            .iter()
            .find(|(_, mark)| **mark == '@')
            .map(|(at, _)| *at);
        let at = marked.or_else(|| self.points().find(|&at| self.way_out(at).is_some()));
        let pose = self.pose(at.unwrap_or_default(), None);
        Entry {
            name: String::new(),
            pose,
            quiet: false,
        }
    }

    /// Given no direction, a party faces a way out.
    pub(crate) fn pose(&self, at: Point, facing: Option<Direction>) -> Pose {
        let way_out = || self.way_out(at).map(|side| side.facing);
        at.facing(facing.or_else(way_out).unwrap_or(Direction::North))
    }

    /// A side of the cell that anyone can walk through.
    fn way_out(&self, at: Point) -> Option<Pose> {
        let sides = Direction::ALL.map(|facing| at.facing(facing));
        let leads_on = |side: &Pose| {
            matches!(self[*side].passage, Passage::Open | Passage::Door)
                && self.beyond(*side).is_some()
        };
        sides.into_iter().find(leads_on)
    }

    /// Each edge once: by the face south or east of it, or on those borders by its only face.
    pub fn edges(&self) -> impl Iterator<Item = Pose> + use<> {
        let (width, height) = (self.width, self.height);
        self.sides().filter(move |side| match side.facing {
            Direction::North | Direction::West => true,
            Direction::East => side.at.x == width - 1,
            Direction::South => side.at.y == height - 1,
        })
    }

    pub(crate) fn offset(&self, point: Point) -> usize {
        debug_assert!(self.contains(point));
        (point.y * self.width + point.x) as usize
    }
}

pub(crate) fn check_size(width: i64, height: i64) -> Result<(), Problem> {
    if [width, height]
        .iter()
        .all(|side| (1..=MAX_SIDE.into()).contains(side))
    {
        return Ok(());
    }
    Err(Problem::new(format!(
        "this map is {width}x{height} cells, but each side must be from 1 to {MAX_SIDE}"
    )))
}

/// The cells between two opposite corners, in reading order.
pub(crate) fn rectangle(a: Point, b: Point) -> impl Iterator<Item = Point> + use<> {
    (a.y.min(b.y)..a.y.max(b.y) + 1)
        .flat_map(move |y| (a.x.min(b.x)..a.x.max(b.x) + 1).map(move |x| Point::new(x, y)))
}

/// Maps are equal when they say the same, however their names are numbered.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let theirs: Vec<_> = self
            .names
            .iter()
            .map(|text| other.known_names.get(text))
            .collect();
        let same = |mine: Name, their: Name| theirs[mine.index()] == Some(&their);
        let same_cell = |(a, b): (&Cell, &Cell)| {
            same(a.backdrop, b.backdrop)
                && same(a.zone, b.zone)
                && same(a.event, b.event)
                && a.faces
                    .iter()
                    .zip(b.faces)
                    .all(|(a, b)| a.passage == b.passage && same(a.art, b.art))
        };
        (self.width, self.height, &self.marks, &self.rules)
            == (other.width, other.height, &other.marks, &other.rules)
            && self.cells.iter().zip(&other.cells).all(same_cell)
            && self
                .locks
                .keys()
                .chain(other.locks.keys())
                .all(|&side| self.lock(side) == other.lock(side))
    }
}

impl Index<Point> for Map {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[self.offset(point)]
    }
}

impl IndexMut<Point> for Map {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

impl Index<Pose> for Map {
    type Output = Face;

    fn index(&self, side: Pose) -> &Face {
        &self[side.at].faces[side.facing as usize]
    }
}

impl IndexMut<Pose> for Map {
    fn index_mut(&mut self, side: Pose) -> &mut Face {
        &mut self[side.at].faces[side.facing as usize]
    }
}

impl Index<Name> for Map {
    type Output = str;

    fn index(&self, name: Name) -> &str {
        &self.names[name.index()]
    }
}
