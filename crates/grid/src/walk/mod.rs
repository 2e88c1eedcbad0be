//! The rules of walking a map. They roll no dice and own no items: the caller says how a roll
//! fell and answers for the party.

mod arena;
mod automap;
mod describe;
mod running;
mod seen;
mod sight;
mod sketch;

pub use arena::Arena;
pub use sight::{Look, SIGHT, Scene};

use crate::{Direction, Entry, Map, Named, Passage, Point, Pose};
use running::{Frame, Trigger};
use seen::Seen;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// What the rules need to know about the game.
pub trait Party {
    fn has_item(&mut self, item: &Named) -> bool;
    /// Whether a step's `if` is true now.
    fn holds(&mut self, condition: &Named) -> bool;
}

/// What came of trying to move, or to open a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<'m> {
    /// It worked, perhaps by using a key.
    Done {
        key: Option<&'m Named>,
    },
    /// A wall, or the border of the map, is in the way; or there is no shut door to open.
    Blocked,
    Locked,
}

/// A way to get past a lock without its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Pick,
    Bash,
}

/// What came of picking or bashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    Opened,
    Failed,
    /// This lock never yields that way.
    Impossible,
    NoLock,
}

/// A party's place on one map and all that it has seen and changed there. Keep it when the
/// party leaves, and [`Walk::arrive`] again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pose: Pose,
    seen: Seen,
    unlocked: BTreeSet<Pose>,
    /// Secret doors and illusions that are known.
    found: BTreeSet<Pose>,
    /// Doors that stand open.
    opened: BTreeSet<Pose>,
    /// The `once` steps that have happened, by event and place in it.
    spent: BTreeSet<(String, usize)>,
    /// The events under way, innermost last.
    running: Vec<Frame>,
    trigger: Trigger,
    /// A question waits for its answer.
    asking: bool,
    /// The events begun since the player last chose something, so that a loop of them ends.
    begun: BTreeSet<String>,
}

impl Walk {
    /// Starts at an entry of a map that was never visited.
    pub fn new(map: &Map, entry: &Entry) -> Self {
        let mut walk = Self {
            pose: entry.pose,
            seen: Seen::default(),
            unlocked: BTreeSet::new(),
            found: BTreeSet::new(),
            opened: BTreeSet::new(),
            spent: BTreeSet::new(),
            running: Vec::new(),
            trigger: Trigger::Arrive,
            asking: false,
            begun: BTreeSet::new(),
        };
        walk.arrive(map, entry);
        walk
    }

