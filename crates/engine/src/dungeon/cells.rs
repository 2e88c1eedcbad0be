//! What lies in a cell. Only that of the party's own cell is on the ground; the rest is nowhere.

use super::arena::MIDDLE;
use crate::object::{Flags, Label, Location, Object, ObjectId, Role, Team};
use crate::play::Playthrough;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::{ObjectKind, Pid};
use wayworn_grid::{Map, Point};

const HEAP: Pid = Pid::new(ObjectKind::Scenery, 2);

impl Playthrough {
    /// Who and what shares the party's cell of a grid map.
    pub fn company(&self) -> Vec<ObjectId> {
        let mut company = self.on_the_ground();
        company.retain(|id| self.objects().get(*id).is_some_and(is_worth_a_look));
        company
    }

    pub(super) fn on_the_ground(&self) -> Vec<ObjectId> {
        let lying = self.objects().iter().filter(|(_, it)| it.spot().is_some());
        let ids = lying.map(|(id, _)| id);
        ids.filter(|id| !self.is_in_party(*id)).collect()
    }

    /// Things, speakers and former companions stay in a cell. Any other critter moves on.
    pub(super) fn change_cell(&mut self, map: &Map, from: Point, to: Point) {
        for id in self.on_the_ground() {
            let stays = self.objects().get(id).is_some_and(|it| match it.alive() {
                Some(critter) => critter.team == Team::PLAYER || self.is_keeper(id),
                None => !is_empty_heap(it),
            });
            if stays {
                self.stop_errands(id);
                self.state.objects.put(id, Location::Nowhere);
                self.change_delve(|delve| _ = delve.left.insert(id, from));
            } else {
                self.destroy(id);
            }
        }
        // What lay in a cell that an edit has cut away turns up here.
        let left = self.delve().into_iter().flat_map(|delve| &delve.left);
        let here = left.filter(|(_, at)| **at == to || !map.contains(**at));
        for id in here.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.change_delve(|delve| _ = delve.left.remove(&id));
            // A script may have put it elsewhere meanwhile.
            if self.objects().holder(id).is_none() {
                self.bring_into_cell(id);
            }
        }
    }

    /// Whether something was left in another cell, where it has no heartbeat.
    pub(crate) fn is_left_behind(&self, id: ObjectId) -> bool {
        self.delve().is_some_and(|it| it.left.contains_key(&id))
    }

    pub(super) fn is_keeper(&self, id: ObjectId) -> bool {
        self.delve()
            .is_some_and(|delve| delve.keepers.values().any(|keeper| *keeper == id))
    }

    pub(super) fn bring_into_cell(&mut self, id: ObjectId) {
        let spot = match self.objects().get(id).and_then(Object::alive) {
            Some(_) => self.free_spot_near(MIDDLE, id),
            None => MIDDLE,
        };
        self.change_delve(|delve| _ = delve.left.remove(&id));
        self.state.objects.put(id, Location::Ground(spot));
    }

    /// Brings the party, and all else that is on the ground, to the middle of the cell.
    pub(super) fn regroup(&mut self) {
        let others = self.on_the_ground();
        for id in &others {
            self.state.objects.put(*id, Location::Nowhere);
        }
        self.place_party(MIDDLE, Default::default());
        others.into_iter().for_each(|id| self.bring_into_cell(id));
    }

    /// Clears away the dead. Gives the heap of what they carried, if they carried anything.
    pub(super) fn heap_up_spoils(&mut self) -> Option<ObjectId> {
        let mut bodies = self.on_the_ground();
        bodies.retain(|id| self.critter(*id).is_some_and(|it| it.is_dead()));
        let is_laden = |id: &ObjectId| self.objects().inside(*id).next().is_some();
        let heap = bodies.iter().any(is_laden).then(|| self.heap());
        for body in bodies {
            if let Some(heap) = heap {
                self.move_contents(body, heap);
            }
            self.destroy(body);
        }
        heap
    }

    /// The cell's one heap.
    fn heap(&mut self) -> ObjectId {
        let is_heap = |id: &ObjectId| self.objects().get(*id).is_some_and(|it| it.pid == HEAP);
        let known = self.on_the_ground().into_iter().find(is_heap);
        known.unwrap_or_else(|| {
            let mut heap = Object::new(HEAP, Fid::default());
            (heap.role, heap.open, heap.flags) = (Role::Container, true, Flags::WALK_THROUGH);
            heap.label = Some(Label::naming("spoils").into());
            let heap = self.add(heap);
            self.bring_into_cell(heap);
            heap
        })
    }
}

fn is_empty_heap(object: &Object) -> bool {
    object.pid == HEAP && object.contents().is_empty()
}

fn is_worth_a_look(object: &Object) -> bool {
    !object.is_hidden() && !is_empty_heap(object)
}
