//! World generation from a seed.
