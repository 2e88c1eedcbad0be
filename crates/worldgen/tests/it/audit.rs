//! What must hold of every world. The tests and the survey both use it.

use wayworn_worldgen::{
    Direction, Layer, Preset, Settings, Site, SiteKind, Terrain, Tile, Water, World,
};

/// Figures from one world.
pub struct Audit {
    /// Percentage points between the land asked for and the land made.
    pub land_error: f32,
    /// The fraction of the land in the three largest landmasses.
    pub largest_three: f32,
    /// How many river tiles flow north, east, south and west.
    pub flows: [usize; 4],
}

/// The settings for one seed of a survey: every preset, with and without wrapping, and with the
/// options varied.
pub fn varied(seed: u64, size: wayworn_worldgen::Size) -> Settings {
    use Preset::*;
    let option = |step: u64| [50.0, 20.0, 50.0, 80.0, 50.0, 0.0, 100.0][(seed / step % 7) as usize];
    Settings {
        seed,
        size: size.wrapping(seed.is_multiple_of(3)),
        preset: [
            Continents,
            Pangaea,
            Continents,
            Archipelago,
            Continents,
            Classic,
            Continents,
        ][seed as usize % 7],
        land: Some(
            [
                35.0, 15.0, 25.0, 45.0, 60.0, 30.0, 80.0, 10.0, 50.0, 40.0, 20.0,
            ][seed as usize % 11],
        ),
        roughness: option(2),
        wetness: option(3),
        temperature: option(5),
        ..Settings::default()
    }
}

/// Panics if the world breaks a promise.
pub fn audit(settings: &Settings, world: &World) -> Audit {
    let landmasses = world.landmasses();
    let land = 100.0 * landmasses.areas().iter().sum::<usize>() as f32 / world.size.area() as f32;
    let land_error = (land - settings.land.unwrap_or(land)).abs();
    assert!(land_error <= 1.0, "{land}% land in {settings:?}");
    let largest_three = landmasses.share_of_largest(3);
    assert!(
        settings.preset != Preset::Continents || largest_three >= 0.7,
        "shattered: {settings:?}"
    );
    for tile in world.size.tiles() {
        assert_eq!(
            world.terrain[tile].is_land(),
            world.water[tile] == Water::Land
        );
        assert_eq!(world.elevation[tile] < 0, world.water[tile] == Water::Sea);
    }
    sites_are_fit_and_spaced(settings, world);
    everything_is_reachable(settings, world);
    Audit {
        land_error,
        largest_three,
        flows: rivers_run_down_to_water(settings, world),
    }
}

fn rivers_run_down_to_water(settings: &Settings, world: &World) -> [usize; 4] {
    let mut flows = [0; 4];
    let mut drains = Layer::filled(world.size, false);
    for start in world.size.tiles() {
        let Some(side) = world.rivers[start].outflow() else {
            continue;
        };
        flows[side as usize] += 1;
        assert_eq!(world.water[start], Water::Land);
        let (mut tile, mut passed) = (start, Vec::new());
        while world.water[tile] == Water::Land && !drains[tile] {
            let next = world
                .river_to(tile)
                .unwrap_or_else(|| panic!("a river ends on land in {settings:?}"));
            assert!(
                world.elevation[next] <= world.elevation[tile],
                "a river climbs in {settings:?}"
            );
            assert!(
                passed.len() < world.size.area(),
                "a river circles in {settings:?}"
            );
            passed.push(std::mem::replace(&mut tile, next));
        }
        passed.into_iter().for_each(|tile| drains[tile] = true);
    }
    flows
}

fn sites_are_fit_and_spaced(settings: &Settings, world: &World) {
    for (index, site) in world.sites.iter().enumerate() {
        let terrain = world.terrain[site.tile];
        assert!(
            site.variety.terrains.contains(&terrain),
            "{site:?} on {terrain:?} in {settings:?}"
        );
        assert!(
            site.kind() != SiteKind::Town
                || !matches!(terrain, Terrain::Mountains | Terrain::Swamp)
        );
        for other in &world.sites[..index] {
            let least = if site.kind() == other.kind() {
                site.kind().spacing(world.size)
            } else {
                Site::SPACING
            };
            assert!(
                world.size.distance(site.tile, other.tile) >= least,
                "{site:?} crowds {other:?}"
            );
            assert!(
                site.kind() == SiteKind::Resource || site.name != other.name,
                "two of {}",
                site.name
            );
        }
    }
}

fn everything_is_reachable(settings: &Settings, world: &World) {
    let by_road = reach(world, |tile, side, _| world.roads[tile].has(side));
    let at_all = reach(world, |_, _, next| world.is_passable(next));
    for site in &world.sites {
        assert!(at_all[site.tile], "no way to {site:?} in {settings:?}");
        assert!(
            site.kind() != SiteKind::Town || by_road[site.tile],
            "no road to {site:?} in {settings:?}"
        );
    }
}

fn reach(world: &World, leads: impl Fn(Tile, Direction, Tile) -> bool) -> Layer<bool> {
    let mut reached = Layer::filled(world.size, false);
    let mut open = vec![world.start().tile];
    reached[world.start().tile] = true;
    while let Some(tile) = open.pop() {
        for side in Direction::ALL {
            if let Some(next) = world
                .size
                .step(tile, side)
                .filter(|&next| !reached[next] && leads(tile, side, next))
            {
                reached[next] = true;
                open.push(next);
            }
        }
    }
    reached
}
