//! Going from one step to the next.
//!
//! Each [way](Shortcut::way) has a handler, which ends by calling the next step's.
//! The optimiser turns those calls into jumps, one per handler, which processors
//! predict far better than the single jump of a `match` in a loop. Nothing rests
//! on that: a sprint is short enough to fit the native stack as real calls.

use super::Stop;
use super::context::Context;
use super::shortcuts::{self, Then};
use crate::shortcut::{SHAPES, Shortcut, TESTS, Way, Window, binary_way, branch_way};
use crate::slot::Slot;
use crate::{Cause, Host, Observer};

/// A sprint ends at the first jump after so many steps. It is short where calls
/// may stay calls.
const SPRINT: isize = match (cfg!(debug_assertions), cfg!(target_family = "wasm")) {
    (true, _) => 4,
    (_, true) => 100,
    _ => 1000,
};
/// What a step costs when it takes no shortcut.
const FULL_STEP_COST: isize = 8;

/// Takes the first of the steps, and goes on. The slot is the last step's result,
/// which saves the next from waiting for it to pass through memory.
type Handler<H> = for<'a> fn(&mut Context<'a, H>, &'a Window, &'a [Shortcut], Slot);

/// A handler that tries a shortcut.
macro_rules! handler {
    ($shortcut:expr) => {
        |context, window, steps, last| {
            // There is always a second, since the last only marks the end.
            let [step, _, ..] = steps else {
                return in_full(context, window, steps, last);
            };
            let then = $shortcut(context, window, step, &steps[1..], last);
            follow(then, context, window, steps, last)
        }
    };
}

/// Fills in the handlers of these operators, in every shape.
macro_rules! operators {
    ($table:ident, $kind:ident, $($operator:literal)*) => {
        $(operators!(@ $table, $kind, $operator, 0 1 2 3 4 5);)*
    };
    (@ $table:ident, binary, $operator:literal, $($shape:literal)*) => {$(
        $table[binary_way($operator, $shape)] = handler!(shortcuts::binary::<H, $operator, $shape>);
    )*};
    (@ $table:ident, branch, $operator:literal, $($shape:literal)*) => {$(
        $table[branch_way($operator, $shape, false)] = handler!(shortcuts::branch::<H, $operator, $shape, 0>);
        $table[branch_way($operator, $shape, true)] = handler!(shortcuts::branch::<H, $operator, $shape, 1>);
    )*};
}

impl<H: Host> Context<'_, H> {
    const HANDLERS: [Handler<H>; 256] = {
        let mut table = [in_full as Handler<H>; 256];
        table[Way::Move as usize] = handler!(shortcuts::copy);
        table[Way::Jump as usize] = handler!(shortcuts::jump);
        table[Way::IfFalse as usize] = handler!(shortcuts::test::<H, 0>);
        table[Way::IfTrue as usize] = handler!(shortcuts::test::<H, 1>);
        table[Way::Not as usize] = handler!(shortcuts::not);
        table[Way::Negate as usize] = handler!(shortcuts::negate);
        table[Way::Floor as usize] = handler!(shortcuts::floor);
        table[Way::DivideByConstant as usize] = handler!(shortcuts::divide_by_constant);
        table[Way::RemainderByConstant as usize] = handler!(shortcuts::remainder_by_constant);
        table[Way::RemainderOfLast as usize] = handler!(shortcuts::remainder_of_last);
        operators!(table, binary, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        operators!(table, branch, 0 1 2 3 4 5 6 7);
        assert!(SHAPES.len() == 6 && TESTS == 8);
        // An observer may have to hear of these, which only the full step can tell it.
        if !H::Observer::WATCHES {
            table[Way::Call as usize] = handler!(shortcuts::call);
            table[Way::Return as usize] = handler!(shortcuts::finish_call);
            table[Way::Load as usize] = handler!(shortcuts::load);
            table[Way::Store as usize] = handler!(shortcuts::store);
            table[Way::GetElement as usize] = handler!(shortcuts::get_element);
            table[Way::SetElement as usize] = handler!(shortcuts::set_element);
            table[Way::ArrayKey as usize] = handler!(shortcuts::array_key);
            table[Way::Join as usize] = handler!(shortcuts::join);
            table[Way::CompareTexts as usize] = handler!(shortcuts::compare_texts);
            table[Way::GetAnyElement as usize] = handler!(shortcuts::get_any_element);
            table[Way::SetAnyElement as usize] = handler!(shortcuts::set_any_element);
            table[Way::Maths as usize] = handler!(shortcuts::maths);
            table[Way::HostCall0 as usize] = handler!(shortcuts::host_call::<H, 0>);
            table[Way::HostCall1 as usize] = handler!(shortcuts::host_call::<H, 1>);
            table[Way::HostCall2 as usize] = handler!(shortcuts::host_call::<H, 2>);
        }
        table
    };

    /// Runs sprints until the thread stops.
    #[inline]
    pub fn run(&mut self) -> Stop {
        loop {
            if self.host.budget().steps < 0 {
                return Cause::OutOfSteps.into();
            }
            self.fuel = SPRINT;
            resume(self);
            self.host.budget().spend((SPRINT - self.fuel) as usize);
            if let Some(stop) = self.stop.take() {
                return stop;
            }
            if self.texts.is_crowded()
                && let Err(cause) = self.texts.collect(self.stack)
            {
                return cause.into();
            }
        }
    }

    /// Returns whether the sprint can go on.
    #[inline(never)]
    fn take_full_step(&mut self) -> bool {
        let step = &self.frame.code.steps[self.frame.position() as usize];
        self.frame.ahead = &self.frame.ahead[1..];
        self.fuel -= FULL_STEP_COST;
        let result = self.perform(step);
        self.finish_step(result) && self.fuel > 0
    }

    /// Ends a step that may have stopped, made strings or spent steps. Returns
    /// whether the sprint can go on.
    #[inline(always)]
    pub fn finish_step(&mut self, result: Result<(), Stop>) -> bool {
        match result {
            Ok(()) => self.host.budget().steps >= 0 && !self.texts.is_crowded(),
            Err(stop) => {
                self.stop = Some(stop);
                false
            }
        }
    }
}

