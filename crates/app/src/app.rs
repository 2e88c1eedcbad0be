//! One frame of the window: shows the events that are due, then the screens that the game calls for.

use crate::context::{Author, Context, Stage};
use crate::log::{Log, Tone};
use crate::options::Options;
use crate::screens::Screens;
use crate::session::Session;
use crate::sound::{Sound, Speaker};
use crate::{Host, saves, theme};
use egui::Ui;
use wayworn_engine::game::MapName;
use wayworn_engine::{Event, Game, Mode, Playthrough, Setup};

/// What an [`App`] starts from.
pub struct Launch {
    pub game: Game,
    pub host: Box<dyn Host>,
    /// The seed and starting state of a new game.
    pub setup: Setup,
    pub opening: Opening,
    /// Whether the author's panel can be opened.
    pub allows_author: bool,
}

/// What the window shows first.
pub enum Opening {
    Title,
    /// A new game, at once: on this map, or else where the game starts. It is never saved unasked.
    Trial(Option<MapName>),
    Save(Box<Playthrough>),
}

impl Launch {
    pub fn new(game: Game, host: impl Host + 'static) -> Self {
        Self {
            game,
            host: Box::new(host),
            setup: Setup::default(),
            opening: Opening::Title,
            allows_author: false,
        }
    }
}

pub struct App {
    cx: Context,
    screens: Screens,
    sound: Sound,
    /// When the screens will be done with the last event.
    busy_until: f64,
    is_trial: bool,
    is_autosave_due: bool,
}

impl App {
    /// Fails if the starting state cannot be set.
    pub fn new(egui: &egui::Context, mut launch: Launch) -> Result<Self, String> {
        let waker = egui.clone();
        launch
            .host
            .attach(Box::new(move || waker.request_repaint()));
        let mut play = Playthrough::new(&launch.game, &launch.setup)?;
        let mut cx = Context {
            session: Session::new(play.clone()),
            log: Log::default(),
            options: Options::read(&*launch.host),
            author: Author {
                is_allowed: launch.allows_author,
                ..Author::default()
            },
            icons: Default::default(),
            likenesses: Default::default(),
            host: launch.host,
            save_writer: Default::default(),
            setup: launch.setup,
            stage: Stage::Title,
            panel: None,
            toasts: Default::default(),
            sounds: Vec::new(),
            now: 0.0,
            has_input: true,
            has_jumped: false,
        };
        let is_trial = matches!(launch.opening, Opening::Trial(_));
        match launch.opening {
            Opening::Title => {}
            Opening::Trial(map) => {
                play.begin(map);
                cx.resume(play);
            }
            Opening::Save(saved) => cx.resume(*saved),
        }
        theme::install(egui, &mut cx);
        Ok(Self {
            screens: Screens::new(&launch.game),
            sound: Sound::new(),
            cx,
            busy_until: 0.0,
            is_trial,
            is_autosave_due: false,
        })
    }

    pub fn connect(&mut self, speaker: impl Speaker + 'static) {
        self.sound = Sound::through(Box::new(speaker));
    }

    /// The game as it stands.
    pub fn playthrough(&self) -> &Playthrough {
        self.cx.play()
    }

    /// Whether the window has shown all that has happened.
    pub fn is_caught_up(&self) -> bool {
        self.cx.session.is_caught_up()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        theme::fit_window(ui.ctx());
        self.cx.now = ui.input(|input| input.time);
        self.take_edits(ui.ctx());
        if self.show_events() {
            // What has changed its size is put in its place a frame later.
            ui.ctx().request_repaint();
        }
        self.screens.show(ui, &mut self.cx);
        self.sound.follow(ui, &mut self.cx);

        if self.cx.has_jumped || !self.is_caught_up() {
            let wait = (self.busy_until - self.cx.now).max(0.0);
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        let is_closing = ui.input(|input| input.viewport().close_requested());
        if is_closing || self.is_autosave_due && self.is_caught_up() {
            self.autosave();
        }
    }

    /// Whether there was any.
    fn show_events(&mut self) -> bool {
        let (cx, mut has_shown_any) = (&mut self.cx, false);
        if std::mem::take(&mut cx.has_jumped) {
            self.busy_until = 0.0;
            self.screens.forget();
            self.sound.forget();
        }
        while cx.now >= self.busy_until {
            let Some(event) = cx.session.next_event() else {
                break;
            };
            self.is_autosave_due |= matches!(event, Event::MapEntered { .. } | Event::WorldEntered);
            cx.log.notice(&event, cx.session.shown());
            if cx.author.is_open {
                cx.log.notice_for_author(&event);
            }
            self.sound.notice(&event, cx);
            self.busy_until = cx.now + self.screens.notice(&event, cx);
            has_shown_any = true;
        }
        has_shown_any
    }

    /// Never in a fight, which may already be lost.
    fn autosave(&mut self) {
        let cx = &mut self.cx;
        let is_safe = matches!(cx.play().mode(), Mode::World | Mode::Map | Mode::Dungeon);
        if is_safe && cx.stage == Stage::Playing && cx.options.autosave && !self.is_trial {
            self.is_autosave_due = false;
            cx.save(saves::AUTOMATIC);
        }
    }

    fn take_edits(&mut self, egui: &egui::Context) {
        let cx = &mut self.cx;
        let Some(edited) = cx.host.edited() else {
            return;
        };
        match edited.and_then(|game| cx.session.carry_into(&game)) {
            Ok(()) => {
                self.screens.reload(cx.game());
                (cx.icons, cx.likenesses) = Default::default();
                (cx.author.errors, cx.has_jumped) = (None, true);
                theme::install(egui, cx);
                cx.toast(Tone::Good, "Reloaded.");
            }
            Err(errors) => cx.author.errors = Some(errors),
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::NIGHT.to_normalized_gamma_f32()
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
