//! The smallest host.

use crate::{Answer, Arrays, Budget, Cause, Host, Observer, Value};
use std::collections::BTreeMap;
use wayworn_formats::script::Function;

/// A host for one script and no game. It collects `display_msg` and `debug_msg`,
/// and keeps global variables; the game's other functions are faults.
#[derive(Clone, Debug, Default)]
pub struct Sandbox<O = ()> {
    pub observer: O,
    pub budget: Budget,
    pub variables: Vec<Value>,
    pub arrays: Arrays,
    pub exports: BTreeMap<String, Value>,
    pub global_variables: BTreeMap<i32, Value>,
    pub messages: Vec<String>,
}

impl<O> Sandbox<O> {
    /// An empty sandbox, watched by `observer`.
    pub fn new(observer: O) -> Self {
        Self {
            observer,
            budget: Budget::default(),
            variables: Vec::new(),
            arrays: Arrays::default(),
            exports: BTreeMap::new(),
            global_variables: BTreeMap::new(),
            messages: Vec::new(),
        }
    }
}

impl<O: Observer> Host for Sandbox<O> {
    type Observer = O;

    fn observer(&mut self) -> &mut O {
        &mut self.observer
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn variables(&self) -> &[Value] {
        &self.variables
    }

    fn variables_mut(&mut self) -> &mut Vec<Value> {
        &mut self.variables
    }

    fn arrays(&mut self) -> &mut Arrays {
        &mut self.arrays
    }

    fn export_variable(&mut self, name: &str) {
        self.exports.insert(name.into(), Value::ZERO);
    }

    fn exported(&mut self, name: &str) -> Option<Value> {
        self.exports.get(name).cloned()
    }

    fn set_exported(&mut self, name: &str, value: Value) -> bool {
        (self.exports.get_mut(name).map(|old| *old = value)).is_some()
    }

    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer {
        match (function, arguments) {
            (Function::DisplayMsg | Function::DebugMsg, [text]) => {
                self.messages.push(text.to_string());
            }
            (Function::GlobalVar, [Value::Int(index)]) => {
                let value = self.global_variables.get(index);
                return Answer::Return(value.cloned().unwrap_or_default());
            }
            (Function::SetGlobalVar, [Value::Int(index), value]) => {
                self.global_variables.insert(*index, value.clone());
            }
            _ => return Answer::Fault(Cause::Unsupported(function.name().into()).to_string()),
        }
        Answer::DONE
    }
}
