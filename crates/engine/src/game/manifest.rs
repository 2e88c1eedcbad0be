//! `wayworn.toml`, and how TOML files are read.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use toml::Spanned;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::text::{CodePage, Lines, parse_toml};

/// A TOML file that has been read, and can still say where each of its values stands.
pub struct Settings<T> {
    pub value: T,
    path: String,
    text: String,
}

impl<T: DeserializeOwned> Settings<T> {
    /// A file that is missing counts as empty.
    pub fn read(files: &SearchPath, path: &str) -> Result<Self, Problem> {
        let text = if files.exists(path) {
            files.read_text(path)?
        } else {
            String::new()
        };
        let path = files.display(path);
        let value = parse_toml(&text, 1).map_err(|problem| problem.in_file(&path))?;
        Ok(Self { value, path, text })
    }
}

impl<T> Settings<T> {
    /// A problem that points at `value`.
    pub fn problem<V>(&self, value: &Spanned<V>, cause: impl Into<String>) -> Problem {
        Problem::at_offset(&self.text, value.span().start, cause).in_file(&self.path)
    }

    pub fn line_of<V>(&self, value: &Spanned<V>) -> u32 {
        Lines::new(&self.text, 1).line_at(value.span().start)
    }

    pub fn check_optional<V, R>(
        &self,
        value: &Option<Spanned<V>>,
        work: impl FnOnce(&V) -> Result<R, String>,
    ) -> Result<Option<R>, Problem> {
        value
            .as_ref()
            .map(|value| self.check(value, work))
            .transpose()
    }

    /// Works out something from a value, and blames the value if that fails.
    pub fn check<V, R>(
        &self,
        value: &Spanned<V>,
        work: impl FnOnce(&V) -> Result<R, String>,
    ) -> Result<R, Problem> {
        work(value.get_ref()).map_err(|cause| self.problem(value, cause))
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// Read by the layout, which decides what kind of project this is.
    #[serde(rename = "kind")]
    _kind: Option<String>,
    /// Read by the checker.
    #[serde(rename = "check")]
    _check: Option<serde::de::IgnoredAny>,
    pub title: Option<String>,
    /// Told to the player as a new game begins.
    pub intro: Option<String>,
    /// A few words for the painter of the title screen, or the name of a picture.
    pub title_picture: Option<String>,
    /// The language to play in, unless the player asks for another.
    pub language: Option<String>,
    /// The code page of a mod's text, where it does not follow from the language.
    pub code_page: Option<CodePage>,
    /// Whether `and` and `or` stop early, as with sslc's `-s`.
    pub short_circuit: Option<bool>,
    /// The distance between encounter checks.
    pub squares_per_check: Option<Spanned<f64>>,
    /// The music that plays in place of each stock tune.
    pub music: BTreeMap<Spanned<String>, Spanned<String>>,
    pub map_music: BTreeMap<Spanned<String>, Spanned<String>>,
    pub start: Start,
    pub(super) player: super::catalogue::CritterText,
    pub characters: Vec<Spanned<crate::character::Design>>,
    /// Each global variable's name and first value.
    pub globals: BTreeMap<Spanned<String>, i32>,
    pub quests: Vec<QuestText>,
    pub endings: Vec<Spanned<EndingText>>,
}

/// Where a new game begins: on a map, or else on the world map.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub map: Option<Spanned<String>>,
    pub entry: Option<Spanned<String>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestText {
    pub text: String,
    #[serde(default)]
    pub place: String,
    pub global: Spanned<String>,
    #[serde(default = "one")]
    pub shown_at: i32,
    pub done_at: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndingText {
    #[serde(default)]
    pub title: String,
    pub text: String,
    #[serde(default)]
    pub picture: String,
    pub global: Option<Spanned<String>>,
    pub value: Option<i32>,
    pub at_least: Option<i32>,
    pub at_most: Option<i32>,
}

fn one() -> i32 {
    1
}

impl Settings<Manifest> {
    /// The settings that do not do what they say.
    pub fn ignored(&self) -> impl Iterator<Item = Problem> {
        let Manifest {
            start,
            squares_per_check,
            ..
        } = &self.value;
        let entry = start.entry.iter().filter(|_| start.map.is_none());
        let squares = squares_per_check.iter().filter(|it| *it.get_ref() <= 0.0);
        let entry = entry.map(|it| self.problem(it, "`entry` goes only with `map`"));
        entry.chain(squares.map(|it| self.problem(it, "`squares_per_check` must be more than 0")))
    }
}
