//! Pictures of grid maps: the view from inside, and a plan on graph paper.

mod art;
mod plan;
mod stage;
mod view;

pub use plan::{Plan, plan};
pub use view::{Camera, Viewer};
