//! Tokens to a resolved tree, in one pass: SSL declares every name before its use.

mod assignment;
mod call;
mod expression;
mod loops;
mod names;
mod procedures;
mod recovery;
mod script;
mod statement;
mod variables;
mod words;

pub(crate) use words::Words;

use crate::diagnostic::{Fault, Stop};
use crate::limits;
use crate::preprocess::Preprocessor;
use crate::source::Pos;
use crate::symbol::Symbol;
use crate::token::{Kind, Token};
use crate::tree::{Arm, Declared, ExprId, ProcedureId, Program, Stmt, StringId};
use rustc_hash::{FxHashMap, FxHashSet};
use words::Word;

type Parsed<T = ()> = Result<T, Stop>;

/// Parses the preprocessor's output, and adds to its faults. With `inline`, calls of
/// `inline` procedures become their bodies.
pub(crate) fn parse(input: &mut Preprocessor, words: &mut Words, inline: bool) -> Program {
    let tokens = std::mem::take(&mut input.buffers.output);
    let mut program = Program::default();
    program.exprs.reserve(tokens.len() / 2);
    program.operands.reserve(tokens.len() / 4);
    program.stmts.reserve(tokens.len() / 8);
    let mut parser = Parser {
        word: words.of(&tokens[0], &mut input.library.symbols),
        input,
        words,
        tokens,
        at: 0,
        program,
        inline,
        top_level: FxHashMap::default(),
        locals: FxHashMap::default(),
        strings: FxHashMap::default(),
        unknown: FxHashSet::default(),
        inline_costs: FxHashMap::default(),
        current: ProcedureId(0),
        context: Context::default(),
        cost: Cost::default(),
        gave_up: false,
        open_stmts: Vec::new(),
        open_arms: Vec::new(),
        open_operands: Vec::new(),
    };
    parser.script();
    parser.input.buffers.output = parser.tokens;
    parser.program
}

struct Parser<'p, 'i> {
    input: &'p mut Preprocessor<'i>,
    words: &'p mut Words,
    tokens: Vec<Token>,
    at: usize,
    /// The meaning of the token at `at`.
    word: Word,
    program: Program,
    inline: bool,
    /// Names are keyed in lower case.
    top_level: FxHashMap<Symbol, Declared>,
    locals: FxHashMap<Symbol, u32>,
    strings: FxHashMap<Symbol, StringId>,
    /// Names already reported as unknown.
    unknown: FxHashSet<Symbol>,
    inline_costs: FxHashMap<ProcedureId, Cost>,
    current: ProcedureId,
    context: Context,
    cost: Cost,
    /// A limit was passed, so there is no recovery.
    gave_up: bool,
    /// The members of lists still being read, innermost last.
    open_stmts: Vec<Stmt>,
    open_arms: Vec<Arm>,
    open_operands: Vec<ExprId>,
}

/// What encloses the token being read.
#[derive(Clone, Copy, Default)]
struct Context {
    depth: u32,
    loops: u32,
    /// In an argument where a bare procedure name is passed, not called.
    passes_procedure: bool,
}

/// How much a procedure would add to one that it is inlined in.
#[derive(Clone, Copy, Default)]
struct Cost {
    deepest: u32,
    tokens: usize,
}

impl Parser<'_, '_> {
    #[inline]
    fn token(&self) -> Token {
        self.tokens[self.at]
    }

    #[inline]
    fn pos(&self) -> Pos {
        self.tokens[self.at].pos
    }

    #[inline]
    fn seek(&mut self, at: usize) {
        if let Some(token) = self.tokens.get(at) {
            self.word = self.words.of(token, &mut self.input.library.symbols);
            self.at = at;
        }
    }

    #[inline]
    fn advance(&mut self) {
        self.seek(self.at + 1);
    }

