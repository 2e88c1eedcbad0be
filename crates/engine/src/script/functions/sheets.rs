//! sfall's view of a character: the parts of a stat, skill points, kills, traits and perks.

use super::critters::alter;
use super::{Answer, Arguments, Body, Context, DONE, give, give_list};
use crate::character::Trait;
use crate::object::{Critter, ObjectId};
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;

const PLAYER: ObjectId = ObjectId::PLAYER;
/// sfall's limit on the name of a made-up perk.
const LONGEST_NAME: usize = 63;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GetPcBaseStat => |c, a| read(c, PLAYER, a, Critter::base_stat),
        GetPcExtraStat => |c, a| read(c, PLAYER, a, Critter::extra_stat),
        SetPcBaseStat => |c, a| write(c, PLAYER, a, Critter::set_base_stat),
        SetPcExtraStat => |c, a| write(c, PLAYER, a, Critter::set_extra_stat),
        GetCritterBaseStat => |c, a| read(c, a.object(0)?, a.from(1), Critter::base_stat),
        GetCritterExtraStat => |c, a| read(c, a.object(0)?, a.from(1), Critter::extra_stat),
        SetCritterBaseStat => |c, a| write(c, a.object(0)?, a.from(1), Critter::set_base_stat),
        SetCritterExtraStat => |c, a| write(c, a.object(0)?, a.from(1), Critter::set_extra_stat),
        GetCritterSkillPoints => |c, a| {
            let asked = c.play.critter(a.object(0)?).zip(a.skill(1)?);
            give(asked.map_or(0, |(critter, skill)| critter.sheet.training(skill)))
        },
        SetCritterSkillPoints => |c, a| match (a.skill(1)?, a.int(2)?) {
            (Some(skill), points) => alter(c, a, |Critter { sheet, .. }| {
                sheet.raise_skill(skill, points.saturating_sub(sheet.training(skill)))
            }),
            (None, _) => DONE,
        },
        GetAvailableSkillPoints => |c, _| give(c.play.progress().skill_points),
        SetAvailableSkillPoints => |c, a| {
            c.play.state.progress.skill_points = a.int(0)?.clamp(0, 99_999);
            DONE
        },
        GetPerkOwed => |c, _| give(c.play.progress().perk_points),
        SetPerkOwed => |c, a| {
            c.play.state.progress.perk_points = a.int(0)?.clamp(0, 250);
            DONE
        },
        GetKillCounter => |c, a| give(*c.play.progress().kills.get(&a.int(0)?).unwrap_or(&0)),
        ModKillCounter => |c, a| {
            c.check_room("kinds of kill", c.play.progress().kills.len())?;
            let kills = c.play.state.progress.kills.entry(a.int(0)?).or_default();
            *kills = kills.saturating_add(a.int(1)?).clamp(0, i32::MAX / 2);
            DONE
        },
        RemoveTrait => |c, a| set_trait(c, a, false),
        SetFakePerk => |c, a| make_up(c, "perk", a, 100),
        SetFakeTrait => |c, a| make_up(c, "trait", a, 1),
        HasFakePerk => |c, a| made_up(c, "perk", a),
        HasFakeTrait => |c, a| made_up(c, "trait", a),
        PartyMemberList => |c, a| {
            let members: Vec<i32> = match a.flag(0)? {
                true => c.play.party().map(|id| id.0).collect(),
                false => c.play.living_party().map(|id| id.0).collect(),
            };
            give_list(c, members)
        },
        // The hand that attacks is always the right one.
        ActiveHand => |_, _| give(1),
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    Some(match function {
        SfallFunction::AddTrait => |c, a| set_trait(c, a, true),
        _ => return None,
    })
}

type Reader = fn(&Critter, crate::character::Stat) -> i32;
type Writer = fn(&mut Critter, crate::character::Stat, i32);

fn read(c: &Context, id: ObjectId, a: Arguments, part: Reader) -> Answer {
    let asked = c.play.critter(id).zip(a.stat(0)?);
    give(asked.map_or(0, |(critter, stat)| part(critter, stat)))
}

fn write(c: &mut Context, id: ObjectId, a: Arguments, part: Writer) -> Answer {
    if let Some((critter, stat)) = c.play.critter_mut(id).zip(a.stat(0)?) {
        part(critter, stat, a.int(1)?);
    }
    DONE
}

fn set_trait(c: &mut Context, a: Arguments, has_it: bool) -> Answer {
    match c.play.critter_mut(PLAYER).zip(Trait::from_repr(a.int(0)?)) {
        Some((player, chosen)) if has_it => _ = player.sheet.traits.insert(chosen),
        Some((player, chosen)) => _ = player.sheet.traits.remove(&chosen),
        None => return give(-1),
    }
    DONE
}

fn key(kind: &str, name: &str) -> String {
    format!("{kind} {name:.LONGEST_NAME$}")
}

fn make_up(c: &mut Context, kind: &str, a: Arguments, highest_rank: i32) -> Answer {
    c.check_room("made-up perks", c.play.state.extensions.made_up.len())?;
    let (key, rank) = (key(kind, a.text(0)?), a.int(1)?.clamp(0, highest_rank));
    c.play.state.extensions.made_up.insert(key, rank);
    DONE
}

fn made_up(c: &Context, kind: &str, a: Arguments) -> Answer {
    give(
        *c.play
            .state
            .extensions
            .made_up
            .get(&key(kind, a.text(0)?))
            .unwrap_or(&0),
    )
}
