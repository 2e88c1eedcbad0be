//! sfall's questions about the map: lists of objects, what blocks a hex, lines and paths.

use super::{Answer, Arguments, Body, Context, DONE, give, give_count, give_list, give_object};
use crate::game::{Floor, ScriptId};
use crate::object::{Flags, Location, Object, ObjectId, Role, Spot};
use crate::play::Playthrough;
use wayworn_formats::hex::{self, Elevation};
use wayworn_formats::proto::ObjectKind;
use wayworn_formats::script::Function::{self, *};
use wayworn_formats::script::SfallFunction;
use wayworn_vm::Value;

/// sfall's limit on a search and on a trigger.
const WIDEST_RADIUS: u32 = 50;
/// Fallout keeps no longer path.
const LONGEST_PATH: u32 = 800;

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        ListAsArray => |c, a| give_list(c, listed(c, a.int(0)?)),
        // The list is an array whose first element counts those handed out.
        ListBegin => |c, a| {
            let list = give_list(c, std::iter::once(0).chain(listed(c, a.int(0)?)))?;
            c.play.state.arrays.fix(list.as_int().unwrap_or(0));
            Ok(list)
        },
        ListNext => |c, a| {
            let (list, arrays) = (a.int(0)?, &mut c.play.state.arrays);
            let given = arrays.get(list, &Value::ZERO).and_then(Value::as_int);
            let next = Value::Int(given.unwrap_or(0).saturating_add(1));
            let object = arrays.get(list, &next).cloned();
            let counted = object.filter(|_| arrays.set(list, &Value::ZERO, next).is_ok());
            Ok(counted.unwrap_or_default())
        },
        ListEnd => |c, a| {
            c.play.state.arrays.free(a.int(0)?);
            DONE
        },
        TileGetObjs => |c, a| give_list(c, lying_on(c, a.spot(0)?, None)),
        ObjBlockingTile => |c, a| {
            let kind = a.int(2)?;
            give_object(
                a.spot(0)?
                    .and_then(|spot| blocker(c.play, spot, kind, None)),
            )
        },
        ObjBlockingLine => first_in_line,
        PathFindTo => path,
        CreateSpatial => |c, a| {
            let Some(spot) = a.spot(1)? else {
                return give_object(None);
            };
            let role = Role::Trigger {
                radius: a.count(3)?.min(WIDEST_RADIUS),
            };
            let trigger = c.play.add(Object::holding(ScriptId(a.int(0)?), role));
            c.play.state.objects.put(trigger, Location::Ground(spot));
            c.play.load_script(trigger);
            give(trigger.0)
        },
        GetLightLevel => |c, _| give_count(c.play.ambient_light().min(100) * 0x1_0000 / 100),
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    Some(match function {
        SfallFunction::ObjectsInRadius => |c, a| {
            let (radius, elevation) = (
                a.count(1)?.min(WIDEST_RADIUS),
                Elevation::new(a.int(2)?.clamp(0, 2)),
            );
            let kind = a.0.get(3).and_then(Value::as_int).and_then(ObjectKind::new);
            let hexes = a
                .hex(0)?
                .into_iter()
                .flat_map(|centre| centre.within(radius));
            let spots = hexes.map(|hex| Spot {
                elevation: elevation.unwrap_or_default(),
                hex,
            });
            give_list(c, lying_on(c, spots, kind))
        },
        _ => return None,
    })
}

fn lying_on(
    c: &Context,
    spots: impl IntoIterator<Item = Spot>,
    kind: Option<ObjectKind>,
) -> Vec<i32> {
    let there = spots.into_iter().flat_map(|spot| c.play.objects().at(spot));
    let wanted = there.filter(|(_, object)| kind.is_none() || object.pid.kind() == kind);
    wanted.map(|(id, _)| id.0).collect()
}

/// What lies on the map, of one of sfall's `LIST_` kinds.
fn listed(c: &Context, kind: i32) -> Vec<i32> {
    let is_listed = |object: &Object| match (kind, object.pid.kind()) {
        (6, _) => matches!(object.role, Role::Trigger { .. }),
        _ if matches!(object.role, Role::Trigger { .. }) => false,
        (0, Some(ObjectKind::Critter)) | (1, Some(ObjectKind::Item)) | (9, _) => true,
        (2..=5, Some(own)) => own.number() == kind,
        _ => false,
    };
    let ids = |(id, object): (ObjectId, &Object)| {
        (object.spot().is_some() && is_listed(object)).then_some(id.0)
    };
    match kind {
        0 => c.play.objects().critters().filter_map(ids).collect(),
        _ => c.play.objects().iter().filter_map(ids).collect(),
    }
}

/// What on `spot` stops a walker, a shot or a look, by sfall's `BLOCKING_TYPE_` numbers.
fn blocker(play: &Playthrough, spot: Spot, kind: i32, asker: Option<ObjectId>) -> Option<ObjectId> {
    const SHOT: i32 = 1;
    const SIGHT: i32 = 3;
    let mut there = play.objects().at(spot).filter(|(id, _)| Some(*id) != asker);
    let found = match kind {
        SHOT => {
            there.find(|(_, it)| it.blocks_walking() && !it.flags.contains(Flags::SHOOT_THROUGH))
        }
        SIGHT => there.find(|(_, it)| it.blocks_sight()),
        _ => play.objects().obstacle(spot, asker),
    };
    found.map(|(id, _)| id)
}

fn first_in_line(c: &mut Context, a: Arguments) -> Answer {
    let (id, kind) = (a.object(0)?, a.int(2)?);
    let Some((from, to)) = c.play.spot_of(id).zip(a.hex(1)?) else {
        return give_object(None);
    };
    let blocker_at = |hex| blocker(c.play, from.at(hex), kind, Some(id));
    let mut first = None;
    let is_clear = hex::path::in_sight(from.hex, to, |hex| {
        first = first.or_else(|| blocker_at(hex));
        blocker_at(hex).is_some()
    });
    give_object(if is_clear { blocker_at(to) } else { first })
}

/// The direction of each step. Only a critter needs the last hex to be free.
fn path(c: &mut Context, a: Arguments) -> Answer {
    let (id, kind) = (a.object(0)?, a.int(2)?);
    let mut turns = Vec::new();
    if let Some((from, to)) = c.play.spot_of(id).zip(a.hex(1)?) {
        let any_goal_will_do = c.play.critter(id).is_none();
        let is_blocked = |hex| {
            let spot = from.at(hex);
            !(hex == to && any_goal_will_do)
                && (c.play.floor(spot) != Floor::Ground
                    || blocker(c.play, spot, kind, Some(id)).is_some())
        };
        let steps =
            hex::path::find_near(from.hex, to, 0, LONGEST_PATH, is_blocked).unwrap_or_default();
        let starts = std::iter::once(&from.hex).chain(&steps);
        turns.extend(
            starts
                .zip(&steps)
                .map(|(start, end)| start.direction_to(*end).number()),
        );
    }
    give_list(c, turns)
}
