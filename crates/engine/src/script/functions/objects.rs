//! Making, finding, moving and destroying objects; doors and locks.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, give, give_count, give_object};
use crate::game::ScriptId;
use crate::object::{Flags, Light, Location, Object, ObjectId, Role, Slot, Spot};
use crate::script::Hook;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::{self, Hex};
use wayworn_formats::proto::ObjectKind;
use wayworn_formats::script::Function::{self, *};

/// How far from the player an object still counts as on screen.
const SCREEN_RADIUS: u32 = 20;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        CreateObjectSid => create,
        DestroyObject => |c, a| destroy(c, a.object(0)?),
        ObjPid => |c, a| about(c, a, -1, |object| object.pid.0),
        ObjType => |c, a| {
            about(c, a, -1, |object| {
                object.pid.kind().map_or(-1, ObjectKind::number)
            })
        },
        ObjArtFid => |c, a| about(c, a, 0, |object| object.art.0),
        ArtAnim => |_, a| give_count(Fid(a.int(0)?).animation()),
        ObjName => |c, a| give(c.play.name_of(a.object(0)?)),
        ObjItemSubtype => |c, a| about(c, a, -1, |object| subtype(c, object)),
        ProtoData => prototype_field,
        TileNum => |c, a| {
            about(c, a, -1, |object| {
                object.spot().map_or(-1, |spot| spot.hex.number())
            })
        },
        Elevation => |c, a| {
            give(
                c.play
                    .spot_of(a.object(0)?)
                    .map_or(0, |spot| spot.elevation.number()),
            )
        },
        TileDistanceObjs => {
            |c, a| give_count(c.play.distance(a.object(0)?, a.object(1)?).unwrap_or(9999))
        }
        ObjCanSeeObj => |c, a| senses(c, a, true),
        ObjCanHearObj => |c, a| senses(c, a, false),
        ObjOnScreen => |c, a| {
            let distance = c.play.distance(ObjectId::PLAYER, a.object(0)?);
            give(distance.is_some_and(|steps| steps <= SCREEN_RADIUS))
        },
        TileIsVisible => |c, a| {
            let ends = c.play.spot_of(ObjectId::PLAYER).zip(a.hex(0)?);
            give(ends.is_some_and(|(player, hex)| player.hex.distance(hex) <= SCREEN_RADIUS))
        },
        TileContainsPidObj => |c, a| give_object(lying_at(c, a)?),
        TileContainsObjPid => |c, a| give(lying_at(c, a)?.is_some()),
        MoveTo => |c, a| place(c, a, |_, spot| spot),
        CritterAttemptPlacement => |c, a| {
            let id = a.object(0)?;
            place(c, a, |c, spot| c.play.free_spot_near(spot, id))
        },
        SetObjVisibility => |c, a| match a.flag(1)? {
            _ if c.play.reloading => DONE,
            hidden => alter(c, a, |object| object.flags.set(Flags::HIDDEN, hidden)),
        },
        ObjSetLightLevel => |c, a| {
            let light = Light {
                percent: a.count(1)?.min(100),
                radius: a.count(2)?.min(8),
            };
            alter(c, a, |object| object.light = light)
        },
        ObjIsLocked => |c, a| about(c, a, 0, |object| object.lock.locked.into()),
        ObjLock => |c, a| alter(c, a, |object| object.lock.locked = true),
        ObjUnlock => |c, a| alter(c, a, |object| object.lock.locked = false),
        JamLock => |c, a| alter(c, a, |object| object.lock.jammed = true),
        ObjIsOpen => |c, a| about(c, a, 0, |object| object.open.into()),
        ObjOpen => |c, a| swing(c, a, true),
        ObjClose => |c, a| swing(c, a, false),
        // A script gets no word of a use that fails.
        UseObj => |c, a| {
            let user = c.actor();
            _ = c.play.use_object(user, a.object(0)?);
            DONE
        },
        UseObjOnObj => |c, a| {
            let user = c.actor();
            _ = c.play.use_item_on(user, a.object(0)?, a.object(1)?);
            DONE
        },
        _ => return None,
    })
}

/// A fact about the first argument, or `otherwise` if it is no object.
pub(super) fn about(
    c: &Context,
    a: Arguments,
    otherwise: i32,
    fact: impl Fn(&Object) -> i32,
) -> Answer {
    give(c.play.objects().get(a.object(0)?).map_or(otherwise, fact))
}

pub(super) fn alter(c: &mut Context, a: Arguments, change: impl FnOnce(&mut Object)) -> Answer {
    c.play.change(a.object(0)?, change);
    DONE
}

