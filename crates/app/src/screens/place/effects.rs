//! What is shown over the map for a moment: words, numbers, missiles and blasts.

use super::camera::{Lens, point_of};
use super::cast::Cast;
use super::labels::{self, outlined};
use super::view::View;
use crate::context::Context;
use crate::theme::{self, colour};
use egui::{Color32, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use wayworn_engine::character::{DamageType, Degree};
use wayworn_engine::object::ObjectId;
use wayworn_formats::hex::Hex;
use wayworn_render::canvas::palette::*;

const NUMBER_SECONDS: f64 = 1.0;
const BLAST_SECONDS: f64 = 0.6;
const SPEECH_SECONDS: f64 = 2.5;
const LETTERS_READ_IN_A_SECOND: f64 = 18.0;
const SPEECH_WIDTH: f32 = 260.0;
/// From the ground to a weapon, in pixels.
const SHOULDER: Vec2 = vec2(0.0, -30.0);

/// By `FLOAT_MSG_` number, from 0. The dark ones are lightened until they can be read.
const SPEECH_COLOURS: [Color32; 13] = [
    colour(GOLD[4]),
    colour(STONE[3]),
    colour(BLOOD[3]),
    colour(GRASS[3]),
    colour(SKY[2]),
    colour(VIOLET[4]),
    colour(SALT[3]),
    colour(BLOOD[4]),
    colour(GOLD[4]),
    colour(SALT[4]),
    colour(SALT[1]),
    colour(STONE[3]),
    colour(SALT[2]),
];

#[derive(Default)]
pub struct Effects {
    /// Each with when it starts.
    playing: Vec<(f64, Effect)>,
    lines_said: usize,
}

pub enum Effect {
    Speech {
        who: ObjectId,
        text: String,
        colour: Color32,
    },
    /// A word or a number that rises from someone, `lift` points above the others.
    Rising {
        who: ObjectId,
        text: String,
        colour: Color32,
        lift: f32,
    },
    Flight {
        missile: Missile,
        from: Hex,
        to: Hex,
        seconds: f64,
    },
    Blast(Hex),
}

#[derive(Clone, Copy)]
pub enum Missile {
    Shot,
    Beam(Color32),
    Thrown,
}

impl Missile {
    /// What flies when a weapon is used, if anything does.
    pub fn of(cx: &Context, who: ObjectId, weapon: ObjectId) -> Option<Self> {
        let states = [cx.session.shown(), cx.play()];
        let arms = states.iter().find_map(|it| it.arms_with(who, weapon))?;
        Some(match arms.weapon.damage_type {
            _ if arms.is_melee() => return None,
            _ if arms.rounds.is_none() || arms.is_thrown() => Self::Thrown,
            DamageType::Laser | DamageType::Fire => Self::Beam(colour(BLOOD[3])),
            DamageType::Plasma => Self::Beam(colour(GRASS[3])),
            DamageType::Electrical | DamageType::Emp => Self::Beam(colour(SKY[3])),
            _ => Self::Shot,
        })
    }
}

impl Effect {
    pub fn damage(who: ObjectId, damage: i32) -> Self {
        let (text, colour) = match damage {
            ..=0 => ("no harm".into(), colour(SKY[3])),
            _ if who == ObjectId::PLAYER => (format!("-{damage}"), theme::BAD),
            _ => (format!("-{damage}"), theme::TEXT),
        };
        Self::Rising {
            who,
            text,
            colour,
            lift: 0.0,
        }
    }

    /// A plain hit needs no word.
    pub fn verdict(who: ObjectId, degree: Degree) -> Option<Self> {
        let (text, colour, lift) = match degree {
            Degree::Success => return None,
            Degree::CriticalSuccess => ("critical!", theme::ACCENT, 20.0),
            Degree::Failure | Degree::CriticalFailure => ("miss", colour(SKY[3]), 0.0),
        };
        Some(Self::Rising {
            who,
            text: text.into(),
            colour,
            lift,
        })
    }

    fn seconds(&self) -> f64 {
        match self {
            Self::Speech { text, .. } => {
                SPEECH_SECONDS + text.chars().count().min(200) as f64 / LETTERS_READ_IN_A_SECOND
            }
            Self::Rising { .. } => NUMBER_SECONDS,
            Self::Flight { seconds, .. } => *seconds,
            Self::Blast(_) => BLAST_SECONDS,
        }
    }
}

impl Effects {
    pub fn add(&mut self, start: f64, effect: Effect) {
        self.playing.push((start, effect));
    }

    /// In place of what the speaker said before.
    pub fn say(&mut self, now: f64, speaker: ObjectId, text: &str, colour: i32) {
        const WARNING: i32 = -2;
        const RED: usize = 2;
        self.playing
            .retain(|(_, it)| !matches!(it, Effect::Speech { who, .. } if *who == speaker));
        self.lines_said += 1;
        let number = match colour {
            WARNING => RED,
            _ => usize::try_from(colour).unwrap_or(self.lines_said),
        };
        let colour = SPEECH_COLOURS[number % SPEECH_COLOURS.len()];
        self.add(
            now,
            Effect::Speech {
                who: speaker,
                text: text.into(),
                colour,
            },
        );
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        now: f64,
        cast: &Cast,
        view: &View,
        lens: Lens,
        mut taken: Vec<Rect>,
    ) {
        self.playing
            .retain(|(start, it)| now < start + it.seconds());
        for (start, effect) in &self.playing {
            let share = ((now - start) / effect.seconds()) as f32;
            let is_still = matches!(effect, Effect::Speech { .. });
            let wait = if is_still {
                start + effect.seconds() - now
            } else {
                0.0
            };
            ui.ctx().request_repaint_after_secs(wait as f32);
            let top_of = |who| {
                view.top_of(cast, who, lens, now)
                    .filter(|it| lens.frame.expand(40.0).contains(*it))
            };
            match *effect {
                _ if share < 0.0 => {}
                Effect::Speech {
                    who,
                    ref text,
                    colour,
                } => {
                    let Some(top) = top_of(who) else { continue };
                    let galley =
                        ui.painter()
                            .layout(text.clone(), theme::sans(14.0), colour, SPEECH_WIDTH);
                    labels::plate(ui, top - vec2(0.0, 10.0), galley, &mut taken);
                }
                Effect::Rising {
                    who,
                    ref text,
                    colour,
                    lift,
                } => {
                    let Some(top) = top_of(who) else { continue };
                    let at = top - vec2(0.0, lift + 34.0 * share.sqrt() - 40.0);
                    outlined(
                        ui,
                        at,
                        text,
                        theme::serif(19.0),
                        colour,
                        (4.0 - 4.0 * share).min(1.0),
                    );
                }
                Effect::Flight {
                    missile, from, to, ..
                } => {
                    let [from, to] = [from, to].map(|it| lens.to_window(point_of(it) + SHOULDER));
                    fly(ui, missile, from, to, share, lens.zoom);
                }
                Effect::Blast(hex) => blast(ui, lens.to_window(point_of(hex)), share, lens.zoom),
            }
        }
    }
}

fn fly(ui: &Ui, missile: Missile, from: Pos2, to: Pos2, share: f32, zoom: f32) {
    let (painter, way) = (ui.painter(), (to - from).normalized() * zoom);
    let muzzle = from + way * 16.0;
    let at = muzzle.lerp(to, share);
    match missile {
        Missile::Shot => {
            let tail = at - way * 18.0f32.min(at.distance(muzzle) / zoom);
            painter.line_segment(
                [tail, at],
                Stroke::new(3.0 * zoom, theme::NIGHT.gamma_multiply(0.5)),
            );
            painter.line_segment([tail, at], Stroke::new(1.5 * zoom, colour(GOLD[4])));
        }
        Missile::Beam(glow) => {
            painter.line_segment(
                [muzzle, at],
                Stroke::new(4.0 * zoom, glow.gamma_multiply(0.6)),
            );
            painter.line_segment([muzzle, at], Stroke::new(1.2 * zoom, theme::TEXT));
        }
        Missile::Thrown => {
            let height = from.distance(to) * 0.5 * share * (1.0 - share);
            let edge = Stroke::new(zoom, theme::NIGHT);
            painter.circle(at - vec2(0.0, height), 3.0 * zoom, colour(STONE[4]), edge);
        }
    }
}

/// A ring along the ground, and balls of fire that cool to smoke as they rise.
fn blast(ui: &Ui, ground: Pos2, share: f32, zoom: f32) {
    const PUFFS: usize = 14;
    let (spread, strength) = (share.sqrt() * zoom, 1.0 - share * share);
    let ring = Rect::from_center_size(ground, vec2(200.0, 86.0) * spread);
    let edge = Stroke::new(
        5.0 * zoom,
        colour(SAND[4]).gamma_multiply(0.6 * (1.0 - share)),
    );
    ui.painter()
        .add(egui::Shape::ellipse_stroke(ground, ring.size() / 2.0, edge));
    for puff in (0..PUFFS).rev() {
        let out = puff as f32 / PUFFS as f32;
        let way = Vec2::angled(puff as f32 * 2.4) * vec2(56.0, 28.0) * out.sqrt();
        let at = ground + (way - vec2(0.0, 38.0 - 22.0 * out)) * spread;
        let heat = 1.0 - share - 0.45 * out;
        let fire = shade(&[IRON[1], BLOOD[1], BLOOD[3], GOLD[3], GOLD[4]], heat * 1.3);
        let radius = (24.0 - 9.0 * out) * (0.4 * zoom + 0.6 * spread);
        ui.painter()
            .circle_filled(at, radius, colour(fire).gamma_multiply(strength));
    }
}
