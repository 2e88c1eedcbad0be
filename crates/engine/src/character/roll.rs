use crate::dice::Dice;
use serde::{Deserialize, Serialize};

/// How a roll went. A variant's position is the number that scripts see.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::FromRepr,
)]
#[serde(rename_all = "snake_case")]
#[repr(i32)]
pub enum Degree {
    CriticalFailure,
    Failure,
    Success,
    CriticalSuccess,
}

impl Degree {
    pub fn succeeded(self) -> bool {
        self >= Self::Success
    }

    pub fn is_critical(self) -> bool {
        matches!(self, Self::CriticalFailure | Self::CriticalSuccess)
    }
}

/// The outcome of testing a skill or a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub degree: Degree,
    /// By how much the roll was made; negative for a miss.
    pub margin: i32,
}

impl Roll {
    /// Tests a percentage. A tenth of the margin is the chance that the outcome is critical.
    pub fn percent(dice: &mut Dice, chance: i32, critical_chance: i32) -> Self {
        let margin = chance.saturating_sub(dice.roll(1, 100));
        let degree = match margin {
            0.. if dice.chance(margin / 10 + critical_chance) => Degree::CriticalSuccess,
            0.. => Degree::Success,
            _ if dice.chance(-(margin / 10)) => Degree::CriticalFailure,
            _ => Degree::Failure,
        };
        Self { degree, margin }
    }

    /// Tests a primary stat on a ten-sided die. It is never critical.
    pub fn stat(dice: &mut Dice, value: i32) -> Self {
        let margin = value.saturating_sub(dice.roll(1, 10));
        let degree = if margin >= 0 {
            Degree::Success
        } else {
            Degree::Failure
        };
        Self { degree, margin }
    }
}
