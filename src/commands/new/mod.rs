//! `wayworn new`: a small playable game on a generated world.

mod country;
mod dungeons;
mod encounters;
mod ledger;
mod places;
mod plots;
mod story;
#[cfg(test)]
mod tests;
mod trial;
mod world_map;

use super::Verdict;
use super::world::WorldOptions;
use anyhow::{Result, ensure};
use places::Places;
use rayon::prelude::*;
use std::io::Write;
use std::path::{Path, PathBuf};
use wayworn_formats::files::MANIFEST;
use wayworn_render::world::{Scene, Tileset};
use wayworn_worldgen::{SiteKind, Size, World};

/// Write a small playable game on a generated world
#[derive(clap::Args)]
pub struct Args {
    /// The folder to make
    dir: PathBuf,
    #[command(flatten)]
    world: WorldOptions,
}

const DEFAULT_SIZE: (u64, u64) = (60, 40);
/// The longest side of a game's world map.
const MAX_SIDE: i32 = 8192;
/// The longest side of the picture of it, in pixels.
const PICTURE_SIDE: u32 = 2048;

/// A path within the game, and what the file holds.
type File = (String, Vec<u8>);

pub fn run(args: Args) -> Result<Verdict> {
    let dir = crate::output::as_typed(&args.dir);
    ensure!(
        !args
            .dir
            .join(crate::disk::name_within(&args.dir, MANIFEST))
            .exists(),
        "{dir} is a game already; to give it a world, use `wayworn world --into {dir}`"
    );
    let settings = args.world.settings(DEFAULT_SIZE)?;
    check_size(settings.size)?;
    let scene = Scene::new(wayworn_worldgen::generate(&settings, |_| {})?);
    let mut out = crate::output::stdout();
    write!(out, "{}", write_game(&scene, &args.dir)?)?;
    writeln!(
        out,
        "Play it with `wayworn play {dir}`. Its README.md says what to change first."
    )?;
    Ok(Verdict::Success)
}

/// Refuses a world that no game can have, before any time is spent on it.
pub fn check_size(size: Size) -> Result<()> {
    ensure!(
        !size.wraps(),
        "a game's world map does not wrap; leave out --wrap"
    );
    ensure!(
        size.width().max(size.height()) <= MAX_SIDE,
        "a game's world map is at most {MAX_SIDE} squares on a side"
    );
    Ok(())
}

/// Writes the game into `dir`, keeping the author's edits, and says what was done.
pub fn write_game(scene: &Scene, dir: &Path) -> Result<String> {
    let world = scene.world();
    let mut files = text_files(world)?;
    let mut picture = Vec::new();
    match PICTURE_SIDE / world.size.width().max(world.size.height()) as u32 {
        0 => scene.overview(PICTURE_SIDE).write_png(&mut picture)?,
        tile_size => scene.write_png(&Tileset::new(tile_size.min(20)), &mut picture, |_| {})?,
    }
    files.push(("world/map.png".into(), picture));

    let outcome = ledger::update(dir, &files)?;
    let (home, places) = (&world.start().name, world.sites.len());
    let mut report = format!(
        "The Beacon of {home}: {places} places, {} files written in {}\n",
        outcome.written,
        dir.display()
    );
    report.extend(
        outcome
            .kept
            .iter()
            .map(|path| format!("  kept your {path}\n")),
    );
    report.extend(
        outcome
            .orphaned
            .iter()
            .map(|path| format!("  kept {path}, which this world does not use\n")),
    );
    Ok(report)
}

fn text_files(world: &World) -> Result<Vec<File>> {
    let places = Places::new(world)?;
    let mut files = story::files(&places);
    files.push((world_map::PATH.into(), world_map::text(&places)));
    files.push(("world/encounters.txt".into(), encounters::text(&places)));
    files.extend(plots::wildernesses(world.seed));
    files.par_extend(places.all.par_iter().map(|place| match place.site.kind() {
        SiteKind::Dungeon => (
            format!("maps/{}.grid", place.stem),
            dungeons::text(place, &places),
        ),
        _ => (
            format!("maps/{}.hex", place.stem),
            plots::text(place, &places),
        ),
    }));
    Ok(files
        .into_iter()
        .map(|(path, text)| (path, text.into_bytes()))
        .collect())
}
