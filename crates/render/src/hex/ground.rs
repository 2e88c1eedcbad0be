//! The ground of a level, painted a piece at a time.

use super::art::{Floor, Image};
use super::blend::lay_over;
use super::gallery::Gallery;
use super::lattice::{AROUND, blend_cells, cell_of, middle, place_at};
use super::light::Tint;
use super::painter::{PIECE, blank_piece, piece_at};
use super::terrain::{Terrain, Tile};
use crate::canvas::palette::{NIGHT, SALT, SAND, SEA, WOOD, shade};
use crate::canvas::{Canvas, Color};
use crate::grain::{blotch, cell_at, speck};
use glam::{IVec2, Vec2, ivec2, vec2};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex_text::Ground;
use wayworn_formats::map::Square;
use wayworn_formats::proto::ObjectKind;

/// The most pieces that are kept: 32 MiB, which holds a drawn map of 110 by 110 hexes with its outskirts.
const KEPT_PIECES: usize = 2048;
/// In outskirts darker than this, four pixels share a colour, which is quicker.
const DIM: f32 = 0.42;
/// How deep the cut edge of a drawn map is, in pixels.
const CRUST: i32 = 12;

/// A terrain with the art for its ground at hand.
pub struct GroundArt {
    pub terrain: Arc<Terrain>,
    floors: Vec<Floor>,
    /// By square.
    pictures: Vec<Option<Arc<Image>>>,
    /// The pieces in which a drawn map has anything to see.
    covered: FxHashSet<IVec2>,
    painted: FxHashMap<IVec2, Canvas>,
}

impl GroundArt {
    pub fn new(terrain: &Arc<Terrain>, gallery: &mut Gallery) -> Self {
        let mut known = FxHashMap::default();
        let picture = |square: &Square| {
            let fid = Fid::new(ObjectKind::Tile, square.floor.into());
            let find = || {
                let picture = gallery.fallout(fid, Default::default(), 0);
                picture.unwrap_or_else(|| super::art::stand_in_square(*square).into())
            };
            let key = (square.floor, square.roof == Square::BLANK);
            (square.floor != Square::BLANK).then(|| known.entry(key).or_insert_with(find).clone())
        };
        let drawn = terrain.floored().filter(|_| terrain.squares.is_empty());
        let drawn = drawn.map(cell_of).chain(terrain.outskirts.cells());
        let around = |at: IVec2| AROUND.map(|step| piece_at(at + step * 32));
        Self {
            covered: drawn.flat_map(|cell| around(middle(cell))).collect(),
            painted: FxHashMap::default(),
            pictures: terrain.squares.iter().map(picture).collect(),
            floors: terrain.arts.iter().map(|art| gallery.floor(art)).collect(),
            terrain: terrain.clone(),
        }
    }

    /// Unlit, by its column and row.
    pub fn piece(&mut self, at: IVec2) -> Canvas {
        if !self.covered.contains(&at) {
            return self.pave(at * PIECE);
        }
        if !self.painted.contains_key(&at) {
            if self.painted.len() >= KEPT_PIECES {
                let farthest = self.painted.keys().max_by_key(|it| it.distance_squared(at));
                self.painted.remove(&farthest.copied().unwrap_or(at));
            }
            self.painted.insert(at, self.paint(at * PIECE));
        }
        self.painted[&at].clone()
    }

    /// Paints as much of a drawn map as is kept, nearest first.
    pub fn paint_around(&mut self, first: IVec2) {
        let mut wanted: Vec<_> = self.covered.iter().copied().collect();
        wanted.sort_by_key(|it| it.distance_squared(first));
        wanted.truncate(KEPT_PIECES);
        let pieces = wanted
            .into_par_iter()
            .map(|at| (at, self.paint(at * PIECE)));
        self.painted = pieces.collect();
    }

