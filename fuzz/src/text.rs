//! Text files other than scripts and maps.

use crate::Target;
use crate::playing::{play, travel};
use crate::samples::{ending, game_with, mod_with, seed};
use std::sync::LazyLock;
use wayworn_check::scenario::Scenario;
use wayworn_engine::Game;
use wayworn_formats::text::{self, CodePage};
use wayworn_formats::{lists, msg};
use wayworn_worldgen::{Settings, Size, Sketch};

#[rustfmt::skip]
pub const TARGETS: &[Target] = &[
    Target { name: "msg", run: messages, seeds: || ending(&[".msg"]) },
    Target { name: "lists", run: lists, seeds: || ending(&[".lst", ".gam", ".ini", "ai.txt", "quests.txt"]) },
    Target { name: "worldmap", run: |it| travel(mod_with(&["data/worldmap.txt"], it), seed(it)), seeds: || ending(&["worldmap.txt"]) },
    Target { name: "places", run: places, seeds: || ending(&["city.txt", "maps.txt"]) },
    Target { name: "encounters", run: |it| travel(game_with(&["world/encounters.txt"], it), seed(it)), seeds: || ending(&["encounters.txt"]) },
    Target { name: "drawn_world", run: |it| travel(game_with(&["world/map.txt"], it), seed(it)), seeds: || ending(&["world/map.txt"]) },
    Target { name: "toml", run: toml, seeds: || ending(&[".toml"]) },
    Target { name: "scenario", run: scenario, seeds: || ending(&[".scenario"]) },
    Target { name: "sketch", run: sketch, seeds: || ending(&["sketch.txt"]) },
];

fn messages(bytes: &[u8]) {
    for name in ["utf-8", "cp1252", "cp1258", "cp936"] {
        let code_page = CodePage::from_name(name).unwrap();
        for warning in msg::warnings(bytes, code_page) {
            _ = warning.to_string();
        }
        if let Ok(messages) = msg::Messages::parse(bytes, code_page) {
            for message in messages.iter() {
                assert_eq!(messages.text(message.id), Some(message.text));
                _ = code_page.encode(message.text);
            }
        }
    }
}

fn lists(bytes: &[u8]) {
    lists::parse_lst(&CodePage::WESTERN.decode(bytes));
    let paths = [
        "scripts/scripts.lst",
        "proto/items/items.lst",
        "art/critters/critters.lst",
        "data/vault13.gam",
        "maps/town.gam",
        "data/ai.txt",
        "data/quests.txt",
        "data/endgame.txt",
        "guard.ini",
    ];
    if let Some(game) = play(mod_with(&paths, bytes), Some("town"), seed(bytes)) {
        crate::playing::new_game(&game, 0).epilogue();
    }
}

fn places(bytes: &[u8]) {
    for path in ["data/city.txt", "data/maps.txt"] {
        travel(mod_with(&[path], bytes), seed(bytes));
    }
}

fn toml(bytes: &[u8]) {
    for path in ["wayworn.toml", "items.toml", "critters.toml"] {
        play(game_with(&[path], bytes), None, seed(bytes));
    }
}

fn scenario(bytes: &[u8]) {
    static GAMES: LazyLock<[Game; 2]> =
        LazyLock::new(|| [game_with, mod_with].map(|with| Game::open(with(&[], &[])).unwrap()));
    let Ok(text) = text::read(bytes) else { return };
    for game in &*GAMES {
        for scenario in Scenario::read_all(game, &text).unwrap_or_default() {
            scenario.run(game);
        }
    }
}

fn sketch(bytes: &[u8]) {
    if let Ok(sketch) = Sketch::parse(&String::from_utf8_lossy(bytes)) {
        let settings = Settings {
            seed: seed(bytes),
            size: Size::new(24, 16).unwrap(),
            sketch: Some(sketch),
            ..Settings::default()
        };
        _ = wayworn_worldgen::generate(&settings, |_| {});
    }
}
