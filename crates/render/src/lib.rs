//! Plain data to pixels, for the window and for PNG output alike.
//!
//! [`hex`], [`grid`] and [`world`] draw maps, and [`portrait`], [`icon`], [`vista`] and [`skin`]
//! the rest. Each shows a project's own picture if it has one, and otherwise paints one from the
//! words of a name, which [`vocabulary`] can check. All draw on a [`canvas`].
//!
//! ```
//! use wayworn_render::canvas::{Canvas, palette};
//!
//! let mut sign = Canvas::new(120, 30, palette::PAPER);
//! sign.text_centered(sign.bounds(), "Salt Road", 18, palette::INK);
//! let mut file = Vec::new();
//! sign.write_png(&mut file)?;
//! assert!(file.starts_with(b"\x89PNG"));
//! # std::io::Result::Ok(())
//! ```

pub mod canvas;
mod grain;
pub mod grid;
pub mod hex;
pub mod icon;
pub mod portrait;
pub mod skin;
mod supply;
pub mod vista;
pub mod vocabulary;
mod words;
pub mod world;
