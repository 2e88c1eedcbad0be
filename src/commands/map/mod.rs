//! `wayworn map`: options that every kind of map shares, and the choice of kind.

mod grid;

use super::Verdict;
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Shows, converts or draws a map
///
/// A grid map is a drawing in any of four notations, perhaps with settings under a line `---`,
/// or JSON. With no option it is shown, with a summary.
#[derive(clap::Args)]
pub struct Args {
    /// The map's file
    file: PathBuf,
    /// Print the map as JSON
    #[arg(long, group = "result")]
    json: bool,
    /// Draw a picture: the plan, or with --at the view from inside
    #[arg(long, value_name = "OUT", group = "result")]
    png: Option<PathBuf>,
    #[command(flatten)]
    grid: grid::Options,
}

pub fn run(args: Args) -> Result<Verdict> {
    let bytes = std::fs::read(&args.file)
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    grid::run(&args, &bytes)?;
    Ok(Verdict::Success)
}
