//! Where compiled code came from.

use std::fmt;
use std::sync::Arc;

/// A line of a source file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceLine {
    pub file: Arc<str>,
    /// Counted from 1.
    pub line: u32,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// The source line of each address of an INT file. It is not stored in the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineTable {
    files: Vec<Arc<str>>,
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    address: u32,
    file: u32,
    line: u32,
}

impl LineTable {
    /// Says that the code from `address` on came from this line. Call it in
    /// address order; repeating the current line adds nothing.
    pub fn push(&mut self, address: u32, file: &str, line: u32) {
        let file = self.file_index(file);
        self.runs.pop_if(|last| last.address == address);
        if (self.runs.last()).is_none_or(|last| (last.file, last.line) != (file, line)) {
            self.runs.push(Run {
                address,
                file,
                line,
            });
        }
    }

    /// Adds `distance` to every address, for code emitted before its start was known.
    pub fn shift(&mut self, distance: u32) {
        for run in &mut self.runs {
            run.address += distance;
        }
    }

    /// The line that the code at `address` came from.
    pub fn line_at(&self, address: u32) -> Option<SourceLine> {
        let after = self.runs.partition_point(|run| run.address <= address);
        Some(self.source_line(self.runs[..after].last()?))
    }

    /// Each address at which the line changes, with the new line.
    pub fn iter(&self) -> impl Iterator<Item = (u32, SourceLine)> {
        (self.runs.iter()).map(|run| (run.address, self.source_line(run)))
    }

    fn source_line(&self, run: &Run) -> SourceLine {
        SourceLine {
            file: self.files[run.file as usize].clone(),
            line: run.line,
        }
    }

    fn file_index(&mut self, file: &str) -> u32 {
        let known = self.files.iter().rposition(|known| **known == *file);
        known.unwrap_or_else(|| {
            self.files.push(file.into());
            self.files.len() - 1
        }) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_the_last_line_pushed_at_or_before_it() {
        let mut lines = LineTable::default();
        lines.push(100, "a.ssl", 1);
        lines.push(100, "a.ssl", 2);
        lines.push(120, "b.h", 7);
        let at = |address| lines.line_at(address).map(|line| line.to_string());
        assert_eq!(at(99), None);
        assert_eq!(at(119).unwrap(), "a.ssl:2");
        assert_eq!(at(500).unwrap(), "b.h:7");
    }
}
