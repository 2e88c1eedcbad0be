//! sfall's direct access to objects and prototypes: flags, scripts, ammunition, and the fields
//! that it knows by their offsets in Fallout's memory.

use super::objects::{about, alter};
use super::{
    Answer, Arguments, Body, Context, DONE, Interruption, fault, give, give_count, give_list,
    misuse,
};
use crate::game::{DYNAMITE, Explosive, FUSE, PLASTIC_EXPLOSIVE, Purpose, ScriptId};
use crate::object::{Flags, Injuries, Label, Object, ObjectId, Role, Slot, Team};
use crate::play::Lot;
use crate::script::{Handler, Occasion};
use crate::time::Ticks;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::Direction;
use wayworn_formats::proto::{LockFlags, Pid};
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;

const ID: i32 = 0x00;
const TILE: i32 = 0x04;
const FRAME: i32 = 0x18;
const FACING: i32 = 0x1C;
const ART: i32 = 0x20;
const FLAGS: i32 = 0x24;
const ELEVATION: i32 = 0x28;
const STACKS: i32 = 0x2C;
const CONTAINER_LOCK: i32 = 0x38;
/// An item's charges, a door's lock, or a critter's intent.
const STATE: i32 = 0x3C;
/// A weapon's ammunition, or a critter's action points.
const SUPPLY: i32 = 0x40;
const INJURIES: i32 = 0x44;
const AI_PACKET: i32 = 0x4C;
const TEAM: i32 = 0x50;
const FOE: i32 = 0x54;
const HIT_POINTS: i32 = 0x58;
const RADIATION: i32 = 0x5C;
const POISON: i32 = 0x60;
const PID: i32 = 0x64;
const LIGHT_RADIUS: i32 = 0x6C;
const LIGHT_INTENSITY: i32 = 0x70;
const SCRIPT_INSTANCE: i32 = 0x78;
const HOLDER: i32 = 0x7C;
const SCRIPT_INDEX: i32 = 0x80;
/// The bit of a critter's intent that says it is running away.
const FLEEING: i32 = 4;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        GetScript => |c, a| give(c.play.script_of(a.object(0)?).map_or(0, |script| script.0)),
        SetScript => set_script,
        RemoveScript => |c, a| alter(c, a, |object| object.attach(None)),
        GetWeaponAmmoPid => |c, a| about(c, a, -1, loaded_with),
        GetWeaponAmmoCount => |c, a| about(c, a, 0, |item| item.rounds.count.cast_signed()),
        SetWeaponAmmoPid => |c, a| set_field(c, a.object(0)?, SUPPLY, a.int(1)?),
        SetWeaponAmmoCount => |c, a| set_field(c, a.object(0)?, STATE, a.int(1)?),
        GetProtoData => |c, a| {
            let (pid, offset) = (a.pid(0)?, a.int(1)?);
            match c.play.game.prototype_field(pid, offset) {
                Some(value) => give(value),
                // A stand-in's kind is a guess, so any kind's field may be asked of it.
                None if c.play.game.may_have(pid) && c.play.game.prototype(pid).stand_in => give(0),
                None => misuse(format!("prototype {} has no field at {offset}", pid.0)),
            }
        },
        SetProtoData => |c, a| {
            let (pid, offset, value) = (editable(c, a.pid(0)?)?, a.int(1)?, a.int(2)?);
            match c.play.game.set_prototype_field(pid, offset, value)
                || c.play.game.prototype(pid).stand_in
            {
                true => DONE,
                false => misuse(format!(
                    "prototype {} cannot hold {value} at {offset}",
                    pid.0
                )),
            }
        },
        Metarule2Explosions => explosions,
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    use SfallFunction::*;
    Some(match function {
        GetObjectData => |c, a| {
            let (id, offset) = (a.object(0)?, a.int(1)?);
            super::combat::attack_data(c, id.0, offset).unwrap_or_else(|| field(c, id, offset))
        },
        SetObjectData => |c, a| set_field(c, a.object(0)?, a.int(1)?, a.int(2)?),
        GetFlags => |c, a| field(c, a.object(0)?, FLAGS),
        SetFlags => |c, a| set_field(c, a.object(0)?, FLAGS, a.int(1)?),
        // No two objects ever share an id here.
        SetUniqueId => |c, a| field(c, a.object(0)?, ID),
        LockIsJammed => |c, a| about(c, a, 0, |object| object.lock.jammed.into()),
        UnjamLock => |c, a| alter(c, a, |object| object.lock.jammed = false),
        SetUnjamLocksTime => |c, a| {
            c.session().unjam_time = Some(Ticks::HOUR * a.count(0)?.into());
            DONE
        },
        ObjIsOpenable => |c, a| {
            about(c, a, 0, |it| {
                matches!(it.role, Role::Door | Role::Container).into()
            })
        },
        SpatialRadius => |c, a| {
            about(c, a, 0, |object| match object.role {
                Role::Trigger { radius } => radius.cast_signed(),
                _ => 0,
            })
        },
        ItemWeight => |c, a| {
            give_count(c.play.weight_of(Lot {
                item: a.object(0)?,
                count: 1,
            }))
        },
        SetScrName => |c, a| {
            let name = a
                .value(0)
                .as_str()
                .filter(|name| !name.is_empty())
                .map(str::to_owned);
            let named = c.actor();
            c.play.change(named, |object| {
                let label = object
                    .label
                    .take()
                    .map(Arc::unwrap_or_clone)
                    .unwrap_or_default();
                object.label = Some(Label { name, ..label }.into());
            });
            DONE
        },
        ItemMakeExplosive => |c, a| {
            let least = a.int(2)?;
            make_explosive(c, [a.pid(0)?, a.pid(1)?], least, a.int(3)?.max(least))
        },
        _ => return None,
    })
}

