//! A figure's steps and gestures over time, and the pose that each moment calls for.

use super::camera::point_of;
use egui::Pos2;
use std::collections::VecDeque;
use wayworn_formats::hex::Hex;
use wayworn_render::hex::{Figure, Kind, Painter, Pose};

/// Fallout's numbers for what a critter does.
pub mod animation {
    pub const WALK: u8 = 1;
    pub const HIT: u8 = 14;
    pub const PUNCH: u8 = 16;
    pub const FALL_BACK: u8 = 20;
    pub const FIRST_RISE: u8 = 36;
    pub const RISE: u8 = 37;
    pub const THRUST: u8 = 41;
    pub const FIRE: u8 = 45;
    pub const LIE: u8 = 48;
}

/// What one figure does from now on, in order.
#[derive(Default)]
pub struct Act {
    moves: VecDeque<Move>,
    steps_taken: u32,
}

struct Move {
    start: f64,
    end: f64,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Step { from: Hex, to: Hex, count: u32 },
    Play { animation: u8, is_reversed: bool },
}

impl Act {
    /// Drops what is over, and says whether anything is left.
    pub fn goes_on(&mut self, now: f64) -> bool {
        self.moves.retain(|it| it.end > now);
        !self.moves.is_empty()
    }

    pub fn free_at(&self, now: f64) -> f64 {
        self.moves.back().map_or(now, |it| it.end.max(now))
    }

    /// Queues a gesture, and gives the time at which it ends.
    pub fn add(&mut self, gesture: Gesture, now: f64, seconds: f64) -> f64 {
        let start = self.free_at(now);
        let end = start + seconds;
        self.moves.push_back(Move {
            start,
            end,
            gesture,
        });
        end
    }

    pub fn add_step(&mut self, from: Hex, to: Hex, now: f64, seconds: f64) -> f64 {
        self.steps_taken += 1;
        let count = self.steps_taken;
        self.add(Gesture::Step { from, to, count }, now, seconds)
    }

    /// The gesture under way, and how far through it is from 0 to 1.
    fn at(&self, now: f64) -> Option<(Gesture, f32)> {
        let current = self.moves.iter().find(|it| it.end > now)?;
        let share = (now - current.start) / (current.end - current.start).max(1e-6);
        Some((current.gesture, share.clamp(0.0, 1.0) as f32))
    }

    /// Where it is, while it is between two hexes.
    pub fn point(&self, now: f64) -> Option<Pos2> {
        match self.at(now)? {
            (Gesture::Step { from, to, .. }, share) => {
                Some(point_of(from).lerp(point_of(to), share).round())
            }
            _ => None,
        }
    }

    pub fn pose(&self, figure: &mut Figure, painter: &mut Painter, now: f64) {
        let (animation, share) = match self.at(now) {
            None => return,
            Some((Gesture::Step { from, to, count }, share)) => {
                figure.hex = if share < 0.5 { from } else { to };
                let offset = self.point(now).unwrap_or_default() - point_of(figure.hex);
                figure.offset = (offset.x as i32, offset.y as i32);
                figure.facing = from.direction_to(to);
                (animation::WALK, ((count % 2) as f32 + share) / 2.0)
            }
            Some((
                Gesture::Play {
                    animation,
                    is_reversed,
                },
                share,
            )) => (animation, if is_reversed { 1.0 - share } else { share }),
        };
        play(figure, painter, animation, share);
    }
}

/// Shows a figure this far through an animation: the mod's own, or the nearest pose of ours.
pub fn play(figure: &mut Figure, painter: &mut Painter, animation: u8, share: f32) {
    use animation::*;
    if let Some(fid) = figure.fid {
        painter.animate(figure, fid.with_animation(animation), share);
    }
    if figure.kind != Kind::Critter {
        return;
    }
    let phases: &[Pose] = match animation {
        WALK => &[0, 1, 2, 3].map(Pose::Walking),
        10..=12 | PUNCH..=18 | THRUST..LIE => &[
            Pose::Poised,
            Pose::Poised,
            Pose::Striking,
            Pose::Striking,
            Pose::Standing,
        ],
        13 => &[Pose::Poised],
        HIT | 15 => &[Pose::Hurt],
        FALL_BACK..FIRST_RISE => &[Pose::Hurt, Pose::Falling, Pose::Down],
        FIRST_RISE | RISE => &[Pose::Down, Pose::Falling, Pose::Standing],
        _ => &[figure.pose],
    };
    figure.pose = phases[((share * phases.len() as f32) as usize).min(phases.len() - 1)];
}

/// Gives a mod's figure the frame in which its door stands open, or its critter lies.
pub fn hold_still(figure: &mut Figure, painter: &mut Painter) {
    match (figure.pose, figure.fid) {
        (Pose::Open, Some(fid)) => painter.animate(figure, fid, 1.0),
        (Pose::Dead | Pose::Down, Some(fid)) if fid.animation() < animation::LIE.into() => {
            painter.animate(figure, fid.with_animation(animation::LIE), 0.0);
        }
        _ => {}
    }
}
