//! `survey`, `functions` and `bench engine`.

use crate::Sandbox;

fn game(keeper: &str) -> Sandbox {
    let talk = |node: &str| {
        format!(
            "#include \"wayworn.h\"\nprocedure Deep begin {node} end\n\
             procedure Greet begin Reply(\"Well?\"); Option(\"Go on\", Deep); Option(\"Bye\", Node999); end\n\
             procedure talk_p_proc begin Converse(Greet); end"
        )
    };
    Sandbox::with(&[
        ("wayworn.toml", "title = 'Toll'"),
        ("critters.toml", "man = {}"),
        (
            "maps/gate.hex",
            "@..k\n---\n[legend]\nk = { critter = 'man', script = 'keeper' }",
        ),
        ("scripts/keeper.ssl", &talk(keeper)),
        (
            "scripts/hermit.ssl",
            &talk("Reply(\"\" + random(1, 9) * (2 + 3));"),
        ),
    ])
}

#[test]
fn a_survey_finds_a_fault_deep_in_a_conversation() {
    let ran = game("Reply(\"\" + 1 / global_var(0));").run("survey . --minutes 1");
    assert_eq!(ran.code, 1);
    let expected = "fault: division by zero\n  ./scripts/keeper.ssl:2: in Deep of keeper (on gate)\nmaps: 1, game minutes: 1,";
    assert!(
        ran.stdout
            .replace("./", "")
            .starts_with(&expected.replace("./", "")),
        "{ran:?}"
    );
    assert!(
        ran.stdout.contains("conversations: 2 (scripts: 2)"),
        "{ran:?}"
    );
}

#[test]
fn digests_depend_on_events_and_not_on_levels_or_threads() {
    let digests = |keeper: &str, flags: &str| {
        let ran = game(keeper).run(&format!("survey . --minutes 0 --digest --json {flags}"));
        assert_eq!(ran.code, 0, "{ran:?}");
        serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()["digests"].clone()
    };
    let plain = digests("Reply(\"Yes\");", "-O0 -j1");
    assert_eq!(plain, digests("Reply(\"Yes\");", "-O2 -j2"));
    let edited = digests("Reply(\"No\");", "-O0");
    assert_eq!(plain["hermit"], edited["hermit"]);
    assert_ne!(plain["keeper"], edited["keeper"]);
}

#[test]
fn what_a_project_calls_and_we_lack_is_listed() {
    let sandbox = game("write_int(4, metarule(99, 0));");
    let ran = sandbox.run("functions .");
    assert_eq!(
        (ran.code, ran.stdout.as_str()),
        (
            1,
            "write_int: called by keeper\nmetarule(99): called by keeper\n"
        )
    );
    assert!(
        sandbox
            .run("survey . --minutes 0")
            .stdout
            .starts_with("unimplemented: metarule: rule 99")
    );
    assert_eq!(game("").run("functions .").code, 0);
}

#[test]
fn the_manual_has_the_current_table_of_functions() {
    let is_current = Sandbox::with(&[]).run("functions --markdown").stdout
        == include_str!("../../docs/functions.md");
    assert!(
        is_current,
        "run `wayworn functions --markdown > docs/functions.md`"
    );
}

#[test]
fn the_engine_is_timed_on_the_largest_map() {
    let ran = game("").run("bench engine . --runs 1");
    assert!(
        ran.stdout.starts_with("objects on gate") && ran.stdout.contains("ticks a second"),
        "{ran:?}"
    );
}