/// With its top bit set, the number asks for no `map_enter_p_proc`.
fn set_script(c: &mut Context, a: Arguments) -> Answer {
    let (id, number) = (a.object(0)?, a.int(1)?);
    let script = ScriptId(number & 0x0FFF_FFFF);
    if c.play.game.script_name(script).is_none() {
        return misuse(format!("there is no script {}", script.0));
    }
    c.play.change(id, |object| object.attach(Some(script)));
    // A script that has replaced itself ends here, and the new one starts with its first event.
    if id == c.call.owner {
        return Err(Interruption::Halt);
    }
    if !c.play.running.includes(id) && c.play.load_script(id).is_some() && number > 0 {
        c.play.fire(id, Handler::MapEnter, Occasion::default());
    }
    DONE
}

fn loaded_with(weapon: &Object) -> i32 {
    let ammunition = weapon.rounds.ammunition.filter(|pid| *pid != weapon.pid);
    ammunition.map_or(-1, |pid| pid.0)
}

fn lock_bits(object: &Object) -> i32 {
    let mut bits = LockFlags::empty();
    bits.set(LockFlags::LOCKED, object.lock.locked);
    bits.set(LockFlags::JAMMED, object.lock.jammed);
    bits.set(LockFlags::OPEN, object.open && object.role == Role::Door);
    bits.bits().cast_signed()
}

fn flag_bits(object: &Object) -> i32 {
    let carried = match object.slot {
        Some(Slot::LeftHand) => Flags::IN_LEFT_HAND,
        Some(Slot::RightHand) => Flags::IN_RIGHT_HAND,
        Some(Slot::Worn) => Flags::WORN,
        None => Flags::empty(),
    };
    (object.flags | carried).bits().cast_signed()
}

fn field(c: &Context, id: ObjectId, offset: i32) -> Answer {
    let Some(object) = c.play.objects().get(id) else {
        return misuse("the first argument is no object");
    };
    give(match (offset, object.critter.as_deref()) {
        (ID, _) => id.0,
        (TILE, _) => object.spot().map_or(-1, |spot| spot.hex.number()),
        (FRAME, _) => object.frame.max(object.open.into()).cast_signed(),
        (FACING, _) => object.facing.number(),
        (ART, _) => object.art.0,
        (FLAGS, _) => flag_bits(object),
        (ELEVATION, _) => c.play.spot_of(id).map_or(0, |spot| spot.elevation.number()),
        (STACKS, _) => object.contents().len() as i32,
        (CONTAINER_LOCK, None) => lock_bits(object),
        (STATE, None) if object.role == Role::Door => lock_bits(object),
        (STATE, None) => object.rounds.count.cast_signed(),
        (STATE, Some(critter)) => FLEEING * i32::from(critter.fleeing),
        (SUPPLY, None) => loaded_with(object),
        (SUPPLY, Some(_)) => c.play.action_points(id),
        (INJURIES, Some(critter)) => critter.injuries.bits(),
        (AI_PACKET, Some(critter)) => critter.ai_packet,
        (TEAM, Some(critter)) => critter.team.0,
        (FOE, Some(critter)) => critter.foe.map_or(0, |foe| foe.0),
        (HIT_POINTS, Some(critter)) => critter.hit_points,
        (RADIATION, Some(critter)) => critter.radiation,
        (POISON, Some(critter)) => critter.poison,
        (PID, _) => object.pid.0,
        (LIGHT_RADIUS, _) => object.light.radius.cast_signed(),
        (LIGHT_INTENSITY, _) => (object.light.percent.min(100) * 0x1_0000 / 100).cast_signed(),
        (SCRIPT_INSTANCE, _) => object.script.as_ref().map_or(-1, |_| id.0),
        (HOLDER, _) => c.play.objects().holder(id).map_or(0, |holder| holder.0),
        (SCRIPT_INDEX, _) => object
            .script
            .as_ref()
            .map_or(-1, |script| script.id.0.wrapping_sub(1)),
        _ => {
            return fault(format!(
                "reading offset {offset:#x} of this object is not supported"
            ));
        }
    })
}

