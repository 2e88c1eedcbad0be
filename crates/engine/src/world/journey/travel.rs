//! Travel, one pass at a time.

use super::Journey;
use crate::dice::Dice;
use crate::time::Ticks;
use crate::world::party::Situation;
use crate::world::{AreaId, Atlas, Encounter, Party, Perk, Point, Square};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most encounter checks that earlier passes can leave to this one. A save may claim any number.
const MOST_CHECKS_OWED: u32 = 1000;

/// The outcome of one pass. Add `elapsed` to the clock before acting on the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pass {
    pub elapsed: Ticks,
    pub happenings: Vec<Happening>,
}

/// Something that happened on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// These squares came out of the fog.
    Revealed(Vec<Square>),
    /// An area that the party had not heard of came into sight.
    AreaFound(AreaId),
    /// The trip is over, in this area if any.
    Arrived(Option<AreaId>),
    /// The trip is over, at impassable ground.
    Blocked,
    /// The trip is over, and the party is on foot.
    OutOfFuel,
    /// The trip stands, so that a party which declines can go on. Otherwise [`Journey::stop`].
    Encounter(Box<Encounter>),
    /// A map that must be entered, given by its file stem. It has no groups.
    Scene { map: String },
}

/// Why a trip cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TravelError {
    #[error("that place is off the world map")]
    OffTheMap,
    #[error("there is no way to get there")]
    NoRoute,
}

/// Straight legs from point to point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Trip {
    /// Where the trip began, then the end of each leg.
    points: Arc<[Point]>,
    leg: usize,
    /// Taken along the present leg.
    steps: u32,
}

impl Trip {
    /// Moves on by a pixel, and gives it. `None` at the end.
    fn step(&mut self) -> Option<Point> {
        let (from, to) = (
            *self.points.get(self.leg)?,
            *self.points.get(self.leg.checked_add(1)?)?,
        );
        self.steps = self.steps.saturating_add(1).min(from.steps_to(to));
        let point = from.toward(to, self.steps);
        if point == to {
            (self.leg, self.steps) = (self.leg + 1, 0);
        }
        Some(point)
    }

    fn is_over(&self) -> bool {
        self.leg.saturating_add(1) >= self.points.len()
    }
}

impl Journey {
    /// Where the present trip ends.
    pub fn destination(&self) -> Option<Point> {
        self.way_ahead().last().copied()
    }

    /// The turning points still to come, ending with the destination.
    pub fn way_ahead(&self) -> &[Point] {
        let ahead = self
            .trip
            .as_ref()
            .and_then(|trip| trip.points.get(trip.leg.checked_add(1)?..));
        ahead.unwrap_or_default()
    }

    pub fn stop(&mut self) {
        self.trip = None;
    }

    /// Sets out in a straight line, which ends at the first obstacle.
    #[cfg(test)]
    pub(crate) fn travel_straight(
        &mut self,
        atlas: &Atlas,
        goal: Point,
    ) -> Result<(), TravelError> {
        self.set_out(atlas, &[goal], false)
    }

    /// Sets out by [`Atlas::route`] in a Wayworn game, and straight in a Fallout mod.
    pub fn travel_to(&mut self, atlas: &Atlas, goal: Point) -> Result<(), TravelError> {
        self.travel_through(atlas, &[goal])
    }

    /// [`Journey::travel_to`] a point or, if it is impassable, the last open square before it.
    pub fn travel_toward(&mut self, atlas: &Atlas, goal: Point) -> Result<(), TravelError> {
        if !atlas.rules.finds_routes || !atlas.contains(goal) || atlas.is_passable(goal) {
            return self.travel_to(atlas, goal);
        }
        let back =
            (0..=goal.steps_to(self.position)).map(|steps| goal.toward(self.position, steps));
        let mut middles = back.map(|point| point.square().centre());
        let open = middles.find(|&point| atlas.is_passable(point));
        self.travel_to(atlas, open.ok_or(TravelError::NoRoute)?)
    }

    /// [`Journey::travel_to`] the middle of an area, known or not.
    pub fn travel_to_area(&mut self, atlas: &Atlas, area: AreaId) -> Result<(), TravelError> {
        self.travel_to(atlas, self.area_centre(atlas, area))
    }

    /// [`Journey::travel_to`] each of some points in turn, without a halt.
    pub fn travel_through(&mut self, atlas: &Atlas, stops: &[Point]) -> Result<(), TravelError> {
        self.set_out(atlas, stops, atlas.rules.finds_routes)
    }

