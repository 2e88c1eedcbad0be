//! `wayworn play`.

use super::Verdict;
use crate::edits::Edits;
use crate::project::{ProjectArgs, StartArgs};
use crate::terminal::{Saves, Style, Terminal};
use anyhow::{Result, anyhow, bail};
use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::path::PathBuf;
use wayworn_check::scenario::Recording;
use wayworn_engine::game::MapName;
use wayworn_engine::{Game, Playthrough, Setup};
#[cfg(feature = "window")]
use {
    crate::window,
    wayworn_app::{Launch, Opening},
};

/// Play a game or a mod, or the built-in game
///
/// It opens a window. It plays as text with --terminal, --json or --record, with piped input,
/// and where there is no display. Orders then come from standard input, one a line; type
/// `help` to see them. Without --seed, a player gets new rolls each time, and piped input
/// gets seed 0.
#[derive(clap::Args)]
pub struct Args {
    /// A game or a mod [default: the built-in game]
    dir: Option<PathBuf>,
    /// Play as text
    #[arg(long)]
    terminal: bool,
    /// Start on this map
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// Carry on from a save, by its name or its file
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["map", "settings", "seed"])]
    load: Option<String>,
    /// Write the play to this file, as a scenario for `wayworn test`
    #[arg(long, value_name = "FILE", conflicts_with = "load")]
    record: Option<PathBuf>,
    /// Load scripts, text, maps and art into the running game whenever they are edited
    #[arg(long, requires = "dir", conflicts_with = "record")]
    watch: bool,
    /// Keep saves in this folder [default: among your application data]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    project: ProjectArgs,
    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let game = args.project.open(args.dir.as_deref())?;
    let map = args
        .map
        .map(|name| game.map_named(&name))
        .transpose()
        .map_err(|cause| anyhow!(cause))?;
    if args.load.is_none() {
        check_start(&game, map.as_ref())?;
    }
    let saves = Saves::new(&game, args.saves);
    let saved = args.load.map(|name| saves.read(&game, &name)).transpose()?;
    let watched = args.dir.as_deref().filter(|_| args.watch);
    let edits = watched
        .map(|dir| Edits::watch(&args.project, dir))
        .transpose()?;
    let fresh_seed = RandomState::new().hash_one(()) % 1_000_000;
    let is_typed = std::io::stdin().is_terminal();
    let setup = args.start.setup(if is_typed { fresh_seed } else { 0 });
    // Before any window opens: a wrong setting is no reason to turn to the terminal.
    let play = Playthrough::new(&game, &setup).map_err(|cause| anyhow!(cause))?;

    #[cfg(feature = "window")]
    if !(args.terminal || args.style.json || args.record.is_some() || window::is_input_piped()) {
        let mut launch = Launch::new(game.clone(), window::Desktop::new(&saves, edits.clone()));
        launch.setup = args.start.setup(fresh_seed);
        launch.allows_author = true;
        launch.opening = match &saved {
            Some(play) => Opening::Save(play.clone().into()),
            None if map.is_some() || !setup.settings.is_empty() => Opening::Trial(map.clone()),
            None => Opening::Title,
        };
        match wayworn_app::open_window(launch) {
            Ok(()) => return Ok(Verdict::Success),
            Err(cause) => eprintln!("{cause}, so the game is played as text."),
        }
    }

    let mut terminal = Terminal::new(play, args.style, saves);
    terminal.edits = edits;
    match saved {
        Some(play) => terminal.switch_to(play)?,
        None => begin(&mut terminal, &setup, map, args.record)?,
    }
    terminal.run(|_| true)?;
    Ok(if terminal.saw_fault {
        Verdict::ContentFailed
    } else {
        Verdict::Success
    })
}

/// Starts a new game as text.
fn begin(
    terminal: &mut Terminal,
    setup: &Setup,
    map: Option<MapName>,
    record: Option<PathBuf>,
) -> Result<()> {
    let game = terminal.play.game().clone();
    let intro = game.intro().map(|intro| format!("{}\n\n", intro.trim()));
    terminal.print(&format!(
        "{}\n\n{}Type help to see what you can do. (Seed {})",
        game.title(),
        intro.unwrap_or_default(),
        setup.seed
    ))?;
    terminal.play.begin(map.clone());
    if let Some(path) = record {
        let recording = Recording::new(&game, setup, map.as_ref());
        terminal.record(recording.map_err(|cause| anyhow!(cause))?, path)?;
    }
    terminal.catch_up()
}

/// Whether a new game can begin: on `map`, or else where the game says.
pub fn check_start(game: &Game, map: Option<&MapName>) -> Result<()> {
    match map.or(game.start().map(|(map, _)| map)) {
        Some(map) => drop(game.map(map)?),
        None if game.atlas().width() > 0 => {}
        None if game.maps().next().is_some() => bail!(
            "there is no world map to start on; name a map with --map, or under [start] in wayworn.toml"
        ),
        None => bail!(
            "there is nothing here to play: a game is a folder with wayworn.toml and a map, and a mod one with Fallout's data"
        ),
    }
    Ok(())
}
