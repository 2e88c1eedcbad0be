//! The areas of a FRUA design: walls, zones and entries.

use super::frua_events::Translator;
use super::{Import, Losses, mark_events};
use crate::{Direction, Entry, Face, Lock, Map, Name, Passage, Point, Pose, Rest, Zone};
use std::collections::BTreeMap;
use wayworn_formats::Problem;
use wayworn_formats::frua::{Area, Gate, Settings, Spot};

/// Points off the chance to bash a wizard's lock, which no pick opens.
const WIZARD_LOCK: i32 = 40;

/// The files of a design that an import reads, by their numbers.
#[derive(Clone, Debug, Default)]
pub struct Design {
    pub settings: Settings,
    pub areas: BTreeMap<u8, Area>,
    pub monster_names: BTreeMap<u8, String>,
}

impl Design {
    /// The item that stands for a special key or item.
    pub(super) fn object_name(&self, object: u8) -> String {
        let names = self.settings.objects.iter().map(String::as_str);
        spellable(distinct_name(names, object.into(), "special"), "special")
    }
}

pub(super) fn area_name(number: u8) -> String {
    format!("area{number:03}")
}

/// Lower-case words joined by `_`.
pub(super) fn identifier(text: &str) -> String {
    let text = text.replace('\'', "").to_ascii_lowercase();
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

/// A name that scripts can spell, as those of items and critters must be.
pub(super) fn spellable(name: String, prefix: &str) -> String {
    let name = name.replace('-', "_");
    match name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        true => name,
        false => format!("{prefix}_{name}"),
    }
}

/// One of `names` as an identifier, numbered if it is empty or not the only one so called.
fn distinct_name<'a>(names: impl Iterator<Item = &'a str>, index: usize, fallback: &str) -> String {
    let names: Vec<_> = names.map(identifier).collect();
    match names
        .get(index)
        .filter(|name| !name.is_empty() && *name != "none")
    {
        Some(name) if names.iter().filter(|other| *other == name).count() == 1 => name.clone(),
        name => format!("{}-{}", name.map_or(fallback, String::as_str), index + 1),
    }
}

/// A spot as a pose, if it is on the area's map.
pub(super) fn pose_in(area: &Area, Spot { x, y, facing }: Spot) -> Option<Pose> {
    (x < area.width && y < area.height)
        .then(|| Point::new(x.into(), y.into()).facing(Direction::North.turned(facing.into())))
}

pub fn from_frua(design: &Design) -> Result<Import, Problem> {
    if design.areas.is_empty() {
        return Err(Problem::new(
            "there is no FRUA area (GEO001.DAT and so on) here",
        ));
    }
    let mut import = Import {
        title: Some(design.settings.title.clone()).filter(|title| !title.is_empty()),
        ..Import::default()
    };
    let mut arrivals = Vec::new();
    for (&number, area) in &design.areas {
        let name = area_name(number);
        let mut map = terrain(design, area, &name, &mut import.losses)?;
        let in_use = |event: u8| {
            if area.events.iter().any(|(number, _)| *number == event) {
                event
            } else {
                0
            }
        };
        let numbers = map
            .points()
            .zip(area.cells.iter().map(|cell| in_use(cell.event)));
        let names = mark_events(&mut map, numbers)?;
        let (rules, losses) = (&mut map.rules, &mut import.losses);
        Translator {
            design,
            number,
            area,
            names,
            rules,
            arrivals: &mut arrivals,
            losses,
        }
        .translate();
        import.maps.push((name, map));
    }
    choose_start(design, &mut import);
    for (target, entry) in arrivals {
        let map = import
            .maps
            .iter_mut()
            .find(|(name, _)| *name == area_name(target));
        if let Some((_, map)) = map.filter(|(_, map)| map.entry(&entry.name).is_none()) {
            map.rules.entries.push(entry);
        }
    }
    Ok(import)
}

/// Starts where the design does, or else in its first dungeon.
fn choose_start(design: &Design, import: &mut Import) {
    let Settings {
        start_area,
        start_entry,
        ..
    } = design.settings;
    let declared = design.areas.keys().position(|&number| number == start_area);
    import.start_map = declared
        .or(design
            .areas
            .values()
            .position(|area| area.wall_sets.is_some()))
        .unwrap_or(0);
    let map = &mut import.maps[import.start_map].1;
    let entry = declared
        .and(map.entry(&entry_name(start_entry)))
        .cloned()
        .unwrap_or_else(|| map.start());
    map.rules.entries.insert(
        0,
        Entry {
            name: "start".into(),
            quiet: false,
            ..entry
        },
    );
    import.start_entry = Some("start".into());
}

