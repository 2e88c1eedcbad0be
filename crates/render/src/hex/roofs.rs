//! A Fallout map's roofs, each of which lifts while the viewer is under it.

use super::art::Image;
use super::gallery::Gallery;
use super::placed::{Layer, Placed};
use super::{Scene, Terrain};
use crate::canvas::Rect;
use glam::IVec2;
use std::sync::Arc;
use wayworn_formats::art::Fid;
use wayworn_formats::hex::Hex;
use wayworn_formats::map::Square;
use wayworn_formats::proto::ObjectKind;

/// Squares along each side of a level.
const SIDE: usize = 100;

/// A roof whose picture is missing is left out: it would only hide the stand-ins under it.
pub struct Roofs {
    /// By square, the first square of the roof that it is part of.
    buildings: Vec<Option<usize>>,
    pictures: Vec<(usize, Arc<Image>)>,
}

impl Roofs {
    pub fn new(terrain: &Terrain, gallery: &mut Gallery) -> Self {
        let squares = terrain.squares.iter().enumerate();
        let roofed = squares.filter(|(_, it)| it.roof != Square::BLANK);
        let picture = |(index, square): (usize, &Square)| {
            let fid = Fid::new(ObjectKind::Tile, square.roof.into());
            Some((index, gallery.fallout(fid, Default::default(), 0)?))
        };
        let mut buildings = vec![None; terrain.squares.len()];
        for (first, _) in roofed.clone() {
            let mut open = vec![first];
            while let Some(at) = open.pop() {
                let square = terrain.squares.get(at);
                if square.is_some_and(|it| it.roof != Square::BLANK) && buildings[at].is_none() {
                    buildings[at] = Some(first);
                    let beside = [at.wrapping_sub(1), at + 1].into_iter();
                    open.extend(beside.filter(|it| it / SIDE == at / SIDE));
                    open.extend([at.wrapping_sub(SIDE), at + SIDE]);
                }
            }
        }
        Self {
            buildings,
            pictures: roofed.filter_map(picture).collect(),
        }
    }

    pub fn over(&self, scene: &Scene, view: Rect) -> impl Iterator<Item = Placed> {
        let shelter = |hex| *self.buildings.get(Square::index_at(hex))?;
        let lifted = scene.viewer.map(shelter);
        // From behind a building, the player is seen through a gap.
        let (x, y) = scene.viewer.map_or((0, 0), Hex::screen);
        let player = Rect::new(x - 4, y - 50, 8, 40);
        self.pictures.iter().filter_map(move |(index, image)| {
            let corner = IVec2::from(Square::screen(*index)) - IVec2::Y * Square::ROOF_HEIGHT;
            let at = corner - image.corner;
            let is_over = |area| image.area(at).overlap(area).is_some();
            let is_seen = is_over(view) && lifted? != self.buildings[*index] && !is_over(player);
            is_seen.then(|| Placed::new(Layer::Roof, Hex::CENTRE, at, image.clone()))
        })
    }
}
