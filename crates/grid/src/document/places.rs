//! Ways to name places: a mark, `x,y`, a rectangle, a room, a side.

use super::fields::Field;
use crate::place::rectangle;
use crate::{Direction, Map, Name, Passage, Point, Pose};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_formats::Problem;

/// How many cells the settings may name in all: so many for each cell of the map, and some
/// to spare. One word can name every cell, so a short file could otherwise take hours.
const NAMINGS_PER_CELL: usize = 16;
const SPARE_NAMINGS: usize = 1_000_000;

/// Finds the places that settings name.
pub(super) struct Places {
    corner: Point,
    marks: BTreeMap<char, Vec<Point>>,
    namings_left: Cell<usize>,
}

impl Places {
    pub fn of(map: &Map) -> Self {
        let mut marks = BTreeMap::<_, Vec<_>>::new();
        for (&at, &mark) in &map.marks {
            marks.entry(mark).or_default().push(at);
        }
        let cells = (map.width() * map.height()) as usize;
        Self {
            corner: Point::new(map.width() - 1, map.height() - 1),
            marks,
            namings_left: Cell::new(NAMINGS_PER_CELL * cells + SPARE_NAMINGS),
        }
    }

    /// The cells that carry `name` as their mark.
    pub fn marked(&self, name: &str) -> &[Point] {
        name.parse()
            .ok()
            .and_then(|mark| self.marks.get(&mark))
            .map_or(&[], Vec::as_slice)
    }

    /// The cells of a place, or of a list of them.
    pub fn cells(&self, field: Field) -> Result<Vec<Point>, Problem> {
        Ok(field
            .list(|item| {
                self.area(item.text()?)
                    .map_err(|message| item.problem(message))
            })?
            .concat())
    }

    /// The cells of the rooms that hold a place, or a list of them.
    pub fn rooms(&self, map: &Map, field: Field) -> Result<Vec<Point>, Problem> {
        let cells = self.counted(rooms(map, self.cells(field)?));
        cells.map_err(|message| field.problem(message))
    }

    /// The sides named by a place and a direction, or by a list of them.
    pub fn sides(&self, field: Field) -> Result<Vec<Pose>, Problem> {
        let sides = field.list(|item| {
            match self
                .cells_and_direction(item.text()?)
                .map_err(|message| item.problem(message))?
            {
                (cells, Some(facing)) => Ok(cells
                    .into_iter()
                    .map(|at| at.facing(facing))
                    .collect::<Vec<_>>()),
                _ => Err(item.problem(format!("say which side, as in \"{} east\"", item.text()?))),
            }
        })?;
        Ok(sides.concat())
    }

    /// One cell, and perhaps a direction.
    pub fn spot(&self, field: Field) -> Result<(Point, Option<Direction>), Problem> {
        self.one_cell(field.text()?)
            .map_err(|message| field.problem(message))
    }

    fn one_cell(&self, text: &str) -> Result<(Point, Option<Direction>), String> {
        match self.cells_and_direction(text)? {
            (cells, facing) if cells.len() == 1 => Ok((cells[0], facing)),
            (cells, _) => Err(format!(
                "`{text}` names {} cells, where one is needed",
                cells.len()
            )),
        }
    }

    fn cells_and_direction(&self, text: &str) -> Result<(Vec<Point>, Option<Direction>), String> {
        let split = text
            .trim()
            .rsplit_once(' ')
            .filter(|(place, word)| !place.ends_with('.') && word.chars().all(char::is_alphabetic));
        match split {
            Some((place, word)) => Ok((self.area(place)?, Some(word.parse()?))),
            None => Ok((self.area(text.trim())?, None)),
        }
    }

    fn counted(&self, cells: Vec<Point>) -> Result<Vec<Point>, String> {
        let left = self.namings_left.get().checked_sub(cells.len());
        let left = left.ok_or("the settings name the same cells too many times over")?;
        self.namings_left.set(left);
        Ok(cells)
    }

    fn area(&self, text: &str) -> Result<Vec<Point>, String> {
        if text.eq_ignore_ascii_case("all") {
            return self.counted(rectangle(Point::default(), self.corner).collect());
        }
        let Some((from, to)) = text.split_once("..") else {
            return self.points(text);
        };
        let ends = [self.points(from)?, self.points(to)?].concat();
        let extreme = |pick: fn(i32, i32) -> i32| {
            ends.iter()
                .fold(ends[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        self.counted(rectangle(extreme(i32::min), extreme(i32::max)).collect())
    }

    fn points(&self, text: &str) -> Result<Vec<Point>, String> {
        let text = text.trim();
        let numbers = text
            .split_once(',')
            .and_then(|(x, y)| Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        match (numbers, self.marked(text)) {
            (Some(at), _)
                if (0..=self.corner.x).contains(&at.x) && (0..=self.corner.y).contains(&at.y) =>
            {
                Ok(vec![at])
            }
            (Some(at), _) => Err(format!(
                "{at} is outside the map, whose cells run from 0,0 to {}",
                self.corner
            )),
            (None, []) if text.chars().count() == 1 => {
                Err(format!("no cell of the drawing has the mark `{text}`"))
            }
            (None, []) => Err(format!(
                "`{text}` is not a place: use a mark such as \"a\", a cell such as \"3,4\" or a rectangle such as \"a..b\""
            )),
            (None, cells) => self.counted(cells.to_vec()),
        }
    }
}

impl Map {
    /// The place that a file would name by `text`: a mark or `x,y`, and perhaps a direction.
    pub fn find(&self, text: &str) -> Result<Pose, Problem> {
        let (at, facing) = Places::of(self).one_cell(text).map_err(Problem::new)?;
        Ok(self.pose(at, facing))
    }
}

/// Every cell that can be reached from `seeds` without passing a wall, a door or an archway.
fn rooms(map: &Map, seeds: Vec<Point>) -> Vec<Point> {
    let mut inside: BTreeSet<_> = seeds.iter().copied().collect();
    let mut frontier = seeds;
    while let Some(at) = frontier.pop() {
        for side in Direction::ALL.map(|facing| at.facing(facing)) {
            let is_bare = map[side].passage == Passage::Open && map[side].art == Name::UNSET;
            frontier.extend(
                map.beyond(side)
                    .filter(|&next| is_bare && inside.insert(next)),
            );
        }
    }
    inside.into_iter().collect()
}
