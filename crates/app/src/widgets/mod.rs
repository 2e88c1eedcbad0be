//! The controls that screens are made of.

mod button;
mod entry;
mod errors;
mod frame;
mod layout;
mod likenesses;
mod meter;
mod sheet;

pub use button::Button;
pub use entry::{Entry, Hint};
pub use errors::error_text;
pub use frame::{Piece, Skin, framed};
pub use layout::{columns, paint_line, with_footer, within};
pub use likenesses::Likenesses;
pub use meter::{health, hit_points, meter};
pub use sheet::Sheet;

use crate::theme;
use egui::{Response, RichText, Ui};

/// The name of a part of a screen.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).font(theme::serif(16.0));
    ui.add(egui::Label::new(text.color(theme::ACCENT)).truncate())
}

/// Gives the keyboard somewhere to start.
pub fn focus_first(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Within a scroll area, lets two keys move it up and down by `step` points.
pub fn scroll_by_keys(ui: &Ui, cx: &crate::context::Context, keys: [egui::Key; 2], step: f32) {
    for (key, way) in keys.into_iter().zip([step, -step]) {
        if cx.pressed(ui, key) {
            ui.scroll_with_delta(egui::vec2(0.0, way));
        }
    }
}

/// The key for a place in a numbered list, from 0. The tenth has none.
pub fn digit_key(index: usize) -> Option<egui::Key> {
    egui::Key::from_name(&(index + 1).to_string())
}

/// Lays controls over a map, against a side or corner of `room`. They stay under any sheet.
pub fn over_map<R>(
    ui: &Ui,
    name: &str,
    corner: egui::Align2,
    room: egui::Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = egui::Area::new(egui::Id::unique(name))
        .fade_in(false)
        .sense(egui::Sense::CLICK);
    let area = area.pivot(corner).fixed_pos(corner.pos_in_rect(&room));
    area.show(ui.ctx(), contents).inner
}

/// Scrolls to a widget that the keyboard has just reached, and says whether it has. egui's own
/// `gained_focus` misses a move by the arrow keys.
pub fn follow_focus(response: &Response) -> bool {
    let swap = |data: &mut egui::util::IdTypeMap| {
        let last: &mut Option<egui::Id> = data.get_temp_mut_or_default(egui::Id::unique("reached"));
        last.replace(response.id)
    };
    let is_new = response.has_focus() && response.ctx.data_mut(swap) != Some(response.id);
    if is_new {
        response.scroll_to_me(None);
    }
    is_new
}
