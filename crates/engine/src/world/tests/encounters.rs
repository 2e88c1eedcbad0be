use super::*;

const WOLVES: &str = "[Encounter: Wolves]\npack = Ratio:100%, pid:wolf\n";
/// Nine squares in a row, with a check in each that always fires.
const ROAD: &str = ".........\n---\nstart = [0, 0]\nmoney = 'coin'\n\
    [terrain.plain]\nsymbol = '.'\nrate = 100\ntable = 'T'\nmaps = ['meadow']\n";

fn table(entries: &str) -> Atlas {
    game(ROAD, &format!("[Encounter Table: T]\n{entries}\n{WOLVES}"))
}

fn roll(atlas: &Atlas, party: &Traveller) -> Encounter {
    Journey::default()
        .roll_table(atlas, TableId(0), party, &mut Dice::new(1))
        .unwrap()
}

fn walk(atlas: &Atlas, mut party: Traveller, seed: u64) -> (Journey, Vec<Happening>) {
    let mut journey = Journey::new(atlas, &party);
    journey.travel_straight(atlas, Point::new(430, 25)).unwrap();
    let happenings = finish(&mut journey, atlas, &mut party, seed);
    (journey, happenings)
}

#[test]
fn conditions_mean_what_they_say() {
    let party = Traveller {
        level: 4,
        globals: [(3, -1)].into(),
        ..Traveller::default()
    };
    for (condition, expected) in [
        ("If(Player(Level) >= 4)", 1.0),
        ("If(Player(Level) <= 3)", 0.0),
        ("If(Global(moon) = -1) Or If(Player(Level) > 9)", 1.0),
        (
            "If(Global(3) != 0 Or days_played > 0 And time_of_day < 8)",
            1.0,
        ),
        (
            "If(Global(3) != 0 Or days_played > 0), If(time_of_day < 8)",
            0.0,
        ),
        ("if ( Player(Luck) == 5 )", 1.0),
        ("If(Rand(100%))", 1.0),
        ("If(Rand(0%))", 0.0),
        ("If(Rand(50%)) Or If(Rand(50%))", 0.75),
    ] {
        let atlas = table(&format!("a = Chance:1, {condition}"));
        assert_eq!(probabilities(&atlas, &party), [expected], "{condition}");
    }
}

#[test]
fn luck_and_perks_move_slots_from_the_first_entry_to_the_last() {
    let atlas = table("a = Chance:10\nb = Chance:80\nc = Chance:10\nnever = Chance:0");
    let odds = |luck, perks: &[Perk], difficulty| {
        probabilities(
            &atlas,
            &Traveller {
                luck,
                perks: perks.into(),
                difficulty,
                ..Traveller::default()
            },
        )
    };
    assert_eq!(odds(5, &[], Difficulty::Normal), [0.1, 0.8, 0.1, 0.0]);
    assert_eq!(
        odds(6, &[Perk::Explorer, Perk::Scout], Difficulty::Normal),
        [0.06, 0.8, 0.14, 0.0]
    );
    assert_eq!(odds(4, &[], Difficulty::Hard), [0.16, 0.8, 0.04, 0.0]);
    assert_eq!(
        odds(10, &[Perk::Ranger], Difficulty::Easy),
        [0.0, 0.79, 0.21, 0.0]
    );
}

#[test]
fn picks_agree_with_the_odds_when_conditions_roll_too() {
    let entries = "enc_00=Chance:3,Enc:G,If(Rand(30%))\nenc_01=Chance:0,Enc:G,If(Rand(50%))\n\
        enc_02=Chance:9,Enc:G,If(Rand(70%))\nenc_03=Chance:4,Enc:G,If(Rand(10%))";
    let text = format!("[Encounter Table 0]\nlookup_name=T\n{entries}");
    let cases = [
        (3, Difficulty::Normal),
        (8, Difficulty::Hard),
        (1, Difficulty::Easy),
    ];
    for reading in [Reading::Fallout, Reading::AsWritten] {
        let atlas = load(reading, &[("data/worldmap.txt", &text)]).unwrap();
        for (luck, difficulty) in cases {
            let party = Traveller {
                luck,
                difficulty,
                ..Traveller::default()
            };
            let (journey, mut dice, mut shares) = (Journey::default(), Dice::new(2), [0.0; 5]);
            for _ in 0..20_000 {
                shares[journey
                    .picker(&atlas, TableId(0), &party)
                    .pick(&mut dice)
                    .unwrap_or(4)] += 1.0 / 20_000.0;
            }
            let mut expected = probabilities(&atlas, &party);
            expected.push(
                journey
                    .odds(&atlas, TableId(0), &party)
                    .unwrap()
                    .no_encounter,
            );
            assert_close(&shares, &expected, 0.012);
            assert_close(&[expected.iter().sum()], &[1.0], 1e-12);
        }
    }
}

