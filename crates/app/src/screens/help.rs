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

const PLACES: Controls = &[
    ("Click", "Walk there, or talk, open, take or attack"),
    (
        "Right click, Q",
        "All that can be done with a thing, or with yourself",
    ),
    ("W, A, S, D", "Walk"),
    ("E, Enter", "Act on what is named"),
    (
        "Tab, Shift+Tab",
        "Pick the next thing of interest, or the last",
    ),
    ("H, or hold Shift", "Mark all that is of interest"),
    ("G", "Go to a person, stairs or an exit, by name"),
    ("X, L", "Sneak, leave"),
    ("Arrows, drag, wheel", "Scroll. Home goes back to you."),
    ("+, -, Ctrl+wheel", "Zoom"),
];

const FIGHTS: Controls = &[
    (
        "Click a hex",
        "Walk. From a blue hex you can still attack; from an orange one you cannot.",
    ),
    ("Click a foe, E", "Attack, closing in first if need be"),
    ("Tab", "Pick the next foe"),
    (
        "T",
        "Aim at the head, an arm or a leg, for one more action point",
    ),
    ("R, V", "Reload, change weapon"),
    (
        "Space",
        "End your turn. Points left over make you harder to hit.",
    ),
    ("U", "Have this turn played for you"),
    ("L", "Run for the way out"),
];

const TRAVEL: Controls = &[
    ("Click", "Travel there; or go in, if you are there already"),
    ("W, A, S, D, then Enter", "Mark a square, and travel to it"),
    ("1 to 9", "Travel to a known place"),
    (
        "N, then Enter",
        "Mark the next known place, and travel to it",
    ),
    ("Space, right click", "Stop. Space goes on again"),
    ("E", "Enter the place, or look around in the wilds"),
    ("Arrows, drag, minimap", "Move the view"),
    ("Wheel, + and −", "Zoom"),
    ("H", "Find the party"),
];

const DUNGEONS: Controls = &[
    (
        "W, S, or Up, Down",
        "Step forward or back, through any door that will open",
    ),
    ("A, D, or Left, Right", "Turn"),
    ("Q, E", "Step sideways"),
    ("O, P, B", "Open, pick or bash the door ahead"),
    ("F", "Search for hidden doors and things"),
    ("Space", "Use what is here again"),
    ("L", "Take the stairs, or the way out"),
    ("1 to 9", "Answer; or talk to, or take, what is here"),
    ("M", "The whole map"),
];

const PAGES: [(&str, Controls); 7] = [
    ("Everywhere", EVERYWHERE),
    ("Places", PLACES),
    ("Travel", TRAVEL),
    ("Dungeons", DUNGEONS),
    ("Fights", FIGHTS),
    ("Talk", TALK),
    ("Items", ITEMS),
];

#[derive(Default)]
pub struct Help {
    page: usize,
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
