use crate::analysis::{Ints, Script, parameters};
use crate::rule::Findings;
use crate::{Pass, Rule, Severity};
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_formats::script::Meaning;

pub static RULE: Rule = Rule {
    name: "value-out-of-range",
    severity: Severity::Warning,
    by_default: true,
    summary: "A direction, tile or elevation is one that does not exist.",
    explanation: "\
Directions run from 0 to 5, elevations from 0 to 2 and tiles from 0 to 39,999; -1 stands for \
none. Fallout does not check, and reads past the end of its tables. `random` includes both its \
ends.

```
tile_num_in_direction(tile, random(0, 6), 3)               // needs random(0, 5)
tile_num_in_direction(tile, rotation_to_tile(a, b) + 3, 3) // needs % 6
```",
    pass: Pass::Script(check),
};

fn check(script: &Script, out: &mut Findings) {
    for call in script.calls() {
        let (function, parameters) = parameters(script.program, call.function, call.arguments);
        for (parameter, argument) in parameters {
            let (what, count) = match parameter.meaning {
                Meaning::Direction => ("direction", 6),
                Meaning::Elevation => ("elevation", Elevation::COUNT as i32),
                Meaning::Tile => ("tile", Hex::COUNT as i32),
                _ => continue,
            };
            let Some(given) = script.value(argument).and_then(|value| value.spelled_out()) else {
                continue;
            };
            let wrong = given.without(&Ints::range(-1, count - 1));
            if !wrong.is_empty() {
                let verb = if given.single().is_some() {
                    "is"
                } else {
                    "can be"
                };
                let message = format!(
                    "`{function}` {verb} given {what} {wrong}; {what}s run from 0 to {}",
                    count - 1
                );
                out.add(script.site_of(call.procedure, argument), message);
            }
        }
    }
}

#[test]
fn ranges_follow_arithmetic_and_tests() {
    crate::testing::expect_in_script(
        &RULE,
        "
        procedure start begin
            variable way := rotation_to_tile(1, 2) + 3, tile;
            tile := tile_num_in_direction(1, random(0, 6), 3); // <- can be given direction 6;
            tile := tile_num_in_direction(1, way, 3); // <- direction 6 to 8
            tile := tile_num_in_direction(1, way % 6, 3);
            if (way > 5) then way -= 6;
            tile := tile_num_in_direction(1, way, 3);
            move_to(self_obj, 40000, 0); // <- tile 40000
            move_to(self_obj, tile, 3); // <- elevation 3
        end",
    );
}
