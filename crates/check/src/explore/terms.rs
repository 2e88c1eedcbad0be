//! Numbers as sums over the inputs that they came from.

use crate::analysis::apply;
use crate::scenario::Key;
use wayworn_formats::script::Op;
use wayworn_vm::Origin;

/// A value worked out in more steps than this is no longer followed.
const LARGEST_TERM: u16 = 150;
/// Nor is anything, once a walk has this many terms.
const MOST_TERMS: usize = 4_000;

/// Something that the explorer can decide before a walk begins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Input {
    State(Key),
    /// The script's roll of this number, from 0.
    Roll(usize),
    /// The prototype of the item that the player uses on the subject.
    Tool,
    /// The number of the map.
    Map,
}

/// A set of inputs, by their positions in [`Terms::inputs`].
pub(super) type Inputs = u128;

#[derive(Clone, Copy)]
enum Kind {
    Constant,
    Input,
    /// A unary operator has its operand twice.
    Operation(Op, Origin, Origin),
}

#[derive(Clone, Copy)]
struct Term {
    kind: Kind,
    /// What it came to in this walk.
    value: i32,
    size: u16,
    inputs: Inputs,
}

/// The terms of one walk. Each is known by the [`Origin`] that the VM carries with its value.
#[derive(Clone, Default)]
pub(super) struct Terms {
    terms: Vec<Term>,
    pub inputs: Vec<(Input, Origin)>,
}

impl Terms {
    /// `input × scale`, plus whatever more it takes to give `value`. An input that is new is
    /// taken to be `value / scale`.
    pub fn read(&mut self, input: Input, scale: i32, value: i32) -> Origin {
        let known = self.inputs.iter().find(|(known, _)| *known == input);
        let mut term = match known {
            Some((_, term)) => *term,
            None => self.add_input(input, value / scale),
        };
        if scale != 1 {
            term = self.with_constant(Op::Multiply, term, scale);
        }
        match self.get(term).map(|term| value.wrapping_sub(term.value)) {
            Some(0) | None => term,
            Some(offset) => self.with_constant(Op::Add, term, offset),
        }
    }

    fn add_input(&mut self, input: Input, value: i32) -> Origin {
        let position = self.inputs.len() as u32;
        let Some(bit) = (1 as Inputs).checked_shl(position) else {
            return Origin::NONE;
        };
        let term = self.push(Kind::Input, value, 1, bit);
        if term != Origin::NONE {
            self.inputs.push((input, term));
        }
        term
    }

    /// `term` if it is followed, and else a constant.
    pub fn or_constant(&mut self, term: Origin, value: i32) -> Origin {
        match term {
            Origin::NONE => self.push(Kind::Constant, value, 1, 0),
            _ => term,
        }
    }

    pub fn with_constant(&mut self, op: Op, term: Origin, constant: i32) -> Origin {
        let constant = self.or_constant(Origin::NONE, constant);
        self.operation(op, term, constant)
    }

    pub fn operation(&mut self, op: Op, left: Origin, right: Origin) -> Origin {
        let Some((a, b)) = self.get(left).copied().zip(self.get(right).copied()) else {
            return Origin::NONE;
        };
        let size = 1 + a.size + if is_unary(op) { 0 } else { b.size };
        match apply(op, a.value, b.value).filter(|_| size <= LARGEST_TERM) {
            Some(value) => self.push(
                Kind::Operation(op, left, right),
                value,
                size,
                a.inputs | b.inputs,
            ),
            None => Origin::NONE,
        }
    }

    fn push(&mut self, kind: Kind, value: i32, size: u16, inputs: Inputs) -> Origin {
        if self.terms.len() >= MOST_TERMS {
            return Origin::NONE;
        }
        self.terms.push(Term {
            kind,
            value,
            size,
            inputs,
        });
        Origin(self.terms.len() as u32)
    }

    /// Gives back spare memory, for a walk that is to be kept.
    pub fn shrink(&mut self) {
        self.terms.shrink_to_fit();
    }

    fn get(&self, term: Origin) -> Option<&Term> {
        self.terms.get((term.0 as usize).wrapping_sub(1))
    }

    pub fn value(&self, term: Origin) -> Option<i32> {
        Some(self.get(term)?.value)
    }

    pub fn inputs_of(&self, term: Origin) -> Inputs {
        self.get(term).map_or(0, |term| term.inputs)
    }

    /// What a term would come to if the inputs at these positions had these values.
    pub fn value_if(&self, term: Origin, changes: &[(usize, i32)]) -> Option<i32> {
        let term = self.get(term)?;
        let change = changes
            .iter()
            .find(|(input, _)| term.inputs >> input & 1 == 1);
        match (term.kind, change) {
            (Kind::Constant, _) | (_, None) => Some(term.value),
            (Kind::Input, Some((_, value))) => Some(*value),
            (Kind::Operation(op, left, _), _) if is_unary(op) => {
                apply(op, self.value_if(left, changes)?, 0)
            }
            (Kind::Operation(op, left, right), _) => apply(
                op,
                self.value_if(left, changes)?,
                self.value_if(right, changes)?,
            ),
        }
    }

    /// Shows `visit` each operator in a term that takes the input at `position`, with the value
    /// of the operand that holds it and of the other.
    pub fn each_use(&self, term: Origin, position: usize, visit: &mut impl FnMut(Op, i32, i32)) {
        let Some(Kind::Operation(op, left, right)) = self.get(term).map(|term| term.kind) else {
            return;
        };
        for (own, other) in [(left, right), (right, left)]
            .into_iter()
            .take(2 - usize::from(is_unary(op)))
        {
            if self.inputs_of(own) >> position & 1 == 1 {
                visit(
                    op,
                    self.value(own).unwrap_or(0),
                    self.value(other).unwrap_or(0),
                );
                self.each_use(own, position, visit);
            }
        }
    }
}

fn is_unary(op: Op) -> bool {
    matches!(op, Op::Not | Op::Negate | Op::BitNot | Op::Floor)
}
