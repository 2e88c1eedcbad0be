//! The quest log, by place, with what is still to do first.

use super::Screen;
use crate::context::Context;
use crate::theme;
use crate::widgets::{Sheet, heading, scroll_by_keys};
use egui::{Key, Label, RichText, ScrollArea, Ui, vec2};
use wayworn_engine::Playthrough;

const HEIGHT: f32 = 520.0;

pub struct Quests;

struct Place<'a> {
    name: &'a str,
    /// Whether each is done, and its text.
    quests: Vec<(bool, &'a str)>,
}

impl Screen for Quests {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if Sheet::new("Quests", 720.0, HEIGHT).show(ui, cx, |ui, cx| show_log(ui, cx)) {
            cx.panel = None;
        }
    }
}

fn by_place(play: &Playthrough) -> Vec<Place<'_>> {
    let mut places: Vec<Place> = Vec::new();
    for (quest, is_done) in play.quests() {
        let entry = (is_done, quest.text.as_str());
        match places.iter_mut().find(|place| place.name == quest.place) {
            Some(place) => place.quests.push(entry),
            None => places.push(Place {
                name: &quest.place,
                quests: vec![entry],
            }),
        }
    }
    places
        .iter_mut()
        .for_each(|place| place.quests.sort_by_key(|it| it.0));
    places.sort_by_key(|place| place.quests[0].0);
    places
}

fn show_log(ui: &mut Ui, cx: &Context) {
    let places = by_place(cx.play());
    if places.is_empty() {
        ui.centered_and_justified(|ui| ui.weak("Nobody has asked anything of you yet."));
        return;
    }
    let done = cx.play().quests().filter(|it| it.1).count();
    ui.weak(format!(
        "{} to do, {done} done",
        cx.play().quests().count() - done
    ));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        scroll_by_keys(ui, cx, [Key::ArrowUp, Key::ArrowDown], 60.0);
        scroll_by_keys(ui, cx, [Key::PageUp, Key::PageDown], HEIGHT - 80.0);
        for place in &places {
            ui.add_space(8.0);
            heading(
                ui,
                if place.name.is_empty() {
                    "On the way"
                } else {
                    place.name
                },
            );
            for &(is_done, text) in &place.quests {
                let (mark, colours) = match is_done {
                    true => ("✓", [theme::GOOD, theme::QUIET.gamma_multiply(0.8)]),
                    false => ("◆", [theme::ACCENT, theme::TEXT]),
                };
                ui.horizontal_top(|ui| {
                    ui.add_sized(
                        vec2(24.0, 18.0),
                        Label::new(RichText::new(mark).color(colours[0])),
                    );
                    ui.add(Label::new(RichText::new(text).color(colours[1])).wrap());
                });
            }
        }
    });
}
