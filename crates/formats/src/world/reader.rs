//! Reading single values, and noting the mistakes in them.

use super::{Ini, Key, Section};
use crate::{Problem, nearest_name};
use rustc_hash::FxHashMap;
use std::fmt;

/// A name as written, with its line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub line: u32,
}

impl Name {
    pub fn new(text: &str, line: u32) -> Self {
        let text = text.trim().to_owned();
        Self { text, line }
    }

    /// The problem that this name is none of the `known` ones, which are each a `what`.
    pub fn unknown<'k>(&self, what: &str, known: impl IntoIterator<Item = &'k str>) -> Problem {
        let near = nearest_name(&self.text, known);
        let hint = near.map_or_else(String::new, |near| format!("; did you mean `{near}`?"));
        Problem::at_line(
            self.line,
            format!("there is no {what} `{}`{hint}", self.text),
        )
    }
}

/// A prototype, script or global variable, by number or by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reference {
    Number(u32),
    Name(String),
}

impl Reference {
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        text.parse()
            .map_or_else(|_| Self::Name(text.to_owned()), Self::Number)
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

/// Reading goes on past a mistake, because a mod must load in spite of them.
pub(super) struct Reader<'a> {
    pub line: u32,
    mistakes: &'a mut Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(ini: &Ini, mistakes: &'a mut Vec<Problem>) -> Self {
        mistakes.extend_from_slice(&ini.strays);
        let mut reader = Self { line: 0, mistakes };
        reader.note_duplicates(ini.sections.iter().map(|it| (it.name, it.line)));
        for section in &ini.sections {
            reader.note_duplicates(section.keys.iter().map(|it| (it.name, it.line)));
        }
        reader
    }

    fn note_duplicates<'n>(&mut self, names: impl Iterator<Item = (&'n str, u32)>) {
        let mut seen = FxHashMap::default();
        for (name, line) in names {
            if let Some(first) = seen.insert(name.to_ascii_lowercase(), line) {
                self.at(line)
                    .mistake(format!("`{name}` is already given on line {first}"));
            }
        }
    }

    pub fn at(&mut self, line: u32) -> &mut Self {
        self.line = line;
        self
    }

    pub fn mistake(&mut self, message: impl Into<String>) {
        self.mistakes.push(Problem::at_line(self.line, message));
    }

    /// Notes that `word` is none of the `known` ones, which are each a `what`.
    pub fn unknown(&mut self, what: &str, word: &str, known: &[&str]) {
        let hint = match nearest_name(word, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("expected one of: {}", known.join(", ")),
        };
        self.mistake(format!("unknown {what} `{word}`; {hint}"));
    }

    /// A whole number or a percentage. After a mistake, the digits that it starts with.
    pub fn number(&mut self, text: &str) -> i32 {
        let text = text.trim();
        let digits = text.strip_suffix('%').unwrap_or(text).trim_end();
        digits.parse().unwrap_or_else(|_| {
            self.mistake(format!("expected a whole number, found `{text}`"));
            let sign = usize::from(text.starts_with(['-', '+']));
            let length = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
            text[..sign + length].parse().unwrap_or(0)
        })
    }

    /// A number from 0 to `most`. After a mistake, the nearer end.
    pub fn up_to(&mut self, most: i32, text: &str) -> i32 {
        let number = self.number(text);
        if !(0..=most).contains(&number) {
            self.mistake(format!("expected 0 to {most}, found {number}"));
        }
        number.clamp(0, most)
    }

    /// The meaning of one of some words. After a mistake, that of the first.
    pub fn choice<T: Copy>(&mut self, what: &str, text: &str, words: &[(&str, T)]) -> T {
        let text = text.trim();
        let found = words.iter().find(|it| it.0.eq_ignore_ascii_case(text));
        if found.is_none() {
            self.unknown(what, text, &Vec::from_iter(words.iter().map(|it| it.0)));
        }
        found.unwrap_or(&words[0]).1
    }

    pub fn switch(&mut self, text: &str) -> bool {
        let words = [("off", false), ("on", true), ("no", false), ("yes", true)];
        self.choice("setting", text, &words)
    }

    /// The value of a key that may be absent. Later mistakes are put on its line.
    pub fn optional<'t>(&mut self, section: &Section<'t>, name: &str) -> Option<&'t str> {
        let key = section.get(name)?;
        self.line = key.line;
        Some(key.value)
    }

    pub fn required<'t>(&mut self, section: &Section<'t>, name: &str) -> Option<&'t str> {
        let value = self.optional(section, name);
        if value.is_none() {
            self.at(section.line)
                .mistake(format!("[{}] has no `{name}`", section.name));
        }
        value
    }

    /// A value of `N` parts between commas, which `shape` describes.
    pub fn parts<'t, const N: usize>(
        &mut self,
        value: &'t str,
        shape: &str,
    ) -> Option<[&'t str; N]> {
        let mut parts = value.split(',').map(str::trim);
        let parts: [&str; N] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        if parts.contains(&"") {
            self.mistake(format!("expected {shape}, found `{value}`"));
            return None;
        }
        Some(parts)
    }
}

/// The keys `prefix0`, `prefix1`... of a section, in the order of their numbers.
pub(super) fn series<'s, 't>(section: &'s Section<'t>, prefix: &str) -> Vec<&'s Key<'t>> {
    let mut keys = Vec::from_iter(section.keys.iter().filter(|it| it.number(prefix).is_some()));
    keys.sort_by_key(|key| key.number(prefix));
    keys
}