    /// The kind of the token at `at`, with keywords told apart.
    fn kind_at(&mut self, at: usize) -> Kind {
        self.tokens.get(at).map_or(Kind::EndOfInput, |token| {
            self.words.of(token, &mut self.input.library.symbols).kind
        })
    }

    #[inline]
    fn is(&self, kind: Kind) -> bool {
        self.word.kind == kind
    }

    #[inline]
    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.is(kind);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    fn eat_assign(&mut self) -> bool {
        self.eat(Kind::Assign) || self.eat(Kind::PlainAssign)
    }

    #[inline]
    fn expect(&mut self, kind: Kind) -> Parsed {
        if self.eat(kind) {
            return Ok(());
        }
        Err(self.expected(&format!("`{}`", kind.spelling())))
    }

    fn spelling(&self, token: Token) -> String {
        self.input
            .library
            .symbols
            .display(token.symbol)
            .into_owned()
    }

    #[cold]
    fn report(&mut self, fault: Fault) -> Stop {
        let stop = self.input.faults.add(fault);
        self.gave_up |= self.input.faults.is_full();
        stop
    }

    #[cold]
    fn error(&mut self, pos: Pos, message: impl Into<String>) -> Stop {
        self.report(Fault::error(pos, message))
    }

    #[cold]
    fn expected(&mut self, what: &str) -> Stop {
        const LONGEST_QUOTED: usize = 40;
        let mut found = self.spelling(self.token());
        found.truncate(found.floor_char_boundary(LONGEST_QUOTED));
        let message = match self.word.kind {
            Kind::EndOfInput => format!("expected {what}, but the script ends"),
            Kind::UnclosedText => "this string has no closing quote".into(),
            Kind::Number => format!("`{found}` is not a number"),
            Kind::Character => format!("{found} is not one character; strings take double quotes"),
            Kind::Stray => format!("{found:?} has no meaning outside a string"),
            _ => format!("expected {what}, found `{found}`"),
        };
        let help = match self.word.kind {
            Kind::DoubleAmpersand => Some("SSL writes `and`"),
            Kind::DoubleBar => Some("SSL writes `or`"),
            Kind::Bang => Some("SSL writes `not`"),
            Kind::Ampersand => Some("SSL writes `bwand`"),
            Kind::Bar => Some("SSL writes `bwor`"),
            Kind::Tilde => Some("SSL writes `bwnot`"),
            Kind::Question => Some("SSL writes `a if condition else b`"),
            Kind::PlainAssign => Some("`==` compares, and `=` assigns"),
            Kind::Equal
            | Kind::NotEqual
            | Kind::Less
            | Kind::Greater
            | Kind::LessEqual
            | Kind::GreaterEqual => Some("comparisons do not chain, and are not statements"),
            _ => None,
        };
        self.report(Fault::error(self.pos(), message).help(help.map(String::from)))
    }

    /// A `;` missing at the end of a line is reported, and parsing goes on.
    #[inline]
    fn semicolon(&mut self) -> Parsed {
        if self.eat(Kind::Semicolon) {
            return Ok(());
        }
        let last = self.tokens[self.at - 1].pos;
        if !self.is(Kind::End) && self.input.map.line(last) == self.input.map.line(self.pos()) {
            return self.expect(Kind::Semicolon);
        }
        self.error(self.input.map.written(last), "expected `;` after this");
        Ok(())
    }

    /// Goes one level deeper. The caller comes back by restoring the depth.
    #[inline]
    fn descend(&mut self) -> Parsed {
        self.context.depth += 1;
        self.reach(self.context.depth)
    }

    #[inline]
    fn reach(&mut self, depth: u32) -> Parsed {
        self.cost.deepest = self.cost.deepest.max(depth);
        if depth <= limits::NESTING {
            return Ok(());
        }
        self.gave_up = true;
        let message = format!(
            "brackets and blocks nest more than {} deep",
            limits::NESTING
        );
        Err(self.error(self.pos(), message))
    }
}
