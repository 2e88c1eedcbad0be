//! The speaker's picture, from moment to moment.

use crate::context::Context;
use crate::picture::Picture;
use crate::theme;
use crate::widgets::{Piece, Skin};
use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use std::sync::Arc;
use wayworn_engine::dialogue::{self, Conversation};
use wayworn_engine::play::Likeness;
use wayworn_render::canvas::Canvas;
use wayworn_render::portrait::{Expression, Head, Mood, Mouth, Portraits, Reel, SIDE};

pub const HEIGHT: f32 = SIDE as f32;
/// A wider picture loses its sides.
const WIDEST: f32 = 440.0;
const FRAME_SECONDS: f64 = 1.0 / 30.0;
const BLINK_SECONDS: f64 = 0.14;
/// A waiting speaker blinks or fidgets this often, this many times, and then keeps still.
const GESTURE_GAP: f64 = 6.0;
const GESTURES: f64 = 8.0;

pub struct Face {
    sitter: Likeness,
    head: Option<Head>,
    mood: Mood,
    /// A head's change of mood, and when it began.
    change: Option<(Reel, f64)>,
    silent_since: f64,
    shown: Option<(Still, Picture)>,
}

/// What a picture was made from.
#[derive(PartialEq)]
enum Still {
    Portrait(Same),
    Head(Reel, usize),
}

/// A portrait, which is equal only to itself.
struct Same(Arc<Canvas>);

impl PartialEq for Same {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn drawn(mood: dialogue::Mood) -> Mood {
    match mood {
        dialogue::Mood::Good => Mood::Good,
        dialogue::Mood::Neutral => Mood::Neutral,
        dialogue::Mood::Bad => Mood::Bad,
    }
}

impl Face {
    pub fn new(talk: &Conversation, cx: &mut Context) -> Self {
        let head = (talk.head).map(|head| Head::load(cx.game().files(), head, talk.background));
        Self {
            sitter: cx.session.shown().likeness(talk.speaker),
            head: head.and_then(|head| cx.noting(head)),
            mood: drawn(talk.mood),
            change: None,
            silent_since: cx.now,
            shown: None,
        }
    }

    /// Takes on a mood, and gives the seconds that a head needs for that. If it `is_moved`
    /// further in the mood that it has, it shows that too.
    pub fn feel(&mut self, mood: dialogue::Mood, is_moved: bool, now: f64) -> f64 {
        let (from, to) = (std::mem::replace(&mut self.mood, drawn(mood)), drawn(mood));
        let Some(head) = self.head.as_ref().filter(|_| from != to || is_moved) else {
            return 0.0;
        };
        self.change = Some((Reel::Change(from, to), now));
        head.seconds(Reel::Change(from, to))
    }

    /// Draws it at the left of `room`, and gives the part that it took. `mouth` is `None` unless
    /// it is speaking.
    pub fn show(
        &mut self,
        ui: &Ui,
        cx: &mut Context,
        portraits: &mut Portraits,
        room: Rect,
        mouth: Option<Mouth>,
    ) -> Rect {
        let picture = self.picture(ui, cx, portraits, mouth);
        let width = (HEIGHT * picture.size().x / picture.size().y).clamp(HEIGHT * 0.7, WIDEST);
        let rect = Rect::from_min_size(room.min, vec2(width.round(), HEIGHT));
        let painter = ui.painter();
        painter.add(Skin::shape(ui, Piece::Bar, rect.expand(4.0)));
        picture.cover(painter, rect);
        let response = ui.interact(rect, ui.scope_id().with("face"), Sense::hover());
        let manner = match (self.mood, mouth) {
            (_, Some(_)) => "speaking",
            (Mood::Good, _) => "pleased",
            (Mood::Neutral, _) => "calm",
            (Mood::Bad, _) => "cross",
        };
        let kind = if self.head.is_some() {
            "Head"
        } else {
            "Portrait"
        };
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{kind}, {manner}")));
        if self.head.is_none() && portraits.is_stand_in(&self.sitter) {
            let tag = Rect::from_min_size(rect.left_bottom() - vec2(0.0, 18.0), vec2(62.0, 18.0));
            painter.rect_filled(tag, 0, theme::NIGHT.gamma_multiply(0.7));
            let font = theme::sans(11.0);
            painter.text(
                tag.center(),
                Align2::CENTER_CENTER,
                "stand-in",
                font,
                theme::QUIET,
            );
        }
        rect
    }

    fn picture(
        &mut self,
        ui: &Ui,
        cx: &mut Context,
        portraits: &mut Portraits,
        mouth: Option<Mouth>,
    ) -> Picture {
        if mouth.is_some() {
            self.silent_since = cx.now;
        }
        let waited = cx.now - self.silent_since;
        let (gestures, since) = ((waited / GESTURE_GAP).floor(), waited % GESTURE_GAP);
        let gesture = (1.0..=GESTURES)
            .contains(&gestures)
            .then_some((gestures as u8, since));
        let (still, is_moving) = match &self.head {
            Some(head) => self.pose(head, mouth, gesture, cx.now),
            None => {
                let expression = Expression {
                    mood: self.mood,
                    mouth: mouth.unwrap_or_default(),
                    is_blinking: gesture.is_some() && since < BLINK_SECONDS,
                };
                let canvas = portraits.picture(&self.sitter, expression);
                cx.log.report(portraits.take_problems());
                (Still::Portrait(Same(canvas)), expression.is_blinking)
            }
        };
        if is_moving || mouth.is_some() {
            ui.ctx().request_repaint_after_secs(FRAME_SECONDS as f32);
        } else if gestures < GESTURES {
            // A little late, since egui wakes a frame early.
            ui.ctx()
                .request_repaint_after_secs((GESTURE_GAP - since + FRAME_SECONDS) as f32);
        }
        self.shown.take_if(|(shown, _)| *shown != still);
        let upload = || {
            let picture = match (&still, &self.head) {
                (Still::Portrait(Same(canvas)), _) => Picture::sprite(ui.ctx(), canvas),
                // Doubled, so that it is shrunk smoothly and not stretched unevenly.
                (Still::Head(reel, frame), head) => {
                    let canvas = head.as_ref().expect("it has a head").picture(*reel, *frame);
                    Picture::sprite(ui.ctx(), &canvas.doubled())
                }
            };
            (still, picture)
        };
        self.shown.get_or_insert_with(upload).1.clone()
    }

    /// A head's frame, and whether another is about to follow.
    fn pose(
        &self,
        head: &Head,
        mouth: Option<Mouth>,
        gesture: Option<(u8, f64)>,
        now: f64,
    ) -> (Still, bool) {
        let playing = |reel, seconds| Some(Still::Head(reel, head.frame_at(reel, seconds)?));
        let changing = self
            .change
            .and_then(|(reel, since)| playing(reel, now - since));
        let speaking = mouth.map(|mouth| Still::Head(Reel::Phonemes(self.mood), mouth as usize));
        let fidgeting = gesture.and_then(|(count, seconds)| {
            let number = (count - 1).checked_rem(head.fidgets(self.mood))? + 1;
            playing(Reel::Fidget(self.mood, number), seconds)
        });
        match changing.or(speaking).or(fidgeting) {
            Some(still) => (still, true),
            None => (Still::Head(Reel::Fidget(self.mood, 1), 0), false),
        }
    }
}
