use crate::analysis::{Script, parameters};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::script::Meaning::{self, *};
use wayworn_ssl::tree::ExprId;

pub static RULE: Rule = Rule {
    name: "comparison-as-index",
    severity: Severity::Error,
    by_default: true,
    summary: "A misplaced bracket passes a comparison where a variable or a thing is named.",
    explanation: "\
The comparison gives 0 or 1, so the script reads the wrong variable and tests nothing.

```
if (global_var(GVAR_TOLL == PAID)) then   // wrong
if (global_var(GVAR_TOLL) == PAID) then   // right
```",
    pass: Pass::Script(check),
};

pub fn applies(script: &Script, argument: ExprId, wanted: Meaning) -> bool {
    let names_one = matches!(
        wanted,
        GlobalVariable
            | MapVariable
            | LocalVariable
            | Object
            | Prototype
            | Tile
            | Stat
            | PlayerStat
            | Skill
            | Message
            | Roll
    );
    names_one && script.comparison(argument).is_some()
}

fn check(script: &Script, out: &mut Findings) {
    for call in script.calls() {
        let (function, parameters) = parameters(script.program, call.function, call.arguments);
        for (parameter, argument) in parameters {
            if applies(script, argument, parameter.meaning) {
                let wanted = super::type_confusion::noun(parameter.meaning);
                let message = format!(
                    "`{function}` needs {wanted}, but is given a comparison; a bracket is probably misplaced"
                );
                out.add(script.site_of(call.procedure, argument), message);
            }
        }
    }
}

#[test]
fn only_a_comparison_in_place_of_a_name_is_wrong() {
    let source = "#define GVAR_TOLL 3
        procedure start begin
            if (global_var(GVAR_TOLL == 2)) then return; // <- index of a global variable
            set_global_var(GVAR_TOLL, global_var(4) == 2);
        end";
    crate::testing::expect_in_script(&RULE, source);
    crate::testing::expect_in_script(&super::type_confusion::RULE, &source.replace("<- ", ""));
}
