//! Lips, teeth and tongue.

use super::easel::Easel;
use super::features::{Age, Features};
use super::shape::{Curve, oval};
use crate::canvas::palette::*;
use crate::portrait::{Expression, Mood, Mouth};
use glam::vec2;

const MIDDLE: f32 = 88.5;
const LINE: f32 = 96.5;

/// How far apart the lips are.
pub fn gape(mouth: Mouth) -> f32 {
    match mouth {
        Mouth::Rest | Mouth::Pressed => 0.0,
        Mouth::Bitten => 1.8,
        Mouth::Ajar => 2.8,
        Mouth::Wide | Mouth::Pursed => 3.6,
        Mouth::Tongue => 4.6,
        Mouth::Round => 6.0,
        Mouth::Open => 7.0,
    }
}

pub fn paint(easel: &mut Easel, who: &Features, expression: Expression) {
    let Expression { mood, mouth, .. } = expression;
    let (corners, spread) = match mood {
        Mood::Good => (-3.2, 1.16),
        Mood::Neutral => (-0.5, 1.0),
        Mood::Bad => (2.8, 0.95),
    };
    let pucker = match mouth {
        Mouth::Pursed => 0.55,
        Mouth::Round => 0.68,
        Mouth::Open => 0.9,
        Mouth::Wide => 1.06,
        _ => 1.0,
    };
    let own = 0.11 * who.mouth_width + if who.age == Age::Child { 0.85 } else { 1.03 };
    let width = spread * pucker * own;
    let is_grinning = mood == Mood::Good && mouth == Mouth::Rest;
    let open = if is_grinning { 3.0 } else { gape(mouth) };
    let corner = LINE + corners * pucker * pucker + open * 0.2;
    // A curve from corner to corner, this far below the line of the lips beside and at its middle.
    let lip = |beside: f32, middle: f32, share: f32| {
        let side = LINE + beside + (corner - LINE) * 0.2;
        let end = corner + (side - corner) * (1.0 - share);
        let points = [
            (-11.5, end),
            (-4.5, side),
            (0.0, LINE + middle),
            (4.0, side),
            (9.5, end),
        ];
        Curve::through(&points.map(|(x, y)| vec2(MIDDLE + x * width * share, y)))
    };
    let top = -open * 0.2;
    let (upper, lower) = (
        lip(top - 0.2, top + 0.3, 1.0),
        lip(open * 0.75, open * 0.82 + 0.3, 1.0),
    );
    let full = (0.22 * who.lip_fullness + if who.is_woman { 1.25 } else { 0.9 })
        * if mouth == Mouth::Pressed || who.age == Age::Old {
            0.7
        } else {
            1.0
        };
    let (bow, pout) = (top - 2.7 * full, open * 0.8 + 4.0 * full);
    let red = if who.is_woman && who.age != Age::Child {
        120
    } else {
        50
    };
    let lips: Ramp = std::array::from_fn(|at| who.skin[at].mix(BLOOD[at], red));

    let shadow = lip(pout + 0.8, pout + 1.2, 0.9).piece(0.22, 0.85);
    easel.ink(&shadow.stroke(2.6), who.skin[0].with_alpha(90));
    easel.blend(&easel.part(&lip(bow, bow + 0.9, 0.95).to(&upper), lips, 0.3));
    let mut under = easel.part(&lower.to(&lip(pout - 0.6, pout, 0.9)), lips, 0.5);
    under.tone(&oval(MIDDLE - 2.0, LINE + pout - 2.2 * full, 3.6, 0.9), 0.3);
    easel.blend(&under);

    let dark = BLOOD[0].mix(NIGHT, 90);
    if open > 0.0 {
        let mut inside = easel.part(&upper.to(&lower), [dark; 5], 0.0);
        let tongue = LINE + open * if mouth == Mouth::Tongue { 0.6 } else { 0.9 };
        inside.glaze(&oval(MIDDLE - 0.5, tongue, 5.0, 2.2), BLOOD[2], 0);
        if pucker > 0.8 {
            let depth = if is_grinning { 5.4 } else { 4.2 };
            inside.glaze(&upper.piece(0.08, 0.9).band(depth), PAPER, 0);
        }
        easel.blend(&inside);
    }
    let weight = if open > 0.0 { 0.9 } else { 1.3 };
    easel.ink(&upper.band(weight), dark.with_alpha(215));
    for end in [upper.at(0.0), upper.at(1.0)] {
        easel.ink(&oval(end.x, end.y, 1.1, 1.1), who.skin[0].with_alpha(150));
    }
}
