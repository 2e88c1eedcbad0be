use crate::{Pass, Rule, Severity};
use wayworn_engine::world::FindingKind::*;

pub static RULE: Rule = Rule {
    name: "world-misread",
    severity: Severity::Warning,
    by_default: true,
    summary: "Fallout reads a line of the world data otherwise than it is written.",
    explanation: "\
Fallout's reader takes fields in one order only, needs a comma between them, and knows few \
forms of condition: it reads `>=` as `> 0`, and lets the last term of an `Or` decide. Each \
finding says what is lost or changed. `wayworn odds` shows what the table then gives.",
    pass: Pass::Project(|model, out| {
        model.report_world(&[FieldOrder, MissingComma, Condition, Misread], out)
    }),
};

#[test]
fn at_least_is_not_understood() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs, If(Player(Level) >= 4) ; <- >=",
    );
}
