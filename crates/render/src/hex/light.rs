//! How much light reaches each cell, and what that does to colours.

use super::lattice::{AROUND, CELL, blend_cells, cell_of, hex_of, middle, place_at};
use super::painter::PIECE;
use super::{Figure, Scene, Terrain};
use crate::canvas::{Canvas, Color, Rect};
use crate::grain::cell_at;
use glam::{IVec2, Vec4, ivec2, vec4};
use rustc_hash::FxHashMap;
use wayworn_formats::hex::Hex;

/// No light reaches farther, in hexes.
const MAX_RADIUS: u32 = 24;
/// What white becomes in no light at all, and under a lamp.
const DARK: Vec4 = vec4(0.17, 0.19, 0.33, 1.0);
const LAMP: Vec4 = vec4(1.0, 0.88, 0.66, 1.0);
/// How many pixels side by side share one tint.
pub const PATCH: usize = 4;
/// The pixels between two samples of the light, across and down.
const KNOT: IVec2 = ivec2(16, 8);
const KNOTS_ACROSS: usize = (PIECE / KNOT.x) as usize + 1;

/// What each channel is multiplied by, out of 256.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Tint([u16; 4]);

impl Tint {
    pub const DAY: Self = Self([256; 4]);
    pub const WOUND: Self = Self([256, 120, 110, 256]);

    /// As one vector of channels.
    #[inline]
    pub fn apply(self, pixels: &mut [Color; PATCH]) {
        let by: [u16; 4 * PATCH] = bytemuck::cast([self.0; PATCH]);
        let channels: [u8; 4 * PATCH] = bytemuck::cast(*pixels);
        let lit: [u8; 4 * PATCH] = std::array::from_fn(|at| scale(channels[at], by[at]));
        *pixels = bytemuck::cast(lit);
    }
}

#[inline]
fn scale(channel: u8, by: u16) -> u8 {
    (u16::from(channel).wrapping_mul(by) >> 8) as u8
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lamp {
    cell: IVec2,
    /// In pixels, while it is carried between two hexes.
    offset: IVec2,
    reach: i32,
    percent: u32,
}

/// The hexes that a lamp lights, and how well from 0 to 1.
type Pool = Vec<(Hex, f32)>;

impl Lamp {
    fn of(figure: &Figure) -> Self {
        let (cell, is_carried) = (cell_of(figure.hex), figure.kind == super::Kind::Critter);
        let at = IVec2::from(figure.hex.screen()) + IVec2::from(figure.offset);
        Self {
            cell,
            offset: if is_carried {
                at - middle(cell)
            } else {
                IVec2::ZERO
            },
            reach: figure.light_radius.min(MAX_RADIUS) as i32 + 1,
            percent: figure.light_percent.min(100),
        }
    }

    /// The pixels of the ground that it may light.
    pub fn area(&self) -> Rect {
        let half = ivec2(28, 12) * self.reach + ivec2(40, 18) + KNOT;
        let corner = middle(self.cell) + self.offset - half;
        Rect::new(corner.x, corner.y, 2 * half.x, 2 * half.y)
    }

    fn pool(&self, terrain: &Terrain) -> Pool {
        let (reach, strength) = (self.reach, self.percent as f32 / 100.0);
        let shift = place_at(self.offset) - place_at(IVec2::ZERO);
        let steps = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y)));
        let lit = steps.filter_map(|step| {
            let share = ((step.as_vec2() - shift) * CELL).length() / (reach as f32 * CELL.x);
            let hex = hex_of(self.cell + step).filter(|_| share < 1.0)?;
            let length = step.abs().max_element();
            let passed = |at| cell_at(step.as_vec2() * (at as f32 / length as f32) + 0.5);
            let is_reached = (1..length).all(|at| !terrain.is_barrier(self.cell + passed(at)));
            is_reached.then_some((hex, strength * (1.0 - share * share) * (1.0 - share * 0.5)))
        });
        lit.collect()
    }
}

#[derive(Default)]
pub struct Lighting {
    ambient: Option<u32>,
    lamps: Vec<Lamp>,
    pools: FxHashMap<Lamp, Pool>,
    /// Lamplight by hex, from 0 to 1. Empty without lamps.
    levels: Vec<f32>,
    /// By lamplight, from 0 to 255.
    tints: Vec<Tint>,
}

