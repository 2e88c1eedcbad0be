//! What scripts keep in a playthrough beside their variables, mostly through sfall's functions.

use super::global::GlobalScript;
use super::hooks::Registration;
use crate::object::ObjectId;
use crate::time::Ticks;
use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extensions {
    /// sfall's global variables. A fraction is kept as its bits.
    pub globals: OrdMap<String, i32>,
    /// What scripts have written to INI files, by `path|section|key` in lower case.
    pub settings: OrdMap<String, String>,
    /// The ranks of the perks and traits that scripts have made up, by kind and name.
    pub made_up: OrdMap<String, i32>,
    pub trunk_size: Option<i32>,
    pub session: Session,
}

/// The part that sfall forgets when a save is loaded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Session {
    pub global_scripts: Vec<GlobalScript>,
    /// The variables that global scripts export, which outlast a map.
    pub exports: OrdSet<String>,
    /// In the order in which they run.
    pub hooks: Vec<Registration>,
    /// The scripts that `game_loaded` has told.
    pub greeted: OrdSet<ObjectId>,
    /// The game mode that hooks last heard of.
    pub game_mode: i32,
    pub is_input_locked: bool,
    /// The tags that are lit on the interface bar.
    pub tags: OrdSet<i32>,
    pub message_files: OrdMap<i32, String>,
    pub files: OrdMap<i32, ScriptFile>,
    /// How long wounds take to mend at rest, and on the road.
    pub healing_periods: [Option<Ticks>; 2],
    /// How long the party must stay away for jammed locks to come free.
    pub unjam_time: Option<Ticks>,
}

/// A file of the `fs_` functions, which exists nowhere else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScriptFile {
    pub path: String,
    pub bytes: Arc<Vec<u8>>,
    pub position: usize,
}
