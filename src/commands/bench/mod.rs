//! `wayworn bench`: our speed beside a peer's, as ratios from one run.

mod build;
mod engine;
mod optimiser;
#[cfg(feature = "window")]
mod screens;
mod timing;
mod vm;
mod world;

use super::Verdict;
use super::build::plan::{Plan, Script};
use anyhow::{Context, anyhow, ensure};
use std::path::Path;
use wayworn_engine::Game;
use wayworn_engine::game::MapName;
use wayworn_formats::files::{Bounds, Layout};

/// Measure speed against another tool
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    Build(build::Args),
    World(world::Args),
    Engine(engine::Args),
    Optimiser(optimiser::Args),
    #[cfg(feature = "window")]
    Screens(screens::Args),
    Vm(vm::Args),
}

pub fn run(args: Args) -> anyhow::Result<Verdict> {
    match args.subject {
        Subject::Build(args) => build::run(&args),
        Subject::World(args) => world::run(&args),
        Subject::Engine(args) => engine::run(&args),
        Subject::Optimiser(args) => optimiser::run(&args),
        #[cfg(feature = "window")]
        Subject::Screens(args) => screens::run(&args),
        Subject::Vm(args) => vm::run(&args),
    }
}

/// The map of this name, or else the one with the most objects.
fn map_or_largest(game: &Game, name: Option<&str>) -> anyhow::Result<MapName> {
    let size = |name: &&MapName| game.map(name).map_or(0, |plan| plan.objects.len());
    match name {
        Some(name) => game.map_named(name).map_err(|cause| anyhow!(cause)),
        None => game
            .maps()
            .max_by_key(size)
            .cloned()
            .context("the project has no map"),
    }
}

/// The scripts that `wayworn build` would compile, of which there must be some.
fn scripts_in(dir: &Path) -> anyhow::Result<Vec<Script>> {
    let layout = Layout::detect(dir, None, None)?;
    let scripts = Plan::new(&layout, &Bounds::new([dir]), false)?.scripts;
    ensure!(
        !scripts.is_empty(),
        "there are no scripts under {}",
        dir.display()
    );
    Ok(scripts)
}
