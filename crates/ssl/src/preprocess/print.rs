//! Preprocessed tokens as text that compiles to the same bytes.

use super::Preprocessor;
use crate::token::{Kind, Token};

/// Each token stands on the line that its author wrote. `file_name` gives the text for
/// a path in `#line`.
pub(crate) fn print(done: &Preprocessor, file_name: &dyn Fn(&str) -> String) -> Vec<u8> {
    const MOST_BLANK_LINES: u32 = 8;
    let mut text = Vec::new();
    if done.short_circuit {
        text.extend(b"#pragma sce\n");
    }
    let (mut path, mut line) = ("", 0);
    let mut previous: Option<Token> = None;
    for &token in &done.buffers.output {
        if token.kind == Kind::EndOfInput {
            break;
        }
        let (token_path, token_line) = done.map.line(token.pos);
        if token_path != path || token_line.saturating_sub(line) > MOST_BLANK_LINES {
            (path, line) = (token_path, token_line);
            text.extend(previous.map(|_| b'\n'));
            text.extend(format!("#line {line} \"{}\"\n", file_name(path)).bytes());
        } else if token_line > line {
            text.extend((line..token_line).map(|_| b'\n'));
            line = token_line;
        } else if previous.is_some_and(|previous| token.spaced || might_merge(previous, token)) {
            text.push(b' ');
        }
        text.extend(done.library.symbols.text(token.symbol));
        previous = Some(token);
    }
    text.push(b'\n');
    text
}

fn might_merge(left: Token, right: Token) -> bool {
    use Kind::*;
    let stands_alone = |kind| {
        matches!(
            kind,
            OpenParen | CloseParen | OpenBracket | CloseBracket | Comma | Semicolon | At | Text
        )
    };
    let is_word = |kind| matches!(kind, Name | Number | Dot);
    let is_field = matches!((left.kind, right.kind), (Name, Dot) | (Dot, Name));
    !stands_alone(left.kind)
        && !stands_alone(right.kind)
        && !is_field
        && is_word(left.kind) == is_word(right.kind)
}
