//! Choosing how long to rest.

use super::Screen;
use crate::context::Context;
use crate::widgets::{Button, Sheet};
use egui::{Key, Ui};
use wayworn_engine::{Command, words};

const WIDTH: f32 = 300.0;

pub struct Rest;

impl Screen for Rest {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let clock = cx.play().clock();
        let until = |hour: u32| (hour + 23 - u32::from(clock.hour())) % 24 + 1;
        let choices = [
            ("An hour", Key::Num1, 1),
            ("Three hours", Key::Num2, 3),
            ("Until morning", Key::Num3, until(7)),
            ("Until night", Key::Num4, until(22)),
            ("A whole day", Key::Num5, 24),
        ];
        let is_closed = Sheet::new("Rest", WIDTH, 0.0).show(ui, cx, |ui, cx| {
            ui.weak(format!("It is {}. Rest heals wounds.", words::clock(clock)));
            for (label, key, hours) in choices {
                if Button::new(label)
                    .key(key)
                    .size(WIDTH, 34.0)
                    .pressed_first(ui, cx)
                {
                    cx.command(Command::Rest { hours });
                    cx.panel = None;
                }
            }
        });
        if is_closed {
            cx.panel = None;
        }
    }
}
