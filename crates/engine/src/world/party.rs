//! What travel and encounters need to know about the party.

use crate::time::Ticks;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The game's difficulty setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// The perks that matter on the world map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    CautiousNature,
    Explorer,
    FortuneFinder,
    Pathfinder,
    Ranger,
    Scout,
}

/// The party, and the game around it, as the world map sees them.
pub trait Party {
    fn now(&self) -> Ticks;
    fn difficulty(&self) -> Difficulty;
    /// The value of a global variable. The vehicle's upgrades are read through it too.
    fn global(&self, index: u32) -> i32;
    fn level(&self) -> i32;
    fn luck(&self) -> i32;
    fn perception(&self) -> i32;
    fn perk_rank(&self, perk: Perk) -> i32;
    /// The best of any member.
    fn outdoorsman(&self) -> i32;
    fn has_motion_sensor(&self) -> bool;
    /// The living members, the player included.
    fn size(&self) -> u32;
}

/// A [`Party`] that is plain data, for tools and tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traveller {
    pub now: Ticks,
    pub difficulty: Difficulty,
    pub globals: BTreeMap<u32, i32>,
    pub level: i32,
    pub luck: i32,
    pub perception: i32,
    /// Once for each rank.
    pub perks: Vec<Perk>,
    pub outdoorsman: i32,
    pub has_motion_sensor: bool,
    pub size: u32,
}

impl Default for Traveller {
    fn default() -> Self {
        Self {
            now: Ticks::GAME_START,
            difficulty: Difficulty::Normal,
            globals: BTreeMap::new(),
            level: 1,
            luck: 5,
            perception: 5,
            perks: Vec::new(),
            outdoorsman: 0,
            has_motion_sensor: false,
            size: 1,
        }
    }
}

impl Party for Traveller {
    fn now(&self) -> Ticks {
        self.now
    }
    fn difficulty(&self) -> Difficulty {
        self.difficulty
    }
    fn global(&self, index: u32) -> i32 {
        self.globals.get(&index).copied().unwrap_or(0)
    }
    fn level(&self) -> i32 {
        self.level
    }
    fn luck(&self) -> i32 {
        self.luck
    }
    fn perception(&self) -> i32 {
        self.perception
    }
    fn perk_rank(&self, perk: Perk) -> i32 {
        self.perks.iter().filter(|held| **held == perk).count() as i32
    }
    fn outdoorsman(&self) -> i32 {
        self.outdoorsman
    }
    fn has_motion_sensor(&self) -> bool {
        self.has_motion_sensor
    }
    fn size(&self) -> u32 {
        self.size
    }
}

/// The party at a moment that its own clock may not have reached.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub party: &'a dyn Party,
    pub now: Ticks,
}

impl<'a> Situation<'a> {
    pub fn of(party: &'a dyn Party) -> Self {
        let now = party.now();
        Self { party, now }
    }

    pub fn has(self, perk: Perk) -> bool {
        self.party.perk_rank(perk) > 0
    }

    /// 0 in the morning, 1 in the afternoon, 2 at night.
    pub fn part_of_day(self) -> usize {
        match self.now.hour() {
            6..12 => 0,
            12..18 => 1,
            _ => 2,
        }
    }
}
