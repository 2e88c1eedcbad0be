use crate::analysis::{Call, Script};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_engine::script::implements;
use wayworn_formats::script::{Function, SfallFunction};
use wayworn_vm::Need;

pub static RULE: Rule = Rule {
    name: "unsupported-function",
    severity: Severity::Error,
    by_default: true,
    summary: "A game's script calls a function that Wayworn does not have.",
    explanation: "\
The script stops when it reaches the call. `wayworn functions` lists what is there. A Fallout \
mod is written for another engine, so this rule says nothing about one.",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    for call in script.calls().filter(|_| !script.game.is_mod()) {
        let need = need(script, call);
        if !implements(&need) {
            let site = script.site_of(call.procedure, call.expr);
            out.add(
                site,
                format!("Wayworn has no `{need}`, so the script stops here"),
            );
        }
    }
}

fn need(script: &Script, call: Call) -> Need {
    let first = call.arguments.first().and_then(|&first| script.int(first));
    match (call.function, first, script.sfall_name(call)) {
        (Function::Metarule, Some(rule), _) => Need::Metarule(rule),
        (Function::Metarule3, Some(rule), _) => Need::Metarule3(rule),
        (_, _, Some(name)) => {
            SfallFunction::by_name(name).map_or(Need::UnknownSfall(name.into()), Need::Sfall)
        }
        (function, ..) => Need::Function(function),
    }
}

#[test]
fn only_a_game_is_held_to_the_engine() {
    use crate::testing::{expect, expect_in_script, game};
    let source = "procedure start begin
        display_msg(read_int(4)); // <- `read_int`
        metarule(9999, 0); // <- metarule(9999)
    end";
    expect(&RULE, game, &[("scripts/a.ssl", source)]);
    expect_in_script(&RULE, &source.replace("<- ", ""));
}
