//! From words to what is in a picture, and where.

use super::light::Hour;
use super::sketch::Sketch;
use super::{HEIGHT, HORIZON, living, places, things};
use crate::vocabulary::Lexicon;
use crate::words::{choose, has_word, kinds};
use glam::{Vec2, vec2};
use wayworn_worldgen::Chance;

kinds!(
    /// A scene may have any number of these.
    Cue {
        Cave: "cave cavern dungeon underground",
        Harbour: "harbour harbor port dock",
        Ruin: "ruin ruined wreck",
        Dead: "dead withered",
        Woods: "forest woods",
        Tree: "tree",
        Water: "water sea lake river ocean coast",
        Town: "town village city",
        Tower: "tower castle lighthouse",
        Traveller: "traveller traveler wanderer",
        Ship: "ship boat wreck",
        Camp: "camp fire tent",
        Wagon: "wagon car vehicle",
        Oxen: "oxen ox caravan herd",
        Bones: "bone skull death",
        Grave: "grave tomb",
        Road: "road",
        Hills: "hill mountain",
        Sailing: "sail sailing",
    }
);

const HOURS: &[(&str, Hour)] = &[
    ("dawn sunrise morning", Hour::Dawn),
    ("day noon", Hour::Day),
    ("dusk sunset evening", Hour::Dusk),
    ("night moon star midnight death", Hour::Night),
    ("storm rain", Hour::Storm),
];

