//! The first-person view. One ray is cast for each column of pixels, and what it passes is
//! painted from far to near. Lengths are in cells, and a depth is measured along the line of sight.

use super::art::{Art, Backdrop, GLOWING, Texture};
use super::stage::{REACH, Stage, Tile};
use crate::canvas::{Canvas, Color, Rect, palette};
use crate::supply::Supply;
use std::ops::Range;
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;
use wayworn_grid::{Direction, Point, Pose, Prop, Scene};

const WALL_HEIGHT: f32 = 0.86;
const EYE_HEIGHT: f32 = 0.44;
/// How far behind the middle of its cell the party stands, so that it sees the walls at its sides.
const STANCE: f32 = 0.46;
/// How far beyond the middle of its cell a prop stands, so that it is in view from that cell too.
const PROP_STANCE: f32 = 0.34;
/// How far left of the middle a ladder stands, so that it does not hide the way ahead.
const LADDER_ASIDE: f32 = 0.27;
/// A view has about this many rows of its own pixels, each of which covers whole pixels of a canvas.
const ROWS: i32 = 360;
/// Light changes slowly along a floor, and costs more than its texture does.
const ROWS_LIT_ALIKE: usize = 4;

/// Where a view is seen from. Move it by fractions to animate a step or a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In cells; whole numbers are the middles of cells.
    pub x: f32,
    pub y: f32,
    /// In quarter turns clockwise from north.
    pub heading: f32,
}

impl From<Pose> for Camera {
    fn from(pose: Pose) -> Self {
        Self {
            x: pose.at.x as f32,
            y: pose.at.y as f32,
            heading: f32::from(pose.facing as u8),
        }
    }
}

/// Draws first-person views. Keep one between frames: it holds the art that it has painted.
#[derive(Default)]
pub struct Viewer {
    art: Art,
    /// The picture at its own resolution, column by column.
    columns: Vec<Color>,
}

impl Viewer {
    /// A viewer that prefers a game's own pictures to ours.
    pub fn new(files: SearchPath) -> Self {
        let mut viewer = Self::default();
        viewer.art.supply = Supply::new(files);
        viewer
    }

    /// The files found unreadable since this was last asked. Our own art is drawn in their place.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.art.supply.take_problems()
    }

    /// Paints now the art that a walk from `pose` would need, so that no step waits for it.
    pub fn prepare(&mut self, scene: Scene, pose: Pose) {
        super::stage::paint_ahead(scene, &mut self.art, pose.at);
    }

    /// Fills `area` of the canvas with what is seen from `camera`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        scene: Scene,
        camera: impl Into<Camera>,
    ) {
        let Some(area) = area.overlap(canvas.bounds()) else {
            return;
        };
        let zoom = ((area.height + ROWS / 2) / ROWS).max(1) as usize;
        let (width, height) = (
            (area.width as usize).div_ceil(zoom),
            (area.height as usize).div_ceil(zoom),
        );
        let lens = Lens::new(camera.into(), width, height);
        let mut stage = Stage::new(scene, &mut self.art, lens.cell);
        self.columns.resize(width * height, palette::NIGHT);
        let mut spans = Vec::new();
        for (x, pixels) in self.columns.chunks_exact_mut(height).enumerate() {
            let ray = lens.ray(x);
            ray.cast(&mut stage, &mut spans);
            ray.paint(pixels, &stage, &spans);
        }
        self.enlarge(canvas, area, zoom, height);
    }

    fn enlarge(&self, canvas: &mut Canvas, area: Rect, zoom: usize, height: usize) {
        let (stride, width) = (canvas.width() as usize, area.width as usize);
        let pixels = canvas.pixels_mut();
        for y in 0..area.height as usize {
            let start = (area.y as usize + y) * stride + area.x as usize;
            if y % zoom > 0 {
                pixels.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let (row, own_row) = (&mut pixels[start..start + width], y / zoom);
            let colors = self
                .columns
                .chunks_exact(height)
                .map(|column| column[own_row]);
            match zoom {
                1 => row
                    .iter_mut()
                    .zip(colors)
                    .for_each(|(pixel, color)| *pixel = color),
                _ => row
                    .chunks_mut(zoom)
                    .zip(colors)
                    .for_each(|(block, color)| block.fill(color)),
            }
        }
    }
}

/// What all the rays of a frame share.
struct Lens {
    cell: Point,
    /// The eye, from the top left corner of `cell`.
    eye: [f32; 2],
    ahead: [f32; 2],
    heading: f32,
    /// Pixels that one cell's length covers at a depth of one.
    focal: f32,
    middle: f32,
    horizon: f32,
    /// For each row, the depth of the ceiling or floor that it shows.
    depths: Vec<f32>,
}

