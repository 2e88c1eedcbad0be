//! `wayworn export`, with a mock of the web player. `tests/browser` runs the real one.

use crate::{Ran, Sandbox};
use wayworn_engine::{Game, Project};

const MANIFEST: &str = "title = 'Toll'\n[start]\nmap = 'gate'";
const SCRIPT: &str = "#include \"wayworn.h\"\n#include \"../shared/fee.h\"\n\
                      procedure start begin display_msg(FEE); end";

fn with_player(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(files);
    let version = env!("CARGO_PKG_VERSION");
    sandbox.write("player/player.js", format!("// Wayworn {version}\n"));
    sandbox.write("player/player.wasm.gz", "program");
    sandbox
}

fn game() -> Sandbox {
    with_player(&[
        ("game/wayworn.toml", MANIFEST),
        ("game/maps/gate.grid", "+-+\n| |\n+-+\n"),
        ("game/scripts/keeper.ssl", SCRIPT),
        ("game/shared/fee.h", "#define FEE 2"),
    ])
}

fn export(sandbox: &Sandbox, outputs: &str) -> Ran {
    sandbox.run(&format!("export game --player player {outputs}"))
}

fn site_files(sandbox: &Sandbox) -> Vec<String> {
    let entries = sandbox.path("site").read_dir().unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn read(sandbox: &Sandbox, path: &str) -> String {
    std::fs::read_to_string(sandbox.path(path)).unwrap()
}

/// Exports, and opens the game as the browser would.
fn exported(sandbox: &Sandbox, options: &str) -> Game {
    let ran = export(sandbox, &format!("--web site {options}"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    let mut names = site_files(sandbox).into_iter();
    let name = names.find(|it| it.ends_with("-game.dat")).unwrap();
    assert!(read(sandbox, "site/index.html").contains(&name));
    let bytes = std::fs::read(sandbox.path("site").join(name)).unwrap();
    Game::open(Project::unpack(bytes).unwrap()).unwrap()
}

#[track_caller]
fn assert_refused(ran: &Ran, code: i32, cause: &str) {
    assert!(ran.code == code && ran.stderr.contains(cause), "{ran:?}");
}

#[test]
fn only_what_the_game_needs_is_packed() {
    let sandbox = game();
    #[rustfmt::skip]
    let extras = [
        "Art/Portraits/Страж.PNG", "sound/music/town.ogg",
        ".env", ".git/config", "art/.draft.png", "art/.old/a.png", "art/keeper.psd", "notes.txt",
        "secrets.toml", "quick.save", "maps/quick.save", "tests/walk.scenario", "shared/unused.h",
    ];
    for path in extras {
        sandbox.write(&format!("game/{path}"), path);
    }
    let game = exported(&sandbox, "");
    assert_eq!(
        game.files().list_recursive(""),
        [
            "art/portraits/страж.png",
            "maps/gate.grid",
            "scripts/keeper.ssl",
            "shared/fee.h",
            "sound/music/town.ogg",
            "wayworn-pack.json",
            "wayworn.toml"
        ]
    );
    game.script(game.script_named("keeper").unwrap()).unwrap();
}

#[test]
fn a_mod_is_packed_compiled_and_in_its_language() {
    let sandbox = with_player(&[
        (
            "game/wayworn.toml",
            &format!("kind = 'fallout-mod'\n{MANIFEST}"),
        ),
        ("game/data/maps/gate.grid", "+-+\n| |\n+-+\n"),
        ("game/data/scripts/scripts.lst", "keeper.int"),
        ("game/data/text/polish/dialog/keeper.msg", "{100}{}{Stoj}"),
        ("game/data/text/czech/dialog/keeper.msg", "{100}{}{Stuj}"),
        ("game/scripts_src/keeper.ssl", "procedure start begin end"),
    ]);
    let game = exported(&sandbox, "--language polish");
    let keeper = game.script_named("keeper").unwrap();
    assert!(game.is_mod() && game.script(keeper).is_ok());
    assert_eq!(game.source_of(keeper), None);
    assert_eq!(
        game.dialogue_line(keeper, 100).unwrap().unwrap().text,
        "Stoj"
    );
    assert_eq!(game.files().list_folders("text"), ["text/polish"]);
}

#[test]
fn a_script_that_does_not_compile_stops_the_export() {
    let sandbox = game();
    sandbox.write("game/scripts/dog.ssl", "\nprocedure start begin bark; end");
    assert_refused(&export(&sandbox, "--web site"), 1, "dog.ssl:2");
    assert!(!sandbox.path("site").exists());
}

#[test]
fn a_hidden_include_is_not_published() {
    let sandbox = game();
    sandbox.write("game/scripts/.keys.h", "");
    sandbox.write("game/shared/fee.h", "#define FEE 2\n#include \".keys.h\"");
    assert_refused(&export(&sandbox, "--web site"), 2, ".keys.h is hidden");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_project_is_not_followed() {
    let sandbox = game();
    sandbox.write("diary.png", "private");
    sandbox.write("game/art/title.png", "");
    let link = sandbox.path("game/art/sky.png");
    std::os::unix::fs::symlink(sandbox.path("diary.png"), link).unwrap();
    assert_refused(&export(&sandbox, "--web site"), 2, "sky.png");
    assert!(!sandbox.path("site").exists());
}

#[test]
fn the_title_stays_text() {
    let sandbox = game();
    let title = r#"</title><b x="{{game}}">&"#;
    sandbox.write("game/wayworn.toml", MANIFEST.replace("Toll", title));
    assert_eq!(exported(&sandbox, "").title(), title);
    let page = read(&sandbox, "site/index.html");
    assert!(page.contains("<h1>&lt;/title&gt;&lt;b x=&quot;{{game}}&quot;&gt;&amp;</h1>"));
    assert!(!page.contains("<b "));
}

#[test]
fn an_earlier_export_is_replaced_and_nothing_else() {
    let sandbox = game();
    sandbox.write("site/wayworn-my-notes-game.dat", "mine");
    exported(&sandbox, "--zip site.zip");
    sandbox.write("game/wayworn.toml", MANIFEST.replace("Toll", "Ford"));
    assert_eq!(exported(&sandbox, "--zip site.zip").title(), "Ford");
    let mut files = site_files(&sandbox);
    assert_eq!(files.pop().unwrap(), "wayworn-my-notes-game.dat");
    assert_eq!(files.len(), 4);

    let zip = std::fs::File::open(sandbox.path("site.zip")).unwrap();
    zip::ZipArchive::new(zip)
        .unwrap()
        .extract(sandbox.path("unzipped"))
        .unwrap();
    for name in files {
        let bytes = |folder| std::fs::read(sandbox.path(folder).join(&name)).unwrap();
        assert_eq!(bytes("site"), bytes("unzipped"));
    }

    for (outputs, taken) in [("--web blog", "blog/index.html"), ("--zip a.zip", "a.zip")] {
        sandbox.write(taken, "mine");
        assert_refused(&export(&sandbox, outputs), 2, "not from an earlier export");
        assert_eq!(read(&sandbox, taken), "mine");
    }
}

#[test]
fn without_the_right_player_it_says_what_to_run() {
    let sandbox = game();
    sandbox.write("player/player.js", "// Wayworn 0.0.0\n");
    assert_refused(&export(&sandbox, "--web site"), 2, "another version");
    let ran = sandbox.run("export --web site --player nowhere");
    assert_refused(&ran, 2, "\n    cargo web-player\n");
}
