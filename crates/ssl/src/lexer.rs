//! Bytes to tokens, one line at a time.

use crate::source::Pos;
use crate::symbol::{Symbol, Symbols};
use crate::token::{Kind, Token};

/// Old DOS editors end a file with this byte.
const DOS_END_OF_FILE: u8 = 0x1A;
/// A byte order mark, and the no-break space that comes with text copied from a web page.
const WIDE_BLANKS: [&[u8]; 2] = ["\u{FEFF}".as_bytes(), "\u{A0}".as_bytes()];

macro_rules! byte_set {
    ($bytes:pat) => {{
        let mut set = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            set[byte] = matches!(byte as u8, $bytes);
            byte += 1;
        }
        set
    }};
}

static IN_NAME: [bool; 256] = byte_set!(b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$');
static BLANK: [bool; 256] = byte_set!(b' ' | b'\t' | b'\r' | 0x0B | 0x0C | DOS_END_OF_FILE);
/// The bytes that can change where a line ends.
static AFFECTS_LINE: [bool; 256] = byte_set!(b'\n' | b'/' | b'\\' | b'"' | b'\'');

pub(crate) fn is_name_byte(byte: u8) -> bool {
    IN_NAME[usize::from(byte)]
}

pub(crate) struct Lexer<'a> {
    text: &'a [u8],
    pub at: usize,
    /// The position of the first byte of `text`.
    base: u32,
    /// C's rules: a backslash joins lines, and a string ends with its line.
    c_lines: bool,
    pub unclosed_comment: Option<Pos>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], base: u32, c_lines: bool) -> Self {
        Self {
            text,
            at: 0,
            base,
            c_lines,
            unclosed_comment: None,
        }
    }

    pub fn pos(&self) -> Pos {
        Pos::written(self.base + self.at as u32)
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    pub fn since(&self, start: usize) -> &'a [u8] {
        &self.text[start..self.at]
    }

    /// Steps over the line break. False at the end of the text.
    pub fn next_line(&mut self) -> bool {
        let more = self.at < self.text.len();
        self.at += usize::from(more);
        more
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    #[inline]
    fn run_end(&self, mut at: usize, set: &[bool; 256]) -> usize {
        while at < self.text.len() && set[usize::from(self.text[at])] {
            at += 1;
        }
        at
    }

    /// Where the next line starts, if the byte at `at` is a backslash that joins it on.
    fn after_splice(&self, at: usize) -> Option<usize> {
        if self.byte(at) != b'\\' || !self.c_lines {
            return None;
        }
        let end = self.run_end(at + 1, &BLANK);
        (self.byte(end) == b'\n').then_some(end + 1)
    }

    /// Skips blanks and comments, up to a token or the end of the line.
    #[inline]
    pub fn skip_blanks(&mut self) {
        loop {
            self.at = self.run_end(self.at, &BLANK);
            if !matches!(self.peek(), Some(b'/' | b'\\' | 0xEF | 0xC2))
                || !self.skip_unusual_blank()
            {
                return;
            }
        }
    }

    fn skip_unusual_blank(&mut self) -> bool {
        let rest = &self.text[self.at..];
        if rest.starts_with(b"//") {
            self.skip_line_comment();
        } else if rest.starts_with(b"/*") {
            self.skip_block_comment();
        } else if let Some(next_line) = self.after_splice(self.at) {
            self.at = next_line;
        } else if let Some(blank) = WIDE_BLANKS.iter().find(|blank| rest.starts_with(blank)) {
            self.at += blank.len();
        } else {
            return false;
        }
        true
    }

    fn skip_line_comment(&mut self) {
        while let Some(found) = memchr::memchr2(b'\n', b'\\', &self.text[self.at..]) {
            self.at += found;
            if self.text[self.at] == b'\n' {
                return;
            }
            self.at = self.after_splice(self.at).unwrap_or(self.at + 1);
        }
        self.at = self.text.len();
    }

    fn skip_block_comment(&mut self) {
        let inside = &self.text[self.at + 2..];
        let close = memchr::memchr_iter(b'/', inside).find(|&at| at > 0 && inside[at - 1] == b'*');
        if let Some(close) = close {
            self.at += close + 3;
        } else {
            self.unclosed_comment = Some(self.pos());
            self.at = self.text.len();
        }
    }

    /// Goes to the end of the line without making tokens.
    pub fn skip_line(&mut self) {
        loop {
            let rest = &self.text[self.at..];
            let found = rest.iter().position(|&b| AFFECTS_LINE[usize::from(b)]);
            self.at += found.unwrap_or(rest.len());
            match self.peek() {
                None | Some(b'\n') => return,
                Some(quote @ (b'"' | b'\'')) => _ = self.quoted(quote),
                Some(_) if self.skip_unusual_blank() => {}
                Some(_) => self.at += 1,
            }
        }
    }

    /// Reads a run of letters and digits, which may be empty.
    pub fn word(&mut self) -> &'a [u8] {
        let start = self.at;
        self.at = self.run_end(start, &IN_NAME);
        self.since(start)
    }

    /// The next token, or `None` at the end of the line.
    #[inline]
    pub fn token(&mut self, symbols: &mut Symbols) -> Option<Token> {
        let before = self.at;
        self.skip_blanks();
        let (start, pos) = (self.at, self.pos());
        let first = self.peek().filter(|&byte| byte != b'\n')?;
        let (kind, symbol) = if let Some((kind, length)) = self.punctuation(first) {
            self.at += length;
            (kind, Symbol(kind as u32))
        } else {
            let kind = self.spelled(first);
            (kind, self.intern_from(start, kind, symbols))
        };
        Some(Token {
            spaced: start != before || start == 0 || self.text[start - 1] == b'\n',
            ..Token::new(kind, symbol, pos)
        })
    }

    fn spelled(&mut self, first: u8) -> Kind {
        match first {
            b'0'..=b'9' | b'.' => self.number(),
            b'"' | b'\'' => self.quoted(first),
            _ if is_name_byte(first) => {
                self.word();
                Kind::Name
            }
            _ => {
                // A whole character, so that the error can show it.
                self.at += 1;
                while first >= 0x80 && self.byte(self.at) >= 0x80 {
                    self.at += 1;
                }
                Kind::Stray
            }
        }
    }

    #[inline]
    fn intern_from(&mut self, start: usize, kind: Kind, symbols: &mut Symbols) -> Symbol {
        let may_be_split = match kind {
            Kind::Name | Kind::Number => self.peek() == Some(b'\\'),
            _ => self.since(start).contains(&b'\n'),
        };
        if !may_be_split {
            return symbols.intern(self.since(start));
        }
        while let Some(next) = self.after_splice(self.at)
            && matches!(kind, Kind::Name | Kind::Number)
            && is_name_byte(self.byte(next))
        {
            self.at = self.run_end(next, &IN_NAME);
        }
        let (mut joined, mut at) = (Vec::new(), start);
        while at < self.at {
            at = self.after_splice(at).unwrap_or_else(|| {
                joined.push(self.text[at]);
                at + 1
            });
        }
        symbols.intern(&joined)
    }

    fn number(&mut self) -> Kind {
        while matches!(self.peek(), Some(b'0'..=b'9' | b'.')) {
            self.at += 1;
        }
        // `1then` is two tokens, but `0x1F` is one, and so is the `01a` of `Node##01a`.
        let suffix = self.word();
        if !suffix.is_empty() && Kind::keyword(suffix).is_some() {
            self.at -= suffix.len();
        }
        Kind::Number
    }

    fn quoted(&mut self, quote: u8) -> Kind {
        const LONGEST_CHARACTER: usize = 8;
        let is_text = quote == b'"';
        let is_raw = is_text && self.at > 0 && self.text[self.at - 1] == b'@';
        let mut at = self.at + 1;
        while at < self.text.len() && (is_text || at - self.at < LONGEST_CHARACTER) {
            match self.text[at] {
                b'\n' if self.c_lines || !is_text => break,
                b'\\' => {
                    at = self
                        .after_splice(at)
                        .unwrap_or(at + 2 - usize::from(is_raw))
                }
                byte if byte == quote => {
                    self.at = at + 1;
                    return if is_text { Kind::Text } else { Kind::Character };
                }
                _ => at += 1,
            }
        }
        if is_text {
            self.at = at.min(self.text.len());
            Kind::UnclosedText
        } else {
            self.at += 1;
            Kind::Stray
        }
    }

    #[inline]
    fn punctuation(&self, first: u8) -> Option<(Kind, usize)> {
        use Kind::*;
        if is_name_byte(first) {
            return None;
        }
        Some(match (first, self.byte(self.at + 1)) {
            (b'(', _) => (OpenParen, 1),
            (b')', _) => (CloseParen, 1),
            (b'[', _) => (OpenBracket, 1),
            (b']', _) => (CloseBracket, 1),
            (b'{', _) => (OpenBrace, 1),
            (b'}', _) => (CloseBrace, 1),
            (b',', _) => (Comma, 1),
            (b';', _) => (Semicolon, 1),
            (b':', b'=') => (Assign, 2),
            (b':', _) => (Colon, 1),
            (b'.', b'0'..=b'9') => return None,
            (b'.', b'.') if self.byte(self.at + 2) == b'.' => (Ellipsis, 3),
            (b'.', _) => (Dot, 1),
            (b'@', _) => (At, 1),
            (b'+', b'+') => (Increment, 2),
            (b'+', b'=') => (PlusAssign, 2),
            (b'+', _) => (Plus, 1),
            (b'-', b'-') => (Decrement, 2),
            (b'-', b'=') => (MinusAssign, 2),
            (b'-', _) => (Minus, 1),
            (b'*', b'=') => (StarAssign, 2),
            (b'*', _) => (Star, 1),
            (b'/', b'=') => (SlashAssign, 2),
            (b'/', _) => (Slash, 1),
            (b'%', _) => (Percent, 1),
            (b'^', _) => (Caret, 1),
            (b'=', b'=') => (Equal, 2),
            (b'=', _) => (PlainAssign, 1),
            (b'!', b'=') => (NotEqual, 2),
            (b'!', _) => (Bang, 1),
            (b'<', b'=') => (LessEqual, 2),
            (b'<', b'<') => (ShiftLeft, 2),
            (b'<', _) => (Less, 1),
            (b'>', b'=') => (GreaterEqual, 2),
            (b'>', b'>') => (ShiftRight, 2),
            (b'>', _) => (Greater, 1),
            (b'#', b'#') => (Paste, 2),
            (b'#', _) => (Hash, 1),
            (b'~', _) => (Tilde, 1),
            (b'?', _) => (Question, 1),
            (b'&', b'&') => (DoubleAmpersand, 2),
            (b'&', _) => (Ampersand, 1),
            (b'|', b'|') => (DoubleBar, 2),
            (b'|', _) => (Bar, 1),
            _ => return None,
        })
    }
}
