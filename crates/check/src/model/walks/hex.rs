//! Walking a text hex map.

use super::{Layout, Stuck};
use crate::flood::flood;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_formats::hex::{Elevation, Hex};
use wayworn_formats::hex_text::{Ground, HexMap, Link, Name, Placed, ThingKind};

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

impl Layout for &HexMap {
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
