//! Saves that someone has edited and given a new checksum.

use crate::samples::{game_with, mod_with, seed};
use crate::{Target, playing};
use serde_json::Value;
use std::sync::LazyLock;
use wayworn_engine::{Game, Playthrough};

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    Target { name: "save", run: load, seeds: || SAVES.iter().map(|it| it.to_string().into()).collect() },
    Target { name: "save_values", run: edit, seeds: || (0..SAVES.len() as u8).map(|it| vec![it, 0, 9, 1]).collect() },
];

static GAMES: LazyLock<[Game; 2]> =
    LazyLock::new(|| [game_with, mod_with].map(|with| Game::open(with(&[], &[])).unwrap()));

/// The first two saves of each game in each mode that random play comes to.
static SAVES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut saves = std::collections::BTreeMap::new();
    for (game, seed) in GAMES
        .iter()
        .flat_map(|game| (0..12).map(move |seed| (game, seed)))
    {
        let mut play = playing::new_game(game, seed);
        play.begin(game.maps().nth(seed as usize % 2).cloned());
        for turn in 0..40 {
            playing::wander(&mut play, seed * 100 + turn, 1);
            if let Ok(save) = play.save() {
                let key = (game.is_mod(), format!("{:?}", play.mode()), turn / 20);
                saves.entry(key).or_insert(save);
            }
        }
    }
    let body = |save: Vec<u8>| serde_json::from_slice::<Value>(&save).unwrap()["save"].take();
    saves.into_values().map(body).collect()
});

fn load(body: &[u8]) {
    let checksum = crc32fast::hash(body);
    let head = format!(r#"{{"wayworn_save":1,"checksum":{checksum},"save":"#);
    let save = [head.as_bytes(), body, b"}"].concat();
    for game in &*GAMES {
        if let Ok(play) = Playthrough::load(game, &save) {
            playing::play_on(play, seed(body));
        }
    }
}

fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Array(all) => (0..)
            .zip(all)
            .for_each(|(at, it)| pointers(it, format!("{path}/{at}"), found)),
        Value::Object(all) => all
            .iter()
            .for_each(|(key, it)| pointers(it, format!("{path}/{key}"), found)),
        _ => {}
    }
    found.push(path);
}

/// Keeps the JSON whole: a byte picks a save, and each three after it a place and what to put there.
fn edit(bytes: &[u8]) {
    const NUMBERS: [i64; 12] = [
        0,
        1,
        2,
        3,
        7,
        -1,
        255,
        40_000,
        i32::MIN as i64,
        i32::MAX as i64,
        u32::MAX as i64,
        i64::MAX,
    ];
    let Some((&which, edits)) = bytes.split_first() else {
        return;
    };
    let mut save = SAVES[usize::from(which) % SAVES.len()].clone();
    let mut places = Vec::new();
    pointers(&save, String::new(), &mut places);
    for &[high, low, how] in edits.as_chunks().0.iter().take(4) {
        let place = &places[usize::from(u16::from_be_bytes([high, low])) % places.len()];
        let how = usize::from(how);
        match save.pointer_mut(place) {
            Some(Value::Bool(flag)) => *flag ^= true,
            Some(Value::String(text)) => *text = ["", "yard", "cellar", "town"][how % 4].into(),
            Some(Value::Array(all)) if how % 3 == 0 => all.extend(all.first().cloned()),
            Some(Value::Array(all)) => all.truncate(how % 3 - 1),
            Some(value @ Value::Object(_)) => *value = Value::Null,
            Some(value) => *value = NUMBERS[how % NUMBERS.len()].into(),
            None => {}
        }
    }
    load(save.to_string().as_bytes());
}
