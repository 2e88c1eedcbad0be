//! A C preprocessor that works on tokens and remembers where each came from.

mod arguments;
mod condition;
mod expand;
mod library;
mod macros;
mod print;
mod scan;
mod substitute;

pub(crate) use library::Library;
pub(crate) use print::print;

use crate::diagnostic::{Fault, Faults, Stop};
use crate::source::{Pos, SourceMap};
use crate::sources::Sources;
use crate::symbol::Symbol;
use crate::token::{Kind, Token};
use crate::{Options, limits};
use macros::MacroId;
use rustc_hash::FxHashSet;
use scan::{ScannedFile, Step, Target, Test};
use std::ops::Range;
use std::sync::Arc;

/// What a name means to the preprocessor right now.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Binding {
    #[default]
    Plain,
    Macro(MacroId),
    /// A macro in the middle of its own expansion.
    Expanding(MacroId),
    Line,
    File,
}

/// Vectors that keep their capacity from script to script.
#[derive(Default)]
pub(crate) struct Buffers {
    /// The result. Arguments and substitutions are built on top of it, then taken off.
    pub output: Vec<Token>,
    /// Tokens waiting to be expanded, the next one last.
    pending: Vec<Token>,
    /// By symbol.
    bindings: Vec<Binding>,
    arguments: Vec<arguments::Argument>,
}

