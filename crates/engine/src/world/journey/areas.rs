//! Areas: finding, entering, and what scripts do to them.

use super::fog::sight_radius;
use super::{Journey, Sight};
use crate::dice::Dice;
use crate::world::{AreaId, Atlas, Entrance, MapId, Party, Point, Square};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_formats::hex::Elevation;

/// How well the party knows an area. Scripts see 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Visit {
    Unknown,
    Known,
    Visited,
}

/// What has changed since the start, by the name of the area or entrance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Areas {
    moved: BTreeMap<Arc<str>, Point>,
    shown: BTreeMap<Arc<str>, bool>,
    visits: BTreeMap<Arc<str>, Visit>,
    entrances: BTreeMap<Arc<str>, bool>,
}

impl Journey {
    pub fn area_centre(&self, atlas: &Atlas, area: AreaId) -> Point {
        let moved = self.areas.moved.get(&atlas[area].save_key);
        moved.copied().unwrap_or(atlas[area].centre)
    }

    /// Whether it is switched on. It may still lie under the fog.
    pub fn is_area_shown(&self, atlas: &Atlas, area: AreaId) -> bool {
        let changed = self.areas.shown.get(&atlas[area].save_key);
        changed.copied().unwrap_or(atlas[area].shown)
    }

    /// What `town_known` gives a script.
    pub fn area_visit(&self, atlas: &Atlas, area: AreaId) -> Visit {
        if !self.is_area_shown(atlas, area) {
            return Visit::Unknown;
        }
        let is_seen = atlas.rules.sight_makes_known && self.is_in_sight(atlas, area);
        let by_sight = if is_seen {
            Visit::Known
        } else {
            Visit::Unknown
        };
        self.marked_visit(atlas, area).max(by_sight)
    }

    fn marked_visit(&self, atlas: &Atlas, area: AreaId) -> Visit {
        let at_start = if atlas[area].known {
            Visit::Known
        } else {
            Visit::Unknown
        };
        let marked = self.areas.visits.get(&atlas[area].save_key);
        marked.copied().unwrap_or(at_start)
    }

    fn is_in_sight(&self, atlas: &Atlas, area: AreaId) -> bool {
        self.sight(self.area_centre(atlas, area).square()) != Sight::Unknown
    }

    /// The areas that the player can see or has been told of.
    pub fn areas_on_map(&self, atlas: &Atlas) -> Vec<AreaId> {
        let is_on_map = |area: &AreaId| {
            self.is_area_shown(atlas, *area)
                && (self.is_in_sight(atlas, *area)
                    || self.marked_visit(atlas, *area) != Visit::Unknown)
        };
        atlas
            .areas()
            .map(|(area, _)| area)
            .filter(is_on_map)
            .collect()
    }

    /// The shown areas whose centre is in one of some squares, in no order.
    fn areas_in(&self, atlas: &Atlas, squares: &[Square]) -> impl Iterator<Item = AreaId> {
        let unmoved = squares
            .iter()
            .flat_map(|square| atlas.areas_starting_in(*square));
        let unmoved = unmoved.filter(|area| !self.areas.moved.contains_key(&atlas[*area].save_key));
        let moved = self
            .areas
            .moved
            .iter()
            .filter(|(_, centre)| squares.contains(&centre.square()));
        let moved = moved.filter_map(|(name, _)| atlas.area_named(name));
        unmoved
            .chain(moved)
            .filter(|area| self.is_area_shown(atlas, *area))
    }

    /// The areas that the party had not heard of, in squares that were just revealed.
    pub(super) fn areas_found(&self, atlas: &Atlas, revealed: &[Square]) -> Vec<AreaId> {
        let is_news = |area: &AreaId| self.marked_visit(atlas, *area) == Visit::Unknown;
        self.areas_in(atlas, revealed).filter(is_news).collect()
    }

