//! The screens, and which of them the game calls for.

mod announcements;
mod author;
mod bar;
mod barter;
mod character;
mod creation;
mod dungeon;
mod help;
mod inventory;
mod loot;
mod menu;
mod options;
mod place;
mod quests;
mod rest;
mod saves;
mod slides;
mod talk;
mod title;
mod world;

use crate::context::{Context, Panel, Stage};
use egui::{Key, Ui};
use wayworn_engine::{Event, Game, Mode};

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Hears an event, whether or not the screen is in view, and gives the seconds that must
    /// pass before the next one.
    fn notice(&mut self, _event: &Event, _cx: &mut Context) -> f64 {
        0.0
    }

    /// The playthrough has been replaced by another of the same game, as by a load or an undo.
    fn forget(&mut self) {}
}

pub struct Screens {
    title: title::Title,
    creation: creation::Creation,
    slides: slides::Slides,
    world: world::World,
    place: place::Place,
    dungeon: dungeon::Dungeon,
    talk: talk::Talk,
    barter: barter::Barter,
    loot: loot::Loot,
    announcements: announcements::Announcements,
    author: author::AuthorPanel,
    /// Made anew each time that one is opened.
    panel: Option<(Panel, Box<dyn Screen>)>,
}

impl Screens {
    pub fn new(game: &Game) -> Self {
        Self {
            title: Default::default(),
            creation: creation::Creation::new(game),
            slides: Default::default(),
            world: Default::default(),
            place: place::Place::new(game),
            dungeon: dungeon::Dungeon::new(game),
            talk: talk::Talk::new(game),
            barter: Default::default(),
            loot: Default::default(),
            announcements: Default::default(),
            author: Default::default(),
            panel: None,
        }
    }

    /// Drops all that was made from the game's files.
    pub fn reload(&mut self, game: &Game) {
        *self = Self {
            author: std::mem::take(&mut self.author),
            ..Self::new(game)
        };
    }

    pub fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        let waits = self.listeners().map(|screen| screen.notice(event, cx));
        waits.into_iter().fold(0.0, f64::max)
    }

    pub fn forget(&mut self) {
        self.listeners().into_iter().for_each(Screen::forget);
        self.panel = None;
    }

    fn listeners(&mut self) -> [&mut dyn Screen; 8] {
        [
            &mut self.slides,
            &mut self.world,
            &mut self.place,
            &mut self.dungeon,
            &mut self.talk,
            &mut self.barter,
            &mut self.loot,
            &mut self.announcements,
        ]
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let before = (cx.stage, cx.panel);
        let is_covered = cx.panel.is_some() || self.announcements.is_waiting();
        cx.has_input = true;
        menu::obey_function_keys(ui, cx);
        cx.has_input = !is_covered;
        match cx.stage {
            Stage::Title => self.title.show(ui, cx),
            Stage::Creation => {
                self.title.show_backdrop(ui, cx);
                self.creation.show(ui, cx);
            }
            Stage::Introduction => self.slides.show(ui, cx),
            Stage::Playing if cx.session.shown().mode() == Mode::Over => self.slides.show(ui, cx),
            Stage::Playing => self.show_play(ui, cx),
        }
        // A panel that has just been opened must not see the key that opened it.
        if cx.panel == before.1 {
            cx.has_input = !self.announcements.is_waiting();
            self.show_panel(ui, cx);
        }
        cx.has_input = true;
        self.announcements.show(ui, cx);
        self.author.show(ui, cx);
        if (cx.stage, cx.panel) != before {
            ui.ctx().request_repaint();
        }
    }

    fn show_play(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (shown, is_uncovered) = (cx.session.shown(), cx.has_input);
        let is_on_hexes = place::is_on_hexes(shown);
        let setting: &mut dyn Screen = match shown.site() {
            _ if is_on_hexes => &mut self.place,
            Some(_) => &mut self.dungeon,
            None => &mut self.world,
        };
        let business: Option<&mut dyn Screen> = match shown.mode() {
            Mode::Talking => Some(&mut self.talk),
            Mode::Bartering => Some(&mut self.barter),
            Mode::Searching => Some(&mut self.loot),
            _ => None,
        };
        let (view, bar) = bar::divide(ui.max_rect());
        cx.has_input = is_uncovered && business.is_none();
        ui.scope_builder(egui::UiBuilder::new().max_rect(view), |ui| {
            ui.set_clip_rect(view);
            setting.show(ui, cx);
        });
        // After the setting, which may have its own use for Esc.
        let place = is_on_hexes.then_some(&self.place);
        ui.scope_builder(egui::UiBuilder::new().max_rect(bar), |ui| {
            bar::show(ui, cx, place)
        });
        cx.has_input = is_uncovered;
        if let Some(business) = business {
            business.show(ui, cx);
            if cx.pressed(ui, Key::Escape) {
                cx.panel = Some(Panel::Menu);
            }
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.panel.take_if(|(open, _)| Some(*open) != cx.panel);
        let Some(panel) = cx.panel else { return };
        let (_, screen) = self.panel.get_or_insert_with(|| (panel, open(panel, cx)));
        screen.show(ui, cx);
        if bar::key_of(panel).is_some_and(|key| cx.pressed(ui, key)) {
            cx.panel = None;
        }
        self.panel.take_if(|(open, _)| Some(*open) != cx.panel);
    }
}

fn open(panel: Panel, cx: &Context) -> Box<dyn Screen> {
    match panel {
        Panel::Menu => Box::new(menu::Menu::default()),
        Panel::Save => Box::new(saves::Saves::to_write(cx)),
        Panel::Load => Box::new(saves::Saves::to_read(cx)),
        Panel::Options => Box::new(options::OptionsSheet),
        Panel::Help => Box::new(help::Help::default()),
        Panel::Rest => Box::new(rest::Rest),
        Panel::Inventory => Box::new(inventory::Inventory::default()),
        Panel::Character => Box::new(character::Character::default()),
        Panel::Quests => Box::new(quests::Quests),
    }
}
