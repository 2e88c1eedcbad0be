//! Encounter tables and the groups that they name.

use super::{Condition, Formation, MapId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::Pid;
use wayworn_formats::world::Amount;

/// A table's place in its [`Atlas`](super::Atlas). Saves hold names instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub(super) usize);

/// A group's place in its [`Atlas`](super::Atlas).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupId(pub(super) usize);

/// What can be met in some part of the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub line: u32,
    /// The line of the last thing written in it, loaded or not.
    pub last_line: u32,
    pub maps: Vec<MapId>,
    pub entries: Vec<Entry>,
}

/// One thing that can be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name before the `=`.
    pub key: String,
    /// The number in `enc_NN`, or else its place in the table from 0.
    pub index: u32,
    pub line: u32,
    /// Its weight among the entries that are eligible.
    pub chance: i32,
    /// How many times it can be picked.
    pub counter: Option<u32>,
    /// Picking it brings its map's area to the party.
    pub special: bool,
    pub map: Option<MapId>,
    pub parts: Vec<Part>,
    pub condition: Condition,
    pub description: Description,
    /// Its groups and their counts, as written.
    pub summary: String,
    /// What a save calls its counter.
    pub(super) save_key: Arc<str>,
}

/// What the player is told of an encounter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Description {
    /// An entry of `game/worldmap.msg`.
    Message(u32),
    Text(String),
}

/// One group of an entry, and whom it is against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub group: GroupId,
    pub count: Amount,
    pub stance: Stance,
    /// Places in the entry's parts.
    pub enemies: Vec<usize>,
}

/// How a group stands toward the player when they meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// Its scripts decide.
    #[default]
    Neutral,
    /// On the player's side of a fight.
    Allied,
    Fighting,
    /// Hostile, and moves first.
    Ambushing,
    /// Hostile, and the player moves first.
    Ambushed,
}

/// Those who are met together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    pub name: String,
    pub line: u32,
    pub recruits: Vec<Recruit>,
    pub team: Option<i32>,
    pub formation: Formation,
    pub spacing: u32,
    pub distance: Option<u32>,
}

/// One line of a group, which yields some of its members.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recruit {
    pub line: u32,
    pub pid: Pid,
    /// Its percentage of the group's count; `None` is exactly one.
    pub ratio: Option<i32>,
    /// Counted from 1.
    pub script: Option<u32>,
    pub dead: bool,
    pub distance: Option<u32>,
    pub hex: Option<Hex>,
    /// Each with its amount, and whether it is wielded.
    pub items: Vec<(Pid, Amount, bool)>,
    pub condition: Condition,
}
