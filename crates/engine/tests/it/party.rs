//! Skills, rest, traits, levels and companions.

use crate::combat::{JOINS, cast, field};
use crate::stage::{PLAYER, Stage};
use wayworn_engine::character::{Perk, Skill, Stat};
use wayworn_engine::object::{Injuries, ObjectId, Slot};
use wayworn_engine::{Command, Mode};

fn using(skill: Skill, target: ObjectId) -> Command {
    Command::UseSkill { skill, target }
}

fn take(item: ObjectId, count: u32) -> Command {
    Command::Take {
        item,
        count: Some(count),
    }
}

/// A guard whose script does `statements` to the player whenever it is talked to.
fn afflicted(player: &str, statements: &str) -> Stage {
    let script = format!("procedure talk_p_proc begin {statements} end");
    let mut stage = field("@g", player, &[("scripts/guard.ssl", &script)]);
    stage.act(Command::Talk {
        to: stage.the("guard"),
    });
    stage
}

#[test]
fn a_theft_is_easier_from_behind_and_harder_each_time() {
    let chances = |drawing| {
        let mut stage = field(drawing, "skills = { steal = 70 }", &[]);
        let guard = stage.the("guard");
        stage.act(using(Skill::Steal, guard));
        let first = stage.play.theft_chance(stage.held(guard, "money"));
        stage.act(take(stage.held(guard, "salve"), 1));
        (first, stage.play.theft_chance(stage.held(guard, "money")))
    };
    assert_eq!(chances("g@"), (Some(90), Some(80)));
    assert_eq!(chances("@g").0, Some(65));
}

#[test]
fn a_pocket_gives_experience_once_and_what_is_held_stays() {
    let mut stage = field("g@", "skills = { steal = 200 }", &[]);
    let guard = stage.the("guard");
    stage.act(using(Skill::Steal, guard));
    for _ in 0..2 {
        stage.act(take(stage.held(guard, "money"), 5));
    }
    assert_eq!(
        (
            stage.tally(PLAYER, "money"),
            stage.play.progress().experience
        ),
        (10, 25)
    );
    assert_eq!(
        stage.refusal(take(stage.the("club"), 1)),
        "They would notice that going."
    );
}

#[test]
fn a_thief_who_is_caught_meets_the_victims_script_or_its_club() {
    let caught = |more: &[(&str, &str)]| {
        let mut stage = field("@g", "skills = { steal = 0 }", more);
        let guard = stage.the("guard");
        stage.act(using(Skill::Steal, guard));
        stage.act(take(stage.held(guard, "money"), 20));
        assert_eq!(stage.tally(PLAYER, "money"), 0);
        (stage.play.mode(), stage.said().pop().unwrap())
    };
    let script = r#"procedure pickup_p_proc begin say("Shame, " + obj_name(source_obj)); end"#;
    assert_eq!(
        caught(&[("scripts/guard.ssl", script)]),
        (Mode::Map, "Shame, wanderer".into())
    );
    assert_eq!(
        caught(&[]),
        (Mode::Combat, "You are caught with the money.".into())
    );
}

#[test]
fn first_aid_works_three_times_a_day() {
    let mut stage = afflicted(
        "hit_points = 99\nskills = { first_aid = 200 }",
        "critter_heal(dude_obj, -90);",
    );
    let aid = using(Skill::FirstAid, PLAYER);
    stage.act(aid.clone()).act(aid.clone()).act(aid.clone());
    assert!((12..=24).contains(&stage.play.stat(PLAYER, Stat::HitPoints)));
    assert_eq!(
        stage.refusal(aid.clone()),
        "You have done all the good that you can today."
    );
    assert_eq!(stage.play.progress().experience, 75);
    assert_eq!(
        stage
            .act(Command::Rest { hours: 24 })
            .act(aid)
            .play
            .progress()
            .experience,
        100
    );
    assert_eq!(
        stage.refusal(using(Skill::FirstAid, stage.the("guard"))),
        "There is nothing to treat."
    );
}

#[test]
fn only_a_doctor_mends_limbs_and_eyes() {
    let mut stage = afflicted(
        "skills = { doctor = 200 }",
        "critter_injure(dude_obj, 0x44);",
    );
    stage.act(Command::Rest { hours: 48 });
    assert_eq!(
        (
            stage.play.step_cost(PLAYER),
            stage.play.stat(PLAYER, Stat::Perception)
        ),
        (2, 1)
    );
    stage.act(using(Skill::Doctor, PLAYER));
    assert_eq!(stage.play.injuries(PLAYER), Injuries::empty());
}

