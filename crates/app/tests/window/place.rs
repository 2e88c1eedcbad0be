//! Hex maps: walking, acting on things, time and fights.

use crate::player::{Player, game};
use egui::{Key, PointerButton, Pos2, pos2, vec2};
use wayworn_engine::character::Stat;
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Mode};
use wayworn_formats::hex::{Direction, Hex};

const PLAYER: ObjectId = ObjectId::PLAYER;
const ZOOM: f32 = 1.5;
/// Where the player's feet are while the view follows them.
const FEET: Pos2 = pos2(512.0, 320.0 + 24.0 * ZOOM);

const MANIFEST: &str = "[start]\nmap = 'yard'\n[player]\nhit_points = 300\n\
    skills = { unarmed = 200, small_guns = 200, lockpick = 200 }\nitems = { bow = 1, arrow = 9, salve = 1 }";
const ITEMS: &str = "bow = { weapon = { damage = 5, range = 12, ammunition = 'arrow', capacity = 3 } }\n\
    arrow = {}\nsalve = { drug = { heals = 8 } }\npebble = {}";
const CRITTERS: &str = "keeper = { script = 'keeper' }\nrat = { hostile = true, hit_points = 12 }";
const TALKS: &str = r#"procedure Greet begin Reply("Well met."); Option("Bye.", Node999); end
    procedure talk_p_proc begin Converse(Greet); end"#;

/// A yard whose middle row is `row`, in which the keeper runs `script`.
fn yard(row: &str, script: &str) -> Player {
    let entries = [
        ('k', "critter = 'keeper'"),
        ('r', "critter = 'rat', facing = 'west'"),
        ('p', "item = 'pebble'"),
        ('c', "container = 'chest', lock = { difficulty = 0 }"),
        ('x', "to = 'lane'"),
    ];
    let used = entries.iter().filter(|it| row.contains(it.0));
    let legend: String = used
        .map(|(letter, entry)| format!("{letter} = {{ id = '{letter}', {entry} }}\n"))
        .collect();
    let open = format!("{}\n", ",".repeat(row.len())).repeat(6);
    let game = game(&[
        ("wayworn.toml", MANIFEST),
        ("items.toml", ITEMS),
        ("critters.toml", CRITTERS),
        (
            "scripts/keeper.ssl",
            &format!("#include \"wayworn.h\"\n{script}"),
        ),
        (
            "maps/yard.hex",
            &format!("{open}{row}\n{open}---\n[legend]\n{legend}"),
        ),
        ("maps/lane.hex", ",@,\n---\nname = 'Cinder Lane'"),
    ]);
    Player::playing(&game, &[])
}

impl Player {
    fn hex(&self) -> Hex {
        self.play().spot_of(PLAYER).unwrap().hex
    }

    fn thing(&self, tag: &str) -> ObjectId {
        self.play().tagged(tag).unwrap()
    }

    fn place_of(&self, hex: Hex) -> Pos2 {
        let ((x, y), (own_x, own_y)) = (hex.screen(), self.hex().screen());
        FEET + vec2((x - own_x) as f32, (y - own_y) as f32) * ZOOM
    }

    /// So many pixels above its feet.
    fn body_of(&self, tag: &str, height: f32) -> Pos2 {
        let hex = self.play().spot_of(self.thing(tag)).unwrap().hex;
        self.place_of(hex) - vec2(0.0, height * ZOOM)
    }

    /// Without waiting for what follows.
    fn tap(&mut self, pos: Pos2) {
        self.window.hover_at(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Default::default());
            self.window.event(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
        }
        self.window.step();
    }

    fn point_at(&mut self, pos: Pos2) -> &mut Self {
        self.window.hover_at(pos);
        self.settle()
    }
}

#[test]
fn a_click_walks_there_and_a_second_changes_course() {
    let mut player = yard(",,,,@,,,,,,,,,,,", "");
    let start = player.hex();
    let near = start.step(Direction::East, 2);
    player.click_at(player.place_of(near), PointerButton::Primary);
    assert_eq!(player.hex(), near);

    let far = near.step(Direction::East, 8);
    player.tap(player.place_of(far));
    player.wait_until(|it| it.hex().distance(near) >= 2);
    player.tap(FEET - vec2(200.0, 0.0));
    player.wait_until(|it| {
        assert_ne!(it.hex(), far);
        it.hex().distance(start) <= 1
    });
}

