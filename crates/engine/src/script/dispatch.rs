//! Sending events to scripts.

use super::host::Context;
use super::{Handler, Memory, Occasion, Response, Stage};
use crate::game::{Script, ScriptId, Unavailable};
use crate::object::ObjectId;
use crate::play::{Event, Playthrough};
use std::sync::Arc;
use wayworn_vm::{Budget, Outcome, ProcId, Thread, Value};

/// The scripts that are running now, one inside another.
#[derive(Clone, Debug, Default)]
pub(crate) struct Running {
    /// The memory of each, lifted out of its object so that the VM reaches it in one step.
    pub(super) memories: Vec<(ObjectId, Memory)>,
    pub(super) budget: Budget,
    pub(super) observer: (),
    /// The work that scripts may do in answer to one event.
    pub allowance: Budget,
}

impl Running {
    pub fn is_active(&self) -> bool {
        !self.memories.is_empty()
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

    /// Sets one of an object's local variables from outside any script.
    pub fn set_local(&mut self, id: ObjectId, index: u16, value: i32) {
        self.change_instance(id, |instance| {
            let locals = &mut instance.memory.locals;
            locals.resize(locals.len().max(usize::from(index) + 1), 0);
            locals[usize::from(index)] = value;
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
        let call = self.run(Task::new(
            script,
            Thread::new(procedure),
            owner,
            handler,
            occasion,
        ));
        Response {
            handled: own.is_some(),
            ..call.response
        }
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

    /// Makes every script load afresh, as each change of map does in Fallout.
    pub(crate) fn restart_scripts(&mut self) {
        let has_run = |instance: &super::Instance| instance.stage != Stage::Unloaded;
        let started = self
            .objects()
            .iter()
            .filter(|(_, object)| object.script.as_deref().is_some_and(has_run));
        for id in started.map(|(id, _)| id).collect::<Vec<_>>() {
            self.change_instance(id, |instance| {
                instance.stage = Stage::Unloaded;
                instance.memory.variables.clear();
            });
        }
        self.state.exports.clear();
        self.state.exported_procedures.clear();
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
        if !self.running.is_active() {
            self.running.budget = self.running.allowance;
        }
        let shared = self
            .running
            .memories
            .iter()
            .position(|(other, _)| *other == owner);
        let slot = shared.unwrap_or_else(|| self.lift_memory(owner));
        let mut context = Context::new(self, &task.script, &mut task.call, slot);
        let outcome = task.thread.run(&task.script.program, &mut context);
        let pause = context.pause;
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
        self.change_instance(owner, |instance| instance.stage = Stage::Stopped);
        if let Some(text) = fault {
            let script = self.game.script_name(id).unwrap_or_default().to_owned();
            self.emit(Event::Fault { script, text });
        }
    }

    fn instance_of(&self, owner: ObjectId) -> Option<(ScriptId, Stage)> {
        let instance = self.objects().get(owner)?.script.as_ref()?;
        Some((instance.id, instance.stage))
    }

    fn change_instance(&mut self, owner: ObjectId, change: impl FnOnce(&mut super::Instance)) {
        self.change(owner, |object| {
            object.script.as_deref_mut().map_or((), change)
        });
    }
}
