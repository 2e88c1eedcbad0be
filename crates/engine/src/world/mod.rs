//! The world map and its random encounters.
//!
//! An [`Atlas`] is the content and a [`Journey`] is the state. Neither knows
//! the rest of the game: what they need of it comes through [`Names`] and [`Party`].

pub mod formation;

mod atlas;
mod condition;
mod encounter;
mod fallout;
mod forecast;
mod geometry;
mod journey;
mod load;
mod odds;
mod party;
mod pick;
mod route;
mod rules;
mod tables;

pub use atlas::{Area, AreaId, Atlas, Entrance, Ground, MapId, MapInfo, Terrain};
pub use condition::Condition;
pub use encounter::{Encounter, EncounterGroup, Member, Stack};
pub use fallout::{Finding, FindingKind};
pub use forecast::{Expected, Forecast, Itinerary};
pub use geometry::{Point, Square};
pub use journey::{Happening, Journey, Pass, Sight, TravelError, Visit};
pub use load::{NameKind, Names, NoNames, Reading};
pub use odds::{EntryOdds, Odds, TooManyOutcomes};
pub use party::{Difficulty, Party, Perk, Traveller};
pub use pick::Picker;
pub use rules::{Die, Rules, Scene, Vehicle};
pub use tables::{Description, Entry, Group, GroupId, Part, Recruit, Stance, Table, TableId};
pub use wayworn_formats::world::{AreaSize, Formation, SQUARE_SIDE, StartPoint};

#[cfg(test)]
mod tests;
