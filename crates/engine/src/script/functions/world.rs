//! The world map, as scripts read and change it.

use super::{Answer, Arguments, Body, Context, DONE, Interruption, fault, give, give_count};
use crate::object::{Destination, effort};
use crate::play::Request;
use crate::world::{AreaId, Atlas, Journey, MapId, Point, Square, Visit};
use wayworn_formats::hex::Elevation;
use wayworn_formats::script::{Function, SfallFunction};

pub(super) fn find(function: Function) -> Option<Body> {
    Some(match function {
        Function::MarkAreaKnown => mark_known,
        Function::WmAreaSetPos => |c, a| {
            let (atlas, position) = (c.play.game.atlas(), Point::new(a.int(1)?, a.int(2)?));
            if let Some(area) = atlas.area_numbered(a.int(0)?) {
                c.play
                    .state
                    .journey
                    .set_area_position(atlas, area, position);
            }
            DONE
        },
        Function::SetMapMusic => |c, a| {
            if let Some(map) = c.play.game.map_numbered(a.int(0)?) {
                c.play.state.journey.set_music(map.as_str(), a.text(1)?);
            }
            DONE
        },
        Function::InWorldMap => |c, _| give(c.play.site().is_none()),
        Function::GetWorldMapXPos => party_x,
        Function::GetWorldMapYPos => party_y,
        Function::SetWorldMapPos => |c, a| {
            let (atlas, journey) = world(c);
            journey.set_position(atlas, Point::new(a.int(0)?, a.int(1)?));
            DONE
        },
        Function::SetCarCurrentTown => |c, a| {
            let (atlas, journey) = world(c);
            journey.park(atlas, atlas.area_numbered(a.int(0)?));
            DONE
        },
        Function::ForceEncounter | Function::ForceEncounterWithFlags => |c, a| {
            let (map, flags) = (listed_map(c, a)?, a.int(1)?.cast_unsigned());
            let (atlas, journey) = world(c);
            journey.force_encounter(atlas, map, flags);
            DONE
        },
        Function::SetMapTimeMulti => |c, a| {
            let Some(scale) = a.value(0).as_float() else {
                return fault("argument 1 must be a number");
            };
            c.play.state.journey.set_time_scale(scale);
            DONE
        },
        _ => return None,
    })
}

pub(super) fn find_named(function: SfallFunction) -> Option<Body> {
    Some(match function {
        SfallFunction::CarGasAmount => |c, _| give(c.play.journey().fuel(c.play.game.atlas())),
        SfallFunction::EncounterDetection => |c, a| {
            c.play.state.journey.set_detects_encounters(a.flag(0)?);
            DONE
        },
        SfallFunction::RemoveWmTownNames => |c, a| {
            c.play.state.journey.set_shows_area_names(!a.flag(0)?);
            DONE
        },
        SfallFunction::GetTerrainName => |c, a| {
            let square = match a.0 {
                [] => c.play.journey().position().square(),
                _ => Square::new(a.int(0)?, a.int(1)?),
            };
            give(c.play.terrain_name(square).unwrap_or_default())
        },
        SfallFunction::SetTerrainName => |c, a| {
            let (square, name) = (Square::new(a.int(0)?, a.int(1)?), a.text(2)?);
            let (atlas, journey) = world(c);
            if atlas.ground(square).is_some() {
                journey.set_terrain_name(square, name.to_owned());
            }
            DONE
        },
        SfallFunction::SetTownTitle => |c, a| {
            let (atlas, journey) = world(c);
            if let Some(area) = atlas.area_numbered(a.int(0)?) {
                journey.set_area_title(atlas, area, a.text(1)?.to_owned());
            }
            DONE
        },
        SfallFunction::GetCanRestOnMap => |c, a| {
            let (map, level) = (listed_map(c, a)?, Elevation::new(a.int(1)?));
            let (atlas, journey) = world(c);
            let set = level.and_then(|level| journey.rest_override(atlas, map, level));
            give(set.map_or(-1, i32::from))
        },
        SfallFunction::SetCanRestOnMap => |c, a| {
            let (map, level) = (listed_map(c, a)?, Elevation::new(a.int(1)?));
            let (atlas, journey) = world(c);
            journey.set_can_rest(atlas, map, level, a.flag(2)?);
            DONE
        },
        _ => return None,
    })
}

fn world<'a>(c: &'a mut Context) -> (&'a Atlas, &'a mut Journey) {
    (c.play.game.atlas(), &mut c.play.state.journey)
}

/// The map that the first argument numbers.
fn listed_map(c: &Context, a: Arguments) -> Result<MapId, Interruption> {
    let number = a.int(0)?;
    let map = c.play.game.listed_map(number);
    map.map_or_else(|| fault(format!("there is no map {number}")), Ok)
}

fn party_x(c: &mut Context, _: Arguments) -> Answer {
    give(c.play.journey().position().x)
}

