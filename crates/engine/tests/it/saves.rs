use crate::stage::{PLAYER, Stage, fallout_mod, files, game};
use serde_json::Value;
use wayworn_engine::dice::Dice;
use wayworn_engine::world::{Journey, Square, Traveller};
use wayworn_engine::{Command, Game, Playthrough, Project};
use wayworn_formats::files::Layer;
use wayworn_formats::map::Map;

const ROOM: &str = "@.k\n---\n[legend]\nk = { critter = 'keeper', id = 'keeper' }";

fn keeper_game(manifest: &str, script: &str) -> Game {
    game(&[
        ("wayworn.toml", manifest),
        ("critters.toml", "[keeper]\nscript = 'keeper'"),
        ("maps/here.hex", ROOM),
        ("scripts/keeper.ssl", script),
    ])
}

fn loaded(game: &Game, save: &[u8]) -> Stage {
    Stage {
        play: Playthrough::load(game, save).unwrap(),
        events: Vec::new(),
    }
}

fn talk(stage: &mut Stage) -> Vec<String> {
    stage
        .act(Command::Talk {
            to: stage.find("keeper"),
        })
        .said()
}

#[test]
fn a_save_survives_edits_that_move_every_variable() {
    let before = keeper_game(
        "[globals]\nmet = 0\ntoll = 2",
        r#"variable visits := 0; variable name := "nobody";
        procedure talk_p_proc begin visits += 1; name := "Ash"; set_global_var(GVAR_MET, 9); set_local_var(1, 4); end"#,
    );
    let mut stage = Stage::new(&before, 1, &[]).begun_on("here");
    talk(&mut stage);
    talk(&mut stage);

    let after = keeper_game(
        "[globals]\nadded = 5\nmet = 0",
        r#"variable fresh := "new"; variable Name; variable visits;
        procedure Unrelated begin end
        procedure talk_p_proc begin
            display_msg(fresh + " " + name + " " + visits + " " + global_var(GVAR_ADDED) + " " + global_var(GVAR_MET) + " " + local_var(1));
        end"#,
    );
    assert_eq!(
        talk(&mut loaded(&after, &stage.play.save().unwrap())),
        ["new Ash 2 5 9 4"]
    );
}

#[test]
fn a_mod_reloads_as_fallout_does() {
    let mut map = Map::new("here");
    map.script = Some(1);
    let script = r#"variable entries := 0;
        procedure map_enter_p_proc begin
            entries += 1; set_map_var(0, map_var(0) + 1);
            display_msg("entries " + entries + " kept " + map_var(0) + " loading " + metarule(22, 0) + " first " + metarule(14, 0));
        end"#;
    let sources = files(
        &[
            ("scripts/scripts.lst", "player.int\nhere.int"),
            ("src/here.ssl", script),
        ],
        "",
    );
    let sources = sources.with(Layer::memory("", [("maps/here.map", map.to_bytes())]));
    let game = Game::open(Project::fallout_mod(sources, "src")).unwrap();

    let mut stage = Stage::new(&game, 1, &[]).begun_on("here");
    assert_eq!(stage.said(), ["entries 1 kept 1 loading 0 first 1"]);
    let mut reloaded = loaded(&game, &stage.play.save().unwrap());
    assert_eq!(reloaded.said(), ["entries 1 kept 2 loading 1 first 0"]);
}

#[test]
fn there_is_no_saving_in_a_conversation() {
    let game = keeper_game(
        "",
        r#"procedure Hi begin Reply("Hi."); end procedure talk_p_proc begin Converse(Hi); end"#,
    );
    let mut stage = Stage::new(&game, 1, &[]).begun_on("here");
    talk(&mut stage);
    assert!(stage.play.save().unwrap_err().0.contains("conversation"));
}