pub(crate) struct Preprocessor<'a> {
    pub library: &'a mut Library,
    pub buffers: &'a mut Buffers,
    pub faults: Faults,
    pub map: SourceMap,
    /// `#pragma sce` was met.
    pub short_circuit: bool,
    sources: &'a dyn Sources,
    pub options: &'a Options,
    script: Arc<str>,
    /// The files being read, innermost last, each with its next step.
    open: Vec<(Arc<ScannedFile>, usize)>,
    /// The bases of the files that said `#pragma once`.
    once: FxHashSet<u32>,
    steps_left: usize,
    depth: u32,
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        library: &'a mut Library,
        buffers: &'a mut Buffers,
        sources: &'a dyn Sources,
        options: &'a Options,
    ) -> Self {
        buffers.output.clear();
        buffers.pending.clear();
        buffers.arguments.clear();
        buffers.bindings.fill(Binding::Plain);
        if options.preprocess {
            *library
                .symbols
                .intern(b"__LINE__")
                .row(&mut buffers.bindings) = Binding::Line;
            *library
                .symbols
                .intern(b"__FILE__")
                .row(&mut buffers.bindings) = Binding::File;
        }
        Self {
            library,
            buffers,
            faults: Faults::default(),
            map: SourceMap::default(),
            short_circuit: false,
            sources,
            options,
            script: "".into(),
            open: Vec::new(),
            once: FxHashSet::default(),
            steps_left: limits::PREPROCESSOR_STEPS,
            depth: 0,
        }
    }

    /// Expands the script at `path` into the output, which ends with [`Kind::EndOfInput`].
    /// Fails only if the script cannot be read.
    pub fn run(&mut self, path: &str) -> Result<(), String> {
        let found = self.sources.find(path);
        let script = self
            .library
            .read(self.sources, found.as_deref().unwrap_or(path))?;
        let text_length = script.source.bytes.trim_ascii_end().len() as u32;
        let end = Pos::written(script.source.base + text_length);
        self.script = script.source.path.clone();
        self.enter(script);
        if let Some(predefined) = self.library.predefined.clone() {
            self.enter(predefined);
        }
        _ = self.expand_open_files();
        self.buffers
            .output
            .push(Token::marker(Kind::EndOfInput, end));
        Ok(())
    }

    /// Puts the file that `name` quotes into the output at `at`, for SSL's own `include`.
    pub fn splice_file(&mut self, name: Token, at: usize) -> Result<(), Stop> {
        let rest = self.buffers.output.split_off(at);
        let target = self.quoted_target(name);
        let result = self.spend(rest.len() + 1000, name.pos);
        let result = result
            .and_then(|()| self.include(target))
            .and_then(|()| self.expand_open_files());
        self.buffers.output.extend(rest);
        result
    }

    fn expand_open_files(&mut self) -> Result<(), Stop> {
        while self.read_text()? {
            self.expand()?;
        }
        self.check_expanded_bytes()
    }

    /// A long string or name is only one token, yet each use of it costs its length.
    fn check_expanded_bytes(&mut self) -> Result<(), Stop> {
        let (symbols, output) = (&self.library.symbols, &self.buffers.output);
        if symbols.longest().saturating_mul(output.len()) <= limits::EXPANDED_BYTES {
            return Ok(());
        }
        self.steps_left = self.steps_left.saturating_sub(output.len());
        let mut bytes = 0;
        for token in output {
            bytes += symbols.text(token.symbol).len();
            if bytes > limits::EXPANDED_BYTES {
                return Err(self.too_much(token.pos));
            }
        }
        Ok(())
    }

    fn binding(&self, name: Symbol) -> Binding {
        let binding = self.buffers.bindings.get(name.index());
        binding.copied().unwrap_or_default()
    }

    /// The macros now defined, in the order that their files were first read.
    fn defined(&self) -> Vec<(MacroId, Symbol)> {
        let mut defined = Vec::new();
        for (binding, symbol) in self.buffers.bindings.iter().zip(0..) {
            if let Binding::Macro(id) = *binding {
                defined.push((id, Symbol(symbol)));
            }
        }
        defined.sort_unstable_by_key(|&(id, _)| id);
        defined
    }

    pub fn macro_names(&self) -> impl Iterator<Item = &str> {
        let text = |(_, name)| str::from_utf8(self.library.symbols.text(name)).ok();
        self.defined().into_iter().filter_map(text)
    }

    /// Each macro that expands to a whole number, with the number.
    pub fn integer_macros(&mut self) -> Vec<(String, i32)> {
        let faults = std::mem::take(&mut self.faults);
        let mut integers = Vec::new();
        for (id, name) in self.defined() {
            let pos = Pos::written(self.library.macros[id.index()].name_offset);
            let tokens = self.expand_line(&[Token::new(Kind::Name, name, pos)]);
            let symbols = &self.library.symbols;
            if let Ok(tokens) = tokens
                && tokens.iter().all(|token| token.kind != Kind::Name)
                && let Ok(value) = condition::evaluate(&tokens, symbols, pos)
            {
                integers.push((symbols.display(name).into_owned(), value as i32));
            }
        }
        self.faults = faults;
        integers
    }

    #[inline]
    fn spend(&mut self, steps: usize, pos: Pos) -> Result<(), Stop> {
        let held = self.buffers.output.len() + self.buffers.pending.len();
        self.steps_left = self.steps_left.saturating_sub(steps);
        if self.steps_left > 0 && held <= limits::TOKENS {
            return Ok(());
        }
        Err(self.too_much(pos))
    }

    #[cold]
    fn too_much(&mut self, pos: Pos) -> Stop {
        let fault = Fault::error(pos, "the script is too large once expanded");
        self.faults.add(fault.help(format!(
            "the limit is {} tokens or {} MiB; look for macros or includes that multiply one another",
            limits::TOKENS, limits::EXPANDED_BYTES >> 20
        )))
    }

    fn enter(&mut self, file: Arc<ScannedFile>) {
        let known = &mut self.map.files;
        if let Err(at) = known.binary_search_by_key(&file.source.base, |known| known.base) {
            known.insert(at, file.source.clone());
            for fault in &file.faults {
                self.faults.add(fault.clone());
            }
        }
        if !self.once.contains(&file.source.base) {
            self.open.push((file, 0));
        }
    }

    /// Obeys directives up to the next run of text, and makes that pending.
    /// False when every file has ended.
    fn read_text(&mut self) -> Result<bool, Stop> {
        'files: while let Some((file, mut next)) = self.open.last().cloned() {
            let level = self.open.len() - 1;
            while let Some(step) = file.steps.get(next) {
                next += 1;
                self.steps_left = self.steps_left.saturating_sub(1);
                match step {
                    &Step::Define(name, id) => self.define(name, id),
                    Step::Undefine(name) => *name.row(&mut self.buffers.bindings) = Binding::Plain,
                    Step::Branch { test, otherwise } => {
                        if !self.holds(test, &file)? {
                            next = *otherwise as usize;
                        }
                    }
                    Step::Jump { to } => next = *to as usize,
                    Step::Once => _ = self.once.insert(file.source.base),
                    Step::ShortCircuit => self.short_circuit = true,
                    Step::Report(fault) => _ = self.faults.add((**fault).clone()),
                    Step::Text(range) => {
                        self.open[level].1 = next;
                        let text = file.tokens(range);
                        self.buffers.pending.extend(text.iter().rev());
                        return self.spend(text.len(), text[0].pos).map(|()| true);
                    }
                    &Step::Include(target) => {
                        self.open[level].1 = next;
                        self.include(target)?;
                        continue 'files;
                    }
                    Step::IncludeExpanded(range, pos) => {
                        self.open[level].1 = next;
                        self.include_expanded(file.tokens(range), *pos)?;
                        continue 'files;
                    }
                }
            }
            self.open.pop();
        }
        Ok(false)
    }

    #[inline]
    fn define(&mut self, name: Symbol, id: MacroId) {
        let binding = name.row(&mut self.buffers.bindings);
        if let Binding::Macro(earlier) = std::mem::replace(binding, Binding::Macro(id))
            && earlier != id
        {
            self.check_redefinition(name, earlier, id);
        }
    }

    #[cold]
    fn check_redefinition(&mut self, name: Symbol, earlier: MacroId, id: MacroId) {
        let length = self.library.definition(id).map_or(0, |it| it.body().len());
        self.steps_left = self.steps_left.saturating_sub(length);
        if self.steps_left > 0 && self.library.differ(earlier, id) {
            let pos = |id: MacroId| Pos::written(self.library.macros[id.index()].name_offset);
            let name = self.library.symbols.display(name);
            let fault = Fault::warning(pos(id), format!("`{name}` is defined again, differently"));
            self.faults
                .add(fault.see("it was defined here", pos(earlier)));
        }
    }

    fn holds(&mut self, test: &Test, file: &ScannedFile) -> Result<bool, Stop> {
        match test {
            Test::Defined(name) => Ok(self.binding(*name) != Binding::Plain),
            Test::Undefined(name) => Ok(self.binding(*name) == Binding::Plain),
            Test::Expression(range, pos) => self.condition(file.tokens(range), *pos),
        }
    }

    fn quoted_target(&mut self, quoted: Token) -> Target {
        let text = self.library.symbols.text(quoted.symbol).to_vec();
        Target {
            name: self.library.symbols.intern(&text[1..text.len() - 1]),
            angled: false,
            pos: quoted.pos,
        }
    }

    fn include_expanded(&mut self, tokens: &[Token], pos: Pos) -> Result<(), Stop> {
        let target = match &self.expand_line(tokens)?[..] {
            &[quoted] if quoted.kind == Kind::Text => self.quoted_target(quoted),
            [open, inside @ .., close]
                if (open.kind, close.kind) == (Kind::Less, Kind::Greater) =>
            {
                let symbols = &mut self.library.symbols;
                let parts = inside.iter().flat_map(|token| symbols.text(token.symbol));
                let name = symbols.intern(&parts.copied().collect::<Vec<_>>());
                let angled = true;
                Target { name, angled, pos }
            }
            _ => {
                let message = "expected a file name in quotes after `#include`";
                return Err(self.faults.add(Fault::error(pos, message)));
            }
        };
        self.include(target)
    }

    /// A missing file stops the script: every error after it would be its echo.
    fn include(&mut self, target: Target) -> Result<(), Stop> {
        const STEPS_PER_INCLUDE: usize = 64;
        self.spend(STEPS_PER_INCLUDE, target.pos)?;
        if self.open.len() >= limits::INCLUDE_DEPTH {
            let message = format!("includes nest more than {} deep", limits::INCLUDE_DEPTH);
            let help = "if files include one another, guard them with `#ifndef` or `#pragma once`";
            return Err(self
                .faults
                .add(Fault::error(target.pos, message).help(help.to_owned())));
        }
        let includer = self
            .open
            .last()
            .map_or(&self.script, |(file, _)| &file.source.path);
        let beside = [&**includer, &*self.script];
        let file = self
            .library
            .include(self.sources, target, beside, &self.options.include_dirs);
        let file = file.map_err(|fault| self.faults.add(*fault))?;
        self.enter(file);
        Ok(())
    }
}

impl ScannedFile {
    fn tokens(&self, range: &Range<u32>) -> &[Token] {
        &self.tokens[range.start as usize..range.end as usize]
    }
}
