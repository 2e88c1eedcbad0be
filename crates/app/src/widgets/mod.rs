//! The controls that screens are made of.

mod button;
mod frame;
mod meter;
mod sheet;

pub use button::Button;
pub use frame::{Piece, Skin, framed};
pub use meter::meter;
pub use sheet::Sheet;

use crate::theme;
use egui::{Response, RichText, Ui};

/// The name of a part of a screen.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).font(theme::serif(16.0));
    ui.label(text.color(theme::ACCENT))
}

/// Gives the keyboard somewhere to start.
pub fn focus_first(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
