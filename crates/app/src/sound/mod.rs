//! What the player hears. This decides what plays, and a [`Speaker`] plays it.

#[cfg(target_arch = "wasm32")]
mod browser;
mod clip;
mod cues;
#[cfg(all(feature = "sound", not(target_arch = "wasm32")))]
pub mod device;

pub use clip::{Channel, Clip, Content, Samples, Speaker};
pub use cues::of_command;
pub use wayworn_synth::Effect;

use crate::context::{Context, Panel, Stage};
use clip::{Library, Source};
use std::collections::{BTreeMap, BTreeSet};
use wayworn_engine::combat::Report;
use wayworn_engine::dice::Dice;
use wayworn_engine::game::{Music, Theme};
use wayworn_engine::{Event, Mode};

/// The seconds within which an effect is not begun again, however fast events are shown.
const LEAST_GAP: f64 = 0.18;
/// The least and most seconds between a map's ambient sounds.
const AMBIENT_GAP: (i32, i32) = (15, 20);

/// Has this frame make the sound of a button.
pub fn click(ui: &egui::Ui) {
    ui.data_mut(|data| data.insert_temp(egui::Id::NULL, Clicked));
}

#[derive(Clone, Default)]
struct Clicked;

/// Does nothing without a speaker.
pub struct Sound(Option<Director>);

impl Sound {
    /// The browser's sound on the web, and elsewhere silence.
    pub fn new() -> Self {
        #[cfg(target_arch = "wasm32")]
        if let Ok(speaker) = browser::Browser::open() {
            return Self::through(Box::new(speaker));
        }
        Self(None)
    }

    pub fn through(speaker: Box<dyn Speaker>) -> Self {
        Self(Some(Director {
            speaker,
            library: Library::default(),
            music: Music::Silence,
            scene: None,
            panel: None,
            volumes: None,
            last_played: BTreeMap::new(),
            unplayable: BTreeSet::new(),
            ambient_due: None,
            dice: Dice::new(0),
            pose: None,
        }))
    }

    /// Hears an event as it is shown.
    pub fn notice(&mut self, event: &Event, cx: &mut Context) {
        if let Some(director) = &mut self.0 {
            director.notice(event, cx);
        }
    }

    /// Keeps up with the stage, the options and this frame's clicks.
    pub fn follow(&mut self, ui: &egui::Ui, cx: &mut Context) {
        match &mut self.0 {
            Some(director) => director.follow(ui, cx),
            None => cx.sounds.clear(),
        }
    }

    /// Lets go of a playthrough that has been replaced. Music that still fits plays on.
    pub fn forget(&mut self) {
        if let Some(director) = &mut self.0 {
            director.speaker.stop(Channel::Speech);
            director.unplayable.clear();
            director.pose = None;
        }
    }
}

struct Director {
    speaker: Box<dyn Speaker>,
    library: Library,
    music: Music,
    /// The stage, and the revision of the session, for which the music was chosen.
    scene: Option<(Stage, u64)>,
    panel: Option<Panel>,
    volumes: Option<[u8; 3]>,
    last_played: BTreeMap<Source, f64>,
    /// Damaged files, of which the log has been told once.
    unplayable: BTreeSet<Source>,
    ambient_due: Option<f64>,
    /// Not the playthrough's, whose rolls must not depend on whether anyone listens.
    dice: Dice,
    /// Where the party last stood on a grid map.
    pose: Option<wayworn_grid::Pose>,
}

impl Director {
    fn notice(&mut self, event: &Event, cx: &mut Context) {
        // The first events come before the first frame.
        self.follow_volumes(cx);
        match event {
            Event::Reply { reply, .. } => {
                self.speaker.stop(Channel::Speech);
                let path = cx.play().speech_path(reply);
                if let Some(path) = path.and_then(|path| cx.game().recording(&path)) {
                    self.play(Channel::Speech, Source::File(path), cx);
                }
            }
            Event::Chosen { .. } | Event::TalkEnded | Event::BarterStarted { .. } => {
                self.speaker.stop(Channel::Speech);
            }
            Event::MapEntered { .. } | Event::WorldEntered | Event::Combat(Report::Started) => {
                self.pose = cx.play().pose();
                // The last tune would give away an end that has yet to be shown.
                if cx.play().mode() != Mode::Over {
                    self.change_music(cx);
                }
            }
            Event::ViewChanged { pose } => {
                let last = self.pose.replace(*pose);
                if last.is_none_or(|last| last.at != pose.at) {
                    self.play_stock(Effect::Step, cx);
                }
            }
            _ => {}
        }
        for source in cues::of_event(event, cx.session.shown()) {
            self.play_effect(source, cx);
        }
    }

