//! INI files, with duplicates and line numbers kept.

use crate::Problem;

/// A file of `[sections]` and `key=value` lines, in the order written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ini<'a> {
    pub sections: Vec<Section<'a>>,
    /// Lines that are neither a header, a key under one, nor a comment.
    pub strays: Vec<Problem>,
}

/// A header and the keys under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section<'a> {
    pub name: &'a str,
    pub line: u32,
    /// The line of its last key, or else of its header.
    pub last_line: u32,
    pub keys: Vec<Key<'a>>,
}

/// One `name=value` line, trimmed and without its comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub line: u32,
    /// The bytes of the line that come before the value.
    pub value_offset: usize,
}

impl<'a> Ini<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut ini = Self::default();
        for (line, written) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let content = without_comment(written).trim_end();
            if let Err(message) = ini.add_line(content, line) {
                ini.strays.push(Problem::at_line(line, message));
            }
        }
        ini
    }

    fn add_line(&mut self, content: &'a str, line: u32) -> Result<(), &'static str> {
        // DOS editors end a file with Ctrl-Z.
        if matches!(content, "" | "\u{1a}") {
            return Ok(());
        }
        if let Some(header) = content.trim_start().strip_prefix('[') {
            let (name, _) = header.split_once(']').ok_or("this header has no `]`")?;
            let (name, keys) = (name.trim(), Vec::new());
            self.sections.push(Section {
                name,
                line,
                last_line: line,
                keys,
            });
            return Ok(());
        }
        let (name, value) = content
            .split_once('=')
            .ok_or("expected `name = value`, a `[section]` or a `;` comment")?;
        let section = self.sections.last_mut();
        let section = section.ok_or("this line comes before the first `[section]`")?;
        let value = value.trim_start();
        section.last_line = line;
        section.keys.push(Key {
            name: name.trim(),
            value,
            line,
            value_offset: content.len() - value.len(),
        });
        Ok(())
    }

    /// The last value given to `key` in any section named `section`, ignoring case.
    pub fn get(&self, section: &str, key: &str) -> Option<&Key<'a>> {
        let sections = self.sections.iter().rev();
        sections
            .filter(|candidate| candidate.name.eq_ignore_ascii_case(section))
            .find_map(|section| section.get(key))
    }
}

impl<'a> Section<'a> {
    /// The last key with this name, ignoring case.
    pub fn get(&self, name: &str) -> Option<&Key<'a>> {
        self.keys.iter().rfind(|key| key.is(name))
    }

    /// The 3 of `[Tile 3]`, given `"Tile"`.
    pub fn number(&self, prefix: &str) -> Option<u32> {
        number_after(self.name, prefix)
    }

    /// The `Rats` of `[Encounter: Rats]`, given `"Encounter"`.
    pub fn label(&self, prefix: &str) -> Option<&'a str> {
        let rest = strip_word(self.name, prefix)?;
        Some(rest.trim_start().strip_prefix(':')?.trim_start())
    }
}

impl Key<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The 7 of `enc_07`, given `"enc_"`.
    pub fn number(&self, prefix: &str) -> Option<u32> {
        number_after(self.name, prefix)
    }
}

fn number_after(name: &str, prefix: &str) -> Option<u32> {
    strip_word(name, prefix)?.trim_start().parse().ok()
}

/// What follows `prefix`, if `text` starts with it in any letter case.
pub(super) fn strip_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// A `;` starts a comment, except between a pair of double quotes.
fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    let mut from = 0;
    while let Some(offset) = memchr::memchr2(b';', b'"', &bytes[from..]) {
        let found = from + offset;
        if bytes[found] == b';' {
            return &line[..found];
        }
        from = found + 1;
        from += memchr::memchr(b'"', &bytes[from..]).map_or(0, |length| length + 1);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_duplicate_answers_and_quotes_hide_a_semicolon() {
        let ini = Ini::parse("\u{feff}[A] ; x\r\nk = 1\r\n[ a ]\n\tK\t=\"2;3\" ; it's 5\"\nodd\n");
        let key = ini.get("A", "k").unwrap();
        assert_eq!((key.value, key.line), ("\"2;3\"", 4));
        assert_eq!(ini.strays[0].line, Some(5));
    }
}
