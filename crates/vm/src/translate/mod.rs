//! From INT's stack code to [`Step`]s.
//!
//! The translator follows every path of a procedure with a stack of operands in
//! place of values. A push emits nothing: it stays a constant, or a copy of a
//! lower register, until a step consumes it. That is how jump addresses, which
//! INT pushes as data, are known. Where paths meet and disagree about a place
//! on the stack, its register must hold the value; if that is learnt too late,
//! the procedure is translated again.

mod flow;
mod instructions;
mod polish;
mod stack;

use crate::code::{Code, LONGEST_RUN, Step};
use crate::slot::{Operand, Slot};
use crate::{Cause, ProcId, Program};
use flow::Labels;
use stack::Saved;
use wayworn_formats::script::Instruction;

/// Bounds the work on one procedure, per byte of its share of the file, and in all.
const EFFORT_PER_BYTE: usize = 500;
const MOST_EFFORT: usize = 50_000_000;
const MOST_STEPS: usize = 2_000_000;

struct Translator<'a> {
    program: &'a Program,
    procedure: ProcId,
    /// The instruction being translated, and the one to follow it.
    address: u32,
    next: u32,
    /// INT's data stack, from the first argument up.
    stack: Vec<Operand>,
    /// INT's address stack.
    saved: Vec<Saved>,
    labels: Labels,
    /// Targets are label numbers until the end.
    code: Code,
    /// The first step of the current block. Steps before it must not be merged into.
    block_start: usize,
    last_breath: usize,
    effort: usize,
}

pub(crate) fn translate(program: &Program, procedure: ProcId) -> Code {
    let body = program.entry(procedure).body;
    let mut translator = Translator {
        program,
        procedure,
        address: body,
        next: body,
        stack: Vec::new(),
        saved: Vec::new(),
        labels: Labels::default(),
        code: Code {
            procedure,
            steps: Vec::new(),
            addresses: Vec::new(),
            shortcuts: Vec::new(),
            registers: 1,
        },
        block_start: 0,
        last_breath: 0,
        effort: 0,
    };
    if let Err(cause) = translator.settle() {
        translator.code.steps = vec![Step::Fail(Box::new(cause))];
        translator.code.addresses = vec![body];
    }
    polish::polish(translator.code, &translator.labels.positions())
}

impl Translator<'_> {
    /// Translates the procedure until nothing new is learnt about its labels.
    fn settle(&mut self) -> Result<(), Cause> {
        if self.program.is_imported(self.procedure) {
            let name = self.program.procedure_name(self.procedure);
            return Err(Cause::MissingImport(name.to_string()));
        }
        loop {
            self.code.steps.clear();
            self.code.addresses.clear();
            self.labels.restart();
            self.enter()?;
            self.block()?;
            while self.begin_waiting_label() {
                self.block()?;
            }
            if self.labels.are_settled() {
                return Ok(());
            }
        }
    }

    /// A caller leaves the arguments and their count on the stack.
    fn enter(&mut self) -> Result<(), Cause> {
        self.next = self.program.entry(self.procedure).body;
        (self.block_start, self.last_breath) = (0, 0);
        self.stack.clear();
        self.saved = vec![Saved::Caller];
        if self.procedure != ProcId::INITIALISER {
            let count = self.program.argument_count(self.procedure);
            for _ in 0..count {
                self.push_result()?;
            }
            self.push(Operand::constant(Slot::int(count as i32)))?;
        }
        Ok(())
    }

    /// Translates instructions until control cannot go straight on.
    fn block(&mut self) -> Result<(), Cause> {
        let allowed =
            (EFFORT_PER_BYTE * self.program.share_of_code(self.procedure)).min(MOST_EFFORT);
        loop {
            self.effort += 1;
            if self.effort > allowed || self.code.steps.len() > MOST_STEPS {
                return Err(Cause::ProcedureTooLarge);
            }
            if self.code.steps.len() >= self.last_breath + LONGEST_RUN {
                self.last_breath = self.code.steps.len();
                self.emit(Step::Breathe);
            }
            match self.instruction() {
                Ok(Control::Continues) if self.labels.is_target(self.next) => {
                    self.jump(self.next);
                }
                Ok(Control::Continues) => continue,
                Ok(Control::Leaves) => {}
                Err(cause) => self.emit(Step::Fail(Box::new(cause))),
            }
            return Ok(());
        }
    }

    fn instruction_at(&self, address: u32) -> Option<Instruction> {
        let (_, instruction) = self.program.file().instructions_from(address).next()?;
        Some(instruction)
    }

    fn emit(&mut self, step: Step) {
        self.code.steps.push(step);
        self.code.addresses.push(self.address);
    }

    fn take_back_step(&mut self) {
        self.code.steps.pop();
        self.code.addresses.pop();
    }
}

/// Whether the next instruction runs after this one.
enum Control {
    Continues,
    Leaves,
}
