use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "script-fault",
    severity: Severity::Error,
    by_default: true,
    summary: "A script stops on a fault in some conversation or use.",
    explanation: "\
The script divides by zero, gives a function a value of the wrong type, or never ends. It then \
does nothing more until its map is loaded again. The replay has the state, rolls and choices that \
lead there.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn a_fault_lies_behind_a_skill_an_item_and_a_roll() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Share begin variable heads := 0;
                if (is_success(roll_vs_skill(dude_obj, 14, -200))) then
                    Reply("Each gets " + 10 / heads); // <- division by zero
            end
            procedure Hello begin Reply("Yes?"); NOption("Bye.", Bye, 1);
                if (has_skill(dude_obj, 15) > 80 and obj_carrying_pid_obj(dude_obj, 77)) then NOption("Share.", Share, 1);
            end"#,
        );
    }

    #[test]
    fn use_handlers_are_explored() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Hello begin end
            procedure use_obj_on_p_proc begin
                if (obj_pid(obj_being_used_with) == 127) then
                    display_msg("Tied" - local_var(0)); // <- cannot take
            end"#,
        );
    }
}
