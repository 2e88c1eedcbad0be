//! Code for expressions.

use super::{Emitter, kept};
use crate::tree::{Callee, Constant, ExprId, ExprKind, Var};
use wayworn_formats::script::{Function, Op};

/// sfall's flags for `temp_array`: an array literal inside another starts, and ends.
const NESTED_ARRAY_START: i32 = 32;
const NESTED_ARRAY_END: i32 = 64;
/// The size that makes an array associative.
const MAP_SIZE: i32 = -1;

impl Emitter<'_> {
    pub(super) fn expr(&mut self, expr: ExprId) {
        let program = self.program;
        match program[expr].kind {
            ExprKind::Constant(constant) => self.constant(constant),
            ExprKind::Variable(var) => {
                self.variable(var, [Op::Fetch, Op::FetchGlobal, Op::FetchExternal])
            }
            ExprKind::Procedure(id) => self.procedure_number(id),
            ExprKind::ProcedureName(id) => {
                program[id]
                    .name_string
                    .into_iter()
                    .for_each(|name| self.constant(Constant::Str(name)));
            }
            ExprKind::Unary(op, operand) => {
                self.expr(operand);
                self.put(op);
            }
            ExprKind::Binary(..) | ExprKind::ShortCircuit(..) => self.operators(expr),
            ExprKind::Choice { condition, yes, no } => {
                let otherwise = self.skip_unless(condition);
                self.expr(yes);
                let end = self.jump();
                self.land(otherwise);
                self.expr(no);
                self.land(end);
            }
            ExprKind::Function(function, arguments) => {
                self.each(&program[arguments]);
                self.put(function);
            }
            ExprKind::Call(callee, arguments) => self.call(callee, &program[arguments]),
            ExprKind::List(items) => self.array(&program[items], false),
            ExprKind::Map(items) => self.array(&program[items], true),
        }
    }

    fn each(&mut self, exprs: &[ExprId]) {
        exprs.iter().for_each(|&expr| self.expr(expr));
    }

    /// Uses the instruction for the variable's kind: local, global or external.
    #[inline]
    pub(super) fn variable(&mut self, var: Var, [local, global, external]: [Op; 3]) {
        let (slot, op) = match var {
            Var::Local(index) => (self.slots[(self.first_local + index) as usize], local),
            Var::Global(index) => (kept(self.numbering.globals[index as usize]), global),
            Var::External(index) => return self.external(index as usize, external),
        };
        self.number(slot);
        self.put(op);
    }

    /// The parts of `expr`, if it is an `and` or `or` that may skip its right side.
    pub(super) fn stops_early(&self, expr: ExprId) -> Option<(Op, ExprId, ExprId)> {
        match self.program[expr].kind {
            ExprKind::ShortCircuit(op, left, right) => Some((op, left, right)),
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
                if self.program.short_circuit =>
            {
                Some((op, left, right))
            }
            _ => None,
        }
    }

    /// A chain of operators may be of any length, so its left side is not recursed into.
    fn operators(&mut self, mut leftmost: ExprId) {
        let outer = self.chain.len();
        while let ExprKind::Binary(_, left, _) | ExprKind::ShortCircuit(_, left, _) =
            self.program[leftmost].kind
        {
            self.chain.push(std::mem::replace(&mut leftmost, left));
        }
        self.expr(leftmost);
        while self.chain.len() > outer
            && let Some(link) = self.chain.pop()
        {
            if let Some((op, _, right)) = self.stops_early(link) {
                self.skippable(op, right);
            } else if let ExprKind::Binary(op, _, right) = self.program[link].kind {
                self.expr(right);
                self.put(op);
            }
        }
    }

    /// Keeps the value on the stack if it decides `op`, and otherwise replaces it with `right`.
    fn skippable(&mut self, op: Op, right: ExprId) {
        self.put(Op::Dup);
        let end = self.hole();
        self.put(Op::Swap);
        if op == Op::Or {
            self.put(Op::Not);
        }
        self.ops([Op::If, Op::Pop]);
        self.expr(right);
        self.land(end);
    }

    fn call(&mut self, callee: Callee, arguments: &[ExprId]) {
        let back = self.hole();
        self.put(Op::DToA);
        self.each(arguments);
        self.number(arguments.len() as u32);
        self.checked_callee(callee, arguments.len() as u32);
        self.put(Op::Call);
        self.land(back);
    }

    pub(super) fn callee(&mut self, callee: Callee) {
        match callee {
            Callee::Procedure(id) => self.procedure_number(id),
            Callee::Named(name) => {
                self.expr(name);
                self.put(Op::LookupProcedure);
            }
        }
    }

    /// A procedure found by name has its argument count checked as the script runs.
    pub(super) fn checked_callee(&mut self, callee: Callee, arguments: u32) {
        self.callee(callee);
        if callee.name().is_some() {
            self.put(Op::Dup);
            self.number(arguments);
            self.put(Op::CheckArgumentCount);
        }
    }

    /// `arrayexpr` stores in the latest array and gives 0, so the sum is the array itself.
    fn array(&mut self, items: &[ExprId], is_map: bool) {
        let nested = self.open_arrays > 0;
        self.open_arrays += 1;
        self.temp_array(
            if is_map { MAP_SIZE } else { 0 },
            if nested { NESTED_ARRAY_START } else { 0 },
        );
        for (item, index) in items.chunks(1 + usize::from(is_map)).zip(0..) {
            if !is_map {
                self.number(index);
            }
            self.each(item);
            self.put(Function::Arrayexpr);
            self.put(Op::Add);
        }
        if nested {
            self.temp_array(0, NESTED_ARRAY_END);
            self.put(Op::Add);
        }
        self.open_arrays -= 1;
    }

    fn temp_array(&mut self, size: i32, flags: i32) {
        self.put(size);
        self.put(flags);
        self.put(Function::TempArray);
    }
}
