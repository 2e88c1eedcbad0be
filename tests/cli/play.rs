use crate::Sandbox;

const FERRY: [(&str, &str); 2] = [
    ("g/wayworn.toml", "title = 'Ferry'"),
    (
        "g/scripts/ferryman.ssl",
        r#"#include "wayworn.h"
        procedure Cross begin Reply("Mind the eels."); end
        procedure Greet begin
            Reply("Fare " + local_var(2) + ".");
            NOption("Take me over.", Cross, 4); NLowOption("Boat!", Cross); Option("No.", Node999);
        end
        procedure talk_p_proc begin Converse(Greet); end"#,
    ),
];

/// Into the desert from the built-in game's town, taking on whatever is met.
const OUTING: &str = "talk warden\n1\n1\n2\nleave\ngo cistern\navoid\ngo\navoid\ngo\n";

#[test]
fn with_no_arguments_it_plays_the_built_in_game() {
    let ran = Sandbox::with(&[]).run_typing("", OUTING);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    for moment in [
        "== Warden Oke ==",
        "You travel for",
        "out of the fog",
        "Encounter: ",
    ] {
        assert!(
            ran.stdout.contains(moment),
            "no {moment} in:\n{}",
            ran.stdout
        );
    }
}

#[test]
fn the_seed_alone_decides_the_transcript() {
    let sandbox = Sandbox::with(&[]);
    let transcript = |seed: u32| {
        sandbox
            .run_typing(&format!("play --terminal --json --seed {seed}"), OUTING)
            .stdout
    };
    assert_eq!(transcript(5), transcript(5));
    assert_ne!(transcript(5), transcript(6));
    assert!(
        transcript(5).lines().all(
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["event"].is_string()
        )
    );
}

#[test]
fn talk_follows_choose_and_set() {
    let sandbox = Sandbox::with(&FERRY);
    let ran = sandbox.run("talk g FERRYMAN --choose 1,1 --set intelligence=2 --set lvar.2=7");
    let said: Vec<&str> = ran.stdout.lines().filter(|line| !line.is_empty()).collect();
    let expected = [
        "== Ferryman ==",
        "Fare 7.",
        "  1. Boat!",
        "  2. No.",
        "You: Boat!",
        "Mind the eels.",
        "  1. [Done]",
        "You: [Done]",
        "The conversation ends.",
    ];
    assert_eq!((ran.code, said), (0, expected.into()));

    let wrong = sandbox.run("talk g ferryman --choose 3");
    assert_eq!(wrong.code, 2);
    assert!(wrong.stderr.contains("Choose from 1 to 2"));
    assert!(
        sandbox
            .run("talk g feryman")
            .stderr
            .contains("did you mean `ferryman`")
    );
}

#[test]
fn undo_takes_back_a_choice_and_json_commands_are_obeyed() {
    let orders = "1\r\nundo\r\n{\"command\": \"choose\", \"option\": 2}\r\n";
    let ran = Sandbox::with(&FERRY).run_typing("talk g ferryman --json", orders);
    let chosen: Vec<&str> = ran
        .stdout
        .lines()
        .filter(|line| line.contains("chosen"))
        .collect();
    assert_eq!(
        chosen,
        [
            r#"{"event":"chosen","text":"Take me over."}"#,
            r#"{"event":"chosen","text":"No."}"#
        ]
    );
}

