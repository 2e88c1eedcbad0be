//! Steps packed for speed.
//!
//! Beside each [`Step`] lies a [`Shortcut`], which takes the step when its inputs
//! are of the usual kind, and otherwise declines. Leaving one out changes nothing
//! but the time taken.

use crate::builtin;
use crate::code::{Binary, Branch, FunctionCall, LONGEST_RUN, Position, Step};
use crate::slot::{Operand, Register, Slot};
use std::cell::Cell;
use wayworn_formats::script::{Function, Op};

/// How many of a call's registers a shortcut can name. A byte indexes them with
/// no bounds check.
pub(crate) const WINDOW: usize = 256;
pub(crate) type Window = [Cell<Slot>; WINDOW];

/// What a jump, call or return costs, for itself and the steps that led to it.
/// Only these count steps; one that closes a loop costs the loop's length.
pub(crate) const JUMP_COST: usize = 3;

/// In place of a register, stands for the shortcut's constant.
const CONSTANT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut {
    /// An index into the interpreter's table: a [`Way`], or one of the runs after them.
    pub way: u8,
    /// The register of the result, or what a jump costs, or a third input.
    pub to: u8,
    pub a: u8,
    pub b: u8,
    /// A target, variable, procedure, function or divisor.
    pub number: u32,
    pub constant: Slot,
}

/// The shortcuts that are not operators.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    None,
    Move,
    Jump,
    IfTrue,
    IfFalse,
    Not,
    Negate,
    Floor,
    Call,
    Return,
    Load,
    Store,
    DivideByConstant,
    RemainderByConstant,
    RemainderOfLast,
    GetElement,
    SetElement,
    ArrayKey,
    Maths,
    /// The four that others fall back on.
    Join,
    CompareTexts,
    GetAnyElement,
    SetAnyElement,
    HostCall0,
    HostCall1,
    HostCall2,
}

/// The operators with shortcuts. The first [`TESTS`] can also branch.
#[rustfmt::skip]
pub(crate) const OPERATORS: [Op; 16] = [
    Op::Equal, Op::NotEqual, Op::Less, Op::LessEqual, Op::Greater, Op::GreaterEqual,
    Op::And, Op::Or,
    Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Remainder,
    Op::BitAnd, Op::BitOr, Op::BitXor,
];
pub(crate) const TESTS: usize = 8;

/// Where an operator finds an input.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Register,
    Constant,
    /// The result of the step before, which is also in its register.
    Last,
}

/// Each operator has a way for each of these.
pub(crate) const SHAPES: [(Source, Source); 6] = [
    (Source::Register, Source::Register),
    (Source::Register, Source::Constant),
    (Source::Constant, Source::Register),
    (Source::Last, Source::Register),
    (Source::Last, Source::Constant),
    (Source::Register, Source::Last),
];

pub(crate) const fn binary_way(operator: usize, shape: usize) -> usize {
    Way::HostCall2 as usize + 1 + operator * SHAPES.len() + shape
}

pub(crate) const fn branch_way(operator: usize, shape: usize, when: bool) -> usize {
    binary_way(OPERATORS.len() + 2 * operator + when as usize, shape)
}

impl Shortcut {
    pub const NONE: Self = Self {
        way: Way::None as u8,
        to: 0,
        a: 0,
        b: 0,
        number: 0,
        constant: Slot::ZERO,
    };

    /// `last` is the register that the step before wrote, if no jump leads here.
    pub fn of(step: &mut Step, position: Position, last: Option<Register>) -> Self {
        let mut shortcut = Self::find(step, position, last.map(Operand::register))
            // The next step may look here for its input.
            .or_else(|| Self::NONE.writing(*step.result_mut()?))
            .unwrap_or(Self::NONE);
        if let Some(&mut target) = step.target_mut() {
            let loop_length = (position + 1).saturating_sub(target) as usize;
            shortcut.to = loop_length.clamp(JUMP_COST, LONGEST_RUN) as u8;
        }
        shortcut
    }

    /// The input in one of the fields `a`, `b` and `to`.
    #[inline(always)]
    pub fn input(&self, field: u8, window: &Window) -> Slot {
        match field {
            CONSTANT => self.constant,
            register => window[usize::from(register)].get(),
        }
    }

