//! The values of expressions, and what a condition shows on each of its branches.

use super::flow::{Flow, Holder, Region};
use super::knowledge::Known;
use super::shape::Parts;
use super::{Ints, Kind, Value, functions};
use smallvec::SmallVec;
use wayworn_formats::script::{Function, Meaning, Op, SfallFunction};
use wayworn_ssl::tree::{Callee, Constant, ExprId, ExprKind, Var};

/// Operands nested deeper than this, as at the start of a huge sum, count as unknown.
const MAX_DEPTH: usize = 300;

/// What is known if a condition holds, and if it fails. `None` if that cannot happen.
type Branches = (Option<Known>, Option<Known>);

/// The comparison that holds when `op` fails, and the one with the sides swapped.
pub fn opposite_and_mirror(op: Op) -> Option<(Op, Op)> {
    Some(match op {
        Op::Equal => (Op::NotEqual, Op::Equal),
        Op::NotEqual => (Op::Equal, Op::NotEqual),
        Op::Less => (Op::GreaterEqual, Op::Greater),
        Op::LessEqual => (Op::Greater, Op::GreaterEqual),
        Op::Greater => (Op::LessEqual, Op::Less),
        Op::GreaterEqual => (Op::Less, Op::LessEqual),
        _ => return None,
    })
}

