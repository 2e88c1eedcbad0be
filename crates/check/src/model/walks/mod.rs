//! Walking a text map as a player who finds every key that can be found.

mod grid;
mod hex;

use super::{DrawnMap, Model};

use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use wayworn_engine::Game;
use wayworn_engine::game::MapName;
use wayworn_engine::object::Blueprint;
use wayworn_formats::proto::Pid;

/// Locks, each as its line and its key.
pub type Stuck = Vec<(u32, Option<String>)>;

/// What stays shut on one map. Each entry has a line and a name.
pub struct Walked {
    pub path: String,
    /// What no path leads to, even with every lock open.
    pub cut_off: Vec<(u32, String)>,
    /// The locks that the player comes to and has no way to open, each with its key.
    pub stuck: Stuck,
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
    /// What stays shut on each grid and text hex map.
    pub fn walks(&self) -> &[Walked] {
        self.walks.get_or_init(|| self.walk_all())
    }

    fn walk_all(&self) -> Vec<Walked> {
        let (game, maps) = (&self.game, &self.places.drawn);
        let layouts = Vec::from_iter(maps.iter().filter_map(|map| Some((map, layout(map)?))));
        let loot = layouts.par_iter().map(|(_, layout)| layout.all_loot(game));
        let mut holders: BTreeMap<Pid, Vec<&MapName>> = BTreeMap::new();
        for ((map, _), loot) in layouts.iter().zip(loot.collect::<Vec<_>>()) {
            for pid in loot {
                holders.entry(pid).or_default().push(&map.name);
            }
        }
        let off_maps = self.items_off_maps();
        let walk = |(map, layout): &(&DrawnMap, Box<dyn Walk + '_>)| {
            let is_elsewhere = |pid| {
                let mut maps = holders.get(&pid).into_iter().flatten();
                off_maps.contains(&pid) || maps.any(|name| **name != map.name)
            };
            layout.walk(game, &map.path, &is_elsewhere)
        };
        layouts.par_iter().map(walk).collect()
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

fn layout(map: &DrawnMap) -> Option<Box<dyn Walk + '_>> {
    Some(match &map.plan.grid {
        Some(grid) => Box::new(&**grid),
        None => Box::new(map.plan.drawing.as_deref()?),
    })
}

/// What is asked of either kind of [`Layout`].
trait Walk: Sync {
    /// With every lock open.
    fn all_loot(&self, game: &Game) -> BTreeSet<Pid>;
    fn walk(&self, game: &Game, path: &str, is_elsewhere: &dyn Fn(Pid) -> bool) -> Walked;
}

impl<T: Layout + Sync> Walk for T {
    fn all_loot(&self, game: &Game) -> BTreeSet<Pid> {
        items(game, self.loot(&self.reach(&|_| true).0))
    }

    fn walk(&self, game: &Game, path: &str, is_elsewhere: &dyn Fn(Pid) -> bool) -> Walked {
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
                    path: path.into(),
                    stuck,
                    cut_off: self.cut_off(&self.reach(&|_| true).0),
                };
            }
            held.extend(found);
        }
    }
}
