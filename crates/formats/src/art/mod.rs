//! Fallout's pictures and palettes.

mod fid;

pub use fid::Fid;
