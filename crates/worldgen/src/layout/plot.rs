//! A place that is walked through cell by cell.

use super::steps_from;
use crate::{Chance, Layer, Size, Tile};

/// What is on one cell of a [`Plot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Outside,
    Wall,
    Water,
    Tree,
    Bush,
    Rock,
    /// The country's own ground.
    Ground,
    /// The ground of a house or a cave.
    Floor,
    Road,
    Door,
    /// Where the party arrives.
    Start,
    /// The way out.
    Exit,
    /// Where an encounter may form up.
    Muster,
    /// Someone or something stands here, and can be walked round.
    Post(Post),
}

/// A part for the caller to cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    /// Whoever lives in the house of this number, from 0.
    Resident(u8),
    /// In the back corners of each house.
    Bed,
    Table,
    /// Someone out of doors.
    Passerby,
    /// What a square or a glade is built round.
    Centrepiece,
    Guard,
    Chief,
    Hoard,
}

impl Cell {
    /// Whether it can be stood on, once any door is open.
    pub fn is_open(self) -> bool {
        matches!(
            self,
            Self::Ground
                | Self::Floor
                | Self::Road
                | Self::Door
                | Self::Start
                | Self::Exit
                | Self::Muster
        )
    }

    fn is_solid(self) -> bool {
        matches!(self, Self::Outside | Self::Wall | Self::Water | Self::Door)
    }
}

/// A town, lair or glade. Every open cell can be reached from the start without crossing an exit,
/// and no two cells meet only across the corner of a wall or of water.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub cells: Layer<Cell>,
}

impl Plot {
    pub(super) fn new(width: i32, height: i32, cell: Cell) -> Self {
        Self {
            cells: Layer::filled(Size::of(width, height), cell),
        }
    }

    /// The cells that hold `cell`, in reading order.
    pub fn find(&self, cell: Cell) -> impl Iterator<Item = Tile> {
        self.cells
            .size()
            .tiles()
            .filter(move |&tile| self.cells[tile] == cell)
    }

    pub(super) fn paint(&mut self, tiles: impl IntoIterator<Item = Tile>, cell: Cell) {
        tiles.into_iter().for_each(|tile| self.cells[tile] = cell);
    }

    /// The cells within a ragged oval, leaving a rim of `rim` cells round the plot.
    pub(super) fn oval(
        &self,
        centre: Tile,
        (across, down): (f32, f32),
        rim: i32,
        chance: &mut Chance,
    ) -> Vec<Tile> {
        let size = self.cells.size();
        let waves = [2.0, 3.0, 5.0].map(|count| (count, chance.between(0.0, 7.0)));
        let inside = |tile: &Tile| {
            let (x, y) = (
                (tile.x - centre.x) as f32 / across,
                (tile.y - centre.y) as f32 / down,
            );
            let ripple: f32 = waves
                .iter()
                .map(|(count, phase)| libm::sinf(count * libm::atan2f(y, x) + phase))
                .sum();
            x * x + y * y <= 1.0 + 0.12 * ripple
        };
        super::rectangle(
            Tile::new(rim, rim),
            Tile::new(size.width() - 1 - rim, size.height() - 1 - rim),
        )
        .filter(inside)
        .collect()
    }

    /// Whether something could stand on `tile` without being in anyone's way.
    fn has_room(&self, tile: Tile) -> bool {
        let plain = |tile| matches!(self.cells[tile], Cell::Ground | Cell::Floor | Cell::Road);
        plain(tile)
            && self
                .cells
                .size()
                .around(tile)
                .filter(|&next| plain(next))
                .count()
                == 8
    }

    /// Puts `cell` as near to `place` as it can stand without being in anyone's way.
    pub(super) fn place_near(&mut self, place: Tile, cell: Cell) {
        let size = self.cells.size();
        let free = size.tiles().filter(|&tile| self.has_room(tile));
        let nearest = free.min_by_key(|&tile| (size.distance(tile, place) * 16.0) as u32);
        self.paint(nearest, cell);
    }

    /// Strews `obstacles` over the ground: on `percent` of its rim, and thinly within.
    pub(super) fn overgrow(&mut self, obstacles: &[Cell], percent: usize, chance: &mut Chance) {
        let size = self.cells.size();
        for tile in size.tiles() {
            let near =
                |wanted: fn(Cell) -> bool| size.around(tile).any(|next| wanted(self.cells[next]));
            let at_rim = near(|cell| cell == Cell::Outside)
                && !near(|cell| matches!(cell, Cell::Exit | Cell::Start | Cell::Post(_)));
            let grows = if at_rim {
                chance.percent(70)
            } else {
                self.has_room(tile) && chance.percent(percent)
            };
            if grows && self.cells[tile] == Cell::Ground {
                self.cells[tile] = chance.pick(obstacles);
            }
        }
    }

    /// Closes gaps across corners, and fills what cannot be reached with `filler`.
    pub(super) fn seal(&mut self, filler: Cell) {
        let size = self.cells.size();
        while let Some((gap, solid)) = size.tiles().find_map(|tile| self.corner_gap(tile)) {
            self.cells[gap] = solid;
        }
        let Some(start) = self.find(Cell::Start).next() else {
            return;
        };
        let steps = steps_from(size, start, |from, _, to| {
            self.cells[from] != Cell::Exit && self.cells[to].is_open()
        });
        let cut_off: Vec<Tile> = size
            .tiles()
            .filter(|&tile| self.cells[tile].is_open() && steps[tile].is_none())
            .collect();
        self.paint(cut_off, filler);
    }

    /// If the square of four cells from `corner` is a checkerboard, a cell to fill, and with what.
    fn corner_gap(&self, corner: Tile) -> Option<(Tile, Cell)> {
        let size = self.cells.size();
        let [a, b, c, d] =
            [(0, 0), (1, 1), (1, 0), (0, 1)].map(|offset| size.offset(corner, offset));
        let (one, other) = ([a?, b?], [c?, d?]);
        [(one, other), (other, one)]
            .into_iter()
            .find_map(|(solids, gaps)| {
                let is_solid = |tile: &Tile| self.cells[*tile].is_solid();
                let needed = |&tile: &Tile| {
                    !matches!(
                        self.cells[tile],
                        Cell::Ground | Cell::Floor | Cell::Tree | Cell::Bush | Cell::Rock
                    )
                };
                let gap = gaps.into_iter().min_by_key(needed)?;
                (solids.iter().all(is_solid) && !gaps.iter().any(is_solid))
                    .then(|| (gap, self.cells[solids[0]]))
            })
    }
}
