//! The part of a file above `---`: drawings, headings, legends and comments.

use crate::Notation;
use crate::drawing::{Line, Scan, is_label};
use std::collections::BTreeSet;
use wayworn_formats::{Problem, nearest_name};

/// What a sheet gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Doors,
    Marks,
    Zones,
    Backdrops,
    Walls,
}

impl Kind {
    const ALL: [Self; 5] = [
        Self::Doors,
        Self::Marks,
        Self::Zones,
        Self::Backdrops,
        Self::Walls,
    ];

    pub fn name(self) -> &'static str {
        ["doors", "marks", "zones", "backdrops", "walls"][self as usize]
    }

    fn has_legend(self) -> bool {
        !matches!(self, Self::Doors | Self::Marks)
    }
}

/// The comments around one drawing.
#[derive(Clone, Debug, Default)]
pub(super) struct Comments {
    pub above: Vec<String>,
    within: Vec<Remark>,
}

#[derive(Clone, Debug)]
struct Remark {
    /// The row of the plane that it stays with, in every notation.
    row: usize,
    /// After the line, and not on its own line before it.
    beside: bool,
    text: String,
}

impl Comments {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.above
            .iter()
            .filter(|line| !line.is_empty())
            .chain(self.within.iter().map(|remark| &remark.text))
    }

    /// Writes the lines of a drawing, with the comments that belong among them.
    pub fn weave(&self, text: &mut String, lines: Vec<String>, notation: Notation) {
        let width = if self.within.is_empty() {
            0
        } else {
            lines
                .iter()
                .map(|line| line.chars().count())
                .max()
                .unwrap_or(0)
        };
        let mut remarks = self.within.iter().peekable();
        for (index, mut line) in lines.into_iter().enumerate() {
            while let Some(remark) =
                remarks.next_if(|remark| notation.line_of_row(remark.row) == index)
            {
                if !remark.beside {
                    push_lines(text, [&remark.text]);
                    continue;
                }
                // A comment alone on a line is no row, so an empty row gets something harmless.
                let filler = if notation == Notation::Boxed {
                    ["+", " ."][index % 2]
                } else {
                    ","
                };
                let drawn = if line.is_empty() { filler } else { &line };
                line = format!("{drawn:width$}  {}", remark.text, width = width.max(2));
            }
            // Under a comment, an open north border would be read as the comment's blank line.
            if index > 0 || !line.is_empty() || text.is_empty() {
                push_lines(text, [line]);
            }
        }
    }
}

pub(super) fn push_lines(text: &mut String, lines: impl IntoIterator<Item = impl AsRef<str>>) {
    for line in lines {
        text.extend([line.as_ref(), "\n"]);
    }
}

/// The lines of one drawing, not yet understood.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub lines: Vec<Line<'a>>,
    /// Each remark's `row` is still an index into `lines`.
    comments: Comments,
}

impl<'a> Block<'a> {
    pub fn comments(&self, scan: &Scan) -> Comments {
        let mut comments = self.comments.clone();
        for remark in &mut comments.within {
            let row = scan.notation.row_of_line(remark.row + scan.skipped);
            remark.row = if scan.notation == Notation::Boxed {
                row
            } else {
                row.saturating_sub(1)
            };
        }
        comments
    }

    /// Adds a line, after the blank lines and comments that were `waiting` for one.
    fn push(&mut self, waiting: &mut Vec<Line<'a>>, line: Line<'a>, comment: &str) {
        if self.lines.is_empty() {
            self.comments.above.extend(take_comments(waiting));
        }
        for earlier in waiting.drain(..) {
            if earlier.text.is_empty() {
                self.lines.push(earlier);
            } else {
                self.remark(false, earlier.text);
            }
        }
        if !comment.is_empty() {
            self.remark(true, comment);
        }
        self.lines.push(line);
    }

    fn remark(&mut self, beside: bool, text: &str) {
        self.comments.within.push(Remark {
            row: self.lines.len(),
            beside,
            text: text.into(),
        });
    }
}

/// A sheet as the file has it.
pub(super) struct Section<'a> {
    pub kind: Kind,
    pub line: u32,
    pub heading: Vec<String>,
    pub legend: Vec<(char, String)>,
    /// Those of the legend.
    pub letters: BTreeSet<char>,
    pub drawing: Block<'a>,
}

