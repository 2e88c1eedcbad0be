use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use std::collections::BTreeMap;
use wayworn_engine::world::FindingKind;

pub static RULE: Rule = Rule {
    name: "world-no-effect",
    severity: Severity::Note,
    by_default: true,
    summary: "Fallout reads a word of the world data and does nothing with it.",
    explanation: "\
`Dead` spawns no corpse, and `Scenery` and a group's `Distance` change nothing. In a Wayworn \
game they mean what they say. Each such word is one finding, at its first use.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    let mut by_message: BTreeMap<&str, Vec<u32>> = BTreeMap::new();
    for found in model
        .game
        .atlas()
        .findings()
        .iter()
        .filter(|it| it.kind == FindingKind::NoEffect)
    {
        by_message
            .entry(&found.message)
            .or_default()
            .push(found.line);
    }
    for (message, lines) in by_message {
        let places = wayworn_formats::count(lines.len(), "place");
        out.add(
            model.table_site(lines[0]),
            format!("{message} (in {places})"),
        );
    }
}

#[test]
fn scenery_does_nothing() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs, Scenery:Light ; <- Scenery",
    );
}
