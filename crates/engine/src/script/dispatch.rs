//! Sending events to scripts.

use super::hooks::HookCall;
use super::host::Context;
use super::{Handler, Hook, Memory, Occasion, Response, Stage};
use crate::game::{Script, ScriptId, Unavailable};
use crate::object::ObjectId;
use crate::play::{Event, Playthrough, Stop};
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_vm::{Budget, Outcome, ProcId, Thread, Value};

/// The steps that all instances of one script may take during one command. An hour's wait on a
/// crowded map takes about a fifth of it.
const STEPS_PER_COMMAND: u64 = 3_000_000_000;

/// The scripts that are running now, one inside another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Running {
    /// The memory of each, lifted out of its object so that the VM reaches it in one step.
    pub(super) memories: Vec<(ObjectId, Memory)>,
    pub(super) budget: Budget,
    pub(super) observer: (),
    pub(super) watch: super::watch::Watch,
    /// The work that scripts may do in answer to one event.
    pub allowance: Budget,
    /// The steps that each script has taken during this command.
    pub(super) spent: BTreeMap<ScriptId, u64>,
    /// Innermost last.
    pub(super) hooks: Vec<HookCall>,
    /// Where the buttons lead, while the conversation is an elevator's panel.
    pub elevator_stops: Vec<Stop>,
}

impl Running {
    pub fn is_active(&self) -> bool {
        !self.memories.is_empty()
    }

    pub(super) fn includes(&self, id: ObjectId) -> bool {
        self.memories.iter().any(|(owner, _)| *owner == id)
    }
}

/// One call of a script's procedure, which may be waiting for the player.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    thread: Thread,
    script: Arc<Script>,
    call: Call,
}

/// What a running procedure knows beyond its variables.
#[derive(Clone, Debug)]
pub(super) struct Call {
    pub owner: ObjectId,
    pub handler: Handler,
    pub occasion: Occasion,
    pub response: Response,
    /// `how_much`.
    pub last_margin: i32,
    /// What the procedure returned.
    pub result: Value,
    /// Whom `set_self` has put in the owner's place.
    pub stand_in: Option<StandIn>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StandIn {
    pub id: ObjectId,
    /// Named twice, it lasts until it is called off, and not for one function only.
    pub lasts: bool,
}

impl Call {
    pub fn act_as(&mut self, id: ObjectId) {
        let lasts = self.stand_in.is_some_and(|before| before.id == id);
        self.stand_in = (id.0 != 0).then_some(StandIn { id, lasts });
    }
}

impl Task {
    fn new(
        script: Arc<Script>,
        thread: Thread,
        owner: ObjectId,
        handler: Handler,
        occasion: Occasion,
    ) -> Self {
        let call = Call {
            owner,
            handler,
            occasion,
            response: Response::default(),
            last_margin: 0,
            result: Value::ZERO,
            stand_in: None,
        };
        Self {
            thread,
            script,
            call,
        }
    }

    pub fn owner(&self) -> ObjectId {
        self.call.owner
    }

    /// A call of another procedure of the same script, on the same occasion.
    pub fn call(&self, procedure: ProcId) -> Self {
        Self {
            thread: Thread::new(procedure),
            script: self.script.clone(),
            call: self.call.clone(),
        }
    }
}

impl Playthrough {
    /// One of an object's local variables.
    pub fn local(&self, id: ObjectId, index: usize) -> i32 {
        let lifted = self
            .running
            .memories
            .iter()
            .find(|(owner, _)| *owner == id)
            .map(|(_, memory)| memory);
        let memory = lifted.or_else(|| Some(&self.objects().get(id)?.script.as_ref()?.memory));
        memory
            .and_then(|memory| memory.locals.get(index).copied())
            .unwrap_or(0)
    }

    /// An object's local variables, wherever they are at the moment.
    pub(super) fn locals_mut(&mut self, id: ObjectId) -> Option<&mut Vec<i32>> {
        let memory = match self
            .running
            .memories
            .iter_mut()
            .find(|(owner, _)| *owner == id)
        {
            Some((_, lifted)) => lifted,
            None => &mut self.state.objects.get_mut(id)?.script.as_mut()?.memory,
        };
        Some(&mut memory.locals)
    }

    /// Sets one of an object's local variables from outside any script.
    pub fn set_local(&mut self, id: ObjectId, index: u16, value: i32) {
        self.change_instance(id, |instance| {
            super::set_variable(&mut instance.memory.locals, index.into(), value);
        });
    }

