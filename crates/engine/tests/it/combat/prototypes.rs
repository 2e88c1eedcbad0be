//! Weapons, ammunition and critters from a mod's PRO files.

use crate::stage::{PLAYER, Stage};
use wayworn_engine::character::{Skill, Stat};
use wayworn_engine::combat::Outcome;
use wayworn_engine::{Command, Game, Project};
use wayworn_formats::files::Layer;
use wayworn_formats::proto::{
    ActionFlags, Ammo, Critter, CritterFlags, Details, Item, ItemKind, ObjectKind, Pid, Proto,
    Weapon,
};

const SINGLE_SHOT: u32 = 6;

/// Item 1 is a gun of 7 rounds, and item 2 a box of 10. The stand-in speaker has `flags`.
fn armed(flags: CritterFlags) -> Stage {
    let item = |index, kind| Proto::new(index, Details::Item(Item::new(kind)));
    let mut gun = item(
        1,
        ItemKind::Weapon(Weapon {
            min_damage: 1,
            max_damage: 1,
            range: [9, 0],
            action_points: [1, 0],
            caliber: 3,
            ammo: Some(Pid::new(ObjectKind::Item, 2)),
            capacity: 7,
            ..Weapon::default()
        }),
    );
    gun.actions = ActionFlags::from_bits_retain(SINGLE_SHOT as _);
    let rounds = item(
        2,
        ItemKind::Ammo(Ammo {
            caliber: 3,
            rounds: 10,
            ..Ammo::default()
        }),
    );
    let mut critter = Critter {
        flags,
        team: 1,
        ..Critter::default()
    };
    critter.base_stats[Stat::MaxHitPoints as usize] = 500;
    let critter = Proto::new(0xFFF, Details::Critter(critter.into()));
    let files = [
        ("proto/items/00000001.pro", gun.to_bytes()),
        ("proto/items/00000002.pro", rounds.to_bytes()),
        ("proto/critters/00004095.pro", critter.to_bytes()),
        ("scripts/scripts.lst", b"none.int\nidle.int".to_vec()),
        ("src/idle.ssl", b"procedure start begin end".to_vec()),
    ];
    let game = Game::open(Project::fallout_mod(Layer::memory("", files).into(), "src")).unwrap();
    let settings = [
        ("item.1", "1"),
        ("item.2", "2"),
        ("skill.small_guns", "200"),
    ];
    let mut stage = Stage::new(&game, 1, &settings);
    stage.play.add_stand_in(game.script_named("idle").unwrap());
    stage.act(Command::Equip {
        item: stage.the("1"),
    });
    stage
}

const SPEAKER: &str = "16781311";

#[test]
fn rounds_are_conserved_across_opened_boxes() {
    let mut stage = armed(CritterFlags::empty());
    let gun = stage.the("1");
    let rounds = |stage: &Stage| {
        (
            stage.play.rounds_in(gun),
            stage.play.spare_rounds(PLAYER, gun),
        )
    };
    stage.attack(SPEAKER).attack(SPEAKER).attack(SPEAKER);
    assert_eq!(rounds(stage.act(Command::Reload)), (7, 17));
    // This makes a second box of 7, which must not stack on the first as if it were full.
    assert_eq!(rounds(stage.act(Command::Unload { item: gun })), (0, 24));
    assert_eq!(rounds(stage.act(Command::Reload)), (7, 17));
}

#[test]
fn a_prototype_can_forbid_wounds_and_theft() {
    let mut stage = armed(CritterFlags::INVULNERABLE | CritterFlags::NO_STEAL);
    let target = stage.the(SPEAKER);
    stage.refusal(Command::UseSkill {
        skill: Skill::Steal,
        target,
    });
    stage.attack(SPEAKER).fight_on(Command::Auto);
    assert_eq!(stage.outcome(), Some(Outcome::Stalemate));
    assert_eq!(stage.play.stat(target, Stat::HitPoints), 500);
}
