use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-no-effect",
    severity: Severity::Note,
    by_default: true,
    summary: "Fallout reads a word of the world data and does nothing with it.",
    explanation: "\
`Dead` spawns no corpse, and `Scenery` and a group's `Distance` change nothing. In a Wayworn \
game they mean what they say.",
    pass: Pass::Project(|model, out| model.report_world(&[NoEffect], out)),
};

#[test]
fn scenery_does_nothing() {
    crate::testing::expect_in_world(&RULE, "
        enc_00=Chance:9%,Enc:(1-2) Crabs, Scenery:Light ; <- Scenery");
}
