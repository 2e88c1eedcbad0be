//! Wayworn's window, on the desktop and in the browser.
//!
//! An [`App`] draws one game with egui, over pixels from `wayworn-render`. It holds no rule of
//! the game, and reaches its surroundings only through a [`Host`].
//!
//! ```
//! use wayworn_app::{App, Launch, MemoryHost};
//! use wayworn_engine::{Game, Project};
//! use wayworn_formats::files::Layer;
//!
//! let files = Layer::memory("toll", [("wayworn.toml", "title = 'Toll'".as_bytes())]);
//! let game = Game::open(Project::game(files.into()))?;
//! let context = egui::Context::default();
//! let mut app = App::new(&context, Launch::new(game, MemoryHost::default()))?;
//! let mut frame = context.run_ui(Default::default(), |ui| app.show(ui));
//! assert!(!frame.shapes.is_empty());
//! # frame.textures_delta.clear();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod context;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod goods;
mod host;
mod log;
mod options;
mod picture;
mod saves;
mod screens;
mod session;
mod sound;
mod theme;
mod vista;
mod widgets;

pub use app::{App, Launch, Opening};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::open_window;
pub use host::{Host, MemoryHost, Seconds, Stored};
pub use sound::{Channel, Clip, Content, Samples, Speaker};
pub use theme::LEAST_SIZE;
