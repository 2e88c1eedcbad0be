use super::*;
use crate::hex::path::{self, Reach};

pub(crate) const TOWN: &str = r#"
 #######,,,,
 #m.c.>#,&,,
 #..$..D::@*
 #######,t~~
===
#####
#<!L#
#####
---
name = "Saltmere"
script = "saltmere"
wall = "brick"

[[level]]
[[level]]
name = "Cellar"
light = 20
floor = "flagstone"

[legend]
c = { container = "chest", items = ["rope"], lock = { pick = false, key = "tin_key" } }
D = { door = "gate", lock = { difficulty = 20 }, id = "gate" }
"$" = { item = "12 coin" }
t = { trigger = "ambush", radius = 2 }
L = { stairs = "ladder", to = "caves", entry = "well", id = "ladder", facing = "west" }
z = { scenery = "well" }

[legend.m]
critter = "merchant"
script = "mara"
team = "town"
items = ["lantern",
    "20 coin"]
equipped = ["knife"]
"#;

fn town() -> HexMap {
    HexMap::parse(TOWN).unwrap()
}

fn find<'a>(map: &'a HexMap, what: &str) -> &'a Placed {
    map.things
        .iter()
        .find(|it| &*it.thing.what.text == what)
        .unwrap()
}

fn brief(name: &Name) -> (&str, u32) {
    (&name.text, name.line)
}

fn failure(text: &str) -> String {
    HexMap::parse(text).unwrap_err().to_string()
}

#[test]
fn names_keep_their_lines() {
    let map = town();
    assert_eq!(brief(map.script.as_ref().unwrap()), ("saltmere", 12));
    let merchant = find(&map, "merchant");
    assert_eq!((merchant.spot.line, merchant.spot.column), (3, 3));
    assert_eq!(Some(merchant.spot.hex), hex_at(2, 2));
    assert_eq!(brief(&merchant.thing.what), ("merchant", 30));
    let items: Vec<_> = merchant
        .thing
        .items
        .iter()
        .map(|it| (it.count, brief(&it.item), it.equipped))
        .collect();
    assert_eq!(
        items,
        [
            (1, ("lantern", 33), false),
            (20, ("coin", 34), false),
            (1, ("knife", 35), true)
        ]
    );
    assert_eq!(find(&map, "coin").thing.count, 12);
    assert_eq!(
        (brief(&map.triggers[0].script), map.triggers[0].radius),
        (("ambush", 25), 2)
    );
    assert_eq!(
        map.unused_symbols.iter().map(brief).collect::<Vec<_>>(),
        [("z", 27)]
    );
}

#[test]
fn locks_are_read() {
    let map = town();
    assert_eq!(
        find(&map, "gate").thing.lock,
        Some(Lock {
            difficulty: 20,
            pick: true,
            key: None
        })
    );
    let lock = find(&map, "chest").thing.lock.as_ref().unwrap();
    assert_eq!(
        (lock.pick, lock.key.as_ref().map(brief)),
        (false, Some(("tin_key", 22)))
    );
}

#[test]
fn levels_have_their_own_ground() {
    let map = town();
    let art = |level: usize, column, row| {
        &*map.levels[level]
            .cell_at(hex_at(column, row).unwrap())
            .unwrap()
            .art
    };
    assert_eq!(
        [art(0, 1, 1), art(0, 3, 2), art(0, 9, 2), art(0, 11, 4)],
        ["brick", "dirt", "grass", "water"]
    );
    assert_eq!([art(1, 0, 0), art(1, 2, 1)], ["brick", "flagstone"]);
    assert_eq!(map.levels[0].ground_at(hex_at(0, 1).unwrap()), None);
    assert_eq!([map.levels[0].light, map.levels[1].light], [None, Some(20)]);
    assert_eq!(map.encounter_starts[0].elevation.number(), 1);
}

#[test]
fn ways_lead_where_they_should() {
    let map = town();
    let (down, up) = (find(&map, "stairs_down"), find(&map, "stairs_up"));
    assert_eq!(
        down.leads,
        Some(Link::Here(up.spot.arrival(Direction::SouthEast)))
    );
    assert_eq!(
        up.leads,
        Some(Link::Here(down.spot.arrival(Direction::SouthEast)))
    );
    assert_eq!(find(&map, "exit").leads, Some(Link::World));
    let ladder = find(&map, "ladder");
    let Some(Link::Map {
        map: to,
        entry: Some(entry),
    }) = &ladder.leads
    else {
        panic!("{ladder:?}")
    };
    assert_eq!([brief(to), brief(entry)], [("caves", 26), ("well", 26)]);
    assert_eq!(
        map.entries,
        [(
            ladder.thing.id.clone().unwrap(),
            ladder.spot.arrival(Direction::West)
        )]
    );
}

#[test]
fn a_wide_entry_means_its_middle_and_can_be_the_start() {
    let map = HexMap::parse("***.p\n---\n[legend]\n'*' = { id = 'Gate' }\np = { entry = 'gate' }")
        .unwrap();
    assert_eq!(Some(map.start.hex), hex_at(1, 0));
    assert_eq!(map.things[0].leads, Some(Link::World));
    assert_eq!(map.things[3].leads, Some(Link::Here(map.start)));
}

#[test]
fn an_entry_adds_to_a_built_in_character_or_replaces_it() {
    let map = HexMap::parse("@+^\n---\n[legend]\n'+' = { lock = {} }\n'^' = { trigger = 'trap' }")
        .unwrap();
    let [door] = &map.things[..] else {
        panic!("{:?}", map.things)
    };
    assert!(door.thing.kind == ThingKind::Door && door.thing.lock.is_some());
    assert_eq!(map.triggers.len(), 1);
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let windows = format!("\u{feff}{}", TOWN.replace('\n', " \t\r\n"));
    assert_eq!(HexMap::parse(&windows).unwrap(), town());
}

