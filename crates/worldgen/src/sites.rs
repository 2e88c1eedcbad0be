//! Towns, lairs, dungeons, magic nodes and resources: what suits where, and how they are spread.

use crate::Terrain::{self, *};
use crate::crowd::Crowd;
use crate::{Chance, Error, Layer, Links, Regions, Size, Tile, Water, World};
use rayon::prelude::*;
use std::cmp::Reverse;

/// The broad kind of a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SiteKind {
    Town,
    Dungeon,
    Node,
    Lair,
    Resource,
}

impl SiteKind {
    /// In the order in which they are placed.
    pub const ALL: [Self; 5] = [
        Self::Town,
        Self::Dungeon,
        Self::Node,
        Self::Lair,
        Self::Resource,
    ];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["town", "dungeon", "node", "lair", "resource"][self as usize]
    }

    /// The least distance in tiles between two sites of this kind. A larger world is emptier.
    pub fn spacing(self, size: Size) -> f32 {
        let towns = 8.0 * libm::powf(size.span() / 50.0, 0.45);
        (towns * [1.0, 1.35, 1.5, 1.0, 0.62][self as usize]).max(Site::SPACING)
    }
}

/// What exactly a site is, and the terrains on which it is found, the likeliest first.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Variety {
    pub kind: SiteKind,
    pub name: &'static str,
    pub terrains: &'static [Terrain],
}

const fn variety(kind: SiteKind, name: &'static str, terrains: &'static [Terrain]) -> Variety {
    Variety {
        kind,
        name,
        terrains,
    }
}

const SETTLED: &[Terrain] = &[
    Grassland, Steppe, Forest, Hills, Taiga, Jungle, Desert, Tundra, Snow,
];

impl Variety {
    /// Every variety. The three sizes of town come first.
    pub const ALL: &[Self] = &[
        variety(SiteKind::Town, "city", SETTLED),
        variety(SiteKind::Town, "town", SETTLED),
        variety(SiteKind::Town, "village", SETTLED),
        variety(SiteKind::Dungeon, "mine", &[Mountains, Hills]),
        variety(SiteKind::Dungeon, "tomb", &[Desert, Tundra, Steppe, Snow]),
        variety(
            SiteKind::Dungeon,
            "ruin",
            &[Jungle, Swamp, Forest, Taiga, Grassland],
        ),
        variety(SiteKind::Node, "fire", &[Mountains, Desert, Hills]),
        variety(SiteKind::Node, "life", &[Forest, Jungle, Taiga, Swamp]),
        variety(SiteKind::Node, "sky", &[Snow, Tundra, Steppe, Grassland]),
        variety(SiteKind::Lair, "cave", &[Hills, Mountains, Tundra, Snow]),
        variety(SiteKind::Lair, "den", &[Forest, Swamp, Taiga, Jungle]),
        variety(SiteKind::Lair, "camp", &[Desert, Steppe, Grassland]),
        variety(SiteKind::Resource, "iron", &[Hills, Mountains]),
        variety(SiteKind::Resource, "coal", &[Hills, Mountains]),
        variety(SiteKind::Resource, "gold", &[Mountains, Hills]),
        variety(SiteKind::Resource, "gems", &[Desert, Mountains]),
        variety(SiteKind::Resource, "salt", &[Desert, Steppe]),
        variety(SiteKind::Resource, "grain", &[Grassland, Steppe]),
        variety(SiteKind::Resource, "timber", &[Forest, Taiga]),
        variety(SiteKind::Resource, "herbs", &[Swamp, Jungle, Forest]),
        variety(SiteKind::Resource, "furs", &[Tundra, Taiga, Snow]),
    ];

    /// Its place in [`Self::ALL`].
    pub fn index(&self) -> usize {
        Self::ALL
            .iter()
            .take_while(|other| other.name != self.name)
            .count()
    }
}

/// A place worth visiting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub tile: Tile,
    pub variety: &'static Variety,
    /// No two sites of a world share a name, resources aside.
    pub name: String,
}

impl Site {
    /// The least distance in tiles between any two sites.
    pub const SPACING: f32 = 2.8;

    pub fn kind(&self) -> SiteKind {
        self.variety.kind
    }
}

/// A site that has no name yet.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub tile: Tile,
    pub variety: &'static Variety,
    merit: i32,
}

/// The towns, with the start first: the best-placed town of the largest settled landmass.
pub(crate) fn towns(world: &World, landmasses: &Regions) -> Result<Vec<Spot>, Error> {
    let area_at = |tile| {
        landmasses
            .at(tile)
            .map_or(0, |mass| landmasses.areas()[mass])
    };
    let largest = landmasses.areas().iter().copied().max().unwrap_or(0);
    let least_area = largest.min((SiteKind::Town.spacing(world.size) * 2.5) as usize);
    let spots = candidates(world, SiteKind::Town, |tile| area_at(tile) >= least_area);
    let mut towns = spread(
        world.size,
        spots,
        &mut Crowd::new(world.size, Site::SPACING),
    );
    let start = (0..towns.len())
        .min_by_key(|&index| Reverse(area_at(towns[index].tile)))
        .ok_or(Error::NoTown)?;
    towns[..=start].rotate_right(1);
    let count = towns.len();
    for (rank, town) in towns.iter_mut().enumerate() {
        town.variety =
            &Variety::ALL[usize::from(rank * 7 >= count) + usize::from(rank * 2 >= count)];
    }
    Ok(towns)
}

