use super::*;

const MAP: &str = "\
A...f
....f
f..≈f
---
[terrain.plain]
symbol = '.'
rate = 'rare'
table = 'Near'
maps = ['meadow']
[terrain.forest]
symbol = 'f'
rate = 30
table = 'Near'
[terrain.lake]
symbol = '≈'
impassable = true
[area.Home]
marker = 'A'
map = 'home'
[[region]]
beyond = 2
table = 'Far'
[[region]]
symbol = '1'
tables = { forest = 'Odd' }
[[region]]
from = [1, 1]
to = [0, 1]
table = 'Odd'
[paint]
regions = '''
...11
.....
1....
'''
";
const TABLES: &str = "\
[Encounter Table: Near]
wolves = Chance:10%, Enc:(1-2) Grey_Wolves AMBUSH Player, If(Player(Level) > 1)
[Encounter Table: Far]
[Encounter Table: Odd]
[Encounter: Grey_Wolves]
pack = Ratio:100%, pid:wolf, Script:howl
position = wedge
";

fn table_initials(atlas: &Atlas) -> String {
    let initial = |x, y| {
        let table = atlas.ground(Square::new(x, y)).unwrap().table;
        table.map_or("-", |table| &atlas[table].name[..1])
    };
    let row = |y| String::from_iter((0..atlas.width()).map(|x| initial(x, y)));
    Vec::from_iter((0..atlas.height()).map(row)).join(" ")
}

#[test]
fn later_regions_lie_over_earlier_ones() {
    let atlas = game(MAP, TABLES);
    assert_eq!(table_initials(&atlas), "NNNFO OOFFF OFFFF");
    assert_eq!(atlas.ground(Square::new(0, 0)).unwrap().rates, [4; 3]);
    let saved = ["home", "meadow"].map(|name| atlas[atlas.map_named(name).unwrap()].saved);
    assert_eq!(saved, [true, false]);
    assert_eq!(
        atlas.tables[0].entries[0].description,
        Description::Text("Grey Wolves.".into())
    );
}

#[test]
fn files_as_windows_saves_them_mean_the_same() {
    let saved = |text: &str| {
        format!(
            "\u{feff}{}",
            text.replace('\n', " \r\n").replace(" = ", "\t=\t")
        )
    };
    let (clean, other) = (game(MAP, TABLES), game(&saved(MAP), &saved(TABLES)));
    assert_eq!(
        (clean.squares, clean.tables, clean.areas),
        (other.squares, other.tables, other.areas)
    );
}

#[test]
fn lines_may_end_in_a_lone_return() {
    let atlas = game(&MAP.replace('\n', "\r"), &TABLES.replace('\n', "\r"));
    assert_eq!(table_initials(&atlas), table_initials(&game(MAP, TABLES)));
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (right, wrong, error) in [
        (
            "....f",
            "...f",
            "map.txt:2: this row has 4 squares, and the first has 5",
        ),
        ("f..≈f", "f..≈x", "map.txt:3:5: 'x' is no terrain's"),
        (
            "f..≈f",
            "A..≈f",
            "map.txt:3:1: the marker `A` is also at [0, 0]",
        ),
        (
            "'rare'",
            "'rar'",
            "map.txt:7: there is no rate `rar`; did you mean `rare`?",
        ),
        (
            "symbol = 'f'",
            "symbol = '.'",
            "map.txt:11: `.` is taken on line 6",
        ),
        ("impassable", "impasable", "map.txt:16:1: "),
        (
            "marker = 'A'",
            "marker = 'A'\nterrain = 'lake'",
            "map.txt:17: the start is on impassable",
        ),
        (
            "table = 'Far'",
            "table = 'Fir'",
            "map.txt:22: there is no encounter table `Fir`; did you mean `Far`?",
        ),
        ("[1, 1]", "[1, 3]", "map.txt:27: [1, 3] is off the map"),
        ("1....", "1.2..", "map.txt:34:3: '2' is no region's"),
        (
            "Chance:10%",
            "Chanse:10%",
            "encounters.txt:2: unknown field `Chanse`; did you mean `Chance`?",
        ),
        (
            "Chance:10%, ",
            "",
            "encounters.txt:2: an entry needs a chance",
        ),
        ("10%", "1O%", "encounters.txt:2: expected a whole number"),
        (
            "(1-2)",
            "(2-1)",
            "encounters.txt:2: the range (2-1) runs backwards",
        ),
        ("(1-2)", "(1-99999)", "encounters.txt:2: expected 0 to 1000"),
        (
            ") Grey_Wolves",
            ") Gray_Wolves",
            "encounters.txt:2: there is no group `Gray_Wolves`; did",
        ),
        (
            "> 1)",
            "> 1",
            "encounters.txt:2: the last `If(` is not closed",
        ),
        (
            "Level",
            "Levle",
            "encounters.txt:2: unknown term `Player(Levle)`; did",
        ),
        (
            "Table: Odd",
            "Table: far",
            "encounters.txt:4: `Encounter Table: far` is already given on line 3",
        ),
        (
            "pid:wolf",
            "pid:wofl",
            "encounters.txt:6: there is no critter or item `wofl`; did you mean `wolf`?",
        ),
        ("wedge", "wegde", "encounters.txt:7: unknown formation"),
    ] {
        let (map, tables) = (MAP.replace(right, wrong), TABLES.replace(right, wrong));
        let files = [("world/map.txt", &*map), ("world/encounters.txt", &*tables)];
        let found = load(Reading::AsWritten, &files).unwrap_err().to_string();
        assert!(found.starts_with(&format!("world/{error}")), "{found}");
    }
}

