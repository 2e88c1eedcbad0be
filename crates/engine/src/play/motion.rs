//! Walking, and what a step sets off.

use super::{Event, Playthrough, Refusal, Request, refuse};
use crate::game::Floor;
use crate::object::{Destination, Flags, Location, Object, ObjectId, Role, Spot};
use crate::script::{Handler, Occasion};
use crate::time::Ticks;
use crate::words::the;
use wayworn_formats::hex::{self, Direction, Hex};

/// How long the player takes over one hex.
const STRIDE: Ticks = Ticks(2);
/// How often a walk is planned afresh when something gets in the way.
const DETOURS: usize = 8;
/// How far from its place an object may be put when the place is taken.
const ELBOW_ROOM: u32 = 12;
/// How many hexes a critter considers before it gives up a walk. Fallout's stop at 2,000.
const CRITTER_PATIENCE: usize = 4_000;
/// How many of the critters on a blocked way are tried as the cause.
const SUSPECTS: usize = 3;

/// Whether a route may be planned through an obstacle.
type GivesWay<'a> = &'a dyn Fn(ObjectId, &Object) -> bool;

/// The most steps that a walker considers. Critters give up early, as in Fallout: they try
/// again and again.
pub(crate) fn longest_walk(walker: ObjectId, from: Hex, to: Hex) -> u32 {
    match walker {
        ObjectId::PLAYER => Hex::COUNT as u32,
        _ => 2 * from.distance(to) + 12,
    }
}

impl Playthrough {
    /// Whether `walker` could stand on `spot` now.
    pub fn is_free(&self, spot: Spot, walker: Option<ObjectId>) -> bool {
        self.floor(spot) == Floor::Ground && self.objects().obstacle(spot, walker).is_none()
    }

    /// The steps that bring `walker` within `reach` of `goal`, through any unlocked door.
    /// The player can also change places with companions.
    pub fn route(&self, walker: ObjectId, goal: Hex, reach: u32) -> Option<Vec<Hex>> {
        self.search_route(walker, goal, reach, &|_, _| false)
    }

    fn search_route(
        &self,
        walker: ObjectId,
        goal: Hex,
        reach: u32,
        gives_way: GivesWay,
    ) -> Option<Vec<Hex>> {
        let from = self.objects().get(walker)?.spot()?;
        let mut patience = if walker == ObjectId::PLAYER {
            usize::MAX
        } else {
            CRITTER_PATIENCE
        };
        let mut is_blocked = |hex| {
            patience = patience.saturating_sub(1);
            let spot = from.at(hex);
            let stays_in_the_way = |(id, object): (ObjectId, &Object)| match object.role {
                _ if gives_way(id, object) => false,
                Role::Door => object.lock.locked,
                _ => !(walker == ObjectId::PLAYER && self.state.companions.contains(&id)),
            };
            patience == 0
                || self.floor(spot) != Floor::Ground
                || self
                    .objects()
                    .obstacle(spot, Some(walker))
                    .is_some_and(stays_in_the_way)
        };
        // Otherwise the search would try every other hex first.
        if reach == 0 && goal != from.hex && is_blocked(goal) {
            return None;
        }
        let longest = longest_walk(walker, from.hex, goal);
        hex::path::find_near(from.hex, goal, reach, longest, is_blocked)
    }

    /// The free spot nearest to `spot`, on the same side of any wall.
    pub(crate) fn free_spot_near(&self, spot: Spot, walker: ObjectId) -> Spot {
        let mut near = spot.hex.within(ELBOW_ROOM).map(|hex| spot.at(hex));
        let is_welcoming = |near: &Spot| {
            self.is_free(*near, Some(walker))
                && (*near == spot || !self.is_exit(*near) && self.has_clear_view(spot, *near))
        };
        near.find(is_welcoming).unwrap_or(spot)
    }

    /// Puts the player next to an object at once, to try it out.
    pub fn stand_beside(&mut self, id: ObjectId) {
        if let Some(spot) = self.spot_of(id) {
            self.teleport(
                ObjectId::PLAYER,
                self.free_spot_near(spot, ObjectId::PLAYER),
            );
            self.settle();
        }
    }

    pub(super) fn walk(&mut self, to: Hex) -> Result<(), Refusal> {
        self.walk_until(|_| Some(to), 0).map(drop)
    }

