//! A rectangle of characters, one a square.

use crate::Problem;
use crate::world::MAX_SIDE;
use std::collections::BTreeMap;

pub(super) struct Drawing<'a> {
    rows: Vec<&'a str>,
    first_line: u32,
    pub width: usize,
}

/// The number that each symbol stands for.
pub(super) struct Legend {
    ascii: [Option<u8>; 128],
    others: BTreeMap<char, u8>,
}

impl Legend {
    pub fn new(symbols: impl IntoIterator<Item = (char, u8)>) -> Self {
        let others = BTreeMap::from_iter(symbols);
        let ascii = std::array::from_fn(|code| others.get(&char::from(code as u8)).copied());
        Self { ascii, others }
    }

    fn get(&self, symbol: char) -> Option<u8> {
        match self.ascii.get(symbol as usize) {
            Some(meaning) => *meaning,
            None => self.others.get(&symbol).copied(),
        }
    }
}

impl<'a> Drawing<'a> {
    /// Takes rows without trailing blanks. Empty ones may lie above and below.
    pub fn new(mut rows: Vec<&'a str>, first_line: u32) -> Result<Self, Problem> {
        let blank_lines = rows.iter().take_while(|row| row.is_empty()).count();
        rows.drain(..blank_lines);
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let first_line = first_line + blank_lines as u32;
        let width = rows.first().map_or(0, |row| row.chars().count());
        if width == 0 {
            return Err(Problem::at_line(first_line, "the drawing is empty"));
        }
        if width.max(rows.len()) > MAX_SIDE {
            let message = format!("a world may be {MAX_SIDE} squares on a side");
            return Err(Problem::at_line(first_line, message));
        }
        for (line, row) in (first_line..).zip(&rows) {
            let found = row.chars().count();
            if found != width {
                let message = format!("this row has {found} squares, and the first has {width}");
                return Err(Problem::at_line(line, message));
            }
        }
        Ok(Self {
            rows,
            first_line,
            width,
        })
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Every square, row by row. Symbols that the legend lacks go to `other`.
    pub fn read(
        &self,
        legend: &Legend,
        mut other: impl FnMut(char, [usize; 2]) -> Result<u8, String>,
    ) -> Result<Vec<u8>, Problem> {
        let mut squares = Vec::with_capacity(self.width * self.height());
        for (y, row) in self.rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let meaning = legend.get(symbol).map_or_else(|| other(symbol, [x, y]), Ok);
                squares.push(meaning.map_err(|message| Problem {
                    column: Some(x as u32 + 1),
                    ..Problem::at_line(self.first_line + y as u32, message)
                })?);
            }
        }
        Ok(squares)
    }
}
