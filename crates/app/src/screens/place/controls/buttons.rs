//! The name of the place in one corner, and the buttons along the foot of the map.

use super::super::menu::Menu;
use super::super::orders::Orders;
use super::super::stage::Stage;
use super::{Controls, PLAYER};
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Piece, framed};
use egui::{Align, Key, Layout, Margin, RichText, Sense, Ui, UiBuilder};
use strum::VariantArray;
use wayworn_engine::combat::Aim;
use wayworn_engine::{Command, Playthrough};

const HEIGHT: f32 = 30.0;
const INSET: f32 = 8.0;

impl Controls {
    pub fn show_buttons(&mut self, ui: &mut Ui, cx: &Context, stage: &Stage, orders: &mut Orders) {
        let (play, frame) = (cx.session.shown(), ui.max_rect().shrink(INSET));
        let heading = UiBuilder::new()
            .max_rect(frame)
            .layout(Layout::top_down(Align::Min));
        ui.scope_builder(heading, |ui| {
            framed(ui, Piece::Bar, Margin::symmetric(14, 8), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                match stage.turns.is_fighting() {
                    true => stage.turns.show_turn(ui, play),
                    false => show_title(ui, play),
                }
                if !self.has_acted && cx.has_input {
                    let hint = "Click to walk or act. Right-click a thing for more.";
                    ui.label(RichText::new(hint).size(13.0).color(theme::QUIET));
                }
            });
        });
        if !cx.has_input || play.is_input_locked() && !stage.turns.is_fighting() {
            return;
        }
        let row = frame.with_min_y(frame.bottom() - HEIGHT - 12.0);
        let row = UiBuilder::new()
            .max_rect(row)
            .layout(Layout::right_to_left(Align::Center));
        let command = ui.scope_builder(row, |ui| {
            // A click between two buttons is not one on the map.
            let strip = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                framed(ui, Piece::Bar, 6, |ui| match stage.turns.is_fighting() {
                    true => self.fighting_buttons(ui, cx, stage),
                    false => self.peaceful_buttons(ui, cx, stage),
                })
            });
            strip.inner.inner
        });
        self.has_acted |= command.inner.is_some();
        command.inner.into_iter().for_each(|it| orders.give(it));
    }

    /// From right to left.
    fn peaceful_buttons(&mut self, ui: &mut Ui, cx: &Context, stage: &Stage) -> Option<Command> {
        let is_sneaking = cx.play().is_sneaking();
        let leave = self.button("Leave", Key::L).pressed(ui, cx);
        let sneak = self
            .button("Sneak", Key::X)
            .lit(is_sneaking)
            .pressed(ui, cx);
        self.shows_all ^= self
            .button("Show all", Key::H)
            .lit(self.shows_all)
            .pressed(ui, cx);
        let (is_pressed, response) = self.button("Go to", Key::G).show(ui, cx);
        if is_pressed {
            let all = super::targets::of_interest(cx.play(), stage);
            self.menu = Some(Menu::of_errands(cx.play(), &all, response.rect.left_top()));
        }
        let reload = self.weapon_buttons(ui, cx, true);
        let commands = [
            (leave, Command::Leave),
            (sneak, Command::Sneak { on: !is_sneaking }),
        ];
        reload.or(first_pressed(commands))
    }

    fn fighting_buttons(&mut self, ui: &mut Ui, cx: &Context, stage: &Stage) -> Option<Command> {
        let is_ready = cx.session.is_caught_up() && self.menu.is_none();
        let commands = [
            ("End turn", Key::Space, Command::EndTurn),
            ("Auto", Key::U, Command::Auto),
            ("Flee", Key::L, Command::Leave),
        ];
        let commands = commands.map(|(label, key, command)| {
            (
                self.button(label, key).enabled(is_ready).pressed(ui, cx),
                command,
            )
        });
        let aim = self
            .aim
            .map_or("Aim: body".into(), |aim| format!("Aim: {aim}"));
        if self
            .button(&aim, Key::T)
            .size(116.0, HEIGHT)
            .lit(self.aim.is_some())
            .pressed(ui, cx)
        {
            let next = Aim::VARIANTS
                .iter()
                .position(|it| Some(*it) == self.aim)
                .map_or(0, |it| it + 1);
            self.aim = Aim::VARIANTS.get(next).copied();
        }
        let reload = self.weapon_buttons(ui, cx, is_ready);
        ui.add_space(6.0);
        stage
            .turns
            .show_points(ui, cx, if is_ready { self.cost } else { 0 });
        ui.add_space(6.0);
        reload.or(first_pressed(commands))
    }

    fn weapon_buttons(&mut self, ui: &mut Ui, cx: &Context, is_ready: bool) -> Option<Command> {
        let (is_ready, arms) = (
            is_ready && self.menu.is_none(),
            cx.session.shown().arms(PLAYER),
        );
        let (is_pressed, response) = self.button("Weapon", Key::V).enabled(is_ready).show(ui, cx);
        if is_pressed {
            self.menu = Some(Menu::of_weapons(cx.play(), response.rect.left_top()));
        }
        let reload = self
            .button("Reload", Key::R)
            .enabled(is_ready)
            .lit(arms.is_empty());
        (arms.rounds.is_some() && reload.pressed(ui, cx)).then_some(Command::Reload)
    }

    fn button(&self, label: &str, key: Key) -> Button {
        Button::new(label)
            .key(key)
            .size(0.0, HEIGHT)
            .unfocusable()
            .enabled(self.menu.is_none())
    }
}

fn first_pressed<const N: usize>(buttons: [(bool, Command); N]) -> Option<Command> {
    buttons
        .into_iter()
        .find_map(|(is_pressed, command)| is_pressed.then_some(command))
}

fn show_title(ui: &mut Ui, play: &Playthrough) {
    if let Some(title) = play.place_title() {
        ui.label(
            RichText::new(title)
                .font(theme::serif(16.0))
                .color(theme::ACCENT),
        );
    }
}
