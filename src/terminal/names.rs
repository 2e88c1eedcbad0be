//! How the player names things: objects, counts and directions.

use std::collections::BTreeMap;
use wayworn_engine::object::{Object, ObjectId, Role};
use wayworn_engine::{Playthrough, Refusal};
use wayworn_formats::hex::Hex;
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
    Ok(find_all(play, name, among)?[0])
}

/// All that `name` could mean, the likeliest first. There is at least one.
pub fn find_all(play: &Playthrough, name: &str, among: Among) -> Result<Vec<ObjectId>, Refusal> {
    let name = name.strip_prefix("the ").unwrap_or(name);
    if let Some(id) = name.strip_prefix('#').and_then(|id| id.parse().ok()) {
        return Ok(vec![ObjectId(id)]);
    }
    match name {
        "" => return Err(Refusal("Say what, by its name.".into())),
        "me" | "self" | "myself" => return Ok(vec![ObjectId::PLAYER]),
        _ => {}
    }
    let candidates = match among {
        Among::Surroundings => [surroundings(play), inside(play, ObjectId::PLAYER)].concat(),
        Among::Inside(holder) => inside(play, holder),
    };
    let called = |wanted: &str, is_whole: bool| -> Vec<ObjectId> {
        let word = format!(" {wanted}");
        let fits = |name: String| name == wanted || !is_whole && format!(" {name}").contains(&word);
        let answers = |id: &ObjectId| names_of(play, *id).any(fits);
        candidates.iter().copied().filter(answers).collect()
    };
    let by_number = |is_whole| {
        let (stem, number) = name.rsplit_once(' ')?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        called(stem, is_whole).get(index).copied()
    };
    let mut found = Vec::new();
    for is_whole in [true, false] {
        found.extend(called(name, is_whole));
        if found.is_empty()
            && let Some(id) = by_number(is_whole)
        {
            return Ok(vec![id]);
        }
    }
    match among {
        _ if !found.is_empty() => Ok(found),
        Among::Inside(ObjectId::PLAYER) => Err(Refusal(format!("You have no {name}."))),
        _ => Err(Refusal(format!("You see no {name}."))),
    }
}

/// The surroundings, each with the name that [`find`] knows it by.
pub fn numbered_surroundings(play: &Playthrough) -> impl Iterator<Item = (ObjectId, String)> {
    let mut namesakes = BTreeMap::<String, usize>::new();
    surroundings(play).into_iter().map(move |id| {
        let title = title(play, id);
        let rank = namesakes.entry(title.to_lowercase()).or_default();
        *rank += 1;
        match *rank {
            1 => (id, title),
            rank => (id, format!("{title} {rank}")),
        }
    })
}

/// What lies on the player's level, nearest first, but for walls and the player.
fn surroundings(play: &Playthrough) -> Vec<ObjectId> {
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

/// `3 northeast`.
pub fn way(from: Hex, to: Hex) -> String {
    let bearing = bearing(to.column() - from.column(), to.row() - from.row());
    format!("{} {bearing}", from.distance(to))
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
