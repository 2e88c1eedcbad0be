//! A downloaded project reaches nothing outside itself, and its text stays text.
#![cfg(unix)]

use crate::Sandbox;

const PRIVATE: &str = "hunter2";

/// The samples as `game` and `mod`, beside a folder of private files.
fn beside_private_files() -> Sandbox {
    let sandbox = Sandbox::copying("tests/samples");
    for project in ["game", "mod"] {
        let sample = sandbox.path(&format!("tests/samples/{project}"));
        std::fs::rename(sample, sandbox.path(project)).unwrap();
    }
    for name in ["notes.txt", "key.h", "guard.ssl", "a.scenario", "yard.hex"] {
        sandbox.write(&format!("private/{name}"), format!("{PRIVATE} = 1\n"));
    }
    sandbox
}

fn link(sandbox: &Sandbox, name: &str, target: &str) {
    let name = sandbox.path(name);
    _ = (std::fs::remove_file(&name), std::fs::remove_dir_all(&name));
    std::os::unix::fs::symlink(sandbox.path(target), name).unwrap();
}

fn output(sandbox: &Sandbox, command: &str) -> String {
    let ran = sandbox.run_typing(command, "look\ni\nquests\ntalk renee\n");
    ran.stdout + &ran.stderr
}

#[test]
fn no_link_leads_out() {
    #[rustfmt::skip]
    let cases = [
        ("game/wayworn.toml", "private/notes.txt", "check game"),
        ("game/items.toml", "private/notes.txt", "play game --terminal"),
        ("game/maps/yard.hex", "private/yard.hex", "check game"),
        ("game/scripts/common.h", "private/key.h", "build game --out out"),
        ("game/scripts", "private", "build game --out out"),
        ("game/tests", "private", "test game"),
        ("game/tests/b.scenario", "private/notes.txt", "test game"),
        ("game/maps", "private", "world --into game"),
        ("game/.generated", "private/notes.txt", "world --into game"),
        ("mod/scripts_src/headers/define.h", "private/key.h", "check mod"),
        ("mod/scripts_src/headers/define.h", "private/key.h", "build mod --out out"),
        ("mod/scripts_src/guard.ssl", "private/guard.ssl", "build mod --out out"),
        ("mod/scripts_src/headers/define.h", "private/notes.txt", "disasm mod/scripts_src/guard.ssl"),
        ("mod/scripts_src", "private", "build mod --out out"),
        ("mod/data", "tests/elsewhere", "check mod"),
    ];
    for (name, target, command) in cases {
        let sandbox = beside_private_files();
        sandbox.write(
            "tests/elsewhere/scripts/scripts.lst",
            format!("{PRIVATE}.int"),
        );
        if command.starts_with("world") {
            std::fs::remove_file(sandbox.path("game/world/map.txt")).unwrap();
        }
        link(&sandbox, name, target);
        let said = output(&sandbox, command);
        assert!(
            said.contains("symbolic link") && !said.contains(PRIVATE),
            "{name}: {said}"
        );
        assert_eq!(sandbox.path("private").read_dir().unwrap().count(), 5);
    }
}

#[test]
fn a_link_may_lead_to_sfalls_headers_or_to_a_folder_that_was_named() {
    let sandbox = beside_private_files();
    std::fs::rename(
        sandbox.path("mod/scripts_src/headers"),
        sandbox.path("shared"),
    )
    .unwrap();
    link(&sandbox, "mod/scripts_src/headers", "shared");
    let codes = |commands: [&str; 2]| commands.map(|it| sandbox.run(it).code);
    assert_eq!(codes(["build mod --out out", "test mod"]), [1, 1]);
    assert_eq!(
        codes(["build mod --out out -I shared", "test mod --base shared"]),
        [0, 0]
    );
    sandbox.write("shared/sfall.h", "");
    assert_eq!(codes(["build mod --out out", "test mod"]), [0, 0]);

    sandbox.write("shared/notes.txt", PRIVATE);
    sandbox.write(
        "mod/scripts_src/guard.ssl",
        "#include \"headers/notes.txt\"",
    );
    for command in ["build mod --out out", "test mod"] {
        assert!(!output(&sandbox, command).contains(PRIVATE));
    }
}

