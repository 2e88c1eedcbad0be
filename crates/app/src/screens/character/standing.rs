//! Who the player is, how far on, how hurt, and with whom.

use super::{PLAYER, section};
use crate::context::Context;
use crate::widgets::{Entry, Hint, Likenesses, health, meter};
use crate::{goods, theme};
use egui::{Label, RichText, ScrollArea, Ui, vec2};
use wayworn_engine::Playthrough;
use wayworn_engine::character::{Explained, Progress, Stat};
use wayworn_engine::object::{Injuries, ObjectId};
use wayworn_render::canvas::palette;

const INJURIES: [(Injuries, &str); 5] = [
    (Injuries::LEFT_ARM, "Left arm crippled"),
    (Injuries::RIGHT_ARM, "Right arm crippled"),
    (Injuries::LEFT_LEG, "Left leg crippled"),
    (Injuries::RIGHT_LEG, "Right leg crippled"),
    (Injuries::BLIND, "Blinded"),
];

pub fn show(ui: &mut Ui, cx: &mut Context, play: &Playthrough, hint: &mut Hint) {
    let bar = vec2(ui.available_width(), 22.0);
    ui.vertical_centered(|ui| {
        let (_, face) = ui.allocate_space(vec2(166.0, 166.0));
        Likenesses::paint(ui, cx, face, play.likeness(PLAYER));
        let name = RichText::new(goods::name(play, PLAYER)).font(theme::serif(18.0));
        ui.add(Label::new(name.color(theme::ACCENT)).truncate());
        ui.weak(format!(
            "Level {}  ·  {} game",
            play.progress().level,
            play.difficulty().title()
        ));
    });
    health(ui, play, PLAYER, bar, "Health ");
    let Progress {
        level, experience, ..
    } = *play.progress();
    let [last, next] = [level, level + 1].map(Progress::experience_for);
    let share = (experience - last) as f32 / (next - last).max(1) as f32;
    meter(
        ui,
        bar,
        share,
        &palette::SKY,
        &format!("Experience {experience} / {next}"),
    );

    ScrollArea::vertical().id_salt("standing").show(ui, |ui| {
        show_injuries(ui, play, PLAYER);
        for stat in [Stat::Poison, Stat::Radiation] {
            if let dose @ 1.. = play.stat(PLAYER, stat) {
                Entry::new(stat, dose).colour(theme::BAD).show(ui, hint);
            }
        }
        for (place, id) in play.living_party().skip(1).enumerate() {
            ui.add_space(6.0);
            if place == 0 {
                section(ui, "With you", 0, "");
            }
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(Label::new(goods::name(play, id)).truncate());
            health(ui, play, id, vec2(ui.available_width(), 18.0), "");
            let weapon = play.weapon_title(id);
            ui.add(Label::new(RichText::new(weapon).size(12.5).weak()).truncate());
            show_injuries(ui, play, id);
        }
    });
}

fn show_injuries(ui: &mut Ui, play: &Playthrough, id: ObjectId) {
    for (_, name) in INJURIES
        .iter()
        .filter(|it| play.injuries(id).contains(it.0))
    {
        ui.label(RichText::new(*name).size(14.0).color(theme::BAD))
            .on_hover_text("The Doctor skill mends this.");
    }
}
