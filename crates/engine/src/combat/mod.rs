//! Turn-based fights on hexes.
//!
//! A fight is plain data in the playthrough. After each command the engine moves it on, one
//! action at a time, until it is the player's turn again or the fight is over.

mod arms;
mod commands;
mod encounter;
mod footwork;
mod odds;
mod report;
mod rounds;
mod sides;
mod strike;
mod tactics;

pub use arms::Arms;
pub use odds::{Aim, Hindrance, Prospect};
pub use report::{Outcome, Report};

pub(crate) use rounds::{Initiative, Opening};
pub(crate) use strike::{Blow, Fix};

use crate::character::Perk;
use crate::object::{ObjectId, Team};
use crate::play::{Event, Playthrough};
use crate::time::Ticks;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use wayworn_formats::hex::Elevation;

/// The action points that it takes to work a door, a lever or a lid.
pub const USE_COST: i32 = 3;
/// The action points that it takes to reload.
pub const RELOAD_COST: i32 = 2;
const PACK_COST: i32 = 2;

/// All that a playthrough keeps about fighting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Combat {
    pub fight: Option<Fight>,
    pub last_blow: Option<Blow>,
    /// After a stalemate nobody attacks on sight until then, so that the party can walk away.
    truce_until: Ticks,
    pub tuning: Tuning,
}

/// The rules that sfall lets a script change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tuning {
    pub fights_blocked: bool,
    pub animates_in_fights: bool,
    #[serde(deserialize_with = "crate::bounded::small")]
    pub pack_cost: i32,
    /// The armour class that four unspent action points give.
    #[serde(deserialize_with = "crate::bounded::small")]
    pub unspent_bonus: i32,
    pub accuracy: Accuracy,
    pub own_accuracy: BTreeMap<ObjectId, Accuracy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accuracy {
    #[serde(deserialize_with = "crate::bounded::small")]
    pub most: i32,
    #[serde(deserialize_with = "crate::bounded::small")]
    pub modifier: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            fights_blocked: false,
            animates_in_fights: false,
            pack_cost: PACK_COST,
            unspent_bonus: 4,
            accuracy: Accuracy {
                most: 95,
                modifier: 0,
            },
            own_accuracy: BTreeMap::new(),
        }
    }
}

/// A fight under way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fight {
    #[serde(deserialize_with = "crate::bounded::small")]
    round: u32,
    elevation: Elevation,
    pub(crate) fighters: BTreeMap<ObjectId, Fighter>,
    /// Those who ran off or were called off. Only an attack brings them back.
    withdrawn: BTreeSet<ObjectId>,
    /// The teams that are at each other's throats, the lower number first.
    feuds: BTreeSet<(Team, Team)>,
    pub(crate) turn: Option<Turn>,
    /// Those whose turn is still to come in this round.
    waiting: VecDeque<ObjectId>,
    /// The last round in which anyone attacked, or closed on an enemy in view.
    #[serde(deserialize_with = "crate::bounded::small")]
    last_contact: u32,
    #[serde(deserialize_with = "crate::bounded::small")]
    last_wound: u32,
    /// The last round in which the player could give a command.
    #[serde(deserialize_with = "crate::bounded::small")]
    last_command: u32,
    /// Whether a script has asked for it to end.
    pub(crate) called_off: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fighter {
    /// Those that are left at the end of a turn guard it until the next.
    #[serde(deserialize_with = "crate::bounded::small")]
    pub points: i32,
    /// Action points that are good only for walking.
    #[serde(deserialize_with = "crate::bounded::small")]
    pub free_move: i32,
    /// The turns that it has yet to lie senseless.
    #[serde(deserialize_with = "crate::bounded::small")]
    out_for: u32,
    /// The turns that it has spent running since it was last attacked.
    #[serde(deserialize_with = "crate::bounded::small")]
    turns_running: u32,
    pub last_attacker: Option<ObjectId>,
    pub last_target: Option<ObjectId>,
    /// What the script that started the fight asked of this fighter's first turn.
    fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub of: ObjectId,
    /// Whether the engine plays it.
    automatic: bool,
    #[serde(deserialize_with = "crate::bounded::small")]
    actions: u32,
}

impl Fight {
    /// Counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Option<ObjectId> {
        self.turn.map(|turn| turn.of)
    }

    /// Those whose turn is still to come in this round, in order.
    pub fn waiting(&self) -> impl Iterator<Item = ObjectId> {
        self.waiting.iter().copied()
    }

    /// Everyone who is in it or has fallen in it, oldest first.
    pub fn fighters(&self) -> impl Iterator<Item = ObjectId> {
        self.fighters.keys().copied()
    }
}

impl Playthrough {
    /// The fight under way.
    pub fn fight(&self) -> Option<&Fight> {
        self.state.combat.fight.as_ref()
    }

    /// What a fighter has left to spend.
    pub fn action_points(&self, id: ObjectId) -> i32 {
        self.fighter(id).map_or(0, |fighter| fighter.points)
    }

    /// The action points that it takes to use, ready, pick up or drop an item.
    pub fn pack_cost(&self, id: ObjectId) -> i32 {
        let cost = self.state.combat.tuning.pack_cost;
        match self.perk_of(id, Perk::QuickPockets) {
            0 => cost,
            _ => cost / 2,
        }
    }

    /// Whether the animations that scripts ask for are dropped, as in Fallout's fights.
    pub(crate) fn holds_still(&self) -> bool {
        self.fight().is_some() && !self.state.combat.tuning.animates_in_fights
    }

    pub(crate) fn fighter(&self, id: ObjectId) -> Option<&Fighter> {
        self.fight()?.fighters.get(&id)
    }

    pub(crate) fn change_fight(&mut self, change: impl FnOnce(&mut Fight)) {
        if let Some(fight) = &mut self.state.combat.fight {
            change(fight);
        }
    }

    pub(crate) fn change_fighter(&mut self, id: ObjectId, change: impl FnOnce(&mut Fighter)) {
        let fight = self.state.combat.fight.as_mut();
        if let Some(fighter) = fight.and_then(|fight| fight.fighters.get_mut(&id)) {
            change(fighter);
        }
    }

    fn spend(&mut self, id: ObjectId, points: i32) {
        self.change_fighter(id, |fighter| {
            fighter.points = (fighter.points - points).max(0);
        });
    }

    fn announce(&mut self, report: Report) {
        self.emit(Event::Combat(report));
    }
}
