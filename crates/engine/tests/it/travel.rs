//! The world map and its encounters, through a playthrough.

use crate::stage::{PLAYER, Stage, fallout_mod, game};
use wayworn_engine::time::Ticks;
use wayworn_engine::world::{Point, Square};
use wayworn_engine::{Command, Event, Mode};

const WORLD: &str = "A......B\n---\n[terrain.plain]\nsymbol = '.'\nrate = 100\ntable = 'T'\n\
    [area.Home]\nmarker = 'A'\nmap = 'home'\n[area.Mill]\nmarker = 'B'\n\
    [area.Shrine]\nat = [5, 0]\nhidden = true\nmap = 'shrine'\n[map.home]\ncan_rest_here = false";
const WOLVES: &str = "[Encounter: Wolves]\npack = Ratio:100%, pid:wolf, Item:(5)money\n\
    prey = Dead, pid:wolf\nposition = wedge";

fn with_entry(entry: &str, settings: &[(&str, &str)]) -> Stage {
    let encounters = format!("[Encounter Table: T]\nonly = Chance:1, {entry}\n{WOLVES}");
    let game = game(&[
        ("world/map.txt", WORLD),
        ("world/encounters.txt", &encounters),
        ("critters.toml", "[wolf]"),
        ("maps/home.hex", "@..*"),
        ("maps/shrine.hex", "@..*"),
    ]);
    Stage::new(&game, 1, settings)
}

fn to(area: &str) -> Command {
    Command::TravelToArea { area: area.into() }
}

const ENTER: Command = Command::Enter { entrance: None };

fn site(stage: &Stage) -> Option<&str> {
    stage.play.site().map(|site| site.name.as_str())
}

#[test]
fn a_detected_encounter_can_be_declined_and_the_trip_goes_on() {
    let mut stage = with_entry("Counter:1, Enc:Wolves", &[("skill.outdoorsman", "200")]);
    assert_eq!(stage.act(to("mill")).play.mode(), Mode::Encounter);
    assert!(stage.events.contains(&Event::Experience {
        points: 5,
        quiet: false
    }));
    stage.act(Command::Avoid);
    let arrived = Event::Arrived {
        area: Some("Mill".into()),
    };
    assert_eq!(stage.events.last(), Some(&arrived));
    assert_eq!(
        stage.play.traveller().now - Ticks::GAME_START,
        Ticks::HOUR * 42
    );
}

#[test]
fn an_encounter_brings_its_members_the_dead_and_their_items() {
    let settings = [("skill.outdoorsman", "200"), ("perk.fortune_finder", "1")];
    let mut stage = with_entry("Enc:(3) Wolves", &settings);
    let play = &stage.act(to("mill")).act(Command::Engage).play;
    let (wolf, money) = ["wolf", "money"]
        .map(|it| play.game().prototype_named(it).unwrap())
        .into();
    let wolves = play
        .objects()
        .iter()
        .filter(|(_, object)| object.pid == wolf);
    let found = wolves.map(|(id, it)| (it.alive().is_some(), play.objects().count_of(id, money)));
    assert_eq!(
        Vec::from_iter(found),
        [(true, 10), (true, 10), (true, 10), (false, 0)]
    );
    assert_eq!(play.journey().destination(), None);
}

#[test]
fn a_declined_special_is_left_on_the_map_to_be_entered() {
    let mut stage = with_entry(
        "Counter:1, Special, Map:shrine",
        &[("skill.outdoorsman", "200")],
    );
    assert_eq!(stage.refusal(to("shrine")), "You know of no such place.");
    stage
        .act(to("mill"))
        .act(Command::Avoid)
        .act(to("shrine"))
        .act(ENTER);
    assert_eq!(site(&stage), Some("shrine"));
    stage.act(Command::Leave);
    assert_eq!(
        (site(&stage), stage.play.journey().position().square()),
        (None, Square::new(1, 0))
    );
}

#[test]
fn a_map_can_forbid_rest() {
    let mut stage = with_entry("Counter:0", &[]);
    stage.act(Command::Rest { hours: 1 }).act(ENTER);
    assert_eq!(
        stage.refusal(Command::Rest { hours: 1 }),
        "You cannot rest here."
    );
}

