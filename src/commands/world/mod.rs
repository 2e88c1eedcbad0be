//! `wayworn world`: generates a world, and writes it in the forms asked for.

mod json;
mod options;

mod summary;

pub use options::WorldOptions;

use super::Verdict;
use crate::disk::write_file;
use crate::jobs::Jobs;
use crate::progress::Bar;
use anyhow::{Context, Result, ensure};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use wayworn_render::world::{Scene, Tileset};
use wayworn_worldgen::{Settings, Size, World};

/// Generates a world from a seed
///
/// With no output asked for, prints a summary.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldOptions,
    /// Draw the map
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    png: Option<PathBuf>,
    /// Draw a minimap, 512 pixels along its longer side
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    overview: Option<PathBuf>,
    /// Write a map for Tiled, and beside it its tileset, NAME-tiles.png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    tmx: Option<PathBuf>,
    /// Write a playable game on this world, keeping any file there that you have edited
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    into: Option<PathBuf>,
    /// Print every layer and site as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
    /// Pixels to a tile [default: 16, or less for a large world's PNG]
    #[arg(long, value_name = "PIXELS", help_heading = "Output",
          value_parser = clap::value_parser!(u32).range(1..=i64::from(Tileset::MAX_TILE_SIZE)))]
    tile_size: Option<u32>,
    /// Leave the names of towns off the PNG
    #[arg(long, help_heading = "Output")]
    no_labels: bool,
    #[command(flatten)]
    jobs: Jobs,
}

const DEFAULT_SIZE: (u64, u64) = (128, 80);
const TILE_SIZE: u32 = 16;
const OVERVIEW_SIZE: u32 = 512;
/// The most pixels in a PNG whose tile size was not given, and in any PNG.
const USUAL_PIXELS: u64 = 1 << 26;
const MAX_PIXELS: u64 = 1 << 30;

pub fn run(args: Args) -> Result<Verdict> {
    args.jobs.start()?;
    let settings = args.world.settings(DEFAULT_SIZE)?;
    let png_tile_size = args.png_tile_size(settings.size)?;

    if args.into.is_some() {
        super::new::check_size(settings.size)?;
    }

    let progress = Bar::new();
    let world = generate(&settings, &progress)?;
    let writes_files = [&args.png, &args.overview, &args.tmx, &args.into]
        .iter()
        .any(|path| path.is_some());
    let mut stdout = BufWriter::new(crate::output::stdout());
    let world = if writes_files {
        let mut scene = Scene::new(world);
        scene.labels = !args.no_labels;
        args.write_pictures(&scene, png_tile_size, &progress)?;
        if let Some(dir) = &args.into {
            progress.show("writing the game", 0);
            let report = super::new::write_game(&scene, dir)?;
            progress.clear();
            // With --json, standard output holds nothing else.
            if args.json {
                eprintln!("{}", report.trim_end())
            } else {
                write!(stdout, "{report}")?
            }
        }
        scene.into_world()
    } else {
        world
    };
    progress.clear();
    if args.json {
        json::write(&world, &mut stdout)?;
    } else if !writes_files {
        summary::write(&settings, &world, &mut stdout)?;
    }
    stdout.flush()?;
    Ok(Verdict::Success)
}

fn generate(settings: &Settings, progress: &Bar) -> Result<World> {
    Ok(wayworn_worldgen::generate(settings, |stage| {
        let (task, percent) = stage.progress();
        progress.show(task, percent);
    })?)
}

impl Args {
    fn png_tile_size(&self, size: Size) -> Result<u32> {
        let pixels = |side: u32| size.area() as u64 * u64::from(side * side);
        let fitting = [TILE_SIZE, 12, 8, 4, 2]
            .into_iter()
            .find(|&side| pixels(side) <= USUAL_PIXELS);
        let side = self.tile_size.or(fitting).unwrap_or(1);
        ensure!(
            self.png.is_none() || pixels(side) <= MAX_PIXELS,
            "at {side} pixels to a tile the PNG would have {} pixels, and the limit is {MAX_PIXELS}; ask for a smaller --tile-size",
            pixels(side)
        );
        let least = Tileset::MIN_ART_SIZE;
        ensure!(
            self.tmx.is_none() || self.tile_size.is_none_or(|side| side >= least),
            "a map for Tiled needs a --tile-size of at least {least}"
        );
        Ok(side)
    }

    fn write_pictures(&self, scene: &Scene, png_tile_size: u32, progress: &Bar) -> Result<()> {
        if let Some(path) = &self.png {
            let advance = |percent| progress.show("drawing the map", percent);
            write_file(path, |out| {
                scene.write_png(&Tileset::new(png_tile_size), out, advance)
            })?;
        }
        if let Some(path) = &self.overview {
            write_file(path, |out| scene.overview(OVERVIEW_SIZE).write_png(out))?;
        }
        if let Some(path) = &self.tmx {
            let tileset = Tileset::new(self.tile_size.unwrap_or(TILE_SIZE));
            let sheet = sheet_name(path)?;
            let advance = |percent| progress.show("writing the map for Tiled", percent);
            write_file(path, |out| scene.write_tmx(&tileset, &sheet, out, advance))?;
            write_file(&path.with_file_name(sheet), |out| tileset.write_sheet(out))?;
        }
        Ok(())
    }
}

fn sheet_name(tmx: &Path) -> Result<String> {
    let stem = tmx.file_stem().and_then(|stem| stem.to_str());
    let stem = stem.with_context(|| format!("{} is no name for a TMX file", tmx.display()))?;
    Ok(format!("{stem}-tiles.png"))
}
