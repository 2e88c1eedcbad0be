//! The player's character.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Character;

impl Character {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Character {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Sheet::new("Character", 800.0, 500.0).show(ui, cx, |_, _| {}) {
            cx.panel = None;
        }
    }
}
