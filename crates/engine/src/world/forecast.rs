//! The encounters to expect along a way.

use super::party::Situation;
use super::pick::rate;
use super::{Atlas, Happening, Journey, Party, Point, TableId, TooManyOutcomes};
use crate::time::Ticks;
use std::collections::BTreeMap;

/// The most states of one table's counters that are told apart.
const MAX_COUNTER_STATES: usize = 4096;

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
    /// False if so many entries have counters that some were taken to last the trip.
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

/// A check's time, and the probability that it fires.
type Check = (Ticks, f64);

/// The probability of each list of the counted entries met so far, kept sorted.
type CounterStates = BTreeMap<Vec<usize>, f64>;

impl Journey {
    /// The rest of the present trip, travelled by the same code as [`Journey::advance`].
    pub fn forecast(&self, atlas: &Atlas, party: &dyn Party) -> Result<Forecast, TooManyOutcomes> {
        let (mut forecast, checks) = self.clone().rehearse(atlas, party);
        for (table, checks) in checks {
            let mut times = vec![0.0; atlas[table].entries.len()];
            let mut states = CounterStates::from([(Vec::new(), 1.0)]);
            for (now, fires) in checks {
                let situation = Situation { party, now };
                states = self.weigh_check(atlas, table, situation, fires, &states, &mut times)?;
                forecast.is_exact &= states.len() < MAX_COUNTER_STATES;
            }
            let met = times
                .into_iter()
                .enumerate()
                .filter(|(_, times)| *times > 0.0);
            forecast.entries.extend(met.map(|(entry, times)| Expected {
                table,
                entry,
                times,
            }));
        }
        Ok(forecast)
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
                    let fires = atlas.rules.rate_die.below(rate(ground, situation));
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

    /// Adds one check to `times`, and gives the states that can follow it.
    fn weigh_check(
        &self,
        atlas: &Atlas,
        table: TableId,
        situation: Situation,
        fires: f64,
        states: &CounterStates,
        times: &mut [f64],
    ) -> Result<CounterStates, TooManyOutcomes> {
        let counters = Vec::from_iter(atlas[table].entries.iter().map(|it| self.counter(it)));
        let eligibility = self.eligibility(atlas, table, situation);
        let mut next = states.clone();
        for (met, likelihood) in states {
            let mut eligibility = eligibility.clone();
            for same in met.chunk_by(|a, b| a == b) {
                if counters[same[0]] == Some(same.len() as u32) {
                    eligibility[same[0]] = 0.0;
                }
            }
            let odds = atlas.odds(table, &eligibility, situation)?;
            for (entry, odds) in odds.entries.iter().enumerate() {
                let picked = likelihood * fires * odds.probability;
                times[entry] += picked;
                if counters[entry].is_some() && picked > 0.0 {
                    shift_state(&mut next, met, entry, picked);
                }
            }
        }
        Ok(next)
    }
}

fn shift_state(states: &mut CounterStates, met: &[usize], entry: usize, probability: f64) {
    let mut after = met.to_vec();
    after.insert(met.partition_point(|other| *other < entry), entry);
    if states.len() < MAX_COUNTER_STATES || states.contains_key(&after) {
        *states.entry(after).or_default() += probability;
        *states.entry(met.to_vec()).or_default() -= probability;
    }
}
