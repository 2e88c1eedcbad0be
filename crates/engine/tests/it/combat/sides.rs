//! Who fights whom, and how a fight ends.

use super::{cast, field, plain};
use crate::stage::{PLAYER, Stage};
use wayworn_engine::combat::Outcome;
use wayworn_engine::{Command, Mode};

const WORLD: (&str, &str) = (
    "world/map.txt",
    "A......B\n---\n[terrain.plain]\nsymbol = '.'\nrate = 100\ntable = 'T'\n\
    [area.Home]\nmarker = 'A'\n[area.Mill]\nmarker = 'B'",
);

/// Runs into the encounter `who` on open ground.
fn meet(who: &str, player: &str, seed: u64) -> Stage {
    let table = format!(
        "[Encounter Table: T]\nonly = Chance:1, Enc:{who}\n\
        [Encounter: Wolves]\npack = Ratio:100%, pid:wolf\nposition = huddle\n\
        [Encounter: Guards]\nall = Ratio:100%, pid:guard\nposition = huddle"
    );
    let game = cast("@.", player, &[WORLD, ("world/encounters.txt", &table)]);
    let mut stage = Stage::new(&game, seed, &[]);
    stage.act(Command::TravelToArea {
        area: "mill".into(),
    });
    if stage.play.mode() == Mode::Encounter {
        stage.act(Command::Engage);
    }
    stage
}

fn living(stage: &Stage, kind: &str) -> usize {
    let all = stage.each(kind).into_iter();
    all.filter(|id| !stage.play.critter(*id).unwrap().is_dead())
        .count()
}

#[test]
fn two_groups_fight_each_other_while_the_party_looks_on() {
    for seed in 0..3 {
        let mut stage = meet("(3-3) Guards FIGHTING (3-3) Wolves", "", seed);
        assert_eq!(stage.play.mode(), Mode::Combat);
        stage.fight_on(Command::EndTurn);
        assert_eq!(stage.outcome(), Some(Outcome::Decided));
        assert!(living(&stage, "guard") > 0 && living(&stage, "wolf") == 0);
        let wolves = stage.each("wolf");
        let is_across = |blow: &(_, _, _)| wolves.contains(&blow.0) != wolves.contains(&blow.1);
        assert!(
            stage
                .blows()
                .iter()
                .all(|blow| is_across(blow) && blow.1 != PLAYER)
        );
        assert_eq!(stage.play.progress().kills.len(), 0);
    }
}

#[test]
fn allies_fight_the_partys_enemies_and_not_the_party() {
    let mut stage = meet(
        "Player AND (2-2) Guards FIGHTING (2-2) Wolves",
        "hit_points = 99",
        1,
    );
    let (guard, wolf) = (stage.the("guard"), stage.the("wolf"));
    assert!(stage.play.are_enemies(PLAYER, wolf) && !stage.play.are_enemies(PLAYER, guard));
    assert_eq!(living(stage.fight_on(Command::EndTurn), "wolf"), 0);
}

#[test]
fn two_bands_of_one_kind_fight_each_other() {
    let mut stage = meet("(2-2) Wolves FIGHTING (2-2) Wolves", "", 1);
    stage.fight_on(Command::EndTurn);
    assert_eq!(stage.outcome(), Some(Outcome::Decided));
    assert!(matches!(living(&stage, "wolf"), 1 | 2));
}

#[test]
fn an_onlooker_walks_away_with_one_command() {
    let mut stage = meet("(3-3) Guards FIGHTING (3-3) Guards", "", 1);
    assert_eq!(stage.act(Command::Leave).play.mode(), Mode::World);
}

#[test]
fn ambushers_move_first_and_otherwise_sequence_decides() {
    let first = |who, perception| {
        let stage = meet(who, &format!("stats = {{ perception = {perception} }}"), 1);
        stage.turns().join(" ")
    };
    assert_eq!(
        first("(2-2) Wolves AMBUSH Player", 10),
        "wolf wolf wanderer"
    );
    assert_eq!(first("(2-2) Wolves FIGHTING Player", 10), "wanderer");
    assert_eq!(
        first("(2-2) Wolves FIGHTING Player", 8),
        "wolf wolf wanderer"
    );
    assert_eq!(first("Player AMBUSH (2-2) Wolves", 8), "wanderer");
}

#[test]
fn the_party_can_run_off_the_edge_of_an_arena() {
    let mut stage = meet("Wolves FIGHTING Player", "hit_points = 99", 1);
    stage.fight_on(Command::Leave);
    assert_eq!(
        (stage.outcome(), stage.play.mode()),
        (Some(Outcome::Left), Mode::World)
    );
}

#[test]
fn those_who_were_attacked_bear_a_grudge() {
    let table = ("world/encounters.txt", "[Encounter Table: T]");
    let mut stage = field("*@g", "", &[WORLD, table]);
    stage.attack("guard").act(Command::Leave);
    assert_eq!(stage.play.mode(), Mode::World);
    assert_eq!(stage.begun_on("here").linger().play.mode(), Mode::Combat);
}

#[test]
fn team_mates_who_notice_join_in_and_nobody_else_does() {
    let mut stage = field("@g.t..g....#....g", "", &[]);
    let guards = stage.attack("guard").each("guard");
    let fighters = Vec::from_iter(stage.play.fight().unwrap().fighters());
    assert_eq!(fighters, [PLAYER, guards[0], guards[1]]);
}

#[test]
fn the_hostile_attack_what_they_see_and_sneaking_keeps_them_from_seeing() {
    let is_attacked = |drawing, sneaks| {
        let mut stage = field(drawing, "", &[]);
        stage
            .act(Command::Sneak { on: sneaks })
            .linger()
            .play
            .mode()
            == Mode::Combat
    };
    assert!(is_attacked("@...................r", false));
    assert!(!is_attacked("@...................r", true));
    assert!(!is_attacked("r........@", false));
    assert!(!is_attacked("@..#..r", false));
    assert!(!is_attacked("@..~..r", false));
}

#[test]
fn sides_that_cannot_reach_each_other_give_up() {
    let mut stage = field("@.~~.p", "equipped = ['bow']", &[]);
    stage.attack("post").fight_on(Command::EndTurn);
    assert_eq!(stage.outcome(), Some(Outcome::Stalemate));
    assert_eq!(stage.linger().play.mode(), Mode::Map);
}

#[test]
fn sides_that_cannot_harm_each_other_give_up_for_a_while() {
    let harmless = "procedure start begin set_hit_chance_max(0); end";
    let mut stage = field(&plain("@.r"), "", &[("scripts/rat.ssl", harmless)]);
    stage.linger().fight_on(Command::Auto);
    assert_eq!(stage.outcome(), Some(Outcome::Stalemate));
    assert_eq!(stage.linger().play.mode(), Mode::Map);
}
