//! The way to an event of a first-person map.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use wayworn_engine::Playthrough;
use wayworn_formats::unknown_name;
use wayworn_grid::{Action, Direction, Look, Passage, Point, Pose, Scene};

/// How many cells the party will go round to keep out of one where something may happen to it.
const DETOUR: u32 = 1_000;

/// The way to step toward the nearest cell of `event`, or `None` if the party stands in one.
pub(super) fn first_step(play: &Playthrough, event: &str) -> Result<Option<Direction>, String> {
    let (scene, pose) = (play.dungeon().zip(play.pose())).ok_or("this is no first-person map")?;
    let map = scene.map;
    if !map.rules.events.contains_key(event) {
        let names = map.rules.events.keys().map(String::as_str);
        return Err(unknown_name("event", event, names));
    }
    let mut reached = BTreeSet::new();
    let mut open = BinaryHeap::from([Reverse((0, pose.at, None))]);
    while let Some(Reverse((cost, at, first))) = open.pop() {
        if map[map[at].event] == *event {
            return Ok(first);
        }
        if !reached.insert(at) {
            continue;
        }
        for way in Direction::ALL {
            let side = at.facing(way);
            if let Some(next) = map.beyond(side).filter(|_| is_passable(play, scene, side)) {
                open.push(Reverse((
                    cost + toll(scene, next),
                    next,
                    first.or(Some(way)),
                )));
            }
        }
    }
    Err(format!("no open way leads to `{event}`"))
}

fn is_passable(play: &Playthrough, scene: Scene, side: Pose) -> bool {
    match scene.look(side) {
        Look::Wall => scene.map[side].passage == Passage::Illusory,
        Look::LockedDoor => {
            let key = scene.map.lock(side).and_then(|lock| lock.key.as_ref());
            let key = key.and_then(|key| play.game().prototype_named(&key.text).ok());
            key.is_some_and(|key| play.party().any(|id| play.objects().count_of(id, key) > 0))
        }
        _ => scene.map[side].passage != Passage::Blocked,
    }
}

fn toll(scene: Scene, at: Point) -> u32 {
    let mut actions = scene.map.event(at).iter().flat_map(|step| &step.actions);
    match actions.all(|action| matches!(action, Action::Text(_))) {
        true => 1,
        false => DETOUR,
    }
}
