//! A game's own PNG files, made into textures.

use super::{SIZE, paint};
use crate::canvas::palette::NIGHT;
use crate::canvas::{Canvas, Color, Rect, noting};
use wayworn_formats::Problem;
use wayworn_formats::files::SearchPath;

#[derive(Default)]
pub(in crate::grid) struct OwnArt {
    pub files: Option<SearchPath>,
    pub problems: Vec<Problem>,
}

impl OwnArt {
    fn png(&mut self, folder: &str, name: &str) -> Option<Canvas> {
        let found = Canvas::from_project(self.files.as_ref()?, &format!("grid/{folder}/{name}"));
        noting(&mut self.problems, found)
    }

    /// An opaque texture.
    pub fn surface(&mut self, folder: &str, name: &str) -> Option<Canvas> {
        let png = self.png(folder, name)?;
        let mut texture = paint(|_, _| NIGHT);
        texture.blit_stretched(&png, texture.bounds());
        Some(texture)
    }

    /// A thing that keeps its proportions and stands on the floor. Each texel is solid or clear.
    pub fn cutout(&mut self, folder: &str, name: &str) -> Option<Canvas> {
        let png = self.png(folder, name)?;
        let longest = png.width().max(png.height()) as i32;
        let [width, height] = [png.width(), png.height()].map(|it| it as i32 * SIZE / longest);
        let mut texture = paint(|_, _| Color::CLEAR);
        texture.blit_stretched(
            &png,
            Rect::new((SIZE - width) / 2, SIZE - height, width, height),
        );
        for texel in texture.pixels_mut() {
            texel.a = if texel.a < 128 { 0 } else { u8::MAX };
        }
        Some(texture)
    }
}
