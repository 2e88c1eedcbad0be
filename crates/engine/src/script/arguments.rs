//! A function's arguments, read as what they stand for.

use super::functions::Interruption;
use crate::character::{Skill, Stat};
use crate::object::{ObjectId, Spot};
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_formats::proto::Pid;
use wayworn_vm::Value;

type Read<T> = Result<T, Interruption>;

/// A wrong type is a misuse. A number that names nothing is `None`, which
/// Fallout's functions pass over.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a>(pub &'a [Value]);

impl<'a> Arguments<'a> {
    pub fn value(self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Int(0))
    }

    /// The arguments from `index` on.
    pub fn from(self, index: usize) -> Self {
        Self(self.0.get(index..).unwrap_or_default())
    }

    #[inline]
    pub fn int(self, index: usize) -> Read<i32> {
        match self.value(index) {
            Value::Int(number) => Ok(*number),
            _ => Err(self.mismatch(index, "a whole number")),
        }
    }

    pub fn flag(self, index: usize) -> Read<bool> {
        Ok(self.int(index)? != 0)
    }

    /// A count, for which a negative number means none.
    pub fn count(self, index: usize) -> Read<u32> {
        Ok(self.int(index)?.max(0).unsigned_abs())
    }

    pub fn text(self, index: usize) -> Read<&'a str> {
        self.value(index)
            .as_str()
            .ok_or_else(|| self.mismatch(index, "a string"))
    }

    /// An id, which may well name no object.
    pub fn object(self, index: usize) -> Read<ObjectId> {
        self.int(index).map(ObjectId)
    }

    pub fn pid(self, index: usize) -> Read<Pid> {
        self.int(index).map(Pid)
    }

    pub fn hex(self, index: usize) -> Read<Option<Hex>> {
        self.int(index).map(Hex::new)
    }

    /// A tile, and the elevation that follows it.
    pub fn spot(self, index: usize) -> Read<Option<Spot>> {
        let (hex, elevation) = (self.hex(index)?, Elevation::new(self.int(index + 1)?));
        Ok(hex
            .zip(elevation)
            .map(|(hex, elevation)| Spot { elevation, hex }))
    }

    pub fn stat(self, index: usize) -> Read<Option<Stat>> {
        self.int(index).map(Stat::from_repr)
    }

    pub fn skill(self, index: usize) -> Read<Option<Skill>> {
        self.int(index).map(Skill::from_repr)
    }

    #[cold]
    fn mismatch(self, index: usize, wanted: &str) -> Interruption {
        let found = match self.value(index) {
            Value::Int(number) => format!("the number {number}"),
            Value::Float(number) => format!("the fraction {number}"),
            text => format!("the string {:?}", text.to_string()),
        };
        Interruption::Misuse(format!(
            "argument {} must be {wanted}, but is {found}",
            index + 1
        ))
    }
}
