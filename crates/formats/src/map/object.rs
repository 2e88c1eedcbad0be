use serde::{Deserialize, Serialize};

use super::Script;
use crate::art::Fid;
use crate::binary::records;
use crate::hex::{Direction, Elevation, Hex};
use crate::proto::{Injuries, Light, LockFlags, ObjectFlags, ObjectKind, Pid, Subtype};

/// Anything on a map or in an inventory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// Not always unique.
    pub id: i32,
    pub pid: Pid,
    pub fid: Fid,
    /// Usually `None` in an inventory.
    pub hex: Option<Hex>,
    /// Pixels by which its picture is moved.
    pub offset: [i32; 2],
    pub frame: i32,
    pub direction: Direction,
    pub flags: ObjectFlags,
    pub light: Light,
    pub script: Option<Script>,
    pub data: ObjectData,
    /// Whether the variant of `data` is a guess, for want of a prototype.
    /// Weapons and doors are certain even so; an unused container may pass for `Plain`.
    pub inferred: bool,
    pub inventory: Vec<Stack>,
}

/// Some of one object in an inventory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub count: i32,
    pub object: Object,
}

/// The state that goes with an object's kind and subtype. A number that is
/// `None` was never set, and is the prototype's to supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectData {
    /// A wall, a marker, generic scenery, or an item of unknown subtype that has no state.
    Plain,
    Critter(CritterState),
    Armor,
    Container(LockFlags),
    Drug,
    Weapon {
        rounds: Option<u32>,
        ammo: Option<Pid>,
    },
    /// The rounds in the top box of a stack; the others are full.
    Ammo {
        rounds: Option<u32>,
    },
    MiscItem {
        charges: Option<u32>,
    },
    Key {
        code: i32,
    },
    Door(LockFlags),
    /// `None` leads nowhere, unless a script sees to it.
    Stairs(Option<Destination>),
    Ladder(Option<Destination>),
    /// A number in the engine's own table of elevators, and the level it is on.
    Elevator {
        elevator: i32,
        level: i32,
    },
    ExitGrid(Destination),
}

records! {
    /// The state of one critter.
    pub struct CritterState {
        pub reaction: i32,
        pub damage_last_turn: i32,
        /// 1 engaging, 2 disengaging, 4 fleeing.
        pub maneuver: i32,
        pub action_points: i32,
        pub injuries: Injuries,
        pub ai_packet: i32,
        pub team: i32,
        pub last_attacker: i32,
        pub hit_points: i32,
        pub radiation: i32,
        pub poison: i32,
    }
}

/// Where stairs, a ladder or an exit grid lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    pub target: Target,
    /// `None` is the map's own start.
    pub hex: Option<Hex>,
    pub elevation: Elevation,
    pub direction: Direction,
}

/// The map part of a [`Destination`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    SameMap,
    /// By its number in MAPS.TXT.
    Map(u32),
    /// The choice of a town's entrances.
    TownMap,
    WorldMap,
}

impl Object {
    /// An object with no flags, light, script or inventory. To be written to a
    /// file, `data` must suit the kind of `pid`.
    pub fn new(pid: Pid, hex: impl Into<Option<Hex>>, data: ObjectData) -> Self {
        Self {
            id: 0,
            pid,
            fid: Fid::new(pid.kind().unwrap_or(ObjectKind::Misc), 0),
            hex: hex.into(),
            offset: [0, 0],
            frame: 0,
            direction: Direction::default(),
            flags: ObjectFlags::default(),
            light: Light::default(),
            script: None,
            data,
            inferred: false,
            inventory: Vec::new(),
        }
    }

    /// With the script at this position, from 0, in `scripts.lst`.
    #[must_use]
    pub fn with_script(mut self, index: u32) -> Self {
        self.script = Some(Script::new(index));
        self
    }

    #[must_use]
    pub fn carrying(mut self, count: i32, object: Self) -> Self {
        self.inventory.push(Stack { count, object });
        self
    }

    /// Its subtype, known or [`inferred`](Self::inferred). Every ladder is given as one that leads up.
    pub fn subtype(&self) -> Option<Subtype> {
        Some(match self.data {
            ObjectData::Armor => Subtype::Armor,
            ObjectData::Container(_) => Subtype::Container,
            ObjectData::Drug => Subtype::Drug,
            ObjectData::Weapon { .. } => Subtype::Weapon,
            ObjectData::Ammo { .. } => Subtype::Ammo,
            ObjectData::MiscItem { .. } => Subtype::MiscItem,
            ObjectData::Key { .. } => Subtype::Key,
            ObjectData::Door(_) => Subtype::Door,
            ObjectData::Stairs(_) => Subtype::Stairs,
            ObjectData::Ladder(_) => Subtype::LadderUp,
            ObjectData::Elevator { .. } => Subtype::Elevator,
            ObjectData::Plain if self.pid.kind() == Some(ObjectKind::Scenery) => {
                Subtype::GenericScenery
            }
            ObjectData::Plain | ObjectData::Critter(_) | ObjectData::ExitGrid(_) => return None,
        })
    }

    pub(super) fn count_with_inventory(&self) -> usize {
        let stacks = self.inventory.iter();
        1 + stacks
            .map(|stack| stack.object.count_with_inventory())
            .sum::<usize>()
    }
}
