//! `wayworn bench engine`: how the engine's costs grow with a map's objects.

use super::timing::median;
use crate::commands::Verdict;
use crate::output::stdout;
use crate::project::ProjectArgs;
use anyhow::{Result, anyhow, ensure};
use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use wayworn_engine::game::MapName;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Game, Mode, Playthrough, Project, Setup};
use wayworn_formats::files::Layer;
use wayworn_formats::map::Map;
use wayworn_formats::proto::ProtoLibrary;

const CROWDING: usize = 10;
const STAY: Ticks = Ticks(10 * Ticks::MINUTE.0);
/// A clone is too quick to time alone.
const CLONES: u32 = 1_000;
const MEASURES: [&str; 6] = [
    "load the map",
    "one tick",
    "clone",
    "clone and tick",
    "save",
    "load the save",
];

/// Time the engine on a project's largest map, and on the same with ten times the objects
///
/// The second needs a Fallout map, whose every object and trigger is repeated where it stands.
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; without one, the built-in game
    dir: Option<PathBuf>,
    /// Use this map in place of the largest
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// Each figure is the median of this many runs
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let project = args.project.project(args.dir.as_deref())?;
    let game = Game::open(project.clone())?;
    let map = super::map_or_largest(&game, args.map.as_deref())?;
    let mut columns = vec![measure(&project, &map, args.runs)?];
    if let Some(crowded) = crowded(project, &map)? {
        columns.push(measure(&crowded, &map, args.runs)?);
    }

    let mut out = stdout();
    let mut row = |title: &str, figure: &dyn Fn(&Column) -> f64, unit: &str, decimals: usize| {
        let figures: Vec<f64> = columns.iter().map(figure).collect();
        let cells = figures
            .iter()
            .map(|figure| format!("{figure:>14.decimals$} {unit:2}"));
        let growth = figures
            .get(1)
            .map(|large| format!("{:>8.1}x", large / figures[0]));
        writeln!(out, "{title:26}{}", cells.chain(growth).collect::<String>())
    };
    row(
        &format!("objects on {map}"),
        &|column| column.objects as f64,
        "",
        0,
    )?;
    for (at, title) in MEASURES.iter().enumerate() {
        row(
            title,
            &|column| column.times[at].as_secs_f64() * 1e6,
            "us",
            2,
        )?;
    }
    row(
        "ticks a second",
        &|column| 1.0 / column.times[1].as_secs_f64(),
        "",
        0,
    )?;
    row(
        "size of the save",
        &|column| column.save_bytes as f64 / 1e3,
        "kB",
        0,
    )?;
    Ok(Verdict::Success)
}

struct Column {
    objects: usize,
    save_bytes: usize,
    times: [Duration; MEASURES.len()],
}

fn crowded(mut project: Project, name: &MapName) -> Result<Option<Project>> {
    let path = format!("maps/{name}.map");
    let Some(bytes) = project.files.read_optional(&path)? else {
        return Ok(None);
    };
    let library = ProtoLibrary::new(project.files.clone());
    let mut map = Map::parse(&bytes, |pid| library.subtype(pid))?;
    for level in &mut map.levels {
        level.objects = vec![level.objects.clone(); CROWDING].concat();
    }
    map.spatials = vec![map.spatials; CROWDING].concat();
    project.files = project
        .files
        .with_first(Layer::memory("", [(path, map.to_bytes())]));
    Ok(Some(project))
}

fn measure(project: &Project, map: &MapName, runs: u16) -> Result<Column> {
    let runs = (0..runs).map(|_| measure_once(project, map));
    let runs = runs.collect::<Result<Vec<_>>>()?;
    Ok(Column {
        times: std::array::from_fn(|at| median(runs.iter().map(|run| run.times[at]))),
        ..runs[0]
    })
}

fn measure_once(project: &Project, map: &MapName) -> Result<Column> {
    let game = game_with_scripts_compiled(project, map)?;
    let mut play = Playthrough::new(&game, &Setup::default()).map_err(|cause| anyhow!(cause))?;
    let ((), load) = timed(|| play.begin(Some(map.clone())));
    let objects = play.objects().count();

    let start = play.clock();
    let (_, stay) = timed(|| play.command(Command::Wait { ticks: STAY }));
    ensure!(
        play.mode() == Mode::Map && play.clock() - start == STAY,
        "something on {map} would not let the player stand and wait; name another map with --map"
    );
    let ((), clones) = timed(|| (0..CLONES).for_each(|_| drop(black_box(play.clone()))));
    let fork = |_| {
        drop(black_box(
            play.clone().command(Command::Wait { ticks: Ticks(1) }),
        ))
    };
    let ((), forks) = timed(|| (0..CLONES).for_each(fork));
    let (save, saving) = timed(|| play.save());
    let save = save?;
    let (loaded, loading) = timed(|| Playthrough::load(&game, &save));
    loaded?;
    Ok(Column {
        objects,
        save_bytes: save.len(),
        times: [
            load,
            stay / STAY.0 as u32,
            clones / CLONES,
            forks / CLONES,
            saving,
            loading,
        ],
    })
}

/// A game that has yet to read the map. Compiling is `bench build`'s subject, not this one's.
fn game_with_scripts_compiled(project: &Project, map: &MapName) -> Result<Game> {
    let (scout, game) = (Game::open(project.clone())?, Game::open(project.clone())?);
    let mut play = Playthrough::new(&scout, &Setup::default()).map_err(|cause| anyhow!(cause))?;
    play.begin(Some(map.clone()));
    for (id, _) in play.objects().iter() {
        black_box(play.script_of(id).map(|script| game.script(script)));
    }
    Ok(game)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}
