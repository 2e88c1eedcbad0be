//! `wayworn build`.

use crate::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

const EMPTY: &str = "procedure start begin end";

fn outputs(sandbox: &Sandbox) -> Vec<String> {
    let entries = sandbox.path("out").read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_broken_script_does_not_stop_the_rest() {
    let sandbox = Sandbox::with(&[
        ("a.ssl", "procedure start begin\nnope;\nend"),
        ("deep/Er/GOOD.SSL", EMPTY),
    ]);
    let ran = sandbox.run("build . --out out");
    assert_eq!((ran.code, outputs(&sandbox)), (1, vec!["good.int".into()]));
    assert!(
        ran.stderr.contains("--> a.ssl:2:1") && ran.stdout.contains("1 failed"),
        "{ran:?}"
    );
    let result: Value =
        serde_json::from_str(&sandbox.run("build . --out out --json").stdout).unwrap();
    assert_eq!(result["failed"], json!(["a.ssl"]));
    assert_eq!(result["diagnostics"][0]["line"], 2);
}

#[test]
fn a_mod_builds_what_the_game_would_load() {
    let sandbox = Sandbox::with(&[
        (
            "data/Scripts/SCRIPTS.LST",
            "Guard.int ; a guard # local_vars=2\r\ndoor.int\r\n",
        ),
        ("scripts_src/town/guard.ssl", EMPTY),
        ("scripts_src/town/draft.ssl", EMPTY),
        ("scripts_src/template/door.ssl", EMPTY),
        ("scripts_src/global/gl_speed.ssl", EMPTY),
        ("scripts_src/global/hs_barter.ssl", EMPTY),
    ]);
    assert!(
        sandbox
            .run("build . --out out")
            .stdout
            .contains("Left out 2 sources")
    );
    assert_eq!(
        outputs(&sandbox),
        ["gl_speed.int", "guard.int", "hs_barter.int"]
    );
    sandbox.run("build . --out out --all -j1");
    assert_eq!(outputs(&sandbox).len(), 5);
}

#[test]
fn missing_sfall_headers_are_one_error() {
    let sandbox = Sandbox::with(&[
        (
            "scripts_src/headers/define.h",
            "#include \"../sfall/sfall.h\"",
        ),
        (
            "scripts_src/town/a.ssl",
            "#include \"..\\HEADERS\\Define.h\"\nnope",
        ),
        ("scripts_src/town/b.ssl", "#include \"../headers/define.h\""),
        (
            "scripts_src/town/c.ssl",
            "#include \"../sfall/lib.arrays.h\"",
        ),
    ]);
    let ran = sandbox.run("build . --out out");
    assert_eq!(
        (ran.code, ran.stderr.matches("error").count()),
        (1, 1),
        "{}",
        ran.stderr
    );
    assert!(
        ran.stderr.contains("copy them to scripts_src/sfall")
            && ran.stderr.contains("in 3 scripts")
    );
}

#[test]
fn two_sources_with_one_name_are_refused() {
    let sandbox = Sandbox::with(&[("a/door.ssl", EMPTY), ("b/Door.ssl", EMPTY)]);
    let ran = sandbox.run("build . --out out");
    assert_eq!((ran.code, outputs(&sandbox).len()), (1, 0));
    assert!(
        ran.stderr
            .contains("a/door.ssl and b/Door.ssl would each become door.int")
    );
}

#[test]
fn a_folder_without_scripts_is_wrong_usage() {
    let sandbox = Sandbox::with(&[("notes.txt", "")]);
    assert_eq!(sandbox.run("build . --out out").code, 2);
    assert_eq!(sandbox.run("build nowhere --out out").code, 2);
}

/// Ends the process when the test does, however it does.
struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn watching_rebuilds_only_what_depends_on_an_edit() {
    let sandbox = Sandbox::with(&[
        ("src/a.ssl", "#include \"../headers/h.h\""),
        ("src/b.ssl", "#include \"../headers/h.h\""),
        ("src/c.ssl", "#include \"later.h\""),
        ("headers/h.h", EMPTY),
    ]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayworn"));
    command
        .args("build src --out src/out --watch --json".split(' '))
        .current_dir(sandbox.path(""));
    let mut running = Running(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let (sender, results) = std::sync::mpsc::channel();
    let mut lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    let next_build = || {
        let result: Value =
            serde_json::from_str(&results.recv_timeout(Duration::from_secs(30)).unwrap()).unwrap();
        result["built"]
            .as_array()
            .unwrap()
            .iter()
            .map(|built| built["source"].clone())
            .collect::<Value>()
    };
    // Renaming is one event, however slow the machine.
    let save = |name: &str, text: &str| {
        sandbox.write("draft", text);
        std::fs::rename(sandbox.path("draft"), sandbox.path(name)).unwrap();
    };
    assert_eq!(next_build(), json!(["src/a.ssl", "src/b.ssl"]));
    save("headers/h.h", "procedure start begin exit; end");
    assert_eq!(next_build(), json!(["src/a.ssl", "src/b.ssl"]));
    save("src/b.ssl", EMPTY);
    assert_eq!(next_build(), json!(["src/b.ssl"]));
    save("headers/h.h", EMPTY);
    assert_eq!(next_build(), json!(["src/a.ssl"]));
    save("src/later.h", EMPTY);
    assert_eq!(next_build(), json!(["src/c.ssl"]));
    save("src/d.ssl", EMPTY);
    assert_eq!(next_build(), json!(["src/d.ssl"]));
}
