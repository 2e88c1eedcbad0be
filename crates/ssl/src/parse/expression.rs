//! Expressions, by SSL's precedence.

use super::{Parsed, Parser};
use crate::diagnostic::Fault;
use crate::literal;
use crate::source::Pos;
use crate::token::Kind;
use crate::tree::{Callee, Constant, Declared, Expr, ExprId, ExprKind};
use wayworn_formats::script::{Function, Op, Procedure as Flags};

/// From the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Any,
    Logic,
    Comparison,
    Sum,
    Product,
}

impl Parser<'_, '_> {
    #[inline]
    pub(super) fn expr(&mut self, kind: ExprKind, pos: Pos) -> ExprId {
        self.program.exprs.push(Expr { kind, pos });
        ExprId(self.program.exprs.len() as u32 - 1)
    }

    pub(super) fn int(&mut self, value: i32, pos: Pos) -> ExprId {
        self.expr(ExprKind::Constant(Constant::Int(value)), pos)
    }

    pub(super) fn expression(&mut self) -> Parsed<ExprId> {
        self.descend()?;
        let first = self.operand()?;
        let mut value = self.operators(first, Precedence::Any)?;
        if self.is(Kind::If) {
            value = self.choice(value)?;
        }
        self.context.depth -= 1;
        Ok(value)
    }

    fn choice(&mut self, yes: ExprId) -> Parsed<ExprId> {
        let pos = self.pos();
        self.advance();
        let condition = self.expression()?;
        if self.is(Kind::Then) {
            let fault = Fault::error(pos, "this `if` is read as part of the expression before it");
            let help =
                "end the statement before it with `;`, or put a `foreach` header in brackets";
            return Err(self.report(fault.help(help.to_owned())));
        }
        self.expect(Kind::Else)?;
        let no = self.expression()?;
        Ok(self.expr(ExprKind::Choice { condition, yes, no }, pos))
    }

    #[inline]
    pub(super) fn operator(&self) -> Option<(Op, Precedence)> {
        use Precedence::*;
        Some(match self.word.kind {
            Kind::Star => (Op::Multiply, Product),
            Kind::Slash => (Op::Divide, Product),
            Kind::Percent => (Op::Remainder, Product),
            Kind::Caret => (Op::Power, Product),
            Kind::Div => (Op::DivideUnsigned, Product),
            Kind::Plus => (Op::Add, Sum),
            Kind::Minus => (Op::Subtract, Sum),
            Kind::BitAnd => (Op::BitAnd, Sum),
            Kind::BitOr => (Op::BitOr, Sum),
            Kind::BitXor => (Op::BitXor, Sum),
            Kind::Equal => (Op::Equal, Comparison),
            Kind::NotEqual => (Op::NotEqual, Comparison),
            Kind::Less => (Op::Less, Comparison),
            Kind::LessEqual => (Op::LessEqual, Comparison),
            Kind::Greater => (Op::Greater, Comparison),
            Kind::GreaterEqual => (Op::GreaterEqual, Comparison),
            Kind::And | Kind::AndAlso => (Op::And, Logic),
            Kind::Or | Kind::OrElse => (Op::Or, Logic),
            _ => return None,
        })
    }

    /// Extends `left` with every operator that binds more tightly than `above`.
    #[inline]
    pub(super) fn operators(&mut self, left: ExprId, above: Precedence) -> Parsed<ExprId> {
        match self.operator() {
            Some((_, precedence)) if precedence > above => self.chain(left, above),
            _ => Ok(left),
        }
    }

