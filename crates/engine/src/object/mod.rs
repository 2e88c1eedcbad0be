//! The things that a place is made of: critters, items, scenery and walls.

mod critter;
pub(crate) mod effort;
mod inventory;
mod store;

pub use critter::{Critter, Team};
pub use inventory::Slot;
pub use store::Objects;
pub use wayworn_formats::proto::{Injuries, ObjectFlags as Flags};

use crate::game::{MapName, ScriptId};
use crate::script::Instance;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::{Direction, Elevation, Hex};
use wayworn_formats::proto::Pid;

/// An object's name for as long as it exists. Scripts hold it as a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub i32);

impl ObjectId {
    /// The first id. It lies above every tile and prototype number, as Fallout's pointers do.
    pub const PLAYER: Self = Self(0x1000_0000);
}

/// A hex on one level of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub elevation: Elevation,
    pub hex: Hex,
}

impl Spot {
    /// The steps between two spots, if they are on one level.
    pub fn distance(self, other: Self) -> Option<u32> {
        (self.elevation == other.elevation).then(|| self.hex.distance(other.hex))
    }

    /// Another hex of this level.
    pub fn at(self, hex: Hex) -> Self {
        Self { hex, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    #[default]
    Nowhere,
    Ground(Spot),
    Inside(ObjectId),
}

impl From<Option<Spot>> for Location {
    fn from(spot: Option<Spot>) -> Self {
        spot.map_or(Self::Nowhere, Self::Ground)
    }
}

/// What an object is for, where its prototype does not say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Plain,
    Door,
    Container,
    /// Taken by using it.
    Stairs(Destination),
    /// Taken by stepping on it.
    Exit(Destination),
    /// Marks where the elevator with this number stops.
    Elevator(i32),
    /// Runs its script when something comes this near.
    Trigger {
        radius: u32,
    },
    /// Nothing but the holder of a map's script or of a global one.
    Caretaker,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    World,
    /// A place on the named map, or on this one.
    Map(Option<MapName>, Arrival),
}

/// Where on a map the party comes in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    #[default]
    Start,
    Entry(String),
    At(Spot, Direction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lock {
    pub locked: bool,
    pub jammed: bool,
    /// Taken off Lockpick, where no script decides.
    pub difficulty: i32,
    pub key: Option<Pid>,
}

/// The rounds in a weapon, or in the opened box of a stack of ammunition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    pub count: u32,
    pub ammunition: Option<Pid>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Light {
    pub radius: u32,
    pub percent: u32,
}

/// What a map says about one object in place of its prototype.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    pub name: Option<String>,
    pub description: Option<String>,
    /// The name of its picture, in a game that has no art lists.
    pub art: Option<String>,
    /// Words for its face, in place of its prototype's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub portrait: Option<String>,
    /// The name by which scripts find it.
    pub tag: Option<String>,
}

impl Label {
    pub(crate) fn naming(name: &str) -> Self {
        Self {
            name: Some(name.into()),
            ..Self::default()
        }
    }
}

/// One thing, or one stack of identical items. Saves leave out the fields that are at rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    pub pid: Pid,
    pub art: Fid,
    #[serde(default, skip_serializing_if = "is_default")]
    location: Location,
    #[serde(default, skip_serializing_if = "is_default")]
    contents: Vec<ObjectId>,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub count: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Direction,
    #[serde(default, skip_serializing_if = "is_default")]
    pub frame: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flags: Flags,
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Role,
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: Lock,
    /// Where its carrier holds or wears it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: Option<Slot>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: Rounds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub light: Light,
    /// The animation that it repeats for ever.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looping: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<Arc<Label>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub script: Option<Box<Instance>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub critter: Option<Box<Critter>>,
}

impl Object {
    /// A bare object that is nowhere yet. [`crate::Game::make`] gives one with its prototype's traits.
    pub fn new(pid: Pid, art: Fid) -> Self {
        Self {
            pid,
            art,
            location: Location::Nowhere,
            contents: Vec::new(),
            count: 1,
            facing: Direction::default(),
            frame: 0,
            flags: Flags::empty(),
            role: Role::Plain,
            open: false,
            lock: Lock::default(),
            slot: None,
            rounds: Rounds::default(),
            light: Light::default(),
            looping: None,
            label: None,
            script: None,
            critter: None,
        }
    }

    /// An unseen object that exists to hold a script.
    pub fn holding(script: ScriptId, role: Role) -> Self {
        let mut holder = Self::new(crate::game::MARKER, Fid::default());
        holder.flags = Flags::HIDDEN | Flags::WALK_THROUGH;
        holder.role = role;
        holder.attach(Some(script));
        holder
    }

    /// Gives it a fresh instance of `script`, in place of any that it had.
    pub fn attach(&mut self, script: Option<ScriptId>) {
        self.script = script.map(|id| Box::new(Instance::new(id)));
    }

    pub fn location(&self) -> Location {
        self.location
    }

    /// Where it lies, unless it is carried.
    pub fn spot(&self) -> Option<Spot> {
        match self.location {
            Location::Ground(spot) => Some(spot),
            _ => None,
        }
    }

    pub fn contents(&self) -> &[ObjectId] {
        &self.contents
    }

    pub fn is_hidden(&self) -> bool {
        self.flags.contains(Flags::HIDDEN)
    }

    /// Whether it is a container that stays where it is. Without a prototype to say, one that
    /// does not lie flat does.
    pub(crate) fn is_furniture(&self, is_stand_in: bool) -> bool {
        let stands = is_stand_in && !self.flags.contains(Flags::FLAT);
        self.role == Role::Container && (stands || !self.contents.is_empty())
    }

    /// Its critter half, unless it has died.
    pub fn alive(&self) -> Option<&Critter> {
        self.critter.as_deref().filter(|critter| !critter.is_dead())
    }

    pub fn blocks_walking(&self) -> bool {
        self.is_solid() && !self.flags.contains(Flags::WALK_THROUGH)
    }

    /// Critters hide nothing behind them.
    pub fn blocks_sight(&self) -> bool {
        let see_through = self
            .flags
            .intersects(Flags::SEE_THROUGH | Flags::SHOOT_THROUGH);
        self.critter.is_none() && self.blocks_walking() && !see_through
    }

    fn is_solid(&self) -> bool {
        use wayworn_formats::proto::ObjectKind as Kind;
        !self.is_hidden()
            && match self.role {
                Role::Door => !self.open,
                _ => {
                    self.alive().is_some()
                        || matches!(self.pid.kind(), Some(Kind::Scenery | Kind::Wall))
                }
            }
    }
}

/// An object and what it holds, before they are in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub object: Object,
    pub contents: Vec<Blueprint>,
}

/// An object as a map draws it: where it lies, if anywhere, and what it is.
pub(crate) type Placed = (Option<Spot>, Blueprint);

impl From<Object> for Blueprint {
    fn from(object: Object) -> Self {
        Self {
            object,
            contents: Vec::new(),
        }
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one() -> u32 {
    1
}

fn is_one(count: &u32) -> bool {
    *count == 1
}
