//! Tables of script snippets, each run on a fresh copy of one small place.

use crate::stage::{self, Stage};
use wayworn_engine::object::ObjectId;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Game, Project};
use wayworn_formats::art::{Frame, Sprite};
use wayworn_formats::files::Layer;
use wayworn_formats::hex::Hex;
use wayworn_formats::map::{CritterState, Map, Object, ObjectData};
use wayworn_formats::proto::{Details, Item, ItemKind, ObjectKind, Pid, Proto};

/// The player is on tile 796, the tester on 794, the rat on 792, the door on 789, the chest on
/// 787 and the rope on 994.
pub const ROOM: &str = r#"############
#@.t.r..+.c#
#..k....#..#
#......*####
############
---
[legend]
t = { critter = "man", id = "tester", script = "tester", facing = "north-west", items = ["3 bolt", "coat", "20 money"], equipped = ["bow"] }
r = { critter = "rat", id = "rat", team = "vermin", script = "other" }
c = { container = "chest", id = "chest", items = ["2 tonic"] }
k = { item = "rope", id = "rope" }
"+" = { id = "door" }
"*" = { to = "there", id = "exit" }
"#;

pub const BASICS: [(&str, &str); 3] = [
    (
        "items.toml",
        "rope = { cost = 30, weight = 2, description = 'Frayed.' }\nbolt = {}\nkey = {}\n\
         coat = { armour = { class = 5 } }\ntonic = { drug = { heals = 5, stats = { luck = 1 }, hours = 1 } }\n\
         bow = { weight = 4, weapon = { damage = [2, 6], range = 9, damage_type = 'fire', ammunition = 'bolt', capacity = 5 } }\n\
         bomb = { explosive = { damage = 7, fuse_seconds = 3 } }",
    ),
    (
        "critters.toml",
        "man = { barters = true }\nrat = { hit_points = 10 }",
    ),
    (
        "maps/there.hex",
        "@..*\n---\n[legend]\n\"*\" = { to = 'here', id = 'exit' }",
    ),
];

/// The script of the rat, and of whatever a snippet gives a script to.
const OTHER: &str = r#"
procedure start begin set_local_var(0, local_var(0) + 7); end
procedure timed_event_p_proc begin display_msg("timer " + fixed_param); end
procedure map_update_p_proc begin if global_var(5) then display_msg("updated"); end
procedure spatial_p_proc begin display_msg("tripped"); end
procedure use_obj_on_p_proc begin script_overrides; display_msg("used by " + obj_name(source_obj)); end
"#;

const MACROS: &str = r#"#define see(value) display_msg("" + (value))
#define me self_obj
#define you dude_obj
#define rat metarule(200, "rat")
#define door metarule(200, "door")
#define chest metarule(200, "chest")
#define rope metarule(200, "rope")
#define F0 sfall_func0
#define F1 sfall_func1
#define F2 sfall_func2
#define F3 sfall_func3
variable a; variable b;
"#;

/// Script code, and what it should give as [`transcript`] puts it. Code after a `//` runs five
/// seconds after the rest.
pub type Case<'a> = (&'a str, &'a str);

pub fn in_a_game(cases: &[Case]) {
    let script = tester(cases);
    let files = [
        ("maps/here.hex", ROOM),
        ("scripts/tester.ssl", &script),
        ("scripts/other.ssl", OTHER),
    ];
    run(&stage::game(&[&BASICS[..], &files].concat()), cases);
}

/// The tester stands on tile 20102 of a bare map. Item 1 has a prototype, and nothing else has.
pub fn in_a_mod(files: &[(&str, &str)], cases: &[Case]) {
    let script = tester(cases);
    let files = [files, &[("src/tester.ssl", &script)]].concat();
    run(
        &fallout_mod(vec![critter(20102).with_script(1)], |_| {}, &files),
        cases,
    );
}

pub fn critter(tile: i32) -> Object {
    let state = CritterState {
        hit_points: 20,
        team: 1,
        ..CritterState::default()
    };
    Object::new(
        Pid::new(ObjectKind::Critter, 3),
        Hex::new(tile),
        ObjectData::Critter(state),
    )
}