impl Section<'_> {
    fn new(name: &str, line: u32) -> Result<Self, Problem> {
        let names = Kind::ALL.map(Kind::name);
        let Some(kind) = Kind::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name))
        else {
            let hint = match nearest_name(name, names) {
                Some(right) => format!("did you mean `{right}:`?"),
                None => format!(
                    "the sheets are {}, and settings go below a line `---`",
                    names.join(", ")
                ),
            };
            return Err(Problem::at_line(
                line,
                format!("there is no sheet `{name}:`; {hint}"),
            ));
        };
        let heading = if kind.has_legend() {
            Vec::new()
        } else {
            vec![format!("{}:", kind.name())]
        };
        Ok(Self {
            kind,
            line,
            heading,
            legend: Vec::new(),
            letters: BTreeSet::new(),
            drawing: Block::default(),
        })
    }

    /// Takes the heading or a further line of the legend.
    fn push_heading(&mut self, whole: Line, pairs: &str, comment: &str) -> Result<(), Problem> {
        if self.kind.has_legend() {
            self.heading.push(whole.text.into());
        } else if !comment.is_empty() {
            self.drawing.comments.above.push(comment.into());
        }
        for pair in pairs
            .split(',')
            .map(str::trim)
            .filter(|pair| !pair.is_empty())
        {
            let fail = |message: String| {
                let offset = whole.text.find(pair).unwrap_or(0);
                Problem {
                    line: Some(whole.number),
                    ..Problem::at_offset(whole.text, offset, message)
                }
            };
            let (letter, name) = pair.split_once('=').unwrap_or_default();
            let name = name.trim().trim_matches('"');
            let letter = letter
                .trim()
                .parse()
                .ok()
                .filter(|letter| is_label(*letter) && !name.is_empty());
            let letter = letter.ok_or_else(|| {
                fail(format!(
                    "`{pair}` should be one letter and a name, such as `f = flooded`"
                ))
            })?;
            if !self.kind.has_legend() {
                return Err(fail(format!(
                    "the `{}:` sheet takes no legend",
                    self.kind.name()
                )));
            } else if !self.letters.insert(letter) {
                return Err(fail(format!("`{letter}` is in the legend twice")));
            }
            self.legend.push((letter, name.into()));
        }
        Ok(())
    }
}

/// The comments, each paragraph of them still followed by one blank line.
fn take_comments(waiting: &mut Vec<Line>) -> Vec<String> {
    waiting.dedup_by(|a, b| a.text.is_empty() && b.text.is_empty());
    waiting
        .drain(..)
        .skip_while(|line| line.text.is_empty())
        .map(|line| line.text.into())
        .collect()
}

/// Gives the main drawing, the sheets, and the comments that close the part.
pub(super) fn split<'a>(
    rows: &[&'a str],
) -> Result<(Block<'a>, Vec<Section<'a>>, Vec<String>), Problem> {
    let mut main = Block::default();
    let mut sections: Vec<Section> = Vec::new();
    let mut waiting = Vec::new();
    for (number, &row) in (1..).zip(rows) {
        let (text, comment) = row.split_at(row.find('#').unwrap_or(row.len()));
        let (text, whole) = (text.trim_end(), Line { number, text: row });
        let word = text
            .trim_start()
            .split_once(':')
            .filter(|(name, _)| name.trim_end().chars().all(char::is_alphabetic));
        if row.contains('\r') {
            return Err(Problem::at_line(
                number,
                "lines here end in CR alone; save the file with LF or CRLF",
            ));
        } else if text.is_empty() {
            waiting.push(Line {
                number,
                text: comment,
            });
        } else if let Some((name, pairs)) = word {
            let mut section = Section::new(name.trim_end(), number)?;
            if sections.iter().any(|earlier| earlier.kind == section.kind) {
                return Err(Problem::at_line(
                    number,
                    format!("there is already a `{name}:` sheet"),
                ));
            }
            section.drawing.comments.above = take_comments(&mut waiting);
            section.push_heading(whole, pairs, comment)?;
            sections.push(section);
        } else if text.contains('=') || (text.starts_with('[') && text.ends_with(']')) {
            let Some(section) = sections
                .last_mut()
                .filter(|section| section.drawing.lines.is_empty())
            else {
                return Err(Problem::at_line(
                    number,
                    "this is no part of a drawing; settings go below a line `---`",
                ));
            };
            section.push_heading(whole, text, comment)?;
        } else {
            let block = sections
                .last_mut()
                .map_or(&mut main, |section| &mut section.drawing);
            block.push(&mut waiting, Line { number, text }, comment);
        }
    }
    if main.lines.is_empty() {
        return Err(Problem::at_line(
            1,
            "there is no drawing here; draw walls with `|` and `-` or `_` (`#` starts a comment)",
        ));
    }
    let mut closing = take_comments(&mut waiting);
    closing.pop_if(|line| line.is_empty());
    Ok((main, sections, closing))
}
