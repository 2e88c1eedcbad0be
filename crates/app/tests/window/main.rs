//! Drives the window's screens as a player would, with no display.

mod menus;
mod player;
