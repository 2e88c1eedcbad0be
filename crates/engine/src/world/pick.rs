//! Whether a check fires, and which entry it picks. Play rolls these; the odds count them.

use super::condition::Question;
use super::party::Situation;
use super::{Atlas, Difficulty, Entry, Ground, Journey, Party, Perk, Rules, TableId};
use crate::dice::Dice;
use std::borrow::Cow;
use std::sync::Arc;

/// The percentage of checks that fire on this ground.
pub(super) fn rate(ground: &Ground, situation: Situation) -> i32 {
    let rate = ground.rates[situation.part_of_day()];
    match situation.party.difficulty() {
        Difficulty::Easy if rate < 100 => rate - rate / 15,
        Difficulty::Hard if rate < 100 => rate + rate / 15,
        _ => rate,
    }
}

/// The eligible entries lie end to end, each as long as its chance. A roll,
/// shifted by the party's fortune, gives a slot among them. The first entry
/// takes any slot before it, and the last any after.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    shift: i64,
    difficulty: Difficulty,
    spare: i64,
}

impl Slots {
    pub fn new(rules: &Rules, situation: Situation) -> Self {
        let difficulty = situation.party.difficulty();
        let perks = [(Perk::Explorer, 2), (Perk::Ranger, 1), (Perk::Scout, 1)];
        let perks: i64 = perks
            .iter()
            .filter(|it| situation.has(it.0))
            .map(|it| it.1)
            .sum();
        let ease = match difficulty {
            Difficulty::Easy => 5,
            Difficulty::Normal => 0,
            Difficulty::Hard => -5,
        };
        Self {
            shift: i64::from(situation.party.luck()) - 5 + perks + ease,
            difficulty,
            spare: rules.spare_slots.into(),
        }
    }

    /// The rolls, from 0, when the chances sum to `total`.
    pub fn rolls(self, total: i64) -> i64 {
        total + self.spare
    }

    fn slot(self, roll: i64, total: i64) -> i64 {
        match self.difficulty {
            Difficulty::Easy => (roll + self.shift).min(total),
            Difficulty::Normal => roll + self.shift,
            Difficulty::Hard => (roll + self.shift).max(0),
        }
    }

    /// How many rolls give a slot below `limit`, which is from 0 to `total`.
    pub fn rolls_below(self, limit: i64, total: i64) -> i64 {
        // The floor and the cap lie at the ends, so only a limit that no roll gets under feels them.
        if self.slot(0, total) >= limit {
            return 0;
        }
        (limit - self.shift).min(self.rolls(total))
    }
}

impl Journey {
    /// How many more times an entry can be picked; `None` is without end.
    pub fn counter(&self, entry: &Entry) -> Option<u32> {
        self.counters
            .get(&entry.save_key)
            .copied()
            .or(entry.counter)
    }

    pub fn set_counter(&mut self, entry: &Entry, remaining: u32) {
        Arc::make_mut(&mut self.counters).insert(entry.save_key.clone(), remaining);
    }

    /// Whether an entry is in the running, its condition aside.
    pub(super) fn is_available(&self, entry: &Entry, rules: &Rules) -> bool {
        entry.chance + rules.spare_slots > 0 && self.counter(entry) != Some(0)
    }

    /// A table as it stands for this party, ready to be picked from.
    pub fn picker<'a>(&self, atlas: &'a Atlas, table: TableId, party: &'a dyn Party) -> Picker<'a> {
        self.picker_in(atlas, table, Situation::of(party))
    }

    pub(super) fn picker_in<'a>(
        &self,
        atlas: &'a Atlas,
        table: TableId,
        situation: Situation<'a>,
    ) -> Picker<'a> {
        let mut picker = Picker {
            question: atlas.question(situation, 0),
            slots: Slots::new(&atlas.rules, situation),
            certain: Vec::new(),
            uncertain: Vec::new(),
        };
        let eligibility = self.eligibility(atlas, table, situation);
        for (place, (entry, eligible)) in atlas[table].entries.iter().zip(eligibility).enumerate() {
            if eligible == 1.0 {
                picker.certain.push((place, entry));
            } else if eligible > 0.0 {
                picker.uncertain.push((place, entry));
            }
        }
        picker
    }
}

/// The entries of a table that can be candidates, each with its place in the table.
pub struct Picker<'a> {
    question: Question<'a>,
    slots: Slots,
    certain: Vec<(usize, &'a Entry)>,
    /// Those whose condition has yet to be rolled.
    uncertain: Vec<(usize, &'a Entry)>,
}

impl Picker<'_> {
    /// Picks an entry, and gives its place in the table. No counter is spent.
    pub fn pick(&self, dice: &mut Dice) -> Option<usize> {
        let mut candidates = Cow::from(&self.certain);
        for &(place, entry) in &self.uncertain {
            if entry.condition.holds(&self.question, dice) {
                let before = candidates.partition_point(|other| other.0 < place);
                candidates.to_mut().insert(before, (place, entry));
            }
        }
        let last = candidates.last()?;
        let total: i64 = candidates.iter().map(|it| i64::from(it.1.chance)).sum();
        let roll = dice.roll(0, self.slots.rolls(total) as i32 - 1);
        let mut slot = self.slots.slot(roll.into(), total);
        let holds_slot = |(_, entry): &&(usize, &Entry)| {
            slot -= i64::from(entry.chance);
            slot < 0
        };
        Some(candidates.iter().find(holds_slot).unwrap_or(last).0)
    }
}

impl Atlas {
    pub(super) fn question<'a>(&self, situation: Situation<'a>, group_size: i32) -> Question<'a> {
        Question {
            situation,
            group_size,
            die: self.rules.rand_die,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_rolls_agrees_with_trying_them_all() {
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            for (shift, spare, total) in (0..600).map(|n| (n / 20 - 15, n % 2, 1 + n % 20 / 2)) {
                let slots = Slots {
                    shift,
                    difficulty,
                    spare,
                };
                for limit in 0..=total {
                    let tried =
                        (0..slots.rolls(total)).filter(|roll| slots.slot(*roll, total) < limit);
                    assert_eq!(slots.rolls_below(limit, total), tried.count() as i64);
                }
            }
        }
    }
}
