//! Checking on real scripts that `-O2` changes nothing: both builds of a script are given
//! the same seeded answers, and must make the same calls.

use crate::commands::Verdict;
use crate::output::stdout;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;
use wayworn_engine::dice::Dice;
use wayworn_formats::script::{Function, Meaning, SfallFunction};
use wayworn_ssl::{Compiler, Disk, Options};
use wayworn_vm::{Answer, Arrays, Budget, Host, Outcome, ProcId, Program, Thread, Value};

/// A walk ends after this many calls, and a conversation after this many choices.
const MOST_CALLS: usize = 2000;
const MOST_CHOICES: usize = 30;

/// Check that scripts act alike at -O0 and -O2, on seeded walks through every procedure
#[derive(clap::Args)]
pub struct Args {
    /// A mod, or a folder of scripts
    dir: PathBuf,
    /// How many walks start from each procedure
    #[arg(long, default_value_t = 20)]
    walks: u64,
    /// Make `and` and `or` stop as soon as the result is known
    #[arg(short, long)]
    short_circuit: bool,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let scripts = super::scripts_in(&args.dir)?;
    let [plain, optimised] = [0, 2].map(|level| {
        let (level, short_circuit) = (level.into(), args.short_circuit);
        Compiler::new(
            Disk,
            Options {
                level,
                short_circuit,
                ..Options::default()
            },
        )
    });
    let (mut compared, mut walks, mut calls, mut different) = (0, 0, 0, 0);
    let mut out = stdout();
    for script in indicatif::ProgressIterator::progress(scripts.iter()) {
        let Some(plain) = load(&plain, &script.source)? else {
            continue;
        };
        let optimised = load(&optimised, &script.source)?.context("only -O0 compiles a script")?;
        compared += 1;
        for name in optimised
            .procedures()
            .map(|id| optimised.procedure_name(id))
        {
            for seed in walks..walks + args.walks {
                let [expected, found] =
                    [&plain, &optimised].map(|program| walk(program, name, seed));
                calls += expected.len();
                if expected != found {
                    different += 1;
                    writeln!(out, "{}: a walk from {name} differs", script.source)?;
                }
            }
            walks += args.walks;
        }
    }
    writeln!(
        out,
        "{compared} scripts, {walks} walks, {calls} events: {different} walks differ"
    )?;
    Ok(if different == 0 {
        Verdict::Success
    } else {
        Verdict::ContentFailed
    })
}

fn load(compiler: &Compiler, path: &str) -> Result<Option<Program>> {
    let Some(compiled) = compiler.compile(path).output else {
        return Ok(None);
    };
    let program = Program::load(path, &compiled.bytes, None, |text| {
        String::from_utf8_lossy(text).into_owned()
    })?;
    program.verify()?;
    Ok(Some(program))
}

/// What the script did: a function's or variable's name, and the values given to it.
type Event = (String, Vec<Value>);

fn walk(program: &Program, procedure: &str, seed: u64) -> Vec<Event> {
    let mut game = StandIn {
        program,
        dice: Dice::new(seed),
        events: Vec::new(),
        options: Vec::new(),
        observer: (),
        budget: Budget::new(1_000_000),
        variables: Vec::new(),
        arrays: Arrays::default(),
    };
    game.finish(ProcId::INITIALISER);
    program
        .procedure(procedure)
        .into_iter()
        .for_each(|id| game.finish(id));
    for _ in 0..MOST_CHOICES {
        let options = std::mem::take(&mut game.options);
        let Some(&choice) = game.dice.pick(&options) else {
            break;
        };
        game.finish(choice);
    }
    game.events
}

/// A game in which every question gets a random answer.
struct StandIn<'a> {
    program: &'a Program,
    dice: Dice,
    events: Vec<Event>,
    /// The procedures offered since the last choice.
    options: Vec<ProcId>,
    observer: (),
    budget: Budget,
    variables: Vec<Value>,
    arrays: Arrays,
}

impl StandIn<'_> {
    fn finish(&mut self, procedure: ProcId) {
        let program = self.program;
        let ending = match Thread::new(procedure).run(program, self) {
            Ok(Outcome::Returned(value)) => ("return".into(), vec![value]),
            Ok(_) => ("halt".into(), Vec::new()),
            Err(fault) => (fault.cause.to_string(), Vec::new()),
        };
        self.events.push(ending);
    }

    fn any_value(&mut self) -> Value {
        let most = self.dice.pick(&[0, 1, 1, 4, 12, 100, 100_000]).copied();
        Value::Int(self.dice.roll(0, most.unwrap_or_default()))
    }

    fn note(&mut self, name: &str, values: Vec<Value>) -> Answer {
        self.events.push((name.into(), values));
        if self.events.len() > MOST_CALLS {
            return Answer::Halt;
        }
        Answer::Return(self.any_value())
    }
}

impl Host for StandIn<'_> {
    type Observer = ();

    fn observer(&mut self) -> &mut () {
        &mut self.observer
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn variables(&self) -> &[Value] {
        &self.variables
    }

    fn variables_mut(&mut self) -> &mut Vec<Value> {
        &mut self.variables
    }

    fn arrays(&mut self) -> &mut Arrays {
        &mut self.arrays
    }

    fn export_variable(&mut self, name: &str) {
        self.note(name, Vec::new());
    }

    fn exported(&mut self, _name: &str) -> Option<Value> {
        Some(self.any_value())
    }

    fn set_exported(&mut self, name: &str, value: Value) -> bool {
        self.note(name, vec![value]);
        true
    }

    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer {
        let mut values = arguments.to_vec();
        for (parameter, value) in function.info().parameters.iter().zip(&mut values) {
            // Procedures are numbered differently in the two builds.
            if parameter.meaning == Meaning::Procedure
                && let Some(target) = self.program.target(value)
            {
                *value = Value::Str(self.program.procedure_name(target).clone());
                self.options.push(target);
            }
        }
        self.note(function.name(), values)
    }

    fn call_sfall(&mut self, function: SfallFunction, arguments: &[Value]) -> Answer {
        self.note(function.name(), arguments.to_vec())
    }

    fn call_imported(&mut self, name: &str, arguments: &[Value]) -> Answer {
        self.note(name, arguments.to_vec())
    }
}
