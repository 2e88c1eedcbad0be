//! Printing results. A game's text passes through here, and must not steer the terminal.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

/// Passes text on, with its control characters spelled out.
pub struct Plain<W>(pub W);

/// Standard output, for text of any origin.
pub fn stdout() -> Plain<io::Stdout> {
    Plain(io::stdout())
}

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // In UTF-8, the controls above ASCII start with C2.
        let is_plain = |byte: &u8| !matches!(byte, ..b'\t' | 0x0B..b' ' | 0x7F | 0xC2);
        if bytes.iter().all(is_plain) {
            self.0.write_all(bytes)?;
        } else {
            self.0
                .write_all(plain(&String::from_utf8_lossy(bytes)).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// `text` with its control characters spelled as in JSON, which therefore stays the same JSON.
pub fn plain(text: &str) -> Cow<'_, str> {
    let steers = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    if !text.contains(steers) {
        return text.into();
    }
    let spell = |letter: char| match steers(letter) {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    text.replace("\r\n", "\n").chars().map(spell).collect()
}

/// Takes the place of the standard macro all through this program, to keep its text plain.
macro_rules! eprintln {
    ($($words:tt)*) => {{
        let line = format!($($words)*) + "\n";
        _ = std::io::Write::write_all(&mut $crate::output::Plain(std::io::stderr()), line.as_bytes());
    }};
}

pub fn shows_colour(stream: impl io::IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

/// Whether standard output was closed early, as by `| head`.
pub fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A path as it must be typed, for a command that the user is told to run.
pub fn as_typed(path: &Path) -> Cow<'_, str> {
    shell_escape::escape(path.to_string_lossy())
}

/// `a, b, c and 4 more`.
pub fn first_few(names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 3;
    let more = names.len().saturating_sub(SHOWN);
    let shown: Vec<String> = names
        .take(SHOWN)
        .map(|name| name.as_ref().to_owned())
        .collect();
    match more {
        0 => shown.join(", "),
        _ => format!("{} and {more} more", shown.join(", ")),
    }
}
