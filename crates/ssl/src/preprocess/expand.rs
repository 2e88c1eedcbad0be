//! Macro expansion by C's rules.

use super::macros::{Definition, MacroId};
use super::{Binding, Preprocessor};
use crate::diagnostic::{Fault, Stop};
use crate::lexer::Lexer;
use crate::limits;
use crate::source::{Expansion, Pos};
use crate::token::{Kind, Token};
use std::ops::Range;

/// Where one argument lies in the output, as written and with its macros expanded.
pub(super) struct Argument {
    written: Range<usize>,
    expanded: Option<Range<usize>>,
}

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
    fn end_macro(&mut self, marker: Token) {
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
        });
        let start = self.buffers.output.len();
        if definition.has_operators {
            self.substitute_with_operators(name, definition, first_argument)?;
        } else {
            self.substitute(name, definition, first_argument)?;
        }
        self.buffers.arguments.truncate(first_argument);
        self.spend(STEPS_PER_MACRO + self.buffers.output.len() - base, name.pos)?;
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
    fn first_macro(&self, range: Range<usize>) -> Option<usize> {
        let is_macro = |token: &Token| self.binding(token.symbol) != Binding::Plain;
        Some(range.start + self.buffers.output[range].iter().position(is_macro)?)
    }

    fn take_open_paren(&mut self) -> bool {
        while let Some(marker) = self
            .buffers
            .pending
            .pop_if(|next| next.kind == Kind::EndOfMacro)
        {
            self.end_macro(marker);
        }
        self.buffers
            .pending
            .pop_if(|next| next.kind == Kind::OpenParen)
            .is_some()
    }

    fn collect_arguments(&mut self, name: Token, definition: Definition) -> Result<(), Stop> {
        let mut commas_left = match definition.parameters {
            Some(parameters) if definition.variadic => usize::from(parameters) - 1,
            _ => usize::MAX,
        };
        let (mut start, mut depth) = (self.buffers.output.len(), 0_u32);
        loop {
            let Some(mut token) = self.buffers.pending.pop() else {
                if self.read_text()? {
                    continue;
                }
                return Err(self.unclosed_call(name));
            };
            match token.kind {
                Kind::Name => {
                    token.painted |= matches!(self.binding(token.symbol), Binding::Expanding(_))
                }
                Kind::OpenParen => depth += 1,
                Kind::CloseParen if depth > 0 => depth -= 1,
                Kind::Comma if depth > 0 || commas_left == 0 => {}
                Kind::Comma | Kind::CloseParen => {
                    let written = start..self.buffers.output.len();
                    start = written.end;
                    let expanded = None;
                    self.buffers.arguments.push(Argument { written, expanded });
                    if token.kind == Kind::CloseParen {
                        return Ok(());
                    }
                    commas_left -= 1;
                    continue;
                }
                Kind::EndOfMacro => {
                    self.end_macro(token);
                    continue;
                }
                Kind::EndOfInput => return Err(self.unclosed_call(name)),
                _ => {}
            }
            self.buffers.output.push(token);
        }
    }

    #[cold]
    fn unclosed_call(&mut self, name: Token) -> Stop {
        let text = self.library.symbols.display(name.symbol);
        let message = format!("the `(` after the macro `{text}` is never closed");
        self.faults.add(Fault::error(name.pos, message))
    }

    /// Leaves exactly as many arguments as there are `parameters`.
    fn check_argument_count(
        &mut self,
        name: Token,
        id: MacroId,
        definition: Definition,
        first: usize,
        parameters: usize,
    ) {
        let arguments = &mut self.buffers.arguments;
        let mut given = arguments.len() - first;
        if given == parameters {
            return;
        }
        given -= usize::from(given == 1 && parameters == 0 && arguments[first].written.is_empty());
        arguments.resize_with(first + parameters, || Argument {
            written: 0..0,
            expanded: None,
        });
        if given != parameters && given + usize::from(definition.variadic) != parameters {
            let text = self.library.symbols.display(name.symbol);
            let wanted = crate::count(parameters, "argument");
            let message = format!("the macro `{text}` takes {wanted}, but is given {given}");
            let defined = Pos::written(self.library.macros[id.index()].name_offset);
            self.faults
                .add(Fault::error(name.pos, message).see("it is defined here", defined));
        }
    }

    /// Expands each argument that the body uses other than through `#` or `##`.
    fn expand_arguments(
        &mut self,
        name: Token,
        definition: Definition,
        first: usize,
    ) -> Result<(), Stop> {
        for at in definition.body() {
            let token = self.library.bodies[at];
            if token.kind != Kind::Parameter || self.is_operand(at, definition) {
                continue;
            }
            let argument = first + token.symbol.index();
            if let Argument {
                written,
                expanded: None,
            } = &self.buffers.arguments[argument]
            {
                let expanded = self.expand_argument(name, written.clone())?;
                self.buffers.arguments[argument].expanded = Some(expanded);
            }
        }
        Ok(())
    }

    fn is_operand(&self, at: usize, definition: Definition) -> bool {
        let (body, kind) = (definition.body(), |at: usize| self.library.bodies[at].kind);
        definition.has_operators
            && (at > body.start && matches!(kind(at - 1), Kind::Hash | Kind::Paste)
                || at + 1 < body.end && kind(at + 1) == Kind::Paste)
    }

    fn expand_argument(
        &mut self,
        name: Token,
        written: Range<usize>,
    ) -> Result<Range<usize>, Stop> {
        if self.first_macro(written.clone()).is_none() {
            return Ok(written);
        }
        if self.depth >= limits::NESTING {
            let message = format!("macro arguments nest more than {} deep", limits::NESTING);
            return Err(self.faults.add(Fault::error(name.pos, message)));
        }
        self.spend(written.len(), name.pos)?;
        let start = self.buffers.output.len();
        self.buffers
            .pending
            .push(Token::marker(Kind::EndOfInput, name.pos));
        self.buffers
            .pending
            .extend(self.buffers.output[written].iter().rev());
        self.depth += 1;
        let result = self.expand();
        self.depth -= 1;
        result.map(|()| start..self.buffers.output.len())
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

    #[inline]
    fn substitute(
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

    fn substitute_with_operators(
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
