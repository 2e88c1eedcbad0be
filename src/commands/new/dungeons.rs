//! Grid maps: one level for each dungeon.

use super::country::{DEPTHS, treasure};
use super::places::{Danger, Place, Places};
use wayworn_worldgen::layout::{self, Dungeon, Edge, Feature};
use wayworn_worldgen::{Direction, Tile};

/// Each feature's mark in the drawing.
const MARKS: [(Feature, char); 8] = [
    (Feature::Entrance, '<'),
    (Feature::Fight, 'f'),
    (Feature::Trap, 't'),
    (Feature::Treasure, 'c'),
    (Feature::Clue, 'q'),
    (Feature::Cache, 'h'),
    (Feature::Key, 'k'),
    (Feature::Goal, 'v'),
];

/// The dungeon's layout, which is larger where the danger is greater.
pub fn level(place: &Place, places: &Places) -> Dungeon {
    let depth = place.danger as i32;
    layout::dungeon(
        place.chance(places.world, "layout"),
        8 + 2 * depth,
        6 + 2 * depth,
    )
}

pub fn text(place: &Place, places: &Places) -> String {
    let level = level(place, places);
    let (wall, backdrop) = match place.site.variety.name {
        "mine" => ("timber", "cave"),
        "tomb" => ("sandstone", "vault"),
        _ => ("mossy stone", "hall"),
    };
    let way_in = level
        .find(Feature::Entrance)
        .and_then(|cell| level.ways(cell).next())
        .unwrap_or(Direction::East);
    let facing = ["north", "east", "south", "west"][way_in as usize];
    let mut text = format!(
        r#"# Letters in cells are marks, each with an event below. On an edge, D is a door,
# S a secret door, and K the door of the vault.

{drawing}---
title = "{title}"
wall = "{wall}"
backdrop = "{backdrop}"

[entry]
stairs = "< {facing}"

[edge.K]
wall = "iron"
key = "vault_key"
difficulty = 30
bash = false

[zone.depths]
area = "all"
encounters = "{table}"
rate = 2
"#,
        drawing = drawing(&level),
        title = place.name,
        table = DEPTHS.table(place.danger),
    );
    for (feature, mark) in MARKS
        .into_iter()
        .filter(|&(feature, _)| level.find(feature).is_some())
    {
        let key = if mark.is_alphabetic() {
            mark.into()
        } else {
            format!("\"{mark}\"")
        };
        text += &format!("\n[event.{key}]\n{}\n", event(feature, place));
    }
    text
}

fn drawing(level: &Dungeon) -> String {
    let size = level.size();
    let edge = |cell, side, wall| match level.edge(cell, side) {
        Edge::Wall => wall,
        Edge::Open => ' ',
        Edge::Door => 'D',
        Edge::SecretDoor => 'S',
        Edge::LockedDoor => 'K',
    };
    let mut text = format!("+{}\n", "-+".repeat(size.width() as usize));
    for y in 0..size.height() {
        let (mut cells, mut below) = (String::from("|"), String::from("+"));
        for cell in (0..size.width()).map(|x| Tile::new(x, y)) {
            let mark = MARKS
                .iter()
                .find(|(feature, _)| level.features[cell] == Some(*feature));
            let (east, south) = (
                edge(cell, Direction::East, '|'),
                edge(cell, Direction::South, '-'),
            );
            let opposite = Tile::new(cell.x + 1, y + 1);
            let in_room = [east, south] == [' '; 2]
                && [Direction::North, Direction::West]
                    .iter()
                    .all(|&side| level.edge(opposite, side) == Edge::Open);
            cells.extend([mark.map_or(' ', |(_, mark)| *mark), east]);
            below.extend([south, if in_room { ' ' } else { '+' }]);
        }
        text += &format!("{cells}\n{below}\n");
    }
    text
}

fn event(feature: Feature, place: &Place) -> String {
    let by_danger = |choices: [&'static str; 3]| choices[place.danger as usize];
    let once = |text: &str, rest: &str| {
        format!(
            "once = true\ntext = \"{text}\"{}{rest}",
            if rest.is_empty() { "" } else { "\n" }
        )
    };
    match feature {
        Feature::Entrance => "ask = \"Climb back to the daylight?\"\nstairs_up = \"world\"".into(),
        Feature::Fight => once(
            "You are not the first thing to come through this door today.",
            by_danger([
                r#"fight = ["2-3 rat"]"#,
                r#"fight = ["2 skeleton"]"#,
                r#"fight = ["3 skeleton", "spider"]"#,
            ]),
        ),
        Feature::Trap => once(
            "A flagstone sinks by the width of a finger.",
            by_danger([
                "trap = \"2-6\"\ndifficulty = 0",
                "trap = \"4-10\"\ndifficulty = 10",
                "trap = \"8-16\"\ndifficulty = 20",
            ]),
        ),
        Feature::Treasure => once(
            "A pack, whose owner has no more use for it.",
            r#"treasure = ["2 salve", "30 money"]"#,
        ),
        Feature::Clue => {
            "text = \"A draught comes from one of these walls. It might repay a search.\"".into()
        }
        Feature::Cache => once(
            "Whoever hid this did it well, and never came back.",
            if place.danger == Danger::Near {
                r#"treasure = ["long_sword"]"#
            } else {
                r#"treasure = ["mail", "elixir"]"#
            },
        ),
        Feature::Key => once(
            "A black key lies where somebody dropped it, in a hurry.",
            r#"treasure = ["vault_key"]"#,
        ),
        Feature::Goal if place.in_story => once(
            "The lens lies on the floor, humming. Something that has been listening to it gets to its feet.",
            "fight = [\"skeleton\", \"2 rat\"]\ntake = [\"vault_key\"]\ntreasure = [\"lens\", \"elixir\"]\nexperience = 500\nset = { beacon = 3 }",
        ),
        Feature::Goal => {
            let keeper = by_danger([r#"["2 skeleton"]"#, r#"["wight"]"#, r#"["2 wight"]"#]);
            once(
                "The vault is full, and so is the chair in front of it.",
                &format!(
                    "fight = {keeper}\ntake = [\"vault_key\"]\ntreasure = {}",
                    treasure(place.danger)
                ),
            )
        }
    }
}
