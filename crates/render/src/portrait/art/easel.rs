//! Painting a figure from back to front, one part at a time.
//!
//! A part is of one material. Strokes raise and lower its shade, which is then cut into a few
//! steps of the material's ramp, so that it looks brushed and not airbrushed.

use super::shape::Shape;
use super::stencil::Stencil;
use crate::canvas::palette::{NIGHT, Ramp, shade};
use crate::canvas::{Canvas, Color};
use crate::grain::blotch;
use glam::{Affine2, IVec2, Vec2, ivec2, vec2};

/// The width and height of the picture.
pub const UNITS: u32 = 160;
const SHADES: f32 = 14.0;
/// Toward the light, which is high on the viewer's left.
const LIGHT: Vec2 = vec2(-0.82, -0.57);
const EYE_LINE: f32 = 68.0;
const MIDDLE: f32 = 84.0;

/// Bends outlines that are drawn for an average head to fit one person's.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// How much wider the jaw is, as a share.
    pub jaw: f32,
    /// How much longer the face is below the eyes, as a share.
    pub length: f32,
    /// How far the chin has dropped to speak.
    pub gape: f32,
    pub place: Affine2,
}

impl Fit {
    fn apply(&self, point: Vec2) -> Vec2 {
        let past = |from: f32, to: f32| ((point.y - from) / (to - from)).clamp(0.0, 1.0);
        let x = MIDDLE + (point.x - MIDDLE) * (1.0 + self.jaw * past(74.0, 108.0));
        let below = (point.y - EYE_LINE).clamp(0.0, 46.0);
        let y = point.y + below * self.length + self.gape * past(99.0, 109.0);
        self.place.transform_point2(vec2(x, y))
    }
}

pub struct Easel {
    pub canvas: Canvas,
    pub fit: Fit,
    /// Nothing is painted above this row, so that hair stays under a hat.
    pub ceiling: i32,
}

pub struct Part {
    fit: Fit,
    cover: Stencil,
    ramp: Ramp,
    levels: Vec<f32>,
    glaze: Vec<Color>,
}

impl Easel {
    pub fn new() -> Self {
        Self {
            canvas: Canvas::new(UNITS, UNITS, Color::CLEAR),
            fit: Fit::default(),
            ceiling: 0,
        }
    }

    /// Begins a part at an even `level` of its ramp, from 0 to 1.
    pub fn part(&self, shape: &Shape, ramp: Ramp, level: f32) -> Part {
        let cover = Stencil::new(&shape.map(|point| self.fit.apply(point)), 1);
        Part {
            fit: self.fit,
            ramp,
            levels: vec![level; cover.shares.len()],
            glaze: vec![Color::CLEAR; cover.shares.len()],
            cover,
        }
    }

    /// Paints a part with an outline, and the shadow that it casts from `height` above the rest.
    pub fn lay(&mut self, part: &Part, height: i32) {
        if height > 0 {
            let fall = ivec2((height + 1) / 2, height);
            part.cover.each(|at, _, share| {
                if let Some(under) = self.pixel(at + fall) {
                    // Green is dimmed most, so that shadows are warm and not grey.
                    let dimmed = Color {
                        r: under.lit(80).r,
                        b: under.lit(70).b,
                        ..under.lit(66)
                    };
                    *under = under.mix(dimmed, (share * 255.0) as u8);
                }
            });
        }
        let ink = part.ramp[0].mix(NIGHT, if part.ramp[0].g > 90 { 130 } else { 70 });
        for (step, weight) in [(IVec2::X, 190.0), (IVec2::Y, 190.0)]
            .into_iter()
            .chain([(IVec2::NEG_X, 130.0), (IVec2::NEG_Y, 110.0)])
        {
            part.cover.each(|at, _, share| {
                let bare = share - part.cover.share(at + step);
                if bare > 0.0 {
                    self.plot(at + step, ink.with_alpha((bare * weight) as u8));
                }
            });
        }
        self.blend(part);
    }

    /// Paints a part with no outline or shadow.
    pub fn blend(&mut self, part: &Part) {
        part.cover.each(|at, index, share| {
            let place = at.as_vec2();
            let brush = blotch(vec2(place.x + place.y, (place.x - place.y) * 0.4) / 3.0, 2);
            let level = ((part.levels[index] + 0.045 * brush) * SHADES).round() / SHADES;
            let color = part.glaze[index].over(shade(&part.ramp, level));
            let crisp = (share * 1.5 - 0.2).clamp(0.0, 1.0);
            self.plot(at, color.with_alpha((crisp * 255.0) as u8));
        });
    }

    /// Paints a shape in one flat colour.
    pub fn ink(&mut self, shape: &Shape, color: Color) {
        Stencil::new(&shape.map(|point| self.fit.apply(point)), 0).each(|at, _, share| {
            self.plot(at, color.with_alpha((share * f32::from(color.a)) as u8));
        });
    }

    /// Paints the one pixel at a point, for a glint that must stay sharp.
    pub fn dot(&mut self, point: Vec2, color: Color) {
        self.plot(self.fit.apply(point).floor().as_ivec2(), color);
    }

    fn plot(&mut self, at: IVec2, color: Color) {
        if let Some(pixel) = self.pixel(at) {
            *pixel = color.over(*pixel);
        }
    }

    #[inline]
    fn pixel(&mut self, at: IVec2) -> Option<&mut Color> {
        let side = UNITS as i32;
        let is_seen = (0..side).contains(&at.x) && (self.ceiling..side).contains(&at.y);
        is_seen.then(|| &mut self.canvas.pixels_mut()[(at.y * side + at.x) as usize])
    }
}

impl Part {
    /// Lights it as a cushion whose edge curves away over `radius` pixels.
    pub fn round(&mut self, radius: i32, strength: f32) -> &mut Self {
        let soft = self.cover.clone().blurred(radius / 2 + 1);
        let reach = (LIGHT * (radius as f32 * 0.8 + 1.0)).round().as_ivec2();
        self.cover.each(|at, index, _| {
            let (lit, unlit) = (soft.share(at + reach), soft.share(at - reach));
            self.levels[index] += strength * (0.55 * (1.0 - lit) - (1.0 - unlit));
        });
        self
    }

    /// Lightens it, or by a negative `amount` darkens it, within a shape.
    pub fn tone(&mut self, shape: &Shape, amount: f32) -> &mut Self {
        self.wash(shape, amount, 0)
    }

    /// The same, with an edge that is `blur` pixels soft.
    pub fn wash(&mut self, shape: &Shape, amount: f32, blur: i32) -> &mut Self {
        self.stencil(shape, blur).each(|at, _, share| {
            if let Some(index) = self.cover.index(at) {
                self.levels[index] += amount * share;
            }
        });
        self
    }

    /// Lays a colour over it, within a shape.
    pub fn glaze(&mut self, shape: &Shape, color: Color, blur: i32) -> &mut Self {
        self.stencil(shape, blur).each(|at, _, share| {
            if let Some(index) = self.cover.index(at) {
                let coat = color.with_alpha((share * f32::from(color.a)) as u8);
                self.glaze[index] = coat.over(self.glaze[index]);
            }
        });
        self
    }

    /// Mottles it with blotches of this size.
    pub fn mottle(&mut self, size: Vec2, amount: f32) -> &mut Self {
        self.cover.each(|at, index, _| {
            self.levels[index] += amount * blotch(at.as_vec2() / size, 5);
        });
        self
    }

    fn stencil(&self, shape: &Shape, blur: i32) -> Stencil {
        Stencil::new(&shape.map(|point| self.fit.apply(point)), 2 * blur).blurred(blur)
    }
}
