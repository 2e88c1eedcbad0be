//! Bytes to text and back, and the TOML that Wayworn's own files are made of.

mod code_page;
mod drawing;
mod settings;

pub use code_page::CodePage;
pub use drawing::{Drawing, split_drawing};
pub use settings::{Lines, parse_toml};

use crate::Problem;

/// The text of a UTF-8 file, without its byte order mark.
pub fn utf8(bytes: &[u8]) -> Result<&str, Problem> {
    str::from_utf8(bytes).map(without_bom).map_err(|error| {
        let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        let valid = without_bom(&valid);
        Problem::at_offset(
            valid,
            valid.len(),
            "this is not UTF-8 text; save the file as UTF-8",
        )
    })
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_byte_is_pointed_at() {
        assert_eq!(utf8(b"\xEF\xBB\xBFa"), Ok("a"));
        let problem = utf8(b"one\r\ncaf\xE9").unwrap_err();
        assert_eq!((problem.line, problem.column), (Some(2), Some(4)));
    }
}
