use crate::model::path_shown_as;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};

pub static RULE: Rule = Rule {
    name: "ignored-setting",
    severity: Severity::Warning,
    by_default: true,
    summary: "A setting of a game or a grid map does not do what it says.",
    explanation: "\
The game opens, but the setting lacks another that it needs, or another overrides it. Examples \
are `capacity` without `ammunition`, and a `[[paint]]` with no place. Complete it or delete it.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for problem in model.game.ignored_settings() {
        let path = path_shown_as(model.game.files(), &problem.path).unwrap_or_default();
        out.add(
            Site::new(&path, problem.line.unwrap_or(1)),
            &problem.message,
        );
    }
    for map in &model.places.drawn {
        for problem in map.plan.grid.iter().flat_map(|grid| &grid.notes.ignored) {
            out.add(
                Site::new(&map.path, problem.line.unwrap_or(1)),
                &problem.message,
            );
        }
    }
}

#[test]
fn the_game_opens_and_each_is_named() {
    let items = "[axe]
        weapon = { damage = 1, capacity = 2 } # <- `capacity` goes only with
        [sling]
        weapon = { damage = 1, ammunition = 'axe' } # <- `axe` is no weapon";
    let manifest = "squares_per_check = -1 # <- more than 0
        [start]
        entry = 'gate' # <- `entry` goes only with `map`";
    let grid = "+-+\n|@|\n+-+\n---\n[[paint]] # <- say where\nwall = 'brick'";
    let files = [
        ("items.toml", items),
        ("wayworn.toml", manifest),
        ("maps/cell.grid", grid),
    ];
    crate::testing::expect(&RULE, crate::testing::game, &files);
}
