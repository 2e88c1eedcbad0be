//! The passing of time: timers, heartbeats and map updates.

use super::{Alarm, Mode, Playthrough, Refusal, refuse};
use crate::script::{Handler, Occasion};
use crate::time::Ticks;

/// Fallout runs one critter's heartbeat a frame, at 60 frames a second.
const HEARTBEATS_PER_TICK: usize = 6;
const MAP_UPDATE_INTERVAL: Ticks = Ticks(300);
const LONGEST_WAIT: Ticks = Ticks::HOUR;
/// Ends a chain of timers that set each other with no delay.
const MAX_TIMERS_AT_ONE_TICK: usize = 10_000;

impl Playthrough {
    pub fn clock(&self) -> Ticks {
        self.state.clock
    }

    pub(crate) fn wait(&mut self, ticks: Ticks) -> Result<(), Refusal> {
        if ticks > LONGEST_WAIT {
            return refuse("Rest instead of waiting for more than an hour.");
        }
        self.live_through(ticks);
        Ok(())
    }

    /// Runs the map tick by tick. False if something cut in that needs the player.
    pub(crate) fn live_through(&mut self, ticks: Ticks) -> bool {
        let arrival = self.journeys;
        (0..ticks.0).all(|_| {
            self.tick();
            matches!(self.mode(), Mode::Map | Mode::Dungeon) && self.journeys == arrival
        })
    }

    fn tick(&mut self) {
        self.skip_time(Ticks(1));
        self.run_errands();
        self.repeat_global_scripts();
        for _ in 0..HEARTBEATS_PER_TICK.min(self.state.objects.critter_count()) {
            if self.is_interrupted() {
                break;
            }
            self.next_heartbeat();
        }
        if self.state.clock.0.is_multiple_of(MAP_UPDATE_INTERVAL.0) && !self.is_interrupted() {
            self.update_map();
        }
        self.settle();
    }

    fn next_heartbeat(&mut self) {
        let Some(id) = self.state.objects.critter_after(self.state.last_heartbeat) else {
            return;
        };
        self.state.last_heartbeat = id;
        if self.critter(id).is_some_and(|critter| !critter.is_dead()) && !self.is_left_behind(id) {
            self.fire(id, Handler::Critter, Occasion::default());
            self.keep_up(id);
            self.look_for_prey(id);
        }
    }

    /// Moves the clock on at once, firing the timers that then are due, as resting and
    /// `game_time_advance` do. A timer that sets itself again fires once, not once a period.
    pub(crate) fn skip_time(&mut self, span: Ticks) {
        let end = self.state.clock + span;
        loop {
            let next_timer = self.state.timers.next_tick().unwrap_or(end);
            self.state.clock = end.min(next_timer.max(self.state.clock + Ticks::DAY));
            self.fire_due_timers();
            if self.state.clock >= end {
                return;
            }
        }
    }

    fn fire_due_timers(&mut self) {
        let talking = self.conversation.is_some();
        for _ in 0..MAX_TIMERS_AT_ONE_TICK {
            // A timer that opens a conversation holds back the rest until it is over.
            if self.conversation.is_some() && !talking {
                return;
            }
            let Some((object, alarm)) = self.state.timers.pop_due(self.state.clock) else {
                return;
            };
            match alarm {
                Alarm::Script(parameter) => {
                    self.fire(object, Handler::Timed, Occasion::with(parameter));
                }
                Alarm::Dose(stat, amount) => self.apply_dose(object, stat, amount),
                Alarm::Poison => self.suffer_poison(object),
                Alarm::Fuse(culprit) => self.detonate(object, culprit),
            }
        }
    }
}
