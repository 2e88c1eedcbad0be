use crate::{Pass, Rule, Severity};

pub static RULE: Rule = Rule {
    name: "caps-check-mismatch",
    severity: Severity::Warning,
    by_default: true,
    summary: "A script tests for less money than it then takes.",
    explanation: "\
`item_caps_adjust` takes nothing from a player who has too little, so one who passes the test \
but cannot meet the price gets the goods free. Test for the amount that is taken.",
    pass: Pass::Explorer,
};

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::explore::testing::expect_in_talk;

    #[test]
    fn the_test_is_for_less_than_the_price() {
        expect_in_talk(
            &RULE,
            r#"
            procedure Beer begin if (item_caps_total(dude_obj) > 4) then item_caps_adjust(dude_obj, -5); end
            procedure Wine begin
                if (item_caps_total(dude_obj) > 4) then item_caps_adjust(dude_obj, -20); // <- the 20
            end
            procedure Hello begin Reply("Yes?"); NOption("Beer.", Beer, 1); NOption("Wine.", Wine, 1); end"#,
        );
    }
}