#[test]
fn rest_heals_but_not_with_enemies_about() {
    let mut stage = afflicted("stats = { endurance = 6 }", "critter_heal(dude_obj, -20);");
    stage.act(Command::Rest { hours: 9 });
    assert_eq!(stage.play.stat(PLAYER, Stat::HitPoints), 12 + 3 * 2);
    let refusal = field("@.+.r", "", &[]).refusal(Command::Rest { hours: 1 });
    assert_eq!(refusal, "You cannot rest with enemies about.");
    field("@.#.r", "", &[]).act(Command::Rest { hours: 1 });
}

#[test]
fn radiation_saps_until_it_is_gone() {
    let dose = "if get_critter_stat(dude_obj, 37) then radiation_dec(dude_obj, 999); else radiation_inc(dude_obj, 500);";
    let mut stage = afflicted("", dose);
    let state = |stage: &Stage| {
        [Stat::Radiation, Stat::Strength, Stat::HitPoints].map(|it| stage.play.stat(PLAYER, it))
    };
    assert_eq!(state(&stage), [450, 3, 24]);
    assert_eq!(
        state(stage.act(Command::Talk {
            to: stage.the("guard")
        })),
        [0, 5, 24]
    );
}

#[test]
fn traits_give_and_take() {
    let sheet = |traits: &str| {
        let play = field("@.", &format!("traits = [{traits}]"), &[]).play;
        let stats = [
            Stat::Strength,
            Stat::ActionPoints,
            Stat::ArmourClass,
            Stat::CarryWeight,
        ];
        (
            stats.map(|stat| play.stat(PLAYER, stat)),
            play.skill(PLAYER, Skill::Speech),
        )
    };
    assert_eq!(sheet(""), ([5, 7, 5, 150], 25));
    assert_eq!(sheet("'bruiser', 'kamikaze'"), ([7, 5, 0, 200], 25));
    assert_eq!(sheet("'small_frame', 'good_natured'"), ([5, 8, 6, 100], 40));
    assert_eq!(sheet("'gifted'"), ([6, 8, 6, 175], 20));
}

#[test]
fn levels_buy_skills_and_perks() {
    let game = cast("@.", "tags = ['speech']\nequipped = ['bow']", &[]);
    let mut stage = Stage::new(&game, 1, &[("level", "3")]).begun_on("here");
    stage.act(Command::RaiseSkill {
        skill: Skill::Speech,
    });
    assert_eq!(
        (
            stage.play.skill(PLAYER, Skill::Speech),
            stage.play.progress().skill_points
        ),
        (47, 29)
    );
    assert_eq!(
        stage.refusal(Command::TakePerk { perk: Perk::Mutate }),
        "That perk is not on offer."
    );
    stage.act(Command::TakePerk {
        perk: Perk::BonusRateOfFire,
    });
    assert_eq!(stage.play.arms(PLAYER).weapon.action_points, 3);
    stage.refusal(Command::TakePerk {
        perk: Perk::Toughness,
    });
}

#[test]
fn a_companion_readies_the_best_of_what_it_is_given() {
    let player = "stats = { strength = 10 }\nitems = { mail = 1, bow = 1, dart = 1, anvil = 2 }";
    let mut stage = field("@..g.p", player, &[("scripts/guard.ssl", JOINS)]);
    let to = stage.the("guard");
    let give = |stage: &Stage, kind, to| Command::Give {
        item: stage.held(PLAYER, kind),
        count: None,
        to,
    };
    for kind in ["mail", "dart"] {
        stage.act(give(&stage, kind, to));
    }
    let in_slot = |slot| stage.play.objects().in_slot(to, slot).map(|(id, _)| id);
    assert_eq!(
        [Slot::Worn, Slot::RightHand].map(in_slot),
        ["mail", "club"].map(|it| Some(stage.the(it)))
    );
    assert_eq!(
        stage.refusal(give(&stage, "anvil", to)),
        "They cannot carry that much."
    );
    stage.refusal(give(&stage, "bow", stage.the("post")));
    stage.act(using(Skill::Steal, to));
    stage.act(take(stage.the("mail"), 1));
    assert_eq!(stage.tally(PLAYER, "mail"), 1);
}
