//! The world map as text.

use super::{names, sheets};
use std::collections::BTreeMap;
use wayworn_engine::words;
use wayworn_engine::world::{Sight, Square};
use wayworn_engine::{Command, Playthrough, Refusal};

/// The squares shown to each side of the party, and above and below it.
const REACH: (i32, i32) = (18, 8);
const MOST_AREAS: usize = 12;

pub fn travel(play: &Playthrough, goal: &str) -> Result<Command, Refusal> {
    let here = play.journey().position().square();
    Ok(match names::position(goal, (here.x, here.y)) {
        Some((x, y)) => Command::Travel {
            to: Square::new(x, y).centre(),
        },
        None if goal.is_empty() || goal == "on" => Command::TravelOn,
        None => Command::TravelToArea {
            area: goal.to_owned(),
        },
    })
}

pub fn view(play: &Playthrough) -> String {
    let (atlas, journey) = (play.game().atlas(), play.journey());
    let here = journey.position().square();
    let square_of = |area| journey.area_centre(atlas, area).square();
    let mut areas = journey.areas_on_map(atlas);
    areas.sort_by_key(|area| {
        journey
            .position()
            .steps_to(journey.area_centre(atlas, *area))
    });
    areas.truncate(MOST_AREAS);

    let mut marks = BTreeMap::new();
    let mut lines = Vec::new();
    for area in areas {
        let (title, square) = (play.game().area_title(area), square_of(area));
        let mark = words::capitalised(&title).chars().next().unwrap_or('?');
        marks.entry((square.x, square.y)).or_insert(mark);
        let (east, south) = (square.x - here.x, square.y - here.y);
        let way = match east.abs().max(south.abs()) {
            0 => "here".to_owned(),
            squares => format!("{squares} {}", names::bearing(east, south)),
        };
        lines.push(format!("  {mark}  {title}, {way}"));
    }
    marks.insert((here.x, here.y), '@');

    let terrain = play.terrain_name(here).unwrap_or_default();
    let place = journey
        .current_area(atlas)
        .map_or(terrain.to_owned(), |area| play.game().area_title(area));
    let mut heading = format!(
        "{} at {},{} | {}",
        words::capitalised(&place),
        here.x,
        here.y,
        sheets::status(play)
    );
    if let Some(percent) = play.fuel_percent().filter(|_| journey.is_driving()) {
        heading += &format!(" | fuel {percent}%");
    }
    [
        heading,
        drawing(play, here, &marks),
        lines.join("\n"),
        prompt(play),
    ]
    .join("\n")
}

/// The squares that have been seen, with a key to their terrain.
fn drawing(play: &Playthrough, here: Square, marks: &BTreeMap<(i32, i32), char>) -> String {
    let atlas = play.game().atlas();
    let mut key = BTreeMap::new();
    let mut symbol = |square: Square| {
        let terrain = atlas
            .terrain(square)
            .filter(|_| play.journey().sight(square) != Sight::Unknown);
        let ground = terrain.map(|terrain| {
            let symbol = terrain
                .symbol
                .or(terrain.name.to_lowercase().chars().next())
                .unwrap_or('.');
            key.insert(symbol, terrain.name.to_lowercase());
            symbol
        });
        [
            marks
                .get(&(square.x, square.y))
                .copied()
                .or(ground)
                .unwrap_or(' '),
            ' ',
        ]
    };
    let rows = (-REACH.1..=REACH.1).map(|south| {
        (-REACH.0..=REACH.0)
            .flat_map(|east| symbol(here.offset(east, south)))
            .collect()
    });
    let picture = cropped(rows.collect());
    let key: Vec<String> = key
        .iter()
        .map(|(symbol, name)| format!("{symbol} {name}"))
        .collect();
    format!("{picture}\n  @ you   {}", key.join("   "))
}

/// Rows without their blank border, indented.
pub fn cropped(rows: Vec<String>) -> String {
    let text = textwrap::dedent(
        &rows
            .iter()
            .map(|row| row.trim_end())
            .collect::<Vec<_>>()
            .join("\n"),
    );
    format!("\n{}\n", textwrap::indent(text.trim_matches('\n'), "    "))
}

fn prompt(play: &Playthrough) -> String {
    match play.entrances().as_slice() {
        [] if play.journey().destination().is_some() => "Type go to carry on.".into(),
        [] => String::new(),
        [_] => "Type enter to go in.".into(),
        ways => {
            let ways: Vec<String> = (1..)
                .zip(ways)
                .map(|(number, way)| format!("enter {number} for {}", way.label))
                .collect();
            format!("Type {}.", ways.join(", "))
        }
    }
}
