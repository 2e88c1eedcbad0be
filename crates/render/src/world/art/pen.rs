//! Smooth shapes, measured in tiles.

use crate::canvas::paths::{paint, round_stroke, straight};
use crate::canvas::{Canvas, Color, Rect};
use tiny_skia::{ColorU8, FillRule, Path, PathBuilder, Pixmap, Transform};
use wayworn_worldgen::{Chance, Noise};

pub type Point = (f32, f32);

/// Draws one sprite.
pub struct Pen {
    pixmap: Pixmap,
    tile: Rect,
    transform: Transform,
    pub chance: Chance,
}

impl Pen {
    pub fn new(side: i32, margin: i32, chance: Chance) -> Self {
        let cell = (side + 2 * margin) as u32;
        let (scale, shift) = (side as f32, margin as f32);
        Self {
            pixmap: Pixmap::new(cell, cell).expect("tiles have a size within the limits"),
            tile: Rect::new(margin, margin, side, side),
            transform: Transform::from_row(scale, 0.0, 0.0, scale, shift, shift),
            chance,
        }
    }

    /// The width of a pixel, in tiles.
    pub fn pixel(&self) -> f32 {
        1.0 / self.tile.width as f32
    }

    /// A random length of up to `reach` either way.
    pub fn jitter(&mut self, reach: f32) -> f32 {
        self.chance.between(-reach, reach)
    }

    /// Draws with the origin moved to `at`, and everything `scale` times as large.
    pub fn placed(&mut self, at: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_translate(at.0, at.1).pre_scale(scale, scale);
        draw(self);
        self.transform = outer;
    }

    pub fn polygon(&mut self, corners: &[Point], color: Color) {
        self.fill(straight(corners.iter().copied()), color);
    }

    pub fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, color: Color) {
        self.polygon(
            &[(left, top), (right, top), (right, bottom), (left, bottom)],
            color,
        );
    }

    pub fn ellipse(&mut self, (x, y): Point, (across, down): Point, color: Color) {
        let bounds = tiny_skia::Rect::from_ltrb(x - across, y - down, x + across, y + down);
        self.fill(bounds.and_then(PathBuilder::from_oval), color);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.ellipse(centre, (radius, radius), color);
    }

    pub fn line(&mut self, points: &[Point], width: f32, color: Color) {
        if let Some(path) = straight(points.iter().copied()) {
            self.pixmap.stroke_path(
                &path,
                &paint(color),
                &round_stroke(width),
                self.transform,
                None,
            );
        }
    }

    /// A polygon with a line around it.
    pub fn outlined(&mut self, corners: &[Point], color: Color, outline: Color) {
        self.line(&[corners, &corners[..1]].concat(), 0.085, outline);
        self.polygon(corners, color);
    }

    fn fill(&mut self, path: Option<Path>, color: Color) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(color),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }

    /// Colours every pixel of the tile from its place and a mottle of about -1 to 1. The mottle
    /// fades out toward the tile's edges, so that any two tiles join.
    pub fn shade(&mut self, color_at: impl Fn(Point, f32) -> Color) {
        let Rect {
            x: margin,
            width: side,
            ..
        } = self.tile;
        let centre = |pixel: i32| (pixel as f32 + 0.5) / side as f32;
        let (xs, ys): (Vec<f32>, Vec<f32>) = (0..side * side)
            .map(|i| (centre(i % side), centre(i / side)))
            .unzip();
        let chance = Chance::new(u64::from(self.chance.bits()), "mottle", 0);
        let mottle = Noise::new(chance, (0.95, 0.2), 0.42, None).at(&xs, &ys);
        let cell = self.pixmap.width() as usize;
        for (i, ((x, y), mottle)) in xs.into_iter().zip(ys).zip(mottle).enumerate() {
            let fade = |along: f32| (along.min(1.0 - along) * 4.0).min(1.0);
            let Color { r, g, b, a } = color_at((x, y), mottle * fade(x) * fade(y));
            let (column, row) = (
                margin as usize + i % side as usize,
                margin as usize + i / side as usize,
            );
            self.pixmap.pixels_mut()[row * cell + column] =
                ColorU8::from_rgba(r, g, b, a).premultiply();
        }
    }

    /// The finished sprite, `clipped` to its own tile or not.
    pub fn finish(self, clipped: bool) -> Canvas {
        let cell = self.pixmap.width();
        Canvas::from_fn(cell, cell, |x, y| {
            let pixel = self.pixmap.pixels()[y as usize * cell as usize + x as usize];
            if pixel.alpha() == 0 || clipped && self.tile.overlap(Rect::new(x, y, 1, 1)).is_none() {
                return Color::CLEAR;
            }
            let pixel = pixel.demultiply();
            Color::rgb(pixel.red(), pixel.green(), pixel.blue()).with_alpha(pixel.alpha())
        })
    }
}

/// Points along the curve from `from` to `to` that bends toward `pull`.
pub fn curve(from: Point, pull: Point, to: Point) -> [Point; 9] {
    std::array::from_fn(|step| {
        let t = step as f32 / 8.0;
        let along = |from: f32, pull: f32, to: f32| {
            (1.0 - t) * (1.0 - t) * from + 2.0 * t * (1.0 - t) * pull + t * t * to
        };
        (along(from.0, pull.0, to.0), along(from.1, pull.1, to.1))
    })
}
