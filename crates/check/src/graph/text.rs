//! The words that an expression puts on the screen.

use super::Text;
use super::source::Source;
use crate::analysis::{Ints, Kind, Script};
use wayworn_engine::game::ScriptId;
use wayworn_formats::Problem;
use wayworn_formats::script::{Function, Op};
use wayworn_ssl::Pos;
use wayworn_ssl::tree::{Constant, ExprId, ExprKind, ProcedureId};

/// With more numbers than this, a message is shown as computed.
const MOST_WORDINGS: u64 = 100;

/// Reads the arguments of one call.
pub struct Texts<'a> {
    pub script: &'a Script<'a>,
    pub source: &'a Source<'a>,
    pub procedure: ProcedureId,
    /// Of the call.
    pub context: Pos,
}

impl Texts<'_> {
    /// The wordings of a text, or of a number in `list`.
    pub fn of(&self, list: Option<ExprId>, expr: ExprId) -> Result<Vec<Text>, Problem> {
        if let Some((Function::MessageStr, &[list, id])) = self.script.function(expr) {
            return self.of(Some(list), id);
        }
        if let ExprKind::Choice { yes, no, .. } = self.script.program[expr].kind {
            return Ok(self
                .of(list, yes)?
                .into_iter()
                .chain(self.of(list, no)?)
                .collect());
        }
        let is_number = list.is_some()
            && self
                .script
                .value(expr)
                .is_some_and(|it| it.kind == Kind::Whole);
        let list = list.and_then(|list| self.numbers(list)?.single());
        if let Some((list, ids)) = list.zip(self.numbers(expr)) {
            // Among several, 0 and -1 are what a variable holds before a message is chosen.
            let chosen = ids.iter().filter(|&id| id > 0 || ids.len() == 1);
            return chosen.map(|id| self.message(list, id)).collect();
        }
        let text = match is_number {
            true => format!("{{message {}}}", self.spelled(expr)),
            false => self.joined(expr)?,
        };
        Ok(vec![Text {
            message: None,
            text,
        }])
    }

    /// `None` if anyone passes.
    pub fn intelligence(&self, limit: ExprId) -> Option<String> {
        match self.numbers(limit).and_then(|it| it.single()) {
            Some(0 | 1) => None,
            Some(least @ 2..) => Some(format!("IN ≥ {least}")),
            Some(most) => Some(format!("IN ≤ {}", most.unsigned_abs())),
            None => Some(format!("IN {}", self.spelled(limit))),
        }
    }

    fn message(&self, list: i32, id: i32) -> Result<Text, Problem> {
        let Script { game, id: own, .. } = *self.script;
        let list = if list == 0 && !game.is_mod() {
            own
        } else {
            ScriptId(list)
        };
        let text = match (game.dialogue_line(list, id)?, game.script_name(list)) {
            (Some(line), _) => line.text,
            (None, Some(name)) => format!("{{message {id} of {name}.msg}}"),
            (None, None) => format!("{{message {id}}}"),
        };
        Ok(Text {
            message: Some(id),
            text,
        })
    }

    /// A sum of strings, messages and values.
    fn joined(&self, sum: ExprId) -> Result<String, Problem> {
        let program = self.script.program;
        let (mut waiting, mut text) = (vec![sum], String::new());
        let is_words = |part: ExprId| {
            matches!(
                program[part].kind,
                ExprKind::Constant(Constant::Str(_)) | ExprKind::Function(Function::MessageStr, _)
            )
        };
        // Operands are numbered before their sums, so the first words tell which sums have any.
        let first_words = self.script.within(sum).filter(|&it| is_words(it)).min();
        while let Some(part) = waiting.pop() {
            match program[part].kind {
                ExprKind::Binary(Op::Add, left, right)
                    if first_words.is_some_and(|it| it < part) =>
                {
                    waiting.extend([right, left]);
                }
                ExprKind::Constant(Constant::Str(id)) => text += &self.source.decode(&program[id]),
                ExprKind::Function(Function::MessageStr, _) => {
                    let wordings =
                        Vec::from_iter(self.of(None, part)?.into_iter().map(|it| it.text));
                    text += &match wordings.as_slice() {
                        [only] => only.clone(),
                        several => format!("{{{}}}", several.join(" | ")),
                    };
                }
                ExprKind::Constant(Constant::Int(number)) => text += &number.to_string(),
                _ => text += &format!("{{{}}}", self.spelled(part)),
            }
        }
        Ok(text)
    }

    fn spelled(&self, expr: ExprId) -> String {
        self.source.expression(self.procedure, expr, self.context)
    }

    fn numbers(&self, expr: ExprId) -> Option<Ints> {
        let ints = match self.script.value(expr) {
            Some(value) => (value.kind == Kind::Whole).then(|| value.ints.clone())?,
            None => self.literal(expr)?,
        };
        (1..=MOST_WORDINGS).contains(&ints.len()).then_some(ints)
    }

    /// The analysis passes over code that cannot run, but its text is drawn all the same.
    fn literal(&self, expr: ExprId) -> Option<Ints> {
        let program = self.script.program;
        let single = |expr| self.literal(expr)?.single();
        match program[expr].kind {
            ExprKind::Constant(Constant::Int(value)) => Some(value.into()),
            ExprKind::Unary(Op::Negate, operand) => Some(single(operand)?.wrapping_neg().into()),
            ExprKind::Function(Function::Random, list) => match program[list] {
                [low, high] => Some(Ints::range(single(low)?, single(high)?)),
                _ => None,
            },
            _ => None,
        }
    }
}
