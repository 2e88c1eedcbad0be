use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-never-loaded",
    severity: Severity::Error,
    by_default: true,
    summary: "Fallout never loads a line of the world data.",
    explanation: "\
Fallout reads every numbered series (tables, `enc_00`, `type_00`, maps, areas) up to its first \
gap, and has room for only so many of each thing: 40 entries and 6 maps in a table, 6 groups in \
an entry, 10 members in a group. Close the gap, or move what does not fit.",
    pass: Pass::Project(|model, out| model.report_world(&[NeverLoaded, OverLimit], out)),
};

#[test]
fn a_gap_ends_a_table() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs
        enc_02=Chance:9%,Enc:(1-2) Crabs ; <- enc_01",
    );
}
