//! The encounters to expect along a way.

use super::party::Situation;
use super::{Atlas, Happening, Journey, Party, Point, TableId, TooManyOutcomes};
use crate::time::Ticks;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Bounds a table's entries times the states of its counters that are told apart.
const MAX_ODDS: usize = 300_000;

/// What a trip holds if no encounter changes the party or takes time.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// False if the way is blocked or the fuel runs out.
    pub arrives: bool,
    pub end: Point,
    pub elapsed: Ticks,
    /// In pixels.
    pub distance: u32,
    pub checks: u32,
    /// In the order of the tables and their entries; none is 0.
    pub entries: Vec<Expected>,
    /// False if so many entries have counters that their effect on each other is only estimated.
    pub is_exact: bool,
}

/// How often one entry is met on a trip, on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expected {
    pub table: TableId,
    /// A place in the table's entries.
    pub entry: usize,
    pub times: f64,
}

/// The way of a trip and its time, without its encounters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Itinerary {
    /// The turning points, ending with the destination.
    pub way: Vec<Point>,
    pub elapsed: Ticks,
    /// False if the way is blocked or the fuel runs out.
    pub arrives: bool,
    pub end: Point,
}

/// A check's time, and the probability that it fires.
type Check = (Ticks, f64);

impl Journey {
    /// The rest of the present trip, travelled by the same code as [`Journey::advance`].
    pub fn forecast(&self, atlas: &Atlas, party: &dyn Party) -> Result<Forecast, TooManyOutcomes> {
        let (mut forecast, checks) = self.clone().rehearse(atlas, party);
        for (table, checks) in checks {
            let mut chain = Chain::new(self, atlas, table);
            for (now, fires) in checks {
                let situation = Situation { party, now };
                chain.check(self.eligibility(atlas, table, situation), fires, situation)?;
            }
            forecast.entries.extend(chain.expected());
            forecast.is_exact &= chain.is_exact;
        }
        Ok(forecast)
    }

    /// The rest of the present trip.
    pub fn itinerary(&self, atlas: &Atlas, party: &dyn Party) -> Itinerary {
        let (
            Forecast {
                elapsed,
                arrives,
                end,
                ..
            },
            _,
        ) = self.clone().rehearse(atlas, party);
        Itinerary {
            way: self.way_ahead().to_vec(),
            elapsed,
            arrives,
            end,
        }
    }

    fn rehearse(
        mut self,
        atlas: &Atlas,
        party: &dyn Party,
    ) -> (Forecast, BTreeMap<TableId, Vec<Check>>) {
        let mut situation = Situation::of(party);
        let mut checks = BTreeMap::<_, Vec<_>>::new();
        let (mut distance, mut count, mut arrives) = (0, 0, false);
        while self.destination().is_some() {
            let from = self.position();
            let pass = self.pass(
                atlas,
                situation,
                |journey, situation| -> Option<Happening> {
                    count += 1;
                    let ground = atlas.ground(journey.position().square())?;
                    let fires = atlas.chance_to_fire(ground, situation);
                    checks
                        .entry(ground.table?)
                        .or_default()
                        .push((situation.now, fires));
                    None
                },
            );
            arrives = matches!(pass.happenings.last(), Some(Happening::Arrived(_)));
            situation.now += pass.elapsed;
            distance += from.steps_to(self.position());
        }
        let forecast = Forecast {
            arrives,
            end: self.position(),
            elapsed: situation.now - party.now(),
            distance,
            checks: count,
            entries: Vec::new(),
            is_exact: true,
        };
        (forecast, checks)
    }
}

/// One table over a trip, as a Markov chain on the counted entries that have been met.
struct Chain<'a> {
    atlas: &'a Atlas,
    table: TableId,
    /// By entry.
    counters: Vec<Option<u32>>,
    /// Each is a sorted list of entries.
    states: Vec<Vec<usize>>,
    places: FxHashMap<Vec<usize>, usize>,
    /// By state.
    likelihoods: Vec<f64>,
    /// The clock changes which conditions hold, but only among a few cases.
    cases: Vec<Case>,
    is_exact: bool,
}

