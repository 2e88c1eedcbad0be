//! One call of one procedure.

mod calls;
mod context;
mod interpreter;
mod shortcuts;
mod steps;

use crate::code::Position;
use crate::limits::{NESTED_RUNS, STACK_VALUES};
use crate::shortcut::WINDOW;
use crate::slot::{Register, Slot};
use crate::texts::Texts;
use crate::{Caller, Cause, Fault, Host, Observed, Observer, Origin, ProcId, Program, Site, Value};
use context::{Context, LiveFrame};
use std::cell::Cell;

/// How a run ended, short of a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Returned(Value),
    /// The host answered [`Suspend`](crate::Answer::Suspend). Run it again to go on.
    Suspended,
    /// The host answered [`Halt`](crate::Answer::Halt), or the script said `exit`.
    Halted,
}

/// A call of a procedure, with all its state: none is on the native stack, so a
/// suspended thread can be cloned. It must always be run with the program that
/// its [`ProcId`] came from.
#[derive(Clone, Debug)]
pub struct Thread {
    state: State,
    frame: Frame,
    callers: Vec<Frame>,
    registers: Vec<Slot>,
    texts: Texts,
}

#[derive(Clone, Copy, Debug)]
enum State {
    New,
    /// In a function whose result goes to this register.
    Suspended(Register),
    Ended,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    procedure: ProcId,
    /// The next step.
    position: Position,
    /// Where its registers begin.
    base: u32,
    /// The register that awaits the result of the procedure that it called.
    awaiting: Register,
}

/// Why the interpreter stops.
enum Stop {
    Return(Slot),
    Suspend(Register),
    Halt,
    /// The step must be taken again with a stack of this length.
    Grow(usize),
    Fault(Box<Cause>),
}

impl From<Cause> for Stop {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self::Fault(Box::new(cause))
    }
}

impl Thread {
    /// A call with no arguments. Any that the procedure takes are 0.
    #[inline]
    pub fn new(procedure: ProcId) -> Self {
        Self {
            state: State::New,
            frame: Frame::starting(procedure, 0),
            callers: Vec::new(),
            registers: Vec::new(),
            texts: Texts::default(),
        }
    }

    /// A call of [`ProcId::INITIALISER`], which each instance needs first.
    pub fn initialiser() -> Self {
        Self::new(ProcId::INITIALISER)
    }

    /// A call with arguments. Missing ones are 0, and extra ones are ignored.
    pub fn with_arguments(procedure: ProcId, arguments: &[Value]) -> Self {
        let mut thread = Self::new(procedure);
        let arguments = arguments.iter().cloned();
        thread.registers = arguments.map(|value| thread.texts.hold(value)).collect();
        thread
    }

    /// Runs until the procedure returns, the host stops it, or it fails.
    pub fn run<H: Host>(&mut self, program: &Program, host: &mut H) -> Result<Outcome, Fault> {
        let stop = match std::mem::replace(&mut self.state, State::Ended) {
            State::Ended => Cause::Ended.into(),
            _ if host.budget().nested_runs >= NESTED_RUNS => Cause::TooManyNestedRuns.into(),
            state => {
                if H::Observer::WATCHES && matches!(state, State::New) {
                    host.observer().entered(self.frame.site(program));
                }
                host.budget().nested_runs += 1;
                let stop = self.interpret(program, host);
                host.budget().nested_runs = host.budget().nested_runs.saturating_sub(1);
                stop
            }
        };
        match stop {
            Stop::Return(result) => Ok(Outcome::Returned(self.texts.value(program, result))),
            Stop::Suspend(register) => {
                // What lies above the current call would only make clones larger.
                let used = program.code(self.frame.procedure).registers;
                self.registers.truncate(self.frame.base as usize + used);
                self.state = State::Suspended(register);
                self.resume_with(Value::ZERO);
                Ok(Outcome::Suspended)
            }
            Stop::Halt => Ok(Outcome::Halted),
            Stop::Grow(_) => Err(self.fault(program, Cause::StackTooLarge)),
            Stop::Fault(cause) => Err(self.fault(program, *cause)),
        }
    }

    #[cold]
    fn fault(&self, program: &Program, cause: Cause) -> Fault {
        Fault {
            script: program.name().clone(),
            cause,
            stack: self.stack(program),
        }
    }

    /// Gives the function in which the thread is suspended its result, for the
    /// next [`Thread::run`]. Without this, the result is 0.
    pub fn resume_with(&mut self, value: Value) {
        self.resume_with_observed(Observed {
            value,
            origin: Origin::NONE,
        });
    }

    /// [`Thread::resume_with`], for a result that an observer follows.
    pub fn resume_with_observed(&mut self, result: Observed) {
        if let State::Suspended(register) = self.state {
            self.registers[self.frame.base as usize + usize::from(register)] =
                self.texts.hold(result.value).with_origin(result.origin);
        }
    }

    /// The calls in progress when it last stopped, innermost first.
    pub fn stack(&self, program: &Program) -> Vec<Caller> {
        let frames = std::iter::once(&self.frame).chain(self.callers.iter().rev());
        let callers = frames.map(|frame| {
            let site = frame.site(program);
            Caller {
                procedure: program.procedure_name(frame.procedure).clone(),
                address: site.address,
                line: site.line(),
            }
        });
        callers.collect()
    }

    /// Never gives [`Stop::Grow`], unless that passes the limit.
    fn interpret(&mut self, program: &Program, host: &mut impl Host) -> Stop {
        let frames = self.callers.iter().chain([&self.frame]);
        let mut needed = frames.map(|frame| frame.top(program)).fold(0, usize::max);
        loop {
            if needed > self.registers.len() {
                self.registers.resize(needed + needed / 4, Slot::ZERO);
            }
            match self.run_in_place(program, host) {
                Stop::Grow(more) if more <= STACK_VALUES => needed = more,
                stop => return stop,
            }
        }
    }

    #[inline]
    fn run_in_place<H: Host>(&mut self, program: &Program, host: &mut H) -> Stop {
        let stack = Cell::from_mut(&mut self.registers[..]).as_slice_of_cells();
        let live = |frame: &Frame| {
            LiveFrame::new(*frame, program.code(frame.procedure), stack)
                .expect("a thread stays with its program, and its stack has room")
        };
        let mut context = Context {
            program,
            host,
            texts: &mut self.texts,
            stack,
            frame: live(&self.frame),
            callers: self.callers.iter().map(live).collect(),
            depth: self.callers.len(),
            fuel: 0,
            site: self.frame.site(program),
            stop: None,
        };
        let stop = context.run();
        let callers = context.callers[..context.depth].iter();
        self.callers.clear();
        self.callers
            .extend(callers.map(|caller| caller.parked(stack)));
        context.frame.awaiting = &context.frame.window[0];
        self.frame = context.frame.parked(stack);
        stop
    }
}

impl Frame {
    #[inline(always)]
    fn starting(procedure: ProcId, base: u32) -> Self {
        Self {
            procedure,
            position: 0,
            base,
            awaiting: 0,
        }
    }

    /// How long the stack must be for it.
    fn top(self, program: &Program) -> usize {
        self.base as usize + program.code(self.procedure).registers.max(WINDOW)
    }

    /// The step that it ran last, or else its first.
    #[inline]
    fn site(self, program: &Program) -> Site<'_> {
        let addresses = program.addresses(self.procedure);
        Site {
            program,
            procedure: self.procedure,
            address: addresses[self.position.saturating_sub(1) as usize],
        }
    }
}
