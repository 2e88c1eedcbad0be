//! What an author or a player is told, where it is easy to word it badly.

use crate::dialogue::talking;
use crate::stage::{Stage, fallout_mod, game};
use crate::trials::in_a_game;
use wayworn_engine::words::the;
use wayworn_engine::{Command, Event};

#[test]
#[rustfmt::skip]
fn a_fault_names_the_macro_that_the_author_wrote() {
    in_a_game(&[
        ("give_item(you, CRITTER_RAT, 1);", "[fault give_item: argument 2 must be an item]"),
        ("take_item(you, \"x\", 1);", "[fault take_item: argument 2 must be a whole number, but is the string \"x\"]"),
        ("spawn_near(\"x\", you);", "[fault spawn_near: argument 1 must be a whole number, but is the string \"x\"]"),
        ("find_object(5);", "[fault find_object: argument 1 must be a string, but is the number 5]"),
    ]);
}

#[test]
fn a_forgotten_header_is_pointed_out() {
    let hint = |call: &str| {
        let script = format!("// No #include\nprocedure start begin {call}; end");
        let game = game(&[("scripts/a.ssl", &script)]);
        let cause = game.script(game.script_named("a").unwrap()).unwrap_err();
        cause.to_string().contains("begin the script with")
    };
    assert!(hint("Reply(\"Hello\")") && !hint("Retort(\"Hello\")"));
}

#[test]
fn a_mods_script_tells_of_experience_itself() {
    let script = "procedure talk_p_proc begin give_exp_points(50); end";
    let told = |game| {
        let stage = talking(&game, &[]);
        assert_eq!(stage.play.progress().experience, 50);
        let awards = stage
            .events
            .iter()
            .filter(|it| matches!(it, Event::Experience { .. }));
        awards.filter_map(|it| it.sentence(&stage.play)).count()
    };
    let list = ("scripts/scripts.lst", "npc.int");
    assert_eq!(told(game(&[("scripts/npc.ssl", script)])), 1);
    assert_eq!(told(fallout_mod(&[list, ("src/npc.ssl", script)])), 0);
}

#[test]
fn whoever_blocks_the_only_way_is_named() {
    let map = "##########\n#....#...#\n#@.r.n..c#\n#....#...#\n##########\n---\n[legend]\n\
               r = { critter = 'rat' }\nn = { critter = 'nell' }\nc = { container = 'chest', id = 'chest' }";
    let critters = "[rat]\n[nell]\nname = 'Nell'";
    let mut stage = Stage::on_map(&[("maps/here.hex", map), ("critters.toml", critters)]);
    let object = stage.find("chest");
    assert_eq!(
        stage.refusal(Command::Approach { object }),
        "You cannot get there: Nell is in the way."
    );
}

#[test]
fn a_name_gets_an_article_only_if_it_lacks_one() {
    assert_eq!(
        [
            "Stimpak",
            "drover's coat",
            "Nell's cat",
            "The Gazette",
            "a letter"
        ]
        .map(the),
        [
            "the Stimpak",
            "the drover's coat",
            "Nell's cat",
            "The Gazette",
            "a letter"
        ]
    );
}
