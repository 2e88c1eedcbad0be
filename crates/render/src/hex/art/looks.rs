//! What a person's name says of their looks. A figure and its portrait both start from here.

use crate::canvas::Color;
use crate::canvas::palette::*;
use crate::words::{Catalogue, chance_of, choose, has_word, material};

const FAIR: Ramp = [RUST[1], RUST[3], RUST[4], Color::hex(0xf2c79b), SAND[4]];
const TAN: Ramp = [WOOD[1], RUST[2], RUST[3], RUST[4], SAND[3]];
const SWARTHY: Ramp = [WOOD[0], WOOD[1], WOOD[2], RUST[3], RUST[4]];
const EBONY: Ramp = [NIGHT, WOOD[0], WOOD[1], WOOD[2], RUST[3]];

const WOMAN: &str = "woman female lady girl wife widow mother sister";
pub const WANDERER: &str = "player hero wanderer traveller you";
pub const GUARD: &str = "guard soldier warden knight captain sheriff patrol watchman sentry police";
pub const BANDIT: &str =
    "bandit ruffian ringleader raider thug robber thief outlaw slaver brigand smuggler";
pub const MERCHANT: &str = "merchant smith trader shopkeeper innkeeper bartender pedlar peddler";
pub const SAGE: &str = "elder priest monk mage wizard hermit healer doctor keeper pilgrim";
pub const FARMER: &str = "farmer peasant herder fisher drover raker";
pub const HUNTER: &str = "hunter scout ranger guide tribal warrior";
pub const SAILOR: &str = "sailor seaman deckhand bosun";
pub const OFFICER: &str = "officer marine midshipman commodore admiral";
pub const CHILD: &str = "child orphan kid boy girl";
pub const GIANT: &str = "giant ogre troll mutant golem";
pub const WRETCH: &str = "ghoul wight zombie skeleton goblin orc husk";

const CALLINGS: &Catalogue<Calling> = &[
    (WANDERER, Calling::Wanderer),
    (GUARD, Calling::Guard),
    (BANDIT, Calling::Bandit),
    (MERCHANT, Calling::Merchant),
    (SAGE, Calling::Sage),
    (FARMER, Calling::Farmer),
    (HUNTER, Calling::Hunter),
    (SAILOR, Calling::Sailor),
    (OFFICER, Calling::Officer),
    (CHILD, Calling::None),
    (GIANT, Calling::Wretch),
    (WRETCH, Calling::Wretch),
];

pub const SKINS: &Catalogue<Ramp> = &[
    ("fair", FAIR),
    ("tan", TAN),
    ("swarthy", SWARTHY),
    ("ebony", EBONY),
];

pub const HAIR: &Catalogue<Ramp> = &[
    ("blond blonde", GOLD),
    ("ginger", RUST),
    ("brunette", WOOD),
    ("raven", IRON),
    ("greying", STONE),
    ("hoary", SALT),
];

/// Whether each is a woman.
pub const SEXES: &Catalogue<bool> = &[(WOMAN, true), ("man male boy", false)];
/// Whether hair is long.
const LENGTHS: &Catalogue<bool> = &[
    ("long braid ponytail", true),
    ("cropped tousled balding", false),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calling {
    None,
    Wanderer,
    Guard,
    Bandit,
    Merchant,
    Sage,
    Farmer,
    Hunter,
    Sailor,
    Officer,
    Wretch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Looks {
    pub calling: Calling,
    pub is_woman: bool,
    pub skin: Ramp,
    pub coat: Ramp,
    pub legs: Ramp,
    /// `None` is bald.
    pub hair: Option<Ramp>,
    pub has_long_hair: bool,
}

impl Looks {
    /// What the name leaves unsaid is rolled, the same way every time.
    pub fn of(name: &str) -> Self {
        let mut chance = chance_of(name, 0);
        let calling = choose(name, &[CALLINGS]).unwrap_or(Calling::None);
        let skin = chance.pick(&[FAIR, FAIR, TAN, SWARTHY]);
        let any = chance.pick(&[SEA, RUST, BRINE, VIOLET, SAND, BLOOD, SKY, GOLD, SALT]);
        let rolled = Self {
            calling,
            is_woman: false,
            skin: match calling {
                Calling::Wretch if has_word(name, "skeleton wight husk") => SALT,
                Calling::Wretch => MOSS,
                _ => skin,
            },
            coat: match calling {
                Calling::Wanderer => SKY,
                Calling::Guard | Calling::Sailor | Calling::Officer => SEA,
                Calling::Bandit => chance.pick(&[IRON, RUST, WOOD]),
                Calling::Hunter => FOREST,
                Calling::Wretch => WOOD,
                _ => any,
            },
            legs: chance.pick(&[WOOD, IRON, STONE, MOSS]),
            hair: match calling {
                Calling::Wretch => None,
                Calling::Sage => Some(SALT),
                _ if has_word(name, "old") => Some(chance.pick(&[STONE, SALT])),
                _ if has_word(name, "swarthy ebony") => Some(chance.pick(&[IRON, IRON, WOOD])),
                _ => Some(chance.pick(&[WOOD, IRON, RUST, GOLD, WOOD])),
            },
            has_long_hair: chance.pick(&[true, false, false]) || has_word(name, WOMAN),
        };
        rolled.with(name)
    }

    pub fn is_pale(&self) -> bool {
        matches!(self.skin, FAIR | TAN)
    }

    /// Changed in whatever these words speak of.
    pub fn with(self, words: &str) -> Self {
        let hair = choose(words, &[HAIR]).or(self.hair);
        Self {
            calling: choose(words, &[CALLINGS]).unwrap_or(self.calling),
            is_woman: choose(words, &[SEXES]).unwrap_or(self.is_woman),
            skin: choose(words, &[SKINS]).unwrap_or(self.skin),
            coat: material(words).unwrap_or(self.coat),
            legs: self.legs,
            hair: hair.filter(|_| !has_word(words, "bald")),
            has_long_hair: choose(words, &[LENGTHS]).unwrap_or(self.has_long_hair),
        }
    }
}
