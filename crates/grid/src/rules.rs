//! What a map says beyond its cells: zones, entries and events.

use crate::{Action, Named, Pose, Step};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Whether the party can rest in a zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rest {
    Safe,
    /// The zone's encounters can interrupt it.
    #[default]
    Risky,
    Forbidden,
}

impl Rest {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Risky, Self::Forbidden];

    pub fn name(self) -> &'static str {
        ["safe", "risky", "forbidden"][self as usize]
    }
}

/// The rules of one part of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Zone {
    /// The table of random encounters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounters: Option<Named>,
    /// The chance of an encounter, in percent, at each step.
    pub rate: u8,
    pub rest: Rest,
    /// An event that follows every step in the zone, before the cell's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub each_step: Option<Named>,
}

/// A named place to arrive at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub pose: Pose,
    /// Arriving does not set off the cell's event.
    #[serde(default)]
    pub quiet: bool,
}

/// All that a map says beyond its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The script that holds the procedures that events run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<Named>,
    /// Walking off one border leads in at the opposite one.
    pub wrap: bool,
    pub entries: Vec<Entry>,
    pub zones: BTreeMap<String, Zone>,
    pub events: BTreeMap<String, Vec<Step>>,
}

impl Rules {
    /// Each place where a step or a zone names an event.
    pub fn links(&self) -> impl Iterator<Item = &Named> {
        let from_zones = self.zones.values().flat_map(|zone| &zone.each_step);
        self.events
            .values()
            .flatten()
            .flat_map(Step::links)
            .chain(from_zones)
    }

    /// Every action of every event.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.events.values().flatten().flat_map(|it| &it.actions)
    }
}
