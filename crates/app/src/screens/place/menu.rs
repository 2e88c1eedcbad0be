//! A list of things to do, at a place on the map.

use super::labels;
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Piece, digit_key, framed};
use egui::{Id, Key, Pos2, RichText, Ui};
use strum::VariantArray;
use wayworn_engine::combat::Aim;
use wayworn_engine::object::{ObjectId, Role};
use wayworn_engine::words::capitalised;
use wayworn_engine::{Command, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;
const WIDTH: f32 = 240.0;
const TALLEST: f32 = 400.0;

pub struct Menu {
    pub subject: Option<ObjectId>,
    title: String,
    at: Pos2,
    entries: Vec<(String, Entry)>,
    /// Until the click that opened it is over.
    is_new: bool,
}

#[derive(Clone)]
enum Entry {
    Do(Command),
    Open(Vec<(String, Entry)>),
}

pub enum Answer {
    Pending,
    Dismissed,
    Chosen(Command),
}

impl Menu {
    fn new(
        subject: Option<ObjectId>,
        title: &str,
        at: Pos2,
        entries: Vec<(String, Entry)>,
    ) -> Self {
        Self {
            subject,
            title: title.into(),
            at,
            entries,
            is_new: true,
        }
    }

    /// All that can be done with an object.
    pub fn of_object(play: &Playthrough, target: ObjectId, at: Pos2) -> Self {
        let mut entries = Vec::new();
        for command in play.choices_for(target) {
            let verb = labels::verb(play, &command);
            match command {
                Command::Attack { .. } => entries.extend(attacks(play, target)),
                Command::UseSkill { skill, .. } => {
                    let label = format!("{verb} ({}%)", play.skill(PLAYER, skill));
                    entries.push((label, Entry::Do(command)));
                }
                _ => entries.push((verb, Entry::Do(command))),
            }
        }
        let items = play.objects().inside(PLAYER).map(|(item, _)| {
            (
                labels::title(play, item),
                Entry::Do(Command::UseItemOn { item, target }),
            )
        });
        let items: Vec<_> = items.collect();
        let is_exit = play
            .objects()
            .get(target)
            .is_some_and(|it| matches!(it.role, Role::Exit(_)));
        if !items.is_empty() && !is_exit {
            entries.push(("Use an item\u{2026}".into(), Entry::Open(items)));
        }
        let title = labels::title(play, target);
        Self::new(Some(target), &title, at, entries)
    }

    /// What else the player could fight with.
    pub fn of_weapons(play: &Playthrough, at: Pos2) -> Self {
        let held = play.arms(PLAYER).item;
        let others = play
            .objects()
            .inside(PLAYER)
            .filter(|(item, _)| Some(*item) != held);
        let weapons = others.filter_map(|(item, _)| {
            let damage = play.arms_with(PLAYER, item)?.weapon.damage;
            let name = capitalised(&play.name_of(item));
            let label = format!("{name} ({})", crate::goods::span(&damage));
            Some((label, Entry::Do(Command::Equip { item })))
        });
        let fists = held.map(|item| ("Bare hands".into(), Entry::Do(Command::Unequip { item })));
        let entries: Vec<_> = weapons.chain(fists).collect();
        let title = if entries.is_empty() {
            "You have no weapon"
        } else {
            "Fight with"
        };
        Self::new(None, title, at, entries)
    }

    /// Those who have something to say, stairs and exits. Of several with one name, the nearest.
    pub fn of_errands(play: &Playthrough, nearest_first: &[ObjectId], at: Pos2) -> Self {
        let mut entries: Vec<(String, Entry)> = Vec::new();
        for &id in nearest_first {
            let (label, command) = (
                labels::title(play, id),
                play.choices_for(id).into_iter().next(),
            );
            let is_stairs =
                (play.objects().get(id)).is_some_and(|it| matches!(it.role, Role::Stairs(_)));
            let is_errand = |it: &Command| {
                is_stairs || matches!(it, Command::Talk { .. } | Command::Approach { .. })
            };
            if let Some(command) = command.filter(is_errand)
                && entries.iter().all(|it| it.0 != label)
            {
                entries.push((label, Entry::Do(command)));
            }
        }
        let title = if entries.is_empty() {
            "Nobody is here"
        } else {
            "Go to"
        };
        Self::new(None, title, at, entries)
    }

    pub fn show(&mut self, ui: &Ui, cx: &Context) -> Answer {
        let id = Id::unique(("actions", &self.title, self.entries.len()));
        let area = egui::Area::new(id)
            .order(egui::Order::Foreground)
            .fade_in(false);
        let area = area.fixed_pos(self.at).constrain_to(ui.clip_rect());
        let mut chosen = None;
        let shown = area.default_height(TALLEST).show(ui.ctx(), |ui| {
            framed(ui, Piece::Bar, 10, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(
                    RichText::new(&self.title)
                        .font(theme::serif(15.0))
                        .color(theme::ACCENT),
                );
                let list = egui::ScrollArea::vertical().max_height(TALLEST);
                list.min_scrolled_height(TALLEST)
                    .show(ui, |ui| chosen = self.show_entries(ui, cx));
            });
        });
        let is_pressed_outside =
            ui.input(|it| it.pointer.any_click()) && !shown.response.contains_pointer();
        let was_new = std::mem::take(&mut self.is_new);
        match chosen {
            Some((_, Entry::Do(command))) => return Answer::Chosen(command),
            Some((title, Entry::Open(entries))) => (self.title, self.entries) = (title, entries),
            None if cx.pressed(ui, Key::Escape) || is_pressed_outside && !was_new => {
                return Answer::Dismissed;
            }
            None => {}
        }
        Answer::Pending
    }

    fn show_entries(&self, ui: &mut Ui, cx: &Context) -> Option<(String, Entry)> {
        let mut chosen = None;
        for (index, entry) in self.entries.iter().enumerate() {
            let button = Button::new(&entry.0)
                .key(digit_key(index))
                .size(ui.available_width(), 28.0);
            let (is_pressed, response) = button.show(ui, cx);
            crate::widgets::focus_first(&response);
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            chosen = chosen.or(is_pressed.then(|| entry.clone()));
        }
        chosen
    }
}

fn attacks(play: &Playthrough, target: ObjectId) -> impl Iterator<Item = (String, Entry)> {
    let aims = Aim::VARIANTS.iter().copied().map(Some);
    let is_foe = play.are_enemies(PLAYER, target);
    [None]
        .into_iter()
        .chain(aims.filter(move |_| is_foe))
        .map(move |aim| {
            let deed = aim.map_or("Attack".into(), |aim| format!("Aim at the {aim}"));
            let chance = play.prospect(PLAYER, target, aim).chance;
            (
                format!("{deed} ({chance}%)"),
                Entry::Do(super::fight::attack(target, aim)),
            )
        })
}
