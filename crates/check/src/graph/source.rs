//! Conditions and values in their author's words.

use crate::analysis::Script;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_formats::script::Op;
use wayworn_ssl::Pos;
use wayworn_ssl::tree::{Arm, Callee, Constant, ExprId, ExprKind, ProcedureId};

/// How many lines a condition is looked for in.
const LONGEST_CONDITION: usize = 40;
/// Below this depth, an expression is shown as `…`.
const DEEPEST: usize = 24;

pub struct Source<'a> {
    script: &'a Script<'a>,
    lines: RefCell<BTreeMap<Arc<str>, Vec<String>>>,
}

impl<'a> Source<'a> {
    pub fn new(script: &'a Script<'a>) -> Self {
        Self {
            script,
            lines: RefCell::default(),
        }
    }

    pub fn decode(&self, bytes: &[u8]) -> String {
        let game = self.script.game;
        game.code_page_of(game.language())
            .decode(bytes)
            .into_owned()
    }

    /// The text between `if` and `then`. One that a macro or a `case` made is spelled anew.
    pub fn condition(&self, procedure: ProcedureId, test: Arm) -> String {
        let text = (self.typed_condition(test.pos))
            .unwrap_or_else(|| self.expression(procedure, test.condition, test.pos));
        match parenthesised(&text) {
            Some(whole) if whole == text => text[1..text.len() - 1].trim().to_owned(),
            _ => text,
        }
    }

    fn typed_condition(&self, pos: Pos) -> Option<String> {
        let place = self.script.program.source_map.spelled(pos);
        if !self.script.is_typed(pos) || !place.text[place.span.clone()].eq_ignore_ascii_case("if")
        {
            return None;
        }
        let mut files = self.lines.borrow_mut();
        let lines = files.entry(place.path.clone()).or_insert_with(|| {
            let bytes = self
                .script
                .game
                .files()
                .read(&place.path)
                .unwrap_or_default();
            let game = self.script.game;
            let text = game.code_page_of(game.language()).read(&bytes);
            text.lines().map(str::to_owned).collect()
        });
        let mut text = place.text[place.span.end..].to_owned();
        for line in lines
            .iter()
            .skip(place.line as usize)
            .take(LONGEST_CONDITION)
        {
            text.extend(["\n", line]);
        }
        let mut condition = String::new();
        for piece in pieces(&text) {
            if piece.eq_ignore_ascii_case("then") {
                return Some(condition.trim().to_owned());
            } else if piece != " " || !condition.ends_with(' ') {
                condition += piece;
            }
        }
        None
    }

    /// Macros keep their names, except those that also made the token at `context`.
    pub fn expression(&self, procedure: ProcedureId, expr: ExprId, context: Pos) -> String {
        let around = self.script.program.source_map.macros(context);
        let speller = Speller {
            source: self,
            procedure,
            around: around.map(|it| it.id).collect(),
        };
        speller.spell(expr, 0)
    }
}

/// Words, whole strings and single signs. A comment or a blank is a space.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let past = |end: &str| {
            rest[2..]
                .find(end)
                .map_or(rest.len(), |at| at + 2 + end.len())
        };
        let is_word = |it: char| it.is_alphanumeric() || it == '_';
        let (length, is_blank) = match first {
            '/' if rest.starts_with("//") => (past("\n"), true),
            '/' if rest.starts_with("/*") => (past("*/"), true),
            '"' => {
                let mut escaped = false;
                let closes = |it| {
                    !std::mem::replace(&mut escaped, false) && {
                        escaped = it == '\\';
                        it == '"'
                    }
                };
                (
                    rest[1..].find(closes).map_or(rest.len(), |at| at + 2),
                    false,
                )
            }
            _ if is_word(first) => (rest.find(|it| !is_word(it)).unwrap_or(rest.len()), false),
            _ => (first.len_utf8(), first.is_whitespace() || first == '\\'),
        };
        let piece = &rest[..length];
        rest = &rest[length..];
        Some(if is_blank { " " } else { piece })
    })
}

/// The parentheses that `text` starts with, and what is in them.
fn parenthesised(text: &str) -> Option<String> {
    let (mut depth, mut found) = (0, String::new());
    for piece in pieces(text) {
        depth += i32::from(piece == "(") - i32::from(piece == ")");
        found += piece;
        if depth <= 0 {
            return found.starts_with('(').then_some(found);
        }
    }
    None
}

