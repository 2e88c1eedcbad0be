use crate::model::{SCRIPT_LIST, Variable};
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use std::collections::BTreeSet;

pub static RULE: Rule = Rule {
    name: "lvar-out-of-range",
    severity: Severity::Error,
    by_default: true,
    summary: "A script uses more local variables than `scripts.lst` gives it.",
    explanation: "\
Fallout keeps the local variables of a whole map in one array, so the script reads and \
overwrites those of its neighbour. Indices start at 0: `local_vars=13` allows 0 to 12. Raise \
the number in `scripts.lst`. A Wayworn game has no such limit.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for entry in &model.list {
        let Some(script) = model
            .game
            .script_named(&entry.name)
            .ok()
            .filter(|id| id.0 == entry.line as i32)
        else {
            continue;
        };
        let mut reported = BTreeSet::new();
        let Some(script) = model.script(script) else {
            continue;
        };
        for access in &script.accesses {
            if let Variable::Local(index) = access.variable
                && index >= entry.local_vars as i32
                && reported.insert((index, &access.site.procedure))
            {
                let name = access.name.as_ref().map(|name| format!(" (`{name}`)"));
                let message = format!(
                    "local variable {index}{} needs local_vars={} or more, but scripts.lst gives {} {}",
                    name.unwrap_or_default(),
                    i64::from(index) + 1,
                    entry.name,
                    entry.local_vars
                );
                out.add(access.site.clone(), message)
                    .involving(SCRIPT_LIST)
                    .involving(&script.path);
            }
        }
    }
}

#[test]
fn indices_start_at_zero() {
    crate::testing::expect_in_script(
        &RULE,
        "
        #define LVAR_LAST 4
        procedure start begin
            set_local_var(3, 1);
            set_local_var(LVAR_LAST, 1); // <- (`LVAR_LAST`) needs local_vars=5 or more
            set_local_var(LVAR_LAST, 2);
        end",
    );
}
