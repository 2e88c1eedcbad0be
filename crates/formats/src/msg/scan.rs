//! Finding the entries of a MSG file as they are written.

use super::MAX_FIELD_BYTES;
use crate::Problem;
use crate::text::CodePage;

pub(super) struct Scanner<'a> {
    source: &'a str,
    code_page: CodePage,
    position: usize,
    line: u32,
    last_text: Option<Field<'a>>,
}

pub(super) struct Entry<'a> {
    pub id: i32,
    pub number: Field<'a>,
    pub audio: Field<'a>,
    pub text: Field<'a>,
}

/// What stands between a pair of braces.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub raw: &'a str,
    /// What was skipped since the previous field.
    pub gap: &'a str,
    pub line: u32,
    has_breaks: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a str, code_page: CodePage) -> Self {
        Self {
            source,
            code_page,
            position: 0,
            line: 1,
            last_text: None,
        }
    }

    pub fn next_entry(&mut self) -> Result<Option<Entry<'a>>, Problem> {
        // A text that is not closed swallows the next number, and only then does the load fail.
        self.read_entry().map_err(|problem| match self.last_text {
            Some(text) if text.has_breaks && text.raw.contains('{') => Problem::at_line(
                text.line,
                "this text has no closing brace, so the next entry is misread",
            ),
            _ => problem,
        })
    }

    fn read_entry(&mut self) -> Result<Option<Entry<'a>>, Problem> {
        let Some(number) = self.next_field()? else {
            return Ok(None);
        };
        let id = parse_id(number)?;
        let unfinished = || {
            Problem::at_line(
                number.line,
                format!("the file ends before entry {id} has its three fields"),
            )
        };
        let audio = self.next_field()?.ok_or_else(unfinished)?;
        let text = self.next_field()?.ok_or_else(unfinished)?;
        self.last_text = Some(text);
        Ok(Some(Entry {
            id,
            number,
            audio,
            text,
        }))
    }

    #[inline]
    fn next_field(&mut self) -> Result<Option<Field<'a>>, Problem> {
        let bytes = self.source.as_bytes();
        let gap_start = self.position;
        let mut open = gap_start;
        loop {
            match bytes.get(open) {
                None => return Ok(None),
                Some(b'{') => break,
                Some(b'}') => return Err(self.problem(open, "closing brace outside a field")),
                Some(&byte) => self.line += u32::from(byte == b'\n'),
            }
            open += 1;
        }
        let (line, mut has_breaks) = (self.line, false);
        let mut close = open + 1;
        while bytes.get(close) != Some(&b'}') {
            close += memchr::memchr3(b'}', b'\n', b'\r', &bytes[close..])
                .ok_or_else(|| self.problem(open, "this brace is never closed"))?;
            if bytes[close] != b'}' {
                has_breaks = true;
                self.line += u32::from(bytes[close] == b'\n');
                close += 1;
            }
        }
        self.position = close + 1;
        let field = Field {
            raw: &self.source[open + 1..close],
            gap: &self.source[gap_start..open],
            line,
            has_breaks,
        };
        if field.raw.len() > MAX_FIELD_BYTES {
            self.check_length(field, open)?;
        }
        Ok(Some(field))
    }

    #[cold]
    fn check_length(&self, field: Field, open: usize) -> Result<(), Problem> {
        if self.code_page == CodePage::UTF8 {
            return Ok(());
        }
        let text = joined(field);
        let length = self
            .code_page
            .encode(&text)
            .map_or(text.len(), |bytes| bytes.len());
        if length > MAX_FIELD_BYTES {
            let message =
                format!("this field has {length} bytes; Fallout takes at most {MAX_FIELD_BYTES}");
            return Err(self.problem(open, &message));
        }
        Ok(())
    }

    #[cold]
    fn problem(&self, offset: usize, message: &str) -> Problem {
        Problem::at_offset(self.source, offset, message)
    }
}

fn parse_id(number: Field) -> Result<i32, Problem> {
    number.raw.parse().or_else(|_| joined(number).parse()).map_err(|_| {
        let start: String = joined(number).chars().take(30).collect();
        Problem::at_line(
            number.line,
            format!("expected a message number, found {start:?}; an entry is {{number}}{{audio}}{{text}}"),
        )
    })
}

/// Appends a field without its line breaks, for which the engine puts no space.
pub(super) fn push_joined(out: &mut String, field: Field) {
    if field.has_breaks {
        out.extend(field.raw.split(['\r', '\n']));
    } else {
        out.push_str(field.raw);
    }
}

fn joined(field: Field) -> String {
    let mut text = String::new();
    push_joined(&mut text, field);
    text
}
