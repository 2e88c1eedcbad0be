//! What each INT instruction becomes.

use super::stack::{Saved, number};
use super::{Control, Translator};
use crate::code::{Binary, Call, FunctionCall, Step};
use crate::slot::{Kind, Operand, Register, Slot};
use crate::{Cause, ProcId};
use wayworn_formats::script::{Function, Instruction, Op, SfallFunction};

const MISSING_TEXT: Cause = Cause::Damaged("it refers to a name or string that is not there");

impl Translator<'_> {
    /// Translates the next instruction.
    pub(super) fn instruction(&mut self) -> Result<Control, Cause> {
        self.address = self.next;
        let instruction = self.instruction_at(self.address);
        let instruction = instruction.ok_or(Cause::Damaged("it runs outside its code"))?;
        self.next += instruction.size();
        match instruction {
            Instruction::Int(value) => self.push(Operand::constant(Slot::int(value)))?,
            Instruction::Float(value) => self.push(Operand::constant(Slot::float(value)))?,
            Instruction::Str(offset) => self.string(offset)?,
            Instruction::Function(function) => self.function(function)?,
            Instruction::Op(op) => return self.control(op),
            Instruction::Unknown(opcode) => {
                return Err(Cause::Unsupported(format!("opcode {opcode:#06X}")));
            }
        }
        Ok(Control::Continues)
    }

    /// The instructions after which the next may not run.
    fn control(&mut self, op: Op) -> Result<Control, Cause> {
        match op {
            Op::Jump if self.procedure == ProcId::INITIALISER => self.end_initialiser()?,
            Op::Jump => {
                let address = self.pop_number()?;
                self.jump(address);
            }
            Op::Call => {
                self.call()?;
                let return_address = number(self.restore_value()?)?;
                if return_address == self.next {
                    return Ok(Control::Continues);
                }
                self.jump(return_address);
            }
            Op::PopReturn => {
                self.restore(Saved::Caller)?;
                let result = self.stack.pop();
                self.emit(Step::Return(
                    result.unwrap_or(Operand::constant(Slot::ZERO)),
                ));
            }
            Op::Exit | Op::ExitProgram | Op::StopProgram => self.emit(Step::Halt),
            _ => return self.operation(op).map(|()| Control::Continues),
        }
        Ok(Control::Leaves)
    }

    fn operation(&mut self, op: Op) -> Result<(), Cause> {
        use Op::*;
        match op {
            // Nothing interrupts a thread, so all code is as good as critical.
            Noop | CriticalStart | CriticalDone | StartCritical | EndCritical | SetGlobal => {}
            If | While => self.conditional(op)?,
            Fetch => self.fetch_local()?,
            Store => self.store_local()?,
            FetchGlobal => {
                let (variable, to) = (self.pop_number()?, self.push_result()?);
                self.emit(Step::Load { to, variable });
            }
            StoreGlobal => {
                let (variable, from) = (self.pop_number()?, self.pop()?);
                self.emit(Step::Store { variable, from });
            }
            Not | Negate | BitNot | Floor => {
                let (a, to) = (self.pop()?, self.push_result()?);
                self.emit(Step::Unary { op, to, a });
            }
            Equal | NotEqual | LessEqual | GreaterEqual | Less | Greater | Add | Subtract
            | Multiply | Divide | Remainder | And | Or | BitAnd | BitOr | BitXor | Power
            | DivideUnsigned => {
                let (b, a, to) = (self.pop()?, self.pop()?, self.push_result()?);
                self.emit(Step::Binary(Binary { op, to, a, b }));
            }
            LookupProcedure => {
                let (name, to) = (self.pop()?, self.push_result()?);
                self.emit(Step::LookupProcedure { to, name });
            }
            ExportProcedure => {
                let (index, _arguments) = (self.pop_number()?, self.pop()?);
                let procedure = self.program.numbered(index as i32);
                self.emit(Step::ExportProcedure(procedure.ok_or(MISSING_TEXT)?));
            }
            _ => self.juggle(op)?,
        }
        Ok(())
    }

    /// The instructions that only rearrange the stacks.
    fn juggle(&mut self, op: Op) -> Result<(), Cause> {
        match op {
            Op::Pop => drop(self.pop()?),
            Op::Dup if self.short_circuit()? => {}
            Op::Dup => self.push(self.stack[self.top_places(1)?])?,
            Op::Swap => self.swap()?,
            Op::Dump => {
                let count = self.pop_number()?;
                self.stack.truncate(self.top_places(count as usize)?);
            }
            // Every call by value checks this anyway.
            Op::CheckArgumentCount => self.stack.truncate(self.top_places(2)?),
            Op::DToA => {
                let value = self.pop()?;
                self.save(Saved::Value(value))?;
            }
            Op::AToD => {
                let value = self.restore_value()?;
                self.push(value)?;
            }
            Op::PopAddress => drop(self.restore_value()?),
            Op::SwapA => self.swap_saved()?,
            Op::PushBase if self.pop_number()? as usize == self.stack.len() => {
                self.save(Saved::Base)?;
            }
            Op::PopToBase => self.stack.clear(),
            Op::PopBase => self.restore(Saved::Base)?,
            Op::PushBase | Op::FetchExternal | Op::StoreExternal | Op::ExportVariable => {
                return Err(Cause::Damaged("an instruction lacks its operand"));
            }
            Op::CallAt => return Err(Cause::Unsupported("call ... in".into())),
            Op::CallCondition => return Err(Cause::Unsupported("call ... when".into())),
            _ => return Err(Cause::Unsupported(op.name().into())),
        }
        Ok(())
    }

    /// A string is a variable's name if the next instruction wants one.
    fn string(&mut self, offset: u32) -> Result<(), Cause> {
        let Some(
            next @ Instruction::Op(
                op @ (Op::FetchExternal | Op::StoreExternal | Op::ExportVariable),
            ),
        ) = self.instruction_at(self.next)
        else {
            let literal = self.program.literal_at(offset).ok_or(MISSING_TEXT)?;
            return self.push(Operand::constant(literal));
        };
        self.next += next.size();
        let name = self.program.file().identifiers.get(offset);
        let name = String::from_utf8_lossy(name.ok_or(MISSING_TEXT)?);
        self.effort += name.len();
        let name = name.to_ascii_lowercase().into();
        let step = match op {
            Op::FetchExternal => Step::LoadExported {
                to: self.push_result()?,
                name,
            },
            Op::StoreExternal => Step::StoreExported {
                from: self.pop()?,
                name,
            },
            _ => Step::ExportVariable(name),
        };
        self.emit(step);
        Ok(())
    }

    fn function(&mut self, function: Function) -> Result<(), Cause> {
        let info = function.info();
        let count = match function {
            Function::Addregion => self.pop_number()? as usize,
            _ => info.parameters.len(),
        };
        let arguments: Box<[_]> = self.stack.drain(self.top_places(count)?..).collect();
        let named = (function.is_sfall_func().then(|| arguments[0].as_constant()))
            .flatten()
            .filter(|name| name.kind() == Kind::Literal)
            .and_then(|name| SfallFunction::by_name(self.program.literal(name)));
        let to = match info.result {
            Some(_) => self.push_result()?,
            None => self.spare(),
        };
        self.emit(Step::Function(FunctionCall {
            function,
            named,
            is_builtin: crate::implements(function),
            to,
            arguments,
        }));
        Ok(())
    }

    fn call(&mut self) -> Result<(), Cause> {
        let (callee, count) = (self.pop()?, self.pop_number()? as usize);
        let first = self.top_places(count)?;
        for place in first..self.stack.len() {
            self.hold(place);
        }
        self.stack.truncate(first);
        let call = Call {
            first: first as Register,
            to: self.push_result()?,
        };
        let program = self.program;
        let direct = (number(callee).ok())
            .and_then(|index| program.numbered(index as i32))
            .filter(|&id| !program.is_imported(id) && program.argument_count(id) == count);
        self.emit(match direct {
            Some(procedure) => Step::Call { procedure, call },
            None => Step::CallValue {
                count: count as u16,
                call,
                callee,
            },
        });
        Ok(())
    }

    /// The initialiser leaves the script's variables on the stack, then pushes an
    /// argument count and jumps to `start`.
    fn end_initialiser(&mut self) -> Result<(), Cause> {
        let variables = self.stack[..self.top_places(2)?].into();
        self.emit(Step::MakeVariables(variables));
        self.emit(Step::Return(Operand::constant(Slot::ZERO)));
        Ok(())
    }
}
