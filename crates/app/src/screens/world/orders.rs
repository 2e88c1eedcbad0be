//! What the player tells the party to do on the world map.

use super::camera::{Lens, place_of};
use super::prompts::Gates;
use super::{Map, places};
use crate::context::Context;
use crate::picture::Picture;
use crate::widgets::{Button, over_map};
use egui::{Align2, Key, Response, Ui, Vec2};
use wayworn_engine::world::{Point, SQUARE_SIDE};
use wayworn_engine::{Command, Mode};

/// In a pass a walker covers a fiftieth of a square, and a vehicle several.
const PASSES_A_SECOND_ON_FOOT: f64 = 75.0;
const PASSES_A_SECOND_RIDING: f64 = 36.0;
const CURSOR_KEYS: [(Key, (i32, i32)); 4] = [
    (Key::W, (0, -1)),
    (Key::A, (-1, 0)),
    (Key::S, (0, 1)),
    (Key::D, (1, 0)),
];

impl Map {
    /// Takes the steps that are due.
    pub(super) fn travel(&mut self, ui: &Ui, cx: &mut Context, seconds: f32) {
        let journey = cx.play().journey();
        self.is_moving &= journey.destination().is_some();
        if !self.is_moving
            || !cx.has_input
            || !cx.session.is_caught_up()
            || cx.play().mode() != Mode::World
        {
            return;
        }
        let rate = if journey.is_driving() {
            PASSES_A_SECOND_RIDING
        } else {
            PASSES_A_SECOND_ON_FOOT
        };
        // Seen from further off, the party crosses the screen no more slowly.
        let haste = f64::from(SQUARE_SIDE as f32 / self.camera.side()).max(1.0);
        self.passes_due +=
            (f64::from(seconds) * rate * haste / cx.options.pace.of(1.0)).min(f64::from(u32::MAX));
        let passes = self.passes_due as u32;
        self.passes_due = self.passes_due.fract();
        if passes > 0 {
            self.is_moving = cx.carry_on(Command::TravelFor { passes });
        }
        ui.ctx().request_repaint();
    }

    /// Where a click on the map would send the party.
    pub(super) fn goal_under(
        &self,
        cx: &Context,
        lens: Lens,
        pointer: egui::Pos2,
    ) -> Option<Point> {
        let (atlas, point) = (cx.game().atlas(), lens.point_under(pointer));
        let party = cx.session.shown().journey().position();
        Some(match places::under(&self.places, lens, pointer) {
            Some(place) => place.centre,
            None if lens.at(party).distance(pointer) < 14.0 => party,
            None if !atlas.contains(point) => return None,
            None if atlas.rules.finds_routes => point.square().centre(),
            None => point,
        })
    }

    /// Whether the party need not move to be there.
    pub(super) fn is_at(cx: &Context, goal: Point) -> bool {
        let (atlas, journey) = (cx.game().atlas(), cx.session.shown().journey());
        let here = journey.current_area(atlas);
        goal == journey.position()
            || here.is_some_and(|area| journey.area_centre(atlas, area) == goal)
    }

    /// Sets out for a place, or stops there, or enters the area that the party stands in.
    pub(super) fn go_to(&mut self, ui: &Ui, cx: &mut Context, goal: Point) {
        self.cursor = None;
        if !Self::is_at(cx, goal) {
            if cx.command(Command::SetOut { to: goal }) {
                (self.is_moving, self.camera.is_following) = (true, true);
            }
        } else if !std::mem::take(&mut self.is_moving) && !cx.play().entrances().is_empty() {
            self.enter(ui, cx);
        }
        ui.ctx().request_repaint();
    }

    fn enter(&mut self, ui: &Ui, cx: &mut Context) {
        (self.is_moving, self.cursor) = (false, None);
        let atlas = cx.game().atlas();
        match cx.play().journey().current_area(atlas) {
            Some(area) if cx.play().entrances().len() > 1 => {
                let town_map = atlas[area]
                    .art
                    .and_then(|line| self.land.chart.interface_picture(line));
                let town_map = town_map.map(|canvas| Picture::sprite(ui.ctx(), &canvas));
                self.gates = Some(Gates { area, town_map });
            }
            _ => _ = cx.command(Command::Enter { entrance: None }),
        }
    }

