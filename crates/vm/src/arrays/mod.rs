//! sfall's arrays: lists and maps that scripts know by number.

mod array;
mod table;

pub(crate) use array::{Array, Identity};

use crate::limits::ARRAY_BYTES;
use crate::value::View;
use crate::{Cause, Value};
use array::{ELEMENT_WEIGHT, Key, key_weight, value_weight};
use serde::{Deserialize, Serialize};
use table::{Entry, Table};

/// Every array of a game. A clone shares each array that has not been written
/// since [`Arrays::free_temporary`], until one side writes to it.
///
/// As in sfall, an id that names no array reads as empty and ignores writes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Arrays {
    table: Table,
    /// Made or written since the last [`Arrays::free_temporary`]. Some may be gone.
    recent: Vec<i32>,
    /// The arrays of `save_array`, in key order.
    saved: Vec<(Key, i32)>,
    /// The array that `[...]` or `{...}` is filling, above those that enclose it.
    expressions: Vec<i32>,
    weight: usize,
}

impl Arrays {
    /// Makes a temporary list and returns its id.
    pub fn make_list(&mut self, values: impl IntoIterator<Item = Value>) -> Result<i32, Cause> {
        self.add(Array::List(values.into_iter().collect()), true)
    }

    /// Makes a temporary map and returns its id. Zeroes are kept.
    pub fn make_map(
        &mut self,
        entries: impl IntoIterator<Item = (Value, Value)>,
    ) -> Result<i32, Cause> {
        let entries = entries.into_iter().map(|(key, value)| (Key(key), value));
        let map = Array::Map {
            entries: entries.collect(),
            is_lookup: false,
        };
        self.add(map, true)
    }

    /// How many entries an array has, if it exists.
    pub fn len(&self, id: i32) -> Option<usize> {
        self.array(id).map(Array::len)
    }

    /// The value at a list's index or a map's key.
    pub fn get(&self, id: i32, key: &Value) -> Option<&Value> {
        self.element(id, key.view())
    }

    /// An array's keys and values, in order. A list's keys are its indices.
    pub fn entries(&self, id: i32) -> impl Iterator<Item = (Value, &Value)> {
        let array = self.array(id);
        (0..).map_while(move |index| array?.entry(index))
    }

    /// Does what `set_array` does: a list never grows, and a map drops a key set to 0.
    pub fn set(&mut self, id: i32, key: &Value, value: Value) -> Result<(), Cause> {
        self.put(id, key.view(), value, true).map(drop)
    }

    /// Makes a temporary array last.
    pub fn fix(&mut self, id: i32) {
        if let Some(entry) = self.table.get_mut(id) {
            entry.is_temporary = false;
        }
    }

    /// Frees an array.
    pub fn free(&mut self, id: i32) {
        if self.remove(id).is_some_and(|entry| !entry.is_temporary) {
            self.unsave(id);
        }
    }

    /// Frees an array without searching the saved ones for it.
    fn remove(&mut self, id: i32) -> Option<Entry> {
        let entry = self.table.remove(id)?;
        self.weight = self.weight.saturating_sub(entry.array.get().weight());
        self.recent.pop_if(|last| *last == id);
        Some(entry)
    }

    /// Frees the temporary arrays. sfall does this at the end of each frame, when
    /// no script is running or suspended.
    pub fn free_temporary(&mut self) {
        if self.recent.is_empty() {
            return;
        }
        for id in std::mem::take(&mut self.recent) {
            match self.table.get_mut(id) {
                Some(entry) if !entry.is_temporary => entry.array.set_shared(true),
                _ => self.free(id),
            }
        }
        self.expressions.clear();
        self.table.shrink();
    }

    /// Frees all but the arrays given to `save_array`, as loading a saved game does.
    pub fn free_unsaved(&mut self) {
        let mut saved: Vec<_> = self.saved.iter().map(|(_, id)| *id).collect();
        saved.sort_unstable();
        for id in self.table.ids() {
            if saved.binary_search(&id).is_err() {
                self.remove(id);
            }
        }
        self.free_temporary();
    }

