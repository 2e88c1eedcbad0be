use super::*;
use wayworn_formats::hex::Elevation;

const ISLAND: &str = "\
A.~..B
..~.^.
=====.
~~~~~~
C.....
---
[terrain.plain]
symbol = '.'
rate = 100
table = 'T'
[terrain.sea]
symbol = '~'
impassable = true
[terrain.hill]
symbol = '^'
speed = 0.1
[terrain.road]
symbol = '='
speed = 2
[area.Home]
marker = 'A'
known = true
map = 'home'
entrances = [{ map = 'cellar', name = 'Cellar door', open = false, entry = 'hatch' }]
[area.Tower]
marker = 'B'
terrain = 'plain'
[area.Wreck]
marker = 'C'
[vehicle]
name = 'skiff'
speed = 5
range = 2
parked = 'Home'
";
const TABLE: &str = "[Encounter Table: T]\nonce = Chance:1, Counter:1";
const HOME: AreaId = AreaId(0);
const TOWER: AreaId = AreaId(1);

fn start() -> (Atlas, Journey, Traveller) {
    let (atlas, party) = (game(ISLAND, TABLE), Traveller::default());
    let journey = Journey::new(&atlas, &party);
    (atlas, journey, party)
}

#[test]
fn a_route_goes_round_water_and_hills_and_finds_the_area() {
    let (atlas, mut journey, mut party) = start();
    assert_eq!(journey.areas_on_map(&atlas), [HOME]);
    journey.travel_to_area(&atlas, TOWER).unwrap();
    let happenings = finish(&mut journey, &atlas, &mut party, 1);
    assert!(happenings.contains(&Happening::AreaFound(TOWER)));
    assert_eq!(happenings.last(), Some(&Happening::Arrived(Some(TOWER))));
    assert_eq!(journey.area_visit(&atlas, TOWER), Visit::Known);
    let sights = [(2, 2), (4, 1), (0, 4)].map(|(x, y)| journey.sight(Square::new(x, y)));
    assert_eq!(sights, [Sight::Visited, Sight::Known, Sight::Unknown]);
}

#[test]
fn what_cannot_be_reached_is_refused_and_a_straight_line_stops_at_the_shore() {
    let (atlas, mut journey, mut party) = start();
    assert_eq!(
        journey.travel_to_area(&atlas, AreaId(2)),
        Err(TravelError::NoRoute)
    );
    assert_eq!(
        journey.travel_to(&atlas, Point::new(-1, 0)),
        Err(TravelError::OffTheMap)
    );
    journey
        .travel_straight(&atlas, atlas[TOWER].centre)
        .unwrap();
    assert_eq!(
        finish(&mut journey, &atlas, &mut party, 1).last(),
        Some(&Happening::Blocked)
    );
    assert_eq!(journey.position(), Point::new(99, 25));
}

#[test]
fn a_trip_can_end_where_it_began() {
    let (atlas, mut journey, mut party) = start();
    let home = atlas[HOME].centre;
    for (stops, hours) in [
        (&[home][..], 0),
        (&[home, Square::new(1, 0).centre(), home], 12),
    ] {
        journey.travel_through(&atlas, stops).unwrap();
        let last = finish(&mut journey, &atlas, &mut party, 1).pop();
        assert_eq!(last, Some(Happening::Arrived(Some(HOME))));
        assert_eq!(party.now - Ticks::GAME_START, Ticks::HOUR * hours);
    }
}

#[test]
fn every_route_can_be_walked() {
    let mut dice = Dice::new(5);
    let mut arrivals = 0;
    for _ in 0..60 {
        let square = |n| {
            if n % 9 == 8 {
                '\n'
            } else {
                *dice.pick(&['.', '.', '=', '~']).unwrap()
            }
        };
        let drawing = String::from_iter((1..72).map(square));
        let settings = &ISLAND[ISLAND.find("---").unwrap() + 4..ISLAND.find("[area").unwrap()];
        let atlas = game(&format!(".{drawing}---\nstart = [0, 0]\n{settings}"), TABLE);
        let (mut journey, mut party) = (
            Journey::new(&atlas, &Traveller::default()),
            Traveller::default(),
        );
        for _ in 0..5 {
            let goal = Point::new(dice.roll(0, 399), dice.roll(0, 399));
            if journey.travel_to(&atlas, goal).is_ok() {
                finish(&mut journey, &atlas, &mut party, 1);
                assert_eq!(journey.position(), goal, "{drawing}");
                arrivals += 1;
            }
        }
    }
    assert!(arrivals > 100);
}

#[test]
fn speed_sets_the_hours_and_scout_sees_further() {
    let (atlas, mut journey, mut party) = start();
    party.perks.push(Perk::Scout);
    journey.set_position(&atlas, Square::new(0, 2).centre());
    journey
        .travel_straight(&atlas, Square::new(4, 2).centre())
        .unwrap();
    finish(&mut journey, &atlas, &mut party, 1);
    assert_eq!(party.now - Ticks::GAME_START, Ticks::HOUR * 12);
    assert_eq!(journey.sight(Square::new(0, 4)), Sight::Known);
}

