use crate::{Pass, Rule, Severity};
use wayworn_formats::msg::WarningKind;

pub static RULE: Rule = Rule {
    name: "msg-syntax",
    severity: Severity::Error,
    by_default: true,
    summary: "A message file has a brace too many or too few.",
    explanation: "\
An entry is `{number}{audio}{text}`. A `{` inside a field is shown to the player. A stray `}`, \
a field that is never closed or is over 1,023 bytes, or a number that is none makes Fallout give \
up on the whole file.",
    pass: Pass::Text(|file, out| {
        file.report(|kind| matches!(kind, WarningKind::BraceInField), out);
        if let Err(problem) = &file.messages {
            let site = crate::Site::new(file.path, problem.line.unwrap_or(1));
            out.add(site, format!("the file does not load: {}", problem.message));
        }
    }),
};

#[test]
fn both_kinds_of_brace_are_found() {
    let files = [(
        "text/polish/game/a.msg",
        "{1}{}{{a} <- opening brace\n{2}{}{b}} <- does not load",
    )];
    crate::testing::expect(&RULE, crate::testing::fallout_mod, &files);
}
