//! Walled grid maps: their files, the rules of walking them, and imports from older games.
//!
//! ```
//! use wayworn_grid::{Action, Direction, Document, Named, Notation, Party, Walk};
//!
//! let file = Document::parse("\
//! +---+-+
//! |@  Dw|
//! +---+-+
//! ---
//! [event.w]
//! text = 'A dry well.'
//! ")?;
//! assert!(file.print(Notation::Doors).starts_with("_______\n|___+_|\n"));
//!
//! struct EmptyHanded;
//! impl Party for EmptyHanded {
//!     fn has_item(&mut self, _: &Named) -> bool { false }
//!     fn holds(&mut self, _: &Named) -> bool { true }
//! }
//! let map = file.map();
//! let mut walk = Walk::new(map, &map.start());
//! walk.step(map, Direction::East, &mut EmptyHanded);
//! walk.step(map, Direction::East, &mut EmptyHanded);
//! let said = Action::Text(vec!["A dry well.".into()]);
//! assert_eq!(walk.next_action(map, &mut EmptyHanded), Some(&said));
//! # Ok::<(), wayworn_formats::Problem>(())
//! ```

pub mod import;

mod cell;
mod document;
mod drawing;
mod event;
mod map;
mod mention;
mod place;
mod rules;
mod walk;

pub use cell::{Cell, Face, Lock, Name, Passage};
pub use document::{Document, Notes};
pub use drawing::Notation;
pub use event::{Action, Amount, Answer, Named, Prop, Stack, Step, WORLD, Way};
pub use map::{MAX_SIDE, Map};
pub use mention::Mention;
pub use place::{Direction, Point, Pose};
pub use rules::{Entry, Rest, Rules, Zone};
pub use walk::{Arena, Force, Forced, Look, Outcome, Party, SIGHT, Scene, Walk};
