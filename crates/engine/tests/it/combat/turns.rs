//! Action points, the odds, wounds and ammunition.

use super::{cast, field, plain};
use crate::stage::{PLAYER, Stage};
use wayworn_engine::character::{Degree, Stat};
use wayworn_engine::combat::{Aim, Hindrance, Outcome, Report};
use wayworn_engine::dice::Dice;
use wayworn_engine::object::Injuries;
use wayworn_engine::time::Ticks;
use wayworn_engine::{Command, Event, Mode, Playthrough};

const BOWMAN: &str = "equipped = ['bow']\nskills = { small_guns = 60 }\nitems = { arrow = 4 }\n";
const CHAMPION: &str = "equipped = ['club']\nskills = { melee_weapons = 200 }\nhit_points = 500\n";

#[test]
fn the_party_uses_up_ammunition_takes_loot_and_gains_a_level() {
    let mut stage = field(
        &plain("@........r.r"),
        &format!("{BOWMAN}hit_points = 99"),
        &[],
    );
    stage.linger().fight_on(Command::Auto);
    assert_eq!(stage.outcome(), Some(Outcome::Decided));
    let shots = stage.blows().iter().filter(|blow| blow.2 == "bow").count() as u32;
    let left = stage.play.rounds_in(stage.the("bow")) + stage.tally(PLAYER, "arrow");
    assert!(shots >= 2);
    assert_eq!(left, 7 - shots);
    assert!(stage.events.contains(&Event::LevelGained { level: 2 }));
    for rat in stage.each("rat") {
        let item = stage.held(rat, "money");
        stage.act(Command::Use { object: rat });
        stage.act(Command::Take { item, count: None });
    }
    assert_eq!(stage.tally(PLAYER, "money"), 6);
}

#[test]
fn each_deed_has_its_cost_and_a_refusal_has_none() {
    let player = format!("{BOWMAN}stats = {{ action_points = 20 }}\n")
        .replace("arrow = 4", "arrow = 4, salve = 1, club = 1");
    let mut stage = field("@.+...\n..#...\n.p#...", &player, &[]);
    assert_eq!(stage.attack("post").play.action_points(PLAYER), 16);
    let (object, item) = (stage.the("salve"), stage.the("club"));
    let beyond_the_door = stage.east(3);
    for (command, left) in [
        (Command::Reload, 14),
        (Command::Use { object }, 12),
        (Command::Equip { item }, 10),
        (
            Command::Walk {
                to: beyond_the_door,
            },
            4,
        ),
    ] {
        assert_eq!(stage.act(command).play.action_points(PLAYER), left);
    }
    assert_eq!(
        stage.refusal(Command::Reload),
        "You hold nothing that takes ammunition."
    );
    assert_eq!(
        stage.refusal(Command::Rest { hours: 1 }),
        "Not in the middle of a fight."
    );
    assert_eq!(stage.play.action_points(PLAYER), 4);
}

#[test]
fn a_walk_ends_with_the_points_and_a_round_takes_five_seconds() {
    let mut stage = field("p@..........", BOWMAN, &[]);
    let began = stage.attack("post").play.clock();
    let priced: Vec<_> = (1..=3).map(|steps| (stage.east(steps), steps)).collect();
    assert_eq!(stage.play.reachable_hexes(), priced);
    let (stop, to) = (stage.east(3), stage.east(9));
    stage.act(Command::Walk { to });
    assert_eq!(stage.play.spot_of(PLAYER).unwrap().hex, stop);
    assert_eq!(stage.play.fight().unwrap().round(), 2);
    assert_eq!(stage.play.clock() - began, Ticks::SECOND * 5);
}