/// A mod with one tile, and areas 0 to 21 on maps of those numbers, whose script has run `body`.
/// Area 0 is at the start, and area 1 is 100 pixels east.
fn mod_after(rate: &str, body: &str) -> Stage {
    let square = |n| format!("{}_{}=Sand,No_Fill,{rate},{rate},{rate},T\n", n % 7, n / 7);
    let worldmap = format!(
        "[Data]\nterrain_types=Sand:1\n[Encounter Table 0]\nlookup_name=T\nmaps=M2\nenc_00=Chance:1,Enc:G\n\
         [Encounter: G]\ntype_00=pid:16777217\nposition=wedge\n\
         [Tile Data]\nnum_horizontal_tiles=1\n[Tile 0]\nart_idx=1\n{}",
        String::from_iter((0..42).map(square))
    );
    let map =
        |n| format!("[Map {n:03}]\nlookup_name=M{n}\nmap_name=m{n}\ncan_rest_here=No,No,No\n");
    let area = |n| {
        let (x, state) = [(183, "On"), (283, "On"), (0, "Off")][usize::min(n, 2)];
        format!(
            "[Area {n:02}]\narea_name=A{n}\nworld_pos={x},131\nstart_state={state}\nsize=Medium\n\
             townmap_art_idx=-1\nentrance_0=Off,1,1,M{n},-1,-1,0\n"
        )
    };
    let script =
        format!("#define say(x) display_msg(\"\" + (x))\nprocedure start begin {body} end");
    let game = fallout_mod(&[
        ("data/worldmap.txt", &worldmap),
        ("data/maps.txt", &String::from_iter((0..22).map(map))),
        ("data/city.txt", &String::from_iter((0..22).map(area))),
        (
            "text/english/game/worldmap.msg",
            "{1000}{}{Dunes}{3000}{}{A stranger.}",
        ),
        ("scripts/scripts.lst", "player.int\nprobe.int\n"),
        ("src/probe.ssl", &script),
    ]);
    let mut stage = Stage::new(&game, 1, &[("skill.outdoorsman", "0")]);
    stage.act(ENTER).said();
    stage.play.run_script(game.script_named("probe").unwrap());
    stage
}

#[track_caller]
fn assert_says(body: &str, expected: &str) -> Stage {
    let mut stage = mod_after("None", body);
    assert_eq!(stage.said().join(" "), expected);
    stage
}

