use super::*;
use FindingKind::*;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Elevation;

const QUIET: &str = "Sand,No_Fill,None,None,None";
const GROUP: &str = "[Encounter: G]\ntype_00=pid:16777217";

/// The first line of `rest` is line 3.
fn with_table(rest: &str) -> Atlas {
    load(
        Reading::Fallout,
        &[("data/worldmap.txt", &tiled(1, QUIET, rest))],
    )
    .unwrap()
}

fn found(atlas: &Atlas) -> Vec<(FindingKind, u32)> {
    atlas
        .findings()
        .iter()
        .map(|it| (it.kind, it.line))
        .collect()
}

/// Fifty areas and 150 maps, of which area N has map N and only the first is shown.
fn with_places(square: &str) -> Atlas {
    let map = |n| format!("[Map {n:03}]\nlookup_name=Map {n}\nmap_name=M{n}\n");
    let area = |n| {
        let state = if n == 0 { "On" } else { "Off" };
        format!(
            "[Area {n:02}]\narea_name=Place\nworld_pos=184,133\nstart_state={state}\nsize=Medium\n\
             townmap_art_idx=-1\nentrance_0=Off,1,1,Map {n},-1,-1,0\n"
        )
    };
    let files = [
        ("data/worldmap.txt", &*tiled(4, square, "enc_00=Chance:1")),
        ("data/maps.txt", &String::from_iter((0..150).map(map))),
        ("data/city.txt", &String::from_iter((0..50).map(area))),
    ];
    load(Reading::Fallout, &files).unwrap()
}

#[test]
fn the_last_entry_gains_a_slot_and_rand_has_101_sides() {
    let atlas = with_table(&format!(
        "enc_00=Chance:10,Enc:G\nenc_01=Chance:9,Enc:G\n{GROUP}"
    ));
    assert_eq!(probabilities(&atlas, &Traveller::default()), [0.5, 0.5]);
    assert_eq!(
        atlas.tables[0].entries[1].description,
        Description::Message(3001)
    );
    assert_eq!(found(&atlas), []);
    let atlas = with_table(&format!("enc_00=Chance:10,Enc:G,If(Rand(0%))\n{GROUP}"));
    assert_close(
        &probabilities(&atlas, &Traveller::default()),
        &[1.0 / 101.0],
        1e-15,
    );
}

#[test]
fn conditions_are_cut_down_to_what_fallout_evaluates() {
    for (written, read) in [
        ("If(Global(1) > 1) Or If(Global(2) > 1)", "Global(2) > 1"),
        (
            "If(Global(1) > 1) Or If(Global(2) > 1) And If(Global(3) > 1)",
            "Global(1) > 1 and Global(3) > 1",
        ),
        (
            "If(Global(1) > 1) And If(Global(2) > 1) Or If(Global(3) > 1)",
            "Global(1) > 1 and Global(3) > 1",
        ),
        ("If(Global(1) > 1) Or If(Rand(10%))", "Global(1) > 1"),
        ("If(Global(1) > 1 And Global(2) > 1)", "Global(1) > 1"),
        (
            "If(Global(1) > 1 And Global(2) > 1) And If(Rand(5%))",
            "Global(1) > 1 and Rand(5%)",
        ),
        ("If(Global(1) > 1), If(Global(2) > 1)", "Global(1) > 1"),
        (
            "If(Player(Level) >= 5) And If(days_played<=5)",
            "Player(Level) > 0 and days_played < 0",
        ),
        ("If(Global(1) = 1) And If(Global(2) > 1)", ""),
        ("If(Player(Luck) > 5) And If( Global(2) > 1)", ""),
        ("If(Global(moon) > 1)", "Global(0) > 1"),
        ("If(enctr(num_critters) > 1)", ""),
        (
            "If(Rand(1%)) And If(Rand(2%)) And If(Rand(3%)) And If(Rand(4%))",
            "Rand(1%) and Rand(2%) and Rand(3%)",
        ),
    ] {
        let atlas = with_table(&format!("enc_00=Chance:1,Enc:G,{written}\n{GROUP}"));
        assert_eq!(
            atlas.tables[0].entries[0].condition.to_string(),
            read,
            "{written}"
        );
        assert!(
            found(&atlas).iter().any(|it| it.0.is_fault() && it.1 == 3),
            "{written}"
        );
    }
}

