//! Game time.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

/// A moment or a span of game time, in tenths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const SECOND: Self = Self(10);
    pub const MINUTE: Self = Self(600);
    pub const HOUR: Self = Self(36_000);
    pub const DAY: Self = Self(864_000);
    /// 08:24 on the first day.
    pub const GAME_START: Self = Self(302_400);

    pub fn days(self) -> u64 {
        self.0 / Self::DAY.0
    }

    /// The day on the calendar, which starts on 25 July 2241 as Fallout 2's does and has no leap years.
    pub fn date(self) -> Date {
        const MONTH_LENGTHS: [u64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        const FIRST_DAY: u64 = 205;
        let since_new_year = FIRST_DAY + self.days();
        let mut day = since_new_year % 365;
        let mut month = 0;
        while day >= MONTH_LENGTHS[month] {
            day -= MONTH_LENGTHS[month];
            month += 1;
        }
        Date {
            year: 2241 + since_new_year / 365,
            month: month as u8 + 1,
            day: day as u8 + 1,
        }
    }

    pub fn hour(self) -> u8 {
        (self.0 / Self::HOUR.0 % 24) as u8
    }

    pub fn minute(self) -> u8 {
        (self.0 / Self::MINUTE.0 % 60) as u8
    }
}

/// The month and the day count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u64,
    pub month: u8,
    pub day: u8,
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Ticks {
    type Output = Self;
    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}
