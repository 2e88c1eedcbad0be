//! Tiles, the current map and the ways off it.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, give, give_count};
use crate::game::{LOAD_MAP_INDEX, MapName};
use crate::object::{Arrival, Destination, ObjectId, Role, Spot};
use crate::play::Request;
use wayworn_formats::hex::{self, Direction, Hex};
use wayworn_formats::script::Function::{self, *};

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        TileDistance => |_, a| {
            give_count(
                a.hex(0)?
                    .zip(a.hex(1)?)
                    .map_or(9999, |(from, to)| from.distance(to)),
            )
        },
        RotationToTile => |_, a| {
            give(
                a.hex(0)?
                    .zip(a.hex(1)?)
                    .map_or(0, |(from, to)| from.direction_to(to).number()),
            )
        },
        TileNumInDirection => |_, a| match (a.hex(0)?, Direction::new(a.int(1)?), a.int(2)?) {
            (Some(from), Some(way), steps) if steps != 0 => {
                give(from.step(way, steps.max(0).unsigned_abs()).number())
            }
            _ => give(-1),
        },
        TileInTileRect => |_, a| {
            let [first, last, tile] =
                [a.int(0)?, a.int(3)?, a.int(4)?].map(|tile| (tile % 200, tile / 200));
            give((last.0..=first.0).contains(&tile.0) && (first.1..=last.1).contains(&tile.1))
        },
        CurMapIndex => |c, _| {
            give(
                c.play
                    .site()
                    .map_or(-1, |site| c.play.game.map_number(&site.name)),
            )
        },
        SetLightLevel => |c, a| {
            if let Some(site) = &mut c.play.state.site {
                site.light = Some(a.count(0)?.min(100));
            }
            DONE
        },
        OverrideMapStart => |c, a| {
            if let Some((spot, facing)) = start(a)? {
                c.play.place_party(spot, facing);
            }
            DONE
        },
        SetMapStart => |c, a| {
            let start = start(a)?;
            if let Some(site) = &mut c.play.state.site {
                site.start = start.or(site.start);
            }
            super::screen::centre(c, start.map(|(spot, _)| spot.hex))
        },
        LoadMap => load_map,
        WorldMap => |c, _| {
            c.play.request(Request::Go(Destination::World));
            DONE
        },
        SetExitGrids => set_exits,
        Explosion => |c, a| {
            if let (Some(at), most) = (a.spot(0)?, a.int(2)?.max(0)) {
                c.play.request(Request::Explosion {
                    at,
                    damage: most.min(1)..=most,
                });
            }
            DONE
        },
        EndgameSlideshow | EndgameMovie => |c, _| {
            c.play.request(Request::EndGame);
            DONE
        },
        _ => return None,
    })
}

/// From a column, a row, an elevation and a direction.
fn start(a: Arguments) -> Result<Option<(Spot, Direction)>, Interruption> {
    let hex = Hex::new(a.int(1)?.wrapping_mul(200).wrapping_add(a.int(0)?));
    let (elevation, facing) = (
        hex::Elevation::new(a.int(2)?),
        Direction::wrapping(a.int(3)?),
    );
    Ok(hex
        .zip(elevation)
        .map(|(hex, elevation)| (Spot { elevation, hex }, facing)))
}

/// The second argument is a mod's number for the next map's script, or the name of an entry.
fn load_map(c: &mut Context, a: Arguments) -> Answer {
    let game = c.play.game.clone();
    let name = match a.value(0).as_str() {
        // The base game may have a map that a mod lacks.
        Some(name) if game.is_mod() => Some(MapName::new(name)),
        Some(name) => Some(game.map_named(name).map_err(Interruption::Fault)?),
        None => game.map_numbered(a.int(0)?),
    };
    let Some(name) = name else { return DONE };
    let arrival = match a.value(1).as_str() {
        Some(entry) => {
            game.check_entry(&name, entry)
                .map_err(Interruption::Fault)?;
            Arrival::Entry(entry.to_owned())
        }
        None => Arrival::Start,
    };
    if game.is_mod() {
        c.play.set_global(LOAD_MAP_INDEX, a.int(1)?);
    }
    c.play
        .request(Request::Go(Destination::Map(Some(name), arrival)));
    DONE
}

fn set_exits(c: &mut Context, a: Arguments) -> Answer {
    let level = hex::Elevation::new(a.int(0)?);
    let destination = c
        .play
        .game
        .numbered_destination(a.int(1)?, a.int(3)?, a.int(2)?, a.int(4)?);
    let exits = c.play.objects().iter().filter(|(_, object)| {
        matches!(object.role, Role::Exit(_)) && object.spot().map(|spot| spot.elevation) == level
    });
    for exit in exits.map(|(id, _)| id).collect::<Vec<ObjectId>>() {
        c.play
            .change(exit, |exit| exit.role = Role::Exit(destination.clone()));
    }
    DONE
}
