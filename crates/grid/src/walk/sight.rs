//! What a map looks like, to a party or to its author.

use super::{Walk, edge};
use crate::{Direction, Map, Name, Passage, Point, Pose, Prop};
use std::collections::BTreeSet;

/// How many cells ahead a party can make out.
pub const SIGHT: i32 = 5;

/// How one face of a cell appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Nothing,
    /// Blocks the way, though nothing shows.
    Barrier,
    Arch,
    Wall,
    /// An illusory wall that is known to be one.
    Illusion,
    OpenDoor,
    Door,
    LockedDoor,
    /// A secret door that has been found.
    SecretDoor,
}

impl Look {
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "open ground",
            Self::Barrier => "invisible barrier",
            Self::Arch => "archway",
            Self::Wall => "wall",
            Self::Illusion => "false wall",
            Self::OpenDoor => "open door",
            Self::Door => "door",
            Self::LockedDoor => "locked door",
            Self::SecretDoor => "secret door",
        }
    }

    /// Whether what lies beyond can be seen.
    pub fn is_clear(self) -> bool {
        matches!(
            self,
            Self::Nothing | Self::Barrier | Self::Arch | Self::OpenDoor
        )
    }
}

/// A map as someone knows it. Every picture and description is made from one.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub map: &'a Map,
    /// With no walk, all is seen and no secret is kept.
    pub walk: Option<&'a Walk>,
}

impl<'a> Scene<'a> {
    /// As a party knows it.
    pub fn of(map: &'a Map, walk: &'a Walk) -> Self {
        Self {
            map,
            walk: Some(walk),
        }
    }

    /// As its author knows it.
    pub fn whole(map: &'a Map) -> Self {
        Self { map, walk: None }
    }

    pub fn is_seen(self, at: Point) -> bool {
        self.map.contains(at) && self.walk.is_none_or(|walk| walk.has_seen(at))
    }

    /// The top left and bottom right cells of what is known.
    pub fn bounds(self) -> (Point, Point) {
        let whole = (
            Point::default(),
            Point::new(self.map.width() - 1, self.map.height() - 1),
        );
        // The map may have shrunk since it was walked.
        let within = |at: Point| Point::new(at.x.clamp(0, whole.1.x), at.y.clamp(0, whole.1.y));
        let (low, high) = self.walk.map_or(whole, Walk::seen_bounds);
        (within(low), within(high))
    }

    pub fn look(self, side: Pose) -> Look {
        let face = self.map[side];
        let (bare, drawn) = match face.passage {
            Passage::Open => (Look::Nothing, Look::Arch),
            Passage::Blocked => (Look::Barrier, Look::Wall),
            _ => return self.door_look(side),
        };
        if face.art == Name::NONE { bare } else { drawn }
    }

    fn door_look(self, side: Pose) -> Look {
        let edge = edge(self.map, side);
        let is_found = self.walk.is_none_or(|walk| walk.found.contains(&edge));
        let is_locked = self.map.lock(side).is_some()
            && self.walk.is_none_or(|walk| !walk.unlocked.contains(&edge));
        match self.map[side].passage {
            Passage::Secret | Passage::Illusory if !is_found => Look::Wall,
            Passage::Illusory => Look::Illusion,
            Passage::Secret if self.walk.is_none() => Look::SecretDoor,
            _ if is_locked => Look::LockedDoor,
            _ if self.walk.is_some_and(|walk| walk.opened.contains(&edge)) => Look::OpenDoor,
            Passage::Secret => Look::SecretDoor,
            _ => Look::Door,
        }
    }

    /// How an edge is drawn from above: as the more telling of its known faces.
    pub fn edge_look(self, side: Pose) -> Option<(Look, Pose)> {
        let known = [side, side.reverse()]
            .into_iter()
            .filter(|side| self.is_seen(side.at));
        known.map(|side| (self.look(side), side)).max()
    }

    /// What stands in a cell now.
    pub fn prop(self, at: Point) -> Option<Prop> {
        let event = &self.map[self.map[at].event];
        let steps = self.map.event(at).iter().enumerate();
        let mut live = steps.filter(|(index, step)| {
            !step.once || self.walk.is_none_or(|walk| !walk.is_spent(event, *index))
        });
        live.find_map(|(_, step)| step.shown())
    }

    /// The cells in sight: a wedge ahead, and those next to the party's.
    pub fn visible(self, from: Pose) -> BTreeSet<Point> {
        let wedge =
            (1..=SIGHT).flat_map(|ahead| (-ahead - 1..=ahead + 1).map(move |right| (ahead, right)));
        let mut cells = BTreeSet::from([from.at]);
        for (ahead, right) in wedge.chain([(0, -1), (0, 1), (-1, 0)]) {
            for ahead_first in [true, false] {
                cells.extend(self.sight_line(from, ahead, right, ahead_first));
            }
        }
        cells
    }

    /// The cells on the line to the one so far ahead and to the right, until something hides it.
    /// Where the line meets a corner exactly, `ahead_first` says which way to go round.
    fn sight_line(
        self,
        from: Pose,
        ahead: i32,
        right: i32,
        ahead_first: bool,
    ) -> impl Iterator<Item = Point> {
        let along = if ahead < 0 {
            from.facing.opposite()
        } else {
            from.facing
        };
        let across = if right < 0 {
            from.facing.left()
        } else {
            from.facing.right()
        };
        let (ahead, right) = (ahead.abs(), right.abs());
        let (mut at, mut gone_ahead, mut gone_right) = (from.at, 0, 0);
        (0..ahead + right).map_while(move |_| {
            let order = (2 * gone_ahead + 1) * right - (2 * gone_right + 1) * ahead;
            let (toward, gone): (Direction, _) = if order < 0 || (order == 0 && ahead_first) {
                (along, &mut gone_ahead)
            } else {
                (across, &mut gone_right)
            };
            *gone += 1;
            at = self.through(at.facing(toward))?;
            Some(at)
        })
    }

    /// The cell that shows beyond a side.
    pub fn through(self, side: Pose) -> Option<Point> {
        self.map.beyond(side).filter(|_| self.look(side).is_clear())
    }
}
