//! A finished world, and the stages that make it.

use crate::climate::Climate;
use crate::{
    Error, Layer, Links, Preset, Regions, River, Settings, Shore, Site, Size, Terrain, Tile, Water,
};
use crate::{
    classic, climate, drainage, lakes, names, relief, rivers, roads, shore, sites, terrain,
};

/// A generated world.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct World {
    pub seed: u64,
    pub size: Size,
    /// Metres above the sea. A lake has the height of its surface.
    pub elevation: Layer<i16>,
    pub water: Layer<Water>,
    /// Meaningful on land only.
    pub climate: Layer<Climate>,
    pub terrain: Layer<Terrain>,
    pub shores: Layer<Shore>,
    pub rivers: Layer<River>,
    /// Roads, which are ferry lanes where they cross water. They join every town.
    pub roads: Layer<Links>,
    /// Towns first, and the start first of all. Each can be reached by land and ferry.
    pub sites: Vec<Site>,
}

impl World {
    /// The town in which a party should start.
    pub fn start(&self) -> &Site {
        &self.sites[0]
    }

    /// The tile into which the river on `tile` flows.
    pub fn river_to(&self, tile: Tile) -> Option<Tile> {
        self.size.step(tile, self.rivers[tile].outflow()?)
    }

    /// Whether a party can be on `tile`, on foot or by ferry.
    pub fn is_passable(&self, tile: Tile) -> bool {
        self.water[tile] == Water::Land || self.roads[tile].any()
    }

    /// The connected areas of land.
    pub fn landmasses(&self) -> Regions {
        Regions::of(&self.water, |water| water == Water::Land)
    }
}

/// A step of generation, reported as it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Relief,
    Seas,
    ClimateAndRivers,
    Terrain,
    Towns,
    RoadsAndSites,
}

impl Stage {
    /// What the stage is doing, and roughly what percentage of the work comes before it.
    pub fn progress(self) -> (&'static str, u8) {
        match self {
            Self::Relief => ("raising land", 0),
            Self::Seas => ("filling seas", 55),
            Self::ClimateAndRivers => ("making rain and rivers", 60),
            Self::Terrain => ("growing forests", 75),
            Self::Towns => ("founding towns", 82),
            Self::RoadsAndSites => ("laying roads", 85),
        }
    }
}

/// Makes the world that `settings` describe, on the current rayon thread pool.
pub fn generate(settings: &Settings, mut begin: impl FnMut(Stage)) -> Result<World, Error> {
    settings.check()?;
    let size = settings.size;

    begin(Stage::Relief);
    let mut elevation = match settings.preset {
        Preset::Classic => classic::elevation(settings),
        _ => relief::elevation(settings),
    };

    begin(Stage::Seas);
    let mut water = lakes::seas(&mut elevation);

    begin(Stage::ClimateAndRivers);
    let (rain, lows) = rayon::join(
        || climate::rainfall(settings, &elevation),
        || drainage::lows(&elevation, &water),
    );
    let ((lakes, (rivers, courses)), mut climate) = rayon::join(
        || {
            let drains = drainage::drains(settings, &lows, &rain);
            let lakes = lakes::fill_hollows(settings, &elevation, &drains, &mut water);
            (lakes, rivers::trace(settings, &elevation, &water, &drains))
        },
        || climate::climate(settings, &elevation, &rain),
    );
    drop((rain, lows));

    begin(Stage::Terrain);
    let shape_beds = || {
        for lake in &lakes {
            lake.tiles
                .iter()
                .for_each(|&tile| elevation[tile] = lake.level);
        }
        rivers::cut_beds(&courses, &water, &mut elevation);
        terrain::water_banks(&courses, &rivers, &mut climate);
    };
    let ((), (shores, roads)) = rayon::join(shape_beds, || {
        (shore::shores(&water), Layer::filled(size, Links::default()))
    });
    let terrain = terrain::terrain(&elevation, &water, &shores, &climate);
    let mut world = World {
        seed: settings.seed,
        size,
        elevation,
        water,
        climate,
        terrain,
        shores,
        rivers,
        roads,
        sites: Vec::new(),
    };

    begin(Stage::Towns);
    let landmasses = world.landmasses();
    let towns = sites::towns(&world, &landmasses)?;

    begin(Stage::RoadsAndSites);
    let (sites, routes) = rayon::join(
        || names::named(&world, sites::with_wilds(&world, &landmasses, &towns)),
        || roads::routes(&world, &landmasses, &towns),
    );
    roads::lay(&routes, &towns, &mut world.roads);
    world.sites = sites::off_the_roads(sites, &world.roads);
    Ok(world)
}
