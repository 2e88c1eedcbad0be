//! The title screen.

use crate::context::{Context, Panel, Stage};
use crate::vista::Vista;
use crate::widgets::Button;
use crate::{saves, theme};
use egui::{Align2, Key, Rect, Ui, pos2, vec2};

#[derive(Default)]
pub struct Title {
    vista: Vista,
}

impl Title {
    pub fn show_backdrop(&mut self, ui: &Ui, cx: &mut Context) {
        self.vista.show(ui, cx, &title_picture(cx));
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.show_backdrop(ui, cx);
        let whole = ui.max_rect();
        let at = |share| pos2(whole.center().x, whole.height() * share);
        show_name(ui, cx.game().title(), at(0.21));
        let credit = whole.right_bottom() - vec2(14.0, 10.0);
        let (font, colour) = (theme::sans(12.0), theme::TEXT.gamma_multiply(0.7));
        ui.painter().text(
            credit,
            Align2::RIGHT_BOTTOM,
            "Made with Wayworn",
            font,
            colour,
        );

        let menu = Rect::from_min_size(at(0.62) - vec2(130.0, 0.0), vec2(260.0, 320.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(menu), |ui| {
            show_menu(ui, cx)
        });
    }
}

pub fn title_picture(cx: &Context) -> String {
    cx.game()
        .title_picture()
        .unwrap_or("traveller dusk")
        .to_owned()
}

fn show_name(ui: &Ui, name: &str, centre: egui::Pos2) {
    let size = if name.chars().count() > 22 {
        44.0
    } else {
        72.0
    };
    let (font, colour) = (theme::serif(size), egui::Color32::PLACEHOLDER);
    let mut job = egui::text::LayoutJob::simple(name.into(), font, colour, 940.0);
    job.halign = egui::Align::Center;
    job.wrap.max_rows = 3;
    let galley = ui.painter().layout_job(job);
    let top = centre - vec2(0.0, galley.size().y / 2.0);
    for shift in [
        vec2(0.0, 5.0),
        vec2(-2.0, 1.0),
        vec2(2.0, 1.0),
        vec2(0.0, -1.0),
    ] {
        let shadow = theme::NIGHT.gamma_multiply(0.7);
        ui.painter().galley(top + shift, galley.clone(), shadow);
    }
    ui.painter().galley(top, galley, theme::TEXT);
}

fn show_menu(ui: &mut Ui, cx: &mut Context) {
    let button = |label, key| Button::new(label).key(key).size(260.0, 40.0);
    let newest = saves::list(&*cx.host).into_iter().next();
    if let Some((name, _)) = &newest
        && button("Continue", Key::C).pressed_first(ui, cx)
    {
        cx.load(&name.to_string());
    }
    if button("New game", Key::N).pressed_first(ui, cx) {
        cx.stage = Stage::Creation;
    }
    if newest.is_some() && button("Load", Key::L).pressed(ui, cx) {
        cx.panel = Some(Panel::Load);
    }
    for (label, key, panel) in [
        ("Options", Key::O, Panel::Options),
        ("Help", Key::H, Panel::Help),
    ] {
        if button(label, key).pressed(ui, cx) {
            cx.panel = Some(panel);
        }
    }
    if cx.host.can_quit() && button("Quit", Key::Q).pressed(ui, cx) {
        ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
    }
}
