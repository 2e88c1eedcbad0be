//! Watching the scripts of a playthrough, for scenario tests and the explorer.
//!
//! A watched script runs against a host of its own, so plain play pays for none of this.

use super::host::Context;
use crate::character::Degree;
use crate::object::ObjectId;
use crate::play::Playthrough;
use std::any::Any;
use wayworn_formats::script::{Function, Op, SfallFunction};
use wayworn_vm::{
    Answer, Arrays, Budget, Fault, Host, Observed, Observer, Origin, Outcome, ProcId, Site, Thread,
    Value, Variable,
};

/// Hears what scripts do, as an [`Observer`] does, and may fix their rolls.
#[allow(unused_variables)]
pub trait Watcher: Any + Send + Sync {
    /// Whether this object's script is to be watched.
    fn follows(&self, owner: ObjectId) -> bool;

    /// The script of `owner` has rolled: a number for `random`, and a [`Degree`] for
    /// `roll_vs_skill` and `do_check`. Gives what the script is to get instead.
    fn rolled(
        &mut self,
        owner: ObjectId,
        function: Function,
        arguments: &[Value],
        roll: i32,
    ) -> i32;

    /// See [`Observer::entered`].
    fn entered(&mut self, at: Site);

    /// See [`Observer::called`]. The function has already had its effect on `play`.
    fn called(
        &mut self,
        play: &Playthrough,
        at: Site,
        function: Function,
        arguments: &[Observed],
        result: Option<&Value>,
    ) -> Origin;

    /// See [`Observer::computed`].
    fn computed(&mut self, op: Op, operands: &[Observed], result: &Value) -> Origin {
        Origin::NONE
    }

    /// See [`Observer::branched`].
    fn branched(&mut self, at: Site, condition: Origin, truth: bool) {}

    /// See [`Observer::loaded`].
    fn loaded(&mut self, play: &Playthrough, variable: Variable) -> Origin {
        Origin::NONE
    }

    /// See [`Observer::stored`].
    fn stored(&mut self, variable: Variable, value: &Observed) {}

    /// The script has stopped on a fault.
    fn failed(&mut self, fault: &Fault) {}
}

/// Who is watching. A snapshot leaves the watcher behind.
#[derive(Default)]
pub(crate) struct Watch(Option<Box<dyn Watcher>>);

impl Clone for Watch {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl std::fmt::Debug for Watch {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Watch")
    }
}

impl Playthrough {
    /// Does something while `watcher` hears the scripts that it sets off.
    pub fn watched<W: Watcher + Default, T>(
        &mut self,
        watcher: &mut W,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.running.watch.0 = Some(Box::new(std::mem::take(watcher)));
        let result = act(self);
        let lent = self.running.watch.0.take();
        if let Some(lent) = lent.and_then(|lent| (lent as Box<dyn Any>).downcast().ok()) {
            *watcher = *lent;
        }
        result
    }

    /// Sets the work that scripts may do in answer to one event.
    pub fn allow(&mut self, budget: Budget) {
        self.running.allowance = budget;
    }
}

impl Context<'_> {
    /// Runs a thread of this script, under watch if it is followed.
    pub fn run_thread(&mut self, thread: &mut Thread) -> Result<Outcome, Fault> {
        let (program, watcher) = (&self.script.program, &self.play.running.watch.0);
        if !(watcher.as_ref()).is_some_and(|watcher| watcher.follows(self.call.owner)) {
            return thread.run(program, self);
        }
        let mut host = Watched(self);
        let outcome = thread.run(program, &mut host);
        if let Err(fault) = &outcome {
            host.tell(|watcher, _| watcher.failed(fault));
        }
        outcome
    }
}

struct Watched<'a, 'b>(&'a mut Context<'b>);

impl Watched<'_, '_> {
    fn tell<T: Default>(&mut self, tell: impl FnOnce(&mut dyn Watcher, &Playthrough) -> T) -> T {
        let mut watcher = self.0.play.running.watch.0.take();
        let answer = (watcher.as_deref_mut()).map(|watcher| tell(watcher, self.0.play));
        self.0.play.running.watch.0 = watcher;
        answer.unwrap_or_default()
    }

    fn fix_roll(&mut self, function: Function, arguments: &[Value], roll: i32) -> i32 {
        let owner = self.0.call.owner;
        let fixed = self.tell(|watcher, _| watcher.rolled(owner, function, arguments, roll));
        let succeeds = |degree| degree >= Degree::Success as i32;
        if function != Function::Random && succeeds(fixed) != succeeds(roll) {
            // The margin is mirrored, so that `how_much` agrees with the outcome.
            self.0.call.last_margin = !self.0.call.last_margin;
        }
        fixed
    }
}

impl Observer for Watched<'_, '_> {
    fn entered(&mut self, at: Site) {
        self.tell(|watcher, _| watcher.entered(at));
    }

    fn called(
        &mut self,
        at: Site,
        function: Function,
        arguments: &[Observed],
        result: Option<&Value>,
    ) -> Origin {
        self.tell(|watcher, play| watcher.called(play, at, function, arguments, result))
    }

    fn computed(&mut self, _: Site, op: Op, operands: &[Observed], result: &Value) -> Origin {
        self.tell(|watcher, _| watcher.computed(op, operands, result))
    }

    fn branched(&mut self, at: Site, condition: Origin, truth: bool) {
        self.tell(|watcher, _| watcher.branched(at, condition, truth));
    }

    fn loaded(&mut self, _: Site, variable: Variable) -> Origin {
        self.tell(|watcher, play| watcher.loaded(play, variable))
    }

    fn stored(&mut self, _: Site, variable: Variable, value: &Observed) {
        self.tell(|watcher, _| watcher.stored(variable, value));
    }
}

impl Host for Watched<'_, '_> {
    type Observer = Self;

    fn observer(&mut self) -> &mut Self {
        self
    }

    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer {
        use Function::{DoCheck, Random, RollVsSkill};
        match (function, Host::call(self.0, function, arguments)) {
            (Random | RollVsSkill | DoCheck, Answer::Return(Value::Int(roll))) => {
                Answer::Return(self.fix_roll(function, arguments, roll).into())
            }
            (_, answer) => answer,
        }
    }

    fn budget(&mut self) -> &mut Budget {
        self.0.budget()
    }

    fn variables(&self) -> &[Value] {
        self.0.variables()
    }

    fn variables_mut(&mut self) -> &mut Vec<Value> {
        self.0.variables_mut()
    }

    fn arrays(&mut self) -> &mut Arrays {
        self.0.arrays()
    }

    fn export_variable(&mut self, name: &str) {
        self.0.export_variable(name);
    }

    fn exported(&mut self, name: &str) -> Option<Value> {
        self.0.exported(name)
    }

    fn set_exported(&mut self, name: &str, value: Value) -> bool {
        self.0.set_exported(name, value)
    }

    fn call_sfall(&mut self, function: SfallFunction, arguments: &[Value]) -> Answer {
        self.0.call_sfall(function, arguments)
    }

    fn export_procedure(&mut self, name: &str, procedure: ProcId) {
        self.0.export_procedure(name, procedure);
    }

    fn call_imported(&mut self, name: &str, arguments: &[Value]) -> Answer {
        self.0.call_imported(name, arguments)
    }

    fn warn(&mut self, message: &str) {
        self.0.warn(message);
    }
}
