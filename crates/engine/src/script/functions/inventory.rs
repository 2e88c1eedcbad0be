//! What objects carry.

use super::objects::destroy;
use super::{Answer, Arguments, Body, Context, DONE, give, give_count, give_object};
use crate::game::MONEY;
use crate::object::{ObjectId, Slot};
use wayworn_formats::script::Function::{self, *};

/// Fallout makes no larger stack in one call.
const LARGEST_GIFT: i32 = 99_999;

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
            c.play
                .pick_up(c.call.owner, a.object(0)?, None)
                .map_or(DONE, |()| DONE)
        },
        DropObj => |c, a| {
            c.play.put_down(c.call.owner, a.object(0)?, None);
            DONE
        },
        WieldObjCritter => |c, a| {
            c.play.equip(a.object(0)?, a.object(1)?);
            DONE
        },
        InvenUnwield => |c, _| {
            c.play
                .state
                .objects
                .fill_slot(c.call.owner, Slot::RightHand, None);
            DONE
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

pub(super) fn in_slot(c: &mut Context, a: Arguments) -> Answer {
    let owner = a.object(0)?;
    let slot = match a.int(1)? {
        0 => Slot::Worn,
        1 => Slot::RightHand,
        2 => Slot::LeftHand,
        -2 => return give_count(c.play.objects().inside(owner).count()),
        _ => return give_object(None),
    };
    give_object(c.play.objects().in_slot(owner, slot).map(|(id, _)| id))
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
    let is_held = c
        .play
        .objects()
        .outwards(item)
        .skip(1)
        .any(|holder| holder == owner);
    give_count(if is_held { c.play.lift(item, count) } else { 0 })
}
