//! The world map.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct World;

impl World {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for World {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Button::new("Enter").pressed(ui, cx) {
            cx.command(wayworn_engine::Command::Enter { entrance: None });
        }
    }
}
