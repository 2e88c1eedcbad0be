use crate::flood::flood;
use crate::model::map_path;
use crate::rule::Findings;
use crate::{Model, Pass, Rule, Severity, Site};
use std::collections::BTreeSet;
use wayworn_engine::game::{MapName, MapPlan};
use wayworn_engine::world::{Atlas, Square};
use wayworn_formats::hex_text::Link;
use wayworn_grid::Action;

pub static RULE: Rule = Rule {
    name: "unreachable-place",
    severity: Severity::Warning,
    by_default: true,
    summary: "The player can never get to an area, a map, or something on a map.",
    explanation: "\
On a grid or a text hex map, no path leads from any entry to an event, item, container, critter \
or exit, even with every door open. In a Wayworn game, a map is also reported if nothing leads \
to it and no script names it, and an area if impassable ground cuts it off from the start. A \
thing with an `id` is left alone, since a script may move it.",
    pass: Pass::Project(check),
};

fn check(model: &Model, out: &mut Findings) {
    for walked in model.walks() {
        for (line, what) in &walked.cut_off {
            out.add(
                Site::new(&walked.path, *line),
                format!("no path leads to {what}"),
            );
        }
    }
    let is_whole = model.places.broken.is_empty() && model.knows_all_writers();
    if !model.game.is_mod() && is_whole {
        check_maps(model, out);
        check_areas(model, out);
    }
}

fn exits(plan: &MapPlan) -> Vec<MapName> {
    let things = plan.drawing.iter().flat_map(|drawing| &drawing.things);
    let by_things = things.filter_map(|placed| match &placed.leads {
        Some(Link::Map { map, .. }) => Some(MapName::new(&map.text)),
        _ => None,
    });
    let actions = plan.grid.iter().flat_map(|grid| grid.map.rules.actions());
    let by_events = actions.filter_map(|action| match action {
        Action::Travel { map, .. } => Some(MapName::new(&map.text)),
        _ => None,
    });
    by_things.chain(by_events).collect()
}

fn check_maps(model: &Model, out: &mut Findings) {
    let (game, atlas) = (&model.game, model.game.atlas());
    let entrances = atlas
        .areas()
        .flat_map(|(_, area)| &area.entrances)
        .map(|it| &it.map);
    let by_tables = atlas.tables().flat_map(|(_, table)| {
        table
            .maps
            .iter()
            .chain(table.entries.iter().flat_map(|it| &it.map))
    });
    let by_terrain = atlas.terrains().iter().flat_map(|terrain| &terrain.maps);
    let listed = entrances
        .chain(by_tables)
        .chain(by_terrain)
        .map(|&map| MapName::new(&atlas[map].file_name));
    let mut starts = BTreeSet::from_iter(listed.chain(game.start().map(|(map, _)| map.clone())));
    if starts.is_empty() {
        return;
    }
    let words = model.scripts.iter().flat_map(|script| &script.names);
    starts.extend(words.map(|word| MapName::new(word.strip_prefix("MAP_").unwrap_or(word))));
    let maps = BTreeSet::from_iter(game.maps());
    let reached = flood(
        starts.iter().filter_map(|name| maps.get(name).copied()),
        |name, next| {
            let onward = game.map(name).map(|plan| exits(&plan)).unwrap_or_default();
            next.extend(onward.iter().filter_map(|name| maps.get(name).copied()));
        },
    );
    for name in maps.difference(&reached) {
        out.add(
            Site::new(&map_path(game, name), 1),
            format!("nothing leads to the map `{name}`"),
        );
    }
}

fn index(atlas: &Atlas, square: Square) -> Option<usize> {
    (atlas.terrain(square)).map(|_| (square.y * atlas.width() + square.x) as usize)
}

/// By [`index`]. A world has too many squares for a set.
fn squares_in_reach(atlas: &Atlas) -> Vec<bool> {
    let mut reached = vec![false; (atlas.width() * atlas.height()) as usize];
    let mut waiting = vec![atlas.start().square()];
    while let Some(square) = waiting.pop() {
        if index(atlas, square).is_some_and(|at| !std::mem::replace(&mut reached[at], true)) {
            let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| square.offset(x, y));
            let is_open = |it: &Square| atlas.terrain(*it).is_some_and(|it| it.speed > 0);
            waiting.extend(beside.into_iter().filter(is_open));
        }
    }
    reached
}

fn check_areas(model: &Model, out: &mut Findings) {
    let atlas = model.game.atlas();
    let reached = squares_in_reach(atlas);
    for (_, area) in atlas.areas().filter(|(_, area)| area.shown) {
        if !index(atlas, area.centre.square()).is_some_and(|at| reached[at]) {
            out.add(
                Site::new("world/map.txt", area.line),
                format!("no route leads from the start to `{}`", area.name),
            );
        }
    }
}

#[test]
fn walls_and_missing_exits_cut_places_off() {
    use crate::testing::{findings, game};
    let files = [
        ("wayworn.toml", "[start]\nmap = 'yard'"),
        (
            "maps/yard.hex",
            "########\n#@.c##c#\n########\n---\n[legend]\nc = { container = 'chest' }",
        ),
        (
            "maps/lost.grid",
            "+-+-+\n|@|w|\n+-+-+\n---\n[[ event . w ]]\ntext = 'A well.'",
        ),
    ];
    let expected = [
        "maps/lost.grid:1: nothing leads to the map `lost`",
        "maps/lost.grid:5: no path leads to the event `w`",
        "maps/yard.hex:2: no path leads to `chest`",
    ];
    assert_eq!(findings(&RULE, game(&files)), expected);
}
