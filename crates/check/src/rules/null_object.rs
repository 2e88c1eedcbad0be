use crate::analysis::{Call, Script, parameters};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::script::{Function, Meaning};
use wayworn_ssl::tree::{ExprId, ExprKind};

pub static RULE: Rule = Rule {
    name: "null-object",
    severity: Severity::Warning,
    by_default: true,
    summary: "A function is given an object that is not there, or may not be.",
    explanation: "\
The call does nothing, or crashes the game. There are two cases. A variable holds 0 on every \
path, because nothing sets it or a test has just shown so. Or the object comes from a search \
that gives 0 when it finds nothing, such as `party_member_obj`, and no script that makes the \
search ever asks whether the thing is there.

```
if (guard == 0) then attack(guard);                  // meant !=
move_to(party_member_obj(PID_MULE), 20100, 0);       // and if there is no mule?
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    for call in script
        .calls()
        .filter(|call| !accepts_nothing(call.function))
    {
        let (function, parameters) = parameters(script.program, call.function, call.arguments);
        for (_, argument) in
            parameters.filter(|(parameter, _)| parameter.meaning == Meaning::Object)
        {
            if let Some(cause) = cause(script, call, argument) {
                out.add(
                    script.site_of(call.procedure, argument),
                    format!("{cause}, but `{function}` needs an object"),
                );
            }
        }
    }
}

/// Questions, which scripts ask of any object and which have a fair answer for none.
fn accepts_nothing(function: Function) -> bool {
    use Function::*;
    matches!(
        function,
        ObjPid
            | ObjType
            | ObjItemSubtype
            | ObjCanSeeObj
            | ObjCanHearObj
            | CritterState
            | SfxBuildWeaponName
    )
}

fn cause(script: &Script, call: Call, argument: ExprId) -> Option<String> {
    let value = script.value(argument)?;
    let is_variable = matches!(script.program[argument].kind, ExprKind::Variable(_));
    // Code that waits for another procedure to set the variable may never run either.
    let mut tested = script
        .guards(call.expr)
        .flat_map(|guard| script.within(guard.condition));
    let may_be_idle = tested.any(|part| script.is_given(part) || script.is_given(argument));
    if value.single() == Some(0) && !may_be_idle && (is_variable || value.search.is_some()) {
        return Some(format!(
            "{} is always 0 here",
            script.describe(call.procedure, argument)
        ));
    }
    let search = value.empty_search()?;
    let (function, arguments) = script.function(search)?;
    let sought = script
        .int(*arguments.last()?)
        .filter(|_| function == Function::PartyMemberObj)?;
    let is_guarded = script.guards(call.expr).next().is_some() || is_ever_tested(script, sought);
    let name = script.describe(call.procedure, arguments[0]);
    (!is_guarded).then(|| {
        format!("`{function}` gives 0 if the party has no {name}, and the script never asks")
    })
}

/// Whether any condition of the script mentions this prototype, or a variable that was searched for.
fn is_ever_tested(script: &Script, prototype: i32) -> bool {
    let is_about_it = |part| {
        let search = script.value(part).and_then(|value| value.search);
        let sought = search.and_then(|search| script.function(search)?.1.last().copied());
        script.int(sought.unwrap_or(part)) == Some(prototype)
    };
    script
        .conditions()
        .any(|condition| script.within(condition).any(is_about_it))
}

#[test]
fn only_an_object_that_nothing_vouches_for_is_reported() {
    crate::testing::expect_in_script(
        &RULE,
        "
        variable never_set;
        procedure talk_p_proc begin
            variable mule := party_member_obj(7), rope := obj_carrying_pid_obj(dude_obj, 9);
            move_to(party_member_obj(8), 1, 0); // <- the party has no 8
            move_to(never_set, 1, 0); // <- `never_set` is always 0
            if (mule) then move_to(mule, 1, 0);
            if (rope == 0) then destroy_object(rope); // <- `rope` is always 0
        end",
    );
}
