//! How much light reaches each cell, and what that does to colours.

use super::lattice::{AROUND, CELL, cell_at, cell_of, hex_of, middle, place_at};
use super::{Figure, Scene};
use crate::canvas::{Canvas, Color, Rect};
use glam::{IVec2, Vec2, Vec4, ivec2, vec4};
use wayworn_formats::hex::Hex;

/// No light reaches farther, in hexes.
const MAX_RADIUS: u32 = 24;
/// What white becomes in no light at all, and what a lamp adds to that.
const DARK: Vec4 = vec4(0.17, 0.19, 0.33, 1.0);
const LAMP: Vec4 = vec4(1.0, 0.78, 0.36, 0.0);
/// The pixels that share one sample of the light.
const PATCH: IVec2 = ivec2(4, 2);

/// What each channel is multiplied by, out of 256.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint([u16; 4]);

impl Tint {
    pub const DAY: Self = Self([256; 4]);

    #[inline]
    pub fn apply(self, color: Color) -> Color {
        let bytes: [u8; 4] = bytemuck::cast(color);
        let lit: [u8; 4] = std::array::from_fn(|at| scale(bytes[at], self.0[at]));
        bytemuck::cast(lit)
    }
}

#[inline]
fn scale(channel: u8, by: u16) -> u8 {
    (u16::from(channel).wrapping_mul(by) >> 8) as u8
}

pub struct Lighting {
    /// Lamplight by hex, from 0 to 1. Empty in full daylight.
    lamps: Vec<f32>,
    /// By lamplight, from 0 to 255.
    tints: [Tint; 256],
}

impl Lighting {
    /// The light of a scene, right within `view`.
    pub fn new(scene: &Scene, view: Rect) -> Self {
        let ambient = DARK.lerp(Vec4::ONE, scene.ambient.min(100) as f32 / 100.0);
        let tint = |level| {
            let lit = (ambient + LAMP * (level as f32 / 255.0)).min(Vec4::ONE);
            Tint((lit * 256.0).round().to_array().map(|it| it as u16))
        };
        let mut lighting = Self {
            lamps: Vec::new(),
            tints: std::array::from_fn(tint),
        };
        if scene.ambient < 100 {
            lighting.lamps = vec![0.0; Hex::COUNT];
            for lamp in scene.figures.iter().filter(|it| it.light_radius > 0) {
                lighting.shine(lamp, scene, view);
            }
        }
        lighting
    }

    fn shine(&mut self, lamp: &Figure, scene: &Scene, view: Rect) {
        let (source, radius) = (cell_of(lamp.hex), lamp.light_radius.min(MAX_RADIUS));
        let (pixel, reach) = (middle(source), radius as i32 + 1);
        let lit = Rect::new(pixel.x, pixel.y, 1, 1).inset(-32 * (reach + 3));
        if lit.overlap(view).is_none() {
            return;
        }
        let strength = lamp.light_percent.min(100) as f32 / 100.0;
        for step in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y))) {
            let share = (step.as_vec2() * CELL).length() / (reach as f32 * CELL.x);
            let Some(hex) = hex_of(source + step).filter(|_| share < 1.0) else {
                continue;
            };
            let length = step.abs().max_element();
            let passed = |at| cell_at(step.as_vec2() * (at as f32 / length as f32) + 0.5);
            if (1..length).all(|at| !scene.terrain.is_barrier(source + passed(at))) {
                let level = &mut self.lamps[hex.index()];
                *level += (1.0 - *level) * strength * (1.0 - share * share) * (1.0 - share * 0.5);
            }
        }
    }

    /// The faces of a wall take the light of the cells in front of them.
    pub fn at(&self, hex: Hex, is_wall: bool) -> Tint {
        let in_front = if is_wall { &AROUND[4..7] } else { &[] };
        let levels = in_front.iter().map(|step| self.level(cell_of(hex) + step));
        self.tint(levels.fold(self.level(cell_of(hex)), f32::max))
    }

    /// Lights a picture of the ground whose top left is at `origin`.
    pub fn fall_on(&self, canvas: &mut Canvas, origin: IVec2) {
        let width = canvas.width() as usize;
        if self.lamps.is_empty() || width == 0 {
            return;
        }
        // Patches are fixed to the map, so that the light does not shimmer as the view moves.
        let (first, skipped) = (origin.div_euclid(PATCH), origin.rem_euclid(PATCH));
        let mut tints = vec![[0; 4]; width + PATCH.x as usize];
        for (y, row) in (skipped.y..).zip(canvas.pixels_mut().chunks_mut(width)) {
            if y == skipped.y || y % PATCH.y == 0 {
                for (x, patch) in (0..).zip(tints.chunks_mut(PATCH.x as usize)) {
                    let place = place_at((first + ivec2(x, y / PATCH.y)) * PATCH);
                    patch.fill(self.tint(self.between(place - 0.5)).0);
                }
            }
            let channels = bytemuck::cast_slice_mut::<_, u8>(row).iter_mut();
            for (channel, by) in channels.zip(tints[skipped.x as usize..].as_flattened()) {
                *channel = scale(*channel, *by);
            }
        }
    }

    #[inline]
    fn between(&self, place: Vec2) -> f32 {
        let cell = cell_at(place);
        let share = place - cell.as_vec2();
        let row = |cell| self.level(cell) * (1.0 - share.x) + self.level(cell + IVec2::X) * share.x;
        row(cell) * (1.0 - share.y) + row(cell + IVec2::Y) * share.y
    }

    #[inline]
    fn level(&self, cell: IVec2) -> f32 {
        let level = hex_of(cell).and_then(|hex| self.lamps.get(hex.index()));
        level.copied().unwrap_or(0.0)
    }

    #[inline]
    fn tint(&self, level: f32) -> Tint {
        self.tints[usize::from((level * 255.0) as u8)]
    }
}
