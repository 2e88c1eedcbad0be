//! One line of a character sheet, which explains itself when it is pointed at.

use super::{Piece, Skin, paint_line};
use crate::theme;
use egui::{
    Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use wayworn_engine::character::Explained;

const HEIGHT: f32 = 23.0;
/// A step that is held down repeats after this many seconds, so many times a second.
const REPEAT: (f64, f64) = (0.5, 14.0);

/// The title and description of what was last pointed at, by mouse or by keyboard.
#[derive(Default)]
pub struct Hint(Option<(String, &'static str)>);

impl Hint {
    pub fn follow(&mut self, response: &Response, subject: impl Explained) {
        let has_moved = response
            .ctx
            .input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        let by_mouse = response.contains_pointer() && (has_moved || response.clicked());
        if super::follow_focus(response) || by_mouse {
            self.0 = Some((subject.title(), subject.description()));
        }
    }

    /// Fills `ui`.
    pub fn show(&self, ui: &mut Ui, otherwise: &str) {
        let whole = ui.available_rect_before_wrap();
        ui.painter().add(Skin::shape(ui, Piece::Well, whole));
        super::within(ui, whole.shrink2(vec2(10.0, 6.0)), |ui| {
            let format = |colour| egui::TextFormat::simple(theme::sans(14.0), colour);
            let mut job = egui::text::LayoutJob::default();
            match &self.0 {
                Some((title, description)) => {
                    job.append(&format!("{title}. "), 0.0, format(theme::ACCENT));
                    job.append(description, 0.0, format(theme::TEXT));
                }
                None => job.append(otherwise, 0.0, format(theme::QUIET)),
            }
            ui.label(job);
        });
    }
}

#[must_use]
pub struct Entry<T> {
    subject: T,
    value: String,
    colour: Color32,
    is_enabled: bool,
}

impl<T: Explained> Entry<T> {
    pub fn new(subject: T, value: impl ToString) -> Self {
        Self {
            subject,
            value: value.to_string(),
            colour: theme::TEXT,
            is_enabled: true,
        }
    }

    pub fn colour(mut self, colour: Color32) -> Self {
        self.colour = colour;
        self
    }

    /// Only to be read.
    pub fn show(self, ui: &mut Ui, hint: &mut Hint) {
        let response = self.allocate(ui, hint, Sense::focusable_noninteractive(), Role::Label);
        self.paint(ui, response.rect);
    }

    /// With a box to tick. True if it was pressed.
    pub fn ticked(mut self, ui: &mut Ui, hint: &mut Hint, is_ticked: bool, can_tick: bool) -> bool {
        self.is_enabled = is_ticked || can_tick;
        if is_ticked {
            self.colour = theme::ACCENT;
        }
        let response = self.allocate(ui, hint, Sense::click(), Role::Button);
        let tick = Rect::from_center_size(
            response.rect.left_center() + vec2(11.0, 0.0),
            vec2(13.0, 13.0),
        );
        let edge = if self.is_enabled {
            theme::QUIET
        } else {
            theme::LINE
        };
        ui.painter().rect(
            tick,
            2,
            theme::NIGHT,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        if is_ticked {
            ui.painter().rect_filled(tick.shrink(3.0), 1, theme::ACCENT);
        }
        self.paint(ui, response.rect.with_min_x(tick.right() + 3.0));
        pressed(&response)
    }

    /// With buttons to lower and raise it. Gives -1 or 1 if one that `can` be used was pressed.
    pub fn stepped(self, ui: &mut Ui, hint: &mut Hint, can: [bool; 2]) -> Option<i32> {
        let row = self.allocate(ui, hint, Sense::hover(), Role::Label).rect;
        let (text, buttons) = row.split_left_right_at_x(row.right() - 2.0 * (HEIGHT + 2.0));
        self.paint(ui, text);
        let (lower, raise) = buttons.split_left_right_at_fraction(0.5);
        let mut step = None;
        for (rect, sign, verb, by, is_enabled) in [
            (lower, "−", "Lower", -1, can[0]),
            (raise, "+", "Raise", 1, can[1]),
        ] {
            let label = format!("{verb} {}", self.subject.title());
            // It keeps the focus when it is spent, so that a held Enter presses nothing else.
            let response = ui.interact(rect.shrink(1.0), egui::Id::unique(&label), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &label));
            hint.follow(&response, self.subject);
            let (piece, colour) = match (is_enabled, response.hovered() || response.has_focus()) {
                (false, _) => (Piece::ButtonOff, theme::LINE),
                (true, false) => (Piece::Button, theme::TEXT),
                (true, true) => (Piece::ButtonHover, theme::ACCENT),
            };
            ui.painter().add(Skin::shape(ui, piece, response.rect));
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                sign,
                theme::sans(15.0),
                colour,
            );
            mark_focus(ui, &response);
            if is_enabled && (pressed(&response) || repeats(&response)) {
                step = Some(by);
            }
        }
        step
    }

    fn allocate(&self, ui: &mut Ui, hint: &mut Hint, sense: Sense, role: Role) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), sense);
        let label = || {
            format!("{} {}", self.subject.title(), self.value)
                .trim_end()
                .to_owned()
        };
        response.widget_info(|| WidgetInfo::labeled(role, self.is_enabled, label()));
        if response.contains_pointer() {
            ui.painter().rect_filled(rect, 2, theme::HOVERED);
        }
        mark_focus(ui, &response);
        hint.follow(&response, self.subject);
        response
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let (rect, font) = (rect.shrink2(vec2(5.0, 0.0)), theme::sans(14.0));
        let value = ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            &self.value,
            font,
            self.colour,
        );
        paint_line(
            ui.painter(),
            rect.with_max_x(value.left()),
            &self.subject.title(),
            14.0,
            self.colour,
        );
    }
}

fn mark_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            2,
            Stroke::new(1.0, theme::ACCENT),
            StrokeKind::Inside,
        );
    }
}

fn pressed(response: &Response) -> bool {
    if response.clicked() {
        response.ctx.request_repaint();
    }
    response.clicked()
}

fn repeats(response: &Response) -> bool {
    if !response.is_pointer_button_down_on() {
        return false;
    }
    response.ctx.request_repaint();
    response.ctx.input(|input| {
        let held = input.time - input.pointer.press_start_time().unwrap_or(input.time);
        let beats = |held: f64| ((held - REPEAT.0) * REPEAT.1).max(0.0).ceil();
        beats(held) > beats(held - f64::from(input.unstable_dt))
    })
}
