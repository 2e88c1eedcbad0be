//! From words to a person's features. What they leave unsaid is rolled from the name.

use crate::canvas::Color;
use crate::canvas::palette::*;
use crate::hex::art::looks::{CHILD, Calling, GIANT, Looks};
use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, chance_of, choose, has_word, kinds};
use glam::{Vec2, vec2};
use wayworn_formats::art::Likeness;

kinds!(Age {
    Child: CHILD,
    Young: "young",
    Grown: "grown",
    Old: "old elder",
});
kinds!(Hair {
    Bald: "bald",
    Balding: "balding",
    Cropped: "cropped",
    Tousled: "tousled",
    Long: "long",
    Curly: "curly",
    Wild: "wild",
    Bun: "bun",
    Braid: "braid",
    Ponytail: "ponytail",
});
kinds!(Beard {
    Shaven: "shaven",
    Stubble: "stubble",
    Moustache: "moustache",
    Goatee: "goatee",
    Full: "beard bearded",
    Whiskers: "whiskers",
});
kinds!(Headgear {
    None: "bareheaded",
    Helmet: "helmet",
    Hood: "hood hooded",
    Hat: "hat",
    Straw: "straw",
    Cap: "cap",
    Bandana: "bandana",
    Turban: "turban",
    Circlet: "circlet",
    Tricorn: "tricorn",
    Peaked: "peaked",
    Headscarf: "headscarf",
});
kinds!(Clothes {
    Tunic: "tunic",
    Coat: "coat",
    Armour: "armour armor",
    Robe: "robe",
    Apron: "apron",
    Scarf: "scarf",
    Uniform: "uniform",
    Furs: "furs",
    Stripes: "stripes striped",
});
kinds!(Setting {
    Day: "day",
    Dusk: "dusk",
    Night: "night",
    Indoors: "indoors",
    Cave: "cave",
    Harbour: "harbour harbor",
});

kinds!(
    /// A face may have any number of these.
    Extra {
        Scar: "scar scarred",
        Freckles: "freckles freckled",
        Soot: "soot sooty dusty",
        Warpaint: "warpaint",
        Eyepatch: "eyepatch",
        Glasses: "glasses spectacles",
        Goggles: "goggles",
        Mask: "mask masked",
        Earring: "earring",
        Pipe: "pipe",
    }
);

const BUILDS: &Catalogue<f32> = &[("gaunt thin", -1.2), ("stout", 1.3), (GIANT, 1.6)];

pub struct Features {
    words: String,
    pub is_woman: bool,
    pub is_wretch: bool,
    pub age: Age,
    pub skin: Ramp,
    pub coat: Ramp,
    pub hair_color: Ramp,
    pub iris: Color,
    pub hair: Hair,
    pub beard: Beard,
    pub headgear: Headgear,
    pub clothes: Clothes,
    /// From -1, gaunt, to 1, stout.
    pub build: f32,
    /// From -1 to 1, as are the next seven.
    pub face_length: f32,
    pub eye_size: f32,
    pub eye_spread: f32,
    pub eye_slant: f32,
    pub brow_weight: f32,
    pub brow_height: f32,
    pub mouth_width: f32,
    pub lip_fullness: f32,
    /// Its breadth and length, as shares of the average.
    pub nose: Vec2,
}