    pub(super) fn walk_up_to(&mut self, id: ObjectId) -> Result<(), Refusal> {
        self.check_present(id)?;
        let is_exit = self
            .objects()
            .get(id)
            .is_some_and(|object| matches!(object.role, Role::Exit(_)));
        self.approach(id, if is_exit { 0 } else { 1 }).map(drop)
    }

    pub(super) fn walk_out(&mut self) -> Result<(), Refusal> {
        let is_open_country = self.site().is_some_and(|site| site.is_open_country);
        if is_open_country && self.exits().is_empty() {
            self.request(Request::Go(Destination::World));
            return Ok(());
        }
        match self.nearest_way_out() {
            Some(hex) => self.walk(hex),
            None => refuse("You see no way out from here."),
        }
    }

    /// The nearest exit within reach that leads to the world map, or else any other.
    pub fn nearest_way_out(&self) -> Option<Hex> {
        let exits = self.exits();
        // Exits come in rows, so a spread of them is enough to find one within reach.
        let mut spread = exits.iter().copied().step_by(exits.len() / 16 + 1);
        spread.find(|hex| self.route(ObjectId::PLAYER, *hex, 0).is_some())
    }

    /// Those of the player's level: to the world map first, and nearest first.
    fn exits(&self) -> Vec<Hex> {
        let from = self.spot_of(ObjectId::PLAYER);
        let mut exits: Vec<(bool, u32, Hex)> = self
            .objects()
            .iter()
            .filter_map(|(_, object)| match (&object.role, object.spot()?) {
                (Role::Exit(leads), spot) => Some((
                    *leads != Destination::World,
                    from?.distance(spot)?,
                    spot.hex,
                )),
                _ => None,
            })
            .collect();
        exits.sort();
        exits.into_iter().map(|(.., hex)| hex).collect()
    }

    /// Walks the player to within `reach` of `target`. False if something cut in first.
    pub(crate) fn approach(&mut self, target: ObjectId, reach: u32) -> Result<bool, Refusal> {
        let goal = |play: &Self| {
            let spot = play.spot_of(target)?;
            play.distance(ObjectId::PLAYER, target).map(|_| spot.hex)
        };
        self.walk_until(goal, reach.saturating_add(self.girth(target)))
    }

    /// How many hexes a critter or door fills around its own.
    pub(crate) fn girth(&self, id: ObjectId) -> u32 {
        let object = self.objects().get(id);
        object
            .is_some_and(|it| it.flags.contains(Flags::WIDE))
            .into()
    }

    fn walk_until(
        &mut self,
        goal: impl Fn(&Self) -> Option<Hex>,
        reach: u32,
    ) -> Result<bool, Refusal> {
        self.stop_errands(ObjectId::PLAYER);
        for _ in 0..DETOURS {
            let Some(steps) = goal(self).and_then(|goal| self.route(ObjectId::PLAYER, goal, reach))
            else {
                break;
            };
            if steps.is_empty() {
                return Ok(true);
            }
            for hex in steps {
                let from = self.spot_of(ObjectId::PLAYER);
                let stepped = self.step(ObjectId::PLAYER, hex);
                let journeys = self.journeys;
                self.settle();
                // An exit or a script may have put the player elsewhere on this map.
                let expected = from.map(|from| if stepped { from.at(hex) } else { from });
                if self.journeys != journeys
                    || self.spot_of(ObjectId::PLAYER) != expected
                    || !matches!(self.mode(), super::Mode::Map | super::Mode::Dungeon)
                    || !self.live_through(STRIDE)
                    || self.spot_of(ObjectId::PLAYER) != expected
                {
                    return Ok(false);
                }
                if !stepped {
                    break;
                }
            }
        }
        match goal(self).and_then(|goal| self.hindrance(goal, reach)) {
            Some(cause) => refuse(format!("You cannot get there: {cause}.")),
            None => refuse("You cannot get there."),
        }
    }

