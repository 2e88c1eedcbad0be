use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "reply-lost",
    severity: Severity::Warning,
    by_default: true,
    summary: "A reply is set, and on no path is it shown.",
    explanation: "\
A node shows only its last reply, so `Reply(200); call Node010;` loses the first if Node010 has \
one too. Fallout also drops a reply that a chosen node gives no option, and one that is set \
outside `gsay_start` and `gsay_end`. Give the reply an option of its own, \
or say it with `gsay_message`, which waits for the player.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn a_reply_is_overwritten_or_has_no_option() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Farewell begin Reply("Go well."); end // <- it has no option
            procedure Again begin Reply("More?"); NOption("No.", Farewell, 1); end
            procedure Thanks begin Reply("Thank you."); call Again; end // <- takes its place
            procedure Hello begin Reply("Yes?");
                if (random(1, 50) < 50) then Reply("What?");
                NOption("Here.", Thanks, 1);
            end"#,
        );
    }

    #[test]
    fn a_node_is_called_outside_a_conversation() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Hello begin end
            procedure use_p_proc begin
                Reply("Ready."); // <- no `gsay_end`
                NOption("Off.", Bye, 1);
            end"#,
        );
    }
}
