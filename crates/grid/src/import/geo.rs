//! The GEO blocks of a Gold Box archive.

use super::{Import, Losses, mark_events};
use crate::{Direction, Face, Lock, Map, Passage, Step};
use wayworn_formats::Problem;
use wayworn_formats::dax::{self, GEO_SIDE, Gate, GeoCell};

/// Each map is named by `prefix` and its block's number.
pub fn from_dax(archive: &[u8], prefix: &str) -> Result<Import, Problem> {
    let mut import = Import::default();
    for block in dax::read(archive)? {
        let name = format!("{prefix}_{}", block.id);
        match block.geo() {
            None => import.losses.note(&name, "blocks that are not maps"),
            Some(_) if import.maps.iter().any(|(known, _)| *known == name) => {
                import.losses.note(&name, "blocks that repeat a number")
            }
            Some(cells) => {
                let map = convert(&cells, &name, &mut import.losses)?;
                import.maps.push((name, map));
            }
        }
    }
    if import.maps.is_empty() {
        return Err(Problem::new(
            "this DAX archive holds no maps; they are in the files named GEO*.DAX",
        ));
    }
    Ok(import)
}

fn convert(cells: &[GeoCell], name: &str, losses: &mut Losses) -> Result<Map, Problem> {
    let mut map = Map::new(GEO_SIDE as i32, GEO_SIDE as i32)?;
    map.rules.wrap = true;
    for (at, cell) in map.points().zip(cells) {
        map[at].backdrop = map.name(if cell.indoors { "hall" } else { "sky" })?;
        for (facing, (art, gate)) in Direction::ALL
            .into_iter()
            .zip(cell.sides)
            .filter(|(_, (art, _))| *art != 0)
        {
            let passage = match gate {
                Gate::Blocked => Passage::Blocked,
                Gate::Passable => Passage::Door,
                Gate::Locked | Gate::Unpickable => Passage::Locked,
            };
            let art = map.name(&format!(
                "set{} wall{}",
                (art - 1) / 5 + 1,
                (art - 1) % 5 + 1
            ))?;
            map[at.facing(facing)] = Face { art, passage };
            if gate == Gate::Unpickable {
                map.set_lock(
                    at.facing(facing),
                    Lock {
                        pick: false,
                        ..Lock::default()
                    },
                );
            }
        }
    }
    let numbers = map.points().zip(cells.iter().map(|cell| cell.event));
    for event in mark_events(&mut map, numbers)?.into_values() {
        losses.note(
            name,
            "what events do, which is in the game's ECL code (their cells are marked)",
        );
        map.rules.events.insert(event, vec![Step::default()]);
    }
    losses.note(
        name,
        "wall pictures (each has a name and a stand-in look; a wall that can be passed is a door)",
    );
    Ok(map)
}
