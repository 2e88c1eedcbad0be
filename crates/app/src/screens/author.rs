//! The author's panel.

use crate::context::Context;

#[derive(Default)]
pub struct AuthorPanel {}

impl AuthorPanel {
    pub fn show(&mut self, _ui: &mut egui::Ui, _cx: &mut Context) {}
}
