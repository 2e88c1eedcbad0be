//! The way back in after a syntax error, so that one run finds many.

use super::{Parsed, Parser};
use crate::diagnostic::{Fault, Stop};
use crate::token::Kind;

impl Parser<'_, '_> {
    /// Skips the rest of a faulty statement, but still checks the blocks in it.
    #[cold]
    pub(super) fn recover(&mut self) -> Parsed {
        while !self.gave_up {
            match self.word.kind {
                Kind::Procedure | Kind::EndOfInput => break,
                Kind::End | Kind::Case | Kind::Default => return Ok(()),
                Kind::Semicolon => self.advance(),
                Kind::Begin => self.faulty_statements_block()?,
                _ => {
                    self.advance();
                    continue;
                }
            }
            if !self.is(Kind::Else) {
                return Ok(());
            }
        }
        Err(Stop)
    }

    /// The block may belong to a loop or a `switch`, so it allows what those allow.
    fn faulty_statements_block(&mut self) -> Parsed {
        let (begin, context) = (self.pos(), self.context);
        self.descend()?;
        self.context.loops += 1;
        if self.kind_at(self.at + 1) == Kind::Case {
            let subject = self.int(0, begin);
            self.cases(subject, begin)?;
        } else {
            self.block()?;
        }
        self.context = context;
        Ok(())
    }

    /// The block that the token numbered `begin` opens has run into the next procedure.
    #[cold]
    pub(super) fn unclosed_block(&mut self, begin: usize) -> Stop {
        let culprit = self.misaligned_block(begin).unwrap_or(begin);
        let fault = Fault::error(self.tokens[culprit].pos, "this `begin` has no `end`");
        self.report(fault.see("the procedure is still open here", self.pos()))
    }

    /// A block that lacks its `end` takes that of the one around it, which is indented less.
    fn misaligned_block(&mut self, outermost: usize) -> Option<usize> {
        let (mut open, mut opener) = (Vec::new(), outermost);
        for at in outermost..self.at {
            match self.kind_at(at) {
                Kind::If | Kind::Else | Kind::While | Kind::For | Kind::Foreach | Kind::Switch => {
                    opener = at
                }
                Kind::Semicolon if self.kind_at(at + 1) == Kind::Begin => opener = at + 1,
                Kind::Begin => open.push((at, opener)),
                Kind::End => {
                    let (begin, opener) = open.pop()?;
                    let indent = |at: usize| self.input.map.indent(self.tokens[at].pos);
                    if indent(at) < indent(opener) {
                        return Some(begin);
                    }
                }
                _ => {}
            }
        }
        None
    }
}
