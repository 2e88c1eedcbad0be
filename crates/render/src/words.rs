//! Reading a name such as `old_oak_table` for the words that choose its art.

use crate::canvas::palette::*;
use wayworn_worldgen::Chance;

/// Rows of words in lower case, each with what a name that has one of them stands for.
pub type Catalogue<T> = [(&'static str, T)];

/// Words that say what something is made of, or its colour.
pub const MATERIALS: &Catalogue<Ramp> = &[
    ("wood wooden timber oak brown", WOOD),
    ("stone granite grey gray concrete", STONE),
    ("iron steel metal black dark", IRON),
    ("sand sandstone adobe clay", SAND),
    ("salt white bone snow marble ice pale", SALT),
    ("gold golden brass yellow", GOLD),
    ("rust rusty copper", RUST),
    ("red blood lava", BLOOD),
    ("green", FOREST),
    ("moss mossy", MOSS),
    ("blue", SEA),
    ("brine", BRINE),
    ("purple violet", VIOLET),
];

/// Declares an enum, with the words that ask for each of its kinds.
macro_rules! kinds {
    ($(#[$doc:meta])* $name:ident { $($kind:ident: $words:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($kind,)* }

        impl $name {
            /// In the order of the kinds.
            const WORDS: &$crate::words::Catalogue<Self> = &[$(($words, Self::$kind),)*];
        }
    };
}
pub(crate) use kinds;

/// The runs of letters in a name.
pub fn words_of(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = name.split(|it: char| !it.is_alphabetic());
    words.filter(|word| !word.is_empty())
}

/// A word, and each word that it may be the plural of.
pub fn singulars(word: &str) -> impl Iterator<Item = &str> + Clone {
    let hisses = |stem: &&str| {
        ["s", "x", "ch", "sh", "o"]
            .iter()
            .any(|it| stem.ends_with(it))
    };
    let stems = [
        word.strip_suffix('s'),
        word.strip_suffix("es").filter(hisses),
    ];
    std::iter::once(word).chain(stems.into_iter().flatten())
}

/// What the last known word of a name stands for, so that a `guard dog` is a dog.
pub fn choose<T: Copy>(name: &str, catalogues: &[&Catalogue<T>]) -> Option<T> {
    words_of(&name.to_lowercase()).rev().find_map(|word| {
        let forms = singulars(word);
        let is_meant = |known| forms.clone().any(|form| form == known);
        let mut rows = catalogues.iter().copied().flatten();
        Some(rows.find(|(words, _)| words.split(' ').any(is_meant))?.1)
    })
}

/// Whether a name has one of these words.
pub fn has_word(name: &str, words: &'static str) -> bool {
    choose(name, &[&[(words, ())]]).is_some()
}

pub fn material(name: &str) -> Option<Ramp> {
    choose(name, &[MATERIALS])
}

/// Rolls that are the same for a name every time.
pub fn chance_of(name: &str, variety: u8) -> Chance {
    Chance::new(variety.into(), &name.to_lowercase(), 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_known_word_counts_in_either_number() {
        let things = [("torch lamp", 1), ("rat", 2), ("axe", 3)];
        let names = ["Rat_Torches", "lamps 2", "axes", "torch rats", "rates"];
        assert_eq!(
            names.map(|name| choose(name, &[&things])),
            [Some(1), Some(1), Some(3), Some(2), None]
        );
    }
}