    fn find(step: &Step, position: Position, last: Option<Operand>) -> Option<Self> {
        match *step {
            Step::Move { to, from } => Self::new(Way::Move, 0, &[from])?.writing(to),
            Step::Jump(target) => Self::new(Way::Jump, target, &[]),
            Step::Breathe => {
                Self::new(Way::Jump, position + 1, &[])?.writing(LONGEST_RUN as Register)
            }
            Step::Test { when, target, a } => {
                Self::new(if when { Way::IfTrue } else { Way::IfFalse }, target, &[a])
            }
            Step::Unary { op, to, a } => {
                let way = match op {
                    Op::Not => Way::Not,
                    Op::Negate => Way::Negate,
                    Op::Floor => Way::Floor,
                    _ => return None,
                };
                Self::new(way, 0, &[a])?.writing(to)
            }
            Step::Binary(binary) => Self::division(binary, last).or_else(|| {
                let Binary { op, to, a, b } = binary;
                Self::operator(binary_way, op, 0, [a, b], last)?.writing(to)
            }),
            Step::Branch(Branch {
                op,
                when,
                target,
                a,
                b,
            }) => {
                let way = |operator, shape| branch_way(operator, shape, when);
                Self::operator(way, op, target, [a, b], last)
            }
            Step::Call { procedure, call } => {
                Self::new(Way::Call, procedure.0, &[Operand::register(call.first)])?
                    .writing(call.to)
            }
            Step::Return(result) => Self::new(Way::Return, 0, &[result]),
            Step::Load { to, variable } => Self::new(Way::Load, variable, &[])?.writing(to),
            Step::Store { variable, from } => Self::new(Way::Store, variable, &[from]),
            Step::Function(ref call) => Self::function(call),
            _ => None,
        }
    }

    fn operator(
        way: impl Fn(usize, usize) -> usize,
        op: Op,
        number: u32,
        [a, b]: [Operand; 2],
        last: Option<Operand>,
    ) -> Option<Self> {
        let source = |input: Operand, may_be_last: bool| match input.as_register() {
            Some(_) if may_be_last && Some(input) == last => Source::Last,
            Some(_) => Source::Register,
            None => Source::Constant,
        };
        let left = source(a, true);
        let right = source(b, left == Source::Register);
        let shape = SHAPES.iter().position(|shape| *shape == (left, right))?;
        Some(Self {
            way: way(OPERATORS.iter().position(|known| *known == op)?, shape) as u8,
            ..Self::new(Way::None, number, &[a, b])?
        })
    }

    /// Multiplying by a reciprocal takes half the time of dividing.
    fn division(Binary { op, to, a, b }: Binary, last: Option<Operand>) -> Option<Self> {
        let way = match op {
            Op::Divide => Way::DivideByConstant,
            Op::Remainder if Some(a) == last => Way::RemainderOfLast,
            Op::Remainder => Way::RemainderByConstant,
            _ => return None,
        };
        let divisor = b
            .as_constant()?
            .plain_int()
            .filter(|&divisor| divisor > 1)? as u32;
        a.as_register()?;
        Some(Self {
            constant: Slot::from_bits(u64::MAX / u64::from(divisor) + 1),
            ..Self::new(way, divisor, &[a])?.writing(to)?
        })
    }

    fn function(call: &FunctionCall) -> Option<Self> {
        let new = |way| Self::new(way, call.function as u32, &call.arguments);
        let way = match (call.function, call.arguments.len()) {
            (Function::SetArray, _) => return new(Way::SetElement),
            (Function::GetArray, _) => Way::GetElement,
            (Function::ArrayKey, _) => Way::ArrayKey,
            (function, _) if builtin::is_maths(function) => Way::Maths,
            _ if call.is_builtin => return None,
            (_, 0) => Way::HostCall0,
            (_, 1) => Way::HostCall1,
            (_, 2) => Way::HostCall2,
            _ => return None,
        };
        new(way)?.writing(call.to)
    }

    /// `None` if a register is out of reach, or the inputs hold two constants.
    fn new(way: Way, number: u32, inputs: &[Operand]) -> Option<Self> {
        let mut constant = None;
        let mut fields = [0; 3];
        for (field, input) in fields.iter_mut().zip(inputs) {
            *field = match input.as_constant() {
                Some(new) if *constant.get_or_insert(new) == new => CONSTANT,
                _ => narrow(input.as_register()?)?,
            };
        }
        let [a, b, to] = fields;
        Some(Self {
            way: way as u8,
            to,
            a,
            b,
            number,
            constant: constant.unwrap_or(Slot::ZERO),
        })
    }

    fn writing(self, to: Register) -> Option<Self> {
        Some(Self {
            to: narrow(to)?,
            ..self
        })
    }
}

fn narrow(register: Register) -> Option<u8> {
    u8::try_from(register)
        .ok()
        .filter(|&register| register != CONSTANT)
}
