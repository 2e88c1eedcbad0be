//! A FRUA design as maps, one for each area.

mod conditions;
mod effects;
mod events;
mod names;
mod terrain;
mod transfers;

use super::{Import, mark_events};
use crate::{Direction, Entry, Point, Pose};
use events::Translator;
use names::{area_name, entry_name};
use std::collections::BTreeMap;
use terrain::terrain;
use wayworn_formats::Problem;
use wayworn_formats::frua::{Area, Settings, Spot};

/// The files of a design that an import reads, by their numbers.
#[derive(Clone, Debug, Default)]
pub struct Design {
    pub settings: Settings,
    pub areas: BTreeMap<u8, Area>,
    pub monster_names: BTreeMap<u8, String>,
}

/// A spot as a pose, if it is on the area's map.
fn pose_in(area: &Area, Spot { x, y, facing }: Spot) -> Option<Pose> {
    (x < area.width && y < area.height)
        .then(|| Point::new(x.into(), y.into()).facing(Direction::North.turned(facing.into())))
}

/// Each map is named after its area's number, as in `area001`.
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
