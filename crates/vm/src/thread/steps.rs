//! What each step does.

use super::Stop;
use super::context::Context;
use crate::code::{Position, Step};
use crate::operators;
use crate::slot::{Registers, Slot};
use crate::value::View;
use crate::{Cause, Host, Observed, Observer, Origin, Value, Variable};
use wayworn_formats::script::Op;

const MISSING_VARIABLE: Cause =
    Cause::Damaged("it uses a script variable that its initialiser has not made");

impl<H: Host> Context<'_, H> {
    /// Takes any step. The frame's position is already past it.
    #[inline]
    pub fn perform(&mut self, step: &Step) -> Result<(), Stop> {
        let registers = self.registers();
        let (to, result) = match step {
            Step::Move { to, from } => (*to, from.read(registers)),
            Step::Function(call) => (call.to, self.function(call, registers)?),
            Step::Unary { op, to, a } => (*to, self.unary(*op, a.read(registers))?),
            Step::Binary(s) => (
                s.to,
                self.binary(s.op, s.a.read(registers), s.b.read(registers))?,
            ),
            Step::Load { to, variable } => (*to, self.load(Variable::Script(*variable as usize))?),
            Step::LoadExported { to, name } => (*to, self.load(Variable::Exported(name))?),
            Step::LookupProcedure { to, name } => {
                let procedure = self.procedure(name.read(registers))?;
                (*to, Slot::int(procedure.index() as i32))
            }
            _ => return self.effect(step, registers),
        };
        registers[usize::from(to)].set(result);
        Ok(())
    }

    /// The steps with no result.
    fn effect(&mut self, step: &Step, registers: &Registers) -> Result<(), Stop> {
        match step {
            Step::Jump(target) => self.jump(*target),
            Step::Breathe => {}
            Step::Test { when, target, a } => self.branch(a.read(registers), *when, *target),
            Step::Branch(s) => {
                let condition = self.binary(s.op, s.a.read(registers), s.b.read(registers))?;
                self.branch(condition, s.when, s.target);
            }
            Step::Call { procedure, call } => self.call(*procedure, *call)?,
            Step::CallValue {
                count,
                call,
                callee,
            } => {
                self.call_value(callee.read(registers), (*count).into(), *call, registers)?;
            }
            Step::Return(result) => self.finish_call(result.read(registers))?,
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
            _ => unreachable!("`perform` takes the steps that have a result"),
        }
        Ok(())
    }

    #[inline]
    pub fn binary(&mut self, op: Op, a: Slot, b: Slot) -> Result<Slot, Stop> {
        let (result, bytes) = if op == Op::Add && (a.is_string() || b.is_string()) {
            (self.texts.join(self.program, a, b)).ok_or(Cause::StringTooLong)?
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
    fn branch(&mut self, condition: Slot, when: bool, target: Position) {
        let truth = condition.is_true();
        if H::Observer::WATCHES && condition.origin() != Origin::NONE {
            (self.host.observer()).branched(self.site, condition.origin(), truth);
        }
        if truth == when {
            self.jump(target);
        }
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
