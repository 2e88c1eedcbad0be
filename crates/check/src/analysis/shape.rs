//! Telling when two expressions are the same, and what each depends on.

use super::functions;
use rustc_hash::FxHashMap;
use std::ops::{BitOr, BitOrAssign};
use wayworn_formats::script::Function;
use wayworn_ssl::tree::{Constant, ExprId, ExprKind, Procedure, Program, Var};

/// Parts of the state. Several variables share a bit, so that a clash only loses knowledge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts(u128);

impl Parts {
    pub const NONE: Self = Self(0);
    pub const WORLD: Self = Self(1 << 127);
    pub const EVERYTHING: Self = Self(!0);
    /// All but the variables of the running procedure.
    pub const OUTSIDE: Self = Self(!0 << 32);
    /// All that another script can change.
    pub const SHARED: Self = Self(!0 << 88);
    /// Global, map and local variables.
    pub const SAVED: Self = Self(!0 << 64);

    pub fn variable(var: Var) -> Self {
        Self(match var {
            Var::Local(index) => 1 << (index % 32),
            Var::Global(index) => 1 << (32 + index % 32),
            Var::External(index) => 1 << (88 + index % 39),
        })
    }

    /// The variable that `reader` gives for `index`.
    pub fn saved(reader: Function, index: Option<i32>) -> Self {
        match (reader, index.map(i32::unsigned_abs)) {
            (_, None) => Self::SAVED,
            (Function::LocalVar, Some(index)) => Self(1 << (64 + index % 24)),
            (_, Some(index)) => Self(1 << (88 + index % 39)),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn outside(self) -> Self {
        Self(self.0 & Self::OUTSIDE.0)
    }
}

impl BitOr for Parts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Parts {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The same for expressions that are spelled alike and have no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Int(i32),
    Float(u32),
    Text(u32),
    Variable(Var),
    Operator(u16),
    Function(Function),
    /// The first, given the second as its next operand.
    Applied(Shape, Shape),
}

#[derive(Default)]
pub struct Shapes {
    by_expression: Vec<Option<Shape>>,
    by_key: FxHashMap<Key, Shape>,
    reads: Vec<Parts>,
}

impl Shapes {
    pub fn add(&mut self, program: &Program, procedure: &Procedure) {
        for expr in procedure.expressions() {
            let shape = self.work_out(program, expr);
            if self.by_expression.len() <= expr.index() {
                self.by_expression.resize(expr.index() + 1, None);
            }
            self.by_expression[expr.index()] = shape;
        }
    }

    /// One more than the greatest id of an expression.
    pub fn expression_count(&self) -> usize {
        self.by_expression.len()
    }

    /// `None` if it may give another result each time.
    pub fn of(&self, expr: ExprId) -> Option<Shape> {
        *self.by_expression.get(expr.index())?
    }

    pub fn reads(&self, shape: Shape) -> Parts {
        self.reads[shape.0 as usize]
    }

    pub fn variable(&mut self, var: Var) -> Shape {
        self.intern(Key::Variable(var), Parts::variable(var))
    }

    /// The shape of `reader(index)`.
    pub fn saved(&mut self, reader: Function, index: i32) -> Shape {
        let function = self.intern(Key::Function(reader), Parts::NONE);
        let argument = self.intern(Key::Int(index), Parts::NONE);
        let reads = Parts::saved(reader, Some(index));
        self.intern(Key::Applied(function, argument), reads)
    }

    fn intern(&mut self, key: Key, reads: Parts) -> Shape {
        *self.by_key.entry(key).or_insert_with(|| {
            self.reads.push(reads);
            Shape(self.reads.len() as u32 - 1)
        })
    }

    fn work_out(&mut self, program: &Program, expr: ExprId) -> Option<Shape> {
        let (key, reads) = match program[expr].kind {
            ExprKind::Constant(Constant::Int(value)) => (Key::Int(value), Parts::NONE),
            ExprKind::Constant(Constant::Float(value)) => {
                (Key::Float(value.to_bits()), Parts::NONE)
            }
            ExprKind::Constant(Constant::Str(id)) => (Key::Text(id.0), Parts::NONE),
            ExprKind::Variable(var) => return Some(self.variable(var)),
            ExprKind::Unary(op, _) | ExprKind::Binary(op, ..) | ExprKind::ShortCircuit(op, ..) => {
                (Key::Operator(op as u16), Parts::NONE)
            }
            ExprKind::Function(function, arguments) => {
                let first = program[arguments].first().map(|&first| program[first].kind);
                let first = match first {
                    Some(ExprKind::Constant(Constant::Int(value))) => Some(value),
                    _ => None,
                };
                let reads = functions::reads(function, first)?;
                if let Some(index) = first.filter(|_| functions::is_reader(function)) {
                    return Some(self.saved(function, index));
                }
                let function = self.intern(Key::Function(function), Parts::NONE);
                return self.apply(program, expr, function, reads);
            }
            _ => return None,
        };
        let head = self.intern(key, reads);
        self.apply(program, expr, head, reads)
    }

    fn apply(
        &mut self,
        program: &Program,
        expr: ExprId,
        head: Shape,
        reads: Parts,
    ) -> Option<Shape> {
        let mut shape = Some(head);
        program.operands(expr, |operand| {
            shape = shape.zip(self.of(operand)).map(|(head, operand)| {
                let reads = reads | self.reads(head) | self.reads(operand);
                self.intern(Key::Applied(head, operand), reads)
            });
        });
        // A function of no arguments is its own head.
        self.reads[shape?.0 as usize] |= reads;
        shape
    }
}
