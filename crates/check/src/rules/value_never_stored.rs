use super::var_read_never_written::own_reads;
use crate::model::{Action, Test};
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use std::collections::{BTreeMap, BTreeSet};

pub static RULE: Rule = Rule {
    name: "value-never-stored",
    severity: Severity::Warning,
    by_default: false,
    summary: "A variable is tested for a value, or a bit, that nothing in the project gives it.",
    explanation: "\
A stage of a quest is waited for and never reached, or a flag is asked about and never raised. \
Each test is reported once for each script. A variable that is counted up, or given values that \
are worked out in play, can hold anything and is not reported. An old mod has many such \
tests, left from content that was cut, so the rule is off unless asked for.

```
if (global_var(GVAR_FERRY) == FERRY_SUNK) then   // no script sinks it
```",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for script in &model.scripts {
        let (mut seen, mut known) = (BTreeSet::new(), BTreeMap::new());
        for read in own_reads(script) {
            let Action::Read(Some(test)) = read.action else {
                continue;
            };
            let stored = known
                .entry(read.variable)
                .or_insert_with(|| model.stored(script.id, read.variable));
            let message = match test {
                _ if !stored.varies() => continue,
                Test::Equals(value) if !stored.can_hold(value) => {
                    format!("is compared with {value}, but nothing sets it to that")
                }
                Test::Bits(mask) if mask != 0 && !stored.can_have_bits(mask) => {
                    format!("is tested for bit {mask:#x}, but nothing sets that bit")
                }
                _ => continue,
            };
            if seen.insert((read.variable, message.clone())) {
                out.add(read.site.clone(), format!("{} {message}", read.subject()));
            }
        }
    }
}

#[test]
fn constants_bits_and_counters_are_told_apart() {
    crate::testing::expect_in_script(
        &RULE,
        "
        procedure talk_p_proc begin
            set_global_var(1, random(1, 2));
            set_global_var(2, global_var(2) bwor 4);
            set_global_var(3, global_var(3) + 1);
        end
        procedure start begin
            if (global_var(1) == 2 or global_var(2) bwand 4 or global_var(3) == 9) then return;
            if (global_var(1) == 3) then return; // <- compared with 3
            if (global_var(2) bwand 8) then return; // <- bit 0x8
        end",
    );
}
