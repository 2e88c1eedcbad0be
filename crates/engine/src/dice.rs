//! The one source of chance in a playthrough.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A seeded generator that gives the same rolls on every platform.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number between the two ends, both included, in either order.
    pub fn roll(&mut self, one_end: i32, other_end: i32) -> i32 {
        let sides = u128::from(one_end.abs_diff(other_end)) + 1;
        let offset = (u128::from(self.0.next_u64()) * sides) >> 64;
        one_end.min(other_end).wrapping_add(offset as i32)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: i32) -> bool {
        self.roll(1, 100) <= percent
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let last = choices.len().checked_sub(1)?;
        choices.get(self.roll(0, last as i32) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn rolls_reach_both_ends_and_no_further() {
        let mut dice = Dice::new(1);
        let seen: BTreeSet<i32> = (0..200).map(|_| dice.roll(2, -2)).collect();
        assert_eq!(seen, (-2..=2).collect());
    }
}
