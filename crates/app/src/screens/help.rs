//! The controls, a page for each kind of place.

use super::Screen;
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Sheet};
use egui::{RichText, Ui};

/// What to press, and what it does.
type Controls = &'static [(&'static str, &'static str)];

const EVERYWHERE: Controls = &[
    ("I, C, J", "Inventory, character, quests"),
    ("Z", "Rest"),
    ("Esc", "Close a screen, or open the menu"),
    ("F6, F7", "Quick save, quick load"),
    ("Tab, arrows, Enter", "Move among buttons, and press one"),
];

const ITEMS: Controls = &[
    ("Up, Down, PgUp, PgDn", "Choose an item"),
    ("Left, Right", "Go to another list"),
    (
        "Enter, double click",
        "Use or ready it; take it, or put it on the table",
    ),
    ("Drag", "Move it to another list, or ready it"),
    ("Space, right click", "Move just one of a stack"),
    ("1 to 5", "Show one kind of item"),
    ("A, S", "Searching: take all, or move some of a stack"),
    ("E, T", "Barter: even the deal with money, and trade"),
];

const TALK: Controls = &[
    ("1 to 9, 0, or click", "Give that answer"),
    ("Up, Down, Enter", "Mark an answer, and give it"),
    ("Space, or click", "Show the whole reply at once"),
    ("Page Up, Page Down", "Scroll a long reply"),
    ("B", "Barter"),
    ("R", "Review what was said"),
];

const PAGES: [(&str, Controls); 3] = [("Everywhere", EVERYWHERE), ("Talk", TALK), ("Items", ITEMS)];

pub struct Help {
    page: usize,
}

impl Help {
    pub fn new(_cx: &Context) -> Self {
        Self { page: 0 }
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_closed = Sheet::new("Help", 760.0, 460.0).show(ui, cx, |ui, cx| {
            ui.horizontal(|ui| {
                for (page, (name, _)) in PAGES.iter().enumerate() {
                    if Button::new(*name).lit(page == self.page).pressed(ui, cx) {
                        self.page = page;
                    }
                }
            });
            ui.add_space(8.0);
            egui::Grid::new("controls")
                .min_col_width(190.0)
                .show(ui, |ui| {
                    for (keys, effect) in PAGES[self.page].1 {
                        ui.label(RichText::new(*keys).color(theme::ACCENT));
                        ui.label(*effect);
                        ui.end_row();
                    }
                });
        });
        if is_closed {
            cx.panel = None;
        }
    }
}
