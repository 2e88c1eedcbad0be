//! From the stances of an encounter's groups to a fight.

use super::{Initiative, Opening};
use crate::object::{ObjectId, Team};
use crate::play::{Playthrough, Request};
use crate::world::{Encounter, Stance};

impl Playthrough {
    /// Sets each group's team and whom it is against, and asks for the fight if there is one.
    /// `groups` has the living members of each.
    pub(crate) fn take_sides(&mut self, encounter: &Encounter, groups: &[Vec<ObjectId>]) {
        let leader_of = |at: &usize| groups.get(*at)?.first().copied();
        let mut openings = Vec::new();
        for (group, members) in encounter.groups.iter().zip(groups) {
            let Some(&leader) = members.first() else {
                continue;
            };
            let rivals: Vec<ObjectId> = group.enemies.iter().filter_map(leader_of).collect();
            let is_hostile = !matches!(group.stance, Stance::Neutral | Stance::Allied);
            let foe = rivals
                .first()
                .copied()
                .or(is_hostile.then_some(ObjectId::PLAYER));
            let team = group.team.map(Team).or(self.team(leader));
            // Two bands of one kind need teams of their own to fight each other.
            let breaks_away = rivals
                .iter()
                .any(|it| *it < leader && self.team(*it) == team);
            let team = if breaks_away {
                Some(leader.0)
            } else {
                group.team
            };
            for id in members {
                self.change_critter(*id, |critter| {
                    critter.team = team.map_or(critter.team, Team);
                    critter.foe = foe;
                    if group.stance != Stance::Neutral {
                        critter.hostile = is_hostile;
                    }
                });
            }
            openings.extend(foe.map(|foe| opening(leader, foe, group.stance)));
        }
        // The first to be asked for settles who moves first.
        openings.sort_by_key(|opening| opening.initiative != Initiative::Team);
        for opening in openings {
            self.request(Request::Fight(opening));
        }
    }
}

fn opening(leader: ObjectId, foe: ObjectId, stance: Stance) -> Opening {
    let (attacker, target, initiative) = match stance {
        Stance::Ambushing => (leader, ObjectId::PLAYER, Initiative::Team),
        Stance::Ambushed => (ObjectId::PLAYER, leader, Initiative::Team),
        _ => (leader, foe, Initiative::BySequence),
    };
    Opening {
        initiative,
        ..Opening::new(attacker, target)
    }
}
