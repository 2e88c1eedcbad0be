//! The stock sound effects and tunes, made by code.
//!
//! ```
//! use wayworn_synth::{Effect, RATE};
//!
//! let coins: Effect = "coins".parse()?;
//! assert!(coins.samples(0).len() < RATE as usize);
//! # Ok::<(), strum::ParseError>(())
//! ```

mod effects;
mod instruments;
mod room;
mod score;
#[cfg(test)]
mod tests;
mod tunes;
mod wave;

pub use effects::Effect;
pub use score::Tune;
pub use tunes::TUNES;

/// Samples a second, in each channel.
pub const RATE: u32 = 32_000;
