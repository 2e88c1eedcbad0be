//! `wayworn check`.

mod baseline;
mod manual;
mod sarif;
mod text;

use super::Verdict;
use crate::jobs::Jobs;
use crate::output::Plain;
use crate::project::ProjectArgs;
use anyhow::{Context, Result, bail};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use wayworn_check::{Options, Report, Rule, Severity, check};
use wayworn_formats::count;

/// Find bugs in a game or a mod without playing it
///
/// Exits with 1 if it finds an error or a warning. To silence a finding, write
/// `wayworn: allow(RULE)` in a comment on its line or the line before.
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; without one, the built-in game
    dir: Option<PathBuf>,
    /// Report only what involves these files or folders
    files: Vec<PathBuf>,
    /// Run only this rule, even if it is off
    #[arg(long, value_name = "NAME", value_parser = Rule::named)]
    rule: Vec<&'static Rule>,
    /// Say what a rule finds and why it matters; without a name, every rule
    #[arg(long, value_name = "NAME", value_parser = Rule::named, exclusive = true)]
    explain: Option<Option<&'static Rule>>,
    /// Print each finding as a line of JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Print a SARIF 2.1 log, for code scanning services
    #[arg(long, group = "format")]
    sarif: bool,
    /// Print each finding on one line, without its source
    #[arg(long, group = "format")]
    brief: bool,
    /// Leave out the findings that this file records
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record every finding in this file, so that later checks fail only on new ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "files", "rule", "format"])]
    write_baseline: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let mut out = Plain(BufWriter::new(std::io::stdout().lock()));
    if let Some(rule) = args.explain {
        manual::write(&mut out, rule)?;
        out.flush()?;
        return Ok(Verdict::Success);
    }
    let known = args
        .baseline
        .as_deref()
        .map(baseline::Baseline::read)
        .transpose()?;
    let mut report = args.check()?;
    if let Some(path) = &args.write_baseline {
        baseline::write(path, &report.findings)?;
        eprintln!(
            "Recorded {} in {}.",
            count(report.findings.len(), "finding"),
            path.display()
        );
        return Ok(Verdict::Success);
    }
    let old = known.map_or(0, |known| known.subtract_from(&mut report.findings));
    let printed = args.print(&mut out, &report).and_then(|()| out.flush());
    // A reader that leaves early must not turn a failed check into a passed one.
    match printed {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => eprintln!("{}", text::summary(&report, old)),
    }
    let are_notes = (report.findings.iter()).all(|it| it.severity == Severity::Note);
    Ok(Verdict::success_if(are_notes))
}

impl Args {
    fn check(&self) -> Result<Report> {
        let project = self.project.project(self.dir.as_deref())?;
        let root = self.dir.clone().unwrap_or_default();
        let progress = crate::progress::Bar::new();
        let options = Options {
            only: self
                .files
                .iter()
                .map(|file| within(&root, file))
                .collect::<Result<_>>()?,
            root,
            bases: self.project.base.clone(),
            rules: self.rule.clone(),
            progress: &progress,
        };
        self.jobs.start()?;
        Ok(check(project, &options)?)
    }

    fn print(&self, out: &mut Plain<impl Write>, report: &Report) -> std::io::Result<()> {
        if self.sarif {
            return writeln!(out, "{:#}", sarif::log(&report.findings));
        }
        report.findings.iter().try_for_each(|finding| match self {
            Self { json: true, .. } => writeln!(out, "{}", serde_json::to_string(finding)?),
            Self { brief: true, .. } => writeln!(out, "{finding}"),
            _ => text::write(out, finding),
        })
    }
}

/// The path from `root` of a file that is named from there or from the current folder.
fn within(root: &Path, file: &Path) -> Result<PathBuf> {
    let mut found = [file.to_owned(), root.join(file)]
        .into_iter()
        .filter(|path| path.exists())
        .peekable();
    found
        .peek()
        .with_context(|| format!("{}: no such file", file.display()))?;
    for path in found {
        // A link inside the project may lead out of it, so the path as spelled comes first.
        let spelled = (std::path::absolute(&path)?, std::path::absolute(root)?);
        for (path, root) in [spelled, (path.canonicalize()?, root.canonicalize()?)] {
            if let Some(inside) = path
                .strip_prefix(root)
                .ok()
                .filter(|it| !it.iter().any(|part| part == ".."))
            {
                return Ok(inside.to_owned());
            }
        }
    }
    bail!("{} is not inside {}", file.display(), root.display())
}
