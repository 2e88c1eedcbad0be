//! Words over a picture: the introduction, the ending, and death.

use super::Screen;
use super::title::title_picture;
use crate::context::{Context, Panel, Stage};
use crate::vista::Vista;
use crate::widgets::{Button, Piece, framed};
use crate::{saves, theme};
use egui::{Align2, Key, RichText, Ui};
use wayworn_engine::object::ObjectId;

const WIDTH: f32 = 720.0;

#[derive(Default)]
pub struct Slides {
    vista: Vista,
    /// How many of the ending's slides have been read.
    read: usize,
}

impl Screen for Slides {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let player = cx.play().critter(ObjectId::PLAYER);
        match cx.stage {
            Stage::Introduction => self.show_introduction(ui, cx),
            _ if player.is_some_and(|player| player.is_dead()) => self.show_death(ui, cx),
            _ => self.show_ending(ui, cx),
        }
    }

    fn forget(&mut self) {
        self.read = 0;
    }
}

impl Slides {
    fn show_introduction(&mut self, ui: &mut Ui, cx: &mut Context) {
        let game = cx.game().clone();
        let mut is_read = game.intro().is_none();
        if let Some(text) = game.intro() {
            self.vista.show(ui, cx, &title_picture(cx));
            caption(ui, game.title(), text, |ui| {
                is_read = go_on(ui, cx, "Set out")
            });
        }
        if is_read {
            let mut play = cx.play().clone();
            play.begin(None);
            cx.resume(play);
        }
    }

    fn show_death(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.vista.show(ui, cx, "death");
        let last_words = cx.log.lines().rev().take(3).map(|(_, text)| text.as_str());
        let mut last_words: Vec<_> = last_words.collect();
        last_words.reverse();
        caption(ui, "You have died", &last_words.join("\n"), |ui| {
            let newest = saves::list(&*cx.host).into_iter().next();
            if let Some((name, _)) = newest {
                if Button::new("Load the last save")
                    .key(Key::C)
                    .pressed_first(ui, cx)
                {
                    cx.load(&name.to_string());
                }
                if Button::new("Load another").key(Key::L).pressed(ui, cx) {
                    cx.panel = Some(Panel::Load);
                }
            }
            to_title(ui, cx);
        });
    }

    fn show_ending(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(slide) = cx.play().epilogue().get(self.read) {
            self.vista.show(ui, cx, &slide.picture);
            caption(ui, &slide.title, &slide.text, |ui| {
                self.read += usize::from(go_on(ui, cx, "Go on"));
            });
            return;
        }
        self.vista.show(ui, cx, &title_picture(cx));
        let days = wayworn_engine::words::count(cx.play().clock().days() + 1, "day");
        let level = cx.play().progress().level;
        let text = format!("Your story took {days}, and you reached level {level}.");
        caption(ui, "The End", &text, |ui| to_title(ui, cx));
    }
}

fn go_on(ui: &mut Ui, cx: &Context, label: &str) -> bool {
    let button = Button::new(label).key(Key::Enter).size(160.0, 32.0);
    button.pressed_first(ui, cx)
}

fn to_title(ui: &mut Ui, cx: &mut Context) {
    if Button::new("Back to the title")
        .key(Key::T)
        .pressed_first(ui, cx)
    {
        cx.stage = Stage::Title;
    }
}

/// The buttons go from right to left.
fn caption(ui: &Ui, title: &str, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::unique(("caption", title, text))).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -28.0])
        .show(ui.ctx(), |ui| {
            framed(ui, Piece::Panel, egui::Margin::symmetric(32, 22), |ui| {
                ui.set_width(WIDTH);
                if !title.is_empty() {
                    ui.label(
                        RichText::new(title)
                            .font(theme::serif(24.0))
                            .color(theme::ACCENT),
                    );
                }
                egui::ScrollArea::vertical()
                    .max_height(360.0)
                    .min_scrolled_height(360.0)
                    .show(ui, |ui| {
                        ui.label(
                            RichText::new(text.trim())
                                .size(17.0)
                                .line_height(Some(24.0)),
                        );
                    });
                ui.add_space(4.0);
                let layout = egui::Layout::right_to_left(egui::Align::Center);
                ui.allocate_ui_with_layout(egui::vec2(WIDTH, 32.0), layout, buttons);
            });
        });
}