#[test]
fn fallouts_files_can_be_read_as_written() {
    let entries = "enc_05=Chance:1\nenc_01=Chance:3";
    let files = [
        (
            "data/worldmap.txt",
            &*tiled(2, "Rock,No_Fill,Rare,Common,Forced", entries),
        ),
        (
            "data/maps.txt",
            "[Map 7]\nlookup_name=Old Mill\nmap_name=MILL\ncan_rest_here=Yes,No,Yes\nrandom_start_point_1=elev:0, tile_num:5",
        ),
        (
            "data/city.txt",
            "[Area 3]\narea_name=Mill\nworld_pos=122,121\nsize=Small\nstart_state=On\nentrance_2=On,1,1,old mill,-1,-1,2",
        ),
    ];
    let atlas = load(Reading::AsWritten, &files).unwrap();
    assert_eq!(probabilities(&atlas, &Traveller::default()), [0.75, 0.25]);
    assert_eq!(
        (atlas.width(), atlas.height(), atlas.start()),
        (14, 6, Point::new(106, 106))
    );
    assert_eq!(
        atlas.ground(Square::new(13, 5)).unwrap().rates,
        [4, 22, 100]
    );
    let mill = atlas.map_numbered(7).unwrap();
    assert_eq!(atlas.area_of(mill), atlas.area_numbered(3));
    assert_eq!(
        (atlas[mill].can_rest_here, atlas[mill].start_points.len()),
        ([true, false, true], 1)
    );
}

#[test]
fn a_project_with_no_world_has_an_empty_one() {
    let (atlas, party) = (load(Reading::Fallout, &[]).unwrap(), Traveller::default());
    let mut journey = Journey::new(&atlas, &party);
    assert_eq!(
        journey.travel_to(&atlas, Point::new(1, 1)),
        Err(TravelError::OffTheMap)
    );
    assert_eq!(journey.enter_wilderness(&atlas, &mut Dice::new(1)), None);
}

#[test]
fn damaged_files_load_or_are_refused_and_never_panic() {
    let entry = "enc_00=Chance:9%,Counter:1,Special,Map:m,Enc:(1-2) G AND G,If(Global(1) >= 2) Or If(Rand(5%))\n\
        [Encounter: G]\ntype_00=Ratio:50%, Dead, pid:16777217, Item:(1-2)3{worn}, Script:2\nposition=cone, spacing:2";
    let tiles = tiled(1, "Sand,Fill_S,Forced,Forced,Forced", entry);
    let pieces = [
        "",
        "(",
        ")",
        ",",
        "\"",
        "-",
        "é",
        "\n",
        "9999999999",
        " or ",
        "[",
        "0",
        "=",
        ":",
    ];
    let (mut dice, mut loaded) = (Dice::new(3), 0);
    for round in 0..900 {
        let mut texts = [tiles.clone(), MAP.to_owned(), TABLES.to_owned()];
        let text = &mut texts[round % 3];
        for _ in 0..dice.roll(1, 3) {
            let from = text.floor_char_boundary(dice.roll(0, 450) as usize);
            let to = text.floor_char_boundary(from + dice.roll(0, 3) as usize);
            text.replace_range(from..to, dice.pick(&pieces).unwrap());
        }
        let files = [
            ("data/worldmap.txt", &*texts[0]),
            ("world/map.txt", &texts[1]),
            ("world/encounters.txt", &texts[2]),
        ];
        let reading = if round % 3 == 0 {
            Reading::Fallout
        } else {
            Reading::AsWritten
        };
        match load(reading, &files) {
            Err(problem) => assert!(
                reading == Reading::AsWritten && problem.line.is_some(),
                "{problem}"
            ),
            Ok(atlas) => {
                let mut journey = Journey::new(&atlas, &Traveller::default());
                if journey.travel_to(&atlas, Point::new(140, 60)).is_ok() {
                    finish(&mut journey, &atlas, &mut Traveller::default(), 1);
                }
                loaded += 1;
            }
        }
    }
    assert!(loaded > 300);
}
