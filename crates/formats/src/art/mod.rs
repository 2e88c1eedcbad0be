//! Fallout's pictures (FRM) and palettes (PAL).

mod fid;
mod palette;
mod sprite;

pub use fid::Fid;
pub use palette::Palette;
pub use sprite::{Frame, Sprite, View};
