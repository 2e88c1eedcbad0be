use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-unused",
    severity: Severity::Note,
    by_default: true,
    summary: "No square uses an encounter table, or no entry names a group.",
    explanation: "\
The player never meets it. Use it or delete it.",
    pass: Pass::Project(|model, out| model.report_world(&[Unused], out)),
};

#[test]
fn a_group_needs_an_entry() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs
        [Encounter: Wolves] ; <- Wolves
        type_00=pid:16777217",
    );
}