    /// The first shown area that covers a point.
    pub fn area_at(&self, atlas: &Atlas, point: Point) -> Option<AreaId> {
        let near: [_; 9] =
            std::array::from_fn(|n| point.square().offset(n as i32 % 3 - 1, n as i32 / 3 - 1));
        let covers = |area: &AreaId| atlas[*area].covers(self.area_centre(atlas, *area), point);
        self.areas_in(atlas, &near).filter(covers).min()
    }

    pub fn current_area(&self, atlas: &Atlas) -> Option<AreaId> {
        self.area_at(atlas, self.position)
    }

    pub fn show_area(&mut self, atlas: &Atlas, area: AreaId, shown: bool) {
        Arc::make_mut(&mut self.areas)
            .shown
            .insert(atlas[area].save_key.clone(), shown);
    }

    pub(super) fn set_visit(&mut self, atlas: &Atlas, area: AreaId, visit: Visit) {
        Arc::make_mut(&mut self.areas)
            .visits
            .insert(atlas[area].save_key.clone(), visit);
    }

    /// `mark_area_known` for an area: shows it, and lifts the fog about it unless it is unknown.
    pub fn mark_area(&mut self, atlas: &Atlas, area: AreaId, visit: Visit, party: &dyn Party) {
        self.show_area(atlas, area, true);
        self.record_visit(atlas, area, visit, party);
    }