#[test]
fn a_vehicle_lasts_its_range_and_stays_where_it_stops() {
    let (atlas, mut journey, mut party) = start();
    assert_eq!(journey.vehicle_area(&atlas), Some(HOME));
    journey.board(&atlas);
    for goal in [Square::new(1, 1), Square::new(0, 1), Square::new(1, 0)] {
        journey.travel_straight(&atlas, goal.centre()).unwrap();
        finish(&mut journey, &atlas, &mut party, 1);
    }
    assert_eq!(
        journey.vehicle_position(&atlas),
        Some(Square::new(0, 1).centre())
    );
    assert_eq!((journey.fuel(&atlas), journey.is_driving()), (0, false));
    journey.add_fuel(&atlas, 2000);
    journey
        .travel_to(&atlas, Square::new(0, 1).centre())
        .unwrap();
    finish(&mut journey, &atlas, &mut party, 1);
    assert!(!journey.is_driving());
    journey.travel_to_area(&atlas, HOME).unwrap();
    assert!(journey.is_driving());
}

#[test]
fn an_entrance_opens_once_its_map_has_been_entered() {
    let (atlas, mut journey, party) = start();
    let labels = |journey: &Journey| {
        Vec::from_iter(
            journey
                .entrances(&atlas, HOME)
                .iter()
                .map(|it| it.label.clone()),
        )
    };
    journey.enter_area(&atlas, HOME);
    assert_eq!(labels(&journey), ["home"]);
    journey.map_entered(
        &atlas,
        atlas.map_named("Cellar").unwrap(),
        Elevation::GROUND,
        &party,
    );
    assert_eq!(labels(&journey), ["home", "Cellar door"]);
    assert_eq!(atlas[HOME].entrances[1].entry.as_deref(), Some("hatch"));
}

#[test]
fn scripts_override_time_rest_names_and_detection() {
    let (atlas, mut journey, mut party) = start();
    let (home, square) = (atlas.map_named("home").unwrap(), Square::new(1, 0));
    party.outdoorsman = 95;
    journey.set_time_scale(0.5);
    journey.set_detects_encounters(false);
    journey.set_can_rest(&atlas, home, Elevation::new(1), false);
    journey.set_terrain_name(square, "Garden".into());
    journey.travel_straight(&atlas, Point::new(85, 25)).unwrap();
    let happenings = finish(&mut journey, &atlas, &mut party, 1);
    assert_eq!(party.now - Ticks::GAME_START, Ticks::MINUTE * 216);
    assert!(encounters(&happenings).map(|it| it.detected).eq([false]));
    assert_eq!(
        Elevation::ALL.map(|it| journey.can_rest(&atlas, home, it)),
        [true, false, true]
    );
    assert_eq!(
        [square, square.offset(1, 0)].map(|it| journey.renamed_terrain(it)),
        [Some("Garden"), None]
    );
}

#[test]
fn a_save_taken_on_the_way_goes_on_alike() {
    let (atlas, mut journey, mut party) = start();
    journey.travel_to_area(&atlas, TOWER).unwrap();
    for _ in 0..77 {
        journey.advance(&atlas, &party, &mut Dice::new(1));
    }
    let mut loaded: Journey =
        serde_json::from_str(&serde_json::to_string(&journey).unwrap()).unwrap();
    assert_eq!(loaded, journey);
    let after_loading = finish(&mut loaded, &atlas, &mut party.clone(), 2);
    assert_eq!(after_loading, finish(&mut journey, &atlas, &mut party, 2));
}

#[test]
fn a_party_left_off_a_smaller_world_sets_out_from_the_start() {
    let (atlas, _, mut party) = start();
    let mut journey: Journey = serde_json::from_str(r#"{"position": {"x": 900, "y": 0}}"#).unwrap();
    journey.travel_to_area(&atlas, TOWER).unwrap();
    finish(&mut journey, &atlas, &mut party, 1);
    assert_eq!(journey.current_area(&atlas), Some(TOWER));
}

#[test]
fn a_save_outlives_new_areas_entries_and_columns() {
    let (atlas, mut journey, mut party) = start();
    journey.travel_to_area(&atlas, TOWER).unwrap();
    finish(&mut journey, &atlas, &mut party, 1);
    journey.enter_area(&atlas, TOWER);
    let (drawing, settings) = ISLAND.split_once("---").unwrap();
    let map = format!(
        "{}---\n[area.New]\nat = [7, 4]{settings}",
        drawing.replace('\n', "....\n")
    );
    let edited = game(
        &map,
        &TABLE.replace("once", "first = Chance:1, Counter:1\nonce"),
    );
    let visits =
        ["New", "Tower"].map(|name| journey.area_visit(&edited, edited.area_named(name).unwrap()));
    assert_eq!(visits, [Visit::Unknown, Visit::Visited]);
    assert!(
        edited.tables[0]
            .entries
            .iter()
            .map(|it| journey.counter(it))
            .eq([Some(1), Some(0)])
    );
    assert_eq!(journey.sight(Square::new(2, 2)), Sight::Visited);
}
