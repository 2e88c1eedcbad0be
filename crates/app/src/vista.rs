//! The large pictures behind the title, the introduction and the ending.

use crate::context::Context;
use crate::picture::Picture;
use egui::Ui;
use wayworn_render::vista;

/// Widths go up in steps, so that dragging the window's edge seldom needs a new painting.
const WIDTH_STEP: u32 = 128;

/// Keeps the picture that was last shown, with its words and width.
#[derive(Default)]
pub struct Vista(Option<(String, u32, Picture)>);

impl Vista {
    /// Covers the whole window with the game's picture of this name, or else a painting of it.
    pub fn show(&mut self, ui: &Ui, cx: &mut Context, words: &str) {
        let window = ui.ctx().content_rect();
        let width = (window.aspect_ratio().min(3.0) * vista::HEIGHT as f32) as u32;
        let width = width.max(vista::LEAST_WIDTH).next_multiple_of(WIDTH_STEP);
        self.0
            .take_if(|shown| (shown.0.as_str(), shown.1) != (words, width));
        let (.., picture) = self.0.get_or_insert_with(|| {
            let own = vista::of_project(cx.game().files(), words);
            let canvas = cx.noting(own).unwrap_or_else(|| vista::paint(words, width));
            (words.to_owned(), width, Picture::sprite(ui.ctx(), &canvas))
        });
        picture.cover(ui.painter(), window);
    }
}
