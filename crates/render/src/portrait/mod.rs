//! The faces of those who speak.
//!
//! ```
//! use wayworn_formats::{art::Likeness, files::SearchPath};
//! use wayworn_render::portrait::{Expression, Mood, Portraits, SIDE};
//!
//! let mut portraits = Portraits::new(SearchPath::new());
//! let warden = Likeness::critter("warden", "old woman bun scar");
//! let cross = Expression { mood: Mood::Bad, ..Expression::default() };
//! assert_eq!(portraits.picture(&warden, cross).width(), SIDE);
//! ```

mod art;
mod expression;
mod head;
#[cfg(test)]
mod tests;

pub(crate) use art::lexicon;
pub use expression::{Expression, Mood, Mouth};
pub use head::{Head, Reel};

use crate::canvas::Canvas;
use crate::supply::Supply;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wayworn_formats::Problem;
use wayworn_formats::art::Likeness;
use wayworn_formats::files::SearchPath;

/// The width and height of our own portraits. A game's may be of any size.
pub const SIDE: u32 = 320;
/// Pictures that are kept, after which all are forgotten.
const KEPT: usize = 48;

/// Makes each picture once, when it is first wanted.
pub struct Portraits {
    supply: Supply,
    painted: FxHashMap<(Likeness, Expression), Arc<Canvas>>,
}

impl Portraits {
    pub fn new(files: SearchPath) -> Self {
        Self {
            supply: Supply::new(files),
            painted: FxHashMap::default(),
        }
    }

    /// The game's picture, or else ours. While it is the same `Arc`, it is the same picture.
    pub fn picture(&mut self, sitter: &Likeness, expression: Expression) -> Arc<Canvas> {
        if let Some(picture) = self.supplied(sitter, expression) {
            return picture;
        }
        if self.painted.len() > KEPT {
            self.painted.clear();
        }
        let known = self.painted.entry((sitter.clone(), expression));
        Arc::clone(known.or_insert_with(|| art::paint(sitter, expression).into()))
    }

    /// Whether its picture is our guess.
    pub fn is_stand_in(&mut self, sitter: &Likeness) -> bool {
        sitter.is_guess && self.supplied(sitter, Expression::default()).is_none()
    }

    /// The files that could not be read since this was last asked.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.supply.take_problems()
    }

    /// The nearest that the game has: `NAME_bad_talk`, then `NAME_bad`, `NAME_talk`, `NAME`.
    fn supplied(&mut self, sitter: &Likeness, expression: Expression) -> Option<Arc<Canvas>> {
        let mut names = std::iter::once(&*sitter.name).chain(sitter.words.split_whitespace());
        let name = names.find(|name| self.png(name).is_some())?;
        let mood = match expression.mood {
            Mood::Good => "_good",
            Mood::Neutral => "",
            Mood::Bad => "_bad",
        };
        let deed = match (expression.mouth.is_shut(), expression.is_blinking) {
            (false, _) => "_talk",
            (true, true) => "_blink",
            (true, false) => "",
        };
        [(mood, deed), (mood, ""), ("", deed), ("", "")]
            .into_iter()
            .find_map(|(mood, deed)| self.png(&format!("{name}{mood}{deed}")))
    }

    fn png(&mut self, name: &str) -> Option<Arc<Canvas>> {
        self.supply.png(&format!("portraits/{name}"))
    }
}
