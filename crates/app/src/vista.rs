//! The large pictures behind the title, the introduction and the ending.

use crate::context::Context;
use crate::picture::Picture;
use egui::Ui;
use wayworn_render::canvas::{Canvas, palette};

/// Keeps the picture that was last shown.
#[derive(Default)]
pub struct Vista(Option<(String, Picture)>);

impl Vista {
    /// Covers the whole window with the picture that `words` name.
    pub fn show(&mut self, ui: &Ui, cx: &mut Context, words: &str) {
        self.0.take_if(|(shown, _)| shown != words);
        let (_, picture) = self.0.get_or_insert_with(|| {
            let own = Canvas::from_project(cx.game().files(), &format!("pictures/{words}"));
            let canvas = cx.noting(own).unwrap_or_else(|| {
                Canvas::from_fn(4, 384, |_, y| {
                    palette::shade(&palette::SEA, y as f32 / 500.0)
                })
            });
            (words.to_owned(), Picture::sprite(ui.ctx(), &canvas))
        });
        picture.cover(ui.painter(), ui.ctx().content_rect());
    }
}