#[test]
fn a_script_that_does_not_compile_shows_its_error() {
    let sandbox = Sandbox::with(&[
        FERRY[0],
        (
            "g/scripts/bad.ssl",
            "procedure talk_p_proc begin\n  dispaly_msg(1);\nend",
        ),
    ]);
    let ran = sandbox.run("talk g bad");
    assert_eq!(ran.code, 1);
    assert!(
        ran.stderr.contains("bad.ssl:2") && ran.stderr.contains("display_msg"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_save_is_carried_on_from_and_a_damaged_one_is_left_alone() {
    let sandbox = Sandbox::with(&[("s/old.save", "{\"wayworn_save\": 1, \"ga")]);
    let first = sandbox.run_typing(
        "play --saves s",
        "talk warden\nsave\n1\n1\n2\nsave mine\nsave old\nload old\n",
    );
    for message in [
        "cannot save in the middle of a conversation",
        "Saved as",
        "left as it is",
        "damaged",
    ] {
        assert!(
            first.stdout.contains(message),
            "no {message} in:\n{}",
            first.stdout
        );
    }
    assert_eq!(
        std::fs::read_to_string(sandbox.path("s/old.save")).unwrap(),
        "{\"wayworn_save\": 1, \"ga"
    );
    assert!(
        sandbox
            .run_typing("play --saves s --load mine", "quests")
            .stdout
            .contains("[ ] Leave Saltmere")
    );
    assert_eq!(sandbox.run("play --saves s --load old").code, 2);
}

/// The error that a game of one room gives, when its doorman's only node is `node`.
fn slip(changed: &[(&str, &str)], node: &str) -> String {
    let script = format!(
        "#include \"wayworn.h\"\nprocedure Hi begin {node} end\nprocedure talk_p_proc begin Converse(Hi); end"
    );
    let sandbox = Sandbox::with(&[
        ("g/wayworn.toml", "[start]\nmap = 'hall'"),
        ("g/critters.toml", "[doorman]\nscript = 'doorman'"),
        (
            "g/maps/hall.hex",
            "@.d\n---\n[legend]\nd = { critter = 'doorman' }",
        ),
        (
            "g/maps/cellar.hex",
            "@s\n---\n[legend]\ns = { id = 'steps' }",
        ),
        ("g/scripts/doorman.ssl", &script),
    ]);
    changed
        .iter()
        .for_each(|(path, text)| sandbox.write(path, text));
    let ran = sandbox.run_typing("play g", "talk doorman\n1\n");
    assert_ne!(ran.code, 0, "{ran:?}");
    ran.stderr
}

#[test]
fn an_authors_slips_are_errors_that_name_their_cause() {
    let stairs = "@>\n---\n[legend]\n'>' = { to = 'cellar', entry = 'step' }";
    let cases = [
        (
            slip(&[], r#"load_map("celar", 0);"#),
            "did you mean `cellar`",
        ),
        (
            slip(&[], r#"load_map("cellar", "stpes");"#),
            "did you mean `steps`",
        ),
        (
            slip(&[("g/maps/hall.hex", stairs)], ""),
            "hall.hex:4: there is no entry of cellar",
        ),
        (
            slip(
                &[("g/wayworn.toml", "[start]\nmap = 'cellar'\nentry = 'x'")],
                "",
            ),
            "wayworn.toml:3",
        ),
        (
            slip(&[("g/wayworn.toml", "")], ""),
            "no world map to start on",
        ),
        (
            slip(
                &[("g/critters.toml", "[doorman]\nstats = { luck = 60 }")],
                "",
            ),
            "from 1 to 10",
        ),
        (
            slip(&[], "Reply(102);"),
            "no message 102 in text/english/dialog/doorman.msg",
        ),
        (
            slip(
                &[],
                r#"end_dialogue; end procedure start begin Reply("Hi");"#,
            ),
            "Converse",
        ),
        (
            slip(&[], "give_item(dude_obj, CRITTER_DOORMAN, 1);"),
            "give_item: argument 2 must be an item",
        ),
    ];
    for (error, cause) in cases {
        assert!(error.contains(cause), "no {cause} in {error}");
    }
}

#[test]
fn a_script_that_is_not_utf_8_is_refused_at_its_line() {
    let sandbox = Sandbox::with(&FERRY);
    sandbox.write(
        "g/scripts/cafe.ssl",
        b"procedure talk_p_proc begin\ndisplay_msg(\"Caf\xE9\"); end",
    );
    assert!(sandbox.run("talk g cafe").stderr.contains("cafe.ssl:2"));
}

#[test]
fn a_mods_errors_give_paths_within_its_folder() {
    let sandbox = Sandbox::with(&[
        ("m/data/scripts/scripts.lst", "npc.int"),
        (
            "m/scripts_src/town/npc.ssl",
            "#include \"../sfall/sfall.h\"",
        ),
    ]);
    assert!(
        sandbox
            .run("talk m npc")
            .stderr
            .contains("copy them to scripts_src/sfall")
    );
    assert!(
        sandbox
            .run("talk m/scripts_src/town npc")
            .stderr
            .contains("outside the folder")
    );
}

#[test]
fn a_games_script_is_run_and_talked_to_with_the_games_own_things() {
    let script = "#include \"wayworn.h\"\nprocedure start begin display_msg(\"\" + item_caps_total(self_obj) + GVAR_SECOND); end\n\
                  procedure talk_p_proc begin say(\"I have \" + item_caps_total(self_obj)); end";
    let sandbox = Sandbox::with(&[
        ("g/wayworn.toml", "[globals]\nfirst = 0\nsecond = 0"),
        (
            "g/critters.toml",
            "[miser]\nname = 'Old Gripe'\nscript = 'miser'\nitems = { money = 9 }",
        ),
        ("g/scripts/miser.ssl", script),
    ]);
    assert_eq!(sandbox.run("run g/scripts/miser.ssl").stdout, "01\n");
    assert_eq!(
        sandbox.run("talk g miser").stdout,
        "Old Gripe: \"I have 9\"\n"
    );
}

#[test]
fn open_and_close_do_only_what_they_say() {
    let ran = Sandbox::with(&[]).run_typing("play", "open door\nsearch bandage\ndrop bandage\n");
    for answer in [
        "You open the door.",
        "You see no bandage to search.",
        "You drop bandage x2.",
    ] {
        assert!(
            ran.stdout.contains(answer),
            "no {answer} in:\n{}",
            ran.stdout
        );
    }
}

#[test]
fn a_finished_game_replaces_no_save() {
    let sandbox = Sandbox::with(&[
        ("g/wayworn.toml", "[start]\nmap = 'yard'"),
        ("g/maps/yard.hex", "@,\n---\nscript = 'yard'"),
        (
            "g/scripts/yard.ssl",
            "procedure map_enter_p_proc begin endgame_slideshow; end",
        ),
    ]);
    sandbox.run_typing("play g --saves s", "save\n");
    assert!(sandbox.path("s/quick.save").exists());
    let before = sandbox.files();
    let ran = sandbox.run_typing("play g --saves s --seed 2", "save\n");
    assert!(ran.stdout.contains("there is nothing to save"), "{ran:?}");
    assert!(sandbox.files() == before);
}

/// A yard in which a pedlar stands beside the player, and opens a barter at a word.
fn market() -> Sandbox {
    Sandbox::with(&[
        (
            "g/wayworn.toml",
            "[start]\nmap = 'yard'\n[player]\nitems = { money = 3, gem = 1 }",
        ),
        (
            "g/items.toml",
            "pebble = { cost = 0 }\ngem = { cost = 500 }",
        ),
        (
            "g/critters.toml",
            "pedlar = { script = 'pedlar', barters = true, items = { money = 7, pebble = 1, gem = 1 } }",
        ),
        (
            "g/maps/yard.hex",
            "@p\n---\n[legend]\np = { critter = 'pedlar' }",
        ),
        (
            "g/scripts/pedlar.ssl",
            r#"#include "wayworn.h"
            procedure Greet begin Reply("Buy?"); Option("No.", Node999); end
            procedure talk_p_proc begin Converse(Greet); end"#,
        ),
    ])
}

#[test]
fn buying_and_selling_pay_what_the_merchant_would_take() {
    let orders = "talk pedlar\nbarter\nbuy pebble\nbuy gem\nsell gem\n";
    let ran = market().run_typing("play g", orders);
    for answer in [
        "buy pebble\nIt's a deal.",
        ", and you have 2.",
        "That is worth 500, and they have only 8.",
    ] {
        assert!(ran.stdout.contains(answer), "no {answer} in {ran:?}");
    }
}

#[test]
fn an_order_of_any_length_is_answered() {
    let orders = format!("{}\nsneak of\n", "go ".repeat(200_000));
    let ran = Sandbox::with(&[]).run_typing("play --map cistern --json", &orders);
    assert_eq!(ran.code, 0);
    assert!(ran.stdout.contains("Type sneak, or sneak off."));
}

#[test]
fn a_recording_starts_from_what_was_set() {
    let sandbox = market();
    sandbox.run_typing(
        "play g --set level=3 --set item.money=4 --set luck=9 --record r.scenario",
        "wait\n",
    );
    let recorded = std::fs::read_to_string(sandbox.path("r.scenario")).unwrap();
    let opening = "seed 0\nset luck = 9\nset level = 3\nset item.money = 7\nstart\n";
    assert!(recorded.starts_with(opening), "{recorded}");
    assert_eq!(sandbox.run("test g r.scenario").code, 0);
}

#[test]
fn a_recorded_play_passes_as_a_scenario_until_the_game_differs() {
    let sandbox = Sandbox::copying("game");
    let orders = "talk warden\n2\nundo\n1\n2\n1\n2\nleave\ngo cistern\nengage\nauto 20\n";
    sandbox.run_typing("play game --seed 3 --record trip.scenario", orders);
    let recorded = std::fs::read_to_string(sandbox.path("trip.scenario")).unwrap();
    assert!(
        recorded.contains(
            "choose \"What happened to the well?\"\nexpect text \"It was never a spring."
        )
    );
    assert!(!recorded.contains("Just passing through"));
    let ran = sandbox.run("test game trip.scenario");
    assert_eq!(ran.code, 0, "{ran:?}\n{recorded}");

    let warden = std::fs::read_to_string(sandbox.path("game/scripts/saltmere/warden.ssl")).unwrap();
    sandbox.write(
        "game/scripts/saltmere/warden.ssl",
        warden.replace("never a spring", "once a spring"),
    );
    assert_eq!(sandbox.run("test game trip.scenario").code, 1);
}
