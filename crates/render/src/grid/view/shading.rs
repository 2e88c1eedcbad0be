//! Painting the column of one ray: its walls, props, floors and ceilings, in their light.

use super::ray::{Ray, Span, WALL_HEIGHT};
use crate::canvas::{Color, palette};
use crate::grid::art::{Backdrop, GLOWING, Texture};
use crate::grid::stage::{Stage, Tile};
use std::ops::Range;
use wayworn_grid::{Direction, Prop};

/// How far beyond the middle of its cell a prop stands, so that it is in view from that cell too.
const PROP_STANCE: f32 = 0.34;
/// How far left of the middle a ladder stands, so that it does not hide the way ahead.
const LADDER_ASIDE: f32 = 0.27;
/// Light changes slowly along a floor, and costs more than its texture does.
const ROWS_LIT_ALIKE: usize = 4;

impl Ray<'_> {
    pub fn paint(&self, pixels: &mut [Color], stage: &Stage, spans: &[Span]) {
        // Water mirrors the nearest thing beyond it that stands on the floor.
        let mut waterline = self.lens.horizon;
        for (span, tile) in spans
            .iter()
            .rev()
            .filter_map(|span| Some((span, stage.tile(span.cell)?)))
        {
            if let Some((texture, is_solid)) = &tile.faces[span.side as usize]
                && (self.wall(pixels, span, tile, texture) || *is_solid)
            {
                waterline = self.lens.extent(span.depths.end).1;
            }
            self.ceiling(pixels, span, tile);
            self.floor(pixels, span, tile, waterline);
            if let Some((prop, texture)) = &tile.prop {
                let aside = if *prop == Prop::StairsUp {
                    LADDER_ASIDE
                } else {
                    0.0
                };
                self.prop(pixels, span, tile, texture, aside);
            }
        }
    }

    /// How much of a surface's colour survives, from 0 to 1: under a lantern, or through haze.
    #[inline]
    fn light(&self, backdrop: &Backdrop, depth: f32) -> f32 {
        let falloff = if backdrop.is_daylit { 0.006 } else { 0.115 };
        (1.08 / (1.0 + falloff * depth * depth * self.stretch)).min(1.0)
    }

    fn wall(&self, pixels: &mut [Color], span: &Span, tile: &Tile, texture: &Texture) -> bool {
        let depth = span.depths.end;
        let [x, y] = self.point(span.cell, depth);
        let along = [x, y, 1.0 - x, 1.0 - y][span.side as usize].clamp(0.0, 0.999);
        let corner = |side: Direction, distance: f32| {
            if tile.walled[side as usize] {
                nook(distance)
            } else {
                1.0
            }
        };
        // A wall that is seen aslant is darker, which sets it off from one that faces the eye.
        let facing = self.lens.ahead
            [usize::from(matches!(span.side, Direction::North | Direction::South))]
        .abs();
        let shade = (0.78 + 0.22 * facing)
            * corner(span.side.left(), along)
            * corner(span.side.right(), 1.0 - along);
        self.upright(pixels, texture, &tile.backdrop, depth, along, shade)
    }

    fn prop(&self, pixels: &mut [Color], span: &Span, tile: &Tile, texture: &Texture, aside: f32) {
        let [ahead, right] = self.turned(self.point(span.cell, 0.0));
        let depth = PROP_STANCE - ahead;
        let along = (right + aside + self.slope * depth) / WALL_HEIGHT + 0.5;
        if span.depths.contains(&depth) && (0.0..1.0).contains(&along) {
            self.upright(pixels, texture, &tile.backdrop, depth, along, 1.0);
        }
    }

    /// Paints one column of something as tall as a wall, and says whether it reaches the floor.
    fn upright(
        &self,
        pixels: &mut [Color],
        texture: &Texture,
        backdrop: &Backdrop,
        depth: f32,
        along: f32,
        shade: f32,
    ) -> bool {
        let (top, foot) = self.lens.extent(depth);
        let level = texture.level(1.0 / (foot - top));
        let (texels, dimming) = (
            level.column(along),
            Dimming::new(backdrop, self.light(backdrop, depth), shade),
        );
        let (rows, per_row) = (self.lens.rows(top, foot), level.size as f32 / (foot - top));
        // Rows of the texture are counted in 65,536ths.
        let (mut place, stride) = (
            ((rows.start as f32 + 0.5 - top) * per_row * 65536.0) as usize,
            (per_row * 65536.0) as usize,
        );
        for pixel in &mut pixels[rows] {
            let texel = texels[(place >> 16).min(texels.len() - 1)];
            place += stride;
            match texel.a {
                0 => {}
                GLOWING => *pixel = texel.with_alpha(u8::MAX),
                _ => *pixel = dimming.of(texel),
            }
        }
        texels[texels.len() - 1].a > 0
    }

    fn ceiling(&self, pixels: &mut [Color], span: &Span, tile: &Tile) {
        let rows = self.lens.rows(
            self.lens.extent(span.depths.start).0,
            self.lens.extent(span.depths.end).0,
        );
        if !tile.backdrop.is_roofed {
            let sky = tile.backdrop.above.level(0.0);
            let texels = sky.column((self.lens.heading + self.slope * 0.6).rem_euclid(4.0) * 1.25);
            for row in rows {
                pixels[row] =
                    texels[row * sky.size / self.lens.horizon.max(1.0) as usize % sky.size];
            }
            return;
        }
        self.level_surface(pixels, rows.clone(), span, tile, &tile.backdrop.above);
        if let Some((Prop::StairsUp, _)) = tile.prop {
            self.opening(
                pixels,
                rows,
                span,
                -LADDER_ASIDE - 0.18..0.18 - LADDER_ASIDE,
                |ahead| palette::shade(&palette::SAND, 0.9 - ahead * 0.9),
            );
        }
    }

    fn floor(&self, pixels: &mut [Color], span: &Span, tile: &Tile, waterline: f32) {
        let rows = self.lens.rows(
            self.lens.extent(span.depths.end).1,
            self.lens.extent(span.depths.start).1,
        );
        self.level_surface(pixels, rows.clone(), span, tile, &tile.backdrop.floor);
        if tile.backdrop.is_wet {
            for row in rows.clone() {
                let ripple = f32::from(pixels[row].g % 8) - 4.0;
                let mirrored = (2.0 * waterline - row as f32 + ripple).max(0.0) as usize;
                pixels[row] = pixels[row].mix(
                    pixels[mirrored.min(rows.start.min(waterline as usize).saturating_sub(1))],
                    88,
                );
            }
        }
        if let Some((Prop::StairsDown, _)) = tile.prop {
            let tread = |ahead: f32| {
                (1.0 - (ahead * 5.0).floor() / 3.3)
                    * if (ahead * 5.0).fract() < 0.25 {
                        0.15
                    } else {
                        0.8
                    }
            };
            self.opening(pixels, rows, span, -0.29..0.29, |ahead| {
                palette::NIGHT.mix(palette::STONE[3], (tread(ahead) * 255.0) as u8)
            });
        }
    }

    fn level_surface(
        &self,
        pixels: &mut [Color],
        rows: Range<usize>,
        span: &Span,
        tile: &Tile,
        texture: &Texture,
    ) {
        let clearance = tile.walled.map(|walled| if walled { 0.0 } else { 1.0 });
        let spread = 1.0 / self.lens.focal;
        let depths = self.lens.depths[rows.clone()].chunks(ROWS_LIT_ALIKE);
        for (pixels, depths) in pixels[rows].chunks_mut(ROWS_LIT_ALIKE).zip(depths) {
            let depth = depths[depths.len() / 2];
            let [x, y] = self.point(span.cell, depth);
            let to_wall = lesser(
                lesser(y + clearance[0], 1.0 - x + clearance[1]),
                lesser(1.0 - y + clearance[2], x + clearance[3]),
            );
            let shade = if span.depths.end == f32::MAX {
                1.0
            } else {
                nook(to_wall)
            };
            let level = texture.level(depth * (0.6 + 0.6 * depth) * spread);
            let dimming = Dimming::new(&tile.backdrop, self.light(&tile.backdrop, depth), shade);
            for (pixel, &depth) in pixels.iter_mut().zip(depths) {
                let [x, y] = self.point(span.cell, depth);
                *pixel = dimming.of(level.at(x, y));
            }
        }
    }

    /// Cuts a stairwell. `inside` is given how far along it a point is, from 0 to 1.
    fn opening(
        &self,
        pixels: &mut [Color],
        rows: Range<usize>,
        span: &Span,
        across: Range<f32>,
        inside: impl Fn(f32) -> Color,
    ) {
        for row in rows {
            let depth = self.lens.depths[row];
            let [ahead, right] = self.turned(self.point(span.cell, depth));
            let ahead = (ahead + 0.25) / 0.63;
            let rim = (right - across.start)
                .min(across.end - right)
                .min(0.5 * ahead.min(1.0 - ahead));
            if rim > -0.03 {
                let color = if rim < 0.0 {
                    palette::STONE[2]
                } else {
                    inside(ahead)
                };
                pixels[row] =
                    palette::NIGHT.mix(color, (255.0 / (1.0 + 0.05 * depth * depth)) as u8);
            }
        }
    }
}

/// One instruction, where `f32::min` takes several to mind NaN.
#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The share of light that reaches so near to a corner.
#[inline]
fn nook(distance: f32) -> f32 {
    lesser(0.62 + distance * 2.2, 1.0)
}

/// What shadow and distance do to a colour.
#[derive(Clone, Copy)]
struct Dimming {
    shadow: u8,
    haze: Option<(Color, u8)>,
}

impl Dimming {
    #[inline]
    fn new(backdrop: &Backdrop, light: f32, shade: f32) -> Self {
        let loss = |share: f32| ((1.0 - share) * 255.0) as u8;
        if backdrop.is_roofed {
            Self {
                shadow: loss(light * shade),
                haze: None,
            }
        } else {
            Self {
                shadow: loss(shade),
                haze: Some((backdrop.haze, loss(light))),
            }
        }
    }

    #[inline]
    fn of(self, texel: Color) -> Color {
        let shaded = texel.mix(palette::NIGHT, self.shadow);
        self.haze
            .map_or(shaded, |(haze, amount)| shaded.mix(haze, amount))
    }
}