pub(super) fn entry_name(number: u8) -> String {
    format!("entry{number}")
}

pub(super) fn zone_name(area: &Area, zone: u8) -> String {
    distinct_name(
        area.zones.iter().map(|zone| zone.name.as_str()),
        zone.into(),
        "zone",
    )
}

fn terrain(design: &Design, area: &Area, name: &str, losses: &mut Losses) -> Result<Map, Problem> {
    let mut map = Map::new(area.width.into(), area.height.into())?;
    map.rules.title = Some(area.name.clone()).filter(|title| !title.is_empty());
    map.rules.wrap = area.wall_sets.is_some();
    losses.note(name, match area.wall_sets {
        Some(_) => "wall and backdrop pictures (each has a name and a stand-in look; a wall that can be passed is a door)",
        None => "overland pictures and diagonal moves (the area is a grid under the sky)",
    });
    let zone_names = [0, 1, 2, 3, 4, 5, 6, 7].map(|zone| zone_name(area, zone));
    for (at, cell) in map.points().zip(&area.cells) {
        let backdrop = area.wall_sets.map_or("meadow".into(), |_| {
            format!("backdrop{}", area.backdrops[usize::from(cell.backdrop)])
        });
        map[at].backdrop = map.name(&backdrop)?;
        let (zone, zone_name) = (
            &area.zones[usize::from(cell.zone)],
            &zone_names[usize::from(cell.zone)],
        );
        map[at].zone = map.name(zone_name)?;
        map.rules.zones.entry(zone_name.clone()).or_insert_with(|| {
            let rest = match (zone.forbids_rest, zone.rest_event) {
                (true, _) => Rest::Forbidden,
                (false, 0) => Rest::Safe,
                (false, _) => {
                    losses.note(
                        name,
                        "events that interrupt a rest (they are kept, but nothing sets them off)",
                    );
                    Rest::Risky
                }
            };
            Zone {
                rest,
                ..Zone::default()
            }
        });
        for (facing, side) in Direction::ALL.into_iter().zip(cell.sides) {
            set_side(&mut map, at.facing(facing), side, design, area)?;
        }
    }
    for (number, &spot) in (1..).zip(&area.entries) {
        match pose_in(area, spot) {
            Some(pose) => map.rules.entries.push(Entry {
                name: entry_name(number),
                pose,
                quiet: true,
            }),
            None => losses.note(name, "entry points that lie off their map"),
        }
    }
    Ok(map)
}

fn set_side(
    map: &mut Map,
    side: Pose,
    (wall, gate): (u8, Gate),
    design: &Design,
    area: &Area,
) -> Result<(), Problem> {
    let (passage, lock) = match gate {
        Gate::Open if wall == 0 || area.wall_sets.is_none() => (Passage::Open, None),
        Gate::Open => (Passage::Door, None),
        Gate::Secret => (Passage::Secret, None),
        Gate::Locked { secret, by_wizard } => {
            let lock = Lock {
                pick: !by_wizard,
                difficulty: if by_wizard { WIZARD_LOCK } else { 0 },
                ..Lock::default()
            };
            (
                if secret {
                    Passage::Secret
                } else {
                    Passage::Locked
                },
                Some(lock),
            )
        }
        Gate::Key(key) => (
            Passage::Locked,
            Some(Lock {
                key: Some(design.object_name(key).into()),
                difficulty: 0,
                pick: false,
                bash: false,
            }),
        ),
        Gate::Blocked | Gate::FalseDoor => (Passage::Blocked, None),
    };
    let art = match (area.wall_sets, wall.checked_sub(1)) {
        (Some(sets), Some(slot)) => {
            let suffix = if gate == Gate::FalseDoor { " door" } else { "" };
            map.name(&format!(
                "set{} wall{}{suffix}",
                sets[usize::from(slot / 5)],
                slot % 5 + 1
            ))?
        }
        (None, _) if passage != Passage::Open => map.name("rock")?,
        _ => Name::NONE,
    };
    map[side] = Face { art, passage };
    lock.into_iter().for_each(|lock| map.set_lock(side, lock));
    Ok(())
}
