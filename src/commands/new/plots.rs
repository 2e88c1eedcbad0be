//! Hex maps: towns, lairs, nodes, resources and the open country.

use super::country::{Country, treasure};
use super::places::{Danger, Place, Places, is_waterside};
use wayworn_worldgen::layout::{self, Cell, Plot, Post};
use wayworn_worldgen::{Chance, SiteKind, Tile};

/// Who or what stands at a post: its character in the drawing, and its entry in the legend.
type Casting = (Post, char, String);

/// A map for each country's random encounters.
pub fn wildernesses(seed: u64) -> impl Iterator<Item = (String, String)> {
    Country::OUTDOORS.into_iter().map(move |country| {
        let plot = layout::glade(
            Chance::new(seed, country.name, 0),
            country.obstacles,
            country.clutter,
            false,
        );
        let settings = format!("name = \"The {}\"\n", country.name.to_lowercase());
        (
            format!("maps/{}.hex", country.map()),
            print(&plot, &settings, country, "dirt", &[]),
        )
    })
}

pub fn text(place: &Place, places: &Places) -> String {
    let (country, chance) = (place.country, place.chance(places.world, "layout"));
    let mut settings = format!("name = \"{}\"\n", place.name);
    let (plot, floor, cast) = match (place.site.kind(), place.site.variety.name) {
        (SiteKind::Town, size) => {
            settings += if size == "city" {
                "wall = \"stone\"\n"
            } else {
                "wall = \"timber\"\n"
            };
            let cast = townsfolk(place);
            let houses = cast
                .iter()
                .filter(|(post, ..)| matches!(post, Post::Resident(_)))
                .count() as u8;
            (
                layout::town(
                    chance,
                    houses,
                    is_waterside(places.world, place.site.tile),
                    country.obstacles,
                ),
                "planks",
                cast,
            )
        }
        (SiteKind::Lair, variety) => {
            settings += match variety {
                "cave" => "wall = \"rock\"\nlight = 60\n",
                "camp" => "wall = \"timber\"\n",
                _ => "",
            };
            let (depth, wall) = (
                place.danger as i32,
                if variety == "den" {
                    Cell::Tree
                } else {
                    Cell::Wall
                },
            );
            (
                layout::lair(chance, 2 + depth.min(1), 2 + depth as usize, wall),
                "dirt",
                lair_dwellers(place),
            )
        }
        (kind, _) => {
            let floor = if kind == SiteKind::Node {
                "flagstone"
            } else {
                "dirt"
            };
            (
                layout::glade(chance, country.obstacles, country.clutter, true),
                floor,
                vec![centrepiece(place)],
            )
        }
    };
    print(&plot, &settings, country, floor, &cast)
}

