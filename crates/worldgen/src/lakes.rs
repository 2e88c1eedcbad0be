//! Seas, and the lakes that fill hollows.

use crate::crowd::Crowd;
use crate::drainage::Drain;
use crate::settings::lean;
use crate::{Layer, Regions, Settings, Tile, Water};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Sorts what lies below sea level into seas, and small enclosed waters, which are lakes.
pub(crate) fn seas(elevation: &mut Layer<i16>) -> Layer<Water> {
    let size = elevation.size();
    let waters = Regions::of(elevation, |height| height < 0);
    let largest = waters.areas().iter().copied().max().unwrap_or(0);
    let mut is_sea: Vec<bool> = waters
        .areas()
        .iter()
        .map(|&area| area >= largest.min(size.area() / 60))
        .collect();
    for y in 0..size.height() {
        for (columns, region) in waters.in_row(y) {
            let at_side = columns.start == 0 || columns.end == size.width() as usize;
            is_sea[region] |= y == 0 || y == size.height() - 1 || at_side && !size.wraps();
        }
    }
    let mut water = Layer::filled(size, Water::Land);
    water
        .par_rows_mut()
        .zip(elevation.par_rows_mut())
        .for_each(|((y, water), (_, heights))| {
            for (columns, region) in waters.in_row(y) {
                water[columns.clone()].fill(if is_sea[region] {
                    Water::Sea
                } else {
                    Water::Lake
                });
                if !is_sea[region] {
                    heights[columns].fill(0);
                }
            }
        });
    water
}

/// Water standing above sea level.
pub(crate) struct Lake {
    pub tiles: Vec<Tile>,
    pub level: i16,
}

/// Fills the deepest well-fed hollows, until lakes have their share of the map.
pub(crate) fn fill_hollows(
    settings: &Settings,
    elevation: &Layer<i16>,
    drains: &[Drain],
    water: &mut Layer<Water>,
) -> Vec<Lake> {
    let size = settings.size;
    let share = settings.lake_share() * (0.6 + 0.4 * lean(settings.wetness));
    let mut budget = (share * size.area() as f32) as usize;
    let largest = (size.span() * 0.3).max(5.0);
    let promise = |drain: &Drain| f32::from(drain.ponding) * drain.flow.sqrt();
    let is_floor = |drain: &&Drain| {
        drain.ponding > 8 && drain.flow > 3.0 && elevation[drain.toward] >= drain.low.height
    };
    let mut hollows: Vec<&Drain> = drains.iter().filter(is_floor).collect();
    hollows.sort_by_cached_key(|drain| Reverse(promise(drain) as u32));

    let (mut lakes, mut floors) = (Vec::new(), Crowd::new(size, largest.sqrt() * 2.5));
    for hollow in hollows {
        let floor = hollow.low.tile;
        if budget < 2 {
            break;
        } else if !floors.has_room(floor) {
            continue;
        }
        let luck = (floor.scatter(settings.seed) % 100) as f32 / 100.0;
        let most = budget.min(2 + (largest * (0.1 + 1.5 * luck * luck * luck)) as usize);
        let lake = spread(floor, most, elevation, water);
        if lake.tiles.len() >= 2 {
            budget -= lake.tiles.len();
            lake.tiles
                .iter()
                .for_each(|&tile| water[tile] = Water::Lake);
            floors.add(floor);
            lakes.push(lake);
        }
    }
    lakes
}

/// Raises water from `floor` until it covers `most` tiles or would touch other water.
fn spread(floor: Tile, most: usize, elevation: &Layer<i16>, water: &Layer<Water>) -> Lake {
    let size = elevation.size();
    let mut lake = Lake {
        tiles: Vec::new(),
        level: 0,
    };
    let mut seen = FxHashSet::from_iter([floor]);
    let mut shore = BinaryHeap::from([Reverse((elevation[floor], floor))]);
    while let Some(Reverse((height, tile))) = shore.pop() {
        if lake.tiles.len() == most
            || size
                .around(tile)
                .chain([tile])
                .any(|near| water[near] != Water::Land)
        {
            break;
        }
        lake.tiles.push(tile);
        lake.level = lake.level.max(height);
        let fresh = size.beside(tile).filter(|&next| seen.insert(next));
        shore.extend(fresh.map(|next| Reverse((elevation[next], next))));
    }
    // It can stand no higher than the lowest point of its rim.
    let rim = lake.tiles.iter().flat_map(|&tile| size.beside(tile));
    let held = FxHashSet::from_iter(lake.tiles.iter().copied());
    lake.level = rim
        .filter(|tile| !held.contains(tile))
        .map(|tile| elevation[tile])
        .fold(lake.level, i16::min);
    lake
}
