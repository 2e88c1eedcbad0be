//! A value as a thread holds it.

use crate::observer::Origin;
use crate::value::View;
use std::cell::Cell;

/// A value in one machine word, so that moving it counts no references.
///
/// The low half is a number or a string's index. The high half is the [`Kind`]
/// and, above that, the [`Origin`]. So one test finds the operands that need
/// neither string handling nor the observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Int,
    Float,
    /// One of the program's strings.
    Literal,
    /// One of the thread's [`Texts`](crate::texts::Texts).
    Text,
}

const KIND_SHIFT: u32 = 32;
const ORIGIN_SHIFT: u32 = 34;

impl Slot {
    pub const ZERO: Self = Self(0);

    #[inline(always)]
    pub fn new(kind: Kind, payload: u32) -> Self {
        Self((kind as u64) << KIND_SHIFT | u64::from(payload))
    }

    /// A word that is no value, for a shortcut to keep in place of its constant.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub fn int(number: i32) -> Self {
        Self::new(Kind::Int, number as u32)
    }

    #[inline(always)]
    pub fn float(number: f32) -> Self {
        Self::new(Kind::Float, number.to_bits())
    }

    #[inline(always)]
    pub fn truth(truth: bool) -> Self {
        Self::int(truth.into())
    }

    /// The slot for a number.
    #[inline(always)]
    pub fn number(view: View) -> Option<Self> {
        match view {
            View::Int(number) => Some(Self::int(number)),
            View::Float(number) => Some(Self::float(number)),
            View::Str(_) => None,
        }
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        match (self.0 >> KIND_SHIFT) & 3 {
            0 => Kind::Int,
            1 => Kind::Float,
            2 => Kind::Literal,
            _ => Kind::Text,
        }
    }

    #[inline(always)]
    pub fn payload(self) -> u32 {
        self.0 as u32
    }

    /// The integer, if it is one and has no origin.
    #[inline(always)]
    pub fn plain_int(self) -> Option<i32> {
        (self.0 >> KIND_SHIFT == 0).then_some(self.0 as i32)
    }

    /// Both integers, if both are integers with no origin.
    #[inline(always)]
    pub fn plain_ints(a: Self, b: Self) -> Option<(i32, i32)> {
        ((a.0 | b.0) >> KIND_SHIFT == 0).then_some((a.0 as i32, b.0 as i32))
    }

    /// Both floats, if both are floats with no origin.
    #[inline(always)]
    pub fn plain_floats(a: Self, b: Self) -> Option<(f32, f32)> {
        let is_float = |slot: Self| slot.0 >> KIND_SHIFT == Kind::Float as u64;
        let float = |slot: Self| f32::from_bits(slot.payload());
        (is_float(a) && is_float(b)).then(|| (float(a), float(b)))
    }

    /// The number, if it is one and has no origin.
    #[inline(always)]
    pub fn plain_number(self) -> Option<View<'static>> {
        match self.0 >> KIND_SHIFT {
            0 => Some(View::Int(self.0 as i32)),
            1 => Some(View::Float(f32::from_bits(self.payload()))),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_string(self) -> bool {
        matches!(self.kind(), Kind::Literal | Kind::Text)
    }

    #[inline(always)]
    pub fn is_true(self) -> bool {
        (self.with_origin(Origin::NONE).plain_number()).is_none_or(View::is_true)
    }

    #[inline(always)]
    pub fn origin(self) -> Origin {
        Origin((self.0 >> ORIGIN_SHIFT) as u32)
    }

    #[inline(always)]
    pub fn with_origin(self, origin: Origin) -> Self {
        Self(self.0 & ((1 << ORIGIN_SHIFT) - 1) | u64::from(origin.0) << ORIGIN_SHIFT)
    }
}

/// Cells, so that a call can use its own while the thread keeps all of them.
pub(crate) type Registers = [Cell<Slot>];

/// A register of the current call.
pub(crate) type Register = u16;

/// Where a step finds an input: in a register, or in the step itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Operand(Slot);

/// Constants have no origin, which leaves its bits free to mark a register.
const REGISTER_MARK: u64 = 1 << 63;

impl Operand {
    pub fn register(register: Register) -> Self {
        Self(Slot(REGISTER_MARK | u64::from(register)))
    }

    pub fn constant(constant: Slot) -> Self {
        Self(constant)
    }

    #[inline(always)]
    pub fn as_register(self) -> Option<Register> {
        (self.0.0 & REGISTER_MARK != 0).then_some(self.0.0 as Register)
    }

    pub fn as_constant(self) -> Option<Slot> {
        self.as_register().is_none().then_some(self.0)
    }

    #[inline(always)]
    pub fn read(self, registers: &Registers) -> Slot {
        match self.as_register() {
            Some(register) => registers[usize::from(register)].get(),
            None => self.0,
        }
    }
}
