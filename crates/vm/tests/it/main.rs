//! Scripts compiled from source and run.

mod arrays;
mod control;
mod damage;
mod faults;
mod hosts;
mod observers;
mod strings;
mod values;

use wayworn_formats::script::LineTable;
use wayworn_ssl::{Compiler, Options};
use wayworn_vm::{Fault, Host, Outcome, Program, Sandbox, Thread};

fn compile_with(source: &str, level: u8, short_circuit: bool) -> (Vec<u8>, LineTable) {
    let options = Options {
        level: level.into(),
        short_circuit,
        ..Options::default()
    };
    let outcome = Compiler::new([("test.ssl", source.to_owned())], options).compile("test.ssl");
    let Some(compiled) = outcome.output else {
        panic!("{}", outcome.diagnostics[0].render(false));
    };
    let lines = compiled.line_table();
    (compiled.bytes, lines)
}

fn decode(text: &[u8]) -> String {
    String::from_utf8_lossy(text).into_owned()
}

fn program_with(source: &str, level: u8, short_circuit: bool) -> Program {
    let (bytes, lines) = compile_with(source, level, short_circuit);
    let program = Program::load("test", &bytes, Some(lines), decode).unwrap();
    program.verify().unwrap();
    program
}

/// Compiled as written, so that the VM does the work and not the optimiser.
fn program(source: &str) -> Program {
    program_with(source, 0, false)
}

/// Runs the initialiser, then `start`.
fn start(program: &Program, host: &mut impl Host) -> Result<Outcome, Fault> {
    Thread::initialiser().run(program, host)?;
    Thread::new(program.procedure("start").unwrap()).run(program, host)
}

/// What a script prints, which must be the same at every level, short-circuit or not.
#[track_caller]
fn output(source: &str) -> String {
    let outputs = [(0, false), (0, true), (2, false), (2, true)].map(|(level, short_circuit)| {
        let mut sandbox = Sandbox::new(());
        start(&program_with(source, level, short_circuit), &mut sandbox).unwrap();
        sandbox.messages.join("|")
    });
    assert!(
        outputs.iter().all(|other| *other == outputs[0]),
        "{outputs:?}"
    );
    outputs[0].clone()
}

/// A script whose `start` has these statements, and variables `a` to `d`.
fn script(statements: &str) -> String {
    format!(
        "#define say(x) debug_msg(\"\" + (x))\nprocedure start begin variable a, b, c, d;\n{statements}\nend"
    )
}

#[track_caller]
fn assert_expressions(cases: &[(&str, &str)]) {
    for (expression, expected) in cases {
        let printed = output(&script(&format!("say({expression});")));
        assert_eq!(printed, *expected, "{expression}");
    }
}

fn fault(source: &str) -> Fault {
    start(&program(source), &mut Sandbox::new(())).unwrap_err()
}
