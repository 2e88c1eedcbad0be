//! A game's TOML files.

use crate::stage::{PLAYER, Stage, files, game};
use wayworn_engine::character::{Skill, Stat};
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Game, Playthrough, Project, Setup};

fn mistake(path: &str, text: &str) -> String {
    Game::open(Project::game(files(&[(path, text)], "")))
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn a_mistake_is_reported_at_its_line_with_the_likely_name() {
    assert_eq!(
        mistake(
            "items.toml",
            "[bolts]\n[bow]\nweapon = { damage = 3, ammunition = 'blots' }"
        ),
        "items.toml:3:37: there is no item named `blots`; did you mean `bolts`?"
    );
    assert_eq!(
        mistake(
            "wayworn.toml",
            "[globals]\nwell = 0\n[[quests]]\ntext = ''\nglobal = 'wel'\ndone_at = 1"
        ),
        "wayworn.toml:5:10: there is no global variable named `wel`; did you mean `well`?"
    );
    assert!(mistake("critters.toml", "[rat]\nhit_pionts = 3").contains("critters.toml:2"));
    assert!(mistake("critters.toml", "[rat]\n[RAT]").contains("already taken"));
    assert!(mistake("items.toml", "['iron key']").contains("scripts cannot spell `iron key`"));
}

#[test]
fn a_critter_has_the_numbers_and_things_that_its_entry_gives() {
    let game = game(&[
        (
            "wayworn.toml",
            "[player]\nstats = { endurance = 9 }\nskills = { speech = 61 }\ntags = ['speech']\n\
             equipped = ['coat']\nitems = { coat = 2 }",
        ),
        ("items.toml", "[coat]\nweight = 4\narmour = { class = 10 }"),
    ]);
    let play = Stage::new(&game, 0, &[]).play;
    assert_eq!(play.stat(PLAYER, Stat::HitPoints), 38);
    assert_eq!(play.skill(PLAYER, Skill::Speech), 61);
    assert_eq!(play.stat(PLAYER, Stat::ArmourClass), 15);
    assert_eq!(play.load_of(PLAYER), 12);
}

#[test]
fn settings_mean_the_same_in_any_order() {
    let game = game(&[("wayworn.toml", "[globals]\nflag = 0")]);
    let mut settings = [
        ("skill.speech", "80"),
        ("level", "3"),
        ("charisma", "9"),
        ("endurance", "8"),
        ("days", "2"),
        ("hour", "23"),
        ("gvar.GVAR_FLAG", "4"),
    ];
    for _ in 0..2 {
        let play = Stage::new(&game, 0, &settings).play;
        assert_eq!(
            (
                play.skill(PLAYER, Skill::Speech),
                play.progress().level,
                play.global(0)
            ),
            (80, 3, 4)
        );
        assert_eq!(
            (
                play.stat(PLAYER, Stat::HitPoints),
                play.clock().days(),
                play.clock().hour()
            ),
            (48, 2, 23)
        );
        settings.reverse();
    }
    let wrong = Setup {
        seed: 0,
        settings: vec![("lukc".into(), "3".into())],
    };
    assert!(
        Playthrough::new(&game, &wrong)
            .err()
            .unwrap()
            .ends_with("did you mean `luck`?")
    );
}

#[test]
fn numbers_from_names_never_change() {
    let game = game(&[("items.toml", "[lantern]"), ("scripts/ferry.ssl", "")]);
    assert_eq!(game.prototype_named("Lantern").unwrap().0, 9_774_359);
    assert_eq!(game.script_named("ferry.ssl").unwrap().0, 1_645_587);
}

#[test]
fn a_trait_changes_neither_a_stat_that_is_set_nor_the_wounds() {
    let play = Stage::new(
        &game(&[]),
        0,
        &[("intelligence", "3"), ("trait.gifted", "1")],
    )
    .play;
    let stat = |stat| play.stat(PLAYER, stat);
    assert_eq!((stat(Stat::Intelligence), stat(Stat::Endurance)), (3, 6));
    assert_eq!(stat(Stat::HitPoints), stat(Stat::MaxHitPoints));
}

#[test]
fn a_translated_mod_still_knows_its_english_names() {
    let texts = [
        ("text/english/game/pro_item.msg", "{400}{}{Knife}"),
        ("text/german/game/pro_item.msg", "{400}{}{Messer}"),
    ];
    let mut project = Project::fallout_mod(files(&texts, ""), "src");
    project.language = Some("german".into());
    let (game, knife) = (Game::open(project).unwrap(), wayworn_formats::proto::Pid(4));
    assert_eq!(game.prototype(knife).name, "Messer");
    assert_eq!(game.english_name(knife).as_deref(), Some("Knife"));
}

#[test]
fn a_name_is_found_however_its_accents_are_written() {
    for (given, used) in [("Café", "CAFE\u{301}"), ("Cafe\u{301}", "CAFÉ")] {
        let game = game(&[
            (
                "wayworn.toml",
                &format!("[start]\nmap = '{used}'\nentry = '{used}'"),
            ),
            (&format!("scripts/{given}.ssl"), "procedure start begin end"),
            (
                &format!("maps/{given}.hex"),
                &format!(
                    "@.e.s\n---\nscript = '{used}'\nlegend.e.id = '{given}'\n\
                     legend.s = {{ scenery = 'sign', id = '{given} sign' }}"
                ),
            ),
            (
                "world/map.txt",
                &format!(
                    "..\n---\nstart = '{used}'\nterrain.sand.symbol = '.'\n\
                     area.'{given}' = {{ at = [1, 0], map = '{used}' }}"
                ),
            ),
        ]);
        let (map, arrival) = game.start().unwrap();
        let (spot, _) = game.map(map).unwrap().arrival(arrival);
        assert_eq!(Some(spot.hex), wayworn_formats::hex_text::hex_at(2, 0));
        assert_eq!(game.atlas()[game.area_named(used).unwrap()].name, given);
        let stage = Stage::new(&game, 0, &[]).begun_on(used);
        assert!(stage.play.tagged(&format!("{used} sign")).is_some());
    }
}

#[test]
fn a_setting_that_cannot_hold_is_refused_at_its_line() {
    for (text, expected) in [
        (
            "[rat]\nstats = { luck = 11 }",
            "critters.toml:2:18: the luck of `rat` is 11",
        ),
        (
            "\n[pill]\ndrug = {}\narmour = {}",
            "items.toml:2:2: `pill` can be only one of",
        ),
    ] {
        let found = mistake(expected.split(':').next().unwrap(), text);
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn poison_that_is_set_wears_off_from_the_time_that_is_set() {
    let game = game(&[("maps/yard.hex", "@,")]);
    let mut stage = Stage::new(&game, 0, &[("poison", "10"), ("days", "3")]).begun_on("yard");
    for (minutes, left) in [(1, 10), (8, 8)] {
        let ticks = Ticks::MINUTE * minutes;
        stage.act(Command::Wait { ticks });
        assert_eq!(stage.play.stat(PLAYER, Stat::Poison), left);
    }
}

#[test]
fn a_blow_that_does_no_harm_is_told_as_such() {
    let yard = "@,k\n---\n[legend]\nk = { critter = 'knight' }";
    let script = "procedure map_enter_p_proc begin
        critter_dmg(dude_obj, 0, 0); critter_dmg(self_obj, 0, 0); critter_dmg(self_obj, 1, 0); end";
    let stage = Stage::new(
        &game(&[
            ("maps/yard.hex", yard),
            ("critters.toml", "knight = { script = 'knight' }"),
            ("scripts/knight.ssl", script),
        ]),
        0,
        &[],
    )
    .begun_on("yard");
    let told = stage
        .events
        .iter()
        .filter_map(|it| it.sentence(&stage.play));
    let expected = [
        "You are unharmed.",
        "Knight is unharmed.",
        "Knight loses 1 hit point.",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}
