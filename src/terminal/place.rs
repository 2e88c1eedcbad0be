//! A hex map as text.

use super::names::{self, Among};
use super::{sheets, world};
use wayworn_engine::game::Floor;
use wayworn_engine::object::{Destination, Object, ObjectId, Role, Spot};
use wayworn_engine::{Command, Playthrough, Refusal};
use wayworn_formats::hex::Hex;
use wayworn_formats::proto::ObjectKind;

/// The hexes shown to each side of the player, and above and below.
const REACH: (i32, i32) = (36, 11);
const MOST_LISTED: usize = 16;

pub fn walk(play: &Playthrough, goal: &str) -> Result<Command, Refusal> {
    let here = play
        .spot_of(ObjectId::PLAYER)
        .map_or((0, 0), |spot| (spot.hex.column(), spot.hex.row()));
    let hex = match (names::position(goal, here), goal.parse()) {
        (Some((column, row)), _) => Hex::at(column, row),
        (_, Ok(tile)) => Hex::new(tile),
        _ => {
            return Ok(Command::Approach {
                object: names::find(play, goal, Among::Surroundings)?,
            });
        }
    };
    hex.map(|to| Command::Walk { to })
        .ok_or_else(|| Refusal("That is off the map.".into()))
}

pub fn view(play: &Playthrough) -> String {
    let (Some(site), Some(here)) = (play.site(), play.spot_of(ObjectId::PLAYER)) else {
        return String::new();
    };
    let heading = format!(
        "{} at {},{} | {}",
        play.place_title().unwrap_or_default(),
        here.hex.column(),
        here.hex.row(),
        sheets::status(play)
    );
    let leaving = if site.is_open_country {
        "\nType leave to go back to the road."
    } else {
        ""
    };
    [heading, picture(play), listing(play, here) + leaving].join("\n")
}

/// The hexes around the player.
pub fn picture(play: &Playthrough) -> String {
    let Some(here) = play.spot_of(ObjectId::PLAYER) else {
        return String::new();
    };
    let symbol = |east, south| {
        Hex::at(here.hex.column() + east, here.hex.row() + south)
            .map_or(' ', |hex| symbol(play, here.at(hex)))
    };
    let rows = (-REACH.1..=REACH.1).map(|south| {
        (-REACH.0..=REACH.0)
            .map(|east| symbol(east, south))
            .collect()
    });
    world::cropped(rows.collect())
}

fn symbol(play: &Playthrough, spot: Spot) -> char {
    let shown = play
        .objects()
        .at(spot)
        .filter(|(_, object)| !object.is_hidden());
    let on_top = shown
        .filter_map(|(id, object)| mark(play, id, object))
        .max();
    on_top.map_or_else(
        || match play.floor(spot) {
            Floor::Void => ' ',
            Floor::Ground => '.',
            Floor::Wall => '#',
            Floor::Water => '~',
        },
        |(_, symbol)| symbol,
    )
}

/// An object's character, after its claim to be the one shown on its hex. From
/// [`NOTABLE`] up it is listed too.
fn mark(play: &Playthrough, id: ObjectId, object: &Object) -> Option<(u8, char)> {
    Some(match (&object.role, object.pid.kind()?) {
        _ if id == ObjectId::PLAYER => (9, '@'),
        _ if object.alive().is_some() => (8, initial(&play.name_of(id))),
        (Role::Door, _) => (7, if object.open { '\'' } else { '+' }),
        (Role::Stairs(_), _) => (7, '>'),
        (Role::Container, _) => (6, '='),
        (_, ObjectKind::Critter) => (5, '%'),
        (_, ObjectKind::Item) => (4, '!'),
        (Role::Exit(_), _) => (NOTABLE, '*'),
        (_, ObjectKind::Scenery) if play.is_of_interest(id) => (NOTABLE, '?'),
        (_, ObjectKind::Wall) if object.blocks_walking() => (2, '#'),
        _ if object.blocks_walking() => (1, '&'),
        _ => return None,
    })
}

const NOTABLE: u8 = 3;

/// What can be dealt with, nearest first, each under the name that picks it.
fn listing(play: &Playthrough, here: Spot) -> String {
    let mut exits = Vec::new();
    let mut lines = Vec::new();
    for (id, title) in names::numbered_surroundings(play) {
        let Some((object, spot)) = play.objects().get(id).zip(play.spot_of(id)) else {
            continue;
        };
        let Some((NOTABLE.., symbol)) = mark(play, id, object) else {
            continue;
        };
        let note = match &object.role {
            Role::Exit(leads) if exits.contains(&leads) => continue,
            Role::Exit(leads) => {
                exits.push(leads);
                destination(leads)
            }
            _ if lines.len() >= MOST_LISTED => continue,
            _ if object.alive().is_some_and(|critter| critter.hostile) => " (hostile)".into(),
            _ if object.count > 1 => format!(" x{}", object.count),
            _ => String::new(),
        };
        let way = names::way(here.hex, spot.hex);
        lines.push(format!("  {symbol}  {title}{note}, {way}"));
    }
    lines.join("\n")
}

fn destination(leads: &Destination) -> String {
    match leads {
        Destination::World => " (to the road: leave)".into(),
        Destination::Map(Some(map), _) => format!(" (to {map})"),
        Destination::Map(None, _) => String::new(),
    }
}

/// A letter that takes two columns, as Chinese ones do, would push its row out of line.
fn initial(name: &str) -> char {
    let fits = |letter: &char| textwrap::core::display_width(&letter.to_string()) == 1;
    let first = name.chars().find(|letter| letter.is_alphabetic());
    first.filter(fits).unwrap_or('c')
}

#[test]
fn an_initial_is_one_column_wide() {
    assert_eq!(["'Érin", "Рате", "兢货"].map(initial), ['É', 'Р', 'c']);
}
