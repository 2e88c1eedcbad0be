use crate::Sandbox;
use std::io::Write;
use wayworn_grid::{Action, Direction::*, Document, Map, Named, Party, Passage, Point, Rest, Walk};

fn load(sandbox: &Sandbox, name: &str) -> Map {
    let text = std::fs::read_to_string(sandbox.path(&format!("game/maps/{name}.grid"))).unwrap();
    Document::parse(&text).unwrap().into_map()
}

/// A FRUA area 3 wide and 2 high. Event 1, at 1,0, says HI! once; event 2, at 2,0, leads to
/// column 2, row 1 of area 7; event 3 is a temple.
fn area() -> Vec<u8> {
    let mut file = vec![0; 12_962];
    let mut put = |at: usize, bytes: &[u8]| file[at..][..bytes.len()].copy_from_slice(bytes);
    put(0, b"FORM\0\0\0\0AMOD");
    put(26, &[2, 3, 4, 9, 1]);
    put(38, &[0, 0, 2, 0, 1, 2, 4, 0]);
    put(70 + 4, &[0, 0, 0, 128]);
    put(142, b"CRYPT");
    put(158 + 16, b"Pit");
    put(
        322,
        &[
            0xe1,
            0x02,
            0x67,
            0x31,
            0,
            0,
            0,
            0,
            0,
            0,
            1,
            0,
            0,
            0,
            0,
            0,
            2,
            1 << 2,
        ],
    );
    put(3786, &[2, 1, 0, 0, 0, 0, 0, 0, 1]);
    put(
        3786 + 20,
        &[11, 0, 0, 0, 0, 0, 0, 0x0c, 1, 2, 0, 0, 0, 0, 7],
    );
    put(3786 + 40, &[9]);
    put(5800, &[3]);
    put(6200, &[0b0010_0000, 0b1001_1000, 0b0100_0000]);
    file
}

