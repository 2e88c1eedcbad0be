//! The survey of a Fallout map.

use super::survey::{Arrival, Ground, Header, Leads, Level, Object, Script, Sort, Survey, Trigger};
use std::cell::RefCell;
use std::collections::HashMap;
use wayworn_engine::Game;
use wayworn_engine::game::ScriptId;
use wayworn_engine::object::Light;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Elevation;
use wayworn_formats::map::{self, Map, ObjectData, Target};
use wayworn_formats::proto::{Injuries, LockFlags, ObjectFlags, ObjectKind, ProtoLibrary};
use wayworn_render::hex::{Figure, Kind};

pub fn survey(bytes: &[u8], game: &Game, files: &SearchPath) -> Result<Survey, Problem> {
    let (library, subtypes) = (
        ProtoLibrary::new(files.clone()),
        RefCell::new(HashMap::new()),
    );
    let map = Map::parse(bytes, |pid| {
        *subtypes
            .borrow_mut()
            .entry(pid)
            .or_insert_with(|| library.subtype(pid))
    })?;
    let objects = map.objects().map(|(elevation, stored)| Object {
        hex: stored.hex,
        elevation: Some(elevation),
        ..object(stored, game)
    });
    let triggers = map.spatials.iter().map(|spatial| Trigger {
        hex: spatial.hex,
        elevation: spatial.elevation,
        radius: spatial.radius,
        script: script(spatial.script.index, game),
    });
    let (objects, triggers, object_count) =
        (objects.collect(), triggers.collect(), map.object_count());
    let is_used = |(elevation, level): &(Elevation, map::Level)| {
        !level.squares.is_empty() || !level.objects.is_empty() || *elevation == map.start_elevation
    };
    let levels = Elevation::ALL.into_iter().zip(map.levels).filter(is_used);
    let levels = levels.map(|(elevation, level)| Level {
        elevation,
        name: None,
        light: None,
        ground: Ground::Fallout(level),
    });
    Ok(Survey {
        header: Header::Map {
            version: map.version,
            number: map.number,
            is_saved: map.is_saved,
            variables: map.variables,
        },
        name: Some(map.name),
        script: map.script.map(|index| script(index, game)),
        start: Arrival {
            hex: map.start,
            elevation: map.start_elevation,
            facing: map.start_direction,
        },
        object_count,
        levels: levels.collect(),
        triggers,
        objects,
    })
}

fn script(index: u32, game: &Game) -> Script {
    let number = index.saturating_add(1);
    Script {
        number: Some(number),
        name: game
            .script_name(ScriptId(number.cast_signed()))
            .map(str::to_owned),
    }
}

fn object(stored: &map::Object, game: &Game) -> Object {
    let (kind, prototype) = (sort(stored), game.prototype(stored.pid));
    let carried = |stack: &map::Stack| Object {
        count: stack.count.into(),
        ..object(&stack.object, game)
    };
    Object {
        pid: Some(stored.pid),
        fid: Some(stored.fid),
        // The engine puts a name that it has made up in brackets.
        name: Some(prototype.name.clone()).filter(|it| !it.starts_with('[')),
        facing: stored.direction,
        script: stored.script.map(|it| script(it.index, game)),
        locked: matches!(stored.data, ObjectData::Door(lock) | ObjectData::Container(lock) if lock.contains(LockFlags::LOCKED)),
        dead: matches!(stored.data, ObjectData::Critter(it) if it.injuries.contains(Injuries::DEAD)),
        leads: match stored.data {
            ObjectData::Stairs(to) | ObjectData::Ladder(to) => to.map(|it| leads(it, game)),
            ObjectData::ExitGrid(to) => Some(leads(to, game)),
            _ => None,
        },
        inventory: stored.inventory.iter().map(carried).collect(),
        look: (!stored.flags.contains(ObjectFlags::HIDDEN)).then(|| look(stored, kind)),
        ..Object::new(kind)
    }
}

fn sort(stored: &map::Object) -> Sort {
    match (stored.data, stored.pid.kind()) {
        (ObjectData::Critter(_), _) => Sort::Critter,
        (ObjectData::Container(_), _) => Sort::Container,
        (ObjectData::Door(_), _) => Sort::Door,
        (ObjectData::Stairs(_) | ObjectData::Ladder(_) | ObjectData::Elevator { .. }, _) => {
            Sort::Stairs
        }
        (ObjectData::ExitGrid(_), _) => Sort::Exit,
        (_, Some(ObjectKind::Item)) => Sort::Item,
        (_, Some(ObjectKind::Scenery)) => Sort::Scenery,
        (_, Some(ObjectKind::Wall)) => Sort::Wall,
        _ => Sort::Marker,
    }
}

fn look(stored: &map::Object, sort: Sort) -> Figure<'static> {
    let light = Light::from(stored.light);
    let mut figure = Figure {
        frame: stored.frame.max(0).unsigned_abs(),
        offset: stored.offset.map(|it| it.clamp(-999, 999)).into(),
        is_flat: stored.flags.contains(ObjectFlags::FLAT),
        light_radius: light.radius,
        light_percent: light.percent,
        ..sort.look(stored.frame != 0 && matches!(sort, Sort::Door | Sort::Container))
    };

    if sort == Sort::Scenery {
        figure.kind = Kind::of(stored.pid.kind(), stored.flags);
    }
    figure
}

fn leads(destination: map::Destination, game: &Game) -> Leads {
    let atlas = game.atlas();
    let (to, hex) = match destination.target {
        Target::SameMap => (None, destination.hex),
        Target::Map(number) => {
            let listed = atlas.map_numbered(number.cast_signed());
            let name = listed.map_or_else(
                || number.to_string(),
                |it| atlas[it].file_name.to_lowercase(),
            );
            (Some(name), destination.hex)
        }
        Target::TownMap | Target::WorldMap => (Some("world".into()), None),
    };
    Leads {
        to,
        entry: None,
        hex,
        elevation: hex.map(|_| destination.elevation),
    }
}
