//! The playthrough as the VM sees it.

use super::arguments::Arguments;
use super::dispatch::Call;
use super::extensions::Session;
use super::functions::{self, Body, Interruption};
use super::{Memory, Occasion};
use crate::dialogue::Pause;
use crate::game::Script;
use crate::object::{ObjectId, effort};
use crate::play::{Event, Playthrough};
use wayworn_formats::script::{Function, SfallFunction};
use wayworn_vm::{Answer, Arrays, Budget, Cause, Host, ProcId, Value};

/// How many objects, timers or unread events scripts can pile up.
const MAX_PILE: usize = 1_000_000;
/// The steps that a game function counts as, beside the bytes of its strings.
const FUNCTION_STEPS: usize = 100;
/// The steps that each look-up of an object or a hex adds to that.
const LOOK_UP_STEPS: usize = 20;

/// What a script function works with.
pub(super) struct Context<'a> {
    pub play: &'a mut Playthrough,
    pub script: &'a Script,
    pub call: &'a mut Call,
    /// Fallout gives a map's own script no local variables.
    pub has_locals: bool,
    /// Why the script was suspended.
    pub pause: Option<Pause>,
    memory: usize,
}

impl<'a> Context<'a> {
    pub fn new(
        play: &'a mut Playthrough,
        script: &'a Script,
        call: &'a mut Call,
        memory: usize,
    ) -> Self {
        let is_map_script = play
            .site()
            .is_some_and(|site| site.caretaker == Some(call.owner));
        Self {
            has_locals: !(is_map_script && play.game.is_mod()),
            pause: None,
            play,
            script,
            call,
            memory,
        }
    }

    #[inline]
    pub fn memory(&mut self) -> &mut Memory {
        &mut self.play.running.memories[self.memory].1
    }

    /// Whom the next function acts for: the script's own object, unless `set_self` names another.
    pub fn actor(&mut self) -> ObjectId {
        let stand_in = self.call.stand_in;
        self.call.stand_in.take_if(|stand_in| !stand_in.lasts);
        stand_in.map_or(self.call.owner, |stand_in| stand_in.id)
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.play.state.extensions.session
    }

    /// A fault if there are `count` of something already, and that is too many.
    pub fn check_room(&self, what: &str, count: usize) -> Result<(), Interruption> {
        match count < MAX_PILE {
            true => Ok(()),
            false => Err(Interruption::Fault(format!(
                "there are already {MAX_PILE} {what}, which is the limit"
            ))),
        }
    }

    #[inline(never)]
    fn run(
        &mut self,
        name: &str,
        is_sfall: bool,
        body: Option<Body>,
        arguments: &[Value],
    ) -> Answer {
        let Some(body) = body else {
            return Answer::Fault(Cause::Unsupported(name.into()).to_string());
        };
        let text: usize = arguments
            .iter()
            .filter_map(Value::as_str)
            .map(str::len)
            .sum();
        self.play.running.budget.spend(FUNCTION_STEPS + 4 * text);
        let (answer, look_ups) =
            effort::measure(|| self.run_within_limits(body, Arguments(arguments)));
        self.play
            .running
            .budget
            .spend(look_ups.saturating_mul(LOOK_UP_STEPS));
        match answer {
            Ok(result) => Answer::Return(result),
            Err(Interruption::Halt) => Answer::Halt,
            Err(Interruption::Misuse(cause)) if is_sfall => {
                self.play.running.budget.spend(10 * FUNCTION_STEPS);
                self.warn(&format!("{name}: {cause}"));
                Answer::DONE
            }
            Err(Interruption::Fault(cause) | Interruption::Misuse(cause)) => {
                let name = super::functions::name_as_written(name, Arguments(arguments));
                Answer::Fault(format!("{name}: {cause}"))
            }
            Err(Interruption::Wait(pause)) => {
                self.pause = Some(pause);
                Answer::Suspend
            }
        }
    }

    /// The limits that hold for every function, however it comes to make events, objects or text.
    fn run_within_limits(
        &mut self,
        body: Body,
        arguments: Arguments,
    ) -> Result<Value, Interruption> {
        self.check_room("events", self.play.unread_events())?;
        let objects = self.play.objects().count();
        let result = body(self, arguments)?;
        if self.play.objects().count() > objects {
            self.check_room("objects", objects)?;
        }
        self.play
            .running
            .budget
            .spend(result.as_str().map_or(0, str::len) / 8);
        Ok(result)
    }

    /// What a script that we lack would have exported is unknown, not wrong.
    fn exporter_may_be_missing(&self) -> bool {
        let lacks = |script| self.play.game.script(script).is_err();
        self.play
            .site()
            .is_some_and(|site| site.is_stand_in || site.plan.script.is_some_and(lacks))
    }
}

impl Host for Context<'_> {
    type Observer = ();

    fn observer(&mut self) -> &mut () {
        &mut self.play.running.observer
    }

    #[inline]
    fn budget(&mut self) -> &mut Budget {
        &mut self.play.running.budget
    }

    #[inline]
    fn variables(&self) -> &[Value] {
        &self.play.running.memories[self.memory].1.variables
    }

    #[inline]
    fn variables_mut(&mut self) -> &mut Vec<Value> {
        &mut self.memory().variables
    }

    #[inline]
    fn arrays(&mut self) -> &mut Arrays {
        &mut self.play.state.arrays
    }

    fn export_variable(&mut self, name: &str) {
        if self.play.is_global(self.call.owner) {
            self.session().exports.insert(name.to_owned());
        }
        self.play.state.exports.insert(name.to_owned(), Value::ZERO);
    }

    fn exported(&mut self, name: &str) -> Option<Value> {
        let value = self.play.state.exports.get(name).cloned();
        value.or_else(|| self.exporter_may_be_missing().then_some(Value::ZERO))
    }

    fn set_exported(&mut self, name: &str, value: Value) -> bool {
        let exists = self.exported(name).is_some();
        if exists {
            self.play.state.exports.insert(name.to_owned(), value);
        }
        exists
    }

    fn export_procedure(&mut self, name: &str, _: ProcId) {
        self.play
            .state
            .exported_procedures
            .insert(name.to_owned(), self.call.owner);
    }

    fn call_imported(&mut self, name: &str, arguments: &[Value]) -> Answer {
        let exporter = self.play.state.exported_procedures.get(name).copied();
        let result = exporter.and_then(|owner| {
            self.play
                .call_procedure(owner, name, arguments, Occasion::default())
        });
        result.map_or_else(
            || Answer::Fault(Cause::MissingImport(name.into()).to_string()),
            Answer::Return,
        )
    }

    #[inline]
    fn call(&mut self, function: Function, arguments: &[Value]) -> Answer {
        match functions::variable_in_place(self, function, arguments) {
            Some(result) => Answer::Return(Value::Int(result)),
            None => self.run(
                function.name(),
                function >= Function::ReadByte,
                functions::find(function),
                arguments,
            ),
        }
    }

    fn call_sfall(&mut self, function: SfallFunction, arguments: &[Value]) -> Answer {
        self.run(
            function.name(),
            true,
            functions::find_sfall(function),
            arguments,
        )
    }

    fn warn(&mut self, message: &str) {
        if self.play.unread_events() < MAX_PILE {
            let (script, text) = (self.script.name.clone(), message.to_owned());
            self.play.emit(Event::Warning { script, text });
        }
    }
}
