//! The compiler, through its public interface.

mod bytes;
mod diagnostics;
mod limits;
mod preprocessor;
mod tree;

use wayworn_ssl::{Compiler, Options, Outcome};

fn compiler(source: &str, level: u8) -> Compiler {
    let options = Options {
        level: level.into(),
        ..Options::default()
    };
    Compiler::new([("main.ssl", source.to_owned())], options)
}

fn compile(source: &str, level: u8) -> Outcome {
    compiler(source, level).compile("main.ssl")
}

fn int(source: &str, level: u8) -> Vec<u8> {
    let outcome = compile(source, level);
    let problems = format!("{:?}", messages(&outcome));
    outcome.output.expect(&problems).bytes
}

/// Each diagnostic as `line:column: severity: message (help)`.
fn messages<T>(outcome: &Outcome<T>) -> Vec<String> {
    let lines = outcome.diagnostics.iter().map(ToString::to_string);
    lines
        .map(|line| line.replacen("main.ssl:", "", 1))
        .collect()
}

fn in_start(body: &str) -> String {
    format!("procedure start begin variable a;\n{body}\nend")
}
