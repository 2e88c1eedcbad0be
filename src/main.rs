//! The `wayworn` command line.

#[macro_use]
mod output;

mod changes;
mod commands;
mod compiling;
mod disk;
mod edits;
mod jobs;
mod progress;
mod project;
mod terminal;
#[cfg(feature = "window")]
mod window;

use clap::{CommandFactory, FromArgMatches, Parser};
use std::process::ExitCode;

/// An engine and workbench for classic computer RPGs.
///
/// With no command, it plays the built-in game.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let play = || Cli::parse_from(["wayworn", "play"]).command;
    let matches = commands::with_examples(Cli::command()).get_matches();
    let command = Cli::from_arg_matches(&matches)
        .unwrap_or_else(|error| error.exit())
        .command
        .or_else(play)
        .expect("play is a command");
    match command.run() {
        Ok(commands::Verdict::Success) => ExitCode::SUCCESS,
        Ok(commands::Verdict::ContentFailed) => ExitCode::from(1),
        Err(error) if output::reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
