//! Walking a grid map.

use super::{Layout, Stuck};
use crate::flood::flood;
use std::collections::BTreeSet;
use wayworn_engine::game::GridPlan;
use wayworn_grid::{Action, Map, Passage, Point, Pose};

/// The actions of a cell's event and of all that it can lead to.
fn actions(map: &Map, at: Point) -> Vec<&Action> {
    let steps = |event: &str| map.rules.events.get(event).into_iter().flatten();
    // Most cells have no event.
    let first = (!map.event(at).is_empty()).then(|| &map[map[at].event]);
    let events = flood(first, |event, next| {
        next.extend(
            steps(event)
                .flat_map(|step| step.links())
                .map(|link| link.text.as_str()),
        );
    });
    events
        .into_iter()
        .flat_map(steps)
        .flat_map(|step| &step.actions)
        .collect()
}

impl Layout for &GridPlan {
    type Place = Point;

    fn reach(&self, opens: &dyn Fn(Option<&str>) -> bool) -> (BTreeSet<Point>, Stuck) {
        let map = &self.map;
        let by_events = map.rules.actions().flat_map(|action| match action {
            Action::Open(sides) => sides.as_slice(),
            _ => &[],
        });
        let across = |side: &Pose| Some(map.beyond(*side)?.facing(side.facing.opposite()));
        let opened = BTreeSet::from_iter(
            by_events
                .flat_map(|side| [Some(*side), across(side)])
                .flatten(),
        );
        let mut shut = Vec::new();
        let starts = map.rules.entries.iter().map(|entry| entry.pose.at);
        let reached = flood(starts.chain([map.start().pose.at]), |at, next| {
            for side in wayworn_grid::Direction::ALL.map(|facing| at.facing(facing)) {
                let lock = map
                    .lock(side)
                    .filter(|lock| !lock.pick && !lock.bash && !opened.contains(&side));
                match lock.map(|lock| lock.key.as_ref()) {
                    Some(key) if !opens(key.map(|key| key.text.as_str())) => shut.push((side, key)),
                    _ if map[side].passage == Passage::Blocked => {}
                    _ => next.extend(map.beyond(side)),
                }
            }
            next.extend(
                actions(map, at)
                    .into_iter()
                    .filter_map(|action| match action {
                        Action::Teleport { to, .. } => map.locate(*to),
                        _ => None,
                    }),
            );
        });
        // A door that is locked from one side only bars nothing.
        shut.retain(|(side, _)| {
            map.beyond(*side)
                .is_some_and(|beyond| !reached.contains(&beyond))
        });
        let stuck = shut.iter().map(|(_, key)| {
            (
                key.map_or(1, |key| key.line),
                key.map(|key| key.text.clone()),
            )
        });
        (reached, stuck.collect())
    }

    fn loot(&self, reached: &BTreeSet<Point>) -> Vec<&str> {
        let stacks = reached
            .iter()
            .flat_map(|&at| actions(&self.map, at))
            .flat_map(|action| match action {
                Action::Treasure(stacks) | Action::Shop(stacks) | Action::Fight(stacks) => {
                    stacks.as_slice()
                }
                _ => &[],
            });
        stacks.map(|stack| stack.name.text.as_str()).collect()
    }

    fn cut_off(&self, reached: &BTreeSet<Point>) -> Vec<(u32, String)> {
        let map = &self.map;
        let events = BTreeSet::from_iter(reached.iter().map(|&at| map[at].event));
        let lost = map
            .points()
            .filter(|&at| !map.event(at).is_empty() && !events.contains(&map[at].event));
        let lost = BTreeSet::from_iter(lost.map(|at| &map[map[at].event]));
        lost.into_iter()
            .map(|event| {
                (
                    self.notes.event_lines[event],
                    format!("the event `{event}`"),
                )
            })
            .collect()
    }
}
