//! The compiler's options, and single scripts, as several commands take them.

use crate::disk::has_ending;
use anyhow::Result;
use std::io;
use std::path::Path;
use wayworn_formats::files::{Bounds, ProjectKind};
use wayworn_ssl::{Compiled, Compiler, Disk, Options, Sources};

#[derive(clap::Args)]
pub struct CompilerArgs {
    /// 0: as written; 1: drop what is never used; 2: also simplify code
    #[arg(short = 'O', default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=2))]
    pub level: u8,
    /// Make `and` and `or` stop as soon as the result is known
    #[arg(short, long)]
    pub short_circuit: bool,
    /// Also look for includes in this folder
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    pub include_dirs: Vec<String>,
}

/// What a file named on the command line turned out to be.
pub enum ScriptFile {
    Bytecode(Vec<u8>),
    Source(Compiled),
}

impl CompilerArgs {
    pub fn options(&self) -> Options {
        Options {
            level: self.level.into(),
            short_circuit: self.short_circuit,
            include_dirs: self.include_dirs.clone(),
            ..Options::default()
        }
    }

    /// Reads an `.int` file, or compiles any other. `None` if that gave errors, which have been shown.
    pub fn read(&self, file: &Path) -> Result<Option<ScriptFile>> {
        let bytes = crate::disk::read_file(file)?;
        if has_ending(file, "int") {
            return Ok(Some(ScriptFile::Bytecode(bytes)));
        }
        let includes = Includes::around([file], &self.include_dirs);
        let outcome = Compiler::new(includes, self.options()).compile(&file.to_string_lossy());
        outcome
            .errors()
            .try_for_each(|error| crate::commands::show_diagnostic(error, None))?;
        Ok(outcome.output.map(ScriptFile::Source))
    }
}

/// The files on disk that a script may include. An error shows the line at fault, so a stranger's
/// script must not be able to include just anything.
pub struct Includes {
    bounds: Bounds,
    /// Whether SSL files may lie out of bounds.
    any_source: bool,
}

impl Includes {
    /// A bare folder of scripts may be part of a larger project, whose headers lie beside it.
    pub fn within(bounds: Bounds, kind: ProjectKind) -> Self {
        Self {
            bounds,
            any_source: kind == ProjectKind::Bare,
        }
    }

    /// For scripts that are named one by one. Nothing tells where their project ends.
    pub fn around(scripts: impl IntoIterator<Item = impl AsRef<Path>>, folders: &[String]) -> Self {
        let folder = |script: &Path| script.parent().map(Path::to_owned);
        let beside = scripts.into_iter().filter_map(|it| folder(it.as_ref()));
        Self {
            bounds: Bounds::new(beside.chain(folders.iter().map(Into::into))),
            any_source: true,
        }
    }
}

impl Sources for Includes {
    fn find(&self, path: &str) -> Option<String> {
        Disk.find(path)
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let is_source = |real: &Path| has_ending(real, "h") || has_ending(real, "ssl");
        if !(self.any_source && is_source(&Path::new(path).canonicalize()?)) {
            self.bounds.check_reading(path.as_ref())?;
        }
        Disk.read(path)
    }
}
