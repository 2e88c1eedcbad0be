//! The options screen. A change holds at once, and is kept.

use super::Screen;
use crate::context::Context;
use crate::options::Pace;
use crate::widgets::{Button, Sheet, focus_first, heading};
use egui::Ui;
use strum::VariantArray;

pub struct OptionsSheet;

impl Screen for OptionsSheet {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_closed = Sheet::new("Options", 560.0, 0.0).show(ui, cx, |ui, cx| {
            let before = cx.options.clone();
            show_options(ui, cx);
            if cx.options != before {
                let kept = cx.options.keep(&mut *cx.host);
                cx.unless_refused(kept);
            }
        });
        if is_closed {
            cx.panel = None;
        }
    }
}

fn show_options(ui: &mut Ui, cx: &mut Context) {
    heading(ui, "Sound");
    ui.spacing_mut().slider_width = 340.0;
    let options = &mut cx.options;
    for (name, volume) in [
        ("Music", &mut options.music),
        ("Effects", &mut options.effects),
        ("Speech", &mut options.speech),
    ] {
        row(ui, name, |ui, label| {
            let slider = egui::Slider::new(volume, 0..=100)
                .step_by(5.0)
                .show_value(false);
            focus_first(&ui.add(slider).labelled_by(label));
            ui.weak(format!("{volume}%"));
        });
    }
    ui.add_space(8.0);
    heading(ui, "Pace");
    cx.options.pace = choose_pace(ui, cx, "Movement", cx.options.pace);
    cx.options.text_pace = choose_pace(ui, cx, "Text", cx.options.text_pace);
    ui.add_space(8.0);
    heading(ui, "Game");
    ui.checkbox(
        &mut cx.options.autosave,
        "Save by itself on reaching a new place",
    );
    let mut is_full = super::menu::is_full_screen(ui);
    if cx.host.can_quit() && ui.checkbox(&mut is_full, "Full screen (F11)").changed() {
        ui.ctx()
            .send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_full));
    }
}

fn choose_pace(ui: &mut Ui, cx: &Context, name: &str, mut chosen: Pace) -> Pace {
    row(ui, name, |ui, _| {
        for &pace in Pace::VARIANTS {
            let button = Button::new(pace.to_string()).size(96.0, 30.0);
            if button.lit(pace == chosen).pressed(ui, cx) {
                chosen = pace;
            }
        }
    });
    chosen
}

fn row(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui, egui::Id)) {
    ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.add_space(120.0 - label.rect.width());
        controls(ui, label.id);
    });
}
