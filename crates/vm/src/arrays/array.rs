//! One list or map.

use crate::value::{Value, View};
use indexmap::{Equivalent, IndexMap};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// What memory is reckoned at. Fixed, so that the limit is the same everywhere.
const ARRAY_WEIGHT: usize = 128;
pub(super) const ELEMENT_WEIGHT: usize = 24;
const KEY_WEIGHT: usize = 48;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Array {
    List(Vec<Value>),
    Map {
        /// In the order they were added.
        #[serde(with = "indexmap::map::serde_seq")]
        entries: IndexMap<Key, Value, FxBuildHasher>,
        /// A lookup map keeps each key's first value, and keeps zeroes.
        is_lookup: bool,
    },
}

impl Array {
    pub fn map(is_lookup: bool) -> Self {
        Self::Map {
            entries: IndexMap::default(),
            is_lookup,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::List(values) => values.len(),
            Self::Map { entries, .. } => entries.len(),
        }
    }

    #[inline(always)]
    pub fn get(&self, key: View) -> Option<&Value> {
        match self {
            // sfall reads a string as index 0.
            Self::List(values) => values.get(key.truncated().unwrap_or(0) as usize),
            Self::Map { entries, .. } => entries.get(&Identity::of(key)),
        }
    }

    /// The key and value in a place. A list's keys are its indices.
    #[inline]
    pub fn entry(&self, index: usize) -> Option<(Value, &Value)> {
        match self {
            Self::List(values) => Some((Value::Int(index as i32), values.get(index)?)),
            Self::Map { entries, .. } => {
                (entries.get_index(index)).map(|(key, value)| (key.0.clone(), value))
            }
        }
    }

    /// The memory that it is reckoned to take.
    pub fn weight(&self) -> usize {
        let contents: usize = match self {
            Self::List(values) => values.iter().map(value_weight).sum(),
            Self::Map { entries, .. } => (entries.iter())
                .map(|(key, value)| key_weight(key.0.view()) + value_weight(value))
                .sum(),
        };
        ARRAY_WEIGHT + contents
    }

    /// Keeps the entries at these places, in this order.
    pub fn rearrange(&mut self, order: &[usize]) {
        match self {
            Self::List(values) => {
                *values = order
                    .iter()
                    .map(|&index| std::mem::take(&mut values[index]))
                    .collect();
            }
            Self::Map { entries, .. } => {
                let picked = order.iter().filter_map(|&index| entries.get_index(index));
                *entries = picked
                    .map(|(key, value)| (key.clone(), value.clone()))
                    .collect();
            }
        }
    }
}

#[inline]
pub(super) fn value_weight(value: &Value) -> usize {
    ELEMENT_WEIGHT + value.view().text_bytes()
}

#[inline]
pub(super) fn key_weight(key: View) -> usize {
    KEY_WEIGHT + key.text_bytes()
}

/// A value as arrays compare it: types never mix, and sort as listed here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Identity<'a> {
    Int(i32),
    /// The bits, changed so that they sort as the floats do.
    Float(i32),
    Str(&'a str),
}

impl<'a> Identity<'a> {
    #[inline]
    pub fn of(view: View<'a>) -> Self {
        match view {
            View::Int(number) => Self::Int(number),
            View::Float(number) => {
                let bits = number.to_bits() as i32;
                Self::Float(if bits < 0 { bits ^ i32::MAX } else { bits })
            }
            View::Str(text) => Self::Str(text),
        }
    }
}

impl Hash for Identity<'_> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Int(bits) | Self::Float(bits) => state.write_i32(*bits),
            Self::Str(text) => state.write(text.as_bytes()),
        }
    }
}

/// A value that compares by its [`Identity`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Key(pub Value);

impl Key {
    #[inline]
    fn identity(&self) -> Identity<'_> {
        Identity::of(self.0.view())
    }
}

impl Equivalent<Key> for Identity<'_> {
    #[inline]
    fn equivalent(&self, key: &Key) -> bool {
        *self == key.identity()
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Ord for Key {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
