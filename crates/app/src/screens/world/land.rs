//! The land and its fog, drawn in blocks that are kept, so that scrolling draws only what is new.

use super::camera::Lens;
use super::fog::Fog;
use crate::picture::Picture;
use crate::theme;
use egui::{Color32, Painter, Rect, Vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use wayworn_engine::Game;
use wayworn_engine::world::Square;
use wayworn_render::canvas::{Canvas, palette};
use wayworn_render::world::{Chart, Marker, Mist, Survey, TerrainName, Tileset};

const BLOCK_PIXELS: i32 = 200;
const FOG_TEXELS: i32 = 48;
/// Past this many blocks, those out of view are dropped.
const BLOCKS_KEPT: usize = 400;

pub struct Land {
    pub chart: Chart,
    mist: Mist,
    /// The side of a square in the kept pictures.
    pixels: i32,
    blocks: BTreeMap<Square, Block>,
    markers: FxHashMap<(Marker, u32), Option<Picture>>,
}

#[derive(Default)]
struct Block {
    ground: Option<Picture>,
    /// With whether it hides the whole block.
    fog: Option<(Picture, bool)>,
}

impl Land {
    pub fn new(game: &Game) -> Self {
        let atlas = game.atlas();
        let name = |it: &wayworn_engine::world::Terrain| TerrainName {
            words: it.art.clone().unwrap_or_else(|| it.name.clone()),
            is_passable: it.speed > 0,
        };
        let shown = atlas.areas().filter(|(_, area)| area.shown);
        let survey = Survey {
            width: atlas.width(),
            height: atlas.height(),
            squares: atlas
                .terrain_by_square()
                .map(|it| it.min(255) as u8)
                .collect(),
            terrains: atlas.terrains().iter().map(name).collect(),
            sites: shown
                .map(|(_, area)| area.centre.square())
                .map(|it| (it.x, it.y))
                .collect(),
            tile_art: atlas.tile_art().to_vec(),
        };
        Self {
            chart: Chart::new(game.files().clone(), survey),
            mist: Mist::default(),
            pixels: 0,
            blocks: BTreeMap::new(),
            markers: FxHashMap::default(),
        }
    }

    /// The squares along each side of a block.
    fn span(&self) -> i32 {
        (BLOCK_PIXELS / self.pixels.max(1)).max(1)
    }

    /// Drops the fog that was drawn over or beside these squares.
    pub fn refog(&mut self, squares: &[Square]) {
        let span = self.span();
        for square in squares {
            for next in (0..9).map(|it| square.offset(it % 3 - 1, it / 3 - 1)) {
                let first = Square::new(next.x / span * span, next.y / span * span);
                self.blocks
                    .entry(first)
                    .and_modify(|block| block.fog = None);
            }
        }
    }

    /// Draws the land in a light, under fog unless there is `None`.
    pub fn paint(&mut self, painter: &Painter, lens: Lens, light: Color32, fog: Option<&Fog>) {
        let egui = painter.ctx();
        let pixels = (lens.side * egui.pixels_per_point()).round() as i32;
        let pixels = pixels.min(Tileset::MAX_TILE_SIZE as i32);
        if std::mem::replace(&mut self.pixels, pixels) != pixels {
            self.blocks.clear();
        }
        let span = self.span();
        if self.blocks.len() > BLOCKS_KEPT {
            self.blocks
                .retain(|first, _| lens.squares(*first, span).intersects(lens.view));
        }
        let edge = lens.whole_map();
        let painter = painter.with_clip_rect(edge);
        let last = Square::new(lens.size.x as i32 - 1, lens.size.y as i32 - 1);
        for first in lens.blocks(span) {
            let (block, rect) = (
                self.blocks.entry(first).or_default(),
                lens.squares(first, span),
            );
            let veil = fog.map(|fog| {
                &*block.fog.get_or_insert_with(|| {
                    let veil = |x: i32, y: i32| {
                        fog.veil(Square::new(x.clamp(0, last.x), y.clamp(0, last.y)))
                    };
                    let canvas =
                        self.mist
                            .draw((first.x, first.y), span, (FOG_TEXELS / span).max(2), veil);
                    let is_opaque = canvas.pixels().iter().all(|pixel| pixel.a == u8::MAX);
                    (Picture::smooth(egui, &canvas), is_opaque)
                })
            });
            if veil.is_none_or(|(_, is_opaque)| !is_opaque) {
                let ground = block.ground.get_or_insert_with(|| {
                    let side = (span * pixels) as u32;
                    let mut canvas = Canvas::new(side, side, palette::NIGHT);
                    self.chart.paint(
                        &mut canvas,
                        pixels as u32,
                        first.x * pixels,
                        first.y * pixels,
                    );
                    Picture::smooth(egui, &canvas)
                });
                painter.image(ground.id(), rect, crate::picture::WHOLE, light);
            }
            if let Some((picture, _)) = veil {
                let inside_border = crate::picture::WHOLE.shrink(1.0 / picture.size().x);
                painter.image(picture.id(), rect, inside_border, Color32::WHITE);
            }
        }
        painter.rect_stroke(edge, 0, (1.0, theme::LINE), egui::StrokeKind::Inside);
    }

    /// Draws a marker for a square of `side` points. False if the map's own picture serves for it.
    pub fn mark(
        &mut self,
        painter: &Painter,
        marker: Marker,
        at: egui::Pos2,
        side: f32,
        is_mirrored: bool,
    ) -> bool {
        let pixels = (side * painter.pixels_per_point()).round() as u32;
        let picture = self
            .markers
            .entry((marker, pixels))
            .or_insert_with_key(|(marker, _)| {
                Some(Picture::smooth(
                    painter.ctx(),
                    &self.chart.marker(marker, pixels)?,
                ))
            });
        let Some(picture) = picture else {
            return false;
        };
        let mut part = crate::picture::WHOLE;
        if is_mirrored {
            (part.min.x, part.max.x) = (1.0, 0.0);
        }
        let rect = Rect::from_center_size(at.round(), Vec2::splat(2.0 * side));
        painter.image(picture.id(), rect, part, Color32::WHITE);
        true
    }
}
