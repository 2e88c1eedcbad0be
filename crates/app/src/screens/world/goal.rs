//! The note beside the place that the player points at.

use super::camera::Lens;
use super::{Map, route};
use crate::context::Context;
use crate::theme;
use crate::widgets::{Piece, framed, heading};
use egui::{Align2, Id, Ui, vec2};
use wayworn_engine::words;
use wayworn_engine::world::{Point, Sight};

impl Map {
    /// The way to a goal, and a note beside it of what it is and how far.
    pub(super) fn show_goal(&mut self, ui: &Ui, cx: &Context, lens: Lens, goal: Point) {
        let (play, painter) = (cx.session.shown(), &ui.painter().with_clip_rect(lens.view));
        let (journey, square) = (play.journey(), goal.square());
        let place = self.places.iter().find(|place| place.centre == goal);
        let is_known = journey.sight(square) != Sight::Unknown || self.odds.is_some();
        let terrain = || {
            play.terrain_name(square)
                .filter(|_| is_known)
                .map(|it| words::capitalised(&it))
        };
        let title = place.map(|place| place.title.clone()).or_else(terrain);
        let note = match Self::is_at(cx, goal) {
            true if self.is_moving => "Stop here".to_owned(),
            true if place.is_some() => "You are here. Click to go in.".to_owned(),
            true => "You are here".to_owned(),
            // A route would tell what the fog hides.
            false if !is_known && place.is_none() => {
                route::paint_way(painter, lens, journey.position(), &[goal], theme::TEXT);
                let here = journey.position().square();
                let squares = here.x.abs_diff(square.x).max(here.y.abs_diff(square.y));
                format!("{} away", words::count(squares, "square"))
            }
            false => match self.preview.toward(ui, play, goal, cx.now) {
                None => "…".to_owned(),
                Some(Err(refusal)) => refusal.to_string(),
                Some(Ok(trip)) => {
                    let colour = if trip.arrives {
                        theme::TEXT
                    } else {
                        theme::BAD
                    };
                    let way = match self.odds {
                        Some(_) => trip.way.clone(),
                        None => route::out_of_the_fog(journey, &trip.way),
                    };
                    route::paint_way(painter, lens, journey.position(), &way, colour);
                    route::describe(trip, goal, journey.is_driving())
                }
            },
        };
        if self.cursor.is_some() {
            painter.rect_stroke(
                lens.squares(square, 1),
                3,
                (2.0, theme::ACCENT),
                egui::StrokeKind::Middle,
            );
        }
        // Above the goal or below it, whichever is clear of the way there.
        let at = lens.view.clamp(lens.at(goal));
        let (gap, room) = (
            lens.side / 2.0 + 12.0,
            if self.odds.is_some() { 240.0 } else { 110.0 },
        );
        let comes_from_above = lens.at(journey.position()).y < at.y - gap;
        let is_below = at.y - lens.view.top() < room
            || comes_from_above && lens.view.bottom() - at.y > room + 60.0;
        let (pivot, gap) = match is_below {
            true => (
                Align2::CENTER_TOP,
                gap + if place.is_some() { 14.0 } else { 0.0 },
            ),
            false => (Align2::CENTER_BOTTOM, -gap),
        };
        let area = egui::Area::new(Id::unique("goal"))
            .interactable(false)
            .fade_in(false)
            .pivot(pivot);
        let area = area.fixed_pos(at + vec2(0.0, gap)).constrain_to(lens.view);
        area.show(ui.ctx(), |ui| {
            ui.set_max_width(380.0);
            framed(ui, Piece::Bar, egui::Margin::symmetric(10, 7), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                heading(ui, title.unwrap_or_else(|| "Unexplored".into()));
                ui.label(egui::RichText::new(note).size(14.0));
                if self.cursor.is_some() {
                    ui.small("Enter sets out.");
                }
                if let Some(odds) = &mut self.odds {
                    odds.describe(ui, play, square);
                }
            });
        });
    }
}
