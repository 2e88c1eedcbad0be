//! The built-in game: that it can be won, that it is sound, and that old saves of it live on.

use crate::Sandbox;
use crate::saves::built_in_game;
use wayworn_check::scenario::Scenario;
use wayworn_engine::Playthrough;
use wayworn_engine::object::ObjectId;

#[test]
fn every_route_and_side_quest_can_be_played() {
    let ran = Sandbox::copying("game").run("test game --json");
    assert_eq!(ran.code, 0, "{ran:?}");
    for route in ["talk", "stealth", "force", "simple", "side_quests"] {
        assert!(ran.stdout.contains(&format!("{route}.scenario")), "{route}");
    }
}

#[test]
fn check_finds_nothing_and_reaches_every_node() {
    let sandbox = Sandbox::copying("game");
    let ran = sandbox.run("check game");
    assert_eq!(ran.code, 0, "{ran:?}");
    let said = ran.stdout + &ran.stderr;
    assert!(!said.contains("warning"), "{said}");
    let (_, coverage) = said.split_once("The explorer reached ").expect(&said);
    let words = Vec::from_iter(coverage.split(' ').take(3));
    assert_eq!(words[0], words[2], "{said}");
    assert!(words[0].parse::<u32>().unwrap() >= 150, "{said}");
}

/// These were made when the game had one town, a smaller world and other maps.
#[test]
fn saves_of_the_first_release_open_whole_and_can_be_won() {
    let game = built_in_game();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/saves");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    for name in ["saltmere", "road", "skirmish"] {
        let play = Playthrough::load(&game, read(&format!("{name}.save")).as_bytes()).unwrap();
        if let Some(spot) = play
            .spot_of(ObjectId::PLAYER)
            .filter(|_| play.site().is_some())
        {
            assert!(play.is_free(spot, Some(ObjectId::PLAYER)), "{name}");
        }
        let steps = read(&format!("{name}.scenario")) + &read("onward.scenario");
        let outcome = Scenario::read_all(&game, &steps).unwrap()[0].run_from(play);
        assert_eq!(outcome.failure, None, "{name}: {:#?}", outcome.scene);
    }
}