fn create(c: &mut Context, a: Arguments) -> Answer {
    let pid = a.pid(0)?;
    if c.play.reloading || pid.0 == 0 || !c.play.game.may_have(pid) {
        return give_object(None);
    }

    let mut blueprint = c.play.game.make(pid);
    if let script @ 1.. = a.int(3)? {
        blueprint.object.attach(Some(ScriptId(script)));
    }
    let id = c.play.add(blueprint);
    // Scripts make an item on tile 0 and then hand it over.
    if let Some(spot) = a.spot(1)?.filter(|spot| Some(spot.hex) != Hex::new(0)) {
        c.play.state.objects.put(id, Location::Ground(spot));
    }
    give(id.0)
}

pub(super) fn destroy(c: &mut Context, id: ObjectId) -> Answer {
    if !(c.play.reloading && c.play.critter(id).is_some()) {
        c.play.destroy(id);
    }
    match c.play.objects().get(c.call.owner) {
        Some(_) => DONE,
        None => Err(Interruption::Halt),
    }
}

fn lying_at(c: &Context, a: Arguments) -> Result<Option<ObjectId>, Interruption> {
    let pid = a.pid(2)?;
    let mut there = a
        .spot(0)?
        .into_iter()
        .flat_map(|spot| c.play.objects().at(spot));
    Ok(there
        .find(|(_, object)| object.pid == pid)
        .map(|(id, _)| id))
}

fn place(c: &mut Context, a: Arguments, choose: impl Fn(&Context, Spot) -> Spot) -> Answer {
    let id = a.object(0)?;
    match a.spot(1)? {
        Some(spot) if c.play.objects().get(id).is_some() => {
            let spot = choose(c, spot);
            c.play.teleport(id, spot);
            give(0)
        }
        _ => give(-1),
    }
}

fn swing(c: &mut Context, a: Arguments, open: bool) -> Answer {
    let id = a.object(0)?;
    if c.play
        .objects()
        .get(id)
        .is_some_and(|object| !object.lock.locked)
    {
        c.play.change(id, |object| object.lock.jammed = false);
        c.play.swing(id, open);
    }
    DONE
}

/// Without its prototype, an item's own state is the evidence of what it is.
fn subtype(c: &Context, item: &Object) -> i32 {
    let prototype = c.play.game.prototype(item.pid);
    match prototype.item() {
        _ if item.role == Role::Container => 1,
        None => -1,
        Some(_) if prototype.stand_in && item.slot == Some(Slot::Worn) => 0,
        Some(_) if prototype.stand_in && item.rounds.ammunition.is_some() => 3,
        Some(_) => prototype.subtype(),
    }
}

/// Whether the first object notices the second, by the engine's reckoning or a hook's.
fn senses(c: &mut Context, a: Arguments, needs_sight: bool) -> Answer {
    const REGARDLESS: i32 = 2;
    let (watcher, target) = (a.object(0)?, a.object(1)?);
    let is_near = c.play.can_hear(watcher, target);
    let arguments = [
        watcher.0,
        target.0,
        is_near.into(),
        if needs_sight { 1 } else { 2 },
    ];
    let ruling = c.play.hook(Hook::WithinPerception, &arguments).int();
    let notices = ruling.map_or(is_near, |ruling| ruling != 0);
    give(notices && (!needs_sight || ruling == Some(REGARDLESS) || is_in_view(c, watcher, target)))
}

/// For Fallout's scripts, whatever would stop a walker also hides what is behind it.
fn is_in_view(c: &Context, watcher: ObjectId, target: ObjectId) -> bool {
    let objects = c.play.objects();
    let is_shown = objects.get(target).is_some_and(|it| !it.is_hidden());
    let Some((from, to)) = c.play.spot_of(watcher).zip(c.play.spot_of(target)) else {
        return false;
    };
    let is_taken = |hex| {
        objects
            .obstacle(from.at(hex), Some(watcher))
            .is_some_and(|(id, _)| id != target)
    };
    is_shown
        && c.play.has_clear_view(from, to)
        && (!c.play.game.is_mod() || hex::path::in_sight(from.hex, to.hex, is_taken))
}

/// The field numbers are those of Fallout's `proto_data`, which gives 0 for any other.
fn prototype_field(c: &mut Context, a: Arguments) -> Answer {
    use ObjectKind::*;
    let (pid, game) = (a.pid(0)?, &c.play.game);
    let offset = match (a.int(1)?, pid.kind()) {
        (0, _) => return give(pid.0),
        (1, _) => return give(game.prototype(pid).name.as_str()),
        (2, _) => return give(game.prototype(pid).description.as_str()),
        (field @ 3..=8, _) => 4 * (field - 1),
        (9, Some(Item | Scenery | Wall)) => 32,
        (field @ 11..=15, Some(Item)) => 108 + 4 * (field - 11),
        (555, _) => return give_count(game.prototype(pid).weapon().map_or(0, |it| it.range)),
        (10, Some(Critter)) => 404,
        (11, Some(Critter)) => 388,
        (11, Some(Scenery)) => 44,
        _ => return give(0),
    };
    give(game.prototype_field(pid, offset).unwrap_or(0))
}