#[test]
fn the_keys_walk_and_straight_up_stays_straight() {
    let mut player = yard(",,,,@,,,,", "");
    let (x, y) = player.hex().screen();
    player.press(Key::D).press(Key::W).press(Key::W);
    assert_eq!(player.hex().screen(), (x + 32, y - 24));
}

#[test]
fn pointing_names_a_person_and_a_click_walks_up_and_talks() {
    let mut player = yard(",@,,,,,k,", TALKS);
    let keeper = player.body_of("k", 30.0);
    player.point_at(keeper).sees("Keeper\nTalk");
    player.click_at(keeper, PointerButton::Primary);
    assert_eq!(player.play().mode(), Mode::Talking);
    assert_eq!(player.play().distance(PLAYER, player.thing("k")), Some(1));
}

#[test]
fn tab_goes_through_what_is_of_interest_nearest_first() {
    let mut player = yard(",@,,,p,,,k,", TALKS);
    let pebble = player.thing("p");
    player.press(Key::Tab).sees("Pebble\nTake").sees("Keeper");
    player.press(Key::Tab).sees("Keeper\nTalk");
    player.press(Key::Tab).press(Key::E);
    assert_eq!(player.play().objects().holder(pebble), Some(PLAYER));
}

#[test]
fn a_person_out_of_sight_is_found_by_name() {
    let mut player = yard(&format!(",@{}k,", ",".repeat(30)), TALKS);
    player.press(Key::G).click("Keeper");
    assert_eq!(player.play().mode(), Mode::Talking);
}

#[test]
fn the_action_menu_offers_the_skills_that_apply() {
    let mut player = yard(",@,,,c,", "");
    player.click_at(player.body_of("c", 6.0), PointerButton::Secondary);
    assert!(player.can_see("Use an item") && !player.can_see("Steal"));
    player.click("Pick the lock");
    assert!(
        !player
            .play()
            .objects()
            .get(player.thing("c"))
            .unwrap()
            .lock
            .locked
    );
}

#[test]
fn the_action_menu_works_by_keys_and_uses_items() {
    let mut player = yard(",@,,,,", "");
    let salves = |it: &Player| {
        let salve = it.play().game().prototype_named("salve").unwrap();
        it.play().objects().count_of(PLAYER, salve)
    };
    player.press(Key::Q).press(Key::Escape);
    assert!(!player.can_see("Use an item") && !player.can_see("Options"));
    player.press(Key::Q).press(Key::Num2).click("Salve");
    assert_eq!(salves(&player), 0);
}

#[test]
fn an_exit_says_where_it_leads_and_leave_walks_there() {
    let mut player = yard(",@,,,,x", "");
    player.sees("To Cinder Lane").press(Key::X);
    assert!(player.play().is_sneaking());
    player.click("Leave");
    assert_eq!(player.play().site().unwrap().name.as_str(), "lane");
}

#[test]
fn the_view_scrolls_and_comes_back() {
    let mut player = yard(",,,,,,,,,,@,,,,,,,,,,,,", "");
    let start = player.hex();
    player
        .press(Key::ArrowRight)
        .click_at(FEET, PointerButton::Primary);
    assert!(player.hex().screen().0 > start.screen().0);
    let there = player.hex();
    player
        .press(Key::ArrowLeft)
        .press(Key::Home)
        .comes_to_rest();
    player.click_at(FEET, PointerButton::Primary);
    assert_eq!(player.hex(), there);
}

#[test]
fn people_speak_while_the_place_is_awake_and_then_it_rests() {
    let script = r#"procedure map_enter_p_proc begin add_timer_event(self_obj, 30, 0); end
        procedure timed_event_p_proc begin say("Fine day."); end"#;
    let mut player = yard(",@,,k,", script);
    let began = player.play().clock();
    player.wait_until(|it| {
        egui_kittest::kittest::Queryable::query_by_label(&it.window, "Fine day.").is_some()
    });
    let rested = player.comes_to_rest().play().clock();
    assert!((100..=140).contains(&(rested - began).0), "{rested:?}");
    player.window.run_steps(20);
    assert_eq!(player.play().clock(), rested);
    player
        .point_at(FEET)
        .wait_until(|it| it.play().clock() > rested);
}

