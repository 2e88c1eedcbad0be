//! The inventory, searching and bartering.

use crate::player::{Player, game};
use egui::{Key, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;
use wayworn_engine::character::{Skill, Stat};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Mode, Playthrough, Setup};

const PLAYER: ObjectId = ObjectId::PLAYER;
const ITEMS: &str = "
club = { cost = 10, weight = 3, weapon = { damage = [2, 6] } }
bow = { cost = 30, weapon = { damage = [5, 9], ammunition = 'arrow', capacity = 3 } }
arrow = { cost = 1 }
coat = { cost = 20, armour = { class = 7 } }
salve = { cost = 5, drug = { heals = 4 } }
anvil = { weight = 500 }
flint = { script = 'flint' }
";
const PACK: &str =
    "equipped = ['club']\nitems = { money = 100, bow = 1, coat = 1, salve = 12, flint = 1 }";
const TOM: &str = r#"#include "wayworn.h"
procedure Greet begin Reply("Yes?"); Option("Bye.", Node999); end
procedure talk_p_proc begin Converse(Greet); end
procedure use_p_proc begin script_overrides; party_add(self_obj); end"#;
const FLINT: &str = r#"procedure start begin end
procedure use_obj_on_p_proc begin script_overrides; display_msg("Sparks on " + obj_name(target_obj)); end"#;

/// Beside Tom, who carries `stock`, after the `commands` that name him.
fn beside_tom(pack: &str, stock: &str, commands: impl Fn(ObjectId) -> Vec<Command>) -> Player {
    let wares: String = (0..200)
        .map(|it| format!("w{it} = {{ name = 'Усовершенствованная броня образца {it:03}' }}\n"))
        .collect();
    let game = game(&[
        (
            "wayworn.toml",
            &format!("[start]\nmap = 'yard'\n[player]\nskills = {{ steal = 200 }}\n{pack}"),
        ),
        ("items.toml", &format!("{ITEMS}{wares}")),
        (
            "critters.toml",
            &format!("[tom]\nscript = 'tom'\nbarters = true\nitems = {{ {stock} }}"),
        ),
        (
            "maps/yard.hex",
            ",,,,\n,t@,\n,,,,\n---\n[legend]\nt = { critter = 'tom', id = 'tom' }",
        ),
        ("scripts/tom.ssl", TOM),
        ("scripts/flint.ssl", FLINT),
    ]);
    // No theft is certain, and with this seed the first succeeds.
    let setup = Setup {
        seed: 1,
        ..Setup::default()
    };
    let mut play = Playthrough::new(&game, &setup).unwrap();
    play.begin(None);
    play.set("hit_points", "10").unwrap();
    for command in commands(play.tagged("tom").unwrap()) {
        play.command(command).unwrap();
    }
    Player::resuming(play)
}

fn bartering(pack: &str, stock: &str) -> Player {
    beside_tom(pack, stock, |to| {
        vec![Command::Talk { to }, Command::Barter]
    })
}

fn steal(target: ObjectId) -> Command {
    Command::UseSkill {
        skill: Skill::Steal,
        target,
    }
}

/// How many the player has, and how many Tom.
fn shares(player: &Player, item: &str) -> [u32; 2] {
    let play = player.play();
    let pid = play.game().prototype_named(item).unwrap();
    [PLAYER, play.tagged("tom").unwrap()].map(|owner| play.objects().count_of(owner, pid))
}

fn middle(player: &Player, label: &str) -> Pos2 {
    player.window.get_by_label_contains(label).rect().center()
}

fn drag(player: &mut Player, from: &str, to: &str) {
    let (from, to) = (middle(player, from), middle(player, to));
    player.window.hover_at(from);
    player.window.drag_at(from);
    player.settle().window.hover_at(to);
    player.settle().window.drop_at(to);
    player.settle();
}

#[test]
fn gear_is_compared_worn_and_unloaded() {
    let mut player = beside_tom(PACK, "", |_| vec![]);
    player
        .press(Key::I)
        .comes_to_rest()
        .click("Bow, in your pack")
        .sees("2–7 → 5–9");
    player
        .click("Wield")
        .sees("Bow, in use")
        .press(Key::L)
        .sees("You unload the bow.");
    assert_eq!(shares(&player, "arrow"), [3, 0]);
    player.click("Reload").sees("3 of 3");
    drag(&mut player, "Coat, in your pack", "Bow, in use");
    assert_eq!(player.play().stat(PLAYER, Stat::ArmourClass), 12);
    drag(&mut player, "Coat, in use", "Club, in your pack");
    assert_eq!(player.play().stat(PLAYER, Stat::ArmourClass), 5);
}

