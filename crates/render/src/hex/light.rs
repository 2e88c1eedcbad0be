//! How much light reaches each cell, and what that does to colours.

use super::lattice::{AROUND, CELL, cell_at, cell_of, hex_of, middle, place_at};
use super::{Scene, Terrain};
use crate::canvas::{Canvas, Color, Rect};
use glam::{IVec2, Vec2, Vec4, ivec2, vec4};
use wayworn_formats::hex::Hex;

/// No light reaches farther, in hexes.
const MAX_RADIUS: u32 = 24;
/// What white becomes in no light at all, and under a lamp.
const DARK: Vec4 = vec4(0.17, 0.19, 0.33, 1.0);
const LAMP: Vec4 = vec4(1.0, 0.88, 0.66, 1.0);
/// The pixels that share one sample of the light.
const PATCH: IVec2 = ivec2(4, 2);

/// What each channel is multiplied by, out of 256.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint([u16; 4]);

impl Tint {
    pub const DAY: Self = Self([256; 4]);

    #[inline]
    pub fn apply(self, color: Color) -> Color {
        let [r, g, b, _] = self.0;
        Color {
            r: scale(color.r, r),
            g: scale(color.g, g),
            b: scale(color.b, b),
            a: color.a,
        }
    }
}

#[inline]
fn scale(channel: u8, by: u16) -> u8 {
    (u16::from(channel).wrapping_mul(by) >> 8) as u8
}

/// All that the light in a view depends on, apart from the terrain.
#[derive(PartialEq)]
pub struct Sources {
    ambient: u32,
    lamps: Vec<Lamp>,
}

#[derive(PartialEq)]
struct Lamp {
    cell: IVec2,
    reach: i32,
    percent: u32,
}

impl Sources {
    pub fn of(scene: &Scene, view: Rect) -> Self {
        let lit = scene
            .figures
            .iter()
            .filter(|it| it.light_radius > 0 && scene.ambient < 100);
        let lamps = lit.map(|it| Lamp {
            cell: cell_of(it.hex),
            reach: it.light_radius.min(MAX_RADIUS) as i32 + 1,
            percent: it.light_percent.min(100),
        });
        let is_near = |lamp: &Lamp| {
            let IVec2 { x, y } = middle(lamp.cell);
            Rect::new(x, y, 1, 1)
                .inset(-32 * (lamp.reach + 3))
                .overlap(view)
                .is_some()
        };
        Self {
            ambient: scene.ambient.min(100),
            lamps: lamps.filter(is_near).collect(),
        }
    }
}

impl Lamp {
    fn shine(&self, levels: &mut [f32], terrain: &Terrain) {
        let (reach, strength) = (self.reach, self.percent as f32 / 100.0);
        for step in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y))) {
            let share = (step.as_vec2() * CELL).length() / (reach as f32 * CELL.x);
            let Some(hex) = hex_of(self.cell + step).filter(|_| share < 1.0) else {
                continue;
            };
            let length = step.abs().max_element();
            let passed = |at| cell_at(step.as_vec2() * (at as f32 / length as f32) + 0.5);
            if (1..length).all(|at| !terrain.is_barrier(self.cell + passed(at))) {
                let level = &mut levels[hex.index()];
                *level += (1.0 - *level) * strength * (1.0 - share * share) * (1.0 - share * 0.5);
            }
        }
    }
}

pub struct Lighting {
    pub sources: Sources,
    /// Lamplight by hex, from 0 to 1.
    lamps: Vec<f32>,
    /// By lamplight, from 0 to 255.
    tints: [Tint; 256],
}

impl Lighting {
    pub fn new(sources: Sources, terrain: &Terrain) -> Self {
        let ambient = DARK.lerp(Vec4::ONE, sources.ambient as f32 / 100.0);
        let tint = |level| {
            let lit = ambient.lerp(LAMP.max(ambient), (level as f32 / 220.0).min(1.0));
            Tint((lit * 256.0).round().to_array().map(|it| it as u16))
        };
        let mut lamps = vec![0.0; Hex::COUNT];
        for lamp in &sources.lamps {
            lamp.shine(&mut lamps, terrain);
        }
        Self {
            sources,
            lamps,
            tints: std::array::from_fn(tint),
        }
    }

    pub fn is_day(&self) -> bool {
        self.sources.ambient == 100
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

        let mut tints = vec![[0; 4]; width];
        let bands = canvas.pixels_mut().chunks_mut(width * PATCH.y as usize);
        for (y, band) in (0..).zip(bands) {
            for (x, patch) in (0..).zip(tints.chunks_mut(PATCH.x as usize)) {
                let place = place_at(origin + ivec2(x, y) * PATCH);
                patch.fill(self.tint(self.between(place - 0.5)).0);
            }
            for row in band.chunks_mut(width) {
                let channels = bytemuck::cast_slice_mut::<_, u8>(row).iter_mut();
                for (channel, by) in channels.zip(tints.as_flattened()) {
                    *channel = scale(*channel, *by);
                }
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
