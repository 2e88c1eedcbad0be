//! Walking a text map as a player who finds every key that can be found.

use super::Model;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_engine::Game;
use wayworn_engine::game::{MapName, MapPlan};
use wayworn_engine::object::Blueprint;
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_formats::hex_text::{Ground, HexMap, Link, Name, Placed, ThingKind};
use wayworn_formats::proto::Pid;
use wayworn_grid::{Action, Map, Passage, Point, Pose};

/// Locks, each as its line and its key.
pub type Stuck = Vec<(u32, Option<String>)>;

/// What stays shut on one map. Each entry has a line and a name.
#[derive(Default)]
pub struct Walked {
    /// What no path leads to, even with every lock open.
    pub cut_off: Vec<(u32, String)>,
    /// The locks that the player comes to and has no way to open, each with its key.
    pub stuck: Stuck,
}

/// Everything that can be reached from `starts`.
pub fn flood<T: Ord + Copy>(
    starts: impl IntoIterator<Item = T>,
    mut next: impl FnMut(T, &mut Vec<T>),
) -> BTreeSet<T> {
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(starts));
    while let Some(place) = waiting.pop() {
        if reached.insert(place) {
            next(place, &mut waiting);
        }
    }
    reached
}

/// A map as places, ways between them, and things at them.
trait Layout {
    type Place: Ord + Copy;
    /// With the locks for which `opens` holds. Also gives the lines and keys of the others.
    fn reach(&self, opens: &dyn Fn(Option<&str>) -> bool) -> (BTreeSet<Self::Place>, Stuck);
    /// The items and critters to be found at those places, by name.
    fn loot(&self, reached: &BTreeSet<Self::Place>) -> Vec<&str>;
    fn cut_off(&self, reached: &BTreeSet<Self::Place>) -> Vec<(u32, String)>;
}

impl Model {
    /// Walks each grid and text hex map, by its path.
    pub fn walks(&self) -> Vec<(String, Walked)> {
        let game = &self.game;
        let plans = Vec::from_iter(
            game.maps()
                .filter_map(|name| Some((name, game.map(name).ok()?))),
        );
        let mut holders: BTreeMap<Pid, Vec<&MapName>> = BTreeMap::new();
        for (name, plan) in &plans {
            let names = match (&plan.grid, &plan.drawing) {
                (Some(grid), _) => Grid(&grid.map, "").all_loot(),
                (_, Some(drawing)) => drawing.all_loot(),
                _ => continue,
            };
            for pid in items(game, names.iter().map(String::as_str)) {
                holders.entry(pid).or_default().push(name);
            }
        }
        let off_maps = self.items_off_maps();
        let walk = |(name, plan): &(&MapName, std::sync::Arc<MapPlan>)| {
            let path = super::map_path(game, name);
            let is_elsewhere = |pid| {
                off_maps.contains(&pid)
                    || holders
                        .get(&pid)
                        .is_some_and(|maps| maps.iter().any(|map| map != name))
            };
            let walked = match (&plan.grid, &plan.drawing) {
                (Some(grid), _) => {
                    Grid(&grid.map, &game.files().read_text(&path).ok()?).walk(game, &is_elsewhere)
                }
                (_, Some(drawing)) => drawing.walk(game, &is_elsewhere),
                _ => return None,
            };
            Some((path, walked))
        };
        plans.iter().filter_map(walk).collect()
    }

    /// What the player starts with, encounters carry, and scripts name.
    fn items_off_maps(&self) -> BTreeSet<Pid> {
        let game = &self.game;
        let macros = self.scripts.iter().flat_map(|script| &script.names);
        let named =
            macros.filter_map(|name| name.strip_prefix("ITEM_").or(name.strip_prefix("CRITTER_")));
        let mut found = items(game, named);
        for recruit in game
            .atlas()
            .groups()
            .iter()
            .flat_map(|group| &group.recruits)
        {
            found.extend(recruit.items.iter().map(|(pid, ..)| *pid));
            unpack(&game.make(recruit.pid), &mut found);
        }
        unpack(&game.make(Pid::PLAYER), &mut found);
        found
    }
}

/// The named items and critters, with all that those carry.
fn items<'a>(game: &Game, names: impl IntoIterator<Item = &'a str>) -> BTreeSet<Pid> {
    let mut found = BTreeSet::new();
    for pid in BTreeSet::from_iter(names)
        .into_iter()
        .filter_map(|name| game.prototype_named(name).ok())
    {
        unpack(&game.make(pid), &mut found);
    }
    found
}

fn unpack(blueprint: &Blueprint, found: &mut BTreeSet<Pid>) {
    found.insert(blueprint.object.pid);
    blueprint
        .contents
        .iter()
        .for_each(|inner| unpack(inner, found));
}

