//! A whole map: its cells, the names and locks that they use, and its rules.

use crate::cell::PLAIN_LOCK;
use crate::place::rectangle;
use crate::{Cell, Direction, Entry, Face, Lock, Name, Passage, Point, Pose, Rules, Step, Zone};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use wayworn_formats::Problem;

/// The most cells along either side of a map.
pub const MAX_SIDE: i32 = 4096;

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
        match self[point].event {
            Name::NONE => &[],
            event => self
                .rules
                .events
                .get(&self[event])
                .map_or(&[], Vec::as_slice),
        }
    }

    /// The entry of this name, in any letter case.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.rules
            .entries
            .iter()
            .find(|entry| wayworn_formats::text::same_name(&entry.name, name))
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
