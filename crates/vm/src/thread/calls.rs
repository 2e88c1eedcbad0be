//! Calls of functions, and of procedures known only by value.

use super::Stop;
use super::steps::{Context, Flow};
use crate::builtin::{self, Arguments, Failure};
use crate::code::{Call, FunctionCall};
use crate::slot::{Operand, Register, Slot};
use crate::value::View;
use crate::{Answer, Cause, Host, Observer, ProcId, Value};
use wayworn_formats::script::SfallFunction;

impl<H: Host> Context<'_, H> {
    #[inline]
    pub fn function(&mut self, call: &FunctionCall, registers: &[Slot]) -> Result<Slot, Stop> {
        let answer = if call.is_builtin {
            self.builtin(call, registers)?
        } else {
            self.with_values(&call.arguments, registers, |host, arguments| {
                host.call(call.function, arguments)
            })
        };
        if H::Observer::WATCHES {
            return self.watched_result(call, registers, answer);
        }
        self.result(answer, call.to)
    }

    fn watched_result(
        &mut self,
        call: &FunctionCall,
        registers: &[Slot],
        answer: Answer,
    ) -> Result<Slot, Stop> {
        let arguments = call.arguments.iter();
        let arguments: Vec<_> = arguments
            .map(|a| self.observed(a.read(registers)))
            .collect();
        let result = match &answer {
            Answer::Return(result) if call.function.info().result.is_some() => Some(result),
            _ => None,
        };
        let origin = (self.host.observer()).called(self.site, call.function, &arguments, result);
        Ok(self.result(answer, call.to)?.with_origin(origin))
    }

    #[inline]
    fn result(&mut self, answer: Answer, to: Register) -> Result<Slot, Stop> {
        match answer {
            Answer::Return(value) => Ok(self.texts.hold(value)),
            Answer::Suspend => Err(Stop::Suspend(to)),
            Answer::Halt => Err(Stop::Halt),
            Answer::Fault(message) => Err(Cause::Host(message).into()),
        }
    }

    /// Gives the host some operands as values. Short lists allocate nothing.
    #[inline]
    fn with_values(
        &mut self,
        operands: &[Operand],
        registers: &[Slot],
        call: impl FnOnce(&mut H, &[Value]) -> Answer,
    ) -> Answer {
        let mut value = |operand: &Operand| {
            let value = self.texts.value(self.program, operand.read(registers));
            if let Value::Str(text) = &value {
                self.host.budget().spend_on_bytes(text.len());
            }
            value
        };
        let values: &[Value] = match operands {
            [] => &[],
            [a] => &[value(a)],
            [a, b] => &[value(a), value(b)],
            [a, b, c] => &[value(a), value(b), value(c)],
            _ => &operands.iter().map(value).collect::<Vec<_>>(),
        };
        call(self.host, values)
    }

    #[inline(never)]
    fn builtin(&mut self, call: &FunctionCall, registers: &[Slot]) -> Result<Answer, Stop> {
        let arguments = |operands| Arguments {
            operands,
            registers,
            texts: self.texts,
            program: self.program,
        };
        let (name, result) = if call.function.is_sfall_func() {
            let (function, operands) = (self.named(call, registers)?, &call.arguments[1..]);
            let result = match builtin::check_count(function, operands.len()) {
                Ok(()) if !builtin::implements_sfall(function) => {
                    return Ok(self.with_values(operands, registers, |host, arguments| {
                        host.call_sfall(function, arguments)
                    }));
                }
                Ok(()) => builtin::call_sfall(self.host, function, &arguments(operands)),
                Err(failure) => Err(failure),
            };
            (function.name(), result)
        } else {
            let result = builtin::call(self.host, call.function, &arguments(&call.arguments));
            (call.function.name(), result)
        };
        match result {
            Ok(value) => Ok(Answer::Return(value)),
            Err(Failure::Fault(cause)) => Err(Stop::Fault(cause)),
            Err(Failure::Misuse(message)) => {
                self.host.budget().spend(builtin::WARNING_COST);
                self.host.warn(&format!("{name}: {message}"));
                Ok(Answer::Return(builtin::result_of_misuse(call)))
            }
        }
    }

    /// The function that a `sfall_func` names.
    fn named(&self, call: &FunctionCall, registers: &[Slot]) -> Result<SfallFunction, Cause> {
        let name = || self.view(call.arguments[0].read(registers));
        (call.named)
            .or_else(|| SfallFunction::by_name(name().as_str()?))
            .ok_or_else(|| Cause::Unsupported(format!("sfall_func(\"{}\")", name())))
    }

    /// `get_array`, if it plainly gives a number.
    #[inline(always)]
    pub fn get_number(&mut self, call: &FunctionCall, registers: &[Slot]) -> Option<Slot> {
        let (&[array, index], false) = (&*call.arguments, H::Observer::WATCHES) else {
            return None;
        };
        let (array, index) = Slot::plain_ints(array.read(registers), index.read(registers))?;
        Slot::number(self.host.arrays().element(array, View::Int(index))?.view())
    }

    /// `set_array`, if it plainly replaces a number. Returns whether it did.
    #[inline(always)]
    pub fn set_number(&mut self, call: &FunctionCall, registers: &[Slot]) -> bool {
        if let (&[array, index, value], false) = (&*call.arguments, H::Observer::WATCHES)
            && let Some((array, index)) =
                Slot::plain_ints(array.read(registers), index.read(registers))
            && let Some(number) = value.read(registers).plain_number()
            && let Some(element) = self.host.arrays().listed_number_mut(array, index)
        {
            *element = number.to_value();
            return true;
        }
        false
    }

    /// The procedure that a value numbers or names.
    pub fn procedure(&self, slot: Slot) -> Result<ProcId, Cause> {
        let view = self.view(slot);
        let procedure = match view {
            View::Str(name) => self.program.procedure(name),
            _ => self.program.target(&view.to_value()),
        };
        procedure.ok_or_else(|| Cause::MissingProcedure(view.to_string()))
    }

    pub fn call_value(
        &mut self,
        callee: Slot,
        given: usize,
        call: Call,
        registers: &mut [Slot],
    ) -> Result<Flow, Stop> {
        let procedure = self.procedure(callee)?;
        let name = self.program.procedure_name(procedure);
        let expected = self.program.argument_count(procedure);
        if given != expected {
            return Err(Stop::from(Cause::ArgumentCount {
                procedure: name.clone(),
                expected,
                given,
            }));
        }
        if !self.program.is_imported(procedure) {
            return Ok(Flow::Enter(procedure, call));
        }
        let operands: Vec<_> = (call.first..).take(given).map(Operand::register).collect();
        let answer = self.with_values(&operands, registers, |host, arguments| {
            host.call_imported(&name.to_ascii_lowercase(), arguments)
        });
        registers[usize::from(call.to)] = self.result(answer, call.to)?;
        Ok(Flow::Next)
    }
}
