use crate::Sandbox;

const CELLAR: &str = "# cellar\n+-----+\n|aD   |\n+-----+\n---\n[event.a] # here\ntext = 'Damp.'\n";

fn cellar() -> Sandbox {
    Sandbox::with(&[("cellar.grid", CELLAR)])
}

#[test]
fn a_map_is_shown_with_a_summary() {
    let ran = cellar().run("map cellar.grid");
    assert!(
        ran.stdout
            .ends_with("3x1 cells, 8 walls, 1 doors, boxed notation\nevent a: text\n"),
        "{ran:?}"
    );
}

#[test]
fn json_has_the_eleven_facts_and_is_read_back() {
    let sandbox = cellar();
    let text = sandbox.run("map cellar.grid --json").stdout;
    let json: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&json["width"], &json["height"]), (&3.into(), &1.into()));
    let second = serde_json::json!({
        "x": 1, "y": 0, "backdrop": "none", "zone": "none", "event": "none",
        "wall_north": "stone", "wall_east": "none", "wall_south": "stone", "wall_west": "stone",
        "move_north": "blocked", "move_east": "open", "move_south": "blocked", "move_west": "unlocked door",
    });
    assert_eq!(json["cells"][1], second);
    sandbox.write("cellar.json", &text);
    sandbox.write(
        "back.txt",
        sandbox.run("map cellar.json --to spaced").stdout,
    );
    assert_eq!(sandbox.run("map back.txt --to json").stdout, text);
}

#[test]
fn format_rewrites_the_file_and_keeps_comments() {
    let sandbox = cellar();
    assert_eq!(sandbox.run("map cellar.grid --format --to doors").code, 0);
    let expected = "# cellar\n_______\n|_+___|\n\nmarks:\n_______\n|a+___|\n---\n[event.a] # here\ntext = 'Damp.'\n";
    assert_eq!(sandbox.run("map cellar.grid --format").code, 0);
    assert_eq!(
        std::fs::read_to_string(sandbox.path("cellar.grid")).unwrap(),
        expected
    );
}

#[test]
fn a_fault_is_shown_under_its_character() {
    let ran = Sandbox::with(&[("bad.grid", CELLAR.replace("aD  ", "a | ").as_str())])
        .run("map bad.grid --format");
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.starts_with("error: bad.grid:3:4: "), "{ran:?}");
    assert!(ran.stderr.ends_with("\n  |a |  |\n     ^\n"), "{ran:?}");
}

#[test]
fn pictures_show_the_plan_or_the_view() {
    let sandbox = cellar();
    let picture = |options| {
        assert_eq!(
            sandbox
                .run(&format!("map cellar.grid --png out.png {options}"))
                .code,
            0
        );
        std::fs::read(sandbox.path("out.png")).unwrap()
    };
    assert!(picture("").starts_with(b"\x89PNG"));
    let door = picture("--at a --facing east --size 65x49");
    assert_eq!(door[16..24], [0, 0, 0, 65, 0, 0, 0, 49]);
    assert_ne!(door, picture("--at 0,0 --facing west --size 65x49"));
    assert!(
        sandbox
            .run("map cellar.grid --at a")
            .stdout
            .contains("Ahead: a door.")
    );
    assert_eq!(sandbox.run("map cellar.grid --at 3,0").code, 2);
    assert_eq!(sandbox.run("map cellar.grid --png cellar.grid").code, 2);
}
