//! Subjects are sketched in flat colour, and then lit and set into the scene.

use super::plan::{Plan, Subject};
use super::{HEIGHT, HORIZON, Scene, blend, ramp_up, water};
use crate::canvas::Color;
use crate::canvas::palette::*;
use crate::canvas::paths::{paint, round_stroke, straight};
use crate::grain::blotch;
use glam::{Vec2, vec2};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Transform};
use wayworn_worldgen::Chance;

/// What is drawn in this colour gives light, when it is dark enough for lamps.
pub const LAMP: Color = GOLD[3];
pub const FLAME: Color = BLOOD[4];

/// Points count x forwards from a subject's foot, and y up from it.
type Points<'a> = &'a [[i32; 2]];

pub struct Sketch<'a> {
    pub plan: &'a Plan,
    pub chance: Chance,
    pub is_afloat: bool,
    pixmap: Pixmap,
    frame: Transform,
    /// The middle and reach of each pool of light.
    halos: Vec<(Vec2, f32)>,
    /// Where smoke rises from.
    chimneys: Vec<Vec2>,
}

impl Sketch<'_> {
    pub fn shape(&mut self, color: Color, corners: Points) -> &mut Self {
        self.fill(color, straight(corners.iter().map(point)))
    }

    /// A shape with its corners rounded off.
    pub fn blob(&mut self, color: Color, corners: Points) -> &mut Self {
        let round: Vec<_> = corners.iter().chain(&corners[..2]).map(point).collect();
        self.fill(
            color,
            curved(round[0].midpoint(round[1]), &round[1..]).finish(),
        )
    }

    pub fn block(
        &mut self,
        color: Color,
        [x, y]: [i32; 2],
        [width, height]: [i32; 2],
    ) -> &mut Self {
        self.shape(
            color,
            &[
                [x, y],
                [x + width, y],
                [x + width, y + height],
                [x, y + height],
            ],
        )
    }

    pub fn disc(&mut self, color: Color, [x, y]: [i32; 2], radius: f32) -> &mut Self {
        self.fill(color, PathBuilder::from_circle(x as f32, y as f32, radius))
    }

    pub fn ring(&mut self, color: Color, [x, y]: [i32; 2], radius: f32) -> &mut Self {
        self.stroke(
            color,
            2.2,
            PathBuilder::from_circle(x as f32, y as f32, radius),
        )
    }

    /// A width of 0 is one pixel at any scale.
    pub fn line(&mut self, color: Color, width: f32, points: Points) -> &mut Self {
        self.stroke(color, width, straight(points.iter().map(point)))
    }

    pub fn curve(&mut self, color: Color, width: f32, points: Points) -> &mut Self {
        let points: Vec<_> = points.iter().map(point).collect();
        let (mut path, end) = (curved(points[0], &points[1..]), points[points.len() - 1]);
        path.line_to(end.x, end.y);
        self.stroke(color, width, path.finish())
    }

    pub fn halo(&mut self, middle: [i32; 2], reach: f32) -> &mut Self {
        self.halos.push((self.placed(middle), reach));
        self
    }

    pub fn smoke(&mut self, from: [i32; 2]) -> &mut Self {
        self.chimneys.push(self.placed(from));
        self
    }

    /// Draws with everything moved, scaled, and tilted by so many degrees.
    pub fn within(
        &mut self,
        [x, y]: [i32; 2],
        scale: f32,
        tilt: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = self.frame;
        let (sine, cosine) = libm::sincosf(tilt.to_radians());
        let (sine, cosine) = (sine * scale, cosine * scale);
        self.frame = outer.pre_concat(Transform::from_row(
            cosine, sine, -sine, cosine, x as f32, y as f32,
        ));
        draw(self);
        self.frame = outer;
    }

    fn placed(&self, [x, y]: [i32; 2]) -> Vec2 {
        let mut point = tiny_skia::Point::from_xy(x as f32, y as f32);
        self.frame.map_point(&mut point);
        vec2(point.x - (self.pixmap.width() / 2) as f32, point.y)
    }

    fn fill(&mut self, color: Color, path: Option<Path>) -> &mut Self {
        if let Some(path) = path {
            self.pixmap
                .fill_path(&path, &flat(color), FillRule::Winding, self.frame, None);
        }
        self
    }

    fn stroke(&mut self, color: Color, width: f32, path: Option<Path>) -> &mut Self {
        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, &flat(color), &round_stroke(width), self.frame, None);
        }
        self
    }

    fn color_at(&self, at: Vec2) -> Option<Color> {
        let x = u32::try_from(at.x as i32 + self.pixmap.width() as i32 / 2).ok();
        let x = x.filter(|x| *x < self.pixmap.width() && at.y >= 0.0)?;
        let pixel = self
            .pixmap
            .pixel(x, at.y as u32)
            .filter(|it| it.alpha() > 0)?;
        Some(Color::rgb(pixel.red(), pixel.green(), pixel.blue()))
    }
}

fn point([x, y]: &[i32; 2]) -> Vec2 {
    vec2(*x as f32, *y as f32)
}

