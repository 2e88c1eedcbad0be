//! The pictures of places, the party and its vehicle.

use super::Chart;
use crate::canvas::{Canvas, Color, Rect};
use crate::vocabulary::Lexicon;
use crate::words::{Catalogue, choose};
use crate::world::{Tileset, art};
use wayworn_worldgen::Variety;

/// Something that stands on a chart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Marker {
    Party,
    /// By its name.
    Vehicle(String),
    /// By whatever describes it, the most telling first: its `art`, its name, its kind.
    Site(Vec<String>),
}

const SITES: &Catalogue<&str> = &[
    ("city castle fort fortress citadel", "city"),
    ("town port harbour harbor market", "town"),
    ("village hamlet farm inn house", "village"),
    ("mine quarry shaft vault bunker", "mine"),
    ("tomb crypt pyramid barrow", "tomb"),
    ("ruin dungeon", "ruin"),
    ("cave cavern grotto lair", "cave"),
    ("camp tent caravan", "camp"),
    ("tower keep", "tower"),
    ("gate tollgate toll outpost", "gate"),
    ("well cistern spring oasis", "well"),
    ("lighthouse beacon light", "lighthouse"),
    ("wreck shipwreck ship hulk", "wreck"),
    ("works factory mill pump pumphouse station base", "works"),
    ("shrine temple chapel church abbey", "shrine"),
    ("node crystal", "sky"),
    ("sign signpost", "signpost"),
];

const VEHICLES: &Catalogue<&str> = &[
    ("car truck jeep buggy", "car"),
    ("wagon cart carriage caravan", "wagon"),
    ("steam steamer kettle engine", "steamer"),
    (
        "yacht landyacht sail sailer skiff skimmer sled sledge",
        "yacht",
    ),
    ("boat ship barge", "boat"),
];

impl Marker {
    /// The game's files that would replace it, the first choice first.
    fn files(&self) -> Vec<String> {
        match self {
            Self::Party => vec!["world/party".into()],
            Self::Vehicle(_) => vec!["world/vehicle".into()],
            Self::Site(names) => names
                .iter()
                .map(|name| format!("world/sites/{name}"))
                .collect(),
        }
    }

    fn art(&self) -> &'static str {
        let site = |name: &String| {
            let variety = Variety::ALL.iter().find(|it| it.name == name);
            variety.map(|it| it.name).or_else(|| choose(name, &[SITES]))
        };
        match self {
            Self::Party => "party",
            Self::Vehicle(name) => choose(name, &[VEHICLES]).unwrap_or("wagon"),
            Self::Site(names) => names.iter().find_map(site).unwrap_or("signpost"),
        }
    }
}

impl Chart {
    /// A marker for squares of `side` pixels, in the middle of a picture two squares across.
    /// Our own art for a site would not suit a map that a game has drawn, so there it is `None`.
    pub fn marker(&mut self, marker: &Marker, side: u32) -> Option<Canvas> {
        let side = side.clamp(2, Tileset::MAX_TILE_SIZE) as i32 & !1;
        let Some(png) = marker.files().iter().find_map(|name| self.supply.png(name)) else {
            let suits = !self.is_pictured() || !matches!(marker, Marker::Site(_));
            return suits.then(|| art::marker(marker.art(), side));
        };
        let mut canvas = Canvas::new(2 * side as u32, 2 * side as u32, Color::CLEAR);
        let longest = png.width().max(png.height()) as i32;
        let [width, height] =
            [png.width(), png.height()].map(|it| it as i32 * side * 5 / 4 / longest);
        canvas.blit_stretched(
            &png,
            Rect::new(side - width / 2, side * 7 / 5 - height, width, height),
        );
        Some(canvas)
    }
}

pub fn site_lexicon() -> Lexicon {
    let varieties: Vec<_> = Variety::ALL.iter().map(|it| (it.name, it.name)).collect();
    Lexicon::default().one_of(&[SITES, &varieties])
}

pub fn vehicle_lexicon() -> Lexicon {
    Lexicon::default().one_of(&[VEHICLES])
}
