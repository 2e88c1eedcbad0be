//! The sample game and mod, with their files saved as other people's editors save them.

use crate::Sandbox;
use wayworn_formats::files::{Layer, SearchPath};

type Form = fn(&str) -> Vec<u8>;

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    String::from_iter(text.lines().map(change)).into()
}

fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Where blanks, tabs or empty lines are part of what a file says.
const DRAWINGS: &[&str] = &[".hex", ".grid", "/map.txt"];

/// TOML, JSON, macros and the symbols of drawings have letter case, and so does `local_vars`.
const CASE_MATTERS: &[&str] = &[
    ".toml",
    ".hex",
    ".grid",
    "/map.txt",
    ".ssl",
    ".h",
    ".lst",
    "friend.scenario",
];

/// Each form, and the endings of the files that it does not suit.
#[rustfmt::skip]
const FORMS: &[(&str, Form, &[&str])] = &[
    ("CRLF", |text| text.replace('\n', "\r\n").into(), &[]),
    ("CRLF twice", |text| text.replace('\n', "\r\r\n").into(), &[".h"]),
    ("CR", |text| text.replace('\n', "\r").into(), &["worldmap.txt", "city.txt", "maps.txt"]),
    ("BOM", |text| format!("\u{feff}{text}").into(), &[]),
    ("UTF-16", utf16, &[".ssl", ".h", "guard.msg", "quests.msg"]),
    ("no last line end", |text| text.trim_end().into(), &[]),
    ("empty last lines", |text| format!("{text}\n\n").into(), &[".lst"]),
    ("trailing blanks", |text| each_line(text, |line| format!("{line} \t\n")), &[".msg", "wayworn.toml"]),
    ("tabs", |text| text.replace("   ", "\t").replace(" = ", "\t=\t").into(), DRAWINGS),
    ("capitals", |text| text.to_uppercase().into(), CASE_MATTERS),
    ("backslashes", |text| text.replace("headers/", "Headers\\").into(), &[]),
];

/// Under a folder whose name has a blank and an accent, with every name in capitals.
fn resave(project: &str, change: impl Fn(&str, &str) -> Vec<u8>) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    let root = format!("{}/tests/samples/{project}", env!("CARGO_MANIFEST_DIR"));
    let files = SearchPath::from(Layer::folder(root));
    for path in files.list_recursive("") {
        let mut text = files.read_text(&path).unwrap();
        if path.ends_with(".ssl") {
            // A finding, whose line must be right, and one that a comment silences.
            text += "procedure use_p_proc begin\n display_msg(\"\" + 1 / 2 * 3.0);\n \
                     set_local_var(0, 1 / 2 * 4); // wayworn: allow(integer-division)\nend\n";
        }
        sandbox.write(
            &format!("Mon Été/{}", path.to_uppercase()),
            change(&path, &text),
        );
    }
    sandbox
}

/// All that is printed, for commands that between them read each file.
fn results(sandbox: &Sandbox) -> Vec<String> {
    let commands = ["check", "test", "odds", "play --terminal --seed 1"];
    let run = |command: &str| {
        let arguments = Vec::from_iter(command.split(' ').chain(["Mon Été"]));
        let ran = sandbox.run_with(&arguments, "quests\ni\nlook\n");
        let words = ran
            .stdout
            .split_whitespace()
            .chain(ran.stderr.split_whitespace());
        format!(
            "{} {}",
            ran.code,
            Vec::from_iter(words)
                .join(" ")
                .to_lowercase()
                .replace('\\', "/")
        )
    };
    commands.map(run).into()
}

#[test]
fn every_form_gives_the_same_results() {
    for project in ["game", "mod"] {
        let expected = results(&resave(project, |_, text| text.into()));
        assert!(expected[0].contains("[integer-division]"), "{expected:?}");
        assert!(expected[1].contains("passed, 0 failed"), "{expected:?}");
        for (name, form, unsuited) in FORMS {
            let change = |path: &str, text: &str| match unsuited.iter().any(|it| path.ends_with(it))
            {
                true => text.into(),
                false => form(text),
            };
            assert_eq!(
                results(&resave(project, change)),
                expected,
                "{project}: {name}"
            );
        }
    }
}

#[test]
fn a_form_that_cannot_be_read_is_named() {
    let latin1: Form = |text| text.chars().map(|letter| letter as u8).collect();
    let unmarked: Form = |text| utf16(text)[2..].to_vec();
    let tabbed: Form = |text| text.replacen(' ', "\t", 1).into();
    #[rustfmt::skip]
    let cases = [
        ("game", "items.toml", latin1, "save the file as utf-8"),
        ("game", "friend.ssl", latin1, "save the file as utf-8"),
        ("game", "friend.msg", latin1, "save the file as utf-8"),
        ("game", "critters.toml", unmarked, "save the file as utf-8"),
        ("game", "map.txt", unmarked, "save the file as utf-8"),
        ("game", "common.h", utf16, "it is saved as utf-16"),
        ("game", "yard.hex", tabbed, "tab"),
        ("game", "cellar.grid", tabbed, "tab"),
        ("game", "encounters.txt", |text| text.replace(" AMBUSH", "\u{a0}AMBUSH").into(), "no-break space"),
        ("mod", "guard.msg", utf16, "text is utf-16"),
        ("mod", "city.txt", FORMS[2].1, "carriage return alone"),
    ];
    for (project, file, form, cause) in cases {
        let change = |path: &str, text: &str| {
            if path.ends_with(file) {
                form(text)
            } else {
                text.into()
            }
        };
        let said = results(&resave(project, change)).concat();
        assert!(
            said.contains(file) && said.contains(cause),
            "{file}: {said}"
        );
    }
}
