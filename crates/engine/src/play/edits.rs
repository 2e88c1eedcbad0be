//! Carrying a playthrough into a game that its author has edited.

use super::Playthrough;
use crate::Game;
use crate::game::MapPlan;
use crate::object::{Arrival, Blueprint, Location, Object, ObjectId, Objects, Role, Spot};
use crate::script::{Handler, Occasion, Stage};
use rustc_hash::FxHashMap;
use std::sync::Arc;

type Placed = (Option<Spot>, Blueprint);

impl Playthrough {
    /// This playthrough in `edited`, as a save of it would load there. Beyond that, what was
    /// added to a visited map, moved on it or taken off it follows suit, and scripts that had
    /// failed are tried again. A conversation starts over.
    pub fn carried_into(&self, edited: &Game) -> Result<Self, String> {
        let mut silent = self.clone();
        let speaker = silent.conversation.take().map(|talk| talk.speaker);
        let save = silent.save().map_err(|refusal| refusal.0)?;
        let mut play = Self::load(edited, &save).map_err(|problem| problem.to_string())?;
        // Loading has dealt with a map whose revision was raised.
        let plans = |name| {
            let plans = self.game.map(name).ok().zip(edited.map(name).ok());
            plans.filter(|(old, new)| old.revision() == new.revision())
        };

        for name in self.state.visited.keys() {
            if let Some(((old, new), kept)) = plans(name).zip(play.state.visited.get_mut(name)) {
                let (kept, last_id) = (Arc::make_mut(kept), &mut play.state.last_id);
                refurnish(&mut kept.objects, &old, &new, &[], last_id);
                recast(&mut kept.objects, &mut kept.site.caretaker, &new, last_id);
            }
        }
        let party: Vec<_> = play.party().collect();
        let (state, mut newcomers) = (&mut play.state, Vec::new());
        if let Some(((old, new), site)) = self
            .site()
            .and_then(|it| plans(&it.name))
            .zip(state.site.as_mut())
        {
            newcomers = refurnish(&mut state.objects, &old, &new, &party, &mut state.last_id);
            newcomers.extend(recast(
                &mut state.objects,
                &mut site.caretaker,
                &new,
                &mut state.last_id,
            ));
        }
        play.revive_scripts();
        play.step_off_obstacle();
        for id in newcomers {
            play.fire(id, Handler::MapEnter, Occasion::with(1));
        }
        play.settle();
        if let Some(speaker) = speaker {
            play.talk_at_once(speaker);
        }
        Ok(play)
    }

    fn revive_scripts(&mut self) {
        let has_failed = |object: &Object| {
            object
                .script
                .as_ref()
                .is_some_and(|it| it.stage == Stage::Stopped)
        };
        let failed = self
            .objects()
            .iter()
            .filter(|(_, object)| has_failed(object));
        for id in failed.map(|(id, _)| id).collect::<Vec<_>>() {
            self.change_instance(id, |instance| instance.stage = Stage::Unloaded);
        }
    }

    fn step_off_obstacle(&mut self) {
        let is_stuck = |play: &Self| {
            let spot = play.spot_of(ObjectId::PLAYER);
            spot.filter(|spot| {
                play.dungeon().is_none() && !play.is_free(*spot, Some(ObjectId::PLAYER))
            })
        };
        if let Some(spot) = is_stuck(self) {
            let free = self.free_spot_near(spot, ObjectId::PLAYER);
            self.state
                .objects
                .put(ObjectId::PLAYER, Location::Ground(free));
        }
        if is_stuck(self).is_some() {
            self.arrive(&Arrival::Start);
        }
    }
}

/// Makes the changes from `old` to `new`, and gives the objects that it added. All that the edit
/// left alone stays as play has left it.
fn refurnish(
    objects: &mut Objects,
    old: &MapPlan,
    new: &MapPlan,
    party: &[ObjectId],
    last_id: &mut ObjectId,
) -> Vec<ObjectId> {
    let location = |spot: Option<Spot>| spot.map_or(Location::Nowhere, Location::Ground);
    let mut coming = only_in(new, old);
    // Each is found before any moves, so that none is taken for another.
    let mut going: Vec<(Option<ObjectId>, &Blueprint)> = Vec::new();
    for (spot, blueprint) in only_in(old, new) {
        let is_spoken_for =
            |id| party.contains(&id) || going.iter().any(|(taken, _)| *taken == Some(id));
        going.push((
            made_from(objects, *spot, &blueprint.object, is_spoken_for),
            blueprint,
        ));
    }
    for (id, blueprint) in going {
        let moved = coming.iter().position(|(_, same)| same == blueprint);
        match (id, moved.map(|index| coming.remove(index))) {
            (Some(id), Some((spot, _))) => objects.put(id, location(*spot)),
            (Some(id), None) => drop(objects.remove(id)),
            (None, _) => {}
        }
    }
    let added = coming.into_iter().map(|(spot, blueprint)| {
        let id = objects.add(blueprint.clone(), last_id);
        objects.put(id, location(*spot));
        id
    });
    added.collect()
}

fn only_in<'a>(plan: &'a MapPlan, other: &MapPlan) -> Vec<&'a Placed> {
    let mut unmatched: FxHashMap<Option<Spot>, Vec<&Blueprint>> = FxHashMap::default();
    for (spot, blueprint) in &other.objects {
        unmatched.entry(*spot).or_default().push(blueprint);
    }
    let mut take_twin = |(spot, blueprint): &Placed| {
        let there = unmatched.get_mut(spot)?;
        Some(there.swap_remove(there.iter().position(|it| *it == blueprint)?))
    };
    plan.objects
        .iter()
        .filter(|placed| take_twin(placed).is_none())
        .collect()
}

/// The object that began as `model` at `spot`. A critter may have walked off.
fn made_from(
    objects: &Objects,
    spot: Option<Spot>,
    model: &Object,
    is_spoken_for: impl Fn(ObjectId) -> bool,
) -> Option<ObjectId> {
    let (spot, script) = (spot?, |object: &Object| {
        object.script.as_ref().map(|it| it.id)
    });
    let is_alike = |(id, object): &(ObjectId, &Object)| {
        (object.pid, &object.label, script(object)) == (model.pid, &model.label, script(model))
            && !is_spoken_for(*id)
    };
    let found = match model.critter {
        None => objects.at(spot).find(is_alike),
        Some(_) => objects
            .critters()
            .filter(is_alike)
            .min_by_key(|(_, critter)| {
                critter
                    .spot()
                    .and_then(|it| it.distance(spot))
                    .unwrap_or(u32::MAX)
            }),
    };
    found.map(|(id, _)| id)
}

/// Gives a map the script that its plan now names. The result is the holder, if that is new.
pub(super) fn recast(
    objects: &mut Objects,
    caretaker: &mut Option<ObjectId>,
    plan: &MapPlan,
    last_id: &mut ObjectId,
) -> Option<ObjectId> {
    let script = caretaker.and_then(|id| Some(objects.get(id)?.script.as_ref()?.id));
    if script == plan.script {
        return None;
    }
    caretaker.iter().for_each(|id| drop(objects.remove(*id)));
    let holder = plan
        .script
        .map(|script| Object::holding(script, Role::Caretaker));
    *caretaker = holder.map(|holder| objects.add(holder.into(), last_id));
    *caretaker
}
