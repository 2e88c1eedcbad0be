//! The world map of any game: from the names of its terrains, its PNG files or a mod's tiles.

mod land;
mod markers;
#[cfg(test)]
mod tests;
mod words;

pub use markers::{Marker, site_lexicon, vehicle_lexicon};
pub use words::terrain_lexicon;

use super::Tileset;
use super::paint::tiles_under;
use crate::canvas::palette::NIGHT;
use crate::canvas::{Canvas, Rect};
use crate::supply::Supply;
use land::Land;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::files::SearchPath;
use wayworn_formats::hex::Direction;
use wayworn_formats::world::{TILE_COLUMNS, TILE_ROWS};
use wayworn_worldgen::{Layer, Size, Tile};
use words::Style;

/// What a chart is drawn from.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub width: i32,
    pub height: i32,
    /// Row by row, as places in `terrains`.
    pub squares: Vec<u8>,
    pub terrains: Vec<TerrainName>,
    /// The squares on which markers will stand.
    pub sites: Vec<(i32, i32)>,
    /// A mod's tiles, row by row, as lines of its interface art list.
    pub tile_art: Vec<Option<i32>>,
}

#[derive(Clone, Debug)]
pub struct TerrainName {
    /// Its `art`, or else its name.
    pub words: String,
    pub is_passable: bool,
}

/// A game's world map, ready to be drawn at any zoom.
pub struct Chart {
    supply: Supply,
    land: Land,
    /// The game's one picture of the whole map.
    picture: Option<Arc<Canvas>>,
    /// The game's own pictures, by terrain.
    squares: Vec<Option<Arc<Canvas>>>,
    /// Those pictures at each size that has been wanted.
    fitted: FxHashMap<(u8, i32), Canvas>,
    tile_art: Vec<Option<i32>>,
    tiles: FxHashMap<i32, Option<Canvas>>,
    tilesets: FxHashMap<u32, Tileset>,
}

impl Chart {
    pub fn new(files: SearchPath, survey: Survey) -> Self {
        let mut supply = Supply::new(files);
        let picture = supply.png("world/map");
        let terrains = &survey.terrains;
        let squares = terrains
            .iter()
            .map(|it| supply.png(&format!("world/terrain/{}", it.words)));
        let squares: Vec<_> = squares.collect();
        let pictured: Vec<_> = squares.iter().map(Option::is_some).collect();
        let style = |it: &TerrainName| Style::named(&it.words, it.is_passable);
        let styles =
            std::array::from_fn(|place| terrains.get(place).map(style).unwrap_or_default());
        let size = Size::of(survey.width.max(1), survey.height.max(1));
        let sites: Vec<_> = survey.sites.iter().map(|&(x, y)| Tile::new(x, y)).collect();
        let terrains = Layer::from_cells(size, survey.squares, 0);
        Self {
            land: Land::new(terrains, Box::new(styles), &pictured, &sites),
            supply,
            picture,
            squares,
            tile_art: survey.tile_art,
            fitted: FxHashMap::default(),
            tiles: FxHashMap::default(),
            tilesets: FxHashMap::default(),
        }
    }

