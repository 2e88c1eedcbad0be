//! One script as rules see it.

use super::flow::{Seen, follow};
use super::shape::Shapes;
use super::{Value, evaluate, functions};
use crate::Site;
use std::sync::Arc;
use wayworn_engine::Game;
use wayworn_engine::game::ScriptId;
use wayworn_formats::script::{Function, Op};
use wayworn_ssl::Pos;
use wayworn_ssl::tree::{
    Block, Callee, Constant, ExprId, ExprKind, ProcedureId, Program, StmtKind,
};

/// A parsed script, with what is known about its expressions.
pub struct Script<'a> {
    pub game: &'a Game,
    pub id: ScriptId,
    /// Of its source, in the game's search path.
    pub path: &'a str,
    pub program: &'a Program,
    seen: Seen,
    shapes: Shapes,
    calls: Vec<Call<'a>>,
    shared_path: Arc<str>,
    procedure_names: Vec<Arc<str>>,
}

/// A call of a script function that can happen.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub procedure: ProcedureId,
    pub expr: ExprId,
    pub function: Function,
    pub arguments: &'a [ExprId],
}

/// A condition that must hold, or fail, for some code to run.
#[derive(Clone, Copy)]
pub struct Guard {
    pub condition: ExprId,
    pub holds: bool,
}

impl<'a> Script<'a> {
    /// Works out what can be known.
    pub fn analyse(game: &'a Game, id: ScriptId, path: &'a str, program: &'a Program) -> Self {
        let (mut seen, shapes) = follow(program);
        seen.order.sort_by_key(|&(_, expr, _)| expr);
        let call = |&(procedure, expr, _): &(ProcedureId, ExprId, _)| match program[expr].kind {
            ExprKind::Function(function, arguments) => Some(Call {
                procedure,
                expr,
                function,
                arguments: &program[arguments],
            }),
            _ => None,
        };
        Self {
            game,
            id,
            path,
            program,
            calls: seen.order.iter().filter_map(call).collect(),
            seen,
            shapes,
            shared_path: path.into(),
            procedure_names: (program.procedures.iter())
                .map(|it| it.name.as_str().into())
                .collect(),
        }
    }

    /// `None` if the expression is never worked out.
    pub fn value(&self, expr: ExprId) -> Option<&Value> {
        self.seen.values.get(expr.index())?.as_ref()
    }

    /// The integer that an expression always gives.
    pub fn int(&self, expr: ExprId) -> Option<i32> {
        self.value(expr)?.single()
    }

    /// The procedures that can run.
    pub fn procedures(&self) -> &[ProcedureId] {
        &self.seen.procedures
    }

    /// One of them, by its name in any case.
    pub fn procedure_named(&self, name: &str) -> Option<ProcedureId> {
        (self.procedures().iter().copied())
            .find(|&id| self.program[id].name.eq_ignore_ascii_case(name))
    }

    /// The expressions that can run, in the order written, each after its operands.
    pub fn expressions(&self) -> impl Iterator<Item = (ProcedureId, ExprId)> {
        (self.seen.order.iter()).map(|&(procedure, expr, _)| (procedure, expr))
    }

