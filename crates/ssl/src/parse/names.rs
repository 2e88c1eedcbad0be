//! Declaring names, finding them, and explaining those that are not found.

use super::words::CONSTANTS;
use super::{Parsed, Parser};
use crate::diagnostic::{Fault, Stop};
use crate::limits;
use crate::source::Pos;
use crate::symbol::Symbol;
use crate::token::{KEYWORDS, Kind, Token};
use crate::tree::{Constant, Declared, StringId, Var, Variable};
use wayworn_formats::nearest_name;
use wayworn_formats::script::Function;

const MOST_SLIPS: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Name {
    pub token: Token,
    /// In lower case.
    pub key: Symbol,
}

impl Parser<'_, '_> {
    #[inline]
    pub(super) fn name(&mut self) -> Parsed<Name> {
        if !self.is(Kind::Name) {
            return Err(self.not_a_name());
        }
        let (token, key) = (self.token(), Symbol(self.word.value));
        self.advance();
        Ok(Name { token, key })
    }

    #[cold]
    fn not_a_name(&mut self) -> Stop {
        let token = self.token();
        if token.kind != Kind::Name {
            return self.expected("a name");
        }
        let message = format!(
            "`{}` is a word of the language, so it cannot be a name",
            self.spelling(token)
        );
        self.advance();
        self.error(token.pos, message)
    }

    #[inline]
    pub(super) fn look_up(&self, name: Name) -> Option<Declared> {
        match self.locals.get(&name.key) {
            Some(&local) => Some(Declared::Variable(Var::Local(local))),
            None => self.top_level.get(&name.key).copied(),
        }
    }

    /// After an error this gives a stand-in, so that parsing goes on.
    pub(super) fn variable(&mut self, name: Name) -> Var {
        match self.look_up(name) {
            Some(Declared::Variable(var)) => return var,
            Some(Declared::Procedure(_)) => {
                let message = format!(
                    "`{}` is a procedure, not a variable",
                    self.spelling(name.token)
                );
                self.error(name.token.pos, message);
            }
            None => self.unknown_name(name),
        }
        self.temporary(name.token.pos)
    }

    pub(super) fn new_variable(&mut self, name: Name) -> Variable {
        Variable {
            name: self.spelling(name.token),
            pos: name.token.pos,
            initial: Constant::Int(0),
        }
    }

    pub(super) fn declare(&mut self, name: Name, meaning: Declared) {
        let length = self.input.library.symbols.text(name.key).len();
        self.fits_table(length, name.token.pos);
        if self.top_level.contains_key(&name.key) {
            return self.redeclared(name);
        }
        self.top_level.insert(name.key, meaning);
        self.program.declared.push(meaning);
    }

    #[cold]
    pub(super) fn redeclared(&mut self, name: Name) {
        let earlier = match self.look_up(name) {
            Some(Declared::Procedure(id)) => self.program[id].pos,
            Some(Declared::Variable(var)) => self.program.variable(self.current, var).pos,
            None => name.token.pos,
        };
        let message = format!("`{}` is already defined", self.spelling(name.token));
        self.report(Fault::error(name.token.pos, message).see("it was defined here", earlier));
    }

    fn add_local(&mut self, variable: Variable) -> u32 {
        let locals = &mut self.program[self.current].locals;
        locals.push(variable);
        locals.len() as u32 - 1
    }

    pub(super) fn declare_local(&mut self, name: Name) -> u32 {
        if self.locals.contains_key(&name.key) {
            self.redeclared(name);
        }
        let variable = self.new_variable(name);
        let local = self.add_local(variable);
        self.locals.insert(name.key, local);
        local
    }

    pub(super) fn temporary(&mut self, pos: Pos) -> Var {
        let (name, initial) = (String::new(), Constant::Int(0));
        Var::Local(self.add_local(Variable { name, pos, initial }))
    }

    fn fits_table(&mut self, length: usize, pos: Pos) {
        if length > limits::STRING_BYTES {
            let most = limits::STRING_BYTES;
            self.error(
                pos,
                format!("this is {length} bytes long, and a script can hold {most}"),
            );
        }
    }

    /// Strings are numbered in order of their first appearance, as sslc lays them out.
    pub(super) fn add_string(&mut self, text: Symbol, pos: Pos) -> StringId {
        if let Some(&id) = self.strings.get(&text) {
            return id;
        }
        let id = StringId(self.program.strings.len() as u32);
        self.strings.insert(text, id);
        self.program
            .strings
            .push(self.input.library.symbols.text(text).into());
        self.fits_table(self.program[id].len(), pos);
        id
    }

    #[cold]
    pub(super) fn unknown_name(&mut self, name: Name) {
        if self.unknown.insert(name.key) && !self.gave_up {
            let text = self.spelling(name.token);
            let help = self.explain_unknown(name, &text);
            self.report(Fault::error(name.token.pos, format!("unknown name `{text}`")).help(help));
        }
    }

    fn explain_unknown(&mut self, name: Name, text: &str) -> Option<String> {
        if name.token.painted {
            return Some(format!(
                "the macro `{text}` is recursive, and a macro never expands inside itself"
            ));
        }
        if self.is_defined_later(name) {
            return Some(format!(
                "it is defined further down: put `procedure {text};` above this"
            ));
        }
        let macros: Vec<_> = self.input.macro_names().collect();
        if macros.contains(&text) {
            return Some(format!(
                "`{text}` is a macro: it needs its arguments, and its `#define` must come first"
            ));
        }
        let program = &self.program;
        let variables = program[self.current].locals.iter().chain(&program.globals);
        let variables =
            variables.chain(program.externals.iter().map(|external| &external.variable));
        let known = (variables.map(|variable| variable.name.as_str()))
            .chain(
                program
                    .procedures
                    .iter()
                    .map(|procedure| procedure.name.as_str()),
            )
            .chain(Function::ALL.iter().map(|function| function.name()))
            .chain(KEYWORDS.iter().map(|&(word, _)| word))
            .chain(CONSTANTS.iter().map(|&(word, _)| word))
            .chain(macros);
        let near = nearest_name(text, known.filter(|known| !known.is_empty()))?;
        // Long names share long prefixes, so only a slip of a few letters counts.
        if strsim::osa_distance(&text.to_lowercase(), &near.to_lowercase()) > MOST_SLIPS {
            return None;
        }
        Some(if near.eq_ignore_ascii_case(text) {
            format!("did you mean `{near}`? Letter case matters in a macro's name")
        } else {
            format!("did you mean `{near}`?")
        })
    }

    fn is_defined_later(&mut self, name: Name) -> bool {
        (self.at..self.tokens.len() - 1).any(|at| {
            self.kind_at(at) == Kind::Procedure && {
                let word = self
                    .words
                    .of(&self.tokens[at + 1], &mut self.input.library.symbols);
                (word.kind, word.value) == (Kind::Name, name.key.0)
            }
        })
    }
}