    fn chain(&mut self, mut left: ExprId, above: Precedence) -> Parsed<ExprId> {
        let mut previous = Precedence::Any;
        while let Some((op, precedence)) = self.operator().filter(|&(_, next)| next > above) {
            let (pos, stops_early) = (self.pos(), self.is(Kind::AndAlso) || self.is(Kind::OrElse));
            if precedence == Precedence::Comparison && previous == precedence {
                let fault = Fault::error(pos, "comparisons do not chain");
                self.report(fault.help("join two comparisons with `and`".to_owned()));
            }
            previous = precedence;
            self.advance();
            let right = self.operand()?;
            let right = self.operators(right, precedence)?;
            if matches!(op, Op::Divide | Op::Remainder | Op::DivideUnsigned)
                && let ExprKind::Constant(Constant::Int(0) | Constant::Float(0.0)) =
                    self.program[right].kind
            {
                self.error(pos, "division by zero");
            }
            let node = if stops_early {
                ExprKind::ShortCircuit
            } else {
                ExprKind::Binary
            };
            left = self.expr(node(op, left, right), pos);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<ExprId> {
        match self.word.kind {
            Kind::OpenParen => {
                self.advance();
                let inside = self.expression()?;
                self.expect(Kind::CloseParen).map(|()| inside)
            }
            Kind::Int | Kind::Float => self.constant_value(),
            Kind::Function => self.function_value(),
            Kind::Name => self.named_value(),
            Kind::Minus => self.unary(Op::Negate),
            Kind::Not => self.unary(Op::Not),
            Kind::BitNot => self.unary(Op::BitNot),
            Kind::Floor => self.unary(Op::Floor),
            Kind::At if !self.at_raw_string() => self.procedure_name(),
            Kind::Text | Kind::At => self.string_value(),
            Kind::OpenBracket | Kind::OpenBrace => self.array(),
            _ => Err(self.expected("a value")),
        }
    }

    fn unary(&mut self, op: Op) -> Parsed<ExprId> {
        let pos = self.pos();
        self.advance();
        self.descend()?;
        let operand = self.operand()?;
        self.context.depth -= 1;
        Ok(self.expr(ExprKind::Unary(op, operand), pos))
    }

    #[inline]
    pub(super) fn constant(&mut self) -> Parsed<Constant> {
        let constant = match self.word.kind {
            Kind::Int => Constant::Int(self.word.value.cast_signed()),
            Kind::Float => Constant::Float(f32::from_bits(self.word.value)),
            _ if self.is(Kind::Text) || self.at_raw_string() => return Ok(self.string()),
            _ => return Err(self.expected("a constant")),
        };
        self.advance();
        Ok(constant)
    }

    #[inline]
    pub(super) fn constant_value(&mut self) -> Parsed<ExprId> {
        let (pos, constant) = (self.pos(), self.constant()?);
        Ok(self.expr(ExprKind::Constant(constant), pos))
    }

    fn at_raw_string(&self) -> bool {
        self.is(Kind::At) && self.tokens[self.at + 1].kind == Kind::Text
    }

    /// Strings side by side are one string. After `@`, a backslash is only a backslash.
    fn string(&mut self) -> Constant {
        let (pos, raw) = (self.pos(), self.eat(Kind::At));
        let mut text = Vec::new();
        while self.is(Kind::Text) && text.len() <= crate::limits::STRING_BYTES {
            let quoted = self.input.library.symbols.text(self.token().symbol);
            if let Some(letter) = literal::unquote(quoted, raw, &mut text) {
                let message = format!(
                    "`\\{}` is no escape, so the backslash is dropped",
                    letter.escape_ascii()
                );
                let help = "write `\\\\` for a backslash".to_owned();
                self.report(Fault::warning(self.pos(), message).help(help));
            }
            self.advance();
        }
        let text = self.input.library.symbols.intern(&text);
        Constant::Str(self.add_string(text, pos))
    }

    fn string_value(&mut self) -> Parsed<ExprId> {
        let (pos, string) = (self.pos(), self.constant_value()?);
        if self.is(Kind::OpenParen) {
            return self.call_value(Callee::Named(string), pos);
        }
        Ok(string)
    }

    fn named_value(&mut self) -> Parsed<ExprId> {
        let name = self.name()?;
        let (pos, has_arguments) = (name.token.pos, self.is(Kind::OpenParen));
        let var = match self.look_up(name) {
            Some(Declared::Procedure(id)) => {
                if self.program[id].is(Flags::INLINE) {
                    self.error(pos, "an inline procedure can only be used with `call`");
                }
                if self.context.passes_procedure && !has_arguments {
                    return Ok(self.expr(ExprKind::Procedure(id), pos));
                }
                return self.call_value(Callee::Procedure(id), pos);
            }
            _ if has_arguments => {
                let callee = self.callee(name);
                return self.call_value(callee, pos);
            }
            Some(Declared::Variable(var)) => var,
            None => self.variable(name),
        };
        let value = self.expr(ExprKind::Variable(var), pos);
        if !self.is(Kind::OpenBracket) && !self.is(Kind::Dot) {
            return Ok(value);
        }
        let (array, index) = self.element(value)?;
        Ok(self.function(Function::GetArray, &[array, index], pos))
    }

    /// Reads a chain of `[index]` and `.key`, and gives the last array and index in it.
    pub(super) fn element(&mut self, mut array: ExprId) -> Parsed<(ExprId, ExprId)> {
        let depth = self.context.depth;
        loop {
            let (pos, index) = (self.pos(), self.index()?);
            if !self.is(Kind::OpenBracket) && !self.is(Kind::Dot) {
                self.context.depth = depth;
                return Ok((array, index));
            }
            self.descend()?;
            array = self.function(Function::GetArray, &[array, index], pos);
        }
    }

    fn index(&mut self) -> Parsed<ExprId> {
        if self.eat(Kind::OpenBracket) {
            let index = self.expression()?;
            return self.expect(Kind::CloseBracket).map(|()| index);
        }
        self.advance();
        let key = self.name()?.token;
        let string = self.add_string(key.symbol, key.pos);
        Ok(self.expr(ExprKind::Constant(Constant::Str(string)), key.pos))
    }

    fn procedure_name(&mut self) -> Parsed<ExprId> {
        self.advance();
        let name = self.name()?;
        let pos = name.token.pos;
        match self.look_up(name) {
            Some(Declared::Procedure(id)) if !self.program[id].is(Flags::INLINE) => {
                if self.program[id].name_string.is_none() {
                    self.program[id].name_string = Some(self.add_string(name.token.symbol, pos));
                }
                return Ok(self.expr(ExprKind::ProcedureName(id), pos));
            }
            Some(_) => _ = self.error(pos, "`@` takes the name of a procedure that is not inline"),
            None => self.unknown_name(name),
        }
        Ok(self.int(0, pos))
    }

    fn array(&mut self) -> Parsed<ExprId> {
        let (pos, start, is_map) = (
            self.pos(),
            self.open_operands.len(),
            self.is(Kind::OpenBrace),
        );
        self.advance();
        let kind = if is_map {
            self.items(Kind::CloseBrace, Some(Kind::Colon))?;
            ExprKind::Map(self.close_operands(start))
        } else {
            self.items(Kind::CloseBracket, None)?;
            ExprKind::List(self.close_operands(start))
        };
        Ok(self.expr(kind, pos))
    }

    /// Reads values up to `close` onto the open operands, in pairs if `between` is given.
    pub(super) fn items(&mut self, close: Kind, between: Option<Kind>) -> Parsed {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            let item = self.expression()?;
            self.open_operands.push(item);
            if let Some(between) = between {
                self.expect(between)?;
                let second = self.expression()?;
                self.open_operands.push(second);
            }
            if !self.eat(Kind::Comma) {
                return self.expect(close);
            }
        }
    }
}
