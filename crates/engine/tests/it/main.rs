//! The engine, driven as a front end drives it.

mod content;
mod dialogue;
mod saves;
mod stage;
mod travel;
