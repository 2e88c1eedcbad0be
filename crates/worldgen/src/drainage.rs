//! Which way water runs, and how much of it.
//!
//! Drainage is the one job that threads cannot share, so it is solved on a coarser grid: each block
//! of tiles is stood for by its lowest tile. Rivers are then drawn tile by tile between those.

use crate::field::Field;
use crate::settings::lean;
use crate::{Layer, Settings, Size, Tile, Water};

/// A block of tiles, named by its place in the coarse grid.
pub(crate) type Block = Tile;

/// The lowest tile of a block.
#[derive(Clone, Copy)]
pub(crate) struct Low {
    pub tile: Tile,
    pub height: i16,
    pub sea: bool,
}

/// How one block of land drains.
#[derive(Clone, Copy)]
pub(crate) struct Drain {
    pub low: Low,
    /// The index of the drain that this one runs into, unless that is the sea.
    pub into: Option<u32>,
    /// The lowest tile of the block that it runs into.
    pub toward: Tile,
    /// How deep water would stand here before it spilled over.
    pub ponding: i16,
    /// Rain on this block alone, from 0 up.
    pub rain: f32,
    /// The rain that passes through, in tiles' worth.
    pub flow: f32,
}

/// The lowest tile of each block.
pub(crate) fn lows(elevation: &Layer<i16>, water: &Layer<Water>) -> Layer<Low> {
    let size = elevation.size();
    let step = block_side(size);
    Layer::from_fn(size.coarser(step), |block| {
        let corner = Tile::new(block.x * step, block.y * step);
        let mut lowest = (i16::MAX, corner);
        for y in corner.y..size.height().min(corner.y + step) {
            let row = &elevation.row(y)[corner.x as usize..];
            for (x, &height) in (corner.x..corner.x + step).zip(row) {
                if height < lowest.0 {
                    lowest = (height, Tile::new(x, y));
                }
            }
        }
        Low {
            tile: lowest.1,
            height: lowest.0.max(0),
            sea: water[lowest.1] == Water::Sea,
        }
    })
}

fn block_side(size: Size) -> i32 {
    (size.span().sqrt() / 6.4).round().max(1.0) as i32
}

/// Every block of land, each after the one that it runs into.
pub(crate) fn drains(settings: &Settings, lows: &Layer<Low>, rain: &Field) -> Vec<Drain> {
    let mut drains = flood(settings.seed, lows);
    let block_area = settings.size.area() as f32 / lows.size().area() as f32;
    for index in (0..drains.len()).rev() {
        let drain = &mut drains[index];
        let Low { tile, height, .. } = drain.low;
        let wet = rain.at(tile.x as f32, tile.y as f32) + 0.6 * lean(settings.wetness);
        drain.rain = (0.8 + wet + f32::from(height.min(2000)) / 2500.0).max(0.05);
        drain.flow += drain.rain * block_area;
        let flow = drain.flow;
        if let Some(into) = drain.into {
            drains[into as usize].flow += flow;
        }
    }
    drains
}

/// Climbs from the sea, always from the lowest block reached so far. Past the rim of a hollow
/// that leads down to its floor first, so water leaves a hollow along its valleys.
fn flood(seed: u64, lows: &Layer<Low>) -> Vec<Drain> {
    let grid = lows.size();
    let mut reached = Layer::from_fn(grid, |block| lows[block].sea);
    let mut drains: Vec<Drain> = Vec::new();
    let mut blocks: Vec<Block> = Vec::new();
    let mut waiting = ByHeight::default();
    let drain = |low: Low, into, toward: Low, spill: i16| Drain {
        low,
        into,
        toward: toward.tile,
        ponding: (spill - low.height).max(0),
        rain: 0.0,
        flow: 0.0,
    };
    for block in grid.tiles().filter(|&block| !lows[block].sea) {
        let seas = grid.beside(block).filter(|&next| lows[next].sea);
        if let Some(sea) = seas.min_by_key(|sea| sea.scatter(seed)) {
            reached[block] = true;
            waiting.push(lows[block].height, drains.len());
            drains.push(drain(lows[block], None, lows[sea], 0));
            blocks.push(block);
        }
    }
    while let Some(index) = waiting.pop() {
        let Drain { low, ponding, .. } = drains[index];
        for block in grid.around(blocks[index]) {
            if !std::mem::replace(&mut reached[block], true) {
                waiting.push(lows[block].height, drains.len());
                drains.push(drain(
                    lows[block],
                    Some(index as u32),
                    low,
                    low.height + ponding,
                ));
                blocks.push(block);
            }
        }
    }
    drains
}

/// A queue that gives out its lowest item first, in constant time.
#[derive(Default)]
struct ByHeight {
    /// The latest item at each height.
    latest: Vec<Option<u32>>,
    /// For each item, the one before it at the same height.
    earlier: Vec<Option<u32>>,
    lowest: usize,
}

impl ByHeight {
    /// Items must be numbered in the order in which they are pushed.
    fn push(&mut self, height: i16, item: usize) {
        let height = height as usize / 4;
        if self.latest.len() <= height {
            self.latest.resize(height + 1, None);
        }
        self.earlier.push(self.latest[height].replace(item as u32));
        self.lowest = self.lowest.min(height);
    }

    fn pop(&mut self) -> Option<usize> {
        self.lowest += self.latest[self.lowest..]
            .iter()
            .position(Option::is_some)?;
        let item = self.latest[self.lowest]? as usize;
        self.latest[self.lowest] = self.earlier[item];
        Some(item)
    }
}
