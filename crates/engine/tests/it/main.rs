//! The engine, driven as a front end drives it.

mod barter;
mod combat;
mod content;
mod creation;
mod dialogue;
mod dungeon;
mod edits;
mod endings;
mod events;
mod functions;
mod items;
mod messages;
mod objects;
mod party;
mod saves;
mod sfall;
mod sounds;
mod stage;
mod travel;
mod trials;
