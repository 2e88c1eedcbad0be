use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "compile-warning",
    severity: Severity::Warning,
    by_default: true,
    summary: "The compiler accepts something that is probably a slip.",
    explanation: "\
These are the warnings of `wayworn build`, such as a macro that is defined twice in different \
ways, or a word that stands as a statement and does nothing.",
    pass: Pass::Project(|model, out| {
        super::compile_error::report(model, wayworn_ssl::Severity::Warning, out)
    }),
};

#[test]
fn an_idle_statement_is_reported() {
    crate::testing::expect_in_script(&RULE, "procedure start begin\n5; // <- does nothing\nend");
}
