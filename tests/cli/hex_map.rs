use crate::Sandbox;
use serde_json::{Value, json};
use wayworn_formats::hex::Hex;
use wayworn_formats::map::{Map, Object, ObjectData};
use wayworn_formats::proto::{LockFlags, ObjectKind, Pid};

const INN: &str = "#####\n#m.>+@\n#####\n===\n<.c\n---\nname = 'Inn'\n[legend]\n\
    m = { critter = 'host', script = 'host', items = ['3 ale'] }\nc = { container = 'chest', lock = {} }\n";

fn shed() -> Vec<u8> {
    let item = |number, hex, data| Object::new(Pid::new(ObjectKind::Item, number), hex, data);
    let chest = item(
        1,
        Some(Hex::CENTRE),
        ObjectData::Container(LockFlags::LOCKED),
    );
    let mut map = Map::new("SHED.MAP");
    map.levels[0].objects.push(
        chest
            .with_script(1)
            .carrying(5, item(2, None, ObjectData::Plain)),
    );
    map.to_bytes()
}

fn json_of(sandbox: &Sandbox, arguments: &str) -> Value {
    let ran = sandbox.run(&format!("map {arguments} --json"));
    assert_eq!(ran.code, 0, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

#[test]
fn a_lone_fallout_map_counts_its_inventories() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("SHED.MAP", shed());
    let map = json_of(&sandbox, "SHED.MAP");
    assert_eq!(
        (&map["object_count"], &map["version"]),
        (&json!(2), &json!(20))
    );
    let chest = &map["objects"][0];
    assert_eq!(
        [
            &chest["hex"],
            &chest["elevation"],
            &chest["pid"],
            &chest["inventory"][0]["count"]
        ],
        [20_100, 0, 1, 5]
    );
    assert_eq!(chest["script"], json!({"number": 2, "name": null}));
}

#[test]
fn the_project_and_its_base_name_things() {
    let sandbox = Sandbox::with(&[
        ("data/scripts/scripts.lst", "a.int\nlatch.int\n"),
        ("base/text/english/game/pro_item.msg", "{100}{}{Tool box}"),
    ]);
    sandbox.write("data/maps/shed.map", shed());
    let shown = sandbox.run("map data/maps/shed.map --base base").stdout;
    assert!(
        shown.contains("20100  container: Tool box, locked, script latch, holds 1 stack"),
        "{shown}"
    );
}

#[test]
fn a_drawn_map_is_shown_a_level_at_a_time() {
    let sandbox = Sandbox::with(&[("inn.hex", INN)]);
    let shown = sandbox.run("map inn.hex").stdout;
    assert!(
        shown.contains("#m.>+@\n") && shown.contains("m  critter: host, script host"),
        "{shown}"
    );
    let cellar = sandbox.run("map inn.hex --level 1").stdout;
    assert!(
        cellar.contains("c  container: chest, locked") && !cellar.contains("#m"),
        "{cellar}"
    );
    assert_eq!(json_of(&sandbox, "inn.hex")["object_count"], 6);
    assert_eq!(json_of(&sandbox, "inn.hex --level 1")["object_count"], 2);
}

#[test]
fn a_broken_project_does_not_hide_its_map() {
    let sandbox = Sandbox::with(&[
        ("wayworn.toml", ""),
        ("items.toml", "["),
        ("maps/inn.hex", INN),
    ]);
    let ran = sandbox.run("map maps/inn.hex");
    assert!(
        ran.code == 0 && ran.stderr.contains("items.toml:1") && ran.stdout.contains("Inn"),
        "{ran:?}"
    );
}

#[test]
fn both_kinds_are_drawn() {
    let sandbox = Sandbox::with(&[("inn.hex", INN)]);
    sandbox.write("shed.map", shed());
    for file in ["inn.hex --level 1 --light 30", "shed.map"] {
        assert_eq!(sandbox.run(&format!("map {file} --png out.png")).code, 0);
        let png = std::fs::read(sandbox.path("out.png")).unwrap();
        assert!(png.starts_with(b"\x89PNG") && png.len() > 2_000);
    }
}

#[test]
fn mistakes_are_explained() {
    let sandbox = Sandbox::with(&[("inn.hex", INN), ("odd.hex", "@.\n.q")]);
    sandbox.write("cut.map", &shed()[..300]);
    for (arguments, cause) in [
        ("odd.hex", "odd.hex:2"),
        ("cut.map", "cut.map"),
        ("inn.hex --level 2", "no level 2"),
        ("inn.hex --format", "for grid maps"),
        ("inn.hex --png inn.hex", "would replace the map"),
        ("inn.hex --base nowhere", "nowhere"),
    ] {
        let ran = sandbox.run(&format!("map {arguments}"));
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}
