use crate::player::{Player, game};
use egui::{Key, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use wayworn_engine::world::{Sight, Square};
use wayworn_engine::{Game, Mode};

const ENCOUNTERS: &str = "[Encounter Table: Plains]
wolves = Chance:100%, Enc:Wolves, Text:\"Wolves close in.\"
[Encounter: Wolves]
pack = pid:wolf";
const CELLAR: &str = "+-+\n| |\n+-+\n---\n[entry]\nin = '0,0 east'";

/// A strip that is wider than the view. Its wilds always give an encounter.
fn country(detection: i32) -> Game {
    country_with(detection, &[])
}

fn country_with(detection: i32, more: &[(&str, &str)]) -> Game {
    let map = format!(
        "A..B.www........................~.
..................................
---
[terrain.plain]
symbol = '.'
[terrain.sea]
symbol = '~'
impassable = true
[terrain.wilds]
symbol = 'w'
rate = 100
table = 'Plains'
detection = {detection}
[area.Ash]
marker = 'A'
known = true
map = 'cellar'
[area.Birch]
marker = 'B'
known = true
map = 'cellar'
entrances = [{{ map = 'attic', name = 'The attic' }}]
[area.Cairn]
at = [6, 0]
terrain = 'wilds'
size = 'small'
known = true
map = 'cellar'"
    );
    let files = [
        ("wayworn.toml", "title = 'Roads'"),
        ("critters.toml", "[wolf]"),
        ("world/map.txt", &map),
        ("world/encounters.txt", ENCOUNTERS),
        ("maps/cellar.grid", CELLAR),
        ("maps/attic.grid", CELLAR),
    ];
    game(&[&files, more].concat())
}

fn square(player: &Player) -> Square {
    player.play().journey().position().square()
}

fn arrives(player: &mut Player) -> &mut Player {
    player
        .wait_until(|it| it.play().journey().destination().is_none())
        .settle()
}

/// Where a square is while the view is at the west end of the map.
fn on_screen(player: &Player, x: f32, y: f32) -> Pos2 {
    let view = player.window.get_by_label("World map").rect();
    view.left_center() + vec2(48.0 + (x + 0.5) * 50.0, (y - 0.5) * 50.0)
}

#[test]
fn a_click_travels_by_degrees_and_lifts_the_fog() {
    let mut player = Player::playing(&country(0), &[]);
    let (goal, start) = (on_screen(&player, 4.0, 1.0), player.play().clock());
    assert_eq!(
        player.play().journey().sight(Square::new(4, 1)),
        Sight::Unknown
    );
    player.window.hover_at(goal);
    player.sees("Unexplored").sees("4 squares away");
    player.window.drag_at(goal);
    player.window.drop_at(goal);
    player.wait_until(|it| square(it).x == 1);
    player.window.key_press(Key::Space);
    player.sees("Travel on").comes_to_rest();
    assert!(square(&player).x < 3 && player.play().clock() > start);
    arrives(player.click("Travel on")).comes_to_rest();
    assert_eq!(square(&player), Square::new(4, 1));
    assert_eq!(
        player.play().journey().sight(Square::new(4, 1)),
        Sight::Visited
    );
}

#[test]
fn the_keyboard_travels_and_enters() {
    let mut player = Player::playing(&country(0), &[]);
    arrives(player.press(Key::D).press(Key::S).press(Key::Enter));
    assert_eq!(square(&player), Square::new(1, 1));
    arrives(player.press(Key::N).press(Key::Enter));
    player.sees("Enter Ash").press(Key::E);
    assert_eq!(player.play().mode(), Mode::Dungeon);
}

#[test]
fn a_place_that_was_visited_offers_its_entrances() {
    let mut player = Player::playing(&country(0), &[]);
    arrives(player.click("Birch")).click("Enter Birch");
    let mut play = player.play().clone();
    play.jump_to_area(play.game().area_named("Birch").unwrap())
        .unwrap();
    let mut player = Player::resuming(play);
    player.press(Key::E).sees("The attic").press(Key::Escape);
    assert!(!player.can_see("The attic"));
    player.press(Key::E).press(Key::Num2);
    assert_eq!(player.play().site().unwrap().name.as_str(), "attic");
}

#[test]
fn an_encounter_that_is_seen_can_be_avoided_or_engaged() {
    let mut player = Player::playing(&country(100), &[]);
    player
        .click("Cairn")
        .sees("Something lies ahead")
        .comes_to_rest();
    let met = player.play().clone();
    arrives(player.click("Avoid"));
    assert_eq!(square(&player), Square::new(6, 0));
    let mut player = Player::resuming(met);
    player.sees("Wolves close in.").press(Key::E);
    assert!(player.play().site().is_some());
}

#[test]
fn an_encounter_that_is_not_seen_is_announced() {
    let mut player = Player::playing(&country(-100), &[]);
    player.window.key_press(Key::Num3);
    player.sees("Encounter!");
    assert!(!player.can_see("Avoid"));
    assert!(player.settle().play().site().is_some());
}

#[test]
fn the_minimap_moves_the_view_and_impassable_ground_is_approached() {
    let mut player = Player::playing(&country(0), &[]);
    let minimap = player.window.get_by_label("Minimap").rect();
    player.click_at(
        minimap.right_center() - vec2(2.0, 0.0),
        PointerButton::Primary,
    );
    let view = player.window.get_by_label("World map").rect();
    let sea = view.right_center() - vec2(48.0 + 1.5 * 50.0, 25.0);
    player.window.hover_at(sea);
    player.sees("32 squares away");
    assert!(!player.can_see("Impassable"));
    player.window.drag_at(sea);
    player.window.drop_at(sea);
    player.wait_until(|it| it.play().journey().destination() == Some(Square::new(31, 0).centre()));
}

#[test]
fn pointing_at_ground_that_has_been_seen_gives_the_time_and_what_is_in_the_way() {
    let mut play = Player::playing(&country(0), &[]).play().clone();
    play.jump_to_point(Square::new(31, 0).centre()).unwrap();
    let mut player = Player::resuming(play);
    player.press(Key::S).sees("hours");
    player.press(Key::W).press(Key::D).sees("Impassable");
}

#[test]
fn an_author_sees_the_odds_and_teleports() {
    let mut player = Player::playing(&country(0), &[]);
    let wilds = on_screen(&player, 7.0, 0.0);
    player.click_at(wilds, PointerButton::Secondary);
    assert_eq!(square(&player), Square::new(0, 0));
    player.press(Key::F2).click("Encounter odds");
    player.window.hover_at(wilds);
    player
        .sees("table Plains, 100.0% a check")
        .sees("100.0%  wolves: Wolves close in.");
    player.click_at(wilds, PointerButton::Secondary);
    assert_eq!(square(&player), Square::new(7, 0));
}

#[test]
fn the_vehicle_shows_its_fuel_until_it_runs_dry() {
    let map = "A.......B\n---\n[terrain.plain]\nsymbol = '.'\n[vehicle]\nname = 'cart'\nrange = 4\n\
        [area.Ash]\nmarker = 'A'\n[area.Birch]\nmarker = 'B'\nknown = true";
    let game = game(&[
        ("wayworn.toml", "[start]\nmap = 'yard'"),
        ("maps/yard.hex", "@..*\n---\nscript = 'yard'"),
        (
            "scripts/yard.ssl",
            "procedure map_enter_p_proc begin metarule(31, 0); end",
        ),
        ("world/map.txt", map),
    ]);
    let mut player = Player::playing(&game, &[]);
    player
        .sees("Fuel 100%")
        .press(Key::N)
        .sees("the fuel gives out");
    arrives(player.press(Key::Enter))
        .sees("Fuel 0%")
        .sees("Cart, left in the open");
    assert_eq!(square(&player), Square::new(4, 0));
}

#[test]
fn a_game_sets_how_far_the_party_sees() {
    let map = "......\n---\nstart = [0, 0]\nsight = 3\n[terrain.plain]\nsymbol = '.'";
    let player = Player::playing(&game(&[("wayworn.toml", ""), ("world/map.txt", map)]), &[]);
    let sight = |x| player.play().journey().sight(Square::new(x, 0));
    assert_eq!([3, 4].map(sight), [Sight::Known, Sight::Unknown]);
}

#[test]
fn a_script_hides_the_names_on_the_map_and_not_in_the_list() {
    let times_written = |hide: i32| {
        let script =
            format!("procedure start begin sfall_func1(\"remove_wm_town_names\", {hide}); end");
        let player = Player::playing(&country_with(0, &[("scripts/gl_names.ssl", &script)]), &[]);
        let is_name = |it: &&egui::epaint::ClippedShape| matches!(&it.shape, egui::Shape::Text(text) if text.galley.text().contains("Birch"));
        player.window.output().shapes.iter().filter(is_name).count()
    };
    assert_eq!([0, 1].map(times_written), [2, 1]);
}
