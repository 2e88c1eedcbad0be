use crate::analysis::{Call, Kind, Script, Value, parameters};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::script::Meaning::{self, *};
use wayworn_formats::script::{Function, Op};
use wayworn_ssl::tree::{ExprId, ExprKind, ProcedureId};

pub static RULE: Rule = Rule {
    name: "type-confusion",
    severity: Severity::Error,
    by_default: true,
    summary: "A value is used as something that it is not, such as an object as a tile.",
    explanation: "\
To the engine, objects, tiles, prototypes and the indices of variables are all just numbers, so \
it takes one for another without a word. The checker follows what each value stands for from \
the function that gave it, through variables and calls. A constant named `GVAR_`, `MVAR_`, \
`LVAR_`, `PID_`, `STAT_` or `SKILL_` stands for what its name says.

```
tile_num_in_direction(dude_obj, 0, 5)   // needs tile_num(dude_obj)
if (dude_obj == 1) then                 // meant a stat of the player
local_var(GVAR_TOLL_PAID)               // needs global_var
if (GVAR_TOLL_PAID == 1) then           // compares the index, not the variable
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    for call in script.calls() {
        check_arguments(script, call, out);
    }
    for (procedure, expr) in script.expressions() {
        if let Some((_, left, right)) = script.comparison(expr) {
            check_comparison(script, procedure, [left, right], out);
        }
    }
}

fn check_arguments(script: &Script, call: Call, out: &mut Findings) {
    let (function, parameters) = parameters(script.program, call.function, call.arguments);
    for (parameter, argument) in parameters {
        let wanted = match parameter.meaning {
            Text if call.function == Function::DebugMsg => continue,
            Message if call.function == Function::MessageStr => Number,
            meaning => meaning,
        };
        let in_text = || joined_object(script, argument).filter(|_| is_shown(call.function));
        let (culprit, given) = match script
            .value(argument)
            .and_then(|value| misfit(value, wanted))
        {
            Some(Boolean) if super::comparison_as_index::applies(script, argument, wanted) => {
                continue;
            }
            Some(given) => (argument, given),
            None => match in_text() {
                Some(part) => (part, Object),
                None => continue,
            },
        };
        let message = format!(
            "{} is {}, but `{function}` needs {} here",
            script.describe(call.procedure, culprit),
            noun(given),
            noun(if culprit == argument { wanted } else { Text })
        );
        out.add(script.site_of(call.procedure, culprit), message);
    }
}

fn is_shown(function: Function) -> bool {
    use Function::*;
    matches!(
        function,
        DisplayMsg | FloatMsg | GsayReply | GsayOption | GiqOption | GsayMessage
    )
}

/// An object among the parts of a text that is joined with `+`.
fn joined_object(script: &Script, mut text: ExprId) -> Option<ExprId> {
    script
        .value(text)
        .filter(|value| value.kind == Kind::Text)?;
    while let ExprKind::Binary(Op::Add, left, right) = script.program[text].kind {
        let is_object = |part: &ExprId| script.value(*part).is_some_and(|it| it.is(Object));
        if let Some(part) = [left, right].into_iter().find(is_object) {
            return Some(part);
        }
        text = left;
    }
    None
}

/// Whether it names one thing of a sort, so that no other sort of number can stand in for it.
fn is_name(meaning: Meaning) -> bool {
    is_index(meaning)
        || matches!(
            meaning,
            Object | Prototype | Tile | Elevation | Direction | Map | Stat | Skill | Roll
        )
}

fn is_index(meaning: Meaning) -> bool {
    matches!(meaning, GlobalVariable | MapVariable | LocalVariable)
}

/// What a value is, if that is not what is wanted.
fn misfit(value: &Value, wanted: Meaning) -> Option<Meaning> {
    let given = value
        .meaning
        .filter(|&given| given != wanted && given != Any)?;
    let is_wrong = match (given, wanted) {
        (_, Any | Boolean | Procedure) | (Text, Message) => false,
        (Object | Text, _) => true,
        // An object is a number too, and scripts keep it in variables that are.
        (Number, Object | Text) => value.exact,
        (_, Object) => true,
        (Boolean, Roll) => true,
        _ => is_name(given) && is_name(wanted),
    };
    is_wrong.then_some(given)
}

fn check_comparison(
    script: &Script,
    procedure: ProcedureId,
    [left, right]: [ExprId; 2],
    out: &mut Findings,
) {
    let Some((a, b)) = script.value(left).zip(script.value(right)) else {
        return;
    };
    for (side, value, other_side, other) in [(left, a, right, b), (right, b, left, a)] {
        let Some(meaning) = value
            .meaning
            .filter(|&it| is_name(it) && other.meaning != Some(it))
        else {
            continue;
        };
        let what = script.describe(procedure, side);
        let message = match other.meaning {
            _ if is_index(meaning) && script.is_literal(side) && script.is_literal(other_side) => {
                // A header that takes a variable as a setting uses -1 for none.
                if script.is_inside_index(side) || other.single() == Some(-1) {
                    continue;
                }
                format!(
                    "{what} is {}: this compares the index, not what the variable holds",
                    noun(meaning)
                )
            }
            Some(wrong)
                if is_name(wrong) || meaning == Object && misfit(other, Object).is_some() =>
            {
                format!(
                    "{what} is {}, but is compared with {}",
                    noun(meaning),
                    noun(wrong)
                )
            }
            _ => continue,
        };
        out.add(script.site_of(procedure, side), message);
        return;
    }
}

pub fn noun(meaning: Meaning) -> &'static str {
    match meaning {
        Object => "an object",
        Prototype => "a prototype",
        Tile => "a tile",
        Elevation => "an elevation",
        Direction => "a direction",
        Map => "a map",
        Text => "a text",
        Boolean => "true or false",
        Stat | PlayerStat => "the number of a stat",
        Skill => "the number of a skill",
        Roll => "the outcome of a roll",
        Ticks | Seconds => "a time",
        Array => "an array",
        Message => "the number of a message",
        GlobalVariable => "the index of a global variable",
        MapVariable => "the index of a map variable",
        LocalVariable => "the index of a local variable",
        _ => "a number",
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::expect_in_script;

    #[test]
    fn meanings_pass_through_variables_and_calls() {
        expect_in_script(
            &RULE,
            r#"
            variable friend;
            procedure beside(variable place) begin
                return tile_num_in_direction(place, 0, 1); // <- `place` is an object
            end
            procedure start begin
                variable spare := 0;
                friend := self_obj;
                spare := tile_num(friend);
                move_to(friend, spare, 0);
                spare := beside(friend);
                spare := obj_pid(friend);
                destroy_object(spare); // <- `spare` is a prototype
                display_msg("Hello, " + friend); // <- needs a text
                debug_msg("at " + friend);
                display_msg(100); // <- 100 is a number
            end"#,
        );
    }

    #[test]
    fn comparisons_need_like_things() {
        expect_in_script(
            &RULE,
            "
            #define GVAR_TOLL (3)
            #define PID_ROPE (127)
            procedure start begin
                if (dude_obj == 1) then return; // <- compared with a number
                if (source_obj > 0 and source_obj != -1 and source_obj != dude_obj) then return;
                if (obj_being_used_with == PID_ROPE) then return; // <- compared with a prototype
                if (local_var(GVAR_TOLL)) then return; // <- needs the index of a local variable
                if (GVAR_TOLL == 1) then return; // <- compares the index
            end",
        );
    }
}
