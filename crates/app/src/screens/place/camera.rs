//! Which part of the map is in view. Places on the map are in the pixels of [`Hex::screen`].

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use wayworn_formats::hex::Hex;

/// The share of the way to its goal that is left after a second.
const LAG: f32 = 0.002;
/// From a person's feet to their middle.
const WAIST: Vec2 = vec2(0.0, -24.0);
/// How near the edge of the view something may be before the view moves to it.
const MARGIN: f32 = 70.0;

pub fn point_of(hex: Hex) -> Pos2 {
    let (x, y) = hex.screen();
    pos2(x as f32, y as f32)
}

/// Between the map and the window, in one frame.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    /// In the window.
    pub frame: Rect,
    /// The pixel of the map at its top left.
    pub origin: Pos2,
    /// Points to a pixel of the map.
    pub zoom: f32,
}

impl Lens {
    pub fn to_window(self, point: Pos2) -> Pos2 {
        self.frame.min + (point - self.origin) * self.zoom
    }

    pub fn to_map(self, pos: Pos2) -> (i32, i32) {
        let point = (self.origin + (pos - self.frame.min) / self.zoom).floor();
        (point.x as i32, point.y as i32)
    }
}

#[derive(Default)]
pub struct Camera {
    /// What is in view, once there has been a frame.
    seen: Option<Rect>,
    /// Where it has been sent, unless it follows the player.
    goal: Option<Pos2>,
    /// Where the player was in the last frame.
    player: Pos2,
    time: f64,
}

impl Camera {
    pub fn follow(&mut self) {
        self.goal = None;
    }

    pub fn look_at(&mut self, point: Pos2) {
        self.goal = Some(point + WAIST);
    }

    /// Moves no farther than it must.
    pub fn keep_in_view(&mut self, point: Pos2) {
        let Some(seen) = self.seen else { return };
        let middle = self.goal.unwrap_or(self.player);
        let safe = Rect::from_center_size(middle, seen.size()).shrink(MARGIN);
        let beyond = point + WAIST - safe.clamp(point + WAIST);
        if beyond != Vec2::ZERO {
            self.goal = Some(middle + beyond);
        }
    }

    /// At once, and no farther than the edge of the map.
    pub fn scroll(&mut self, by: Vec2, limits: Rect) {
        if let Some(seen) = self.seen.as_mut().filter(|_| by != Vec2::ZERO) {
            let limits = limits.union(Rect::from_pos(seen.center()));
            seen.set_center(limits.clamp(seen.center() + by));
            self.goal = Some(seen.center());
        }
    }

    pub fn is_moving(&self) -> bool {
        let goal = self.goal.unwrap_or(self.player);
        self.seen
            .is_some_and(|seen| seen.center().distance(goal) > 0.01)
    }

    /// Moves on to `now`, with the player's feet at this point.
    pub fn lens(&mut self, frame: Rect, zoom: f32, feet: Pos2, now: f64) -> Lens {
        const LONGEST_FRAME: f64 = 0.1;
        const LONGEST_STEP: f32 = 40.0;
        let seconds = (now - std::mem::replace(&mut self.time, now)).min(LONGEST_FRAME);
        let player = feet + WAIST;
        let step = player - std::mem::replace(&mut self.player, player);
        let goal = self.goal.unwrap_or(player);
        // It keeps step with a walk, or the player would tremble against the view.
        let is_carried = self.goal.is_none() && step.length() < LONGEST_STEP;
        let carried = if is_carried { step } else { Vec2::ZERO };
        let left = self
            .seen
            .map_or(Vec2::ZERO, |seen| seen.center() + carried - goal);
        let left = left * libm::powf(LAG, seconds as f32);
        let middle = if left.length() < 1.0 {
            goal
        } else {
            goal + left
        };
        let size = frame.size() / zoom;
        self.seen = Some(Rect::from_center_size(middle, size));
        Lens {
            frame,
            origin: middle.round() - (size / 2.0).round(),
            zoom,
        }
    }
}
