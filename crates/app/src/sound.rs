//! What the player hears.

use crate::context::Context;
use wayworn_engine::{Event, Game};

pub struct Sound;

impl Sound {
    pub fn new(_game: &Game) -> Self {
        Self
    }

    /// Hears an event as it is shown.
    pub fn notice(&mut self, _event: &Event, _cx: &mut Context) {}

    /// Keeps up with the stage, the options and this frame's clicks.
    pub fn follow(&mut self, _ui: &egui::Ui, _cx: &mut Context) {}
}
