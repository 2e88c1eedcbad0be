use super::{Injuries, ObjectId, is_default};
use crate::character::{Sheet, Stat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Critters of one team stand by each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Team(pub i32);

impl Team {
    pub const PLAYER: Self = Self(0);
}

/// The living part of an object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Critter {
    pub sheet: Sheet,
    /// The part of each stat in `sheet` that sfall's scripts have added as an extra.
    #[serde(skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "crate::bounded::each::<-9999, 9999, _, _>")]
    pub extras: BTreeMap<Stat, i32>,
    #[serde(deserialize_with = "crate::bounded::large")]
    pub hit_points: i32,
    pub team: Team,
    #[serde(skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "crate::bounded::large")]
    pub poison: i32,
    #[serde(skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "crate::bounded::large")]
    pub radiation: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub injuries: Injuries,
    /// The number of its fighting style in a mod's AI.TXT.
    #[serde(skip_serializing_if = "is_default")]
    pub ai_packet: i32,
    /// Whether it attacks the party on sight.
    #[serde(skip_serializing_if = "is_default")]
    pub hostile: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fleeing: bool,
    /// Whom it means to fight.
    #[serde(skip_serializing_if = "is_default")]
    pub foe: Option<ObjectId>,
}

impl Critter {
    /// An unhurt critter.
    pub fn new(sheet: Sheet, team: Team) -> Self {
        Self {
            hit_points: sheet.stat(Stat::MaxHitPoints),
            sheet,
            team,
            ..Self::default()
        }
    }

    pub(crate) fn extra_stat(&self, stat: Stat) -> i32 {
        self.extras.get(&stat).copied().unwrap_or(0)
    }

    pub(crate) fn set_extra_stat(&mut self, stat: Stat, extra: i32) {
        let extra = extra.clamp(-9999, 9999);
        self.sheet
            .raise_stat(stat, extra.saturating_sub(self.extra_stat(stat)));
        self.extras.insert(stat, extra);
    }

    pub(crate) fn base_stat(&self, stat: Stat) -> i32 {
        let mut plain = self.clone();
        plain.set_extra_stat(stat, 0);
        plain.sheet.stat(stat)
    }

    pub(crate) fn set_base_stat(&mut self, stat: Stat, base: i32) {
        self.sheet
            .set_stat(stat, base.saturating_add(self.extra_stat(stat)));
    }

    pub fn is_dead(&self) -> bool {
        self.injuries.contains(Injuries::DEAD)
    }

    /// Whether it is alive and awake.
    pub fn can_act(&self) -> bool {
        !self
            .injuries
            .intersects(Injuries::DEAD | Injuries::KNOCKED_OUT)
    }
}
