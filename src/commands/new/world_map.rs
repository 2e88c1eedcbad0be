//! `world/map.txt`.

use super::country::{Country, PLAINS, ROADS};
use super::places::{Danger, Place, Places};
use wayworn_worldgen::{SiteKind, Terrain, Tile, World};

pub const PATH: &str = "world/map.txt";

/// A kind of square on the game's map.
struct Square {
    name: &'static str,
    symbol: char,
    /// None where it cannot be crossed.
    speed: Option<f32>,
    /// The percentage chance of an encounter, and whose.
    encounters: Option<(u8, &'static Country)>,
}

const ROAD: Square = Square {
    name: "road",
    symbol: '#',
    speed: Some(2.0),
    encounters: Some((5, &ROADS)),
};
const FERRY: Square = Square {
    name: "ferry",
    symbol: '=',
    speed: Some(1.5),
    encounters: None,
};
const RIVER: Square = Square {
    name: "river",
    symbol: 's',
    speed: Some(0.6),
    encounters: Some((9, &PLAINS)),
};

impl Square {
    fn of(terrain: Terrain) -> Self {
        let (symbol, speed, rate) = match terrain {
            Terrain::Ocean => ('~', 0.0, 0),
            Terrain::Shallows => ('-', 0.0, 0),
            Terrain::Lake => ('o', 0.0, 0),
            Terrain::Desert => (':', 0.7, 9),
            Terrain::Steppe => (',', 1.0, 8),
            Terrain::Grassland => ('.', 1.0, 8),
            Terrain::Forest => ('f', 0.6, 12),
            Terrain::Jungle => ('j', 0.4, 15),
            Terrain::Taiga => ('t', 0.6, 11),
            Terrain::Swamp => ('%', 0.35, 16),
            Terrain::Tundra => ('_', 0.8, 7),
            Terrain::Snow => ('*', 0.4, 7),
            Terrain::Hills => ('n', 0.5, 11),
            Terrain::Mountains => ('^', 0.25, 14),
        };
        let on_land = terrain.is_land();
        Self {
            name: terrain.name(),
            symbol,
            speed: on_land.then_some(speed),
            encounters: on_land.then(|| (rate, Country::of(terrain))),
        }
    }

    fn at(world: &World, tile: Tile) -> Self {
        match world.terrain[tile] {
            terrain if world.roads[tile].any() => {
                if terrain.is_land() {
                    ROAD
                } else {
                    FERRY
                }
            }
            _ if world.rivers[tile].breadth() > 0 => RIVER,
            terrain => Self::of(terrain),
        }
    }

    fn settings(&self) -> String {
        let mut text = format!("\n[terrain.{}]\nsymbol = \"{}\"\n", self.name, self.symbol);
        text += &self.speed.map_or("impassable = true\n".into(), |speed| {
            format!("speed = {speed:?}\n")
        });
        if let Some((rate, country)) = self.encounters {
            text += &format!(
                "rate = {rate}\ntable = \"{}\"\nmaps = [\"{}\"]\n",
                country.table(Danger::Near),
                country.map()
            );
        }
        text
    }
}

pub fn text(places: &Places) -> String {
    let world = places.world;
    let mut text = String::new();
    for y in 0..world.size.height() {
        text.extend((0..world.size.width()).map(|x| Square::at(world, Tile::new(x, y)).symbol));
        text.push('\n');
    }
    text += &format!(
        "---\nstart = \"{}\"\nhours_per_square = 4\nsight = 3\nmoney = \"money\"\n",
        places.home().name
    );
    let squares: Vec<Square> = Terrain::ALL
        .map(Square::of)
        .into_iter()
        .chain([RIVER, ROAD, FERRY])
        .collect();
    text.extend(squares.iter().map(Square::settings));

    text += "\n# Encounters grow harder with distance from the start.\n";
    for (ring, danger) in places.rings.into_iter().zip([Danger::Far, Danger::Remote]) {
        text += &format!("\n[[region]]\nbeyond = {ring}\n");
        text.extend(squares.iter().filter_map(|square| {
            Some(format!(
                "tables.{} = \"{}\"\n",
                square.name,
                square.encounters?.1.table(danger)
            ))
        }));
    }
    text += "\n# A place that is not `known` is found on sight, or when someone tells of it.\n";
    text.extend(places.all.iter().map(area));
    text
}

fn area(place: &Place) -> String {
    let Place {
        site, name, stem, ..
    } = place;
    let size = match (site.kind(), site.variety.name) {
        (_, "city") => "large",
        (SiteKind::Town | SiteKind::Dungeon, _) => "medium",
        _ => "small",
    };
    let known = if site.kind() == SiteKind::Town && place.danger == Danger::Near {
        "known = true\n"
    } else {
        ""
    };
    let (Tile { x, y }, kind) = (site.tile, site.kind().name());
    let art = site.variety.name;
    format!(
        "\n[area.\"{name}\"]\nat = [{x}, {y}]\nkind = \"{kind}\"\nart = \"{art}\"\nsize = \"{size}\"\nmap = \"{stem}\"\n{known}"
    )
}