#[test]
fn odds_too_costly_to_be_exact_are_refused() {
    let entries = (0..60).map(|n| format!("e{n} = Chance:{}, If(Rand(50%))\n", n * n * n + 1));
    let atlas = table(&String::from_iter(entries));
    assert!(
        Journey::default()
            .odds(&atlas, TableId(0), &Traveller::default())
            .is_err()
    );
}

#[test]
fn a_table_with_no_eligible_entry_gives_no_encounter() {
    let text = "[Encounter Table 0]\nlookup_name=Salt_Flat\nmaps=Salt Pan\n\
        enc_00=Chance:40%,Enc:(2-3) Salt_Crabs, If(Player(Level) > 7)\n";
    for reading in [Reading::Fallout, Reading::AsWritten] {
        let atlas = load(reading, &[("worldmap.txt", text)]).unwrap();
        let roll = |level| {
            let party = Traveller {
                level,
                ..Traveller::default()
            };
            Journey::default().roll_table(&atlas, TableId(0), &party, &mut Dice::new(1))
        };
        assert_eq!(roll(3), None);
        assert_eq!(roll(8).unwrap().map.as_deref(), Some("salt pan"));
        assert_eq!(atlas.findings(), []);
    }
}

#[test]
fn members_come_with_scripts_items_and_their_own_conditions() {
    let atlas = table(
        "a = Chance:1, Enc:(6) Camp, Text:\"Smoke; and \"\"song\"\", too.\"\n[Encounter: Camp]\n\
         many = pid:wolf, Script:howl, Ratio:50%, Item:(3)coin Item:iron spear{wielded}, Item:(0)coin\n\
         body = Dead, pid:wolf, Distance:9, If(enctr(num_critters) > 5)\n\
         absent = pid:wolf, If(enctr(num_critters) > 6)\nteam_num = 4",
    );
    let encounter = roll(
        &atlas,
        &Traveller {
            perks: vec![Perk::FortuneFinder],
            ..Traveller::default()
        },
    );
    let stack = |pid, count, wielded| Stack {
        pid,
        count,
        wielded,
    };
    let plain = Member {
        pid: WOLF,
        script: None,
        dead: false,
        distance: None,
        hex: None,
        items: Vec::new(),
    };
    let armed = Member {
        script: Some(7),
        items: vec![stack(COIN, 6, false), stack(SPEAR, 1, true)],
        ..plain
    };
    let body = Member {
        dead: true,
        distance: Some(9),
        ..plain
    };
    assert_eq!(
        encounter.groups[0].members,
        [armed.clone(), armed.clone(), armed, body]
    );
    assert_eq!(encounter.groups[0].team, Some(4));
    assert_eq!(
        encounter.description,
        Description::Text("Smoke; and \"song\", too.".into())
    );
}

#[test]
fn difficulty_and_a_large_party_change_the_count() {
    let atlas = table("a = Chance:1, Enc:(4-4) Wolves");
    let count = |difficulty, size| {
        roll(
            &atlas,
            &Traveller {
                difficulty,
                size,
                ..Traveller::default()
            },
        )
        .groups[0]
            .members
            .len()
    };
    let counts = [
        count(Difficulty::Easy, 2),
        count(Difficulty::Hard, 1),
        count(Difficulty::Hard, 3),
    ];
    assert_eq!(counts, [4, 6, 8]);
}

