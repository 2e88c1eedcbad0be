//! The engine, driven as a front end drives it.

mod barter;
mod combat;
mod content;
mod dialogue;
mod items;
mod party;
mod saves;
mod stage;
mod travel;
