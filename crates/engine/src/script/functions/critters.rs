//! Stats, skills, rolls, traits, health and the party.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, give, give_count, give_object};
use crate::character::{DamageType, Degree, Perk, Roll, Skill, Stat, Trait};
use crate::object::{Critter, Injuries, ObjectId, Team};
use crate::play::Wound;
use crate::world::Difficulty;
use wayworn_formats::script::Function::{self, *};

/// The kinds of `has_trait`.
const PERK: i32 = 0;
const OBJECT: i32 = 1;
const TRAIT: i32 = 2;
/// The facts of kind `OBJECT`.
const AI_PACKET: i32 = 5;
const TEAM: i32 = 6;
const FACING: i32 = 10;
const VISIBLE: i32 = 666;
const CARRIED_WEIGHT: i32 = 669;

const IGNORES_ARMOUR: i32 = 0x100;
const UNDOES_INJURY: i32 = 0x80_0000;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GetCritterStat => |c, a| match (a.object(0)?, a.stat(1)?) {
            (id, _) if c.play.objects().get(id).is_none() => give(-1),
            (id, stat) => give(stat.map_or(0, |stat| c.play.stat(id, stat))),
        },
        // Despite its name it adds, and only to the player.
        SetCritterStat => |c, a| match (a.object(0)?, a.stat(1)?) {
            (ObjectId::PLAYER, Some(stat)) => {
                c.play.apply_dose(ObjectId::PLAYER, stat, a.int(2)?);
                give(0)
            }
            _ => give(-1),
        },
        GetPcStat => |c, a| match a.int(0)? {
            0 => give(c.play.progress().skill_points),
            1 => give(c.play.progress().level),
            2 => give(c.play.progress().experience),
            _ => give(0),
        },
        GiveExpPoints => |c, a| {
            c.play.give_scripted_experience(a.int(0)?);
            DONE
        },
        HasSkill => |c, a| {
            let id = a.object(0)?;
            give(a.skill(1)?.map_or(0, |skill| c.play.skill(id, skill)))
        },
        CritterModSkill => |c, a| match (a.skill(1)?, a.int(2)?) {
            (Some(skill), points) => {
                alter(c, a, |critter| critter.sheet.raise_skill(skill, points))
            }
            (None, _) => DONE,
        },
        UsingSkill => |c, a| {
            give(
                a.object(0)? == ObjectId::PLAYER
                    && a.skill(1)? == Some(Skill::Sneak)
                    && c.play.state.sneaking,
            )
        },
        RollVsSkill => |c, a| {
            let (id, modifier) = (a.object(0)?, a.int(2)?);
            let skill = a.skill(1)?.filter(|_| c.play.critter(id).is_some());
            let roll = skill.map(|skill| c.play.roll_skill(id, skill, modifier));
            give_roll(c, roll)
        },
        DoCheck => |c, a| {
            let (id, modifier) = (a.object(0)?, a.int(2)?);
            let stat = a
                .stat(1)?
                .filter(|stat| stat.is_primary() && c.play.critter(id).is_some());
            let value = stat.map(|stat| c.play.stat(id, stat).saturating_add(modifier));
            let roll = value.map(|value| Roll::stat(&mut c.play.state.dice, value));
            give_roll(c, roll)
        },
        IsSuccess => {
            |_, a| give(Degree::from_repr(a.int(0)?).map_or(-1, |degree| degree.succeeded().into()))
        }
        IsCritical => |_, a| {
            give(Degree::from_repr(a.int(0)?).map_or(-1, |degree| degree.is_critical().into()))
        },
        HowMuch => |c, _| give(c.call.last_margin),
        HasTrait => has_trait,
        CritterAddTrait => add_trait,
        CritterRmTrait => |c, a| match (a.int(1)?, Perk::from_repr(a.int(2)?)) {
            (PERK, Some(perk)) => {
                alter(c, a, |critter| critter.sheet.set_perk(perk, 0)).and(give(-1))
            }
            _ => give(-1),
        },
        CritterState => state,
        CritterInjure => |c, a| {
            let flags = a.int(1)?;
            let injuries = Injuries::from_bits_truncate(flags) & Injuries::CRIPPLING;
            alter(c, a, |critter| {
                critter.injuries.set(injuries, flags & UNDOES_INJURY == 0)
            })
        },
        CritterHeal => |c, a| {
            c.play.heal(a.object(0)?, a.int(1)?);
            DONE
        },
        CritterDmg => |c, a| {
            let flags = a.int(2)?;
            let wound = Wound {
                damage: a.int(1)?,
                kind: DamageType::from_repr(flags & 0xFF).unwrap_or(DamageType::Normal),
                ignores_armour: flags & IGNORES_ARMOUR != 0,
                dealt_by: None,
                dealt_with: None,
            };
            c.play.hurt(a.object(0)?, wound);
            DONE
        },
        KillCritter => |c, a| {
            let victim = a.object(0)?;
            c.play.strike_dead(victim);
            if victim == c.call.owner {
                Err(Interruption::Halt)
            } else {
                DONE
            }
        },
        KillCritterType => kill_all,
        Poison => |c, a| {
            c.play.poison(a.object(0)?, a.int(1)?);
            DONE
        },
        GetPoison => |c, a| give(c.play.stat(a.object(0)?, Stat::Poison)),
        RadiationInc => |c, a| {
            c.play.irradiate(a.object(0)?, a.int(1)?);
            DONE
        },
        RadiationDec => |c, a| {
            c.play.irradiate(a.object(0)?, a.int(1)?.saturating_neg());
            DONE
        },
        PartyAdd => |c, a| {
            c.play.recruit(a.object(0)?);
            DONE
        },
        PartyRemove => |c, a| {
            c.play.dismiss(a.object(0)?);
            DONE
        },
        PartyMemberObj => |c, a| give_object(c.play.companion(a.pid(0)?)),
        DifficultyLevel | CombatDifficulty => |c, _| match c.play.state.difficulty {
            Difficulty::Easy => give(0),
            Difficulty::Normal => give(1),
            Difficulty::Hard => give(2),
        },
        _ => return None,
    })
}

