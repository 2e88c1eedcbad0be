//! Drawing any part of a scene.

use super::scene::Stratum;
use super::sprite::Sprite;
use super::{Scene, Tileset};
use crate::canvas::palette::{NIGHT, PAPER};
use crate::canvas::{Canvas, Color, Rect, png_writer, text_width};
use rayon::prelude::*;
use std::io::{self, Write};
use std::ops::Range;
use wayworn_worldgen::{SiteKind, Size, Tile};

/// How many pixels one thread draws at a time for a PNG file.
const BAND_PIXELS: u32 = 1 << 19;
/// Smaller tiles than this leave no room for names.
const LABELS_FROM: u32 = 8;

/// The columns and rows of the tiles that a rectangle of a world's picture touches.
pub(super) fn tiles_under(view: Rect, side: i32, size: Size) -> (Range<i32>, Range<i32>) {
    let tiles = |from: i32, to: i32, count: i32| {
        from.div_euclid(side).max(0)..(to + side - 1).div_euclid(side).min(count)
    };
    (
        tiles(view.x, view.right(), size.width()),
        tiles(view.y, view.bottom(), size.height()),
    )
}

impl Tileset {
    /// Draws every layer of the part of a world's picture that is in `view`.
    pub(super) fn stamp_strata(
        &self,
        canvas: &mut Canvas,
        view: Rect,
        size: Size,
        sprite: impl Fn(Stratum, Tile) -> Option<Sprite>,
    ) {
        let side = self.tile_size() as i32;
        for (stratum, _) in Stratum::ALL {
            let overhangs = matches!(stratum, Stratum::Features | Stratum::Sites);
            let reach = if overhangs { self.margin() } else { 0 };
            let (columns, rows) = tiles_under(view.inset(-reach), side, size);
            for y in rows {
                for x in columns.clone() {
                    if let Some(sprite) = sprite(stratum, Tile::new(x, y)) {
                        self.stamp(sprite, canvas, x * side - view.x, y * side - view.y);
                    }
                }
            }
        }
    }
}

impl Scene {
    /// The width and height in pixels of the whole world.
    pub fn picture_size(&self, tileset: &Tileset) -> (u32, u32) {
        let size = self.world.size;
        (
            size.width() as u32 * tileset.tile_size(),
            size.height() as u32 * tileset.tile_size(),
        )
    }

    /// Fills `canvas` with the part of the world's picture whose top left pixel is at `left` and
    /// `top`. What lies off the map is left as it was. The time taken follows the canvas's size.
    pub fn paint(&self, tileset: &Tileset, canvas: &mut Canvas, left: i32, top: i32) {
        let side = tileset.tile_size() as i32;
        let view = Rect {
            x: left,
            y: top,
            ..canvas.bounds()
        };
        let within = |reach: i32| tiles_under(view.inset(-reach), side, self.world.size);
        if tileset.tile_size() < Tileset::MIN_ART_SIZE {
            let (columns, rows) = within(0);
            for tile in rows.flat_map(|y| columns.clone().map(move |x| Tile::new(x, y))) {
                canvas.fill(
                    Rect::new(tile.x * side - left, tile.y * side - top, side, side),
                    self.plain_color(tile),
                );
            }
            for (tile, index) in self.sites_in(within(4 * side).1) {
                self.mark_site(
                    index,
                    canvas,
                    tile.x * side + side / 2 - left,
                    tile.y * side + side / 2 - top,
                    side,
                );
            }
            return;
        }
        let sprite = |stratum, tile| self.sprite(stratum, tile);
        tileset.stamp_strata(canvas, view, self.world.size, sprite);
        if self.labels && tileset.tile_size() >= LABELS_FROM {
            self.label_towns(tileset, canvas, (left, top), within(2 * side + 24).1);
        }
    }

    fn sites_in(&self, rows: Range<i32>) -> impl Iterator<Item = (Tile, usize)> {
        let sites = self
            .sites
            .range((rows.start, 0)..(rows.end.max(rows.start), 0));
        sites.map(|(&(y, x), &index)| (Tile::new(x, y), index))
    }

    fn label_towns(
        &self,
        tileset: &Tileset,
        canvas: &mut Canvas,
        (left, top): (i32, i32),
        rows: Range<i32>,
    ) {
        let side = tileset.tile_size() as i32;
        for (tile, index) in self.sites_in(rows) {
            let site = &self.world.sites[index];
            if site.kind() != SiteKind::Town
                || (tile.x * side - left).abs() > canvas.width() as i32 + 400
            {
                continue;
            }
            let size = (9 + side as u32 / 5).min(20) + 2 - site.variety.index() as u32;
            let width = text_width(&site.name, size);
            let furthest = self.picture_size(tileset).0 as i32 - width - 2;
            let x = (tile.x * side + (side - width) / 2).min(furthest).max(2) - left;
            let y = (tile.y + 1) * side + side / 8 - top;
            for (dx, dy) in [
                (-1, 0),
                (1, 0),
                (0, -1),
                (0, 1),
                (1, 1),
                (-1, 1),
                (1, -1),
                (-1, -1),
            ] {
                canvas.text(x + dx, y + dy, &site.name, size, NIGHT.with_alpha(170));
            }
            canvas.text(
                x,
                y,
                &site.name,
                size,
                if index == 0 {
                    Color::hex(0xffe27a)
                } else {
                    PAPER
                },
            );
        }
    }

    /// Writes the whole picture as a PNG file, a few bands at a time, so that it need not fit in
    /// memory. `advance` is told the percentage that is done.
    pub fn write_png(
        &self,
        tileset: &Tileset,
        out: impl Write,
        mut advance: impl FnMut(u8),
    ) -> io::Result<()> {
        let (width, height) = self.picture_size(tileset);
        let band_height = (BAND_PIXELS / width)
            .next_multiple_of(tileset.tile_size())
            .max(tileset.tile_size());
        let band = |&top: &u32| {
            let mut canvas = Canvas::new(width, band_height.min(height - top), NIGHT);
            self.paint(tileset, &mut canvas, 0, top as i32);
            canvas
        };
        let tops: Vec<u32> = (0..height).step_by(band_height as usize).collect();
        let mut writer = png_writer(out, width, height)?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let mut drawn: Vec<Canvas> = Vec::new();
        for batch in tops
            .chunks(rayon::current_num_threads() * 2)
            .chain([&[][..]])
        {
            let earlier = std::mem::take(&mut drawn);
            // This thread compresses one batch while the others draw the next.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| drawn = batch.par_iter().map(band).collect());
                earlier
                    .iter()
                    .try_for_each(|canvas| stream.write_all(canvas.bytes()))
            })?;
            advance(
                batch
                    .first()
                    .map_or(100, |&top| (u64::from(top) * 100 / u64::from(height)) as u8),
            );
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}
