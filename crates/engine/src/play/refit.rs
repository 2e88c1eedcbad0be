//! Bringing a visited map into line with a new drawing of it, and keeping what the player did there.
//!
//! [`counterparts`] says which object in play each drawn one has become. An edit under `--watch`
//! has the old drawing too, so only what differs is changed. A save has only the new one.

use super::Playthrough;
use crate::Game;
use crate::game::MapPlan;
use crate::object::{Location, Object, ObjectId, Objects, Placed, Role, Spot, Team};
use crate::script::{Handler, Occasion};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use wayworn_formats::proto::ObjectKind;

impl MapPlan {
    pub(super) fn revision(&self) -> u32 {
        self.drawing.as_ref().map_or(0, |drawing| drawing.revision)
    }
}

impl Playthrough {
    /// Makes on each visited map the changes that this game's drawing has over that of `before`.
    pub(super) fn refit_edited_maps(&mut self, before: &Game) {
        let (game, party) = (self.game.clone(), Vec::from_iter(self.party()));
        // A raised revision is dealt with as it is for any save.
        let plans = |name: &_| {
            let plans = before.map(name).ok().zip(game.map(name).ok());
            plans.filter(|(old, new)| old != new && old.revision() == new.revision())
        };
        let state = &mut self.state;
        for name in Vec::from_iter(state.visited.keys().cloned()) {
            if let Some(((old, new), kept)) = plans(&name).zip(state.visited.get_mut(&name)) {
                let (kept, last_id) = (Arc::make_mut(kept), &mut state.last_id);
                follow_edit(&mut kept.objects, &old, &new, &[], last_id);
                recast(&mut kept.objects, &mut kept.site.caretaker, &new, last_id);
            }
        }
        if let Some(site) = &mut state.site
            && let Some((old, new)) = plans(&site.name)
        {
            let (objects, last_id) = (&mut state.objects, &mut state.last_id);
            let mut newcomers = follow_edit(objects, &old, &new, &party, last_id);
            newcomers.extend(recast(objects, &mut site.caretaker, &new, last_id));
            self.finish_refit(&newcomers);
        }
    }

    /// For a save that was made on the map itself.
    pub(crate) fn refit_redrawn_map(&mut self) {
        if let Some(newcomers) = self.follow_revision() {
            self.finish_refit(&newcomers);
        }
    }

    /// Does for a party that is already on the map what arriving there would.
    fn finish_refit(&mut self, newcomers: &[ObjectId]) {
        self.find_footing(&Vec::from_iter(self.party()));
        for id in newcomers {
            self.load_script(*id);
        }
        let entering = Occasion::with(self.is_first_visit().into());
        for id in newcomers {
            self.fire(*id, Handler::MapEnter, entering);
        }
        self.update_map();
        self.settle();
    }

    /// Takes the whole drawing and gives the objects that are new, unless its revision is the
    /// one that was saved.
    pub(super) fn follow_revision(&mut self) -> Option<Vec<ObjectId>> {
        let site = self.state.site.as_mut()?;
        let plan = site.plan.clone();
        if std::mem::replace(&mut site.revision, plan.revision()) == plan.revision() {
            return None;
        }
        let (objects, last_id) = (&mut self.state.objects, &mut self.state.last_id);
        let mut newcomers = Vec::from_iter(recast(objects, &mut site.caretaker, &plan, last_id));
        let party = Vec::from_iter(self.party());
        let forebears = counterparts(self.objects(), &plan.objects, &party);
        let taken = FxHashSet::from_iter(forebears.iter().flatten().chain(&party));
        let rest = self.objects().iter();
        let rest = rest.filter(|(id, it)| it.spot().is_some() && !taken.contains(id));
        let rest = Vec::from_iter(rest.map(|(id, _)| id));

        for (placed @ (spot, blueprint), forebear) in plan.objects.iter().zip(forebears) {
            let drawn = &blueprint.object;
            match forebear {
                Some(id) if is_loose(drawn) && drawn.role != Role::Container => {
                    self.stop_errands(id);
                    self.change(id, |it| {
                        (it.facing, it.label) = (drawn.facing, drawn.label.clone())
                    });
                    self.state.objects.put(id, Location::from(*spot));
                }
                None if self.has_been_recruited(drawn) => {}
                _ => {
                    let id = self.state.objects.draw(placed, &mut self.state.last_id);
                    if let Some(forebear) = forebear {
                        self.inherit(id, forebear);
                    }
                    newcomers.push(id);
                }
            }
        }
        let strays = self.clear_away(rest);
        self.find_footing(&strays);
        Some(newcomers)
    }

    /// Whether a drawn critter has left its place with the party, now or earlier.
    fn has_been_recruited(&self, drawn: &Object) -> bool {
        let elsewhere = self.state.visited.values().map(|kept| &kept.objects);
        let places = elsewhere.chain([self.objects()]);
        let mut critters = places.flat_map(|objects| objects.critters());
        let is_ours = |it: &Object| {
            it.critter
                .as_ref()
                .is_some_and(|it| it.team == Team::PLAYER)
        };
        drawn.critter.is_some() && critters.any(|(_, it)| it.pid == drawn.pid && is_ours(it))
    }

    /// A door or a container is as the player left the one that it replaces.
    fn inherit(&mut self, heir: ObjectId, forebear: ObjectId) {
        let Some(old) = self.objects().get(forebear).cloned() else {
            return;
        };
        for item in self.objects().contents_of(heir) {
            self.destroy(item);
        }
        self.move_contents(forebear, heir);
        self.change(heir, |it| {
            it.open = old.open;
            it.lock.locked &= old.lock.locked;
        });
        self.destroy(forebear);
    }

