//! The words after an object's head, whose number and meaning depend on its
//! prototype. The first is always there: the lock, for all but critters.

use super::records::Place;
use super::{CritterState, Destination, ObjectData, Target};
use crate::Problem;
use crate::binary::{Reader, Record};
use crate::hex::{Direction, Elevation, Hex};
use crate::proto::{LockFlags, ObjectKind, Pid, Subtype};

/// What Fallout's editor left in words that it never set.
const UNSET: u32 = 0xCCCC_CCCC;

/// The most words that an item or scenery has after its first.
pub(super) const MOST_WORDS: usize = 2;

/// The words after the first, unless only a prototype can tell.
pub(super) fn words_by_kind(pid: Pid) -> Option<usize> {
    match pid.kind() {
        Some(ObjectKind::Item | ObjectKind::Scenery) => None,
        Some(ObjectKind::Critter) => Some(CritterState::SIZE / 4 - 1),
        _ if pid.is_exit_grid() => Some(4),
        _ => Some(0),
    }
}

pub(super) fn words_by_subtype(subtype: Subtype, version: i32) -> usize {
    use Subtype::*;
    match subtype {
        Armor | Container | Drug | GenericScenery => 0,
        Ammo | MiscItem | Key | Door => 1,
        LadderUp | LadderDown if version == 19 => 1,
        Weapon | Stairs | Elevator | LadderUp | LadderDown => 2,
    }
}

pub(super) fn read_lock(reader: &mut Reader) -> Result<LockFlags, Problem> {
    reader
        .read()
        .map(|word| LockFlags::from_bits_retain(if word == UNSET { 0 } else { word }))
}

pub(super) fn read(
    mut reader: Reader,
    pid: Pid,
    subtype: Option<Subtype>,
    version: i32,
) -> Result<ObjectData, Problem> {
    if pid.kind() == Some(ObjectKind::Critter) {
        return reader.read().map(ObjectData::Critter);
    }
    let lock = read_lock(&mut reader)?;
    Ok(match subtype {
        None if pid.is_exit_grid() => ObjectData::ExitGrid(exit_destination(reader.read()?)),
        None | Some(Subtype::GenericScenery) => ObjectData::Plain,
        Some(Subtype::Armor) => ObjectData::Armor,
        Some(Subtype::Container) => ObjectData::Container(lock),
        Some(Subtype::Drug) => ObjectData::Drug,
        Some(Subtype::Weapon) => ObjectData::Weapon {
            rounds: reader.read()?,
            ammo: reader.read()?,
        },
        Some(Subtype::Ammo) => ObjectData::Ammo {
            rounds: reader.read()?,
        },
        Some(Subtype::MiscItem) => ObjectData::MiscItem {
            charges: reader.read()?,
        },
        Some(Subtype::Key) => ObjectData::Key {
            code: reader.read()?,
        },
        Some(Subtype::Door) => ObjectData::Door(read_lock(&mut reader)?),
        Some(Subtype::Elevator) => ObjectData::Elevator {
            elevator: reader.read()?,
            level: reader.read()?,
        },
        Some(Subtype::Stairs) => {
            let [place, map]: [i32; 2] = reader.read()?;
            ObjectData::Stairs(climb_destination(place, map.max(0)))
        }
        Some(Subtype::LadderUp | Subtype::LadderDown) => {
            let map = if version == 19 { 0 } else { reader.read()? };
            ObjectData::Ladder(climb_destination(reader.read()?, map))
        }
    })
}

pub(super) fn write(data: ObjectData, version: i32, out: &mut Vec<u8>) {
    match data {
        ObjectData::Critter(state) => return state.write(out),
        ObjectData::Container(lock) => lock.write(out),
        _ => 0.write(out),
    }
    match data {
        ObjectData::Plain
        | ObjectData::Critter(_)
        | ObjectData::Armor
        | ObjectData::Container(_)
        | ObjectData::Drug => {}
        ObjectData::Weapon { rounds, ammo } => {
            rounds.write(out);
            ammo.write(out);
        }
        ObjectData::Ammo { rounds: number } | ObjectData::MiscItem { charges: number } => {
            number.write(out)
        }
        ObjectData::Key { code } => code.write(out),
        ObjectData::Door(lock) => lock.write(out),
        ObjectData::Elevator { elevator, level } => [elevator, level].write(out),
        ObjectData::Stairs(to) => climb_words(to).unwrap_or([-1, -1]).write(out),
        ObjectData::Ladder(to) => match climb_words(to).unwrap_or([-1, 0]) {
            [place, _] if version == 19 => place.write(out),
            [place, map] => [map, place].write(out),
        },
        ObjectData::ExitGrid(to) => {
            let hex = to.hex.map_or(-1, Hex::number);
            [
                map_word(to.target),
                hex,
                to.elevation.number(),
                to.direction.number(),
            ]
            .write(out);
        }
    }
}

fn exit_destination([map, hex, elevation, direction]: [i32; 4]) -> Destination {
    Destination {
        target: if map == 0 {
            Target::WorldMap
        } else {
            target(map)
        },
        // The engine takes hex 0, like -1, for none.
        hex: Hex::new(hex).filter(|_| hex != 0),
        elevation: Elevation::new(elevation).unwrap_or_default(),
        direction: Direction::new(direction).unwrap_or_default(),
    }
}

fn climb_destination(place: i32, map: i32) -> Option<Destination> {
    let Place {
        hex,
        direction,
        elevation,
    } = Place::unpack(place)?;
    Some(Destination {
        target: target(map),
        hex: Some(hex),
        elevation,
        direction,
    })
}

fn climb_words(to: Option<Destination>) -> Option<[i32; 2]> {
    let Destination {
        target,
        hex,
        elevation,
        direction,
    } = to?;
    Some([
        Place {
            hex: hex?,
            direction,
            elevation,
        }
        .pack(),
        map_word(target),
    ])
}

fn target(map: i32) -> Target {
    match map {
        1.. => Target::Map(map as u32),
        0 => Target::SameMap,
        -1 => Target::TownMap,
        _ => Target::WorldMap,
    }
}

fn map_word(target: Target) -> i32 {
    match target {
        Target::Map(number) => number as i32,
        Target::SameMap => 0,
        Target::TownMap => -1,
        Target::WorldMap => -2,
    }
}
