//! What a rule reports.

use crate::Rule;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// How much a finding matters.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// Harmless, or a matter of taste. Notes do not fail a check.
    Note,
    /// The content does not do what its author seems to have meant.
    Warning,
    /// Something fails, or the player sees a fault.
    Error,
}

/// A line that an author wrote.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Site {
    /// A path in the game's search path, until a [`Report`](crate::Report) makes it the real one.
    pub path: Arc<str>,
    /// Counted from 1. It is 1 for a fault of a whole file.
    pub line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub procedure: Option<Arc<str>>,
}

impl Site {
    /// A line that is in no procedure.
    pub fn new(path: &str, line: u32) -> Self {
        Self {
            path: path.into(),
            line: line.max(1),
            procedure: None,
        }
    }
}

/// One bug, at one place. Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    #[serde(flatten)]
    pub site: Site,
    pub message: String,
    /// The text of a scenario that shows the bug in ordinary play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// The text of its line. A [`Report`](crate::Report) fills it in.
    #[serde(skip)]
    pub source: Option<String>,
    /// Other files in which the mistake may lie. A check of one of them shows it too.
    #[serde(skip)]
    pub involves: Vec<Arc<str>>,
}

impl Finding {
    /// With the rule's usual severity, and no replay.
    pub fn new(rule: &Rule, site: Site, message: impl Into<String>) -> Self {
        Self {
            rule: rule.name,
            severity: rule.severity,
            site,
            message: message.into(),
            replay: None,
            source: None,
            involves: Vec::new(),
        }
    }

    /// Adds to [`Finding::involves`].
    pub fn involving(&mut self, path: &str) -> &mut Self {
        self.involves.push(path.into());
        self
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Site { path, line, .. } = &self.site;
        let (severity, message, rule) = (self.severity, &self.message, self.rule);
        write!(f, "{path}:{line}: {severity}: {message} [{rule}]")
    }
}
