//! Blocks, branches and simple statements.

use super::{Parsed, Parser};
use crate::diagnostic::Fault;
use crate::source::Pos;
use crate::token::Kind;
use crate::tree::{Arm, Block, ExprId, ExprKind, List, Stmt, StmtKind};
use wayworn_formats::script::{Op, Procedure as Flags};

impl Parser<'_, '_> {
    #[inline]
    pub(super) fn push(&mut self, kind: StmtKind, pos: Pos) {
        self.open_stmts.push(Stmt { kind, pos });
    }

    /// Makes a block of the statements pushed since there were `start`.
    pub(super) fn close_block(&mut self, start: usize, enclosed: bool) -> Block {
        let statements = List::append(&mut self.program.stmts, self.open_stmts.drain(start..));
        Block {
            statements,
            enclosed,
        }
    }

    pub(super) fn block(&mut self) -> Parsed<Block> {
        let begin = self.at;
        self.advance();
        let block = self.statements(begin, |kind| kind == Kind::End)?;
        self.advance();
        Ok(block)
    }

    /// Reads statements up to a token that `ends` them.
    fn statements(&mut self, begin: usize, ends: fn(Kind) -> bool) -> Parsed<Block> {
        let (start, context) = (self.open_stmts.len(), self.context);
        let (arms, operands) = (self.open_arms.len(), self.open_operands.len());
        while !ends(self.word.kind) {
            if matches!(self.word.kind, Kind::Procedure | Kind::EndOfInput) {
                return Err(self.unclosed_block(begin));
            }
            let first = self.at;
            if self.statement().is_err() {
                self.context = context;
                self.open_arms.truncate(arms);
                self.open_operands.truncate(operands);
                self.seek(self.at.max(first + 1));
                self.recover()?;
            }
        }
        Ok(self.close_block(start, true))
    }

    /// What an `if` or a loop governs.
    pub(super) fn body(&mut self) -> Parsed<Block> {
        if self.is(Kind::Begin) {
            return self.block();
        }
        let start = self.open_stmts.len();
        self.statement()?;
        Ok(self.close_block(start, false))
    }

    pub(super) fn statement(&mut self) -> Parsed {
        let pos = self.pos();
        self.descend()?;
        match self.word.kind {
            Kind::Begin => self
                .block()
                .map(|block| self.push(StmtKind::Block(block), pos)),
            Kind::Variable => self.one_or_block(Self::local_variables),
            Kind::If => self.if_chain(),
            Kind::Switch => self.switch(),
            Kind::While => self.while_loop(),
            Kind::For => self.for_loop(),
            Kind::Foreach => self.foreach_loop(),
            _ => self.simple_statement().and_then(|()| self.semicolon()),
        }?;
        self.context.depth -= 1;
        Ok(())
    }

    /// A statement that ends in `;`, without the `;`.
    pub(super) fn simple_statement(&mut self) -> Parsed {
        match self.word.kind {
            Kind::Name => self.assignment(),
            Kind::Function => self.function_statement(),
            Kind::Call => self.call_statement(),
            Kind::Cancel => self.cancel(),
            Kind::Return => self.return_statement(),
            Kind::Break => self.leave_loop(StmtKind::Break),
            Kind::Continue => self.leave_loop(StmtKind::Continue),
            Kind::Noop => self.expect(Kind::Noop),
            Kind::Exit => self.control(Op::Exit, false),
            Kind::Detach => self.control(Op::Detach, false),
            Kind::StartCritical => self.control(Op::StartCritical, false),
            Kind::EndCritical => self.control(Op::EndCritical, false),
            Kind::CancelAll => {
                // sslc writes this instruction twice, which does no harm.
                self.push(StmtKind::Control(Op::CancelAll, None), self.pos());
                self.control(Op::CancelAll, false)
            }
            Kind::Wait => self.control(Op::Wait, true),
            Kind::Fork => self.control(Op::Fork, true),
            Kind::Spawn => self.control(Op::Spawn, true),
            Kind::Exec => self.control(Op::Exec, true),
            Kind::CallStart => self.control(Op::Callstart, true),
            _ => self.idle_statement(),
        }
    }