    pub(super) fn obey_pointer(&mut self, ui: &Ui, cx: &mut Context, map: &Response, lens: Lens) {
        let goal = map
            .interact_pointer_pos()
            .and_then(|pointer| self.goal_under(cx, lens, pointer));
        match goal {
            Some(goal) if map.clicked() => self.go_to(ui, cx, goal),
            Some(goal) if map.secondary_clicked() && cx.author.is_open => {
                let jumped = cx.arrange(|play| play.jump_to_point(goal));
                cx.unless_refused(jumped);
            }
            _ => self.is_moving &= !map.secondary_clicked(),
        }
        if ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.cursor = None;
        }
    }

    pub(super) fn obey_keys(&mut self, ui: &Ui, cx: &mut Context, lens: Lens) {
        let (atlas, party) = (cx.game().atlas(), cx.play().journey().position());
        let before = self.cursor;
        for (_, (east, south)) in CURSOR_KEYS
            .into_iter()
            .filter(|(key, _)| cx.pressed(ui, *key))
        {
            let in_view = Some(self.cursor.unwrap_or(party))
                .filter(|it| self.camera.is_following || lens.view.contains(lens.at(*it)));
            let square = in_view
                .unwrap_or(lens.point_under(lens.view.center()))
                .square()
                .offset(east, south);
            let place = self
                .places
                .iter()
                .find(|place| place.centre.square() == square);
            let next = place.map_or(square.centre(), |place| place.centre);
            self.cursor = Some(next).filter(|it| atlas.contains(*it)).or(self.cursor);
        }
        if cx.pressed(ui, Key::N) {
            let mut centres: Vec<_> = self.places.iter().map(|place| place.centre).collect();
            centres.retain(|centre| !Self::is_at(cx, *centre));
            centres.sort_by_key(|centre| party.steps_to(*centre));
            let next = centres
                .iter()
                .rposition(|it| Some(*it) == self.cursor)
                .map_or(0, |it| it + 1);
            self.cursor = centres.get(next).or(centres.first()).copied();
        }
        self.camera.is_following |= self.cursor != before;
        if (self.cursor.is_some() || self.is_moving) && cx.pressed(ui, Key::Escape) {
            (self.cursor, self.is_moving) = (None, false);
        }
        if cx.pressed(ui, Key::Enter) {
            self.go_to(ui, cx, self.cursor.unwrap_or(party));
        }
    }

    pub(super) fn show_orders(&mut self, ui: &Ui, cx: &mut Context, lens: Lens) {
        let (atlas, journey) = (cx.game().atlas(), cx.session.shown().journey());
        let area = journey
            .current_area(atlas)
            .map(|area| cx.game().area_title(area));
        let has_trip = journey.destination().is_some();
        let (mut toggles, mut enters) = (false, false);
        over_map(
            ui,
            "orders",
            Align2::CENTER_BOTTOM,
            lens.view.shrink(14.0),
            |ui| {
                ui.horizontal(|ui| {
                    let button = |label: &str, key| {
                        Button::new(label).key(key).size(150.0, 38.0).unfocusable()
                    };
                    if has_trip {
                        let label = if self.is_moving { "Stop" } else { "Travel on" };
                        toggles = button(label, Key::Space).pressed(ui, cx);
                    }
                    if !self.is_moving {
                        let label =
                            area.map_or("Look around here".into(), |area| format!("Enter {area}"));
                        enters = button(&label, Key::E).pressed(ui, cx);
                    }
                });
            },
        );
        if toggles {
            (self.is_moving, self.camera.is_following) = (!self.is_moving, true);
        } else if enters && cx.session.is_caught_up() {
            self.enter(ui, cx);
        }
    }

    pub(super) fn show_zoom(&mut self, ui: &mut Ui, cx: &Context) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (label, steps, keys) in [
                ("−", -1, &[Key::Minus][..]),
                ("+", 1, &[Key::Plus, Key::Equals]),
            ] {
                if Button::new(label)
                    .size(40.0, 26.0)
                    .unfocusable()
                    .pressed(ui, cx)
                    || keys.iter().any(|key| cx.pressed(ui, *key))
                {
                    self.camera.zoom_by(steps, Vec2::ZERO);
                    ui.ctx().request_repaint();
                }
            }
            if Button::new("Party")
                .key(Key::H)
                .size(112.0, 26.0)
                .unfocusable()
                .pressed(ui, cx)
            {
                self.camera
                    .look_at(place_of(cx.session.shown().journey().position()));
                (self.camera.is_following, self.cursor) = (true, None);
            }
        });
    }
}
