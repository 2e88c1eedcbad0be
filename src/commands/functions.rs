//! `wayworn functions`: which script functions Wayworn runs, and which a project needs.

use super::Verdict;
use crate::output::first_few;
use crate::project::ProjectArgs;
use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use wayworn_engine::Game;
use wayworn_engine::game::Unavailable;
use wayworn_engine::script::implements;
use wayworn_formats::script::{Function, Meaning, Parameter, SfallFunction};
use wayworn_vm::Need;

/// No rule of `metarule` or `metarule3` has a higher number.
const LAST_RULE: i32 = 999;

const PREFACE: &str = "\
# Script functions

`wayworn functions --markdown` writes this page. Every function here compiles. One that does \
not run stops its script with a fault that names it, and `wayworn functions DIR` lists those \
that a project calls. [Scripting](scripting.md) says where Wayworn differs from Fallout.

After each parameter stands what it means, unless its name says so.";

/// List the script functions that a project calls and Wayworn lacks
///
/// Without a project, list every function and whether it runs.
#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    dir: Option<PathBuf>,
    /// Print the whole table as the manual has it
    #[arg(long, conflicts_with_all = ["dir", "json"])]
    markdown: bool,
    /// Print each function as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    project: ProjectArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let mut out = BufWriter::new(crate::output::stdout());
    let mut verdict = Verdict::Success;
    match &args.dir {
        Some(dir) => verdict = write_lacking(&args.project.open(Some(dir))?, args.json, &mut out)?,
        None if args.markdown => write_markdown(&mut out)?,
        None => {
            for (signature, runs) in families().into_iter().flat_map(|(_, rows)| rows) {
                match args.json {
                    true => writeln!(out, "{}", json!({"function": signature, "runs": runs}))?,
                    false => writeln!(
                        out,
                        "{:7} {signature}",
                        if runs { "runs" } else { "lacking" }
                    )?,
                }
            }
        }
    }
    out.flush()?;
    Ok(verdict)
}

fn write_lacking(game: &Game, as_json: bool, out: &mut impl Write) -> Result<Verdict> {
    let scripts: BTreeMap<_, _> = game.scripts().chain(game.global_scripts()).collect();
    let needs = scripts.into_par_iter().map(|(id, name)| {
        (
            name,
            game.load_script(id)
                .map(|script| script.program.functions_called()),
        )
    });
    let mut callers: BTreeMap<Need, BTreeSet<&str>> = BTreeMap::new();
    let (mut read, mut broken) = (0, BTreeSet::new());
    for (name, needs) in needs.collect::<Vec<_>>() {
        match needs {
            Ok(needs) => {
                read += 1;
                for need in needs {
                    callers.entry(need).or_default().insert(name);
                }
            }
            Err(Unavailable::Broken(_)) => _ = broken.insert(name),
            Err(Unavailable::Missing) => {}
        }
    }
    let called = callers.len();
    callers.retain(|need, _| !implements(need));
    for (need, scripts) in &callers {
        match as_json {
            true => writeln!(
                out,
                "{}",
                json!({"function": need.to_string(), "scripts": scripts})
            )?,
            false => writeln!(out, "{need}: called by {}", first_few(scripts.iter()))?,
        }
    }
    out.flush()?;
    if !broken.is_empty() {
        let names = first_few(broken.iter());
        eprintln!("error: cannot tell what {names} would call; `wayworn build` says why");
    }
    eprintln!(
        "scripts: {read}, functions called: {called}, lacking: {}",
        callers.len()
    );
    Ok(Verdict::success_if(callers.is_empty() && broken.is_empty()))
}

fn write_markdown(out: &mut impl Write) -> Result<()> {
    writeln!(out, "{PREFACE}")?;
    for (title, rows) in families() {
        let running = rows.iter().filter(|(_, runs)| *runs).count();
        writeln!(out, "\n## {title}\n\n{running} of {} run.\n", rows.len())?;
        writeln!(out, "| Function | Runs |\n|---|---|")?;
        for (signature, runs) in rows {
            writeln!(
                out,
                "| `{signature}` | {} |",
                if runs { "yes" } else { "no" }
            )?;
        }
    }
    Ok(())
}

/// Each family's title, and its functions' signatures with whether they run.
fn families() -> [(&'static str, Vec<(String, bool)>); 5] {
    let between = |first: Function, last: Function| {
        let functions = Function::ALL
            .iter()
            .filter(|it| (first..=last).contains(it));
        let rows = functions.map(|function| {
            let info = function.info();
            let signature = signature(info.name, info.parameters, info.result);
            (signature, implements(&Need::Function(*function)))
        });
        sorted(rows)
    };
    let named = SfallFunction::ALL.iter().map(|function| {
        let info = function.info();
        let signature = signature(info.name, info.parameters, Some(info.result));
        (signature, implements(&Need::Sfall(*function)))
    });
    let rules = [Need::Metarule, Need::Metarule3].into_iter();
    let rules = rules
        .flat_map(|need| (0..=LAST_RULE).map(need))
        .filter(implements);
    use Function::*;
    [
        (
            "Game functions",
            between(GiveExpPoints, CritterStopAttacking),
        ),
        (
            "Metarules",
            rules.map(|rule| (rule.to_string(), true)).collect(),
        ),
        ("sfall's functions", between(ReadByte, SfallFunc8)),
        ("sfall's functions by name", sorted(named)),
        ("The window library", between(Sayquit, Tokenize)),
    ]
}

fn sorted(rows: impl Iterator<Item = (String, bool)>) -> Vec<(String, bool)> {
    rows.collect::<BTreeMap<_, _>>().into_iter().collect()
}

fn signature(name: &str, parameters: &[Parameter], result: Option<Meaning>) -> String {
    let parameters = parameters.iter().map(|Parameter { name, meaning }| {
        let meaning = format!("{meaning:?}");
        match meaning.eq_ignore_ascii_case(name) {
            true => name.to_string(),
            false => format!("{name}: {meaning}"),
        }
    });
    let parameters = parameters.collect::<Vec<_>>().join(", ");
    let result = result.map_or(String::new(), |result| format!(" -> {result:?}"));
    format!("{name}({parameters}){result}")
}
