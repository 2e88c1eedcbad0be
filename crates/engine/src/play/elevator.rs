//! Elevators. The panel is put as a conversation, so every front end can show it.

use super::{Event, Playthrough, Request};
use crate::dialogue::{Choice, Mood};
use crate::game::{MapName, MapPlan};
use crate::object::{Arrival, Destination, ObjectId, Role, Spot};
use wayworn_formats::hex::{Direction, Elevation, Hex};

/// How far an elevator's marker can be from the script that calls it.
const SHAFT_RADIUS: u32 = 7;
/// sfall's panels have no more buttons.
const MOST_STOPS: usize = 4;

pub(crate) type Stop = (MapName, Spot);

impl Playthrough {
    /// Asks for the panel of the elevator whose marker is near `caller`, or else of `number`.
    pub(crate) fn call_elevator(&mut self, caller: ObjectId, number: i32) {
        let around = self.spot_of(caller).into_iter();
        let around =
            around.flat_map(|spot| spot.hex.within(SHAFT_RADIUS).map(move |hex| spot.at(hex)));
        let marked = around
            .flat_map(|spot| self.objects().at(spot))
            .find_map(|(_, it)| match it.role {
                Role::Elevator(number) => Some(number),
                _ => None,
            });
        let number = marked.unwrap_or(number);
        if number >= 0 {
            self.request(Request::Elevator(number));
        }
    }

    pub(super) fn show_elevator_panel(&mut self, number: i32) {
        let mut stops = self.listed_stops(number);
        if stops.is_empty() {
            stops = self.marked_stops(number);
            let text = format!(
                "Only the base game knows elevator {number}, so it stops wherever a map marks it."
            );
            self.emit(Event::StandIn { text });
        }
        let here = self.site().zip(self.spot_of(ObjectId::PLAYER));
        let here = here.map(|(site, spot)| (&site.name, spot.elevation));
        stops.retain(|(map, spot)| Some((map, spot.elevation)) != here);
        let mut buttons: Vec<String> = stops.iter().map(|stop| self.describe_stop(stop)).collect();
        buttons.push("Stay here.".into());
        self.running.elevator_stops = stops;
        let panel = self.open_conversation(ObjectId::PLAYER, None, Mood::Neutral);
        panel.set_reply("The elevator waits for you to press a button.".into());
        for button in buttons {
            panel.add_option(Choice {
                line: button.as_str().into(),
                ..Choice::done()
            });
        }
        self.ask();
    }

    /// Takes an answer, from 1, if the conversation is an elevator's panel.
    pub(crate) fn press_elevator_button(&mut self, position: usize) {
        let stops = std::mem::take(&mut self.running.elevator_stops);
        if let Some((map, spot)) = stops.into_iter().nth(position - 1) {
            let arrival = Arrival::At(spot, Direction::default());
            self.request(Request::Go(Destination::Map(Some(map), arrival)));
        }
    }

    fn describe_stop(&self, (map, spot): &Stop) -> String {
        let title = self
            .game
            .map(map)
            .map_or(map.to_string(), |plan| plan.title.clone());
        format!("{title}, level {}", spot.elevation.number() + 1)
    }

    /// From the file that sfall's settings name.
    fn listed_stops(&self, number: i32) -> Vec<Stop> {
        let settings = self.game.ini_file("ddraw.ini");
        let named = settings
            .as_ref()
            .and_then(|it| it.get("Misc", "ElevatorsFile"));
        let mut paths = named
            .into_iter()
            .chain(["sfall/elevators.ini", "elevators.ini"]);
        let Some(file) = paths.find_map(|path| self.game.ini_file(path)) else {
            return Vec::new();
        };
        let stop = |button: usize| {
            let field = |name| {
                file.get(&number.to_string(), &format!("{name}{button}"))?
                    .parse()
                    .ok()
            };
            let (elevation, hex) = (
                Elevation::new(field("Elevation")?)?,
                Hex::new(field("Tile")?)?,
            );
            Some((
                self.game.map_numbered(field("ID")?)?,
                Spot { elevation, hex },
            ))
        };
        (1..=MOST_STOPS).filter_map(stop).collect()
    }

    /// From the markers on this map and the others of its area.
    fn marked_stops(&self, number: i32) -> Vec<Stop> {
        let atlas = self.game.atlas();
        let area = |map: &MapName| atlas.area_of(atlas.map_named(map.as_str())?);
        let Some(site) = self.site() else {
            return Vec::new();
        };
        let is_near = |map: &&MapName| {
            **map == site.name || area(map).is_some() && area(map) == area(&site.name)
        };
        let mut stops = Vec::new();
        for map in self.game.maps().filter(is_near) {
            let spots = self.game.map(map).map(|plan| cabins(&plan, number));
            stops.extend(
                spots
                    .unwrap_or_default()
                    .into_iter()
                    .map(|spot| (map.clone(), spot)),
            );
        }
        stops.dedup_by_key(|(map, spot)| (map.clone(), spot.elevation));
        stops
    }
}

/// Where a rider stands by each of an elevator's markers: on the trigger nearest to it.
fn cabins(plan: &MapPlan, number: i32) -> Vec<Spot> {
    let spots = |wanted: fn(&Role, i32) -> bool| {
        let found = plan
            .objects
            .iter()
            .filter(move |(_, it)| wanted(&it.object.role, number));
        found.filter_map(|(spot, _)| *spot)
    };
    let cabin = |marker: Spot| {
        let triggers = spots(|role, _| matches!(role, Role::Trigger { .. }));
        let distances = triggers.filter_map(|spot| Some((spot.distance(marker)?, spot)));
        let nearest = distances.filter(|(steps, _)| *steps <= SHAFT_RADIUS).min();
        nearest.map_or(marker, |(_, spot)| spot)
    };
    spots(|role, number| *role == Role::Elevator(number))
        .map(cabin)
        .collect()
}