#[test]
fn a_damaged_newer_or_foreign_save_says_which_it_is() {
    let game = keeper_game("title = 'Toll'", "");
    let save = String::from_utf8(
        Stage::new(&game, 1, &[])
            .begun_on("here")
            .play
            .save()
            .unwrap(),
    )
    .unwrap();
    let refusal = |game: &Game, text: &str| {
        Playthrough::load(game, text.as_bytes())
            .err()
            .unwrap()
            .message
    };

    assert!(refusal(&game, &save[..save.len() / 2]).contains("damaged"));
    assert!(refusal(&game, "").contains("not a save"));
    assert!(refusal(&game, r#"{"wayworn_save": 99, "state": "anything"}"#).contains("format 99"));
    assert!(refusal(&fallout_mod(&[]), &save).contains("a save of Toll"));
    assert!(refusal(&game, &save.replace("302400", "302401")).contains("has changed"));
    assert!(Playthrough::load(&keeper_game("title = 'Renamed'", ""), save.as_bytes()).is_ok());

    let mut tangled: Value = serde_json::from_str(&save).unwrap();
    tangled["save"]["state"]["objects"]["268435456"]["location"] =
        serde_json::json!({ "inside": 268_435_456 });
    tangled["save"]["state"]["objects"]["268435456"]["contents"] = serde_json::json!([268_435_456]);
    tangled["checksum"] = crc32fast::hash(tangled["save"].to_string().as_bytes()).into();
    assert!(refusal(&game, &tangled.to_string()).contains("contradict"));
}

#[test]
fn a_redrawn_map_keeps_what_the_player_did_there() {
    let with = |drawing: &str, journal: &[(&str, &str)]| {
        let legend = "[legend]
            k = { critter = 'keeper', id = 'keeper' }
            f = { critter = 'friend', id = 'friend' }
            c = { container = 'chest', id = 'chest', items = ['5 money'] }
            w = { scenery = 'well', id = 'well' }";
        let keeper = "procedure talk_p_proc begin
            set_local_var(1, local_var(1) + 1);
            display_msg(\"visit \" + local_var(1));
            take_item(find_object(\"chest\"), ITEM_MONEY, 1);
            party_add(find_object(\"friend\"));
        end";
        let map = format!("{drawing}\n{legend}");
        let sources = [
            ("critters.toml", "[keeper]\nscript = 'keeper'\n[friend]"),
            ("maps/here.hex", map.as_str()),
            ("scripts/keeper.ssl", keeper),
        ];
        game(&[&sources, journal].concat())
    };
    let mut stage = Stage::new(&with("@kfc\n....\n---", &[]), 1, &[]).begun_on("here");
    talk(&mut stage);
    let save = stage.play.save().unwrap();

    let drawing = "##......\n##.@.f..\n##.....w\n##.c.k..\n---";
    assert_eq!(loaded(&with(drawing, &[]), &save).play.tagged("well"), None);

    let journal = "procedure start begin display_msg(\"begun\"); end";
    let redrawn = format!("{drawing}\nrevision = 1");
    let game = with(&redrawn, &[("scripts/gl_journal.ssl", journal)]);
    let mut stage = loaded(&game, &save);
    assert_eq!(stage.said(), ["begun"]);
    let (play, money) = (&stage.play, wayworn_engine::game::MONEY);
    assert_eq!(play.objects().critter_count(), 3);
    assert_eq!(play.objects().count_of(stage.find("chest"), money), 4);
    assert!(
        play.party()
            .all(|id| play.is_free(play.spot_of(id).unwrap(), Some(id)))
    );
    assert_eq!(
        play.distance(stage.find("chest"), stage.find("keeper")),
        Some(2)
    );
    assert!(play.tagged("well").is_some());
    assert_eq!(talk(&mut stage), ["visit 2"]);
}

/// The JSON pointer of each number.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Object(all) => {
            let inner = |(key, value)| numbers(value, &format!("{path}/{key}"));
            all.iter().flat_map(inner).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn no_number_that_is_edited_into_a_save_upsets_play() {
    let manifest = "[player]\nperks = { scout = 1 }\nstats = { intelligence = 6 }";
    let game = keeper_game(manifest, "");
    let mut stage = Stage::new(&game, 1, &[]).begun_on("here");
    let target = stage.find("keeper");
    stage.act(Command::Attack { target });
    let whole: Value = serde_json::from_slice(&stage.play.save().unwrap()).unwrap();
    let places = numbers(&whole["save"], "");
    assert!(places.iter().any(|it| it.ends_with("/free_move")));
    let extremes: [i64; 3] = [i32::MIN.into(), i32::MAX.into(), u32::MAX.into()];
    let mut loaded = 0;
    for (place, number) in places
        .iter()
        .flat_map(|it| extremes.map(|number| (it, number)))
    {
        let mut save = whole.clone();
        *save["save"].pointer_mut(place).unwrap() = number.into();
        save["checksum"] = crc32fast::hash(save["save"].to_string().as_bytes()).into();
        let Ok(mut play) = Playthrough::load(&game, save.to_string().as_bytes()) else {
            continue;
        };
        loaded += 1;
        let examine = Command::Examine { object: target };
        for command in [examine, Command::Auto, Command::Auto, Command::Leave] {
            _ = play.command(command);
        }
        let perks = play.critter(PLAYER).unwrap().sheet.perks();
        assert!(perks.into_iter().all(|(_, rank)| (0..=99).contains(&rank)));
    }
    assert!(loaded > places.len());
}

#[test]
fn no_number_in_a_saved_journey_makes_travel_endless() {
    let world = "A.......B\n---\n[terrain.plain]\nsymbol = '.'
        [area.Ash]\nmarker = 'A'\nmap = 'yard'\n[area.Birch]\nmarker = 'B'\nmap = 'yard'";
    let game = game(&[("world/map.txt", world), ("maps/yard.hex", "@,")]);
    let mut play = Stage::new(&game, 1, &[]).play;
    play.begin(None);
    let whole: Value = serde_json::from_slice(&play.save().unwrap()).unwrap();
    let journey = &whole["save"]["state"]["journey"];
    let places = numbers(journey, "");
    assert!(places.iter().any(|it| it == "/unchecked"));
    let (atlas, party) = (game.atlas(), Traveller::default());
    let goal = Square::new(8, 0).centre();
    for place in places {
        for number in [i32::MIN.into(), i32::MAX.into(), i64::from(u32::MAX)] {
            let mut journey = journey.clone();
            *journey.pointer_mut(&place).unwrap() = number.into();
            let Ok(mut journey) = serde_json::from_value::<Journey>(journey) else {
                continue;
            };
            journey.travel_to(atlas, goal).unwrap();
            while journey.destination().is_some() {
                journey.advance(atlas, &party, &mut Dice::new(1));
            }
            assert_eq!(journey.position(), goal, "{place} = {number}");
        }
    }
}
