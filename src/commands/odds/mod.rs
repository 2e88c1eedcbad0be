//! `wayworn odds`.

mod columns;
mod route;
mod table;

use super::Verdict;
use crate::project::{ProjectArgs, StartArgs};
use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use wayworn_engine::Game;
use wayworn_engine::dice::Dice;
use wayworn_engine::world::{Atlas, Entry, Finding, FindingKind, Journey, TableId, Traveller};
use wayworn_formats::world::Name;

const MAX_WARNINGS: usize = 20;

/// Give the exact odds of random encounters, by table or along a route
#[derive(clap::Args)]
#[command(
    after_help = "`--set counter.TABLE.ENTRY=N` says how many more times an entry can be met. \
    ENTRY is its index or its name, and `TABLE.` may be left out with --table."
)]
pub struct Args {
    /// A game or a mod [default: the built-in game]
    dir: Option<PathBuf>,
    /// Show only this encounter table
    #[arg(long, value_name = "NAME", conflicts_with = "route")]
    table: Option<String>,
    /// Expect encounters along these areas or x,y squares; a single one is reached from the start
    #[arg(long, value_name = "STOP", num_args = 1..)]
    route: Vec<String>,
    /// Travel the route by vehicle
    #[arg(long, requires = "route")]
    vehicle: bool,
    /// Make N real picks from each table, and show them beside the odds
    #[arg(long, value_name = "N", conflicts_with = "route", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    simulate: Option<u64>,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    start: StartArgs,
}

/// The state for which odds are given.
struct Scene<'a> {
    game: &'a Game,
    atlas: &'a Atlas,
    journey: Journey,
    party: Traveller,
}

pub fn run(mut args: Args) -> Result<Verdict> {
    let game = args.project.open(args.dir.as_deref())?;
    let atlas = game.atlas();
    if atlas.tables().len() == 0 {
        bail!("found no encounter table in world/encounters.txt or data/worldmap.txt");
    }
    let chosen = args
        .table
        .as_deref()
        .map(|name| table_named(atlas, name))
        .transpose()?;
    let counters = args.start.take_settings("counter.");
    let play = args.start.start(&game)?;
    let mut scene = Scene {
        game: &game,
        atlas,
        journey: play.journey().clone(),
        party: play.traveller(),
    };
    for (key, value) in counters {
        let cannot = || format!("cannot set counter.{key}={value}");
        scene
            .set_counter(&key, &value, chosen)
            .with_context(cannot)?;
    }
    let mut out = BufWriter::new(crate::output::stdout());
    let shown = match args.route.is_empty() {
        true => show_tables(&mut out, &scene, chosen, &args)?,
        false => show_route(&mut out, &scene, &args)?,
    };
    out.flush()?;
    warn(atlas, &shown);
    Ok(Verdict::Success)
}

/// Tells of a mod's faults in the tables shown, and of what is unreadable anywhere.
fn warn(atlas: &Atlas, shown: &[TableId]) {
    let is_mistake = |finding: &&Finding| finding.kind == FindingKind::Mistake;
    let faults = shown.iter().flat_map(|table| atlas.faults_in(*table));
    let mistakes = atlas.findings().iter().filter(is_mistake);
    let mut findings = mistakes.chain(faults.filter(|it| !is_mistake(it)));
    for it in findings.by_ref().take(MAX_WARNINGS) {
        eprintln!("warning: {}:{}: {}", it.path, it.line, it.message);
    }
    if let more @ 1.. = findings.count() {
        eprintln!("warning: and {more} more");
    }
}

/// Gives the tables shown.
fn show_tables(
    out: &mut impl Write,
    scene: &Scene,
    chosen: Option<TableId>,
    args: &Args,
) -> Result<Vec<TableId>> {
    let all = scene.atlas.tables().map(|(table, _)| table);
    let shown = Vec::from_iter(all.filter(|table| chosen.is_none_or(|it| it == *table)));
    let mut reports = Vec::new();
    for &table in &shown {
        let report = reports.push_mut(table::Report::new(scene, table)?);
        if let Some(picks) = args.simulate {
            report.simulate(
                scene,
                table,
                picks,
                &mut Dice::new(args.start.seed.unwrap_or(0)),
            );
        }
    }
    #[derive(Serialize)]
    struct Several<'a> {
        tables: &'a [table::Report<'a>],
    }
    match reports.as_slice() {
        [only] if args.json => write_json(out, only)?,
        tables if args.json => write_json(out, &Several { tables })?,
        tables => {
            for (place, report) in tables.iter().enumerate() {
                out.write_all(if place > 0 { b"\n" } else { b"" })?;
                report.write(out, scene.atlas.tables_path())?;
            }
        }
    }
    Ok(shown)
}

/// Gives the tables passed through.
fn show_route(out: &mut impl Write, scene: &Scene, args: &Args) -> Result<Vec<TableId>> {
    let report = route::Report::new(scene, &args.route, args.vehicle)?;
    match args.json {
        true => write_json(out, &report)?,
        false => report.write(out)?,
    }
    Ok(report.tables)
}

fn write_json(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> anyhow::Error {
    anyhow!(Name::new(name, 0).unknown(what, known).message)
}

fn table_named(atlas: &Atlas, name: &str) -> Result<TableId> {
    let names = atlas.tables().map(|(_, table)| table.name.as_str());
    atlas
        .table_named(name)
        .ok_or_else(|| unknown("encounter table", name, names))
}

/// An entry's description and its groups, as one cell.
fn what(description: Option<&str>, groups: &str) -> String {
    match (description, groups) {
        (Some(description), "") => description.to_owned(),
        (Some(description), groups) => format!("{description} ({groups})"),
        (None, groups) => groups.to_owned(),
    }
}

impl Scene<'_> {
    fn describe(&self, entry: &Entry) -> Option<String> {
        self.game.description_text(&entry.description)
    }

    fn set_counter(&mut self, key: &str, value: &str, chosen: Option<TableId>) -> Result<()> {
        let (table, name) = match key.rsplit_once('.') {
            Some((table, name)) => (table_named(self.atlas, table)?, name),
            None => (
                chosen.context("write counter.TABLE.ENTRY, or give --table")?,
                key,
            ),
        };
        let entries = &self.atlas[table].entries;
        let is_meant =
            |entry: &&Entry| entry.key.to_lowercase() == name || name.parse() == Ok(entry.index);
        let keys = entries.iter().map(|entry| entry.key.as_str());
        let entry = entries
            .iter()
            .find(is_meant)
            .ok_or_else(|| unknown("entry", name, keys))?;
        let remaining = value
            .parse()
            .ok()
            .context("the value must be a whole number, 0 or more")?;
        self.journey.set_counter(entry, remaining);
        Ok(())
    }
}
