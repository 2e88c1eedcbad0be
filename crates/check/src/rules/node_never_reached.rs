use crate::{Finding, Pass, Rule, Severity, Site};

pub static RULE: Rule = Rule {
    name: "node-never-reached",
    severity: Severity::Note,
    by_default: false,
    summary: "The explorer found no way into a dialogue procedure.",
    explanation: "\
Either no player can get there, or the way needs something that the explorer does not try, such \
as a fight or another script's doing. It is a list to look through, and has no replay.",
    pass: Pass::Explorer,
};

pub(crate) fn finding(site: Site) -> Finding {
    let name = site.procedure.as_deref().unwrap_or_default();
    let message = format!("the explorer found no way into {name}");
    Finding::new(&RULE, site, message)
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn conditions_that_exclude_each_other() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Secret begin Reply("Hush."); NOption("Oh.", Bye, 1); end // <- Secret
            procedure Clever begin Reply("Well."); NOption("Oh.", Bye, 1); NOption("Ugh?", Secret, -3); end
            procedure Hello begin Reply("Yes?"); NOption("Bye.", Bye, 1); NOption("Hence?", Clever, 9); end"#,
        );
    }
}