fn townsfolk(town: &Place) -> Vec<Casting> {
    let critter = |name: &str| format!("critter = \"{name}\"");
    let mut residents = vec![
        (
            'i',
            format!("critter = \"innkeeper\", script = \"{}\"", town.stem),
        ),
        ('t', critter("trader")),
    ];
    if town.in_story || town.site.variety.name != "village" {
        residents.push(('h', critter("healer")));
    }
    if town.in_story || town.site.variety.name == "city" {
        residents.push(('s', critter("smith")));
    }
    let mut cast: Vec<Casting> = (0..)
        .zip(residents)
        .map(|(house, (symbol, entry))| (Post::Resident(house), symbol, entry))
        .collect();
    cast.push((Post::Passerby, 'v', critter("villager")));
    cast.push((Post::Bed, 'b', r#"scenery = "bed""#.into()));
    cast.push((Post::Table, 'T', r#"scenery = "table""#.into()));
    if town.in_story {
        cast.push((Post::Guard, 'w', critter("warden") + ", id = \"warden\""));
        cast.push((
            Post::Centrepiece,
            'B',
            r#"scenery = "pillar", name = "beacon", id = "beacon", script = "beacon""#.into(),
        ));
    } else {
        cast.push((Post::Guard, 'g', critter("watchman")));
        cast.push((Post::Centrepiece, 'W', r#"scenery = "well""#.into()));
    }
    cast
}

fn lair_dwellers(lair: &Place) -> Vec<Casting> {
    let [nuisance, danger, terror] = lair.country.beasts;
    let (guard, chief) = match (lair.site.variety.name, lair.danger) {
        _ if lair.in_story => ("ruffian", "ringleader"),
        ("camp", Danger::Near) => (nuisance, "bandit"),
        ("camp", _) => ("bandit", terror),
        (_, Danger::Near) => (nuisance, danger),
        (_, Danger::Far) => (nuisance, terror),
        (_, Danger::Remote) => (danger, terror),
    };
    // The gang is at peace until provoked, so something else has to keep its chest shut.
    let lock = if lair.in_story {
        "lock = { key = \"chest_key\" }, "
    } else {
        ""
    };
    vec![
        (Post::Guard, 'g', format!("critter = \"{guard}\"")),
        (
            Post::Chief,
            'C',
            format!("critter = \"{chief}\", id = \"chief\""),
        ),
        (
            Post::Hoard,
            'H',
            format!(
                "container = \"chest\", {lock}items = {}",
                treasure(lair.danger)
            ),
        ),
    ]
}

fn centrepiece(place: &Place) -> Casting {
    let variety = place.site.variety.name;
    let (art, name) = match variety {
        "fire" | "life" | "sky" => {
            let entry = format!(
                r#"scenery = "standing_stone", name = "{variety} stone", id = "node", script = "node", light = 5"#
            );
            return (Post::Centrepiece, 'N', entry);
        }
        "iron" => ("rusty_rock", "iron lode"),
        "coal" => ("black_heap", "coal seam"),
        "gold" => ("gold_rock", "gold vein"),
        "gems" => ("crystal", "gem pit"),
        "salt" => ("salt_heap", "salt crust"),
        "grain" => ("gold_reeds", "wild wheat"),
        "timber" => ("stump", "fallen timber"),
        "furs" => ("post", "old snare"),
        _ => ("flowers", "herb patch"),
    };
    (
        Post::Centrepiece,
        'R',
        format!(r#"scenery = "{art}", name = "{name}", id = "{variety}", script = "resource""#),
    )
}

/// `floor` is the art of what is not the country's own ground.
fn print(plot: &Plot, settings: &str, country: &Country, floor: &str, cast: &[Casting]) -> String {
    let symbol = |cell| match cell {
        Cell::Outside => ' ',
        Cell::Wall => '#',
        Cell::Water => '~',
        Cell::Tree => '&',
        Cell::Bush => '%',
        Cell::Rock => '^',
        Cell::Ground => ',',
        Cell::Floor => '.',
        Cell::Road => ':',
        Cell::Door => '+',
        Cell::Start => '@',
        Cell::Exit => '*',
        Cell::Muster => '!',
        Cell::Post(post) => cast
            .iter()
            .find(|casting| casting.0 == post)
            .map_or('.', |casting| casting.1),
    };
    let size = plot.cells.size();
    let row = |y| {
        (0..size.width())
            .map(|x| symbol(plot.cells[Tile::new(x, y)]))
            .collect::<String>()
            .trim_end()
            .to_owned()
            + "\n"
    };
    let drawing: String = (0..size.height())
        .map(row)
        .filter(|row| row != "\n")
        .collect();

    let ground = (country.floor != "grass").then(|| {
        (
            ',',
            format!("\",\" = {{ floor = \"{}\" }}\n", country.floor),
        )
    });
    let entries = ground.into_iter().chain(
        cast.iter()
            .map(|(_, symbol, entry)| (*symbol, format!("{symbol} = {{ {entry} }}\n"))),
    );
    let legend: String = entries
        .filter(|(symbol, _)| drawing.contains(*symbol))
        .map(|(_, entry)| entry)
        .collect();
    let heading = if legend.is_empty() {
        ""
    } else {
        "\n[legend]\n"
    };
    format!("{drawing}---\n{settings}floor = \"{floor}\"\n{heading}{legend}")
}
