//! Eyes and brows, which carry most of a mood.

use super::easel::Easel;
use super::features::{Age, Features};
use super::shape::{Curve, oval};
use crate::canvas::palette::*;
use crate::portrait::{Expression, Mood};
use glam::{Vec2, vec2};

/// The middle of each eye, and how far it is from there to the outer corner.
pub const EYES: [(Vec2, f32); 2] = [(vec2(74.0, 68.5), -7.5), (vec2(99.5, 68.5), 6.0)];

pub fn paint(easel: &mut Easel, who: &Features, expression: Expression) {
    for (middle, reach) in EYES {
        let spread = who.eye_spread * if reach < 0.0 { -1.2 } else { 0.6 };
        let middle = middle + vec2(spread, 0.0);
        eye(easel, who, expression, middle, reach);
        brow(easel, who, expression.mood, middle, reach);
    }
}

/// A curve through points whose x runs from -1 at the inner corner of the eye to 1 at the outer.
fn across(middle: Vec2, reach: f32, points: &[[f32; 2]]) -> Curve {
    let place = |[x, y]: &[f32; 2]| middle + vec2(x * reach, *y);
    Curve::through(&points.iter().map(place).collect::<Vec<_>>())
}

fn eye(easel: &mut Easel, who: &Features, expression: Expression, middle: Vec2, reach: f32) {
    let size = 0.16 * who.eye_size
        + match (who.age, who.is_woman) {
            (Age::Child, _) => 1.4,
            (Age::Old, _) => 0.9,
            (_, true) => 1.2,
            (_, false) => 1.0,
        };
    let (inner, outer, below) = match expression.mood {
        Mood::Good => (-3.0, -2.7, 1.0),
        Mood::Neutral => (-2.9, -2.6, 2.2),
        Mood::Bad => (-1.0, -2.5, 1.8),
    };
    let lid = |inner: f32, outer: f32| {
        let corner = who.eye_slant + if who.is_woman { -0.5 } else { 0.2 };
        let points = [[-1.0, 1.0], [-0.4, inner], [0.4, outer], [1.0, corner]];
        across(middle, reach, &points)
    };
    let (upper, lower) = (
        lid(inner * size, outer * size),
        lid(below * size, below * size),
    );
    let (lash, weight) = (
        who.skin[0].mix(NIGHT, 190),
        if who.is_woman { 2.3 } else { 1.8 },
    );
    easel.ink(
        &upper.moved(0.0, -2.4).stroke(1.1),
        who.skin[0].with_alpha(110),
    );
    if expression.is_blinking {
        easel.blend(&easel.part(&upper.to(&lower), who.skin, 0.52));
        return easel.ink(&lid(1.8, 1.8).stroke(weight), lash);
    }
    let (pupil, radius) = (middle + vec2(-0.2, -0.5), 2.2 + size);
    let is_far = reach > 0.0;
    let white = if who.is_wretch { GOLD } else { SALT };
    let mut ball = easel.part(&upper.to(&lower), white, if is_far { 0.5 } else { 0.78 });
    let disc = |radius: f32, down: f32| oval(pupil.x, pupil.y + down, radius * 0.94, radius);
    ball.glaze(&upper.to(&lower), who.skin[3].with_alpha(50), 0)
        .glaze(&disc(radius, 0.0), who.iris.mix(NIGHT, 130), 0)
        .glaze(&disc(radius - 1.0, 0.7), who.iris.lit(120), 0)
        .glaze(&disc(1.5, 0.0), NIGHT, 0)
        .glaze(&upper.band(3.0), VIOLET[0].with_alpha(90), 0);
    easel.blend(&ball);
    easel.ink(
        &lower.moved(0.0, 0.5).stroke(1.0),
        who.skin[0].with_alpha(120),
    );
    easel.ink(&upper.moved(0.0, -0.5).stroke(weight), lash);
    easel.ink(&upper.piece(0.5, 1.0).moved(0.0, -0.3).band(1.3), lash);
    if who.is_woman {
        let flick = across(middle, reach, &[[0.7, -2.0], [1.0, -1.4], [1.3, -2.4]]);
        easel.ink(&flick.lock(2.0), lash);
    }
    easel.dot(pupil + vec2(-1.2, -0.5), SALT[4]);
}

fn brow(easel: &mut Easel, who: &Features, mood: Mood, middle: Vec2, reach: f32) {
    let [inner, peak, outer] = match mood {
        Mood::Good => [-9.0, -10.8, -7.0],
        Mood::Neutral => [-6.8, -8.6, -6.0],
        Mood::Bad => [-2.8, -7.6, -8.2],
    };
    let (lift, weight) = match who.is_fine() {
        true => (-1.0, 2.2 + 0.3 * who.brow_weight),
        false => (0.0, 3.8 + 1.2 * who.brow_weight),
    };
    let points = [
        [-1.3, inner],
        [0.4, peak + 0.5 * who.brow_height],
        [1.4, outer + 1.3 * who.eye_slant],
    ];
    let line = across(
        middle + vec2(0.0, lift + 0.8 * who.brow_height),
        reach,
        &points,
    );
    let color = who.hair_color[1]
        .mix(who.hair_color[0], 150)
        .mix(WOOD[0], 50);
    easel.ink(
        &line.moved(0.0, 0.9).lock(weight),
        who.skin[0].with_alpha(130),
    );
    easel.ink(&line.lock(weight), color);
}