    /// In the order written.
    pub fn calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.calls.iter().copied()
    }

    /// Visits every block of the procedures that a handler leads to.
    pub fn each_block(&self, mut visit: impl FnMut(ProcedureId, Block)) {
        for &id in &self.seen.reachable {
            let mut waiting = Vec::from_iter(self.program[id].body);
            while let Some(block) = waiting.pop() {
                visit(id, block);
                for stmt in &self.program[block] {
                    match stmt.kind {
                        StmtKind::Block(inner) | StmtKind::Loop { body: inner, .. } => {
                            waiting.push(inner)
                        }
                        StmtKind::If { arms, otherwise } => {
                            waiting.extend(
                                self.program[arms]
                                    .iter()
                                    .map(|arm| arm.body)
                                    .chain(otherwise),
                            );
                        }
                        _ => {}
                    }
                }
            }
        }
    }

    /// Every condition that can go either way.
    pub fn conditions(&self) -> impl Iterator<Item = ExprId> {
        let guards = self.seen.guards.iter().map(|(guard, _)| guard);
        guards
            .filter(|guard| guard.holds)
            .map(|guard| guard.condition)
    }

    /// Whether a comparison with `side` in it is the first argument of a function.
    pub fn is_inside_index(&self, side: ExprId) -> bool {
        let from = self.calls.partition_point(|call| call.expr < side);
        let first = self.calls.get(from).and_then(|call| call.arguments.first());
        first
            .and_then(|&first| self.comparison(first))
            .is_some_and(|(_, left, right)| side == left || side == right)
    }

    /// Whether a read of a variable rests on what other procedures give it.
    pub fn is_given(&self, read: ExprId) -> bool {
        self.seen.given.contains(&read)
    }

    /// The conditions that an expression depends on within its procedure, innermost first.
    pub fn guards(&self, expr: ExprId) -> impl Iterator<Item = Guard> {
        let found = self
            .seen
            .order
            .binary_search_by_key(&expr, |&(_, expr, _)| expr);
        let innermost = found.ok().and_then(|at| self.seen.order[at].2);
        std::iter::successors(innermost, |&at| self.seen.guards[at].1)
            .map(|at| self.seen.guards[at].0)
    }

    /// An expression and all those inside it.
    pub fn within(&self, root: ExprId) -> impl Iterator<Item = ExprId> {
        let mut waiting = vec![root];
        std::iter::from_fn(move || {
            let expr = waiting.pop()?;
            self.program.operands(expr, |operand| waiting.push(operand));
            Some(expr)
        })
    }

    /// The function that an expression calls, with its arguments.
    pub fn function(&self, expr: ExprId) -> Option<(Function, &'a [ExprId])> {
        match self.program[expr].kind {
            ExprKind::Function(function, arguments) => Some((function, &self.program[arguments])),
            _ => None,
        }
    }

    /// The name that a call of `sfall_func` asks for.
    pub fn sfall_name(&self, call: Call) -> Option<&'a str> {
        functions::sfall_name(self.program, call.function, call.arguments)
    }

    /// The procedure that an expression calls.
    pub fn callee(&self, expr: ExprId) -> Option<ProcedureId> {
        match self.program[expr].kind {
            ExprKind::Call(Callee::Procedure(id), _) => Some(id),
            _ => None,
        }
    }

    /// The sign and the sides of a comparison.
    pub fn comparison(&self, expr: ExprId) -> Option<(Op, ExprId, ExprId)> {
        match self.program[expr].kind {
            ExprKind::Binary(op, left, right) => {
                evaluate::opposite_and_mirror(op).map(|_| (op, left, right))
            }
            _ => None,
        }
    }

    /// Whether two expressions are spelled alike and have no effect.
    pub fn are_same(&self, a: ExprId, b: ExprId) -> bool {
        self.shapes.of(a).is_some() && self.shapes.of(a) == self.shapes.of(b)
    }

    /// Whether it is made of constants alone.
    pub fn is_literal(&self, expr: ExprId) -> bool {
        self.within(expr).all(|part| {
            matches!(
                self.program[part].kind,
                ExprKind::Constant(_) | ExprKind::Unary(..) | ExprKind::Binary(..)
            )
        })
    }

    /// Whether the author typed this token here, and no macro supplied it.
    pub fn is_typed(&self, pos: Pos) -> bool {
        self.program.source_map.written(pos) == pos
    }

    /// Whether the line is in the script's own file, and not in a header that others share.
    pub fn is_own(&self, pos: Pos) -> bool {
        self.program.source_map.line(pos).0 == self.path
    }

    /// The macro that stands for an integer constant, and where it is used.
    pub fn constant_name(&self, expr: ExprId) -> Option<(&'a str, Pos)> {
        let ExprKind::Constant(Constant::Int(_)) = self.program[expr].kind else {
            return None;
        };
        let used = self
            .program
            .source_map
            .macros(self.program[expr].pos)
            .next()?;
        Some((used.name, used.call))
    }

    /// A few words for an expression, as near as can be to what the author wrote.
    pub fn describe(&self, procedure: ProcedureId, expr: ExprId) -> String {
        let program = self.program;
        match program[expr].kind {
            ExprKind::Variable(var) if program.variable(procedure, var).name.is_empty() => {
                "the value".into()
            }
            ExprKind::Variable(var) => format!("`{}`", program.variable(procedure, var).name),
            ExprKind::Function(function, _) => format!("`{function}`"),
            ExprKind::Call(Callee::Procedure(id), _) => format!("`{}`", program[id].name),
            _ => match (self.constant_name(expr), self.int(expr)) {
                (Some((name, _)), _) => format!("`{name}`"),
                (None, Some(value)) => value.to_string(),
                (None, None) => "this value".into(),
            },
        }
    }

    /// The line that the author wrote.
    pub fn site(&self, procedure: ProcedureId, pos: Pos) -> Site {
        let (path, line) = self.program.source_map.line(pos);
        Site {
            path: if path == self.path {
                self.shared_path.clone()
            } else {
                path.into()
            },
            line,
            procedure: Some(self.procedure_names[procedure.index()].clone()),
        }
    }

    /// The line of an expression.
    pub fn site_of(&self, procedure: ProcedureId, expr: ExprId) -> Site {
        self.site(procedure, self.program[expr].pos)
    }
}
