//! The engine, driven as a front end drives it.

mod stage;
mod travel;
