use crate::Sandbox;
use std::fs;

const SMALL: &str = "--size 24x16 --land 60";

fn read(sandbox: &Sandbox, path: &str) -> String {
    fs::read_to_string(sandbox.path(path)).unwrap()
}

fn maps(sandbox: &Sandbox, game: &str) -> Vec<String> {
    let names = fs::read_dir(sandbox.path(game).join("maps")).unwrap();
    let mut names: Vec<_> = names
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_new_game_plays() {
    let sandbox = Sandbox::with(&[]);
    assert_eq!(sandbox.run("new g --seed 7").code, 0);
    let ran = sandbox.run_typing("play g --terminal", "talk warden\n1\n1\n1\nquests\nleave\n");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert!(
        ran.stdout.contains("did with the beacon's lens"),
        "{}",
        ran.stdout
    );
}

#[test]
fn regenerating_keeps_edits_and_replaces_the_rest() {
    let sandbox = Sandbox::with(&[("g/notes.txt", "mine"), ("g/README.md", "my readme")]);
    sandbox.run(&format!("new g --seed 1 {SMALL}"));
    let items = read(&sandbox, "g/items.toml") + "\n[spoon]\n";
    sandbox.write("g/items.toml", &items);
    let dungeon = maps(&sandbox, "g")
        .into_iter()
        .find(|name| name.ends_with(".grid"))
        .unwrap();
    sandbox.write(&format!("g/maps/{dungeon}"), "+-+\n| |\n+-+\n");
    sandbox.write(
        "g/wayworn.toml",
        read(&sandbox, "g/wayworn.toml").replace('\n', "\r\n"),
    );

    let ran = sandbox.run(&format!("world --into g --seed 2 {SMALL}"));
    assert!(
        ran.stdout.contains("kept your items.toml") && ran.stdout.contains(&dungeon),
        "{ran:?}"
    );
    assert_eq!(
        ["items.toml", "notes.txt", "README.md"].map(|name| read(&sandbox, &format!("g/{name}"))),
        [&items, "mine", "my readme"]
    );

    sandbox.run(&format!("new fresh --seed 2 {SMALL}"));
    assert_eq!(
        read(&sandbox, "g/wayworn.toml"),
        read(&sandbox, "fresh/wayworn.toml")
    );
    let mut expected = [maps(&sandbox, "fresh"), vec![dungeon]].concat();
    expected.sort();
    assert_eq!(maps(&sandbox, "g"), expected);
}

#[test]
fn an_edited_world_map_is_never_given_another_world() {
    let sandbox = Sandbox::with(&[("old/wayworn.toml", "title = 'Mine'")]);
    sandbox.run(&format!("new g {SMALL}"));
    sandbox.write(
        "g/world/map.txt",
        read(&sandbox, "g/world/map.txt") + "# mine\n",
    );
    let before = maps(&sandbox, "g");
    assert!(
        sandbox
            .run(&format!("world --into g {SMALL}"))
            .stdout
            .contains("kept your world/map.txt")
    );
    assert_eq!(
        sandbox
            .run(&format!("world --into g --seed 2 {SMALL}"))
            .code,
        2
    );
    assert_eq!(maps(&sandbox, "g"), before);
    assert!(sandbox.run("new old").stderr.contains("is a game already"));
}

#[test]
fn a_world_that_would_break_the_authors_files_is_refused_whole() {
    let sandbox = Sandbox::with(&[]);
    sandbox.run(&format!("new g --seed 7 {SMALL}"));
    assert!(sandbox.run("new g").stderr.contains("is a game already"));
    sandbox.write(
        "g/wayworn.toml",
        read(&sandbox, "g/wayworn.toml") + "# mine\n",
    );
    let before = (maps(&sandbox, "g"), read(&sandbox, "g/world/map.txt"));

    let ran = sandbox.run(&format!("world --into g --seed 8 {SMALL}"));
    assert!(
        ran.code == 2 && ran.stderr.contains("nothing was changed"),
        "{ran:?}"
    );
    assert_eq!(
        (maps(&sandbox, "g"), read(&sandbox, "g/world/map.txt")),
        before
    );
    assert_eq!(sandbox.run("play g").code, 0);
}

#[test]
fn a_new_game_passes_its_own_scenarios() {
    for seed in 1..=3 {
        let sandbox = Sandbox::with(&[]);
        sandbox.run(&format!("new g --seed {seed} {SMALL}"));
        let ran = sandbox.run("test g");
        assert!(ran.code == 0 && ran.stdout.contains("3 passed"), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_commands_that_it_suggests_can_be_pasted() {
    let sandbox = Sandbox::with(&[]);
    let new = || sandbox.run_with(&["new", "my $game", "--size", "24x16", "--land", "60"], "");
    assert!(new().stdout.contains("`wayworn play 'my $game'`"));
    assert!(new().stderr.contains("`wayworn world --into 'my $game'`"));
}
