//! The script functions that need a game. Each file answers for one family of them, and a
//! function that none answers for is a fault that names it.

mod animation;
mod combat;
mod critters;
mod dialogue;
mod fields;
mod files;
mod inventory;
mod maps;
mod metarules;
mod objects;
mod occasion;
mod queries;
mod screen;
mod session;
mod settings;
mod sheets;
mod time;
mod variables;
mod world;

pub(super) use variables::in_place as variable_in_place;

use super::arguments::Arguments;
use super::host::Context;
use crate::dialogue::Pause;
use crate::object::ObjectId;
use std::sync::LazyLock;
use wayworn_formats::script::{Function, SfallFunction};
use wayworn_vm::{Cause, Need, Value};

pub(super) type Body = fn(&mut Context, Arguments) -> Answer;
pub(super) type Answer = Result<Value, Interruption>;

/// Why a function does not simply return.
pub(super) enum Interruption {
    /// The script waits for the player.
    Wait(Pause),
    /// The script's object is gone.
    Halt,
    Fault(String),
    /// A fault in one of Fallout's functions. In one of sfall's it is a warning, and gives 0.
    Misuse(String),
}

pub(super) use metarules::name_as_written;

const FAMILIES: &[fn(Function) -> Option<Body>] = &[
    animation::find,
    combat::find,
    critters::find,
    dialogue::find,
    fields::find,
    files::find,
    inventory::find,
    maps::find,
    metarules::find,
    objects::find,
    occasion::find,
    queries::find,
    screen::find,
    session::find,
    settings::find,
    sheets::find,
    time::find,
    variables::find,
    world::find,
];

const NAMED_FAMILIES: &[fn(SfallFunction) -> Option<Body>] = &[
    combat::find_named,
    fields::find_named,
    inventory::find_named,
    queries::find_named,
    screen::find_named,
    session::find_named,
    settings::find_named,
    sheets::find_named,
    world::find_named,
];

pub(super) fn find(function: Function) -> Option<Body> {
    static BODIES: LazyLock<Vec<Option<Body>>> = LazyLock::new(|| {
        let body_of = |function: &Function| FAMILIES.iter().find_map(|family| family(*function));
        Function::ALL.iter().map(body_of).collect()
    });
    BODIES[function as usize]
}

pub(super) fn find_sfall(function: SfallFunction) -> Option<Body> {
    NAMED_FAMILIES.iter().find_map(|family| family(function))
}

/// Whether the engine or its VM can answer a call.
pub fn implements(need: &Need) -> bool {
    match need {
        Need::Function(function) => {
            function.is_sfall_func()
                || wayworn_vm::implements(*function)
                || find(*function).is_some()
        }
        Need::Sfall(function) => {
            wayworn_vm::implements_sfall(*function) || find_sfall(*function).is_some()
        }
        Need::Metarule(rule) => metarules::metarule(*rule).is_some(),
        Need::Metarule3(rule) => metarules::metarule3(*rule).is_some(),
        Need::UnknownSfall(_) => false,
    }
}

/// The answer of a function that has no result.
const DONE: Answer = Ok(Value::Int(0));

fn give(result: impl Into<Value>) -> Answer {
    Ok(result.into())
}

/// Scripts know the lack of an object as 0.
fn give_object(object: Option<ObjectId>) -> Answer {
    give(object.map_or(0, |id| id.0))
}

fn give_count(count: impl TryInto<i32>) -> Answer {
    give(count.try_into().unwrap_or(i32::MAX))
}

fn fault<T>(cause: impl Into<String>) -> Result<T, Interruption> {
    Err(Interruption::Fault(cause.into()))
}

fn misuse<T>(cause: impl Into<String>) -> Result<T, Interruption> {
    Err(Interruption::Misuse(cause.into()))
}

/// A temporary array.
fn give_list(c: &mut Context, values: impl IntoIterator<Item = impl Into<Value>>) -> Answer {
    let values = values.into_iter().map(Into::into);
    give_array(c.play.state.arrays.make_list(values))
}

/// A temporary array with keys.
fn give_map(c: &mut Context, entries: Vec<(String, impl Into<Value>)>) -> Answer {
    let entries = entries
        .into_iter()
        .map(|(key, value)| (key.into(), value.into()));
    give_array(c.play.state.arrays.make_map(entries))
}

fn give_array(made: Result<i32, Cause>) -> Answer {
    made.map_or_else(|cause| fault(cause.to_string()), give)
}
