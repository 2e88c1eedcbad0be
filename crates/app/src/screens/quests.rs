//! The player's quests.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Quests;

impl Quests {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Quests {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Sheet::new("Quests", 800.0, 500.0).show(ui, cx, |_, _| {}) {
            cx.panel = None;
        }
    }
}