    fn follow(&mut self, ui: &egui::Ui, cx: &mut Context) {
        self.follow_volumes(cx);
        let is_clicked = ui.data_mut(|data| data.remove_temp::<Clicked>(egui::Id::NULL));
        if std::mem::replace(&mut self.panel, cx.panel) != cx.panel {
            self.play_stock(Effect::Page, cx);
        } else if is_clicked.is_some() {
            self.play_stock(Effect::Click, cx);
        }
        if cx.stage == Stage::Playing && !cx.session.is_caught_up() {
            return;
        }
        for effect in std::mem::take(&mut cx.sounds) {
            self.play_stock(effect, cx);
        }
        let scene = Some((cx.stage, cx.session.revision()));
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.change_music(cx);
            if cx.stage != Stage::Playing {
                self.speaker.stop(Channel::Speech);
            }
        }
        self.follow_ambience(ui, cx);
    }

    fn follow_volumes(&mut self, cx: &mut Context) {
        let volumes = [cx.options.music, cx.options.effects, cx.options.speech];
        let before = self.volumes.replace(volumes);
        if before == Some(volumes) {
            return;
        }
        for (channel, percent) in Channel::ALL.into_iter().zip(volumes) {
            let gain = f32::from(percent.min(100)) / 100.0;
            self.speaker.set_volume(channel, gain);
        }
        // Something to set the level by.
        if before.is_some_and(|[_, effects, _]| effects != cx.options.effects) {
            self.play_stock(Effect::Coins, cx);
        }
    }

    fn follow_ambience(&mut self, ui: &egui::Ui, cx: &mut Context) {
        let sounds = cx.play().ambient_sounds();
        if sounds.is_empty() || cx.stage != Stage::Playing || cx.options.effects == 0 {
            self.ambient_due = None;
            return;
        }
        if self.ambient_due.take_if(|due| *due <= cx.now).is_some() {
            let shares = sounds.iter().map(|(_, share)| i32::from(*share));
            let mut roll = self.dice.roll(1, shares.fold(0, i32::saturating_add));
            let picked = sounds.iter().find(|(_, share)| {
                roll -= i32::from(*share);
                roll <= 0
            });
            if let Some(source) = picked.and_then(|(name, _)| cues::named(name, cx.game())) {
                self.play_effect(source, cx);
            }
        }
        let due = self.ambient_due.get_or_insert_with(|| {
            cx.now + f64::from(self.dice.roll(AMBIENT_GAP.0, AMBIENT_GAP.1))
        });
        ui.ctx().request_repaint_after_secs((*due - cx.now) as f32);
    }

    fn change_music(&mut self, cx: &mut Context) {
        let music = match cx.stage {
            Stage::Playing => cx.play().music(),
            _ => cx.game().music_for(Theme::Title),
        };
        if music == self.music {
            return;
        }
        self.speaker.stop(Channel::Music);
        match &music {
            Music::File(path) => self.play(Channel::Music, Source::File(path.clone()), cx),
            Music::Stock(theme) => self.play(Channel::Music, Source::Tune(*theme), cx),
            Music::Silence => {}
        }
        self.music = music;
    }

    fn play_stock(&mut self, effect: Effect, cx: &mut Context) {
        self.play_effect(cues::stock(effect, cx.game()), cx);
    }

    fn play_effect(&mut self, source: Source, cx: &mut Context) {
        self.last_played
            .retain(|_, began| cx.now - *began < LEAST_GAP);
        if cx.options.effects > 0 && !self.last_played.contains_key(&source) {
            self.last_played.insert(source.clone(), cx.now);
            self.play(Channel::Effects, source, cx);
        }
    }

    fn play(&mut self, channel: Channel, source: Source, cx: &mut Context) {
        if self.unplayable.contains(&source) {
            return;
        }
        let files = cx.game().files();
        let played = self.library.clip(&source, channel, files).and_then(|clip| {
            let refusal = wayworn_formats::Problem::new;
            let path = files.display(&clip.name);
            (self.speaker.play(channel, clip)).map_err(|cause| refusal(cause).in_file(path))
        });
        if let Err(problem) = played {
            cx.log.report([problem]);
            self.unplayable.insert(source);
        }
    }
}