    /// Whether an object has a script with a procedure for this event. A script that cannot
    /// be compiled counts, so that the attempt shows its errors.
    pub fn has_handler(&self, id: ObjectId, handler: Handler) -> bool {
        let instance = self
            .objects()
            .get(id)
            .and_then(|object| object.script.as_ref());
        instance.is_some_and(|instance| match self.game.script(instance.id) {
            Ok(script) => script.handler(handler).is_some(),
            Err(reason) => reason != Unavailable::Missing,
        })
    }

    /// Runs an object's procedure for an event.
    pub(crate) fn fire(
        &mut self,
        owner: ObjectId,
        handler: Handler,
        occasion: Occasion,
    ) -> Response {
        let Some(script) = self.load_script(owner) else {
            return Response::default();
        };
        let own = script.handler(handler);
        let fallback = || {
            script
                .handler(Handler::Start)
                .filter(|_| self.game.is_mod() && handler.falls_back_to_start())
        };
        let Some(procedure) = own.or_else(fallback) else {
            return Response::default();
        };
        let is_hooked = own.is_some() && handler.is_announced();
        if is_hooked
            && self.announce_handler(Hook::StdProcedure, owner, handler, occasion) == Some(-1)
        {
            return Response::default();
        }
        let call = self.run(Task::new(
            script,
            Thread::new(procedure),
            owner,
            handler,
            occasion,
        ));
        if is_hooked {
            self.announce_handler(Hook::StdProcedureEnd, owner, handler, occasion);
        }
        Response {
            handled: own.is_some(),
            ..call.response
        }
    }

    fn announce_handler(
        &mut self,
        hook: Hook,
        owner: ObjectId,
        handler: Handler,
        occasion: Occasion,
    ) -> Option<i32> {
        let [source, target] = [occasion.source, occasion.target].map(|id| id.map_or(0, |id| id.0));
        let is_over = i32::from(hook == Hook::StdProcedureEnd);
        let arguments = [
            handler as i32,
            owner.0,
            source,
            is_over,
            target,
            occasion.parameter,
        ];
        self.hook(hook, &arguments).int()
    }

    /// The script that an object has.
    pub fn script_of(&self, id: ObjectId) -> Option<ScriptId> {
        self.instance_of(id).map(|(script, _)| script)
    }

    /// An object here that has this script, in sight if any is. A mod may list a script twice,
    /// so it goes by the script's name.
    pub fn holder_of(&self, script: ScriptId) -> Option<ObjectId> {
        let name = self.game.script_name(script);
        let holders = self.objects().iter().filter(|(_, object)| {
            object
                .script
                .as_ref()
                .is_some_and(|own| self.game.script_name(own.id) == name)
        });
        holders
            .min_by_key(|(_, object)| object.is_hidden())
            .map(|(id, _)| id)
    }

    /// Calls a procedure of an object's script by name. `None` if it has none such.
    pub(crate) fn call_procedure(
        &mut self,
        owner: ObjectId,
        name: &str,
        arguments: &[Value],
        occasion: Occasion,
    ) -> Option<Value> {
        let script = self.load_script(owner)?;
        let thread = Thread::with_arguments(script.program.procedure(name)?, arguments);
        Some(
            self.run(Task::new(script, thread, owner, Handler::Start, occasion))
                .result,
        )
    }

    /// An object's script, with its variables made and `start` run. `None` if it cannot run.
    pub(crate) fn load_script(&mut self, owner: ObjectId) -> Option<Arc<Script>> {
        let (id, stage) = self
            .instance_of(owner)
            .filter(|(_, stage)| *stage != Stage::Stopped)?;
        let script = match self.game.script(id) {
            Ok(script) => script,
            Err(reason) => {
                self.stop_script(
                    owner,
                    id,
                    (reason != Unavailable::Missing).then(|| reason.to_string()),
                );
                return None;
            }
        };
        if stage == Stage::Unloaded {
            self.change_instance(owner, |instance| instance.stage = Stage::Loaded);
            for procedure in [ProcId::INITIALISER]
                .into_iter()
                .chain(script.handler(Handler::Start))
            {
                self.run(Task::new(
                    script.clone(),
                    Thread::new(procedure),
                    owner,
                    Handler::Start,
                    Occasion::default(),
                ));
            }
        }
        Some(script)
    }

