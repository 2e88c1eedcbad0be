//! All that a save holds.

use super::errands::Errands;
use super::site::{KeptMap, Site};
use super::timers::Timers;
use crate::character::Progress;
use crate::combat::Combat;
use crate::dice::Dice;
use crate::game::MapName;
use crate::object::{ObjectId, Objects};
use crate::time::Ticks;
use crate::world::{Difficulty, Encounter, Journey};
use imbl::OrdMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_vm::{Arrays, Value};

/// Everything about a playthrough that a save holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    pub clock: Ticks,
    pub dice: Dice,
    pub difficulty: Difficulty,
    pub ending: Option<Ending>,

    pub progress: Progress,
    /// The party, without the player.
    pub companions: Vec<ObjectId>,
    pub sneaking: bool,
    /// The container or body that the player has open.
    pub searching: Option<ObjectId>,
    /// How often the player has reached into the pockets that are open now.
    #[serde(default)]
    pub dips: i32,

    pub journey: Journey,
    /// An encounter that the player has yet to engage or avoid.
    pub sighted: Option<Encounter>,
    /// The map that the party is on, unless it is travelling.
    pub site: Option<Site>,
    pub visited: OrdMap<MapName, Arc<KeptMap>>,
    pub objects: Objects,
    pub last_id: ObjectId,
    pub timers: Timers,
    pub errands: Errands,
    /// The critter whose heartbeat came last.
    pub last_heartbeat: ObjectId,

    pub globals: Vec<i32>,
    /// Exported script variables, by lower-case name.
    pub exports: OrdMap<String, Value>,
    /// Whose script offers each exported procedure.
    pub exported_procedures: OrdMap<String, ObjectId>,
    pub arrays: Arrays,
    #[serde(default)]
    pub extensions: crate::script::Extensions,
    /// What the speaker's script adds to prices, as a percentage.
    pub barter_modifier: i32,
    #[serde(default)]
    pub combat: Combat,
}

impl State {
    /// Whether a save holds together well enough to be played.
    pub fn is_consistent(&self) -> bool {
        let places = || {
            self.visited
                .values()
                .map(|kept| &kept.objects)
                .chain([&self.objects])
        };
        let has_player = self
            .objects
            .get(ObjectId::PLAYER)
            .is_some_and(|player| player.critter.is_some());
        has_player
            && self.last_id.0 < i32::MAX / 2
            && places().all(|objects| {
                objects.is_consistent() && objects.iter().all(|(id, _)| id <= self.last_id)
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Finished,
    Died,
}