trait Walk: Layout {
    fn all_loot(&self) -> Vec<String> {
        self.loot(&self.reach(&|_| true).0)
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    fn walk(&self, game: &Game, is_elsewhere: &dyn Fn(Pid) -> bool) -> Walked {
        let mut held = BTreeSet::new();
        loop {
            let has = |key: &str| {
                game.prototype_named(key)
                    .is_ok_and(|pid| held.contains(&pid) || is_elsewhere(pid))
            };
            let (reached, mut stuck) = self.reach(&|key| key.is_some_and(has));
            let found = items(game, self.loot(&reached));
            if found.is_subset(&held) {
                stuck.sort();
                stuck.dedup();
                return Walked {
                    stuck,
                    cut_off: self.cut_off(&self.reach(&|_| true).0),
                };
            }
            held.extend(found);
        }
    }
}

impl<T: Layout + ?Sized> Walk for T {}

/// With the text of its file.
struct Grid<'a>(&'a Map, &'a str);

impl Grid<'_> {
    /// The actions of a cell's event and of all that it can lead to.
    fn actions(&self, at: Point) -> Vec<&Action> {
        let steps = |event: &str| self.0.rules.events.get(event).into_iter().flatten();
        let events = flood([&self.0[self.0[at].event]], |event, next| {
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

    fn line_of(&self, event: &str) -> u32 {
        let heading = format!("[event.{event}]");
        self.1
            .lines()
            .position(|line| line.replace(['"', '\''], "").contains(&heading))
            .map_or(1, |at| at as u32 + 1)
    }
}

impl Layout for Grid<'_> {
    type Place = Point;

    fn reach(&self, opens: &dyn Fn(Option<&str>) -> bool) -> (BTreeSet<Point>, Stuck) {
        let map = self.0;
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
                self.actions(at)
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
        let stacks =
            reached
                .iter()
                .flat_map(|&at| self.actions(at))
                .flat_map(|action| match action {
                    Action::Treasure(stacks) | Action::Shop(stacks) | Action::Fight(stacks) => {
                        stacks.as_slice()
                    }
                    _ => &[],
                });
        stacks.map(|stack| stack.name.text.as_str()).collect()
    }

    fn cut_off(&self, reached: &BTreeSet<Point>) -> Vec<(u32, String)> {
        let map = self.0;
        let events = BTreeSet::from_iter(reached.iter().map(|&at| map[at].event));
        let lost = map
            .points()
            .filter(|&at| !map.event(at).is_empty() && !events.contains(&map[at].event));
        let lost = BTreeSet::from_iter(lost.map(|at| &map[map[at].event]));
        lost.into_iter()
            .map(|event| (self.line_of(event), format!("the event `{event}`")))
            .collect()
    }
}

type Spot = (Elevation, Hex);

fn is_beside(placed: &Placed, reached: &BTreeSet<Spot>) -> bool {
    // A critter can be spoken to across a counter, and walks.
    let range = if placed.thing.kind == ThingKind::Critter {
        3
    } else {
        1
    };
    placed
        .spot
        .hex
        .within(range)
        .any(|hex| reached.contains(&(placed.spot.elevation, hex)))
}

/// The key of a lock that nothing else opens. A script may open what it owns or can find.
fn only_key(placed: &Placed) -> Option<Option<&Name>> {
    let thing = &placed.thing;
    let lock = thing
        .lock
        .as_ref()
        .filter(|lock| !lock.pick && thing.script.is_none() && thing.id.is_none());
    lock.map(|lock| lock.key.as_ref())
}

impl Layout for HexMap {
    type Place = Spot;

    fn reach(&self, opens: &dyn Fn(Option<&str>) -> bool) -> (BTreeSet<Spot>, Stuck) {
        let things = BTreeMap::from_iter(
            self.things
                .iter()
                .map(|it| ((it.spot.elevation, it.spot.hex), it)),
        );
        let is_shut =
            |placed: &Placed| only_key(placed).is_some_and(|key| !opens(key.map(|key| &*key.text)));
        let is_in_the_way = |placed: &&Placed| match placed.thing.kind {
            ThingKind::Door => is_shut(placed),
            ThingKind::Critter => false,
            _ => placed.thing.blocks && placed.thing.script.is_none() && placed.thing.id.is_none(),
        };
        let starts = self.entries.iter().map(|(_, at)| at).chain([&self.start]);
        let reached = flood(
            starts.map(|at| (at.elevation, at.hex)),
            |(elevation, from), next| {
                for hex in from.neighbours() {
                    let thing = things.get(&(elevation, hex));
                    if let Some(Link::Here(to)) = thing.and_then(|placed| placed.leads.as_ref()) {
                        next.push((to.elevation, to.hex));
                    }
                    if self.levels[elevation.index()].ground_at(hex) == Some(Ground::Floor)
                        && !thing.is_some_and(is_in_the_way)
                    {
                        next.push((elevation, hex));
                    }
                }
            },
        );
        let stuck = self
            .things
            .iter()
            .filter(|placed| is_shut(placed) && is_beside(placed, &reached));
        let stuck = stuck.map(|placed| {
            (
                placed.spot.line,
                only_key(placed).flatten().map(|key| key.text.to_string()),
            )
        });
        let stuck = stuck.collect();
        (reached, stuck)
    }

    fn loot(&self, reached: &BTreeSet<Spot>) -> Vec<&str> {
        let found = self
            .things
            .iter()
            .filter(|placed| is_beside(placed, reached));
        let names = found.flat_map(|placed| {
            let own_key = only_key(placed).flatten().map(|key| &key.text);
            let inside = placed
                .thing
                .items
                .iter()
                .map(|stack| &stack.item.text)
                .filter(move |item| Some(*item) != own_key);
            let is_listed = matches!(placed.thing.kind, ThingKind::Item | ThingKind::Critter);
            inside.chain(is_listed.then_some(&placed.thing.what.text))
        });
        names.map(|name| &**name).collect()
    }

    fn cut_off(&self, reached: &BTreeSet<Spot>) -> Vec<(u32, String)> {
        let matters = |placed: &&Placed| {
            !matches!(placed.thing.kind, ThingKind::Scenery | ThingKind::Door)
                && placed.thing.id.is_none()
        };
        let lost = self
            .things
            .iter()
            .filter(matters)
            .filter(|placed| !is_beside(placed, reached));
        lost.map(|placed| (placed.spot.line, format!("`{}`", placed.thing.what.text)))
            .collect()
    }
}
