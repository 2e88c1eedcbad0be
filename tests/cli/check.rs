use crate::Sandbox;
use serde_json::Value;

const GUARD: &str = "procedure start begin\n   if (dude_obj == 1) then debug_msg(\"x\");\nend\n";

fn small_mod() -> Sandbox {
    Sandbox::with(&[
        ("mod/data/scripts/scripts.lst", "Guard.int\r\n"),
        ("mod/scripts_src/Town/Guard.ssl", GUARD),
        (
            "mod/data/text/English/Game/A.msg",
            "{1}{}{a}\r\n{1}{}{b}\r\n",
        ),
    ])
}

#[test]
fn findings_have_real_paths_in_every_format() {
    let sandbox = small_mod();
    let ran = sandbox.run("check mod");
    assert_eq!(ran.code, 1, "{ran:?}");
    assert!(
        ran.stdout
            .contains("--> scripts_src/Town/Guard.ssl:2, in start\n   | if (dude_obj == 1)")
    );
    let json = sandbox.run("check ./mod --json -j 1").stdout;
    let first: Value = serde_json::from_str(json.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&first["rule"], &first["path"]),
        (
            &"msg-duplicate-id".into(),
            &"data/text/English/Game/A.msg".into()
        )
    );
    let log: Value = serde_json::from_str(&sandbox.run("check mod --sarif").stdout).unwrap();
    let place = &log["runs"][0]["results"][1]["locations"][0]["physicalLocation"];
    assert_eq!(place["region"]["startLine"], 2);
}

#[test]
fn files_are_named_from_here_or_from_the_project() {
    let sandbox = small_mod();
    for file in ["mod/scripts_src/Town/Guard.ssl", "scripts_src"] {
        let ran = sandbox.run(&format!("check mod {file} --brief"));
        assert_eq!(ran.stdout.lines().count(), 1, "{ran:?}");
        assert!(ran.stdout.ends_with("[type-confusion]\n"));
    }
    assert_eq!(sandbox.run("check mod gone.ssl").code, 2);
}

#[test]
fn a_baseline_survives_moved_lines_and_not_new_bugs() {
    let sandbox = small_mod();
    assert_eq!(sandbox.run("check mod --write-baseline known").code, 0);
    sandbox.write("mod/scripts_src/Town/Guard.ssl", format!("\n\n{GUARD}"));
    sandbox.write("mod/data/text/English/Game/A.msg", "\n{1}{}{a}\n{1}{}{b}\n");
    assert_eq!(sandbox.run("check mod --baseline known").code, 0);
    sandbox.write(
        "mod/scripts_src/Town/Guard.ssl",
        GUARD.replace("== 1", "== 2"),
    );
    assert_eq!(sandbox.run("check mod --baseline known").code, 1);
    assert_eq!(
        sandbox
            .run("check mod --write-baseline mod/data/scripts/scripts.lst")
            .code,
        2
    );
}

#[test]
fn comments_and_settings_silence_rules() {
    let sandbox = small_mod();
    let allowed = GUARD.replace("   if", "// wayworn: allow(type-confusion)\nif");
    sandbox.write("mod/scripts_src/Town/Guard.ssl", allowed);
    let settings = [
        ("ignore = ['data/text/*/game']", 0),
        ("allow.msg-duplicate-id = ['**/a.msg']", 0),
        ("rules.msg-duplicate-id = 'note'", 0),
        ("rules.msg-syntax = 'off'", 1),
        ("rules.msg-sintax = 'off'", 2),
    ];
    for (setting, code) in settings {
        sandbox.write(
            "mod/wayworn.toml",
            format!("kind = 'fallout-mod'\n[check]\n{setting}"),
        );
        let ran = sandbox.run("check mod");
        assert_eq!(ran.code, code, "{setting}: {ran:?}");
    }
}

#[test]
fn the_built_in_game_is_clean() {
    let ran = Sandbox::with(&[]).run("check --brief");
    assert_eq!((ran.code, ran.stdout.as_str()), (0, ""));
}

#[test]
fn the_manual_is_current() {
    let manual = include_str!("../../docs/check-rules.md").replace('\r', "");
    let is_current = Sandbox::with(&[]).run("check --explain").stdout == manual;
    assert!(
        is_current,
        "run `wayworn check --explain > docs/check-rules.md`"
    );
}
