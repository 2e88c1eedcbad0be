//! The party on the world map.

use super::{Event, Playthrough, Refusal, refuse};
use crate::character::{Perk, Skill, Stat};
use crate::game::{MOTION_SENSOR, MapName};
use crate::object::{Arrival, Object, ObjectId, Spot, effort};
use crate::time::Ticks;
use crate::world::{
    self, Description, Encounter, Entrance, Happening, Itinerary, Journey, Point, Square,
    TravelError, Traveller,
};

/// Where the names of the terrains begin in `worldmap.msg`.
const TERRAIN_MESSAGES: u32 = 1000;

impl Playthrough {
    pub fn journey(&self) -> &Journey {
        &self.state.journey
    }

    /// The encounter that the player has yet to engage or avoid.
    pub fn sighted(&self) -> Option<&Encounter> {
        self.state.sighted.as_ref()
    }

    /// The party as the world map sees it.
    pub fn traveller(&self) -> Traveller {
        let perks = [
            (Perk::CautiousNature, world::Perk::CautiousNature),
            (Perk::Explorer, world::Perk::Explorer),
            (Perk::FortuneFinder, world::Perk::FortuneFinder),
            (Perk::Pathfinder, world::Perk::Pathfinder),
            (Perk::Ranger, world::Perk::Ranger),
            (Perk::Scout, world::Perk::Scout),
        ];
        effort::add(self.state.globals.len() / 16);
        let ranks =
            |(perk, as_travelled)| std::iter::repeat_n(as_travelled, self.perk(perk) as usize);
        Traveller {
            now: self.state.clock,
            difficulty: self.state.difficulty,
            globals: (0..)
                .zip(self.state.globals.iter().copied())
                .filter(|(_, value)| *value != 0)
                .collect(),
            level: self.state.progress.level,
            luck: self.stat(ObjectId::PLAYER, Stat::Luck),
            perception: self.stat(ObjectId::PLAYER, Stat::Perception),
            perks: perks.into_iter().flat_map(ranks).collect(),
            outdoorsman: self.best_skill(Skill::Outdoorsman),
            has_motion_sensor: self.game.is_mod()
                && self.objects().count_of(ObjectId::PLAYER, MOTION_SENSOR) > 0,
            size: self.living_party().count() as u32,
        }
    }

    /// The ways into the area that the party stands in.
    pub fn entrances(&self) -> Vec<&Entrance> {
        let area = self.journey().current_area(self.game.atlas());
        area.map_or_else(Vec::new, |area| {
            self.journey().entrances(self.game.atlas(), area)
        })
    }

    /// The name of a square's terrain, in the player's language. `None` off the map.
    pub fn terrain_name(&self, square: Square) -> Option<String> {
        let atlas = self.game.atlas();
        let translated = || {
            let number = TERRAIN_MESSAGES + atlas.ground(square)?.terrain as u32;
            self.game.description_text(&Description::Message(number))
        };
        let as_written = || Some(atlas.terrain(square)?.name.clone());
        let renamed = self.journey().renamed_terrain(square).map(str::to_owned);
        renamed.or_else(translated).or_else(as_written)
    }

    /// Whether the map allows rest. In Fallout, one that forbids it does so only among strangers.
    pub fn can_rest_here(&self) -> bool {
        let atlas = self.game.atlas();
        let Some((map, spot)) = self.site_in_atlas().zip(self.spot_of(ObjectId::PLAYER)) else {
            return true;
        };
        let is_stranger = |(id, object): (ObjectId, &Object)| {
            object.alive().is_some()
                && self
                    .spot_of(id)
                    .is_some_and(|it| it.elevation == spot.elevation)
                && !self.is_in_party(id)
        };
        self.journey().can_rest(atlas, map, spot.elevation)
            || (self.game.is_mod() && !self.objects().iter().any(is_stranger))
    }

    pub(super) fn travel_to(&mut self, goal: Point) -> Result<(), Refusal> {
        self.state.journey.travel_to(self.game.atlas(), goal)?;
        self.travel_on()
    }

    pub(super) fn travel_to_area(&mut self, name: &str) -> Result<(), Refusal> {
        let area = self.game.area_named(name).map_err(Refusal)?;
        if !self.journey().is_area_shown(self.game.atlas(), area) {
            return refuse("You know of no such place.");
        }
        self.state.journey.travel_to_area(self.game.atlas(), area)?;
        self.travel_on()
    }

    /// The trip that [`Command::SetOut`](super::Command::SetOut) would begin.
    pub fn itinerary(&self, goal: Point) -> Result<Itinerary, Refusal> {
        let (atlas, mut journey) = (self.game.atlas(), self.journey().clone());
        journey.travel_toward(atlas, goal)?;
        Ok(journey.itinerary(atlas, &self.traveller()))
    }

    pub(super) fn set_out(&mut self, goal: Point) -> Result<(), Refusal> {
        Ok(self.state.journey.travel_toward(self.game.atlas(), goal)?)
    }

