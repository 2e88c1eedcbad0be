use crate::{Ran, Sandbox};

const FERRY: &str = r#"#include "wayworn.h"
procedure Greet; procedure Cross; procedure Haggle; procedure Stuck;
procedure talk_p_proc begin Converse(Greet); end
procedure timed_event_p_proc begin display_msg("The ferry lands."); end
procedure Greet begin
   Reply("Five coins to cross.");
   if (player_money >= 5) then Option("Here are five.", Cross);
   Option("Here is a story instead.", Haggle);
   Option("Ticket #2?", Stuck);
end
procedure Cross begin
   item_caps_adjust(dude_obj, -5);
   set_global_var(GVAR_CROSSED, 1);
   add_timer_event(self_obj, game_ticks(30), 0);
end
procedure Haggle begin
   if (is_success(roll_vs_skill(dude_obj, SKILL_SPEECH, 0))) then Reply("Then " + random(1, 4) + ".");
   else Reply("Heard it.");
end
procedure Stuck begin Reply("Share " + 10 / local_var(3)); end
"#;

fn ferry(scenario: &str) -> Sandbox {
    Sandbox::with(&[
        ("g/wayworn.toml", "title = 'Ferry'\n[globals]\ncrossed = 0"),
        ("g/scripts/ferry.ssl", FERRY),
        ("g/tests/a.scenario", scenario),
    ])
}

fn play(scenario: &str) -> Ran {
    ferry(scenario).run("test g")
}

#[test]
fn scenarios_set_state_choose_roll_wait_and_expect() {
    let text = r#"
        scenario Paying   # a comment
        set money = 7
        talk to ferry
        expect text "five COINS"
        choose "are five"
        expect the end
        expect money = 2
        expect gvar.crossed >= 1
        wait 1 minute
        expect text "lands"

        scenario Haggling
        set money = 0
        meet ferry
        roll success, 3
        talk
        expect no option "are five"
        expect option "Ticket #2?" # not this
        choose 1
        expect text "Then 3.""#;
    let saved_on_windows = format!("\u{feff}{}", text.replace('\n', " \r\n\t"));
    for text in [text, &saved_on_windows] {
        let ran = ferry(text).run("test g --coverage");
        let expected = "2 passed, 0 failed.\nscripts/ferry.ssl:20: not reached: Stuck\nReached 3 of 4 dialogue procedures.\n";
        assert_eq!((ran.code, ran.stdout.as_str()), (0, expected), "{ran:?}");
    }
}

