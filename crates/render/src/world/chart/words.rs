//! What the words of a terrain's name say of its looks.

use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, choose, has_word, kinds};
use crate::world::sprite::{Cover, Ground, Waters};

/// What stands on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Relief {
    /// Whatever grows there.
    #[default]
    Plain,
    Hills,
    Mountains,
    Cover(Cover),
}

/// How one terrain is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    /// `None` takes that of the land around.
    pub ground: Option<Ground>,
    pub relief: Relief,
    pub waters: Option<Waters>,
    pub road: bool,
    pub river: bool,
}

const GROUNDS: &Catalogue<Ground> = &[
    ("salt saltflat saltpan pan playa alkali crust", Ground::Salt),
    ("mud mudflat clay silt seabed bed dry dried", Ground::Mud),
    ("desert sand sandy beach coast shore dune", Ground::Desert),
    (
        "scrub scrubland brush bush heath waste wasteland",
        Ground::Scrub,
    ),
    (
        "badland rock rocky stony gravel scree rubble ash",
        Ground::Badlands,
    ),
    ("steppe savanna savannah prairie", Ground::Steppe),
    ("tundra moor", Ground::Tundra),
    (
        "grass grassy grassland meadow pasture oasis green",
        Ground::Grassland,
    ),
    ("swamp marsh bog fen mire reed", Ground::Swamp),
    (
        "forest wood wooded woodland tree grove orchard",
        Ground::Forest,
    ),
    ("taiga pine fir", Ground::Taiga),
    ("jungle rainforest palm", Ground::Jungle),
    ("snow snowy ice glacier", Ground::Snow),
];

const RELIEFS: &Catalogue<Relief> = &[
    ("hill foothill highland upland ridge", Relief::Hills),
    ("mountain peak crag volcano", Relief::Mountains),
    (
        "cliff mesa bluff plateau escarpment canyon rim",
        Relief::Cover(Cover::Cliffs),
    ),
    ("dune", Relief::Cover(Cover::Dunes)),
    ("city town urban ruin", Relief::Cover(Cover::Ruins)),
    ("field farm farmland crop", Relief::Cover(Cover::Fields)),
];

const WATERS: &Catalogue<Waters> = &[
    ("sea ocean water deep shallow bay reef ferry", Waters::Sea),
    ("lake pond pool lagoon", Waters::Lake),
    ("brine", Waters::Brine),
    ("lava magma", Waters::Lava),
];

kinds!(
    /// A terrain may have any number of these.
    Cue {
        Road: "road highway track trail path street causeway ferry bridge ford",
        River: "river stream creek brook canal bridge ford",
        Ferry: "ferry",
        Deep: "sea ocean deep",
        Shallow: "shallow",
        Flat: "flat",
        Plain: "plain",
    }
);

impl Style {
    pub fn named(name: &str, is_passable: bool) -> Self {
        let says = |cue: Cue| has_word(name, Cue::WORDS[cue as usize].0);
        let road = says(Cue::Road);
        let river = says(Cue::River);
        if river || road && !says(Cue::Ferry) {
            return Self {
                road,
                river,
                ..Self::default()
            };
        }
        let (ground, relief) = (choose(name, &[GROUNDS]), choose(name, &[RELIEFS]));
        let waters = match (choose(name, &[WATERS]), ground) {
            (Some(_), Some(Ground::Salt)) if !is_passable => Some(Waters::Brine),
            // A `sea cliff`, a `dry lake` and a `deep forest` are land.
            (waters, None) if relief.is_none() => waters,
            _ => None,
        };
        let ground = match (waters, relief) {
            (Some(Waters::Sea), _) if says(Cue::Deep) && !says(Cue::Shallow) => Some(Ground::Ocean),
            (Some(_), _) => Some(Ground::Shallows),
            (_, Some(Relief::Cover(Cover::Cliffs))) => ground.or(Some(Ground::Badlands)),
            (_, None) if says(Cue::Flat) => ground.or(Some(Ground::Mud)),
            (_, None) if says(Cue::Plain) => ground.or(Some(Ground::Grassland)),
            (_, None) if is_passable => ground.or(Some(Ground::Steppe)),
            _ => ground,
        };
        // Whatever bars the way must look as if it does.
        let unnamed = if ground.is_none() {
            Relief::Mountains
        } else {
            Relief::Plain
        };
        Self {
            ground,
            relief: relief.unwrap_or(unnamed),
            waters,
            road,
            river,
        }
    }
}

pub fn terrain_lexicon() -> Lexicon {
    Lexicon::default()
        .one_of(&[GROUNDS])
        .one_of(&[RELIEFS])
        .one_of(&[WATERS])
        .any_of(Cue::WORDS)
}
