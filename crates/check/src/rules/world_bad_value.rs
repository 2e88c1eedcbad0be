use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-bad-value",
    severity: Severity::Error,
    by_default: true,
    summary: "A value in the world data is out of range or malformed, or a name refers to nothing.",
    explanation: "\
Examples are a start point on elevation 3, and an entry that names a group or a map that does \
not exist. Fallout stops, or uses whatever lies in memory.",
    pass: Pass::Project(|model, out| model.report_world(&[Mistake], out)),
};

#[test]
fn a_dangling_group_is_named() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs
        enc_01=Chance:9%,Enc:(1-2) Wolves ; <- Wolves",
    );
}