impl Flow<'_> {
    pub fn evaluate(&mut self, expr: ExprId, known: &mut Known) -> Value {
        if self.depth == MAX_DEPTH {
            self.change(Parts::OUTSIDE, known);
            return Value::unknown();
        }
        self.depth += 1;
        let worked_out = self.work_out(expr, known);
        self.depth -= 1;
        let learnt = self.shapes.of(expr).and_then(|shape| known.get(shape));
        let value = learnt.cloned().unwrap_or(worked_out);
        self.note(expr, value.clone(), known.guard);
        value
    }

    fn note(&mut self, expr: ExprId, value: Value, guard: Option<usize>) {
        // The subject of a `switch` is one expression, met once for each case.
        match &mut self.seen.values[expr.index()] {
            Some(earlier) => *earlier = earlier.or(&value),
            unseen => {
                *unseen = Some(value);
                self.seen.order.push((self.current, expr, guard));
            }
        }
    }

    fn work_out(&mut self, expr: ExprId, known: &mut Known) -> Value {
        let program = self.program;
        match program[expr].kind {
            ExprKind::Constant(constant) => self.named(expr, Value::constant(constant)),
            ExprKind::Variable(var) => self.variable(expr, var, known),
            ExprKind::Procedure(id) | ExprKind::ProcedureName(id) => {
                self.enter_from_outside(id);
                Value::unknown()
            }
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
            | ExprKind::ShortCircuit(op, left, right) => {
                let (yes, no) = self.connect(op, left, right, known.clone());
                let truth = Value::truth(yes.is_some(), no.is_some());
                *known = Known::meet(yes, no, known.guard).unwrap_or_default();
                // With short circuit, the result is one of the operands.
                match self.is_truth(left) && self.is_truth(right) {
                    true => truth,
                    false => Value::unknown(),
                }
            }
            ExprKind::Unary(op, operand) => unary(op, &self.evaluate(operand, known)),
            ExprKind::Binary(op, left, right) => {
                let (left, right) = (self.evaluate(left, known), self.evaluate(right, known));
                match opposite_and_mirror(op) {
                    Some((opposite, _)) => Value::truth(
                        can_hold(op, &left, &right),
                        can_hold(opposite, &left, &right),
                    ),
                    None => self.named(expr, left.arithmetic(op, &right)),
                }
            }
            ExprKind::Choice { condition, yes, no } => {
                let (mut if_yes, mut if_no) = self.branch(condition, known.clone());
                let mut value = Value::nothing();
                for (result, known) in [(yes, &mut if_yes), (no, &mut if_no)] {
                    if let Some(known) = known {
                        value = value.or(&self.evaluate(result, known));
                    }
                }
                *known = Known::meet(if_yes, if_no, known.guard).unwrap_or_default();
                value
            }
            ExprKind::Function(function, arguments) => {
                self.function(expr, function, &program[arguments], known)
            }
            ExprKind::Call(callee, arguments) => self.call(callee, &program[arguments], known),
            ExprKind::List(items) | ExprKind::Map(items) => {
                self.each(&program[items], known);
                Value::some(Kind::Whole, Meaning::Array)
            }
        }
    }

    fn variable(&mut self, read: ExprId, var: Var, known: &Known) -> Value {
        let learnt = known.get(self.shapes.variable(var));
        let summary = match (var, self.holder(var)) {
            (Var::Local(index), _) if (index as usize) < self.program[self.current].parameters => {
                Holder::Parameter(self.current, index)
            }
            (_, Some(holder)) => holder,
            (_, None) => return Value::unknown(),
        };
        let is_settled = |given: &Value| given.ints != Ints::any() || learnt == Some(given);
        if !matches!(summary, Holder::Local(..))
            && (learnt.is_none() || self.peek(summary).is_some_and(is_settled))
        {
            self.seen.given.insert(read);
        }
        match (learnt, self.holder(var)) {
            (None, Some(holder)) => {
                let mut value = self.recall(holder);
                // Which of its values a script variable has here depends on the order of events.
                value.exact &= matches!(var, Var::Local(_)) || value.single().is_some();
                value
            }
            _ => Value::unknown(),
        }
    }

    fn is_truth(&self, expr: ExprId) -> bool {
        (self.seen.values[expr.index()].as_ref()).is_none_or(|value| value.is(Meaning::Boolean))
    }

    /// Gives a constant the meaning that its macro's name implies.
    fn named(&self, expr: ExprId, mut value: Value) -> Value {
        if let Some(number) = value.single()
            && let Some(used) = self
                .program
                .source_map
                .macros(self.program[expr].pos)
                .next()
        {
            value.meaning = functions::meaning_of_name(used.name, number).or(value.meaning);
        }
        value
    }

    fn each(&mut self, exprs: &[ExprId], known: &mut Known) -> SmallVec<[Value; 3]> {
        exprs
            .iter()
            .map(|&expr| self.evaluate(expr, known))
            .collect()
    }

    fn function(
        &mut self,
        call: ExprId,
        function: Function,
        arguments: &[ExprId],
        known: &mut Known,
    ) -> Value {
        let values = self.each(arguments, known);
        let first = values.first().and_then(Value::single);
        match functions::reader_for(function) {
            Some(reader) => {
                self.change(Parts::saved(reader, first), known);
                if let Some(index) = first.filter(|_| values[1].kind == Kind::Whole) {
                    known.learn(self.shapes.saved(reader, index), values[1].clone());
                }
            }
            None => self.change(functions::writes(function, first), known),
        }
        let named = functions::sfall_name(self.program, function, arguments)
            .and_then(SfallFunction::by_name);
        functions::result(call, function, named, &values)
    }

    fn call(&mut self, callee: Callee, arguments: &[ExprId], known: &mut Known) -> Value {
        let values = self.each(arguments, known);
        match callee {
            Callee::Procedure(id) => {
                self.enter(id, &values);
                let effects = self.effects_of(Region::Procedure(id));
                self.change(effects.outside(), known);
                self.recall(Holder::Result(id))
            }
            Callee::Named(name) => {
                self.evaluate(name, known);
                self.change(Parts::OUTSIDE, known);
                Value::unknown()
            }
        }
    }

    pub fn branch(&mut self, condition: ExprId, known: Known) -> Branches {
        let guard = known.guard;
        self.depth += 1;
        let branches = match self.program[condition].kind {
            _ if self.depth >= MAX_DEPTH => None,
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
            | ExprKind::ShortCircuit(op, left, right) => {
                Some(self.connect(op, left, right, known.clone()))
            }
            ExprKind::Unary(Op::Not, operand) => {
                let (yes, no) = self.branch(operand, known.clone());
                Some((no, yes))
            }
            _ => None,
        };
        self.depth -= 1;
        let Some((yes, no)) = branches else {
            return self.test(condition, known);
        };
        self.note(condition, Value::truth(yes.is_some(), no.is_some()), guard);
        (yes, no)
    }

    /// `and` or `or`.
    fn connect(&mut self, op: Op, left: ExprId, right: ExprId, known: Known) -> Branches {
        let guard = known.guard;
        let undecided_first =
            |(yes, no): Branches| if op == Op::And { (yes, no) } else { (no, yes) };
        let (undecided, mut decided) = undecided_first(self.branch(left, known));
        let outer = std::mem::take(&mut self.changed);
        let by_right = undecided.map_or((None, None), |known| self.branch(right, known));
        // Without short circuit, the right side has its effects in any case.
        if let Some(decided) = &mut decided {
            self.change(self.changed, decided);
        }
        self.changed |= outer;
        let (still_undecided, also_decided) = undecided_first(by_right);
        undecided_first((still_undecided, Known::meet(decided, also_decided, guard)))
    }

    fn test(&mut self, condition: ExprId, mut known: Known) -> Branches {
        let value = self.evaluate(condition, &mut known);
        let assuming = |holds: bool, mut known: Known| {
            let op = if holds { Op::NotEqual } else { Op::Equal };
            can_hold(op, &value, &Value::constant(Constant::Int(0))).then(|| {
                self.narrow(condition, op, &0.into(), &mut known, 0);
                known
            })
        };
        (assuming(true, known.clone()), assuming(false, known))
    }

    /// Learns that `expr op x` holds for some `x` of `others`.
    fn narrow(&self, expr: ExprId, op: Op, others: &Ints, known: &mut Known, depth: usize) {
        const MAX_INSIDE: usize = 4;
        let value_of = |expr: ExprId| {
            self.seen.values[expr.index()]
                .as_ref()
                .filter(|it| it.may_be_whole())
        };
        let Some(value) = value_of(expr) else { return };
        let ints = value.ints.satisfying(op, others);
        if let ExprKind::Binary(inner, left, right) = self.program[expr].kind
            && let Some((opposite, _)) = opposite_and_mirror(inner)
            && let Some(outcome) = ints.single().filter(|_| depth < MAX_INSIDE)
            && let Some((a, b)) = value_of(left).zip(value_of(right))
        {
            let inner = if outcome == 0 { opposite } else { inner };
            let mirror = opposite_and_mirror(inner).map_or(inner, |(_, mirror)| mirror);
            self.narrow(left, inner, &b.ints, known, depth + 1);
            self.narrow(right, mirror, &a.ints, known, depth + 1);
        }
        if let Some(shape) = self.shapes.of(expr)
            && ints != value.ints
        {
            // A bound that is not a constant may rule out members that are left in.
            let exact = value.exact && others.single().is_some();
            known.learn(
                shape,
                Value {
                    ints,
                    exact,
                    ..value.clone()
                },
            );
        }
    }
}

fn can_hold(op: Op, left: &Value, right: &Value) -> bool {
    let is_known = left.may_be_whole() && right.may_be_whole() && !left.ints.is_empty();
    !is_known || !left.ints.satisfying(op, &right.ints).is_empty()
}

fn unary(op: Op, operand: &Value) -> Value {
    let int = |value| Value::constant(Constant::Int(value));
    match op {
        Op::Not => Value::truth(
            can_hold(Op::Equal, operand, &int(0)),
            can_hold(Op::NotEqual, operand, &int(0)),
        ),
        Op::Negate => int(0).arithmetic(Op::Subtract, operand),
        Op::BitNot => int(-1).arithmetic(Op::Subtract, operand),
        _ if operand.kind == Kind::Whole => operand.clone(),
        _ => Value::some(Kind::Whole, Meaning::Any),
    }
}
