//! What each name and number means to the parser, worked out once for each spelling.

use crate::literal::{self, Number};
use crate::symbol::{Symbol, Symbols};
use crate::token::{Kind, Token};
use wayworn_formats::script::Function;

/// The constants that the language has without any header.
pub(super) const CONSTANTS: &[(&str, u32)] = &[
    ("true", 1),
    ("false", 0),
    ("textshadow", 0x1_0000),
    ("textunderline", 0x2_0000),
    ("textmonospace", 0x4_0000),
    ("textdirect", 0x100_0000),
    ("textnofill", 0x200_0000),
    ("texttrunc", 0x400_0000),
    ("justifyleft", 0),
    ("justifyright", 1),
    ("justifycenter", 2),
    ("soundnormal", 0),
    ("soundloop", 1),
    ("sound8bit", 0),
    ("sound16bit", 2),
    ("soundmemory", 0x100),
    ("soundstreamed", 0x200),
    ("soundmono", 0x1000),
    ("soundstereo", 0x2000),
    ("moviescale", 1),
    ("moviedirect", 2),
    ("moviecenter", 4),
    ("moviesubtitle", 8),
    ("mousepress", 0),
    ("mouserelease", 1),
    ("mouseon", 2),
    ("mouseoff", 3),
    ("mouseheld", 4),
    ("mouseright", 5),
    ("buttontab", 1),
    ("regiontab", 1),
];

#[derive(Clone, Copy)]
pub(super) struct Word {
    pub kind: Kind,
    /// A name's symbol in lower case, a number's bits, or an index into [`Function::ALL`].
    pub value: u32,
}

pub(crate) struct Words {
    by_symbol: Vec<Option<Word>>,
    /// Know only the words of the original compiler.
    original: bool,
}

impl Words {
    pub fn new(original: bool) -> Self {
        let by_symbol = Vec::new();
        Self {
            by_symbol,
            original,
        }
    }

    #[inline]
    pub(super) fn of(&mut self, token: &Token, symbols: &mut Symbols) -> Word {
        let kind = token.kind;
        if !matches!(kind, Kind::Name | Kind::Number | Kind::Character) {
            return Word { kind, value: 0 };
        }
        match self.by_symbol.get(token.symbol.index()) {
            Some(&Some(word)) => word,
            _ => self.learn(kind, token.symbol, symbols),
        }
    }

    #[cold]
    fn learn(&mut self, kind: Kind, symbol: Symbol, symbols: &mut Symbols) -> Word {
        let text = symbols.text(symbol);
        let number = match kind {
            Kind::Number => literal::number(text),
            Kind::Character => literal::character(text).map(Number::Int),
            _ => None,
        };
        let (kind, value) = match number {
            Some(Number::Int(value)) => (Kind::Int, value.cast_unsigned()),
            Some(Number::Float(value)) => (Kind::Float, value.to_bits()),
            None if kind == Kind::Name => {
                let lower = symbols.display(symbol).to_ascii_lowercase();
                self.built_in(&lower)
                    .unwrap_or_else(|| (kind, symbols.intern(lower.as_bytes()).0))
            }
            None => (kind, 0),
        };
        *symbol.row(&mut self.by_symbol).insert(Word { kind, value })
    }

    fn built_in(&self, name: &str) -> Option<(Kind, u32)> {
        use Kind::*;
        if let Some(keyword) = Kind::keyword(name.as_bytes()) {
            let is_new = matches!(keyword, Pure | Inline | Switch | Case | Default | Div)
                || matches!(keyword, For | Foreach | Break | Continue | AndAlso | OrElse);
            return (!is_new || !self.original).then_some((keyword, 0));
        }
        if let Some(function) = self.function(name) {
            return Some((Function, function as u32));
        }
        let constant = CONSTANTS.iter().find(|(known, _)| *known == name);
        constant.map(|&(_, value)| (Int, value))
    }

    fn function(&self, name: &str) -> Option<Function> {
        match Function::by_name(name)? {
            function if !self.original => Some(function),
            Function::Playmoviealpharect => Some(Function::Playmoviealpha),
            Function::Playmoviealpha | Function::Tokenize => None,
            function => (function < Function::ReadByte).then_some(function),
        }
    }
}
