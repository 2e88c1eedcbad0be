use crate::{Pass, Rule, Severity};
use wayworn_formats::msg::WarningKind;

pub static RULE: Rule = Rule {
    name: "msg-commented-entry",
    severity: Severity::Warning,
    by_default: true,
    summary: "An entry behind `#` is still loaded.",
    explanation: "\
Message files have no comments: the engine skips whatever is outside braces, and reads whatever \
is inside. To put an entry out of use, take away its braces.",
    pass: Pass::Text(|file, out| file.report(|kind| matches!(kind, WarningKind::BehindHash), out)),
};

#[test]
fn a_hash_hides_nothing() {
    let files = [(
        "text/polish/game/a.msg",
        "# the ferry\n{1}{}{Berth #4}\n# {2}{}{b} <- still loaded",
    )];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
