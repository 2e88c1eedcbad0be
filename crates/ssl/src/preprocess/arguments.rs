//! The arguments of a macro: collecting them, and expanding the macros in them.

use super::macros::{Definition, MacroId};
use super::{Binding, Preprocessor};
use crate::diagnostic::{Fault, Stop};
use crate::limits;
use crate::source::Pos;
use crate::token::{Kind, Token};
use std::ops::Range;

/// Where one argument lies in the output, as written and with its macros expanded.
pub(super) struct Argument {
    pub written: Range<usize>,
    pub expanded: Option<Range<usize>>,
}

impl Preprocessor<'_> {
    pub(super) fn take_open_paren(&mut self) -> bool {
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

    pub(super) fn collect_arguments(
        &mut self,
        name: Token,
        definition: Definition,
    ) -> Result<(), Stop> {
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
    pub(super) fn check_argument_count(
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
    pub(super) fn expand_arguments(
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
}
