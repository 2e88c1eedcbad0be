//! What the product does with a project once it has read it.

use wayworn_engine::world::{Journey, Traveller};
use wayworn_engine::{Game, Playthrough, Project, Setup, Wanderer};

const COMMANDS: usize = 20;

/// Play takes far longer than reading, so only one input in four goes on to it.
pub fn is_played(seed: u64) -> bool {
    seed.is_multiple_of(4)
}

/// Opens a project, and perhaps plays a little from `map`, or from the start. One input in 32 is also checked.
pub fn play(project: Project, map: Option<&str>, seed: u64) -> Option<Game> {
    let game = Game::open(project.clone()).ok()?;
    let map = map.map(|name| game.map_named(name)).transpose().ok()?;
    map.as_ref().map(|map| game.map(map)).transpose().ok()?;
    if !is_played(seed) {
        return Some(game);
    }
    let mut play = new_game(&game, seed);
    play.begin(map);
    play_on(play, seed);
    if seed.is_multiple_of(32) {
        _ = wayworn_check::check(project, &Default::default());
    }
    Some(game)
}

pub fn new_game(game: &Game, seed: u64) -> Playthrough {
    let settings = Vec::new();
    Playthrough::new(game, &Setup { seed, settings }).unwrap()
}

/// Whatever comes of play must be saved and loaded again.
pub fn play_on(mut play: Playthrough, seed: u64) {
    wander(&mut play, seed, COMMANDS);
    if let Ok(save) = play.save() {
        _ = Playthrough::load(play.game(), &save);
    }
}

pub fn wander(play: &mut Playthrough, seed: u64, commands: usize) {
    let mut wanderer = Wanderer::new(seed);
    for _ in 0..commands {
        let Some(command) = wanderer.choose(play) else {
            return;
        };
        _ = play.command(command);
    }
}

/// Does what `wayworn odds` does, and perhaps plays.
pub fn travel(project: Project, seed: u64) {
    let Some(game) = play(project, None, seed) else {
        return;
    };
    let (atlas, party) = (game.atlas(), Traveller::default());
    let mut journey = Journey::new(atlas, &party);
    for (table, _) in atlas.tables() {
        _ = journey.odds(atlas, table, &party);
    }
    for (area, _) in atlas.areas().take(2) {
        if journey.travel_to_area(atlas, area).is_ok() {
            _ = journey.forecast(atlas, &party);
        }
    }
    if !is_played(seed) {
        return;
    }
    let mut play = new_game(&game, seed);
    play.begin(None);
    _ = play.command(wayworn_engine::Command::Leave);
    play_on(play, seed);
}
