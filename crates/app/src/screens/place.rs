//! A hex map.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Place;

impl Place {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Place {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        if crate::widgets::Button::new("Leave").pressed(ui, cx) {
            cx.command(wayworn_engine::Command::Leave);
        }
    }
}