    /// The files found unreadable since this was last asked. Our own art is drawn in their place.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.supply.take_problems()
    }

    /// A line of a mod's interface art list, such as a town map, if its file and a palette are here.
    pub fn interface_picture(&mut self, line: i32) -> Option<Canvas> {
        let fid = Fid::interface(u32::try_from(line).ok()?);
        self.supply.frame(fid, Direction::NorthEast, 0)
    }

    /// Whether the map is a game's own picture, which shows its places already.
    pub fn is_pictured(&self) -> bool {
        self.picture.is_some() || self.tiles.values().any(Option::is_some)
    }

    /// Fills `canvas` with the part of the map whose top left pixel is at `left` and `top`, at
    /// `side` pixels to a square. What lies off the map is left as it was.
    pub fn paint(&mut self, canvas: &mut Canvas, side: u32, left: i32, top: i32) {
        let side = side.clamp(1, Tileset::MAX_TILE_SIZE) as i32;
        let (size, view) = (
            self.land.size,
            Rect {
                x: left,
                y: top,
                ..canvas.bounds()
            },
        );
        let place = |x, y, across, down| {
            Rect::new(x * side - left, y * side - top, across * side, down * side)
        };
        if let Some(picture) = &self.picture {
            return canvas.blit_stretched(picture, place(0, 0, size.width(), size.height()));
        }
        let tiles = self.tiles_in(view, side);
        if tiles.is_empty() || tiles.iter().any(|(_, line)| self.tiles[line].is_none()) {
            self.paint_land(canvas, view, side);
        }
        for (corner, line) in tiles {
            if let Some(picture) = &self.tiles[&line] {
                canvas.blit_stretched(picture, place(corner.x, corner.y, TILE_COLUMNS, TILE_ROWS));
            }
        }
    }

    /// Loads a mod's tiles that are in view, and gives the first square and the art of each.
    fn tiles_in(&mut self, view: Rect, side: i32) -> Vec<(Tile, i32)> {
        let across = (self.land.size.width() / TILE_COLUMNS).max(1);
        let tiles = (0..).zip(&self.tile_art).map(|(number, line)| {
            let corner = Tile::new(number % across * TILE_COLUMNS, number / across * TILE_ROWS);
            (corner, line.unwrap_or(-1))
        });
        let area = |at: Tile| {
            Rect::new(
                at.x * side,
                at.y * side,
                TILE_COLUMNS * side,
                TILE_ROWS * side,
            )
        };
        let tiles: Vec<_> = tiles
            .filter(|(corner, _)| area(*corner).overlap(view).is_some())
            .collect();
        for &(_, line) in &tiles {
            if !self.tiles.contains_key(&line) {
                let picture = self.interface_picture(line);
                self.tiles.insert(line, picture);
            }
        }
        tiles
    }

    fn paint_land(&mut self, canvas: &mut Canvas, view: Rect, side: i32) {
        let land = &self.land;
        let has_art = side as u32 >= Tileset::MIN_ART_SIZE;
        if has_art {
            let tileset = self
                .tilesets
                .entry(side as u32)
                .or_insert_with(|| Tileset::new(side as u32));
            tileset.stamp_strata(canvas, view, land.size, |stratum, tile| {
                land.sprite(stratum, tile)
            });
        }
        let (columns, rows) = tiles_under(view, side, land.size);
        for tile in rows.flat_map(|y| columns.clone().map(move |x| Tile::new(x, y))) {
            let area = Rect::new(tile.x * side - view.x, tile.y * side - view.y, side, side);
            if !has_art {
                canvas.fill(area, land.plain_color(tile));
            }
            let terrain = land.terrains[tile];
            if let Some(Some(picture)) = self.squares.get(usize::from(terrain)) {
                let fit = || picture.stretched(side as u32, side as u32);
                canvas.blit(
                    self.fitted.entry((terrain, side)).or_insert_with(fit),
                    area.x,
                    area.y,
                );
            }
        }
    }

    /// The whole map on a picture whose longer side has `longest` pixels.
    pub fn overview(&mut self, longest: u32) -> Canvas {
        let size = self.land.size;
        let (across, down) = (size.width() as u32, size.height() as u32);
        let squares = across.max(down);
        let [width, height] = [across, down].map(|length| (length * longest / squares).max(1));
        if let Some(picture) = &self.picture {
            return picture.stretched(width, height);
        }
        if squares > longest {
            let square = |pixel: i32| (2 * pixel + 1) * squares as i32 / (2 * longest as i32);
            return Canvas::from_fn(width, height, |x, y| {
                let tile = Tile::new(
                    square(x).min(size.width() - 1),
                    square(y).min(size.height() - 1),
                );
                self.land.plain_color(tile)
            });
        }
        let side = match longest.div_ceil(squares) {
            // Art that is shrunk a little looks better than blocks of colour.
            side @ 3.. => side.clamp(2 * Tileset::MIN_ART_SIZE, Tileset::MAX_TILE_SIZE),
            side => side,
        };
        let mut whole = Canvas::new(across * side, down * side, NIGHT);
        self.paint(&mut whole, side, 0, 0);
        whole.stretched(width, height)
    }
}
