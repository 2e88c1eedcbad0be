//! What every screen shares, and what it can ask for.

use crate::log::{Log, Tone};
use crate::options::Options;
use crate::session::Session;
use crate::sound::{self, Effect};
use crate::{Host, saves};
use egui::{Key, Modifiers, Ui};
use std::collections::VecDeque;
use wayworn_engine::{Command, Game, Playthrough, SaveName, Setup};
use wayworn_formats::Problem;

pub struct Context {
    pub session: Session,
    pub log: Log,
    pub options: Options,
    pub author: Author,
    pub icons: crate::goods::ItemIcons,
    pub likenesses: crate::widgets::Likenesses,
    pub host: Box<dyn Host>,
    pub save_writer: saves::Writer,
    /// The seed and starting state of a new game.
    pub setup: Setup,
    pub stage: Stage,
    pub panel: Option<Panel>,
    /// Words for a moment's notice, with when they were first shown.
    pub toasts: VecDeque<(Tone, String, f64)>,
    /// Effects to play once the window has caught up.
    pub sounds: Vec<Effect>,
    /// Seconds since the window opened.
    pub now: f64,
    /// Whether the screen that is being drawn is the one that keys and clicks are meant for.
    pub has_input: bool,
    /// Set when the playthrough has been replaced, until the screens have been told.
    pub has_jumped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Title,
    Creation,
    Introduction,
    Playing,
}

/// A screen that the player opens over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Save,
    Load,
    Options,
    Help,
    Rest,
    Inventory,
    Character,
    Quests,
}

#[derive(Default)]
pub struct Author {
    pub is_allowed: bool,
    pub is_open: bool,
    pub shows_odds: bool,
    /// What is wrong with the files as they were last saved.
    pub errors: Option<String>,
}

impl Context {
    pub fn game(&self) -> &Game {
        self.session.play().game()
    }

    pub fn play(&self) -> &Playthrough {
        self.session.play()
    }

    /// Carries out a choice of the player's, or tells the player why not.
    pub fn command(&mut self, command: Command) -> bool {
        let before = self.session.moment();
        let is_done = self.carry_on(command);
        if is_done {
            self.session.remember(before);
        }
        is_done
    }

    /// Like [`Context::command`], for a further part of one choice, which undo passes over.
    pub fn carry_on(&mut self, command: Command) -> bool {
        let effect = sound::of_command(&command, self.play());
        let outcome = self.session.command(command);
        self.sounds.extend(if outcome.is_ok() {
            effect
        } else {
            Some(Effect::Refuse)
        });
        self.unless_refused(outcome).is_some()
    }

    /// Carries out a choice of several commands, as far as each allows. True if none was refused.
    pub fn command_all(&mut self, commands: impl IntoIterator<Item = Command>) -> bool {
        self.session.remember(self.session.moment());
        let refused = commands.into_iter().filter(|it| !self.carry_on(it.clone()));
        refused.count() == 0
    }

    /// Changes the game by other means than a command, as its author may.
    pub fn arrange<R>(&mut self, change: impl FnOnce(&mut Playthrough) -> R) -> R {
        self.session.remember(self.session.moment());
        self.session.change(change)
    }

    pub fn undo(&mut self) {
        self.session.undo();
        self.has_jumped = true;
    }

    /// Goes on to the introduction with a new character.
    pub fn begin(&mut self, play: Playthrough) {
        self.resume(play);
        self.stage = Stage::Introduction;
    }

    pub fn resume(&mut self, play: Playthrough) {
        self.session.start_over(play);
        self.log = Log::default();
        (self.stage, self.panel) = (Stage::Playing, None);
        self.has_jumped = true;
    }

    pub fn save(&mut self, name: &str) -> bool {
        let (host, play) = (&mut *self.host, self.session.play());
        let saved = SaveName::new(name).and_then(|name| self.save_writer.write(host, play, &name));
        self.unless_refused(saved).is_some()
    }

    pub fn load(&mut self, name: &str) {
        let loaded =
            SaveName::new(name).and_then(|name| saves::read(&*self.host, self.game(), &name));
        if let Some(play) = self.unless_refused(loaded) {
            self.resume(play);
            self.log
                .add(Tone::Quiet, format!("Loaded \u{201c}{name}\u{201d}."));
        }
    }

    /// Shows the player the cause of a failure.
    pub fn unless_refused<T>(&mut self, outcome: Result<T, impl ToString>) -> Option<T> {
        outcome
            .map_err(|cause| self.toast(Tone::Bad, cause.to_string()))
            .ok()
    }

    /// Shows a few words for a moment, over everything.
    pub fn toast(&mut self, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        self.toasts.retain(|(_, shown, _)| *shown != text);
        self.toasts.push_back((tone, text, self.now));
    }

    /// A game's picture or sound, with any damage to its file noted in the log.
    pub fn noting<T>(&mut self, found: Result<Option<T>, Problem>) -> Option<T> {
        found.map_err(|problem| self.log.report([problem])).ok()?
    }

    /// Takes a press of `key` that was meant for this screen, and not for a field of text.
    pub fn pressed(&self, ui: &Ui, key: Key) -> bool {
        self.has_input
            && !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
    }
}
