//! What is known about the result of an expression.

use super::Ints;
use wayworn_formats::script::{Meaning, Op};
use wayworn_ssl::tree::{Constant, ExprId};

/// The type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Whole,
    /// It is a float, at least on some paths.
    Fraction,
    Text,
    Unknown,
}

/// Everything that an expression can yield.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub kind: Kind,
    /// It is never outside these. Empty until the first value has been met.
    pub ints: Ints,
    /// Whether the source spells out each of `ints`, by constants and `random`.
    pub exact: bool,
    /// `None` for 0 and -1, which stand for "nothing" of any sort. [`Meaning::Any`] if mixed.
    pub meaning: Option<Meaning>,
    /// The search for an object that it comes from, which gives 0 if it finds none.
    pub search: Option<ExprId>,
}

impl Value {
    pub(super) fn unknown() -> Self {
        Self::some(Kind::Unknown, Meaning::Any)
    }

    /// What a variable holds before anything is known to be put in it.
    pub(super) fn nothing() -> Self {
        Self::exactly(Ints::default(), None)
    }

    pub(super) fn some(kind: Kind, meaning: Meaning) -> Self {
        Self {
            kind,
            exact: false,
            ..Self::exactly(Ints::any(), Some(meaning))
        }
    }

    pub(super) fn exactly(ints: Ints, meaning: Option<Meaning>) -> Self {
        Self {
            kind: Kind::Whole,
            ints,
            exact: true,
            meaning,
            search: None,
        }
    }

    pub(super) fn constant(constant: Constant) -> Self {
        match constant {
            Constant::Int(value @ (0 | -1)) => Self::exactly(value.into(), None),
            Constant::Int(value) => Self::exactly(value.into(), Some(Meaning::Number)),
            Constant::Float(_) => Self::some(Kind::Fraction, Meaning::Number),
            Constant::Str(_) => Self::some(Kind::Text, Meaning::Text),
        }
    }

    pub(super) fn truth(can_hold: bool, can_fail: bool) -> Self {
        let ints = Ints::range((!can_fail).into(), can_hold.into());
        Self::exactly(ints, Some(Meaning::Boolean))
    }

    /// The integer that it always is.
    pub fn single(&self) -> Option<i32> {
        self.ints.single()
    }

    /// Its integers, if the source spells them out.
    pub fn spelled_out(&self) -> Option<&Ints> {
        (self.exact && self.kind == Kind::Whole).then_some(&self.ints)
    }

    /// Whether it always stands for `meaning`.
    pub fn is(&self, meaning: Meaning) -> bool {
        self.meaning == Some(meaning)
    }

    /// Whether a set of integers can describe it.
    pub(super) fn may_be_whole(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Unknown)
    }

    /// One or the other.
    pub(super) fn or(&self, other: &Self) -> Self {
        if self.ints.is_empty() || self == other {
            return other.clone();
        } else if other.ints.is_empty() {
            return self.clone();
        }
        Self {
            kind: match (self.kind, other.kind) {
                (a, b) if a == b => a,
                (Kind::Fraction, _) | (_, Kind::Fraction) => Kind::Fraction,
                _ => Kind::Unknown,
            },
            ints: self.ints.union(&other.ints),
            exact: self.exact && other.exact,
            meaning: match (self.meaning, other.meaning) {
                (Some(a), Some(b)) if a != b => Some(Meaning::Any),
                (a, b) => a.or(b),
            },
            search: self.empty_search().max(other.empty_search()),
        }
    }

    /// The search that it comes from, unless a test has shown that it found something.
    pub fn empty_search(&self) -> Option<ExprId> {
        self.search.filter(|_| self.ints.contains(0))
    }

    pub(super) fn arithmetic(&self, op: Op, other: &Self) -> Self {
        if self.ints.is_empty() || other.ints.is_empty() {
            return Self::nothing();
        }
        let meaning = self.meaning_after(op, other);
        match (self.kind, other.kind) {
            (Kind::Text, _) | (_, Kind::Text) => Self::some(Kind::Text, Meaning::Text),
            (Kind::Fraction, _) | (_, Kind::Fraction) => Self::some(Kind::Fraction, meaning),
            (Kind::Whole, Kind::Whole) if op != Op::Power => {
                let (ints, exact) = self.ints.combine(op, &other.ints);
                let is_nothing = matches!(ints.single(), Some(0 | -1));
                Self {
                    // Two choices may depend on each other, and then not every pair occurs.
                    exact: exact
                        && self.exact
                        && other.exact
                        && (self.single().is_some() || other.single().is_some()),
                    ..Self::exactly(ints, (!is_nothing).then_some(meaning))
                }
            }
            _ => Self::some(Kind::Unknown, meaning),
        }
    }

    fn meaning_after(&self, op: Op, other: &Self) -> Meaning {
        use Meaning::{Any, Number, Seconds, Ticks};
        let of = |value: &Self| value.meaning.unwrap_or(Number);
        match (op, of(self), of(other)) {
            (_, Number, Number) => Number,
            (Op::Add | Op::Subtract, unit @ (Ticks | Seconds), same) if same == unit => unit,
            (Op::Add | Op::Subtract, unit @ (Ticks | Seconds), Number | Any)
            | (Op::Add | Op::Subtract, Number | Any, unit @ (Ticks | Seconds)) => unit,
            (Op::Multiply, Ticks, Number | Any) | (Op::Multiply, Number | Any, Ticks) => Ticks,
            _ => Any,
        }
    }
}