    #[inline(always)]
    pub(crate) fn array(&self, id: i32) -> Option<&Array> {
        Some(self.table.get(id)?.array.get())
    }

    #[inline(always)]
    fn array_mut(&mut self, id: i32) -> Option<&mut Array> {
        let held = &mut self.table.get_mut(id)?.array;
        if held.own().is_none() {
            held.set_shared(false);
            self.recent.push(id);
        }
        held.own()
    }

    #[inline(always)]
    pub(crate) fn element(&self, id: i32, key: View) -> Option<&Value> {
        self.array(id)?.get(key)
    }

    #[inline(always)]
    pub(crate) fn listed(&self, id: i32, index: i32) -> Option<&Value> {
        match self.array(id)? {
            Array::List(values) => values.get(index as usize),
            Array::Map { .. } => None,
        }
    }

    /// [`Arrays::listed_mut`] for a map whose values may change.
    #[inline(always)]
    pub(crate) fn mapped_mut(&mut self, id: i32, key: View) -> Option<&mut Value> {
        match self.table.get_mut(id)?.array.own()? {
            Array::Map {
                entries,
                is_lookup: false,
            } => entries.get_mut(&Identity::of(key)),
            _ => None,
        }
    }

    /// A list's element. Whoever changes its length as text must reckon with that.
    #[inline(always)]
    pub(crate) fn listed_mut(&mut self, id: i32, index: i32) -> Option<&mut Value> {
        match self.table.get_mut(id)?.array.own()? {
            Array::List(values) => values.get_mut(index as usize),
            Array::Map { .. } => None,
        }
    }