#[inline(always)]
fn follow<'a, H: Host>(
    then: Then<'a>,
    context: &mut Context<'a, H>,
    window: &'a Window,
    steps: &'a [Shortcut],
    last: Slot,
) {
    let ahead = &steps[1..];
    match then {
        Then::Next(result) => dispatch(context, window, ahead, result),
        Then::Go {
            window,
            target,
            result,
            cost,
        } => {
            context.fuel -= isize::from(cost);
            if context.fuel >= 0 {
                return dispatch(context, window, target, result);
            }
            std::hint::cold_path();
            (context.frame.window, context.frame.ahead) = (window, target);
        }
        Then::Pause => (context.frame.window, context.frame.ahead) = (window, ahead),
        Then::Try(way) => {
            std::hint::cold_path();
            retry(context, window, steps, last, way);
        }
        Then::Decline => {
            std::hint::cold_path();
            in_full(context, window, steps, last);
        }
    }
}

/// It is kept apart, so that the handler that gave up need save no registers.
#[inline(never)]
fn retry<'a, H: Host>(
    context: &mut Context<'a, H>,
    window: &'a Window,
    steps: &'a [Shortcut],
    last: Slot,
    way: Way,
) {
    Context::HANDLERS[way as usize](context, window, steps, last);
}

/// The handler of a step that has no shortcut, or whose shortcut declined.
#[inline(never)]
fn in_full<'a, H: Host>(
    context: &mut Context<'a, H>,
    window: &'a Window,
    steps: &'a [Shortcut],
    _: Slot,
) {
    (context.frame.window, context.frame.ahead) = (window, steps);
    if context.take_full_step() {
        resume(context);
    }
}

/// Goes on from where the frame stands.
#[inline(always)]
fn resume<H: Host>(context: &mut Context<H>) {
    let frame = &context.frame;
    let before = frame
        .code
        .shortcuts
        .get((frame.position() as usize).wrapping_sub(1));
    let last = before.map_or(Slot::ZERO, |step| frame.window[usize::from(step.to)].get());
    dispatch(context, frame.window, frame.ahead, last);
}

#[inline(always)]
fn dispatch<'a, H: Host>(
    context: &mut Context<'a, H>,
    window: &'a Window,
    steps: &'a [Shortcut],
    last: Slot,
) {
    let Some(step) = steps.first() else {
        std::hint::cold_path();
        return in_full(context, window, steps, last);
    };
    if H::Observer::WATCHES {
        report_step(context, steps);
    }
    Context::HANDLERS[usize::from(step.way)](context, window, steps, last);
}

#[inline(never)]
fn report_step<'a, H: Host>(context: &mut Context<'a, H>, steps: &'a [Shortcut]) {
    context.frame.ahead = steps;
    let code = context.frame.code;
    context.site.procedure = code.procedure;
    context.site.address = code.addresses[context.frame.position() as usize];
    context.host.observer().reached(context.site);
}
