//! Outlines, written as the points that they pass through: `"50,66 54,82! 58,95"`.
//! They are smooth except at a point marked `!`. The picture is 160 units each way.

use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// Straight pieces between two points of an outline.
const STEPS: usize = 5;

/// A closed outline.
#[derive(Clone)]
pub struct Shape(pub Vec<Vec2>);

/// An open one.
#[derive(Clone)]
pub struct Curve(Vec<Vec2>);

pub fn area(points: &str) -> Shape {
    Shape(smooth(&knots(points), true))
}

pub fn curve(points: &str) -> Curve {
    Curve(smooth(&knots(points), false))
}

/// A brush stroke, which swells to `width` in its middle.
pub fn stroke(points: &str, width: f32) -> Shape {
    curve(points).stroke(width)
}

/// A strip of even width.
pub fn band(points: &str, width: f32) -> Shape {
    curve(points).band(width)
}

pub fn oval(x: f32, y: f32, across: f32, down: f32) -> Shape {
    Shape(ring(x, y, across, down).0)
}

/// The rim of an oval, whose radii are `across` and `down`.
pub fn ring(x: f32, y: f32, across: f32, down: f32) -> Curve {
    let point = |step| vec2(x, y) + Vec2::from_angle(step as f32 * TAU / 24.0) * vec2(across, down);
    Curve((0..=24).map(point).collect())
}

fn knots(points: &str) -> Vec<(Vec2, bool)> {
    let knot = |point: &str| {
        let (x, y) = point.trim_end_matches('!').split_once(',')?;
        Some((vec2(x.parse().ok()?, y.parse().ok()?), point.ends_with('!')))
    };
    let knots = points.split_whitespace().map(knot);
    knots
        .collect::<Option<_>>()
        .expect("outlines are constants")
}

/// A Catmull-Rom spline.
fn smooth(knots: &[(Vec2, bool)], is_closed: bool) -> Vec<Vec2> {
    let count = knots.len();
    let at = |index: usize| knots[index % count].0;
    let heading = |index: usize, chord: Vec2| {
        let is_end = !is_closed && (index == 0 || index == count - 1);
        match is_end || knots[index % count].1 {
            true => chord,
            false => (at(index + 1) - at(index + count - 1)).normalize_or_zero() * chord.length(),
        }
    };
    let mut points = vec![at(0)];
    for index in 0..count - usize::from(!is_closed) {
        let (from, to) = (at(index), at(index + 1));
        let leaving = from + heading(index, to - from) / 3.0;
        let arriving = to - heading(index + 1, to - from) / 3.0;
        points.extend((1..=STEPS).map(|step| {
            let t = step as f32 / STEPS as f32;
            let middle = leaving.lerp(arriving, t);
            let first = from.lerp(leaving, t).lerp(middle, t);
            first.lerp(middle.lerp(arriving.lerp(to, t), t), t)
        }));
    }
    points
}

impl Shape {
    pub fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    pub fn moved(&self, x: f32, y: f32) -> Self {
        self.map(|point| point + vec2(x, y))
    }
}

impl Curve {
    pub fn through(points: &[Vec2]) -> Self {
        let knots: Vec<_> = points.iter().map(|point| (*point, false)).collect();
        Self(smooth(&knots, false))
    }

    pub fn map(&self, change: impl Fn(Vec2) -> Vec2) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    pub fn moved(&self, x: f32, y: f32) -> Self {
        self.map(|point| point + vec2(x, y))
    }

    /// The point at this share of the way along.
    pub fn at(&self, share: f32) -> Vec2 {
        let place = share.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        let index = (place as usize).min(self.0.len() - 2);
        self.0[index].lerp(self.0[index + 1], place - index as f32)
    }

    /// The piece between two shares of the way along.
    pub fn piece(&self, from: f32, to: f32) -> Self {
        Self::traced(|along| self.at(from + (to - from) * along))
    }

    /// A curve that is this share of the way to being `other`.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        Self::traced(|along| self.at(along).lerp(other.at(along), share))
    }

    /// What lies between this and a curve that runs the same way.
    pub fn to(&self, other: &Self) -> Shape {
        Shape(self.0.iter().chain(other.0.iter().rev()).copied().collect())
    }

    pub fn stroke(&self, width: f32) -> Shape {
        self.widened(|along| width * (0.15 + 0.85 * libm::sinf(along * PI)))
    }

    pub fn band(&self, width: f32) -> Shape {
        self.widened(|_| width)
    }

    /// Full near its root, and pointed at its end.
    pub fn lock(&self, width: f32) -> Shape {
        self.widened(|along| width * (0.55 + 2.0 * along).min(1.0) * (1.0 - along * along))
    }

    fn traced(point: impl Fn(f32) -> Vec2) -> Self {
        Self((0..=16).map(|step| point(step as f32 / 16.0)).collect())
    }

    fn widened(&self, width: impl Fn(f32) -> f32) -> Shape {
        let last = self.0.len() - 1;
        let side = |sign: f32| {
            let edge = (0..=last).map(|index| {
                let way = self.0[last.min(index + 1)] - self.0[index.saturating_sub(1)];
                let reach = sign * width(index as f32 / last as f32) / 2.0;
                self.0[index] + way.perp().normalize_or_zero() * reach
            });
            Self(edge.collect())
        };
        side(1.0).to(&side(-1.0))
    }
}
