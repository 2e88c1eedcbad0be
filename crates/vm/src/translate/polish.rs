//! The last touches to translated code.

use crate::code::{Binary, Branch, Code, Position, Step};
use crate::slot::Operand;
use wayworn_formats::script::{Function, Op};

/// Resolves labels to `positions`, then picks the quickest form of each step.
pub(super) fn polish(mut code: Code, positions: &[Position]) -> Code {
    for target in code.steps.iter_mut().filter_map(Step::target_mut) {
        *target = positions[*target as usize];
    }
    for position in 0..code.steps.len() {
        test_loop_at_its_end(&mut code, position);
    }
    code.steps = code.steps.into_iter().map(specialised).collect();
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

fn specialised(step: Step) -> Step {
    match step {
        Step::Binary(binary) if is_register(binary.a) => specialised_binary(binary),
        Step::Branch(branch) if is_register(branch.a) => specialised_branch(branch),
        Step::Function(call) if call.function == Function::GetArray => Step::GetElement(call),
        Step::Function(call) if call.function == Function::SetArray => Step::SetElement(call),
        _ => step,
    }
}

fn specialised_binary(binary: Binary) -> Step {
    let form = match (binary.op, is_register(binary.b)) {
        (Op::Add, true) => Step::Add,
        (Op::Add, false) => Step::AddConstant,
        (Op::Subtract, true) => Step::Subtract,
        (Op::Subtract, false) => Step::SubtractConstant,
        (Op::Multiply, true) => Step::Multiply,
        (Op::Multiply, false) => Step::MultiplyConstant,
        (Op::Divide, true) => Step::Divide,
        (Op::Divide, false) => Step::DivideConstant,
        (Op::Remainder, true) => Step::Remainder,
        (Op::Remainder, false) => Step::RemainderConstant,
        (Op::BitAnd, false) => Step::BitAndConstant,
        _ => Step::Binary,
    };
    form(binary)
}

fn specialised_branch(branch: Branch) -> Step {
    let form = match (branch.op, is_register(branch.b)) {
        (Op::Equal, true) => Step::IfEqual,
        (Op::Equal, false) => Step::IfEqualConstant,
        (Op::NotEqual, true) => Step::IfNotEqual,
        (Op::NotEqual, false) => Step::IfNotEqualConstant,
        (Op::Less, true) => Step::IfLess,
        (Op::Less, false) => Step::IfLessConstant,
        (Op::LessEqual, true) => Step::IfLessEqual,
        (Op::LessEqual, false) => Step::IfLessEqualConstant,
        (Op::Greater, true) => Step::IfGreater,
        (Op::Greater, false) => Step::IfGreaterConstant,
        (Op::GreaterEqual, true) => Step::IfGreaterEqual,
        (Op::GreaterEqual, false) => Step::IfGreaterEqualConstant,
        _ => Step::Branch,
    };
    form(branch)
}

fn is_register(operand: Operand) -> bool {
    operand.as_register().is_some()
}
