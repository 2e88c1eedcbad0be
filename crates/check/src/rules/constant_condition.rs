use crate::analysis::Script;
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use std::collections::BTreeSet;
use wayworn_formats::script::{Meaning, Op};
use wayworn_ssl::tree::{ExprId, ExprKind, ProcedureId, StmtKind};

pub static RULE: Rule = Rule {
    name: "constant-condition",
    severity: Severity::Warning,
    by_default: true,
    summary: "A test can never hold, or an `or` can never fail.",
    explanation: "\
The test contradicts itself, an earlier test or assignment, or the range of what it reads. A \
test that merely repeats what is known is harmless and is not reported, nor is a dead \
alternative beside a live one; nor is one on plain \
constants, such as `if (DEBUG)`.

```
if (guard != 0 or guard != -1) then    // always; meant `and`
if (stage == 1 or 2) then              // always; meant `stage == 2`
if (x > 5) then ... else if (x > 9)    // the second never
if ((flags bwand 4) == 1) then         // it is 0 or 4
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    let mut told = BTreeSet::new();
    script.each_block(|procedure, block| {
        for stmt in &script.program[block] {
            let StmtKind::If { arms, .. } = stmt.kind else {
                continue;
            };
            for arm in script.program[arms]
                .iter()
                .filter(|arm| script.is_typed(arm.pos) && script.is_own(arm.pos))
            {
                if let Some((expr, message)) = fault(script, procedure, arm.condition)
                    && told.insert((procedure, message.clone()))
                {
                    out.add(script.site_of(procedure, expr), message);
                }
            }
        }
    });
}

/// The first part of a condition that is wrong.
fn fault(script: &Script, procedure: ProcedureId, condition: ExprId) -> Option<(ExprId, String)> {
    let mut waiting = vec![(condition, true)];
    while let Some((expr, wanted)) = waiting.pop() {
        let is_typed = script.is_typed(script.program[expr].pos);
        match script.program[expr].kind {
            ExprKind::Unary(Op::Not, operand) if is_typed => waiting.push((operand, !wanted)),
            ExprKind::Binary(op @ (Op::And | Op::Or), left, right)
            | ExprKind::ShortCircuit(op, left, right)
                if is_typed =>
            {
                let is_either = (op == Op::Or) == wanted;
                if is_either
                    && outcome(script, left).is_none()
                    && outcome(script, right) == Some(wanted)
                    && !is_setting(script, right)
                {
                    let word = if op == Op::Or { "or" } else { "and" };
                    return Some((
                        expr,
                        format!("this `{word}` is always {wanted}, whatever it tests"),
                    ));
                }
                waiting.extend([(right, wanted), (left, wanted)]);
            }
            _ if is_bare_index(script, expr) => {
                let name = script.describe(procedure, expr);
                return Some((
                    expr,
                    format!("this tests the index {name}, not what the variable holds"),
                ));
            }
            _ if outcome(script, expr) == Some(!wanted)
                && outcome(script, condition) == Some(false)
                && !script.is_literal(expr)
                && !is_setting(script, expr) =>
            {
                return Some((
                    expr,
                    format!(
                        "this test is never {wanted} here{}",
                        reason(script, procedure, expr)
                    ),
                ));
            }
            _ => {}
        }
    }
    None
}

fn outcome(script: &Script, expr: ExprId) -> Option<bool> {
    let ints = &script
        .value(expr)
        .filter(|value| !value.ints.is_empty())?
        .ints;
    (ints.single() == Some(0) || !ints.contains(0)).then(|| !ints.contains(0))
}

fn is_bare_index(script: &Script, expr: ExprId) -> bool {
    use Meaning::{GlobalVariable, LocalVariable, MapVariable};
    let meaning = script.value(expr).and_then(|value| value.meaning);
    script.constant_name(expr).is_some()
        && matches!(meaning, Some(GlobalVariable | MapVariable | LocalVariable))
}

/// Whether it rests on a value that the author is free to change: a named 0 or 1, a script
/// variable that is never assigned, or the arguments of today's callers.
fn is_setting(script: &Script, expr: ExprId) -> bool {
    if script.is_literal(expr) {
        return !script.is_typed(script.program[expr].pos)
            && matches!(script.int(expr), Some(0 | 1));
    }
    script
        .within(expr)
        .any(|part| match script.program[part].kind {
            ExprKind::Variable(_) => script.is_given(part),
            ExprKind::Call(..) => true,
            _ => script.comparison(part).is_some() && script.is_literal(part),
        })
}

fn reason(script: &Script, procedure: ProcedureId, test: ExprId) -> String {
    const FEW: u64 = 1 << 16;
    let explained = script.comparison(test).and_then(|(_, left, right)| {
        let (ints, other) = (&script.value(left)?.ints, script.int(right)?);
        let what = match script.program[left].kind {
            ExprKind::Variable(_) | ExprKind::Function(..) => script.describe(procedure, left),
            _ => "its left side".into(),
        };
        Some(match ints.len() <= FEW {
            true => format!(": {what} can only be {ints}"),
            false => format!(": an earlier test of {what} settles how it compares with {other}"),
        })
    });
    explained.unwrap_or_else(|| ": an earlier test or assignment settles it".into())
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::expect_in_script;

    #[test]
    fn contradictions_are_found() {
        expect_in_script(&RULE, "
            #define GVAR_TOLL 3
            import variable guard;
            procedure use_p_proc begin
                if (local_var(0) and (guard != -1 or guard != 0)) then debug_msg(1); // <- `or` is always true
                end procedure start begin
                if (global_var(1) == 1 or 2) then debug_msg(1); // <- `or` is always true
                if (global_var(1) == 1 and global_var(1) == 2) then debug_msg(1); // <- can only be 1
                if ((global_var(1) bwand 4) == 1) then debug_msg(1); // <- can only be 0, 4
                if (random(1, 3) == 4) then debug_msg(1); // <- can only be 1 to 3
                if (GVAR_TOLL) then debug_msg(1); // <- tests the index
                if (map_var(1) > 5) then debug_msg(1);
                else if (map_var(1) > 9) then debug_msg(2); // <- an earlier test
            end");
    }

    #[test]
    fn what_can_change_or_only_repeats_is_left_alone() {
        expect_in_script(&RULE, "
            #define DEBUG 0
            variable verbose := 0;
            procedure bump begin set_global_var(1, 2); end
            procedure start begin
                variable i, found;
                if (DEBUG or verbose) then debug_msg(1);
                if (random(1, 2) == 1) then debug_msg(1); else if (random(1, 2) == 1) then debug_msg(2);
                if (map_var(1) < 5) then debug_msg(1); else if (map_var(1) >= 5) then debug_msg(2);
                if (global_var(1) == 1) then begin
                    call bump;
                    if (global_var(1) == 2) then debug_msg(1);
                end
                while (i < 9) do begin
                    if (found) then debug_msg(1);
                    if (i == 7) then found := 1;
                    i++;
                end
            end");
    }
}
