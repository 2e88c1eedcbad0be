//! TOML values that know where they stand, taken in the order that they were written.

use crate::Named;
use std::ops::{Range, RangeInclusive};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use wayworn_formats::text::Lines;
use wayworn_formats::{Problem, nearest_name};

/// The TOML part of a file.
pub(super) struct Toml<'a> {
    text: &'a str,
    lines: Lines,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Toml<'a> {
    pub fn parse(text: &'a str, first_line: u32) -> Result<Self, Problem> {
        let mut toml = Self {
            text,
            lines: Lines::new(text, first_line),
            root: Spanned::new(0..0, DeValue::Boolean(false)),
        };
        let table = DeTable::parse(text).map_err(|error| {
            toml.problem(error.span().map_or(0, |span| span.start), error.message())
        })?;
        toml.root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        Ok(toml)
    }

    pub fn root(&self) -> Field<'_> {
        Field {
            toml: self,
            key: "",
            key_at: 0,
            value: &self.root,
        }
    }

    fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        Problem {
            line: Some(self.lines.line_at(offset)),
            ..Problem::at_offset(self.text, offset, message)
        }
    }
}

/// A value and its key.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    toml: &'a Toml<'a>,
    pub key: &'a str,
    key_at: usize,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table's fields, in written order.
#[derive(Default)]
pub(super) struct Table<'a>(pub Vec<Field<'a>>);

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.0.iter().find(|field| field.key == key).copied()
    }

    /// Reads a field if it is there.
    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Field<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(read).transpose()
    }

    /// The fields of the table under `key`, whose names the author chooses.
    pub fn members(&self, key: &str) -> Result<Vec<Field<'a>>, Problem> {
        Ok(self.read(key, Field::members)?.unwrap_or_default())
    }
}

impl<'a> Field<'a> {
    pub fn problem(self, message: impl Into<String>) -> Problem {
        self.toml.problem(self.span().start, message)
    }

    pub fn key_problem(self, message: impl Into<String>) -> Problem {
        self.toml.problem(self.key_at, message)
    }

    pub fn key_line(self) -> u32 {
        self.toml.lines.line_at(self.key_at)
    }

    fn span(self) -> Range<usize> {
        self.value.span()
    }

    fn expected(self, what: &str) -> Problem {
        self.problem(format!("`{}` should be {what}", self.key))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_number(self) -> bool {
        self.value.get_ref().is_integer()
    }

    pub fn text(self) -> Result<&'a str, Problem> {
        self.value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn name(self) -> Result<Named, Problem> {
        Ok(self.naming(self.text()?))
    }

    /// A name that stands on this field's line.
    pub fn naming(self, text: &str) -> Named {
        Named {
            text: text.into(),
            line: self.toml.lines.line_at(self.span().start),
        }
    }

    /// Text in triple quotes flows: a blank line starts a paragraph and other breaks are blanks.
    pub fn paragraphs(self) -> Result<Vec<String>, Problem> {
        let (text, written) = (self.text()?, &self.toml.text[self.span()]);
        if !written.starts_with("\"\"\"") && !written.starts_with("'''") {
            return Ok(vec![text.into()]);
        }
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        let paragraphs = lines
            .split(|line| line.is_empty())
            .filter(|lines| !lines.is_empty());
        Ok(paragraphs.map(|lines| lines.join(" ")).collect())
    }

    pub fn flag(self) -> Result<bool, Problem> {
        self.value
            .get_ref()
            .as_bool()
            .ok_or_else(|| self.expected("true or false"))
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + std::fmt::Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, Problem> {
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok());
        let number = number
            .and_then(|number| T::try_from(number).ok())
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.expected(&format!(
                "a whole number from {} to {}",
                range.start(),
                range.end()
            ))
        })
    }

    /// The one of `choices` that the text names.
    pub fn choice<T: Copy>(self, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Problem> {
        let text = self.text()?;
        let found = choices
            .iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            self.problem(unknown(
                self.key,
                text,
                choices.iter().map(|&choice| name(choice)),
            ))
        })
    }

    /// Reads each item of a list. One item needs no brackets.
    pub fn list<T>(
        self,
        read: impl FnMut(Field<'a>) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let items = self
            .value
            .get_ref()
            .as_array()
            .map_or(std::slice::from_ref(self.value), |items| items);
        items
            .iter()
            .map(|value| Field { value, ..self })
            .map(read)
            .collect()
    }

    pub fn members(self) -> Result<Vec<Field<'a>>, Problem> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .ok_or_else(|| self.expected("a table"))?;
        let mut fields: Vec<_> = table
            .iter()
            .map(|(key, value)| Field {
                toml: self.toml,
                key: key.get_ref(),
                key_at: key.span().start,
                value,
            })
            .collect();
        fields.sort_by_key(|field| field.key_at);
        Ok(fields)
    }

    /// A table that may have only the `known` keys.
    pub fn table(self, known: &[&str]) -> Result<Table<'a>, Problem> {
        let fields = self.members()?;
        match fields.iter().find(|field| !known.contains(&field.key)) {
            Some(field) => Err(field.key_problem(unknown("key", field.key, known.iter().copied()))),
            None => Ok(Table(fields)),
        }
    }
}

/// Says that a name is not known, and what may have been meant.
pub(super) fn unknown<'a>(
    what: &str,
    wrong: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> String {
    match nearest_name(wrong, known.clone()).filter(|_| wrong.len() > 1) {
        Some(right) => format!("unknown {what} `{wrong}`; did you mean `{right}`?"),
        None => format!(
            "unknown {what} `{wrong}`; there are: {}",
            known.take(30).collect::<Vec<_>>().join(", ")
        ),
    }
}
