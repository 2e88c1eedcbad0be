use crate::{Pass, Rule, Severity};
use wayworn_formats::msg::WarningKind;

pub static RULE: Rule = Rule {
    name: "msg-encoding",
    severity: Severity::Error,
    by_default: true,
    summary: "A mod's message file is in UTF-8 or UTF-16, not in its language's code page.",
    explanation: "\
Fallout shows each byte as a letter of its font, so every accented letter becomes two or three \
wrong ones. Save the file in the code page that the finding names. For an engine that reads \
another, set `code_page` in `wayworn.toml`.",
    pass: Pass::Text(|file, out| {
        file.report(
            |kind| matches!(kind, WarningKind::WrongEncoding { .. }),
            out,
        )
    }),
};

#[test]
fn utf8_is_wrong_for_russian() {
    let files = [(
        "text/russian/game/a.msg",
        "{1}{}{Well}\n{2}{}{Колодец} <- uses windows-1251",
    )];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
