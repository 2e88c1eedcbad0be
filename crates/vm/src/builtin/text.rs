//! String functions. Fallout has one byte to a letter, so places count characters.

use super::{Outcome, arrays};
use crate::value::View;
use crate::{Host, Value};

pub fn length(text: &str) -> i32 {
    text.chars().count() as i32
}

/// The text from a character on.
fn from_character(text: &str, place: usize) -> &str {
    match text.get(..place) {
        Some(before) if before.is_ascii() => &text[place..],
        _ => (text.char_indices().nth(place)).map_or("", |(start, _)| &text[start..]),
    }
}

/// A negative start counts from the end. A count of 0 takes the rest, and a
/// negative one leaves that many off.
pub fn part(text: &str, start: i32, count: i32) -> &str {
    let start = if start < 0 {
        (length(text) + start).max(0)
    } else {
        start
    };
    let rest = from_character(text, start as usize);
    let count = match count {
        0 => return rest,
        1.. => count as u32,
        _ => (length(rest) + count).unsigned_abs(),
    };
    &rest[..rest.len() - from_character(rest, count as usize).len()]
}

/// An empty separator splits into characters.
pub fn split(host: &mut impl Host, text: &str, separator: &str) -> Outcome {
    match separator {
        "" => arrays::list(host, text.split_inclusive(|_| true).map(Value::from)),
        _ => arrays::list(host, text.split(separator).map(Value::from)),
    }
}

/// The piece after `previous`, or the first if that is not a string. 0 at the end.
pub fn tokenize(text: &str, previous: View, separator: i32) -> Value {
    let separator = char::from_u32(separator as u32).unwrap_or('\0');
    let rest = match previous {
        View::Str(previous) => (text.split_once(previous))
            .and_then(|(_, after)| after.split_once(separator))
            .map(|(_, rest)| rest),
        _ => Some(text),
    };
    (rest.and_then(|rest| rest.split(separator).next())).map_or(Value::ZERO, Value::from)
}

/// The place of `wanted` at or after `start`, or -1.
pub fn find(text: &str, wanted: &str, start: Option<i32>) -> i32 {
    let start = match start {
        None => 0,
        Some(start) if start >= length(text) => return -1,
        Some(start @ 0..) => start,
        Some(from_end) => (length(text) + from_end).max(0),
    };
    let rest = from_character(text, start as usize);
    (rest.find(wanted)).map_or(-1, |found| start + length(&rest[..found]))
}

/// Letters outside ASCII match across case only if a code page was named.
pub fn equal_in_any_case(a: &str, b: &str, has_code_page: bool) -> bool {
    a.eq_ignore_ascii_case(b) || has_code_page && a.to_lowercase() == b.to_lowercase()
}

fn without_sign(text: &str) -> &str {
    text.strip_prefix(['-', '+']).unwrap_or(text)
}

/// The integer that the text starts with, in C's notations or `0b` binary, or 0.
pub fn leading_integer(text: &str) -> i32 {
    let text = text.trim_ascii_start();
    let (radix, digits) = match without_sign(text).as_bytes() {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        [b'0', digits @ ..] => (8, digits),
        digits => (10, digits),
    };
    let digits = digits
        .iter()
        .map_while(|&digit| char::from(digit).to_digit(radix));
    let size = digits.fold(0_u32, |size, digit| {
        size.saturating_mul(radix).saturating_add(digit)
    });
    if text.starts_with('-') {
        0_i32.saturating_sub_unsigned(size)
    } else {
        0_i32.saturating_add_unsigned(size)
    }
}

/// The decimal number that the text starts with, or 0.
pub fn leading_float(text: &str) -> f32 {
    fn after_digits(text: &str) -> &str {
        text.trim_start_matches(|c: char| c.is_ascii_digit())
    }
    let text = text.trim_ascii_start();
    let after_whole = after_digits(without_sign(text));
    let after_fraction = (after_whole.strip_prefix('.')).map_or(after_whole, after_digits);
    let after_exponent = (after_fraction.strip_prefix(['e', 'E']))
        .map_or(after_fraction, |exponent| {
            after_digits(without_sign(exponent))
        });
    let up_to = |rest: &str| text[..text.len() - rest.len()].parse().ok();
    (up_to(after_exponent).or_else(|| up_to(after_fraction))).unwrap_or(0.0)
}
