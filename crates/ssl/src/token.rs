//! Tokens, as the lexer, the preprocessor and the parser pass them on.

use crate::source::Pos;
use crate::symbol::Symbol;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Blank space comes before it.
    pub spaced: bool,
    /// A macro's name met inside that macro's own expansion: it is never expanded.
    pub painted: bool,
    /// The spelling; for [`Kind::Parameter`], the parameter's number.
    pub symbol: Symbol,
    pub pos: Pos,
}

impl Token {
    pub fn new(kind: Kind, symbol: Symbol, pos: Pos) -> Self {
        Self {
            kind,
            spaced: false,
            painted: false,
            symbol,
            pos,
        }
    }

    /// A token that has no spelling of its own.
    pub fn marker(kind: Kind, pos: Pos) -> Self {
        Self::new(kind, Symbol(0), pos)
    }
}

macro_rules! kinds {
    (
        punctuation { $($mark:ident $mark_text:literal)* }
        keywords { $($word:ident $word_text:literal)* }
        others { $($(#[$doc:meta])* $other:ident)* }
    ) => {
        /// The lexer calls every word a `Name`; the parser tells keywords apart.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Kind { $($mark,)* $($word,)* $($(#[$doc])* $other,)* }

        /// In the order of [`Kind`].
        pub(crate) const PUNCTUATION: &[&str] = &[$($mark_text),*];

        pub(crate) const KEYWORDS: &[(&str, Kind)] = &[$(($word_text, Kind::$word)),*];
    };
}

kinds! {
    punctuation {
        OpenParen "(" CloseParen ")" OpenBracket "[" CloseBracket "]" OpenBrace "{" CloseBrace "}"
        Comma "," Semicolon ";" Colon ":" Dot "." Ellipsis "..." At "@"
        Plus "+" Minus "-" Star "*" Slash "/" Percent "%" Caret "^"
        Equal "==" NotEqual "!=" Less "<" LessEqual "<=" Greater ">" GreaterEqual ">="
        Assign ":=" PlainAssign "=" PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/="
        Increment "++" Decrement "--"
        Hash "#" Paste "##" Bang "!" Tilde "~" Question "?" Ampersand "&" Bar "|"
        DoubleAmpersand "&&" DoubleBar "||" ShiftLeft "<<" ShiftRight ">>"
    }
    keywords {
        Procedure "procedure" Variable "variable" Import "import" Export "export" Include "include"
        Critical "critical" Pure "pure" Inline "inline" In "in" When "when"
        Begin "begin" End "end" If "if" Then "then" Else "else" While "while" Do "do"
        For "for" Foreach "foreach" Break "break" Continue "continue"
        Switch "switch" Case "case" Default "default" Return "return"
        Call "call" Cancel "cancel" CancelAll "cancelall" Noop "noop" Wait "wait"
        Exit "exit" Detach "detach" Fork "fork" Spawn "spawn" Exec "exec" CallStart "callstart"
        StartCritical "startcritical" EndCritical "endcritical"
        And "and" Or "or" AndAlso "andalso" OrElse "orelse" Not "not" Floor "floor" Div "div"
        BitAnd "bwand" BitOr "bwor" BitXor "bwxor" BitNot "bwnot"
    }
    others {
        Name Number Character Text
        /// A string whose closing quote is missing.
        UnclosedText
        /// A byte that starts no token.
        Stray
        /// In a macro's body only.
        Parameter
        /// Among tokens waiting to be expanded: the named macro may expand again from here.
        EndOfMacro
        EndOfInput
        /// What the parser makes of numbers, characters and built-in names.
        Int Float Function
    }
}

impl Kind {
    pub fn keyword(word: &[u8]) -> Option<Self> {
        let is_word = |(text, _): &&(&str, Kind)| text.as_bytes().eq_ignore_ascii_case(word);
        KEYWORDS.iter().find(is_word).map(|&(_, kind)| kind)
    }

    /// How punctuation or a keyword is written.
    pub fn spelling(self) -> &'static str {
        let mut all = PUNCTUATION
            .iter()
            .chain(KEYWORDS.iter().map(|(text, _)| text));
        all.nth(self as usize).unwrap_or(&"")
    }
}
