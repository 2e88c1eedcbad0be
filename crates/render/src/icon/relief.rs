//! Flat shapes, raised and lit from the upper left. A unit is a pixel, the origin is the middle
//! of the icon, and y runs down.
//!
//! Points are written as in SVG: `"0,-8 5,3"`. A last `|` adds their mirror image, left for right.

use super::SIDE;
use crate::canvas::palette::{NIGHT, Ramp, STONE, shade};
use crate::canvas::{Canvas, Color, Rect};
use crate::grain::blotch;
use glam::{Affine2, Vec2, Vec3, vec2, vec3};

const LIGHT: Vec3 = vec3(-0.5, -0.62, 0.6);

/// An icon as it is being drawn. Each shape lies over the last, in the paint last chosen.
pub struct Relief {
    canvas: Canvas,
    /// What the item's name says that it is made of.
    material: Option<Ramp>,
    ramp: Ramp,
    roughness: f32,
    /// From the picture to the space that shapes are given in.
    frame: Affine2,
}

impl Relief {
    pub fn new(material: Option<Ramp>) -> Self {
        Self {
            canvas: Canvas::new(SIDE, SIDE, Color::CLEAR),
            material,
            ramp: STONE,
            roughness: 0.0,
            frame: Affine2::IDENTITY,
        }
    }

    pub fn paint(&mut self, ramp: Ramp) -> &mut Self {
        (self.ramp, self.roughness) = (ramp, 0.0);
        self
    }

    /// Paints the main material: what the name says, or else the `usual`.
    pub fn made_of(&mut self, usual: Ramp) -> &mut Self {
        self.paint(self.material.unwrap_or(usual))
    }

    pub fn rough(&mut self) -> &mut Self {
        self.roughness = 0.22;
        self
    }

    /// Turns all that follows anticlockwise. At 45 degrees, a thing can be 58 long.
    pub fn tilt(&mut self, degrees: i32) -> &mut Self {
        self.frame = Affine2::from_angle((degrees as f32).to_radians());
        self
    }

    /// Flat, with a narrow bevel.
    pub fn plate(&mut self, points: &str) -> &mut Self {
        let corners = parse(points);
        self.raise(|at| to_polygon(&corners, at), |depth| 1.0 - depth / 2.2)
    }

    /// Sloping evenly to a ridge, as a blade or a cut stone does.
    pub fn ridge(&mut self, points: &str) -> &mut Self {
        let corners = parse(points);
        self.raise(|at| to_polygon(&corners, at), |_| 0.55)
    }

    /// Padded, with soft corners.
    pub fn pillow(&mut self, points: &str) -> &mut Self {
        let corners = parse(points);
        self.raise(
            |at| to_polygon(&corners, at) - 1.5,
            |depth| 0.9 - depth / 7.0,
        )
    }

    /// A round bar through the points.
    pub fn rod(&mut self, points: &str, width: f32) -> &mut Self {
        let (points, radius) = (parse(points), width / 2.0);
        self.raise(|at| to_line(&points, at) - radius, dome(radius))
    }

    pub fn ball(&mut self, middle: [i32; 2], radii: [i32; 2]) -> &mut Self {
        let radius = radii[0].min(radii[1]) as f32;
        self.raise(|at| to_ellipse(middle, radii, at), dome(radius))
    }

    pub fn disc(&mut self, middle: [i32; 2], radii: [i32; 2]) -> &mut Self {
        self.raise(
            |at| to_ellipse(middle, radii, at),
            |depth| 1.0 - depth / 2.0,
        )
    }

    pub fn ring(&mut self, middle: [i32; 2], radii: [i32; 2], width: f32) -> &mut Self {
        let distance = |at| to_ellipse(middle, radii, at).abs() - width / 2.0;
        self.raise(distance, dome(width / 2.0))
    }

    /// Turned on a lathe about the upright through `axis`. Each point is a radius and a height,
    /// from the top down.
    pub fn turned(&mut self, axis: i32, profile: &str) -> &mut Self {
        let (corners, shift) = (parse(&format!("{profile} |")), vec2(axis as f32, 0.0));
        let normal = |at: Vec2| {
            let at = at - shift;
            let mut sides = corners.windows(2);
            let side = sides.find(|it| it[1].y > it[0].y && it[1].y >= at.y);
            let (top, run) = side.map_or((corners[0], Vec2::Y), |it| (it[0], it[1] - it[0]));
            let radius = top.x + run.x * (at.y - top.y) / run.y;
            vec2(at.x / radius.max(1.0), -0.6 * run.normalize().x) * 0.95
        };
        self.lay(|at| to_polygon(&corners, at - shift), |at, _| normal(at))
    }

