//! The survey of a `.hex` map.

use super::survey::{
    self, Arrival, Ground, Header, Leads, Level, Object, Script, Sort, Survey, Trigger,
};
use wayworn_engine::Game;
use wayworn_formats::hex::Elevation;
use wayworn_formats::hex_text::{self, HexMap, LEVEL_BREAK, Link, Name, Placed, ThingKind};
use wayworn_formats::{Problem, text};
use wayworn_render::hex::Figure;

pub fn survey(bytes: &[u8], game: &Game) -> Result<Survey, Problem> {
    let text = &text::read(bytes)?;
    let map = HexMap::parse(text)?;
    let rows = text::split_drawing(text).rows;
    let drawings = rows.split(|row| *row == LEVEL_BREAK);
    let levels = Elevation::ALL.into_iter().zip(map.levels).zip(drawings);
    let levels = levels.map(|((elevation, level), rows)| Level {
        elevation,
        name: level.name.clone(),
        light: level.light,
        ground: Ground::Drawn(level, rows.iter().map(|&row| row.into()).collect()),
    });
    let triggers = map.triggers.iter().map(|trigger| Trigger {
        hex: trigger.spot.hex,
        elevation: trigger.spot.elevation,
        radius: trigger.radius,
        script: script(&trigger.script),
    });
    let entries = map
        .entries
        .iter()
        .map(|(name, at)| (name.text.to_string(), arrival(*at)));
    let objects: Vec<_> = map
        .things
        .iter()
        .map(|placed| object(placed, game))
        .collect();
    Ok(Survey {
        header: Header::Hex {
            entries: entries.collect(),
        },
        name: map.name,
        script: map.script.as_ref().map(script),
        start: arrival(map.start),
        object_count: survey::count(&objects),
        levels: levels.collect(),
        triggers: triggers.collect(),
        objects,
    })
}

fn arrival(
    hex_text::Arrival {
        hex,
        elevation,
        facing,
    }: hex_text::Arrival,
) -> Arrival {
    Arrival {
        hex,
        elevation,
        facing,
    }
}

fn script(name: &Name) -> Script {
    Script {
        number: None,
        name: Some(name.text.to_string()),
    }
}

/// With what the game's critters and items say of it.
fn named(kind: Sort, what: &Name, game: &Game) -> Object {
    let is_listed = matches!(kind, Sort::Critter | Sort::Item);
    let pid = is_listed
        .then(|| game.prototype_named(&what.text).ok())
        .flatten();
    let prototype = pid.map(|pid| game.prototype(pid));
    let name = prototype.as_ref().map(|it| it.name.clone());
    let art = prototype.and_then(|it| it.art_name.clone());
    Object {
        pid,
        name: name.or_else(|| Some(what.text.replace('_', " "))),
        art: art.or_else(|| Some(what.text.to_string())),
        ..Object::new(kind)
    }
}

fn object(Placed { spot, thing, leads }: &Placed, game: &Game) -> Object {
    let kind = match thing.kind {
        ThingKind::Critter => Sort::Critter,
        ThingKind::Item => Sort::Item,
        ThingKind::Scenery => Sort::Scenery,
        ThingKind::Container => Sort::Container,
        ThingKind::Door => Sort::Door,
        ThingKind::Stairs => Sort::Stairs,
        ThingKind::Exit => Sort::Exit,
    };
    let carried = |stack: &hex_text::Stack| Object {
        count: stack.count.into(),
        ..named(Sort::Item, &stack.item, game)
    };
    let plain = named(kind, &thing.what, game);
    Object {
        hex: Some(spot.hex),
        elevation: Some(spot.elevation),
        name: thing.name.clone().or(plain.name.clone()),
        count: thing.count.into(),
        facing: thing.facing,
        script: thing.script.as_ref().map(script),
        id: thing.id.as_ref().map(|it| it.text.to_string()),
        locked: thing.lock.is_some(),
        leads: leads.as_ref().map(destination),
        inventory: thing.items.iter().map(carried).collect(),
        look: Some(Figure {
            light_radius: thing.light.into(),
            ..kind.look(thing.open)
        }),
        ..plain
    }
}

fn destination(link: &Link) -> Leads {
    let (to, entry, here) = match link {
        Link::World => (Some("world"), None, None),
        Link::Map { map, entry } => (Some(&*map.text), entry.as_ref(), None),
        Link::Here(at) => (None, None, Some(at)),
    };
    Leads {
        to: to.map(str::to_owned),
        entry: entry.map(|it| it.text.to_string()),
        hex: here.map(|it| it.hex),
        elevation: here.map(|it| it.elevation),
    }
}