#[test]
fn joining_words_make_sides() {
    let sides = |parts| {
        let groups = roll(
            &table(&format!("a = Chance:1, Enc:{parts}")),
            &Traveller::default(),
        )
        .groups;
        Vec::from_iter(
            groups
                .into_iter()
                .map(|group| (group.stance, group.enemies)),
        )
    };
    use Stance::*;
    assert_eq!(
        sides("Wolves AND Wolves"),
        [(Neutral, vec![]), (Neutral, vec![])]
    );
    assert_eq!(sides("Wolves AMBUSH Player"), [(Ambushing, vec![])]);
    assert_eq!(sides("Player AMBUSH Wolves"), [(Ambushed, vec![])]);
    assert_eq!(
        sides("Wolves FIGHTING Player AND Wolves"),
        [(Fighting, vec![1]), (Allied, vec![0])]
    );
    assert_eq!(
        sides("(0) Wolves AND Wolves FIGHTING Wolves"),
        [(Neutral, vec![1]), (Neutral, vec![0])]
    );
}

#[test]
fn every_check_at_100_fires_and_a_counter_runs_out() {
    let atlas = table("once = Chance:1000000, Counter:1, Map:shrine\nusual = Chance:1, Enc:Wolves");
    let (_, happenings) = walk(&atlas, Traveller::default(), 1);
    let maps = Vec::from_iter(encounters(&happenings).map(|it| it.map.as_deref().unwrap()));
    assert_eq!(maps, [["shrine"].as_slice(), &["meadow"; 7]].concat());
}

#[test]
fn a_special_brings_its_area_to_the_party() {
    let map = format!("{ROAD}[area.Shrine]\nat = [8, 0]\nhidden = true\nmap = 'shrine'");
    let atlas = game(
        &map,
        "[Encounter Table: T]\na = Chance:1, Counter:1, Special, Map:shrine",
    );
    let (journey, _) = walk(&atlas, Traveller::default(), 1);
    assert_eq!(journey.area_at(&atlas, Point::new(75, 25)), Some(AreaId(0)));
    assert_eq!(journey.area_at(&atlas, Square::new(8, 0).centre()), None);
}

#[test]
fn outdoorsman_detects_and_earns_what_it_lacks() {
    let atlas = game(
        &format!("{ROAD}detection = -15"),
        "[Encounter Table: T]\na = Chance:1",
    );
    let party = Traveller {
        outdoorsman: 85,
        has_motion_sensor: true,
        ..Traveller::default()
    };
    let happenings = Vec::from_iter((0..100).flat_map(|seed| walk(&atlas, party.clone(), seed).1));
    let detected = Vec::from_iter(encounters(&happenings).filter(|it| it.detected));
    assert_close(&[detected.len() as f64 / 800.0], &[0.8], 0.04);
    assert!(detected.iter().all(|it| it.experience == 20));
}

#[test]
fn the_forecast_is_the_average_of_real_trips() {
    let map = ROAD.replace(
        "rate = 100",
        "rate = { morning = 20, afternoon = 'none', night = 90 }",
    );
    let entries = "[Encounter Table: T]\na = Chance:60, Counter:2\nb = Chance:30, Counter:1\n\
        c = Chance:10, If(time_of_day > 19 Or Rand(20%))";
    let (atlas, party) = (game(&map, entries), Traveller::default());
    let mut journey = Journey::new(&atlas, &party);
    journey
        .travel_straight(&atlas, Point::new(430, 25))
        .unwrap();
    let forecast = journey.forecast(&atlas, &party).unwrap();
    let mut averages = [0.0; 3];
    for seed in 0..1000 {
        for met in encounters(&walk(&atlas, party.clone(), seed).1) {
            averages["abc".find(&met.entry).unwrap()] += 0.001;
        }
    }
    assert_close(
        &Vec::from_iter(forecast.entries.iter().map(|it| it.times)),
        &averages,
        0.07,
    );
    assert_eq!(
        (forecast.checks, forecast.distance, forecast.is_exact),
        (8, 405, true)
    );
}
