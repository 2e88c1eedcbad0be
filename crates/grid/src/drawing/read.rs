//! From lines of text to a plane of symbols.

use super::{BLANK, DOOR, Notation, Plane, Spot, WALL, is_label};
use crate::map::check_size;
use wayworn_formats::Problem;

/// A line of a drawing, without its comment or trailing blanks.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

/// The lines of one drawing, from the first to the last that is not blank.
pub(crate) struct Scan<'a> {
    lines: &'a [Line<'a>],
    /// 1 if the north border has no walls, so that its line is not among `lines`.
    pub skipped: usize,
    pub notation: Notation,
}

impl<'a> Scan<'a> {
    /// Recognises the notation of a map's main drawing, which has at least one line.
    pub fn recognise(lines: &'a [Line<'a>]) -> Self {
        let first = lines[0].text;
        let telling = lines.iter().enumerate().find_map(|(index, line)| {
            line.text
                .bytes()
                .find(|byte| b"-_,".contains(byte))
                .map(|byte| (index, byte))
        });
        let (notation, lacks_border) = match telling {
            Some((index, b'-')) => (Notation::Boxed, index % 2 == 1),
            None if first.trim_start().starts_with('+') => (Notation::Boxed, false),
            _ => (
                compact_dialect(lines),
                first.chars().step_by(2).any(is_upright),
            ),
        };
        Self {
            lines,
            skipped: lacks_border.into(),
            notation,
        }
    }

    /// A further drawing, which must lie over this one line for line.
    pub fn overlay(&self, lines: &'a [Line<'a>], heading: u32) -> Result<Self, Problem> {
        let (theirs, ours) = (lines.len(), self.lines.len());
        if theirs != ours && theirs != ours + self.skipped {
            let message = format!(
                "this sheet has {theirs} lines and the map has {ours}: start from a copy of the map's drawing"
            );
            return Err(Problem::at_line(heading, message));
        }
        Ok(Self {
            lines,
            skipped: ours + self.skipped - theirs,
            notation: self.notation,
        })
    }

    /// Reads the main drawing: its edges, and in the boxed notation its marks.
    pub fn walls(&self) -> Result<Plane, Problem> {
        let width = self
            .lines
            .iter()
            .map(|line| line.text.chars().count())
            .max()
            .unwrap_or(0)
            / 2;
        let height = self
            .notation
            .row_of_line(self.lines.len() + self.skipped - 1)
            .div_ceil(2);
        check_size(width as i64, height as i64)
            .map_err(|problem| Problem::at_line(self.lines[0].number, problem.message))?;
        let mut plane = Plane::new(width as i32, height as i32);
        self.each(|column, line, character| {
            let spot = self.edge_spot(column, line);
            plane.set(spot, self.symbol(spot, character)?);
            Ok(())
        })?;
        Ok(plane)
    }

    /// Reads the doors of a sheet into `walls`.
    pub fn doors(&self, walls: &mut Plane) -> Result<(), Problem> {
        self.each(|column, line, character| {
            let spot = self.edge_spot(column, line);
            match self.symbol(spot, character)? {
                BLANK | WALL => {}
                _ if column >= walls.columns() => return Err(OUTSIDE.into()),
                symbol => walls.set(spot, symbol),
            }
            Ok(())
        })
    }

    /// Reads the labels on a sheet's cells, or on its edges. What was copied from the drawing
    /// of `walls` is passed over, unless `is_paint` claims it.
    pub fn labels(
        &self,
        walls: &Plane,
        on_cells: bool,
        is_paint: impl Fn(char) -> bool,
    ) -> Result<Plane, Problem> {
        let mut plane = Plane::new(walls.width, walls.height);
        self.each(|column, line, character| {
            if !is_label(character) {
                return Ok(());
            }
            let drawn_at = self.edge_spot(column, line);
            let (column, row) = match drawn_at {
                (column, row) if on_cells && self.notation != Notation::Boxed && row > 0 => (column, 2 * line - 1),
                spot => spot,
            };
            let fits = if on_cells { column % 2 + row % 2 == 2 } else { column % 2 + row % 2 == 1 };
            if column >= walls.columns() {
                return Err(OUTSIDE.into());
            } else if fits && is_paint(character) {
                plane.set((column, row), character);
            } else if character != walls.get(drawn_at) && (fits || character != DOOR) {
                return Err(match (fits, on_cells) {
                    (true, _) => format!("`{character}` is not in this sheet's legend: add `{character} = NAME` after its heading"),
                    (false, true) => format!("`{character}` is between cells: move it into one"),
                    (false, false) => format!("`{character}` is not on an edge: move it onto one"),
                });
            }
            Ok(())
        })?;
        Ok(plane)
    }

    /// The line in the file of each line of the drawing.
    pub fn line_numbers(&self) -> Vec<u32> {
        let border = self.lines.iter().take(self.skipped);
        border.chain(self.lines).map(|line| line.number).collect()
    }

    /// Visits what is not blank, by column and line of the drawing, and places any complaint.
    fn each(
        &self,
        mut visit: impl FnMut(usize, usize, char) -> Result<(), String>,
    ) -> Result<(), Problem> {
        for (index, line) in self.lines.iter().enumerate() {
            for (column, character) in line.text.chars().enumerate() {
                let outcome = match character {
                    '\t' => Err("a tab has no fixed width in a drawing: use blanks".into()),
                    BLANK | '\u{a0}' => continue,
                    _ => visit(column, index + self.skipped, character),
                };
                outcome.map_err(|message| Problem {
                    column: Some(column as u32 + 1),
                    ..Problem::at_line(line.number, message)
                })?;
            }
        }
        Ok(())
    }

    fn edge_spot(&self, column: usize, line: usize) -> Spot {
        let upright = self.notation != Notation::Boxed && column.is_multiple_of(2) && line > 0;
        (
            column,
            self.notation.row_of_line(line) - usize::from(upright),
        )
    }

    /// What a character means where it stands.
    fn symbol(&self, (column, row): Spot, character: char) -> Result<char, String> {
        let boxed = self.notation == Notation::Boxed;
        let (odd_column, odd_row) = (column % 2 == 1, row % 2 == 1);
        Ok(match (boxed, odd_column, odd_row, character) {
            (true, false, false, '+' | '-' | '|' | '.')
            | (true, true, true, '.')
            | (false, false, _, '_' | ',') => BLANK,
            (true, true, false, '-') | (false, true, _, '_') | (_, false, true, '|') => WALL,
            (false, true, _, '.') | (false, false, true, '+') => DOOR,
            _ if is_label(character) && (odd_column || odd_row) => character,
            _ => {
                let place = match (boxed, odd_column, odd_row) {
                    (_, false, false) => "at a corner",
                    (_, true, true) => "inside a cell",
                    (true, true, false) => {
                        "on a north or south edge, which takes `-`, `D` or a blank"
                    }
                    (true, false, true) => {
                        "on an east or west edge, which takes `|`, `D` or a blank"
                    }
                    (false, true, false) => {
                        "on a north or south edge, which takes `_`, `.` or a blank"
                    }
                    (false, false, true) => {
                        "on an east or west edge, which takes `|`, `+` or a blank"
                    }
                };
                let notation = if boxed {
                    Notation::Boxed
                } else {
                    Notation::Compact
                };
                return Err(format!(
                    "`{character}` cannot stand {place}, in a {notation} drawing; is the line out of step by a column?"
                ));
            }
        })
    }
}

const OUTSIDE: &str = "this is outside the map";

/// Whether a character in an even column of a compact drawing is an edge, not filler.
fn is_upright(character: char) -> bool {
    !matches!(character, '_' | ',') && !character.is_whitespace()
}

fn compact_dialect(lines: &[Line]) -> Notation {
    let has = |test: fn(&str) -> bool| lines.iter().any(|line| test(line.text));
    if has(|text| {
        text.chars()
            .any(|character| matches!(character, '+' | '.') || is_label(character))
    }) {
        Notation::Doors
    } else if has(|text| text.contains('_'))
        && !has(|text| text.chars().step_by(2).any(|filler| filler == '_'))
    {
        Notation::Spaced
    } else {
        Notation::Compact
    }
}
