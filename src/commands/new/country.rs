//! The kinds of country in a new game: how each looks, and what lives there.

use super::places::Danger;
use wayworn_worldgen::Terrain;
use wayworn_worldgen::layout::Cell::{self, Bush, Rock, Tree};

#[derive(Clone, Copy)]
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

#[rustfmt::skip]
const COUNTRIES: [Country; 8] = [
    Country { name: "Plains", floor: "grass", obstacles: &[Bush, Bush, Tree], clutter: 4, beasts: ["jackal", "boar", "bear"] },
    Country { name: "Woods", floor: "grass", obstacles: &[Tree, Tree, Bush], clutter: 22, beasts: ["rat", "wolf", "bear"] },
    Country { name: "Marsh", floor: "marsh", obstacles: &[Bush, Tree], clutter: 14, beasts: ["toad", "spider", "troll"] },
    Country { name: "Wastes", floor: "sand", obstacles: &[Rock], clutter: 4, beasts: ["scorpion", "spider", "basilisk"] },
    Country { name: "Snows", floor: "snow", obstacles: &[Rock, Rock, Tree], clutter: 5, beasts: ["jackal", "wolf", "wight"] },
    Country { name: "Heights", floor: "dirt", obstacles: &[Rock, Rock, Bush], clutter: 14, beasts: ["jackal", "wolf", "troll"] },
    Country { name: "Roads", floor: "dirt", obstacles: &[Bush, Tree], clutter: 3, beasts: ["jackal", "bandit", "troll"] },
    Country { name: "Depths", floor: "flagstone", obstacles: &[Rock], clutter: 0, beasts: ["rat", "skeleton", "wight"] },
];
pub const PLAINS: Country = COUNTRIES[0];
const WOODS: Country = COUNTRIES[1];
const MARSH: Country = COUNTRIES[2];
const WASTES: Country = COUNTRIES[3];
const SNOWS: Country = COUNTRIES[4];
const HEIGHTS: Country = COUNTRIES[5];
pub const ROADS: Country = COUNTRIES[6];
/// What lives in dungeons.
pub const DEPTHS: Country = COUNTRIES[7];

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
