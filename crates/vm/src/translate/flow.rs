//! Jumps, branches, and the labels where paths meet.

use super::Translator;
use super::stack::{Saved, held, number};
use crate::code::{Binary, Branch, Position, Step};
use crate::slot::Operand;
use crate::{Cause, operators};
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;
use wayworn_formats::script::{Instruction, Op};

/// How many terms of a chain of `and` or `or` one branch may skip. Without a bound, each
/// term would look at all that follow it.
const LOOK_AHEAD: usize = 100;

/// Code that is reached with stacks of different shapes is translated for each.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    address: u32,
    height: usize,
    saved: Vec<Saved>,
}

struct Label {
    /// What all paths that lead here agree on.
    stack: Vec<Operand>,
    /// Whether this round has jumped here.
    is_reached: bool,
    position: Position,
}

#[derive(Default)]
pub(super) struct Labels {
    all: Vec<Label>,
    numbers: BTreeMap<Arrival, Position>,
    /// Reached but not yet translated. The lowest address goes first.
    waiting: BTreeMap<Arrival, Position>,
    targets: FxHashSet<u32>,
    /// Whether this round emitted steps that rest on something since disproved.
    is_stale: bool,
}

impl Labels {
    pub fn restart(&mut self) {
        self.is_stale = false;
        for label in &mut self.all {
            label.is_reached = false;
        }
    }

    pub fn are_settled(&self) -> bool {
        !self.is_stale
    }

    pub fn is_target(&self, address: u32) -> bool {
        self.targets.contains(&address)
    }

    /// Each label's first step, by label number.
    pub fn positions(&self) -> Vec<Position> {
        self.all.iter().map(|label| label.position).collect()
    }
}

/// `and` or `or` that skips its right side: `dup, skip, swap, [not], if, pop`.
pub(super) struct ShortCircuit {
    /// The truth of the left side that decides the result.
    skips_when: bool,
    skip: u32,
    right_side: u32,
}

impl Translator<'_> {
    /// Starts the next block, if any waits.
    pub(super) fn begin_waiting_label(&mut self) -> bool {
        let Some((arrival, number)) = self.labels.waiting.pop_first() else {
            return false;
        };
        if matches!(self.code.steps.last(), Some(Step::Jump(target)) if *target == number) {
            self.take_back_step();
        }
        self.block_start = self.code.steps.len();
        let label = &mut self.labels.all[number as usize];
        label.position = self.block_start as Position;
        self.stack.clone_from(&label.stack);
        (self.next, self.saved) = (arrival.address, arrival.saved);
        true
    }

    /// Readies the lowest `height` places for going to `address`. Returns its label.
    fn label_for(&mut self, address: u32, height: usize) -> Position {
        self.effort += height + self.saved.len() + 8;
        let labels = &mut self.labels;
        labels.is_stale |= labels.targets.insert(address) && address <= self.address;
        let arrival = Arrival {
            address,
            height,
            saved: self.saved.clone(),
        };
        let number = *labels.numbers.entry(arrival.clone()).or_insert_with(|| {
            labels.all.push(Label {
                stack: self.stack[..height].to_vec(),
                is_reached: false,
                position: 0,
            });
            labels.all.len() as Position - 1
        });
        let was_reached = std::mem::replace(&mut labels.all[number as usize].is_reached, true);
        if !was_reached {
            labels.waiting.insert(arrival, number);
        }
        for place in 0..height {
            let agreed = &mut self.labels.all[number as usize].stack[place];
            if *agreed != self.stack[place] {
                self.labels.is_stale |= was_reached && *agreed != held(place);
                *agreed = held(place);
                self.hold(place);
            }
        }
        number
    }

    pub(super) fn jump(&mut self, address: u32) {
        let label = self.label_for(address, self.stack.len());
        self.emit(Step::Jump(label));
    }

    /// `if` and `while` jump, when their condition is false, to the address below
    /// it. `while` otherwise leaves that address for the next round, or a `break`.
    pub(super) fn conditional(&mut self, op: Op) -> Result<(), Cause> {
        let condition = self.pop()?;
        let height = self.top_places(1)?;
        self.branch(condition, false, number(self.stack[height])?, height);
        if op == Op::If {
            self.pop()?;
        }
        Ok(())
    }

    /// Goes to `address` with `height` places if the popped `condition` is `when`.
    fn branch(&mut self, mut condition: Operand, mut when: bool, address: u32, height: usize) {
        while let Some(&mut Step::Unary { op: Op::Not, a, .. }) = self.producer(condition) {
            self.take_back_step();
            (condition, when) = (a, !when);
        }
        let test = match self.producer(condition) {
            Some(&mut Step::Binary(binary)) if operators::is_test(binary.op) => {
                self.take_back_step();
                Some(binary)
            }
            _ => None,
        };
        let target = self.label_for(address, height);
        self.emit(match test {
            Some(Binary { op, a, b, .. }) => Step::Branch(Branch {
                op,
                when,
                target,
                a,
                b,
            }),
            None => Step::Test {
                when,
                target,
                a: condition,
            },
        });
    }

    /// Turns a short circuit whose value is only ever tested into one branch.
    /// Returns false, having done nothing, for any other `dup`.
    pub(super) fn short_circuit(&mut self) -> Result<bool, Cause> {
        let Some(circuit) = self.short_circuit_at(self.address) else {
            return Ok(false);
        };
        let Some((address, height)) = self.destination(circuit.skip, circuit.skips_when) else {
            return Ok(false);
        };
        let left = self.pop()?;
        self.branch(left, circuit.skips_when, address, height);
        self.next = circuit.right_side;
        Ok(true)
    }

    fn short_circuit_at(&self, address: u32) -> Option<ShortCircuit> {
        let mut code = self.program.file().instructions_from(address).peekable();
        let (Instruction::Op(Op::Dup), Instruction::Int(skip)) = (code.next()?.1, code.next()?.1)
        else {
            return None;
        };
        let mut take = |op: Op| code.next_if(|next| next.1 == op.into()).map(|next| next.0);
        take(Op::Swap)?;
        let skips_when = take(Op::Not).is_some();
        take(Op::If)?;
        Some(ShortCircuit {
            skips_when,
            skip: skip as u32,
            right_side: take(Op::Pop)? + Instruction::Op(Op::Pop).size(),
        })
    }

    /// Where the code at `address` ends up, and with how many places, if all it
    /// does with the top of the stack is to find that it is `truth`.
    fn destination(&mut self, mut address: u32, mut truth: bool) -> Option<(u32, usize)> {
        let height = self.stack.len().checked_sub(1)?;
        for _ in 0..LOOK_AHEAD {
            self.effort += 1;
            let instruction = self.instruction_at(address)?;
            let after = address + instruction.size();
            let Instruction::Op(op) = instruction else {
                return None;
            };
            match (op, truth) {
                (Op::Not, _) => (address, truth) = (after, !truth),
                (Op::If, true) => return Some((after, height.checked_sub(1)?)),
                (Op::While, true) => return Some((after, height)),
                (Op::If | Op::While, false) => {
                    let below = height.checked_sub(1)?;
                    return Some((number(self.stack[below]).ok()?, below));
                }
                _ => match self.short_circuit_at(address)? {
                    circuit if circuit.skips_when != truth => {
                        return Some((circuit.right_side, height));
                    }
                    circuit if circuit.skip > address => address = circuit.skip,
                    _ => return None,
                },
            }
        }
        None
    }
}
