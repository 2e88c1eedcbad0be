use crate::analysis::Script;
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_ssl::tree::{Block, ProcedureId, Stmt, StmtKind};
use wayworn_ssl::{MacroUse, Pos};

pub static RULE: Rule = Rule {
    name: "macro-escapes-if",
    severity: Severity::Warning,
    by_default: true,
    summary: "An `if` or a loop governs only the first of a macro's statements.",
    explanation: "\
The rest run whatever the condition. Put `begin` and `end` around the use. The same cure \
serves when a macro ends in an `if` of its own, which takes the `else` that follows it.

```
#define pay(n) item_caps_adjust(dude_obj, n); give_exp_points(n)
if (quest_done) then pay(100);   // the experience is always given
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    script.each_block(|procedure, block| {
        let statements = &script.program[block];
        for (at, stmt) in statements.iter().enumerate() {
            if let Some(next) = statements.get(at + 1) {
                check_escape(script, procedure, stmt, next, out);
            }
            check_stolen_else(script, procedure, stmt, out);
        }
    });
}

/// The one statement, with no `begin` and `end`, that a block is.
fn lone<'a>(script: &Script<'a>, block: Block) -> Option<&'a Stmt> {
    script.program[block].last().filter(|_| !block.enclosed)
}

/// The lone statement that an `if` or a loop ends with.
fn tail<'a>(script: &Script<'a>, stmt: &Stmt) -> Option<&'a Stmt> {
    match stmt.kind {
        StmtKind::If { arms, otherwise } => lone(
            script,
            otherwise.or(script.program[arms].last().map(|arm| arm.body))?,
        ),
        StmtKind::Loop { body, .. } => lone(script, body),
        _ => None,
    }
}

fn is_from(script: &Script, pos: Pos, used: &MacroUse) -> bool {
    script
        .program
        .source_map
        .macros(pos)
        .any(|other| other.id == used.id)
}

fn check_escape(
    script: &Script,
    procedure: ProcedureId,
    stmt: &Stmt,
    next: &Stmt,
    out: &mut Findings,
) {
    let mut outer = stmt;
    while let Some(inner) = tail(script, outer) {
        let is_split =
            |used: &MacroUse| is_from(script, next.pos, used) && !is_from(script, outer.pos, used);
        if let Some(used) = script
            .program
            .source_map
            .macros(inner.pos)
            .filter(is_split)
            .last()
        {
            let message = format!(
                "only the first statement of `{}` depends on the condition; the rest always run",
                used.name
            );
            out.add(script.site(procedure, inner.pos), message);
            return;
        }
        outer = inner;
    }
}

fn check_stolen_else(script: &Script, procedure: ProcedureId, outer: &Stmt, out: &mut Findings) {
    if let StmtKind::If {
        otherwise: None, ..
    } = outer.kind
        && let Some(inner) = tail(script, outer)
        && let StmtKind::If { arms, otherwise } = inner.kind
        && let Some(used) = script.program.source_map.macros(inner.pos).last()
        && !is_from(script, outer.pos, &used)
    {
        let arms = &script.program[arms];
        let first_of = |block: Block| script.program[block].first().map(|stmt| stmt.pos);
        let is_inside = |pos| is_from(script, pos, &used);
        let mut later = arms[1..]
            .iter()
            .map(|arm| arm.pos)
            .chain(otherwise.and_then(first_of));
        let after_use =
            |pos| script.site(procedure, pos).line > script.site(procedure, inner.pos).line;
        if first_of(arms[0].body).is_some_and(is_inside)
            && later.any(|pos| !is_inside(pos) && after_use(pos))
        {
            let message = format!(
                "the `else` that follows belongs to the `if` inside `{}`, not to the one before it",
                used.name
            );
            out.add(script.site(procedure, inner.pos), message);
        }
    }
}

#[test]
fn only_a_macro_that_is_cut_in_two_is_reported() {
    crate::testing::expect_in_script(
        &RULE,
        "
        #define pay(n) item_caps_adjust(dude_obj, n); give_exp_points(n)
        #define tip if (random(0, 1)) then give_exp_points(1); give_exp_points(2)
        #define greet if (random(0, 1)) then debug_msg(1)
        procedure start begin
            if (global_var(1)) then pay(100); // <- first statement of `pay`
            if (global_var(1)) then begin pay(100); end
            if (global_var(1)) then debug_msg(1); else if (map_var(1)) then
                pay(5); // <- first statement of `pay`
            tip;
            if (global_var(2)) then greet; // <- the `if` inside `greet`
            else debug_msg(2);
        end",
    );
}
