//! The kinds of country in a new game: how each looks, and what lives there.

use super::places::Danger;
use wayworn_worldgen::Terrain;
use wayworn_worldgen::layout::Cell::{self, Bush, Rock, Tree};

pub struct Country {
    pub name: &'static str,
    /// The art of its ground.
    pub floor: &'static str,
    pub obstacles: &'static [Cell],
    /// The percentage of open ground that they cover.
    pub clutter: usize,
    /// A nuisance, a danger and a terror, from `critters.toml`.
    pub beasts: [&'static str; 3],
}

const fn country(
    name: &'static str,
    floor: &'static str,
    obstacles: &'static [Cell],
    clutter: usize,
    beasts: [&'static str; 3],
) -> Country {
    Country {
        name,
        floor,
        obstacles,
        clutter,
        beasts,
    }
}

pub const PLAINS: Country = country(
    "Plains",
    "grass",
    &[Bush, Bush, Tree],
    4,
    ["jackal", "boar", "bear"],
);
const WOODS: Country = country(
    "Woods",
    "grass",
    &[Tree, Tree, Bush],
    22,
    ["rat", "wolf", "bear"],
);
const MARSH: Country = country(
    "Marsh",
    "mud",
    &[Bush, Tree],
    14,
    ["toad", "spider", "troll"],
);
const WASTES: Country = country(
    "Wastes",
    "sand",
    &[Rock],
    4,
    ["scorpion", "spider", "basilisk"],
);
const SNOWS: Country = country(
    "Snows",
    "snow",
    &[Rock, Rock, Tree],
    5,
    ["jackal", "wolf", "wight"],
);
const HEIGHTS: Country = country(
    "Heights",
    "dirt",
    &[Rock, Rock, Bush],
    14,
    ["jackal", "wolf", "troll"],
);
pub const ROADS: Country = country(
    "Roads",
    "dirt",
    &[Bush, Tree],
    3,
    ["jackal", "bandit", "troll"],
);
/// What lives in dungeons.
pub const DEPTHS: Country = country(
    "Depths",
    "flagstone",
    &[Rock],
    0,
    ["rat", "skeleton", "wight"],
);

impl Country {
    /// Every country under the sky.
    pub const OUTDOORS: [&Self; 7] = [&PLAINS, &WOODS, &MARSH, &WASTES, &SNOWS, &HEIGHTS, &ROADS];

    pub fn of(terrain: Terrain) -> &'static Self {
        match terrain {
            Terrain::Forest | Terrain::Taiga => &WOODS,
            Terrain::Swamp | Terrain::Jungle => &MARSH,
            Terrain::Desert => &WASTES,
            Terrain::Tundra | Terrain::Snow => &SNOWS,
            Terrain::Hills | Terrain::Mountains => &HEIGHTS,
            _ => &PLAINS,
        }
    }

    /// The name of its encounter table.
    pub fn table(&self, danger: Danger) -> String {
        format!("{} {}", danger.name(), self.name)
    }

    /// The name of the map on which its encounters happen.
    pub fn map(&self) -> String {
        format!("wild_{}", self.name.to_lowercase())
    }
}

/// What a hoard holds, as a TOML list.
pub fn treasure(danger: Danger) -> &'static str {
    match danger {
        Danger::Near => r#"["70 money", "2 salve", "gems"]"#,
        Danger::Far => r#"["160 money", "elixir", "long_sword"]"#,
        Danger::Remote => r#"["300 money", "2 elixir", "star_blade"]"#,
    }
}
