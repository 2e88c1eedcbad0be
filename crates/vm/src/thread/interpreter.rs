//! The interpreter's loop: control, and arithmetic on plain numbers. It hands
//! every other case to [`Context::perform`].

use super::steps::{Context, Flow};
use super::{Frame, Stop, Thread};
use crate::code::{Call, Position, Step};
use crate::limits::{CALL_DEPTH, STACK_VALUES};
use crate::operators::{quick, quick_test, unary};
use crate::slot::Slot;
use crate::{Cause, Host, Observer, ProcId, Program, Site};
use wayworn_formats::script::Op;

impl Thread {
    /// One long function, so that its state stays in the processor's registers.
    pub(super) fn interpret<H: Host>(&mut self, program: &Program, host: &mut H) -> Stop {
        let Frame { mut procedure, .. } = self.frame;
        let mut base = self.frame.base as usize;
        let mut position = self.frame.position as usize;
        let mut steps = &program.code(procedure).steps[..];
        let mut registers = &mut self.registers[base..];
        // The steps left are `fuel - position`, so only jumps have to count.
        let mut fuel = host.budget().steps + position as i64;
        let mut context = Context::new(program, host, &mut self.texts);

        let stop = 'run: loop {
            macro_rules! watch {
                ($($hook:ident)?) => {
                    if H::Observer::WATCHES {
                        let address = program.addresses(procedure)[position];
                        context.site = Site { program, procedure, address };
                        $(context.host.observer().$hook(context.site);)?
                    }
                };
            }
            macro_rules! set {
                ($register:expr, $value:expr) => {{
                    registers[usize::from($register)] = $value;
                    continue 'run;
                }};
            }
            macro_rules! check_fuel {
                () => {
                    if fuel < position as i64 {
                        break 'run Cause::OutOfSteps.into();
                    }
                };
            }
            macro_rules! move_to {
                ($target:expr) => {{
                    let target = $target as usize;
                    fuel += target as i64 - position as i64;
                    position = target;
                }};
            }
            macro_rules! jump_if {
                ($condition:expr, $target:expr) => {{
                    if $condition {
                        check_fuel!();
                        move_to!($target);
                    }
                    continue 'run;
                }};
            }
            macro_rules! binary {
                ($step:ident, $op:expr, $read_a:ident, $read_b:ident) => {
                    if let Some(result) =
                        quick($op, $step.a.$read_a(registers), $step.b.$read_b(registers))
                    {
                        set!($step.to, result)
                    }
                };
            }
            macro_rules! branch {
                ($step:ident, $op:expr, $read_a:ident, $read_b:ident) => {
                    if let Some(truth) =
                        quick_test($op, $step.a.$read_a(registers), $step.b.$read_b(registers))
                    {
                        jump_if!(truth == $step.when, $step.target)
                    }
                };
            }
            macro_rules! on_registers {
                ($kind:ident, $step:ident, $op:ident) => {
                    $kind!($step, Op::$op, read_register, read_register)
                };
            }
            macro_rules! on_constant {
                ($kind:ident, $step:ident, $op:ident) => {
                    $kind!($step, Op::$op, read_register, read_constant)
                };
            }
            macro_rules! enter {
                ($callee:expr, $call:expr) => {{
                    let (callee, call): (ProcId, Call) = ($callee, $call);
                    check_fuel!();
                    if self.callers.len() >= CALL_DEPTH {
                        break 'run Cause::TooDeep.into();
                    }
                    let code = program.code(callee);
                    let callee_base = base + usize::from(call.first);
                    let top = callee_base + code.registers;
                    if top > self.registers.len() && !grow(&mut self.registers, top) {
                        break 'run Cause::StackTooLarge.into();
                    }
                    self.callers.push(Frame {
                        procedure,
                        position: position as Position,
                        base: base as u32,
                        awaiting: call.to,
                    });
                    (procedure, base, steps) = (callee, callee_base, &code.steps[..]);
                    registers = &mut self.registers[base..];
                    move_to!(0);
                    watch!(entered);
                    continue 'run;
                }};
            }

            watch!(reached);
            let step = &steps[position];
            position += 1;
            // An arm that does not continue leaves the step to the code below.
            match step {
                Step::Move { to, from } => set!(*to, from.read(registers)),
                Step::Jump(target) => jump_if!(true, *target),
                Step::Test { when, target, a } => {
                    if let Some(number) = a.read(registers).plain_int() {
                        jump_if!((number != 0) == *when, *target)
                    }
                }
                Step::Call { procedure, call } => enter!(*procedure, *call),
                Step::Return(result) => {
                    let result = result.read(registers);
                    if H::Observer::WATCHES {
                        context.host.observer().left(context.site);
                    }
                    let Some(caller) = self.callers.pop() else {
                        break Stop::Return(result);
                    };
                    (procedure, base) = (caller.procedure, caller.base as usize);
                    steps = &program.code(procedure).steps[..];
                    registers = &mut self.registers[base..];
                    move_to!(caller.position);
                    set!(caller.awaiting, result)
                }
                Step::Load { to, variable } => {
                    if let Some(number) = context.load_number(*variable) {
                        set!(*to, number)
                    }
                }
                Step::Store { variable, from } => {
                    if context.store_number(*variable, from.read(registers)) {
                        continue;
                    }
                }
                Step::GetElement(call) => {
                    if let Some(number) = context.get_number(call, registers) {
                        set!(call.to, number)
                    }
                }
                Step::SetElement(call) => {
                    if context.set_number(call, registers) {
                        continue;
                    }
                }
                Step::Unary { op, to, a } => {
                    let number = a.read(registers).plain_number();
                    if let Some(result) = number.and_then(|number| unary(*op, number)) {
                        set!(*to, result)
                    }
                }
                Step::Binary(s) => binary!(s, s.op, read, read),
                Step::Add(s) => on_registers!(binary, s, Add),
                Step::AddConstant(s) => on_constant!(binary, s, Add),
                Step::Subtract(s) => on_registers!(binary, s, Subtract),
                Step::SubtractConstant(s) => on_constant!(binary, s, Subtract),
                Step::Multiply(s) => on_registers!(binary, s, Multiply),
                Step::MultiplyConstant(s) => on_constant!(binary, s, Multiply),
                Step::Divide(s) => on_registers!(binary, s, Divide),
                Step::DivideConstant(s) => on_constant!(binary, s, Divide),
                Step::Remainder(s) => on_registers!(binary, s, Remainder),
                Step::RemainderConstant(s) => on_constant!(binary, s, Remainder),
                Step::BitAndConstant(s) => on_constant!(binary, s, BitAnd),
                Step::Branch(s) => branch!(s, s.op, read, read),
                Step::IfEqual(s) => on_registers!(branch, s, Equal),
                Step::IfEqualConstant(s) => on_constant!(branch, s, Equal),
                Step::IfNotEqual(s) => on_registers!(branch, s, NotEqual),
                Step::IfNotEqualConstant(s) => on_constant!(branch, s, NotEqual),
                Step::IfLess(s) => on_registers!(branch, s, Less),
                Step::IfLessConstant(s) => on_constant!(branch, s, Less),
                Step::IfLessEqual(s) => on_registers!(branch, s, LessEqual),
                Step::IfLessEqualConstant(s) => on_constant!(branch, s, LessEqual),
                Step::IfGreater(s) => on_registers!(branch, s, Greater),
                Step::IfGreaterConstant(s) => on_constant!(branch, s, Greater),
                Step::IfGreaterEqual(s) => on_registers!(branch, s, GreaterEqual),
                Step::IfGreaterEqualConstant(s) => on_constant!(branch, s, GreaterEqual),
                _ => {}
            }

            check_fuel!();
            context.host.budget().steps = fuel - position as i64;
            let flow = context.perform(step, registers);
            fuel = context.host.budget().steps + position as i64;
            match flow {
                Ok(Flow::Next) => {}
                Ok(Flow::Jump(target)) => move_to!(target),
                Ok(Flow::Enter(callee, call)) => enter!(callee, call),
                Err(stop) => break stop,
            }
            if context.texts.is_crowded() {
                if let Err(cause) = context.texts.collect(&mut self.registers) {
                    break cause.into();
                }
                registers = &mut self.registers[base..];
            }
        };

        host.budget().steps = fuel - position as i64;
        self.frame.procedure = procedure;
        self.frame.position = position as Position;
        self.frame.base = base as u32;
        stop
    }
}

/// Returns false if `needed` is past the limit.
#[cold]
fn grow(registers: &mut Vec<Slot>, needed: usize) -> bool {
    if needed <= STACK_VALUES {
        registers.resize(needed.next_multiple_of(32), Slot::ZERO);
    }
    needed <= STACK_VALUES
}
