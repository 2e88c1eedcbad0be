use super::{Blueprint, Flags, Location, Object, ObjectId, Placed, Role, Spot, effort};
use imbl::shared_ptr::DefaultSharedPtr;
use imbl::{GenericHashMap, OrdMap, OrdSet};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_formats::map::MAX_NESTING;

/// The objects of one place, with the indexes that keep a tick's cost apart from their number.
/// A clone shares everything until either copy changes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ById", into = "ById")]
pub struct Objects {
    by_id: ById,
    by_spot: Index<Spot>,
    /// For each spot, the wide objects next to it.
    overhangs: Index<Spot>,
    /// For each patch of the map, the triggers that may reach into it.
    triggers: Index<Patch>,
    critters: OrdSet<ObjectId>,
}

type ById = OrdMap<ObjectId, Arc<Object>>;
type Index<K> = GenericHashMap<K, Vec<ObjectId>, FxBuildHasher, DefaultSharedPtr>;
/// A square of hexes, by its column and row among the squares of a level.
type Patch = (Elevation, i32, i32);

const PATCH_SIDE: i32 = 8;

impl Objects {
    pub fn get(&self, id: ObjectId) -> Option<&Object> {
        effort::add(1);
        self.by_id.get(&id).map(Arc::as_ref)
    }

    pub fn get_mut(&mut self, id: ObjectId) -> Option<&mut Object> {
        effort::add(1);
        self.by_id.get_mut(&id).map(Arc::make_mut)
    }

