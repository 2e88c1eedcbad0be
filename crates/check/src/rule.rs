//! What a rule is.

use crate::analysis::Script;
use crate::model::TextFile;
use crate::{Finding, Model, RULES, Severity, Site};
use wayworn_formats::unknown_name;

/// One kind of bug. Each is a file under `rules/`, with its tests.
pub struct Rule {
    pub name: &'static str,
    /// Unless the project's settings give another.
    pub severity: Severity,
    /// Whether it runs without being asked for.
    pub by_default: bool,
    /// One sentence.
    pub summary: &'static str,
    /// Markdown: why it matters, an example, and the repair.
    pub explanation: &'static str,
    pub pass: Pass,
}

/// What a rule looks at.
#[derive(Clone, Copy)]
pub enum Pass {
    /// Each script, while its tree is in memory.
    Script(fn(&Script, &mut Findings)),
    /// Each message file of each language.
    Text(fn(&TextFile, &mut Findings)),
    /// The project, once every script has been read.
    Project(fn(&Model, &mut Findings)),
    /// Nothing of its own: the explorer reports under its name.
    Explorer,
}

impl Rule {
    /// The rule of this name, or a message that suggests one.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let found = RULES.iter().find(|rule| rule.name == name);
        let known = RULES.iter().map(|rule| rule.name);
        found
            .copied()
            .ok_or_else(|| unknown_name("rule", name, known))
    }
}

/// Where one rule puts what it finds.
pub struct Findings<'a> {
    pub(crate) rule: &'static Rule,
    pub(crate) list: &'a mut Vec<Finding>,
}

impl Findings<'_> {
    /// Reports a bug.
    pub fn add(&mut self, site: Site, message: impl Into<String>) -> &mut Finding {
        self.list.push_mut(Finding::new(self.rule, site, message))
    }
}
