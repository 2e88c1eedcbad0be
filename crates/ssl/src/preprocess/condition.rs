//! The arithmetic of `#if`, which is C's and not SSL's.

use super::{Binding, Preprocessor};
use crate::diagnostic::{Fault, Stop};
use crate::limits;
use crate::literal;
use crate::source::Pos;
use crate::symbol::Symbols;
use crate::token::{Kind, Token};

impl Preprocessor<'_> {
    /// A faulty condition is reported and counts as false.
    pub(super) fn condition(&mut self, mut rest: &[Token], pos: Pos) -> Result<bool, Stop> {
        let defined = self.library.symbols.intern(b"defined");
        let mut line = Vec::with_capacity(rest.len());
        while let [token, after @ ..] = rest {
            let (name, after) = match after {
                _ if token.symbol != defined => (None, after),
                [open, name, close, after @ ..]
                    if (open.kind, close.kind) == (Kind::OpenParen, Kind::CloseParen) =>
                {
                    (Some(name), after)
                }
                [name, after @ ..] => (Some(name), after),
                [] => (None, after),
            };
            line.push(name.map_or(*token, |name| {
                let digit = b'0' + u8::from(self.binding(name.symbol) != Binding::Plain);
                Token::new(
                    Kind::Number,
                    self.library.symbols.intern(&[digit]),
                    token.pos,
                )
            }));
            rest = after;
        }
        let line = self.expand_line(&line)?;
        let value = evaluate(&line, &self.library.symbols, pos);
        Ok(value
            .map_err(|fault| self.faults.add(*fault))
            .is_ok_and(|value| value != 0))
    }
}

/// The value of expanded `tokens`, where a name counts as 0.
pub(super) fn evaluate(tokens: &[Token], symbols: &Symbols, pos: Pos) -> Result<i64, Box<Fault>> {
    let mut evaluator = Evaluator {
        rest: tokens,
        symbols,
        pos,
        depth: 0,
    };
    let value = evaluator.choice()?;
    if !evaluator.rest.is_empty() {
        return Err(evaluator.expected("one of C's operators"));
    }
    value.ok_or_else(|| Fault::error(pos, "this condition divides by zero").into())
}

/// `None` is the result of a division by zero, which matters only if it is used.
type Evaluated = Result<Option<i64>, Box<Fault>>;

struct Evaluator<'a> {
    rest: &'a [Token],
    symbols: &'a Symbols,
    pos: Pos,
    depth: u32,
}

impl Evaluator<'_> {
    fn expected(&self, what: &str) -> Box<Fault> {
        let pos = self.rest.first().map_or(self.pos, |token| token.pos);
        Fault::error(pos, format!("expected {what} in this condition")).into()
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.rest.first().is_some_and(|token| token.kind == kind);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn expect(&mut self, kind: Kind) -> Result<(), Box<Fault>> {
        let found = self.eat(kind).then_some(());
        found.ok_or_else(|| self.expected(&format!("`{}`", kind.spelling())))
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Evaluated) -> Evaluated {
        if self.depth >= limits::NESTING {
            let message = format!("this condition nests more than {} deep", limits::NESTING);
            return Err(Fault::error(self.pos, message).into());
        }
        self.depth += 1;
        let value = rule(self);
        self.depth -= 1;
        value
    }

    fn choice(&mut self) -> Evaluated {
        let test = self.binary(0)?;
        if !self.eat(Kind::Question) {
            return Ok(test);
        }
        let yes = self.nested(Self::choice)?;
        self.expect(Kind::Colon)?;
        let no = self.nested(Self::choice)?;
        Ok(test.and_then(|test| if test != 0 { yes } else { no }))
    }

    fn binary(&mut self, above: u8) -> Evaluated {
        let mut left = self.operand()?;
        while let [operator, rest @ ..] = self.rest
            && precedence(operator.kind) > above
        {
            self.rest = rest;
            let right = self.binary(precedence(operator.kind))?;
            left = left.and_then(|left| apply(operator.kind, left, right));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Evaluated {
        let all = self.rest;
        let [token, rest @ ..] = all else {
            return Err(self.expected("a value"));
        };
        self.rest = rest;
        let text = self.symbols.text(token.symbol);
        let value = match token.kind {
            Kind::Plus => return self.nested(Self::operand),
            Kind::Minus => return Ok(self.nested(Self::operand)?.map(i64::wrapping_neg)),
            Kind::Tilde => return Ok(self.nested(Self::operand)?.map(|value| !value)),
            Kind::Bang => return Ok(self.nested(Self::operand)?.map(|value| (value == 0).into())),
            Kind::OpenParen => {
                let value = self.nested(Self::choice)?;
                return self.expect(Kind::CloseParen).map(|()| value);
            }
            Kind::Name => Some(0),
            Kind::Number => c_integer(text),
            Kind::Character => literal::character(text).map(i64::from),
            _ => None,
        };
        value.map(Some).ok_or_else(|| {
            self.rest = all;
            self.expected("a whole number")
        })
    }
}

fn c_integer(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text)
        .ok()?
        .trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    u64::from_str_radix(digits, radix)
        .ok()
        .map(u64::cast_signed)
}

fn precedence(operator: Kind) -> u8 {
    use Kind::*;
    match operator {
        Star | Slash | Percent => 10,
        Plus | Minus => 9,
        ShiftLeft | ShiftRight => 8,
        Less | LessEqual | Greater | GreaterEqual => 7,
        Equal | NotEqual => 6,
        Ampersand => 5,
        Caret => 4,
        Bar => 3,
        DoubleAmpersand => 2,
        DoubleBar => 1,
        _ => 0,
    }
}

fn apply(operator: Kind, left: i64, right: Option<i64>) -> Option<i64> {
    use Kind::*;
    Some(match operator {
        DoubleAmpersand => (left != 0 && right? != 0).into(),
        DoubleBar => (left != 0 || right? != 0).into(),
        Star => left.wrapping_mul(right?),
        Slash => left.checked_div(right?)?,
        Percent => left.checked_rem(right?)?,
        Plus => left.wrapping_add(right?),
        Minus => left.wrapping_sub(right?),
        ShiftLeft => left.wrapping_shl(right? as u32),
        ShiftRight => left.wrapping_shr(right? as u32),
        Less => (left < right?).into(),
        LessEqual => (left <= right?).into(),
        Greater => (left > right?).into(),
        GreaterEqual => (left >= right?).into(),
        Equal => (left == right?).into(),
        NotEqual => (left != right?).into(),
        Ampersand => left & right?,
        Caret => left ^ right?,
        _ => left | right?,
    })
}
