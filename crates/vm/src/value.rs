//! The values that scripts compute with.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// A script's value. Objects and arrays are known by an `Int`.
///
/// `==` is Rust's, not the script's: `Int(1)` differs from `Float(1.0)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub enum Value {
    Int(i32),
    Float(f32),
    Str(Arc<str>),
}

impl Value {
    /// What variables start as, and what stands for no object.
    pub const ZERO: Self = Self::Int(0);

    /// The number, if this is an `Int`.
    #[inline]
    pub fn as_int(&self) -> Option<i32> {
        self.view().as_int()
    }

    /// The number, if this is an `Int` or a `Float`.
    #[inline]
    pub fn as_float(&self) -> Option<f32> {
        self.view().as_float()
    }

    /// The text, if this is a `Str`.
    #[inline]
    pub fn as_str(&self) -> Option<&str> {
        self.view().as_str()
    }

    /// Whether `if` would take it: any string, and any number but zero.
    #[inline]
    pub fn is_true(&self) -> bool {
        self.view().is_true()
    }

    /// "an integer", "a float" or "a string", for messages.
    pub fn kind(&self) -> &'static str {
        self.view().kind()
    }

    #[inline]
    pub(crate) fn view(&self) -> View<'_> {
        match self {
            Self::Int(number) => View::Int(*number),
            Self::Float(number) => View::Float(*number),
            Self::Str(text) => View::Str(text),
        }
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::ZERO
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.view().fmt(f)
    }
}

macro_rules! value_from {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            #[inline]
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from!(i32 => Int, bool => Int, f32 => Float, &str => Str, String => Str, Arc<str> => Str);

/// A borrowed value, wherever its text is kept.
#[derive(Clone, Copy, Debug)]
pub(crate) enum View<'a> {
    Int(i32),
    Float(f32),
    Str(&'a str),
}

impl<'a> View<'a> {
    #[inline]
    pub fn as_int(self) -> Option<i32> {
        match self {
            Self::Int(number) => Some(number),
            _ => None,
        }
    }

    #[inline]
    pub fn as_float(self) -> Option<f32> {
        match self {
            Self::Int(number) => Some(number as f32),
            Self::Float(number) => Some(number),
            Self::Str(_) => None,
        }
    }

    #[inline]
    pub fn as_str(self) -> Option<&'a str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    /// The number with any fraction cut off.
    #[inline]
    pub fn truncated(self) -> Option<i32> {
        match self {
            Self::Float(number) => Some(number as i32),
            _ => self.as_int(),
        }
    }

    #[inline]
    pub fn is_true(self) -> bool {
        match self {
            Self::Int(number) => number != 0,
            Self::Float(number) => number != 0.0,
            Self::Str(_) => true,
        }
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Int(_) => "an integer",
            Self::Float(_) => "a float",
            Self::Str(_) => "a string",
        }
    }

    /// The length of its text, if it is a string.
    #[inline]
    pub fn text_bytes(self) -> usize {
        self.as_str().map_or(0, str::len)
    }

    #[inline]
    pub fn to_value(self) -> Value {
        match self {
            Self::Int(number) => number.into(),
            Self::Float(number) => number.into(),
            Self::Str(text) => text.into(),
        }
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => write!(f, "{number:.5}"),
            Self::Str(text) => text.fmt(f),
        }
    }
}

/// JSON has no infinity, so such floats are saved as their bits.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Saved {
    Int(i32),
    Float(f32),
    Str(Arc<str>),
    NotFinite { float_bits: u32 },
}

impl From<Value> for Saved {
    fn from(value: Value) -> Self {
        match value {
            Value::Int(number) => Self::Int(number),
            Value::Float(number) if number.is_finite() => Self::Float(number),
            Value::Float(number) => Self::NotFinite {
                float_bits: number.to_bits(),
            },
            Value::Str(text) => Self::Str(text),
        }
    }
}

impl From<Saved> for Value {
    fn from(saved: Saved) -> Self {
        match saved {
            Saved::Int(number) => Self::Int(number),
            Saved::Float(number) => Self::Float(number),
            Saved::Str(text) => Self::Str(text),
            Saved::NotFinite { float_bits } => Self::Float(f32::from_bits(float_bits)),
        }
    }
}
