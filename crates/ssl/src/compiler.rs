//! The compiler as its callers see it.

use crate::diagnostic::{Diagnostic, Fault, Faults, Severity};
use crate::emit::emit;
use crate::optimise::optimise;
use crate::parse::{Words, parse};
use crate::preprocess::{Buffers, Library, Preprocessor, print};
use crate::reach::Reach;
use crate::source::{Pos, SourceMap};
use crate::sources::Sources;
use crate::tree::Program;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use wayworn_formats::script::{LineTable, Procedure as Flags};

/// How far to optimise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// `-O0`: everything as written.
    None,
    /// `-O1`: leaves out the procedures and variables that nothing uses.
    #[default]
    Basic,
    /// `-O2`: also folds constants and drops code that cannot run.
    Full,
}

impl From<u8> for Level {
    /// The level of `-O` followed by this number.
    fn from(number: u8) -> Self {
        match number {
            0 => Self::None,
            1 => Self::Basic,
            _ => Self::Full,
        }
    }
}

/// What holds for every script that a [`Compiler`] compiles.
#[derive(Clone, Debug)]
pub struct Options {
    pub level: Level,
    /// `and` and `or` stop early and yield an operand.
    pub short_circuit: bool,
    /// Where to look for includes that are not beside the file that names them.
    pub include_dirs: Vec<String>,
    /// Macros that every script starts with: name and body.
    pub defines: Vec<(String, String)>,
    /// When off, every directive but `#line` and `#pragma` is a comment.
    pub preprocess: bool,
    /// Treat the keywords and functions that came with sfall as ordinary names.
    pub original_language: bool,
    /// Keep every procedure, for an engine that may call any of them by name.
    pub keep_procedures: bool,
    /// A procedure with no parameters can be named above its body, with no declaration.
    pub declare_ahead: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            short_circuit: false,
            include_dirs: Vec::new(),
            defines: Vec::new(),
            preprocess: true,
            original_language: false,
            keep_procedures: false,
            declare_ahead: false,
        }
    }
}

/// What came of one script.
#[derive(Clone, Debug)]
pub struct Outcome<T = Compiled> {
    /// `None` exactly when there are errors among the diagnostics.
    pub output: Option<T>,
    pub diagnostics: Vec<Diagnostic>,
    /// The script and every file that it included.
    pub files: Vec<Arc<str>>,
}

impl<T> Outcome<T> {
    /// The diagnostics that stopped the script.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

/// A compiled script.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The INT file.
    pub bytes: Vec<u8>,
    /// The name of each of the script's own variables, by slot, at every level.
    pub variable_names: Vec<String>,
    marks: Vec<(u32, Pos)>,
    source_map: SourceMap,
}

impl Compiled {
    /// The line that the author wrote for each address.
    pub fn line_table(&self) -> LineTable {
        let mut table = LineTable::default();
        for &(address, pos) in &self.marks {
            let (path, line) = self.source_map.line(pos);
            table.push(address, path, line);
        }
        table
    }
}

/// Compiles scripts from any number of threads, scanning each header only once on each.
///
/// It assumes that files do not change: after an edit, make a new one.
pub struct Compiler {
    sources: Box<dyn Sources>,
    options: Options,
    /// A thread takes one of these for as long as it works on a script.
    idle: Mutex<Vec<Workbench>>,
}

struct Workbench {
    library: Library,
    words: Words,
    buffers: Buffers,
}

impl Compiler {
    /// Reads nothing until a script is asked for.
    pub fn new(sources: impl Sources + 'static, options: Options) -> Self {
        Self {
            sources: Box::new(sources),
            options,
            idle: Mutex::default(),
        }
    }

    /// What it was made with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Compiles the script at `path` to INT.
    pub fn compile(&self, path: &str) -> Outcome {
        self.compile_showing(path, |_, _| {})
    }