    /// What `array_key` gives: the key in a place, or for -1 whether it is a map.
    #[inline(always)]
    pub(crate) fn key(&self, id: i32, place: i32) -> View<'_> {
        match (self.array(id), place) {
            (Some(Array::List(values)), _) if place as usize <= values.len() => View::Int(place),
            (Some(Array::Map { .. }), -1) => View::Int(1),
            (Some(Array::Map { entries, .. }), _) => {
                (entries.get_index(place as usize)).map_or(View::Int(0), |(key, _)| key.0.view())
            }
            _ => View::Int(0),
        }
    }

    pub(crate) fn add(&mut self, array: Array, is_temporary: bool) -> Result<i32, Cause> {
        self.reckon(array.weight(), 0)?;
        let id = self.table.insert(array, is_temporary);
        self.recent.push(id);
        Ok(id)
    }

    /// Sets an element. Returns how many others had to move.
    pub(crate) fn put(
        &mut self,
        id: i32,
        key: View,
        value: Value,
        zero_removes: bool,
    ) -> Result<usize, Cause> {
        let weight = value_weight(&value);
        self.make_room(weight + key_weight(key))?;
        let replace = |old: &mut Value, new| (weight, value_weight(&std::mem::replace(old, new)));
        let mut moved = 0;
        let (gained, lost) = match self.array_mut(id) {
            None => (0, 0),
            Some(Array::List(values)) => (key.as_int())
                .and_then(|index| values.get_mut(index as usize))
                .map_or((0, 0), |old| replace(old, value)),
            Some(Array::Map { entries, is_lookup }) => {
                let removes = zero_removes && !*is_lookup && value == Value::ZERO;
                match entries.get_index_of(&Identity::of(key)) {
                    Some(_) if *is_lookup => (0, 0),
                    Some(index) if removes => {
                        let lost = key_weight(key) + value_weight(&entries[index]);
                        entries.shift_remove_index(index);
                        moved = entries.len() - index;
                        (0, lost)
                    }
                    Some(index) => replace(&mut entries[index], value),
                    None if removes => (0, 0),
                    None => {
                        entries.insert(Key(key.to_value()), value);
                        (weight + key_weight(key), 0)
                    }
                }
            }
        };
        self.reckon(gained, lost).map(|()| moved)
    }

    /// Cuts an array to `length`, or pads a list to it. Returns how many entries changed.
    pub(crate) fn resize(&mut self, id: i32, length: usize) -> Result<usize, Cause> {
        let Some(array) = self.array(id) else {
            return Ok(0);
        };
        let old_length = array.len();
        let gained = match array {
            Array::List(_) => length
                .saturating_sub(old_length)
                .saturating_mul(ELEMENT_WEIGHT),
            Array::Map { .. } => 0,
        };
        self.make_room(gained)?;
        let cut = length.min(old_length)..;
        let lost = match self.array_mut(id) {
            Some(Array::List(values)) => {
                let lost = values[cut].iter().map(value_weight).sum();
                values.resize(length, Value::ZERO);
                lost
            }
            Some(Array::Map { entries, .. }) => (entries.drain(cut))
                .map(|(key, value)| key_weight(key.0.view()) + value_weight(&value))
                .sum(),
            None => 0,
        };
        self.reckon(gained, lost)?;
        Ok(gained.max(lost) / ELEMENT_WEIGHT)
    }

    /// Puts the entries in a new `order`, which must name each place once.
    pub(crate) fn rearrange(&mut self, id: i32, order: &[usize]) {
        if let Some(array) = self.array_mut(id) {
            array.rearrange(order);
        }
    }

    /// Files an array under `key`, in place of any other.
    pub(crate) fn save(&mut self, key: Value, id: i32) -> Result<(), Cause> {
        if self.array(id).is_none() {
            return Ok(());
        }
        self.fix(id);
        self.unsave(id);
        match self.saved_place(key.view()) {
            Ok(place) => self.saved[place].1 = id,
            Err(place) => {
                self.reckon(key_weight(key.view()), 0)?;
                self.saved.insert(place, (Key(key), id));
            }
        }
        Ok(())
    }

    pub(crate) fn unsave(&mut self, id: i32) {
        if let Some(place) = self.saved.iter().position(|(_, saved)| *saved == id) {
            let (key, _) = self.saved.remove(place);
            self.weight = self.weight.saturating_sub(key_weight(key.0.view()));
        }
    }

    pub(crate) fn load(&self, key: View) -> Option<i32> {
        Some(self.saved[self.saved_place(key).ok()?].1)
    }

    pub(crate) fn saved_keys(&self) -> impl ExactSizeIterator<Item = Value> {
        self.saved.iter().map(|(key, _)| key.0.clone())
    }

    fn saved_place(&self, key: View) -> Result<usize, usize> {
        (self.saved).binary_search_by_key(&Identity::of(key), |(key, _)| Identity::of(key.0.view()))
    }

    /// Notes a new array as the one that `arrayexpr` fills.
    pub(crate) fn begin_expression(&mut self, id: i32, is_nested: bool) {
        // As in sfall, an array made inside a nested expression does not disturb it.
        if is_nested && self.expressions.is_empty() {
            self.expressions.push(0);
        }
        if is_nested {
            self.expressions.push(id);
        } else if self.expressions.len() <= 1 {
            self.expressions.clear();
            self.expressions.push(id);
        }
    }

    pub(crate) fn end_nested_expression(&mut self) {
        if self.expressions.len() > 1 {
            self.expressions.pop();
        }
    }

    pub(crate) fn expression(&self) -> i32 {
        self.expressions.last().copied().unwrap_or(0)
    }

    #[inline]
    fn make_room(&self, bytes: usize) -> Result<(), Cause> {
        if self.weight.saturating_add(bytes) > ARRAY_BYTES {
            return Err(Cause::ArraysTooLarge);
        }
        Ok(())
    }

    #[inline]
    fn reckon(&mut self, gained: usize, lost: usize) -> Result<(), Cause> {
        self.make_room(gained)?;
        self.weight = (self.weight + gained).saturating_sub(lost);
        Ok(())
    }
}
