//! Scripts at work: their instances, the events that reach them, and the functions they call.

mod arguments;
mod dispatch;
mod extensions;
mod functions;
mod global;
mod handler;
mod hooks;
mod host;
mod watch;

pub use functions::implements;
pub use handler::Handler;
pub use watch::Watcher;

pub(crate) use dispatch::{Running, Task};
pub(crate) use extensions::Extensions;
pub(crate) use handler::{Occasion, Response};
pub(crate) use hooks::{Hook, Shift};

use crate::game::ScriptId;
use crate::object::{effort, is_default};
use serde::{Deserialize, Serialize};
use wayworn_vm::Value;

/// One object's copy of a script.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    pub id: ScriptId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stage: Stage,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) memory: Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// Its variables are yet to be made, and `start` is yet to run.
    #[default]
    Unloaded,
    Loaded,
    /// It failed, and does nothing more until it is loaded afresh.
    Stopped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The script's own variables, which restart whenever its map is loaded.
    pub variables: Vec<Value>,
    /// What `local_var` reads. These last.
    pub locals: Vec<i32>,
}

impl Memory {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.variables[..]) + size_of_val(&self.locals[..])
    }
}

/// Sets a global, map or local variable. Any before it that were never set become 0.
pub(crate) fn set_variable(variables: &mut Vec<i32>, index: usize, value: i32) {
    if let Some(more) = index.checked_sub(variables.len()) {
        effort::add_bytes(more * size_of::<i32>());
        variables.resize(index + 1, 0);
    }
    variables[index] = value;
}

impl Instance {
    pub fn new(id: ScriptId) -> Self {
        Self {
            id,
            stage: Stage::Unloaded,
            memory: Memory::default(),
        }
    }
}
