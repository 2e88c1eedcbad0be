//! `wayworn run`: one script, in an empty game.

use super::Verdict;
use crate::compiling::{CompilerArgs, ScriptFile};
use crate::project::StartArgs;
use anyhow::Result;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use wayworn_engine::game::{Script, ScriptId};
use wayworn_engine::script::Handler;
use wayworn_engine::{Event, Game, Project};
use wayworn_formats::files::SearchPath;
use wayworn_formats::text::CodePage;

/// Run the `start` procedure of one script in an empty game
///
/// Each display_msg and debug_msg is printed as a line.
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
    let Some(script) = load(&args)? else {
        return Ok(Verdict::ContentFailed);
    };
    if script.handler(Handler::Start).is_none() {
        eprintln!(
            "error: {} has no procedure named start",
            args.file.display()
        );
        return Ok(Verdict::ContentFailed);
    }
    let game = Game::open(Project::game(SearchPath::new()))?;
    let mut play = args.start.start(&game)?;
    play.run_script(game.adopt(script));

    let mut out = BufWriter::new(std::io::stdout().lock());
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
