//! Wayworn's game rules: content, playthroughs, commands and events.

pub mod dice;
pub mod time;
pub mod world;
