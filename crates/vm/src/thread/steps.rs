//! The steps that involve strings, the host or the observer.

use super::Stop;
use crate::code::{Call, Position, Step, any_binary, any_branch, any_function};
use crate::operators;
use crate::slot::{Kind, Slot};
use crate::texts::Texts;
use crate::value::View;
use crate::{Cause, Host, Observed, Observer, Origin, ProcId, Program, Site, Value, Variable};
use wayworn_formats::script::Op;

/// What any of these steps costs.
const STEP_COST: usize = 8;

/// All that a step may touch, apart from registers.
pub(super) struct Context<'a, H> {
    pub program: &'a Program,
    pub host: &'a mut H,
    pub texts: &'a mut Texts,
    /// The current step. It is kept up only while an observer watches.
    pub site: Site<'a>,
}

/// Where to go after a step.
pub(super) enum Flow {
    Next,
    Jump(Position),
    Enter(ProcId, Call),
}

const MISSING_VARIABLE: Cause =
    Cause::Damaged("it uses a script variable that its initialiser has not made");

impl<'a, H: Host> Context<'a, H> {
    pub fn new(program: &'a Program, host: &'a mut H, texts: &'a mut Texts) -> Self {
        let site = Site {
            program,
            procedure: ProcId::INITIALISER,
            address: 0,
        };
        Self {
            program,
            host,
            texts,
            site,
        }
    }

    #[inline(never)]
    pub fn perform(&mut self, step: &Step, registers: &mut [Slot]) -> Result<Flow, Stop> {
        self.host.budget().spend(STEP_COST);
        let (to, result) = match step {
            any_function!(call) => (call.to, self.function(call, registers)?),
            any_binary!(s) => (
                s.to,
                self.binary(s.op, s.a.read(registers), s.b.read(registers))?,
            ),
            any_branch!(s) => {
                let condition = self.binary(s.op, s.a.read(registers), s.b.read(registers))?;
                return Ok(self.branch(condition, s.when, s.target));
            }
            Step::Test { when, target, a } => {
                return Ok(self.branch(a.read(registers), *when, *target));
            }
            Step::Unary { op, to, a } => (*to, self.unary(*op, a.read(registers))?),
            Step::Load { to, variable } => (*to, self.load(Variable::Script(*variable as usize))?),
            Step::LoadExported { to, name } => (*to, self.load(Variable::Exported(name))?),
            Step::LookupProcedure { to, name } => {
                let procedure = self.procedure(name.read(registers))?;
                (*to, Slot::int(procedure.index() as i32))
            }
            Step::CallValue {
                count,
                call,
                callee,
            } => {
                return self.call_value(callee.read(registers), (*count).into(), *call, registers);
            }
            _ => return self.effect(step, registers).map(|()| Flow::Next),
        };
        registers[usize::from(to)] = result;
        Ok(Flow::Next)
    }

    /// The steps with no result.
    #[inline(never)]
    fn effect(&mut self, step: &Step, registers: &[Slot]) -> Result<(), Stop> {
        match step {
            Step::Store { variable, from } => {
                self.store(Variable::Script(*variable as usize), from.read(registers))?;
            }
            Step::StoreExported { from, name } => {
                self.store(Variable::Exported(name), from.read(registers))?;
            }
            Step::MakeVariables(values) => {
                *self.host.variables_mut() = vec![Value::ZERO; values.len()];
                for (index, value) in values.iter().enumerate() {
                    self.store(Variable::Script(index), value.read(registers))?;
                }
            }
            Step::ExportVariable(name) => self.host.export_variable(name),
            Step::ExportProcedure(procedure) => {
                let name = self.program.procedure_name(*procedure);
                (self.host).export_procedure(&name.to_ascii_lowercase(), *procedure);
            }
            Step::Halt => return Err(Stop::Halt),
            Step::Fail(cause) => return Err(Stop::Fault(cause.clone())),
            _ => unreachable!("the loop does moves, jumps, calls and returns itself"),
        }
        Ok(())
    }

