//! `sprintf` and `string_format`: C's conversions on script values.

use super::{Arguments, Outcome};
use crate::limits::STRING_BYTES;
use crate::value::View;
use crate::{Cause, Host};

/// What one conversion costs, in steps.
const CONVERSION_COST: usize = 50;
/// Far more digits than a float has.
const MOST_DIGITS: usize = 1000;

/// Formats the later arguments by the first.
pub fn format(host: &mut impl Host, arguments: &Arguments) -> Outcome {
    let mut rest = arguments.text(0)?;
    let mut out = String::with_capacity(2 * rest.len());
    let mut used = 0;
    while let Some((before, after)) = rest.split_once('%')
        && let Some((conversion, after)) = Conversion::read(after)
    {
        out.push_str(before);
        rest = after;
        if conversion.letter == '%' {
            out.push('%');
            continue;
        }
        used += 1;
        if used == arguments.len() {
            host.budget().spend(super::WARNING_COST);
            host.warn("a format has more conversions than it was given values");
        }
        // sfall repeats the last value.
        conversion.write(arguments.view(used.min(arguments.len() - 1)), &mut out);
        if out.len() > STRING_BYTES {
            break;
        }
    }
    out.push_str(rest);
    host.budget().spend(used * CONVERSION_COST + out.len());
    if out.len() > STRING_BYTES {
        return Err(Cause::StringTooLong.into());
    }
    Ok(out.into())
}

/// `%[flags][width][.precision]letter`
struct Conversion<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

impl<'a> Conversion<'a> {
    /// Reads what follows a `%`, and returns the rest.
    fn read(text: &'a str) -> Option<(Self, &'a str)> {
        let rest = text.trim_start_matches(['-', '+', ' ', '#', '0']);
        let flags = &text[..text.len() - rest.len()];
        let (width, rest) = read_count(rest);
        let (precision, rest) = match rest.strip_prefix('.').map(read_count) {
            Some((precision, rest)) => (Some(precision), rest),
            None => (None, rest),
        };
        let mut rest = (rest.trim_start_matches(['h', 'l', 'j', 'z', 't', 'w', 'L', 'I'])).chars();
        let conversion = Self {
            flags,
            width,
            precision,
            letter: rest.next()?,
        };
        Some((conversion, rest.as_str()))
    }

    fn write(&self, value: View, out: &mut String) {
        let (integer, float) = (
            value.truncated().unwrap_or(0),
            value.as_float().unwrap_or(0.0),
        );
        match (self.letter.to_ascii_lowercase(), value) {
            (_, View::Str(text)) => {
                let shown = text
                    .char_indices()
                    .nth(self.precision.unwrap_or(usize::MAX));
                self.pad(
                    "",
                    &text[..shown.map_or(text.len(), |(end, _)| end)],
                    false,
                    out,
                );
            }
            ('c', _) => {
                let letter = char::from_u32(integer as u32).filter(|&letter| letter != '\0');
                self.pad("", &String::from_iter(letter), false, out);
            }
            ('f' | 'e' | 'g', _) | ('s', View::Float(_)) => self.write_float(float, out),
            _ => self.write_integer(integer, out),
        }
    }

    fn write_integer(&self, number: i32, out: &mut String) {
        let marked = |mark| {
            if self.flags.contains('#') && number != 0 {
                mark
            } else {
                ""
            }
        };
        let least = self.precision.unwrap_or(1).min(MOST_DIGITS);
        let (prefix, digits) = match self.letter {
            'x' => (marked("0x"), format!("{number:0least$x}")),
            'X' => (marked("0X"), format!("{number:0least$X}")),
            'o' => (marked("0"), format!("{number:0least$o}")),
            'u' => ("", format!("{:0least$}", number as u32)),
            _ => (
                self.sign(number < 0),
                format!("{:0least$}", number.unsigned_abs()),
            ),
        };
        self.pad(prefix, &digits, self.precision.is_none(), out);
    }

    fn write_float(&self, number: f32, out: &mut String) {
        let precision = self.precision.unwrap_or(6).min(MOST_DIGITS);
        let size = f64::from(number.abs());
        let mut digits = match self.letter.to_ascii_lowercase() {
            'e' if size.is_finite() => with_exponent(scientific(size, precision)),
            'g' if size.is_finite() => shortest(size, precision.max(1)),
            _ => format!("{size:.precision$}"),
        };
        if self.letter.is_ascii_uppercase() {
            digits.make_ascii_uppercase();
        }
        self.pad(self.sign(number < 0.0), &digits, size.is_finite(), out);
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        match is_negative {
            true => "-",
            false if self.flags.contains('+') => "+",
            false if self.flags.contains(' ') => " ",
            false => "",
        }
    }

    fn pad(&self, prefix: &str, body: &str, takes_zeroes: bool, out: &mut String) {
        let missing = (self.width).saturating_sub(prefix.len() + body.chars().count());
        let pieces = if self.flags.contains('-') {
            [prefix, body, &" ".repeat(missing)]
        } else if takes_zeroes && self.flags.contains('0') {
            [prefix, &"0".repeat(missing), body]
        } else {
            [&" ".repeat(missing), prefix, body]
        };
        out.extend(pieces);
    }
}

/// A leading count, kept to what a string could hold, and the rest.
fn read_count(text: &str) -> (usize, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = text[..text.len() - rest.len()].bytes();
    let count = digits.fold(0, |count, digit| {
        (10 * count + usize::from(digit - b'0')).min(STRING_BYTES + 1)
    });
    (count, rest)
}

fn scientific(size: f64, precision: usize) -> (String, i32) {
    let text = format!("{size:.precision$e}");
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (digits.into(), exponent.parse().unwrap_or(0))
}

fn with_exponent((digits, exponent): (String, i32)) -> String {
    format!("{digits}e{exponent:+03}")
}

/// `%g`: so many significant digits, without trailing zeroes.
fn shortest(size: f64, significant: usize) -> String {
    let trimmed = |digits: String| match digits.contains('.') {
        true => digits
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned(),
        false => digits,
    };
    let (digits, exponent) = scientific(size, significant - 1);
    if (-4..significant as i32).contains(&exponent) {
        let precision = (significant as i32 - 1 - exponent) as usize;
        trimmed(format!("{size:.precision$}"))
    } else {
        with_exponent((trimmed(digits), exponent))
    }
}
