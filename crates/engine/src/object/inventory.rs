//! Stacks of items, and what critters hold and wear.

use super::{Location, Object, ObjectId, Objects, effort};
use serde::{Deserialize, Serialize};
use wayworn_formats::proto::Pid;

/// Where a critter keeps an item ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// The hand that attacks.
    RightHand,
    LeftHand,
    Worn,
}

impl Objects {
    /// Puts `item` in `holder`, where it swallows any stack of its like. The newcomer keeps
    /// its id, because the script that handed it over may go on using it.
    pub fn stow(&mut self, item: ObjectId, holder: ObjectId) {
        self.put(item, Location::Inside(holder));
        let Some(newcomer) = self.get(item).filter(|_| self.holder(item) == Some(holder)) else {
            return;
        };
        let twin = self
            .inside(holder)
            .find(|(id, other)| *id != item && newcomer.stacks_with(other))
            .map(|(id, other)| (id, other.count));
        if let Some((twin, count)) = twin {
            self.remove(twin);
            if let Some(stack) = self.get_mut(item) {
                stack.count = stack.count.saturating_add(count);
            }
        }
    }

    /// Lifts up to `count` off a stack, and returns how many. They keep the id `item` and are
    /// nowhere; the rest stay behind under a new id.
    pub fn lift(&mut self, item: ObjectId, count: u32, last_id: &mut ObjectId) -> u32 {
        let Some(stack) = self.get_mut(item).filter(|_| count > 0) else {
            return 0;
        };
        let lifted = count.min(stack.count);
        if lifted < stack.count {
            let mut rest = stack.clone();
            effort::add_bytes(rest.script.as_ref().map_or(0, |it| it.memory.bytes()));
            rest.count -= lifted;
            stack.count = lifted;
            let place = rest.location;
            let rest = self.add(rest.into(), last_id);
            self.put(rest, place);
        }
        self.put(item, Location::Nowhere);
        lifted
    }

    /// The stacks of `pid` that `holder` has, those in its containers included.
    pub fn stacks_of(
        &self,
        holder: ObjectId,
        pid: Pid,
    ) -> impl Iterator<Item = (ObjectId, &Object)> {
        let held = self.family(holder).into_iter().skip(1);
        held.filter_map(|id| Some((id, self.get(id)?)))
            .filter(move |(_, item)| item.pid == pid)
    }

    pub fn count_of(&self, holder: ObjectId, pid: Pid) -> u32 {
        let counts = self.stacks_of(holder, pid).map(|(_, stack)| stack.count);
        counts.fold(0, u32::saturating_add)
    }

    /// Destroys `count` of what `holder` has of `pid`, or nothing if it has fewer.
    pub fn use_up(&mut self, holder: ObjectId, pid: Pid, mut count: u32) -> bool {
        if self.count_of(holder, pid) < count {
            return false;
        }
        let stacks: Vec<ObjectId> = self.stacks_of(holder, pid).map(|(id, _)| id).collect();
        for id in stacks {
            let Some(stack) = self.get_mut(id) else {
                continue;
            };
            let used = count.min(stack.count);
            stack.count -= used;
            count -= used;
            if stack.count == 0 {
                self.remove(id);
            }
        }
        true
    }

    pub fn in_slot(&self, critter: ObjectId, slot: Slot) -> Option<(ObjectId, &Object)> {
        self.inside(critter)
            .find(|(_, item)| item.slot == Some(slot))
    }

    /// Puts a carried item in `slot`, or none, and whatever was there back in the pack.
    pub fn fill_slot(&mut self, critter: ObjectId, slot: Slot, item: Option<ObjectId>) {
        if let Some((old, _)) = self.in_slot(critter, slot)
            && let Some(old) = self.get_mut(old)
        {
            old.slot = None;
        }
        if let Some(item) = item.and_then(|item| self.get_mut(item)) {
            item.slot = Some(slot);
        }
    }
}

impl Object {
    /// Whether nothing tells two items apart.
    pub(crate) fn stacks_with(&self, other: &Self) -> bool {
        let is_plain = |item: &Self| {
            item.script.is_none()
                && item.critter.is_none()
                && item.slot.is_none()
                && item.contents.is_empty()
                // An opened box names its own kind. Stacked, it would count as full.
                && item.rounds.ammunition != Some(item.pid)
        };
        self.pid == other.pid
            && is_plain(self)
            && is_plain(other)
            && self.role != super::Role::Container
            && (self.rounds, &self.label) == (other.rounds, &other.label)
    }
}
