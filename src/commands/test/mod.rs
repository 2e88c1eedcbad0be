//! `wayworn test`: play a project's scenarios.

mod random;

use super::Verdict;
use crate::disk::{has_ending, name_within, read_text};
use crate::jobs::Jobs;
use crate::project::ProjectArgs;
use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};
use wayworn_check::model::real_path;
use wayworn_check::scenario::{Coverage, Outcome, Scenario, Visits};
use wayworn_engine::Game;
use wayworn_formats::count;

/// Play a project's scenario files, or play it at random
///
/// A scenario is a play written down a step to a line, such as `talk to warden`,
/// `choose "the well"` and `expect gvar.well_quest = 1`. The replay of a finding of `check` is
/// one too.
#[derive(clap::Args)]
pub struct Args {
    /// A game or a mod
    dir: PathBuf,
    /// Scenario files, or folders of them [default: DIR/tests]
    files: Vec<PathBuf>,
    /// List the dialogue procedures that no scenario reached
    #[arg(long)]
    coverage: bool,
    /// Play each scenario with this many seeds, from its own up, to see how much hangs on luck
    #[arg(long, value_name = "N", conflicts_with = "random", value_parser = clap::value_parser!(u16).range(1..))]
    seeds: Option<u16>,
    /// Print each scenario as a line of JSON that holds the commands a player would give
    #[arg(long, conflicts_with_all = ["random", "coverage", "seeds"])]
    transcript: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    random: random::Args,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let game = args.project.open(Some(&args.dir))?;
    args.jobs.start()?;
    let passed = match args.random.random {
        true => random::play(&game, &args.random, args.json),
        false => play_scenarios(&game, &args),
    }?;
    Ok(Verdict::success_if(passed))
}

fn play_scenarios(game: &Game, args: &Args) -> Result<bool> {
    let mut scenarios = Vec::new();
    for path in scenario_files(args)? {
        let read = Scenario::read_all(game, &read_text(&path)?);
        let read = read.map_err(|problem| problem.in_file(path.display()))?;
        let plays = read.into_iter().flat_map(|it| match args.seeds {
            Some(seeds) => Vec::from_iter((0..seeds).map(|further| it.reseeded(further.into()))),
            None => vec![it],
        });
        scenarios.extend(plays.map(|scenario| (path.clone(), scenario)));
    }
    if args.transcript {
        return write_transcripts(game, &scenarios);
    }
    let outcomes: Vec<Outcome> = scenarios.par_iter().map(|(_, it)| it.run(game)).collect();
    let failed = outcomes.iter().filter(|it| it.failure.is_some()).count();

    let mut out = crate::output::stdout();
    let mut visits = Visits::default();
    for ((path, scenario), outcome) in scenarios.iter().zip(outcomes) {
        write_outcome(&mut out, path, &scenario.name, &outcome, args.json)?;
        visits.merge(outcome.visits);
    }
    if !args.json {
        writeln!(out, "{} passed, {failed} failed.", scenarios.len() - failed)?;
    }
    write_coverage(&mut out, game, &visits.coverage(game), args)?;
    Ok(failed == 0)
}

fn write_transcripts(game: &Game, scenarios: &[(PathBuf, Scenario)]) -> Result<bool> {
    let mut passed = true;
    for (path, scenario) in scenarios {
        match scenario.transcribe(game) {
            Ok(transcript) => writeln!(crate::output::stdout(), "{}", json!(transcript))?,
            Err(problem) => {
                eprintln!("error: {}", problem.in_file(path.display()));
                passed = false;
            }
        }
    }
    Ok(passed)
}

fn scenario_files(args: &Args) -> Result<Vec<PathBuf>> {
    let usual = [args.dir.join(name_within(&args.dir, "tests"))];
    let roots = match args.files.is_empty() {
        true => &usual[..usize::from(usual[0].is_dir())],
        false => &args.files[..],
    };
    let bounds = args.project.bounds(args.files.iter().chain([&args.dir]));
    let mut files = Vec::new();
    for entry in roots
        .iter()
        .flat_map(|root| walkdir::WalkDir::new(root).sort_by_file_name())
    {
        let entry = entry?;
        let is_wanted = entry.depth() == 0 || has_ending(entry.path(), "scenario");
        if is_wanted && entry.path().is_file() {
            let allowed = bounds.check_reading(entry.path());
            allowed.with_context(|| format!("cannot read {}", entry.path().display()))?;
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        let folder = args.files.first().unwrap_or(&usual[0]);
        bail!("there are no .scenario files in {}", folder.display());
    }
    Ok(files)
}

fn write_outcome(
    out: &mut impl Write,
    path: &Path,
    name: &str,
    outcome: &Outcome,
    as_json: bool,
) -> Result<()> {
    let (path, failure) = (path.display().to_string(), outcome.failure.as_ref());
    if as_json {
        let (line, message) = (failure.map(|it| it.0), failure.map(|it| &it.1));
        let passed = failure.is_none();
        let record = json!({"path": path, "scenario": name, "passed": passed, "line": line, "message": message});
        writeln!(out, "{record}")?;
    } else if let Some((line, message)) = failure {
        writeln!(out, "{path}:{line}: failed: {message}")?;
        if !name.is_empty() {
            writeln!(out, "  in the scenario \"{name}\"")?;
        }
        for line in &outcome.scene {
            writeln!(out, "  | {line}")?;
        }
    }
    Ok(())
}

fn write_coverage(
    out: &mut impl Write,
    game: &Game,
    scripts: &[Coverage],
    args: &Args,
) -> Result<()> {
    let missed = Vec::from_iter(scripts.iter().flat_map(|script| &script.missed));
    let procedures: usize = scripts.iter().map(|script| script.procedures).sum();
    let reached = procedures - missed.len();
    for site in missed.into_iter().filter(|_| args.coverage) {
        let (path, line) = (real_path(game.files(), &args.dir, &site.path), site.line);
        let name = site.procedure.as_deref().unwrap_or_default();
        match args.json {
            true => writeln!(
                out,
                "{}",
                json!({"path": path, "line": line, "not_reached": name})
            )?,
            false => writeln!(out, "{path}:{line}: not reached: {name}")?,
        }
    }
    match args.json {
        true => writeln!(
            out,
            "{}",
            json!({"reached": reached, "dialogue_procedures": procedures})
        )?,
        false => writeln!(
            out,
            "Reached {reached} of {}.",
            count(procedures, "dialogue procedure")
        )?,
    }
    Ok(())
}
