//! `wayworn build`.

use crate::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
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

const GAME: [(&str, &str); 3] = [
    ("wayworn.toml", "title = \"Test\""),
    (
        "scripts/Guard.ssl",
        "#include \"wayworn.h\"\nprocedure lever begin display_msg(SCRIPT_GUARD); end",
    ),
    ("scripts/plain.ssl", EMPTY),
];

#[test]
fn a_game_has_the_standard_header_and_keeps_its_procedures() {
    let sandbox = Sandbox::with(&GAME);
    sandbox.write("scripts/Broken.ssl", "nope");
    let ran = sandbox.run("build --out out");
    assert!(ran.stderr.contains("--> scripts/Broken.ssl:1:1"), "{ran:?}");
    let guard = std::fs::read(sandbox.path("out/guard.int")).unwrap();
    assert!(String::from_utf8_lossy(&guard).contains("lever"));
}

/// A running `build --watch`, which ends when the test does.
struct Watching {
    process: Child,
    results: Receiver<String>,
    sandbox: Sandbox,
}

impl Watching {
    fn start(files: &[(&str, &str)], folder: &str) -> Self {
        let sandbox = Sandbox::with(files);
        let mut command = Command::new(env!("CARGO_BIN_EXE_wayworn"));
        command.args([
            "build",
            folder,
            "--out",
            &format!("{folder}/out"),
            "--watch",
            "--json",
        ]);
        command
            .current_dir(sandbox.path(""))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let (sender, results) = channel();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        Self {
            process,
            results,
            sandbox,
        }
    }

    #[track_caller]
    fn builds(&self, expected: &[&str]) {
        let line = self.results.recv_timeout(Duration::from_secs(30)).unwrap();
        let result: Value = serde_json::from_str(&line).unwrap();
        let built = result["built"].as_array().unwrap().iter();
        assert_eq!(
            built.map(|built| &built["source"]).collect::<Vec<_>>(),
            expected
        );
    }

    /// Renaming is one event, however slow the machine.
    fn save(&self, name: &str, text: &str) -> &Self {
        self.sandbox.write("draft", text);
        std::fs::rename(self.sandbox.path("draft"), self.sandbox.path(name)).unwrap();
        self
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn watching_rebuilds_only_what_depends_on_an_edit() {
    let files = [
        ("src/a.ssl", "#include \"../headers/h.h\""),
        ("src/b.ssl", "#include \"../headers/h.h\""),
        ("src/c.ssl", "#include \"later.h\""),
        ("headers/h.h", EMPTY),
    ];
    let watch = Watching::start(&files, "src");
    watch.builds(&["src/a.ssl", "src/b.ssl"]);
    watch
        .save("headers/h.h", "")
        .builds(&["src/a.ssl", "src/b.ssl"]);
    watch.save("src/b.ssl", EMPTY).builds(&["src/b.ssl"]);
    watch.save("headers/h.h", EMPTY).builds(&["src/a.ssl"]);
    watch.save("src/later.h", EMPTY).builds(&["src/c.ssl"]);
    watch.save("src/d.ssl", EMPTY).builds(&["src/d.ssl"]);
}

#[test]
fn watching_a_game_follows_the_names_in_its_header() {
    let watch = Watching::start(&GAME, ".");
    watch.builds(&["scripts/Guard.ssl", "scripts/plain.ssl"]);
    watch
        .save("scripts/plain.ssl", "")
        .builds(&["scripts/plain.ssl"]);
    watch
        .save("scripts/new.ssl", EMPTY)
        .builds(&["scripts/Guard.ssl", "scripts/new.ssl"]);
}
