//! From a terrain for each square to sprites. A map names one thing a square, so what lies under
//! a road, and where a river runs beneath it, is worked out from the squares around.

use super::words::{Relief, Style};
use crate::canvas::Color;
use crate::canvas::palette::{RUST, STONE};
use crate::world::art::colors;
use crate::world::grounds::Grounds;
use crate::world::scene::{Stratum, links_where};
use crate::world::sprite::{Cover, Family, Ground, Sprite, Waters, Way};
use std::collections::VecDeque;
use strum::VariantArray;
use wayworn_worldgen::{Direction, Layer, Links, Shore, Size, Tile};

/// What a square has besides its terrain.
#[derive(Clone, Copy, Default)]
struct Marks {
    road: bool,
    river: bool,
    /// Nothing stands here, since a marker or a game's own picture will.
    cleared: bool,
}

pub(super) struct Land {
    pub size: Size,
    pub terrains: Layer<u8>,
    /// One for every value of `terrains`.
    styles: Box<[Style; 256]>,
    grounds: Grounds,
    marks: Layer<Marks>,
}

impl Land {
    /// `pictured` says which terrains a game has its own pictures of.
    pub fn new(
        terrains: Layer<u8>,
        styles: Box<[Style; 256]>,
        pictured: &[bool],
        sites: &[Tile],
    ) -> Self {
        let size = terrains.size();
        let style = |tile: Tile| &styles[usize::from(terrains[tile])];
        let grounds = Grounds::new(lay_grounds(size, style));
        let marks = Layer::from_fn(size, |tile| Marks {
            road: style(tile).road,
            river: style(tile).river,
            cleared: pictured.get(usize::from(terrains[tile])) == Some(&true),
        });
        let mut land = Self {
            size,
            terrains,
            styles,
            grounds,
            marks,
        };
        land.join_up(sites);
        land
    }

    fn style(&self, tile: Tile) -> &Style {
        &self.styles[usize::from(self.terrains[tile])]
    }

    fn is_water(&self, tile: Tile) -> bool {
        self.style(tile).waters.is_some()
    }

    fn sides(&self, tile: Tile, has: impl Fn(Tile) -> bool) -> Links {
        links_where(|side| self.size.step(tile, side).is_some_and(&has))
    }

    /// Runs rivers under roads, roads into places, and both round corners that were drawn aslant.
    fn join_up(&mut self, sites: &[Tile]) {
        let size = self.size;
        for &site in sites
            .iter()
            .filter(|&&site| size.offset(site, (0, 0)).is_some())
        {
            let is_on_a_road = self.sides(site, |next| self.style(next).road).any();
            self.marks[site].road |= is_on_a_road && !self.is_water(site);
            self.marks[site].cleared = true;
        }
        let lined = |&tile: &Tile| self.marks[tile].road || self.marks[tile].river;
        let lined: Vec<Tile> = size.tiles().filter(lined).collect();
        for &tile in &lined {
            self.marks[tile].river |= self.is_bridged(tile);
        }
        for &tile in &lined {
            for elbow in self.elbows(tile, |marks| marks.road) {
                self.marks[elbow].road = true;
            }
            for elbow in self.elbows(tile, |marks| marks.river) {
                self.marks[elbow].river = true;
            }
        }
    }

    /// Whether a river stops at one side of a road and goes on from another.
    fn is_bridged(&self, tile: Tile) -> bool {
        let is_river = |tile| self.style(tile).river;
        let is_loose_end = |next| is_river(next) && self.sides(next, is_river).0.count_ones() < 2;
        let ends = self.sides(tile, is_loose_end);
        let is_wet = |next| self.is_water(next) || self.style(next).road;
        let runs_on =
            |side: Direction| ends.has(side) && self.sides(tile, is_wet).has(side.opposite());
        !self.is_water(tile) && (ends.0.count_ones() > 1 || Direction::ALL.into_iter().any(runs_on))
    }

