//! Fallout's pictures (FRM) and palettes (PAL).

mod fid;
mod library;
mod palette;
mod sprite;

pub use fid::Fid;
pub use library::{ArtLibrary, pose_letters};
pub use palette::Palette;
pub use sprite::{Frame, Sprite, View};