/// The table under one set of conditions.
struct Case {
    eligibility: Vec<f64>,
    /// By state, as far as they have been needed.
    outcomes: Vec<Outcome>,
}

/// What a check that fires does in one state.
struct Outcome {
    /// By entry.
    odds: Vec<f64>,
    /// The other states that it leads to, each with its probability.
    moves: Vec<(usize, f64)>,
    /// How many such checks to expect on the trip.
    weight: f64,
}

impl<'a> Chain<'a> {
    fn new(journey: &Journey, atlas: &'a Atlas, table: TableId) -> Self {
        Self {
            atlas,
            table,
            counters: atlas[table]
                .entries
                .iter()
                .map(|it| journey.counter(it))
                .collect(),
            states: vec![Vec::new()],
            places: FxHashMap::default(),
            likelihoods: vec![1.0],
            cases: Vec::new(),
            is_exact: true,
        }
    }

    fn check(
        &mut self,
        eligibility: Vec<f64>,
        fires: f64,
        situation: Situation,
    ) -> Result<(), TooManyOutcomes> {
        let known = self
            .cases
            .iter()
            .position(|case| case.eligibility == eligibility);
        let outcomes = Vec::new();
        let mut case = known.map_or(
            Case {
                eligibility,
                outcomes,
            },
            |it| self.cases.remove(it),
        );
        for state in case.outcomes.len()..self.states.len() {
            case.outcomes
                .push(self.outcome(state, &case.eligibility, situation)?);
        }
        let before = self.likelihoods.clone();
        for (state, outcome) in case.outcomes.iter_mut().enumerate() {
            let fired = before[state] * fires;
            outcome.weight += fired;
            for &(next, probability) in &outcome.moves {
                self.likelihoods[next] += fired * probability;
                self.likelihoods[state] -= fired * probability;
            }
        }
        self.cases.push(case);
        Ok(())
    }

    fn outcome(
        &mut self,
        state: usize,
        eligibility: &[f64],
        situation: Situation,
    ) -> Result<Outcome, TooManyOutcomes> {
        let mut eligibility = eligibility.to_vec();
        for same in self.states[state].chunk_by(|a, b| a == b) {
            if self.counters[same[0]] == Some(same.len() as u32) {
                eligibility[same[0]] = 0.0;
            }
        }
        let odds = self
            .atlas
            .odds(self.table, &eligibility, situation)?
            .entries;
        let odds = Vec::from_iter(odds.iter().map(|it| it.probability));
        let mut moves = Vec::new();
        for (entry, &probability) in odds.iter().enumerate() {
            if self.counters[entry].is_some() && probability > 0.0 {
                moves.extend(
                    self.state_after(state, entry)
                        .map(|next| (next, probability)),
                );
            }
        }
        Ok(Outcome {
            odds,
            moves,
            weight: 0.0,
        })
    }

    fn state_after(&mut self, state: usize, entry: usize) -> Option<usize> {
        let mut met = self.states[state].clone();
        met.insert(met.partition_point(|other| *other < entry), entry);
        if let Some(place) = self.places.get(&met) {
            return Some(*place);
        }
        let place = self.states.len();
        if place * self.counters.len() > MAX_ODDS {
            self.is_exact = false;
            return None;
        }
        self.places.insert(met.clone(), place);
        self.states.push(met);
        self.likelihoods.push(0.0);
        Some(place)
    }

    fn expected(&self) -> impl Iterator<Item = Expected> {
        let outcomes = self.cases.iter().flat_map(|case| &case.outcomes);
        let expected = move |(entry, counter): (usize, &Option<u32>)| {
            let times: f64 = outcomes.clone().map(|it| it.weight * it.odds[entry]).sum();
            Expected {
                table: self.table,
                entry,
                times: times.min(counter.map_or(f64::INFINITY, f64::from)),
            }
        };
        self.counters
            .iter()
            .enumerate()
            .map(expected)
            .filter(|it| it.times > 0.0)
    }
}