    fn paint(&self, origin: IVec2) -> Canvas {
        let mut piece = blank_piece(NIGHT);
        let blocks = (0..PIECE / 2).flat_map(|y| (0..PIECE / 2).map(move |x| 2 * ivec2(x, y)));
        for block in blocks {
            let is_dim = self.darkness(place_at(origin + block)) > DIM;
            let shared = is_dim.then(|| self.color_at(origin + block));
            for at in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|it| block + it) {
                let color = shared.unwrap_or_else(|| self.color_at(origin + at));
                piece.pixels_mut()[(at.y * PIECE + at.x) as usize] = color;
            }
        }
        piece
    }

    /// A Fallout map's floors are quicker to lay again than to keep.
    fn pave(&self, origin: IVec2) -> Canvas {
        let mut piece = blank_piece(NIGHT);
        let square = cell_at(place_at(origin + PIECE / 2)) / 2;
        let near = |at: i32| (at - 3).max(0)..=(at + 3).min(99);
        for row in near(square.y) {
            for index in near(square.x)
                .rev()
                .map(|it| (row * 100 + 99 - it) as usize)
            {
                if let Some(Some(picture)) = self.pictures.get(index) {
                    let at = IVec2::from(Square::screen(index)) - origin - picture.corner;
                    if picture.area(at).overlap(piece.bounds()).is_some() {
                        lay_over(&mut piece, picture, at, Tint::DAY);
                    }
                }
            }
        }
        piece
    }

    fn color_at(&self, pixel: IVec2) -> Color {
        let place = place_at(pixel);
        let own = self.tile_under(place);
        if own.ground.is_none() {
            return self.crust(pixel);
        }
        // Loose ground meets loose ground along a ragged line; paving keeps its edge.
        let ragged = |seed| 0.75 * blotch(place * 1.1, seed) + 0.3 * blotch(place * 4.5, seed);
        let strayed = place + vec2(ragged(1), ragged(2));
        let other = self.tile_under(strayed);
        let is_loose = |tile: Tile| tile.ground.is_some() && self.floor(tile).is_loose();
        let (tile, edge) = match is_loose(own) && is_loose(other) {
            true => (other, strayed),
            false => (own, place),
        };
        let color = self.floor(tile).color(place, pixel);
        let wetness = self.nearness(edge, |it| it.ground == Some(Ground::Water));
        let color = match tile.ground {
            Some(Ground::Water) => shore(color, wetness, place),
            _ => color.lit(100 - (wetness * 60.0) as i32),
        };
        let shelter = self.nearness(place - vec2(0.2, 0.0), |it| it.ground == Some(Ground::Wall));
        let color = color.mix(NIGHT, (shelter * shelter * 150.0) as u8);
        color.mix(NIGHT, (255.0 * self.darkness(place)) as u8)
    }

    /// Of the outskirts, from 0 to 1.
    fn darkness(&self, place: Vec2) -> f32 {
        let at = |cell| match self.terrain.tile(cell).ground {
            Some(_) => 0.0,
            None => self.terrain.outskirts.at(cell).map_or(1.0, |it| it.1),
        };
        match self.terrain.outskirts.at(cell_at(place)) {
            Some(_) => blend_cells(place, at),
            None => 0.0,
        }
    }

    #[inline]
    fn tile(&self, cell: IVec2) -> Tile {
        let tile = self.terrain.tile(cell);
        match tile.ground {
            Some(_) => tile,
            None => self.terrain.outskirts.at(cell).map_or(tile, |it| it.0),
        }
    }

    /// Walls are thinner than their cells, so the floor on each side runs up to them.
    fn tile_under(&self, place: Vec2) -> Tile {
        let cell = cell_at(place);
        let tile = self.tile(cell);
        if tile.ground != Some(Ground::Wall) {
            return tile;
        }
        let side = (place - cell.as_vec2() - 0.5).signum().as_ivec2();
        let beside = [side.with_y(0), side.with_x(0), side].map(|it| self.tile(cell + it));
        let open = |it: &Tile| !matches!(it.ground, Some(Ground::Wall) | None) && !it.is_doorway;
        beside.into_iter().find(open).unwrap_or(tile)
    }

    /// From 0 to 1: how much of what is around `place` is so.
    fn nearness(&self, place: Vec2, is_so: impl Fn(Tile) -> bool) -> f32 {
        blend_cells(place, |cell| f32::from(is_so(self.tile(cell))))
    }

    /// Below the edge of the map, the earth is seen in section.
    fn crust(&self, pixel: IVec2) -> Color {
        let above = |depth| {
            self.terrain
                .tile(cell_at(place_at(pixel - IVec2::Y * depth)))
        };
        let edge = (1..=CRUST).find_map(|depth| Some((depth, above(depth).ground?)));
        edge.map_or(NIGHT, |(depth, ground)| {
            let ramp = if ground == Ground::Water { &SEA } else { &WOOD };
            let level = 0.36 + 0.2 * speck(pixel / ivec2(3, 2), 5);
            shade(ramp, level).mix(NIGHT, (depth * 190 / CRUST) as u8)
        })
    }

    fn floor(&self, tile: Tile) -> &Floor {
        &self.floors[usize::from(tile.art)]
    }
}

/// Water pales toward its bank, and foams there.
fn shore(water: Color, wetness: f32, place: Vec2) -> Color {
    let shallows = ((1.0 - wetness) * 2.0).min(1.0);
    let pale = water.mix(SEA[4].mix(SAND[3], 60), (shallows * 150.0) as u8);
    match shallows + 0.4 * blotch(place * 3.0, 9) {
        0.88.. => pale.mix(SALT[4], 140),
        _ => pale,
    }
}
