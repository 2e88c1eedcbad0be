//! Making a character.

use super::Screen;
use crate::context::Context;
use wayworn_engine::Game;

pub struct Creation;

impl Creation {
    pub fn new(_game: &Game) -> Self {
        Self
    }
}

impl Screen for Creation {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Context) {
        crate::widgets::Sheet::new("Who are you?", 800.0, 500.0)
            .closing(None)
            .show(ui, cx, |ui, cx| {
                if crate::widgets::Button::new("Begin").pressed_first(ui, cx) {
                    let made = wayworn_engine::Playthrough::new(cx.game(), &cx.setup);
                    if let Some(play) = cx.unless_refused(made) {
                        cx.begin(play);
                    }
                }
            });
    }
}
