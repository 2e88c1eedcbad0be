//! `wayworn test --random`: whole games, played by chance.

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;
use std::io::Write;
use wayworn_engine::{Event, Game, Playthrough, Setup, Wanderer};
use wayworn_formats::count;

#[derive(clap::Args)]
#[command(next_help_heading = "Random play")]
#[group(skip)]
pub struct Args {
    /// Play whole games at random instead, and report each script that fails
    #[arg(long, conflicts_with_all = ["files", "coverage"])]
    pub random: bool,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "N", default_value_t = 0, requires = "random")]
    seed: u64,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, requires = "random")]
    games: u16,
    /// The most commands in one game
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "random")]
    commands: u32,
}

/// One game, as far as it went.
struct Played {
    seed: u64,
    commands: u32,
    /// Each with the number of commands that led to it.
    faults: Vec<(u32, String)>,
}

/// Returns whether no script failed.
pub fn play(game: &Game, args: &Args, as_json: bool) -> Result<bool> {
    let one = |number: u16| wander(game, args.seed.wrapping_add(number.into()), args.commands);
    let games: Vec<Played> = (0..args.games).into_par_iter().map(one).collect();
    let mut out = crate::output::stdout();
    let mut reported = BTreeSet::new();
    for Played { seed, faults, .. } in &games {
        for (commands, text) in faults.iter().filter(|(_, text)| reported.insert(text)) {
            match as_json {
                true => writeln!(
                    out,
                    "{}",
                    json!({"seed": seed, "commands": commands, "message": text})
                )?,
                false => writeln!(
                    out,
                    "{text}\n  again with --random --games 1 --seed {seed} --commands {commands}"
                )?,
            }
        }
    }
    let commands: usize = games.iter().map(|game| game.commands as usize).sum();
    let [games, commands, faults] = [
        count(games.len(), "game"),
        count(commands, "command"),
        count(reported.len(), "fault"),
    ];
    if !as_json {
        writeln!(
            out,
            "Played {games} of {commands} in all, and met {faults}."
        )?;
    }
    Ok(reported.is_empty())
}

fn wander(game: &Game, seed: u64, most_commands: u32) -> Played {
    let setup = Setup {
        seed,
        ..Setup::default()
    };
    let mut play = Playthrough::new(game, &setup).expect("only a setting can be refused");
    let mut wanderer = Wanderer::new(seed);
    let mut played = Played {
        seed,
        commands: 0,
        faults: Vec::new(),
    };
    play.begin(None);
    let mut events = play.take_events();
    loop {
        for event in events {
            if let Event::Fault { text, .. } = event {
                played.faults.push((played.commands, text));
            }
        }
        let Some(command) = wanderer
            .choose(&play)
            .filter(|_| played.commands < most_commands)
        else {
            return played;
        };
        played.commands += 1;
        events = play.command(command).unwrap_or_else(|_| play.take_events());
    }
}
