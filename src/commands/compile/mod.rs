//! `wayworn compile`: a stand-in for sslc in a mod's own build scripts.

mod flags;

use super::Verdict;
use crate::compiling::Includes;
use crate::disk::{has_ending, write_compiled};
use crate::output::{plain, shows_colour};
use anyhow::Result;
use flags::Flags;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use wayworn_ssl::tree::Program;
use wayworn_ssl::{Compiler, Diagnostic, Disk, Level, Reach, Severity, Sources};

const USAGE: &str = "wayworn compile [SWITCHES] FILE [-o OUTPUT] [FILE [-o OUTPUT]]...";
const SWITCHES: &str = "\
Switches:
  -p               Preprocess: obey #include, #define and the rest
  -P               Only preprocess, to NAME.preprocessed.ssl
  -F               Write full paths in the #line directives of -P
  -O<level>        0: as written; 1 (default): drop what is never used; 2 or -O: also simplify code
  -s               Make `and` and `or` stop as soon as the result is known
  -m<name>[=<val>] Define a macro
  -I<folder>       Also look for includes in this folder
  -b               Know only the keywords and functions of the original compiler
  -n               Show no warnings
  -l               Show no logo
  -d               List what the optimiser leaves out
  -D               Write the optimised tree to NAME_tree.txt
  -q, -w           Accepted, with no effect";

/// Compile scripts with sslc's command line
#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = SWITCHES)]
pub struct Args {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, hide = true)]
    words: Vec<String>,
}

pub fn run(args: Args) -> Result<Verdict> {
    if args.words.is_empty() {
        writeln!(crate::output::stdout(), "Usage: {USAGE}\n\n{SWITCHES}")?;
        return Ok(Verdict::ContentFailed);
    }
    let flags = Flags::parse(args.words)?;
    if !flags.no_logo {
        writeln!(
            crate::output::stdout(),
            "Wayworn script compiler {}\n",
            env!("CARGO_PKG_VERSION")
        )?;
    }
    let scripts = flags
        .inputs
        .iter()
        .flat_map(|(pattern, _)| matching(pattern));
    let includes = Includes::around(scripts, &flags.options.include_dirs);
    let compiler = Compiler::new(includes, flags.options.clone());
    let mut errors = 0;
    for (pattern, output) in &flags.inputs {
        let sources = matching(pattern);
        if sources.is_empty() {
            eprintln!("warning: {pattern} not found");
        }
        let mut output = output
            .as_ref()
            .map(|output| PathBuf::from(output.replace('\\', "/")));
        for source in sources {
            let output = output.take().unwrap_or_else(|| output_for(&source, &flags));
            errors += compile_file(&compiler, &flags, &source, &output)?;
        }
    }
    if errors == 0 {
        return Ok(Verdict::Success);
    }
    writeln!(
        crate::output::stdout(),
        "\n*** THERE WERE ERRORS ({errors} of them) ***"
    )?;
    Ok(Verdict::ContentFailed)
}

/// Windows shells leave `*` and `?` to the program.
fn matching(pattern: &str) -> Vec<String> {
    let pattern = pattern.replace('\\', "/");
    if !pattern.contains(['*', '?']) {
        return Vec::from_iter(Disk.find(&pattern));
    }
    let any_case = glob::MatchOptions {
        case_sensitive: false,
        ..Default::default()
    };
    let paths = glob::glob_with(&pattern, any_case)
        .into_iter()
        .flatten()
        .flatten();
    paths
        .filter_map(|path| Disk.find(&path.to_string_lossy()))
        .collect()
}

fn output_for(source: &str, flags: &Flags) -> PathBuf {
    let extension = if flags.preprocess_only {
        "preprocessed.ssl"
    } else {
        "int"
    };
    let output = Path::new(source).with_extension(extension);
    if !output.as_os_str().eq_ignore_ascii_case(source) {
        return output;
    }
    // sslc's way of not writing over a source that is itself called `.int`.
    let mut stem = output
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    stem.pop();
    output.with_file_name(format!("{stem}1.int"))
}

