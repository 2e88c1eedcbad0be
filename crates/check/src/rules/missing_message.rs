use crate::analysis::Ints;
use crate::model::{MessageUse, ScriptFacts};
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use wayworn_formats::msg::Messages;

pub static RULE: Rule = Rule {
    name: "missing-message",
    severity: Severity::Error,
    by_default: true,
    summary: "A script shows a message that its file does not have.",
    explanation: "\
The player reads `Error`. Numbers are followed through sums, variables, parameters and \
`random`, which includes both its ends. A mod may leave a whole file to the base game, and then \
nothing is reported for it; but a file that the mod has replaces the base game's. Procedures in a \
shared header are not held to each script's own file.

```
float_msg(self_obj, mstr(random(200, 204)), 0);   // the file ends at 203
```",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for script in &model.scripts {
        for used in &script.messages {
            check_use(model, script, used, out);
        }
    }
}

fn check_use(model: &Model, script: &ScriptFacts, used: &MessageUse, out: &mut Findings) {
    let Some((file, messages)) = model.message_file(used.list) else {
        return;
    };
    // A header's procedures serve many scripts, each of which switches on only some of them.
    if used.list == script.id && model.headers.contains(&used.site.path) {
        return;
    }
    let none = Messages::default();
    let (messages, verb) = match &messages {
        Some(messages) => (&**messages, "has no"),
        None if model.game.is_mod() => return,
        None => (&none, "does not exist, so there is no"),
    };
    let missing = missing(used, messages);
    if !missing.is_empty() && !super::wrong_message_file::own_file_has(model, script, used) {
        let message = format!("{file} {verb} message {missing}");
        let path = format!("text/{}/{file}", model.game.language());
        out.add(used.site.clone(), message)
            .involving(&path)
            .involving(&script.path);
    }
}

/// The numbers that a use may show and a file lacks.
pub fn missing(used: &MessageUse, messages: &Messages) -> Ints {
    let ids = used.ids.iter().flat_map(Ints::iter);
    // Among several, 0 and -1 are what a variable holds before a message is chosen.
    let is_placeholder = |id: i32| id <= 0 && used.ids.as_ref().and_then(Ints::single).is_none();
    ids.filter(|&id| messages.get(id).is_none() && !is_placeholder(id))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::testing::{expect, expect_in_script, fallout_mod, game};

    const SOURCE: &str = "
        procedure say(variable id) begin
            display_msg(message_str(1, id)); // <- no message 300
        end
        procedure start begin
            variable id;
            display_msg(message_str(1, random(100, 104))); // <- no message 103, 104
            if (global_var(1)) then id := 100; else id := 102;
            gsay_reply(1, id + 1); // <- no message 103
            gsay_reply(1, id + local_var(0));
            gsay_reply(1, \"Well?\");
            call say(101);
            call say(300);
            if (0) then gsay_reply(1, 999);
        end";

    #[test]
    fn computed_and_random_numbers_are_followed() {
        let text = (
            "text/english/dialog/a.msg",
            "{100}{}{a}{101}{}{b}{102}{}{c}",
        );
        expect(
            &RULE,
            fallout_mod,
            &[
                ("scripts/scripts.lst", "a.int"),
                ("src/a.ssl", SOURCE),
                text,
            ],
        );
    }

    #[test]
    fn only_a_mod_may_leave_a_file_to_the_base_game() {
        expect_in_script(&RULE, &SOURCE.replace("<- ", ""));
        let source =
            "procedure start begin gsay_reply(0, 100); end // <- dialog/a.msg does not exist";
        expect(&RULE, game, &[("scripts/a.ssl", source)]);
    }
}
