//! The words that the painters know, for finding an author's slips.
//!
//! ```
//! use wayworn_formats::files::SearchPath;
//! use wayworn_render::vocabulary::Vocabulary;
//!
//! let slips = Vocabulary::Thing.slips("old_oak_tabel", &SearchPath::new());
//! assert_eq!((slips[0].word.as_str(), slips[0].meant), ("tabel", Some("table")));
//! ```

use crate::words::{Catalogue, singulars, words_of};
use crate::{grid, hex, icon, portrait, vista, world};
use rustc_hash::FxHashSet;
use std::sync::LazyLock;
use strum::VariantArray;
use wayworn_formats::files::SearchPath;
use wayworn_formats::nearest_name;

/// Words that choose nothing, because they name what is drawn anyway.
const PLAIN: [&str; 4] = ["door", "floor", "stair", "wall"];
/// A shorter word is one letter away from too many others.
const SHORTEST_SLIP: usize = 4;
/// From this length, a word may have two letters wrong.
const LONG_WORD: usize = 8;

/// What a name is the art of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Vocabulary {
    Critter,
    /// Unlike the others, it is a list of known words, and no free description.
    Portrait,
    Item,
    /// Scenery, a container or stairs.
    Thing,
    Door,
    /// Or water.
    Floor,
    Wall,
    GridWall,
    Backdrop,
    Scene,
    Terrain,
    Site,
    Vehicle,
}

/// A word that is ignored, and the known one that it resembles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub word: String,
    pub meant: Option<&'static str>,
}

/// What one painter reads: for each choice that it makes, the words that settle it.
#[derive(Default)]
pub(crate) struct Lexicon(Vec<Vec<&'static str>>);

static LEXICONS: LazyLock<Vec<Lexicon>> =
    LazyLock::new(|| Vocabulary::VARIANTS.iter().map(|it| it.lexicon()).collect());

static EVERY_WORD: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    LEXICONS
        .iter()
        .flat_map(Lexicon::words)
        .chain(PLAIN)
        .collect()
});

impl Vocabulary {
    /// The words of `name` that seem to be misspelt. A name that a PNG file answers to has none.
    pub fn slips(self, name: &str, files: &SearchPath) -> Vec<Slip> {
        let has_png = |name: &str| {
            let mut folders = self.folders().iter();
            folders.any(|folder| files.exists(&format!("art/{folder}{name}.png")))
        };
        let (lexicon, lowered) = (&LEXICONS[self as usize], name.to_lowercase());
        match self {
            Self::Portrait if name.split_whitespace().any(has_png) => Vec::new(),
            _ if has_png(name) => Vec::new(),
            Self::Portrait => lexicon.unknown_in(&lowered),
            _ => lexicon.near_misses_in(&lowered),
        }
    }

    /// Where under `art` a picture of the name may be.
    fn folders(self) -> &'static [&'static str] {
        match self {
            Self::Critter | Self::Floor | Self::Wall => &[""],
            Self::Portrait => &["portraits/"],
            Self::Item => &["", "items/"],
            Self::Thing | Self::Door => &["", "portraits/"],
            Self::GridWall => &["grid/walls/", "grid/doors/"],
            Self::Backdrop => &["grid/floors/", "grid/ceilings/"],
            Self::Scene => &["pictures/"],
            Self::Terrain => &["world/terrain/"],
            Self::Site => &["world/sites/"],
            Self::Vehicle => &[],
        }
    }

    fn lexicon(self) -> Lexicon {
        match self {
            Self::Critter | Self::Portrait => portrait::lexicon(),
            Self::Item => icon::lexicon(),
            Self::Thing => hex::art::thing_lexicon(),
            Self::Door => hex::art::door_lexicon(),
            Self::Floor => hex::art::floor_lexicon(),
            Self::Wall => hex::art::wall_lexicon(),
            Self::GridWall => grid::wall_lexicon(),
            Self::Backdrop => grid::backdrop_lexicon(),
            Self::Scene => vista::lexicon(),
            Self::Terrain => world::terrain_lexicon(),
            Self::Site => world::site_lexicon(),
            Self::Vehicle => world::vehicle_lexicon(),
        }
    }
}

