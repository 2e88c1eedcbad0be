//! A game's own PNG files, made into textures.

use super::{SIZE, paint};
use crate::canvas::palette::NIGHT;
use crate::canvas::{Canvas, Color, Rect};
use crate::supply::Supply;

/// An opaque texture.
pub fn surface(supply: &mut Supply, folder: &str, name: &str) -> Option<Canvas> {
    let png = supply.png(&format!("grid/{folder}/{name}"))?;
    let mut texture = paint(|_, _| NIGHT);
    texture.blit_stretched(&png, texture.bounds());
    Some(texture)
}

/// A thing that keeps its proportions and stands on the floor. Each texel is solid or clear.
pub fn cutout(supply: &mut Supply, folder: &str, name: &str) -> Option<Canvas> {
    let png = supply.png(&format!("grid/{folder}/{name}"))?;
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
