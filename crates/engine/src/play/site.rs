//! Coming to a map and leaving it, with its scripts run in Fallout's order.

use super::{Alarm, Event, Playthrough};
use crate::game::{Floor, MapName, MapPlan};
use crate::object::{Arrival, Destination, Object, ObjectId, Objects, Role, Spot};
use crate::script::{Handler, Occasion};
use crate::time::Ticks;
use crate::world::{Encounter, MapId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::hex::Direction;
use wayworn_formats::text::same_name;

/// The map that the party is on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub name: MapName,
    /// The ambient light that a script has set, as a percentage.
    pub(crate) light: Option<u32>,
    /// Where a script has said that the party comes in from now on.
    #[serde(default)]
    pub(crate) start: Option<(Spot, Direction)>,
    /// Whether this open arena is standing in for a map that the project lacks.
    pub is_stand_in: bool,
    /// Whether it is wilderness, which is forgotten once left and needs no exits.
    pub is_open_country: bool,
    pub(crate) variables: Vec<i32>,
    /// The holder of the map's script.
    pub(crate) caretaker: Option<ObjectId>,
    pub(crate) last_visit: Option<Ticks>,
    /// The revision of the drawing that its objects came from.
    #[serde(default, skip_serializing_if = "crate::object::is_default")]
    pub(crate) revision: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) delve: Option<crate::dungeon::Delve>,
    #[serde(skip)]
    pub(crate) plan: Arc<MapPlan>,
}

impl Site {
    /// The map as its file has it.
    pub fn plan(&self) -> &MapPlan {
        &self.plan
    }
}

/// A map as the party left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptMap {
    pub site: Site,
    pub objects: Objects,
}

impl Playthrough {
    /// The map that the party is on, unless it is travelling.
    pub fn site(&self) -> Option<&Site> {
        self.state.site.as_ref()
    }

    /// The world map's entry for the map that the party is on.
    pub(crate) fn site_in_atlas(&self) -> Option<MapId> {
        self.game.atlas().map_named(self.site()?.name.as_str())
    }

    /// What the map is made of at `spot`, whatever stands there.
    pub fn floor(&self, spot: Spot) -> Floor {
        self.site().map_or(Floor::Void, |site| match &site.delve {
            Some(delve) => delve.floor(spot),
            None => site.plan.floor(spot),
        })
    }

    /// The ambient light around the player, as a percentage. Unless a script or the map
    /// sets it, it follows the sun.
    pub fn ambient_light(&self) -> u32 {
        let level = self.site().zip(self.spot_of(ObjectId::PLAYER));
        let fixed = level.and_then(|(site, spot)| {
            site.light
                .or(site.plan.levels[spot.elevation.index()].light)
        });
        fixed.unwrap_or(match self.state.clock.hour() {
            7..19 => 100,
            5..7 | 19..21 => 70,
            _ => 40,
        })
    }

    /// The object that its map calls by this `id`.
    pub fn tagged(&self, tag: &str) -> Option<ObjectId> {
        let is_tagged = |object: &Object| {
            let own = object.label.as_ref().and_then(|label| label.tag.as_ref());
            own.is_some_and(|own| same_name(own, tag))
        };
        self.objects()
            .iter()
            .find(|(_, object)| is_tagged(object))
            .map(|(id, _)| id)
    }

    pub(crate) fn go(&mut self, destination: Destination) {
        match destination {
            Destination::World if self.game.atlas().width() == 0 => {
                self.tell("There is nothing out there.")
            }
            Destination::World => {
                self.leave_map();
                self.emit(Event::WorldEntered);
            }
            Destination::Map(Some(name), arrival)
                if self.site().is_none_or(|site| site.name != name) =>
            {
                if let Some(map) = self.game.atlas().map_named(name.as_str()) {
                    self.state.journey.jump_to_map(self.game.atlas(), map);
                }
                self.enter_map(&name, &arrival, None);
                self.insist_on_arrival(&name, &arrival);
            }
            Destination::Map(_, arrival) => self.arrive(&arrival),
        }
    }

    /// Leaves any map and comes to another, where an encounter may be waiting.
    pub(crate) fn enter_map(
        &mut self,
        name: &MapName,
        arrival: &Arrival,
        encounter: Option<&Encounter>,
    ) {
        let plan = match self.game.map(name) {
            Ok(plan) => plan,
            Err(problem) => {
                let text = problem.to_string();
                return self.emit(Event::Fault {
                    script: String::new(),
                    text,
                });
            }
        };
        self.leave_map();
        self.furnish(
            name,
            plan.clone(),
            encounter.is_some_and(|encounter| !encounter.special),
        );
        self.emit(Event::MapEntered {
            map: name.clone(),
            title: plan.title.clone(),
        });
        if plan.is_stand_in && self.game.is_mod() {
            let text =
                format!("The map {name} is not in the project, so an open arena stands in for it.");
            self.emit(Event::StandIn { text });
        }
        self.arrive(arrival);
        self.wake_map(encounter);
    }

    /// Puts the map's objects in the game: as they were left, or else as its file has them.
    fn furnish(&mut self, name: &MapName, plan: Arc<MapPlan>, for_encounter: bool) {
        if let Some(kept) = self.state.visited.remove(name) {
            let KeptMap { site, objects } = Arc::unwrap_or_clone(kept);
            let travellers = std::mem::replace(&mut self.state.objects, objects);
            self.state.objects.merge(travellers);
            if site.last_visit.is_some_and(|then| {
                self.state.clock - then
                    >= self
                        .state
                        .extensions
                        .session
                        .unjam_time
                        .unwrap_or(Ticks::DAY)
            }) {
                self.unjam_locks();
            }
            self.state.site = Some(Site { plan, ..site });
            self.follow_revision();
            return;
        }
        for placed in &plan.objects {
            self.state.objects.draw(placed, &mut self.state.last_id);
        }
        let caretaker = plan
            .script
            .map(|script| self.add(Object::holding(script, Role::Caretaker)));
        self.state.site = Some(Site {
            name: name.clone(),
            light: None,
            start: None,
            is_stand_in: plan.is_stand_in,
            is_open_country: for_encounter || !plan.is_kept,
            variables: plan.variables.clone(),
            caretaker,
            last_visit: None,
            revision: plan.revision(),
            delve: None,
            plan,
        });
    }

