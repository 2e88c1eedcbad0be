//! The walls, zones and entries of an area.

use super::names::{entry_name, zone_name};
use super::{Design, pose_in};
use crate::import::Losses;
use crate::{Direction, Entry, Face, Lock, Map, Name, Passage, Pose, Rest, Zone};
use wayworn_formats::Problem;
use wayworn_formats::frua::{Area, Gate};

/// Points off the chance to bash a wizard's lock, which no pick opens.
const WIZARD_LOCK: i32 = 40;

pub(super) fn terrain(
    design: &Design,
    area: &Area,
    name: &str,
    losses: &mut Losses,
) -> Result<Map, Problem> {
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
