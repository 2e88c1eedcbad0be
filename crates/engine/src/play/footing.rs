//! Freeing what a new drawing of its map has built over or walled in.

use super::Playthrough;
use crate::game::{Floor, MapPlan};
use crate::object::{Arrival, Destination, Object, ObjectId, Role, Spot};
use wayworn_formats::hex::path::Reach;
use wayworn_formats::hex::{Elevation, Hex};

impl Playthrough {
    /// Each object that has been built over steps aside, and each that is walled in goes to the start.
    pub(super) fn find_footing(&mut self, ids: &[ObjectId]) {
        let plan = self.site().map(|site| site.plan.clone());
        let Some(plan) = plan.filter(|plan| plan.grid.is_none()) else {
            return;
        };
        let regions = self.regions_with_a_way_in(&plan);
        let is_walled_in = |spot: Spot| {
            let mut on_level = regions
                .iter()
                .filter(|(level, _)| *level == spot.elevation)
                .peekable();
            on_level.peek().is_some() && !on_level.any(|(_, region)| region.contains(spot.hex))
        };
        for &id in ids {
            let Some(from) = self.spot_of(id) else {
                continue;
            };
            let is_solid = self.objects().get(id).is_some_and(Object::blocks_walking);
            let has_room = |spot| match is_solid {
                true => self.is_free(spot, Some(id)),
                false => !self.is_built_on(spot),
            };
            let aside = if has_room(from) {
                from
            } else {
                self.free_spot_near(from, id)
            };
            let to = match has_room(aside) && !is_walled_in(aside) {
                true => aside,
                false => self.free_spot_near(plan.start.0, id),
            };
            if to != from {
                self.teleport(id, to);
            }
        }
    }

    /// Doors, locked or not, and critters are only in the way for a time.
    fn is_built_on(&self, spot: Spot) -> bool {
        let is_fixed =
            |it: &Object| it.blocks_walking() && it.critter.is_none() && it.role != Role::Door;
        self.floor(spot) != Floor::Ground || self.objects().at(spot).any(|(_, it)| is_fixed(it))
    }

    /// The ground that can be walked to from the start, the entries and the ends of stairs. A
    /// Fallout map gives none, since other maps and scripts may lead anywhere on it.
    fn regions_with_a_way_in(&self, plan: &MapPlan) -> Vec<(Elevation, Reach)> {
        let landings = plan
            .objects
            .iter()
            .filter_map(|(_, it)| match &it.object.role {
                Role::Stairs(Destination::Map(None, Arrival::At(spot, _)))
                | Role::Exit(Destination::Map(None, Arrival::At(spot, _))) => Some(*spot),
                _ => None,
            });
        let entries = plan
            .entries
            .values()
            .chain([&plan.start])
            .map(|(spot, _)| *spot);
        let mut regions: Vec<(Elevation, Reach)> = Vec::new();
        for way_in in entries.chain(landings).filter(|_| plan.drawing.is_some()) {
            let has_it = |(level, region): &(_, Reach)| {
                *level == way_in.elevation && region.contains(way_in.hex)
            };
            if !regions.iter().any(has_it) {
                let is_blocked = |hex| self.is_built_on(way_in.at(hex));
                regions.push((
                    way_in.elevation,
                    Reach::flood(way_in.hex, Hex::COUNT as u32, is_blocked),
                ));
            }
        }
        regions
    }
}
