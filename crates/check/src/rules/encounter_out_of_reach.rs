use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use wayworn_engine::world::{Entry, Table};

pub static RULE: Rule = Rule {
    name: "encounter-out-of-reach",
    severity: Severity::Note,
    by_default: true,
    summary: "A lucky player can never meet a special encounter that stands first in its table.",
    explanation: "\
Luck does not weigh the entries: it adds Luck minus 5 to the roll, which moves it away from the \
head of the table. At Luck 10 the first five points of chance are out of reach. Rare encounters \
that luck should favour belong at the end.",
    pass: Pass::Project(check),
};

/// What Luck 10 adds to the roll.
const BEST_SHIFT: i64 = 5;

fn check(model: &Model, out: &mut Findings) {
    for (_, table) in model.game.atlas().tables() {
        let lost = out_of_reach(table);
        if let Some(first) = lost.first() {
            let keys =
                Vec::from_iter(lost.iter().map(|entry| format!("`{}`", entry.key))).join(", ");
            let message = format!(
                "at Luck 10 the roll always passes over {keys}, at the head of `{}`",
                table.name
            );
            out.add(model.table_site(first.line), message);
        }
    }
}

fn out_of_reach(table: &Table) -> Vec<&Entry> {
    let mut end = 0;
    let head = table
        .entries
        .iter()
        .take(table.entries.len().saturating_sub(1))
        .take_while(|entry| {
            end += i64::from(entry.chance);
            end <= BEST_SHIFT
        });
    head.filter(|entry| entry.special).collect()
}

#[test]
fn only_the_first_five_points_are_lost() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:5%,Special,Enc:(1-2) Crabs ; <- passes over `enc_00`, at
        enc_01=Chance:1%,Special,Enc:(1-2) Crabs
        enc_02=Chance:90%,Enc:(1-2) Crabs",
    );
}
