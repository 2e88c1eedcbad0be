//! A few lines about a world.

use rayon::prelude::*;
use std::io::{self, Write};
use wayworn_worldgen::{Settings, SiteKind, Terrain, World};

/// How many tiles have each terrain, and how many have a river or a road.
#[derive(Clone, Copy, Default)]
struct Census {
    terrains: [usize; Terrain::ALL.len()],
    rivers: usize,
    roads: usize,
}

impl Census {
    fn of_row(world: &World, y: i32) -> Self {
        let mut terrains = [0; Terrain::ALL.len()];
        world
            .terrain
            .row(y)
            .chunk_by(PartialEq::eq)
            .for_each(|run| terrains[run[0] as usize] += run.len());
        let rivers = world
            .rivers
            .row(y)
            .iter()
            .filter(|river| river.breadth() > 0)
            .count();
        let roads = world
            .roads
            .row(y)
            .iter()
            .filter(|links| links.any())
            .count();
        Self {
            terrains,
            rivers,
            roads,
        }
    }

    fn add(self, other: Self) -> Self {
        Self {
            terrains: std::array::from_fn(|terrain| {
                self.terrains[terrain] + other.terrains[terrain]
            }),
            rivers: self.rivers + other.rivers,
            roads: self.roads + other.roads,
        }
    }
}

pub fn write(settings: &Settings, world: &World, out: &mut impl Write) -> io::Result<()> {
    let rows = (0..world.size.height())
        .into_par_iter()
        .map(|y| Census::of_row(world, y));
    let (census, landmasses) = rayon::join(
        || rows.reduce(Census::default, Census::add),
        || world.landmasses(),
    );
    let land: usize = landmasses.areas().iter().sum();
    let shares = |of_land: bool, whole: usize| {
        let terrains = Terrain::ALL
            .into_iter()
            .filter(|terrain| terrain.is_land() == of_land);
        let share = |terrain: Terrain| {
            format!(
                "{} {:.1}%",
                terrain.name(),
                percent(census.terrains[terrain as usize], whole)
            )
        };
        terrains
            .filter(|&terrain| census.terrains[terrain as usize] > 0)
            .map(share)
            .collect::<Vec<_>>()
    };
    let sites = SiteKind::ALL.map(|kind| {
        let count = world
            .sites
            .iter()
            .filter(|site| site.kind() == kind)
            .count();
        wayworn_formats::count(count, kind.name())
    });
    let shape = if settings.sketch.is_some() {
        "sketched"
    } else {
        settings.preset.name()
    };
    let start = world.start();

    writeln!(
        out,
        "World    seed {}, {}x{}, {shape}",
        world.seed,
        world.size.width(),
        world.size.height()
    )?;
    writeln!(
        out,
        "Land     {:.1}% of the map; landmasses: {}, the largest three with {:.0}% of the land",
        percent(land, world.size.area()),
        landmasses.areas().len(),
        landmasses.share_of_largest(3) * 100.0
    )?;
    for line in shares(true, land).chunks(4) {
        writeln!(out, "         {}", line.join(", "))?;
    }
    writeln!(
        out,
        "Water    {}",
        shares(false, world.size.area()).join(", ")
    )?;
    writeln!(
        out,
        "Ways     {} tiles of river, {} of road and ferry lane",
        census.rivers, census.roads
    )?;
    writeln!(out, "Sites    {}", sites.join(", "))?;
    writeln!(
        out,
        "Start    {} at {},{}",
        start.name, start.tile.x, start.tile.y
    )
}

fn percent(part: usize, whole: usize) -> f64 {
    part as f64 * 100.0 / whole as f64
}
