//! What the player holds and wears, and the figures that follow from it.

use super::{GEAR, PACK};
use crate::context::Context;
use crate::goods::{self, dropped_on, show_stack};
use crate::theme;
use crate::widgets::{Likenesses, Piece, Skin, heading, health, within};
use egui::{Align2, RichText, Ui, vec2};
use wayworn_engine::character::Stat;
use wayworn_engine::object::{ObjectId, Slot};
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;

pub enum Wish {
    Choose(Lot),
    Do(Command),
}

pub fn show(ui: &mut Ui, cx: &mut Context, play: &Playthrough) -> Option<Wish> {
    let width = ui.available_width();
    ui.vertical_centered(|ui| {
        let (_, face) = ui.allocate_space(vec2(166.0, 166.0));
        Likenesses::paint(ui, cx, face, play.likeness(PLAYER));
    });
    health(ui, play, PLAYER, vec2(width, 22.0), "Health ");
    goods::show_load(ui, play, PLAYER, 0);
    let arms = play.arms(PLAYER).weapon;
    let stat = |stat| play.stat(PLAYER, stat);
    let attack = format!(
        "Damage {}, for {} action points",
        goods::span(&arms.damage),
        arms.action_points
    );
    let stops = match [Stat::DamageThreshold, Stat::DamageResistance].map(stat) {
        [0, 0] => String::new(),
        [0, share] => format!(". Stops {share}% of each wound."),
        [points, share] => format!(". Stops {points} of each wound, and {share}% of the rest."),
    };
    let defence = format!("Armour class {}{stops}", stat(Stat::ArmourClass));
    let mut wish = None;
    for (slot, title, bare, figures) in [
        (Slot::RightHand, "In hand", "Bare hands", attack),
        (Slot::Worn, "Worn", "No armour", defence),
    ] {
        ui.add_space(6.0);
        heading(ui, title);
        let (_, place) = ui.allocate_space(vec2(width, 60.0));
        ui.painter().add(Skin::shape(ui, Piece::Well, place));
        if let Some((item, _)) = play.objects().in_slot(PLAYER, slot) {
            let lot = Lot { item, count: 1 };
            let row = within(ui, place.shrink(4.0), |ui| {
                show_stack(ui, cx, play, GEAR, lot, "", false)
            });
            if row.double_clicked() || row.secondary_clicked() {
                wish = Some(Wish::Do(Command::Unequip { item }));
            } else if row.clicked() {
                wish = Some(Wish::Choose(lot));
            }
        } else {
            ui.painter().text(
                place.center(),
                Align2::CENTER_CENTER,
                bare,
                theme::sans(14.0),
                theme::QUIET,
            );
        }
        ui.label(RichText::new(figures).size(13.0).weak());
    }
    let dropped = dropped_on(ui, ui.max_rect().expand(4.0), &[PACK]);
    dropped
        .map(|lot| Wish::Do(Command::Equip { item: lot.item }))
        .or(wish)
}
