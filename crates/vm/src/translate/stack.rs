//! The translator's picture of INT's two stacks.

use super::Translator;
use crate::Cause;
use crate::code::Step;
use crate::slot::{Operand, Register};

/// An entry of the address stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Saved {
    /// Where this procedure returns to.
    Caller,
    /// The caller's frame.
    Base,
    /// A return address for a coming call, or a result on its way out.
    Value(Operand),
}

const EMPTY: Cause = Cause::Damaged("it takes more from the stack than is there");
const OUT_OF_STEP: Cause = Cause::Damaged("its address stack is out of step");
/// Leaves room for a spare register above the top.
const MOST_PLACES: usize = Register::MAX as usize - 1;

/// The operand of a place that its own register holds.
pub(super) fn held(place: usize) -> Operand {
    Operand::register(place as Register)
}

impl Translator<'_> {
    /// The register just above the top of the stack.
    pub(super) fn spare(&self) -> Register {
        self.stack.len() as Register
    }

    pub(super) fn push(&mut self, operand: Operand) -> Result<(), Cause> {
        if self.stack.len() == MOST_PLACES {
            return Err(Cause::ProcedureTooLarge);
        }
        self.stack.push(operand);
        self.code.registers = self.code.registers.max(self.stack.len() + 1);
        Ok(())
    }

    /// Pushes a place that a step will fill, and returns its register.
    pub(super) fn push_result(&mut self) -> Result<Register, Cause> {
        let register = self.spare();
        self.push(Operand::register(register))?;
        Ok(register)
    }

    pub(super) fn pop(&mut self) -> Result<Operand, Cause> {
        self.stack.pop().ok_or(EMPTY)
    }

    /// Pops an address, count or index, which compilers always push as a constant.
    pub(super) fn pop_number(&mut self) -> Result<u32, Cause> {
        number(self.pop()?)
    }

    /// The first of the top `count` places.
    pub(super) fn top_places(&self, count: usize) -> Result<usize, Cause> {
        self.stack.len().checked_sub(count).ok_or(EMPTY)
    }

    pub(super) fn save(&mut self, saved: Saved) -> Result<(), Cause> {
        if self.saved.len() == MOST_PLACES {
            return Err(Cause::ProcedureTooLarge);
        }
        self.saved.push(saved);
        Ok(())
    }

    pub(super) fn restore_value(&mut self) -> Result<Operand, Cause> {
        match self.saved.pop() {
            Some(Saved::Value(operand)) => Ok(operand),
            _ => Err(OUT_OF_STEP),
        }
    }

    pub(super) fn restore(&mut self, expected: Saved) -> Result<(), Cause> {
        (self.saved.pop() == Some(expected))
            .then_some(())
            .ok_or(OUT_OF_STEP)
    }

    pub(super) fn swap_saved(&mut self) -> Result<(), Cause> {
        let [a, b] = self.saved.last_chunk_mut().ok_or(EMPTY)?;
        std::mem::swap(a, b);
        Ok(())
    }

    /// Makes a place's own register hold its value.
    pub(super) fn hold(&mut self, place: usize) {
        let from = std::mem::replace(&mut self.stack[place], held(place));
        if from != held(place) {
            let to = place as Register;
            self.emit(Step::Move { to, from });
        }
    }

    /// The last step, if all it does for others is to compute the `popped` top of
    /// the stack. It can then be merged with what consumes that.
    pub(super) fn producer(&mut self, popped: Operand) -> Option<&mut Step> {
        let spare = self.spare();
        let step = self.code.steps[self.block_start..].last_mut()?;
        (popped == Operand::register(spare) && *step.result_mut()? == spare).then_some(step)
    }

    fn local(&self, place: u32) -> Result<usize, Cause> {
        ((place as usize) < self.stack.len())
            .then_some(place as usize)
            .ok_or(Cause::Damaged("it uses a local variable that is not there"))
    }

    pub(super) fn fetch_local(&mut self) -> Result<(), Cause> {
        let place = self.pop_number()?;
        self.push(self.stack[self.local(place)?])
    }

    pub(super) fn store_local(&mut self) -> Result<(), Cause> {
        let (place, from) = (self.pop_number()?, self.pop()?);
        let place = self.local(place)?;
        self.effort += self.stack.len() / 8;
        // Copies that wait on the stack need the old value.
        for above in place + 1..self.stack.len() {
            if self.stack[above] == held(place) {
                self.hold(above);
            }
        }
        self.stack[place] = held(place);
        let to = place as Register;
        match self.producer(from).and_then(Step::result_mut) {
            Some(result) => *result = to,
            None => self.emit(Step::Move { to, from }),
        }
        Ok(())
    }

    pub(super) fn swap(&mut self) -> Result<(), Cause> {
        let (low, high) = (self.top_places(2)?, self.top_places(1)?);
        let is_elsewhere = |operand: &Operand| ![held(low), held(high)].contains(operand);
        if self.stack[low..].iter().all(is_elsewhere) {
            self.stack.swap(low, high);
            return Ok(());
        }
        let (low_value, high_value, spare) = (self.stack[low], self.stack[high], self.spare());
        let mut copy = |to: usize, from| {
            let to = to as Register;
            self.emit(Step::Move { to, from });
        };
        // A constant stays one, since it may be an address.
        let [new_low, new_high] = match (low_value.as_constant(), high_value.as_constant()) {
            (_, Some(_)) => {
                copy(high, low_value);
                [high_value, held(high)]
            }
            (Some(_), _) => {
                copy(low, high_value);
                [held(low), low_value]
            }
            _ => {
                copy(spare.into(), low_value);
                copy(low, high_value);
                copy(high, Operand::register(spare));
                [held(low), held(high)]
            }
        };
        self.stack[low..].copy_from_slice(&[new_low, new_high]);
        Ok(())
    }
}

pub(super) fn number(operand: Operand) -> Result<u32, Cause> {
    let number = operand.as_constant().and_then(|slot| slot.plain_int());
    let number = number.ok_or(Cause::Damaged("an address or index is not a constant"))?;
    Ok(number as u32)
}