impl Features {
    pub fn of(sitter: &Likeness) -> Self {
        let looks = Looks::of(&sitter.art).with(&sitter.words);
        let words = format!("{} {}", sitter.art, sitter.words);
        let mut chance = chance_of(&format!("{} {}", sitter.name, sitter.art), 1);
        let is_woman = looks.is_woman || sitter.is_woman;

        let usual_age = match (looks.calling, chance.percent(35)) {
            (Calling::Sage | Calling::Wretch, _) => Age::Old,
            (Calling::Wanderer, _) | (_, true) => Age::Young,
            _ => Age::Grown,
        };
        let age = choose(&words, &[Age::WORDS]).unwrap_or(usual_age);
        let styles: &[Hair] = match (looks.hair, is_woman, looks.has_long_hair, age) {
            (None, ..) => &[Hair::Bald],
            (_, true, ..) => &[Hair::Long, Hair::Bun, Hair::Braid, Hair::Ponytail],
            (_, _, _, Age::Child) => &[Hair::Tousled],
            (_, _, true, _) => &[Hair::Long, Hair::Ponytail],
            (.., Age::Old) => &[Hair::Balding, Hair::Cropped],
            _ => &[Hair::Cropped, Hair::Tousled, Hair::Tousled, Hair::Curly],
        };
        let beards: &[Beard] = match age {
            _ if is_woman || looks.calling == Calling::Wretch => &[Beard::Shaven],
            Age::Child => &[Beard::Shaven],
            Age::Young => &[Beard::Shaven, Beard::Stubble],
            Age::Grown => &[Beard::Stubble, Beard::Moustache, Beard::Goatee, Beard::Full],
            Age::Old => &[Beard::Full, Beard::Full, Beard::Whiskers, Beard::Moustache],
        };
        let (headgear, clothes) = match looks.calling {
            Calling::None | Calling::Wretch => (Headgear::None, Clothes::Tunic),
            Calling::Wanderer => (Headgear::None, Clothes::Scarf),
            Calling::Guard => (Headgear::Helmet, Clothes::Armour),
            Calling::Bandit => (Headgear::Bandana, Clothes::Scarf),
            Calling::Merchant => (Headgear::Cap, Clothes::Apron),
            Calling::Sage => (Headgear::None, Clothes::Robe),
            Calling::Farmer => (Headgear::Straw, Clothes::Tunic),
            Calling::Hunter => (Headgear::Hood, Clothes::Robe),
            Calling::Sailor => (Headgear::None, Clothes::Stripes),
            Calling::Officer => (Headgear::Tricorn, Clothes::Uniform),
        };

        let [build, face_length, eye_size, eye_spread, eye_slant] =
            [0.6, 1.0, 1.0, 1.0, 1.0].map(|reach| chance.between(-reach, reach));
        let [brow_weight, brow_height, mouth_width, lip_fullness] =
            [(); 4].map(|()| chance.between(-1.0, 1.0));
        let irises = [WOOD[2], WOOD[1], GOLD[1], SEA[3], BRINE[2], MOSS[2]];

        Self {
            is_woman,
            is_wretch: looks.calling == Calling::Wretch,
            age,
            skin: looks.skin,
            coat: looks.coat,
            hair_color: match looks.hair.unwrap_or(IRON) {
                // Plain gold is too bright for so much of it.
                GOLD => std::array::from_fn(|at| GOLD[at].mix(SAND[at], 130)),
                other => other,
            },
            iris: chance.pick(&irises[..if looks.is_pale() { 6 } else { 3 }]),
            nose: vec2(chance.between(0.8, 1.35), chance.between(0.88, 1.12)),
            hair: choose(&words, &[Hair::WORDS]).unwrap_or(chance.pick(styles)),
            beard: choose(&words, &[Beard::WORDS]).unwrap_or(chance.pick(beards)),
            // A "straw hat" is not just any hat.
            headgear: choose(
                &words,
                &[&[("straw", Headgear::Straw), ("peaked", Headgear::Peaked)]],
            )
            .or(choose(&words, &[Headgear::WORDS]))
            .unwrap_or(headgear),
            clothes: choose(&words, &[Clothes::WORDS]).unwrap_or(clothes),
            build: choose(&words, &[BUILDS]).unwrap_or(build),
            face_length,
            eye_size,
            eye_spread,
            eye_slant,
            brow_weight,
            brow_height,
            mouth_width,
            lip_fullness,
            words,
        }
    }

    pub fn has(&self, extra: Extra) -> bool {
        has_word(&self.words, Extra::WORDS[extra as usize].0)
    }

    /// Whether the face has a woman's or a child's finer lines.
    pub fn is_fine(&self) -> bool {
        self.is_woman || self.age == Age::Child
    }
}

impl Setting {
    pub fn of(sitter: &Likeness) -> Self {
        // In sepia, a face is lost against anything dark.
        if sitter.is_guess {
            return Self::Day;
        }
        let usual = [Self::Day, Self::Dusk, Self::Indoors];
        choose(&format!("{} {}", sitter.art, sitter.words), &[Self::WORDS])
            .unwrap_or_else(|| chance_of(&sitter.art, 2).pick(&usual))
    }
}

/// The words for a critter's figure and for its face.
pub fn lexicon() -> Lexicon {
    crate::hex::art::critter_lexicon()
        .one_of(&[Age::WORDS])
        .one_of(&[Hair::WORDS])
        .one_of(&[Beard::WORDS])
        .one_of(&[Headgear::WORDS])
        .one_of(&[Clothes::WORDS])
        .one_of(&[Setting::WORDS])
        .one_of(&[BUILDS])
        .any_of(Extra::WORDS)
}
