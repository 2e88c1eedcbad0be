//! Tiles, and flat arrays with one value for each.

use crate::chance::scramble;
use crate::{Direction, Error};
use rayon::prelude::*;
use std::ops::{Index, IndexMut};

/// A square of the map, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

impl Tile {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Random bits that belong to this tile, and differ for each `salt`.
    pub fn scatter(self, salt: u64) -> usize {
        let place = u64::from(self.x as u32) << 32 | u64::from(self.y as u32);
        (scramble(place ^ salt.wrapping_mul(0x2545_F491_4F6C_DD1D)) >> 33) as usize
    }
}

/// The eight neighbours, clockwise from north.
pub(crate) const AROUND: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// The sides through which a road or river leaves a tile. Bit 0 is north, and so on clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Links(pub u8);

impl Links {
    pub fn has(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn add(&mut self, side: Direction) {
        self.0 |= 1 << side as u8;
    }

    pub fn remove(&mut self, side: Direction) {
        self.0 &= !(1 << side as u8);
    }
}

/// The extent of a map in tiles, and whether its east edge meets its west edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: i32,
    height: i32,
    wraps: bool,
}

impl Size {
    /// The shortest side of a world.
    pub const MIN_SIDE: u64 = 16;
    /// The longest side of a world.
    pub const MAX_SIDE: u64 = 16_384;
    /// The most tiles in a world: 8192x8192, which takes about a gigabyte.
    pub const MAX_TILES: u64 = 1 << 26;

    /// The size of a world, if it is within the limits.
    pub fn new(width: u64, height: u64) -> Result<Self, Error> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) && width * height <= Self::MAX_TILES {
            Ok(Self::of(width as i32, height as i32))
        } else {
            Err(Error::Size { width, height })
        }
    }

    /// The size of any grid, with no regard to the limits of a world that is generated.
    pub const fn of(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            wraps: false,
        }
    }

    /// The same extent, with the east and west edges joined or not.
    pub fn wrapping(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    pub fn width(self) -> i32 {
        self.width
    }

    pub fn height(self) -> i32 {
        self.height
    }

    pub fn wraps(self) -> bool {
        self.wraps
    }

    /// The number of tiles.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The side of a square of the same area. Features are scaled by it.
    pub fn span(self) -> f32 {
        (self.area() as f32).sqrt()
    }

    /// Where `tile` is in a row-major array.
    #[inline]
    pub fn index(self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    /// Every tile, in row-major order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Tile::new(x, y)))
    }

    /// The tile `dx` east and `dy` south of `tile`, unless that is off the map.
    #[inline]
    pub fn offset(self, tile: Tile, (dx, dy): (i32, i32)) -> Option<Tile> {
        let (mut x, y) = (tile.x + dx, tile.y + dy);
        if !(0..self.width).contains(&x) {
            x = self.wraps.then(|| x.rem_euclid(self.width))?;
        }
        (0..self.height).contains(&y).then_some(Tile::new(x, y))
    }

    /// The tile across one side of `tile`.
    #[inline]
    pub fn step(self, tile: Tile, side: Direction) -> Option<Tile> {
        self.offset(tile, side.offset())
    }

    /// The tiles that share a side with `tile`.
    pub fn beside(self, tile: Tile) -> impl Iterator<Item = Tile> {
        Direction::ALL
            .into_iter()
            .filter_map(move |side| self.step(tile, side))
    }

    /// The tiles that share a side or a corner with `tile`.
    pub fn around(self, tile: Tile) -> impl Iterator<Item = Tile> {
        AROUND
            .into_iter()
            .filter_map(move |offset| self.offset(tile, offset))
    }

    /// The side of `from` that `to` lies across, if they share one.
    pub fn side_toward(self, from: Tile, to: Tile) -> Option<Direction> {
        let offset = self.between(from, to);
        Direction::ALL
            .into_iter()
            .find(|side| side.offset() == offset)
    }

    /// The shortest offset that leads from one tile to another.
    #[inline]
    pub fn between(self, from: Tile, to: Tile) -> (i32, i32) {
        let mut dx = to.x - from.x;
        if self.wraps && dx.abs() * 2 > self.width {
            dx -= self.width * dx.signum();
        }
        (dx, to.y - from.y)
    }

    /// The distance as the crow flies.
    #[inline]
    pub fn distance(self, from: Tile, to: Tile) -> f32 {
        let (dx, dy) = self.between(from, to);
        ((dx * dx + dy * dy) as f32).sqrt()
    }

    /// A grid over the same map with one cell for each `step` by `step` tiles.
    pub(crate) fn coarser(self, step: i32) -> Self {
        let cells = |tiles: i32| (tiles + step - 1) / step;
        Self {
            width: cells(self.width),
            height: cells(self.height),
            ..self
        }
    }
}

/// One value for each tile, in row-major order.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Layer<T> {
    size: Size,
    cells: Vec<T>,
}

/// Less work than this many cells is not worth handing to another thread.
const CELLS_PER_TASK: usize = 4096;

impl<T: Copy + Send + Sync> Layer<T> {
    /// A layer that holds `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        // Touching fresh memory costs more than most passes do, so threads share it.
        let cells = rayon::iter::repeat_n(value, size.area());
        Self {
            size,
            cells: cells.with_min_len(CELLS_PER_TASK * 16).collect(),
        }
    }

    /// A layer that holds what `value` gives for each tile, worked out in parallel.
    pub fn from_fn(size: Size, value: impl Fn(Tile) -> T + Sync) -> Self {
        let mut layer = Self::filled(size, value(Tile::default()));
        layer.par_rows_mut().for_each(|(y, row)| {
            for (x, cell) in (0..).zip(row) {
                *cell = value(Tile::new(x, y));
            }
        });
        layer
    }

    /// A layer of values in row-major order. Any that are missing are `filler`.
    pub fn from_cells(size: Size, mut cells: Vec<T>, filler: T) -> Self {
        cells.resize(size.area(), filler);
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// All values, in row-major order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn row(&self, y: i32) -> &[T] {
        &self.cells[self.size.index(Tile::new(0, y))..][..self.size.width as usize]
    }

    /// Copies row `y` with one more cell at each end. Past an edge that does not wrap, the edge
    /// repeats.
    pub(crate) fn padded_row(&self, y: i32) -> Vec<T> {
        let row = self.row(y.clamp(0, self.size.height - 1));
        let (first, last) = (&row[..1], &row[row.len() - 1..]);
        if self.size.wraps {
            [last, row, first]
        } else {
            [first, row, last]
        }
        .concat()
    }

    /// Each row with its `y`, for threads to share.
    pub(crate) fn par_rows_mut(&mut self) -> impl IndexedParallelIterator<Item = (i32, &mut [T])> {
        let width = self.size.width as usize;
        let rows_per_task = CELLS_PER_TASK.div_ceil(width);
        let rows = (0..self.size.height)
            .into_par_iter()
            .zip(self.cells.par_chunks_mut(width));
        rows.with_min_len(rows_per_task)
            .with_max_len(rows_per_task * 2)
    }
}

impl<T> Index<Tile> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.size.index(tile)]
    }
}

impl<T> IndexMut<Tile> for Layer<T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.cells[self.size.index(tile)]
    }
}
