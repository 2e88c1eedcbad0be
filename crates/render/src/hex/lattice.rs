//! The straight rows and columns that hexes zigzag along. Each hex lies in the cell of its
//! column and row, so ground and walls that are drawn by cell have straight edges.

use crate::grain::cell_at;
use glam::{IVec2, Vec2, ivec2, vec2};
use wayworn_formats::hex::Hex;

/// A cell's true width and depth, in pixels before foreshortening.
pub const CELL: Vec2 = vec2(27.712_812, 32.0);

/// The eight cells around one, clockwise in the drawing from the one above.
pub const AROUND: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];

pub fn cell_of(hex: Hex) -> IVec2 {
    ivec2(hex.column(), hex.row())
}

pub fn hex_of(cell: IVec2) -> Option<Hex> {
    Hex::at(cell.x, cell.y)
}

/// The pixel in the middle of a cell.
pub fn middle(cell: IVec2) -> IVec2 {
    ivec2(24 * cell.x + 16 * cell.y + 4, 12 * cell.y - 6 * cell.x + 3)
}

/// Where a pixel is, in columns and rows. The middle of a cell is at its number plus a half.
#[inline]
pub fn place_at(pixel: IVec2) -> Vec2 {
    let Vec2 { x, y } = pixel.as_vec2() - vec2(3.5, 2.5);
    vec2(x / 32.0 - y / 24.0, x / 64.0 + y / 16.0) + 0.5
}

/// A value at `place`, from those at the middles of the four cells around it.
#[inline]
pub fn blend_cells(place: Vec2, value: impl Fn(IVec2) -> f32) -> f32 {
    let cell = cell_at(place - 0.5);
    let share = place - 0.5 - cell.as_vec2();
    let row = |cell| value(cell) * (1.0 - share.x) + value(cell + IVec2::X) * share.x;
    row(cell) * (1.0 - share.y) + row(cell + IVec2::Y) * share.y
}
