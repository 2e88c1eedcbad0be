//! The last touches to translated code.

use crate::code::{Branch, Code, Position, Step};
use crate::shortcut::Shortcut;

/// Resolves labels to `positions`, then finds each step its shortcut.
pub(super) fn polish(mut code: Code, positions: &[Position]) -> Code {
    for target in code.steps.iter_mut().filter_map(Step::target_mut) {
        *target = positions[*target as usize];
    }
    for position in 0..code.steps.len() {
        test_loop_at_its_end(&mut code, position);
    }
    let mut is_target = vec![false; code.steps.len()];
    for target in code.steps.iter_mut().filter_map(Step::target_mut) {
        is_target[*target as usize] = true;
    }
    let mut last = None;
    let shortcuts = code.steps.iter_mut().enumerate().map(|(position, step)| {
        let fresh = last.filter(|_| !is_target[position]);
        last = step.result_mut().copied();
        Shortcut::of(step, position as Position, fresh)
    });
    code.shortcuts = shortcuts.chain([Shortcut::NONE]).collect();
    code
}

/// A jump back to a loop's test becomes the opposite test, which saves a step a round.
fn test_loop_at_its_end(code: &mut Code, position: usize) {
    let Step::Jump(head) = code.steps[position] else {
        return;
    };
    let (exit, body) = (position as Position + 1, head + 1);
    code.steps[position] = match code.steps[head as usize] {
        Step::Branch(branch) if branch.target == exit => Step::Branch(Branch {
            when: !branch.when,
            target: body,
            ..branch
        }),
        Step::Test { when, target, a } if target == exit => Step::Test {
            when: !when,
            target: body,
            a,
        },
        _ => return,
    };
    code.addresses[position] = code.addresses[head as usize];
}