/// Every drawing of four by three that is accepted is walked on hexes just as it is by eye.
#[test]
fn walls_hold_and_corridors_lead_through() {
    let mut accepted = 0;
    for walls in 0..1 << 11 {
        let is_wall = |at: usize| walls << 1 >> at & 1 == 1;
        let symbol = |at| {
            if at == 0 {
                '@'
            } else if is_wall(at) {
                '#'
            } else {
                '.'
            }
        };
        let rows: Vec<String> = (0..3)
            .map(|row| (0..4).map(|it| symbol(row * 4 + it)).collect())
            .collect();
        let Ok(map) = HexMap::parse(&rows.join("\n")) else {
            continue;
        };
        let mut by_eye = [false; 12];
        let mut pending = vec![0_usize];
        while let Some(at) = pending.pop() {
            if at < 12 && !is_wall(at) && !std::mem::replace(&mut by_eye[at], true) {
                pending.extend([at + 4, at.wrapping_sub(4)]);
                pending.extend(
                    [(at % 4 < 3).then(|| at + 1), (at % 4 > 0).then(|| at - 1)]
                        .into_iter()
                        .flatten(),
                );
            }
        }
        let blocked = |hex| map.levels[0].ground_at(hex) != Some(Ground::Floor);
        let reach = Reach::flood(map.start.hex, 99, blocked);
        assert_eq!(
            std::array::from_fn(|at| reach.contains(hex_at(at % 4, at / 4).unwrap())),
            by_eye,
            "{rows:?}"
        );
        accepted += 1;
    }
    assert!(accepted > 900);
}

#[test]
fn drawn_walls_stop_sight() {
    let map = town();
    let is_wall = |hex| {
        map.levels[0].ground_at(hex) == Some(Ground::Wall) || hex == find(&map, "gate").spot.hex
    };
    for (column, row) in (2..7).flat_map(|column| [(column, 2), (column, 3)]) {
        assert!(!path::in_sight(
            map.start.hex,
            hex_at(column, row).unwrap(),
            is_wall
        ));
    }
}

#[test]
fn slips_in_the_drawing_point_at_the_character() {
    let wide = "@".to_owned() + &".".repeat(MAX_SIDE);
    for (text, expected) in [
        (
            "@.\n.M\n---\nlegend.m.critter = 'x'",
            "line 2:2: 'M' is not in the legend; did you mean 'm'?",
        ),
        ("@\t.", "line 1:2: a tab has no sure width"),
        (
            "@\nname = 'x'",
            "line 2:1: 'n' is not in the legend; is the line `---` missing",
        ),
        (
            "@#\n#.",
            "line 1:1: this floor meets the floor at line 2, column 2 only across a corner",
        ),
        (
            "@\n===\n.\n===\n.\n===\n.",
            "line 6: a map has at most three levels",
        ),
        ("@\n===\n", "line 3: nothing is drawn here"),
        ("..", "line 1: the party has nowhere to start"),
        ("@.@", "line 1:3: the party already starts on line 1"),
        (
            "@>>\n===\n<",
            "line 1:3: these stairs lead nowhere; draw a `<`",
        ),
        (
            "@s\n---\nlegend.s.stairs = 'x'",
            "line 1:2: these stairs lead nowhere; give them",
        ),
        (
            "@gg\n---\nlegend.g = { critter = 'x', id = 'bo' }",
            "line 1:3: `g` has the id `bo`",
        ),
        (&wide, "line 1:197: a level is at most 196"),
    ] {
        assert!(failure(text).starts_with(expected), "{}", failure(text));
    }
}

#[test]
fn slips_in_the_legend_name_their_line() {
    for (entry, expected) in [
        (
            "a = { criter = 'x' }",
            "unknown key `criter`; did you mean `critter`?",
        ),
        ("a = 'guard'", "expected a table such as { critter"),
        (
            "a = { door = 'x', lock = 20 }",
            "expected a table such as { difficulty",
        ),
        ("a = { facing = 'wset' }", "did you mean `west`?"),
        ("ab = {}", "one visible character"),
        (
            "a = { critter = 'x', item = 'y' }",
            "give only one of critter",
        ),
        (
            "a = { scenery = 'x', lock = {} }",
            "`lock` goes only with a door or a container",
        ),
        ("a = { script = 'x' }", "for a place, use `trigger`"),
        ("a = { item = '0 coin' }", "a count is one number from 1"),
        ("a = { wall = 'x', to = 'y' }", "nobody can stand here"),
        ("a = { entry = 'gaet' }", "did you mean `gate`?"),
        ("a = { id = 'GATE' }", "also given on line 4"),
        (
            "a = { to = 'world', entry = 'x' }",
            "the world map has no entries",
        ),
        ("[[level]]\n[[level]]", "this level is not drawn"),
        ("[[level]]\nlight = 101", "from 0 to 100"),
    ] {
        let drawing = if entry.starts_with('a') { "@ag" } else { "@g" };
        let problem = HexMap::parse(&format!("{drawing}\n---\n[legend]\ng.id = 'gate'\n{entry}"))
            .unwrap_err();
        assert_eq!(
            problem.line,
            Some(4 + entry.lines().count() as u32),
            "{problem}"
        );
        assert!(problem.message.contains(expected), "{problem}");
    }
}

#[test]
fn a_road_runs_on_under_a_mark() {
    for drawing in [",,,\n:@:\n,,,", ",:,\n,@,\n,:,"] {
        let map = HexMap::parse(drawing).unwrap();
        assert_eq!(&*map.levels[0].cell_at(map.start.hex).unwrap().art, "road");
    }
}
