use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "no-option-for-iq",
    severity: Severity::Warning,
    by_default: true,
    summary: "Some character reaches a node and sees none of its options.",
    explanation: "\
Each option asks for an Intelligence, and here a character can arrive who meets none of them. \
Fallout then drops the reply and ends the conversation. Give the node an option that anyone can \
take, such as `NOption(110, Node999, 1)`, or keep that character out. Options count Smooth \
Talker as Intelligence, so a script that sorts characters by the bare stat must add the perk too.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn a_dull_character_is_led_to_options_for_a_bright_one() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Price begin Reply("Ten.");
                NOption("Fair.", Bye, 4); // <- low Intelligence can reach Price
            end
            procedure Lore begin Reply("Long ago."); NOption("I see.", Bye, 4); end
            procedure Hello begin Reply("Yes?");
                if (global_var(1) == 7) then NOption("Gun?", Price, -3);
                if (global_var(1) == 8) then NOption("No script sets 8.", Lore, -3);
                NOption("History?", Lore, 4); NOption("Bye.", Bye, 1);
            end
            procedure destroy_p_proc begin set_global_var(1, 7); end"#,
        );
    }

    #[test]
    fn smooth_talker_is_blamed_on_the_test_that_forgets_it() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Grunt begin Reply("Eh?"); NOption("Ugh.", Bye, -3); end
            procedure Hello begin
                if (get_critter_stat(dude_obj, 4) < 4) then // <- without Smooth Talker
                    call Grunt;
                else begin Reply("Yes?"); NOption("Bye.", Bye, 4); end
            end"#,
        );
    }
}
