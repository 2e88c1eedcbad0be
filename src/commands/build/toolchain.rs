//! The compiler that suits a project. A game's comes from the engine, which adds the
//! standard header and a header of the game's own names.

use super::Args;
use super::plan::Script;
use crate::compiling::Includes;
use crate::project::ProjectArgs;
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_formats::files::{Layout, ProjectKind};
use wayworn_formats::text::parse_toml;
use wayworn_ssl::{Compiler, Diagnostic, Options, Outcome};

pub enum Toolchain {
    Plain(Compiler),
    Game(Game),
}

impl Toolchain {
    pub fn new(args: &Args, layout: &Layout) -> Result<Self> {
        let options = Options {
            defines: args.defines.clone(),
            ..args.compiler.options()
        };
        if layout.kind != ProjectKind::Game {
            let options = Options {
                short_circuit: options.short_circuit || manifest_short_circuits(layout)?,
                ..options
            };
            return Ok(Self::Plain(Compiler::new(
                Includes::within(args.bounds(), layout.kind),
                options,
            )));
        }
        let (scripts, data) = (args.scripts.clone(), args.data.clone());
        let mut project = ProjectArgs {
            scripts,
            data,
            ..Default::default()
        }
        .project(Some(&args.dir))?;
        let include_dirs = args
            .compiler
            .include_dirs
            .iter()
            .map(|folder| within(&layout.root, folder));
        project.compiler = Options {
            short_circuit: project.compiler.short_circuit,
            include_dirs: include_dirs.collect::<Result<_>>()?,
            ..options
        };
        Ok(Self::Game(Game::open(project)?))
    }

    /// Files are named by their places on disk, where they have any.
    pub fn compile(&self, script: &Script) -> Outcome {
        let game = match self {
            Self::Plain(compiler) => return compiler.compile(&script.source),
            Self::Game(game) => game,
        };
        let id = game.script_named(&script.output).ok();
        let Some(source) = id.and_then(|id| game.source_of(id)) else {
            let message = format!(
                "{} is not one of the game's scripts: is it behind a link?",
                script.source
            );
            let (diagnostics, files) = (vec![Diagnostic::error(message)], Vec::new());
            return Outcome {
                output: None,
                diagnostics,
                files,
            };
        };
        let mut outcome = game.compiler().compile(source);
        let places = outcome.diagnostics.iter_mut().flat_map(|diagnostic| {
            let notes = diagnostic.notes.iter_mut().map(|note| &mut note.location);
            diagnostic.location.iter_mut().chain(notes)
        });
        for path in places
            .map(|place| &mut place.path)
            .chain(&mut outcome.files)
        {
            if let Some(real) = game.files().real_path(path) {
                *path = real
                    .strip_prefix(".")
                    .unwrap_or(&real)
                    .to_string_lossy()
                    .into();
            }
        }
        outcome
    }

    pub fn short_circuits(&self) -> bool {
        let compiler = match self {
            Self::Plain(compiler) => compiler,
            Self::Game(game) => game.compiler(),
        };
        compiler.options().short_circuit
    }

    /// The numbers in a header that the engine makes, by which to tell that it has changed.
    pub fn generated(&self, file: &Arc<str>) -> Option<Vec<(String, i32)>> {
        match self {
            Self::Game(game) if !Path::new(&**file).exists() => {
                game.compiler().integer_defines(file).output
            }
            _ => None,
        }
    }
}

fn manifest_short_circuits(layout: &Layout) -> Result<bool> {
    #[derive(serde::Deserialize)]
    struct Manifest {
        #[serde(default)]
        short_circuit: bool,
    }
    let Some(path) = &layout.manifest else {
        return Ok(false);
    };
    let manifest = parse_toml::<Manifest>(&crate::disk::read_text(path)?, 1);
    Ok(manifest
        .map_err(|problem| problem.in_file(path.display()))?
        .short_circuit)
}

fn within(root: &Path, folder: &str) -> Result<String> {
    let real = Path::new(folder).canonicalize()?;
    let inner = real.strip_prefix(root.canonicalize()?).ok();
    let inner =
        inner.with_context(|| format!("{folder}: a game includes only files in its own folder"))?;
    Ok(inner.to_string_lossy().into_owned())
}
