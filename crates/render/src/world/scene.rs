//! Which sprite each layer has on each tile.

use super::grounds::Grounds;
use super::sprite::{Family, Ground, Sprite, Way};
use std::collections::BTreeMap;
use wayworn_worldgen::{Direction, Layer, Links, Shore, Terrain, Tile, Water, World};

/// Sea deeper than this, in metres, is drawn darkest.
const ABYSS_FROM: i16 = -1900;

/// The layers of a picture, from the bottom up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stratum {
    Ground,
    /// The first, second or third ground that spills over a tile.
    Fringe(usize),
    Shores,
    Rivers,
    Roads,
    Features,
    Sites,
}

impl Stratum {
    pub const ALL: [(Self, &str); 9] = [
        (Self::Ground, "Ground"),
        (Self::Fringe(0), "Blend 1"),
        (Self::Fringe(1), "Blend 2"),
        (Self::Fringe(2), "Blend 3"),
        (Self::Shores, "Shores"),
        (Self::Rivers, "Rivers"),
        (Self::Roads, "Roads"),
        (Self::Features, "Features"),
        (Self::Sites, "Sites"),
    ];
}

/// A world, made ready to be drawn at any zoom.
pub struct Scene {
    pub(super) world: World,
    grounds: Grounds,
    /// The index of the site on a tile, by row and column.
    pub(super) sites: BTreeMap<(i32, i32), usize>,
    has_site: Layer<bool>,
    /// Whether pictures show the names of towns.
    pub labels: bool,
}

impl Scene {
    pub fn new(world: World) -> Self {
        let size = world.size;
        let grounds = Grounds::new(Layer::from_fn(size, |tile| ground(&world, tile)));
        let mut has_site = Layer::filled(size, false);
        world
            .sites
            .iter()
            .for_each(|site| has_site[site.tile] = true);
        let sites = world
            .sites
            .iter()
            .enumerate()
            .map(|(index, site)| ((site.tile.y, site.tile.x), index))
            .collect();
        Self {
            world,
            grounds,
            sites,
            has_site,
            labels: true,
        }
    }

    pub fn into_world(self) -> World {
        self.world
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    #[inline(always)]
    pub(super) fn sprite(&self, stratum: Stratum, tile: Tile) -> Option<Sprite> {
        let world = &self.world;
        let sprite = |family, kind, shape| Some(Sprite::on(tile, family, kind, shape));
        match stratum {
            Stratum::Ground => Some(self.grounds.whole(tile)),
            Stratum::Fringe(order) => self.grounds.fringe(tile, order),
            Stratum::Shores => {
                let (shore, lake) = (world.shores[tile], world.water[tile] == Water::Lake);
                (lake || shore != Shore::OPEN)
                    .then(|| sprite(Family::Shore, usize::from(lake), shore.index()))?
            }
            Stratum::Rivers => {
                let river = Some(world.rivers[tile]).filter(|river| river.links().any())?;
                sprite(
                    Family::River,
                    usize::from(river.breadth()),
                    usize::from(river.links().0),
                )
            }
            Stratum::Roads => {
                let links = Some(world.roads[tile]).filter(|links| links.any())?;
                let way = match world.water[tile] {
                    Water::Land if world.rivers[tile].breadth() > 0 => Way::Bridge,
                    Water::Land => Way::Road,
                    _ => Way::Ferry,
                };
                sprite(Family::Way, way as usize, usize::from(links.0))
            }
            Stratum::Features if world.water[tile] != Water::Land => {
                let lane = Some(world.roads[tile]).filter(|links| links.any())?;
                let lands = |side| {
                    lane.has(side)
                        && world
                            .size
                            .step(tile, side)
                            .is_some_and(|next| world.water[next] == Water::Land)
                };
                let piers = links_where(lands);
                sprite(Family::Way, Way::Pier as usize, piers.0.into()).filter(|_| piers.any())
            }
            Stratum::Features if self.has_site[tile] => None,
            Stratum::Features => Some(self.feature(tile)),
            Stratum::Sites => {
                let &index = self.has_site[tile].then(|| self.sites.get(&(tile.y, tile.x)))??;
                sprite(Family::Site, world.sites[index].variety.index(), 0)
            }
        }
    }

    /// What stands on a land tile. It keeps clear of roads and rivers.
    fn feature(&self, tile: Tile) -> Sprite {
        let world = &self.world;
        let crossed = |tile| world.roads[tile].any() || world.rivers[tile].breadth() > 0;
        let ground = self.grounds.at(tile) as usize;
        match world.terrain[tile] {
            Terrain::Mountains => {
                let hides_something = world.size.offset(tile, (0, -1)).is_some_and(crossed);
                let stature = match world.elevation[tile] + (tile.scatter(0) % 1100) as i16 - 350 {
                    _ if crossed(tile) => 0,
                    _ if hides_something => 1,
                    ..1850 => 1,
                    1850..2600 => 2,
                    _ => 3,
                };
                let snowy = stature == 3 && world.climate[tile].temperature < 12
                    || world.climate[tile].temperature < -2;
                Sprite::on(tile, Family::Mountains, usize::from(snowy), stature)
            }
            Terrain::Hills => Sprite::on(tile, Family::Hills, ground, usize::from(crossed(tile))),
            _ => Sprite::on(tile, Family::Growth, ground, usize::from(crossed(tile))),
        }
    }
}

pub(super) fn links_where(is_linked: impl Fn(Direction) -> bool) -> Links {
    let sides = Direction::ALL.into_iter().filter(|&side| is_linked(side));
    Links(sides.map(|side| 1 << side as u8).sum())
}

/// A shore borrows the ground of the land beside it, which shows wherever the water ends short.
fn ground(world: &World, tile: Tile) -> Ground {
    let land = |tile| match world.terrain[tile] {
        Terrain::Hills | Terrain::Mountains => Some(Ground::under(
            world.climate[tile].cover(world.elevation[tile]),
        )),
        terrain => terrain.is_land().then(|| Ground::under(terrain)),
    };
    match world.terrain[tile] {
        Terrain::Ocean if world.elevation[tile] < ABYSS_FROM => Ground::Abyss,
        Terrain::Ocean => Ground::Ocean,
        _ if world.shores[tile] != Shore::OPEN => world
            .size
            .around(tile)
            .filter_map(land)
            .min()
            .unwrap_or(Ground::Shallows),
        _ => land(tile).unwrap_or(Ground::Shallows),
    }
}
