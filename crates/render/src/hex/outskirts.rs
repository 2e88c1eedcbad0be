//! The land beyond the edge of an open map: its ground goes on, and fades into the dark.

use super::lattice::{AROUND, CELL, cell_of};
use super::terrain::{Terrain, Tile};
use glam::IVec2;
use std::collections::VecDeque;
use wayworn_formats::hex::Hex;

/// How far it reaches, in cells.
const DEPTH: i32 = 15;
const SIDE: i32 = Hex::SIDE + 2 * DEPTH;
/// How dark it is right at the edge, which shows where the player can go no farther.
const THRESHOLD: f32 = 0.3;

/// By cell, on a grid wider than that of the hexes.
#[derive(Default)]
pub struct Outskirts(Vec<Option<(Tile, f32)>>);

impl Outskirts {
    /// A map that is mostly walled in has none.
    pub fn of(terrain: &Terrain) -> Self {
        let is_void = |cell| terrain.tile(cell).ground.is_none();
        let sides = |cell: IVec2| AROUND.into_iter().step_by(2).map(move |step| cell + step);
        let cells = Hex::all().map(cell_of).filter(|it| !is_void(*it));
        let edge = cells.filter(|cell| sides(*cell).any(is_void));
        let (walled, open): (Vec<_>, Vec<_>) = edge.partition(|it| terrain.is_barrier(*it));
        if 3 * open.len() <= walled.len() {
            return Self::default();
        }
        let mut tiles = vec![None; (SIDE * SIDE) as usize];
        let mut front: VecDeque<_> = open.into_iter().map(|it| (it, it)).collect();
        while let Some((cell, source)) = front.pop_front() {
            for next in sides(cell).filter(|it| is_void(*it)) {
                let away = ((next - source).as_vec2() * CELL).length() / CELL.x / DEPTH as f32;
                let darkness = 1.0 - (1.0 - THRESHOLD) * (1.0 - away * away) * (1.0 - away * 0.5);
                let Some(slot) = index(next).map(|it| &mut tiles[it]) else {
                    continue;
                };
                if away < 1.0 && slot.is_none_or(|(_, known)| darkness < known) {
                    *slot = Some((terrain.tile(source), darkness));
                    front.push_back((next, source));
                }
            }
        }
        Self(tiles)
    }

    /// Its ground, and how dark that is from 0 to 1.
    #[inline]
    pub fn at(&self, cell: IVec2) -> Option<(Tile, f32)> {
        *self.0.get(index(cell)?)?
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        let numbers = (0..).zip(&self.0).filter(|(_, it)| it.is_some());
        numbers.map(|(at, _)| IVec2::new(at % SIDE, at / SIDE) - DEPTH)
    }
}

#[inline]
fn index(cell: IVec2) -> Option<usize> {
    let IVec2 { x, y } = cell + DEPTH;
    ((0..SIDE).contains(&x) && (0..SIDE).contains(&y)).then(|| (y * SIDE + x) as usize)
}
