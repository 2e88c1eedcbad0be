//! Things that will happen to objects at a later tick.

use crate::character::Stat;
use crate::object::ObjectId;
use crate::time::Ticks;
use imbl::OrdMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Alarm {
    /// Runs the object's timed handler with this parameter.
    Script(i32),
    /// A drug takes effect or wears off.
    Dose(Stat, i32),
    Poison,
    /// The object blows up, on behalf of whoever lit it.
    Fuse(ObjectId),
}

/// Orders timers by their tick, and then as they were set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Due {
    tick: Ticks,
    turn: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Timer>", into = "Vec<Timer>")]
pub(crate) struct Timers {
    by_time: OrdMap<Due, ObjectId>,
    by_object: OrdMap<(ObjectId, Due), Alarm>,
}

#[derive(Serialize, Deserialize)]
struct Timer {
    object: ObjectId,
    due: Due,
    alarm: Alarm,
}

impl Timers {
    pub fn set(&mut self, object: ObjectId, tick: Ticks, alarm: Alarm) {
        let last = self.by_time.get_prev(&Due {
            tick,
            turn: u64::MAX,
        });
        let turn = last
            .filter(|(due, _)| due.tick == tick)
            .map_or(0, |(due, _)| due.turn + 1);
        let due = Due { tick, turn };
        self.insert(Timer { object, due, alarm });
    }

    pub fn next_tick(&self) -> Option<Ticks> {
        self.by_time.get_min().map(|(due, _)| due.tick)
    }

    /// Removes and returns the first timer, if it is due by `now`.
    pub fn pop_due(&mut self, now: Ticks) -> Option<(ObjectId, Alarm)> {
        let &(due, object) = self.by_time.get_min().filter(|(due, _)| due.tick <= now)?;
        self.by_time.remove(&due);
        Some((object, self.by_object.remove(&(object, due))?))
    }

    pub fn has(&self, object: ObjectId, which: impl Fn(Alarm) -> bool) -> bool {
        self.of(object).any(|(_, alarm)| which(alarm))
    }

    pub fn cancel(&mut self, object: ObjectId, which: impl Fn(Alarm) -> bool) {
        let cancelled: Vec<_> = self.of(object).filter(|(_, alarm)| which(*alarm)).collect();
        for (due, _) in cancelled {
            self.by_time.remove(&due);
            self.by_object.remove(&(object, due));
        }
    }

    pub fn retain(&mut self, keep: impl Fn(ObjectId, Alarm) -> bool) {
        let mut timers = Vec::from(std::mem::take(self));
        timers.retain(|timer| keep(timer.object, timer.alarm));
        *self = timers.into();
    }

    pub fn count(&self) -> usize {
        self.by_time.len()
    }

    fn of(&self, object: ObjectId) -> impl Iterator<Item = (Due, Alarm)> {
        let earliest = Due {
            tick: Ticks(0),
            turn: 0,
        };
        self.by_object
            .range((object, earliest)..)
            .take_while(move |((owner, _), _)| *owner == object)
            .inspect(|_| crate::object::effort::add(1))
            .map(|((_, due), alarm)| (*due, *alarm))
    }

    fn insert(&mut self, timer: Timer) {
        self.by_time.insert(timer.due, timer.object);
        self.by_object
            .insert((timer.object, timer.due), timer.alarm);
    }
}

impl From<Vec<Timer>> for Timers {
    fn from(list: Vec<Timer>) -> Self {
        let mut timers = Self::default();
        list.into_iter().for_each(|timer| timers.insert(timer));
        timers
    }
}

impl From<Timers> for Vec<Timer> {
    fn from(timers: Timers) -> Self {
        let entries = timers.by_object.into_iter();
        entries
            .map(|((object, due), alarm)| Timer { object, due, alarm })
            .collect()
    }
}
