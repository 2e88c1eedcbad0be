use super::{Perk, Sheet, Skill, Stat, Trait};
use crate::object::ObjectId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const MAX_LEVEL: i32 = 99;

/// What the player has earned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    #[serde(deserialize_with = "crate::bounded::small")]
    pub level: i32,
    pub experience: i32,
    #[serde(deserialize_with = "crate::bounded::large")]
    pub skill_points: i32,
    #[serde(deserialize_with = "crate::bounded::large")]
    pub perk_points: i32,
    /// Kills, by the kill type of the victim.
    pub kills: BTreeMap<i32, i32>,
    /// The locks and pockets that have taught the player all that they can.
    #[serde(default)]
    pub(crate) mastered: BTreeSet<ObjectId>,
    /// For each healing skill, the last day on which it did good, and how often that day.
    #[serde(default)]
    pub(crate) treatments: BTreeMap<Skill, (u64, u32)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            level: 1,
            experience: 0,
            skill_points: 0,
            perk_points: 0,
            kills: BTreeMap::new(),
            mastered: BTreeSet::new(),
            treatments: BTreeMap::new(),
        }
    }
}

impl Progress {
    /// The experience at which `level` is reached: 1,000 for the second, 3,000 for the third.
    pub fn experience_for(level: i32) -> i32 {
        let level = level.clamp(1, MAX_LEVEL);
        500 * level * (level - 1)
    }

    /// Adds experience and applies to `sheet` each level that it earns.
    pub fn gain(&mut self, experience: i32, sheet: &mut Sheet) {
        self.experience = self.experience.saturating_add(experience).max(0);
        while self.level < MAX_LEVEL && self.experience >= Self::experience_for(self.level + 1) {
            self.level += 1;
            let has = |it| i32::from(sheet.traits.contains(&it));
            self.skill_points += 5 * (1 + has(Trait::Skilled) - has(Trait::Gifted))
                + 2 * (sheet.stat(Stat::Intelligence) + sheet.perk(Perk::Educated));
            self.perk_points += i32::from(self.level % (3 + has(Trait::Skilled)) == 0);
            sheet.raise_stat(Stat::MaxHitPoints, 2 + sheet.stat(Stat::Endurance) / 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_award_can_earn_several_levels() {
        let (mut progress, mut sheet) = (Progress::default(), Sheet::default());
        progress.gain(999, &mut sheet);
        assert_eq!(progress.level, 1);
        progress.gain(2001, &mut sheet);
        assert_eq!(
            (progress.level, progress.skill_points, progress.perk_points),
            (3, 30, 1)
        );
        assert_eq!(sheet.stat(Stat::MaxHitPoints), 38);
    }
}
