//! Which towns are joined by roads and ferries.

use crate::regions::Sets;
use crate::route::route;
use crate::sites::Spot;
use crate::{Direction, Layer, Links, Regions, SiteKind, Tile, Water, World};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// Two towns to join.
#[derive(Clone, Copy)]
struct Pair {
    towns: [usize; 2],
    /// Without this one, some town would be cut off. Only such a road may use a ferry.
    vital: bool,
}

/// The tiles of each road, from town to town.
pub(crate) fn routes(world: &World, landmasses: &Regions, towns: &[Spot]) -> Vec<Vec<Tile>> {
    let tiles: Vec<Tile> = towns.iter().map(|town| town.tile).collect();
    let masses: Vec<_> = tiles.iter().map(|&tile| landmasses.at(tile)).collect();
    let overseas = |[from, to]: [usize; 2]| masses[from] != masses[to];
    let length = |[from, to]: [usize; 2]| world.size.distance(tiles[from], tiles[to]);

    let mut neighbours = neighbours(world, &tiles);
    neighbours.sort_by_key(|&towns| (overseas(towns), length(towns) as u32));
    let mut joined = Sets::new(tiles.len());
    let pairs = neighbours.into_iter().map(|towns| Pair {
        towns,
        vital: joined.join(towns[0], towns[1]),
    });
    let handy = SiteKind::Town.spacing(world.size) * 2.0;
    let mut pairs: Vec<Pair> = pairs
        .filter(|pair| pair.vital || !overseas(pair.towns) && length(pair.towns) < handy)
        .collect();
    // The longest first, so that no thread is left with one at the end.
    pairs.reverse();

    let road = |&Pair { towns, vital }: &Pair| {
        let tiles = route(world, tiles[towns[0]], tiles[towns[1]], overseas(towns));
        (vital || tiles.iter().all(|&tile| world.water[tile] == Water::Land)).then_some(tiles)
    };
    pairs.par_iter().with_max_len(1).filter_map(road).collect()
}

/// The pairs of towns to which no third town is nearer than they are to each other. These pairs
/// connect every town, and no two of them cross.
fn neighbours(world: &World, towns: &[Tile]) -> Vec<[usize; 2]> {
    let apart = |one: usize, other: usize| {
        let (dx, dy) = world.size.between(towns[one], towns[other]);
        dx * dx + dy * dy
    };
    let neighbours_of = |town: usize| {
        // Only the nearest town in each eighth of the compass can qualify.
        let mut nearest = [None; 8];
        for other in (0..towns.len()).filter(|&other| other != town) {
            let (dx, dy) = world.size.between(towns[town], towns[other]);
            let eighth = usize::from(dx < 0) * 4
                + usize::from(dy < 0) * 2
                + usize::from(dx.abs() < dy.abs());
            if nearest[eighth].is_none_or(|(least, _)| dx * dx + dy * dy < least) {
                nearest[eighth] = Some((dx * dx + dy * dy, other));
            }
        }
        let unblocked = move |&(gap, other): &(i32, usize)| {
            !(0..towns.len()).any(|third| apart(town, third) < gap && apart(other, third) < gap)
        };
        nearest
            .into_iter()
            .flatten()
            .filter(unblocked)
            .map(move |(_, other)| [town.min(other), town.max(other)])
    };
    let mut pairs: Vec<_> = (0..towns.len())
        .into_par_iter()
        .flat_map_iter(neighbours_of)
        .collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// Marks the routes on the map, leaving out steps that would only close a tiny loop.
pub(crate) fn lay(routes: &[Vec<Tile>], towns: &[Spot], roads: &mut Layer<Links>) {
    let size = roads.size();
    let mut loose_ends = Vec::new();
    for step in routes.iter().flat_map(|route| route.windows(2)) {
        match size.side_toward(step[0], step[1]) {
            Some(side) if !has_way_round(roads, step[0], step[1]) => {
                roads[step[0]].add(side);
                roads[step[1]].add(side.opposite());
            }
            _ => loose_ends.extend_from_slice(step),
        }
    }
    let towns: FxHashSet<Tile> = towns.iter().map(|town| town.tile).collect();
    while let Some(tile) = loose_ends.pop() {
        let only_way = Direction::ALL
            .into_iter()
            .find(|&side| roads[tile] == Links(1 << side as u8));
        if let Some(side) = only_way
            && let Some(next) = size.step(tile, side)
            && !towns.contains(&tile)
        {
            roads[tile].remove(side);
            roads[next].remove(side.opposite());
            loose_ends.push(next);
        }
    }
}

/// Whether roads already join two neighbours round three sides of a square.
fn has_way_round(roads: &Layer<Links>, from: Tile, to: Tile) -> bool {
    let size = roads.size();
    let linked = |one, other| {
        size.side_toward(one, other)
            .is_some_and(|side| roads[one].has(side))
    };
    Direction::ALL
        .into_iter()
        .filter(|&side| roads[from].has(side) && roads[to].has(side))
        .any(|side| {
            size.step(from, side)
                .zip(size.step(to, side))
                .is_some_and(|(one, other)| linked(one, other))
        })
}