fn design() -> [(&'static str, Vec<u8>); 3] {
    let mut settings = vec![0; 388];
    settings[..7].copy_from_slice(b"A \"Dig\"");
    settings[48..61].copy_from_slice(b"\x07\x02\0\0Iron Key\0");
    [
        ("dig.dsn/GEO005.DAT", area()),
        ("dig.dsn/geo007.dat", area()),
        ("dig.dsn/Game001.dat", settings),
    ]
}

struct Anyone;

impl Party for Anyone {
    fn has_item(&mut self, _: &Named) -> bool {
        false
    }

    fn holds(&mut self, _: &Named) -> bool {
        true
    }
}

#[test]
fn a_frua_design_becomes_a_game_that_can_be_walked() {
    let sandbox = Sandbox::with(&[]);
    design()
        .iter()
        .for_each(|(name, bytes)| sandbox.write(&format!("in/{name}"), bytes));
    let ran = sandbox.run("import in --out game");
    assert!(ran.stdout.contains("2  `temple` events"), "{ran:?}");
    let manifest = std::fs::read_to_string(sandbox.path("game/wayworn.toml")).unwrap();
    let start = "title = 'A \"Dig\"'\n\n[start]\nmap = \"area007\"\nentry = \"start\"\n";
    assert!(manifest.starts_with(start), "{manifest}");
    let played = sandbox.run_typing("play game --terminal --map area005", "look\n");
    assert_eq!((played.code, played.stderr.as_str()), (0, ""));
    let (map, next) = (load(&sandbox, "area005"), load(&sandbox, "area007"));
    assert_eq!(next.start().pose, Point::new(2, 1).facing(South));

    let corner = Point::new(0, 0);
    assert_eq!((map.width(), map.height()), (3, 2));
    assert_eq!(
        map[corner].faces.map(|face| face.passage),
        [
            Passage::Blocked,
            Passage::Door,
            Passage::Locked,
            Passage::Secret
        ]
    );
    assert_eq!(&map[map[corner.facing(South)].art], "set9 wall2");
    assert_eq!(
        map.lock(corner.facing(South)).unwrap().key,
        Some("iron_key".into())
    );
    assert!(map.lock(corner.facing(West)).is_some());
    assert_eq!(
        (
            &map[map[Point::new(2, 0)].zone],
            map.zone(Point::new(2, 0)).unwrap().rest
        ),
        ("pit", Rest::Forbidden)
    );

    let mut walk = Walk::new(&map, &map.start());
    let mut happened = Vec::new();
    for toward in [East, West, East, East] {
        walk.step(&map, toward, &mut Anyone);
        happened.extend(std::iter::from_fn(|| walk.next_action(&map, &mut Anyone)));
    }
    let [
        Action::Text(text),
        Action::Travel {
            map: to,
            entry: Some(entry),
            ..
        },
    ] = happened[..]
    else {
        panic!("{happened:?}")
    };
    assert_eq!((text[0].as_str(), to.text.as_str()), ("HI!", "area007"));
    assert_eq!(
        next.entry(&entry.text).unwrap().pose,
        Point::new(2, 1).facing(West)
    );
}

#[test]
fn a_zip_or_one_area_imports_and_replaces_nothing_unasked() {
    let sandbox = Sandbox::with(&[
        ("game/wayworn.toml", "title = 'mine'"),
        ("game/items.toml", "[rope] # mine"),
        ("game/maps/area007.grid", "mine"),
    ]);
    let mut archive = zip::ZipWriter::new(std::fs::File::create(sandbox.path("dig.zip")).unwrap());
    for (name, bytes) in design() {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(&bytes).unwrap();
    }
    archive.finish().unwrap();
    assert_eq!(sandbox.run("import dig.zip --out game").code, 2);
    assert!(!sandbox.path("game/maps/area005.grid").exists());
    assert_eq!(sandbox.run("import dig.zip --out game --force").code, 0);
    assert_eq!(
        load(&sandbox, "area007").rules.title.as_deref(),
        Some("CRYPT")
    );
    assert_eq!(
        std::fs::read(sandbox.path("game/wayworn.toml")).unwrap(),
        b"title = 'mine'"
    );
    let items = std::fs::read_to_string(sandbox.path("game/items.toml")).unwrap();
    assert!(items.starts_with("[rope] # mine\n") && items.contains("cost = 1"));

    sandbox.write("GEO009.DAT", area());
    assert!(
        sandbox
            .run("import GEO009.DAT --out game")
            .stdout
            .contains("transfers to an area or a cell that is not there, in area009")
    );
    sandbox.write("GEO010.DAT", &area()[..9000]);
    assert!(
        sandbox
            .run("import GEO010.DAT --out game")
            .stderr
            .contains("cut short")
    );
}

#[test]
fn packed_and_stored_geo_blocks_give_the_same_lopsided_map() {
    let mut block = vec![0; 1026];
    for (plane, byte) in [0x17, 0xf0, 0x85, 0b11_11_01_00].into_iter().enumerate() {
        block[2 + plane * 256 + 2 * 16 + 5] = byte;
    }
    let runs = block
        .chunk_by(|a, b| a == b)
        .flat_map(|run| run.chunks(128));
    let packed: Vec<_> = runs
        .flat_map(|run| {
            [
                if run.len() == 1 {
                    0
                } else {
                    (run.len() as u8).wrapping_neg()
                },
                run[0],
            ]
        })
        .collect();
    let entry = |id: u8, offset: u32, size: u16, stored: usize| {
        [
            &[id][..],
            &offset.to_le_bytes(),
            &size.to_le_bytes(),
            &(stored as u16).to_le_bytes(),
        ]
        .concat()
    };
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "GEO3.DAX",
        [
            vec![18, 0],
            entry(4, 0, 0, 1026),
            entry(20, 1026, 1026, packed.len()),
            block,
            packed,
        ]
        .concat(),
    );
    assert_eq!(sandbox.run("import GEO3.DAX --out game").code, 0);

    let map = load(&sandbox, "geo3_20");
    assert_eq!(map, load(&sandbox, "geo3_4"));
    let at = Point::new(5, 2);
    let faces = map[at].faces.map(|face| (&map[face.art], face.passage));
    assert_eq!(
        faces,
        [
            ("set1 wall1", Passage::Blocked),
            ("set2 wall2", Passage::Door),
            ("set3 wall5", Passage::Locked),
            ("none", Passage::Open)
        ]
    );
    assert!(!map.lock(at.facing(South)).unwrap().pick);
    assert_eq!((&map[map[at].backdrop], &map[map[at].event]), ("hall", "a"));
    assert_eq!(
        map.sides()
            .filter(|&side| map[side].passage != Passage::Open)
            .count(),
        3
    );
}
