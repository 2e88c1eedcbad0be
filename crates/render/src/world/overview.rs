//! A world at the scale of a minimap: one shaded colour for each tile.

use super::Scene;
use super::art::colors;
use super::sprite::Ground;
use crate::canvas::palette::{BLOOD, GOLD, NIGHT, PAPER, SALT, VIOLET, shade};
use crate::canvas::{Canvas, Color, Rect};
use rayon::prelude::*;
use wayworn_worldgen::{HILLS_FROM, MOUNTAINS_FROM, SiteKind, Terrain, Tile};

impl Scene {
    /// The whole world on a picture whose longer side has `longest` pixels.
    pub fn overview(&self, longest: u32) -> Canvas {
        let size = self.world.size;
        let tiles = size.width().max(size.height()) as u64;
        let pixels = |length: i32| (length as u64 * u64::from(longest) / tiles) as u32;
        let mut canvas = Canvas::new(
            pixels(size.width()).max(1),
            pixels(size.height()).max(1),
            NIGHT,
        );
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        let covered = |pixel: usize, pixels: usize, tiles: i32| {
            let [from, to] = [pixel, pixel + 1].map(|edge| (edge * tiles as usize / pixels) as i32);
            from..to.max(from + 1)
        };
        canvas
            .pixels_mut()
            .par_chunks_mut(width)
            .enumerate()
            .for_each(|(y, row)| {
                for (x, pixel) in row.iter_mut().enumerate() {
                    let columns = covered(x, width, size.width());
                    let tiles = covered(y, height, size.height())
                        .flat_map(|y| columns.clone().map(move |x| Tile::new(x, y)));
                    *pixel = mean(tiles.map(|tile| self.plain_color(tile)));
                }
            });
        for (index, site) in self.world.sites.iter().enumerate() {
            let [x, y] = [site.tile.x, site.tile.y].map(|place| pixels(2 * place + 1) as i32 / 2);
            self.mark_site(index, &mut canvas, x, y, pixels(1) as i32);
        }
        canvas
    }

    /// A dot for a site, if it matters at a scale of `side` pixels to a tile.
    pub(super) fn mark_site(&self, index: usize, canvas: &mut Canvas, x: i32, y: i32, side: i32) {
        let site = &self.world.sites[index];
        let (color, least_side) = match site.kind() {
            SiteKind::Town if index == 0 => (GOLD[3], 0),
            SiteKind::Town => (PAPER, site.variety.index() as i32),
            SiteKind::Dungeon | SiteKind::Lair => (BLOOD[3], 4),
            SiteKind::Node => (VIOLET[4], 4),
            SiteKind::Resource => return,
        };
        if side >= least_side {
            let across = (side * 2 / 3).max(1)
                + i32::from(site.kind() == SiteKind::Town)
                + i32::from(index == 0);
            let dot = Rect::new(x - across / 2, y - across / 2, across, across);
            canvas.fill(dot.inset(-1), NIGHT.with_alpha(190));
            canvas.fill(dot, color);
        }
    }

    pub(super) fn plain_color(&self, tile: Tile) -> Color {
        let world = &self.world;
        let height = world.elevation[tile];
        let color = match world.terrain[tile] {
            Terrain::Lake => colors::LAKE,
            Terrain::Ocean | Terrain::Shallows => colors::sea(height),
            _ if world.rivers[tile].breadth() > 0 => {
                return self
                    .land_color(tile)
                    .mix(colors::LAKE, 150 + 35 * world.rivers[tile].breadth());
            }
            _ => self.land_color(tile),
        };
        match (world.roads[tile].any(), world.terrain[tile].is_land()) {
            (true, true) => color.mix(colors::ROAD_EDGE, 120),
            (true, false) if (tile.x + tile.y) % 4 < 2 => color.mix(PAPER, 50),
            _ => color,
        }
    }

    /// The cover's colour, turning to rock and snow with height, and lit from the north-west.
    fn land_color(&self, tile: Tile) -> Color {
        let world = &self.world;
        let (height, climate) = (world.elevation[tile], world.climate[tile]);
        let cover = colors::from_afar(Ground::under(climate.cover(height)));
        let amount = |from: i16, to: i16| {
            ((i32::from(height - from) * 255 / i32::from(to - from)).clamp(0, 255)) as u8
        };
        let snow_line = (2500 + 70 * i16::from(climate.temperature)).max(MOUNTAINS_FROM);
        let color = cover
            .mix(
                shade(&colors::ROCK, 0.6),
                amount(HILLS_FROM - 200, MOUNTAINS_FROM + 200),
            )
            .mix(SALT[4], amount(snow_line, snow_line + 700));
        let height_at = |offset| {
            world
                .size
                .offset(tile, offset)
                .map_or(height, |next| world.elevation[next].max(0))
        };
        let slope = f32::from(
            height_at((1, 0)) + height_at((0, 1)) - height_at((-1, 0)) - height_at((0, -1)),
        );
        // The tiles of a large world are small, so the same slope rises less from one to the next.
        let slope = slope * world.size.span().sqrt() / 12_000.0;
        color.lit(100 + (42.0 * slope / (0.8 + slope.abs())) as i32)
    }
}

fn mean(colors: impl Iterator<Item = Color>) -> Color {
    let [r, g, b, count] = colors.fold([0_u32; 4], |[r, g, b, count], color| {
        [
            r + u32::from(color.r),
            g + u32::from(color.g),
            b + u32::from(color.b),
            count + 1,
        ]
    });
    Color::rgb((r / count) as u8, (g / count) as u8, (b / count) as u8)
}