#[test]
fn scripts_mark_hide_and_move_areas() {
    let stage = assert_says(
        "say(metarule(17, 1)); mark_area_known(0, 1, 1); say(metarule(17, 1)); mark_area_known(1, 1, 0);
         say(metarule(17, 1)); mark_area_known(0, 1, -66); say(metarule(17, 1));
         say(metarule(46, 0)); say(metarule3(111, 0, 0, 0)); wm_area_set_pos(0, 50, 50); say(metarule(46, 0));
         sfall_func2(\"set_town_title\", 1, \"Ruins\"); sfall_func1(\"remove_wm_town_names\", 1);",
        "0 1 2 0 0 0 -1",
    );
    let (atlas, journey) = (stage.play.game().atlas(), stage.play.journey());
    assert_eq!(
        journey.area_title(atlas, atlas.area_numbered(1).unwrap()),
        Some("Ruins")
    );
    assert!(!journey.shows_area_names());
}

#[test]
fn scripts_open_entrances_and_lift_fog() {
    assert_says(
        "say(metarule(19, 0)); say(metarule(19, 1)); say(metarule3(104, 1, -1, 1)); say(metarule(19, 1));
         say(metarule3(105, 0, 299, 0)); metarule3(101, 0, 299, 1);
         say(metarule3(105, 0, 299, 0)); say(metarule3(105, 50, 299, 0));",
        "1 0 0 1 0 2 1",
    );
}

#[test]
fn scripts_move_the_party_and_name_its_terrain() {
    assert_says(
        "say(in_world_map); say(metarule(44, 0)); say(metarule(45, 0)); set_world_map_pos(60, 10);
         say(get_world_map_x_pos); say(get_world_map_y_pos); say(sfall_func0(\"get_terrain_name\"));
         sfall_func3(\"set_terrain_name\", 1, 0, \"Oasis\"); say(sfall_func2(\"get_terrain_name\", 1, 0));",
        "0 173 122 60 10 Dunes Oasis",
    );
}

#[test]
fn scripts_set_where_rest_is_allowed_and_the_music() {
    let stage = assert_says(
        "say(sfall_func2(\"get_can_rest_on_map\", 1, 2)); sfall_func3(\"set_can_rest_on_map\", 1, -1, 1);
         say(sfall_func2(\"get_can_rest_on_map\", 1, 2)); set_map_music(1, \"wind\");",
        "-1 1",
    );
    let map = stage.play.game().map_numbered(1).unwrap();
    assert_eq!(
        stage.play.journey().changed_music(map.as_str()),
        Some("wind")
    );
}

#[test]
fn the_car_is_four_times_as_fast_and_is_parked_where_the_party_enters() {
    let mut stage = assert_says(
        "say(metarule(30, 0)); set_car_current_town(3); say(metarule(30, 0));
         metarule(32, -80000); say(metarule3(110, 0, 0, 0)); say(metarule(31, 0));
         metarule(32, 3000); say(sfall_func0(\"car_gas_amount\")); set_map_time_multi(2); metarule(31, 0);",
        "-1 3 1 It is out of fuel. -1 3000",
    );
    let play = &stage.act(to("A1")).act(ENTER).play;
    let (atlas, journey) = (play.game().atlas(), play.journey());
    assert_eq!(play.traveller().now - Ticks::GAME_START, Ticks::HOUR * 25);
    assert_eq!(
        (journey.fuel(atlas), journey.vehicle_area(atlas)),
        (500, atlas.area_numbered(1))
    );
}

#[test]
fn a_car_that_runs_dry_can_be_walked_back_to() {
    let mut stage = mod_after("None", "metarule(32, -79000); metarule(31, 0);");
    assert!(stage.act(to("A1")).events.contains(&Event::OutOfFuel));
    stage.act(to("A1")).act(to("A21")).act(ENTER);
    assert_eq!(
        (site(&stage), stage.play.journey().position()),
        (Some("m21"), Point::new(213, 122))
    );
}

#[test]
fn a_forced_encounter_comes_at_the_next_check() {
    let mut stage = mod_after(
        "None",
        "force_encounter_with_flags(5, 2); force_encounter(6); world_map;",
    );
    assert_eq!(site(stage.act(to("A1"))), Some("m5"));
}

#[test]
fn a_mods_encounter_has_its_message_and_stands_off_in_a_stand_in_arena() {
    let mut stage = mod_after(
        "Forced",
        "sfall_func1(\"encounter_detection\", 0); world_map;",
    );
    stage.act(to("A1"));
    assert!(
        stage
            .events
            .iter()
            .any(|it| matches!(it, Event::Encounter { text, .. } if text == "A stranger."))
    );
    let play = &stage.play;
    let (stranger, _) = play
        .objects()
        .iter()
        .find(|(_, it)| it.pid.0 == 16_777_217)
        .unwrap();
    let [here, there] = [PLAYER, stranger].map(|id| play.spot_of(id).unwrap().hex);
    assert_eq!((site(&stage), here.distance(there)), (Some("m2"), 8));
    assert!(!play.can_rest_here() && mod_after("None", "").play.can_rest_here());
}

#[test]
fn a_trip_taken_by_degrees_ends_as_one_taken_at_once() {
    let stage = || with_entry("Enc:Wolves", &[("skill.outdoorsman", "200")]);
    let (mut whole, mut parts, goal) = (stage(), stage(), Square::new(3, 0).centre());
    let promised = parts.play.itinerary(goal).unwrap();
    whole.act(Command::Travel { to: goal });
    while whole.play.mode() == Mode::Encounter {
        whole.act(Command::Avoid);
    }
    parts.act(Command::SetOut { to: goal });
    assert_eq!(parts.play.clock(), Ticks::GAME_START);
    while parts.play.journey().destination().is_some() {
        parts.act(match parts.play.mode() {
            Mode::Encounter => Command::LetPass,
            _ => Command::TravelFor { passes: 7 },
        });
    }
    assert_eq!(parts.play.journey(), whole.play.journey());
    assert_eq!(parts.play.traveller(), whole.play.traveller());
    assert_eq!(parts.play.progress(), whole.play.progress());
    assert_eq!((promised.end, promised.arrives), (goal, true));
    assert_eq!(Ticks::GAME_START + promised.elapsed, whole.play.clock());
}
