//! SSL, INT, and the functions that scripts call.

use crate::samples::{ending, game_with, mod_with, seed};
use crate::{Target, playing};
use wayworn_check::{analysis::Script, graph::Conversation};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Game};
use wayworn_formats::script::{Function, IntFile, SfallFunction, Usage};
use wayworn_ssl::{Compiler, Level, Options};
use wayworn_vm::{Budget, ProcId, Program, Sandbox, Thread};

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    Target { name: "ssl", run: ssl, seeds: sources },
    Target { name: "ssl_check", run: ssl_check, seeds: sources },
    Target { name: "int", run: int, seeds: programs },
    Target { name: "calls", run: calls, seeds: each_call },
];

fn sources() -> Vec<Vec<u8>> {
    ending(&[".ssl", ".h"])
}

fn compiler(source: &[u8], level: Level) -> Compiler {
    let options = Options {
        level,
        short_circuit: source.len().is_multiple_of(2),
        ..Options::default()
    };
    Compiler::new([("a.ssl", source.to_vec())], options)
}

fn ssl(source: &[u8]) {
    for level in [Level::None, Level::Full] {
        let compiler = compiler(source, level);
        let outcome = compiler.compile("a.ssl");
        for diagnostic in &outcome.diagnostics {
            diagnostic.render(false);
        }
        match outcome.output {
            Some(compiled) => {
                compiled.line_table();
                int(&compiled.bytes);
            }
            None => return drop(compiler.preprocess("a.ssl", str::to_owned)),
        }
    }
}

/// The analyses, rules, explorer and graphs, which read a script's tree.
fn ssl_check(source: &[u8]) {
    let path = "scripts/friend.ssl";
    let project = game_with(&[path], source);
    let game = Game::open(project.clone()).unwrap();
    let Some(program) = game.compiler().parse(path).output else {
        return;
    };
    let script = Script::analyse(&game, game.script_named("friend").unwrap(), path, &program);
    if let Ok(conversation) = Conversation::read(&script, "".as_ref()) {
        _ = (conversation.to_dot(), conversation.to_svg());
    }
    if seed(source).is_multiple_of(4) {
        _ = wayworn_check::check(project, &Default::default());
    }
}

fn programs() -> Vec<Vec<u8>> {
    let compile = |source: Vec<u8>| compiler(&source, Level::None).compile("a.ssl").output;
    let compiled = sources().into_iter().filter_map(compile);
    compiled.map(|it| it.bytes).collect()
}

fn int(bytes: &[u8]) {
    if let Ok(file) = IntFile::read(bytes) {
        file.instructions_from(file.code_start()).count();
    }
    let decode = |text: &[u8]| String::from_utf8_lossy(text).into_owned();
    let Ok(program) = Program::load("a", bytes, None, decode) else {
        return;
    };
    _ = (program.verify(), program.functions_called());
    let mut sandbox = Sandbox::new(());
    for procedure in [ProcId::INITIALISER]
        .into_iter()
        .chain(program.procedures())
    {
        sandbox.budget = Budget::new(5000);
        if let Err(fault) = Thread::new(procedure).run(&program, &mut sandbox) {
            _ = fault.to_string();
        }
    }
}

#[rustfmt::skip]
const ARGUMENTS: &[&str] = &[
    "0", "1", "2", "3", "4", "5", "6", "9", "14", "35", "41", "100", "255", "999", "-1", "-2",
    "796", "20100", "39999", "65536", "16777217", "33554433", "0x7FFFFFFF", "(-0x7FFFFFFF - 1)",
    "0.5", "-1.0", "(99999999999999999999.0 * 9999999999999999999999.0)", "\"\"", "\"town\"",
    "\"é%s%9999d\"", "\"guard.ini|Main|Toll\"", "\"../guard.ini\"", "self_obj", "dude_obj",
    "critter", "item", "list", "last", "@start",
];

fn each_call() -> Vec<Vec<u8>> {
    let count = (Function::ALL.len() + SfallFunction::ALL.len()) as u16;
    let call = |number: u16| [&number.to_be_bytes()[..], &[34, 1, 1, 1, 1, 1, 1, 1]].concat();
    (0..count).map(call).collect()
}

/// Two bytes pick a function, and one picks each argument.
fn next_call(bytes: &mut impl Iterator<Item = u8>) -> Option<String> {
    let number = usize::from(u16::from_be_bytes([bytes.next()?, bytes.next()?]));
    let number = number % (Function::ALL.len() + SfallFunction::ALL.len());
    let mut arguments = |count| {
        let argument = |byte| ARGUMENTS[usize::from(byte) % ARGUMENTS.len()].to_owned();
        Vec::from_iter((0..count).map(|_| argument(bytes.next().unwrap_or(0))))
    };
    let Some(function) = Function::ALL.get(number) else {
        let info = SfallFunction::ALL[number - Function::ALL.len()].info();
        let count = info.parameters.len();
        let all = [vec![format!("{:?}", info.name)], arguments(count)].concat();
        return Some(format!("last := sfall_func{count}({});", all.join(", ")));
    };
    let info = function.info();
    let keep = if info.usage == Usage::Statement {
        ""
    } else {
        "last := "
    };
    Some(match arguments(info.parameters.len()).join(", ") {
        none if none.is_empty() => format!("{keep}{function};"),
        some => format!("{keep}{function}({some});"),
    })
}

/// Each call has a timer of its own, so that a fault does not stop the next.
fn calls(bytes: &[u8]) {
    let mut rest = bytes.iter().copied();
    let calls = std::iter::from_fn(|| next_call(&mut rest)).take(12);
    let cases = String::from_iter(
        (0..)
            .zip(calls)
            .map(|(n, call)| format!("case {n}: {call}\n")),
    );
    let source = format!(
        "variable critter, item, list, last;
        procedure start begin variable i;
            if (list) then return;
            critter := create_object_sid(16777217, 20102, 0, -1);
            item := create_object_sid(1, 20104, 0, -1);
            list := create_array(3, 0);
            for (i := 0; i < 12; i++) add_timer_event(self_obj, i + 1, i);
        end
        procedure timed_event_p_proc begin switch (fixed_param) begin {cases} end end"
    );
    let game = Game::open(mod_with(&["scripts_src/guard.ssl"], source.as_bytes())).unwrap();
    let mut play = playing::new_game(&game, 0);
    play.add_stand_in(game.script_named("guard").unwrap());
    let ticks = Ticks::SECOND;
    _ = [(); 2].map(|()| play.command(Command::Wait { ticks }));
    playing::play_on(play, seed(bytes));
}
