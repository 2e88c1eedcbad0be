//! `wayworn build`: every script of a project, in one process.

pub mod plan;
mod report;
mod toolchain;
mod watch;

use super::Verdict;
use crate::compiling::CompilerArgs;
use crate::jobs::Jobs;
use anyhow::{Context, Result};
use plan::{Plan, Script};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;
use toolchain::Toolchain;
use wayworn_formats::files::{Bounds, Layout};
use wayworn_ssl::Diagnostic;

/// Compile a project's scripts, or every script in a folder
///
/// A Fallout mod's scripts are those in its scripts.lst, and sfall's global and hook
/// scripts. A broken script does not stop the rest.
#[derive(clap::Args)]
pub struct Args {
    /// A game, a mod, or a folder of scripts
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The folder for the compiled scripts
    #[arg(long, short, value_name = "OUT")]
    out: PathBuf,
    #[command(flatten)]
    compiler: CompilerArgs,
    /// Define a macro for every script
    #[arg(short = 'D', long = "define", value_name = "NAME[=VALUE]", value_parser = macro_definition)]
    defines: Vec<(String, String)>,
    /// The folder of script sources, if it is in an unusual place
    #[arg(long, value_name = "DIR")]
    scripts: Option<PathBuf>,
    /// The folder that holds scripts/scripts.lst, if it is in an unusual place
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Compile every script, whatever scripts.lst says
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Stay running, and rebuild whatever depends on each edit
    #[arg(long)]
    watch: bool,
    /// Show errors only
    #[arg(short, long)]
    no_warnings: bool,
    /// Print each build's result as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn bounds(&self) -> Bounds {
        let folders = [&self.dir]
            .into_iter()
            .chain(&self.scripts)
            .chain(&self.data);
        let includes = self.compiler.include_dirs.iter().map(Path::new);
        Bounds::new(folders.map(PathBuf::as_path).chain(includes))
    }
}

/// `NAME` or `NAME=VALUE`. As in C, the value is 1 if none is given.
pub fn macro_definition(text: &str) -> Result<(String, String)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let starts_well = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
    anyhow::ensure!(starts_well, "`{name}` is not a macro's name");
    Ok((name.into(), value.into()))
}

/// What became of one script.
struct Built {
    script: Script,
    /// The size of the file written, or `None` if the script failed.
    size: Option<usize>,
    diagnostics: Vec<Diagnostic>,
    files: Vec<Arc<str>>,
}

struct Builder {
    args: Args,
    layout: Layout,
}

pub fn run(args: Args) -> Result<Verdict> {
    let layout = Layout::detect(&args.dir, args.scripts.as_deref(), args.data.as_deref())?;
    for folder in &args.compiler.include_dirs {
        anyhow::ensure!(Path::new(folder).is_dir(), "{folder}: no such folder");
    }
    args.jobs.start()?;
    let builder = Builder { args, layout };
    if builder.args.watch {
        return watch::watch(&builder);
    }
    let (started, plan) = (Instant::now(), builder.plan()?);
    let built = builder.build(
        &Toolchain::new(&builder.args, &builder.layout)?,
        &plan.scripts,
    )?;
    report::report(&builder.args, &built, plan.left_out, started.elapsed())?;
    Ok(Verdict::success_if(
        built.iter().all(|built| built.size.is_some()),
    ))
}

impl Builder {
    fn plan(&self) -> Result<Plan> {
        let plan = Plan::new(&self.layout, &self.args.bounds(), self.args.all)?;
        if plan.scripts.is_empty() && !self.args.watch {
            let folder = self.layout.scripts.display();
            anyhow::ensure!(plan.left_out > 0, "there is no .ssl file under {folder}");
            anyhow::bail!("no script under {folder} is in scripts.lst; --all builds them anyway");
        }
        Ok(plan)
    }

    /// Compiles and writes `scripts`.
    fn build(&self, toolchain: &Toolchain, scripts: &[Script]) -> Result<Vec<Built>> {
        let out = &self.args.out;
        std::fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;

        let each = scripts.par_iter().with_max_len(8);
        let each = each.map(|script| self.build_one(toolchain, script));
        each.collect()
    }

    fn build_one(&self, toolchain: &Toolchain, script: &Script) -> Result<Built> {
        let mut outcome = toolchain.compile(script);
        if let Some(clash) = &script.clash {
            outcome.output = None;
            outcome.diagnostics.push(Diagnostic::error(clash));
        }
        let bytes = outcome.output.map(|compiled| compiled.bytes);
        if let Some(bytes) = &bytes {
            let path = self.args.out.join(&script.output);
            // Reading costs less than replacing, and an unchanged file keeps its date.
            if std::fs::read(&path).ok().as_ref() != Some(bytes) {
                crate::disk::write_compiled(&path, bytes)?;
            }
        }
        Ok(Built {
            script: script.clone(),
            size: bytes.map(|bytes| bytes.len()),
            diagnostics: outcome.diagnostics,
            files: outcome.files,
        })
    }
}
