//! Arrays by id.

use super::array::Array;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: i32,
    pub is_temporary: bool,
    pub array: Held,
}

/// Writing through an `Arc` costs more than the rest of `set_array` together, so
/// an array is shared with clones only while it lies idle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Held {
    Shared(Arc<Array>),
    Own(Array),
}

impl Held {
    #[inline(always)]
    pub fn get(&self) -> &Array {
        match self {
            Self::Shared(array) => array,
            Self::Own(array) => array,
        }
    }

    #[inline(always)]
    pub fn own(&mut self) -> Option<&mut Array> {
        match self {
            Self::Shared(_) => None,
            Self::Own(array) => Some(array),
        }
    }

    pub fn set_shared(&mut self, is_shared: bool) {
        *self = match (
            std::mem::replace(self, Self::Own(Array::List(Vec::new()))),
            is_shared,
        ) {
            (Self::Own(array), true) => Self::Shared(Arc::new(array)),
            (Self::Shared(array), false) => Self::Own(Arc::unwrap_or_clone(array)),
            (unchanged, _) => unchanged,
        };
    }
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

/// Ids only rise, as in sfall, so that a freed array stays gone. An id's low bits
/// are its place, and ids whose place is taken are skipped: a look-up is one probe.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedTable", into = "SavedTable")]
pub(super) struct Table {
    /// Empty, or a power of two long and at most half full.
    places: Vec<Option<Entry>>,
    count: usize,
    last_id: i32,
}

impl Table {
    #[inline(always)]
    fn place(&self, id: i32) -> usize {
        id as usize & self.places.len().wrapping_sub(1)
    }

    #[inline(always)]
    pub fn get(&self, id: i32) -> Option<&Entry> {
        (self.places.get(self.place(id))?.as_ref()).filter(|entry| entry.id == id)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: i32) -> Option<&mut Entry> {
        let place = self.place(id);
        (self.places.get_mut(place)?.as_mut()).filter(|entry| entry.id == id)
    }

    pub fn insert(&mut self, array: Array, is_temporary: bool) -> i32 {
        if 2 * self.count >= self.places.len() {
            self.resize((2 * self.places.len()).max(8));
        }
        loop {
            let id = self.last_id.checked_add(1).unwrap_or(1).max(1);
            self.last_id = id;
            let place = self.place(id);
            if self.places[place].is_none() {
                self.count += 1;
                self.places[place] = Some(Entry {
                    id,
                    is_temporary,
                    array: Held::Own(array),
                });
                return id;
            }
        }
    }

    pub fn remove(&mut self, id: i32) -> Option<Entry> {
        self.get(id)?;
        self.count -= 1;
        let place = self.place(id);
        self.places[place].take()
    }

    pub fn ids(&self) -> Vec<i32> {
        self.places.iter().flatten().map(|entry| entry.id).collect()
    }

    /// Halves the table while it is nearly empty and no two ids would collide,
    /// so that a burst of arrays does not make every later clone slow.
    pub fn shrink(&mut self) {
        while self.places.len() > 8 * self.count.max(8) {
            let (low, high) = self.places.split_at(self.places.len() / 2);
            if low
                .iter()
                .zip(high)
                .any(|(a, b)| a.is_some() && b.is_some())
            {
                return;
            }
            self.resize(low.len());
        }
    }

    fn resize(&mut self, length: usize) {
        let old = std::mem::replace(&mut self.places, vec![None; length]);
        for entry in old.into_iter().flatten() {
            let place = self.place(entry.id);
            self.places[place] = Some(entry);
        }
    }
}

/// A table without its empty places.
#[derive(Serialize, Deserialize)]
struct SavedTable {
    places: usize,
    last_id: i32,
    entries: Vec<Entry>,
}

/// More than the limit on memory lets a table have.
const MOST_PLACES: usize = 1 << 23;

impl From<Table> for SavedTable {
    fn from(table: Table) -> Self {
        Self {
            places: table.places.len(),
            last_id: table.last_id,
            entries: table.places.into_iter().flatten().collect(),
        }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = &'static str;

    fn try_from(saved: SavedTable) -> Result<Self, Self::Error> {
        const DAMAGED: &str = "the table of arrays is damaged";
        let count = saved.entries.len();
        if saved.places.count_ones() > 1 || !(2 * count..=MOST_PLACES).contains(&saved.places) {
            return Err(DAMAGED);
        }
        let mut table = Self {
            places: vec![None; saved.places],
            count,
            last_id: saved.last_id,
        };
        for entry in saved.entries {
            let place = table.place(entry.id);
            if table.places[place].replace(entry).is_some() {
                return Err(DAMAGED);
            }
        }
        Ok(table)
    }
}
