//! Asking how many of a stack.

use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Sheet};
use egui::{Event, Key, RichText, Slider, Ui};
use wayworn_engine::play::Lot;

const WIDTH: f32 = 400.0;

/// A question that is open, with what its answer is for.
pub struct Amount<T> {
    stack: Lot,
    count: u32,
    verb: &'static str,
    deed: T,
    /// Whether a digit adds to the number, and does not replace it.
    is_typing: bool,
}

impl<T> Amount<T> {
    /// It starts at the whole stack, and answers itself for a stack of one.
    pub fn of(stack: Lot, verb: &'static str, deed: T) -> Self {
        Self {
            stack,
            count: stack.count,
            verb,
            deed,
            is_typing: false,
        }
    }

    pub fn starting_at_one(self) -> Self {
        Self { count: 1, ..self }
    }

    /// Shows the question, if one is open. An answer closes it, and so does cancelling.
    pub fn answer(open: &mut Option<Self>, ui: &mut Ui, cx: &mut Context) -> Option<(T, Lot)> {
        let question = open.as_mut()?;
        let mut is_answered = question.stack.count == 1;
        if !is_answered {
            let sheet = Sheet::new("How many?", WIDTH, 0.0).closing("Cancel");
            if sheet.show(ui, cx, |ui, cx| is_answered = question.show(ui, cx)) {
                *open = None;
            }
        }
        let Self {
            stack, count, deed, ..
        } = open.take_if(|_| is_answered)?;
        Some((deed, Lot { count, ..stack }))
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) -> bool {
        let most = self.stack.count;
        if cx.has_input {
            self.take_typing(ui, cx);
        }
        ui.vertical_centered(|ui| {
            ui.label(super::name(cx.play(), self.stack.item));
            let count = RichText::new(format!("{} of {most}", self.count));
            ui.label(count.font(theme::serif(26.0)));
        });
        ui.spacing_mut().slider_width = WIDTH;
        ui.add(
            Slider::new(&mut self.count, 1..=most)
                .show_value(false)
                .clamping(egui::SliderClamping::Edits),
        )
        .surrender_focus();
        ui.horizontal(|ui| {
            let choices = [
                ("One", Key::Home, 1),
                ("Fewer", Key::ArrowLeft, self.count.saturating_sub(1).max(1)),
                (
                    "More",
                    Key::ArrowRight,
                    self.count.saturating_add(1).min(most),
                ),
                ("All", Key::End, most),
            ];
            for (label, key, count) in choices {
                let button = Button::new(label).key(key).size(WIDTH / 4.0 - 8.0, 30.0);
                if button.unfocusable().pressed(ui, cx) {
                    (self.count, self.is_typing) = (count, false);
                }
            }
        });
        ui.weak("Or type a number.");
        let go = Button::new(format!("{} {}", self.verb, self.count)).key(Key::Enter);
        go.size(WIDTH, 36.0)
            .enabled(self.count > 0)
            .unfocusable()
            .pressed(ui, cx)
    }

    fn take_typing(&mut self, ui: &Ui, cx: &Context) {
        let typed = |event: &Event| match event {
            Event::Text(text) => text.parse::<u32>().ok(),
            _ => None,
        };
        let digits: Vec<u32> = ui.input(|input| input.events.iter().filter_map(typed).collect());
        for digit in digits {
            let so_far = if std::mem::replace(&mut self.is_typing, true) {
                self.count
            } else {
                0
            };
            self.count = so_far
                .saturating_mul(10)
                .saturating_add(digit)
                .min(self.stack.count);
        }
        if cx.pressed(ui, Key::Backspace) {
            (self.count, self.is_typing) = (self.count / 10, true);
        }
    }
}
