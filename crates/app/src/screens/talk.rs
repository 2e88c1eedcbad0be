//! A conversation.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Talk;

impl Talk {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Talk {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Sheet::new("Talk", 800.0, 500.0).show(ui, cx, |_, _| {}) {
            cx.command(wayworn_engine::Command::Choose { option: 1 });
        }
    }
}
