//! What objects carry.

use super::objects::destroy;
use super::{Answer, Arguments, Body, Context, DONE, give, give_count, give_object};
use crate::game::MONEY;
use crate::object::{Object, ObjectId, Slot};
use crate::script::Hook;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;

/// Fallout makes no larger stack in one call.
const LARGEST_GIFT: i32 = 99_999;
/// By their numbers in scripts.
const SLOTS: [Slot; 3] = [Slot::Worn, Slot::RightHand, Slot::LeftHand];

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        ObjIsCarryingObjPid => {
            |c, a| give_count(c.play.objects().count_of(a.object(0)?, a.pid(1)?))
        }
        ObjCarryingPidObj => |c, a| {
            give_object(
                c.play
                    .objects()
                    .stacks_of(a.object(0)?, a.pid(1)?)
                    .next()
                    .map(|(id, _)| id),
            )
        },
        CritterInvenObj => in_slot,
        InvenCmds => |c, a| {
            let owner = c.play.objects().get(a.object(0)?);
            let index = usize::try_from(a.int(2)?).ok();
            give_object(
                owner
                    .zip(index)
                    .and_then(|(owner, index)| owner.contents().get(index).copied()),
            )
        },
        AddObjToInven => |c, a| add(c, a, None),
        AddMultObjsToInven => |c, a| add(c, a, Some(a.int(2)?)),
        RmObjFromInven => |c, a| remove(c, a, 1),
        RmMultObjsFromInven => |c, a| remove(c, a, a.count(2)?),
        DestroyMultObjs => |c, a| {
            let item = a.object(0)?;
            let count = c.play.lift(item, a.count(1)?);
            if count > 0 {
                destroy(c, item)?;
            }
            give_count(count)
        },
        MoveObjInvenToObj => |c, a| {
            c.play.move_contents(a.object(0)?, a.object(1)?);
            DONE
        },
        PickupObj => |c, a| {
            let (taker, item) = (c.actor(), a.object(0)?);
            _ = c.play.pick_up(taker, item, None);
            DONE
        },
        DropObj => |c, a| {
            let owner = c.actor();
            c.play.put_down(owner, a.object(0)?, None);
            DONE
        },
        WieldObjCritter => |c, a| {
            let (critter, item) = (a.object(0)?, a.object(1)?);
            let slot = c
                .play
                .prototype_of(item)
                .map_or(Slot::RightHand, |it| it.slot());
            if hook_allows(c, critter, item, slot, true) {
                c.play.equip(critter, item);
            }
            DONE
        },
        InvenUnwield => |c, _| {
            let critter = c.actor();
            unwield(c, critter, Slot::RightHand)
        },
        ObjIsCarryingObj => |c, a| {
            let (owner, item) = (a.object(0)?, a.object(1)?);
            let stack = c
                .play
                .objects()
                .get(item)
                .filter(|_| c.play.is_carried_by(owner, item));
            give_count(stack.map_or(0, |stack| stack.count))
        },
        ItemCapsTotal => |c, a| give_count(c.play.objects().count_of(a.object(0)?, MONEY)),
        ItemCapsAdjust => |c, a| {
            let (owner, amount) = (a.object(0)?, a.int(1)?);
            let done = match amount {
                0.. => c.play.grant(owner, MONEY, amount.unsigned_abs()),
                _ => c
                    .play
                    .state
                    .objects
                    .use_up(owner, MONEY, amount.unsigned_abs()),
            };
            give(if done { 0 } else { -1 })
        },
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    Some(match function {
        SfallFunction::CritterInvenObj2 => in_slot,
        SfallFunction::UnwieldSlot => |c, a| match SLOTS.get(a.int(1)? as usize) {
            Some(slot) => unwield(c, a.object(0)?, *slot),
            None => give(-1),
        },
        SfallFunction::GetCurrentInvenSize => |c, a| {
            let stacks = c
                .play
                .objects()
                .inside(a.object(0)?)
                .map(|(_, stack)| stack);
            let size = |stack: &Object| {
                c.play
                    .game
                    .prototype(stack.pid)
                    .item()
                    .map_or(0, |it| it.size)
            };
            give_count(
                stacks
                    .map(|stack| size(stack).saturating_mul(stack.count))
                    .fold(0, u32::saturating_add),
            )
        },
        _ => return None,
    })
}

fn in_slot(c: &mut Context, a: Arguments) -> Answer {
    const COUNT_STACKS: i32 = -2;
    let (owner, objects) = (a.object(0)?, c.play.objects());
    match a.int(1)? {
        COUNT_STACKS => give_count(objects.inside(owner).count()),
        slot => give_object(
            SLOTS
                .get(slot as usize)
                .and_then(|slot| Some(objects.in_slot(owner, *slot)?.0)),
        ),
    }
}

pub(super) fn unwield(c: &mut Context, critter: ObjectId, slot: Slot) -> Answer {
    let held = c
        .play
        .objects()
        .in_slot(critter, slot)
        .map(|(item, _)| item);
    if held.is_some_and(|item| hook_allows(c, critter, item, slot, false)) {
        c.play.state.objects.fill_slot(critter, slot, None);
    }
    DONE
}

fn hook_allows(
    c: &mut Context,
    critter: ObjectId,
    item: ObjectId,
    slot: Slot,
    wields: bool,
) -> bool {
    let slot = SLOTS.iter().position(|other| *other == slot).unwrap_or(0);
    let arguments = [critter.0, item.0, slot as i32, wields.into(), 0];
    c.play.hook(Hook::InvenWield, &arguments).ruling().is_none()
}

/// Hands over a loose item. With a count, it becomes a stack of that many, whatever it was.
fn add(c: &mut Context, a: Arguments, count: Option<i32>) -> Answer {
    let (owner, item) = (a.object(0)?, a.object(1)?);
    let objects = c.play.objects();
    if objects.holder(item).is_some() || objects.get(owner).is_none() || item == ObjectId::PLAYER {
        return DONE;
    }
    let count = match count {
        Some(0) => return DONE,
        Some(count @ 1..) => count.min(LARGEST_GIFT).unsigned_abs(),
        _ => 1,
    };
    c.play.change(item, |stack| stack.count = count);
    c.play.state.objects.stow(item, owner);
    DONE
}

fn remove(c: &mut Context, a: Arguments, count: u32) -> Answer {
    let (owner, item) = (a.object(0)?, a.object(1)?);
    let is_held = c.play.is_carried_by(owner, item);
    give_count(if is_held { c.play.lift(item, count) } else { 0 })
}
