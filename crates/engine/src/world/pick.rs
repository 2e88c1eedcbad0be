//! Whether a check fires, and which entry it picks. Play rolls these; the odds count them.

use super::condition::Question;
use super::party::Situation;
use super::{Atlas, Difficulty, Entry, Ground, Journey, Party, Perk, Rules, TableId};
use crate::dice::Dice;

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
        std::sync::Arc::make_mut(&mut self.counters).insert(entry.save_key.clone(), remaining);
    }

    /// Whether an entry is in the running, its condition aside.
    pub(super) fn is_available(&self, entry: &Entry, rules: &Rules) -> bool {
        entry.chance + rules.spare_slots > 0 && self.counter(entry) != Some(0)
    }

    /// Picks an entry and changes nothing. Gives its place in the table.
    pub fn pick(
        &self,
        atlas: &Atlas,
        table: TableId,
        party: &dyn Party,
        dice: &mut Dice,
    ) -> Option<usize> {
        self.pick_in(atlas, table, Situation::of(party), dice)
    }

    pub(super) fn pick_in(
        &self,
        atlas: &Atlas,
        table: TableId,
        situation: Situation,
        dice: &mut Dice,
    ) -> Option<usize> {
        let question = atlas.question(situation, 0);
        let mut total = 0;
        let mut ends = Vec::with_capacity(atlas[table].entries.len());
        for (place, entry) in atlas[table].entries.iter().enumerate() {
            if self.is_available(entry, &atlas.rules) && entry.condition.holds(&question, dice) {
                total += i64::from(entry.chance);
                ends.push((place, total));
            }
        }
        let last = ends.last()?;
        let slots = Slots::new(&atlas.rules, situation);
        let slot = slots.slot(dice.roll(0, slots.rolls(total) as i32 - 1).into(), total);
        Some(ends.iter().find(|(_, end)| slot < *end).unwrap_or(last).0)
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
