//! What each [`Shortcut`] does. All take the same arguments, which end with the
//! shortcuts ahead and the last step's result. One that declines must have changed nothing.

use super::context::{Context, LiveFrame};
use crate::code::Step;
use crate::operators::{on_texts, quick, unary};
use crate::shortcut::{JUMP_COST, OPERATORS, SHAPES, Shortcut, Source, Way, Window};
use crate::slot::{Operand, Slot};
use crate::value::View;
use crate::{Answer, Host, ProcId, Value, builtin};
use std::mem::ManuallyDrop;
use wayworn_formats::script::{Function, Op};

/// What a host call costs, in steps.
const HOST_CALL_COST: usize = 8;

/// What follows a shortcut.
pub(super) enum Then<'a> {
    /// The next step, given this one's result.
    Next(Slot),
    /// Other steps, perhaps of another call.
    Go {
        window: &'a Window,
        target: &'a [Shortcut],
        result: Slot,
        cost: u8,
    },
    /// A slower shortcut may take the step.
    Try(Way),
    /// The sprint ends after this step.
    Pause,
    /// The step must be taken in full.
    Decline,
}

/// Defines shortcuts, sparing each the same five parameters.
macro_rules! shortcuts {
    (|$context:ident, $window:ident, $step:ident, $ahead:ident, $last:ident| $(
        fn $name:ident $(<$(const $parameter:ident),*>)? $body:block
    )*) => {$(
        #[inline(always)]
        #[allow(unused_variables)]
        pub(super) fn $name<'a, H: Host $($(, const $parameter: usize)*)?>(
            $context: &mut Context<'a, H>,
            $window: &'a Window,
            $step: &Shortcut,
            $ahead: &'a [Shortcut],
            $last: Slot,
        ) -> Then<'a> $body
    )*};
}

