//! The screens for saving and loading.

use super::Screen;
use crate::context::Context;
use crate::log::Tone;
use crate::widgets::{Button, Piece, Sheet, framed, heading};
use crate::{Seconds, saves, theme};
use egui::{Key, Modifiers, RichText, Ui};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Playthrough, SaveName, words};

const LIST_SIZE: egui::Vec2 = egui::vec2(400.0, 340.0);

pub struct Saves {
    is_writing: bool,
    saves: Vec<(SaveName, Seconds)>,
    /// The name that is typed, or chosen from the list.
    name: String,
    /// What the save of that name holds, or why it cannot be loaded.
    summary: Option<(String, Result<String, String>)>,
    is_deleting: bool,
}

impl Saves {
    pub fn to_read(cx: &Context) -> Self {
        let saves = saves::list(&*cx.host);
        Self {
            is_writing: false,
            name: saves
                .first()
                .map(|(name, _)| name.to_string())
                .unwrap_or_default(),
            saves,
            summary: None,
            is_deleting: false,
        }
    }

    /// Offers a name that no save has.
    pub fn to_write(cx: &Context) -> Self {
        let mut sheet = Self::to_read(cx);
        let place = place(cx.play()).replace(|letter| !SaveName::allows(letter), "");
        sheet.is_writing = true;
        for number in 1.. {
            sheet.name = format!("{} {number}", place.trim());
            if sheet.chosen().is_none() {
                break;
            }
        }
        sheet
    }

    fn chosen(&self) -> Option<usize> {
        // Two names that differ only in case are one file on some systems.
        let wanted = self.name.trim().to_lowercase();
        let mut names = self.saves.iter().map(|(name, _)| name.to_string());
        names.position(|name| name.to_lowercase() == wanted)
    }

    fn choose(&mut self, index: usize) {
        if let Some((name, _)) = self.saves.get(index) {
            (self.name, self.is_deleting) = (name.to_string(), false);
        }
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Context) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (is_up, is_down) = (pressed(Key::ArrowUp), pressed(Key::ArrowDown));
        match self.chosen() {
            Some(index) if is_up => self.choose(index.saturating_sub(1)),
            chosen if is_down => self.choose(chosen.map_or(0, |index| index + 1)),
            _ => {}
        }
        ui.set_min_size(LIST_SIZE);
        ui.set_max_size(LIST_SIZE);
        if self.saves.is_empty() {
            ui.weak("There are no saves yet.");
        }
        let chosen = self.chosen();
        egui::ScrollArea::vertical().show(ui, |ui| {
            for index in 0..self.saves.len() {
                let (name, written) = &self.saves[index];
                let age = RichText::new(age(*written, cx.host.now()))
                    .size(13.0)
                    .weak();
                let row = egui::Button::selectable(chosen == Some(index), name.to_string());
                let row = row.right_text(age).truncate().sense(egui::Sense::CLICK);
                let row = ui.add(row.min_size(egui::vec2(ui.available_width(), 28.0)));
                if chosen == Some(index) && (is_up || is_down) {
                    row.scroll_to_me(None);
                }
                if row.clicked() {
                    self.choose(index);
                }
                if row.double_clicked() && !self.is_writing {
                    cx.load(&self.name);
                }
            }
        });
    }

    fn show_summary(&mut self, ui: &mut Ui, cx: &Context) {
        let Some((name, _)) = self.chosen().map(|index| &self.saves[index]) else {
            if self.is_writing {
                heading(ui, "A new save");
                ui.label(summary(cx.play()));
            }
            return;
        };
        self.summary.take_if(|(of, _)| *of != name.to_string());
        let (_, holds) = self.summary.get_or_insert_with(|| {
            let play = saves::read(&*cx.host, cx.game(), name);
            (name.to_string(), play.map(|play| summary(&play)))
        });
        heading(ui, name.to_string());
        match holds {
            Ok(text) => ui.label(&*text),
            Err(cause) => ui.colored_label(theme::BAD, &*cause),
        };
    }

    fn show_actions(&mut self, ui: &mut Ui, cx: &mut Context) {
        let chosen = self.chosen();
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        if self.is_writing {
            let field = egui::TextEdit::singleline(&mut self.name)
                .char_limit(40)
                .margin(7);
            let label = ui.label("Name");
            let field = ui.add(field.desired_width(350.0)).labelled_by(label.id);
            // Esc drops the focus, so that it can go on to close the sheet.
            if !field.has_focus() && !ui.input(|input| input.key_pressed(Key::Escape)) {
                field.request_focus();
                select_all(ui, field.id, &self.name);
            }
        }
        let (label, is_enabled) = match (self.is_writing, chosen) {
            (true, None) => ("Save", !self.name.trim().is_empty()),
            (true, Some(_)) => ("Replace", true),
            (false, _) => ("Load", chosen.is_some()),
        };
        let action = Button::new(label)
            .key(Key::Enter)
            .size(140.0, 32.0)
            .unfocusable();
        if action.enabled(is_enabled).pressed(ui, cx) || is_entered && is_enabled {
            chosen.into_iter().for_each(|index| self.choose(index));
            if !self.is_writing {
                cx.load(&self.name);
            } else if cx.save(self.name.trim()) {
                cx.toast(Tone::Good, "Saved.");
                cx.panel = None;
            }
        }
        let Some(index) = chosen.filter(|_| !self.is_writing) else {
            return;
        };
        let label = if self.is_deleting {
            "Delete it for good?"
        } else {
            "Delete"
        };
        let delete = Button::new(label).key(Key::Delete).lit(self.is_deleting);
        if delete.unfocusable().pressed(ui, cx) && std::mem::replace(&mut self.is_deleting, true) {
            let removed = cx.host.remove(&self.saves[index].0.file());
            cx.unless_refused(removed);
            *self = Self::to_read(cx);
        }
    }
}

impl Screen for Saves {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = if self.is_writing {
            "Save the game"
        } else {
            "Load a game"
        };
        let is_closed = Sheet::new(title, 680.0, 0.0).show(ui, cx, |ui, cx| {
            ui.horizontal_top(|ui| {
                framed(ui, Piece::Well, 8, |ui| {
                    ui.vertical(|ui| self.show_list(ui, cx))
                });
                ui.add_space(8.0);
                ui.vertical(|ui| self.show_summary(ui, cx));
            });
            ui.add_space(4.0);
            ui.horizontal(|ui| self.show_actions(ui, cx));
        });
        if is_closed {
            cx.panel = None;
        }
    }
}

fn select_all(ui: &Ui, field: egui::Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = egui::TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), field);
}

fn place(play: &Playthrough) -> String {
    play.site().map_or("On the road".into(), |site| {
        words::capitalised(&site.plan().title)
    })
}

fn summary(play: &Playthrough) -> String {
    let name = words::capitalised(&play.name_of(ObjectId::PLAYER));
    let when = words::capitalised(&words::clock(play.clock()));
    format!(
        "{name}, level {}\n{}\n{when}",
        play.progress().level,
        place(play)
    )
}

fn age(written: Seconds, now: Seconds) -> String {
    match now.0.saturating_sub(written.0) / 60 {
        0 => "just now".into(),
        minutes @ ..60 => words::count(minutes, "minute") + " ago",
        minutes @ ..1440 => words::count(minutes / 60, "hour") + " ago",
        minutes => words::count(minutes / 1440, "day") + " ago",
    }
}