    /// sslc lets any one token before a `;` pass as a statement that does nothing.
    #[cold]
    pub(super) fn idle_statement(&mut self) -> Parsed {
        use Kind::*;
        let (token, followed) = (self.token(), self.kind_at(self.at + 1) == Semicolon);
        match self.word.kind {
            Semicolon if followed => {}
            Semicolon => {
                let help =
                    "no `;` follows `end`, or a macro that ends with `end` or `;`".to_owned();
                self.report(Fault::error(token.pos, "this `;` ends no statement").help(help));
                return Ok(());
            }
            Else if !followed => return Err(self.error(token.pos, "this `else` has no `if`")),
            kind if followed && !matches!(kind, UnclosedText | Stray) => {
                let message = format!("`{}` does nothing here", self.spelling(token));
                self.report(Fault::warning(token.pos, message));
            }
            _ => return Err(self.expected("a statement")),
        }
        if self.is(Text) {
            return self.constant().map(drop);
        }
        self.advance();
        Ok(())
    }

    fn control(&mut self, op: Op, takes_operand: bool) -> Parsed {
        let (pos, mut operand) = (self.pos(), None);
        self.advance();
        if takes_operand {
            self.expect(Kind::OpenParen)?;
            operand = Some(self.expression()?);
            self.expect(Kind::CloseParen)?;
        }
        self.push(StmtKind::Control(op, operand), pos);
        Ok(())
    }

    fn return_statement(&mut self) -> Parsed {
        let pos = self.pos();
        if self.program[self.current].is(Flags::INLINE) {
            self.error(pos, "an inline procedure cannot use `return`");
        }
        self.advance();
        let value = (!self.is(Kind::Semicolon))
            .then(|| self.expression())
            .transpose()?;
        self.push(StmtKind::Return(value), pos);
        Ok(())
    }

    fn leave_loop(&mut self, kind: StmtKind) -> Parsed {
        if self.context.loops == 0 {
            self.error(
                self.pos(),
                format!("`{}` is outside any loop", self.word.kind.spelling()),
            );
        }
        self.push(kind, self.pos());
        self.advance();
        Ok(())
    }

    fn close_if(&mut self, first_arm: usize, otherwise: Option<Block>, pos: Pos) {
        let arms = List::append(&mut self.program.arms, self.open_arms.drain(first_arm..));
        self.push(StmtKind::If { arms, otherwise }, pos);
    }

    fn if_chain(&mut self) -> Parsed {
        let (start, first_arm) = (self.pos(), self.open_arms.len());
        let otherwise = loop {
            let pos = self.pos();
            self.advance();
            let condition = self.expression()?;
            self.expect(Kind::Then)?;
            let body = self.body()?;
            self.open_arms.push(Arm {
                pos,
                condition,
                body,
            });
            if !self.eat(Kind::Else) {
                break None;
            }
            if !self.is(Kind::If) {
                break Some(self.body()?);
            }
        };
        self.close_if(first_arm, otherwise, start);
        Ok(())
    }

    fn switch(&mut self) -> Parsed {
        let pos = self.pos();
        self.advance();
        let is_bare_name = self.is(Kind::Name) && self.kind_at(self.at + 1) == Kind::Begin;
        let mut subject = self.expression()?;
        if !is_bare_name || !matches!(self.program[subject].kind, ExprKind::Variable(_)) {
            subject = self.keep(subject, pos);
        }
        self.cases(subject, pos)
    }

    pub(super) fn cases(&mut self, subject: ExprId, switch: Pos) -> Parsed {
        let ends_case = |kind| matches!(kind, Kind::Case | Kind::Default | Kind::End);
        let (begin, first_arm) = (self.at, self.open_arms.len());
        self.expect(Kind::Begin)?;
        if !self.is(Kind::Case) {
            self.expected("`case`");
        }
        while self.is(Kind::Case) {
            let pos = self.pos();
            self.advance();
            let value = self.expression()?;
            let condition = self.expr(ExprKind::Binary(Op::Equal, subject, value), pos);
            self.expect(Kind::Colon)?;
            let body = self.statements(begin, ends_case)?;
            self.open_arms.push(Arm {
                pos,
                condition,
                body,
            });
        }
        let mut otherwise = None;
        if self.eat(Kind::Default) {
            self.expect(Kind::Colon)?;
            otherwise = Some(self.statements(begin, ends_case)?);
        }
        self.close_if(first_arm, otherwise, switch);
        self.expect(Kind::End)
    }
}