    pub(super) fn travel_on(&mut self) -> Result<(), Refusal> {
        self.travel_for(None)
    }

    /// With no limit on the `passes`, it tells of the ground that it covers.
    pub(super) fn travel_for(&mut self, passes: Option<u32>) -> Result<(), Refusal> {
        if self.journey().destination().is_none() {
            return refuse("You are not on your way anywhere.");
        }
        let game = self.game.clone();
        let mut leg = Leg {
            began: self.state.clock,
            squares_revealed: 0,
        };
        let mut party = self.traveller();
        let mut taken = 0;
        while self.journey().destination().is_some()
            && passes.is_none_or(|passes| taken < passes)
            && self.mode() == super::Mode::World
            && !self.is_interrupted()
        {
            taken += 1;
            party.now = self.state.clock;
            let pass = self
                .state
                .journey
                .advance(game.atlas(), &party, &mut self.state.dice);
            // Only a timer can change the party while it is on the road.
            let has_changed = self
                .state
                .timers
                .next_tick()
                .is_some_and(|due| due <= party.now + pass.elapsed);
            self.spend_time_healing(pass.elapsed);
            self.repeat_global_scripts();
            if has_changed {
                party = self.traveller();
            }
            for happening in pass.happenings {
                match happening {
                    Happening::Revealed(squares) => leg.squares_revealed += squares.len(),
                    // A timer got in first, and has taken the party elsewhere or ended the game.
                    Happening::Encounter(_) if self.is_interrupted() => {}
                    other => {
                        if passes.is_none() {
                            self.report(&mut leg);
                        }
                        self.meet(other);
                    }
                }
            }
        }
        if passes.is_none() {
            self.report(&mut leg);
        }
        Ok(())
    }

    /// Tells of the ground covered since the last report.
    fn report(&mut self, leg: &mut Leg) {
        let clock = self.state.clock;
        let Leg {
            began,
            squares_revealed,
        } = std::mem::replace(
            leg,
            Leg {
                began: clock,
                squares_revealed: 0,
            },
        );
        if clock > began && self.site().is_none() {
            let to = self.journey().position();
            self.emit(Event::Travelled {
                to,
                elapsed: clock - began,
                squares_revealed,
                clock,
            });
        }
    }

    fn meet(&mut self, happening: Happening) {
        match happening {
            Happening::Revealed(_) => {}
            Happening::AreaFound(area) => self.emit(Event::AreaFound {
                name: self.game.area_title(area),
            }),
            Happening::Arrived(area) => self.emit(Event::Arrived {
                area: area.map(|area| self.game.area_title(area)),
            }),
            Happening::Blocked => self.emit(Event::Blocked),
            Happening::OutOfFuel => self.emit(Event::OutOfFuel),
            Happening::Encounter(encounter) => self.run_into(*encounter),
            Happening::Scene { map } => self.enter_map(&MapName::new(&map), &Arrival::Start, None),
        }
    }

    pub(super) fn enter_here(&mut self, entrance: Option<usize>) -> Result<(), Refusal> {
        let game = self.game.clone();
        let atlas = game.atlas();
        let Some(area) = self.journey().current_area(atlas) else {
            let map = self
                .state
                .journey
                .enter_wilderness(atlas, &mut self.state.dice);
            let name = map.map_or_else(MapName::open_ground, |map| {
                MapName::new(&atlas[map].file_name)
            });
            self.enter_map(&name, &Arrival::Start, None);
            if let Some(site) = &mut self.state.site {
                site.is_open_country |= map.is_none();
            }
            return Ok(());
        };
        let ways = self.journey().entrances(atlas, area);
        let Some(way) = ways.get(entrance.unwrap_or(1).wrapping_sub(1)) else {
            return match ways.len() {
                0 => refuse("There is no way in."),
                count => refuse(format!("Choose an entrance from 1 to {count}.")),
            };
        };
        let elevation = way.elevation.unwrap_or_default();
        let arrival = match (&way.entry, way.hex) {
            (Some(entry), _) => Arrival::Entry(entry.clone()),
            (None, Some(hex)) => {
                Arrival::At(Spot { elevation, hex }, way.facing.unwrap_or_default())
            }
            (None, None) => Arrival::Start,
        };
        self.state.journey.enter_area(atlas, area);
        if game.is_mod() {
            self.set_global(crate::game::LOAD_MAP_INDEX, 0);
        }
        self.enter_map(&MapName::new(&atlas[way.map].file_name), &arrival, None);
        Ok(())
    }
}

/// A stretch of travel that the player has not yet been told of.
struct Leg {
    began: Ticks,
    squares_revealed: usize,
}

impl From<TravelError> for Refusal {
    fn from(error: TravelError) -> Self {
        Self(match error {
            TravelError::OffTheMap => "That is off the map.".into(),
            TravelError::NoRoute => "There is no way there.".into(),
        })
    }
}