impl Lexicon {
    /// Adds one choice, which the last of these words in a name settles.
    pub fn one_of<T>(mut self, catalogues: &[&Catalogue<T>]) -> Self {
        let rows = catalogues.iter().copied().flatten();
        self.0.push(rows.flat_map(|row| row.0.split(' ')).collect());
        self
    }

    /// Adds a choice for each row.
    pub fn any_of<T>(self, catalogue: &Catalogue<T>) -> Self {
        let rows = catalogue.chunks(1);
        rows.fold(self, |lexicon, row| lexicon.one_of(&[row]))
    }

    fn words(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flatten().copied()
    }

    fn unknown_in(&self, name: &str) -> Vec<Slip> {
        let is_known = |word| self.0.iter().any(|choice| settles(word, choice));
        let slip = |word: &str| Slip {
            word: word.to_owned(),
            meant: nearest_name(word, self.words()),
        };
        let unknown = words_of(name).filter(|word| !is_known(word));
        unknown.map(slip).collect()
    }

    /// In a free description, a word counts only if mending it could change the picture: the
    /// `short` of a `short sword` is no `shirt`.
    fn near_misses_in(&self, name: &str) -> Vec<Slip> {
        let mut open: Vec<_> = self.0.iter().collect();
        let mut slips = Vec::new();
        for word in words_of(name).rev() {
            if singulars(word).any(|form| EVERY_WORD.contains(form)) {
                open.retain(|choice| !settles(word, choice));
            } else if let Some(meant) = near_miss(word, open.iter().copied().flatten().copied()) {
                let (word, meant) = (word.to_owned(), Some(meant));
                slips.push(Slip { word, meant });
            }
        }
        slips.reverse();
        slips
    }
}

fn settles(word: &str, choice: &[&str]) -> bool {
    singulars(word).any(|form| choice.contains(&form))
}

/// Stricter than [`nearest_name`], to which `again` is `rain`. Few slips are in a first letter.
fn near_miss(word: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let allowed = match word.chars().count() {
        ..SHORTEST_SLIP => return None,
        SHORTEST_SLIP..LONG_WORD => 1,
        _ => 2,
    };
    let alike = known.filter(|it| {
        it.chars().next() == word.chars().next() && word.len().abs_diff(it.len()) <= allowed + 2
    });
    let scored =
        alike.flat_map(|it| singulars(word).map(move |form| (strsim::osa_distance(form, it), it)));
    let (distance, nearest) = scored.min_by_key(|(distance, _)| *distance)?;
    (distance <= allowed).then_some(nearest)
}

#[cfg(test)]
mod tests {
    use super::Vocabulary::*;
    use super::*;

    fn meant(vocabulary: Vocabulary, name: &str) -> Vec<&'static str> {
        let slips = vocabulary.slips(name, &SearchPath::new()).into_iter();
        slips.map(|slip| slip.meant.unwrap_or("?")).collect()
    }

    #[test]
    fn a_slip_is_given_its_word() {
        assert_eq!(meant(Scene, "Twon dusk watter"), ["town", "water"]);
        assert_eq!(meant(Thing, "rustty_barels"), ["rusty", "barrel"]);
        assert_eq!(meant(Critter, "old moustash"), ["moustache"]);
        assert_eq!(meant(Portrait, "bun kindly frekles"), ["?", "freckles"]);
    }

    #[test]
    fn a_free_description_is_left_alone() {
        for (vocabulary, name) in [
            (Scene, "town dusk again"),
            (Thing, "old_oak_table"),
            (Thing, "tall gazebo"),
            (Thing, "wall"),
            (Item, "short sword"),
            (Item, "boat"),
            (GridWall, "wall1_2"),
            (Critter, "страж"),
        ] {
            assert_eq!(meant(vocabulary, name), [""; 0], "{name}");
        }
    }

    #[test]
    fn every_word_in_the_manual_is_known() {
        let manual = include_str!("../../../docs/art.md");
        let rows = manual
            .lines()
            .filter(|row| row.starts_with('|') && !row.contains(".png"));
        let words = rows.flat_map(|row| {
            row.rsplit('|')
                .nth(1)
                .unwrap()
                .split('`')
                .skip(1)
                .step_by(2)
        });
        for word in words.flat_map(words_of) {
            assert!(singulars(word).any(|it| EVERY_WORD.contains(it)), "{word}");
        }
    }
}
