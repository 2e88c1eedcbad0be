//! Positions, and the way back from one to what the author wrote.

use crate::lexer::is_name_byte;
use std::sync::{Arc, OnceLock};

/// Where a token is spelled, and the macro expansion that put it into the script.
/// A [`SourceMap`] gives it meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// Every file has its own range of offsets.
    pub(crate) offset: u32,
    /// Counted from 1; 0 for text that no macro produced.
    pub(crate) expansion: u32,
}

impl Pos {
    pub(crate) fn written(offset: u32) -> Self {
        Self {
            offset,
            expansion: 0,
        }
    }
}

/// A place in a file, ready to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub path: Arc<str>,
    /// Counted from 1.
    pub line: u32,
    /// Counted in characters, from 1.
    pub column: u32,
    /// The line, or the part of a very long one that holds the place.
    pub text: String,
    /// The bytes of `text` that the token takes.
    pub span: std::ops::Range<usize>,
}

/// One use of a macro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MacroUse<'a> {
    /// The same for all the tokens that this use produced, and for no others.
    pub id: u32,
    pub name: &'a str,
    /// The macro's name where it was used, which may be inside another macro.
    pub call: Pos,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Expansion {
    /// The offset of the macro's name in its `#define`.
    pub definition: u32,
    pub call: Pos,
    /// The offset of the outermost macro's use, however many lie between.
    pub written: u32,
}

/// What a `#line` directive says of the line after it.
#[derive(Debug)]
pub(crate) struct LineMark {
    pub offset: u32,
    pub line: u32,
    pub path: Arc<str>,
}

#[derive(Debug)]
pub(crate) struct SourceFile {
    pub path: Arc<str>,
    pub bytes: Vec<u8>,
    /// The offset of the first byte.
    pub base: u32,
    pub line_marks: Vec<LineMark>,
    pub line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    /// The file that holds `offset`, among `files` in order of their bases.
    pub fn holding(files: &[Arc<Self>], offset: u32) -> &Self {
        &files[files.partition_point(|file| file.base <= offset).max(1) - 1]
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', &self.bytes).map(|at| at as u32 + 1);
            std::iter::once(0).chain(breaks).collect()
        })
    }

    fn physical_line(&self, offset: u32) -> u32 {
        let at = offset.saturating_sub(self.base);
        self.line_starts().partition_point(|&start| start <= at) as u32
    }

    fn line_start(&self, offset: u32) -> usize {
        self.line_starts()[self.physical_line(offset) as usize - 1] as usize
    }

    pub fn line(&self, offset: u32) -> (&Arc<str>, u32) {
        let line = self.physical_line(offset);
        let marks = self.line_marks.partition_point(|mark| mark.offset < offset);
        match self.line_marks[..marks].last() {
            Some(mark) => {
                let since = (line - self.physical_line(mark.offset)).saturating_sub(1);
                (&mark.path, mark.line.saturating_add(since))
            }
            None => (&self.path, line),
        }
    }

    fn word_at(&self, at: usize) -> &[u8] {
        let rest = &self.bytes[at..];
        &rest[..rest.iter().take_while(|&&byte| is_name_byte(byte)).count()]
    }

    fn locate(&self, offset: u32) -> Location {
        const SHOWN_EACH_SIDE: usize = 400;
        let at = offset.saturating_sub(self.base) as usize;
        let line_start = self.line_start(offset);
        let decode = |bytes| String::from_utf8_lossy(bytes).replace('\u{FEFF}', "");
        let before = decode(&self.bytes[line_start..at]);
        let column = before.chars().count() as u32 + 1;
        let before =
            &before[before.floor_char_boundary(before.len().saturating_sub(SHOWN_EACH_SIDE))..];
        let rest = &self.bytes[at..self.bytes.len().min(at + SHOWN_EACH_SIDE)];
        let rest = decode(&rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())]);
        let length = match rest.strip_prefix('"') {
            Some(inside) => inside.find('"').map_or(rest.len(), |close| close + 2),
            None => rest.ceil_char_boundary(self.word_at(at).len().max(1)),
        };
        let (path, line) = self.line(offset);
        Location {
            path: path.clone(),
            line,
            column,
            text: format!("{before}{rest}"),
            span: before.len()..before.len() + length,
        }
    }
}

/// The files and macro expansions behind one script's positions.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    /// In order of their bases.
    pub(crate) files: Vec<Arc<SourceFile>>,
    pub(crate) expansions: Vec<Expansion>,
}

impl SourceMap {
    fn file(&self, offset: u32) -> &SourceFile {
        SourceFile::holding(&self.files, offset)
    }

    fn expansion(&self, pos: Pos) -> Option<&Expansion> {
        self.expansions.get(pos.expansion.checked_sub(1)? as usize)
    }

    /// The place that the author wrote: `pos` itself, or the use of the outermost macro
    /// that produced it. A macro's arguments count as written where they stand.
    pub fn written(&self, pos: Pos) -> Pos {
        self.expansion(pos)
            .map_or(pos, |expansion| Pos::written(expansion.written))
    }

    /// The file and line that the author wrote.
    pub fn line(&self, pos: Pos) -> (&str, u32) {
        let offset = self.written(pos).offset;
        let (path, line) = self.file(offset).line(offset);
        (path, line)
    }

    /// How far the line that the author wrote is indented.
    pub(crate) fn indent(&self, pos: Pos) -> usize {
        const TAB: usize = 4;
        let offset = self.written(pos).offset;
        let file = self.file(offset);
        let blanks = file.bytes[file.line_start(offset)..]
            .iter()
            .map_while(|byte| match byte {
                b' ' => Some(1),
                b'\t' => Some(TAB),
                _ => None,
            });
        blanks.sum()
    }

    /// Where the token is spelled, which may be in a `#define`.
    pub fn spelled(&self, pos: Pos) -> Location {
        self.file(pos.offset).locate(pos.offset)
    }

    /// The macros that produced `pos`, innermost first.
    pub fn macros(&self, mut pos: Pos) -> impl Iterator<Item = MacroUse<'_>> {
        std::iter::from_fn(move || {
            let &Expansion {
                definition, call, ..
            } = self.expansion(pos)?;
            let file = self.file(definition);
            let name = file.word_at((definition - file.base) as usize);
            Some(MacroUse {
                id: std::mem::replace(&mut pos, call).expansion,
                name: str::from_utf8(name).unwrap_or_default(),
                call,
            })
        })
    }
}