#[test]
fn a_failure_names_its_line_and_shows_the_scene() {
    for (steps, complaint) in [
        (
            "choose \"Here\"",
            "more than one option holds \"Here\"\n  | Five coins to cross.\n  | 1. Here are five.",
        ),
        ("expect money < 5", "expected money < 5, but it is 9"),
        ("expect the end", "the conversation goes on"),
        (
            "choose \"Ticket\"",
            "a script failed: scripts/ferry.ssl:20: in Stuck of ferry: division by zero",
        ),
        (
            "choose 2",
            "the next roll is `6`, but the script rolls for success or failure",
        ),
    ] {
        let ran = play(&format!("set money = 9\nroll 6\ntalk to ferry\n{steps}"));
        assert_eq!(ran.code, 1);
        assert!(
            ran.stdout
                .contains(&format!("a.scenario:4: failed: {complaint}")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_step_that_cannot_be_read_is_wrong_usage() {
    for (step, cause) in [
        ("chose 1", "did you mean `choose`?"),
        ("talk to fery", "did you mean `ferry`?"),
        ("set gvar.crosed = 1", "did you mean"),
        ("expect text five", "quotation marks"),
        ("wait 3 moons", "ticks, seconds, minutes or hours"),
    ] {
        let ran = play(&format!("# first\n{step}"));
        assert_eq!(ran.code, 2);
        assert!(
            ran.stderr.contains("a.scenario:2") && ran.stderr.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
fn a_reload_restarts_the_variables_of_a_mods_script() {
    let script = "variable talks; procedure start begin end
        procedure talk_p_proc begin talks += 1; set_local_var(0, talks); end";
    let scenario = "talk to a\ntalk\nexpect lvar.0 = 2\nreload\ntalk\nexpect lvar.0 = 1";
    let ran = Sandbox::with(&[
        (
            "m/data/scripts/scripts.lst",
            "player.int\na.int ; # local_vars=1",
        ),
        ("m/scripts_src/a.ssl", script),
        ("s.txt", scenario),
    ])
    .run("test m s.txt --json");
    assert!(
        ran.code == 0 && ran.stdout.contains(r#""passed":true"#),
        "{ran:?}"
    );
}

#[test]
fn random_play_finds_a_fault_and_says_how_to_meet_it_again() {
    let sandbox = Sandbox::with(&[]);
    assert_eq!(sandbox.run("new g --seed 1").code, 0);
    let random = "test g --random --games 2 --commands 40";
    assert_eq!(sandbox.run(random).code, 0);
    sandbox.write(
        "g/scripts/gl_broken.ssl",
        "variable none; procedure start begin none := 1 / none; end",
    );
    let ran = sandbox.run(random);
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout
            .contains("division by zero\n  again with --random --games 1 --seed 0"),
        "{ran:?}"
    );
}

#[test]
fn the_replay_of_a_finding_fails_until_the_bug_is_mended() {
    let sandbox = ferry("");
    let ran = sandbox.run("check g --rule script-fault --json");
    let finding: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let replay = finding["replay"].as_str().unwrap();
    assert_eq!(replay, "meet ferry\ntalk\nchoose \"Ticket #2?\"\n");
    sandbox.write("g/tests/a.scenario", replay);
    assert!(
        sandbox
            .run("test g")
            .stdout
            .contains("a.scenario:3: failed")
    );
    sandbox.write("g/scripts/ferry.ssl", FERRY.replace("10 /", "10 +"));
    assert_eq!(sandbox.run("test g").code, 0);
}

#[test]
fn a_step_of_real_play_fails_where_a_player_would() {
    let yard = "*@.#.\n*.c+k\n*..#.\n---\n[legend]\n\
        c = { container = 'chest', id = 'box', items = ['3 money'] }\n\
        k = { scenery = 'well' }\n'+' = { lock = { pick = false } }";
    let sandbox = Sandbox::with(&[
        ("g/wayworn.toml", "[start]\nmap = 'yard'"),
        ("g/maps/yard.hex", yard),
    ]);
    for (steps, verdict) in [
        ("walk to box\ntake all\nexpect money = 3", "2 passed"),
        ("walk to well", "cannot get there"),
        ("walk to wel", "did you mean `well`"),
        ("walk to stairs", "here are: chest, door"),
        ("walk to box\ntake all\ntake money", "chest has no money"),
        ("walk to box\npick lock", "not locked"),
        ("fight", "there is no fight"),
        ("expect the epilogue", "has not been finished"),
    ] {
        sandbox.write("g/tests/a.scenario", format!("start\n{steps}"));
        let ran = sandbox.run("test g --seeds 2");
        assert!(ran.stdout.contains(verdict), "{steps}: {ran:?}");
    }
}

#[test]
fn only_a_players_own_moves_make_a_transcript() {
    let transcribe = |meeting: &str| {
        let sandbox = ferry(&format!(
            "seed 4\nset luck = 9\nstart\n{meeting}\nchoose \"story\""
        ));
        sandbox.write(
            "g/wayworn.toml",
            "[start]\nmap = 'bank'\n[globals]\ncrossed = 0",
        );
        sandbox.write("g/critters.toml", "[ferry]\nscript = 'ferry'");
        let map = ",,,,,,,,\n,@,,,,f,\n,,,,,,,,\n---\n[legend]\nf = { critter = 'ferry' }";
        sandbox.write("g/maps/bank.hex", map);
        sandbox.write(
            "g/scripts/ferry.ssl",
            FERRY.replace(", Haggle)", ", Node999)"),
        );
        sandbox.run("test g --transcript")
    };
    let ran = transcribe("walk to ferry\ntalk");
    let transcript: serde_json::Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    assert_eq!(transcript["seed"], 4);
    assert_eq!(transcript["settings"], serde_json::json!([["luck", "9"]]));
    let commands = transcript["commands"].as_array().unwrap().iter();
    assert!(
        commands
            .map(|it| &it["command"])
            .eq(["approach", "talk", "choose"])
    );

    let ran = transcribe("talk to ferry");
    assert!(ran.code == 1 && ran.stderr.contains("`walk to`"), "{ran:?}");
}
