//! `wayworn graph`: a picture of a conversation.

use super::Verdict;
use crate::disk::write_file;
use crate::project::ProjectArgs;
use anyhow::{Context, Result, anyhow};
use std::io::Write;
use std::path::PathBuf;
use wayworn_check::analysis::Script;
use wayworn_check::graph::Conversation;
use wayworn_check::model::real_path;
use wayworn_check::{Options, check};
use wayworn_ssl::Severity;

/// Draw one script's conversation, with its text, conditions and findings
#[derive(clap::Args)]
pub struct Args {
    /// A game or a mod
    dir: PathBuf,
    /// The script's name, such as warden
    script: String,
    /// Write a picture to this file
    #[arg(long, value_name = "FILE", group = "format")]
    svg: Option<PathBuf>,
    /// Print Graphviz's DOT (the default)
    #[arg(long, group = "format")]
    dot: bool,
    /// Print the nodes and links as JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Leave out the findings of `wayworn check`, which reads the whole project
    #[arg(long)]
    no_findings: bool,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let game = args.project.open(Some(&args.dir))?;
    let name = &args.script;
    let id = game.script_named(name).map_err(|cause| anyhow!(cause))?;
    let path = game.source_of(id);
    let path = path.with_context(|| format!("{name} has no source here, so it cannot be drawn"))?;
    let outcome = game.compiler().parse(path);
    let Some(program) = &outcome.output else {
        for mut error in outcome.diagnostics {
            if let Some(place) = &mut error.location {
                place.path = game.files().display(&place.path).into();
            }
            if error.severity == Severity::Error {
                eprintln!("{error}");
            }
        }
        return Ok(Verdict::ContentFailed);
    };
    let mut conversation =
        Conversation::read(&Script::analyse(&game, id, path, program), &args.dir)?;
    if conversation.nodes.is_empty() {
        eprintln!("error: {name} holds no conversation");
        return Ok(Verdict::ContentFailed);
    }
    if !args.no_findings {
        let options = Options {
            root: args.dir.clone(),
            bases: args.project.base.clone(),
            only: vec![real_path(game.files(), &args.dir, path).into()],
            progress: &crate::progress::Bar::new(),
            ..Options::default()
        };
        conversation.annotate(check(args.project.project(Some(&args.dir))?, &options)?.findings);
    }
    let mut out = crate::output::stdout();
    match &args.svg {
        Some(file) => {
            let svg = conversation.to_svg()?;
            write_file(file, |out| out.write_all(svg.as_bytes()))?;
        }
        None if args.json => writeln!(out, "{}", serde_json::to_string(&conversation)?)?,
        None => write!(out, "{}", conversation.to_dot())?,
    }
    Ok(Verdict::Success)
}
