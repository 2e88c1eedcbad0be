use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-duplicate-key",
    severity: Severity::Error,
    by_default: true,
    summary: "A key or a section of the world data is given twice.",
    explanation: "\
Only the last counts, so an encounter or a setting is lost. Renumber one of them.",
    pass: Pass::Project(|model, out| model.report_world(&[Duplicate], out)),
};

#[test]
fn one_of_two_entries_is_lost() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs ; <- enc_00
        enc_00=Chance:9%,Enc:(3-4) Crabs",
    );
}
