//! sfall's array functions. Those with no result give 0.

use super::{Arguments, Failure, Outcome, text};
use crate::arrays::{Array, Identity};
use crate::value::View;
use crate::{Answer, Cause, Host, Value};
use wayworn_formats::script::Function;

const LOOKUP_MAP: i32 = 2;
const BEGIN_NESTED_EXPRESSION: i32 = 32;
const END_NESTED_EXPRESSION: i32 = 64;

/// The lengths that ask `resize_array` to reorder.
const SORT: i32 = -2;
const SORT_DOWN: i32 = -3;
const REVERSE: i32 = -4;
const SHUFFLE: i32 = -5;
const SORT_BY_VALUE: i32 = -6;
const SORT_DOWN_BY_VALUE: i32 = -7;

/// The key for which `load_array` lists every key.
const ALL_SAVED: &str = "...all_arrays...";

/// What making an array, or moving one entry, costs in steps.
const ARRAY_COST: usize = 50;
const ENTRY_COST: usize = 4;

/// A negative length makes a map.
pub fn create(host: &mut impl Host, length: i32, flags: i32, is_temporary: bool) -> Outcome {
    let arrays = host.arrays();
    if is_temporary && flags & END_NESTED_EXPRESSION != 0 {
        arrays.end_nested_expression();
        return Ok(Value::ZERO);
    }
    let empty = match length {
        0.. => Array::List(Vec::new()),
        _ => Array::map(flags & LOOKUP_MAP != 0),
    };
    let id = arrays.add(empty, is_temporary)?;
    arrays.begin_expression(id, flags & BEGIN_NESTED_EXPRESSION != 0);
    let made = arrays.resize(id, length.max(0) as usize)?;
    host.budget().spend(ARRAY_COST + made * ENTRY_COST);
    Ok(id.into())
}

/// A temporary list.
pub fn list(host: &mut impl Host, values: impl Iterator<Item = Value>) -> Outcome {
    let id = host.arrays().make_list(values)?;
    let made = host.arrays().len(id).unwrap_or(0);
    host.budget().spend((1 + made) * ARRAY_COST);
    Ok(id.into())
}

/// Also gives one character of a string.
pub fn get(host: &mut impl Host, arguments: &Arguments) -> Outcome {
    if let View::Str(string) = arguments.view(0) {
        return Ok(match arguments.int(1)? {
            index @ 0.. => text::part(string, index, 1).into(),
            _ => "".into(),
        });
    }
    let element = host.arrays().element(arguments.int(0)?, arguments.view(1));
    Ok(element.cloned().unwrap_or_default())
}

pub fn set(host: &mut impl Host, id: i32, key: View, value: Value) -> Outcome {
    let moved = host.arrays().put(id, key, value, true)?;
    host.budget().spend(moved * ENTRY_COST);
    Ok(Value::ZERO)
}

/// Adds one entry to the array of a `[...]` or `{...}`.
pub fn fill_expression(host: &mut impl Host, key: View, value: Value) -> Outcome {
    let arrays = host.arrays();
    let id = arrays.expression();
    if let Some(Array::List(values)) = arrays.array(id)
        && key
            .as_int()
            .is_some_and(|index| index as usize >= values.len())
    {
        arrays.resize(id, values.len() + 1)?;
    }
    arrays.put(id, key, value, false)?;
    Ok(Value::ZERO)
}

pub fn resize(host: &mut impl Host, id: i32, length: i32) -> Outcome {
    match length {
        0.. => {
            let changed = host.arrays().resize(id, length as usize)?;
            host.budget().spend(changed * ENTRY_COST);
        }
        -1 => {}
        _ => reorder(host, id, length)?,
    }
    Ok(Value::ZERO)
}

