//! The form in which procedures run: steps on registers.
//!
//! Register `n` is place `n` of the INT stack, counted from the call's first
//! argument. One step does the work of about five INT instructions.

use crate::shortcut::Shortcut;
use crate::slot::{Operand, Register};
use crate::{Cause, ProcId};
use wayworn_formats::script::{Function, Op, SfallFunction};

/// One procedure. Every path through it ends in a return or a fault.
#[derive(Debug)]
pub(crate) struct Code {
    pub procedure: ProcId,
    pub steps: Vec<Step>,
    /// Each step's address in the INT file.
    pub addresses: Vec<u32>,
    /// How to take each step quickly, and one more to mark the end.
    pub shortcuts: Vec<Shortcut>,
    pub registers: usize,
}

/// The steps between one [`Step::Breathe`] and the next.
pub(crate) const LONGEST_RUN: usize = 40;

/// A step's index in its [`Code`].
pub(crate) type Position = u32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Binary {
    pub op: Op,
    pub to: Register,
    pub a: Operand,
    pub b: Operand,
}

/// Goes to `target` if `a op b` is `when`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    pub op: Op,
    pub when: bool,
    pub target: Position,
    pub a: Operand,
    pub b: Operand,
}

/// A call whose arguments lie from `first` on, where its registers will begin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub first: Register,
    pub to: Register,
}

#[derive(Debug)]
pub(crate) struct FunctionCall {
    pub function: Function,
    /// What a `sfall_func` calls, if its name is a constant.
    pub named: Option<SfallFunction>,
    /// Whether the VM implements `function`.
    pub is_builtin: bool,
    pub to: Register,
    pub arguments: Box<[Operand]>,
}

#[derive(Debug)]
#[rustfmt::skip]
pub(crate) enum Step {
    Move { to: Register, from: Operand },
    Unary { op: Op, to: Register, a: Operand },
    Binary(Binary),
    Jump(Position),
    /// Does nothing, but counts as a jump, so that no run of steps is long without one.
    Breathe,
    /// Goes to `target` if the truth of `a` is `when`.
    Test { when: bool, target: Position, a: Operand },
    Branch(Branch),
    Call { procedure: ProcId, call: Call },
    /// A call that must be checked, or sent to the host, when it is made.
    CallValue { count: u16, call: Call, callee: Operand },
    LookupProcedure { to: Register, name: Operand },
    Return(Operand),
    Function(FunctionCall),
    Load { to: Register, variable: u32 },
    Store { variable: u32, from: Operand },
    LoadExported { to: Register, name: Box<str> },
    StoreExported { from: Operand, name: Box<str> },
    MakeVariables(Box<[Operand]>),
    ExportVariable(Box<str>),
    ExportProcedure(ProcId),
    Halt,
    Fail(Box<Cause>),
}

impl Step {
    pub fn function_call(&self) -> Option<&FunctionCall> {
        match self {
            Self::Function(call) => Some(call),
            _ => None,
        }
    }

    /// The register that takes the step's result.
    pub fn result_mut(&mut self) -> Option<&mut Register> {
        match self {
            Self::Move { to, .. }
            | Self::Unary { to, .. }
            | Self::LookupProcedure { to, .. }
            | Self::Load { to, .. }
            | Self::LoadExported { to, .. } => Some(to),
            Self::Call { call, .. } | Self::CallValue { call, .. } => Some(&mut call.to),
            Self::Binary(binary) => Some(&mut binary.to),
            Self::Function(call) => Some(&mut call.to),
            _ => None,
        }
    }

    /// Where the step may go, other than on.
    pub fn target_mut(&mut self) -> Option<&mut Position> {
        match self {
            Self::Jump(target) | Self::Test { target, .. } => Some(target),
            Self::Branch(branch) => Some(&mut branch.target),
            _ => None,
        }
    }
}
