//! Findings that a project has accepted. They are known by their text and not by their line
//! numbers, so that edits elsewhere in a file do not bring them back.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use wayworn_check::Finding;

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    path: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    procedure: String,
    rule: String,
    message: String,
    source: String,
}

impl Mark {
    pub fn of(finding: &Finding) -> Self {
        let mut parts = finding.message.split("line ");
        let first = parts.next().unwrap_or_default();
        let unnumbered = parts.map(|part| part.trim_start_matches(|it: char| it.is_ascii_digit()));
        let source = finding.source.as_deref().unwrap_or_default();
        Self {
            path: finding.site.path.to_string(),
            procedure: finding
                .site
                .procedure
                .as_deref()
                .unwrap_or_default()
                .to_owned(),
            rule: finding.rule.to_owned(),
            message: Vec::from_iter([first].into_iter().chain(unnumbered)).join("line "),
            source: source.split_whitespace().collect(),
        }
    }
}

/// How many times each mark was recorded.
pub struct Baseline(BTreeMap<Mark, usize>);

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let text = crate::disk::read_text(path)?;
        let mut marks = BTreeMap::new();
        for mark in serde_json::Deserializer::from_str(&text).into_iter() {
            let mark = mark.with_context(|| format!("{} is not a baseline", path.display()))?;
            *marks.entry(mark).or_default() += 1;
        }
        Ok(Self(marks))
    }

    /// Takes out the findings that it records, and says how many they were.
    pub fn subtract_from(mut self, findings: &mut Vec<Finding>) -> usize {
        let is_recorded = |finding: &mut Finding| {
            let left = self.0.get_mut(&Mark::of(finding)).filter(|left| **left > 0);
            left.map(|left| *left -= 1).is_some()
        };
        findings.extract_if(.., is_recorded).count()
    }
}

/// One sorted line of JSON for each finding, so that the file merges well.
pub fn write(path: &Path, findings: &[Finding]) -> Result<()> {
    if path.exists() {
        Baseline::read(path).context("only a baseline is replaced")?;
    }
    let mut marks = Vec::from_iter(findings.iter().map(Mark::of));
    marks.sort();
    crate::disk::write_file(path, |out| {
        marks
            .iter()
            .try_for_each(|mark| writeln!(out, "{}", serde_json::to_string(mark)?))
    })
}