fn reorder(host: &mut impl Host, id: i32, action: i32) -> Result<(), Failure> {
    let Some(array) = host.arrays().array(id) else {
        return Ok(());
    };
    let cost = array.weight() / 8 * (1 + array.len().max(1).ilog2() as usize);
    let mut order: Vec<_> = (0..array.len()).collect();
    match (action, array) {
        (SORT | SORT_DOWN, Array::List(values)) => order = sorted(values.iter()),
        (SORT | SORT_DOWN, Array::Map { entries, .. }) => {
            order = sorted(entries.keys().map(|key| &key.0));
        }
        (SORT_BY_VALUE | SORT_DOWN_BY_VALUE, Array::Map { entries, .. }) => {
            // Equal values go by key.
            let identity = |value| Identity::of(Value::view(value));
            let pair = |place| {
                entries
                    .get_index(place)
                    .map(|(k, v)| (identity(v), identity(&k.0)))
            };
            order.sort_by_cached_key(|&place| pair(place));
        }
        (REVERSE, _) => {}
        (SHUFFLE, _) => shuffle(host, &mut order)?,
        _ => {
            return Err(Failure::Misuse(format!(
                "{action} is no length and no way to sort"
            )));
        }
    }
    if matches!(action, SORT_DOWN | SORT_DOWN_BY_VALUE | REVERSE) {
        order.reverse();
    }
    host.arrays().rearrange(id, &order);
    host.budget().spend(cost);
    Ok(())
}

/// The places of the values, lowest value first.
fn sorted<'a>(values: impl Iterator<Item = &'a Value>) -> Vec<usize> {
    let mut places: Vec<_> = values
        .map(|value| Identity::of(value.view()))
        .zip(0..)
        .collect();
    // An unstable sort may order equal values differently where pointers are another size.
    places.sort_by_key(|(identity, _)| *identity);
    places.into_iter().map(|(_, place)| place).collect()
}

/// Chance comes from the host's `random`, so that a seed decides it.
fn shuffle(host: &mut impl Host, order: &mut [usize]) -> Result<(), Cause> {
    for last in (1..order.len()).rev() {
        match host.call(Function::Random, &[Value::ZERO, Value::Int(last as i32)]) {
            Answer::Return(Value::Int(pick)) => order.swap(last, (pick as usize).min(last)),
            _ => return Err(Cause::Unsupported("shuffling without `random`".into())),
        }
    }
    Ok(())
}

/// The key of the first entry that holds `wanted`, or -1.
pub fn scan(host: &mut impl Host, id: i32, wanted: View) -> Value {
    let Some(array) = host.arrays().array(id) else {
        return Value::Int(-1);
    };
    let is_wanted = |value: &Value| Identity::of(value.view()) == Identity::of(wanted);
    let place = match array {
        Array::List(values) => values.iter().position(is_wanted),
        Array::Map { entries, .. } => entries.values().position(is_wanted),
    };
    let key = place
        .and_then(|place| array.entry(place))
        .map(|(key, _)| key);
    let scanned = place.unwrap_or(array.len());
    (host.budget()).spend(scanned.saturating_mul(1 + wanted.text_bytes() / 16));
    key.unwrap_or(Value::Int(-1))
}

pub fn free(host: &mut impl Host, id: i32) -> Value {
    spend_on_saved(host);
    host.arrays().free(id);
    Value::ZERO
}

pub fn fix(host: &mut impl Host, id: i32) -> Value {
    host.arrays().fix(id);
    Value::ZERO
}

/// Key 0 takes the array out of saved games again.
pub fn save(host: &mut impl Host, key: Value, id: i32) -> Outcome {
    spend_on_saved(host);
    match key {
        Value::Int(0) => host.arrays().unsave(id),
        key => host.arrays().save(key, id)?,
    }
    Ok(Value::ZERO)
}

pub fn load(host: &mut impl Host, key: View) -> Outcome {
    if key.as_str() == Some(ALL_SAVED) {
        let keys: Vec<_> = host.arrays().saved_keys().collect();
        return list(host, keys.into_iter());
    }
    Ok(host.arrays().load(key).unwrap_or(0).into())
}

/// Finding an array among the saved ones takes a search.
fn spend_on_saved(host: &mut impl Host) {
    let saved = host.arrays().saved_keys().len();
    host.budget().spend(saved);
}