impl Lens {
    fn new(camera: Camera, width: usize, height: usize) -> Self {
        let (sine, cosine) = libm::sincosf(camera.heading * std::f32::consts::FRAC_PI_2);
        let ahead = [sine, -cosine];
        let (x, y) = (
            camera.x + 0.5 - STANCE * ahead[0],
            camera.y + 0.5 - STANCE * ahead[1],
        );
        let (focal, horizon) = (
            (0.8 * height as f32).min(0.66 * width as f32),
            (height / 2) as f32,
        );
        let depth = |row: usize| match row as f32 + 0.5 - horizon {
            below @ 0.0.. => EYE_HEIGHT * focal / below,
            above => (EYE_HEIGHT - WALL_HEIGHT) * focal / above,
        };
        Self {
            cell: Point::new(x.floor() as i32, y.floor() as i32),
            eye: [x - x.floor(), y - y.floor()],
            ahead,
            heading: camera.heading,
            focal,
            middle: width as f32 / 2.0,
            horizon,
            depths: (0..height).map(depth).collect(),
        }
    }

    fn ray(&self, column: usize) -> Ray<'_> {
        let slope = (column as f32 + 0.5 - self.middle) / self.focal;
        let [x, y] = self.ahead;
        Ray {
            lens: self,
            slope,
            stretch: 1.0 + slope * slope,
            step: [x - y * slope, y + x * slope],
        }
    }

    /// The rows, not rounded or clipped, of the top and foot of a wall at some depth.
    fn extent(&self, depth: f32) -> (f32, f32) {
        let scale = self.focal / depth.max(1e-3);
        (
            self.horizon - (WALL_HEIGHT - EYE_HEIGHT) * scale,
            self.horizon + EYE_HEIGHT * scale,
        )
    }

    fn rows(&self, from: f32, to: f32) -> Range<usize> {
        let row = |y: f32| ((y + 0.5) as usize).min(self.depths.len());
        row(from)..row(to).max(row(from))
    }
}

/// The part of a ray that lies in one cell.
struct Span {
    cell: Point,
    depths: Range<f32>,
    /// The side that it leaves by.
    side: Direction,
}

struct Ray<'a> {
    lens: &'a Lens,
    /// How far right it goes for each unit of depth.
    slope: f32,
    /// Turns a squared depth into a squared distance.
    stretch: f32,
    /// How far it goes east and south for each unit of depth.
    step: [f32; 2],
}

impl Ray<'_> {
    fn cast(&self, stage: &mut Stage, spans: &mut Vec<Span>) {
        let sides = [
            [Direction::West, Direction::East],
            [Direction::North, Direction::South],
        ];
        let apart = self.step.map(|step| 1.0 / step.abs().max(1e-6));
        let mut next = [0, 1].map(|axis| {
            apart[axis]
                * if self.step[axis] > 0.0 {
                    1.0 - self.lens.eye[axis]
                } else {
                    self.lens.eye[axis]
                }
        });
        let (mut cell, mut near) = (self.lens.cell, 0.0);
        spans.clear();
        while (cell.x - self.lens.cell.x)
            .abs()
            .max((cell.y - self.lens.cell.y).abs())
            <= REACH
        {
            let axis = usize::from(next[1] < next[0]);
            let side = sides[axis][usize::from(self.step[axis] > 0.0)];
            spans.push(Span {
                cell,
                depths: near..next[axis],
                side,
            });
            if stage.prepare(cell, side) {
                return;
            }
            (cell, near) = (cell.toward(side), next[axis]);
            next[axis] += apart[axis];
        }
        if let Some(last) = spans.last_mut() {
            last.depths.end = f32::MAX;
        }
    }

    fn paint(&self, pixels: &mut [Color], stage: &Stage, spans: &[Span]) {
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

    /// Where the ray is at some depth, from the top left corner of a cell.
    #[inline]
    fn point(&self, cell: Point, depth: f32) -> [f32; 2] {
        let corner = [cell.x - self.lens.cell.x, cell.y - self.lens.cell.y];
        [0, 1].map(|axis| self.lens.eye[axis] - corner[axis] as f32 + self.step[axis] * depth)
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

    /// How far ahead of a cell's middle, and right of it, a point in the cell is.
    #[inline]
    fn turned(&self, point: [f32; 2]) -> [f32; 2] {
        let ([x, y], [ahead_x, ahead_y]) = (point.map(|along| along - 0.5), self.lens.ahead);
        [x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y]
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