    fn set_out(
        &mut self,
        atlas: &Atlas,
        stops: &[Point],
        finds_routes: bool,
    ) -> Result<(), TravelError> {
        if !stops.iter().all(|stop| atlas.contains(*stop)) {
            return Err(TravelError::OffTheMap);
        }
        // A save may come from before the world was made smaller.
        if !atlas.contains(self.position) {
            self.position = atlas.start;
        }
        let mut points = vec![self.position];
        for &stop in stops {
            match points[points.len() - 1] {
                from if from == stop => {}
                from if finds_routes => {
                    points.extend(atlas.route(from, stop).ok_or(TravelError::NoRoute)?)
                }
                _ => points.push(stop),
            }
        }
        if points.len() == 1 {
            points.push(self.position);
        }
        self.board_if_beside(atlas);
        self.trip = Some(Trip {
            points: points.into(),
            leg: 0,
            steps: 0,
        });
        Ok(())
    }

    /// Travels for one pass. Without a destination, nothing happens.
    pub fn advance(&mut self, atlas: &Atlas, party: &dyn Party, dice: &mut Dice) -> Pass {
        self.pass(atlas, Situation::of(party), |journey, situation| {
            let encounter = journey.check(atlas, situation, dice)?;
            journey.bring_vehicle_to(
                atlas,
                encounter.map.as_ref().and_then(|map| atlas.map_named(map)),
            );
            Some(Happening::Encounter(Box::new(encounter)))
        })
    }

    /// One pass, with `check` making each encounter check that falls due.
    pub(in crate::world) fn pass(
        &mut self,
        atlas: &Atlas,
        mut situation: Situation,
        mut check: impl FnMut(&mut Self, Situation) -> Option<Happening>,
    ) -> Pass {
        let mut pass = Pass::default();
        if self.destination().is_none() {
            return pass;
        }
        if self.way_ahead() == [self.position] {
            self.stop();
            pass.happenings
                .push(Happening::Arrived(self.current_area(atlas)));
            return pass;
        }
        let interval = atlas.rules.check_distance.max(1);
        self.unchecked = self
            .unchecked
            .min(interval.saturating_mul(MOST_CHECKS_OWED));
        let party = situation.party;
        let ending = self.cover_ground(atlas, party, &mut pass.happenings);
        let is_stranded = self.is_driving() && !self.burn_fuel(atlas, party);
        pass.happenings
            .extend(is_stranded.then_some(Happening::OutOfFuel));
        pass.elapsed = self.pass_time(atlas, party);
        situation.now += pass.elapsed;
        if is_stranded || ending.is_some() {
            self.stop();
            pass.happenings.extend(ending);
            return pass;
        }
        while self.unchecked >= interval {
            self.unchecked -= interval;
            if self.current_area(atlas).is_none()
                && let Some(met) = self
                    .take_scene(atlas, situation.now)
                    .or_else(|| check(self, situation))
            {
                pass.happenings.push(met);
                break;
            }
        }
        pass
    }

    fn pass_time(&self, atlas: &Atlas, party: &dyn Party) -> Ticks {
        let quarters = 4 - party.perk_rank(Perk::Pathfinder).clamp(0, 4) as u64;
        self.scale_time(Ticks((atlas.rules.pass_time * quarters).0 / 4))
    }

    /// Takes the steps of one pass. Gives what ended the trip, if anything did.
    fn cover_ground(
        &mut self,
        atlas: &Atlas,
        party: &dyn Party,
        happenings: &mut Vec<Happening>,
    ) -> Option<Happening> {
        for _ in 0..self.attempts(atlas, party) {
            // Impassable ground can still be left by those who were put there.
            let speed = Some(atlas.speed(self.position.square())).filter(|speed| *speed > 0);
            self.stride = self.stride.clamp(0, 99) + speed.unwrap_or(100);
            while self.stride >= 100 {
                self.stride -= 100;
                let trip = self.trip.as_mut()?;
                let is_first_step = (trip.leg, trip.steps) == (0, 0);
                let next = trip
                    .step()
                    .filter(|next| atlas.allows_step(self.position, *next));
                let Some(next) = next else {
                    return Some(Happening::Blocked);
                };
                let is_over = trip.is_over();
                let left = std::mem::replace(&mut self.position, next);
                self.unchecked = self.unchecked.saturating_add(1);
                if is_first_step || left.square() != next.square() {
                    self.survey(atlas, party, happenings);
                }
                if is_over {
                    return Some(Happening::Arrived(self.current_area(atlas)));
                }
            }
        }
        None
    }

    fn survey(&mut self, atlas: &Atlas, party: &dyn Party, happenings: &mut Vec<Happening>) {
        let revealed = self.look_around(atlas, party);
        if !revealed.is_empty() {
            let found = self.areas_found(atlas, &revealed);
            happenings.push(Happening::Revealed(revealed));
            happenings.extend(found.into_iter().map(Happening::AreaFound));
        }
    }
}
