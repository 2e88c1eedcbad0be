use crate::map;
use wayworn_grid::{Action, Direction::*, Document, Notation, Passage, Point};

const BOXED: &str = "+-----+\n|   D |\n+D+ +-+\n| |\n+-+-+ +\n";
const DOORS: &str = "_______\n|._ +_|\n|_|__\n";

#[test]
fn each_notation_is_recognised_and_printed_as_drawn() {
    let drawings = [
        (Notation::Boxed, "+---+-+\n|   D |\n+D+ +-+\n| |\n+-+-+ +\n"),
        (Notation::Compact, "_______\n|__ |_|\n|_|__\n"),
        (Notation::Spaced, " _ _ _\n|_  |_|\n|_|_\n"),
        (Notation::Doors, DOORS),
    ];
    let reference = map(BOXED);
    for (notation, text) in drawings {
        let document = Document::parse(text).unwrap();
        assert_eq!(
            (document.notation(), document.print(notation).as_str()),
            (notation, text)
        );
        let is_open = |map: &wayworn_grid::Map| {
            map.sides()
                .map(|side| map[side].passage == Passage::Open)
                .collect::<Vec<_>>()
        };
        assert_eq!(is_open(document.map()), is_open(&reference));
    }
    assert_eq!(map(DOORS), reference);
    assert_eq!((reference.width(), reference.height()), (3, 2));
    assert_eq!(
        reference[Point::new(0, 1).facing(North)].passage,
        Passage::Door
    );
    assert_eq!(
        reference[Point::new(2, 1).facing(East)].passage,
        Passage::Open
    );
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    let text = include_str!("../../../../game/maps/cistern.grid");
    for saved in [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.replace('\n', " \t\n"),
        format!("\n\n{text}\n\n"),
    ] {
        assert_eq!(map(&saved), map(text));
    }
}

#[test]
fn an_open_north_border_needs_no_line() {
    for text in [
        "\n| |_|\n|___|",
        "| |_|\n|___|",
        "| | |\n| +-+\n|   |\n+---+",
    ] {
        let map = map(text);
        assert_eq!((map.width(), map.height()), (2, 2), "{text}");
        assert_eq!(map[Point::new(1, 0).facing(North)].passage, Passage::Open);
        assert_eq!(
            map[Point::new(1, 0).facing(South)].passage,
            Passage::Blocked
        );
    }
}

#[test]
fn errors_point_at_the_character() {
    let with = |settings| format!("+---+\n|a b|\n+---+\n---\n{settings}");
    let cases = [
        (
            "+---+\n|  |\n+---+".into(),
            "line 2:4: `|` cannot stand inside a cell",
        ),
        (
            "# ж\n_____\n|_-_|".into(),
            "line 3:3: `-` cannot stand on an east or west edge",
        ),
        ("+---+\n|\t|\n+---+".into(), "line 2:2: a tab"),
        ("+---+\n|жQ |\n+---+".into(), "line 2:3: `Q` is on an edge"),
        ("+---+\n| ^ |\n+---+".into(), "line 2:3: `^` is on an edge"),
        ("#####\n#...#".into(), "line 1: there is no drawing"),
        (
            format!("{DOORS}\nzones: a = x\n_______\n|a_ +b|\n|_|__"),
            "line 7:6: `b` is not in this sheet's legend",
        ),
        (
            format!("{DOORS}\nmarks:\n|a_ +b|\n|_|__"),
            "line 5: this sheet has 2 lines",
        ),
        (
            format!("{DOORS}title = 'x'"),
            "line 4: this is no part of a drawing",
        ),
        (
            with("[event.a]\ntxet = 'x'"),
            "line 6:1: unknown key `txet`; did you mean `text`?",
        ),
        (
            with("[entry]\nin = 'c south'"),
            "line 6:6: no cell of the drawing has the mark `c`",
        ),
        (
            with("[entry]\nin = '2,0'"),
            "line 6:6: 2,0 is outside the map",
        ),
        (
            with("[event.a]\nthen = 'ambsh'\n[event.ambush]"),
            "line 6: unknown event `ambsh`; did you mean `ambush`?",
        ),
        (
            with("[event.c]"),
            "line 5:8: nothing sets off the event `c`",
        ),
        (
            with("[event.a]\nexit = 'world'\ntext = 'x'"),
            "line 7:1: the party has left by now",
        ),
        (
            with("[event.a]\nfight = '5-2 rat'"),
            "line 6:9: the range 5-2 runs backwards",
        ),
        ("_".repeat(9000) + "\n|", "line 1: this map is 4500x1 cells"),
        (
            r#"[{"x": 0, "y": 0}, {"x": 0, "y": 0}]"#.into(),
            "cell 0,0 is given twice",
        ),
        (
            "[{\"x\": 0, \"y\": 0,\n\"move_east\": \"ajar\"}]".into(),
            "line 2:19: unknown variant `ajar`",
        ),
    ];
    for (text, start) in cases {
        let problem = Document::parse(&text).unwrap_err().to_string();
        assert!(problem.starts_with(start), "{problem}");
    }
}

