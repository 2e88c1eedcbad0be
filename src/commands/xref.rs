//! `wayworn xref`.

use super::Verdict;
use crate::jobs::Jobs;
use crate::project::ProjectArgs;
use anyhow::{Result, anyhow};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use wayworn_check::model::real_path;
use wayworn_check::{Model, references};

/// List who reads and writes a variable, or uses a message
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    dir: PathBuf,
    /// A variable's name, such as GVAR_TOLL, MVAR_GATE, LVAR_SEEN or an exported one; gvar.N,
    /// mvar.N or lvar.N; a message, as SCRIPT:N; or SCRIPT.msg for all of a file's
    name: String,
    /// List only what this script does or, for a map variable, shares
    #[arg(long, value_name = "NAME")]
    script: Option<String>,
    /// Print each use as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let game = args.project.open(Some(&args.dir))?;
    let script = args.script.as_ref().map(|name| game.script_named(name));
    let script = script.transpose().map_err(|cause| anyhow!(cause))?;
    args.jobs.start()?;
    let model = Model::read(&game, &crate::progress::Bar::new());
    let mut found = references(&model, &args.name, script).map_err(|cause| anyhow!(cause))?;
    let mut out = BufWriter::new(crate::output::stdout());
    for reference in &mut found {
        reference.site.path = real_path(game.files(), &args.dir, &reference.site.path).into();
        match args.json {
            true => writeln!(out, "{}", serde_json::to_string(reference)?)?,
            false => writeln!(out, "{reference}")?,
        }
    }
    out.flush()?;
    if found.is_empty() {
        eprintln!("Nothing that can run uses {}.", args.name);
    }
    for script in model
        .scripts
        .iter()
        .filter(|script| !script.is_read)
        .take(1)
    {
        let path = real_path(game.files(), &args.dir, &script.path);
        eprintln!("Scripts that do not compile are left out, such as {path}.");
    }
    Ok(Verdict::Success)
}