shortcuts! {
    |context, window, step, ahead, last|

    fn copy {
        write(window, step, Some(step.input(step.a, window)))
    }

    fn jump {
        jump_if(context, window, step, last, true)
    }

    fn test<const WHEN> {
        let Some(number) = step.input(step.a, window).plain_int() else {
            return Then::Decline;
        };
        jump_if(context, window, step, last, (number != 0) == (WHEN != 0))
    }

    fn not {
        write_unary(window, step, Op::Not)
    }

    fn negate {
        write_unary(window, step, Op::Negate)
    }

    fn floor {
        write_unary(window, step, Op::Floor)
    }

    fn binary<const OPERATOR, const SHAPE> {
        let (a, b) = operands::<SHAPE>(window, step, last);
        match quick(OPERATORS[OPERATOR], a, b) {
            None if OPERATORS[OPERATOR] == Op::Add => Then::Try(Way::Join),
            result => write(window, step, result),
        }
    }

    fn branch<const OPERATOR, const SHAPE, const WHEN> {
        let (a, b) = operands::<SHAPE>(window, step, last);
        let Some(truth) = quick(OPERATORS[OPERATOR], a, b) else {
            return Then::Try(Way::CompareTexts);
        };
        jump_if(context, window, step, last, truth == Slot::truth(WHEN != 0))
    }

    fn join {
        let (a, b) = (step.input(step.a, window), step.input(step.b, window));
        let joined = (a.is_string() || b.is_string()).then(|| join_texts(context, a, b));
        write_text(context, window, step, joined.flatten())
    }

    fn compare_texts {
        match compare(context, window, ahead) {
            Some(jumps) => jump_if(context, window, step, last, jumps),
            None => Then::Decline,
        }
    }

    fn divide_by_constant {
        let a = window[usize::from(step.a)].get();
        write(window, step, match natural(a) {
            Some(a) => Some(high_half(step.constant.to_bits(), a)),
            None => quick(Op::Divide, a, Slot::int(step.number as i32)),
        })
    }

    fn remainder_by_constant {
        remainder_of_last(context, window, step, ahead, window[usize::from(step.a)].get())
    }

    fn remainder_of_last {
        write(window, step, match natural(last) {
            Some(a) => Some(high_half(step.constant.to_bits().wrapping_mul(a), step.number.into())),
            None => quick(Op::Remainder, last, Slot::int(step.number as i32)),
        })
    }

    fn call {
        if let Some(code) = context.program.translated(ProcId(step.number))
            && let frame = context.callee(code, window, step.a.into())
            && let Some(callee) = LiveFrame::new(frame, code, context.stack)
            && let Some(caller) = context.callers.get_mut(context.depth)
        {
            *caller = LiveFrame {
                code: std::mem::replace(&mut context.frame.code, code),
                ahead,
                window,
                awaiting: &window[usize::from(step.to)],
            };
            context.depth += 1;
            return switch_to(&callee, Slot::ZERO);
        }
        Then::Decline
    }

    fn finish_call {
        let Some(caller) = context.callers.get(context.depth.wrapping_sub(1)) else {
            return Then::Decline;
        };
        let result = step.input(step.a, window);
        caller.awaiting.set(result);
        context.frame.code = caller.code;
        context.depth -= 1;
        switch_to(caller, result)
    }

    fn load {
        let value = context.host.variables().get(step.number as usize);
        write(window, step, value.and_then(|value| Slot::number(value.view())))
    }

    fn store {
        let variable = context.host.variables_mut().get_mut(step.number as usize);
        replace_number(variable, step.input(step.a, window))
    }

    fn get_element {
        let inputs = Slot::plain_ints(step.input(step.a, window), step.input(step.b, window));
        let value = inputs.and_then(|(id, key)| context.host.arrays().listed(id, key));
        match value.and_then(|value| Slot::number(value.view())) {
            None => Then::Try(Way::GetAnyElement),
            number => write(window, step, number),
        }
    }

    fn get_any_element {
        let element = look_up(context, step.input(step.a, window), step.input(step.b, window));
        write_text(context, window, step, element)
    }

    fn set_element {
        let inputs = Slot::plain_ints(step.input(step.a, window), step.input(step.b, window));
        let element = inputs.and_then(|(id, key)| context.host.arrays().listed_mut(id, key));
        match replace_number(element, step.input(step.to, window)) {
            Then::Decline => Then::Try(Way::SetAnyElement),
            then => then,
        }
    }

    fn set_any_element {
        let [id, key, new] = [step.a, step.b, step.to].map(|field| step.input(field, window));
        // A map would drop the key.
        if new == Slot::ZERO {
            return Then::Decline;
        }
        replace_number(mapped(context, id, key), new)
    }

    fn array_key {
        let inputs = Slot::plain_ints(step.input(step.a, window), step.input(step.b, window));
        let key = inputs.map(|(id, place)| context.host.arrays().key(id, place));
        write(window, step, key.and_then(Slot::number))
    }

    fn maths {
        write(window, step, apply_maths(step.number, step.input(step.a, window)))
    }

    fn host_call<const COUNT> {
        let inputs = [step.a, step.b].into_iter().take(COUNT);
        let mut inputs = inputs.map(|field| step.input(field, window));
        let (a, b) = (inputs.next().unwrap_or(Slot::ZERO), inputs.next().unwrap_or(Slot::ZERO));
        let Some((a, b)) = Slot::plain_ints(a, b) else {
            return Then::Decline;
        };
        call_host::<H, COUNT>(context, window, step, a, b).map_or(Then::Pause, Then::Next)
    }
}

#[inline(always)]
fn operands<const SHAPE: usize>(window: &Window, step: &Shortcut, last: Slot) -> (Slot, Slot) {
    let read = |source, field: u8| match source {
        Source::Register => window[usize::from(field)].get(),
        Source::Constant => step.constant,
        Source::Last => last,
    };
    (read(SHAPES[SHAPE].0, step.a), read(SHAPES[SHAPE].1, step.b))
}

#[inline(always)]
fn write<'a>(window: &Window, step: &Shortcut, result: Option<Slot>) -> Then<'a> {
    let Some(result) = result else {
        return Then::Decline;
    };
    window[usize::from(step.to)].set(result);
    Then::Next(result)
}

#[inline(always)]
fn write_unary<'a>(window: &Window, step: &Shortcut, op: Op) -> Then<'a> {
    let number = step.input(step.a, window).plain_number();
    write(window, step, number.and_then(|number| unary(op, number)))
}

#[inline(always)]
fn jump_if<'a, H>(
    context: &Context<'a, H>,
    window: &'a Window,
    step: &Shortcut,
    last: Slot,
    jumps: bool,
) -> Then<'a> {
    if !jumps {
        return Then::Next(last);
    }
    match context.frame.code.shortcuts.get(step.number as usize..) {
        Some(target @ [_, ..]) => Then::Go {
            window,
            target,
            result: last,
            cost: step.to,
        },
        _ => Then::Decline,
    }
}

#[inline(always)]
fn switch_to<'a>(frame: &LiveFrame<'a>, result: Slot) -> Then<'a> {
    Then::Go {
        window: frame.window,
        target: frame.ahead,
        result,
        cost: JUMP_COST as u8,
    }
}

