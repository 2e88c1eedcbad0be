//! Writing out a macro's body, with its arguments in place and `#` and `##` obeyed.

use super::Preprocessor;
use super::macros::Definition;
use crate::diagnostic::{Fault, Stop};
use crate::lexer::Lexer;
use crate::limits;
use crate::source::Pos;
use crate::token::{Kind, Token};
use std::ops::Range;

impl Preprocessor<'_> {
    #[inline]
    pub(super) fn substitute(
        &mut self,
        name: Token,
        definition: Definition,
        first: usize,
    ) -> Result<(), Stop> {
        for at in definition.body() {
            let token = self.body_token(at);
            if token.kind == Kind::Parameter {
                let argument = &self.buffers.arguments[first + token.symbol.index()];
                self.copy_argument(name, token, argument.expanded.clone().unwrap_or_default())?;
            } else {
                self.buffers.output.push(token);
            }
        }
        Ok(())
    }

    pub(super) fn substitute_with_operators(
        &mut self,
        name: Token,
        definition: Definition,
        first: usize,
    ) -> Result<(), Stop> {
        let mut body = definition.body().peekable();
        // Where the run of operands that `##` joins began: an empty argument joins nothing.
        let mut run_start = self.buffers.output.len();
        let mut pasting = false;
        while let Some(at) = body.next() {
            let (token, start) = (self.body_token(at), self.buffers.output.len());
            let is_parameter = |&at: &usize| self.library.bodies[at].kind == Kind::Parameter;
            if token.kind == Kind::Paste {
                pasting = true;
                continue;
            } else if token.kind == Kind::Hash
                && let Some(operand) = body.next_if(is_parameter)
            {
                self.stringify(token, first + self.library.bodies[operand].symbol.index())?;
            } else if token.kind == Kind::Parameter {
                let argument = &self.buffers.arguments[first + token.symbol.index()];
                let expanded = argument
                    .expanded
                    .clone()
                    .filter(|_| !self.is_operand(at, definition));
                self.copy_argument(name, token, expanded.unwrap_or(argument.written.clone()))?;
            } else {
                self.buffers.output.push(token);
            }
            if !std::mem::take(&mut pasting) {
                run_start = start;
            } else if run_start < start && start < self.buffers.output.len() {
                self.paste(start)?;
            }
        }
        Ok(())
    }

    /// Whether `#` or `##` takes the token at `at` of the body.
    pub(super) fn is_operand(&self, at: usize, definition: Definition) -> bool {
        let (body, kind) = (definition.body(), |at: usize| self.library.bodies[at].kind);
        definition.has_operators
            && (at > body.start && matches!(kind(at - 1), Kind::Hash | Kind::Paste)
                || at + 1 < body.end && kind(at + 1) == Kind::Paste)
    }

    /// A token of the body, marked as coming from the latest expansion.
    #[inline]
    fn body_token(&self, at: usize) -> Token {
        let mut token = self.library.bodies[at];
        token.pos.expansion = self.map.expansions.len() as u32;
        token
    }

    #[inline]
    fn copy_argument(
        &mut self,
        name: Token,
        parameter: Token,
        tokens: Range<usize>,
    ) -> Result<(), Stop> {
        let start = self.buffers.output.len();
        self.buffers.output.extend_from_within(tokens);
        if let Some(first) = self.buffers.output.get_mut(start) {
            first.spaced = parameter.spaced;
        }
        self.spend(0, name.pos)
    }

    fn stringify(&mut self, hash: Token, argument: usize) -> Result<(), Stop> {
        let written = self.buffers.arguments[argument].written.clone();
        let mut text = vec![b'"'];
        for (index, token) in self.buffers.output[written].iter().enumerate() {
            if token.spaced && index > 0 {
                text.push(b' ');
            }
            for &byte in self.library.symbols.text(token.symbol) {
                if matches!(byte, b'"' | b'\\') && token.kind != Kind::Stray {
                    text.push(b'\\');
                }
                text.push(byte);
            }
            if text.len() > limits::STRING_BYTES {
                break;
            }
        }
        text.push(b'"');
        self.spend_on_spelling(&text, hash.pos)?;
        let (kind, symbol) = (Kind::Text, self.library.symbols.intern(&text));
        self.buffers.output.push(Token {
            kind,
            symbol,
            ..hash
        });
        Ok(())
    }

    fn spend_on_spelling(&mut self, text: &[u8], pos: Pos) -> Result<(), Stop> {
        if text.len() > limits::STRING_BYTES {
            let message = format!(
                "this makes a token longer than {} bytes",
                limits::STRING_BYTES
            );
            return Err(self.faults.add(Fault::error(pos, message)));
        }
        self.spend(text.len(), pos)
    }

    /// Joins the token at `right` to the one before. Two that make no single token stay apart.
    fn paste(&mut self, right: usize) -> Result<(), Stop> {
        let [left, second] = [right - 1, right].map(|at| self.buffers.output[at]);
        let text = [left, second]
            .map(|token| self.library.symbols.text(token.symbol))
            .concat();
        self.spend_on_spelling(&text, left.pos)?;
        let mut lexer = Lexer::new(&text, 0, true);
        match lexer.token(&mut self.library.symbols) {
            Some(Token { kind, symbol, .. }) if lexer.peek().is_none() => {
                let painted = false;
                self.buffers.output[right - 1] = Token {
                    kind,
                    symbol,
                    painted,
                    ..left
                };
                self.buffers.output.remove(right);
            }
            _ => self.buffers.output[right].spaced = false,
        }
        Ok(())
    }
}