/// Returns the number of errors.
fn compile_file(compiler: &Compiler, flags: &Flags, source: &str, output: &Path) -> Result<usize> {
    writeln!(crate::output::stdout(), "Compiling {source}")?;
    let (mut tree, mut unused) = (None, Vec::new());
    let (bytes, mut diagnostics) = if flags.preprocess_only {
        let outcome = compiler.preprocess(source, |path| line_name(path, flags.full_paths));
        (outcome.output, outcome.diagnostics)
    } else {
        let outcome = compiler.compile_showing(source, |program, reach| {
            tree = flags.dump_tree.then(|| program.dump(reach));
            if flags.debug && flags.options.level > Level::None {
                unused = unused_names(program, reach);
            }
        });
        (
            outcome.output.map(|compiled| compiled.bytes),
            outcome.diagnostics,
        )
    };
    unused.iter().try_for_each(|name| {
        writeln!(
            crate::output::stdout(),
            "[Message] Leaving out the unused {name}"
        )
    })?;
    let written = bytes.map(|bytes| write_compiled(output, &bytes));
    match written {
        Some(Ok(())) => {
            if let Some(tree) = tree {
                let stem = output.file_stem().unwrap_or_default().to_string_lossy();
                let path = output.with_file_name(format!("{stem}_tree.txt"));
                write_compiled(&path, tree.as_bytes())?;
            }
        }
        Some(Err(error)) => diagnostics.push(Diagnostic::error(format!("{error:#}"))),
        None => {
            // Build scripts written for sslc take a missing file to mean failure.
            if has_ending(output, "int") {
                _ = std::fs::remove_file(output);
            }
        }
    }
    diagnostics.retain(|it| it.severity == Severity::Error || !flags.no_warnings);
    for diagnostic in &diagnostics {
        show(diagnostic, None)?;
        show_to_tools(diagnostic, source)?;
    }
    Ok(diagnostics
        .iter()
        .filter(|it| it.severity == Severity::Error)
        .count())
}

fn line_name(path: &str, full: bool) -> String {
    let absolute = full.then(|| std::path::absolute(path).ok()).flatten();
    absolute.map_or_else(
        || path.to_owned(),
        |path| path.to_string_lossy().into_owned(),
    )
}

fn unused_names(program: &Program, reach: &Reach) -> Vec<String> {
    let procedures = program
        .procedures
        .iter()
        .zip(&reach.procedures)
        .filter(|(_, kept)| !**kept);
    let variables = program
        .globals
        .iter()
        .zip(&reach.globals)
        .filter(|(_, uses)| !uses.any());
    (procedures.map(|(procedure, _)| format!("procedure {}", procedure.name)))
        .chain(variables.map(|(variable, _)| format!("variable {}", variable.name)))
        .collect()
}

/// Shows a diagnostic with its source on standard error, and perhaps a line more.
pub fn show(diagnostic: &Diagnostic, postscript: Option<&str>) -> io::Result<()> {
    let colour = shows_colour(io::stderr());
    let postscript = postscript
        .map(|line| format!("\nnote: {line}"))
        .unwrap_or_default();
    let text = |colour| format!("{}{postscript}\n\n", diagnostic.render(colour));
    let uncoloured = text(false);
    let text = match plain(&uncoloured) {
        shown if colour && shown == uncoloured => text(true),
        shown => shown.into_owned(),
    };
    io::stderr().write_all(text.as_bytes())
}

/// Editors that run sslc read its one-line messages from standard output.
fn show_to_tools(diagnostic: &Diagnostic, source: &str) -> io::Result<()> {
    if io::stdout().is_terminal() {
        return Ok(());
    }
    let severity = match diagnostic.severity {
        Severity::Error => "Error",
        Severity::Warning => "Warning",
    };
    let place = diagnostic.location.as_ref();
    let (path, line, column) = place.map_or((source, 1, 1), |place| {
        (&place.path, place.line, place.column)
    });
    writeln!(
        crate::output::stdout(),
        "[{severity}] <{path}>:{line}:{column}: {}",
        diagnostic.message
    )
}
