use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "node-without-reply",
    severity: Severity::Warning,
    by_default: true,
    summary: "A node gives options, and in some state sets no reply.",
    explanation: "\
The player is asked to answer words that were never said: the window shows the last reply \
again, or nothing. Most often a chain of `else if` over a variable has no branch for one of its \
values. End the chain with a plain `else`.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn a_chain_misses_a_value_that_is_stored() {
        expect_in_talk(
            &RULE,
            r#"
            procedure News begin
                if (global_var(1) == 0) then Reply("None."); else if (global_var(1) == 1) then Reply("Some.");
                NOption("Oh.", Bye, 1); // <- no reply
            end
            procedure Whole begin
                if (global_var(2) == 0) then Reply("No."); else if (global_var(2) == 1) then Reply("Yes.");
                NOption("Oh.", Bye, 1);
            end
            procedure Hello begin Reply("Yes?"); NOption("News?", News, 1); NOption("Well?", Whole, 1); end
            procedure destroy_p_proc begin set_global_var(1, random(1, 2)); set_global_var(2, 1); end"#,
        );
    }
}