fn party_y(c: &mut Context, _: Arguments) -> Answer {
    give(c.play.journey().position().y)
}

pub(super) fn metarule(rule: i32) -> Option<Body> {
    const AREA_KNOWN: i32 = 17;
    const MAP_KNOWN: i32 = 19;
    const CAR_AREA: i32 = 30;
    const GIVE_CAR: i32 = 31;
    const GIVE_FUEL: i32 = 32;
    const WORLD_X: i32 = 44;
    const WORLD_Y: i32 = 45;
    const CURRENT_AREA: i32 = 46;
    Some(match rule {
        AREA_KNOWN => |c, a| {
            let atlas = c.play.game.atlas();
            give(
                atlas
                    .area_numbered(a.int(0)?)
                    .map_or(0, |area| c.play.journey().area_visit(atlas, area) as i32),
            )
        },
        MAP_KNOWN => |c, a| {
            let map = c.play.game.listed_map(a.int(0)?);
            give(map.is_some_and(|map| c.play.journey().is_map_known(c.play.game.atlas(), map)))
        },
        CAR_AREA => |c, _| give_area(c, c.play.journey().vehicle_area(c.play.game.atlas())),
        GIVE_CAR => |c, _| {
            if !c.play.state.journey.board(c.play.game.atlas()) {
                c.play.tell("It is out of fuel.");
                return give(-1);
            }
            c.play.request(Request::Go(Destination::World));
            DONE
        },
        GIVE_FUEL => |c, a| {
            give(
                c.play
                    .state
                    .journey
                    .add_fuel(c.play.game.atlas(), a.int(0)?),
            )
        },
        WORLD_X => party_x,
        WORLD_Y => party_y,
        CURRENT_AREA => |c, _| give_area(c, c.play.journey().current_area(c.play.game.atlas())),
        _ => return None,
    })
}

pub(super) fn metarule3(rule: i32) -> Option<Body> {
    const VISIT_SQUARE: i32 = 101;
    const SET_ENTRANCE: i32 = 104;
    const SQUARE_STATE: i32 = 105;
    const OUT_OF_FUEL: i32 = 110;
    const AREA_OF_MAP: i32 = 111;
    Some(match rule {
        VISIT_SQUARE => |c, a| {
            let (point, radius) = (Point::new(a.int(0)?, a.int(1)?), a.int(2)?);
            let (atlas, journey) = world(c);
            let across =
                |side: i32| radius.saturating_mul(2).saturating_add(1).min(side).max(0) as usize;
            effort::add(across(atlas.width()) * across(atlas.height()) / 16);
            journey.visit_square(atlas, point, radius);
            DONE
        },
        SET_ENTRANCE => |c, a| {
            let (level, open) = (Elevation::new(a.int(1)?), a.flag(2)?);
            let (map, atlas) = (c.play.game.listed_map(a.int(0)?), c.play.game.atlas());
            let is_set = map.is_some_and(|map| {
                c.play
                    .state
                    .journey
                    .set_entrance_open(atlas, map, level, open)
            });
            give(if is_set { 0 } else { -1 })
        },
        SQUARE_STATE => |c, a| {
            give(
                c.play
                    .journey()
                    .sight(Point::new(a.int(0)?, a.int(1)?).square()) as i32,
            )
        },
        OUT_OF_FUEL => |c, _| give(c.play.journey().fuel(c.play.game.atlas()) == 0),
        AREA_OF_MAP => |c, _| {
            let atlas = c.play.game.atlas();
            give_area(c, c.play.site_in_atlas().and_then(|map| atlas.area_of(map)))
        },
        _ => return None,
    })
}

fn give_area(c: &Context, area: Option<AreaId>) -> Answer {
    area.map_or(give(-1), |area| {
        give_count(c.play.game.atlas()[area].number)
    })
}

fn mark_known(c: &mut Context, a: Arguments) -> Answer {
    const AN_AREA: i32 = 0;
    const INVISIBLE: i32 = -66;
    let (game, party) = (c.play.game.clone(), c.play.traveller());
    let (atlas, journey) = (game.atlas(), &mut c.play.state.journey);
    match (a.int(0)?, atlas.area_numbered(a.int(1)?), a.int(2)?) {
        (AN_AREA, None, _) => {}
        (AN_AREA, Some(area), INVISIBLE) => journey.show_area(atlas, area, false),
        (AN_AREA, Some(area), 1) => journey.mark_area(atlas, area, Visit::Known, &party),
        (AN_AREA, Some(area), 2) => journey.mark_area(atlas, area, Visit::Visited, &party),
        (AN_AREA, Some(area), _) => journey.mark_area(atlas, area, Visit::Unknown, &party),
        _ => game
            .listed_map(a.int(1)?)
            .map_or((), |map| journey.mark_map_visited(atlas, map, &party)),
    }
    DONE
}
