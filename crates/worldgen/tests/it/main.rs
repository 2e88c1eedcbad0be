mod audit;
mod classic;
mod layouts;
mod worlds;

use wayworn_worldgen::{Settings, Size, Terrain, World, generate};

fn small(seed: u64) -> Settings {
    Settings {
        seed,
        size: Size::new(60, 40).unwrap(),
        ..Settings::default()
    }
}

fn world(settings: &Settings) -> World {
    generate(settings, |_| {}).unwrap()
}

/// How many tiles have a terrain that passes `test`, over the worlds of a few seeds.
fn count(settings: &Settings, test: impl Fn(Terrain) -> bool) -> usize {
    let count = |seed| {
        world(&Settings {
            seed,
            ..settings.clone()
        })
        .terrain
        .cells()
        .iter()
        .filter(|&&terrain| test(terrain))
        .count()
    };
    (1..=3).map(count).sum()
}
