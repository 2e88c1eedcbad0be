//! The car, or whatever a game has in its place.

use super::{Journey, Visit};
use crate::world::{AreaId, Atlas, MapId, Party, Point};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::world::Upgrade;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct VehicleState {
    driving: bool,
    /// What the tank lacks of being full.
    burnt: i32,
    area: Option<Arc<str>>,
    /// Where it was left outside any area.
    left_at: Option<Point>,
}

fn upgrades<'a>(atlas: &'a Atlas, party: &dyn Party) -> impl Iterator<Item = &'a Upgrade<u32>> {
    let all = atlas.rules.vehicle.upgrades.iter();
    all.filter(|upgrade| party.global(upgrade.global) != 0)
}

impl Journey {
    /// Whether the party travels by vehicle. An encounter on the way does not change that.
    pub fn is_driving(&self) -> bool {
        self.vehicle.driving
    }

    pub fn fuel(&self, atlas: &Atlas) -> i32 {
        (atlas.rules.vehicle.tank - self.vehicle.burnt.max(0)).max(0)
    }

    /// Adds fuel, or with a negative amount drains it. Gives what did not fit.
    pub fn add_fuel(&mut self, atlas: &Atlas, amount: i32) -> i32 {
        let burnt = self.vehicle.burnt.saturating_sub(amount);
        self.vehicle.burnt = burnt.clamp(0, atlas.rules.vehicle.tank);
        burnt.saturating_neg().max(0)
    }

    /// `car_current_town`.
    pub fn vehicle_area(&self, atlas: &Atlas) -> Option<AreaId> {
        atlas.area_named(self.vehicle.area.as_ref()?)
    }

    /// Where the vehicle is on the world map; `None` if it is nowhere yet.
    pub fn vehicle_position(&self, atlas: &Atlas) -> Option<Point> {
        let in_area = || Some(self.area_centre(atlas, self.vehicle_area(atlas)?));
        let with_party = self.is_driving().then_some(self.position);
        with_party.or(self.vehicle.left_at).or_else(in_area)
    }

    /// [`Journey::vehicle_position`], once the party has ridden in it and so knows of it.
    pub fn ridden_vehicle_position(&self, atlas: &Atlas) -> Option<Point> {
        let state = &self.vehicle;
        let was_ridden = state.driving || state.left_at.is_some() || state.burnt > 0;
        self.vehicle_position(atlas).filter(|_| was_ridden)
    }

    /// `set_car_current_town`.
    pub fn park(&mut self, atlas: &Atlas, area: Option<AreaId>) {
        self.vehicle.area = area.map(|area| atlas[area].save_key.clone());
        self.vehicle.left_at = None;
    }

    /// `car_give_to_party`: puts the party in the vehicle, wherever that was. False if it has no fuel.
    pub fn board(&mut self, atlas: &Atlas) -> bool {
        if self.fuel(atlas) == 0 {
            return false;
        }
        (self.vehicle.driving, self.vehicle.left_at) = (true, None);
        if let Some(area) = atlas.rules.vehicle.stranded_area {
            self.show_area(atlas, area, false);
            self.set_visit(atlas, area, Visit::Unknown);
        }
        true
    }

    /// No script waits to hand back a vehicle that was left outside every area.
    pub(super) fn board_if_beside(&mut self, atlas: &Atlas) {
        let left_at = self.vehicle.left_at.filter(|_| self.vehicle.area.is_none());
        if left_at.is_some_and(|point| point.square() == self.position.square()) {
            self.board(atlas);
        }
    }

    /// Goes on foot from here, leaving the vehicle in `area` or else in the open.
    pub fn dismount(&mut self, atlas: &Atlas, area: Option<AreaId>) {
        self.park(atlas, area);
        self.vehicle.driving = false;
        self.vehicle.left_at = Some(self.position);
    }

    /// Scripts look for the vehicle in the area of the map on which the party is stopped.
    pub(super) fn bring_vehicle_to(&mut self, atlas: &Atlas, map: Option<MapId>) {
        if self.is_driving() {
            self.park(atlas, map.and_then(|map| atlas.area_of(map)));
        }
    }

    /// The steps that one pass attempts.
    pub(super) fn attempts(&self, atlas: &Atlas, party: &dyn Party) -> i32 {
        let extra = upgrades(atlas, party).map(|upgrade| upgrade.extra_speed);
        match self.is_driving() {
            true => atlas.rules.vehicle.speed + extra.sum::<i32>(),
            false => 1,
        }
    }

    /// Burns one pass's fuel, and strands the vehicle if that was the last. False if so.
    pub(super) fn burn_fuel(&mut self, atlas: &Atlas, party: &dyn Party) -> bool {
        let vehicle = &atlas.rules.vehicle;
        let burn =
            upgrades(atlas, party).fold(vehicle.burn, |burn, it| burn * it.fuel_percent / 100);
        self.add_fuel(atlas, -burn);
        if self.fuel(atlas) > 0 {
            return true;
        }
        let here = self.current_area(atlas);
        if let (None, Some(area)) = (here, vehicle.stranded_area) {
            self.move_area(atlas, area, self.position);
            self.show_area(atlas, area, true);
            self.set_visit(atlas, area, Visit::Known);
        }
        self.dismount(atlas, here.or(vehicle.stranded_area));
        false
    }
}
