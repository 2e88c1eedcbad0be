use crate::analysis::Ints;
use crate::model::{Access, ScriptFacts, Variable};
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use std::collections::BTreeSet;

pub static RULE: Rule = Rule {
    name: "var-read-never-written",
    severity: Severity::Warning,
    by_default: true,
    summary: "A global, map or local variable is read, but nothing in the project sets it.",
    explanation: "\
It is always 0, so whatever waits for it never happens. Often the write went to another \
variable. Each variable is reported once for each script that names it. One that starts at \
another value than 0 is taken for a setting. If the project lacks many of the scripts in its \
list, only local variables are checked. `wayworn xref` lists every use.

```
set_local_var(LVAR_VISITS, local_var(LVAR_GREETINGS) + 1);
if (local_var(LVAR_GREETINGS) == 2) then   // never
```",
    pass: Pass::Project(check),
};

/// The reads whose lines the script's author wrote, not those of shared code.
pub fn own_reads(script: &ScriptFacts) -> impl Iterator<Item = &Access> {
    let is_own = |it: &&Access| {
        it.site.path == script.path && (it.is_typed || !matches!(it.variable, Variable::Local(_)))
    };
    (script.accesses.iter())
        .filter(|it| it.is_read())
        .filter(is_own)
}

fn check(model: &Model, out: &mut Findings) {
    for script in &model.scripts {
        let mut seen = BTreeSet::new();
        for read in own_reads(script).filter(|read| seen.insert(read.variable)) {
            let stored = model.stored(script.id, read.variable);
            if !stored.varies() && stored.first == Ints::from(0) {
                let cause = if stored.constants.is_empty() {
                    "nothing sets it"
                } else {
                    "it is only ever set to 0"
                };
                out.add(
                    read.site.clone(),
                    format!("{} is read, but {cause}", read.subject()),
                );
            }
        }
    }
}

#[test]
fn a_write_anywhere_in_the_project_counts() {
    let reader = "#define LVAR_SEEN 1
        procedure start begin
            set_local_var(0, local_var(LVAR_SEEN) + 1); // <- `LVAR_SEEN` is read, but nothing sets it
            if (local_var(LVAR_SEEN) or local_var(0) or global_var(1)) then return;
            if (global_var(2)) then return; // <- global variable 2 is read
        end";
    let writer = "procedure start begin set_global_var(1, 1); set_local_var(1, 1); end";
    let files = |list| {
        [
            ("scripts/scripts.lst", list),
            ("src/a.ssl", reader),
            ("src/b.ssl", writer),
        ]
    };
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files("a.int\nb.int"));
    let partial = crate::testing::fallout_mod(&files("a.int\nb.int\nbase.int"));
    assert_eq!(crate::testing::findings(&RULE, partial).len(), 1);
}
