//! State to pixels, for the window and for PNG output alike.

pub mod canvas;
pub mod grid;
pub mod world;