#[test]
fn no_path_in_a_script_leads_out() {
    let sandbox = beside_private_files();
    let absolute = sandbox.path("private/notes.txt").display().to_string();
    sandbox.write("private/a.ini", format!("[a]\nb={PRIVATE}"));
    let script = "mod/scripts_src/guard.ssl";
    for path in [
        "../../private/notes.txt",
        "..\\\\private\\\\notes.txt",
        &absolute,
    ] {
        let ini = path.replace("notes.txt", "a.ini");
        let sources = [
            format!("#include \"{path}\""),
            format!(
                "#line 1 \"{path}\"\nprocedure start begin display_msg(\"\" + 1 / 2 * 3.0); end"
            ),
            format!("procedure talk_p_proc begin display_msg(get_ini_string(\"{ini}|a|b\")); end"),
        ];
        for source in sources {
            sandbox.write(script, &source);
            let single = ["compile -p", "run", "disasm"].map(|it| format!("{it} {script}"));
            let whole = ["build mod --out out", "check mod", "talk mod guard"];
            for command in single.iter().map(String::as_str).chain(whole) {
                let said = output(&sandbox, command);
                assert!(!said.contains(PRIVATE), "{command}, {source}: {said}");
            }
        }
    }
}

#[test]
fn a_script_writes_no_file() {
    let script = r#"procedure start begin
        sfall_func2("set_ini_setting", "../a.ini|a|b", 1); sfall_func2("set_ini_setting", "a.ini|a|b", 1);
        fs_write_byte(fs_create("a.bin", 4), 1); display_msg("done");
    end"#;
    let sandbox = Sandbox::with(&[("in/a.ssl", script)]);
    assert_eq!(output(&sandbox, "run in/a.ssl"), "done\n");
    assert_eq!(
        sandbox.files().into_keys().collect::<Vec<_>>(),
        ["in/a.ssl"]
    );
}

#[test]
fn a_games_text_stays_text() {
    const TEXT: &str = "\u{1b}]0;x\u{7}\u{9b}2J<script>[a](b){0}";
    let sandbox = beside_private_files();
    let edit = |path: &str, old: &str, new: &str| {
        let text = std::fs::read_to_string(sandbox.path(path)).unwrap();
        sandbox.write(path, text.replace(old, new));
    };
    let in_toml = TEXT
        .replace('\u{1b}', "\\u001b")
        .replace('\u{7}', "\\u0007");
    edit("game/wayworn.toml", "Two lines", &in_toml);
    edit("game/maps/yard.hex", "Yard", &in_toml);
    edit("game/maps/cellar.grid", "Cellar", &in_toml);
    edit("game/world/encounters.txt", "A mêlée", TEXT);
    edit("game/scripts/friend.ssl", "Ça va", TEXT);
    sandbox.write("game/scripts/odd.ssl", format!("#include \"{TEXT}\""));
    let commands = [
        "play game --terminal",
        "play game --json",
        "talk game friend",
        "talk game odd",
        "test game",
        "check game",
        "check game --brief",
        "check game --json",
        "check game --sarif",
        "build game --out out",
        "compile -p game/scripts/odd.ssl",
        "odds game --json",
        "graph game friend",
        "map game/maps/yard.hex",
        "map game/maps/cellar.grid",
    ];
    for command in commands {
        let said = output(&sandbox, command);
        let steers = said.contains(['\u{1b}', '\u{7}', '\u{9b}']);
        assert!(said.contains("script>") && !steers, "{command}: {said:?}");
    }
    assert!(output(&sandbox, "check game --sarif").contains(r"\\[a\\](b){{0}}"));
    sandbox.run("graph game friend --svg a.svg");
    let svg = std::fs::read_to_string(sandbox.path("a.svg")).unwrap();
    assert!(svg.contains("&lt;script&gt;") && !svg.contains(['\u{1b}', '\u{7}']));
}