    fn record_visit(&mut self, atlas: &Atlas, area: AreaId, visit: Visit, party: &dyn Party) {
        let centre = self.area_centre(atlas, area);
        let radius = sight_radius(party);
        if visit != Visit::Unknown && self.is_area_shown(atlas, area) {
            let around = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| (x, y)));
            for square in around.map(|(x, y)| centre.square().offset(x, y)) {
                self.reveal(atlas, square, Sight::Known, &mut Vec::new());
            }
            if visit == Visit::Visited {
                self.visit_square(atlas, centre, 0);
            }
        }
        let is_first =
            atlas.rules.visits_count_in_steps && self.marked_visit(atlas, area) == Visit::Unknown;
        self.set_visit(
            atlas,
            area,
            if is_first {
                visit.min(Visit::Known)
            } else {
                visit
            },
        );
    }

    /// `mark_area_known` for a map: marks its area visited, if the map is one that is saved.
    pub fn mark_map_visited(&mut self, atlas: &Atlas, map: MapId, party: &dyn Party) {
        if let Some(area) = atlas.area_of(map).filter(|_| atlas[map].saved) {
            self.record_visit(atlas, area, Visit::Visited, party);
        }
    }

    /// `wm_area_set_pos`, which takes a position as the area's file does. False off the map.
    pub fn set_area_position(&mut self, atlas: &Atlas, area: AreaId, position: Point) -> bool {
        let (is_on_map, offset) = (atlas.contains(position), atlas[area].centre_offset);
        if is_on_map {
            self.move_area(
                atlas,
                area,
                Point::new(position.x + offset.x, position.y + offset.y),
            );
        }
        is_on_map
    }

    pub(super) fn move_area(&mut self, atlas: &Atlas, area: AreaId, centre: Point) {
        Arc::make_mut(&mut self.areas)
            .moved
            .insert(atlas[area].save_key.clone(), centre);
    }

    /// Brings a special encounter's area to the party.
    pub(in crate::world) fn summon_area(&mut self, atlas: &Atlas, area: AreaId) {
        self.move_area(atlas, area, self.position);
        if !atlas[area].locked {
            self.show_area(atlas, area, true);
        }
    }

    pub fn is_entrance_open(&self, entrance: &Entrance) -> bool {
        let changed = self.areas.entrances.get(&entrance.save_key);
        changed.copied().unwrap_or(entrance.open)
    }

    /// `map_is_known`: whether the first entrance to a map is open.
    pub fn is_map_known(&self, atlas: &Atlas, map: MapId) -> bool {
        entrance_to(atlas, map, None).is_some_and(|entrance| self.is_entrance_open(entrance))
    }

    /// Opens or closes the entrance to a saved map. False if there is none.
    pub fn set_entrance_open(
        &mut self,
        atlas: &Atlas,
        map: MapId,
        elevation: Option<Elevation>,
        open: bool,
    ) -> bool {
        let entrance = entrance_to(atlas, map, elevation).filter(|_| atlas[map].saved);
        if let Some(entrance) = entrance.filter(|it| self.is_entrance_open(it) != open) {
            Arc::make_mut(&mut self.areas)
                .entrances
                .insert(entrance.save_key.clone(), open);
        }
        entrance.is_some()
    }

    /// The entrances that the player may choose from. Until an area has been
    /// visited there is only its first open one, or failing that its first.
    pub fn entrances<'a>(&self, atlas: &'a Atlas, area: AreaId) -> Vec<&'a Entrance> {
        let all = &atlas[area].entrances;
        let mut open = Vec::from_iter(all.iter().filter(|it| self.is_entrance_open(it)));
        let has_been_here = self.marked_visit(atlas, area) == Visit::Visited;
        open.retain(|entrance| entrance.is_listed || !has_been_here);
        if !has_been_here {
            open.truncate(1);
        }
        if open.is_empty() {
            open.extend(
                all.iter()
                    .find(|it| self.is_entrance_open(it))
                    .or(all.first()),
            );
        }
        open
    }

    /// Leaves the world map for an area, parking any vehicle there.
    /// Then load an entrance's map, and call [`Journey::map_entered`].
    pub fn enter_area(&mut self, atlas: &Atlas, area: AreaId) {
        self.stop();
        self.set_visit(atlas, area, Visit::Visited);
        if self.is_driving() {
            self.dismount(atlas, Some(area));
        }
    }

    /// Leaves the world map outside any area. Gives the map to load, if the project names any.
    pub fn enter_wilderness(&mut self, atlas: &Atlas, dice: &mut Dice) -> Option<MapId> {
        self.stop();
        let square = self.position.square();
        let of_terrain = dice
            .pick(atlas.terrain(square).map_or(&[], |it| &it.maps))
            .copied();
        let of_table = || {
            dice.pick(&atlas[atlas.ground(square)?.table?].maps)
                .copied()
        };
        let map = atlas.rules.wilderness.or(of_terrain).or_else(of_table);
        if self.is_driving() {
            self.dismount(atlas, map.and_then(|map| atlas.area_of(map)));
        }
        map
    }

    /// To be called whenever a map is loaded or the party changes elevation.
    pub fn map_entered(
        &mut self,
        atlas: &Atlas,
        map: MapId,
        elevation: Elevation,
        party: &dyn Party,
    ) {
        self.mark_map_visited(atlas, map, party);
        self.set_entrance_open(atlas, map, Some(elevation), true);
        for &(old, new) in &atlas.rules.successions {
            if self.current_area(atlas) == Some(old) {
                self.show_area(atlas, old, false);
                self.mark_area(atlas, new, Visit::Visited, party);
            }
        }
    }

    /// To be called when a script or an exit takes the party straight to a map:
    /// it will come out on the world map at that map's area.
    pub fn jump_to_map(&mut self, atlas: &Atlas, map: MapId) {
        let area = atlas.area_of(map).filter(|_| atlas[map].saved);
        if let Some(area) = area.filter(|area| self.current_area(atlas) != Some(*area)) {
            self.set_position(atlas, self.area_centre(atlas, area));
        }
    }
}

fn entrance_to(atlas: &Atlas, map: MapId, elevation: Option<Elevation>) -> Option<&Entrance> {
    let fits = |entrance: &&Entrance| {
        entrance.map == map
            && entrance
                .elevation
                .zip(elevation)
                .is_none_or(|(a, b)| a == b)
    };
    atlas[atlas.area_of(map)?].entrances.iter().find(fits)
}
