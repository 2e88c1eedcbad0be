//! The fog of war.

use super::Journey;
use crate::world::{Atlas, Party, Perk, Point, Square};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use wayworn_formats::world::{Fill, TILE_COLUMNS, TILE_ROWS};

/// How well the party knows a square. Scripts see 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    Unknown,
    Known,
    Visited,
}

/// The patches of 8 by 8 squares in which anything has been seen, by row and
/// column. Their numbers do not depend on the size of the world.
pub(super) type Fog = BTreeMap<u32, Patch>;

/// One bit a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Patch {
    known: u64,
    visited: u64,
}

fn patch_and_bit(square: Square) -> Option<(u32, u64)> {
    let (x, y) = (u16::try_from(square.x).ok()?, u16::try_from(square.y).ok()?);
    Some((
        u32::from(y / 8) << 16 | u32::from(x / 8),
        1 << (y % 8 * 8 + x % 8),
    ))
}

pub(super) fn sight_radius(party: &dyn Party) -> i32 {
    if party.perk_rank(Perk::Scout) > 0 {
        2
    } else {
        1
    }
}

impl Journey {
    pub fn sight(&self, square: Square) -> Sight {
        match patch_and_bit(square).and_then(|(patch, bit)| Some((self.fog.get(&patch)?, bit))) {
            Some((patch, bit)) if patch.visited & bit != 0 => Sight::Visited,
            Some((patch, bit)) if patch.known & bit != 0 => Sight::Known,
            _ => Sight::Unknown,
        }
    }

    /// The squares whose sight is not what it was in an `earlier` state of the journey.
    pub fn sight_changes(&self, earlier: &Self) -> Vec<Square> {
        if Arc::ptr_eq(&self.fog, &earlier.fog) {
            return Vec::new();
        }
        let lost = earlier.fog.keys().filter(|key| !self.fog.contains_key(key));
        let mut changes = Vec::new();
        for key in self.fog.keys().chain(lost) {
            let [now, then] =
                [self, earlier].map(|it| it.fog.get(key).copied().unwrap_or_default());
            let mut bits = now.known ^ then.known | now.visited ^ then.visited;
            let corner = Square::new((key & 0xffff) as i32 * 8, (key >> 16) as i32 * 8);
            while bits != 0 {
                let bit = bits.trailing_zeros() as i32;
                changes.push(corner.offset(bit % 8, bit / 8));
                bits &= bits - 1;
            }
        }
        changes
    }

    /// Lifts the fog about the party. Gives the squares that were unknown.
    pub fn look_around(&mut self, atlas: &Atlas, party: &dyn Party) -> Vec<Square> {
        let radius = sight_radius(party) + atlas.rules.further_sight;
        self.visit_square(atlas, self.position, radius)
    }

    /// Marks the square at `point` visited, and those within `radius` squares known.
    /// Gives the squares that were unknown.
    pub fn visit_square(&mut self, atlas: &Atlas, point: Point, radius: i32) -> Vec<Square> {
        let mut revealed = Vec::new();
        let centre = point.square();
        let Some(ground) = atlas.ground(centre) else {
            return revealed;
        };
        let radius = radius.max(0);
        let (first, last) = (
            centre.offset(-radius, -radius),
            centre.offset(radius, radius),
        );
        for y in first.y.max(0)..=last.y.min(atlas.height - 1) {
            for x in first.x.max(0)..=last.x.min(atlas.width - 1) {
                self.reveal(atlas, Square::new(x, y), Sight::Known, &mut revealed);
            }
        }
        for square in filled_from(atlas, centre, ground.fill) {
            self.reveal(atlas, square, Sight::Visited, &mut revealed);
        }
        revealed
    }

    pub(super) fn reveal(
        &mut self,
        atlas: &Atlas,
        square: Square,
        sight: Sight,
        revealed: &mut Vec<Square>,
    ) {
        let before = self.sight(square);
        let is_news = before < sight && atlas.place_of(square).is_some();
        let Some((patch, bit)) = patch_and_bit(square).filter(|_| is_news) else {
            return;
        };
        let patch = Arc::make_mut(&mut self.fog).entry(patch).or_default();
        patch.known |= bit;
        if sight == Sight::Visited {
            patch.visited |= bit;
        }
        if before == Sight::Unknown {
            revealed.push(square);
        }
    }
}

/// A square, and the row of squares that its fill runs over.
fn filled_from(atlas: &Atlas, start: Square, fill: Fill) -> impl Iterator<Item = Square> {
    let [across, down] = atlas.rules.fill_reach;
    let is_in_reach = move |square: &Square| {
        fill != Fill::default()
            && atlas.place_of(*square).is_some()
            && (square.x / TILE_COLUMNS - start.x / TILE_COLUMNS).abs() <= across
            && (square.y / TILE_ROWS - start.y / TILE_ROWS).abs() <= down
    };
    std::iter::successors(Some(start), move |square| {
        Some(square.offset(fill.0.into(), fill.1.into())).filter(is_in_reach)
    })
}
