//! A button that shows its key.

use super::{Piece, Skin};
use crate::context::Context;
use crate::theme;
use egui::{Key, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const PADDING: f32 = 12.0;

#[must_use]
pub struct Button {
    label: String,
    key: Option<Key>,
    size: Vec2,
    is_enabled: bool,
    is_lit: bool,
    sense: Sense,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            key: None,
            size: vec2(0.0, 32.0),
            is_enabled: true,
            is_lit: false,
            sense: Sense::click(),
        }
    }

    pub fn key(mut self, key: impl Into<Option<Key>>) -> Self {
        self.key = key.into();
        self
    }

    /// It grows wider if its label needs that.
    pub fn size(mut self, width: f32, height: f32) -> Self {
        self.size = vec2(width, height);
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    /// For what is switched on, or wants attention.
    pub fn lit(mut self, is_lit: bool) -> Self {
        self.is_lit = is_lit;
        self
    }

    /// For a button beside a map, where Tab and the arrows have other work.
    pub fn unfocusable(mut self) -> Self {
        self.sense = Sense::CLICK;
        self
    }

    /// Whether it was clicked, or its key pressed.
    pub fn pressed(self, ui: &mut Ui, cx: &Context) -> bool {
        self.show(ui, cx).0
    }

    /// Like [`Button::pressed`], and it has the focus while nothing else does.
    pub fn pressed_first(self, ui: &mut Ui, cx: &Context) -> bool {
        let (is_pressed, response) = self.show(ui, cx);
        if cx.has_input {
            super::focus_first(&response);
        }
        is_pressed
    }

    /// Like [`Button::pressed`], with the response too.
    pub fn show(self, ui: &mut Ui, cx: &Context) -> (bool, Response) {
        let lay_out = |text: &str, size| {
            let colour = egui::Color32::PLACEHOLDER;
            ui.painter()
                .layout_no_wrap(text.into(), theme::sans(size), colour)
        };
        let label = lay_out(&self.label, if self.size.y > 36.0 { 18.0 } else { 15.0 });
        let key = self.key.map(|key| lay_out(key_name(key), 11.0));
        let key_room = key.as_ref().map_or(0.0, |key| key.size().x + 8.0);
        let size = self
            .size
            .max(vec2(label.size().x + key_room + 2.0 * PADDING, 0.0));
        let sense = if self.is_enabled {
            self.sense
        } else {
            Sense::hover()
        };
        let (rect, response) = ui.allocate_exact_size(size.ceil(), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, &self.label));

        let is_ready = self.is_enabled && (response.hovered() || response.has_focus());
        let piece = match () {
            _ if !self.is_enabled => Piece::ButtonOff,
            _ if response.is_pointer_button_down_on() || self.is_lit => Piece::ButtonDown,
            _ if is_ready => Piece::ButtonHover,
            _ => Piece::Button,
        };
        let colour = match () {
            _ if !self.is_enabled => theme::LINE.lerp_to_gamma(theme::QUIET, 0.4),
            _ if is_ready => theme::ACCENT,
            _ => theme::TEXT,
        };
        let painter = ui.painter();
        painter.add(Skin::shape(ui, piece, rect));
        // The label is centred, unless that would run it into the key.
        let left = (rect.center().x - label.size().x / 2.0)
            .min(rect.right() - PADDING - key_room - label.size().x);
        painter.galley(
            egui::pos2(left, rect.center().y - label.size().y / 2.0),
            label,
            colour,
        );
        if let Some(key) = key {
            let corner = rect.right_center() - vec2(key.size().x + 9.0, key.size().y / 2.0);
            let strength = if self.is_enabled { 0.85 } else { 0.25 };
            painter.galley(corner, key, theme::ACCENT.gamma_multiply(strength));
        }

        let is_keyed = || self.key.is_some_and(|key| cx.pressed(ui, key));
        let is_pressed = self.is_enabled && (response.clicked() || is_keyed());
        if is_pressed {
            crate::sound::click(ui);
            // What a press changes is seen only in the next frame.
            ui.ctx().request_repaint();
        }
        (
            is_pressed,
            response.on_hover_cursor(egui::CursorIcon::PointingHand),
        )
    }
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::Delete => "Del",
        Key::ArrowLeft => "←",
        Key::ArrowUp => "↑",
        Key::ArrowRight => "→",
        Key::ArrowDown => "↓",
        _ => key.symbol_or_name(),
    }
}