    /// The squares that would join a line's end to what it touches only at a corner.
    fn elbows(&self, tile: Tile, is_line: fn(Marks) -> bool) -> Vec<Tile> {
        let has = |tile| is_line(self.marks[tile]);
        if !has(tile) || self.sides(tile, has).0.count_ones() > 1 {
            return Vec::new();
        }
        let corners = self.size.around(tile).filter(|&next| has(next));
        let bends = corners.map(|next| [Tile::new(next.x, tile.y), Tile::new(tile.x, next.y)]);
        let gaps = bends.filter(|bend| !bend.iter().any(|&tile| has(tile)));
        gaps.filter_map(|bend| bend.into_iter().find(|&tile| !self.is_water(tile)))
            .collect()
    }

    /// A line's links, less the rungs that would make a ladder of two lines side by side.
    fn links(&self, tile: Tile, is_line: fn(Marks) -> bool) -> Links {
        let has = |dx, dy| {
            self.size
                .offset(tile, (dx, dy))
                .is_some_and(|it| is_line(self.marks[it]))
        };
        links_where(|side| {
            let (dx, dy) = side.offset();
            let (ax, ay) = (dy.abs(), dx.abs());
            let has_twin = |way: i32| has(ax * way, ay * way) && has(dx + ax * way, dy + ay * way);
            let is_block = |x: i32| has(x, 0) && has(x, -1);
            let closes_a_ring = dy == 0 && has_twin(-1) && !is_block(-dx) && !is_block(2 * dx);
            has(dx, dy) && !(has_twin(-1) && has_twin(1) || closes_a_ring)
        })
    }

    /// The side by which a river's last square runs out into open water.
    fn outlet(&self, tile: Tile) -> Option<Direction> {
        let links = self.marks[tile]
            .river
            .then(|| self.links(tile, |it| it.river))?;
        let shores = self.sides(tile, |next| self.is_water(next));
        let outlets = Direction::ALL.into_iter().filter(|&side| shores.has(side));
        outlets
            .max_by_key(|side| links.has(side.opposite()))
            .filter(|_| links.0.count_ones() < 2)
    }

    pub fn sprite(&self, stratum: Stratum, tile: Tile) -> Option<Sprite> {
        let sprite = |family, kind, shape| Some(Sprite::on(tile, family, kind, shape));
        let line = |family, kind, links: Links| {
            sprite(family, kind, links.0.into()).filter(|_| links.any())
        };
        let (marks, waters) = (self.marks[tile], self.style(tile).waters);
        match stratum {
            Stratum::Ground => Some(self.grounds.whole(tile)),
            Stratum::Fringe(order) => self.grounds.fringe(tile, order),
            Stratum::Shores => {
                let waters = waters?;
                let shape = Shore::around(self.size, tile, |next| !self.is_water(next));
                sprite(Family::Shore, waters as usize, shape.index())
                    .filter(|_| waters != Waters::Sea || shape != Shore::OPEN)
            }
            Stratum::Rivers if waters.is_some() => {
                let flows_in = |side: Direction| {
                    self.size
                        .step(tile, side)
                        .and_then(|next| self.outlet(next))
                        == Some(side.opposite())
                };
                line(Family::River, 0, links_where(flows_in))
            }
            Stratum::Rivers if marks.river => {
                let mut links = self.links(tile, |it| it.river);
                self.outlet(tile)
                    .into_iter()
                    .for_each(|side| links.add(side));
                line(Family::River, 2, links)
            }
            Stratum::Roads if marks.road => {
                let way = match waters {
                    Some(_) => Way::Ferry,
                    None if marks.river => Way::Bridge,
                    None => Way::Road,
                };
                line(Family::Way, way as usize, self.links(tile, |it| it.road))
            }
            Stratum::Features if waters.is_some() && marks.road => {
                let piers = self.sides(tile, |next| self.marks[next].road && !self.is_water(next));
                line(Family::Way, Way::Pier as usize, piers)
            }
            Stratum::Features if waters.is_none() && !marks.cleared => Some(self.feature(tile)),
            _ => None,
        }
    }