#[test]
fn the_odds_follow_range_cover_bodies_armour_and_facing() {
    let odds = |drawing: &str, kind| {
        let stage = field(drawing, BOWMAN, &[]);
        let prospect = stage.play.prospect(PLAYER, stage.the(kind), None);
        (prospect.chance, prospect.hindrance)
    };
    assert_eq!(odds("@....p", "post"), (75, None));
    assert_eq!(odds("@.......p", "post"), (63, None));
    assert_eq!(odds("@...^p", "post"), (55, None));
    assert_eq!(odds("@.g..p", "post"), (65, None));
    assert_eq!(odds("@....k", "knight"), (65, None));
    assert_eq!(odds("p....@", "post"), (90, None));
    assert_eq!(odds("@.#..p", "post").1, Some(Hindrance::NoLineOfFire));
    assert_eq!(
        odds("@............p", "post").1,
        Some(Hindrance::OutOfRange)
    );
}

#[test]
fn darkness_spoils_a_shot_unless_the_target_is_lit() {
    let at_midnight = |more: &[(&str, &str)]| {
        let stage = Stage::new(&cast("@....p", BOWMAN, more), 1, &[("hour", "0")]).begun_on("here");
        stage.play.prospect(PLAYER, stage.the("post"), None).chance
    };
    let lit = "procedure start begin give_item(self_obj, ITEM_LAMP, 1); end";
    assert_eq!(
        (at_midnight(&[]), at_midnight(&[("scripts/post.ssl", lit)])),
        (55, 75)
    );
}

#[test]
fn attacks_land_as_often_as_promised_and_armour_takes_its_share() {
    let player = "equipped = ['club']\nskills = { melee_weapons = 55 }\nstats = { action_points = 99, melee_damage = 0 }";
    let mut stage = field("@k", player, &[]);
    for _ in 0..300 {
        stage.attack("knight");
    }
    let mut hits = 0;
    for pair in stage.events.windows(2) {
        if let [
            Event::Combat(Report::Attacked {
                degree, chance: 60, ..
            }),
            next,
        ] = pair
        {
            hits += i32::from(degree.succeeded());
            let is_plain = matches!(next, Event::Hurt { damage: 2, .. });
            assert!(*degree != Degree::Success || is_plain, "{next:?}");
        }
    }
    let tries = stage
        .reports()
        .filter(|it| matches!(it, Report::Attacked { chance: 60, .. }));
    assert!((52..=68).contains(&(100 * hits / tries.count() as i32)));
}

#[test]
fn aimed_blows_cripple_and_stun() {
    let mut stage = field("@p", CHAMPION, &[]);
    let target = stage.the("post");
    for (aim, injury) in [
        (Aim::Leg, Injuries::LEFT_LEG | Injuries::RIGHT_LEG),
        (Aim::Head, Injuries::KNOCKED_OUT),
    ] {
        for _ in 0..40 {
            if !stage.play.injuries(target).contains(injury) {
                stage.act(Command::AttackPart { target, aim });
                stage.act(Command::EndTurn);
            }
        }
        assert!(stage.play.injuries(target).contains(injury));
    }
    assert_eq!(stage.play.step_cost(target), 3);
    assert!(stage.play.is_prone(target));
    stage.events.clear();
    stage.act(Command::EndTurn).act(Command::EndTurn);
    assert_eq!(stage.turns(), ["wanderer", "post", "wanderer"]);
    assert!(stage.logged("Post gets up.") && !stage.play.is_prone(target));
}

#[test]
fn rounds_are_conserved_through_reloading_and_unloading() {
    let mut stage = field("@.", BOWMAN, &[]);
    let item = stage.the("bow");
    let count = |stage: &Stage| (stage.play.rounds_in(item), stage.tally(PLAYER, "arrow"));
    assert_eq!(stage.refusal(Command::Reload), "The bow is full.");
    assert_eq!(count(stage.act(Command::Unload { item })), (0, 7));
    assert_eq!(
        stage.refusal(Command::Unload { item }),
        "There is nothing to unload."
    );
    let arrows = stage.the("arrow");
    stage.act(Command::Drop {
        item: arrows,
        count: Some(5),
    });
    assert_eq!(count(stage.act(Command::Reload)), (2, 0));
    assert_eq!(
        stage.refusal(Command::Reload),
        "You have no ammunition for the bow."
    );
}

