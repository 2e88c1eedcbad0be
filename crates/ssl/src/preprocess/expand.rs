//! Macro expansion by C's rules.

use super::macros::MacroId;
use super::{Binding, Preprocessor};
use crate::diagnostic::Stop;
use crate::source::Expansion;
use crate::token::{Kind, Token};
use std::ops::Range;

impl Preprocessor<'_> {
    /// Moves pending tokens to the output, up to an [`Kind::EndOfInput`] or the last of them.
    pub(super) fn expand(&mut self) -> Result<(), Stop> {
        while let Some(mut token) = self.buffers.pending.pop() {
            match token.kind {
                Kind::Name if !token.painted => match self.binding(token.symbol) {
                    Binding::Plain => {}
                    Binding::Macro(id) => {
                        self.invoke(token, id)?;
                        continue;
                    }
                    Binding::Expanding(_) => token.painted = true,
                    binding @ (Binding::Line | Binding::File) => {
                        token = self.whereabouts(token, binding)
                    }
                },
                Kind::EndOfMacro => {
                    self.end_macro(token);
                    continue;
                }
                Kind::EndOfInput => break,
                _ => {}
            }
            self.buffers.output.push(token);
        }
        Ok(())
    }

    /// Expands the tokens of a directive.
    pub(super) fn expand_line(&mut self, tokens: &[Token]) -> Result<Vec<Token>, Stop> {
        let (start, waiting) = (self.buffers.output.len(), self.buffers.pending.len());
        let pos = tokens.first().map(|token| token.pos).unwrap_or_default();
        self.buffers
            .pending
            .push(Token::marker(Kind::EndOfInput, pos));
        self.buffers.pending.extend(tokens.iter().rev());
        let result = self.spend(tokens.len(), pos).and_then(|()| self.expand());
        for left in self.buffers.pending.split_off(waiting) {
            if left.kind == Kind::EndOfMacro {
                self.end_macro(left);
            }
        }
        let expanded = self.buffers.output.split_off(start);
        result.map(|()| expanded)
    }

    #[cold]
    fn whereabouts(&mut self, token: Token, binding: Binding) -> Token {
        let (path, line) = self.map.line(token.pos);
        let (kind, text) = match binding {
            Binding::Line => (Kind::Number, line.to_string()),
            _ => (
                Kind::Text,
                format!("\"{}\"", path.rsplit('/').next().unwrap_or(path)),
            ),
        };
        let symbol = self.library.symbols.intern(text.as_bytes());
        Token {
            kind,
            symbol,
            ..token
        }
    }

    #[inline]
    pub(super) fn end_macro(&mut self, marker: Token) {
        let binding = &mut self.buffers.bindings[marker.symbol.index()];
        if let Binding::Expanding(id) = *binding {
            *binding = Binding::Macro(id);
        }
    }

    fn invoke(&mut self, name: Token, id: MacroId) -> Result<(), Stop> {
        const STEPS_PER_MACRO: usize = 8;
        let definition = self.library.definition(id);
        let definition = definition.map_err(|fault| self.faults.add(*fault))?;
        let (base, first_argument) = (self.buffers.output.len(), self.buffers.arguments.len());
        if let Some(parameters) = definition.parameters {
            if !self.take_open_paren() {
                self.buffers.output.push(name);
                return Ok(());
            }
            self.collect_arguments(name, definition)?;
            self.check_argument_count(name, id, definition, first_argument, parameters.into());
            self.expand_arguments(name, definition, first_argument)?;
        }
        self.map.expansions.push(Expansion {
            definition: self.library.macros[id.index()].name_offset,
            call: name.pos,
            written: self.map.written(name.pos).offset,
        });
        let start = self.buffers.output.len();
        if definition.has_operators {
            self.substitute_with_operators(name, definition, first_argument)?;
        } else {
            self.substitute(name, definition, first_argument)?;
        }
        self.buffers.arguments.truncate(first_argument);
        // Empty arguments make no tokens, but reading the macro still takes time.
        let read = definition.body().len() + usize::from(definition.parameters.unwrap_or(0));
        let made = self.buffers.output.len() - base;
        self.spend(STEPS_PER_MACRO + made.max(read), name.pos)?;
        self.rescan(name, id, start, base);
        Ok(())
    }

    /// Moves the substitution at `start` down to `base`, except that from its first macro
    /// on it becomes pending.
    #[inline]
    fn rescan(&mut self, name: Token, id: MacroId, start: usize, base: usize) {
        if let Some(first) = self.buffers.output.get_mut(start) {
            first.spaced = name.spaced;
        }
        let mut end = self.buffers.output.len();
        if let Some(found) = self.first_macro(start..end) {
            self.buffers.bindings[name.symbol.index()] = Binding::Expanding(id);
            self.buffers
                .pending
                .push(Token::new(Kind::EndOfMacro, name.symbol, name.pos));
            self.buffers
                .pending
                .extend(self.buffers.output[found..].iter().rev());
            end = found;
        }
        if start != base {
            self.buffers.output.copy_within(start..end, base);
        }
        self.buffers.output.truncate(base + end - start);
    }

    #[inline]
    pub(super) fn first_macro(&self, range: Range<usize>) -> Option<usize> {
        let is_macro = |token: &Token| self.binding(token.symbol) != Binding::Plain;
        Some(range.start + self.buffers.output[range].iter().position(is_macro)?)
    }
}