#[test]
fn items_are_used_given_and_dropped_by_keys() {
    let mut player = beside_tom(PACK, "", |object| vec![Command::Use { object }]);
    player.press(Key::I).press(Key::Num4).press(Key::Enter);
    assert_eq!(player.play().stat(PLAYER, Stat::HitPoints), 14);
    player.press(Key::G).type_text("3").press(Key::Enter);
    player
        .press(Key::D)
        .press(Key::Escape)
        .press(Key::D)
        .press(Key::Home)
        .press(Key::ArrowRight)
        .press(Key::Enter);
    assert_eq!(shares(&player, "salve"), [6, 3]);
    player
        .press(Key::Num5)
        .press(Key::End)
        .press(Key::O)
        .press(Key::ArrowDown)
        .press(Key::Enter);
    player.sees("Sparks on tom");
}

#[test]
fn a_search_moves_some_or_all_that_can_be_carried() {
    let open = |object| vec![Command::Use { object }, steal(object)];
    let mut player = beside_tom(PACK, "arrow = 30, anvil = 1, coat = 1", open);
    player
        .comes_to_rest()
        .click("Arrow ×30")
        .click("Take some…")
        .type_text("1")
        .type_text("2")
        .press(Key::Enter);
    assert_eq!(shares(&player, "arrow"), [12, 18]);
    let salve = middle(&player, "Salve ×12");
    player.click_at(salve, PointerButton::Secondary);
    assert_eq!(shares(&player, "salve"), [11, 1]);
    player.click("Take all").sees("cannot carry that much");
    assert_eq!(
        ["arrow", "anvil", "coat"].map(|it| shares(&player, it)),
        [[30, 0], [0, 1], [2, 0]]
    );
    assert_eq!(player.press(Key::Escape).play().mode(), Mode::Map);
}

#[test]
fn a_pocket_shows_its_odds() {
    let mut player = beside_tom("", "money = 9", |tom| vec![steal(tom)]);
    player
        .sees("95% to go unnoticed")
        .sees("You carry nothing.");
    assert!(!player.can_see("Take all"));
    player.press(Key::Enter).sees("There is nothing here.");
    assert_eq!(shares(&player, "money"), [9, 0]);
}

#[test]
fn money_evens_a_deal_either_way() {
    let mut player = bartering(PACK, "money = 8, club = 2");
    player
        .comes_to_rest()
        .press(Key::ArrowDown)
        .press(Key::Space)
        .sees("No deal.")
        .press(Key::T);
    assert_eq!(shares(&player, "club"), [1, 2]);
    player.press(Key::E).sees("They will accept.").press(Key::T);
    assert_eq!(
        [shares(&player, "club"), shares(&player, "money")],
        [[2, 1], [80, 28]]
    );

    drag(&mut player, "Bow, in your pack", "Put what you offer here.");
    player
        .click("Even it with money")
        .sees("giving 5 too much")
        .click("Trade");
    assert_eq!(
        [shares(&player, "bow"), shares(&player, "money")],
        [[0, 1], [108, 0]]
    );
    assert_eq!(player.press(Key::Escape).play().mode(), Mode::Talking);
}

#[test]
fn a_merchant_may_have_hundreds_of_stacks_or_none() {
    let stock: Vec<String> = (0..200).map(|it| format!("w{it} = 1")).collect();
    let mut player = bartering(PACK, &stock.join(", "));
    assert!(player.can_see("образца 000, in their wares") && !player.can_see("образца 020"));
    player.press(Key::End).sees("образца 199, in their wares");
    player
        .press(Key::Enter)
        .press(Key::E)
        .press(Key::T)
        .comes_to_rest();
    assert_eq!(
        [shares(&player, "w199"), shares(&player, "money")],
        [[1, 0], [99, 1]]
    );

    let mut player = bartering("", "");
    for key in [Key::ArrowLeft, Key::ArrowDown, Key::Enter, Key::E, Key::T] {
        player.press(key).sees("Nothing to trade.");
    }
}
