//! The values of numbers, characters and strings as SSL reads them.

pub(crate) enum Number {
    Int(i32),
    Float(f32),
}

/// Whole numbers wrap at 32 bits, and a leading zero does not mean octal.
pub(crate) fn number(text: &[u8]) -> Option<Number> {
    let (digits, radix) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (digits, 16),
        _ if text.contains(&b'.') => {
            let is_plain = text
                .iter()
                .all(|&byte| byte == b'.' || byte.is_ascii_digit());
            let value: f64 = str::from_utf8(text).ok()?.parse().ok()?;
            return is_plain.then_some(Number::Float(value as f32));
        }
        _ => (text, 10),
    };
    let value = digits.iter().try_fold(0_u32, |value, &byte| {
        let digit = char::from(byte).to_digit(radix)?;
        Some(value.wrapping_mul(radix).wrapping_add(digit))
    });
    value.map(|value| Number::Int(value.cast_signed()))
}

fn escape(letter: u8) -> Option<u8> {
    Some(match letter {
        b'a' => 0x07,
        b'b' => 0x08,
        b'f' => 0x0C,
        b'n' => b'\n',
        b'r' => b'\r',
        // sslc makes a tab of `\v`, and scripts get the same bytes from us.
        b't' | b'v' => b'\t',
        b'\\' | b'"' => letter,
        _ => return None,
    })
}

/// The code of a quoted character such as `'a'`, `'\n'` or `'\033'`.
pub(crate) fn character(quoted: &[u8]) -> Option<i32> {
    match quoted[1..quoted.len() - 1] {
        [byte] | [b'\\', byte @ b'\''] => Some(byte.into()),
        [b'\\', b'0', ref digits @ ..] if !digits.is_empty() => {
            i32::from_str_radix(str::from_utf8(digits).ok()?, 8).ok()
        }
        [b'\\', letter] => escape(letter).map(i32::from),
        _ => None,
    }
}

/// Appends the bytes of a quoted string. An unknown escape stands for its letter,
/// and the first such letter is returned.
pub(crate) fn unquote(quoted: &[u8], raw: bool, text: &mut Vec<u8>) -> Option<u8> {
    let mut unknown = None;
    let mut rest = &quoted[1..quoted.len() - 1];
    while let Some(at) = memchr::memchr(b'\\', rest).filter(|&at| !raw && at + 1 < rest.len()) {
        let letter = rest[at + 1];
        text.extend_from_slice(&rest[..at]);
        text.push(escape(letter).unwrap_or_else(|| {
            unknown.get_or_insert(letter);
            letter
        }));
        rest = &rest[at + 2..];
    }
    text.extend_from_slice(rest);
    unknown
}
