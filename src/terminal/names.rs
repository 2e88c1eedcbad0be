//! How the player names things: objects, counts and directions.

use wayworn_engine::object::{Object, ObjectId, Role};
use wayworn_engine::{Playthrough, Refusal};
use wayworn_formats::proto::ObjectKind;

#[derive(Clone, Copy)]
pub enum Among {
    /// The party's level of the map, and what the player carries.
    Surroundings,
    Inside(ObjectId),
}

/// The nearest object that answers to `name`; `rat 2` is the second nearest. Whole names
/// come before parts of names, and a script's name or `#ID` serves too.
pub fn find(play: &Playthrough, name: &str, among: Among) -> Result<ObjectId, Refusal> {
    let name = name.strip_prefix("the ").unwrap_or(name);
    if let Some(id) = name.strip_prefix('#').and_then(|id| id.parse().ok()) {
        return Ok(ObjectId(id));
    }
    match name {
        "" => return Err(Refusal("Say what, by its name.".into())),
        "me" | "self" | "myself" => return Ok(ObjectId::PLAYER),
        _ => {}
    }
    let candidates = match among {
        Among::Surroundings => surroundings(play)
            .into_iter()
            .chain(inside(play, ObjectId::PLAYER))
            .collect(),
        Among::Inside(holder) => inside(play, holder),
    };
    let numbered = name
        .rsplit_once(' ')
        .and_then(|(stem, number)| Some((stem, number.parse::<usize>().ok()?.checked_sub(1)?)));
    let answers_to = |id, wanted: &str, is_whole: bool| {
        let starts_a_word = |name: &str| format!(" {name}").contains(&format!(" {wanted}"));
        names_of(play, id).any(|name| name == wanted || !is_whole && starts_a_word(&name))
    };
    let found = [true, false].into_iter().find_map(|is_whole| {
        [(name, 0)]
            .into_iter()
            .chain(numbered)
            .find_map(|(wanted, skip)| {
                candidates
                    .iter()
                    .copied()
                    .filter(|id| answers_to(*id, wanted, is_whole))
                    .nth(skip)
            })
    });
    found.ok_or_else(|| {
        Refusal(match among {
            Among::Inside(ObjectId::PLAYER) => format!("You have no {name}."),
            _ => format!("You see no {name}."),
        })
    })
}

/// What lies on the player's level, nearest first, but for walls and the player.
pub fn surroundings(play: &Playthrough) -> Vec<ObjectId> {
    let is_nameable = |object: &Object| {
        let is_marker = matches!(object.pid.kind(), Some(ObjectKind::Wall | ObjectKind::Misc));
        !object.is_hidden()
            && object.spot().is_some()
            && (!is_marker || object.script.is_some() || matches!(object.role, Role::Exit(_)))
    };
    let others = play
        .objects()
        .iter()
        .filter(|(id, object)| *id != ObjectId::PLAYER && is_nameable(object));
    let mut near: Vec<_> = others
        .filter_map(|(id, _)| Some((play.distance(ObjectId::PLAYER, id)?, id)))
        .collect();
    near.sort_unstable();
    near.into_iter().map(|(_, id)| id).collect()
}

fn inside(play: &Playthrough, holder: ObjectId) -> Vec<ObjectId> {
    play.objects().inside(holder).map(|(id, _)| id).collect()
}

/// What the terminal calls an object. A body is told apart from the living.
pub fn title(play: &Playthrough, id: ObjectId) -> String {
    match play.critter(id) {
        Some(critter) if critter.is_dead() => format!("dead {}", play.name_of(id)),
        _ => play.name_of(id),
    }
}

fn names_of(play: &Playthrough, id: ObjectId) -> impl Iterator<Item = String> {
    let object = play.objects().get(id);
    let script = object.and_then(|object| play.game().script_name(object.script.as_ref()?.id));
    let script = script.filter(|_| play.game().is_mod()).map(str::to_owned);
    [title(play, id).to_lowercase()].into_iter().chain(script)
}

/// Splits `3 bolts` into its count and its name.
pub fn counted(text: &str) -> (Option<u32>, &str) {
    let split = text
        .split_once(' ')
        .and_then(|(count, name)| Some((Some(count.parse().ok()?), name)));
    split.unwrap_or((None, text))
}

const HEADINGS: [(&str, &str, i32, i32); 8] = [
    ("north", "n", 0, -1),
    ("northeast", "ne", 1, -1),
    ("east", "e", 1, 0),
    ("southeast", "se", 1, 1),
    ("south", "s", 0, 1),
    ("southwest", "sw", -1, 1),
    ("west", "w", -1, 0),
    ("northwest", "nw", -1, -1),
];

/// One step east and south, for a compass point.
pub fn heading(word: &str) -> Option<(i32, i32)> {
    let word = word.replace('-', "");
    let found = HEADINGS
        .iter()
        .find(|(long, short, ..)| word == *long || word == *short);
    found.map(|(.., east, south)| (*east, *south))
}

/// The place that `north 3` or `12,7` means to someone at `from`.
pub fn position(text: &str, from: (i32, i32)) -> Option<(i32, i32)> {
    let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
    if let Some((x, y)) = text.split_once(',') {
        return number(x).zip(number(y));
    }
    let (way, steps) = text.split_once(' ').unwrap_or((text, "1"));
    let ((east, south), steps) = heading(way).zip(number(steps))?;
    Some((from.0 + east * steps, from.1 + south * steps))
}

/// The compass point nearest to a displacement.
pub fn bearing(east: i32, south: i32) -> &'static str {
    let sign = |along: i32, across: i32| {
        if 2 * along.abs() < across.abs() {
            0
        } else {
            along.signum()
        }
    };
    let step = (sign(east, south), sign(south, east));
    let found = HEADINGS
        .iter()
        .find(|(.., east, south)| (*east, *south) == step);
    found.map_or("here", |(long, ..)| long)
}
