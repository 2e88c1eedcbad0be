//! The way to where the player points, and the party upon its own.

use super::camera::Lens;
use super::land::Land;
use crate::theme;
use egui::{Color32, Painter, Pos2, Ui, vec2};
use wayworn_engine::world::{Itinerary, Journey, Point, Sight, Square};
use wayworn_engine::{Playthrough, Refusal, words};
use wayworn_render::world::Marker;

/// On a map of more squares, a route is sought only once the pointer has come to rest.
const QUICKLY_SEARCHED: i32 = 128 * 128;
const REST_SECONDS: f64 = 0.12;
const DOT_SPACING: f32 = 11.0;

/// The trip that a click would begin.
#[derive(Default)]
pub struct Preview {
    /// Its goal and the square that it starts from, and when they were first wanted.
    wanted: Option<((Point, Square), f64)>,
    found: Option<Result<Itinerary, Refusal>>,
}

impl Preview {
    pub fn toward(
        &mut self,
        ui: &Ui,
        play: &Playthrough,
        goal: Point,
        now: f64,
    ) -> Option<&Result<Itinerary, Refusal>> {
        let ends = (goal, play.journey().position().square());
        if self.wanted.is_none_or(|(wanted, _)| wanted != ends) {
            *self = Self {
                wanted: Some((ends, now)),
                found: None,
            };
        }
        let atlas = play.game().atlas();
        let is_slow = atlas.rules.finds_routes && atlas.width() * atlas.height() > QUICKLY_SEARCHED;
        if is_slow
            && self
                .wanted
                .is_some_and(|(_, since)| now - since < REST_SECONDS)
        {
            ui.ctx().request_repaint_after_secs(REST_SECONDS as f32);
            return None;
        }
        Some(self.found.get_or_insert_with(|| play.itinerary(goal)))
    }
}

pub fn describe(itinerary: &Itinerary, goal: Point, is_driving: bool) -> String {
    let time = words::duration(itinerary.elapsed);
    match itinerary.arrives {
        true if itinerary.end == goal => time,
        true => format!("Impassable; {time} to its edge"),
        false if is_driving => format!("The way or the fuel gives out after {time}"),
        false => format!("The way is blocked after {time}"),
    }
}

/// A way without the turns that it takes under the fog, which would give away the ground there.
pub fn out_of_the_fog(journey: &Journey, way: &[Point]) -> Vec<Point> {
    let is_shown =
        |turn: &Point| journey.sight(turn.square()) != Sight::Unknown || Some(turn) == way.last();
    way.iter().copied().filter(is_shown).collect()
}

/// A dotted line through some points, with a ring at its end.
pub fn paint_way(painter: &Painter, lens: Lens, from: Point, way: &[Point], colour: Color32) {
    let Some(&end) = way.last() else {
        return;
    };
    // From the end, so that the dots stand still while the party walks over them.
    let points: Vec<Pos2> = way
        .iter()
        .rev()
        .chain([&from])
        .map(|it| lens.at(*it))
        .collect();
    let mut next = DOT_SPACING * 1.4;
    for &[from, to] in points.array_windows() {
        let length = from.distance(to);
        while next < length {
            let dot = from.lerp(to, next / length);
            if lens.view.contains(dot) {
                painter.circle(dot, 2.2, colour, (1.2, theme::NIGHT.gamma_multiply(0.8)));
            }
            next += DOT_SPACING;
        }
        next -= length;
    }
    painter.circle_stroke(lens.at(end), 5.0, (4.5, theme::NIGHT.gamma_multiply(0.8)));
    painter.circle_stroke(lens.at(end), 6.2, (2.0, colour));
}

pub fn paint_party(
    painter: &Painter,
    lens: Lens,
    land: &mut Land,
    play: &Playthrough,
    is_moving: bool,
    now: f64,
) {
    let (atlas, journey) = (play.game().atlas(), play.journey());
    let side = (lens.side * 0.7).clamp(30.0, 56.0).round();
    let rules = &atlas.rules.vehicle;
    let vehicle = Marker::Vehicle(rules.art.as_ref().unwrap_or(&rules.name).clone());
    let is_driving = journey.is_driving();
    if let Some(parked) = journey
        .ridden_vehicle_position(atlas)
        .filter(|_| !is_driving)
    {
        let beside = lens.at(parked) + vec2(side * 0.7, 0.0);
        land.mark(
            painter,
            vehicle.clone(),
            beside,
            (side * 0.8).round(),
            false,
        );
    }
    let at = lens.at(journey.position());
    let ring = |size: f32, stroke: (f32, Color32)| {
        painter.add(egui::Shape::ellipse_stroke(
            at,
            vec2(0.36, 0.17) * side + egui::Vec2::splat(size),
            stroke,
        ));
    };
    ring(0.0, (4.5, theme::NIGHT.gamma_multiply(0.7)));
    ring(1.0, (2.2, theme::ACCENT));
    let bounce = if is_moving {
        ((now * 4.0).fract() as f32 - 0.5).abs() * 5.0
    } else {
        0.0
    };
    let faces_west = journey
        .way_ahead()
        .first()
        .is_some_and(|next| next.x < journey.position().x);
    let marker = if is_driving { vehicle } else { Marker::Party };
    land.mark(
        painter,
        marker,
        at - vec2(0.0, side * 0.2 + bounce),
        side,
        faces_west,
    );
}
