//! Saves: of the built-in game, which uses every part of the engine, and of older formats.

use std::collections::BTreeSet;
use wayworn_engine::{Game, Playthrough, Project, Setup, Wanderer};
use wayworn_formats::files::Layer;

pub fn built_in_game() -> Game {
    Game::open(Project::game(
        Layer::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/game")).into(),
    ))
    .unwrap()
}

/// One copy is saved and loaded before every command that allows it, and one never is.
#[test]
fn saving_and_loading_at_any_point_changes_no_later_event() {
    let game = built_in_game();
    let mut saved_in = BTreeSet::new();
    for (seed, map) in (0..8).zip(
        ["saltmere", "tollgate", "cistern", "saltmere"]
            .into_iter()
            .cycle(),
    ) {
        let settings = vec![("level".to_owned(), "12".to_owned())];
        let mut straight = Playthrough::new(&game, &Setup { seed, settings }).unwrap();
        straight.begin(game.map_named(map).ok());
        straight.take_events();
        let (mut interrupted, mut wanderer) = (straight.clone(), Wanderer::new(seed));
        for turn in 0..120 {
            let Some(command) = wanderer.choose(&straight) else {
                break;
            };
            if let Ok(save) = interrupted.save() {
                saved_in.insert(format!("{:?}", interrupted.mode()));
                interrupted = Playthrough::load(&game, &save).unwrap();
            }
            let [expected, got] = [&mut straight, &mut interrupted]
                .map(|play| (play.command(command.clone()), play.take_events()));
            assert_eq!(got, expected, "seed {seed}, turn {turn}: {command:?}");
            assert!(
                !format!("{got:?}").contains("Fault"),
                "seed {seed}: {got:?}"
            );
        }
        assert_eq!(interrupted.save(), straight.save(), "seed {seed}");
    }
    for mode in [
        "World",
        "Encounter",
        "Map",
        "Combat",
        "Searching",
        "Dungeon",
    ] {
        assert!(saved_in.contains(mode), "never saved in {mode}");
    }
}

/// Made in a fight, with a companion, a drug at work, a timer, an array and two maps behind it.
#[test]
fn a_save_of_format_1_opens_whole() {
    let sandbox = crate::Sandbox::copying("tests/cli/old_saves");
    let orders = "i\nc\nauto 40\ntalk friend\nrest 1\nleave\ngo yard\nenter\nopen chest\n";
    let ran = sandbox.run_typing(
        "play tests/cli/old_saves/game --saves tests/cli/old_saves --load format-1",
        orders,
    );
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    let facts = [
        "Round 1",
        "loaded 2/3] (in hand)",
        "money x9",
        "strength         7",
        "With you: friend",
        "walking 1.50000 ember 3",
        "timer 7",
        "Y  Yard, 4 west",
        "'  door",
        "Chest:\n  money x3",
    ];
    for fact in facts {
        assert!(ran.stdout.contains(fact), "no {fact} in:\n{}", ran.stdout);
    }
}
