//! What the engine does with a turn.

use super::{JOINS, field, plain};
use crate::stage::PLAYER;
use wayworn_engine::combat::Outcome;
use wayworn_engine::{Command, Mode};

const TOUGH: &str = "hit_points = 900\nskills = { unarmed = 200 }";

#[test]
fn an_enemy_readies_its_best_weapon_reloads_and_then_closes_in() {
    let mut stage = field(&plain("@.........a"), TOUGH, &[]);
    stage.linger();
    for _ in 0..9 {
        stage.act(Command::EndTurn);
    }
    let weapons: Vec<_> = stage.blows().iter().map(|blow| blow.2).collect();
    assert_eq!(weapons[..6], ["bow", "bow", "bow", "bow", "bow", "club"]);
    assert!(stage.logged("Archer readies the bow.") && stage.logged("Archer reloads the bow."));
    assert_eq!(stage.tally(stage.the("archer"), "arrow"), 0);
}

#[test]
fn an_enemy_heals_itself_when_badly_hurt() {
    let mut stage = field("@a", TOUGH, &[]);
    stage.linger().fight_on(Command::Auto);
    assert!(stage.logged("Archer uses the salve."));
    assert_eq!(stage.tally(stage.the("archer"), "salve"), 0);
}

#[test]
fn a_wounded_enemy_flees_and_does_not_come_back() {
    let mut stage = field(&plain("@c......................"), TOUGH, &[]);
    stage.attack("coward").fight_on(Command::EndTurn);
    assert!(stage.logged("Coward turns to run.") && stage.logged("Coward gets away."));
    assert_eq!(stage.outcome(), Some(Outcome::Decided));
    let object = stage.the("coward");
    assert_eq!(
        stage.act(Command::Approach { object }).linger().play.mode(),
        Mode::Map
    );
}

#[test]
fn a_cornered_coward_fights() {
    let mut stage = field("@c", TOUGH, &[]);
    stage.attack("coward").act(Command::EndTurn);
    assert!(stage.blows().contains(&(stage.the("coward"), PLAYER, "")));
}

#[test]
fn a_companion_fights_by_itself_and_its_kills_earn_experience() {
    let mut stage = field(&plain("@g....r"), TOUGH, &[("scripts/guard.ssl", JOINS)]);
    stage.linger().fight_on(Command::EndTurn);
    assert!(
        stage
            .blows()
            .contains(&(stage.the("guard"), stage.the("rat"), "club"))
    );
    assert_eq!(stage.play.progress().experience, 600);
}

#[test]
fn enemies_queue_in_a_passage_and_come_through_a_door() {
    let mut stage = field("@..'..rr", TOUGH, &[]);
    let door = stage
        .play
        .objects()
        .at(stage.play.spot_of(PLAYER).unwrap().at(stage.east(3)));
    let object = door.map(|(id, _)| id).next().unwrap();
    let mut shut = stage.clone();
    stage.linger().act(Command::EndTurn);
    let distances = stage
        .each("rat")
        .into_iter()
        .map(|rat| stage.play.distance(PLAYER, rat));
    assert_eq!(Vec::from_iter(distances), [Some(1), Some(2)]);

    shut.act(Command::Use { object })
        .linger()
        .fight_on(Command::Auto);
    assert_eq!(shut.outcome(), Some(Outcome::Decided));
}

#[test]
fn a_runner_in_a_closed_room_is_let_go_rather_than_chased_round_it() {
    let mut stage = field(&plain("@c.........."), TOUGH, &[]);
    stage.attack("coward").fight_on(Command::Auto);
    assert_eq!(stage.outcome(), Some(Outcome::Decided));
}

#[test]
fn closing_in_never_takes_the_player_through_an_exit() {
    let mut stage = field(&plain("p@.*..r"), TOUGH, &[]);
    stage.attack("post").attack("rat");
    assert_eq!(
        (
            stage.outcome(),
            stage.play.distance(PLAYER, stage.the("rat"))
        ),
        (None, Some(1))
    );
}
