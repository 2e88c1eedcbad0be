use crate::model::DrawnMap;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use wayworn_engine::game::{MapName, MapPlan};
use wayworn_formats::hex_text::{Link, ThingKind};
use wayworn_formats::text::folded;

pub static RULE: Rule = Rule {
    name: "exit-to-nowhere",
    severity: Severity::Error,
    by_default: true,
    summary: "An exit of a text hex map leads to a place that does not exist.",
    explanation: "\
It names an entry that the other map lacks, so the party lands at that map's start; or it leads \
to the world map of a game that has none; or it is stairs with neither a destination nor a \
script. An exit to a map that does not exist, and any wrong name in a grid, is a `broken-file`.",
    pass: Pass::Project(check),
};

fn has_entry(plan: &MapPlan, name: &str) -> bool {
    plan.entries.contains_key(&folded(name))
        || plan
            .grid
            .as_ref()
            .is_some_and(|grid| grid.map.entry(name).is_some())
}

fn check(model: &Model, out: &mut Findings) {
    let game = &model.game;
    for DrawnMap { path, plan, .. } in &model.places.drawn {
        for placed in plan.drawing.iter().flat_map(|drawing| &drawing.things) {
            let thing = &placed.thing;
            let (line, message) = match &placed.leads {
                Some(Link::Map {
                    map,
                    entry: Some(entry),
                }) if game
                    .map(&MapName::new(&map.text))
                    .is_ok_and(|to| !has_entry(&to, &entry.text)) =>
                {
                    (
                        entry.line,
                        format!("`{}` has no entry named `{}`", map.text, entry.text),
                    )
                }
                Some(Link::World) if !game.is_mod() && game.atlas().width() == 0 => (
                    placed.spot.line,
                    "this leads to the world map, and the game has none".into(),
                ),
                None if thing.kind == ThingKind::Stairs && thing.script.is_none() => {
                    (placed.spot.line, "these stairs lead nowhere".into())
                }
                _ => continue,
            };
            out.add(Site::new(path, line), message);
        }
    }
}

#[test]
fn an_exit_needs_a_world_to_lead_to() {
    use crate::testing::{findings, game};
    let found = findings(&RULE, game(&[("maps/yard.hex", "####\n#@.*\n####")]));
    assert_eq!(
        found,
        ["maps/yard.hex:2: this leads to the world map, and the game has none"]
    );
}