/// The towns and then every other site. Only land with a town has any, since ferries call there.
pub(crate) fn with_wilds(world: &World, landmasses: &Regions, towns: &[Spot]) -> Vec<Spot> {
    let mut settled = vec![false; landmasses.areas().len()];
    let mut all = Crowd::new(world.size, Site::SPACING);
    for town in towns {
        landmasses
            .at(town.tile)
            .into_iter()
            .for_each(|mass| settled[mass] = true);
        all.add(town.tile);
    }
    let reachable = |tile| landmasses.at(tile).is_some_and(|mass| settled[mass]);
    let by_kind: Vec<_> = SiteKind::ALL[1..]
        .par_iter()
        .map(|&kind| candidates(world, kind, reachable))
        .collect();
    let wilds = by_kind
        .into_iter()
        .flat_map(|spots| spread(world.size, spots, &mut all));
    towns.iter().copied().chain(wilds).collect()
}

/// Leaves out the wild sites that a road runs over, except for the best of each kind.
pub(crate) fn off_the_roads(mut sites: Vec<Site>, roads: &Layer<Links>) -> Vec<Site> {
    let mut last_kind = SiteKind::Town;
    sites.retain(|site| {
        let is_best = std::mem::replace(&mut last_kind, site.kind()) != site.kind();
        is_best || site.kind() == SiteKind::Town || !roads[site.tile].any()
    });
    sites
}

/// The best of some random tiles from each small block of the map, the best of all first.
fn candidates(world: &World, kind: SiteKind, allowed: impl Fn(Tile) -> bool + Sync) -> Vec<Spot> {
    let step = (kind.spacing(world.size) * 0.6) as i32;
    let blocks = world.size.coarser(step);
    let tries = if kind == SiteKind::Town { 16 } else { 3 };
    let suited = Terrain::ALL.map(|terrain| {
        let varieties = Variety::ALL.iter().filter(|variety| variety.kind == kind);
        let rank = |variety: &Variety| variety.terrains.iter().position(|&liked| liked == terrain);
        varieties
            .filter_map(|variety| Some((variety, -8 * rank(variety)? as i32)))
            .collect::<Vec<_>>()
    });
    let best_in_row = |row: i32| {
        let mut chance = Chance::new(world.seed, kind.name(), row as usize);
        let best_in_block = |column: i32| {
            let tiles = (0..tries).filter_map(|_| {
                let tile = Tile::new(
                    column * step + chance.roll(0, step - 1),
                    row * step + chance.roll(0, step - 1),
                );
                let on_map = tile.x < world.size.width() && tile.y < world.size.height();
                on_map.then(|| {
                    appraise(
                        world,
                        tile,
                        &suited[world.terrain[tile] as usize],
                        &mut chance,
                    )
                })?
            });
            tiles
                .max_by_key(|spot| spot.merit)
                .filter(|spot| allowed(spot.tile))
        };
        (0..blocks.width())
            .filter_map(best_in_block)
            .collect::<Vec<_>>()
    };
    let mut spots: Vec<Spot> = (0..blocks.height())
        .into_par_iter()
        .flat_map_iter(best_in_row)
        .collect();
    spots.sort_by_key(|spot| Reverse(spot.merit));
    spots
}

/// One of the varieties that suit `tile`, each given with its merit there, and how good a spot it is.
fn appraise(
    world: &World,
    tile: Tile,
    suited: &[(&'static Variety, i32)],
    chance: &mut Chance,
) -> Option<Spot> {
    let (variety, merit) = (!suited.is_empty()).then(|| chance.pick(suited))?;
    let mut spot = Spot {
        tile,
        variety,
        merit: merit + chance.roll(0, 40),
    };
    let on_river = world.rivers[tile].breadth() > 0;
    if spot.variety.kind == SiteKind::Town {
        let shore = world
            .size
            .beside(tile)
            .filter(|&next| world.water[next] != Water::Land)
            .count();
        let discomfort = i32::from(world.climate[tile].temperature - 15).abs();
        spot.merit += 30 * i32::from(on_river) + [0, 18, 10, 0, 0][shore] - discomfort;
    } else if on_river {
        return None;
    }
    Some(spot)
}

/// Keeps each spot that is far enough from those of its kind, and from `all` sites.
fn spread(size: Size, mut spots: Vec<Spot>, all: &mut Crowd) -> Vec<Spot> {
    let Some(first) = spots.first() else {
        return spots;
    };
    let mut kindred = Crowd::new(size, first.variety.kind.spacing(size));
    spots.retain(|spot| {
        let has_room = kindred.has_room(spot.tile) && all.has_room(spot.tile);
        if has_room {
            kindred.add(spot.tile);
            all.add(spot.tile);
        }
        has_room
    });
    spots
}