    fn unjam_locks(&mut self) {
        let jammed = self
            .objects()
            .iter()
            .filter(|(_, object)| object.lock.jammed);
        for id in jammed.map(|(id, _)| id).collect::<Vec<_>>() {
            self.change(id, |object| object.lock.jammed = false);
        }
    }

    pub(super) fn arrive(&mut self, arrival: &Arrival) {
        let Some(site) = self.site() else { return };
        let own_start = site.start.filter(|_| *arrival == Arrival::Start);
        let (spot, facing) = own_start.unwrap_or_else(|| site.plan.arrival(arrival));
        self.place_party(spot, facing);
        self.arrive_in_dungeon(arrival);
        self.note_arrival();
    }

    /// In Fallout an exit's destination outranks wherever the map's script has put the player,
    /// on all but two maps.
    fn insist_on_arrival(&mut self, map: &MapName, arrival: &Arrival) {
        const MAPS_THAT_DECIDE: [i32; 2] = [19, 37];
        let is_moved = matches!(arrival, Arrival::At(spot, _) if self.spot_of(ObjectId::PLAYER) != Some(*spot));
        let is_there = self.site().is_some_and(|site| site.name == *map);
        if self.game.is_mod()
            && is_there
            && is_moved
            && !MAPS_THAT_DECIDE.contains(&self.game.map_number(map))
        {
            self.arrive(arrival);
        }
    }

    /// Tells the world map where the party has been.
    pub(super) fn note_arrival(&mut self) {
        let (game, party) = (self.game.clone(), self.traveller());
        if let Some((map, spot)) = self.site_in_atlas().zip(self.spot_of(ObjectId::PLAYER)) {
            self.state
                .journey
                .map_entered(game.atlas(), map, spot.elevation, &party);
        }
    }

    /// The map's own enter handler, the encounter, every start, the other enter handlers,
    /// and an update.
    pub(crate) fn wake_map(&mut self, encounter: Option<&Encounter>) {
        let Some(site) = self.site() else { return };
        let (caretaker, entering) = (site.caretaker, Occasion::with(self.is_first_visit().into()));
        if let Some(caretaker) = caretaker {
            self.fire(caretaker, Handler::MapEnter, entering);
        }
        if let Some(encounter) = encounter {
            self.set_up_encounter(encounter);
        }
        let scripted = self.scripted_objects();
        for id in &scripted {
            self.load_script(*id);
        }
        self.fire_on_global_scripts(Handler::MapEnter);
        for id in scripted.into_iter().filter(|id| Some(*id) != caretaker) {
            self.fire(id, Handler::MapEnter, entering);
        }
        self.update_map();
    }

    pub(crate) fn is_first_visit(&self) -> bool {
        !self.reloading && self.site().is_some_and(|site| site.last_visit.is_none())
    }

    pub(crate) fn update_map(&mut self) {
        self.requests
            .retain(|request| *request != super::Request::UpdateMap);
        self.fire_on_map(Handler::MapUpdate);
    }

    fn fire_on_map(&mut self, handler: Handler) {
        if self.site().is_some() {
            self.fire_on_global_scripts(handler);
            for id in self.scripted_objects() {
                self.fire(id, handler, Occasion::default());
            }
        }
    }

    /// Every object with a script: the map's own, then triggers, items and scenery, and critters.
    fn scripted_objects(&self) -> Vec<ObjectId> {
        let scripted = self
            .objects()
            .iter()
            .filter(|(id, object)| object.script.is_some() && !self.is_global(*id));
        let rank = |object: &Object| match object.role {
            Role::Caretaker => 0,
            Role::Trigger { .. } => 1,
            _ if object.critter.is_none() => 2,
            _ => 3,
        };
        let mut ranked: Vec<(u8, ObjectId)> =
            scripted.map(|(id, object)| (rank(object), id)).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, id)| id).collect()
    }

    fn leave_map(&mut self) {
        self.fire_on_map(Handler::MapExit);
        let Some(mut site) = self.state.site.take() else {
            return;
        };
        self.journeys += 1;
        self.requests
            .retain(|request| matches!(request, super::Request::EndGame));
        self.state.searching = None;
        self.state.errands.clear();
        self.state.extensions.session.is_input_locked = false;
        self.restart_scripts();

        let mut travellers = Objects::default();
        for id in self
            .party()
            .chain(self.global_holders())
            .collect::<Vec<_>>()
        {
            travellers.merge(self.state.objects.remove(id));
        }
        let objects = std::mem::replace(&mut self.state.objects, travellers);
        let mut timers = std::mem::take(&mut self.state.timers);
        timers.retain(|id, alarm| match alarm {
            Alarm::Script(_) => self.is_global(id),
            _ => self.objects().get(id).is_some(),
        });
        self.state.timers = timers;
        if !site.is_open_country {
            site.last_visit = Some(self.state.clock);
            site.plan = Arc::default();
            self.state
                .visited
                .insert(site.name.clone(), Arc::new(KeptMap { site, objects }));
        }
    }
}
