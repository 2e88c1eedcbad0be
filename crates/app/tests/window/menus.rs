//! The title, the menu, saves, options, help and rest.

use crate::player::{Player, game};
use egui::Key;
use wayworn_app::{Host, MemoryHost};
use wayworn_engine::{Game, Mode};

fn yard() -> Game {
    game(&[
        (
            "wayworn.toml",
            "title = 'Yard'\nintro = 'It was raining.'\n[start]\nmap = 'yard'",
        ),
        ("maps/yard.hex", ",,,,,\n,,@,,\n,,,,,"),
    ])
}

fn hour(player: &Player) -> u8 {
    player.play().clock().hour()
}

#[test]
fn a_new_game_starts_by_enter_alone_and_can_be_continued() {
    let mut player = Player::at_title(&yard(), MemoryHost::default());
    assert!(!player.can_see("Continue"));
    player.comes_to_rest().press(Key::Enter).press(Key::Enter);
    player.sees("It was raining.").press(Key::Enter);
    assert_eq!(player.play().mode(), Mode::Map);

    let mut later = Player::at_title(&yard(), player.host.clone());
    later.click("Continue").sees("Loaded “autosave”");
    assert_eq!(later.play().mode(), Mode::Map);
}

#[test]
fn a_named_save_is_loaded_and_deleted() {
    let mut player = Player::playing(&yard(), &[("hour", "9")]);
    player
        .click("Menu")
        .click("Save")
        .type_text("Žluťoučký")
        .press(Key::Enter);
    player.click("Rest").click("Three hours");
    assert_eq!(hour(&player), 12);
    player
        .press(Key::Escape)
        .press(Key::L)
        .sees("Day 1, 09:00")
        .click("Load");
    assert_eq!(hour(&player), 9);

    player.press(Key::Escape).press(Key::L).press(Key::Delete);
    assert!(player.host.read("Žluťoučký.save").unwrap().is_some());
    player.press(Key::Delete).sees("There are no saves yet.");
    assert!(player.host.list().is_empty());
}

#[test]
fn a_damaged_save_is_reported_and_never_replaced() {
    let mut player = Player::playing(&yard(), &[]);
    player.press(Key::F6).sees("Saved.");
    player.host.write("quick.save", b"{").unwrap();
    player.press(Key::F7).sees("cannot be loaded");
    player.press(Key::F6).sees("It is left as it is");
    assert_eq!(player.host.read("quick.save").unwrap().unwrap(), b"{");
}

fn ending_by(deed: &str) -> Player {
    let script = format!("#include \"wayworn.h\"\nprocedure map_enter_p_proc begin {deed}; end");
    let manifest = "[start]\nmap = 'yard'\n[globals]\nfed = 0\n\
        [[endings]]\ntitle = 'The yard'\ntext = 'It grew over.'\n\
        [[endings]]\ntext = 'The hens throve.'\nglobal = 'fed'";
    let map = "@,\n---\nscript = 'yard'";
    let files = [
        ("wayworn.toml", manifest),
        ("maps/yard.hex", map),
        ("scripts/yard.ssl", &script),
    ];
    Player::playing(&game(&files), &[])
}

#[test]
fn the_ending_shows_the_slides_that_were_earned() {
    let mut player = ending_by("end_game");
    player
        .sees("It grew over.")
        .comes_to_rest()
        .press(Key::Enter);
    assert!(player.can_see("The End") && !player.can_see("hens"));
    player.click("Back to the title").sees("New game");
}

#[test]
fn a_death_is_not_saved_over_a_life() {
    let mut player = ending_by("critter_dmg(dude_obj, 999, 0)");
    player
        .sees("You have died")
        .press(Key::F6)
        .sees("nothing to save");
    assert!(player.host.list().is_empty());
}

#[test]
fn options_are_kept() {
    let mut player = Player::at_title(&yard(), MemoryHost::default());
    player.click("Options").press(Key::ArrowRight).sees("65%");
    player.click("Save by itself");

    let mut later = Player::at_title(&yard(), player.host.clone());
    later.press(Key::O).sees("65%").press(Key::Escape);
    later.press(Key::N).press(Key::Enter).press(Key::Enter);
    assert_eq!(later.play().mode(), Mode::Map);
    assert!(later.host.read("autosave.save").unwrap().is_none());
}

#[test]
fn help_opens_and_closes_on_one_key() {
    let mut player = Player::playing(&yard(), &[]);
    player
        .press(Key::F1)
        .click("Everywhere")
        .sees("Quick save")
        .press(Key::F1);
    assert!(!player.can_see("Quick save"));
}

#[test]
fn leaving_offers_to_save() {
    let mut player = Player::playing(&yard(), &[("hour", "20")]);
    player
        .press(Key::Escape)
        .click("Leave the game")
        .click("Save and leave");
    player.click("Continue");
    assert_eq!((player.play().mode(), hour(&player)), (Mode::Map, 20));
}
