//! A player at a window, with a small game made in memory.

use egui::{Key, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use wayworn_app::{App, LEAST_SIZE, Launch, MemoryHost, Opening};
use wayworn_engine::{Game, Playthrough, Project};
use wayworn_formats::files::Layer;

const FRAME_SECONDS: f32 = 0.1;
/// A minute of frames.
const PATIENCE: usize = 600;

/// A game of these paths and texts.
pub fn game(files: &[(&str, &str)]) -> Game {
    let files = files
        .iter()
        .map(|(path, text)| (*path, text.as_bytes().to_vec()));
    Game::open(Project::game(Layer::memory("game", files).into())).unwrap()
}

pub struct Player {
    pub window: Harness<'static, Option<App>>,
    pub host: MemoryHost,
}

impl Player {
    /// At the title screen.
    pub fn at_title(game: &Game, host: MemoryHost) -> Self {
        Self::launching(Launch::new(game.clone(), host.clone()), host)
    }

    /// In a new game, where it starts. The settings are those of `--set`.
    pub fn playing(game: &Game, settings: &[(&str, &str)]) -> Self {
        let host = MemoryHost::default();
        let mut launch = Launch::new(game.clone(), host.clone());
        (launch.opening, launch.allows_author) = (Opening::Trial(None), true);
        let settings = settings
            .iter()
            .map(|&(key, value)| (key.into(), value.into()));
        launch.setup.settings = settings.collect();
        Self::launching(launch, host)
    }

    /// In a playthrough that the test has arranged.
    pub fn resuming(play: Playthrough) -> Self {
        let host = MemoryHost::default();
        let mut launch = Launch::new(play.game().clone(), host.clone());
        (launch.opening, launch.allows_author) = (Opening::Save(play.into()), true);
        Self::launching(launch, host)
    }

    fn launching(launch: Launch, host: MemoryHost) -> Self {
        let builder = Harness::builder()
            .with_size(LEAST_SIZE)
            .with_step_dt(FRAME_SECONDS);
        let show = |ui: &mut egui::Ui, app: &mut Option<App>| {
            // The harness leaves a margin, which a window does not.
            let whole = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            app.iter_mut()
                .for_each(|app| app.show(&mut ui.new_child(whole.clone())));
        };
        let mut window = builder.build_ui_state(show, None);
        *window.state_mut() = Some(App::new(&window.ctx, launch).unwrap());
        let mut player = Self { window, host };
        player.settle();
        player
    }

    pub fn play(&self) -> &Playthrough {
        self.app().playthrough()
    }

    /// What the speaker has just said.
    pub fn reply(&self) -> &str {
        let talk = self.play().conversation().unwrap();
        &talk.reply.as_ref().unwrap().text
    }

    pub fn app(&self) -> &App {
        self.window.state().as_ref().unwrap()
    }

    /// Lets frames pass until the window has shown all that happened.
    pub fn settle(&mut self) -> &mut Self {
        self.window.run_steps(2);
        self.wait_until(|player| player.app().is_caught_up());
        self.window.run_steps(2);
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..PATIENCE {
            if is_done(self) {
                return self;
            }
            self.window.step();
        }
        panic!("waited in vain, before:\n{:#?}", self.window.root());
    }

    /// Waits for the window to ask for no further frame within the next few seconds.
    #[track_caller]
    pub fn comes_to_rest(&mut self) -> &mut Self {
        self.wait_until(|player| {
            let mut viewports = player.window.output().viewport_output.values();
            viewports.all(|viewport| viewport.repaint_delay.as_secs() >= 3)
        })
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let buttons = self
            .window
            .query_all_by_role_and_label(egui::Role::Button, label);
        // The last is the one on top.
        let button = buttons.last();
        button
            .unwrap_or_else(|| self.window.get_by_label_contains(label))
            .click();
        self.settle()
    }

    pub fn click_at(&mut self, pos: Pos2, button: egui::PointerButton) -> &mut Self {
        self.window.hover_at(pos);
        for pressed in [true, false] {
            let modifiers = Default::default();
            self.window.event(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
        }
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.window.key_press(key);
        self.settle()
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.window.event(egui::Event::Text(text.into()));
        self.settle()
    }

    pub fn can_see(&self, text: &str) -> bool {
        self.window
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(|player| player.can_see(text))
    }
}
