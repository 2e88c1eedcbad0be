//! Who can see and hear whom.

use super::Playthrough;
use crate::character::{Skill, Stat};
use crate::game::Floor;
use crate::object::{ObjectId, Spot};
use wayworn_formats::hex;

impl Playthrough {
    /// The steps between two objects, if they are on one level.
    pub fn distance(&self, from: ObjectId, to: ObjectId) -> Option<u32> {
        self.spot_of(from)?.distance(self.spot_of(to)?)
    }

    /// Whether no wall, shut door or tall scenery stands between two spots.
    pub fn has_clear_view(&self, from: Spot, to: Spot) -> bool {
        let is_opaque = |hex| {
            let spot = from.at(hex);
            self.floor(spot) == Floor::Wall
                || self
                    .objects()
                    .at(spot)
                    .any(|(_, object)| object.blocks_sight())
        };
        from.elevation == to.elevation && hex::path::in_sight(from.hex, to.hex, is_opaque)
    }

    pub fn can_see(&self, watcher: ObjectId, target: ObjectId) -> bool {
        let in_view = || Some(self.has_clear_view(self.spot_of(watcher)?, self.spot_of(target)?));
        self.can_hear(watcher, target)
            && self
                .objects()
                .get(target)
                .is_some_and(|target| !target.is_hidden())
            && in_view() == Some(true)
    }

    /// Whether `id` stands outside the three directions that `other` faces.
    pub fn is_behind(&self, id: ObjectId, other: ObjectId) -> bool {
        let turn = || {
            let way = self.spot_of(other)?.hex.direction_to(self.spot_of(id)?.hex);
            Some((way as i32 - self.objects().get(other)?.facing as i32).rem_euclid(6))
        };
        matches!(turn(), Some(2..=4))
    }

    /// Whether `target` is near enough to be noticed: five times as far off in front as behind.
    pub fn can_hear(&self, watcher: ObjectId, target: ObjectId) -> bool {
        let (Some(from), Some(to)) = (self.spot_of(watcher), self.spot_of(target)) else {
            return false;
        };
        let Some(distance) = from.distance(to) else {
            return false;
        };
        let in_front = !self.is_behind(target, watcher);
        // Scenery has no Perception, but its scripts still watch for the player.
        let perception = self
            .critter(watcher)
            .map_or(5, |_| self.stat(watcher, Stat::Perception));
        let mut reach = perception * if in_front { 5 } else { 1 };
        if target == ObjectId::PLAYER && self.state.sneaking {
            reach -= reach * (33 + self.skill(target, Skill::Sneak).clamp(0, 100) * 42 / 100) / 100;
        }
        i64::from(distance) <= i64::from(reach)
    }
}
