//! A framed screen in the middle of the window, over whatever was there.

use super::{Button, Piece, framed};
use crate::context::Context;
use crate::theme;
use egui::{Align, Id, Key, Layout, Margin, RichText, Ui, Vec2, vec2};

#[must_use]
pub struct Sheet<'a> {
    title: &'a str,
    size: Vec2,
    closing: &'a str,
    is_covered: bool,
}

impl<'a> Sheet<'a> {
    /// The size is that of its contents. With a height of 0 it fits round them.
    pub fn new(title: &'a str, width: f32, height: f32) -> Self {
        Self {
            title,
            size: vec2(width, height),
            closing: "Close",
            is_covered: false,
        }
    }

    /// The label of the button that Esc presses.
    pub fn closing(mut self, label: &'a str) -> Self {
        self.closing = label;
        self
    }

    /// While it is, keys are not meant for it.
    pub fn covered(mut self, is_covered: bool) -> Self {
        self.is_covered = is_covered;
        self
    }

    /// Whether the player has closed it.
    pub fn show(
        self,
        ui: &mut Ui,
        cx: &mut Context,
        contents: impl FnOnce(&mut Ui, &mut Context),
    ) -> bool {
        let id = Id::unique(("sheet", self.title));
        let modal = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).fade_in(false))
            .frame(egui::Frame::NONE)
            .backdrop_color(theme::NIGHT.gamma_multiply(0.65));
        let had_input = cx.has_input;
        cx.has_input &= !self.is_covered;
        let shown = modal.show(ui.ctx(), |ui| {
            framed(ui, Piece::Panel, Margin::symmetric(24, 20), |ui| {
                ui.set_width(self.size.x);
                let (bar, _) =
                    ui.allocate_exact_size(vec2(self.size.x, 30.0), egui::Sense::hover());
                ui.separator();
                ui.allocate_ui_with_layout(self.size, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_size(self.size);
                    contents(ui, cx);
                });
                // Last, so that the contents have first claim on Esc.
                self.show_bar(ui, cx, bar)
            })
        });
        cx.has_input = had_input;
        shown.inner.inner
    }

    fn show_bar(&self, ui: &mut Ui, cx: &Context, bar: egui::Rect) -> bool {
        let layout = Layout::right_to_left(Align::Center);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(bar).layout(layout));
        let button = Button::new(self.closing).key(Key::Escape).size(0.0, 28.0);
        let is_closed = button.unfocusable().pressed(ui, cx);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let title = RichText::new(self.title).font(theme::serif(22.0));
            ui.add(egui::Label::new(title.color(theme::ACCENT)).truncate());
        });
        is_closed
    }
}
