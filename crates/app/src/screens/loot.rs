//! Loot.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Loot;

impl Loot {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Loot {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Sheet::new("Loot", 800.0, 500.0).show(ui, cx, |_, _| {}) {
            cx.command(wayworn_engine::Command::Done);
        }
    }
}
