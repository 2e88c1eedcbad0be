//! Telling the subtype of a pid that has no prototype from how a map uses it.

use rustc_hash::FxHashMap;

use super::extra::read_lock;
use super::split::Found;
use crate::Problem;
use crate::proto::{LockFlags, ObjectFlags, ObjectKind, Pid, Subtype};

/// Map numbers and elevator numbers stay below this; packed places seldom do.
const SMALL: i32 = 1000;

/// The likeliest subtype of each pid that has no prototype. An item about which
/// the map tells nothing has no entry.
pub(super) fn guess_subtypes(
    found: &[Found],
    version: i32,
) -> Result<FxHashMap<Pid, Subtype>, Problem> {
    let mut sure = FxHashMap::default();
    let mut likely = FxHashMap::default();
    let mut loaded_into_weapons = Vec::new();
    for object in found {
        let pid = object.head.pid;
        let mut reader = object.extra;
        let lock = read_lock(&mut reader)?;
        let mut words = [0; 2];
        for word in words.iter_mut().take(object.words) {
            *word = reader.read()?;
        }
        let guess = match (pid.kind(), object.words) {
            (Some(ObjectKind::Item), 2) => {
                loaded_into_weapons.push(Pid(words[1]));
                Guess::Sure(Subtype::Weapon)
            }
            (Some(ObjectKind::Item), 1) => Guess::Likely(Subtype::MiscItem),
            (Some(ObjectKind::Item), _) => stateless_item(object, lock),
            (Some(ObjectKind::Scenery), 2) => climbable(words),
            (Some(ObjectKind::Scenery), 1) => door_or_ladder(words[0], version),
            _ => Guess::None,
        };
        match guess {
            Guess::Sure(subtype) => _ = sure.entry(pid).or_insert(subtype),
            Guess::Likely(subtype) => _ = likely.entry(pid).or_insert(subtype),
            Guess::None => {}
        }
    }
    for pid in loaded_into_weapons {
        if let Some(subtype @ Subtype::MiscItem) = likely.get_mut(&pid) {
            *subtype = Subtype::Ammo;
        }
    }
    likely.extend(sure);
    Ok(likely)
}

/// What one object says about its pid. One sure object outweighs all others.
enum Guess {
    Sure(Subtype),
    Likely(Subtype),
    None,
}

fn stateless_item(object: &Found, lock: LockFlags) -> Guess {
    let flags = object.head.flags;
    if object.head.inventory_length > 0 || lock.intersects(LockFlags::LOCKED | LockFlags::JAMMED) {
        Guess::Sure(Subtype::Container)
    } else if flags.contains(ObjectFlags::WORN) {
        Guess::Sure(Subtype::Armor)
    } else if object.slot.owner.is_none() && !flags.contains(ObjectFlags::FLAT) {
        // What can be picked up lies flat; furniture stands.
        Guess::Likely(Subtype::Container)
    } else {
        Guess::None
    }
}

/// Stairs store a place and then a map, ladders a map and then a place, elevators two small numbers.
fn climbable(words: [i32; 2]) -> Guess {
    match (words[0], words[1]) {
        (SMALL.., _) => Guess::Sure(Subtype::Stairs),
        (_, SMALL..) => Guess::Sure(Subtype::LadderUp),
        (1.., 0..) => Guess::Sure(Subtype::Elevator),
        (0, 0..) => Guess::Likely(Subtype::Elevator),
        (0.., _) => Guess::Likely(Subtype::LadderUp),
        _ => Guess::Likely(Subtype::Stairs),
    }
}

/// Only in Fallout 1 does a ladder have one word.
fn door_or_ladder(word: i32, version: i32) -> Guess {
    if version == 19 && (word == -1 || (SMALL..40_000).contains(&(word & 0x1FF_FFFF))) {
        Guess::Sure(Subtype::LadderUp)
    } else {
        Guess::Likely(Subtype::Door)
    }
}