#[test]
fn what_is_thrown_lands_by_its_target_and_the_next_comes_to_hand() {
    let mut stage = field("@...p", "equipped = ['dart']\nitems = { dart = 1 }", &[]);
    stage.attack("post").attack("post");
    let lying = stage
        .each("dart")
        .into_iter()
        .map(|dart| stage.play.distance(PLAYER, dart));
    assert_eq!(Vec::from_iter(lying), [Some(4), Some(4)]);
    assert_eq!(stage.play.arms(PLAYER).item, None);
}

#[test]
fn a_grenade_hurts_all_who_stand_together() {
    let mut stage = field(
        "@.....pg",
        "equipped = ['bomb']\nskills = { throwing = 200 }",
        &[],
    );
    stage.attack("post");
    assert_eq!(stage.play.stat(stage.the("guard"), Stat::HitPoints), 21);
    assert!(stage.each("bomb").is_empty());
    assert!(stage.play.are_enemies(PLAYER, stage.the("guard")));
}

#[test]
fn the_player_can_die() {
    let mut stage = field("@.a", "hit_points = 5", &[]);
    stage.linger().fight_on(Command::EndTurn);
    assert_eq!(
        stage.events.last(),
        Some(&Event::GameOver { player_died: true })
    );
}

#[test]
fn a_save_at_any_point_of_a_fight_changes_nothing_after_it() {
    let game = cast(
        &plain("g@...^..a.r.c"),
        &format!("{BOWMAN}hit_points = 60"),
        &[("scripts/guard.ssl", super::JOINS)],
    );
    for seed in 0..4 {
        let mut stage = Stage::new(&game, seed, &[]).begun_on("here");
        let mut dice = Dice::new(seed);
        stage.linger();
        assert_eq!(stage.play.mode(), Mode::Combat);
        for _ in 0..25 {
            let target = *dice.pick(&[stage.the("archer"), stage.the("rat")]).unwrap();
            let commands = [
                Command::Auto,
                Command::Attack { target },
                Command::AttackPart {
                    target,
                    aim: Aim::Head,
                },
                Command::Walk {
                    to: stage.east(dice.roll(-2, 2)),
                },
                Command::Reload,
                Command::Use { object: target },
                Command::EndTurn,
            ];
            let command = dice.pick(&commands).unwrap();
            let mut loaded = Playthrough::load(&game, &stage.play.save().unwrap()).unwrap();
            assert_eq!(
                loaded.command(command.clone()),
                stage.play.command(command.clone())
            );
            assert_eq!(loaded.take_events(), stage.play.take_events());
        }
    }
}

#[test]
fn the_obvious_choice_comes_first_and_a_fight_narrows_the_rest() {
    let mut stage = field(&plain("@.p"), "", &[]);
    let target = stage.the("post");
    let (look, attack) = (
        Command::Examine { object: target },
        Command::Attack { target },
    );
    let calm = stage.play.choices_for(target);
    assert_eq!((calm.first(), calm.last()), (Some(&look), Some(&attack)));
    assert!(calm.contains(&Command::Push { critter: target }));
    stage.act(attack.clone());
    assert_eq!(stage.play.choices_for(target), [attack, look]);
}

#[test]
fn a_clone_of_the_objects_tells_what_has_changed_since() {
    let mut stage = field(&plain("@...p"), "", &[]);
    let before = stage.play.objects().clone();
    let to = stage
        .play
        .spot_of(PLAYER)
        .unwrap()
        .hex
        .neighbours()
        .next()
        .unwrap();
    stage.act(Command::Walk { to });
    let changed: Vec<_> = stage.play.objects().changes_since(&before).collect();
    assert_eq!(changed, [PLAYER]);
}
