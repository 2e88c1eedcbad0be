//! Drives the window's screens as a player would, with no display.

mod author;
mod character;
mod dungeon;
mod goods;
mod menus;
mod place;
mod player;
mod sound;
mod talk;
mod world;
