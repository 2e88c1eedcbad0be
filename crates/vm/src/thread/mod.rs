//! One call of one procedure.

mod calls;
mod interpreter;
mod steps;

use crate::code::Position;
use crate::limits::NESTED_RUNS;
use crate::slot::{Register, Slot};
use crate::texts::Texts;
use crate::{Caller, Cause, Fault, Host, Observed, Observer, Origin, ProcId, Program, Site, Value};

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
            frame: Frame {
                procedure,
                position: 0,
                base: 0,
                awaiting: 0,
            },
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
            _ if host.budget().steps < 0 => Cause::OutOfSteps.into(),
            state => {
                if matches!(state, State::New) {
                    self.begin(program, host);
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
                self.state = State::Suspended(register);
                self.resume_with(Value::ZERO);
                Ok(Outcome::Suspended)
            }
            Stop::Halt => Ok(Outcome::Halted),
            Stop::Fault(cause) => Err(Fault {
                script: program.name().clone(),
                cause: *cause,
                stack: self.stack(program),
            }),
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

    fn begin(&mut self, program: &Program, host: &mut impl Host) {
        let needed = program.code(self.frame.procedure).registers;
        self.registers.resize(needed, Slot::ZERO);
        host.observer().entered(self.frame.site(program));
    }
}

impl Frame {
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