    /// Makes every script but the global ones load afresh, as each change of map does in Fallout.
    pub(crate) fn restart_scripts(&mut self) {
        let has_run = |instance: &super::Instance| instance.stage != Stage::Unloaded;
        let started = self.objects().iter().filter(|(id, object)| {
            object.script.as_deref().is_some_and(has_run) && !self.is_global(*id)
        });
        for id in started.map(|(id, _)| id).collect::<Vec<_>>() {
            self.change_instance(id, |instance| {
                instance.stage = Stage::Unloaded;
                instance.memory.variables.clear();
            });
        }
        let lasting = &self.state.extensions.session.exports;
        let variables = std::mem::take(&mut self.state.exports).into_iter();
        self.state.exports = variables
            .filter(|(name, _)| lasting.contains(name))
            .collect();
        let procedures = std::mem::take(&mut self.state.exported_procedures).into_iter();
        self.state.exported_procedures = procedures
            .filter(|(_, owner)| self.is_global(*owner))
            .collect();
    }

    /// Starts or resumes a task. If it waits for the player, the conversation keeps it.
    pub(crate) fn run_task(&mut self, task: Task) {
        self.run(task);
    }

    fn run(&mut self, mut task: Task) -> Call {
        let (owner, id) = (task.call.owner, task.script.id);
        if self.instance_of(owner) != Some((id, Stage::Loaded)) {
            return task.call;
        }
        let is_outermost = !self.running.is_active();
        if is_outermost {
            if self
                .running
                .spent
                .get(&id)
                .is_some_and(|steps| *steps > STEPS_PER_COMMAND)
            {
                let cause = format!(
                    "{} ran past its limit of steps for one command",
                    task.script.name
                );
                self.stop_script(owner, id, Some(cause));
                return task.call;
            }
            self.running.budget = self.running.allowance;
        }
        let shared = self
            .running
            .memories
            .iter()
            .position(|(other, _)| *other == owner);
        let slot = shared.unwrap_or_else(|| self.lift_memory(owner));
        let mut context = Context::new(self, &task.script, &mut task.call, slot);
        let outcome = context.run_thread(&mut task.thread);
        let pause = context.pause;
        if is_outermost {
            let steps = self.running.allowance.steps() - self.running.budget.steps();
            *self.running.spent.entry(id).or_default() += u64::from(steps);
        }
        if shared.is_none() {
            self.return_memory(id);
        }
        match (outcome, pause) {
            (Ok(Outcome::Returned(result)), _) => task.call.result = result,
            (Ok(Outcome::Suspended), Some(pause)) => {
                let call = task.call.clone();
                self.park(pause, task);
                return call;
            }
            (Ok(_), _) => {}
            (Err(fault), _) => self.stop_script(owner, id, Some(format!("{fault:#}"))),
        }
        task.call
    }

    fn lift_memory(&mut self, owner: ObjectId) -> usize {
        let mut memory = Memory::default();
        self.change_instance(owner, |instance| {
            std::mem::swap(&mut instance.memory, &mut memory)
        });
        self.running.memories.push((owner, memory));
        self.running.memories.len() - 1
    }

    /// The object may have lost its script meanwhile, or been given another.
    fn return_memory(&mut self, script: ScriptId) {
        if let Some((owner, memory)) = self.running.memories.pop() {
            self.change_instance(owner, |instance| {
                if instance.id == script && instance.stage != Stage::Unloaded {
                    instance.memory = memory;
                }
            });
        }
    }

    fn stop_script(&mut self, owner: ObjectId, id: ScriptId, fault: Option<String>) {
        if self.script_of(owner) == Some(id) {
            self.change_instance(owner, |instance| instance.stage = Stage::Stopped);
        }
        if let Some(text) = fault {
            let script = self.game.script_name(id).unwrap_or_default().to_owned();
            self.emit(Event::Fault { script, text });
        }
    }

    fn instance_of(&self, owner: ObjectId) -> Option<(ScriptId, Stage)> {
        let instance = self.objects().get(owner)?.script.as_ref()?;
        Some((instance.id, instance.stage))
    }

    pub(crate) fn change_instance(
        &mut self,
        owner: ObjectId,
        change: impl FnOnce(&mut super::Instance),
    ) {
        self.change(owner, |object| {
            object.script.as_deref_mut().map_or((), change)
        });
    }
}
