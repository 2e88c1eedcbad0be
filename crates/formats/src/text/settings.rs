use serde::de::DeserializeOwned;

use super::without_bom;
use crate::{Problem, nearest_name};

/// Reads TOML that starts on line `first_line` of its file (1 for a whole file).
///
/// A misspelt key (under `deny_unknown_fields`) or variant gets a suggestion.
pub fn parse_toml<T: DeserializeOwned>(text: &str, first_line: u32) -> Result<T, Problem> {
    toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let before = without_bom(&text[..text.floor_char_boundary(offset)]);
        let mut problem = Problem::at_offset(before, before.len(), explain(error.message()));
        problem.line = problem.line.map(|line| line + first_line.saturating_sub(1));
        // Word processors and web pages slip in these look-alikes.
        let is_odd = |it: &char| matches!(it, '\u{a0}' | '‘' | '’' | '“' | '”' | '„');
        let here = text[text.floor_char_boundary(offset)..].chars().take(1);
        // A key swallows one, and the error comes after that.
        let line = before.rsplit('\n').next().unwrap_or_default();
        let key = line.split(['"', '\'']).next().unwrap_or_default();
        if let Some(odd) = here.chain(key.chars()).find(is_odd) {
            problem.message += &format!("; replace {odd:?} with a plain space or quote");
        }
        problem
    })
}

/// Rewords serde's "unknown field `a`, expected one of `b`, `c`".
fn explain(message: &str) -> String {
    let what = match message.split_once(" `") {
        Some(("unknown field", _)) => "key",
        Some(("unknown variant", _)) => "value",
        _ => return message.to_owned(),
    };
    let mut names = message.split('`').skip(1).step_by(2);
    let wrong = names.next().unwrap_or_default();
    match nearest_name(wrong, names) {
        Some(right) => format!("unknown {what} `{wrong}`; did you mean `{right}`?"),
        None => format!(
            "unknown {what} {}",
            &message[message.find('`').unwrap_or(0)..]
        ),
    }
}

/// Finds the line of a byte offset, such as the start of a `toml::Spanned`.
#[derive(Clone, Debug)]
pub struct Lines {
    breaks: Vec<usize>,
    first_line: u32,
}

impl Lines {
    /// For `text` that starts on line `first_line` of its file.
    pub fn new(text: &str, first_line: u32) -> Self {
        Self {
            breaks: memchr::memchr_iter(b'\n', text.as_bytes()).collect(),
            first_line,
        }
    }

    pub fn line_at(&self, offset: usize) -> u32 {
        self.first_line + self.breaks.partition_point(|&at| at < offset) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Lamp {
        light: u8,
    }

    #[test]
    fn a_slip_is_placed_in_the_whole_file_and_mended() {
        let problem = parse_toml::<Lamp>("\n  ligth = 3", 10).unwrap_err();
        assert_eq!(
            problem.to_string(),
            "line 11:3: unknown key `ligth`; did you mean `light`?"
        );
        let problem = parse_toml::<Lamp>("\u{feff}x = 3", 1).unwrap_err();
        assert_eq!(
            problem.to_string(),
            "line 1:1: unknown key `x`, expected `light`"
        );
        assert_eq!(
            parse_toml("\u{feff}light = 3\r\n", 1),
            Ok(Lamp { light: 3 })
        );
    }

    #[test]
    fn look_alike_characters_are_named() {
        for text in ["light =\u{a0}3", "light = “3”", "light\u{a0}=\u{a0}3"] {
            let problem = parse_toml::<Lamp>(text, 1).unwrap_err();
            assert!(
                problem.message.ends_with("with a plain space or quote"),
                "{problem}"
            );
        }
    }

    #[test]
    fn a_line_includes_its_break() {
        let lines = Lines::new("a\nb", 5);
        assert_eq!([0, 1, 2].map(|offset| lines.line_at(offset)), [5, 5, 6]);
    }
}
