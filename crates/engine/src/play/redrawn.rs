//! Giving a saved game a map that has been redrawn, and keeping what the player did there.

use super::Playthrough;
use super::edits::recast;
use crate::game::MapPlan;
use crate::object::{Location, Object, ObjectId, Role, Team};
use crate::script::{Handler, Occasion};
use wayworn_formats::proto::ObjectKind;

impl MapPlan {
    pub(super) fn revision(&self) -> u32 {
        self.drawing.as_ref().map_or(0, |drawing| drawing.revision)
    }
}

impl Playthrough {
    /// For a save that was made on the map itself.
    pub(crate) fn refit_redrawn_map(&mut self) {
        let Some(newcomers) = self.refurnish_if_redrawn() else {
            return;
        };
        for member in self.party().collect::<Vec<_>>() {
            self.find_footing(member);
        }
        for id in &newcomers {
            self.load_script(*id);
        }
        for id in newcomers {
            self.fire(id, Handler::MapEnter, Occasion::default());
        }
        self.update_map();
        self.settle();
    }

    /// Gives the objects that are new, unless the map's revision is the one that was saved.
    pub(super) fn refurnish_if_redrawn(&mut self) -> Option<Vec<ObjectId>> {
        let site = self.state.site.as_mut()?;
        let plan = site.plan.clone();
        if std::mem::replace(&mut site.revision, plan.revision()) == plan.revision() {
            return None;
        }
        let (objects, last_id) = (&mut self.state.objects, &mut self.state.last_id);
        let caretaker = recast(objects, &mut site.caretaker, &plan, last_id);
        let placed = self.objects().iter().filter(|(_, it)| it.spot().is_some());
        let ids = placed.map(|(id, _)| id);
        let mut old = Vec::from_iter(ids.filter(|id| !self.is_in_party(*id)));
        let mut newcomers = Vec::from_iter(caretaker);
        for (spot, blueprint) in &plan.objects {
            let drawn = &blueprint.object;
            let is_forebear = |id: &ObjectId| {
                let object = self.objects().get(*id);
                object.is_some_and(|object| succeeds(drawn, object))
            };
            let forebear = old.iter().position(is_forebear).map(|at| old.remove(at));
            let id = match forebear {
                Some(critter) if drawn.critter.is_some() => {
                    self.stop_errands(critter);
                    self.change(critter, |it| {
                        (it.facing, it.label) = (drawn.facing, drawn.label.clone());
                    });
                    critter
                }
                None if self.has_been_recruited(drawn) => continue,
                _ => {
                    let id = self.add(blueprint.clone());
                    forebear.into_iter().for_each(|it| self.inherit(id, it));
                    newcomers.push(id);
                    id
                }
            };
            let place = spot.map_or(Location::Nowhere, Location::Ground);
            self.state.objects.put(id, place);
        }
        for id in self.clear_away(old) {
            self.find_footing(id);
        }
        Some(newcomers)
    }

    /// Whether a drawn critter has left its place with the party, now or earlier.
    fn has_been_recruited(&self, drawn: &Object) -> bool {
        let elsewhere = self.state.visited.values().map(|kept| &kept.objects);
        let places = elsewhere.chain([self.objects()]);
        let mut critters = places.flat_map(|objects| objects.critters());
        critters.any(|(_, it)| {
            it.pid == drawn.pid
                && it
                    .critter
                    .as_ref()
                    .is_some_and(|it| it.team == Team::PLAYER)
        })
    }

    /// A door or a container is as the player left the one that it replaces.
    fn inherit(&mut self, heir: ObjectId, forebear: ObjectId) {
        let Some(old) = self.objects().get(forebear).cloned() else {
            return;
        };
        for item in self.contents_of(heir) {
            self.destroy(item);
        }
        for item in old.contents() {
            self.state.objects.stow(*item, heir);
        }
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
            let kind = self.objects().get(id).and_then(|it| it.pid.kind());
            if matches!(kind, Some(ObjectKind::Critter | ObjectKind::Item)) {
                kept.push(id);
                continue;
            }
            let place = self.spot_of(id).map_or(Location::Nowhere, Location::Ground);
            for item in self.contents_of(id) {
                self.state.objects.put(item, place);
                kept.push(item);
            }
            self.destroy(id);
        }
        kept
    }

    fn contents_of(&self, id: ObjectId) -> Vec<ObjectId> {
        self.objects().inside(id).map(|(item, _)| item).collect()
    }

    /// Moves an object to the start, if the new drawing has walled it in or built over it.
    fn find_footing(&mut self, id: ObjectId) {
        let Some((spot, site)) = self.spot_of(id).zip(self.site()) else {
            return;
        };
        let (start, _) = site.plan.start;
        let is_cut_off =
            spot.elevation == start.elevation && self.route(id, start.hex, 1).is_none();
        if is_cut_off || !self.is_free(spot, Some(id)) {
            self.teleport(id, self.free_spot_near(start, id));
        }
    }
}

/// Critters are known by their kind, containers by their `id` or name, and doors by their `id`.
fn succeeds(drawn: &Object, old: &Object) -> bool {
    let [new_label, old_label] = [drawn, old].map(|it| it.label.as_deref());
    let tags = [new_label, old_label].map(|label| label.and_then(|it| it.tag.as_ref()));
    let names = [new_label, old_label].map(|label| label.and_then(|it| it.name.as_ref()));
    let has_state = drawn.critter.is_some() || matches!(drawn.role, Role::Door | Role::Container);
    let is_the_same = match tags {
        [Some(new), Some(old)] => new == old,
        _ => drawn.critter.is_some() || drawn.role == Role::Container && names[0] == names[1],
    };
    has_state && drawn.pid == old.pid && drawn.role == old.role && is_the_same
}
