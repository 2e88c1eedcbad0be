use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "repeatable-reward",
    severity: Severity::Warning,
    by_default: true,
    summary: "Experience, money or an item can be collected without end.",
    explanation: "\
The same choices paid twelve more times in a row, with nothing handed over and no time skipped. \
The grant changes nothing that its conditions test. Set a variable when the reward is given, and \
test it first.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn only_a_reward_with_no_limit_and_no_price_is_reported() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Report begin give_exp_points(500); end // <- (experience) again and again
            procedure Once begin set_local_var(1, 1); give_exp_points(100); end
            procedure Thrice begin set_local_var(2, local_var(2) + 1); item_caps_adjust(dude_obj, 5); end
            procedure Lesson begin item_caps_adjust(dude_obj, -1); give_exp_points(1); end
            procedure Hello begin Reply("Yes?");
                if (global_var(1) bwand 4) then NOption("He is dead.", Report, 1);
                if (not local_var(1)) then NOption("Once.", Once, 1);
                if (local_var(2) < 3) then NOption("Alms.", Thrice, 1);
                NOption("Teach me.", Lesson, 1);
            end
            procedure destroy_p_proc begin set_global_var(1, global_var(1) bwor 4); end"#,
        );
    }
}