    fn feature(&self, tile: Tile) -> Sprite {
        let is_crossed = |tile| self.marks[tile].road || self.marks[tile].river;
        let (ground, sparse) = (self.grounds.at(tile), usize::from(is_crossed(tile)));
        let like = |relief| {
            self.size
                .around(tile)
                .filter(move |&next| self.style(next).relief == relief)
                .count()
        };
        let relief = match self.style(tile).relief {
            Relief::Plain if sparse == 1 => [Relief::Mountains, Relief::Hills]
                .into_iter()
                .find(|&it| like(it) >= 4)
                .unwrap_or_default(),
            own => own,
        };
        match relief {
            Relief::Plain => Sprite::on(tile, Family::Growth, ground as usize, sparse),
            Relief::Hills => Sprite::on(tile, Family::Hills, ground as usize, sparse),
            Relief::Cover(cover) => Sprite::on(tile, Family::Cover, cover as usize, sparse),
            Relief::Mountains => {
                let hides_something = self.size.offset(tile, (0, -1)).is_some_and(is_crossed);
                let stature = match like(relief) + tile.scatter(0) % 5 {
                    _ if sparse == 1 => 0,
                    _ if hides_something => 1,
                    ..8 => 1,
                    8..11 => 2,
                    _ => 3,
                };
                let is_cold = matches!(ground, Ground::Snow | Ground::Tundra)
                    || stature == 3 && ground >= Ground::Grassland;
                Sprite::on(tile, Family::Mountains, usize::from(is_cold), stature)
            }
        }
    }

    /// A square seen from too far for its art.
    pub fn plain_color(&self, tile: Tile) -> Color {
        let (style, marks) = (self.style(tile), self.marks[tile]);
        let ground = colors::from_afar(self.grounds.at(tile));
        match (style.waters, style.relief) {
            (Some(Waters::Sea), _) => colors::of(style.ground.unwrap_or(Ground::Ocean)),
            (Some(waters), _) => colors::of_waters(waters)[0],
            _ if marks.road => ground.mix(colors::ROAD_EDGE, 130),
            _ if marks.river => ground.mix(colors::LAKE, 200),
            (_, Relief::Hills) => ground.mix(colors::ROCK[2], 90),
            (_, Relief::Mountains) => colors::ROCK[2],
            (_, Relief::Cover(Cover::Cliffs)) => RUST[3],
            (_, Relief::Cover(Cover::Ruins)) => ground.mix(STONE[2], 150),
            _ => ground,
        }
    }
}

/// Land with no ground of its own takes that of the nearest that has, and so does a shore.
fn lay_grounds<'a>(size: Size, style: impl Fn(Tile) -> &'a Style + Sync) -> Layer<Ground> {
    let mut grounds = Layer::from_fn(size, |tile| style(tile).ground);
    let commonest_around = |tile| {
        let mut counts = [0_u8; Ground::VARIANTS.len()];
        let around = size.around(tile).filter_map(|next| style(next).ground);
        around
            .filter(|it| it.is_land())
            .for_each(|it| counts[it as usize] += 1);
        let commonest = Ground::VARIANTS
            .iter()
            .copied()
            .max_by_key(|&it| counts[it as usize]);
        commonest.filter(|&it| counts[it as usize] > 0)
    };
    let mut front = VecDeque::new();
    for tile in size.tiles().filter(|&tile| style(tile).ground.is_none()) {
        grounds[tile] = commonest_around(tile);
        front.extend(grounds[tile].map(|_| tile));
    }
    while let Some(tile) = front.pop_front() {
        for next in size.beside(tile) {
            if grounds[next].is_none() {
                grounds[next] = grounds[tile];
                front.push_back(next);
            }
        }
    }
    let own = |tile| grounds[tile].unwrap_or(Ground::Steppe);
    Layer::from_fn(size, |tile| match own(tile) {
        land if land.is_land() => land,
        water => size
            .around(tile)
            .map(own)
            .filter(|it| it.is_land())
            .min()
            .unwrap_or(water),
    })
}
