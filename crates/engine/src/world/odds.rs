//! The exact probability of each entry of a table.

use super::party::Situation;
use super::pick::{Slots, rate};
use super::{Atlas, Entry, Ground, Journey, Party, TableId};

/// Entries with `Rand()` multiply the cases to sum over; past this many, the odds give up.
const MAX_CASES: usize = 50_000_000;
const MAX_SUMS: usize = 100_000;

/// What a table gives once a check has fired.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// In the order of the table's entries.
    pub entries: Vec<EntryOdds>,
    /// The probability that no entry is eligible.
    pub no_encounter: f64,
}

/// The odds of one entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EntryOdds {
    /// The probability that it is a candidate: 0 or 1, unless its condition has `Rand()`.
    pub eligible: f64,
    pub probability: f64,
}

/// A table's odds would take too long to work out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too many entries of table `{0}` use Rand() with large chances for its odds to be exact")]
pub struct TooManyOutcomes(pub String);

/// The probability of each sum of the chances of some candidates. `None`, for no candidate, is first.
type Sums = Vec<(Option<i64>, f64)>;

impl Journey {
    /// The odds of [`Picker::pick`](super::Picker::pick).
    pub fn odds(
        &self,
        atlas: &Atlas,
        table: TableId,
        party: &dyn Party,
    ) -> Result<Odds, TooManyOutcomes> {
        let situation = Situation::of(party);
        atlas.odds(table, &self.eligibility(atlas, table, situation), situation)
    }

    pub(super) fn eligibility(
        &self,
        atlas: &Atlas,
        table: TableId,
        situation: Situation,
    ) -> Vec<f64> {
        let question = atlas.question(situation, 0);
        let eligible = |entry: &Entry| match self.is_available(entry, &atlas.rules) {
            true => entry.condition.probability(&question),
            false => 0.0,
        };
        atlas[table].entries.iter().map(eligible).collect()
    }
}

impl Atlas {
    /// The probability that a check on this ground fires, at the party's hour and difficulty.
    pub fn check_chance(&self, ground: &Ground, party: &dyn Party) -> f64 {
        self.chance_to_fire(ground, Situation::of(party))
    }

    pub(super) fn chance_to_fire(&self, ground: &Ground, situation: Situation) -> f64 {
        self.rules.rate_die.below(rate(ground, situation))
    }

    pub(super) fn odds(
        &self,
        table: TableId,
        eligibility: &[f64],
        situation: Situation,
    ) -> Result<Odds, TooManyOutcomes> {
        let chances = self[table]
            .entries
            .iter()
            .map(|entry| i64::from(entry.chance));
        let candidates = Vec::from_iter(chances.zip(eligibility.iter().copied()));
        let too_many = || TooManyOutcomes(self[table].name.clone());
        let before = running_sums(candidates.iter()).ok_or_else(too_many)?;
        let after = running_sums(candidates.iter().rev()).ok_or_else(too_many)?;
        let sides = before.iter().zip(after.iter().rev().skip(1));
        let cases = sides
            .clone()
            .map(|(before, after)| before.len().saturating_mul(after.len()));
        if cases.fold(0, usize::saturating_add) > MAX_CASES {
            return Err(too_many());
        }
        let slots = Slots::new(&self.rules, situation);
        let odds =
            |(&(chance, eligible), (before, after)): (&(i64, f64), (&Sums, &Sums))| EntryOdds {
                eligible,
                probability: match eligible > 0.0 {
                    true => eligible * share(slots, chance, before, after),
                    false => 0.0,
                },
            };
        Ok(Odds {
            entries: candidates.iter().zip(sides).map(odds).collect(),
            no_encounter: eligibility.iter().map(|eligible| 1.0 - eligible).product(),
        })
    }
}

/// The sums of none of the candidates, of the first, of the first two, and so on.
fn running_sums<'a>(candidates: impl Iterator<Item = &'a (i64, f64)>) -> Option<Vec<Sums>> {
    let mut all = vec![vec![(None, 1.0)]];
    for &(chance, eligible) in candidates {
        let so_far = all.last().filter(|sums| sums.len() <= MAX_SUMS)?;
        let without = so_far.iter().map(|&(sum, p)| (sum, p * (1.0 - eligible)));
        let with = so_far
            .iter()
            .map(|&(sum, p)| (Some(sum.unwrap_or(0) + chance), p * eligible));
        let mut sums = Sums::from_iter(without.chain(with).filter(|(_, p)| *p > 0.0));
        sums.sort_by_key(|(sum, _)| *sum);
        sums.dedup_by(|later, kept| {
            let is_same = later.0 == kept.0;
            kept.1 += if is_same { later.1 } else { 0.0 };
            is_same
        });
        all.push(sums);
    }
    Some(all)
}

/// The probability that a candidate is picked, given those that may lie before and after it.
fn share(slots: Slots, chance: i64, before: &Sums, after: &Sums) -> f64 {
    let mut share = 0.0;
    for &(before, p_before) in before {
        for &(after, p_after) in after {
            let end = before.unwrap_or(0) + chance;
            let total = end + after.unwrap_or(0);
            let first = before.map_or(0, |start| slots.rolls_below(start, total));
            let past = after.map_or(slots.rolls(total), |_| slots.rolls_below(end, total));
            share += p_before * p_after * (past - first) as f64 / slots.rolls(total) as f64;
        }
    }
    share
}