#[test]
fn comments_survive_every_notation() {
    let text = "# one\n\n# two\n+---+  # three\n|a D|\n# four\n+---+\n\n# five\nzones: w = wet # six\n+---+\n|w  | # seven\n+---+\n# eight\n---\n[event.a] # nine\n"
        .replace("a D|", "aD |");
    let original = Document::parse(&text).unwrap();
    let mut json = Vec::new();
    original.write_json(&mut json).unwrap();
    let from_json = Document::parse(str::from_utf8(&json).unwrap())
        .unwrap()
        .print(Notation::Boxed);
    for printed in Notation::ALL
        .map(|notation| original.print(notation))
        .into_iter()
        .chain([from_json])
    {
        let document = Document::parse(&printed).unwrap();
        assert_eq!(document.print(document.notation()), printed);
        let back = document.print(Notation::Boxed);
        for word in "one two three four five six seven eight nine".split(' ') {
            assert_eq!(back.matches(&format!("# {word}")).count(), 1, "{back}");
        }
    }
}

#[test]
fn areas_are_named_by_rooms_rectangles_and_sheets() {
    let map = map("\
+-----+---+
|a    D   |
|     |   |
|  b  |  c|
+-----+---+
zones: w = wet
+-----+---+
|a    Dw  |
|     |   |
|  b  |  c|
+-----+---+
---
backdrop = 'cave'
[zone.all]
area = 'all'
[zone.hall]
room = 'b'
wall = 'brick'
[[paint]]
area = 'a..b'
backdrop = 'sky'
");
    let row = |y, name: fn(&wayworn_grid::Cell) -> wayworn_grid::Name| {
        (0..5)
            .map(|x| &map[name(&map[Point::new(x, y)])])
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(row(0, |cell| cell.zone), "hall hall hall wet all");
    assert_eq!(row(1, |cell| cell.backdrop), "sky sky cave cave cave");
    assert_eq!(
        row(1, |cell| cell.faces[East as usize].art),
        "none none brick none stone"
    );
    assert_eq!(&map[map[Point::new(3, 1).facing(West)].art], "stone");
}

#[test]
fn names_keep_their_lines_and_long_text_flows() {
    let map = map(
        "+-+\n|a|\n+-+\n---\n[event.a]\ntext = '''\none\n  two\n\nthree\n'''\nfight = [\n'rat',\n'2-3 salt crab']",
    );
    let [Action::Text(text), Action::Fight(foes)] =
        map.event(Point::new(0, 0))[0].actions.as_slice()
    else {
        panic!()
    };
    assert_eq!(text, &["one two", "three"]);
    assert_eq!(
        (
            foes[1].name.text.as_str(),
            foes[1].name.line,
            foes[1].count.most
        ),
        ("salt crab", 14, 3)
    );
}

#[test]
fn a_bare_list_of_json_cells_is_a_map() {
    let map = map(
        r#"[{"x": 2, "y": 1, "zone": "old town", "event": "none", "wall_west": "shop door", "move_west": "unlocked door"}]"#,
    );
    let side = Point::new(2, 1).facing(West);
    assert_eq!(
        (
            map.width(),
            map.height(),
            &map[map[side].art],
            map[side].passage
        ),
        (3, 2, "shop door", Passage::Door)
    );
    assert_eq!(map[side.reverse()].passage, Passage::Open);
}

#[test]
fn a_setting_with_no_effect_is_noted_and_the_map_opens() {
    for (settings, expected) in [
        (
            "[[event.x]]\nat = 'a'\n[[event.x]]\nat = '0,0'\n[[event.x]]\nat = '1,0'",
            "line 10:6: an earlier step has another `at`",
        ),
        (
            "[event.none]\nat = 'a'",
            "line 5:8: `none` means that a cell has no event",
        ),
        (
            "[[paint]]\nwall = 'brick'",
            "line 5:1: say where this paint goes",
        ),
        (
            "[edge.a]\nkey = 'iron_key'",
            "line 5:7: no edge of the drawing has the letter `a`",
        ),
    ] {
        let document = Document::parse(&format!("+---+\n|a  |\n+---+\n---\n{settings}")).unwrap();
        let ignored = Vec::from_iter(document.notes().ignored.iter().map(ToString::to_string));
        assert!(
            ignored.len() == 1 && ignored[0].starts_with(expected),
            "{ignored:?}"
        );
    }
}

#[test]
fn an_event_called_none_is_in_no_cell() {
    let map = map("+---+\n|a  |\n+---+\n---\n[event.a]\nthen = 'none'\n[event.none]\nrest = 1");
    assert_eq!(map.event(Point::new(1, 0)), []);
}

#[test]
fn settings_can_name_cells_only_so_often() {
    let drawing = format!("{}{}|", "_".repeat(201), "\n".repeat(100));
    let painted = |times| {
        let areas = "'ALL', ".repeat(times);
        Document::parse(&format!("{drawing}\n---\n[[paint]]\narea = [{areas}]"))
    };
    assert!(painted(3).is_ok());
    let problem = painted(1000).unwrap_err();
    assert_eq!(problem.line, Some(104));
    assert!(problem.message.contains("too many times"), "{problem}");
}
