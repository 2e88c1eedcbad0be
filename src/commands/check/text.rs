//! Findings for a person to read.

use crate::output::{Plain, shows_colour};
use std::io::{Result, Write};
use wayworn_check::{Finding, Report, Severity};
use wayworn_formats::count;

/// A longer line of source is cut.
const WIDEST: usize = 200;

pub fn write(out: &mut Plain<impl Write>, finding: &Finding) -> Result<()> {
    let is_coloured = shows_colour(std::io::stdout());
    let (bold, plain) = match finding.severity {
        _ if !is_coloured => ("", ""),
        Severity::Error => ("\x1b[1;31m", "\x1b[0m"),
        Severity::Warning => ("\x1b[1;33m", "\x1b[0m"),
        Severity::Note => ("\x1b[1;36m", "\x1b[0m"),
    };
    let Finding {
        severity,
        rule,
        site,
        ..
    } = finding;
    write!(out.0, "{bold}{severity}[{rule}]{plain}")?;
    writeln!(out, ": {}", printable(&finding.message))?;
    let procedure = site.procedure.as_ref().map(|name| format!(", in {name}"));
    writeln!(
        out,
        "  --> {}:{}{}",
        printable(&site.path),
        site.line,
        procedure.unwrap_or_default()
    )?;
    if let Some(source) = finding
        .source
        .as_deref()
        .map(str::trim)
        .filter(|it| !it.is_empty())
    {
        let shown = &source[..source.floor_char_boundary(WIDEST)];
        let cut = if shown.len() < source.len() {
            "..."
        } else {
            ""
        };
        writeln!(out, "   | {}{cut}", printable(shown))?;
    }
    if let Some(replay) = &finding.replay {
        writeln!(out, "   = this scenario shows it:")?;
        replay
            .lines()
            .try_for_each(|line| writeln!(out, "       {}", printable(line)))?;
    }
    writeln!(out)
}

/// On one line, with no tabs.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `in_baseline` is how many findings a baseline took out.
pub fn summary(report: &Report, in_baseline: usize) -> String {
    let tally = |severity: Severity| {
        let number = report
            .findings
            .iter()
            .filter(|it| it.severity == severity)
            .count();
        (number > 0).then(|| count(number, &severity.to_string()))
    };
    let found = [Severity::Error, Severity::Warning, Severity::Note].map(tally);
    let mut outcome = match Vec::from_iter(found.into_iter().flatten()).join(", ") {
        found if found.is_empty() => "No findings".to_owned(),
        found => format!("Found {found}"),
    };
    for (number, why) in [
        (in_baseline, "in the baseline"),
        (report.suppressed, "allowed by comments or settings"),
    ] {
        if number > 0 {
            outcome += &format!("; {number} {why}");
        }
    }
    outcome.push('.');
    if let Some(first) = report.findings.first() {
        outcome += &format!(" `wayworn check --explain {}` explains a rule.", first.rule);
    }
    [&report.remarks[..], &[outcome]].concat().join("\n")
}
