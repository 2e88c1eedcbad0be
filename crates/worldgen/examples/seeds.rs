//! Checks the generator's promises over many seeds at sizes from 60x40 to 1024x1024.
//!
//! `cargo run --release -p wayworn-worldgen --example seeds [SEEDS]`

#[path = "../tests/it/audit.rs"]
mod audit;

use std::error::Error;
use wayworn_worldgen::{Preset, Settings, Size, generate};

const SIZES: [(u64, u64); 6] = [
    (60, 40),
    (128, 80),
    (97, 211),
    (256, 256),
    (640, 400),
    (1024, 1024),
];

fn main() -> Result<(), Box<dyn Error>> {
    let seeds: u64 = std::env::args()
        .nth(1)
        .map_or(Ok(200), |seeds| seeds.parse())?;
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    println!("size       worst land error  least in 3 continents  rivers flowing N/E/S/W");
    for (width, height) in SIZES {
        let (mut land_error, mut largest_three, mut flows) = (0.0_f32, 1.0_f32, [0; 4]);
        for seed in 0..seeds {
            let settings = audit::varied(seed, Size::new(width, height)?);
            let world = generate(&settings, |_| {})?;
            let audit = audit::audit(&settings, &world);
            land_error = land_error.max(audit.land_error);
            if settings.preset == Preset::Continents {
                largest_three = largest_three.min(audit.largest_three);
            }
            flows = std::array::from_fn(|side| flows[side] + audit.flows[side]);
            if seed % 20 == 0 {
                let plain = Settings {
                    vectors: false,
                    ..settings
                };
                assert!(
                    one_thread.install(|| generate(&plain, |_| {}))? == world,
                    "{plain:?} differs"
                );
            }
        }
        let total: usize = flows.iter().sum();
        let shares = flows
            .map(|count| format!("{:.1}%", 100.0 * count as f32 / total as f32))
            .join(" ");
        let size = format!("{width}x{height}");
        println!(
            "{size:<10} {land_error:>9.2} points {:>21.1}%  {shares}",
            largest_three * 100.0
        );
    }
    Ok(())
}
