//! Drawings: the four notations, and the symbols that they share.

mod read;
mod write;

pub(crate) use read::{Line, Scan};
pub(crate) use write::Tracing;

use crate::{Direction, Passage, Point, Pose};
use std::fmt;

/// A way to draw a grid in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Two lines a row, with `+` at corners and room for a mark in each cell.
    Boxed,
    /// One line a row, with `|` and `_`, and walls only.
    Compact,
    /// Compact, with a blank between one `_` and the next.
    Spaced,
    /// Compact, with `+` and `.` for doors.
    Doors,
}

impl Notation {
    pub const ALL: [Self; 4] = [Self::Boxed, Self::Compact, Self::Spaced, Self::Doors];

    pub fn name(self) -> &'static str {
        ["boxed", "compact", "spaced", "doors"][self as usize]
    }

    /// How many lines of text a map of this height takes.
    pub(crate) fn line_count(self, height: i32) -> usize {
        height as usize * if self == Self::Boxed { 2 } else { 1 } + 1
    }

    /// The row of a [`Plane`] that a line of text ends with.
    pub(crate) fn row_of_line(self, line: usize) -> usize {
        if self == Self::Boxed { line } else { 2 * line }
    }

    /// The line of text that shows a row of a [`Plane`].
    pub(crate) fn line_of_row(self, row: usize) -> usize {
        if self == Self::Boxed {
            row
        } else {
            row.div_ceil(2)
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

pub(crate) const BLANK: char = ' ';
/// A wall in a [`Plane`], whichever way it runs.
pub(crate) const WALL: char = '|';
pub(crate) const DOOR: char = 'D';
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// The passage that an edge symbol gives to the face that looks at it this way.
pub(crate) fn passage_of(symbol: char, facing: Direction) -> Option<Passage> {
    Some(match symbol {
        BLANK => Passage::Open,
        WALL => Passage::Blocked,
        DOOR | 'd' => Passage::Door,
        'L' | 'l' => Passage::Locked,
        'S' | 's' => Passage::Secret,
        'I' | 'i' => Passage::Illusory,
        _ if symbol.to_ascii_lowercase() == ARROWS[facing as usize] => Passage::OneWay,
        _ if symbol.to_ascii_lowercase() == ARROWS[facing.opposite() as usize] => Passage::Blocked,
        _ => return None,
    })
}

/// The symbol for a passage in the face that looks at it this way.
pub(crate) fn symbol_of(passage: Passage, facing: Direction) -> char {
    [BLANK, WALL, DOOR, 'L', 'S', ARROWS[facing as usize], 'I'][passage as usize]
}

/// Whether an author can use a character as a mark, a paint or an edge of their own.
pub(crate) fn is_label(character: char) -> bool {
    !matches!(
        character,
        '|' | '-' | '_' | '+' | '.' | ',' | '#' | '=' | ':'
    ) && !character.is_whitespace()
        && !character.is_control()
}

/// The column and row of a character in a [`Plane`].
pub(crate) type Spot = (usize, usize);

pub(crate) fn cell_spot(cell: Point) -> Spot {
    (2 * cell.x as usize + 1, 2 * cell.y as usize + 1)
}

pub(crate) fn edge_spot(side: Pose) -> Spot {
    let (dx, dy) = side.facing.offset();
    (
        (2 * side.at.x + 1 + dx) as usize,
        (2 * side.at.y + 1 + dy) as usize,
    )
}

/// One character for each cell, edge and corner of a map, laid out as in the boxed notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plane {
    pub width: i32,
    pub height: i32,
    symbols: Vec<char>,
}

impl Plane {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            symbols: vec![BLANK; ((2 * width + 1) * (2 * height + 1)) as usize],
        }
    }

    pub fn columns(&self) -> usize {
        2 * self.width as usize + 1
    }

    pub fn rows(&self) -> usize {
        2 * self.height as usize + 1
    }

    /// Anything outside the plane is blank.
    pub fn get(&self, (column, row): Spot) -> char {
        if column < self.columns() && row < self.rows() {
            self.symbols[row * self.columns() + column]
        } else {
            BLANK
        }
    }

    pub fn set(&mut self, (column, row): Spot, symbol: char) {
        let columns = self.columns();
        self.symbols[row * columns + column] = symbol;
    }

    /// Each symbol but the blanks and walls, with its spot.
    pub fn labels(&self) -> impl Iterator<Item = (Spot, char)> {
        let columns = self.columns();
        let labels = self
            .symbols
            .iter()
            .enumerate()
            .filter(|(_, symbol)| !matches!(**symbol, BLANK | WALL));
        labels.map(move |(index, &symbol)| ((index % columns, index / columns), symbol))
    }
}

/// The cell at a spot, unless it is an edge or corner.
pub(crate) fn cell_at((column, row): Spot) -> Option<Point> {
    (column % 2 == 1 && row % 2 == 1).then(|| Point::new(column as i32 / 2, row as i32 / 2))
}
