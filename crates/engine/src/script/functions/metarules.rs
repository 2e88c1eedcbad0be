//! `metarule` and `metarule3`: functions that Fallout gathers behind two opcodes, by number.
//! Those from 200 up are Wayworn's own, behind the macros of its standard header.

use super::objects::alter;
use super::{Answer, Arguments, Body, Context, DONE, fault, give, give_count, give_object};
use crate::character::DamageType;
use crate::game::BLAST;
use crate::object::{ObjectId, Slot};
use crate::play::{Alarm, Request};
use wayworn_formats::art::Fid;
use wayworn_formats::proto::Pid;
use wayworn_formats::script::Function;

/// The car's trunk, and the offset of what it holds.
const TRUNK: Pid = Pid(455);
const CAPACITY: i32 = 36;
const STAND_IN_CAPACITY: i32 = 250;

const FIND_OBJECT: i32 = 200;
const GIVE_ITEM: i32 = 200;
const TAKE_ITEM: i32 = 201;
const SPAWN_NEAR: i32 = 202;

/// What the author wrote to call `function`: for a rule of Wayworn's own, its macro.
pub(in crate::script) fn name_as_written<'a>(function: &'a str, a: Arguments) -> &'a str {
    match (function, a.int(0)) {
        ("metarule", Ok(FIND_OBJECT)) => "find_object",
        ("metarule3", Ok(GIVE_ITEM)) => "give_item",
        ("metarule3", Ok(TAKE_ITEM)) => "take_item",
        ("metarule3", Ok(SPAWN_NEAR)) => "spawn_near",
        _ => function,
    }
}

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        Function::Metarule => |c, a| run(c, a, metarule),
        Function::Metarule3 => |c, a| run(c, a, metarule3),
        _ => return None,
    })
}

fn run(c: &mut Context, a: Arguments, rules: fn(i32) -> Option<Body>) -> Answer {
    let rule = a.int(0)?;
    rules(rule).map_or_else(
        || fault(format!("rule {rule} is not supported")),
        |body| body(c, a.from(1)),
    )
}

pub(super) fn metarule(rule: i32) -> Option<Body> {
    const END_GAME: i32 = 13;
    const FIRST_RUN: i32 = 14;
    const ELEVATOR: i32 = 15;
    const PARTY_COUNT: i32 = 16;
    const ON_DRUGS: i32 = 18;
    const IS_LOADING_GAME: i32 = 22;
    const IS_SKILL_TAGGED: i32 = 40;
    const DROP_EVERYTHING: i32 = 42;
    const UNWIELD: i32 = 43;
    const LANGUAGE_FILTER: i32 = 47;
    const VIOLENCE_LEVEL: i32 = 48;
    const DAMAGE_TYPE: i32 = 49;
    const BARTERS: i32 = 50;
    const KILL_TYPE: i32 = 51;
    const SET_TRUNK_SIZE: i32 = 52;
    const TRUNK_SIZE: i32 = 53;
    Some(match rule {
        END_GAME => |c, _| {
            c.play.request(Request::EndGame);
            DONE
        },
        FIRST_RUN => |c, _| give(c.play.is_first_visit()),
        PARTY_COUNT => |c, _| give_count(c.play.living_party().count()),
        ON_DRUGS => |c, a| {
            give(
                c.play
                    .state
                    .timers
                    .has(a.object(0)?, |alarm| matches!(alarm, Alarm::Dose(..))),
            )
        },
        IS_LOADING_GAME => |c, _| give(c.play.reloading),
        IS_SKILL_TAGGED => |c, a| {
            let asked = c.play.critter(ObjectId::PLAYER).zip(a.skill(0)?);
            give(asked.is_some_and(|(player, skill)| player.sheet.tags.contains(&skill)))
        },
        DROP_EVERYTHING => |c, a| {
            c.play.spill(a.object(0)?);
            DONE
        },
        UNWIELD => |c, a| super::inventory::unwield(c, a.object(0)?, Slot::RightHand),
        ELEVATOR => |c, a| {
            c.play.call_elevator(c.call.owner, a.int(0)?);
            DONE
        },
        SET_TRUNK_SIZE => |c, a| {
            c.play.state.extensions.trunk_size = Some(a.int(0)?);
            give(1)
        },
        TRUNK_SIZE => |c, _| {
            let as_made = || {
                c.play
                    .game
                    .prototype_field(TRUNK, CAPACITY)
                    .filter(|size| *size > 0)
            };
            give(
                c.play
                    .state
                    .extensions
                    .trunk_size
                    .or_else(as_made)
                    .unwrap_or(STAND_IN_CAPACITY),
            )
        },
        // Fallout's own defaults for two options that we do not have.
        LANGUAGE_FILTER => |_, _| give(0),
        VIOLENCE_LEVEL => |_, _| give(3),
        DAMAGE_TYPE => |c, a| match c.play.objects().get(a.object(0)?).map(|object| object.pid) {
            Some(BLAST) => give(DamageType::Explosion as i32),
            pid => give(
                pid.and_then(|pid| Some(c.play.game.prototype(pid).weapon()?.damage_type as i32))
                    .unwrap_or(0),
            ),
        },
        BARTERS => |c, a| {
            give(
                c.play
                    .prototype_of(a.object(0)?)
                    .is_some_and(|it| it.species().is_some_and(|it| it.barters)),
            )
        },
        KILL_TYPE => |c, a| {
            give(
                c.play
                    .prototype_of(a.object(0)?)
                    .and_then(|it| Some(it.species()?.kill_type))
                    .unwrap_or(-1),
            )
        },
        FIND_OBJECT => |c, a| give_object(c.play.tagged(a.text(0)?)),
        _ => return super::world::metarule(rule),
    })
}