/// [`Color::CLEAR`] rubs out.
fn flat(color: Color) -> Paint<'static> {
    Paint {
        anti_alias: false,
        blend_mode: tiny_skia::BlendMode::Source,
        ..paint(color)
    }
}

/// Bends towards each point, on the way to halfway to the next.
fn curved(start: Vec2, points: &[Vec2]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(start.x, start.y);
    for pair in points.windows(2) {
        let to = pair[0].midpoint(pair[1]);
        path.quad_to(pair[0].x, pair[0].y, to.x, to.y);
    }
    path
}

impl Scene<'_> {
    pub(super) fn add(&mut self, subject: &Subject) {
        let Subject { foot, scale, .. } = *subject;
        let across = if subject.is_mirrored { -scale } else { scale };
        let mut sketch = Sketch {
            plan: self.plan,
            chance: Chance::new(self.plan.seed as u64, "subject", 0),
            is_afloat: self.offshore(foot) > 0.0,
            pixmap: Pixmap::new(self.canvas.width(), HEIGHT).expect("a vista is not empty"),
            frame: Transform::from_row(
                across,
                0.0,
                0.0,
                -scale,
                foot.x + self.half_width() as f32,
                foot.y,
            ),
            halos: Vec::new(),
            chimneys: Vec::new(),
        };
        (subject.draw)(&mut sketch);
        for &chimney in &sketch.chimneys {
            self.add_smoke(chimney, vec2(across, scale));
        }
        self.add_sketch(&sketch, foot);
        match sketch.is_afloat {
            true => self.add_reflection(&sketch, foot),
            false => self.add_shadow(&sketch, foot),
        }
        for &(middle, reach) in &sketch.halos {
            if self.light.are_lamps_lit() {
                self.glow(
                    middle,
                    Vec2::splat(reach * scale),
                    blend(LAMP, FLAME, 0.3),
                    0.62,
                );
            }
        }
    }

    fn add_sketch(&mut self, sketch: &Sketch, foot: Vec2) {
        let light = self.light;
        let haze = 0.42 * (1.0 - ramp_up(foot.y, HORIZON - 4.0, HORIZON + 50.0)).powi(2);
        let sunward = vec2((light.sun.x - foot.x).signum(), 0.0);
        self.repaint(0.0..foot.y, |at, under| match sketch.color_at(at) {
            None => under,
            Some(color @ (LAMP | FLAME)) if light.are_lamps_lit() => color,
            Some(LAMP) => light.on(IRON[1], haze),
            Some(color) => {
                let is_open = |step: Vec2| sketch.color_at(at + step).is_none();
                let is_rim = is_open(sunward) && !is_open(-sunward)
                    || is_open(-Vec2::Y) && !is_open(Vec2::Y);
                let weathered = color.lit(100 + (22.0 * blotch(at / vec2(3.0, 2.0), 1)) as i32);
                // Pale things catch the colour of the sky.
                let paleness = f32::from(color.g) / 255.0 * (1.0 - light.daylight);
                let lit = blend(
                    light.on(weathered, haze),
                    blend(light.haze, light.glow, paleness),
                    0.85 * paleness.powi(4),
                );
                blend(lit, light.cloud[1], if is_rim { 0.42 } else { 0.0 })
            }
        });
    }

    fn add_reflection(&mut self, sketch: &Sketch, foot: Vec2) {
        let above = Scene {
            canvas: self.canvas.clone(),
            ..*self
        };
        self.repaint(foot.y..HEIGHT as f32, |at, under| {
            let (depth, slope) = (at.y - foot.y, water::ripple(at));
            let seen = vec2(
                (at.x + slope * (3.0 + depth / 5.0)).round(),
                foot.y - 1.0 - depth * 1.1,
            );
            match sketch.color_at(seen).is_some() && slope < 0.34 && above.offshore(at) > 0.0 {
                true => blend(under, above.get(seen), 0.75 - depth / 200.0),
                false => under,
            }
        });
    }

    /// It falls towards us, and away from the sun.
    fn add_shadow(&mut self, sketch: &Sketch, foot: Vec2) {
        let light = self.light;
        let squash =
            3.0 + 5.0 * light.daylight + 6.0 * (1.0 - ramp_up(foot.y, HORIZON, HORIZON + 40.0));
        let slant = ((foot.x - light.sun.x) / 70.0).clamp(-2.0, 2.0);
        self.repaint(foot.y..HEIGHT as f32, |at, under| {
            let depth = at.y - foot.y;
            match sketch.color_at(vec2(at.x - slant * depth, foot.y - 1.0 - depth * squash)) {
                Some(_) => blend(under, light.shade, 0.55 - depth / 110.0),
                None => under,
            }
        });
    }

    fn add_smoke(&mut self, from: Vec2, scale: Vec2) {
        let color = blend(self.light.cloud[0], self.light.cloud[1], 0.75);
        for step in 0..22 {
            let age = step as f32;
            let drift = vec2(
                -0.09 * age * age + 7.0 * blotch(vec2(age / 3.0, 0.5), 4) * age.min(6.0) / 6.0,
                -3.0 * age,
            );
            self.glow(
                from + drift * scale,
                Vec2::splat((4.0 + 0.7 * age) * scale.y),
                color,
                0.75 - age / 32.0,
            );
        }
    }
}
