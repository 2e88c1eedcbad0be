//! Calls of functions, and of procedures known only by value.

use super::Stop;
use super::context::{Context, LiveFrame};
use crate::builtin::{self, Arguments, Failure};
use crate::code::{Call, FunctionCall};
use crate::limits::CALL_DEPTH;
use crate::slot::{Operand, Register, Registers, Slot};
use crate::value::View;
use crate::{Answer, Cause, Host, Observer, ProcId, Value};
use wayworn_formats::script::SfallFunction;

/// What a byte of text given to the host costs, in steps. The host may keep it, so
/// this also bounds the memory that a script can make it take.
const HOST_BYTE_COST: usize = 4;

impl<H: Host> Context<'_, H> {
    #[inline]
    pub fn function(&mut self, call: &FunctionCall, registers: &Registers) -> Result<Slot, Stop> {
        if call.function.is_sfall_func() {
            return self.sfall_function(call, registers);
        }
        if !call.is_builtin {
            let answer = self.with_values(&call.arguments, registers, |host, arguments| {
                host.call(call.function, arguments)
            });
            return self.answered(call, registers, answer);
        }
        let arguments = Arguments::new(&call.arguments, registers, self.texts, self.program);
        match builtin::call(self.host, call.function, &arguments) {
            Ok(Value::Int(number)) if !H::Observer::WATCHES => Ok(Slot::int(number)),
            Ok(value) => self.answered(call, registers, Answer::Return(value)),
            Err(failure) => self.failed(call, registers, call.function.name(), failure),
        }
    }

    #[inline(never)]
    fn sfall_function(&mut self, call: &FunctionCall, registers: &Registers) -> Result<Slot, Stop> {
        let (function, operands) = (self.named(call, registers)?, &call.arguments[1..]);
        let answer = builtin::check_count(function, operands.len()).and_then(|()| {
            if builtin::implements_sfall(function) {
                let arguments = Arguments::new(operands, registers, self.texts, self.program);
                return builtin::call_sfall(self.host, function, &arguments).map(Answer::Return);
            }
            Ok(self.with_values(operands, registers, |host, arguments| {
                host.call_sfall(function, arguments)
            }))
        });
        match answer {
            Ok(answer) => self.answered(call, registers, answer),
            Err(failure) => self.failed(call, registers, function.name(), failure),
        }
    }

    #[cold]
    fn failed(
        &mut self,
        call: &FunctionCall,
        registers: &Registers,
        name: &str,
        failure: Failure,
    ) -> Result<Slot, Stop> {
        match failure {
            Failure::Fault(cause) => Err(Stop::Fault(cause)),
            Failure::Misuse(message) => {
                self.host.budget().spend(builtin::WARNING_COST);
                self.host.warn(&format!("{name}: {message}"));
                self.answered(
                    call,
                    registers,
                    Answer::Return(builtin::result_of_misuse(call)),
                )
            }
        }
    }

    /// Takes a function's answer, and tells the observer.
    #[inline(always)]
    fn answered(
        &mut self,
        call: &FunctionCall,
        registers: &Registers,
        answer: Answer,
    ) -> Result<Slot, Stop> {
        if !H::Observer::WATCHES {
            return self.result(answer, call.to);
        }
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

    #[inline(always)]
    pub fn result(&mut self, answer: Answer, to: Register) -> Result<Slot, Stop> {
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
        registers: &Registers,
        call: impl FnOnce(&mut H, &[Value]) -> Answer,
    ) -> Answer {
        let mut value = |operand: &Operand| {
            let value = self.texts.value(self.program, operand.read(registers));
            if let Value::Str(text) = &value {
                self.host.budget().spend(HOST_BYTE_COST * text.len());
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

    /// The function that a `sfall_func` names.
    fn named(&self, call: &FunctionCall, registers: &Registers) -> Result<SfallFunction, Cause> {
        let name = || self.view(call.arguments[0].read(registers));
        (call.named)
            .or_else(|| SfallFunction::by_name(name().as_str()?))
            .ok_or_else(|| Cause::Unsupported(format!("sfall_func(\"{}\")", name())))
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

    pub fn call(&mut self, procedure: ProcId, call: Call) -> Result<(), Stop> {
        if self.depth >= CALL_DEPTH {
            return Err(Cause::TooDeep.into());
        }
        let code = self.program.code(procedure);
        let frame = self.callee(code, self.frame.window, call.first);
        let Some(callee) = LiveFrame::new(frame, code, self.stack) else {
            self.jump(self.frame.position() - 1);
            return Err(Stop::Grow(frame.top(self.program)));
        };
        self.frame.awaiting = &self.registers()[usize::from(call.to)];
        if self.depth == self.callers.len() {
            self.callers
                .resize((2 * self.depth).clamp(4, CALL_DEPTH), self.frame);
        }
        self.callers[self.depth] = std::mem::replace(&mut self.frame, callee);
        self.depth += 1;
        if H::Observer::WATCHES {
            self.host.observer().entered(frame.site(self.program));
        }
        Ok(())
    }

    pub fn finish_call(&mut self, result: Slot) -> Result<(), Stop> {
        self.host.observer().left(self.site);
        self.depth = self.depth.checked_sub(1).ok_or(Stop::Return(result))?;
        self.frame = self.callers[self.depth];
        self.frame.awaiting.set(result);
        Ok(())
    }

    pub fn call_value(
        &mut self,
        callee: Slot,
        given: usize,
        call: Call,
        registers: &Registers,
    ) -> Result<(), Stop> {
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
            return self.call(procedure, call);
        }
        let operands: Vec<_> = (call.first..).take(given).map(Operand::register).collect();
        let answer = self.with_values(&operands, registers, |host, arguments| {
            host.call_imported(&name.to_ascii_lowercase(), arguments)
        });
        registers[usize::from(call.to)].set(self.result(answer, call.to)?);
        Ok(())
    }
}
