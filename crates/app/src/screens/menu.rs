//! The menu of a game in play, and the keys that work everywhere.

use super::Screen;
use crate::context::{Context, Panel, Stage};
use crate::log::Tone;
use crate::saves;
use crate::widgets::{Button, Sheet};
use egui::{Key, Modifiers, Ui, ViewportCommand};
use wayworn_engine::SaveName;

const WIDTH: f32 = 280.0;

#[derive(Default)]
pub struct Menu {
    is_leaving: bool,
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = if self.is_leaving { "Leave?" } else { "Menu" };
        let is_closed =
            Sheet::new(title, WIDTH, 0.0).show(ui, cx, |ui, cx| match self.is_leaving {
                true => show_leaving(ui, cx),
                false => self.show_choices(ui, cx),
            });
        if is_closed {
            cx.panel = None;
        }
    }
}

impl Menu {
    fn show_choices(&mut self, ui: &mut Ui, cx: &mut Context) {
        if button("Resume", Key::R).pressed_first(ui, cx) {
            cx.panel = None;
        }
        for (label, key, panel, is_enabled) in [
            (
                "Save",
                Key::S,
                Panel::Save,
                cx.play().conversation().is_none(),
            ),
            ("Load", Key::L, Panel::Load, true),
            ("Options", Key::O, Panel::Options, true),
            ("Help", Key::H, Panel::Help, true),
        ] {
            if button(label, key).enabled(is_enabled).pressed(ui, cx) {
                cx.panel = Some(panel);
            }
        }
        self.is_leaving = button("Leave the game", Key::Q).pressed(ui, cx);
    }
}

fn show_leaving(ui: &mut Ui, cx: &mut Context) {
    ui.label("Anything since your last save will be lost, unless you save first.");
    ui.add_space(4.0);
    let can_save = cx.play().conversation().is_none();
    let has_saved = button("Save and leave", Key::S)
        .enabled(can_save)
        .pressed_first(ui, cx)
        && cx.save(saves::AUTOMATIC);
    if has_saved | button("Leave without saving", Key::L).pressed(ui, cx) {
        (cx.stage, cx.panel) = (Stage::Title, None);
    }
}

fn button(label: &str, key: Key) -> Button {
    Button::new(label).key(key).size(WIDTH, 38.0)
}

pub fn obey_function_keys(ui: &Ui, cx: &mut Context) {
    let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if pressed(Key::F6) && cx.stage == Stage::Playing && cx.save(SaveName::QUICK) {
        cx.toast(Tone::Good, "Saved.");
    }
    if pressed(Key::F7) {
        cx.load(SaveName::QUICK);
    }
    if cx.host.can_quit() && pressed(Key::F11) {
        let command = ViewportCommand::Fullscreen(!is_full_screen(ui));
        ui.ctx().send_viewport_cmd(command);
    }
    cx.author.is_open ^= cx.author.is_allowed && pressed(Key::F2);
}

pub fn is_full_screen(ui: &Ui) -> bool {
    ui.input(|input| input.viewport().fullscreen == Some(true))
}
