//! Making a character, the character's sheet, and the quest log.

use crate::player::{Player, game};
use egui::Key;
use egui_kittest::kittest::Queryable;
use wayworn_app::MemoryHost;
use wayworn_engine::Game;
use wayworn_engine::character::{Perk, Skill, Stat};
use wayworn_engine::object::ObjectId;
use wayworn_engine::world::Difficulty;

const PLAYER: ObjectId = ObjectId::PLAYER;

fn yard(settings: &str) -> Game {
    let manifest = format!("[start]\nmap = 'yard'\n{settings}");
    game(&[("wayworn.toml", &manifest), ("maps/yard.hex", ",,,\n,@,")])
}

fn creating(settings: &str) -> Player {
    let mut player = Player::at_title(&yard(settings), MemoryHost::default());
    player
        .press(Key::Enter)
        .sees("Who are you?")
        .comes_to_rest();
    player
}

#[test]
fn a_ready_made_character_is_a_key_away() {
    let mut player = creating(
        "[[characters]]\nname = 'Ness'\n[[characters]]\nname = 'Ox'\nstats = { strength = 9 }",
    );
    player.press(Key::Num2).press(Key::Enter);
    assert_eq!(player.play().name_of(PLAYER), "Ox");
    assert_eq!(player.play().stat(PLAYER, Stat::Strength), 9);
}

#[test]
fn a_character_is_made_within_the_limits() {
    let mut player = creating("");
    player.click("Your own").sees("5 to spend");
    for _ in 0..4 {
        player.click("Raise Strength").click("Raise Luck");
    }
    for line in [
        "Speech 25%",
        "Sneak 20%",
        "Repair 15%",
        "Gambling 35%",
        "Bruiser",
        "Hard",
        "Woman",
        "›",
    ] {
        player.click(line);
    }
    player
        .sees("Untag another")
        .sees("Strength 10")
        .sees("Action Points 5");
    player.window.get_by_role(egui::Role::TextInput).click();
    player
        .settle()
        .window
        .key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    player
        .settle()
        .press(Key::Backspace)
        .click("Begin")
        .sees("needs a name");
    player.window.get_by_role(egui::Role::TextInput).click();
    player.settle().type_text("Žofie 2").click("Begin");

    let play = player.play();
    assert_eq!(
        (play.name_of(PLAYER), play.difficulty()),
        ("Žofie 2".into(), Difficulty::Hard)
    );
    assert_eq!(
        [Stat::Strength, Stat::Luck, Stat::Gender].map(|it| play.stat(PLAYER, it)),
        [10, 7, 1]
    );
    assert_eq!(
        [Skill::Speech, Skill::Gambling].map(|it| play.skill(PLAYER, it)),
        [45, 35]
    );
    assert!(play.likeness(PLAYER).words.contains("woman"));
}

#[test]
fn the_keyboard_reaches_a_stat() {
    let mut player = creating("");
    player.press(Key::Num4);
    for _ in 0..40 {
        if player.window.get_by_label("Raise Endurance").is_focused() {
            break;
        }
        player.press(Key::Tab);
    }
    player
        .press(Key::ArrowDown)
        .press(Key::Enter)
        .sees("Charisma 6")
        .sees("The root of Speech");
}

#[test]
fn the_gains_of_a_level_can_be_taken_back_until_they_are_confirmed() {
    let mut player = Player::playing(&yard("[player]\ntags = ['speech']"), &[("level", "3")]);
    player.press(Key::C).comes_to_rest().sees("30 to spend");
    player
        .click("Raise Doctor")
        .sees("Doctor 16%")
        .click("Discard")
        .press(Key::C)
        .sees("Doctor 15%");
    player
        .click("Raise Speech")
        .click("Raise Speech")
        .click("Raise Sneak")
        .click("Lower Speech");
    player
        .click("Bonus Move")
        .click("Bonus Move")
        .click("Action Boy")
        .sees("Action Points 8");
    assert_eq!(player.play().progress().skill_points, 30);

    let play = player.click("Confirm").play();
    assert_eq!(
        [Skill::Speech, Skill::Sneak].map(|it| play.skill(PLAYER, it)),
        [47, 21]
    );
    assert_eq!(
        [Perk::ActionBoy, Perk::BonusMove].map(|it| play.perk(it)),
        [1, 0]
    );
    assert_eq!(play.progress().skill_points, 28);
}

#[test]
fn the_arrows_read_down_a_sheet() {
    let mut player = Player::playing(&yard(""), &[]);
    player
        .press(Key::C)
        .press(Key::ArrowDown)
        .press(Key::ArrowDown)
        .sees("How far you shoot true");
}

#[test]
fn open_quests_come_first() {
    let quest = |text, place, shown_at, done_at| {
        format!(
            "[[quests]]\ntext = '{text}'\nplace = '{place}'\nglobal = 'q'\nshown_at = {shown_at}\ndone_at = {done_at}\n"
        )
    };
    let quests = [
        quest("Milk", "Farm", 1, 1),
        quest("Ask", "Town", 1, 2),
        quest("Fetch", "Town", 2, 3),
        quest("Secret", "Town", 3, 4),
    ];
    let game = yard(&format!("[globals]\nq = 0\n{}", quests.concat()));
    Player::playing(&game, &[])
        .press(Key::J)
        .sees("Nobody has asked");

    let mut player = Player::playing(&game, &[("gvar.q", "2")]);
    player.press(Key::J).sees("1 to do, 2 done").comes_to_rest();
    let tops = ["Town", "Fetch", "Ask", "Farm", "Milk"]
        .map(|it| player.window.get_by_label(it).rect().top());
    assert!(tops.is_sorted() && !player.can_see("Secret"));
}
