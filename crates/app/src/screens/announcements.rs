//! What lies over every screen: toasts, a script's fades, and its boxes of text.

use super::Screen;
use crate::context::{Context, Stage};
use crate::log::Tone;
use crate::theme;
use crate::widgets::{Button, Piece, Sheet, framed};
use egui::{Align2, Id, Key, Order, RichText, Ui};
use std::collections::{BTreeMap, VecDeque};
use wayworn_engine::play::Cue;
use wayworn_engine::{Event, Mode, Playthrough};

const TOAST_SECONDS: f64 = 2.5;
const LETTERS_READ_IN_A_SECOND: f64 = 30.0;
const TOASTS_SHOWN: usize = 4;
const FADE_SECONDS: f64 = 0.35;

#[derive(Default)]
pub struct Announcements {
    /// Each waits to be acknowledged.
    notices: VecDeque<String>,
    /// When the last fade began, and whether it was to black.
    fade: Option<(f64, bool)>,
    /// The quests that the player has been told of, with whether each was done.
    quests: Option<BTreeMap<String, bool>>,
    revision: u64,
    /// Good news that is held back while it would hide a speaker or an ending.
    news: Vec<String>,
}

impl Announcements {
    pub fn is_waiting(&self) -> bool {
        !self.notices.is_empty()
    }

    fn announce_quests(&mut self, cx: &mut Context) {
        let revision = cx.session.revision();
        if std::mem::replace(&mut self.revision, revision) == revision || cx.stage != Stage::Playing
        {
            return;
        }
        let now = quests(cx.session.shown());
        let (done, open): (Vec<_>, Vec<_>) = now.iter().partition(|(_, is_done)| **is_done);
        for (text, &is_done) in done.into_iter().chain(open) {
            if self
                .quests
                .as_ref()
                .is_some_and(|told| told.get(text) != Some(&is_done))
            {
                let news = format!("{}: {text}", if is_done { "Done" } else { "New quest" });
                cx.log.add(Tone::Good, &news);
                self.news.push(news);
            }
        }
        self.quests = Some(now);
    }

    fn show_fade(&mut self, ui: &Ui, cx: &Context) {
        let Some((began, is_to_black)) = self.fade else {
            return;
        };
        let done = (cx.now - began) / cx.options.pace.of(FADE_SECONDS).max(0.001);
        // A script that forgets to fade in again must not leave the player in the dark.
        if done >= 1.0 && (!is_to_black || cx.session.is_caught_up()) {
            self.fade = is_to_black.then_some((cx.now, false));
        }
        let darkness = if is_to_black { done } else { 1.0 - done }.clamp(0.0, 1.0);
        let painter = ui
            .ctx()
            .layer_painter(egui::LayerId::new(Order::Middle, Id::unique("fade")));
        let colour = theme::NIGHT.gamma_multiply(darkness as f32);
        painter.rect_filled(ui.ctx().content_rect(), 0, colour);
        ui.ctx().request_repaint();
    }

    fn show_notice(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(text) = self.notices.front() else {
            return;
        };
        let mut is_read = false;
        is_read |= Sheet::new("", 440.0, 0.0).show(ui, cx, |ui, cx| {
            egui::ScrollArea::vertical()
                .max_height(480.0)
                .show(ui, |ui| ui.label(text));
            is_read = Button::new("Go on").key(Key::Enter).pressed_first(ui, cx);
        });
        if is_read {
            self.notices.pop_front();
        }
    }
}

impl Screen for Announcements {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.announce_quests(cx);
        if !matches!(
            cx.session.shown().mode(),
            Mode::Talking | Mode::Bartering | Mode::Over
        ) {
            self.news
                .drain(..)
                .for_each(|news| cx.toast(Tone::Good, news));
        }
        self.show_fade(ui, cx);
        self.show_notice(ui, cx);
        show_toasts(ui, cx);
    }

    fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        match event {
            Event::Cue(Cue::Notice { text }) => self.notices.push_back(text.clone()),
            Event::Cue(Cue::FadeOut) => {
                self.fade = Some((cx.now, true));
                return cx.options.pace.of(FADE_SECONDS);
            }
            Event::Cue(Cue::FadeIn) | Event::MapEntered { .. } | Event::WorldEntered => {
                self.fade = Some((cx.now, false));
            }
            Event::LevelGained { level } => self.news.push(format!(
                "You reach level {level}. Press C to raise your skills."
            )),
            _ => {}
        }
        0.0
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}

fn quests(play: &Playthrough) -> BTreeMap<String, bool> {
    play.quests()
        .map(|(quest, is_done)| (quest.text.clone(), is_done))
        .collect()
}

fn show_toasts(ui: &Ui, cx: &mut Context) {
    let now = cx.now;
    let left = |(_, text, shown): &(Tone, String, f64)| {
        shown + TOAST_SECONDS + text.len() as f64 / LETTERS_READ_IN_A_SECOND - now
    };
    cx.toasts.retain(|toast| left(toast) > 0.0);
    let Some(soonest) = cx.toasts.iter().map(left).reduce(f64::min) else {
        return;
    };
    ui.ctx().request_repaint_after_secs(soonest as f32);
    // Above a speaker's words, or else below the plate that names a place.
    let mut top = cx.play().conversation().map_or(84.0, |_| 2.0);
    for (tone, text, _) in cx.toasts.iter().rev().take(TOASTS_SHOWN).rev() {
        let area = egui::Area::new(Id::unique(("toast", text))).order(Order::Tooltip);
        let area = area
            .interactable(false)
            .fade_in(false)
            .anchor(Align2::CENTER_TOP, [0.0, top]);
        let shown = area.show(ui.ctx(), |ui| {
            ui.set_max_width(620.0);
            framed(ui, Piece::Bar, egui::Margin::symmetric(16, 9), |ui| {
                ui.label(RichText::new(text).color(theme::tone(*tone)));
            });
        });
        top += shown.response.rect.height() + 4.0;
    }
}
