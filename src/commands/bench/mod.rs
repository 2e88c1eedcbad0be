//! `wayworn bench`: our speed beside a peer's, as ratios from one run.

mod build;
mod engine;
mod optimiser;
mod timing;
mod vm;
mod world;

use super::Verdict;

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
    Vm(vm::Args),
}

pub fn run(args: Args) -> anyhow::Result<Verdict> {
    match args.subject {
        Subject::Build(args) => build::run(&args),
        Subject::World(args) => world::run(&args),
        Subject::Engine(args) => engine::run(&args),
        Subject::Optimiser(args) => optimiser::run(&args),
        Subject::Vm(args) => vm::run(&args),
    }
}
