//! `wayworn map`: options that every kind of map shares, and the choice of kind.

mod grid;
mod hex;

use super::Verdict;
use anyhow::{Result, ensure};
use std::path::PathBuf;

/// Shows, converts or draws a map
///
/// A grid map is a drawing in any of four notations, perhaps with settings under a line `---`,
/// or JSON. A hex map is a `.hex` file or one of Fallout's `.map` files.
/// With no option it is shown, with a summary.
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
    #[command(flatten)]
    hex: hex::Options,
}

pub fn run(args: Args) -> Result<Verdict> {
    let bytes = crate::disk::read_file(&args.file)?;
    if let Some(path) = &args.png {
        ensure!(
            path.canonicalize().ok() != args.file.canonicalize().ok(),
            "the picture would replace the map: give --png another file"
        );
    }
    if hex::is_hex_map(&args.file, &bytes) {
        ensure!(
            !args.grid.are_given(),
            "--to, --format, --at and --facing are for grid maps, and this is a hex map"
        );
        hex::run(&args, &bytes)?;
    } else {
        ensure!(
            !args.hex.are_given(),
            "--level, --light, --base and --language are for hex maps, and this is a grid"
        );
        grid::run(&args, &bytes)?;
    }
    Ok(Verdict::Success)
}