    /// Compiles, and shows the optimised tree to `show` on the way.
    pub fn compile_showing(&self, path: &str, show: impl FnOnce(&Program, &Reach)) -> Outcome {
        let level = self.options.level;
        let attach = |compiled: &mut Compiled, map| compiled.source_map = map;
        self.with_tokens(path, attach, |input, words| {
            let mut program = self.parse_tokens(input, words, level > Level::None)?;
            let mut reach = Reach::of(&program);
            if level == Level::Full {
                reach = optimise(&mut program, &reach);
            }
            check_procedures(&program, &reach, &mut input.faults);
            show(&program, &reach);
            let emitted = emit(&program, &reach, level);
            Some(Compiled {
                bytes: emitted.bytes,
                variable_names: emitted.variable_names,
                marks: emitted.marks,
                source_map: SourceMap::default(),
            })
        })
    }

    /// The script's tree as written, whatever the level.
    pub fn parse(&self, path: &str) -> Outcome<Program> {
        let attach = |program: &mut Program, map| program.source_map = map;
        self.with_tokens(path, attach, |input, words| {
            let program = self.parse_tokens(input, words, false)?;
            check_procedures(&program, &Reach::of(&program), &mut input.faults);
            Some(program)
        })
    }

    /// The script with its directives obeyed and its macros expanded. `file_name` gives
    /// the text that stands for a path in `#line`.
    pub fn preprocess(&self, path: &str, file_name: impl Fn(&str) -> String) -> Outcome<Vec<u8>> {
        self.with_tokens(path, |_, _| {}, |input, _| Some(print(input, &file_name)))
    }

    /// Each macro that stands for a whole number once the file at `path` has been read,
    /// with that number. Those of one file are in order of definition.
    pub fn integer_defines(&self, path: &str) -> Outcome<Vec<(String, i32)>> {
        self.with_tokens(path, |_, _| {}, |input, _| Some(input.integer_macros()))
    }

    fn parse_tokens(
        &self,
        input: &mut Preprocessor,
        words: &mut Words,
        inline: bool,
    ) -> Option<Program> {
        let mut program = parse(input, words, inline);
        program.short_circuit = self.options.short_circuit || input.short_circuit;
        program.keep_procedures = self.options.keep_procedures;
        (!input.faults.has_errors()).then_some(program)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Workbench>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Preprocesses `path`, and if that succeeds does `work`, whose result gets the source map.
    fn with_tokens<T>(
        &self,
        path: &str,
        attach: impl FnOnce(&mut T, SourceMap),
        work: impl FnOnce(&mut Preprocessor, &mut Words) -> Option<T>,
    ) -> Outcome<T> {
        let taken = self.idle().pop();
        let mut bench = taken.unwrap_or_else(|| Workbench {
            library: Library::new(&self.options),
            words: Words::new(self.options.original_language),
            buffers: Buffers::default(),
        });
        let mut input = Preprocessor::new(
            &mut bench.library,
            &mut bench.buffers,
            &*self.sources,
            &self.options,
        );
        let unreadable = input.run(path).err().map(Diagnostic::error);
        let can_go_on = unreadable.is_none() && !input.faults.has_errors();
        let output = can_go_on
            .then(|| work(&mut input, &mut bench.words))
            .flatten();
        let Preprocessor { faults, map, .. } = input;
        let mut outcome = Outcome {
            output: output.filter(|_| !faults.has_errors()),
            diagnostics: faults.locate(&map),
            files: map.files.iter().map(|file| file.path.clone()).collect(),
        };
        outcome.files.retain(|file| **file != *Library::PREDEFINED);
        outcome.diagnostics.extend(unreadable);
        if let Some(output) = &mut outcome.output {
            attach(output, map);
        }
        if !bench.library.is_full() {
            self.idle().push(bench);
        }
        outcome
    }
}

/// A procedure needs a body only if something can reach it.
fn check_procedures(program: &Program, reach: &Reach, faults: &mut Faults) {
    for (id, procedure) in program.each_procedure() {
        if procedure.body.is_some() || !reach.procedures[id.index()] {
            continue;
        }
        let (name, pos) = (&procedure.name, procedure.pos);
        if !procedure.is(Flags::IMPORT | Flags::EXPORT) {
            faults.add(Fault::error(
                pos,
                format!("`{name}` is declared, but never defined"),
            ));
        } else if procedure.is(Flags::EXPORT) {
            faults.add(Fault::warning(
                pos,
                format!("`{name}` is exported, but never defined"),
            ));
        } else if name.eq_ignore_ascii_case("start") {
            faults.add(Fault::error(pos, "`start` cannot be imported"));
        }
    }
}
