//! Findings as a SARIF 2.1 log.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use wayworn_check::{Finding, RULES, Rule};

const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'_')
    .remove(b'-');

pub fn log(findings: &[Finding]) -> Value {
    let driver = json!({
        "name": "wayworn",
        "version": env!("CARGO_PKG_VERSION"),
        "rules": RULES.iter().map(|it| rule(it)).collect::<Value>(),
    });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": findings.iter().map(result).collect::<Value>() }],
    })
}

fn rule(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": { "text": rule.summary },
        "help": { "text": rule.explanation, "markdown": rule.explanation },
        "defaultConfiguration": { "level": rule.severity, "enabled": rule.by_default },
    })
}

fn result(finding: &Finding) -> Value {
    let uri = utf8_percent_encode(&finding.site.path, ESCAPED_IN_PATHS).to_string();
    let mut location = json!({
        "physicalLocation": { "artifactLocation": { "uri": uri }, "region": { "startLine": finding.site.line } },
    });
    if let Some(procedure) = &finding.site.procedure {
        location["logicalLocations"] = json!([{ "name": procedure, "kind": "function" }]);
    }
    let mut result = json!({
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": { "text": plain_text(&finding.message) },
        "locations": [location],
    });
    if let Some(replay) = &finding.replay {
        result["properties"] = json!({ "replay": replay });
    }
    result
}

/// In a SARIF message, square brackets make a link and braces a placeholder.
fn plain_text(text: &str) -> String {
    let text = text
        .replace('\\', "\\\\")
        .replace('[', "\\[")
        .replace(']', "\\]");
    text.replace('{', "{{").replace('}', "}}")
}
