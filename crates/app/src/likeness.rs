//! From what the engine knows of someone's looks to what a portrait is painted from.

use wayworn_engine::Playthrough;
use wayworn_engine::object::ObjectId;
use wayworn_render::portrait::Sitter;

pub fn sitter(play: &Playthrough, id: ObjectId) -> Sitter {
    let likeness = play.likeness(id);
    Sitter {
        name: likeness.name,
        art: likeness.art,
        words: likeness.words,
        is_critter: likeness.is_critter,
        is_woman: likeness.is_woman,
        is_guess: likeness.is_guess,
    }
}
