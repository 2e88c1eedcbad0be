//! Assignments to variables and to elements of arrays.

use super::expression::Precedence;
use super::names::Name;
use super::{Parsed, Parser};
use crate::diagnostic::{Fault, Stop};
use crate::source::Pos;
use crate::token::Kind;
use crate::tree::{Declared, ExprId, ExprKind, StmtKind, Var};
use wayworn_formats::script::{Function, Op};

impl Parser<'_, '_> {
    /// Assigns `value` to `var`, and gives an expression that reads it back.
    pub(super) fn store(&mut self, var: Var, value: ExprId, pos: Pos) -> ExprId {
        self.push(StmtKind::Assign(var, value), pos);
        self.expr(ExprKind::Variable(var), pos)
    }

    /// Stores `value` in a hidden variable, so that it is worked out only once.
    pub(super) fn keep(&mut self, value: ExprId, pos: Pos) -> ExprId {
        let temporary = self.temporary(pos);
        self.store(temporary, value, pos)
    }

    fn compound_operator(&self) -> Option<Op> {
        Some(match self.word.kind {
            Kind::PlusAssign | Kind::Increment => Op::Add,
            Kind::MinusAssign | Kind::Decrement => Op::Subtract,
            Kind::StarAssign => Op::Multiply,
            Kind::SlashAssign => Op::Divide,
            _ => return None,
        })
    }

    /// The new value that `+=`, `++` and the like make from `old`.
    fn compound_value(&mut self, op: Op, old: ExprId) -> Parsed<ExprId> {
        let (pos, by_one) = (
            self.pos(),
            self.is(Kind::Increment) || self.is(Kind::Decrement),
        );
        self.advance();
        let operand = if by_one {
            let one = self.int(1, pos);
            self.operators(one, Precedence::Any)?
        } else {
            self.expression()?
        };
        Ok(self.expr(ExprKind::Binary(op, old, operand), pos))
    }

    pub(super) fn assignment(&mut self) -> Parsed {
        let name = self.name()?;
        let pos = name.token.pos;
        if self.is(Kind::OpenBracket) || self.is(Kind::Dot) {
            return self.element_assignment(name);
        }
        let compound = self.compound_operator();
        if compound.is_none() && !self.eat_assign() {
            return Err(self.not_an_assignment(name));
        }
        let var = self.variable(name);
        let value = match compound {
            Some(op) => {
                let old = self.expr(ExprKind::Variable(var), pos);
                self.compound_value(op, old)?
            }
            None => self.expression()?,
        };
        self.push(StmtKind::Assign(var, value), pos);
        Ok(())
    }

    #[cold]
    fn not_an_assignment(&mut self, name: Name) -> Stop {
        match self.look_up(name) {
            None => {
                self.unknown_name(name);
                Stop
            }
            Some(Declared::Procedure(_)) => {
                let text = self.spelling(name.token);
                let fault = Fault::error(
                    name.token.pos,
                    "a procedure used as a statement needs `call`",
                );
                self.report(fault.help(format!("write `call {text}`")))
            }
            Some(Declared::Variable(_)) => self.expected("`:=`"),
        }
    }

    fn element_assignment(&mut self, name: Name) -> Parsed {
        let (var, pos) = (self.variable(name), name.token.pos);
        let whole = self.expr(ExprKind::Variable(var), pos);
        let (mut array, mut index) = self.element(whole)?;
        let value = if let Some(op) = self.compound_operator() {
            if array != whole {
                array = self.keep(array, pos);
            }
            if !self.program[index].kind.is_plain() {
                index = self.keep(index, pos);
            }
            let old = self.function(Function::GetArray, &[array, index], pos);
            self.compound_value(op, old)?
        } else if self.eat_assign() {
            self.expression()?
        } else {
            return Err(self.expected("`:=`"));
        };
        let set = self.function(Function::SetArray, &[array, index, value], pos);
        self.push(StmtKind::Evaluate(set), pos);
        Ok(())
    }
}
