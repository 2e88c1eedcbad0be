//! `wayworn disasm`: what a compiled script holds.

mod listing;
mod roles;

use super::Verdict;
use crate::compiling::{CompilerArgs, Includes, ScriptFile};
use anyhow::Result;
use listing::Listing;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use wayworn_formats::nearest_name;
use wayworn_formats::script::{IntFile, LineTable};
use wayworn_formats::text::CodePage;

/// List the instructions of a compiled script
///
/// Given source, it compiles that first and shows each line above its code.
#[derive(clap::Args)]
pub struct Args {
    /// An .int or .ssl file
    file: PathBuf,
    /// List only this procedure
    procedure: Option<String>,
    #[command(flatten)]
    compiler: CompilerArgs,
    /// The code page of strings. Bytes that it cannot read are shown as \xNN
    #[arg(long, value_name = "NAME", default_value = "utf-8")]
    code_page: CodePage,
    /// Print each instruction as a line of JSON
    #[arg(long)]
    json: bool,
}

/// A compiled script, with what its source adds.
struct Script {
    file: IntFile,
    lines: LineTable,
    variable_names: Vec<String>,
    /// `#line` can name any file, so sources are read as includes are.
    sources: Includes,
}

pub fn run(args: Args) -> Result<Verdict> {
    let Some(script) = read(&args)? else {
        return Ok(Verdict::ContentFailed);
    };
    let mut listing = Listing::new(&script, args.code_page);
    if let Some(wanted) = &args.procedure {
        let names = listing.sections.iter().map(|section| &*section.name);
        let hint = nearest_name(wanted, names).map(|name| format!("; did you mean `{name}`?"));
        (listing.sections).retain(|section| section.name.eq_ignore_ascii_case(wanted));
        anyhow::ensure!(
            !listing.sections.is_empty(),
            "{} has no procedure `{wanted}`{}",
            args.file.display(),
            hint.unwrap_or_default()
        );
    }
    let mut out = BufWriter::new(crate::output::stdout());
    if args.json {
        listing.write_json(&mut out)?;
    } else {
        listing.write_text(&mut out)?;
    }
    out.flush()?;
    Ok(Verdict::Success)
}

/// `None` if the source has errors, which have then been shown.
fn read(args: &Args) -> Result<Option<Script>> {
    let (lines, variable_names, bytes) = match args.compiler.read(&args.file)? {
        Some(ScriptFile::Source(compiled)) => (
            compiled.line_table(),
            compiled.variable_names,
            compiled.bytes,
        ),
        Some(ScriptFile::Bytecode(bytes)) => (LineTable::default(), Vec::new(), bytes),
        None => return Ok(None),
    };
    Ok(Some(Script {
        file: IntFile::read(&bytes).map_err(|problem| problem.in_file(args.file.display()))?,
        lines,
        variable_names,
        sources: Includes::around([&args.file], &args.compiler.include_dirs),
    }))
}
