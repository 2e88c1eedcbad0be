//! Conditions on entries and members: rolled in play, weighed for the odds.

use super::party::Situation;
use super::rules::Die;
use crate::dice::Dice;
use std::fmt;
use wayworn_formats::world::{Comparison, Quantity};

/// When an entry or a member may appear. Displays as it is written, or as nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    /// Every clause must hold.
    pub(super) clauses: Vec<Clause>,
    pub(super) text: String,
}

/// Holds if all the tests of any one alternative do.
pub(super) type Clause = Vec<Vec<Test>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Test {
    Compare(Quantity<u32>, Comparison, i32),
    Rand(i32),
}

/// What a condition is asked about.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub situation: Situation<'a>,
    pub group_size: i32,
    pub die: Die,
}

impl Question<'_> {
    fn value(&self, quantity: &Quantity<u32>) -> i32 {
        let Situation { party, now } = self.situation;
        match quantity {
            Quantity::Global(index) => party.global(*index),
            Quantity::Level => party.level(),
            Quantity::Luck => party.luck(),
            Quantity::DaysPlayed => i32::try_from(now.days()).unwrap_or(i32::MAX),
            Quantity::Hour => now.hour().into(),
            Quantity::GroupSize => self.group_size,
        }
    }
}

impl Test {
    fn holds(&self, question: &Question, dice: &mut Dice) -> bool {
        match self {
            Self::Compare(quantity, sign, value) => sign.holds(question.value(quantity), *value),
            Self::Rand(percent) => question.die.roll(dice) <= *percent,
        }
    }

    fn probability(&self, question: &Question) -> f64 {
        match self {
            Self::Compare(quantity, sign, value) => {
                sign.holds(question.value(quantity), *value).into()
            }
            Self::Rand(percent) => question.die.below(percent + 1),
        }
    }
}

impl Condition {
    /// The global variables that it reads.
    pub fn globals(&self) -> impl Iterator<Item = u32> {
        let tests = self.clauses.iter().flatten().flatten();
        tests.filter_map(|test| match test {
            Test::Compare(Quantity::Global(index), ..) => Some(*index),
            _ => None,
        })
    }

    /// The comparisons without which it cannot hold.
    pub fn requirements(&self) -> impl Iterator<Item = (&Quantity<u32>, Comparison, i32)> {
        let tests = self.clauses.iter().filter(|clause| clause.len() == 1);
        tests.flatten().flatten().filter_map(|test| match test {
            Test::Compare(quantity, sign, value) => Some((quantity, *sign, *value)),
            Test::Rand(_) => None,
        })
    }

    pub(super) fn holds(&self, question: &Question, dice: &mut Dice) -> bool {
        let mut all_hold = |tests: &Vec<Test>| tests.iter().all(|test| test.holds(question, dice));
        self.clauses
            .iter()
            .all(|clause| clause.iter().any(&mut all_hold))
    }

    pub(super) fn probability(&self, question: &Question) -> f64 {
        let fails = |tests: &Vec<Test>| {
            1.0 - tests
                .iter()
                .map(|test| test.probability(question))
                .product::<f64>()
        };
        let holds = |clause: &Clause| 1.0 - clause.iter().map(fails).product::<f64>();
        self.clauses.iter().map(holds).product()
    }
}

impl super::Atlas {
    /// Rolls a condition that belongs to no encounter.
    pub(crate) fn holds(
        &self,
        condition: &Condition,
        party: &dyn super::Party,
        dice: &mut Dice,
    ) -> bool {
        condition.holds(&self.question(Situation::of(party), 0), dice)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
