use super::{Blueprint, Flags, Location, Object, ObjectId, Role, Spot};
use imbl::shared_ptr::DefaultSharedPtr;
use imbl::{GenericHashMap, OrdMap, OrdSet};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::hex::Direction;

/// The objects of one place, with the indexes that keep a tick's cost apart from their number.
/// A clone shares everything until either copy changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ById", into = "ById")]
pub struct Objects {
    by_id: ById,
    by_spot: GenericHashMap<Spot, Vec<ObjectId>, FxBuildHasher, DefaultSharedPtr>,
    critters: OrdSet<ObjectId>,
    triggers: OrdSet<ObjectId>,
}

type ById = OrdMap<ObjectId, Arc<Object>>;

impl Objects {
    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        self.by_id.get(&id).map(Arc::as_ref)
    }

    pub fn get_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        self.by_id.get_mut(&id).map(Arc::make_mut)
    }

    /// Every object, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.by_id.iter().map(|(id, object)| (*id, object.as_ref()))
    }

    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    /// Every critter, living or dead, oldest first.
    pub fn critters(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.critters.iter())
    }

    /// The critter after `previous` in a rotation of them all.
    pub fn critter_after(&self, previous: ObjectId) -> Option<ObjectId> {
        let next = self.critters.get_next(&ObjectId(previous.0 + 1));
        next.or(self.critters.get_min()).copied()
    }

    pub fn critter_count(&self) -> usize {
        self.critters.len()
    }

    pub fn triggers(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.triggers.iter())
    }

    /// What lies on `spot`, oldest first.
    pub fn at(&self, spot: Spot) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.by_spot.get(&spot).into_iter().flatten())
    }

    /// What `holder` holds, without looking into containers.
    pub fn inside(&self, holder: ObjectId) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.get(holder).into_iter().flat_map(Object::contents))
    }

    /// `id` and everything inside it, at any depth.
    pub fn family(&self, id: ObjectId) -> Vec<ObjectId> {
        let mut family = vec![id];
        let mut next = 0;
        while let Some(&member) = family.get(next) {
            family.extend(self.inside(member).map(|(inner, _)| inner));
            next += 1;
        }
        family
    }

    pub fn holder(&self, id: ObjectId) -> Option<ObjectId> {
        match self.get(id)?.location {
            Location::Inside(holder) => Some(holder),
            _ => None,
        }
    }

    /// `id`, its holder, that one's holder, and so on outwards.
    pub fn outwards(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::successors(Some(id), |inner| self.holder(*inner))
    }

    /// Where `id` is, whether it lies there or is carried.
    pub fn whereabouts(&self, id: ObjectId) -> Option<Spot> {
        self.get(self.outwards(id).last()?)?.spot()
    }

    /// What stops `walker` from standing on `spot`, if anything does.
    pub fn obstacle(&self, spot: Spot, walker: Option<ObjectId>) -> Option<(ObjectId, &Object)> {
        let in_the_way =
            |(id, object): &(ObjectId, &Object)| object.blocks_walking() && Some(*id) != walker;
        self.at(spot).find(in_the_way).or_else(|| {
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| spot.hex.neighbour(way));
            around
                .flat_map(|hex| self.at(spot.at(hex)))
                .find(|found| found.1.flags.contains(Flags::WIDE) && in_the_way(found))
        })
    }

    /// Adds an object and its contents under fresh ids, drawn from `last_id`. It is nowhere yet.
    pub fn add(&mut self, blueprint: Blueprint, last_id: &mut ObjectId) -> ObjectId {
        last_id.0 += 1;
        let id = *last_id;
        let mut object = blueprint.object;
        object.location = Location::Nowhere;
        object.contents = Vec::new();
        for inner in blueprint.contents {
            let inner = self.add(inner, last_id);
            object.contents.push(inner);
            self.set_location(inner, Location::Inside(id));
        }
        self.insert(id, Arc::new(object));
        id
    }

    /// Moves an object. Nothing can go inside itself, or inside what does not exist.
    pub fn put(&mut self, id: ObjectId, to: Location) {
        if let Location::Inside(holder) = to
            && (self.get(holder).is_none() || self.outwards(holder).any(|outer| outer == id))
        {
            return;
        }
        let Some(from) = self.get(id).map(Object::location) else {
            return;
        };
        match from {
            Location::Nowhere => {}
            Location::Ground(spot) => self.unlist(id, spot),
            Location::Inside(holder) => {
                if let Some(holder) = self.get_mut(holder) {
                    holder.contents.retain(|inner| *inner != id);
                }
                if let Some(object) = self.get_mut(id) {
                    object.slot = None;
                }
            }
        }
        self.set_location(id, to);
        match to {
            Location::Nowhere => {}
            Location::Ground(spot) => self.list(id, spot),
            Location::Inside(holder) => {
                if let Some(holder) = self.get_mut(holder) {
                    holder.contents.push(id);
                }
            }
        }
    }

    /// Takes out an object and all that it holds, as a collection of their own.
    pub fn remove(&mut self, id: ObjectId) -> Self {
        self.put(id, Location::Nowhere);
        let mut removed = Self::default();
        for member in self.family(id) {
            self.critters.remove(&member);
            self.triggers.remove(&member);
            if let Some(object) = self.by_id.remove(&member) {
                removed.insert(member, object);
            }
        }
        removed
    }

    /// Takes in objects that were removed from another collection.
    pub fn merge(&mut self, others: Self) {
        for (id, object) in others.by_id {
            self.insert(id, object);
        }
    }

    /// Whether holders and contents agree, as they must in a save that is whole.
    pub fn is_consistent(&self) -> bool {
        self.iter().all(|(id, object)| {
            let listed = |holder| {
                self.get(holder)
                    .is_some_and(|holder| holder.contents.contains(&id))
            };
            let distinct: OrdSet<ObjectId> = object.contents.iter().copied().collect();
            self.holder(id).is_none_or(listed)
                && distinct.len() == object.contents.len()
                && distinct.iter().all(|inner| self.holder(*inner) == Some(id))
                && self.outwards(id).nth(self.count()).is_none()
        })
    }

    fn insert(&mut self, id: ObjectId, object: Arc<Object>) {
        if let Some(spot) = object.spot() {
            self.list(id, spot);
        }
        if object.critter.is_some() {
            self.critters.insert(id);
        }
        if matches!(object.role, Role::Trigger { .. }) {
            self.triggers.insert(id);
        }
        self.by_id.insert(id, object);
    }

    fn set_location(&mut self, id: ObjectId, location: Location) {
        if let Some(object) = self.get_mut(id) {
            object.location = location;
        }
    }

    /// Keeps each spot's list in id order, so that a loaded save lists as the live game did.
    fn list(&mut self, id: ObjectId, spot: Spot) {
        let here = self.by_spot.entry(spot).or_default();
        here.insert(here.partition_point(|other| *other < id), id);
    }

    fn unlist(&mut self, id: ObjectId, spot: Spot) {
        let here = self.by_spot.entry(spot).or_default();
        here.retain(|other| *other != id);
        if here.is_empty() {
            self.by_spot.remove(&spot);
        }
    }

    fn resolve<'a>(
        &'a self,
        ids: impl Iterator<Item = &'a ObjectId>,
    ) -> impl Iterator<Item = (ObjectId, &'a Object)> {
        ids.filter_map(|id| Some((*id, self.get(*id)?)))
    }
}

impl From<ById> for Objects {
    fn from(by_id: ById) -> Self {
        let mut objects = Self::default();
        objects.merge(Self {
            by_id,
            ..Self::default()
        });
        objects
    }
}

impl From<Objects> for ById {
    fn from(objects: Objects) -> Self {
        objects.by_id
    }
}
