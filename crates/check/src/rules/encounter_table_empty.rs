use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity};
use wayworn_engine::world::{Journey, Traveller};

pub static RULE: Rule = Rule {
    name: "encounter-table-empty",
    severity: Severity::Warning,
    by_default: true,
    summary: "A mod's encounter table has no entry for a new character.",
    explanation: "\
When a check fires and no entry's condition holds, Fallout reads past the end of the table, and \
crashes or shows a black map. Give each table one entry with no condition. In a Wayworn game \
nothing happens, so this is not reported there.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    let (game, atlas) = (&model.game, model.game.atlas());
    let newcomer = Traveller {
        globals: (0..)
            .zip(game.globals().iter().map(|(_, first)| *first))
            .collect(),
        ..Traveller::default()
    };
    let journey = Journey::default();
    for (id, table) in atlas.tables().filter(|_| game.is_mod()) {
        let mut grounds = atlas.grounds().iter();
        let is_rolled =
            atlas.width() == 0 || grounds.any(|it| it.table == Some(id) && it.rates != [0; 3]);
        if is_rolled
            && journey
                .odds(atlas, id, &newcomer)
                .is_ok_and(|odds| odds.no_encounter >= 1.0)
        {
            let message = format!(
                "no entry of `{}` is eligible at the start of the game",
                table.name
            );
            out.add(model.table_site(table.line), message);
        }
    }
}

#[test]
fn a_table_for_veterans_alone_is_reported() {
    crate::testing::expect_in_world(
        &RULE,
        "
        enc_00=Chance:9%,Enc:(1-2) Crabs
        [Encounter Table 1] ; <- `Pan`
        lookup_name=Pan
        enc_00=Chance:40%,Enc:(2-3) Crabs, If(Player(Level) > 7)",
    );
}
