//! Text in DejaVu Sans, which covers Latin, Cyrillic, Vietnamese and box drawing.
//! A `size` is the height of a line in pixels.

use super::{Canvas, Color, Rect};
use ab_glyph::{Font, FontRef, ScaleFont};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The font's file, for a front end that sets text itself.
pub static SANS_FONT: &[u8] = include_bytes!("../../fonts/DejaVuSans.ttf");

static FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::try_from_slice(SANS_FONT).expect("the embedded font is valid"));

/// One character at one size, placed from the pen at the top of the line.
struct Glyph {
    advance: f32,
    area: Rect,
    coverage: Vec<u8>,
}

impl Glyph {
    fn new(character: char, size: u32) -> Self {
        let font = FONT.as_scaled(size as f32);
        let mut placed = font.scaled_glyph(character);
        placed.position.y = font.ascent().round();
        let mut glyph = Self {
            advance: font.h_advance(placed.id),
            area: Rect::default(),
            coverage: Vec::new(),
        };
        if let Some(outline) = font.outline_glyph(placed) {
            let bounds = outline.px_bounds();
            let (width, height) = (bounds.width() as u32, bounds.height() as u32);
            glyph.area = Rect::new(
                bounds.min.x as i32,
                bounds.min.y as i32,
                width as i32,
                height as i32,
            );
            glyph.coverage = vec![0; (width * height) as usize];
            outline.draw(|x, y, cover| {
                glyph.coverage[(y * width + x) as usize] = (cover * 255.0) as u8
            });
        }
        glyph
    }
}

/// Calls `visit` with each glyph and its distance from the start; returns the whole width.
fn lay_out(text: &str, size: u32, mut visit: impl FnMut(&Glyph, i32)) -> i32 {
    thread_local!(static GLYPHS: RefCell<BTreeMap<(u32, char), Glyph>> = RefCell::default());
    GLYPHS.with_borrow_mut(|glyphs| {
        let mut pen = 0.0_f32;
        for character in text.chars() {
            let glyph = glyphs
                .entry((size, character))
                .or_insert_with(|| Glyph::new(character, size));
            visit(glyph, pen.round() as i32);
            pen += glyph.advance;
        }
        pen.ceil() as i32
    })
}

/// How many pixels wide one line of text is.
pub fn text_width(text: &str, size: u32) -> i32 {
    lay_out(text, size, |_, _| {})
}

impl Canvas {
    /// Draws one line of text with its top left at x and y, and returns its width.
    pub fn text(&mut self, x: i32, y: i32, text: &str, size: u32, color: Color) -> i32 {
        lay_out(text, size, |Glyph { area, coverage, .. }, pen| {
            for (row, covers) in (0..).zip(coverage.chunks(area.width.max(1) as usize)) {
                for (column, &cover) in (0..).zip(covers) {
                    let alpha = (u32::from(cover) * u32::from(color.a) / 255) as u8;
                    self.plot(
                        x + pen + area.x + column,
                        y + area.y + row,
                        color.with_alpha(alpha),
                    );
                }
            }
        })
    }

    /// Draws one line of text in the middle of `rect`.
    pub fn text_centered(&mut self, rect: Rect, text: &str, size: u32, color: Color) {
        let x = rect.x + (rect.width - text_width(text, size)) / 2;
        self.text(
            x,
            rect.y + (rect.height - size as i32) / 2,
            text,
            size,
            color,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_covers_our_languages() {
        for character in "AłőЖїếữ┼".chars() {
            assert_ne!(FONT.glyph_id(character).0, 0, "{character}");
            assert!(
                Glyph::new(character, 16)
                    .coverage
                    .iter()
                    .any(|&cover| cover > 128)
            );
        }
    }
}
