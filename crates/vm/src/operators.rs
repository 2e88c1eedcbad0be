//! Fallout's rules for operators.

use crate::fault::Cause;
use crate::slot::Slot;
use crate::value::View;
use wayworn_formats::script::Op;

/// A binary operator on two numbers with no origin. `None` leaves it to [`binary`].
#[inline(always)]
pub(crate) fn quick(op: Op, a: Slot, b: Slot) -> Option<Slot> {
    if let Some((a, b)) = Slot::plain_ints(a, b) {
        return on_ints(op, a, b);
    }
    std::hint::cold_path();
    if let Some((a, b)) = Slot::plain_floats(a, b) {
        return on_floats(op, a, b);
    }
    std::hint::cold_path();
    on_floats(
        op,
        a.plain_number()?.as_float()?,
        b.plain_number()?.as_float()?,
    )
}

/// Any binary operator but the joining of strings.
pub(crate) fn binary(op: Op, a: View, b: View) -> Result<Slot, Cause> {
    let result = match (a, b) {
        (View::Int(a), View::Int(b)) => on_ints(op, a, b),
        _ if matches!(op, Op::BitAnd | Op::BitOr | Op::BitXor) => {
            (a.truncated().zip(b.truncated())).and_then(|(a, b)| on_ints(op, a, b))
        }
        _ => match (a.as_float(), b.as_float()) {
            (Some(a), Some(b)) => on_floats(op, a, b),
            _ => on_strings(op, a, b),
        },
    };
    result.ok_or_else(|| match (op, a, b) {
        (Op::Divide | Op::DivideUnsigned, ..) if a.as_str().or(b.as_str()).is_none() => {
            Cause::DivisionByZero
        }
        (Op::Remainder, View::Int(_), View::Int(_)) => Cause::DivisionByZero,
        _ => wrong_type(op, &format!("{} and {}", a.kind(), b.kind())),
    })
}

#[inline]
pub(crate) fn unary(op: Op, a: View) -> Option<Slot> {
    Some(match (op, a) {
        (Op::Not, _) => Slot::truth(!a.is_true()),
        (Op::Negate, View::Int(a)) => Slot::int(a.wrapping_neg()),
        (Op::Negate, View::Float(a)) => Slot::float(-a),
        (Op::BitNot, View::Int(a)) => Slot::int(!a),
        (Op::Floor, _) => Slot::int(a.truncated()?),
        _ => return None,
    })
}

#[cold]
pub(crate) fn wrong_type(op: Op, operands: &str) -> Cause {
    let operator = match op {
        Op::Subtract | Op::Negate => "-",
        Op::Multiply => "*",
        Op::Divide => "/",
        Op::Remainder => "%",
        Op::Power => "^",
        Op::DivideUnsigned => "div",
        _ => op.name(),
    };
    Cause::WrongType(format!("`{operator}` cannot take {operands}"))
}

#[inline(always)]
fn on_ints(op: Op, a: i32, b: i32) -> Option<Slot> {
    Some(Slot::int(match op {
        Op::Add => match a.checked_add(b) {
            Some(sum) if sum != i32::MAX => sum,
            _ => return Some(sum_at_the_limit(a, b)),
        },
        Op::Subtract => a.wrapping_sub(b),
        Op::Multiply => a.wrapping_mul(b),
        Op::Divide => (b != 0).then(|| a.wrapping_div(b))?,
        Op::Remainder => (b != 0).then(|| a.wrapping_rem(b))?,
        Op::DivideUnsigned => (a as u32).checked_div(b as u32)? as i32,
        // sfall rounds to single precision on the way.
        Op::Power => libm::pow(a.into(), b.into()) as f32 as i32,
        Op::BitAnd => a & b,
        Op::BitOr => a | b,
        Op::BitXor => a ^ b,
        _ => return test(op, a, b, a != 0, b != 0),
    }))
}

/// A sum that climbs to the largest integer, or passes either end, is a float.
#[inline(always)]
fn sum_at_the_limit(a: i32, b: i32) -> Slot {
    std::hint::cold_path();
    match b {
        0 => Slot::int(a),
        _ => Slot::float(a as f32 + b as f32),
    }
}

#[inline(always)]
fn on_floats(op: Op, a: f32, b: f32) -> Option<Slot> {
    Some(Slot::float(match op {
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        Op::Divide | Op::DivideUnsigned => (b != 0.0).then(|| a / b)?,
        Op::Power => libm::powf(a, b),
        _ => return test(op, a, b, a != 0.0, b != 0.0),
    }))
}

fn on_strings(op: Op, a: View, b: View) -> Option<Slot> {
    match (a, b) {
        (View::Str(a), View::Str(b)) => on_texts(op, a, b),
        _ => test(op, a.to_string(), b.to_string(), a.is_true(), b.is_true()),
    }
}

#[inline]
pub(crate) fn on_texts(op: Op, a: &str, b: &str) -> Option<Slot> {
    test(op, a, b, true, true)
}

#[inline(always)]
fn test<T: PartialOrd>(op: Op, a: T, b: T, a_is_true: bool, b_is_true: bool) -> Option<Slot> {
    Some(Slot::truth(match op {
        Op::Equal => a == b,
        Op::NotEqual => a != b,
        Op::Less => a < b,
        Op::LessEqual => a <= b,
        Op::Greater => a > b,
        Op::GreaterEqual => a >= b,
        Op::And => a_is_true && b_is_true,
        Op::Or => a_is_true || b_is_true,
        _ => return None,
    }))
}

/// Whether the operator always gives 0 or 1.
pub(crate) fn is_test(op: Op) -> bool {
    test(op, 0, 0, false, false).is_some()
}
