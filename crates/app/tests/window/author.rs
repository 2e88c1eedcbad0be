//! The author's panel, and edits to a running game.

use crate::player::{Player, game};
use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use wayworn_engine::{Game, Mode};

const WORLD: &str = "H..\n---\nstart = 'Home'\n[terrain.plain]\nsymbol = '.'\nrate = 0\ntable = 'Plain'\n[area.Home]\nmarker = 'H'\nterrain = 'plain'\nmap = 'yard'";

fn yard(greeting: &str) -> Game {
    let script = format!(
        r#"#include "wayworn.h"
        procedure Second begin Reply("{greeting}"); Option("Bye.", Node999); end
        procedure First begin Reply("Well?"); Option("Hello.", Second); end
        procedure talk_p_proc begin Converse(First); end
        procedure map_enter_p_proc begin if (global_var(GVAR_MET)) then dialogue_system_enter; end"#
    );
    game(&[
        ("wayworn.toml", "[start]\nmap = 'lane'\n[globals]\nmet = 0"),
        (
            "critters.toml",
            "[keeper]\nscript = 'keeper'\n[wolf]\nhit_points = 3",
        ),
        ("scripts/keeper.ssl", &script),
        ("maps/lane.hex", ",,,\n,@,"),
        (
            "maps/yard.hex",
            ",,,,,\n,,@,k\n,,,,,\n---\n[legend]\nk = { critter = 'keeper' }",
        ),
        ("world/map.txt", WORLD),
        ("world/encounters.txt", ENCOUNTERS),
    ])
}

const ENCOUNTERS: &str = "[Encounter: Wolves]\npack = Ratio:100%, pid:wolf\n[Encounter Table: Plain]\nwolves = Chance:1%, Enc:(2-2) Wolves, If(Global(met) > 5)";

fn enter(player: &mut Player, role: Role, label: &str, text: &str) {
    player.window.get_by_role_and_label(role, label).focus();
    player.settle().type_text(text).press(Key::Enter);
}

fn talking(game: &Game) -> Player {
    let mut player = Player::playing(game, &[]);
    player.press(Key::F2);
    enter(&mut player, Role::SpinButton, "met", "1");
    player.click("Teleport").click("Map: yard");
    assert_eq!(player.play().mode(), Mode::Talking);
    player
}

#[test]
fn a_variable_is_set_and_a_choice_undone() {
    let mut player = talking(&yard("Good day."));
    assert_eq!(player.play().global(0), 1);
    player.press(Key::Num1);
    assert_eq!(player.reply(), "Good day.");
    player.click("Undo a choice");
    assert_eq!(player.reply(), "Well?");
}

#[test]
fn any_setting_can_be_typed_and_a_wrong_one_is_explained() {
    let mut player = Player::playing(&yard(""), &[]);
    player.press(Key::F2);
    enter(&mut player, Role::TextInput, "Set", "level=4");
    assert_eq!(player.play().progress().level, 4);
    enter(&mut player, Role::TextInput, "Set", "luck=11");
    player.sees("from 1 to 10");
}

#[test]
fn an_encounter_is_forced_whatever_its_condition() {
    let mut player = Player::playing(&yard(""), &[]);
    player
        .press(Key::F2)
        .click("Teleport")
        .click("World map: Home");
    assert_eq!(player.play().mode(), Mode::World);
    player.click("Encounters").click("Plain 0:");
    let play = player.play();
    let wolves = play
        .objects()
        .critters()
        .filter(|(id, _)| play.name_of(*id) == "wolf");
    assert_eq!(wolves.count(), 2);
}

#[test]
fn an_edit_shows_in_the_middle_of_a_conversation_and_an_error_loses_nothing() {
    let mut player = talking(&yard("Good day."));
    player.press(Key::Num1);
    player
        .host
        .edit(Err("keeper.ssl:3: a quote is missing".into()));
    player.sees("keeper.ssl:3");
    assert_eq!(player.reply(), "Good day.");

    player.host.edit(Ok(yard("Good evening.")));
    player.sees("Reloaded.");
    assert_eq!(player.reply(), "Good evening.");
    assert!(!player.can_see("keeper.ssl:3"));
}
