//! Telling the user how a build went. A fault that many scripts share is told once.

use super::{Args, Built};
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::time::Duration;
use wayworn_formats::count;
use wayworn_ssl::{Diagnostic, Location, Severity};

struct Shared<'a> {
    diagnostic: &'a Diagnostic,
    scripts: Vec<&'a str>,
}

#[derive(PartialEq, Eq, Hash)]
enum Cause<'a> {
    /// A header, or a whole folder of them.
    Missing(&'a Path),
    At(Option<&'a Location>, &'a str),
}

impl<'a> Cause<'a> {
    fn of(diagnostic: &'a Diagnostic) -> Self {
        let Some(file) = diagnostic.missing_file.as_deref().map(Path::new) else {
            return Self::At(diagnostic.location.as_ref(), &diagnostic.message);
        };
        let is_bare = |folder: &&Path| {
            Path::new(".")
                .join(folder)
                .read_dir()
                .map_or(true, |mut all| all.next().is_none())
        };
        Self::Missing(file.parent().filter(is_bare).unwrap_or(file))
    }
}

fn share(built: &[Built], warnings: bool) -> Vec<Shared<'_>> {
    let (mut shared, mut by_cause) = (Vec::new(), HashMap::new());
    for Built {
        script,
        diagnostics,
        ..
    } in built
    {
        for diagnostic in diagnostics
            .iter()
            .filter(|it| warnings || it.severity == Severity::Error)
        {
            let index = *by_cause.entry(Cause::of(diagnostic)).or_insert_with(|| {
                let scripts = Vec::new();
                shared.push(Shared {
                    diagnostic,
                    scripts,
                });
                shared.len() - 1
            });
            if shared[index].scripts.last() != Some(&script.source.as_str()) {
                shared[index].scripts.push(&script.source);
            }
        }
    }
    // Errors come last, where the eye lands.
    shared.sort_by_key(|shared| shared.diagnostic.severity == Severity::Error);
    shared
}

pub(super) fn report(args: &Args, built: &[Built], left_out: usize, took: Duration) -> Result<()> {
    let shared = share(built, !args.no_warnings);
    let (good, failed): (Vec<_>, Vec<_>) = built.iter().partition(|built| built.size.is_some());
    let mut out = crate::output::stdout();
    if args.json {
        let file = |built: &&Built| {
            let output = args.out.join(&built.script.output);
            json!({ "source": built.script.source, "output": output.to_string_lossy(), "bytes": built.size })
        };
        let result = json!({
            "built": good.iter().map(file).collect::<Value>(),
            "failed": failed.iter().map(|built| built.script.source.as_str()).collect::<Value>(),
            "left_out": left_out,
            "diagnostics": shared.iter().map(Shared::json).collect::<Value>(),
        });
        return Ok(writeln!(out, "{result}")?);
    }
    for shared in &shared {
        crate::commands::compile::show(shared.diagnostic, shared.scope().as_deref())?;
    }
    let what = match good[..] {
        [only] => only.script.output.clone(),
        _ => count(good.len(), "script"),
    };
    write!(
        out,
        "Built {what} into {} in {:.2} s",
        args.out.display(),
        took.as_secs_f64()
    )?;
    if !failed.is_empty() {
        write!(out, "; {} failed", failed.len())?;
    }
    writeln!(out, ".")?;
    if left_out > 0 {
        let left_out = count(left_out, "source");
        writeln!(
            out,
            "Left out {left_out}, as templates or not in scripts.lst; --all builds them too."
        )?;
    }
    Ok(())
}

impl Shared<'_> {
    /// Which scripts it affects, unless its place says so.
    fn scope(&self) -> Option<String> {
        let path = &self.diagnostic.location.as_ref()?.path;
        match self.scripts[..] {
            [only] if Path::new(only).file_name() == Path::new(&**path).file_name() => None,
            [only] => Some(format!("in {only}")),
            [first, ..] => Some(format!(
                "in {} scripts, such as {first}",
                self.scripts.len()
            )),
            [] => None,
        }
    }

    fn json(&self) -> Value {
        let place = |location: Option<&Location>, message: &str| {
            json!({
                "path": location.map_or(self.scripts[0], |location| &location.path),
                "line": location.map(|location| location.line),
                "column": location.map(|location| location.column),
                "message": message,
            })
        };
        let Diagnostic {
            severity,
            message,
            location,
            notes,
            help,
            ..
        } = self.diagnostic;
        let mut fields = place(location.as_ref(), message);
        fields["severity"] = severity.to_string().into();
        fields["help"] = help.as_deref().into();
        fields["notes"] = notes
            .iter()
            .map(|note| place(Some(&note.location), &note.message))
            .collect();
        fields["scripts"] = self.scripts.clone().into();
        fields
    }
}
