//! A world's sites as the places of a game, and the parts that they play in its story.

use super::country::Country;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use wayworn_worldgen::{Chance, Site, SiteKind, Tile, Water, World};

/// How dangerous somewhere is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Danger {
    Near,
    Far,
    Remote,
}

impl Danger {
    pub const ALL: [Self; 3] = [Self::Near, Self::Far, Self::Remote];

    pub fn name(self) -> &'static str {
        ["Near", "Far", "Remote"][self as usize]
    }
}

pub struct Place<'a> {
    pub site: &'a Site,
    /// The name of its area, which no other has.
    pub name: String,
    /// The name of its files.
    pub stem: String,
    pub country: &'static Country,
    pub danger: Danger,
    /// Whether the story leads here.
    pub in_story: bool,
}

impl Place<'_> {
    /// The constant by which scripts know its area.
    pub fn area_constant(&self) -> String {
        format!("AREA_{}", self.stem.to_uppercase())
    }

    pub fn chance(&self, world: &World, purpose: &str) -> Chance {
        Chance::new(world.seed, purpose, world.size.index(self.site.tile))
    }
}

pub struct Places<'a> {
    pub world: &'a World,
    /// In the order of the world's sites, so the first is home.
    pub all: Vec<Place<'a>>,
    /// How many squares from home [`Danger::Far`] and [`Danger::Remote`] begin.
    pub rings: [u32; 2],
    /// The indexes of the story's lair, dungeon and node.
    story: [usize; 3],
}

impl<'a> Places<'a> {
    pub fn new(world: &'a World) -> Result<Self> {
        let from_home = |site: &Site| world.size.distance(world.start().tile, site.tile);
        let furthest = world.sites.iter().map(from_home).fold(0.0, f32::max);
        let rings = [0.33, 0.62].map(|share| (furthest * share).ceil() as u32);
        let story = story_sites(world)?;
        let mut namesakes = BTreeMap::new();
        let place = |(index, site): (usize, &'a Site)| {
            let count: &mut u32 = namesakes.entry(&site.name).or_default();
            *count += 1;
            let name = if *count == 1 {
                site.name.clone()
            } else {
                format!("{} {count}", site.name)
            };
            let in_story = index == 0 || story.contains(&index);
            let rings_crossed = rings
                .iter()
                .filter(|&&ring| !in_story && from_home(site) > ring as f32)
                .count();
            Place {
                site,
                stem: name.to_lowercase().replace(' ', "_"),
                name,
                country: Country::of(world.terrain[site.tile]),
                danger: Danger::ALL[rings_crossed],
                in_story,
            }
        };
        Ok(Self {
            world,
            all: world.sites.iter().enumerate().map(place).collect(),
            rings,
            story,
        })
    }

    pub fn home(&self) -> &Place<'a> {
        &self.all[0]
    }

    /// The lair, dungeon and node to which the story leads.
    pub fn story(&self) -> [&Place<'a>; 3] {
        self.story.map(|index| &self.all[index])
    }

    /// The nearest place of a kind that the story does not give away.
    pub fn nearest(&self, kind: SiteKind, to: Tile) -> Option<&Place<'a>> {
        let others = self
            .all
            .iter()
            .filter(|place| place.site.kind() == kind && !place.in_story && place.site.tile != to);
        others.min_by_key(|place| self.world.size.distance(to, place.site.tile) as u32)
    }
}

/// Each is near both the last and home, and not across water if that can be helped.
fn story_sites(world: &World) -> Result<[usize; 3]> {
    let landmasses = world.landmasses();
    let home = world.start().tile;
    let mut last = home;
    let mut next = |kind: SiteKind| {
        let trek = |tile| {
            let overseas = landmasses.at(tile) != landmasses.at(home);
            (
                overseas,
                (world.size.distance(last, tile) + world.size.distance(home, tile)) as u32,
            )
        };
        let sites = world
            .sites
            .iter()
            .enumerate()
            .filter(|(_, site)| site.kind() == kind);
        let (index, site) = sites.min_by_key(|(_, site)| trek(site.tile)).with_context(|| {
            format!("this world has no room for a {}, which the game needs; ask for more land or a larger size", kind.name())
        })?;
        last = site.tile;
        anyhow::Ok(index)
    };
    Ok([
        next(SiteKind::Lair)?,
        next(SiteKind::Dungeon)?,
        next(SiteKind::Node)?,
    ])
}

/// Whether sea or a lake lies beside `tile`.
pub fn is_waterside(world: &World, tile: Tile) -> bool {
    world
        .size
        .beside(tile)
        .any(|next| world.water[next] != Water::Land)
}

/// The point of the compass at which `to` lies.
pub fn bearing(from: &Place, to: &Place) -> String {
    let (dx, dy) = (
        to.site.tile.x - from.site.tile.x,
        to.site.tile.y - from.site.tile.y,
    );
    let north_south = (dy.abs() * 2 > dx.abs()).then_some(if dy < 0 { "north" } else { "south" });
    let east_west = (dx.abs() * 2 > dy.abs()).then_some(if dx < 0 { "west" } else { "east" });
    north_south
        .into_iter()
        .chain(east_west)
        .collect::<Vec<_>>()
        .join("-")
}
