use crate::analysis::{Script, parameters};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::script::Meaning::{Seconds, Ticks};

pub static RULE: Rule = Rule {
    name: "time-units",
    severity: Severity::Warning,
    by_default: true,
    summary: "Ticks are taken for seconds, or seconds for ticks.",
    explanation: "\
A second is ten ticks, and `game_ticks` turns seconds into ticks. A constant is known to be in \
ticks if its name has the word `SECOND`, `MINUTE`, `HOUR` or `DAY` and its value is the ticks in \
one of those.

```
game_time_advance(game_ticks(2 * ONE_GAME_HOUR));   // twenty hours
game_time_advance(2 * ONE_GAME_HOUR);               // two
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    let unit = |expr| script.value(expr)?.meaning;
    for call in script.calls() {
        let (function, parameters) = parameters(script.program, call.function, call.arguments);
        for (parameter, argument) in parameters {
            let message = match (unit(argument), parameter.meaning) {
                (Some(Ticks), Seconds) => format!(
                    "this time is already in ticks, so `{function}` makes it ten times too long"
                ),
                (Some(Seconds), Ticks) => format!(
                    "this time is in seconds, but `{function}` counts ticks, ten to a second"
                ),
                _ => continue,
            };
            out.add(script.site_of(call.procedure, call.expr), message);
        }
    }
    for (procedure, expr) in script.expressions() {
        if let Some((_, left, right)) = script.comparison(expr)
            && let (Some(Ticks), Some(Seconds)) | (Some(Seconds), Some(Ticks)) =
                (unit(left), unit(right))
        {
            out.add(
                script.site_of(procedure, expr),
                "this compares ticks with seconds",
            );
        }
    }
}

#[test]
fn ticks_are_known_by_their_source() {
    crate::testing::expect_in_script(
        &RULE,
        "
        #define TICKS_PER_HOUR (60 * 600)
        #define SECONDS_PER_HOUR (3600)
        procedure sleep(variable time) begin
            game_time_advance(game_ticks(time)); // <- already in ticks
        end
        procedure start begin
            call sleep(game_ticks(5));
            game_time_advance(game_ticks(random(1, 3) * TICKS_PER_HOUR)); // <- already in ticks
            game_time_advance(game_ticks(2 * SECONDS_PER_HOUR));
            game_time_advance(game_ticks(game_time / 10));
            if (game_time_in_seconds > game_time + 5) then return; // <- ticks with seconds
        end",
    );
}
