//! The file formats that Wayworn reads and writes: bytes to data and back, with
//! source positions and no game rules.
//!
//! ```
//! use wayworn_formats::files::{Layer, SearchPath};
//! use wayworn_formats::{msg::Messages, text::CodePage};
//!
//! let file = ("Text/Polish/Dialog/Well.msg", &b"{100}{}{G\xB3\xEAboka.}"[..]);
//! let files = SearchPath::from(Layer::memory("mod", [file]));
//! let bytes = files.read("text/polish/dialog/well.msg")?;
//! let messages = Messages::parse(&bytes, CodePage::of_language("polish"))?;
//! assert_eq!(messages.text(100), Some("Głęboka."));
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

pub mod acm;
pub mod art;
pub mod dax;
pub mod files;
pub mod frua;
pub mod hex;
pub mod hex_text;
pub mod lip;
pub mod lists;
pub mod map;
pub mod msg;
pub mod proto;
pub mod script;
pub mod text;
pub mod world;

mod binary;
#[cfg(test)]
mod damage_tests;
mod problem;

pub use problem::{Problem, count, nearest_name, unknown_name};
