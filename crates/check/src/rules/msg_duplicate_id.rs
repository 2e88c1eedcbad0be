use crate::{Pass, Rule, Severity};
use wayworn_formats::msg::WarningKind;

pub static RULE: Rule = Rule {
    name: "msg-duplicate-id",
    severity: Severity::Warning,
    by_default: true,
    summary: "A message file has two entries with one number.",
    explanation: "\
The last one wins, and the other is never shown. Usually one of the numbers is a slip.",
    pass: Pass::Text(|file, out| {
        file.report(|kind| matches!(kind, WarningKind::Duplicate { .. }), out)
    }),
};

#[test]
fn the_later_entry_is_reported() {
    let files = [(
        "text/polish/game/a.msg",
        "{1}{}{a}\n{1}{}{b} <- duplicate id 1",
    )];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
