//! A thread while it runs.

use super::{Frame, Stop};
use crate::code::{Code, Position};
use crate::shortcut::{Shortcut, Window};
use crate::slot::{Register, Registers, Slot};
use crate::texts::Texts;
use crate::{Program, Site};
use std::cell::Cell;

/// A [`Frame`] with references in place of numbers, so that a return looks nothing up.
#[derive(Clone, Copy)]
pub(super) struct LiveFrame<'a> {
    pub code: &'a Code,
    /// The shortcuts from the next step on.
    pub ahead: &'a [Shortcut],
    pub window: &'a Window,
    /// Where the result of the call that it makes will go. Only callers keep it up.
    pub awaiting: &'a Cell<Slot>,
}

impl<'a> LiveFrame<'a> {
    /// `None` if the stack is too short for it.
    #[inline(always)]
    pub fn new(frame: Frame, code: &'a Code, stack: &'a Registers) -> Option<Self> {
        let registers = stack.get(frame.base as usize..)?;
        if registers.len() < code.registers {
            return None;
        }
        Some(Self {
            code,
            ahead: code.shortcuts.get(frame.position as usize..)?,
            window: registers.first_chunk()?,
            awaiting: registers.get(usize::from(frame.awaiting))?,
        })
    }

    #[inline]
    pub fn parked(&self, stack: &Registers) -> Frame {
        Frame {
            procedure: self.code.procedure,
            position: self.position(),
            base: place(stack, &self.window[0]) as u32,
            awaiting: place(self.window, self.awaiting) as Register,
        }
    }

    #[inline(always)]
    pub fn position(&self) -> Position {
        (self.code.shortcuts.len() - self.ahead.len()) as Position
    }
}

/// How far `register` lies above the first of `registers`.
#[inline(always)]
fn place(registers: &Registers, register: &Cell<Slot>) -> usize {
    (register.as_ptr().addr() - registers.as_ptr().addr()) / size_of::<Slot>()
}

/// All that a step may touch.
pub(super) struct Context<'a, H> {
    pub program: &'a Program,
    pub host: &'a mut H,
    pub texts: &'a mut Texts,
    /// The registers of every call.
    pub stack: &'a Registers,
    /// Shortcuts keep only its `code` up to date, until they hand over.
    pub frame: LiveFrame<'a>,
    /// The first `depth` are in use. The rest spare a call from growing the list.
    pub callers: Vec<LiveFrame<'a>>,
    pub depth: usize,
    /// The steps left in this sprint.
    pub fuel: isize,
    /// The current step. It is kept up only while an observer watches.
    pub site: Site<'a>,
    pub stop: Option<Stop>,
}

impl<'a, H> Context<'a, H> {
    /// The current call's registers, and all above them.
    #[inline(always)]
    pub fn registers(&self) -> &'a Registers {
        &self.stack[place(self.stack, &self.frame.window[0])..]
    }

    /// Where a call begins whose first argument is register `first` of `window`.
    #[inline(always)]
    pub fn callee(&self, code: &Code, window: &Window, first: Register) -> Frame {
        let base = place(self.stack, &window[0]) + usize::from(first);
        Frame::starting(code.procedure, base as u32)
    }

    /// Charges the sprint for a shortcut that handled so much text.
    #[inline(always)]
    pub fn charge(&mut self, bytes: usize) {
        self.fuel -= 8 + (bytes / 8) as isize;
    }

    pub fn jump(&mut self, target: Position) {
        self.frame.ahead = &self.frame.code.shortcuts[target as usize..];
    }
}
