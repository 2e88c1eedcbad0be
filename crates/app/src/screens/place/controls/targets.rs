//! What the pointer or the keys mean.

use super::super::labels;
use super::super::stage::Stage;
use super::super::view::View;
use super::PLAYER;
use wayworn_engine::Playthrough;
use wayworn_engine::object::ObjectId;
use wayworn_formats::hex::Hex;
use wayworn_render::hex::{Kind, Pose};

/// How many hexes off something still counts as beside.
const BESIDE: u32 = 2;

/// What is of interest at a pixel: the living first, since all else is seen through for them.
pub fn pointed_at(
    play: &Playthrough,
    stage: &Stage,
    view: &View,
    pixel: (i32, i32),
) -> Option<ObjectId> {
    let seen = view
        .objects_at(pixel)
        .filter(|id| *id != PLAYER && stage.cast.is_notable(*id));
    let rank = |id: &ObjectId| match stage.cast.get(*id).map(|it| it.figure) {
        Some(it) if it.kind == Kind::Critter && it.pose != Pose::Dead => {
            u8::from(play.is_in_party(*id)) * 2
        }
        Some(it) if it.kind == Kind::Exit => 3,
        _ => 1,
    };
    // In a fight the ground behind friends and under the fallen is wanted more than they are.
    let is_in_the_way = |id: &ObjectId| {
        let is_dead = play.critter(*id).is_some_and(|it| it.is_dead());
        stage.turns.is_fighting() && (is_dead || play.is_in_party(*id))
    };
    seen.filter(|id| !is_in_the_way(id)).min_by_key(rank)
}

/// Nearest first, but with enemies before all else.
pub fn of_interest(play: &Playthrough, stage: &Stage) -> Vec<ObjectId> {
    let others = stage
        .cast
        .notable()
        .filter(|it| it.id != PLAYER && it.figure.kind != Kind::Exit);
    let mut all: Vec<_> = others
        .map(|it| it.id)
        .chain(labels::nearest_exits(play, stage))
        .collect();
    let enemies = play.enemies_of(PLAYER);
    all.retain(|id| enemies.is_empty() || play.critter(*id).is_none_or(|it| !it.is_dead()));
    all.sort_by_cached_key(|id| (!enemies.contains(id), play.distance(PLAYER, *id)));
    all
}

/// What the keyboard acts on until something is chosen: the nearest enemy, or what is beside the player.
pub fn at_hand(play: &Playthrough, stage: &Stage) -> Option<ObjectId> {
    if stage.turns.is_fighting() {
        return play.enemies_of(PLAYER).first().copied();
    }
    let player = stage.cast.get(PLAYER)?.figure;
    let ahead = player.hex.step(player.facing, 1);
    let near = stage.cast.notable().filter(|it| {
        player.hex.distance(it.figure.hex) <= BESIDE
            && it.figure.kind != Kind::Exit
            && !play.is_in_party(it.id)
    });
    near.min_by_key(|it| ahead.distance(it.figure.hex))
        .map(|it| it.id)
}

/// The hex that a click means: that one, or else free ground beside it on the player's side.
pub fn footing(play: &Playthrough, hex: Hex) -> Option<Hex> {
    let here = play.spot_of(PLAYER)?;
    let free = hex
        .within(BESIDE)
        .filter(|it| play.is_free(here.at(*it), Some(PLAYER)));
    free.min_by_key(|it| (it.distance(hex), it.distance(here.hex)))
}

/// The name of mere scenery at a pixel, unless it has only a made-up one.
pub fn scenery_at(
    play: &Playthrough,
    stage: &Stage,
    view: &View,
    pixel: (i32, i32),
) -> Option<String> {
    let is_scenery = |id: &ObjectId| {
        stage
            .cast
            .get(*id)
            .is_some_and(|it| it.figure.kind == Kind::Scenery)
    };
    let name = labels::title(play, view.objects_at(pixel).find(is_scenery)?);
    (!name.starts_with('[')).then_some(name)
}