    /// Removes what was only drawn. Gives the rest: critters, items, and what containers held.
    fn clear_away(&mut self, old: Vec<ObjectId>) -> Vec<ObjectId> {
        let mut kept = Vec::new();
        for id in old {
            if self.objects().get(id).is_some_and(is_loose) {
                kept.push(id);
            } else {
                kept.extend(self.spill(id));
                self.destroy(id);
            }
        }
        kept
    }
}

/// Whether it is a critter or an item, and so no part of the place itself.
fn is_loose(object: &Object) -> bool {
    matches!(
        object.pid.kind(),
        Some(ObjectKind::Critter | ObjectKind::Item)
    )
}

/// Makes the changes from `old` to `new`, and gives the objects that it added. All that the edit
/// left alone stays as play has left it.
fn follow_edit(
    objects: &mut Objects,
    old: &MapPlan,
    new: &MapPlan,
    party: &[ObjectId],
    last_id: &mut ObjectId,
) -> Vec<ObjectId> {
    let in_play = counterparts(objects, &old.objects, party);
    let mut coming = only_in(new, old);
    for (index, (_, blueprint)) in only_in(old, new) {
        let moved = coming.iter().position(|(_, (_, same))| same == blueprint);
        match (in_play[index], moved.map(|at| coming.remove(at))) {
            (Some(id), Some((_, (spot, _)))) => objects.put(id, Location::from(*spot)),
            (Some(id), None) => drop(objects.remove(id)),
            (None, _) => {}
        }
    }
    let added = coming
        .into_iter()
        .map(|(_, placed)| objects.draw(placed, last_id));
    added.collect()
}

/// What `plan` draws and `other` does not, each with its place in the plan's list.
fn only_in<'a>(plan: &'a MapPlan, other: &MapPlan) -> Vec<(usize, &'a Placed)> {
    let mut unmatched = FxHashMap::<_, Vec<_>>::default();
    for (spot, blueprint) in &other.objects {
        unmatched.entry(*spot).or_default().push(blueprint);
    }
    let mut take_twin = |(spot, blueprint): &Placed| {
        let there = unmatched.get_mut(spot)?;
        Some(there.swap_remove(there.iter().position(|it| *it == blueprint)?))
    };
    let drawn = plan.objects.iter().enumerate();
    drawn
        .filter(|(_, placed)| take_twin(placed).is_none())
        .collect()
}

/// The signs that an object in play is a drawn one.
#[derive(Clone, Copy)]
enum Evidence {
    /// It has the same kind, label and script, and is where it is drawn.
    AlikeAndInPlace,
    AlikeButElsewhere,
    /// Critters are known by their kind, containers by their `id` or name, and doors by their `id`.
    Akin,
}

impl Evidence {
    const SUREST_FIRST: [Self; 3] = [Self::AlikeAndInPlace, Self::AlikeButElsewhere, Self::Akin];

    fn holds(self, drawn: &Object, found: &Object) -> bool {
        let script = |object: &Object| object.script.as_ref().map(|it| it.id);
        let is_alike = || drawn.label == found.label && script(drawn) == script(found);
        let labels = [drawn, found].map(|it| it.label.as_deref());
        let [new_name, old_name] = labels.map(|label| label.and_then(|it| it.name.as_ref()));
        let is_akin = || match labels.map(|label| label.and_then(|it| it.tag.as_ref())) {
            _ if drawn.role != found.role => false,
            [Some(new), Some(old)] => new == old,
            _ => drawn.critter.is_some() || drawn.role == Role::Container && new_name == old_name,
        };
        drawn.pid == found.pid
            && match self {
                Self::AlikeAndInPlace => is_alike(),
                Self::AlikeButElsewhere => is_alike() && is_akin(),
                Self::Akin => is_akin(),
            }
    }
}

/// The object in play for each of `drawn`. The surest matches are made first, so that none is
/// taken for another, and of several that would do it is the nearest.
fn counterparts(objects: &Objects, drawn: &[Placed], party: &[ObjectId]) -> Vec<Option<ObjectId>> {
    let has_state =
        |it: &Object| it.critter.is_some() || matches!(it.role, Role::Door | Role::Container);
    let lasting = objects
        .iter()
        .filter(|(_, it)| it.spot().is_some() && has_state(it));
    let lasting = Vec::from_iter(lasting);
    let mut taken = FxHashSet::from_iter(party.iter().copied());
    let mut matches = vec![None; drawn.len()];
    for evidence in Evidence::SUREST_FIRST {
        for ((spot, blueprint), matched) in drawn.iter().zip(&mut matches) {
            let (Some(spot), None) = (*spot, *matched) else {
                continue;
            };
            let fits = |(id, found): &(ObjectId, &Object)| {
                evidence.holds(&blueprint.object, found) && !taken.contains(id)
            };
            let steps =
                |from: Option<Spot>| from.and_then(|it| it.distance(spot)).unwrap_or(u32::MAX);
            let found = match evidence {
                Evidence::AlikeAndInPlace => objects.at(spot).find(fits),
                _ if !has_state(&blueprint.object) => None,
                _ => lasting
                    .iter()
                    .copied()
                    .filter(fits)
                    .min_by_key(|(_, it)| steps(it.spot())),
            };
            *matched = found.map(|(id, _)| id);
            taken.extend(*matched);
        }
    }
    matches
}

/// Gives a map the script that its plan now names. The result is the holder, if that is new.
fn recast(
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
