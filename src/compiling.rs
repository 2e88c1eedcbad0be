//! The compiler's options, and single scripts, as several commands take them.

use anyhow::{Context, Result};
use std::path::Path;
use wayworn_ssl::{Compiled, Compiler, Disk, Options};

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
        let bytes =
            std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        if file
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("int"))
        {
            return Ok(Some(ScriptFile::Bytecode(bytes)));
        }
        let outcome = Compiler::new(Disk, self.options()).compile(&file.to_string_lossy());
        outcome
            .errors()
            .try_for_each(|error| crate::commands::show_diagnostic(error, None))?;
        Ok(outcome.output.map(ScriptFile::Source))
    }
}