impl Lighting {
    /// Makes it true of all that is seen in `view`.
    pub fn update(&mut self, scene: &Scene, view: Rect) {
        let percent = scene.ambient.min(100);
        if self.ambient.replace(percent) != Some(percent) {
            let ambient = DARK.lerp(Vec4::ONE, percent as f32 / 100.0);
            let tint = |level| {
                let lit = ambient.lerp(LAMP.max(ambient), (level as f32 / 220.0).min(1.0));
                Tint((lit * 256.0).round().to_array().map(|it| it as u16))
            };
            self.tints = (0..256).map(tint).collect();
        }
        let figures = if percent < 100 { scene.figures } else { &[] };
        let lamps = figures
            .iter()
            .filter(|it| it.light_radius > 0)
            .map(Lamp::of);
        // What stands below the view may reach up into it.
        let near = view.inset(-2 * PIECE);
        let lamps: Vec<_> = lamps
            .filter(|it| it.area().overlap(near).is_some())
            .collect();
        if lamps == self.lamps {
            return;
        }
        self.levels.clear();
        self.levels.resize(Hex::COUNT, 0.0);
        let mut earlier = std::mem::take(&mut self.pools);
        for lamp in &lamps {
            let find = || {
                earlier
                    .remove(lamp)
                    .unwrap_or_else(|| lamp.pool(scene.terrain))
            };
            for (hex, strength) in self.pools.entry(*lamp).or_insert_with(find) {
                let level = &mut self.levels[hex.index()];
                *level += (1.0 - *level) * *strength;
            }
        }
        self.lamps = lamps;
    }

    pub fn lamps(&self) -> &[Lamp] {
        &self.lamps
    }

    pub fn ambient(&self) -> Tint {
        self.tint(0.0)
    }

    /// The faces of a wall take the light of the cells in front of them.
    pub fn at(&self, hex: Hex, is_wall: bool) -> Tint {
        if self.lamps.is_empty() {
            return self.ambient();
        }
        let in_front = if is_wall { &AROUND[4..7] } else { &[] };
        let levels = in_front.iter().map(|step| self.level(cell_of(hex) + step));
        self.tint(levels.fold(self.level(cell_of(hex)), f32::max))
    }

    /// Lights a piece of the ground whose top left is at `origin`.
    pub fn fall_on(&self, piece: &mut Canvas, origin: IVec2, has_lamp: bool) {
        const ACROSS: usize = PIECE as usize / PATCH;
        const PER_KNOT: usize = KNOT.x as usize / PATCH;
        let (patches, ambient) = (piece.pixels_mut().as_chunks_mut().0, self.ambient());
        if !has_lamp {
            if ambient != Tint::DAY {
                patches.iter_mut().for_each(|it| ambient.apply(it));
            }
            return;
        }
        let knots = |row: i32| -> [f32; KNOTS_ACROSS] {
            let place = |column| place_at(origin + ivec2(column as i32, row) * KNOT);
            std::array::from_fn(|column| blend_cells(place(column), |cell| self.level(cell)))
        };
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let mut above = knots(0);
        for (row, band) in (1..).zip(patches.chunks_mut(ACROSS * KNOT.y as usize)) {
            let below = knots(row);
            // Light changes twice as fast down the view as across it.
            for (pair, rows) in (0..).zip(band.chunks_mut(2 * ACROSS)) {
                let down = (2 * pair + 1) as f32 / KNOT.y as f32;
                let (upper, lower) = rows.split_at_mut(ACROSS);
                for (at, (upper, lower)) in upper.iter_mut().zip(lower).enumerate() {
                    let knot = |at: usize| blend(above[at], below[at], down);
                    let across = ((at % PER_KNOT) as f32 + 0.5) / PER_KNOT as f32;
                    let level = blend(knot(at / PER_KNOT), knot(at / PER_KNOT + 1), across);
                    let tint = self.tint(level);
                    tint.apply(upper);
                    tint.apply(lower);
                }
            }
            above = below;
        }
    }

    #[inline]
    fn level(&self, cell: IVec2) -> f32 {
        let level = hex_of(cell).and_then(|hex| self.levels.get(hex.index()));
        level.copied().unwrap_or(0.0)
    }

    #[inline]
    fn tint(&self, level: f32) -> Tint {
        self.tints[usize::from((level * 255.0) as u8)]
    }
}
