//! Reads a file once into a list of steps that any script can then replay.
//!
//! Nothing here depends on which macros are defined, so a scanned header is shared as it
//! is. Conditionals become jumps, and a `#define` is a name and a number: its body is
//! lexed only if some script uses it.

use super::macros::{Macro, MacroId};
use crate::diagnostic::Fault;
use crate::lexer::Lexer;
use crate::source::{LineMark, Pos, SourceFile};
use crate::symbol::{Symbol, Symbols};
use crate::token::{Kind, Token};
use std::ops::Range;
use std::sync::Arc;

pub(super) struct ScannedFile {
    pub source: Arc<SourceFile>,
    pub tokens: Vec<Token>,
    pub steps: Vec<Step>,
    /// Faults in the file's structure, which no conditional hides.
    pub faults: Vec<Fault>,
}

/// Ranges are of the file's tokens; `to` and `otherwise` number its steps.
pub(super) enum Step {
    Text(Range<u32>),
    Define(Symbol, MacroId),
    Undefine(Symbol),
    Include(Target),
    /// An `#include` whose file name comes from a macro.
    IncludeExpanded(Range<u32>, Pos),
    Branch {
        test: Test,
        otherwise: u32,
    },
    Jump {
        to: u32,
    },
    Once,
    ShortCircuit,
    Report(Box<Fault>),
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub name: Symbol,
    pub angled: bool,
    pub pos: Pos,
}

pub(super) enum Test {
    Defined(Symbol),
    Undefined(Symbol),
    Expression(Range<u32>, Pos),
}

/// An `#if` whose `#endif` has not come yet.
struct Conditional {
    pos: Pos,
    /// The branch that fails to the next arm; `None` after `#else`.
    branch: Option<usize>,
    exits: Vec<usize>,
}

struct Scanner<'a> {
    lexer: Lexer<'a>,
    symbols: &'a mut Symbols,
    macros: &'a mut Vec<Macro>,
    path: Arc<str>,
    tokens: Vec<Token>,
    steps: Vec<Step>,
    open: Vec<Conditional>,
    line_marks: Vec<LineMark>,
    faults: Vec<Fault>,
}

/// Without `directives`, only `#line` and `#pragma` count, as in text already preprocessed.
pub(super) fn scan(
    mut source: SourceFile,
    directives: bool,
    symbols: &mut Symbols,
    macros: &mut Vec<Macro>,
) -> ScannedFile {
    let mut scanner = Scanner {
        lexer: Lexer::new(&source.bytes, source.base, directives),
        symbols,
        macros,
        path: source.path.clone(),
        tokens: Vec::new(),
        steps: Vec::new(),
        open: Vec::new(),
        line_marks: Vec::new(),
        faults: Vec::new(),
    };
    scanner.file(directives);
    let (tokens, steps, faults) = (scanner.tokens, scanner.steps, scanner.faults);
    source.line_marks = scanner.line_marks;
    ScannedFile {
        source: Arc::new(source),
        tokens,
        steps,
        faults,
    }
}

