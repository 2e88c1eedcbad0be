//! All sprites at one size.

use super::art;
use super::sprite::Sprite;
use crate::canvas::{Canvas, Color, Rect, png_writer};
use rayon::prelude::*;
use std::io::{self, Write};
use std::sync::OnceLock;

/// The art for one level of zoom. Each sprite is drawn when it is first needed, so keep a tileset
/// for as long as its zoom is in use.
pub struct Tileset {
    tile_size: u32,
    images: Vec<OnceLock<Image>>,
}

/// A sprite's pixels, which may reach half a tile past its own on every side.
struct Image {
    canvas: Canvas,
    /// The part of the canvas that is not clear.
    used: Rect,
    opaque: bool,
}

impl Tileset {
    /// The largest size of a tile, in pixels.
    pub const MAX_TILE_SIZE: u32 = 128;
    /// Smaller tiles than this are drawn as plain shaded colour.
    pub const MIN_ART_SIZE: u32 = 6;
    /// How many sprites a row of the sheet holds.
    pub(super) const COLUMNS: usize = 48;

    /// Art for tiles of `tile_size` pixels, which is brought within the limits.
    pub fn new(tile_size: u32) -> Self {
        let images = std::iter::repeat_with(OnceLock::new)
            .take(Sprite::COUNT)
            .collect();
        Self {
            tile_size: tile_size.clamp(1, Self::MAX_TILE_SIZE),
            images,
        }
    }

    pub fn tile_size(&self) -> u32 {
        self.tile_size
    }

    /// How many pixels a sprite may reach past its tile.
    pub(super) fn margin(&self) -> i32 {
        self.tile_size as i32 / 2
    }

    /// The side of a sprite with its margins.
    pub(super) fn cell_size(&self) -> i32 {
        self.tile_size as i32 + 2 * self.margin()
    }

    fn image(&self, sprite: Sprite) -> &Image {
        self.images[sprite.0]
            .get_or_init(|| Image::new(art::draw(sprite, self.tile_size as i32, self.margin())))
    }

    /// Draws a sprite for the tile whose top left pixel is at `x` and `y`.
    pub(super) fn stamp(&self, sprite: Sprite, onto: &mut Canvas, x: i32, y: i32) {
        let Image {
            canvas,
            used,
            opaque,
        } = self.image(sprite);
        let (x, y) = (x - self.margin() + used.x, y - self.margin() + used.y);
        if *opaque {
            onto.copy_part(canvas, *used, x, y);
        } else {
            onto.blit_part(canvas, *used, x, y);
        }
    }

    pub(super) fn sheet_size(&self) -> (u32, u32) {
        let cell = self.cell_size() as u32;
        (
            Self::COLUMNS as u32 * cell,
            Sprite::COUNT.div_ceil(Self::COLUMNS) as u32 * cell,
        )
    }

    /// Writes every sprite on one PNG picture, as a map for Tiled needs it. Only one row of them
    /// is in memory at a time.
    pub fn write_sheet(&self, out: impl Write) -> io::Result<()> {
        let ((width, height), cell) = (self.sheet_size(), self.cell_size());
        let mut writer = png_writer(out, width, height)?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let draw = |number| art::draw(Sprite(number), self.tile_size as i32, self.margin());
        for first in (0..Sprite::COUNT).step_by(Self::COLUMNS) {
            let numbers = first..Sprite::COUNT.min(first + Self::COLUMNS);
            let sprites: Vec<Canvas> = numbers.into_par_iter().map(draw).collect();
            let mut row = Canvas::new(width, cell as u32, Color::CLEAR);
            for (column, sprite) in (0..).zip(&sprites) {
                row.copy_part(sprite, sprite.bounds(), column * cell, 0);
            }
            stream.write_all(row.bytes())?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

impl Image {
    fn new(canvas: Canvas) -> Self {
        let used = canvas.used();
        let solid = canvas.pixels().iter().filter(|it| it.a == u8::MAX).count();
        Self {
            opaque: solid as i32 == used.width * used.height,
            canvas,
            used,
        }
    }
}
