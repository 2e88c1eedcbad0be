//! `wayworn run`: one script, in an empty game.

use super::Verdict;
use crate::compiling::{CompilerArgs, ScriptFile};
use crate::project::{ProjectArgs, StartArgs};
use anyhow::Result;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use wayworn_engine::game::{Script, ScriptId};
use wayworn_engine::script::Handler;
use wayworn_engine::{Event, Game, Project};
use wayworn_formats::files::{MANIFEST, SearchPath};
use wayworn_formats::text::CodePage;

/// Run the `start` procedure of one script in an empty game
///
/// Each display_msg and debug_msg is printed as a line. A Wayworn game's script runs on
/// open ground in that game.
#[derive(clap::Args)]
pub struct Args {
    /// An .ssl or .int file
    file: PathBuf,
    #[command(flatten)]
    compiler: CompilerArgs,
    /// The code page of the script's strings
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    code_page: CodePage,
    /// Print every event as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartArgs,
}

const ONLY_SCRIPT: ScriptId = ScriptId(1);

pub fn run(args: Args) -> Result<Verdict> {
    let (game, id) = match game_around(&args.file)? {
        Some(mut project) => {
            project.compiler.level = args.compiler.level.into();
            let game = Game::open(project)?;
            let name = args.file.file_name().unwrap_or_default().to_string_lossy();
            let id = game.script_named(&name).map_err(anyhow::Error::msg)?;
            (game, id)
        }
        None => {
            let Some(script) = load(&args)? else {
                return Ok(Verdict::ContentFailed);
            };
            let game = Game::open(Project::game(SearchPath::new()))?;
            let id = game.adopt(script);
            (game, id)
        }
    };
    if game
        .script(id)
        .is_ok_and(|script| script.handler(Handler::Start).is_none())
    {
        eprintln!(
            "error: {} has no procedure named start",
            args.file.display()
        );
        return Ok(Verdict::ContentFailed);
    }
    let mut play = args.start.start(&game)?;
    play.run_script(id);

    let mut out = BufWriter::new(crate::output::stdout());
    let mut verdict = Verdict::Success;
    for event in play.take_events() {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&event)?)?;
        }
        match event {
            Event::Message { text } | Event::Debug { text } if !args.json => {
                writeln!(out, "{text}")?
            }
            Event::Warning { text, .. } => eprintln!("warning: {text}"),
            Event::Fault { text, .. } => {
                out.flush()?;
                eprintln!("error: {text}");
                verdict = Verdict::ContentFailed;
            }
            _ => {}
        }
    }
    out.flush()?;
    Ok(verdict)
}

/// The Wayworn game among whose sources `file` lies, since such a script needs the game's names.
fn game_around(file: &Path) -> Result<Option<Project>> {
    let is_source = file.is_file() && crate::disk::has_ending(file, "ssl");
    let file = std::path::absolute(file)?;
    let mut roots = file
        .ancestors()
        .filter(|folder| folder.ends_with("scripts"))
        .filter_map(Path::parent);
    let root = roots.find(|root| is_source && root.join(MANIFEST).is_file());
    let project = root
        .map(|root| ProjectArgs::default().project(Some(root)))
        .transpose()?;
    Ok(project.filter(|project| !project.is_mod))
}

/// `None` if the source has errors, which have then been shown.
fn load(args: &Args) -> Result<Option<Script>> {
    let name = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let script = args.compiler.read(&args.file)?.map(|file| match file {
        ScriptFile::Bytecode(bytes) => Script::load(ONLY_SCRIPT, &name, &bytes, args.code_page),
        ScriptFile::Source(compiled) => {
            Script::compiled(ONLY_SCRIPT, &name, compiled, args.code_page)
        }
    });
    Ok(script
        .transpose()
        .map_err(|problem| problem.in_file(args.file.display()))?)
}
