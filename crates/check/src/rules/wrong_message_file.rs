use super::missing_message::missing;
use crate::model::{MessageUse, ScriptFacts};
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "wrong-message-file",
    severity: Severity::Error,
    by_default: true,
    summary: "A script takes a message from a file that is not the one meant.",
    explanation: "\
A script that began as a copy often keeps the other's `NAME`. This is reported when the file \
that is asked lacks the message and the script's own file has it, or when the number of the \
file is no line of `scripts.lst`.

```
#define NAME SCRIPT_GUARD   // in captain.ssl, whose lines are in captain.msg
```",
    pass: Pass::Project(check),
};

/// Whether a message that is asked of another script's file is in this script's own.
pub fn own_file_has(model: &Model, script: &ScriptFacts, used: &MessageUse) -> bool {
    let own = model
        .message_file(script.id)
        .and_then(|(_, messages)| messages);
    used.list != script.id && own.is_some_and(|own| missing(used, &own).is_empty())
}

fn check(model: &Model, out: &mut Findings) {
    let last_listed = model.game.scripts().map(|(id, _)| id).max();
    for script in &model.scripts {
        for used in &script.messages {
            let message = match model.message_file(used.list) {
                Some((file, Some(messages))) => {
                    let missing = missing(used, &messages);
                    if missing.is_empty() || !own_file_has(model, script, used) {
                        continue;
                    }
                    format!("{file} has no message {missing}, but this script's own file has")
                }
                None if model.game.script_name(used.list).is_none()
                    && used.list.0 > 0
                    && last_listed.is_some() =>
                {
                    format!(
                        "no script has the number {}, so it names no message file",
                        used.list.0
                    )
                }
                _ => continue,
            };
            out.add(used.site.clone(), message).involving(&script.path);
        }
    }
}

#[test]
fn a_file_may_be_shared_if_it_has_the_lines() {
    use crate::testing::{expect, fallout_mod};
    let source = "procedure start begin
        gsay_reply(1, 100);
        gsay_reply(1, 101); // <- dialog/guard.msg has no message 101, but
        gsay_reply(7, 100); // <- no script has the number 7
    end";
    let files = [
        ("scripts/scripts.lst", "guard.int\ncaptain.int"),
        ("src/captain.ssl", source),
        ("text/english/dialog/guard.msg", "{100}{}{Halt.}"),
        (
            "text/english/dialog/captain.msg",
            "{100}{}{Halt.}{101}{}{Pass.}",
        ),
    ];
    expect(&RULE, fallout_mod, &files);
}
