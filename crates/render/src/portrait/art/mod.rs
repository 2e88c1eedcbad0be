//! Our own portraits. A head is turned a little to the viewer's right, and lit from the left.

mod backdrop;
mod beard;
mod clothes;
mod creatures;
mod easel;
mod eyes;
mod face;
mod features;
mod hair;
mod headgear;
mod mouth;
mod shape;
mod stencil;
mod trinkets;

pub use features::lexicon;

use super::{Expression, Mood};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Color};
use crate::hex::art::closeup::closeup;
use crate::words::{chance_of, choose, material};
use easel::{Easel, Fit, UNITS};
use features::{Age, Features, Setting};
use glam::{Affine2, Vec2, vec2};
use wayworn_formats::art::Likeness;

const SEPIA: Ramp = [INK, WOOD[1], SAND[1], SAND[3], PAPER];

pub fn paint(sitter: &Likeness, expression: Expression) -> Canvas {
    let shift = chance_of(&sitter.name, 3).below(900) as f32;
    let mut picture = backdrop::paint(Setting::of(sitter), expression.mood, shift);
    let words = format!("{} {}", sitter.art, sitter.words);
    let figure = match closeup(&words, sitter.is_critter, UNITS * 7 / 10) {
        None => person(&Features::of(sitter), expression),
        Some(thing) => match choose(&words, &[creatures::ALL]).filter(|_| sitter.is_critter) {
            Some((draw, usual)) => {
                let mut easel = Easel::new();
                draw(&mut easel, material(&words).unwrap_or(usual), expression);
                easel.canvas
            }
            None => standing(&thing, &mut picture, expression),
        },
    };
    picture.blit(&rim_lit(&figure, expression.mood), 0, 0);
    if sitter.is_guess {
        for pixel in picture.pixels_mut() {
            let light = 0.3 * f32::from(pixel.r) + 0.55 * f32::from(pixel.g);
            *pixel = shade(&SEPIA, (light + 0.15 * f32::from(pixel.b)) / 235.0);
        }
    }
    picture.doubled()
}

/// A wall, to stand in for the background of a mod's talking head.
pub fn wall() -> Canvas {
    backdrop::paint(Setting::Indoors, Mood::Neutral, 0.0)
}

/// Stands a thing in the middle of the picture. Having no mouth, it bobs as it speaks.
fn standing(thing: &Canvas, ground: &mut Canvas, expression: Expression) -> Canvas {
    let (side, size) = (UNITS as i32, thing.bounds());
    let top = (side - size.height) * 2 / 3;
    backdrop::floor(ground, top + size.height * 2 / 5, top + size.height * 5 / 6);
    let mut figure = Canvas::new(UNITS, UNITS, Color::CLEAR);
    let hop = i32::from(!expression.mouth.is_shut());
    figure.blit(thing, (side - size.width) / 2, top - hop);
    figure
}

fn person(who: &Features, expression: Expression) -> Canvas {
    let (head, body) = (head_fit(who, expression), body_fit(who));
    let mut easel = Easel::new();
    easel.fit = head;
    headgear::behind(&mut easel, who);
    hair::behind(&mut easel, who);
    easel.fit = body;
    face::neck(&mut easel, who);
    clothes::paint(&mut easel, who);
    easel.fit = head;
    face::paint(&mut easel, who, expression.mood);
    eyes::paint(&mut easel, who, expression);
    beard::chin(&mut easel, who);
    easel.fit.gape = 0.0;
    mouth::paint(&mut easel, who, expression);
    beard::moustache(&mut easel, who, expression.mood);
    trinkets::on_face(&mut easel, who);
    hair::in_front(&mut easel, who);
    headgear::in_front(&mut easel, who);
    trinkets::on_top(&mut easel, who);
    easel.canvas
}

fn scaled_about(centre: Vec2, scale: Vec2, turn: f32, shift: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, turn, centre + shift)
        * Affine2::from_translation(-centre)
}

fn head_fit(who: &Features, expression: Expression) -> Fit {
    let (jaw, length, drop) = match (who.age, who.is_woman) {
        (Age::Child, _) => (-0.04, -0.22, 18.0),
        (_, true) => (-0.11, -0.09, 6.0),
        (_, false) => (0.03, 0.0, 1.0),
    };
    // The pleased lean back, and the angry lower their heads.
    let (turn, nod) = match expression.mood {
        Mood::Good => (-0.05, -1.0),
        Mood::Neutral => (0.0, 0.0),
        Mood::Bad => (0.035, 2.0),
    };
    let scale = vec2(1.05 + 0.045 * who.build, 1.04);
    Fit {
        jaw: jaw + 0.13 * who.build,
        length: length + 0.07 * who.face_length,
        gape: mouth::gape(expression.mouth) * 0.45,
        place: scaled_about(vec2(80.0, 104.0), scale, turn, vec2(0.0, drop + nod + 2.0)),
    }
}

fn body_fit(who: &Features) -> Fit {
    let (breadth, drop) = match (who.age, who.is_woman) {
        (Age::Child, _) => (0.72, 5.0),
        (_, true) => (0.87, 1.0),
        (_, false) => (1.04, 1.0),
    };
    let scale = vec2(breadth + 0.1 * who.build, 1.0);
    Fit {
        place: scaled_about(vec2(78.0, 160.0), scale, 0.0, vec2(0.0, drop)),
        ..Fit::default()
    }
}

/// Lights the figure's shaded edge from behind, in the colour of its mood.
fn rim_lit(figure: &Canvas, mood: Mood) -> Canvas {
    let light = match mood {
        Mood::Good => GOLD[4],
        Mood::Neutral => SKY[3],
        Mood::Bad => BLOOD[3],
    };
    Canvas::from_fn(UNITS, UNITS, |x, y| {
        let solid = |dx: i32| figure.get(x + dx, y).is_none_or(|it| it.a > 235);
        let color = figure.get(x, y).unwrap_or_default();
        match [0, 1, 2].map(solid) {
            [true, false, _] => color.mix(light, 105),
            [true, true, false] => color.mix(light, 50),
            _ => color,
        }
    })
}
