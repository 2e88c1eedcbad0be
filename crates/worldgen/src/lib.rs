//! World generation from a seed.
//!
//! [`generate`] runs a short list of stages, each of which fills flat [`Layer`]s. It uses only
//! arithmetic that every platform rounds alike, so a seed names the same world on any machine,
//! with any number of threads. [`layout`] makes the insides of towns, lairs and dungeons.
//!
//! ```
//! use wayworn_worldgen::{Settings, SiteKind, Size, generate};
//!
//! let settings = Settings { seed: 7, size: Size::new(60, 40)?, ..Settings::default() };
//! let world = generate(&settings, |_stage| {})?;
//! assert_eq!(world.start().kind(), SiteKind::Town);
//! assert!(world.terrain[world.start().tile].is_land());
//! # Ok::<(), wayworn_worldgen::Error>(())
//! ```

pub mod layout;

mod chance;
mod classic;
mod climate;
mod crowd;
mod drainage;
mod field;
mod lakes;
mod layer;
mod names;
mod noise;
mod plan;
mod ranks;
mod regions;
mod relief;
mod rivers;
mod roads;
mod route;
mod row;
mod settings;
mod shore;
mod sites;
mod sketch;
mod terrain;
mod world;

pub use chance::Chance;
pub use climate::Climate;
pub use layer::{Layer, Links, Size, Tile};
pub use noise::Noise;
pub use regions::Regions;
pub use rivers::River;
pub use settings::{Classic, Error, Preset, Settings};
pub use shore::Shore;
pub use sites::{Site, SiteKind, Variety};
pub use sketch::{Sketch, SketchError};
pub use terrain::{HILLS_FROM, MOUNTAINS_FROM, Terrain, Water};
pub use wayworn_grid::Direction;
pub use world::{Stage, World, generate};