    /// Every object, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        effort::add(self.count());
        self.by_id.iter().map(|(id, object)| (*id, object.as_ref()))
    }

    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    /// What has come, gone or changed since an `earlier` clone. The cost follows their number.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = ObjectId> {
        use imbl::ordmap::DiffItem::*;
        earlier.by_id.diff(&self.by_id).map(|change| match change {
            Add(id, _) | Remove(id, _) | Update { new: (id, _), .. } => *id,
        })
    }

    /// Every critter, living or dead, oldest first.
    pub fn critters(&self) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.critters.iter())
    }

    /// The critter after `previous` in a rotation of them all.
    pub fn critter_after(&self, previous: ObjectId) -> Option<ObjectId> {
        let next = self
            .critters
            .get_next(&ObjectId(previous.0.saturating_add(1)));
        next.or(self.critters.get_min()).copied()
    }

    pub fn critter_count(&self) -> usize {
        self.critters.len()
    }

    /// The triggers within whose radius `spot` is, oldest first.
    pub fn triggers_at(&self, spot: Spot) -> impl Iterator<Item = ObjectId> {
        let near = patches(spot, 0).filter_map(|patch| self.triggers.get(&patch));
        let reaches = move |trigger: &Object| match (&trigger.role, trigger.spot()) {
            (Role::Trigger { radius }, Some(centre)) => centre.hex.distance(spot.hex) <= *radius,
            _ => false,
        };
        let near = self.resolve(near.flatten());
        near.filter(move |(_, trigger)| reaches(trigger))
            .map(|(id, _)| id)
    }

    /// What lies on `spot`, oldest first.
    pub fn at(&self, spot: Spot) -> impl Iterator<Item = (ObjectId, &Object)> {
        effort::add(1);
        self.resolve(self.by_spot.get(&spot).into_iter().flatten())
    }

    /// What `holder` holds, without looking into containers.
    pub fn inside(&self, holder: ObjectId) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.resolve(self.get(holder).into_iter().flat_map(Object::contents))
    }

    /// The ids of what is [inside](Self::inside), for going through while it changes.
    pub(crate) fn contents_of(&self, holder: ObjectId) -> Vec<ObjectId> {
        self.inside(holder).map(|(id, _)| id).collect()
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
        let overhanging = || {
            self.resolve(self.overhangs.get(&spot)?.iter())
                .find(in_the_way)
        };
        self.at(spot).find(in_the_way).or_else(overhanging)
    }

    /// The way to change whether an object is wide.
    pub fn set_flags(&mut self, id: ObjectId, flags: Flags) {
        self.index(id, false);
        if let Some(object) = self.get_mut(id) {
            object.flags = flags;
        }
        self.index(id, true);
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

    /// Adds an object where its map draws it.
    pub(crate) fn draw(&mut self, (spot, blueprint): &Placed, last_id: &mut ObjectId) -> ObjectId {
        let id = self.add(blueprint.clone(), last_id);
        self.put(id, Location::from(*spot));
        id
    }

    /// Moves an object. Nothing can go inside itself, inside what does not exist, or deeper
    /// than a map can keep it.
    pub fn put(&mut self, id: ObjectId, to: Location) {
        if let Location::Inside(holder) = to
            && !self.can_hold(holder, id)
        {
            return;
        }
        let Some(from) = self.get(id).map(Object::location) else {
            return;
        };
        match from {
            Location::Nowhere => {}
            Location::Ground(_) => self.index(id, false),
            Location::Inside(holder) => {
                if let Some(holder) = self.get_mut(holder) {
                    effort::add(holder.contents.len() / 16);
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
            Location::Ground(_) => self.index(id, true),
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

    fn can_hold(&self, holder: ObjectId, id: ObjectId) -> bool {
        let depth_in_it = |inner| {
            self.outwards(inner)
                .take_while(|outer| *outer != id)
                .count()
        };
        let height = || {
            self.family(id)
                .into_iter()
                .map(depth_in_it)
                .max()
                .unwrap_or(0)
        };
        self.get(holder).is_some()
            && self.outwards(holder).all(|outer| outer != id)
            && self.outwards(holder).count() + height() <= MAX_NESTING
    }

    fn insert(&mut self, id: ObjectId, object: Arc<Object>) {
        if object.critter.is_some() {
            self.critters.insert(id);
        }
        let is_placed = object.spot().is_some();
        self.by_id.insert(id, object);
        if is_placed {
            self.index(id, true);
        }
    }

    fn set_location(&mut self, id: ObjectId, location: Location) {
        if let Some(object) = self.get_mut(id) {
            object.location = location;
        }
    }

    /// Lists an object under the places that it covers, or strikes it from them.
    fn index(&mut self, id: ObjectId, is_there: bool) {
        let Some((object, spot)) = self.by_id.get(&id).and_then(|it| Some((it, it.spot()?))) else {
            return;
        };
        mark(&mut self.by_spot, spot, id, is_there);
        if object.flags.contains(Flags::WIDE) {
            for hex in spot.hex.neighbours() {
                mark(&mut self.overhangs, spot.at(hex), id, is_there);
            }
        }
        if let Role::Trigger { radius } = object.role {
            for patch in patches(spot, radius) {
                mark(&mut self.triggers, patch, id, is_there);
            }
        }
    }

    fn resolve<'a>(
        &'a self,
        ids: impl Iterator<Item = &'a ObjectId>,
    ) -> impl Iterator<Item = (ObjectId, &'a Object)> {
        ids.filter_map(|id| Some((*id, self.get(*id)?)))
    }
}

/// Keeps each list in id order, so that a loaded save lists as the live game did.
fn mark<K: Copy + Eq + std::hash::Hash>(
    index: &mut Index<K>,
    key: K,
    id: ObjectId,
    is_there: bool,
) {
    let listed = index.entry(key).or_default();
    effort::add(1 + listed.len() / 16);
    match listed.binary_search(&id) {
        Err(at) if is_there => listed.insert(at, id),
        Ok(at) if !is_there => _ = listed.remove(at),
        _ => {}
    }
    if listed.is_empty() {
        index.remove(&key);
    }
}

/// The patches that may have a hex within `radius` of `centre`.
fn patches(centre: Spot, radius: u32) -> impl Iterator<Item = Patch> {
    let radius = radius.min(Hex::SIDE as u32) as i32;
    let span = move |middle: i32| {
        (middle - radius).max(0) / PATCH_SIDE..=(middle + radius).min(Hex::SIDE) / PATCH_SIDE
    };
    let rows = move |column| span(centre.hex.row()).map(move |row| (centre.elevation, column, row));
    span(centre.hex.column()).flat_map(rows)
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
