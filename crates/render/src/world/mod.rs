//! Pictures of worlds: a [`Scene`] of one that was generated, and a [`Chart`] of any game's.
//!
//! A world is drawn as layers of sprites, all made in code at whatever size is asked for. The PNG,
//! the window and the map for Tiled use the same layers, so they show the same thing.
//!
//! ```
//! use wayworn_render::canvas::{Canvas, Color};
//! use wayworn_render::world::{Scene, Tileset};
//!
//! let size = wayworn_worldgen::Size::new(32, 24)?;
//! let world = wayworn_worldgen::generate(&wayworn_worldgen::Settings { size, ..Default::default() }, |_| {})?;
//! let (scene, tileset) = (Scene::new(world), Tileset::new(8));
//! let mut view = Canvas::new(64, 48, Color::CLEAR);
//! scene.paint(&tileset, &mut view, 100, 80);
//! assert_eq!(view.get(0, 0).map(|pixel| pixel.a), Some(255));
//! # Ok::<(), wayworn_worldgen::Error>(())
//! ```

mod art;
mod chart;
mod grounds;
mod mist;
mod overview;
mod paint;
mod scene;
mod sprite;
#[cfg(test)]
mod tests;
mod tileset;
mod tmx;

pub use chart::{Chart, Marker, Survey, TerrainName};
pub(crate) use chart::{site_lexicon, terrain_lexicon, vehicle_lexicon};
pub use mist::{Mist, Veil};
pub use scene::Scene;
pub use tileset::Tileset;
