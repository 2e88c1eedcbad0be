//! The explanations of rules, as Markdown.

use std::io::{Result, Write};
use wayworn_check::{RULES, Rule};

/// One rule, or else the whole manual.
pub fn write(out: &mut impl Write, rule: Option<&Rule>) -> Result<()> {
    if let Some(rule) = rule {
        return section(out, rule);
    }
    writeln!(out, "# Rules of `wayworn check`\n")?;
    writeln!(
        out,
        "This page is the output of `wayworn check --explain`. [check.md](check.md) says how to run the rules and silence them.\n"
    )?;
    writeln!(out, "| Rule | Severity | Finds |\n|---|---|---|")?;
    for rule in RULES {
        writeln!(
            out,
            "| [{0}](#{0}) | {1} | {2} |",
            rule.name,
            level(rule),
            rule.summary
        )?;
    }
    RULES
        .iter()
        .try_for_each(|rule| writeln!(out).and_then(|()| section(out, rule)))
}

fn section(out: &mut impl Write, rule: &Rule) -> Result<()> {
    let Rule {
        name,
        summary,
        explanation,
        ..
    } = rule;
    writeln!(
        out,
        "## {name}\n\n{summary} Severity: {}.\n\n{explanation}",
        level(rule)
    )
}

fn level(rule: &Rule) -> String {
    match rule.by_default {
        true => rule.severity.to_string(),
        false => format!("{}, off unless asked for", rule.severity),
    }
}
