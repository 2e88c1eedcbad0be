//! Bytes to text and back, and the TOML that Wayworn's own files are made of.

mod code_page;
mod drawing;
mod names;
mod settings;

pub use code_page::CodePage;
pub use drawing::{Drawing, split_drawing};
pub use names::{folded, same_name};
pub use settings::{Lines, parse_toml};

use crate::Problem;
use std::borrow::Cow;

/// The text of one of Wayworn's own files, however an editor saved it: as UTF-8, or as UTF-16
/// with a byte order mark. Every line of the result ends in a line feed alone.
pub fn read(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged || text.contains('\0') {
        let text = with_line_feeds(text);
        return Err(Problem::at_offset(
            &text,
            text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0),
            "this is not UTF-8 text; save the file as UTF-8",
        ));
    }
    Ok(with_line_feeds(text).replace("\r\n", "\n"))
}

/// `text`, in which a carriage return with no line feed after it has become one.
fn with_line_feeds(text: Cow<str>) -> Cow<str> {
    let ends_line = |at: usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    if !memchr::memchr_iter(b'\r', text.as_bytes()).any(ends_line) {
        return text;
    }
    let mut bytes = text.into_owned().into_bytes();
    end_lines_with_line_feeds(&mut bytes);
    // A file that was converted twice has two carriage returns before each line feed.
    String::from_utf8_lossy(&bytes).replace('\r', "").into()
}

/// As in C compilers, a carriage return with no line feed after it ends a line too.
pub fn end_lines_with_line_feeds(mut rest: &mut [u8]) {
    while let Some(start) = memchr::memchr(b'\r', rest) {
        let length = rest[start..]
            .iter()
            .take_while(|&&byte| byte == b'\r')
            .count();
        let (passed, after) = rest.split_at_mut(start + length);
        if after.first() != Some(&b'\n') {
            passed[start..].fill(b'\n');
        }
        rest = after;
    }
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_byte_is_pointed_at() {
        assert_eq!(read(b"\xEF\xBB\xBFa"), Ok("a".into()));
        let problem = read(b"one\rcaf\xE9").unwrap_err();
        assert_eq!((problem.line, problem.column), (Some(2), Some(4)));
    }

    #[test]
    fn every_line_end_becomes_one_line_feed() {
        assert_eq!(read(b"a\r\nb\r\rc\r\r\nd\r"), Ok("a\nb\n\nc\nd\n".into()));
    }
}