const SOILS: &[(&str, Soil)] = &[
    ("salt snow", Soil::Salt),
    ("desert sand dune", Soil::Sand),
    ("grass hill forest field tree", Soil::Grass),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Soil {
    Salt,
    Sand,
    Grass,
}

#[derive(Clone, Copy, PartialEq)]
enum Stands {
    OnHorizon,
    Afloat,
    Near,
    OnRoad,
}

type Draw = fn(&mut Sketch);

pub struct Subject {
    pub draw: Draw,
    pub foot: Vec2,
    pub scale: f32,
    pub is_mirrored: bool,
}

pub struct Plan {
    pub hour: Hour,
    pub soil: Soil,
    pub has_road: bool,
    pub has_hills: bool,
    pub has_woods: bool,
    pub is_ruined: bool,
    pub is_harbour: bool,
    /// Whether a ship is whole even on dry land.
    pub is_sailing: bool,
    /// The row down to which there is water, from the horizon.
    pub shore: Option<f32>,
    /// The farthest first.
    pub subjects: Vec<Subject>,
    pub seed: i32,
}

impl Plan {
    pub fn new(words: &str) -> Self {
        use Stands::*;
        let has = |cue: Cue| has_word(words, Cue::WORDS[cue as usize].0);
        let mut chance = Chance::new(0, &words.to_lowercase(), 0);
        let is_cave = has(Cue::Cave);
        let is_harbour = has(Cue::Harbour);
        let is_ruined = has(Cue::Ruin);
        let is_dead = has(Cue::Dead);
        let has_woods = !is_dead && (has(Cue::Woods) || words.to_lowercase().contains("trees"));
        let has_tree = has(Cue::Tree) && !has_woods;
        let has_water = is_harbour || has(Cue::Water);

        let ship_stands = if has_water { Afloat } else { Near };
        let tree: Draw = if is_dead {
            living::dead_tree
        } else {
            living::tree
        };
        let has_other_ruin = has(Cue::Ship) || has(Cue::Tower);
        let catalogue: [(bool, Stands, Draw); 11] = [
            (
                is_harbour || has(Cue::Town) || is_ruined && !has_other_ruin,
                OnHorizon,
                places::town,
            ),
            (has(Cue::Tower), OnHorizon, places::tower),
            (has(Cue::Traveller), OnRoad, living::traveller),
            (has(Cue::Ship), ship_stands, things::ship),
            (has_tree, Near, tree),
            (has(Cue::Camp), Near, things::camp),
            (has(Cue::Wagon), OnRoad, things::wagon),
            (has(Cue::Oxen), OnRoad, living::oxen),
            (has(Cue::Bones), Near, living::bones),
            (has(Cue::Grave), Near, things::grave),
            (has_woods, Near, living::tree),
        ];
        let wanted = catalogue.into_iter().filter(|entry| entry.0);
        let mut wanted: Vec<(Stands, Draw)> =
            wanted.map(|(_, stands, draw)| (stands, draw)).collect();

        // Bare country gets something to look at.
        let is_bare = !is_cave && wanted.len() == usize::from(has(Cue::Traveller));
        let has_road = has(Cue::Road) || is_bare && !has_water && !wanted.is_empty();
        if wanted.is_empty() && (is_cave || has_road || has_water) {
            wanted.push((OnRoad, living::traveller));
        }
        let mut subjects = arrange(&wanted, has_water, has_road);
        if is_bare {
            subjects.push(Subject::new(
                things::ship,
                vec2(172.0, HORIZON + 26.0),
                0.85,
                true,
            ));
            if !has_water {
                subjects.push(Subject::new(
                    places::town,
                    vec2(-36.0, HORIZON + 2.0),
                    0.27,
                    false,
                ));
            }
        }
        subjects.sort_by(|one, other| one.foot.y.total_cmp(&other.foot.y));

        let needs_land = has_road
            || wanted
                .iter()
                .any(|(stands, _)| matches!(stands, Near | OnRoad));
        let any_hour = chance.pick(&[Hour::Dawn, Hour::Dusk, Hour::Dusk, Hour::Night]);
        let usual_soil = if has_water { Soil::Sand } else { Soil::Salt };
        Self {
            hour: match is_cave {
                true => Hour::Underground,
                false => choose(words, &[HOURS]).unwrap_or(any_hour),
            },
            soil: choose(words, &[SOILS])
                .filter(|_| !is_dead)
                .unwrap_or(usual_soil),
            has_road,
            has_hills: has(Cue::Hills),
            has_woods,
            is_ruined,
            is_harbour,
            is_sailing: has(Cue::Sailing),
            shore: has_water.then_some(if needs_land {
                HORIZON + 62.0
            } else {
                HEIGHT as f32 * 2.0
            }),
            subjects,
            seed: chance.roll(0, 99),
        }
    }
}

impl Subject {
    fn new(draw: Draw, foot: Vec2, scale: f32, is_mirrored: bool) -> Self {
        Self {
            draw,
            foot,
            scale,
            is_mirrored,
        }
    }
}

/// Subjects stand to the sides, facing in, which leaves the middle for words.
fn arrange(wanted: &[(Stands, Draw)], has_water: bool, has_road: bool) -> Vec<Subject> {
    let mut subjects: Vec<Subject> = Vec::new();
    let mut turn = -1.0;
    for &(stands, draw) in wanted {
        let (x, depth, scale) = match stands {
            Stands::OnHorizon => (128.0, 12.0, 1.0),
            Stands::Afloat => (140.0, 42.0, 1.15),
            _ if has_water => (160.0, 84.0, 1.15),
            _ => (136.0, 66.0, 1.2),
        };
        // The road comes in from the left.
        let side = match stands {
            Stands::OnRoad if has_road => -1.0,
            Stands::Near if has_road => 1.0,
            _ => turn,
        };
        turn = -side;
        let mut subject = Subject::new(draw, vec2(x * side, HORIZON + depth), scale, side > 0.0);
        // One whose place is taken stands farther off.
        while subjects.iter().any(|other| other.foot == subject.foot) {
            subject.foot = subject.foot.lerp(vec2(0.0, HORIZON), 0.45).round();
            subject.scale *= 0.55;
            if subject.foot.y < HORIZON + 3.0 {
                break;
            }
        }
        subjects.push(subject);
    }
    subjects
}

pub fn lexicon() -> Lexicon {
    Lexicon::default()
        .one_of(&[HOURS])
        .one_of(&[SOILS])
        .any_of(Cue::WORDS)
}
