//! The drawing: its levels, and each character with its place and meaning.

use std::sync::Arc;

use super::legend::{BUILT_IN, Legend, Meaning};
use super::{Cell, Ground, MAX_SIDE, Spot, ThingKind, hex_at};
use crate::Problem;
use crate::hex::Elevation;

/// The line between two levels.
pub const LEVEL_BREAK: &str = "===";

/// A character that is not a blank.
#[derive(Clone, Copy)]
pub(super) struct Mark<'a> {
    pub symbol: char,
    pub spot: Spot,
    pub meaning: &'a Meaning,
}

/// The drawing of one level.
pub(super) struct Sheet<'a> {
    rows: Vec<Vec<Option<Mark<'a>>>>,
}

/// Reads the lines above the `---`.
pub(super) fn read<'a>(lines: &[&str], legend: &'a Legend) -> Result<Vec<Sheet<'a>>, Problem> {
    let mut sheets = Vec::new();
    let mut line = 1;
    for (index, rows) in lines.split(|&row| row == LEVEL_BREAK).enumerate() {
        let elevation = Elevation::new(index as i32)
            .ok_or_else(|| Problem::at_line(line - 1, "a map has at most three levels"))?;
        let sheet = Sheet::read(rows, line, elevation, legend)?;
        if sheet.marks().next().is_none() {
            return Err(Problem::at_line(
                line,
                "nothing is drawn here; a map starts with its drawing",
            ));
        }
        sheet.check_corners()?;
        sheets.push(sheet);
        line += rows.len() as u32 + 1;
    }
    Ok(sheets)
}

impl<'a> Sheet<'a> {
    fn read(
        rows: &[&str],
        first_line: u32,
        elevation: Elevation,
        legend: &'a Legend,
    ) -> Result<Self, Problem> {
        let mark = |column: usize, row: usize, symbol: char| {
            let (line, file_column) = (first_line + row as u32, column as u32 + 1);
            let problem = |message| Problem {
                column: Some(file_column),
                ..Problem::at_line(line, message)
            };
            let hex = hex_at(column, row).ok_or_else(|| {
                problem(format!(
                    "a level is at most {MAX_SIDE} characters wide and high"
                ))
            })?;
            if symbol == ' ' {
                return Ok(None);
            }
            let meaning = legend
                .get(&symbol)
                .ok_or_else(|| problem(explain_unknown(symbol, rows, legend)))?;
            Ok(Some(Mark {
                symbol,
                spot: Spot {
                    hex,
                    elevation,
                    line,
                    column: file_column,
                },
                meaning,
            }))
        };
        let row = |(row, text): (usize, &&str)| {
            text.chars()
                .enumerate()
                .map(|(column, symbol)| mark(column, row, symbol))
                .collect()
        };
        let drawn = rows
            .iter()
            .rposition(|row| !row.is_empty())
            .map_or(0, |last| last + 1);
        Ok(Self {
            rows: rows[..drawn]
                .iter()
                .enumerate()
                .map(row)
                .collect::<Result<_, Problem>>()?,
        })
    }

    /// In reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark<'a>> {
        self.rows.iter().flatten().flatten().copied()
    }

    /// The ground, given the art of the level's plain floor and wall.
    pub fn cells(&self, floor: &Arc<str>, wall: &Arc<str>) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, marks) in self.rows.iter().enumerate() {
            // Hex numbers rise from right to left.
            for (column, mark) in marks.iter().enumerate().rev() {
                let Some(Mark { spot, meaning, .. }) = mark else {
                    continue;
                };
                let plain = if meaning.ground == Ground::Wall {
                    wall
                } else {
                    floor
                };
                let art = meaning
                    .art
                    .as_ref()
                    .or_else(|| self.floor_around(column, row));
                let art = art.filter(|art| !art.is_empty()).unwrap_or(plain);
                cells.push(Cell {
                    hex: spot.hex,
                    ground: meaning.ground,
                    art: Arc::clone(art),
                });
            }
        }
        cells
    }

    /// The commonest floor of the nearest characters that have one, so that a tree in a meadow stands on grass.
    fn floor_around(&self, column: usize, row: usize) -> Option<&'a Arc<str>> {
        (1..=3).find_map(|reach| {
            let around = [
                (column.wrapping_sub(reach), row),
                (column + reach, row),
                (column, row.wrapping_sub(reach)),
                (column, row + reach),
            ];
            let floors = around.map(|(column, row)| self.floor_at(column, row));
            let corners = [(0, 2), (0, 3), (1, 2), (1, 3)]
                .map(|(x, y)| self.floor_at(around[x].0, around[y].1));
            let count = |among: [_; 4], art| among.iter().filter(|&&it| it == Some(art)).count();
            // In a tie the narrower wins, so that a road runs on under whoever stands on it.
            let rank = |&art: &_| (count(floors, art), std::cmp::Reverse(count(corners, art)));
            floors.into_iter().flatten().max_by_key(rank)
        })
    }

    fn floor_at(&self, column: usize, row: usize) -> Option<&'a Arc<str>> {
        let meaning = self.at(column, row)?.meaning;
        meaning
            .art
            .as_ref()
            .filter(|_| meaning.ground == Ground::Floor)
    }

    fn at(&self, column: usize, row: usize) -> Option<Mark<'a>> {
        *self.rows.get(row)?.get(column)?
    }

    /// Of the two diagonals of four characters, one joins its hexes and one does
    /// not. Floor that meets floor only across a barrier's corner would so be a
    /// gap in one column and a dead end in the next.
    fn check_corners(&self) -> Result<(), Problem> {
        let is_open = |mark: Option<Mark>| {
            mark.is_some_and(|it| {
                it.meaning.ground == Ground::Floor && it.meaning.kind() != Some(ThingKind::Door)
            })
        };
        for (row, marks) in self.rows.iter().enumerate() {
            for (column, &mark) in marks.iter().enumerate().filter(|&(_, &mark)| is_open(mark)) {
                for side in [column.wrapping_sub(1), column + 1] {
                    let flanks = [self.at(side, row), self.at(column, row + 1)];
                    let is_pinched =
                        is_open(self.at(side, row + 1)) && !flanks.into_iter().any(is_open);
                    if let Some(mark) =
                        mark.filter(|_| is_pinched && flanks.iter().any(Option::is_some))
                    {
                        return Err(mark.spot.problem(format!(
                            "this floor meets the floor at line {}, column {} only across a corner, which \
                             could be a gap or a wall; fill one of the two, or open a character beside both",
                            mark.spot.line + 1,
                            side + 1
                        )));
                    }
                }
            }
        }
        Ok(())
    }
}

fn explain_unknown(symbol: char, rows: &[&str], legend: &Legend) -> String {
    let other_case = symbol
        .to_uppercase()
        .chain(symbol.to_lowercase())
        .find(|it| legend.contains_key(it));
    let is_setting = |row: &&str| row.contains(" = ") || row.starts_with("[legend");
    if symbol == '\t' {
        "a tab has no sure width in a drawing; use spaces".to_owned()
    } else if rows.iter().any(is_setting) {
        format!(
            "{symbol:?} is not in the legend; is the line `---` missing between the drawing and its settings?"
        )
    } else if let Some(other) = other_case {
        format!("{symbol:?} is not in the legend; did you mean {other:?}?")
    } else {
        format!("{symbol:?} is not in the legend; add it under [legend], or use one of {BUILT_IN}")
    }
}