    /// Comes in from another map. The cell's event begins, but none of its steps that would
    /// lead straight out again.
    pub fn arrive(&mut self, map: &Map, entry: &Entry) {
        self.place(map, entry.pose);
        self.interrupt();
        if !entry.quiet {
            self.set_off(map, Trigger::Arrive);
        }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Whether the party can carry on from where it stands. After an edit to the map it may be
    /// off the drawing, or in solid rock.
    pub fn fits(&self, map: &Map) -> bool {
        let at = self.pose.at;
        let is_way = |facing| map[at.facing(facing)].passage != Passage::Blocked;
        map.contains(at) && (Direction::ALL.into_iter().any(is_way) || !map.event(at).is_empty())
    }

    /// Puts the party on a cell of the map without setting anything off.
    pub fn place(&mut self, map: &Map, pose: Pose) {
        self.pose = pose;
        for at in Scene::of(map, self).visible(pose) {
            self.seen.insert(at);
        }
    }

    pub fn has_seen(&self, at: Point) -> bool {
        self.seen.contains(at)
    }

    /// The corners of the smallest rectangle that holds all that was seen.
    pub fn seen_bounds(&self) -> (Point, Point) {
        self.seen.bounds().unwrap_or((self.pose.at, self.pose.at))
    }

    pub fn turn(&mut self, map: &Map, facing: Direction) {
        self.place(map, self.pose.at.facing(facing));
        self.set_off(map, Trigger::Turn);
    }

    /// Moves one cell in any direction without turning. Doors need no opening first, and a
    /// key that the party has is used.
    pub fn step<'m>(
        &mut self,
        map: &'m Map,
        toward: Direction,
        party: &mut impl Party,
    ) -> Outcome<'m> {
        let side = self.pose.at.facing(toward);
        let Some(next) = map.beyond(side) else {
            return Outcome::Blocked;
        };
        let outcome = match map[side].passage {
            Passage::Blocked => Outcome::Blocked,
            Passage::Secret if !self.found.contains(&edge(map, side)) => Outcome::Blocked,
            _ => self.use_key(map, side, party),
        };
        if let Outcome::Done { .. } = outcome {
            // Coming through a secret door or an illusion shows it up, from either side.
            if is_hidden(map, side) || is_hidden(map, next.facing(toward.opposite())) {
                self.found.insert(edge(map, side));
            }
            self.place(map, next.facing(self.pose.facing));
            self.set_off(map, Trigger::Step(toward));
        }
        outcome
    }

    /// Opens the door ahead, to look through it.
    pub fn open<'m>(&mut self, map: &'m Map, party: &mut impl Party) -> Outcome<'m> {
        let side = self.pose;
        if !matches!(
            Scene::of(map, self).look(side),
            Look::Door | Look::LockedDoor | Look::SecretDoor
        ) {
            return Outcome::Blocked;
        }
        let outcome = self.use_key(map, side, party);
        if let Outcome::Done { .. } = outcome {
            self.throw_open(map, side);
        }
        outcome
    }

    /// Picks or bashes the lock ahead. `roll` is given its difficulty and tells whether the
    /// party managed; it is not called if there is nothing to try.
    pub fn force(&mut self, map: &Map, how: Force, roll: impl FnOnce(i32) -> bool) -> Forced {
        let side = self.pose;
        let Some(lock) = map
            .lock(side)
            .filter(|_| Scene::of(map, self).look(side) == Look::LockedDoor)
        else {
            return Forced::NoLock;
        };
        if !(if how == Force::Pick {
            lock.pick
        } else {
            lock.bash
        }) {
            Forced::Impossible
        } else if roll(lock.difficulty) {
            self.throw_open(map, side);
            Forced::Opened
        } else {
            Forced::Failed
        }
    }

    /// Searches the cell, which begins its `search` steps. If the party's roll was a `success`,
    /// gives the sides where a secret door or an illusion is newly found.
    pub fn search(&mut self, map: &Map, success: bool) -> Vec<Direction> {
        let mut sides = Direction::ALL.to_vec();
        sides.retain(|&facing| {
            let side = self.pose.at.facing(facing);
            success && is_hidden(map, side) && self.found.insert(edge(map, side))
        });
        self.place(map, self.pose);
        self.set_off(map, Trigger::Search);
        sides
    }

    /// Begins the cell's event again without moving: to shop once more, or take the stairs.
    pub fn act(&mut self, map: &Map) {
        self.set_off(map, Trigger::Act);
    }

    fn use_key<'m>(&mut self, map: &'m Map, side: Pose, party: &mut impl Party) -> Outcome<'m> {
        let Some(lock) = map
            .lock(side)
            .filter(|_| !self.unlocked.contains(&edge(map, side)))
        else {
            return Outcome::Done { key: None };
        };
        let Some(key) = lock.key.as_ref().filter(|key| party.has_item(key)) else {
            return Outcome::Locked;
        };
        self.unlocked.insert(edge(map, side));
        Outcome::Done { key: Some(key) }
    }

    fn throw_open(&mut self, map: &Map, side: Pose) {
        for set in [&mut self.found, &mut self.unlocked, &mut self.opened] {
            set.insert(edge(map, side));
        }
        self.place(map, self.pose);
    }
}

fn is_hidden(map: &Map, side: Pose) -> bool {
    matches!(map[side].passage, Passage::Secret | Passage::Illusory)
}

/// One name for both faces of an edge.
fn edge(map: &Map, side: Pose) -> Pose {
    map.beyond(side)
        .map_or(side, |next| side.min(next.facing(side.facing.opposite())))
}
