//! What a critter is capable of: stats, skills, perks, rolls and levels.

mod design;
mod explained;
mod names;
mod progress;
mod roll;
mod sheet;
mod stock;

pub use design::{Creation, Design, Gender, LONGEST_NAME, Unspent};
pub use explained::Explained;
pub use names::{DamageType, Perk, Skill, Stat, Trait, parse_name};
pub use progress::Progress;
pub use roll::{Degree, Roll};
pub use sheet::{MAX_SKILL, Sheet};
