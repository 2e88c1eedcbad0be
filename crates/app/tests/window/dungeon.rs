use crate::player::{Player, game};
use egui::Key;
use wayworn_engine::character::Stat;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Mode};
use wayworn_grid::{Direction, Point};

const CELLAR: &str = "+-------+
|a bK  c|
|   +---+
|q t| | |
+---+-+-+
---
title = 'The Cellar'
[entry]
in = 'a east'
[edge.K]
difficulty = -200
pick = false
[event.a]
stairs_up = 'world'
[event.b]
text = 'Water drips.'
[event.c]
talk = 'mole'
[event.t]
trap = '3'
[event.q]
ask = 'Which lever?'
answers = { Left = 'gift', Right = '' }
[event.gift]
text = 'Something clicks.'";
const MOLE: &str = "#include \"wayworn.h\"
procedure Greet begin Reply(\"Mind the drip.\"); Option(\"I will.\", Node999); end
procedure talk_p_proc begin Converse(Greet); end";

fn player() -> Player {
    let game = game(&[
        (
            "wayworn.toml",
            "[start]\nmap = 'cellar'\n[player]\nitems = { rope = 1 }",
        ),
        ("items.toml", "[rope]"),
        ("critters.toml", "[mole]\nscript = 'mole'"),
        ("scripts/mole.ssl", MOLE),
        (
            "world/map.txt",
            "A.\n---\n[terrain.plain]\nsymbol = '.'\n[area.Hill]\nmarker = 'A'\nmap = 'cellar'",
        ),
        ("maps/cellar.grid", CELLAR),
    ]);
    Player::playing(&game, &[])
}

fn is_at(player: &Player, x: i32, y: i32, facing: Direction) -> bool {
    player.play().pose() == Some(Point::new(x, y).facing(facing))
}

#[test]
fn keys_and_buttons_step_and_turn() {
    let mut player = player();
    player
        .sees("The Cellar")
        .press(Key::ArrowUp)
        .sees("Water drips.");
    assert!(is_at(&player, 1, 0, Direction::East));
    player.click("Turn left").sees("Facing north");
    player
        .press(Key::W)
        .sees("A wall is in the way.")
        .press(Key::S);
    assert!(is_at(&player, 1, 1, Direction::North));
    player
        .press(Key::M)
        .sees("Map of the whole place")
        .comes_to_rest();
    assert!(!player.press(Key::Escape).can_see("Map of the whole place"));
}

#[test]
fn stairs_lead_out() {
    assert_eq!(player().click("Go up").play().mode(), Mode::World);
}

#[test]
fn only_what_applies_is_offered_and_a_speaker_can_be_talked_to_again() {
    let mut player = player();
    assert!(!player.can_see("Bash the door"));
    player.press(Key::W);
    assert!(
        ["Go up", "Pick the lock", "Open the door"]
            .iter()
            .all(|it| !player.can_see(it))
    );
    player.click("Bash the door").sees("The door bursts open.");
    assert!(!player.can_see("Bash the door"));
    player.press(Key::W).press(Key::W);
    assert_eq!(player.play().mode(), Mode::Talking);
    player.press(Key::Num1).click("Talk to");
    assert_eq!(player.play().mode(), Mode::Talking);
}

#[test]
fn a_question_takes_a_numbered_answer_and_a_trap_hurts() {
    let mut player = player();
    player
        .press(Key::E)
        .sees("Which lever?")
        .comes_to_rest()
        .press(Key::W);
    assert_eq!(player.play().mode(), Mode::Asking);
    player.press(Key::Num1).sees("Something clicks.");
    let health = |player: &Player| player.play().stat(ObjectId::PLAYER, Stat::HitPoints);
    let before = health(&player);
    player.press(Key::W).comes_to_rest();
    assert_eq!(health(&player), before - 3);
    assert!(!player.can_see("Look again"));
}

#[test]
fn what_lies_in_the_cell_can_be_taken() {
    let mut play = player().play().clone();
    let rope = play.game().prototype_named("rope").unwrap();
    let item = play
        .objects()
        .stacks_of(ObjectId::PLAYER, rope)
        .next()
        .unwrap()
        .0;
    play.command(Command::Drop { item, count: None }).unwrap();
    let mut player = Player::resuming(play);
    player.click("Take rope");
    assert_eq!(player.play().objects().count_of(ObjectId::PLAYER, rope), 1);
    assert!(!player.can_see("Take rope"));
}