    #[inline]
    fn binary(&mut self, op: Op, a: Slot, b: Slot) -> Result<Slot, Stop> {
        let is_string = |slot: Slot| matches!(slot.kind(), Kind::Literal | Kind::Text);
        let (result, bytes) = if op == Op::Add && (is_string(a) || is_string(b)) {
            self.texts.join(self.program, a, b)?
        } else {
            let (a, b) = (self.view(a), self.view(b));
            (
                operators::binary(op, a, b)?,
                a.text_bytes().min(b.text_bytes()),
            )
        };
        self.host.budget().spend_on_bytes(bytes);
        Ok(self.computed(op, [a, b], result))
    }

    fn unary(&mut self, op: Op, a: Slot) -> Result<Slot, Stop> {
        let view = self.view(a);
        let result = operators::unary(op, view);
        let result = result.ok_or_else(|| operators::wrong_type(op, view.kind()))?;
        Ok(self.computed(op, [a], result))
    }

    /// Has the observer label the result, if it follows an operand.
    #[inline]
    fn computed<const N: usize>(&mut self, op: Op, operands: [Slot; N], result: Slot) -> Slot {
        if !H::Observer::WATCHES || operands.iter().all(|slot| slot.origin() == Origin::NONE) {
            return result;
        }
        let operands = operands.map(|slot| self.observed(slot));
        let value = self.value(result);
        result.with_origin((self.host.observer()).computed(self.site, op, &operands, &value))
    }

    #[inline]
    fn branch(&mut self, condition: Slot, when: bool, target: Position) -> Flow {
        let truth = condition.is_true();
        if H::Observer::WATCHES && condition.origin() != Origin::NONE {
            (self.host.observer()).branched(self.site, condition.origin(), truth);
        }
        if truth == when {
            Flow::Jump(target)
        } else {
            Flow::Next
        }
    }

    /// A script variable, if it holds a number.
    #[inline(always)]
    pub fn load_number(&mut self, index: u32) -> Option<Slot> {
        let number = Slot::number(self.host.variables().get(index as usize)?.view())?;
        let variable = Variable::Script(index as usize);
        Some(number.with_origin(self.host.observer().loaded(self.site, variable)))
    }

    /// Sets a script variable, if that is a plain matter. Returns whether it was.
    #[inline(always)]
    pub fn store_number(&mut self, index: u32, number: Slot) -> bool {
        if !H::Observer::WATCHES
            && let Some(number) = number.plain_number()
            && let Some(variable) = self.host.variables_mut().get_mut(index as usize)
        {
            *variable = number.to_value();
            return true;
        }
        false
    }

    fn load(&mut self, variable: Variable) -> Result<Slot, Cause> {
        let value = match variable {
            Variable::Script(index) => self.host.variables().get(index).cloned(),
            Variable::Exported(name) => self.host.exported(name),
        };
        let slot = self.texts.hold(value.ok_or_else(|| missing(variable))?);
        Ok(slot.with_origin(self.host.observer().loaded(self.site, variable)))
    }

    fn store(&mut self, variable: Variable, slot: Slot) -> Result<(), Cause> {
        let value = self.value(slot);
        self.host.budget().spend_on_bytes(value.view().text_bytes());
        let exists = match variable {
            Variable::Script(index) => {
                let place = self.host.variables_mut().get_mut(index);
                place.map(|place| *place = value).is_some()
            }
            Variable::Exported(name) => self.host.set_exported(name, value),
        };
        if H::Observer::WATCHES && exists {
            let value = self.observed(slot);
            self.host.observer().stored(self.site, variable, &value);
        }
        exists.then_some(()).ok_or_else(|| missing(variable))
    }

    #[inline]
    pub fn view(&self, slot: Slot) -> View<'_> {
        self.texts.view(self.program, slot)
    }

    #[inline]
    pub fn value(&self, slot: Slot) -> Value {
        self.texts.value(self.program, slot)
    }

    pub fn observed(&self, slot: Slot) -> Observed {
        Observed {
            value: self.value(slot),
            origin: slot.origin(),
        }
    }
}

fn missing(variable: Variable) -> Cause {
    match variable {
        Variable::Script(_) => MISSING_VARIABLE,
        Variable::Exported(name) => Cause::MissingImport(name.into()),
    }
}
