//! `wayworn survey`: play everything a little, and list what goes wrong.

mod report;
mod tour;

use super::Verdict;
use crate::jobs::Jobs;
use crate::progress::Bar;
use crate::project::{ProjectArgs, StartArgs};
use anyhow::{Result, anyhow};
use rayon::prelude::*;
use report::Report;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use tour::{Plan, Stop};
use wayworn_check::Progress;
use wayworn_engine::game::MapName;
use wayworn_engine::time::Ticks;

/// Enter every map, try everything on it, and list the scripts that fail
///
/// Each map runs for some game minutes. On copies of it, each object with a script is looked
/// at, used, pushed, stepped on, attacked and tried with an item and with every skill, and each
/// conversation is walked at random.
/// A conversation that is on no map is held with a stand-in.
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; without one, the built-in game
    dir: Option<PathBuf>,
    /// Survey this map alone
    #[arg(long, value_name = "NAME")]
    map: Vec<String>,
    /// How long each map runs, in game minutes
    #[arg(long, value_name = "N", default_value_t = 10)]
    minutes: u16,
    /// How many random walks each conversation gets
    #[arg(long, value_name = "N", default_value_t = 8)]
    walks: u16,
    /// Print a checksum of the events of each script's conversations, to compare two runs
    #[arg(long)]
    digest: bool,
    /// 0: run scripts as written; 1: drop what is never used; 2: also simplify code
    #[arg(short = 'O', default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=2))]
    level: u8,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let mut project = args.project.project(args.dir.as_deref())?;
    project.compiler.level = args.level.into();
    let game = wayworn_engine::Game::open(project)?;
    let chosen = args.map.iter().map(|name| game.map_named(name));
    let mut maps: Vec<MapName> = chosen
        .collect::<Result<_, _>>()
        .map_err(|cause| anyhow!(cause))?;
    if maps.is_empty() {
        maps.extend(game.maps().cloned());
    }
    let plan = Plan {
        start: args.start.start(&game)?,
        seed: args.start.seed.unwrap_or(0),
        stay: Ticks::MINUTE * args.minutes.into(),
        walks: args.walks,
        digests: args.digest,
    };
    args.jobs.start()?;
    let progress = Bar::new();
    let visit = |stage, stops: Vec<Stop>| -> Vec<Report> {
        progress.begin(stage, stops.len());
        let reports = stops.par_iter().map(|stop| plan.visit(stop));
        reports.inspect(|_| progress.step()).collect()
    };
    let mut report = Report::default();
    report.extend(visit(
        "Playing maps",
        maps.into_iter().map(Stop::Map).collect(),
    ));
    if args.map.is_empty() {
        let unmet = game.scripts().filter(|(_, name)| !report.has_met(name));
        let unmet = unmet.map(|(id, _)| Stop::StandIn(id)).collect();
        report.extend(visit("Talking to stand-ins", unmet));
    }
    drop(progress);
    let mut out = BufWriter::new(crate::output::stdout());
    match args.json {
        true => writeln!(out, "{}", report.to_json())?,
        false => report.write(&mut out)?,
    }
    out.flush()?;
    Ok(Verdict::success_if(report.is_clean()))
}
