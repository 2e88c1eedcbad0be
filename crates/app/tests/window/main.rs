//! Drives the window's screens as a player would, with no display.

mod author;
mod menus;
mod player;
mod sound;
