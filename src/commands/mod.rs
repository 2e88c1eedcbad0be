//! One module for each command.

mod bench;
mod build;
mod check;
mod compile;
mod completions;
mod disasm;
mod examples;
mod export;
mod functions;
mod graph;
mod import;
mod map;
mod new;
mod odds;
mod play;
mod run;
mod survey;
mod talk;
mod test;
mod world;
mod xref;

pub use compile::show as show_diagnostic;
pub use examples::with_examples;

/// How a command ended. An `Err` in its place means wrong usage or unreadable input.
pub enum Verdict {
    Success,
    ContentFailed,
}

impl Verdict {
    pub fn success_if(passed: bool) -> Self {
        if passed {
            Self::Success
        } else {
            Self::ContentFailed
        }
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Args),
    New(new::Args),
    Export(export::Args),
    Build(build::Args),
    Compile(compile::Args),
    Disasm(disasm::Args),
    Run(run::Args),
    Talk(talk::Args),
    Test(test::Args),
    Check(check::Args),
    Xref(xref::Args),
    Survey(survey::Args),
    Functions(functions::Args),
    Graph(graph::Args),
    Odds(odds::Args),
    Map(map::Args),
    Import(import::Args),
    World(world::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Verdict> {
        match self {
            Self::Play(args) => play::run(args),
            Self::New(args) => new::run(args),
            Self::Export(args) => export::run(args),
            Self::Build(args) => build::run(args),
            Self::Compile(args) => compile::run(args),
            Self::Disasm(args) => disasm::run(args),
            Self::Run(args) => run::run(args),
            Self::Talk(args) => talk::run(args),
            Self::Test(args) => test::run(args),
            Self::Check(args) => check::run(args),
            Self::Xref(args) => xref::run(args),
            Self::Survey(args) => survey::run(args),
            Self::Functions(args) => functions::run(args),
            Self::Graph(args) => graph::run(args),
            Self::Odds(args) => odds::run(args),
            Self::Map(args) => map::run(args),
            Self::Import(args) => import::run(args),
            Self::World(args) => world::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