/// [`write`] for a result that may be a new string.
#[inline(always)]
fn write_text<'a, H: Host>(
    context: &mut Context<H>,
    window: &Window,
    step: &Shortcut,
    result: Option<Slot>,
) -> Then<'a> {
    let then = write(window, step, result);
    // The pause collects dead strings.
    if result.is_some() && context.texts.is_crowded() {
        Then::Pause
    } else {
        then
    }
}

#[inline(never)]
fn join_texts<H>(context: &mut Context<H>, a: Slot, b: Slot) -> Option<Slot> {
    let (joined, bytes) = context.texts.join(context.program, a, b)?;
    context.charge(bytes);
    Some(joined)
}

/// Whether the branch before `ahead` jumps, if it compares two strings.
#[inline(never)]
fn compare<H>(context: &mut Context<H>, window: &Window, ahead: &[Shortcut]) -> Option<bool> {
    let code = context.frame.code;
    let Step::Branch(branch) = &code.steps[code.steps.len() - ahead.len()] else {
        return None;
    };
    let text = |input: Operand| {
        context
            .texts
            .view(context.program, input.read(window))
            .as_str()
    };
    let (a, b) = (text(branch.a)?, text(branch.b)?);
    let truth = on_texts(branch.op, a, b)?;
    context.charge(a.len().min(b.len()));
    Some(truth == Slot::truth(branch.when))
}

#[inline(never)]
fn look_up<H: Host>(context: &mut Context<H>, id: Slot, key: Slot) -> Option<Slot> {
    context.charge(context.texts.view(context.program, key).text_bytes());
    let key = context.texts.view(context.program, key);
    let element = context.host.arrays().element(id.plain_int()?, key);
    Some(element.map_or(Slot::ZERO, |value| context.texts.hold_copy(value)))
}

#[inline(never)]
fn mapped<'a, H: Host>(context: &'a mut Context<H>, id: Slot, key: Slot) -> Option<&'a mut Value> {
    context.charge(context.texts.view(context.program, key).text_bytes());
    let key = context.texts.view(context.program, key);
    context.host.arrays().mapped_mut(id.plain_int()?, key)
}

/// The slot's number, if it is a plain integer and not negative.
#[inline(always)]
fn natural(slot: Slot) -> Option<u64> {
    let bits = slot.to_bits();
    if bits > i32::MAX as u64 {
        std::hint::cold_path();
        return None;
    }
    Some(bits)
}

/// See Lemire, Kaser and Kurz, "Faster remainder by direct computation".
#[inline(always)]
fn high_half(a: u64, b: u64) -> Slot {
    Slot::int(((u128::from(a) * u128::from(b)) >> 64) as i32)
}

/// A number that replaces a number frees nothing, and changes no total of memory.
#[inline(always)]
fn replace_number<'a>(place: Option<&mut Value>, new: Slot) -> Then<'a> {
    match (place, new.plain_number()) {
        (Some(Value::Int(old)), Some(View::Int(new))) => *old = new,
        (Some(place @ (Value::Int(_) | Value::Float(_))), Some(new)) => *place = new.to_value(),
        _ => return Then::Decline,
    }
    Then::Next(new)
}

#[inline(never)]
fn apply_maths(function: u32, number: Slot) -> Option<Slot> {
    Slot::number(builtin::maths(
        Function::ALL[function as usize],
        number.plain_number()?,
    )?)
}

/// Returns the result, if the sprint can go on. It is kept apart from its handler, since
/// the arguments on the native stack would keep that from ending in a jump.
#[inline(never)]
fn call_host<H: Host, const COUNT: usize>(
    context: &mut Context<H>,
    window: &Window,
    step: &Shortcut,
    a: i32,
    b: i32,
) -> Option<Slot> {
    let arguments = ManuallyDrop::new([Value::Int(a), Value::Int(b)]);
    let function = Function::ALL[step.number as usize];
    let answer = context.host.call(function, &arguments[..COUNT]);
    context.host.budget().spend(HOST_CALL_COST);
    if let Answer::Return(Value::Int(number)) = answer {
        window[usize::from(step.to)].set(Slot::int(number));
        return (context.host.budget().steps >= 0).then_some(Slot::int(number));
    }
    take_answer(context, answer, window, step.to)
}

#[inline(never)]
fn take_answer<H: Host>(
    context: &mut Context<H>,
    answer: Answer,
    window: &Window,
    to: u8,
) -> Option<Slot> {
    let register = &window[usize::from(to)];
    let result = context
        .result(answer, to.into())
        .map(|result| register.set(result));
    context.finish_step(result).then(|| register.get())
}