fn set_field(c: &mut Context, id: ObjectId, offset: i32, value: i32) -> Answer {
    let Some(object) = c.play.state.objects.get_mut(id) else {
        return misuse("the first argument is no object");
    };
    let count = value.max(0).unsigned_abs();
    match (offset, object.critter.as_deref_mut()) {
        (FRAME, _) => object.frame = count,
        (FACING, _) => object.facing = Direction::wrapping(value),
        (ART, _) => object.art = Fid(value),
        (FLAGS, _) => {
            let carried = Flags::IN_LEFT_HAND | Flags::IN_RIGHT_HAND | Flags::WORN;
            let flags = Flags::from_bits_retain(value.cast_unsigned()) - carried;
            c.play.state.objects.set_flags(id, flags);
        }
        (STATE, None) if object.role != Role::Door => object.rounds.count = count,
        (STATE, Some(critter)) => critter.fleeing = value & FLEEING != 0,
        (SUPPLY, None) => object.rounds.ammunition = (value > 0).then_some(Pid(value)),
        (INJURIES, Some(critter)) => {
            let injuries = Injuries::from_bits_truncate(value) - Injuries::DEAD;
            critter.injuries = injuries | critter.injuries & Injuries::DEAD;
        }
        (AI_PACKET, Some(critter)) => critter.ai_packet = value,
        (TEAM, Some(critter)) => critter.team = Team(value),
        (FOE, Some(critter)) => critter.foe = (value != 0).then_some(ObjectId(value)),
        (HIT_POINTS, Some(critter)) => critter.hit_points = value.clamp(0, 99_999),
        (RADIATION, Some(critter)) => critter.radiation = value.clamp(0, 2000),
        (POISON, Some(critter)) => critter.poison = value.clamp(0, 2000),
        (LIGHT_RADIUS, _) => object.light.radius = count.min(8),
        (LIGHT_INTENSITY, _) => object.light.percent = count.min(0x1_0000) * 100 / 0x1_0000,
        _ => {
            return fault(format!(
                "writing offset {offset:#x} of this object is not supported"
            ));
        }
    }
    DONE
}

/// A change to a prototype is in no save, and a Wayworn game's saves must be exact.
fn editable(c: &Context, pid: Pid) -> Result<Pid, Interruption> {
    /// Beyond this, no list of prototypes has a line.
    const LAST_INDEX: u32 = 0xFFFF;
    match pid.kind() {
        _ if !c.play.game.is_mod() => fault("only a mod can change its prototypes in play"),
        Some(_) if pid.index() <= LAST_INDEX => Ok(pid),
        _ => misuse(format!("{} is no prototype", pid.0)),
    }
}

fn make_explosive(c: &mut Context, pids: [Pid; 2], least: i32, most: i32) -> Answer {
    for pid in pids {
        let (pid, damage) = (editable(c, pid)?, least..=most);
        c.play
            .game
            .make_explosive(pid, Explosive { damage, fuse: FUSE });
    }
    DONE
}

fn explosions(c: &mut Context, a: Arguments) -> Answer {
    const DAMAGE: i32 = 6;
    const SET_DYNAMITE_DAMAGE: i32 = 7;
    const SET_PLASTIC_DAMAGE: i32 = 8;
    match a.int(0)? {
        DAMAGE => match c.play.game.prototype(a.pid(1)?).purpose() {
            Some(Purpose::Explosive(Explosive { damage, .. })) => {
                give_list(c, [*damage.start(), *damage.end()])
            }
            _ => give_list(c, [0, 0]),
        },
        SET_DYNAMITE_DAMAGE => make_explosive(c, DYNAMITE, a.int(1)?, a.int(2)?),
        SET_PLASTIC_DAMAGE => make_explosive(c, PLASTIC_EXPLOSIVE, a.int(1)?, a.int(2)?),
        rule => fault(format!("rule {rule} is not supported")),
    }
}