#[test]
fn series_stop_at_gaps_and_the_last_duplicate_wins() {
    let atlas = with_table(&format!(
        "maps=a,b,c,d,e,f,g\nenc_00=Chance:1\nenc_00=Chance:2,Enc:G\nenc_02=Chance:3\n{GROUP}\ntype_02=pid:5\n\
         [Encounter: Spare]\ntype_00=pid:5\n[Encounter Table 2]\nlookup_name=Late"
    ));
    let expected = [
        (OverLimit, 3),
        (Duplicate, 4),
        (NeverLoaded, 6),
        (NeverLoaded, 9),
        (Unused, 10),
        (NeverLoaded, 12),
    ];
    assert_eq!(found(&atlas), expected);
    let (table, groups) = (&atlas.tables[0], atlas.groups());
    assert_eq!(
        (
            table.maps.len(),
            table.entries.len(),
            table.entries[0].chance
        ),
        (6, 1, 2)
    );
    assert_eq!(
        (atlas.tables.len(), groups.len(), groups[0].recruits.len()),
        (1, 1, 1)
    );
}

#[test]
fn members_lose_the_fields_that_are_out_of_place() {
    let atlas = with_table(
        "enc_00=Chance:1,Enc:G\n[Encounter: G]\ntype_00=Dead, ratio:20%, pid:1\n\
         type_01=pid:2, If (Rand(5%)), Script:9\ntype_02=pid:3, Item:4 Item:(1-2)5(wielded), Script:9\n\
         type_03=Dead, pid:4, Distance:3\nposition=double_line, spacing:2, distance:4",
    );
    let expected = [
        (FieldOrder, 5),
        (FieldOrder, 6),
        (MissingComma, 7),
        (NoEffect, 8),
        (NoEffect, 8),
        (NoEffect, 9),
        (NoEffect, 9),
    ];
    assert_eq!(found(&atlas), expected);
    let group = &atlas.groups()[0];
    let recruits = group
        .recruits
        .iter()
        .map(|it| (it.pid.0, it.script, it.items.len(), it.dead, it.distance));
    assert!(recruits.eq([
        (2, None, 0, false, None),
        (3, Some(9), 1, false, None),
        (4, None, 0, false, None)
    ]));
    assert_eq!(
        (group.formation, group.distance),
        (Formation::StraightLine, None)
    );
}

#[test]
fn entries_lose_their_condition_without_a_working_enc() {
    for (entry, kind) in [
        ("Special", FieldOrder),
        ("Enc:Missing", Mistake),
        ("Enc:(3) G", Misread),
        ("Enc:Special_G", FieldOrder),
    ] {
        let atlas = with_table(&format!(
            "enc_00=Chance:1,{entry},If(Global(1) > 0)\n{GROUP}"
        ));
        assert_eq!(
            probabilities(&atlas, &Traveller::default()),
            [1.0],
            "{entry}"
        );
        assert_eq!(found(&atlas)[0], (kind, 3), "{entry}");
    }
}

#[test]
fn exactly_two_groups_fight_and_nobody_ambushes() {
    let parts = |parts| {
        let atlas = with_table(&format!("enc_00=Chance:1,Enc:{parts}\n{GROUP}"));
        let parts = &atlas.tables[0].entries[0].parts;
        assert!(parts.iter().all(|part| part.stance == Stance::Neutral));
        (
            Vec::from_iter(parts.iter().map(|part| part.enemies.len())),
            found(&atlas),
        )
    };
    assert_eq!(parts("G FIGHTING G"), (vec![1, 1], vec![]));
    assert_eq!(parts("G AND G"), (vec![1, 1], vec![(Misread, 3)]));
    assert_eq!(
        parts("G AND G AMBUSH Player"),
        (vec![0, 0], vec![(NoEffect, 3)])
    );
    assert_eq!(
        parts("G AND G FIGHTING G"),
        (vec![0, 0, 0], vec![(NoEffect, 3)])
    );
}

#[test]
fn a_long_line_is_cut() {
    let atlas = with_table(&format!(
        "enc_00=Chance:1,Enc:G,{:250}If(Global(1) > 0)\n{GROUP}",
        ""
    ));
    assert_eq!(
        (found(&atlas), probabilities(&atlas, &Traveller::default())),
        (vec![(OverLimit, 3)], vec![1.0])
    );
}

#[test]
fn a_square_takes_25_hours_or_a_third_more_on_rock() {
    for (terrain, perks, minutes) in [("Sand", 0, 4500), ("Rock", 0, 6000), ("Sand", 2, 2250)] {
        let atlas = with_places(&QUIET.replace("Sand", terrain));
        let mut party = Traveller {
            perks: vec![Perk::Pathfinder; perks],
            ..Traveller::default()
        };
        let mut journey = Journey::new(&atlas, &party);
        journey.travel_to(&atlas, Point::new(323, 130)).unwrap();
        finish(&mut journey, &atlas, &mut party, 1);
        assert_eq!(party.now - Ticks::GAME_START, Ticks::MINUTE * minutes);
    }
}

