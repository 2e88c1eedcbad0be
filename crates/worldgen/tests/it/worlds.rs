use crate::audit::{audit, varied};
use crate::{count, small, world};
use std::hash::{Hash, Hasher};
use wayworn_worldgen::{
    Error, Preset, Settings, Shore, Size, Sketch, Terrain, Tile, Water, generate,
};

#[test]
fn worlds_keep_their_promises() {
    let mut flows = [0; 4];
    for seed in 0..42 {
        let (width, height) = [(60, 40), (72, 72), (41, 67), (16, 16)][seed as usize % 4];
        let settings = varied(seed, Size::new(width, height).unwrap());
        let audit = audit(&settings, &world(&settings));
        assert!(audit.land_error <= 1.0 && audit.largest_three > 0.0);
        flows = std::array::from_fn(|side| flows[side] + audit.flows[side]);
    }
    let total: usize = flows.iter().sum();
    assert!(
        flows.iter().all(|&count| count * 100 / total >= 20),
        "{flows:?}"
    );
}

/// The fingerprint is the same in every build profile and on every platform. A change that moves
/// it gives every seed a new world.
#[test]
fn threads_and_vectors_change_nothing() {
    let settings = Settings {
        size: Size::new(200, 130).unwrap(),
        ..small(7)
    };
    let on = |threads, vectors| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            world(&Settings {
                vectors,
                ..settings.clone()
            })
        })
    };
    let world = on(1, false);
    assert!(world == on(2, true));
    audit(&settings, &world);
    let mut fingerprint = Fnv(0);
    for tile in world.size.tiles() {
        let [low, high] = world.elevation[tile].to_le_bytes();
        fingerprint.write(&[low, high, world.terrain[tile] as u8, world.roads[tile].0]);
    }
    world
        .sites
        .iter()
        .for_each(|site| site.name.hash(&mut fingerprint));
    assert_eq!(fingerprint.finish(), 10_225_997_247_170_650_159);
}

struct Fnv(u64);

impl Hasher for Fnv {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| {
            (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    }
}

#[test]
fn a_world_follows_its_sketch() {
    let rows = [
        "~~~~~~~~~~~~",
        "~#####~~~~~~",
        "~#^^##~~###~",
        "~#^^##~~###~",
        "~#####~~###~",
        "~###~~~~###~",
        "~###~~#~~~~~",
        "~~~~~~~~~~~~",
    ];
    for seed in 1..=4 {
        let world = world(&Settings {
            sketch: Some(Sketch::parse(&rows.join("\n")).unwrap()),
            ..small(seed)
        });
        let share = |paint: u8, test: fn(Terrain) -> bool| {
            let painted = world
                .size
                .tiles()
                .filter(|tile| rows[tile.y as usize / 5].as_bytes()[tile.x as usize / 5] == paint);
            let hits: Vec<bool> = painted.map(|tile| test(world.terrain[tile])).collect();
            hits.iter().filter(|&&hit| hit).count() * 100 / hits.len()
        };
        let lone_island = world.size.around(Tile::new(32, 32));
        assert!(
            lone_island
                .filter(|&tile| world.terrain[tile].is_land())
                .count()
                >= 3
        );
        assert!(share(b'#', Terrain::is_land) >= 85);
        assert!(share(b'~', Terrain::is_land) <= 10);
        assert!(share(b'^', |terrain| terrain == Terrain::Mountains) >= 70);
        assert!(share(b'#', |terrain| terrain == Terrain::Mountains) <= 5);
    }
}

#[test]
fn each_option_moves_its_terrain() {
    use Terrain::*;
    let rises = |set: fn(&mut Settings, f32), terrains: &[Terrain]| {
        let [low, high] = [15.0, 85.0].map(|value| {
            let mut settings = small(1);
            set(&mut settings, value);
            count(&settings, |terrain| terrains.contains(&terrain))
        });
        assert!(low * 2 < high, "{terrains:?}: {low} and {high}");
    };
    rises(|settings, value| settings.roughness = value, &[Mountains]);
    rises(|settings, value| settings.wetness = value, &[Forest, Swamp]);
    rises(
        |settings, value| settings.wetness = 100.0 - value,
        &[Desert],
    );
    rises(
        |settings, value| settings.temperature = 100.0 - value,
        &[Tundra, Snow],
    );
}

#[test]
fn presets_differ_in_how_land_is_divided() {
    let largest = |preset| {
        world(&Settings {
            preset,
            size: Size::new(96, 64).unwrap(),
            ..small(3)
        })
        .landmasses()
        .share_of_largest(1)
    };
    assert!(largest(Preset::Pangaea) > 0.85);
    assert!(largest(Preset::Archipelago) < 0.4);
}

#[test]
fn a_wrapped_world_has_no_seam() {
    let (mut at_seam, mut elsewhere) = (0, 0);
    for seed in 1..=6 {
        let world = world(&Settings {
            size: small(0).size.wrapping(true),
            ..small(seed)
        });
        let jump = |west, east| {
            (0..40)
                .map(|y| {
                    (world.elevation[Tile::new(west, y)] - world.elevation[Tile::new(east, y)])
                        .abs() as i32
                })
                .sum::<i32>()
        };
        at_seam += jump(59, 0) * 2;
        elsewhere += jump(58, 59) + jump(0, 1);
    }
    assert!(at_seam * 2 < elsewhere * 3, "{at_seam} and {elsewhere}");
}

#[test]
fn shores_come_from_the_table() {
    let world = world(&Settings {
        size: small(0).size.wrapping(true),
        ..small(2)
    });
    for tile in world
        .size
        .tiles()
        .filter(|&tile| world.water[tile] != Water::Land)
    {
        assert_eq!(
            world.shores[tile],
            Shore::around(world.size, tile, |next| world.water[next] == Water::Land)
        );
    }
    let shapes: std::collections::BTreeSet<_> =
        (0..=255).map(|bits| Shore::of(bits).index()).collect();
    assert_eq!(shapes, (0..47).collect());
}

#[test]
fn absurd_settings_are_refused() {
    assert!(
        Size::new(u64::MAX, 2).is_err()
            && Size::new(16_384, 16_384).is_err()
            && Size::new(15, 99).is_err()
    );
    for land in [0.0, 100.0, f32::NAN] {
        let outcome = generate(
            &Settings {
                land: Some(land),
                ..small(1)
            },
            |_| {},
        );
        assert!(matches!(
            outcome,
            Err(Error::Range {
                setting: "land",
                ..
            })
        ));
    }
}
