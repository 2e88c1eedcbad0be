//! One item, described.

use super::facts::{Fact, facts};
use super::{ItemIcons, name};
use crate::context::Context;
use crate::theme;
use crate::widgets::{Piece, Skin, within};
use egui::text::LayoutJob;
use egui::{Align, Label, Layout, RichText, ScrollArea, TextFormat, Ui, vec2};
use wayworn_engine::Playthrough;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;

/// Fills a tall `ui`.
pub fn show_details(ui: &mut Ui, cx: &mut Context, play: &Playthrough, item: ObjectId) {
    let (_, stage) = ui.allocate_space(vec2(ui.available_width(), 108.0));
    ui.painter().add(Skin::shape(ui, Piece::Well, stage));
    ItemIcons::paint(cx, ui.painter(), stage.shrink(6.0), play, item);
    ScrollArea::vertical()
        .id_salt(item.0)
        .auto_shrink(false)
        .show(ui, |ui| {
            ui.label(title(play, item));
            ui.label(description(play, item));
            ui.separator();
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 21.0;
            let one = Lot { item, count: 1 };
            let plain = [
                ("Weight", play.weight_of(one)),
                ("Worth", play.cost_of(one)),
            ];
            let plain = plain.map(|(label, value)| Fact::new(label, value));
            let facts = facts(play, item);
            if facts.iter().any(|fact| fact.rival.is_some()) {
                ui.with_layout(Layout::top_down(Align::Max), |ui| {
                    ui.small("now → with this")
                });
            }
            for fact in facts.iter().chain(&plain) {
                ui.horizontal(|ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let mut figure = LayoutJob::default();
                        append_figure(&mut figure, fact);
                        ui.label(figure);
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(
                                Label::new(RichText::new(&fact.label).size(14.0).weak()).truncate(),
                            );
                        });
                    });
                });
            }
        });
}

/// Fills a wide `ui`, about 76 points high.
pub fn show_summary(ui: &mut Ui, cx: &mut Context, play: &Playthrough, item: ObjectId) {
    let whole = ui.available_rect_before_wrap();
    let (icon, text) = whole.split_left_right_at_x(whole.left() + 84.0);
    ItemIcons::paint(cx, ui.painter(), icon.shrink2(vec2(6.0, 12.0)), play, item);
    within(ui, text, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add(Label::new(title(play, item)).truncate());
        ui.add(Label::new(description(play, item)).truncate());
        let mut figures = LayoutJob::default();
        for fact in facts(play, item) {
            let gap = if figures.is_empty() { 0.0 } else { 20.0 };
            figures.append(&format!("{} ", fact.label), gap, format(theme::QUIET));
            append_figure(&mut figures, &fact);
        }
        ui.add(Label::new(figures).truncate());
    });
}

fn title(play: &Playthrough, item: ObjectId) -> RichText {
    RichText::new(name(play, item))
        .font(theme::serif(17.0))
        .color(theme::ACCENT)
}

fn description(play: &Playthrough, item: ObjectId) -> RichText {
    let is_guess = play.prototype_of(item).is_some_and(|it| it.stand_in);
    let mark = if is_guess {
        "(A stand-in: its figures are guesses.) "
    } else {
        ""
    };
    RichText::new(format!("{mark}{}", play.description_of(item))).size(14.0)
}

/// `2–8 → 4–12`, where the first is the figure of what the player has ready.
fn append_figure(job: &mut LayoutJob, fact: &Fact) {
    if let Some((rival, _)) = &fact.rival {
        job.append(&format!("{rival} → "), 0.0, format(theme::QUIET));
    }
    let colour = fact.rival.as_ref().map_or(theme::TEXT, |it| it.1);
    job.append(&fact.value, 0.0, format(colour));
}

fn format(colour: egui::Color32) -> TextFormat {
    TextFormat::simple(theme::sans(14.0), colour)
}