#[test]
fn a_scene_takes_no_orders_and_plays_to_its_end() {
    let script =
        "procedure map_enter_p_proc begin game_ui_disable; add_timer_event(self_obj, 200, 0); end
        procedure timed_event_p_proc begin game_ui_enable; end";
    let mut player = yard(",@,,,,k,", script);
    let start = player.hex();
    player.press(Key::D);
    assert_eq!(player.hex(), start);
    player
        .wait_until(|it| !it.play().is_input_locked())
        .press(Key::D);
    assert_ne!(player.hex(), start);
}

fn fight() -> Player {
    let mut player = yard(",,,@,,,,,r,,", "");
    player.wait_until(|it| it.play().mode() == Mode::Combat);
    player.sees("Your turn").comes_to_rest();
    player
}

#[test]
fn a_fight_shows_what_a_walk_costs_and_takes_it() {
    let mut player = fight();
    let (points, goal) = (
        player.play().action_points(PLAYER),
        player.hex().step(Direction::West, 2),
    );
    player.point_at(player.place_of(goal)).sees("2 AP");
    player.click_at(player.place_of(goal), PointerButton::Primary);
    assert_eq!(player.hex(), goal);
    player.sees(&format!("{} action points", points - 2));
    let round = player.play().fight().unwrap().round();
    player
        .press(Key::Space)
        .sees(&format!("Round {}", round + 1));
}

#[test]
fn the_bar_shows_a_wound_before_the_turn_is_over() {
    let mut player = fight();
    let health = |player: &Player| player.play().stat(PLAYER, Stat::HitPoints);
    for _ in 0..20 {
        let before = health(&player);
        player.window.key_press(Key::Space);
        player.window.run_steps(2);
        if health(&player) < before {
            player.wait_until(|it| !it.can_see(&format!("Health {before} /")));
            assert!(!player.app().is_caught_up());
            return;
        }
        player.settle();
    }
    panic!("the rat never bit");
}

#[test]
fn a_fight_is_won_by_keys_with_a_change_of_weapon_and_of_aim() {
    let mut player = fight();
    let rat = player.thing("r");
    player
        .press(Key::V)
        .click("Bow")
        .press(Key::T)
        .press(Key::Tab);
    let aim = Some(wayworn_engine::combat::Aim::Head);
    let chance = player.play().prospect(PLAYER, rat, aim).chance;
    player.sees(&format!("{chance}% to hit the head"));
    for _ in 0..12 {
        if player.play().mode() == Mode::Combat {
            player.press(Key::E).press(Key::R).press(Key::Space);
        }
    }
    assert!(player.play().stat(rat, Stat::HitPoints) <= 0);
    player.sees("Sneak").comes_to_rest();
}

#[test]
fn an_attack_that_would_be_refused_is_not_offered() {
    let files = [
        ("wayworn.toml", MANIFEST),
        ("items.toml", ITEMS),
        ("critters.toml", "ox = { hostile = true, hit_points = 900 }"),
        (
            "maps/yard.hex",
            ",@o,\n---\n[legend]\no = { critter = 'ox', facing = 'west' }",
        ),
    ];
    let mut player = Player::playing(&game(&files), &[]);
    player.sees("Your turn").comes_to_rest();
    player.press(Key::Tab).sees("E to do it");
    for _ in 0..5 {
        player.press(Key::E);
    }
    player.sees("too few action points");
    assert!(!player.can_see("E to do it"));
}

#[test]
fn a_fight_in_a_dungeon_is_played_on_hexes() {
    let grid = "+-----+\n|@ a b|\n+-----+\n---\n[event.a]\nfight = '1 rat'";
    let files = [
        ("wayworn.toml", MANIFEST),
        ("items.toml", ITEMS),
        ("critters.toml", "rat = { hostile = true, hit_points = 1 }"),
        ("maps/yard.grid", grid),
    ];
    let mut play = Player::playing(&game(&files), &[]).play().clone();
    play.command(Command::Step {
        toward: wayworn_grid::Direction::East,
        cells: 1,
    })
    .unwrap();
    let mut player = Player::resuming(play);
    player.sees("Your turn");
    for _ in 0..9 {
        if player.play().mode() == Mode::Combat {
            player.click("Auto");
        }
    }
    assert_eq!(player.play().mode(), Mode::Dungeon);
    assert!(!player.can_see("End turn"));
}
