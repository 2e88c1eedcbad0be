//! State to pixels, for the window and for PNG output alike.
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
mod words;
pub mod world;
