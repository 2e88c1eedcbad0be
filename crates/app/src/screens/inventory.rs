//! The player's inventory.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Inventory;

impl Inventory {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Inventory {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Sheet::new("Inventory", 800.0, 500.0).show(ui, cx, |_, _| {}) {
            cx.panel = None;
        }
    }
}
