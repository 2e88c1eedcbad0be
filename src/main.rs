//! The `wayworn` command line.

mod commands;
mod output;
mod project;

use clap::Parser;
use std::process::ExitCode;

/// An engine and workbench for classic computer RPGs.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(commands::Verdict::Success) => ExitCode::SUCCESS,
        Ok(commands::Verdict::ContentFailed) => ExitCode::from(1),
        Err(error) if output::reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
