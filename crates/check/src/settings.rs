//! The `[check]` table of `wayworn.toml`.

use crate::{Rule, Severity};
use glob::{MatchOptions, Pattern};
use serde::Deserialize;
use std::collections::BTreeMap;
use wayworn_engine::Project;
use wayworn_formats::Problem;
use wayworn_formats::text::parse_toml;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Files in which nothing is reported.
    ignore: Vec<Paths>,
    rules: BTreeMap<RuleName, Level>,
    /// Files in which one rule is not reported.
    allow: BTreeMap<RuleName, Vec<Paths>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Off,
    Note,
    Warning,
    Error,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct RuleName(String);

impl TryFrom<String> for RuleName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Rule::named(&name).map(|_| Self(name))
    }
}

impl std::borrow::Borrow<str> for RuleName {
    fn borrow(&self) -> &str {
        &self.0
    }
}

/// A file, a folder, or a pattern for either.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Paths(Pattern);

impl TryFrom<String> for Paths {
    type Error = glob::PatternError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = text.replace('\\', "/");
        Pattern::new(text.trim_start_matches("./").trim_end_matches('/')).map(Self)
    }
}

impl Paths {
    fn cover(&self, path: &str) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            require_literal_leading_dot: false,
        };
        let folders = path.match_indices('/').map(|(at, _)| &path[..at]);
        (folders.chain([path])).any(|path| self.0.matches_with(path, options))
    }
}

impl Settings {
    pub fn read(project: &Project) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Manifest {
            #[serde(default)]
            check: Settings,
        }
        if !project.files.exists(&project.manifest) {
            return Ok(Self::default());
        }
        let manifest: Manifest = parse_toml(&project.files.read_text(&project.manifest)?, 1)
            .map_err(|problem| problem.in_file(project.files.display(&project.manifest)))?;
        Ok(manifest.check)
    }

    /// `None` if the rule is off.
    pub fn severity(&self, rule: &Rule) -> Option<Severity> {
        match self.rules.get(rule.name) {
            None => rule.by_default.then_some(rule.severity),
            Some(Level::Off) => None,
            Some(Level::Note) => Some(Severity::Note),
            Some(Level::Warning) => Some(Severity::Warning),
            Some(Level::Error) => Some(Severity::Error),
        }
    }

    /// Whether findings of `rule` go unreported in the file at `path`.
    pub fn allows(&self, rule: &str, path: &str) -> bool {
        let for_rule = self.allow.get(rule).into_iter().flatten();
        (self.ignore.iter().chain(for_rule)).any(|paths| paths.cover(path))
    }
}
