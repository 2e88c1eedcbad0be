//! The script functions that need a game. Each file answers for one family of them, and a
//! function that none answers for is a fault that names it.

mod animation;
mod combat;
mod critters;
mod dialogue;
mod inventory;
mod maps;
mod metarules;
mod objects;
mod occasion;
mod sfall;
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
use wayworn_vm::{Need, Value};

pub(super) type Body = fn(&mut Context, Arguments) -> Answer;
pub(super) type Answer = Result<Value, Interruption>;

/// Why a function does not simply return.
pub(super) enum Interruption {
    /// The script waits for the player.
    Wait(Pause),
    /// The script's object is gone.
    Halt,
    Fault(String),
}

const FAMILIES: &[fn(Function) -> Option<Body>] = &[
    animation::find,
    combat::find,
    critters::find,
    dialogue::find,
    inventory::find,
    maps::find,
    metarules::find,
    objects::find,
    occasion::find,
    time::find,
    variables::find,
    world::find,
];

pub(super) fn find(function: Function) -> Option<Body> {
    static BODIES: LazyLock<Vec<Option<Body>>> = LazyLock::new(|| {
        let body_of = |function: &Function| FAMILIES.iter().find_map(|family| family(*function));
        Function::ALL.iter().map(body_of).collect()
    });
    BODIES[function as usize]
}

pub(super) fn find_sfall(function: SfallFunction) -> Option<Body> {
    sfall::find_named(function)
        .or_else(|| combat::find_named(function))
        .or_else(|| world::find_named(function))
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
