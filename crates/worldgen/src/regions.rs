//! Connected areas, such as landmasses and seas.

use crate::{Layer, Size, Tile};
use rayon::prelude::*;
use std::ops::Range;

/// The areas of a layer whose tiles pass a test and share sides. They are kept as runs along rows,
/// which are far fewer than tiles.
pub struct Regions {
    runs: Vec<Run>,
    /// Where each row's runs begin, and lastly where they end.
    rows: Vec<usize>,
    areas: Vec<usize>,
}

#[derive(Clone)]
struct Run {
    columns: Range<i32>,
    region: usize,
}

impl Regions {
    /// Finds the regions, and numbers them from 0 in the order in which they are met.
    pub fn of<T: Copy + Send + Sync>(layer: &Layer<T>, inside: impl Fn(T) -> bool + Sync) -> Self {
        let size = layer.size();
        let rows = (0..size.height()).into_par_iter().with_min_len(32);
        let run = |stretch: Range<usize>| Run {
            columns: stretch.start as i32..stretch.end as i32,
            region: 0,
        };
        let by_row: Vec<Vec<Run>> = rows
            .map(|y| {
                stretches(layer.row(y), &inside)
                    .into_iter()
                    .map(run)
                    .collect()
            })
            .collect();
        let mut regions = Self {
            runs: by_row.concat(),
            rows: vec![0],
            areas: Vec::new(),
        };
        for runs in &by_row {
            regions
                .rows
                .push(regions.rows[regions.rows.len() - 1] + runs.len());
        }
        let mut sets = regions.touching_runs(size);
        for index in 0..regions.runs.len() {
            let first = sets.first_of(index);
            if first == index {
                regions.runs[index].region = regions.areas.len();
                regions.areas.push(0);
            }
            let region = regions.runs[first].region;
            regions.runs[index].region = region;
            regions.areas[region] += regions.runs[index].columns.len();
        }
        regions
    }

    fn touching_runs(&self, size: Size) -> Sets {
        let mut sets = Sets::new(self.runs.len());
        for ends in self.rows.windows(3) {
            let (mut above, mut below) = (ends[0], ends[1]);
            while above < ends[1] && below < ends[2] {
                let (upper, lower) = (&self.runs[above].columns, &self.runs[below].columns);
                if upper.start < lower.end && lower.start < upper.end {
                    sets.join(above, below);
                }
                *if upper.end < lower.end {
                    &mut above
                } else {
                    &mut below
                } += 1;
            }
        }
        for ends in self
            .rows
            .windows(2)
            .filter(|ends| size.wraps() && ends[0] < ends[1])
        {
            let (west, east) = (ends[0], ends[1] - 1);
            if self.runs[west].columns.start == 0 && self.runs[east].columns.end == size.width() {
                sets.join(west, east);
            }
        }
        sets
    }

    /// The number of tiles in each region.
    pub fn areas(&self) -> &[usize] {
        &self.areas
    }

    /// The fraction of all the regions' tiles that the `count` largest hold.
    pub fn share_of_largest(&self, count: usize) -> f32 {
        let mut areas = self.areas.clone();
        areas.sort_unstable_by(|a, b| b.cmp(a));
        areas.iter().take(count).sum::<usize>() as f32 / areas.iter().sum::<usize>().max(1) as f32
    }

    /// The region that `tile` is in, if any.
    pub fn at(&self, tile: Tile) -> Option<usize> {
        let runs = self.runs_of(tile.y);
        let run = runs.get(runs.partition_point(|run| run.columns.end <= tile.x))?;
        run.columns.contains(&tile.x).then_some(run.region)
    }

    /// The stretches of row `y` that are in a region, each with that region.
    pub(crate) fn in_row(&self, y: i32) -> impl Iterator<Item = (Range<usize>, usize)> {
        let stretch = |run: &Run| {
            (
                run.columns.start as usize..run.columns.end as usize,
                run.region,
            )
        };
        self.runs_of(y).iter().map(stretch)
    }

    fn runs_of(&self, y: i32) -> &[Run] {
        &self.runs[self.rows[y as usize]..self.rows[y as usize + 1]]
    }
}

/// The stretches of `row` whose cells pass a test.
pub(crate) fn stretches<T: Copy>(row: &[T], inside: impl Fn(T) -> bool) -> Vec<Range<usize>> {
    /// Stretches are mostly long, and a whole block is tested in one instruction.
    const BLOCK: usize = 16;
    let next = |from: usize, wanted: bool| {
        let blocks = row[from..].as_chunks::<BLOCK>().0.iter();
        let lacks = |block: &&[T; BLOCK]| {
            block
                .iter()
                .fold(true, |all, &cell| all & (inside(cell) != wanted))
        };
        let from = from + blocks.take_while(lacks).count() * BLOCK;
        row[from..]
            .iter()
            .position(|&cell| inside(cell) == wanted)
            .map(|offset| from + offset)
    };
    let (mut stretches, mut end) = (Vec::new(), 0);
    while let Some(start) = next(end, true) {
        end = next(start, false).unwrap_or(row.len());
        stretches.push(start..end);
    }
    stretches
}

/// Numbered items that are joined into ever fewer sets.
pub(crate) struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The lowest item in the same set.
    pub fn first_of(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    /// Joins two items' sets, and says whether they were apart.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.first_of(one), self.first_of(other));
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_join_by_sides_and_across_the_seam() {
        let rows = ["#.#.#", "###..", "...#."];
        let areas = |wraps| {
            let size = Size::of(5, 3).wrapping(wraps);
            let layer = Layer::from_fn(size, |t| rows[t.y as usize].as_bytes()[t.x as usize]);
            Regions::of(&layer, |cell| cell == b'#').areas
        };
        assert_eq!(areas(false), [5, 1, 1]);
        assert_eq!(areas(true), [6, 1]);
    }
}