/// A mod with a map `here` that starts on tile 20100, and whose second script is `tester`.
pub fn fallout_mod(
    objects: Vec<Object>,
    change: impl FnOnce(&mut Map),
    files: &[(&str, &str)],
) -> Game {
    let mut map = Map::new("here");
    (map.start, map.levels[0].objects) = (Hex::CENTRE, objects);
    change(&mut map);
    let key = Item {
        cost: 12,
        weight: 3,
        material: 1,
        sound: b'Q',
        ..Item::new(ItemKind::Key { code: 99 })
    };
    let frame = Frame {
        width: 3,
        height: 2,
        shift: [0, 0],
        pixels: vec![1; 6],
    };
    let picture = Sprite {
        action_frame: 4,
        ..Sprite::new(vec![frame])
    };
    let binaries = [
        ("maps/here.map", map.to_bytes()),
        (
            "proto/items/key.pro",
            Proto::new(1, Details::Item(key)).to_bytes(),
        ),
        ("art/critters/ratsaa.frm", picture.to_bytes()),
        ("art/critters/critters.lst", b"rats,1\n".to_vec()),
        (
            "scripts/scripts.lst",
            b"dude.int\ntester.int\nother.int\nplace.int\n".to_vec(),
        ),
    ];
    let files = stage::files(files, "").with(Layer::memory("", binaries));
    Game::open(Project::fallout_mod(files, "src")).unwrap()
}

fn tester(cases: &[Case]) -> String {
    let (mut script, mut calls) = (MACROS.to_owned(), String::new());
    let parts = cases
        .iter()
        .flat_map(|(code, _)| <[&str; 2]>::from(code.split_once("//").unwrap_or((code, ""))));
    for (number, code) in parts.enumerate() {
        script += &format!("procedure part{number} begin {code} end\n");
        calls += &format!("if global_var(900) == {number} then call part{number};\n");
    }
    format!("{script}procedure look_at_p_proc begin script_overrides; {calls} end")
}

fn run(game: &Game, cases: &[Case]) {
    let mut begun = Stage::new(game, 1, &[]).begun_on("here");
    begun.said();
    let script = game.script_named("tester").ok();
    let mut ids = begun.play.objects().iter().map(|(id, _)| id);
    let tester: ObjectId = ids.find(|id| begun.play.script_of(*id) == script).unwrap();
    let mut failures = String::new();
    for (number, (code, expected)) in cases.iter().enumerate() {
        let mut stage = begun.clone();
        let look = |stage: &mut Stage, part: usize| {
            stage.play.set("gvar.900", &part.to_string()).unwrap();
            stage.act(Command::Look { at: tester });
        };
        look(&mut stage, 2 * number);
        if code.contains("//") {
            stage.act(Command::Wait { ticks: Ticks(50) });
            look(&mut stage, 2 * number + 1);
        }
        let found = transcript(&mut stage);
        if found != *expected {
            failures += &format!("{code}\n  expected: {expected}\n     found: {found}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// The events since the last call, but for steps. A message is its text, and any other event
/// is its name, or the part of it that matters, in brackets.
pub fn transcript(stage: &mut Stage) -> String {
    stage.events.extend(stage.play.take_events());
    let values = |value: serde_json::Value| {
        let mut fields: Vec<_> = value.as_object().unwrap().clone().into_iter().collect();
        fields.sort_by_key(|(name, _)| name != "cue");
        let values: Vec<String> = fields.iter().map(|(_, value)| value.to_string()).collect();
        values.join(" ").replace('"', "")
    };
    let words = stage.events.drain(..).filter_map(|event| {
        Some(match event {
            Event::Stepped { .. } => return None,
            Event::Message { text } | Event::Debug { text } => text,
            Event::Float { text, .. } => format!("[float {text}]"),
            Event::Sound { name } => format!("[sound {name}]"),
            Event::Cue(cue) => format!("[{}]", values(serde_json::to_value(cue).unwrap())),
            Event::Animation {
                animation,
                reversed: true,
                ..
            } => format!("[reverse {animation}]"),
            Event::Animation {
                animation,
                looping: true,
                ..
            } => format!("[loop {animation}]"),
            Event::Animation { animation, .. } => format!("[play {animation}]"),
            Event::MapEntered { map, .. } => format!("[enter {map}]"),
            Event::Warning { text, .. } => format!("[warning {text}]"),
            Event::Fault { text, .. } => {
                format!("[fault {}]", text.lines().next()?.splitn(3, ": ").last()?)
            }
            other => format!(
                "[{}]",
                serde_json::to_value(other).unwrap()["event"].as_str()?
            ),
        })
    });
    words.collect::<Vec<_>>().join(" ")
}
