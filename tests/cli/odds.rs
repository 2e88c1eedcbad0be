use crate::Sandbox;
use serde_json::Value;

const MAP: &str = "A...B\n---\n[terrain.plain]\nsymbol = '.'\nrate = 50\ntable = 'Plains'\n\
    [area.Home]\nmarker = 'A'\n[area.Mill]\nmarker = 'B'\n";
const TABLES: &str = "[Encounter Table: Plains]\n\
    rain = Chance:75%, Text:\"Rain.\"\n\
    comet = Chance:25%, Counter:1, If(time_of_day >= 8)\n\
    [Encounter Table: Empty]\n";

fn game() -> Sandbox {
    Sandbox::with(&[
        ("g/wayworn.toml", ""),
        ("g/world/map.txt", MAP),
        ("g/world/encounters.txt", TABLES),
    ])
}

fn json(sandbox: &Sandbox, arguments: &str) -> Value {
    let ran = sandbox.run(&format!("odds --json {arguments}"));
    assert_eq!(ran.code, 0, "{ran:?}");
    serde_json::from_str(&ran.stdout).unwrap()
}

fn column(report: &Value, field: &str) -> Vec<f64> {
    let entries = report["entries"].as_array().unwrap().iter();
    entries.map(|it| it[field].as_f64().unwrap()).collect()
}

#[test]
fn every_table_is_shown_with_what_its_entries_are() {
    let expected = "\
Plains (g/world/encounters.txt:1)
  entry  chance    odds  what
  rain       75  75.00%  Rain.
  comet      25  25.00%  comet.  [1 left; if time_of_day >= 8]

Empty (g/world/encounters.txt:4)
  entry  chance     odds  what
                 100.00%  no encounter
";
    assert_eq!(game().run("odds g").stdout, expected);
}

#[test]
fn settings_change_the_odds() {
    let game = game();
    for (settings, expected) in [
        ("luck=7 --set perk.explorer=1", [0.71, 0.29]),
        ("difficulty=hard", [0.8, 0.2]),
        ("hour=7", [1.0, 0.0]),
        ("counter.1=0", [1.0, 0.0]),
        ("counter.Plains.comet=0", [1.0, 0.0]),
    ] {
        let report = json(&game, &format!("g --table plains --set {settings}"));
        assert_eq!(column(&report, "probability"), expected, "{settings}");
    }
}

#[test]
fn real_picks_are_near_the_odds() {
    let picked = column(
        &json(&game(), "g --table Plains --simulate 20000"),
        "simulated",
    );
    assert!((picked[0] - 0.75).abs() < 0.01 && (picked[1] - 0.25).abs() < 0.01);
}

#[test]
fn a_route_follows_the_clock_and_the_counters() {
    // The checks fall at 14:24, 20:24 and 02:24.
    let report = json(&game(), "g --route home 4,0");
    let comets = 1.0 - 0.875 * 0.875;
    assert_eq!(column(&report, "expected"), [1.5 - comets, comets]);
    assert_eq!(
        (report["hours"].as_f64(), report["arrives"].as_bool()),
        (Some(24.0), Some(true))
    );
}

#[test]
fn a_mod_gets_fallouts_odds_and_is_told_what_never_loads() {
    let table = "[Encounter Table 0]\nlookup_name=Salt_Flat\nmaps=Salt Pan\n\
        enc_00=Chance:40%,Enc:(2-3) Salt_Crabs, If(Player(Level) > 7)\n";
    let longer = format!("{table}enc_01=Chance:9%\nenc_03=Chance:5%\n");
    let sandbox = Sandbox::with(&[("a/worldmap.txt", table), ("b/data/worldmap.txt", &longer)]);
    let report = json(&sandbox, "a --set level=3");
    assert_eq!(
        (
            column(&report, "probability"),
            report["no_encounter"].as_f64()
        ),
        (vec![0.0], Some(1.0))
    );
    assert_eq!(
        column(&json(&sandbox, "b --set level=8"), "probability"),
        [0.8, 0.2]
    );
    assert!(
        sandbox
            .run("odds b")
            .stderr
            .contains("worldmap.txt:6: `enc_03` is never loaded")
    );
}

#[test]
fn wrong_names_get_a_suggestion() {
    let game = game();
    for (arguments, message) in [
        ("g --table Plans", "did you mean `Plains`?"),
        ("g --route Mil", "Mill"),
        ("g --route 9,0", "off the world map"),
        ("g --set counter.plains.comt=0", "did you mean `comet`?"),
        ("g/world", "found no encounter table"),
    ] {
        let ran = game.run(&format!("odds {arguments}"));
        assert!(ran.code == 2 && ran.stderr.contains(message), "{ran:?}");
    }
}
