//! Walking by action points.

use super::{Aim, Fight, USE_COST};
use crate::character::Stat;
use crate::game::Floor;
use crate::object::{Destination, Object, ObjectId, Role, Spot};
use crate::play::{Playthrough, Request, longest_walk};
use wayworn_formats::hex::Hex;
use wayworn_formats::hex::path::{self, Reach};

impl Playthrough {
    /// The action points that one hex costs a critter: one, and one more for each crippled leg
    /// and for carrying too much.
    pub fn step_cost(&self, id: ObjectId) -> i32 {
        let is_overloaded = self.is_in_party(id)
            && i64::from(self.load_of(id)) > self.stat(id, Stat::CarryWeight).into();
        1 + self.crippled(id, Aim::Leg) + i32::from(is_overloaded)
    }

    /// Where the player can still walk this turn without opening a door, nearest first, and
    /// the cost of each.
    pub fn reachable_hexes(&self) -> Vec<(Hex, i32)> {
        let Some(reach) = self.walking_reach(ObjectId::PLAYER) else {
            return Vec::new();
        };
        let each = self.step_cost(ObjectId::PLAYER);
        let priced = |hex: &Hex| Some((*hex, reach.steps_to(*hex)? as i32 * each));
        reach.hexes().iter().skip(1).filter_map(priced).collect()
    }

    /// The steps to one of the [`Playthrough::reachable_hexes`].
    pub fn walk_within_reach(&self, to: Hex) -> Option<Vec<Hex>> {
        self.walking_reach(ObjectId::PLAYER)?.walk_to(to)
    }

    pub(super) fn walking_reach(&self, id: ObjectId) -> Option<Reach> {
        let from = self.spot_of(id)?;
        let steps = self.walking_points(id) / self.step_cost(id);
        let is_blocked = |hex| !self.is_free(from.at(hex), Some(id));
        Some(Reach::flood(from.hex, steps.unsigned_abs(), is_blocked))
    }

    fn walking_points(&self, id: ObjectId) -> i32 {
        self.fighter(id).map_or(0, |it| it.points + it.free_move)
    }

    /// The steps up to `target`, over no exit. If a crowd bars every way, they lead as far as
    /// the crowd.
    pub(super) fn way_to(&self, id: ObjectId, target: ObjectId) -> Option<Vec<Hex>> {
        let (from, goal) = (self.spot_of(id)?, self.spot_of(target)?.hex);
        let longest = longest_walk(id, from.hex, goal);
        [false, true].into_iter().find_map(|through_crowd| {
            let is_blocked = |hex| {
                let spot = from.at(hex);
                self.bars_way(id, spot, through_crowd)
                    || id == ObjectId::PLAYER && self.is_exit(spot)
            };
            path::find_near(from.hex, goal, 1 + self.girth(target), longest, is_blocked)
        })
    }

    /// Unlocked doors bar nobody, and companions make way for the player.
    fn bars_way(&self, id: ObjectId, spot: Spot, through_crowd: bool) -> bool {
        let gives_way = |(other, it): (ObjectId, &Object)| match it.critter {
            Some(_) => through_crowd || id == ObjectId::PLAYER && self.is_in_party(other),
            None => it.role == Role::Door && !it.lock.locked,
        };
        self.floor(spot) != Floor::Ground
            || !self
                .objects()
                .obstacle(spot, Some(id))
                .is_none_or(gives_way)
    }

    /// Walks as much of `steps` as the action points allow, or until `has_arrived`. False if
    /// the walker neither moved nor tried a door.
    pub(super) fn march(
        &mut self,
        id: ObjectId,
        steps: &[Hex],
        has_arrived: impl Fn(&Self) -> bool,
    ) -> bool {
        let mut has_done_something = false;
        for hex in steps {
            let Some(spot) = self.spot_of(id).map(|from| from.at(*hex)) else {
                break;
            };
            let obstacle = self.objects().obstacle(spot, Some(id));
            let has_door = obstacle.is_some_and(|(_, it)| it.role == Role::Door);
            let cost = self.step_cost(id) + if has_door { USE_COST } else { 0 };
            let has_turn = self.fight().and_then(Fight::turn) == Some(id) && self.can_fight(id);
            if !has_turn || cost > self.walking_points(id) {
                break;
            }
            let stepped = self.step(id, *hex);
            if stepped || has_door {
                has_done_something = true;
                self.change_fighter(id, |fighter| {
                    let free = cost.min(fighter.free_move);
                    fighter.free_move -= free;
                    fighter.points = (fighter.points - (cost - free)).max(0);
                });
            }
            if !stepped || self.is_interrupted() || has_arrived(self) {
                break;
            }
        }
        has_done_something
    }

    /// Whether a spot is on the edge of open country, from which the party can run off.
    fn is_brink(&self, spot: Spot) -> bool {
        let is_outside = |hex| self.floor(spot.at(hex)) == Floor::Void;
        self.site().is_some_and(|site| site.is_open_country)
            && (spot.hex.is_edge() || spot.hex.neighbours().any(is_outside))
    }

    /// Takes the party off the map if the player stands on its brink.
    pub(super) fn slip_away(&mut self) {
        if self
            .spot_of(ObjectId::PLAYER)
            .is_some_and(|spot| self.is_brink(spot))
        {
            self.request(Request::Go(Destination::World));
        }
    }

    /// The steps to the nearest exit or brink.
    pub(super) fn way_out(&self) -> Option<Vec<Hex>> {
        let from = self.spot_of(ObjectId::PLAYER)?;
        let is_blocked = |hex| self.bars_way(ObjectId::PLAYER, from.at(hex), false);
        let leads_out = |hex: &&Hex| {
            let spot = from.at(**hex);
            self.is_brink(spot) || spot != from && self.is_exit(spot)
        };
        let reach = Reach::flood(from.hex, Hex::COUNT as u32, is_blocked);
        reach.walk_to(*reach.hexes().iter().find(leads_out)?)
    }
}