    /// The locked door, or else the one critter, that keeps the player from `goal`.
    fn hindrance(&self, goal: Hex, reach: u32) -> Option<String> {
        let from = self.spot_of(ObjectId::PLAYER)?;
        let obstacles_past = |gives_way: GivesWay| {
            let way = self.search_route(ObjectId::PLAYER, goal, reach, gives_way)?;
            let on = |hex| self.objects().obstacle(from.at(hex), None);
            Some(Vec::from_iter(way.into_iter().filter_map(on)))
        };
        if let Some(obstacles) = obstacles_past(&|_, it| matches!(it.role, Role::Door)) {
            let (door, _) = obstacles.into_iter().find(|(_, it)| it.lock.locked)?;
            return Some(format!("{} on the way is locked", the(&self.name_of(door))));
        }
        let obstacles = obstacles_past(&|_, it| it.critter.is_some())?.into_iter();
        let mut critters = obstacles
            .filter(|(_, it)| it.critter.is_some())
            .take(SUSPECTS);
        let (blocker, _) =
            critters.find(|(suspect, _)| obstacles_past(&|id, _| id == *suspect).is_some())?;
        let name = self.name_of(blocker);
        let is_proper = name.starts_with(char::is_uppercase);
        Some(format!(
            "{} is in the way",
            if is_proper { name } else { the(&name) }
        ))
    }

    /// Takes one step, opening a door first if need be. False if the way is shut.
    pub(crate) fn step(&mut self, walker: ObjectId, to: Hex) -> bool {
        let Some(from) = self.objects().get(walker).and_then(|walker| walker.spot()) else {
            return false;
        };
        let to = from.at(to);
        if from.distance(to) != Some(1) {
            return false;
        }
        match self
            .objects()
            .obstacle(to, Some(walker))
            .map(|(id, object)| (id, object.role == Role::Door))
        {
            Some((door, true)) => self.use_door(walker, door),
            Some((friend, _))
                if walker == ObjectId::PLAYER && self.state.companions.contains(&friend) =>
            {
                self.state.objects.put(friend, Location::Ground(from));
                self.emit(Event::Stepped {
                    object: friend,
                    to: from,
                });
            }
            _ => {}
        }
        // The door's script may have moved the walker, or worse.
        if !self.is_free(to, Some(walker)) || self.spot_of(walker) != Some(from) {
            return false;
        }
        self.state.objects.put(walker, Location::Ground(to));
        self.change(walker, |walker| {
            walker.facing = from.hex.direction_to(to.hex)
        });
        self.emit(Event::Stepped { object: walker, to });
        self.trip_triggers(walker, to);
        if walker == ObjectId::PLAYER
            && let Some(destination) = self.exit_at(to).cloned()
        {
            self.request(Request::Go(destination));
        }
        true
    }

    fn trip_triggers(&mut self, walker: ObjectId, spot: Spot) {
        let is_unnoticed = |walker: &Object| walker.flags.intersects(Flags::HIDDEN | Flags::FLAT);
        if self.objects().get(walker).is_none_or(is_unnoticed) {
            return;
        }
        for trigger in self.objects().triggers_at(spot).collect::<Vec<_>>() {
            self.fire(trigger, Handler::Spatial, Occasion::by(walker));
        }
    }

    /// Where stepping on a spot leads.
    fn exit_at(&self, spot: Spot) -> Option<&Destination> {
        self.objects()
            .at(spot)
            .find_map(|(_, object)| match &object.role {
                Role::Exit(destination) => Some(destination),
                _ => None,
            })
    }

    pub(crate) fn is_exit(&self, spot: Spot) -> bool {
        self.exit_at(spot).is_some()
    }

    /// Moves an object at once. The party follows the player to another level.
    pub(crate) fn teleport(&mut self, id: ObjectId, to: Spot) {
        let from = self.spot_of(id);
        self.state.objects.put(id, Location::Ground(to));
        self.abandon_walk(id);
        if id == ObjectId::PLAYER && from.is_some_and(|from| from.elevation != to.elevation) {
            self.gather_party();
            self.note_arrival();
            self.emit(Event::ElevationChanged {
                elevation: to.elevation,
            });
            self.request(Request::UpdateMap);
        }
    }

    pub(crate) fn place_party(&mut self, spot: Spot, facing: Direction) {
        self.teleport(ObjectId::PLAYER, spot);
        self.change(ObjectId::PLAYER, |player| player.facing = facing);
        self.gather_party();
    }

    fn gather_party(&mut self) {
        let Some(centre) = self.spot_of(ObjectId::PLAYER) else {
            return;
        };
        for companion in self.living_party().skip(1).collect::<Vec<_>>() {
            self.stop_errands(companion);
            let spot = self.free_spot_near(centre, companion);
            self.state.objects.put(companion, Location::Ground(spot));
        }
    }
}