impl Scanner<'_> {
    fn file(&mut self, directives: bool) {
        let mut text_start = 0;
        loop {
            self.lexer.skip_blanks();
            if self.lexer.peek() == Some(b'#') {
                self.end_text(text_start);
                self.directive(directives);
                text_start = self.tokens.len() as u32;
            } else {
                self.line_tokens(directives);
            }
            self.lexer.skip_line();
            if !self.lexer.next_line() {
                break;
            }
        }
        self.end_text(text_start);
        if let Some(pos) = self.lexer.unclosed_comment {
            let report = if directives {
                Fault::error
            } else {
                Fault::warning
            };
            self.faults
                .push(report(pos, "this comment is never closed"));
        }
        while let Some(conditional) = self.open.last() {
            let fault = Fault::error(conditional.pos, "this conditional has no `#endif`");
            self.faults.push(fault);
            self.end_conditional(Pos::default());
        }
    }

    fn end_text(&mut self, start: u32) {
        let text = start..self.tokens.len() as u32;
        if !text.is_empty() {
            self.steps.push(Step::Text(text));
        }
    }

    /// In preprocessed text a `#` starts a comment wherever it stands.
    fn line_tokens(&mut self, keep_hashes: bool) -> Range<u32> {
        let start = self.tokens.len();
        while let Some(token) = self.lexer.token(self.symbols)
            && (keep_hashes || !matches!(token.kind, Kind::Hash | Kind::Paste))
        {
            self.tokens.push(token);
        }
        if let Some(first) = self.tokens.get_mut(start) {
            first.spaced = true;
        }
        start as u32..self.tokens.len() as u32
    }

    fn report(&mut self, fault: Fault) {
        self.steps.push(Step::Report(Box::new(fault)));
    }

    fn directive(&mut self, obey_all: bool) {
        self.lexer.at += 1;
        self.lexer.skip_blanks();
        let pos = self.lexer.pos();
        match self.lexer.word() {
            b"line" => {
                self.lexer.skip_blanks();
                let number = self.lexer.word();
                self.line_mark(number);
            }
            number @ [b'0'..=b'9', ..] => self.line_mark(number),
            b"pragma" => self.pragma(),
            _ if !obey_all => {}
            b"define" => {
                if let Some(name) = self.macro_name(pos) {
                    let id = MacroId::push(self.macros, Macro::new(name, self.lexer.pos()));
                    self.steps.push(Step::Define(name.symbol, id));
                }
            }
            b"undef" => {
                let name = self.macro_name(pos);
                self.steps
                    .extend(name.map(|name| Step::Undefine(name.symbol)));
            }
            b"include" => self.include(),
            word @ (b"if" | b"ifdef" | b"ifndef") => {
                let branch = Some(self.branch(word, pos));
                let exits = Vec::new();
                self.open.push(Conditional { pos, branch, exits });
            }
            word @ (b"elif" | b"else") => self.next_arm(word, pos),
            b"endif" => self.end_conditional(pos),
            b"error" => self.message(Fault::error, pos),
            b"warning" => self.message(Fault::warning, pos),
            b"" if matches!(self.lexer.peek(), None | Some(b'\n')) => {}
            word => self.unknown_directive(&String::from_utf8_lossy(word), pos),
        }
    }

    fn unknown_directive(&mut self, word: &str, pos: Pos) {
        let known =
            "define undef include if ifdef ifndef elif else endif error warning pragma line";
        let near = wayworn_formats::nearest_name(word, known.split(' '));
        let fault = Fault::error(pos, format!("unknown directive `#{word}`"));
        self.report(fault.help(near.map(|near| format!("did you mean `#{near}`?"))));
    }

    fn macro_name(&mut self, directive: Pos) -> Option<Token> {
        let name = self.lexer.token(self.symbols);
        let name = name.filter(|name| name.kind == Kind::Name);
        if name.is_none() {
            self.report(Fault::error(
                directive,
                "expected a macro's name after this directive",
            ));
        }
        name
    }

    fn message(&mut self, fault: fn(Pos, String) -> Fault, pos: Pos) {
        let start = self.lexer.at;
        self.lexer.skip_line();
        let text = String::from_utf8_lossy(self.lexer.since(start));
        self.report(fault(pos, text.trim().to_owned()));
    }

    fn pragma(&mut self) {
        self.lexer.skip_blanks();
        match self.lexer.word() {
            b"once" => self.steps.push(Step::Once),
            word if word.eq_ignore_ascii_case(b"sce") => self.steps.push(Step::ShortCircuit),
            _ => {}
        }
    }

    /// A file name is not a string: its backslashes escape nothing.
    fn file_name(&mut self) -> Option<Target> {
        self.lexer.skip_blanks();
        let (open, pos) = (self.lexer.at, self.lexer.pos());
        let close = match self.lexer.peek()? {
            b'"' => b'"',
            b'<' => b'>',
            _ => return None,
        };
        self.lexer.at += 1;
        while self.lexer.peek() != Some(close) {
            if matches!(self.lexer.peek(), None | Some(b'\n')) {
                self.lexer.at = open;
                return None;
            }
            self.lexer.at += 1;
        }
        let name = self.symbols.intern(self.lexer.since(open + 1));
        self.lexer.at += 1;
        let angled = close == b'>';
        Some(Target { name, angled, pos })
    }

    fn include(&mut self) {
        let step = self.file_name().map(Step::Include).unwrap_or_else(|| {
            let pos = self.lexer.pos();
            Step::IncludeExpanded(self.line_tokens(true), pos)
        });
        self.steps.push(step);
    }

    fn line_mark(&mut self, number: &[u8]) {
        let Ok(line) = String::from_utf8_lossy(number).parse() else {
            return;
        };
        if let Some(file) = self.file_name() {
            self.path = self.symbols.display(file.name).into();
        }
        self.line_marks.push(LineMark {
            offset: self.lexer.pos().offset,
            line,
            path: self.path.clone(),
        });
    }

    fn branch(&mut self, word: &[u8], pos: Pos) -> usize {
        let mut name = || self.macro_name(pos).map_or(Symbol(0), |name| name.symbol);
        let test = match word {
            b"ifdef" => Test::Defined(name()),
            b"ifndef" => Test::Undefined(name()),
            _ => Test::Expression(self.line_tokens(true), pos),
        };
        self.steps.push(Step::Branch { test, otherwise: 0 });
        self.steps.len() - 1
    }

    /// Points the jump or branch numbered `from` at the next step.
    fn land(&mut self, from: usize) {
        let here = self.steps.len() as u32;
        if let Step::Branch { otherwise: to, .. } | Step::Jump { to } = &mut self.steps[from] {
            *to = here;
        }
    }

    fn next_arm(&mut self, word: &[u8], pos: Pos) {
        let Some(mut conditional) = self.open.pop_if(|open| open.branch.is_some()) else {
            let word = String::from_utf8_lossy(word);
            let message = format!("this `#{word}` follows no `#if` or `#elif`");
            return self.faults.push(Fault::error(pos, message));
        };
        conditional.exits.push(self.steps.len());
        self.steps.push(Step::Jump { to: 0 });
        if let Some(branch) = conditional.branch {
            self.land(branch);
        }
        conditional.branch = (word == b"elif").then(|| self.branch(word, pos));
        self.open.push(conditional);
    }

    fn end_conditional(&mut self, pos: Pos) {
        let Some(conditional) = self.open.pop() else {
            return self
                .faults
                .push(Fault::error(pos, "this `#endif` has no `#if`"));
        };
        for jump in conditional.exits.into_iter().chain(conditional.branch) {
            self.land(jump);
        }
    }
}
