//! Prototypes (PRO files): what all objects of one sort have in common.

mod flags;
mod item;
mod library;
mod pid;
mod scenery;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use flags::{ActionFlags, CritterFlags, Injuries, LockFlags, ObjectFlags};
pub use item::{Ammo, Armor, Container, Drug, Item, ItemKind, LaterEffect, MiscItem, Weapon};
pub use library::ProtoLibrary;
pub use pid::{ObjectKind, Pid};
pub use scenery::{Scenery, SceneryKind};

use crate::Problem;
use crate::art::Fid;
use crate::binary::{Reader, Record, records};

/// One PRO file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proto {
    pub pid: Pid,
    /// Its name in [`ObjectKind::message_file`]; the description is the next entry.
    pub text_id: i32,
    pub fid: Fid,
    pub light: Light,
    pub flags: ObjectFlags,
    pub actions: ActionFlags,
    /// The script of a new object: a position, from 0, in `scripts.lst`.
    pub script: Option<u32>,
    pub details: Details,
}

/// The part of a prototype that depends on its [`ObjectKind`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Details {
    Item(Item),
    Critter(Box<Critter>),
    Scenery(Scenery),
    Wall { material: i32 },
    Tile { material: i32 },
    Misc,
}

records! {
    /// The light that an object gives.
    #[derive(Serialize, Deserialize)]
    pub struct Light {
        /// In hexes.
        pub radius: i32,
        /// Full light is 65,536.
        pub intensity: i32,
    }

    /// A sort of creature. Stats and skills are in the order of their numbers in scripts.
    pub struct Critter {
        /// Its talking head.
        pub head: Fid,
        pub ai_packet: i32,
        pub team: i32,
        pub flags: CritterFlags,
        /// From Strength to gender.
        pub base_stats: [i32; 35],
        /// Added to `base_stats`.
        pub bonus_stats: [i32; 35],
        /// Points spent, on top of what its stats give.
        pub skills: [i32; 18],
        /// 0 biped, 1 quadruped, 2 robot.
        pub body_type: i32,
        /// Earned by killing it.
        pub experience: i32,
        pub kill_type: i32,
        /// Of its unarmed attack.
        pub damage_type: i32,
    }
}

/// The subtype of an item or of scenery, which decides what a map stores for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subtype {
    Armor,
    Container,
    Drug,
    Weapon,
    Ammo,
    MiscItem,
    Key,
    Door,
    Stairs,
    Elevator,
    LadderUp,
    LadderDown,
    GenericScenery,
}

impl Subtype {
    /// As scripts see it: items count from 0, and so does scenery.
    pub fn number(self) -> i32 {
        let first = if self < Self::Door {
            Self::Armor
        } else {
            Self::Door
        };
        self as i32 - first as i32
    }
}

/// One way to use a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttackMode {
    Punch,
    Kick,
    Swing,
    Thrust,
    Throw,
    Single,
    Burst,
    Flame,
}

impl Proto {
    /// The prototype on line `index`, from 1, of its kind's list, with no flags, light or script.
    pub fn new(index: u32, details: Details) -> Self {
        let kind = match details {
            Details::Item(_) => ObjectKind::Item,
            Details::Critter(_) => ObjectKind::Critter,
            Details::Scenery(_) => ObjectKind::Scenery,
            Details::Wall { .. } => ObjectKind::Wall,
            Details::Tile { .. } => ObjectKind::Tile,
            Details::Misc => ObjectKind::Misc,
        };
        let pid = Pid::new(kind, index);
        Self {
            pid,
            text_id: pid.index() as i32 * 100,
            fid: Fid::new(kind, 0),
            light: Light::default(),
            flags: ObjectFlags::default(),
            actions: ActionFlags::default(),
            script: None,
            details,
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let mut reader = Reader::new(bytes);
        let (pid, text_id, fid): (Pid, _, _) = (reader.read()?, reader.read()?, reader.read()?);
        let kind = pid.kind().ok_or_else(|| {
            Problem::new(format!(
                "not a prototype: it starts with {:#010x}, which is no pid",
                pid.0
            ))
        })?;
        let light = if kind == ObjectKind::Tile {
            Light::default()
        } else {
            reader.read()?
        };
        let (flags, actions) = (reader.read()?, reader.read()?);
        let script: Option<u32> = if kind == ObjectKind::Misc {
            None
        } else {
            reader.read()?
        };
        let details = match kind {
            ObjectKind::Item => Details::Item(Item::read(&mut reader)?),
            ObjectKind::Critter => Details::Critter(Box::new(read_critter(&mut reader)?)),
            ObjectKind::Scenery => Details::Scenery(Scenery::read(&mut reader)?),
            ObjectKind::Wall => Details::Wall {
                material: reader.read()?,
            },
            ObjectKind::Tile => Details::Tile {
                material: reader.read()?,
            },
            ObjectKind::Misc => Details::Misc,
        };
        // The top byte is the type of the script.
        let script = script.map(|word| word & 0xFF_FFFF);
        Ok(Self {
            pid,
            text_id,
            fid,
            light,
            flags,
            actions,
            script,
            details,
        })
    }

    /// The bytes of its PRO file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        [self.pid.0, self.text_id, self.fid.0].write(&mut out);
        if !matches!(self.details, Details::Tile { .. }) {
            self.light.write(&mut out);
        }
        [self.flags.bits(), self.actions.bits()].write(&mut out);
        if self.details != Details::Misc {
            self.script
                .map(|index| self.pid.script_type() << 24 | index)
                .write(&mut out);
        }
        match &self.details {
            Details::Item(item) => item.write(&mut out),
            Details::Critter(critter) => critter.write(&mut out),
            Details::Scenery(scenery) => scenery.write(&mut out),
            Details::Wall { material } | Details::Tile { material } => material.write(&mut out),
            Details::Misc => {}
        }
        out
    }

    /// `None` unless it is an item or scenery.
    pub fn subtype(&self) -> Option<Subtype> {
        match &self.details {
            Details::Item(item) => Some(item.subtype()),
            Details::Scenery(scenery) => Some(scenery.subtype()),
            _ => None,
        }
    }

    /// A weapon's first and second attack.
    pub fn attack_modes(&self) -> [Option<AttackMode>; 2] {
        use AttackMode::*;
        const MODES: [AttackMode; 8] = [Punch, Kick, Swing, Thrust, Throw, Single, Burst, Flame];
        [self.actions.bits(), self.actions.bits() >> 4]
            .map(|bits| MODES.get((bits as usize & 0xF).checked_sub(1)?).copied())
    }
}

/// Fallout 1's critters, and two of Fallout 2's, end before the damage type.
fn read_critter(reader: &mut Reader) -> Result<Critter, Problem> {
    let mut bytes = reader.bytes(Critter::SIZE - i32::SIZE)?.to_vec();
    reader.read::<i32>().unwrap_or(0).write(&mut bytes);
    Ok(Critter::from_bytes(&bytes))
}