    /// Lines in one shade of the paint, from 0 to 4, on what is there. A `;` lifts the pen.
    pub fn lines(&mut self, strokes: &str, width: f32, shade: usize) -> &mut Self {
        let (strokes, color): (Vec<_>, _) =
            (strokes.split(';').map(parse).collect(), self.ramp[shade]);
        self.each_pixel(|at, under| {
            let distances = strokes.iter().map(|points| to_line(points, at));
            let cover = width / 2.0 + 0.5 - distances.fold(f32::MAX, f32::min);
            match under.a {
                0 => under,
                _ => under.mix(color, (cover * 255.0) as u8),
            }
        })
    }

    /// Centred, with a dark line around it.
    pub fn finish(self) -> Canvas {
        let (used, whole) = (self.canvas.used(), self.canvas.bounds());
        let x = (used.x + used.right() - whole.width) / 2;
        let y = (used.y + used.bottom() - whole.height) / 2;
        let centred = self.canvas.cut(Rect { x, y, ..whole });
        centred.outlined(|it| Some(it.mix(NIGHT, 215)))
    }

    /// A shape whose surface leans outward by `slope`, from 0 to 1, at each depth inside its edge.
    fn raise(&mut self, distance: impl Fn(Vec2) -> f32, slope: impl Fn(f32) -> f32) -> &mut Self {
        self.lay(&distance, |at, depth| {
            let rise = |way: Vec2| distance(at + way * 0.4) - distance(at - way * 0.4);
            vec2(rise(Vec2::X), rise(Vec2::Y)).normalize_or_zero() * slope(depth).clamp(0.0, 0.95)
        })
    }

    fn lay(
        &mut self,
        distance: impl Fn(Vec2) -> f32,
        lean: impl Fn(Vec2, f32) -> Vec2,
    ) -> &mut Self {
        let (ramp, roughness, upright) = (self.ramp, self.roughness, self.frame.inverse());
        self.each_pixel(|at, under| {
            let outside = distance(at);
            if outside > 0.0 {
                // The shadow that parts it from what lies under it.
                let shadow = NIGHT.with_alpha(under.a);
                return under.mix(shadow, ((1.3 - outside) * 95.0) as u8);
            }
            let lean = upright.transform_vector2(lean(at, -outside));
            let normal = lean.extend((1.0 - lean.length_squared()).max(0.0).sqrt());
            let facing = normal.dot(LIGHT);
            let glint = (facing - 0.9).max(0.0) * 2.0;
            let level = 0.28 + 0.5 * facing + glint + roughness * blotch(at / 2.2, 1);
            shade(&ramp, (level * 12.0).round() / 12.0)
        })
    }

    fn each_pixel(&mut self, color: impl Fn(Vec2, Color) -> Color) -> &mut Self {
        for (index, pixel) in (0..).zip(self.canvas.pixels_mut()) {
            let at = vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5 - SIDE as f32 / 2.0;
            *pixel = color(self.frame.transform_point2(at), *pixel);
        }
        self
    }
}

fn dome(radius: f32) -> impl Fn(f32) -> f32 {
    move |depth| 1.0 - depth / radius
}

fn parse(points: &str) -> Vec<Vec2> {
    let number = |text: &str| text.parse().expect("our own drawings hold only numbers");
    let pairs = points
        .split_whitespace()
        .filter_map(|it| it.split_once(','));
    let mut corners: Vec<Vec2> = pairs.map(|(x, y)| vec2(number(x), number(y))).collect();
    if points.ends_with('|') {
        let mirrored = corners.iter().rev().map(|it| *it * vec2(-1.0, 1.0));
        corners.extend(mirrored.collect::<Vec<_>>());
    }
    corners
}

fn to_segment(from: Vec2, to: Vec2, at: Vec2) -> f32 {
    let run = to - from;
    let share = (at - from).dot(run) / run.length_squared().max(1e-6);
    at.distance(from + run * share.clamp(0.0, 1.0))
}

fn to_line(points: &[Vec2], at: Vec2) -> f32 {
    let distances = points.windows(2).map(|it| to_segment(it[0], it[1], at));
    distances.fold(at.distance(points[0]), f32::min)
}

/// Negative inside.
fn to_polygon(corners: &[Vec2], at: Vec2) -> f32 {
    let (mut nearest, mut sign) = (f32::MAX, 1.0);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        nearest = nearest.min(to_segment(*from, *to, at));
        let is_crossed = (from.y > at.y) != (to.y > at.y)
            && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        sign *= if is_crossed { -1.0 } else { 1.0 };
    }
    sign * nearest
}

/// Negative inside, and exact near the edge.
fn to_ellipse(middle: [i32; 2], radii: [i32; 2], at: Vec2) -> f32 {
    let [middle, radii] = [middle, radii].map(|[x, y]| vec2(x as f32, y as f32));
    let scaled = (at - middle) / radii;
    scaled.length() * (scaled.length() - 1.0) / (scaled / radii).length().max(1e-6)
}
