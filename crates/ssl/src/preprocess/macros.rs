//! Macro definitions, lexed on first use.

use super::library::Library;
use crate::diagnostic::Fault;
use crate::lexer::Lexer;
use crate::source::{Pos, SourceFile};
use crate::symbol::{Symbol, Symbols};
use crate::token::{Kind, Token};
use rustc_hash::FxHashMap;
use std::num::NonZeroU32;

/// One `#define` in one file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MacroId(NonZeroU32);

impl MacroId {
    pub fn push(macros: &mut Vec<Macro>, new: Macro) -> Self {
        let id = Self(NonZeroU32::MIN.saturating_add(macros.len() as u32));
        macros.push(new);
        id
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

pub(super) struct Macro {
    pub name_offset: u32,
    after_name: u32,
    definition: Option<Definition>,
}

impl Macro {
    pub fn new(name: Token, after_name: Pos) -> Self {
        Self {
            name_offset: name.pos.offset,
            after_name: after_name.offset,
            definition: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Definition {
    /// `None` for a macro that is used without brackets.
    pub parameters: Option<u16>,
    /// The last parameter takes all the remaining arguments.
    pub variadic: bool,
    /// The body uses `#` or `##`.
    pub has_operators: bool,
    start: u32,
    end: u32,
}

impl Definition {
    /// Where the body lies in [`Library::bodies`].
    pub fn body(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Library {
    #[inline]
    pub(super) fn definition(&mut self, id: MacroId) -> Result<Definition, Box<Fault>> {
        match self.macros[id.index()].definition {
            Some(definition) => Ok(definition),
            None => self.read_definition(id),
        }
    }

    #[cold]
    fn read_definition(&mut self, id: MacroId) -> Result<Definition, Box<Fault>> {
        let entry = &mut self.macros[id.index()];
        let file = SourceFile::holding(&self.files, entry.after_name);
        let mut lexer = Lexer::new(&file.bytes, file.base, true);
        lexer.at = (entry.after_name - file.base) as usize;
        let has_parameters = lexer.peek() == Some(b'(');
        let (mut names, mut variadic) = (FxHashMap::default(), false);
        if has_parameters {
            lexer.at += 1;
            variadic =
                read_parameters(&mut lexer, &mut self.symbols, &mut names).ok_or_else(|| {
                    let message = "a macro's parameters are different names with commas between";
                    Fault::error(Pos::written(entry.name_offset), message)
                })?;
        }
        let start = self.bodies.len() as u32;
        let mut has_operators = false;
        while let Some(mut token) = lexer.token(&mut self.symbols) {
            if let Some(&number) = names.get(&token.symbol) {
                (token.kind, token.symbol) = (Kind::Parameter, Symbol(number.into()));
            }
            has_operators |= matches!(token.kind, Kind::Hash | Kind::Paste);
            self.bodies.push(token);
        }
        Ok(*entry.definition.insert(Definition {
            parameters: has_parameters.then_some(names.len() as u16),
            variadic,
            has_operators,
            start,
            end: self.bodies.len() as u32,
        }))
    }

    /// Whether two definitions differ in more than spacing and parameter names.
    pub(super) fn differ(&mut self, one: MacroId, other: MacroId) -> bool {
        let (Ok(one), Ok(other)) = (self.definition(one), self.definition(other)) else {
            return false;
        };
        let body = |definition: Definition| {
            let tokens = self.bodies[definition.body()].iter();
            tokens.map(|token| (token.kind, token.symbol))
        };
        one.parameters != other.parameters || body(one).ne(body(other))
    }
}

/// Reads up to the closing bracket, and says whether the macro is variadic.
fn read_parameters(
    lexer: &mut Lexer,
    symbols: &mut Symbols,
    names: &mut FxHashMap<Symbol, u16>,
) -> Option<bool> {
    loop {
        let token = lexer.token(symbols)?;
        let name = match token.kind {
            Kind::CloseParen if names.is_empty() => return Some(false),
            Kind::Name => token.symbol,
            Kind::Ellipsis => symbols.intern(b"__VA_ARGS__"),
            _ => return None,
        };
        let count = u16::try_from(names.len() + 1).ok()?;
        if names.insert(name, count - 1).is_some() {
            return None;
        }
        match (token.kind, lexer.token(symbols)?.kind) {
            (Kind::Name, Kind::Comma) => {}
            (last, Kind::CloseParen) => return Some(last == Kind::Ellipsis),
            (Kind::Name, Kind::Ellipsis) => {
                return (lexer.token(symbols)?.kind == Kind::CloseParen).then_some(true);
            }
            _ => return None,
        }
    }
}
