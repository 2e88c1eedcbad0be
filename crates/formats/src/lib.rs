//! The file formats that Wayworn reads and writes: bytes to data and back, with
//! source positions and no game rules.

pub mod art;
pub mod dax;
pub mod files;
pub mod frua;
pub mod hex;
pub mod hex_text;
pub mod lists;
pub mod map;
pub mod msg;
pub mod proto;
pub mod script;
pub mod text;
pub mod world;

mod binary;
mod problem;

pub use problem::{Problem, nearest_name};
