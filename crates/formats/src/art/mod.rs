//! Fallout's pictures (FRM) and palettes (PAL), and the words that stand for a portrait.

mod fid;
mod library;
mod likeness;
mod palette;
mod sprite;

pub use fid::Fid;
pub use library::{ArtLibrary, pose_letters};
pub use likeness::Likeness;
pub use palette::Palette;
pub use sprite::{Frame, Sprite, View};