#[test]
fn the_scene_comes_once_after_35_days_and_before_a_forced_encounter() {
    let atlas = with_places(QUIET);
    let mut party = Traveller {
        now: Ticks::DAY * 36,
        ..Traveller::default()
    };
    let mut journey = Journey::new(&atlas, &party);
    journey.force_encounter(&atlas, MapId(7), 2);
    journey.force_encounter(&atlas, MapId(8), 0);
    journey.travel_to(&atlas, Point::new(300, 122)).unwrap();
    let mut scenes = finish(&mut journey, &atlas, &mut party, 1);
    scenes.retain(|it| matches!(it, Happening::Scene { .. }));
    assert_eq!(
        scenes,
        ["m149", "m7"].map(|map| Happening::Scene { map: map.into() })
    );
}

#[test]
fn upgrades_speed_the_car_and_an_empty_tank_strands_it() {
    let atlas = with_places(QUIET);
    let mut party = Traveller {
        globals: [439, 453, 455, 456].map(|it| (it, 1)).into(),
        ..Traveller::default()
    };
    let mut journey = Journey::new(&atlas, &party);
    assert!(journey.board(&atlas));
    assert_eq!(
        (
            journey.add_fuel(&atlas, 5),
            journey.add_fuel(&atlas, -79_960)
        ),
        (5, 0)
    );
    journey.travel_to(&atlas, Point::new(900, 122)).unwrap();
    assert_eq!(
        finish(&mut journey, &atlas, &mut party, 1).last(),
        Some(&Happening::OutOfFuel)
    );
    assert_eq!(journey.position().x, 173 + 10 * 9);
    assert_eq!(
        [journey.current_area(&atlas), journey.vehicle_area(&atlas)],
        [Some(AreaId(21)); 2]
    );
    assert!(!journey.is_driving() && !journey.board(&atlas));
    journey.add_fuel(&atlas, 1);
    assert!(journey.board(&atlas) && journey.current_area(&atlas).is_none());
}

#[test]
fn areas_are_rectangles_that_scripts_mark_and_move() {
    let (atlas, party) = (with_places(QUIET), Traveller::default());
    let mut journey = Journey::new(&atlas, &party);
    let covered = [(161, 112), (162, 112), (187, 137), (187, 138)];
    let covered = covered.map(|(x, y)| journey.area_at(&atlas, Point::new(x, y)).is_some());
    assert_eq!(covered, [false, true, true, false]);
    let visits = [(); 3].map(|()| {
        let before = (
            journey.area_visit(&atlas, AreaId(0)),
            journey.is_map_known(&atlas, MapId(0)),
        );
        journey.map_entered(&atlas, MapId(0), Elevation::GROUND, &party);
        before
    });
    assert_eq!(
        visits,
        [
            (Visit::Unknown, false),
            (Visit::Known, true),
            (Visit::Visited, true)
        ]
    );
    assert!(journey.set_area_position(&atlas, AreaId(45), Point::new(622, 221)));
    journey.mark_area(&atlas, AreaId(45), Visit::Known, &party);
    journey.jump_to_map(&atlas, MapId(45));
    assert_eq!(journey.position(), Point::new(612, 212));
    journey.map_entered(&atlas, MapId(45), Elevation::GROUND, &party);
    assert_eq!(journey.areas_on_map(&atlas), [AreaId(0), AreaId(46)]);
}

#[test]
fn a_fill_reaches_through_the_next_tile() {
    let atlas = with_places("Sand,Fill_W,None,None,None");
    let mut journey = Journey::default();
    journey.visit_square(&atlas, Square::new(20, 0).centre(), 0);
    let sights = [6, 7, 20, 21].map(|x| journey.sight(Square::new(x, 0)));
    assert_eq!(
        sights,
        [
            Sight::Unknown,
            Sight::Visited,
            Sight::Visited,
            Sight::Unknown
        ]
    );
}

#[test]
fn a_mask_ends_a_trip() {
    // In every row, the second pixel of byte 25.
    let mask = Vec::from_iter((0..13_200).map(|n| if n % 44 == 25 { 2 } else { 0 }));
    let files = [
        ("data/worldmap.txt", tiled(1, QUIET, "").into_bytes()),
        ("DATA/MASK0.MSK", mask),
    ];
    let files = SearchPath::from(Layer::memory("", files));
    for (reading, last_x) in [(Reading::Fallout, 199), (Reading::AsWritten, 200)] {
        let (atlas, mut party) = (
            Atlas::load(&files, reading, &NoNames).unwrap(),
            Traveller::default(),
        );
        let mut journey = Journey::new(&atlas, &party);
        journey
            .travel_straight(&atlas, Point::new(300, 122))
            .unwrap();
        assert_eq!(
            finish(&mut journey, &atlas, &mut party, 1).last(),
            Some(&Happening::Blocked)
        );
        assert_eq!(journey.position().x, last_x);
        assert_eq!(atlas.route(journey.position(), Point::new(300, 122)), None);
    }
}
