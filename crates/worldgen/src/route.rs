//! The easiest way from one town to another.

use crate::layer::AROUND;
use crate::{Terrain, Tile, World};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Costs are scaled by these for a straight step and a diagonal one.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;
/// What it costs to board or leave a ferry.
const LANDING: u32 = 1500;

/// The tiles of a road, each sharing a side with the last.
pub(crate) fn route(world: &World, from: Tile, to: Tile, overseas: bool) -> Vec<Tile> {
    let search = Search::new(world, from, to, overseas);
    let arrivals = search.explore();
    let mut tiles = vec![to];
    let mut at = search.goal;
    while at != (0, 0) {
        let (dx, dy) = AROUND[usize::from(arrivals[search.index(at)] - 1)];
        let before = (at.0 - dx, at.1 - dy);
        if dx != 0 && dy != 0 {
            let corners = [(at.0, before.1), (before.0, at.1)].map(|corner| search.tile(corner));
            let is_land = |tile| world.terrain[tile].is_land();
            let afloat = !is_land(tiles[tiles.len() - 1]);
            tiles.extend(
                corners
                    .into_iter()
                    .flatten()
                    .min_by_key(|&tile| (is_land(tile) == afloat, search.toll(tile))),
            );
        }
        tiles.extend(search.tile(before));
        at = before;
    }
    tiles
}

/// A place, counted from where the search starts.
type Offset = (i32, i32);

/// A best-first search, within a window around both ends.
struct Search<'a> {
    world: &'a World,
    from: Tile,
    goal: Offset,
    corner: Offset,
    extent: Offset,
    overseas: bool,
    /// The toll expected of each tile ahead. Expecting more than open country costs trades the very
    /// best road for a far smaller search, which matters more as roads grow longer.
    pace: u32,
}

impl<'a> Search<'a> {
    fn new(world: &'a World, from: Tile, to: Tile, overseas: bool) -> Self {
        let goal = world.size.between(from, to);
        let margin = 4 + (goal.0.abs().max(goal.1.abs()) / 2).min(48);
        let corner = (goal.0.min(0) - margin, goal.1.min(0) - margin);
        let extent = (goal.0.abs() + 2 * margin + 1, goal.1.abs() + 2 * margin + 1);
        Self {
            world,
            from,
            goal,
            corner,
            extent,
            overseas,
            pace: (14 + world.size.distance(from, to) as u32 / 3).min(28),
        }
    }

    fn index(&self, at: Offset) -> usize {
        ((at.1 - self.corner.1) * self.extent.0 + at.0 - self.corner.0) as usize
    }

    fn tile(&self, at: Offset) -> Option<Tile> {
        let inside = (0..self.extent.0).contains(&(at.0 - self.corner.0))
            && (0..self.extent.1).contains(&(at.1 - self.corner.1));
        self.world.size.offset(self.from, at).filter(|_| inside)
    }

    /// What it costs to build on a tile.
    fn toll(&self, tile: Tile) -> u32 {
        let ground = match self.world.terrain[tile] {
            Terrain::Ocean if self.overseas => return 12,
            Terrain::Shallows if self.overseas => return 13,
            Terrain::Ocean | Terrain::Shallows | Terrain::Lake => return 60,
            Terrain::Grassland | Terrain::Steppe => 8,
            Terrain::Desert | Terrain::Tundra | Terrain::Forest | Terrain::Taiga => 12,
            Terrain::Jungle | Terrain::Snow | Terrain::Hills => 18,
            Terrain::Swamp => 26,
            Terrain::Mountains => 25 + self.world.elevation[tile] as u32 / 64,
        };
        let bridge = if self.world.rivers[tile].breadth() > 0 {
            30
        } else {
            0
        };
        // Unseen bumps make roads wind, and make neighbouring roads agree on a line.
        let bumps =
            Tile::new((tile.x + tile.y / 2) / 2, tile.y / 2).scatter(self.world.seed) as u32 % 12;
        ground + bridge + bumps
    }

    /// What the rest of the way is likely to cost.
    fn estimate(&self, at: Offset) -> u32 {
        let (dx, dy) = (self.goal.0 - at.0, self.goal.1 - at.1);
        (((dx * dx + dy * dy) as f32).sqrt() * (STRAIGHT * self.pace) as f32) as u32
    }

    /// For each place reached, 1 more than the index in `AROUND` of the step that led to it.
    fn explore(&self) -> Vec<u8> {
        let area = (self.extent.0 * self.extent.1) as usize;
        let (mut arrivals, mut costs, mut settled) =
            (vec![0; area], vec![0; area], vec![false; area]);
        let mut frontier = BinaryHeap::from([Reverse((0, (0_i16, 0_i16)))]);
        while let Some(Reverse((_, (x, y)))) = frontier.pop() {
            let at = (i32::from(x), i32::from(y));
            if at == self.goal {
                break;
            }
            let Some(here) = self.tile(at).filter(|_| !settled[self.index(at)]) else {
                continue;
            };
            settled[self.index(at)] = true;
            for (arrival, step) in (1..).zip(AROUND) {
                let next = (at.0 + step.0, at.1 + step.1);
                let Some(tile) = self.tile(next).filter(|_| !settled[self.index(next)]) else {
                    continue;
                };
                let cost = costs[self.index(at)] + self.cost(here, step, tile);
                let index = self.index(next);
                if arrivals[index] == 0 || cost < costs[index] {
                    (arrivals[index], costs[index]) = (arrival, cost);
                    // A ferry must land again; knowing so keeps the search from combing the sea.
                    let landing = if self.world.terrain[tile].is_land() {
                        0
                    } else {
                        self.landing()
                    };
                    frontier.push(Reverse((
                        cost + landing + self.estimate(next),
                        (next.0 as i16, next.1 as i16),
                    )));
                }
            }
        }
        arrivals
    }

    fn landing(&self) -> u32 {
        if self.overseas { LANDING / 8 } else { LANDING }
    }

    fn cost(&self, from: Tile, (dx, dy): Offset, to: Tile) -> u32 {
        let is_land = |tile: Tile| self.world.terrain[tile].is_land();
        let mut landings = u32::from(is_land(from) != is_land(to));
        if dx == 0 || dy == 0 {
            return self.toll(to) * STRAIGHT + landings * self.landing();
        }
        let corners = [Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
        if landings == 0 && corners.iter().all(|&corner| is_land(corner) != is_land(to)) {
            landings = 2;
        }
        let crosses_river = corners
            .iter()
            .all(|&corner| self.world.rivers[corner].breadth() > 0);
        (self.toll(to) + 30 * u32::from(crosses_river)) * DIAGONAL + landings * self.landing()
    }
}
