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
use wayworn_engine::Game;
use wayworn_engine::game::MapName;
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "settings"])]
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

pub fn run(mut args: Args) -> Result<Verdict> {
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
    #[cfg(feature = "window")]
    if !(args.terminal || args.style.json || args.record.is_some() || window::is_input_piped()) {
        let mut launch = Launch::new(game.clone(), window::Desktop::new(&saves, edits.clone()));
        launch.setup = args.start.setup(fresh_seed);
        launch.allows_author = true;
        launch.opening = match &saved {
            Some(play) => Opening::Save(play.clone().into()),
            None if map.is_some() || !launch.setup.settings.is_empty() => {
                Opening::Trial(map.clone())
            }
            None => Opening::Title,
        };
        // A wrong setting is the user's to mend, and no reason to turn to the terminal.
        args.start.start(&game)?;
        match wayworn_app::open_window(launch) {
            Ok(()) => return Ok(Verdict::Success),
            Err(cause) => {
                eprintln!("{cause}, so the game is played as text.")
            }
        }
    }
    if std::io::stdin().is_terminal() {
        args.start.seed.get_or_insert(fresh_seed);
    }
    let mut terminal = Terminal::new(args.start.start(&game)?, args.style, saves);
    terminal.edits = edits;
    match saved {
        Some(play) => terminal.switch_to(play)?,
        None => {
            let intro = game
                .intro()
                .map(|intro| format!("{}\n\n", intro.trim()))
                .unwrap_or_default();
            let seed = args.start.seed.unwrap_or(0);
            terminal.print(&format!(
                "{}\n\n{intro}Type help to see what you can do. (Seed {seed})",
                game.title()
            ))?;
            let recording = Recording::new(seed, map.as_ref());
            terminal.play.begin(map);
            if let Some(path) = args.record {
                terminal.record(recording, path)?;
            }
            terminal.catch_up()?;
        }
    }
    terminal.run(|_| true)?;
    Ok(if terminal.saw_fault {
        Verdict::ContentFailed
    } else {
        Verdict::Success
    })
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
