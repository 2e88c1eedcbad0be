//! Who is against whom, and who gets drawn in.

use super::{Initiative, Opening, Report};
use crate::character::Stat;
use crate::object::{ObjectId, Team};
use crate::play::{Playthrough, Request};
use crate::script::{Handler, Occasion};
use std::collections::btree_map::Entry;

/// The `fixed_param` of `combat_p_proc` for a bystander, once a round.
const BYSTANDER_TURN: i32 = 5;
/// How near an enemy must be to spoil a rest, seen or not.
const UNEASY_RANGE: u32 = 15;

impl Playthrough {
    /// Whether two critters would fight each other.
    pub fn are_enemies(&self, one: ObjectId, other: ObjectId) -> bool {
        let Some((a, b)) = self.critter(one).zip(self.critter(other)) else {
            return false;
        };
        let feuding = || {
            self.fight()
                .is_some_and(|it| it.feuds.contains(&pair(a.team, b.team)))
        };
        one != other
            && (a.foe == Some(other)
                || b.foe == Some(one)
                || a.hostile && self.is_in_party(other)
                || b.hostile && self.is_in_party(one)
                || feuding())
    }

    /// The fighters who are against `id`, nearest first.
    pub fn enemies_of(&self, id: ObjectId) -> Vec<ObjectId> {
        let fighters = self.fight().into_iter().flat_map(|fight| fight.fighters());
        let mut enemies: Vec<ObjectId> = fighters
            .filter(|other| self.are_enemies(id, *other) && self.is_on_field(*other))
            .collect();
        enemies.sort_by_cached_key(|enemy| self.distance(id, *enemy));
        enemies
    }

    /// Whether a critter is alive, unhidden and on the player's level.
    pub(crate) fn is_on_field(&self, id: ObjectId) -> bool {
        let is_there = self.objects().get(id).is_some_and(|object| {
            object.alive().is_some() && !object.is_hidden() && object.spot().is_some()
        });
        is_there && self.distance(ObjectId::PLAYER, id).is_some()
    }

    pub(crate) fn can_fight(&self, id: ObjectId) -> bool {
        self.critter(id).is_some_and(|critter| critter.can_act()) && self.is_on_field(id)
    }

    /// Whether an enemy who is on its feet stands next to `id`.
    pub(super) fn is_crowded(&self, id: ObjectId) -> bool {
        let enemies = self.enemies_of(id).into_iter();
        let mut beside = enemies.take_while(|enemy| self.distance(id, *enemy) == Some(1));
        beside.any(|enemy| !self.is_down(enemy))
    }

    /// Whether something that would attack the party is near it.
    pub fn enemies_are_about(&self) -> bool {
        let is_near = |id| {
            let distance = self.distance(id, ObjectId::PLAYER);
            distance.is_some_and(|it| it <= UNEASY_RANGE) || self.can_see(id, ObjectId::PLAYER)
        };
        let mut critters = self.objects().critters();
        critters.any(|(id, _)| {
            self.is_spoiling_for_a_fight(id) && is_near(id) && self.can_get_at(id, ObjectId::PLAYER)
        })
    }

    /// A hostile critter's heartbeat: it attacks whoever of the party it sees and can get at.
    pub(crate) fn look_for_prey(&mut self, id: ObjectId) {
        if !self.is_spoiling_for_a_fight(id) || self.clock() < self.state.combat.truce_until {
            return;
        }
        let prey = self
            .prey_in_view(id)
            .filter(|prey| self.can_get_at(id, *prey));
        if let Some(prey) = prey {
            self.request(Request::Fight(Opening::new(id, prey)));
        }
    }

    fn is_spoiling_for_a_fight(&self, id: ObjectId) -> bool {
        self.critter(id).is_some_and(|critter| critter.hostile)
            && self.can_fight(id)
            && !self.has_lost_heart(id)
    }

    /// Companions keep out of sight when the player sneaks.
    fn prey_in_view(&self, id: ObjectId) -> Option<ObjectId> {
        let exposed = if self.state.sneaking { 1 } else { usize::MAX };
        let mut party = self.living_party().take(exposed);
        party.find(|member| *member != id && self.can_see(id, *member))
    }

