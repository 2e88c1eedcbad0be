//! Prototypes: what all objects of one sort have in common.

mod pid;

pub use pid::{ObjectKind, Pid};