/// Changes the first argument, if it is a critter.
pub(super) fn alter(c: &mut Context, a: Arguments, change: impl FnOnce(&mut Critter)) -> Answer {
    if let Some(critter) = c.play.critter_mut(a.object(0)?) {
        change(critter);
    }
    DONE
}

/// A roll that cannot be made is a critical failure.
fn give_roll(c: &mut Context, roll: Option<Roll>) -> Answer {
    c.call.last_margin = roll.map_or(0, |roll| roll.margin);
    give(roll.map_or(Degree::CriticalFailure, |roll| roll.degree) as i32)
}

fn has_trait(c: &mut Context, a: Arguments) -> Answer {
    let (id, which) = (a.object(1)?, a.int(2)?);
    let Some(object) = c.play.objects().get(id) else {
        return give(0);
    };
    match (a.int(0)?, which, &object.critter) {
        (PERK, _, Some(critter)) => {
            give(Perk::from_repr(which).map_or(0, |perk| critter.sheet.perk(perk)))
        }
        // Only the player has traits, and Fallout answers for the player whoever is named.
        (TRAIT, ..) => {
            give(Trait::from_repr(which).is_some_and(|it| c.play.has_trait(ObjectId::PLAYER, it)))
        }
        (OBJECT, AI_PACKET, Some(critter)) => give(critter.ai_packet),
        (OBJECT, TEAM, Some(critter)) => give(critter.team.0),
        (OBJECT, FACING, _) => give(object.facing.number()),
        (OBJECT, VISIBLE, _) => give(!object.is_hidden()),
        (OBJECT, CARRIED_WEIGHT, _) => give_count(c.play.load_of(id)),
        _ => give(0),
    }
}

fn add_trait(c: &mut Context, a: Arguments) -> Answer {
    let (id, kind, which, amount) = (a.object(0)?, a.int(1)?, a.int(2)?, a.int(3)?);
    let keeps_team = c.play.reloading || c.play.is_in_party(id);
    alter(c, a, |critter| {
        match (kind, which, Perk::from_repr(which)) {
            (PERK, _, Some(perk)) => {
                let rank = critter.sheet.perk(perk) + if amount > 0 { 1 } else { -1 };
                critter.sheet.set_perk(perk, rank);
            }
            (OBJECT, AI_PACKET, _) => critter.ai_packet = amount,
            (OBJECT, TEAM, _) if !keeps_team => critter.team = Team(amount),
            _ => {}
        }
    })?;
    give(-1)
}

fn state(c: &mut Context, a: Arguments) -> Answer {
    const DEAD: i32 = 1;
    const PRONE: i32 = 2;
    let id = a.object(0)?;
    match c.play.objects().get(id).and_then(|object| object.alive()) {
        Some(critter) => {
            let prone = if c.play.is_prone(id) || !critter.can_act() {
                PRONE
            } else {
                0
            };
            give(prone | (critter.injuries & Injuries::CRIPPLING).bits())
        }
        None => give(DEAD),
    }
}

/// With a death animation the victims leave bodies, and without one they vanish.
fn kill_all(c: &mut Context, a: Arguments) -> Answer {
    let (pid, leaves_bodies) = (a.pid(0)?, a.flag(1)?);
    let victims = c.play.objects().critters();
    let victims = victims
        .filter(|(_, object)| object.pid == pid && object.alive().is_some() && !object.is_hidden());
    for victim in victims.map(|(id, _)| id).collect::<Vec<_>>() {
        match leaves_bodies {
            _ if c.play.reloading => {}
            true => c.play.strike_dead(victim),
            false => c.play.destroy(victim),
        }
    }
    DONE
}