pub(super) fn metarule3(rule: i32) -> Option<Body> {
    const CANCEL_TIMERS: i32 = 100;
    const KILL_COUNT: i32 = 103;
    const NEXT_CRITTER_ON_TILE: i32 = 106;
    const SET_ART: i32 = 107;
    const CENTRE_VIEW: i32 = 108;
    const DRUG_HABIT: i32 = 109;
    Some(match rule {
        CANCEL_TIMERS => |c, a| {
            let cancelled = Alarm::Script(a.int(1)?);
            c.play
                .state
                .timers
                .cancel(a.object(0)?, |alarm| alarm == cancelled);
            DONE
        },
        KILL_COUNT => |c, a| {
            give(
                c.play
                    .progress()
                    .kills
                    .get(&a.int(0)?)
                    .copied()
                    .unwrap_or(0),
            )
        },
        NEXT_CRITTER_ON_TILE => |c, a| {
            let previous = a.object(2)?;
            let mut there = a
                .spot(0)?
                .into_iter()
                .flat_map(|spot| c.play.objects().at(spot));
            give_object(
                there
                    .find(|(id, object)| *id > previous && object.critter.is_some())
                    .map(|(id, _)| id),
            )
        },
        SET_ART => |c, a| {
            let index = a.int(1)? & 0xFFF;
            alter(c, a, |object| {
                object.art = Fid(object.art.0 & !0xFFF | index)
            })
        },
        DRUG_HABIT => super::combat::drug_habit,
        CENTRE_VIEW => |c, a| super::screen::centre(c, a.hex(0)?),
        GIVE_ITEM => |c, a| {
            let item = known_prototype(c, a, 1)?;
            if c.play.game.prototype(item).item().is_none() {
                return fault("argument 2 must be an item");
            }
            give(c.play.grant(a.object(0)?, item, a.count(2)?))
        },
        TAKE_ITEM => |c, a| {
            give(
                c.play
                    .state
                    .objects
                    .use_up(a.object(0)?, a.pid(1)?, a.count(2)?),
            )
        },
        SPAWN_NEAR => |c, a| {
            let pid = known_prototype(c, a, 0)?;
            let Some(near) = c.play.spot_of(a.object(1)?) else {
                return give_object(None);
            };
            let id = c.play.add(c.play.game.make(pid));
            let spot = c.play.free_spot_near(near, id);
            c.play.teleport(id, spot);
            give(id.0)
        },
        _ => return super::world::metarule3(rule),
    })
}

fn known_prototype(c: &Context, a: Arguments, index: usize) -> Result<Pid, super::Interruption> {
    match a.pid(index)? {
        pid if c.play.game.may_have(pid) => Ok(pid),
        pid => fault(format!("{} is no item or critter", pid.0)),
    }
}