struct Speller<'a> {
    source: &'a Source<'a>,
    procedure: ProcedureId,
    around: Vec<u32>,
}

impl Speller<'_> {
    fn spell(&self, expr: ExprId, depth: usize) -> String {
        let program = self.source.script.program;
        if depth > DEEPEST {
            return "…".into();
        } else if let Some(used) = self.macro_use(expr) {
            return used;
        }
        let inner = |expr| self.spell(expr, depth + 1);
        let operand = |expr: ExprId| match program[expr].kind {
            ExprKind::Binary(..) | ExprKind::ShortCircuit(..) | ExprKind::Choice { .. }
                if self.macro_use(expr).is_none() =>
            {
                format!("({})", inner(expr))
            }
            _ => inner(expr),
        };
        let all = |list: &[ExprId]| Vec::from_iter(list.iter().map(|&it| inner(it))).join(", ");
        let call = |name: String, list: &[ExprId]| match list {
            [] => name,
            _ => format!("{name}({})", all(list)),
        };
        match program[expr].kind {
            ExprKind::Constant(Constant::Int(value)) => value.to_string(),
            ExprKind::Constant(Constant::Float(value)) => format!("{value:?}"),
            ExprKind::Constant(Constant::Str(id)) => {
                format!("{:?}", self.source.decode(&program[id]))
            }
            ExprKind::Variable(var) => match program.variable(self.procedure, var).name.as_str() {
                "" => self.kept(expr).map_or("…".into(), inner),
                name => name.into(),
            },
            ExprKind::Procedure(id) => program[id].name.clone(),
            ExprKind::ProcedureName(id) => format!("@{}", program[id].name),
            ExprKind::Unary(Op::Negate, value) => format!("-{}", operand(value)),
            ExprKind::Unary(op, value) => format!("{} {}", self.sign(op, expr), operand(value)),
            ExprKind::Binary(op, left, right) | ExprKind::ShortCircuit(op, left, right) => {
                format!(
                    "{} {} {}",
                    operand(left),
                    self.sign(op, expr),
                    operand(right)
                )
            }
            ExprKind::Choice { condition, yes, no } => {
                format!(
                    "{} if {} else {}",
                    operand(yes),
                    operand(condition),
                    operand(no)
                )
            }
            ExprKind::Function(function, list) => call(function.to_string(), &program[list]),
            ExprKind::Call(Callee::Procedure(id), list) => {
                call(program[id].name.clone(), &program[list])
            }
            ExprKind::Call(Callee::Named(name), list) => call(inner(name), &program[list]),
            ExprKind::List(list) => format!("[{}]", all(&program[list])),
            ExprKind::Map(_) => "{…}".into(),
        }
    }

    /// What the compiler put in a variable of its own, such as the subject of a `switch`.
    fn kept(&self, variable: ExprId) -> Option<ExprId> {
        use wayworn_ssl::{Node, tree::StmtKind};
        let (program, mut kept) = (self.source.script.program, None);
        program.walk(self.procedure, |node| {
            if let (Node::Stmt(stmt), ExprKind::Variable(wanted)) = (node, program[variable].kind)
                && let StmtKind::Assign(var, value) = stmt.kind
                && var == wanted
                && value < variable
            {
                kept = Some(value);
            }
        });
        kept
    }

    fn sign(&self, op: Op, expr: ExprId) -> String {
        let program = self.source.script.program;
        let sign = match op {
            Op::Equal => "==",
            Op::NotEqual => "!=",
            Op::Less => "<",
            Op::LessEqual => "<=",
            Op::Greater => ">",
            Op::GreaterEqual => ">=",
            // The rest are one word or one character, and the parser supplies none in a test.
            _ => {
                let place = program.source_map.spelled(program[expr].pos);
                return place.text[place.span].to_owned();
            }
        };
        sign.into()
    }

    /// The outermost macro that gave the expression, if its arguments can be shown.
    fn macro_use(&self, expr: ExprId) -> Option<String> {
        let script = self.source.script;
        let map = &script.program.source_map;
        let used = map.macros(script.program[expr].pos);
        let used = used.take_while(|it| !self.around.contains(&it.id)).last()?;
        let place = map.spelled(used.call);
        let rest = place.text[place.span.end..].trim_start();
        match rest.starts_with('(') {
            false => Some(used.name.to_owned()),
            // Within another macro, they would be that one's parameters.
            true if !script.is_typed(used.call) => None,
            true => Some(format!("{}{}", used.name, parenthesised(rest)?)),
        }
    }
}
