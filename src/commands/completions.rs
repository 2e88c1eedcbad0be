//! `wayworn completions`.

use super::Verdict;
use crate::output::stdout;
use anyhow::Result;
use clap::CommandFactory;
use std::io::Write;

/// Print a script that makes your shell complete Wayworn's commands and flags
#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Verdict> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    let mut commands = crate::Cli::command();
    clap_complete::generate(args.shell, &mut commands, "wayworn", &mut script);
    stdout().write_all(&script)?;
    Ok(Verdict::Success)
}
