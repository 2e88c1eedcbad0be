//! Which part of the map is in view, and how large. Places on the map are measured in squares.

use crate::context::Context;
use egui::{Key, Pos2, Rect, Response, Ui, Vec2, pos2, vec2};
use wayworn_engine::world::{Point, SQUARE_SIDE, Square};

/// The side of a square at each zoom, in points.
const ZOOMS: [f32; 8] = [8.0, 12.0, 18.0, 25.0, 36.0, 50.0, 72.0, 100.0];
/// A mod's art is drawn for this one.
const FIRST_ZOOM: usize = 5;
const SCROLL_POINTS_A_SECOND: f32 = 700.0;
/// How far past the edge of the map the view can go, in points.
const OVERSHOOT: f32 = 48.0;
/// The share of the view, about its middle, in which the party moves without being followed.
const SLACK: f32 = 0.35;
const WHEEL_POINTS_A_ZOOM: f32 = 50.0;
const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

pub fn place_of(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32) / SQUARE_SIDE as f32
}

pub struct Camera {
    /// `None` until it has been put on the party.
    pub centre: Option<Pos2>,
    pub is_following: bool,
    zoom: usize,
    /// The turn of the wheel that has not yet come to a step of zoom.
    wheel: f32,
}

/// How the map lies on the screen in one frame.
#[derive(Clone, Copy)]
pub struct Lens {
    pub view: Rect,
    /// The side of a square, in points.
    pub side: f32,
    /// The width and height of the map.
    pub size: Vec2,
    origin: Pos2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: None,
            is_following: true,
            zoom: FIRST_ZOOM,
            wheel: 0.0,
        }
    }
}

impl Camera {
    pub fn side(&self) -> f32 {
        ZOOMS[self.zoom]
    }

    pub fn look_at(&mut self, place: Pos2) {
        (self.centre, self.is_following) = (Some(place), false);
    }

    fn scroll(&mut self, points: Vec2) {
        if let Some(centre) = self.centre.filter(|_| points != Vec2::ZERO) {
            self.look_at(centre + points / self.side());
        }
    }

    /// What lies `anchor` points from the middle of the view stays there.
    pub fn zoom_by(&mut self, steps: isize, anchor: Vec2) {
        let before = self.side();
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
        let shift = anchor / before - anchor / self.side();
        self.centre = self.centre.map(|centre| centre + shift);
    }

    /// Obeys the arrows, a drag and the wheel.
    pub fn steer(&mut self, ui: &Ui, cx: &Context, map: &Response, seconds: f32) {
        for (key, way) in ARROWS.into_iter().filter(|_| !ui.ctx().text_edit_focused()) {
            if cx.pressed(ui, key) || ui.input(|input| input.key_down(key)) {
                self.scroll(way * SCROLL_POINTS_A_SECOND * seconds);
                ui.ctx().request_repaint();
            }
        }
        self.scroll(-map.drag_delta());
        let Some(pointer) = map.hover_pos() else {
            return;
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                egui::Event::Zoom(factor) => self.wheel += (factor - 1.0) * 4.0,
                egui::Event::MouseWheel {
                    unit,
                    delta,
                    modifiers,
                    ..
                } => {
                    let notches = match unit {
                        egui::MouseWheelUnit::Point => delta / WHEEL_POINTS_A_ZOOM,
                        _ => delta,
                    };
                    let (slide, turn) = match modifiers.shift {
                        true => (notches, 0.0),
                        false => (vec2(notches.x, 0.0), notches.y),
                    };
                    self.scroll(-slide * WHEEL_POINTS_A_ZOOM);
                    self.wheel += turn.clamp(-1.0, 1.0);
                }
                _ => {}
            }
        }
        self.zoom_by(self.wheel as isize, pointer - map.rect.center());
        self.wheel = self.wheel.fract();
    }

    /// Keeps the view on the map and, while it is following, `subject` near its middle.
    pub fn frame(&mut self, ui: &Ui, view: Rect, size: Vec2, subject: Pos2, seconds: f32) -> Lens {
        let scale = ui.pixels_per_point();
        let side = (self.side() * scale).round().max(1.0) / scale;
        let leeway = (size - (view.size() - Vec2::splat(2.0 * OVERSHOOT)) / side).max(Vec2::ZERO);
        let allowed = Rect::from_center_size((size / 2.0).to_pos2(), leeway);
        let mut centre = allowed.clamp(self.centre.unwrap_or(subject));
        if self.is_following {
            let near = Rect::from_center_size(subject, view.size() * SLACK / side);
            let gap = allowed.clamp(near.clamp(centre)) - centre;
            if gap.length() * side > 1.0 {
                centre += gap * (seconds * 7.0).min(1.0);
                ui.ctx().request_repaint();
            }
        }
        self.centre = Some(centre);
        let origin = ((view.center() - centre.to_vec2() * side) * scale).round() / scale;
        Lens {
            view,
            side,
            size,
            origin,
        }
    }
}

impl Lens {
    pub fn to_screen(self, place: Pos2) -> Pos2 {
        self.origin + place.to_vec2() * self.side
    }

    pub fn at(self, point: Point) -> Pos2 {
        self.to_screen(place_of(point))
    }

    pub fn to_map(self, screen: Pos2) -> Pos2 {
        ((screen - self.origin) / self.side).to_pos2()
    }

    pub fn point_under(self, screen: Pos2) -> Point {
        let pixel = (self.to_map(screen) * SQUARE_SIDE as f32).floor();
        Point::new(pixel.x as i32, pixel.y as i32)
    }

    /// So many squares each way, from `first`.
    pub fn squares(self, first: Square, count: i32) -> Rect {
        let corner = self.to_screen(pos2(first.x as f32, first.y as f32));
        Rect::from_min_size(corner, Vec2::splat(count as f32 * self.side))
    }

    pub fn whole_map(self) -> Rect {
        Rect::from_min_size(self.origin, self.size * self.side)
    }

    /// The first square of each block of `count` by `count` that is in view.
    pub fn blocks(self, count: i32) -> impl Iterator<Item = Square> + Clone {
        let low = self.to_map(self.view.min).max(Pos2::ZERO);
        let high = self.to_map(self.view.max).min(self.size.to_pos2()).ceil();
        let firsts = move |low: f32, high: f32| {
            (low as i32 / count * count..high as i32).step_by(count as usize)
        };
        firsts(low.y, high.y)
            .flat_map(move |y| firsts(low.x, high.x).map(move |x| Square::new(x, y)))
    }
}
