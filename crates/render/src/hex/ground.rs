//! The ground of a level, painted a piece at a time.

use super::Scene;
use super::art::grain::{blotch, speck};
use super::art::{Floor, Image};
use super::gallery::Gallery;
use super::lattice::{AROUND, cell_at, place_at};
use super::light::{Lighting, Sources};
use super::terrain::{Terrain, Tile};
use crate::canvas::palette::{NIGHT, SALT, SAND, SEA, WOOD, shade};
use crate::canvas::{Canvas, Color, Rect};
use glam::{IVec2, Vec2, ivec2, vec2};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex_text::Ground;
use wayworn_formats::map::Square;
use wayworn_formats::proto::ObjectKind;

/// The side of a piece, in pixels.
const PIECE: i32 = 128;
/// Pieces that are kept beyond those in view: 16 MiB.
const SPARE_PIECES: usize = 256;
/// How deep the cut edge of a drawn map is, in pixels.
const CRUST: i32 = 12;

/// The pieces of one terrain that have been painted, and lit.
pub struct Pieces {
    art: GroundArt,
    plain: FxHashMap<IVec2, Canvas>,
    lit: FxHashMap<IVec2, Canvas>,
    pub lighting: Lighting,
}

impl Pieces {
    pub fn new(scene: &Scene, gallery: &mut Gallery) -> Self {
        Self {
            art: GroundArt::new(scene.terrain, gallery),
            plain: FxHashMap::default(),
            lit: FxHashMap::default(),
            lighting: Lighting::new(Sources::of(scene, Rect::default()), scene.terrain),
        }
    }

    pub fn are_of(&self, terrain: &Arc<Terrain>) -> bool {
        Arc::ptr_eq(&self.art.terrain, terrain)
    }

    /// Fills `canvas` with the ground in `view`, and brings the lighting up to date.
    pub fn draw(&mut self, canvas: &mut Canvas, view: Rect, scene: &Scene) {
        let steps = |from: i32, to| (from.div_euclid(PIECE) * PIECE..to).step_by(PIECE as usize);
        let wanted: Vec<IVec2> = steps(view.y, view.bottom())
            .flat_map(|y| steps(view.x, view.right()).map(move |x| ivec2(x, y)))
            .collect();
        let sources = Sources::of(scene, view.inset(-PIECE));
        if sources != self.lighting.sources {
            self.lighting = Lighting::new(sources, scene.terrain);
            self.lit.clear();
        }
        stock(&mut self.plain, &wanted, |at| self.art.paint(at));
        let mut pieces = &self.plain;
        if !self.lighting.is_day() {
            stock(&mut self.lit, &wanted, |at| {
                let mut piece = self.plain[&at].clone();
                self.lighting.fall_on(&mut piece, at);
                piece
            });
            pieces = &self.lit;
        }
        for at in wanted {
            let piece = &pieces[&at];
            canvas.copy_part(piece, piece.bounds(), at.x - view.x, at.y - view.y);
        }
    }
}

/// Makes the `wanted` pieces that are missing, and drops the others if there are too many.
fn stock(
    pieces: &mut FxHashMap<IVec2, Canvas>,
    wanted: &[IVec2],
    make: impl Fn(IVec2) -> Canvas + Sync,
) {
    if pieces.len() > wanted.len() + SPARE_PIECES {
        pieces.retain(|at, _| wanted.contains(at));
    }
    let missing: Vec<_> = wanted
        .iter()
        .filter(|it| !pieces.contains_key(it))
        .collect();
    pieces.par_extend(missing.into_par_iter().map(|&at| (at, make(at))));
}

/// A terrain with the art for its ground at hand.
struct GroundArt {
    terrain: Arc<Terrain>,
    floors: Vec<Floor>,
    /// By square.
    pictures: Vec<Option<Arc<Image>>>,
}

impl GroundArt {
    fn new(terrain: &Arc<Terrain>, gallery: &mut Gallery) -> Self {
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
        Self {
            pictures: terrain.squares.iter().map(picture).collect(),
            floors: terrain.arts.iter().map(|art| gallery.floor(art)).collect(),
            terrain: terrain.clone(),
        }
    }

    /// The piece whose top left is at `origin`.
    fn paint(&self, origin: IVec2) -> Canvas {
        let side = PIECE as u32;
        if !self.floors.is_empty() {
            return Canvas::from_fn(side, side, |x, y| self.color_at(origin + ivec2(x, y)));
        }
        let mut piece = Canvas::new(side, side, NIGHT);
        for (index, picture) in self.pictures.iter().enumerate() {
            let at = IVec2::from(Square::screen(index)) - origin;
            if let Some(picture) = picture.as_ref().filter(|_| at.abs().max_element() < PIECE) {
                piece.blit(&picture.canvas, at.x, at.y);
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
        color.mix(NIGHT, (shelter * shelter * 150.0) as u8)
    }

    /// Walls are thinner than their cells, so the floor on each side runs up to them.
    fn tile_under(&self, place: Vec2) -> Tile {
        let cell = cell_at(place);
        let tile = self.terrain.tile(cell);
        if tile.ground != Some(Ground::Wall) {
            return tile;
        }
        let side = (place - cell.as_vec2() - 0.5).signum().as_ivec2();
        let beside = [side.with_y(0), side.with_x(0), side].map(|it| self.terrain.tile(cell + it));
        let open = |it: &Tile| !matches!(it.ground, Some(Ground::Wall) | None) && !it.is_doorway;
        beside.into_iter().find(open).unwrap_or(tile)
    }

    /// From 0 to 1: how much of what is around `place` is so.
    fn nearness(&self, place: Vec2, is_so: impl Fn(Tile) -> bool) -> f32 {
        let cell = cell_at(place - 0.5);
        let share = place - 0.5 - cell.as_vec2();
        let at = |step| f32::from(is_so(self.terrain.tile(cell + step)));
        let top = at(IVec2::ZERO) * (1.0 - share.x) + at(AROUND[2]) * share.x;
        let bottom = at(AROUND[4]) * (1.0 - share.x) + at(AROUND[3]) * share.x;
        top * (1.0 - share.y) + bottom * share.y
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
