//! What the inventory, loot and barter screens show items with.

mod amount;
mod details;
mod facts;
mod icons;
mod list;
mod shelf;

pub use amount::Amount;
pub use details::{show_details, show_summary};
pub use facts::span;
pub use icons::ItemIcons;
pub use list::{Gesture, ItemList, dropped_on, show_stack};
pub use shelf::Shelf;

use crate::widgets::meter;
use egui::{Ui, vec2};
use wayworn_engine::character::Stat;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::play::Lot;
use wayworn_engine::{Playthrough, words};
use wayworn_render::canvas::palette;

pub fn name(play: &Playthrough, id: ObjectId) -> String {
    words::capitalised(&play.name_of(id))
}

/// Where an item is kept ready, if it is.
pub fn readiness(play: &Playthrough, item: ObjectId) -> Option<&'static str> {
    Some(match play.objects().get(item)?.slot? {
        Slot::RightHand => "In hand",
        Slot::LeftHand => "In the other hand",
        Slot::Worn => "Worn",
    })
}

/// The usual second line of a row.
pub fn note(play: &Playthrough, lot: Lot) -> String {
    let weight = Some(play.weight_of(lot)).filter(|weight| *weight > 0);
    let parts = [
        readiness(play, lot.item).map(str::to_owned),
        facts::gist(play, lot.item),
        weight.map(|weight| format!("Weight {weight}")),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    parts.join("  ·  ")
}

/// What a critter carries, or would with `more`, against the most that it can.
pub fn show_load(ui: &mut Ui, play: &Playthrough, id: ObjectId, more: i64) {
    let load = i64::from(play.load_of(id)) + more;
    let most = play.stat(id, Stat::CarryWeight);
    let share = load as f32 / most.max(1) as f32;
    let ramp = if share > 1.0 {
        &palette::BLOOD
    } else {
        &palette::SAND
    };
    let size = vec2(ui.available_width(), 22.0);
    meter(ui, size, share, ramp, &format!("Weight {load} / {most}"));
}