    /// Sets a critter on whoever has attacked it, unless both are of the party.
    pub(crate) fn provoke(&mut self, victim: ObjectId, culprit: ObjectId) {
        if victim == culprit || self.is_in_party(victim) && self.is_in_party(culprit) {
            return;
        }
        if self.fight().is_none() {
            let opening = Opening {
                initiative: Initiative::BySequence,
                ..Opening::new(victim, culprit)
            };
            self.request(Request::Fight(opening));
        } else if self.team(victim) != self.team(culprit) || self.is_in_party(culprit) {
            self.engage_foe(victim, culprit);
        }
    }

    /// Brings two critters into the fight, with the first set on the second and their teams
    /// at odds.
    pub(crate) fn engage_foe(&mut self, id: ObjectId, foe: ObjectId) {
        if id == foe || !self.is_on_field(id) || !self.is_on_field(foe) {
            return;
        }
        self.change_critter(id, |critter| critter.foe = Some(foe));
        if let Some((ours, theirs)) = self.team(id).zip(self.team(foe)).filter(|(a, b)| a != b) {
            self.change_fight(|fight| _ = fight.feuds.insert(pair(ours, theirs)));
        }
        self.enlist(id);
        self.enlist(foe);
    }

    pub(super) fn enlist(&mut self, id: ObjectId) {
        let Some(fight) = &mut self.state.combat.fight else {
            return;
        };
        fight.withdrawn.remove(&id);
        if let Entry::Vacant(place) = fight.fighters.entry(id) {
            place.insert(Default::default());
            if fight.round > 0 {
                self.announce(Report::Joined {
                    who: self.named(id),
                });
            }
        }
    }

    /// Takes a critter out of the fight until someone attacks it again. The player stays in.
    pub(crate) fn withdraw(&mut self, id: ObjectId) {
        self.change_critter(id, |critter| critter.foe = None);
        if id == ObjectId::PLAYER || self.critter(id).is_none() {
            return;
        }
        self.change_fight(|fight| {
            fight.fighters.remove(&id);
            fight.withdrawn.insert(id);
        });
        if self.is_down(id) && self.is_on_field(id) {
            self.stand_up(id);
        }
    }

    /// Gives each bystander's script its turn, and draws in those who have cause.
    pub(super) fn rally(&mut self) {
        let critters: Vec<ObjectId> = self.objects().critters().map(|(id, _)| id).collect();
        let stands_by = |play: &Self, id| play.fighter(id).is_none() && play.can_fight(id);
        for id in critters {
            if !stands_by(self, id) {
                continue;
            }
            self.fire(id, Handler::Combat, Occasion::with(BYSTANDER_TURN));
            let keeps_out = self
                .fight()
                .is_none_or(|fight| fight.withdrawn.contains(&id))
                || self.critter(id).is_some_and(|critter| critter.fleeing);
            if keeps_out || !stands_by(self, id) {
                continue;
            }
            if self.is_in_party(id) {
                self.enlist(id);
            } else if let Some(foe) = self.cause_to_join(id) {
                self.engage_foe(id, foe);
            }
        }
    }

    /// Whom a bystander would go for: its own foe, or an enemy that it notices, or the enemy
    /// of a team-mate that it notices.
    fn cause_to_join(&self, id: ObjectId) -> Option<ObjectId> {
        let own = self.critter(id)?.foe.filter(|foe| self.is_on_field(*foe));
        let enemies = self.enemies_of(id);
        let nearest = *own.as_ref().or(enemies.first())?;
        let mates = self
            .fight()?
            .fighters()
            .filter(|it| self.team(*it) == self.team(id));
        // The din of a fight carries in every direction, but only half as far through walls.
        let earshot = self.stat(id, Stat::Perception).unsigned_abs();
        let notices = |other: ObjectId| {
            let Some((here, there)) = self.spot_of(id).zip(self.spot_of(other)) else {
                return false;
            };
            let distance = here.hex.distance(there.hex);
            distance <= earshot
                || distance <= 2 * earshot && self.has_clear_view(here, there)
                || self.can_see(id, other)
        };
        let has_cause =
            || !self.has_lost_heart(id) && enemies.iter().copied().chain(mates).any(notices);
        (own.is_some() || has_cause()).then_some(nearest)
    }

    pub(super) fn team(&self, id: ObjectId) -> Option<Team> {
        self.critter(id).map(|critter| critter.team)
    }
}

fn pair(one: Team, other: Team) -> (Team, Team) {
    (one.min(other), one.max(other))
}
