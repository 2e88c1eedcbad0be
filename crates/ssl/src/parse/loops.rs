//! `while`, `for` and `foreach`, which all become one kind of loop.

use super::{Parsed, Parser};
use crate::source::Pos;
use crate::token::Kind;
use crate::tree::{Block, ExprId, ExprKind, StmtKind, Var};
use wayworn_formats::script::{Function, Op};

impl Parser<'_, '_> {
    /// Reads the body, after the statements pushed since there were `start`.
    fn finish_loop(&mut self, pos: Pos, condition: ExprId, step: Block, start: usize) -> Parsed {
        self.context.loops += 1;
        let mut body = self.body()?;
        self.context.loops -= 1;
        if self.open_stmts.len() > start {
            self.open_stmts.extend_from_slice(&self.program[body]);
            body = self.close_block(start, body.enclosed);
        }
        self.push(
            StmtKind::Loop {
                condition,
                body,
                step,
            },
            pos,
        );
        Ok(())
    }

    pub(super) fn while_loop(&mut self) -> Parsed {
        let (pos, start) = (self.pos(), self.open_stmts.len());
        self.advance();
        let condition = self.expression()?;
        self.expect(Kind::Do)?;
        let step = self.close_block(start, false);
        self.finish_loop(pos, condition, step, start)
    }

    pub(super) fn for_loop(&mut self) -> Parsed {
        let pos = self.pos();
        self.advance();
        let bracketed = self.eat(Kind::OpenParen);
        self.statement()?;
        let condition = self.expression()?;
        self.expect(Kind::Semicolon)?;
        let start = self.open_stmts.len();
        self.context.loops += 1;
        match self.word.kind {
            Kind::Begin | Kind::If | Kind::Switch => self.statement()?,
            _ => self.simple_statement()?,
        }
        self.context.loops -= 1;
        let step = self.close_block(start, false);
        if bracketed {
            self.eat(Kind::Semicolon);
        }
        self.expect(if bracketed {
            Kind::CloseParen
        } else {
            Kind::Semicolon
        })?;
        self.finish_loop(pos, condition, step, start)
    }

    fn loop_variable(&mut self, declares: bool) -> Parsed<Var> {
        let name = self.name()?;
        if declares && !self.locals.contains_key(&name.key) {
            self.declare_local(name);
        }
        Ok(self.variable(name))
    }

    pub(super) fn foreach_loop(&mut self) -> Parsed {
        let pos = self.pos();
        self.advance();
        let bracketed = self.eat(Kind::OpenParen);
        let declares = self.eat(Kind::Variable);
        let (mut key, mut value) = (None, self.loop_variable(declares)?);
        if self.eat(Kind::Colon) {
            (key, value) = (Some(value), self.loop_variable(declares)?);
        }
        self.expect(Kind::In)?;
        let mut array = self.expression()?;
        if !matches!(self.program[array].kind, ExprKind::Variable(_)) {
            array = self.keep(array, pos);
        }
        let (index, mut condition, step) = self.count_through(array, pos);
        if self.eat(Kind::While) {
            let further = self.expression()?;
            condition = self.expr(ExprKind::Binary(Op::And, condition, further), pos);
        }
        if bracketed {
            self.expect(Kind::CloseParen)?;
        }
        let start = self.open_stmts.len();
        let key = key.unwrap_or_else(|| self.temporary(pos));
        let next_key = self.function(Function::ArrayKey, &[array, index], pos);
        let key = self.store(key, next_key, pos);
        let next_value = self.function(Function::GetArray, &[array, key], pos);
        self.push(StmtKind::Assign(value, next_value), pos);
        self.finish_loop(pos, condition, step, start)
    }

    /// Starts a hidden index, and gives it with the loop's condition and step.
    fn count_through(&mut self, array: ExprId, pos: Pos) -> (ExprId, ExprId, Block) {
        let (length, counter) = (self.temporary(pos), self.temporary(pos));
        let [zero, one] = [0, 1].map(|value| self.int(value, pos));
        let index = self.store(counter, zero, pos);
        let measured = self.function(Function::LenArray, &[array], pos);
        let length = self.store(length, measured, pos);
        let condition = self.expr(ExprKind::Binary(Op::Less, index, length), pos);
        let start = self.open_stmts.len();
        let next = self.expr(ExprKind::Binary(Op::Add, index, one), pos);
        self.push(StmtKind::Assign(counter, next), pos);
        (index, condition, self.close_block(start, false))
    }
}
