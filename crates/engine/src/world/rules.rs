//! The numbers that travel and encounters run on. The defaults are a Wayworn game's.

use super::{AreaId, MapId, SQUARE_SIDE};
use crate::dice::Dice;
use crate::time::Ticks;
use wayworn_formats::proto::Pid;
use wayworn_formats::world::Upgrade;

/// A roll from `.0` to `.1`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die(pub i32, pub i32);

impl Die {
    pub fn roll(self, dice: &mut Dice) -> i32 {
        dice.roll(self.0, self.1)
    }

    /// The probability of rolling less than `limit`.
    pub fn below(self, limit: i32) -> f64 {
        let sides = self.1 - self.0 + 1;
        f64::from(limit.saturating_sub(self.0).clamp(0, sides)) / f64::from(sides)
    }
}

/// Everything in which one kind of project's world map differs from another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The time of one pass, in which a walker on easy ground moves one pixel.
    pub pass_time: Ticks,
    /// The pixels travelled between two encounter checks.
    pub check_distance: u32,
    /// How many squares further than in Fallout the party sees as it travels.
    pub further_sight: i32,
    /// A check fires on a roll below the rate.
    pub rate_die: Die,
    /// `Rand(n%)` holds on a roll of n or less.
    pub rand_die: Die,
    /// An encounter is detected on a roll below the skill.
    pub detection_die: Die,
    /// Outcomes of the pick beyond the sum of the chances. They fall to the last entry.
    pub spare_slots: i32,
    /// How far off a formation stands on a map with no start points.
    pub standoff: u32,
    /// The item that Fortune Finder doubles.
    pub money: Option<Pid>,
    /// Whether travel to an area finds its way, instead of going straight.
    pub finds_routes: bool,
    /// Whether seeing an area makes it known to scripts.
    pub sight_makes_known: bool,
    /// Whether marking an unknown area as visited only makes it known.
    pub visits_count_in_steps: bool,
    /// How many tiles across and down a square's fill may reach, beyond its own.
    pub fill_reach: [i32; 2],
    /// The map for stopping outside any area; `None` takes one of the terrain's.
    pub wilderness: Option<MapId>,
    pub scenes: Vec<Scene>,
    /// Entering the first area of a pair hides it and shows the second.
    pub successions: Vec<(AreaId, AreaId)>,
    pub vehicle: Vehicle,
}

/// A map that takes the place of the first check after some days, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub after_days: u64,
    pub map: MapId,
}

/// What the party can ride in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vehicle {
    pub name: String,
    /// Words for its marker, in place of those of its name.
    pub art: Option<String>,
    /// Times the speed on foot.
    pub speed: i32,
    pub tank: i32,
    /// The fuel that one pass takes.
    pub burn: i32,
    pub upgrades: Vec<Upgrade<u32>>,
    /// By part of the day: an encounter whose roll was this close to the rate is always detected.
    pub evasion: [i32; 3],
    /// Where it waits at the start.
    pub parked: Option<AreaId>,
    /// An area that is moved to wherever the fuel runs out.
    pub stranded_area: Option<AreaId>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pass_time: Ticks::MINUTE * 30,
            check_distance: SQUARE_SIDE as u32,
            further_sight: 0,
            rate_die: Die(0, 99),
            rand_die: Die(1, 100),
            detection_die: Die(0, 99),
            spare_slots: 0,
            standoff: 8,
            money: None,
            finds_routes: true,
            sight_makes_known: true,
            visits_count_in_steps: false,
            fill_reach: [i32::MAX; 2],
            wilderness: None,
            scenes: Vec::new(),
            successions: Vec::new(),
            vehicle: Vehicle {
                name: "car".to_owned(),
                art: None,
                speed: 4,
                tank: 80_000,
                burn: 100,
                upgrades: Vec::new(),
                evasion: [40, 30, 0],
                parked: None,
                stranded_area: None,
            },
        }
    }
}

impl Rules {
    /// Sets the distance between encounter checks, to no less than a pixel.
    pub fn set_squares_per_check(&mut self, squares: f64) {
        self.check_distance = ((squares * f64::from(SQUARE_SIDE)).round() as u32).max(1);
    }
}
