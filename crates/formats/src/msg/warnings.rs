//! What loads without complaint but is probably not what its author meant.

use std::fmt;

use rustc_hash::FxHashMap;

use super::scan::Scanner;
use crate::text::CodePage;

/// A likely slip in a MSG file. Displays as its message, without the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: u32,
    pub kind: WarningKind,
}

/// The slips that [`warnings`] knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WarningKind {
    /// A `{` that the engine keeps as text: it is doubled, or a `}` is missing.
    BraceInField,
    /// This entry replaces an earlier one.
    Duplicate { id: i32, first_line: u32 },
    /// `#` does not start a comment.
    BehindHash,
    /// The file is in a Unicode encoding, which Fallout shows as garbage.
    WrongEncoding {
        found: &'static str,
        expected: CodePage,
    },
}

/// The slips in a file, in order of line, up to any fault that fails
/// [`Messages::parse`](super::Messages::parse).
pub fn warnings(bytes: &[u8], code_page: CodePage) -> Vec<Warning> {
    let mut found = Vec::from_iter(wrong_encoding(bytes, code_page));
    let mut warn = |line, kind| found.push(Warning { line, kind });
    let source = code_page.read(bytes);
    let mut scanner = Scanner::new(&source, code_page);
    let mut first_lines = FxHashMap::default();
    let mut behind_hash = false;
    while let Ok(Some(entry)) = scanner.next_entry() {
        let (id, line) = (entry.id, entry.number.line);
        match first_lines.get(&id) {
            Some(&first_line) => warn(line, WarningKind::Duplicate { id, first_line }),
            None => _ = first_lines.insert(id, line),
        }
        behind_hash = match entry.number.gap.rsplit_once('\n') {
            Some((_, line_start)) => line_start.contains('#'),
            None => behind_hash || entry.number.gap.contains('#'),
        };
        if behind_hash {
            warn(line, WarningKind::BehindHash);
        }
        for field in [entry.audio, entry.text] {
            if field.raw.contains('{') {
                warn(field.line, WarningKind::BraceInField);
            }
        }
    }
    found.sort_by_key(|warning| warning.line);
    found
}

fn wrong_encoding(bytes: &[u8], expected: CodePage) -> Option<Warning> {
    if expected == CodePage::UTF8 || bytes.is_ascii() {
        return None;
    }
    let (found, line) = if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        ("UTF-16", 1)
    } else {
        str::from_utf8(bytes).ok()?;
        let text = CodePage::UTF8.read(bytes);
        let first = text.lines().position(|line| !line.is_ascii())?;
        ("UTF-8", first as u32 + 1)
    };
    Some(Warning {
        line,
        kind: WarningKind::WrongEncoding { found, expected },
    })
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            WarningKind::BraceInField => f.write_str("opening brace inside a field"),
            WarningKind::Duplicate { id, first_line } => {
                write!(f, "duplicate id {id} (first on line {first_line})")
            }
            WarningKind::BehindHash => f.write_str("entry behind # is still loaded"),
            WarningKind::WrongEncoding { found, expected } => {
                write!(f, "text is {found} but the language uses {expected}")
            }
        }
    }
}
