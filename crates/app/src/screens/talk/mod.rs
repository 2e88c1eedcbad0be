//! A conversation, over the dimmed place where it is held.

mod answers;
mod face;
mod review;
mod speech;

use super::{Screen, bar};
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Piece, Skin, scroll_by_keys};
use answers::Answers;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, Key, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use face::Face;
use speech::Speech;
use wayworn_engine::dialogue::{Conversation, Line, Mood};
use wayworn_engine::object::ObjectId;
use wayworn_engine::{Command, Event, Game, Playthrough, words};
use wayworn_formats::Problem;
use wayworn_formats::lip::Lip;
use wayworn_render::portrait::Portraits;

const SIZE: egui::Vec2 = vec2(920.0, 596.0);
const MARGIN: f32 = 24.0;
const NAME_HEIGHT: f32 = 44.0;
const BUTTONS_HEIGHT: f32 = 32.0;
/// A reply of more letters than this is set smaller.
const LONG_REPLY: usize = 300;

pub struct Talk {
    portraits: Portraits,
    face: Option<Face>,
    speech: Option<Speech>,
    answers: Answers,
    /// Counts replies, so that each starts scrolled to its top.
    turn: u32,
    is_reviewing: bool,
    /// The reply that follows a barter has been read already.
    has_bartered: bool,
}

impl Talk {
    pub fn new(game: &Game) -> Self {
        Self {
            portraits: Portraits::new(game.files().clone()),
            face: None,
            speech: None,
            answers: Answers::default(),
            turn: 0,
            is_reviewing: false,
            has_bartered: false,
        }
    }

    fn show_talk(&mut self, ui: &mut Ui, cx: &mut Context, talk: &Conversation, name: &str) {
        let (view, _) = bar::divide(ui.max_rect());
        ui.painter()
            .rect_filled(view, 0, theme::NIGHT.gamma_multiply(0.55));
        let panel = Rect::from_min_size((view.center() - SIZE / 2.0).round(), SIZE);
        ui.painter().add(Skin::shape(ui, Piece::Panel, panel));
        let is_clicked = ui
            .interact(view, ui.scope_id().with("talk"), Sense::CLICK)
            .clicked();

        let inner = panel.shrink(MARGIN);
        let (top, bottom) = inner.split_top_bottom_at_y(inner.top() + face::HEIGHT + 20.0);
        // A lift's panel is a conversation with oneself.
        let speech = self
            .speech
            .as_ref()
            .filter(|_| talk.speaker != ObjectId::PLAYER);
        let mouth = speech.and_then(|speech| speech.mouth(cx.now));
        let face = self.face.get_or_insert_with(|| Face::new(talk, cx));
        let picture = face.show(ui, cx, &mut self.portraits, top.shrink(4.0), mouth);
        let beside = picture
            .with_min_x(picture.right() + MARGIN)
            .with_max_x(inner.right());
        let (title, rest) = beside.split_top_bottom_at_y(beside.top() + NAME_HEIGHT);
        let (reply, buttons) = rest.split_top_bottom_at_y(rest.bottom() + 4.0 - BUTTONS_HEIGHT);
        let turn = self.turn;
        let mut within = |rect: Rect, part: &str| {
            ui.new_child(UiBuilder::new().max_rect(rect).id_salt((part, turn)))
        };
        let mut name_ui = within(title, "name");
        let mut reply_ui = within(reply.shrink2(vec2(0.0, 6.0)), "reply");
        let mut buttons_ui = within(
            buttons.with_max_y(buttons.top() + BUTTONS_HEIGHT),
            "buttons",
        );
        let mut answers_ui = within(bottom.shrink(7.0), "answers");

        let name = RichText::new(name).font(theme::serif(25.0));
        name_ui.add(Label::new(name.color(theme::ACCENT)).truncate());
        (ui.painter()).hline(title.x_range(), title.bottom() - 4.0, (1.0, theme::LINE));
        let unseen = self.speech.as_ref().and_then(|it| it.unseen_from(cx.now));
        let text = talk.reply.as_ref().map_or("", |reply| &reply.text);
        show_reply(&mut reply_ui, cx, text, unseen);
        self.show_buttons(&mut buttons_ui, cx);
        ui.painter().add(Skin::shape(ui, Piece::Well, bottom));
        let mut chosen = self.answers.show(&mut answers_ui, cx, &talk.options);

        let is_entered = cx.pressed(ui, Key::Enter) || cx.pressed(ui, Key::Space);
        if is_entered && (unseen.is_none() || talk.options.len() > 1) {
            chosen = chosen.or(self.answers.marked(&talk.options));
        }
        if let Some(speech) = self.speech.as_mut().filter(|_| unseen.is_some()) {
            if is_entered || is_clicked || cx.pressed(ui, Key::Escape) {
                speech.hurry();
            }
            ui.ctx().request_repaint_after_secs(1.0 / 30.0);
        }
        if let Some(index) = chosen.filter(|_| cx.session.is_caught_up()) {
            cx.command(Command::Choose { option: index + 1 });
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Context) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = |label, key| {
                Button::new(label)
                    .key(key)
                    .size(112.0, BUTTONS_HEIGHT)
                    .unfocusable()
            };
            self.is_reviewing |= button("Review", Key::R).pressed(ui, cx);
            if cx.session.shown().speaker_barters()
                && button("Barter", Key::B).pressed(ui, cx)
                && cx.session.is_caught_up()
            {
                cx.command(Command::Barter);
            }
        });
    }

    /// Lets the speaker react to an answer, and gives the seconds that takes.
    fn react(&mut self, answer: &str, cx: &Context) -> f64 {
        let (Some(face), Some(before), Some(after)) = (
            &mut self.face,
            cx.session.shown().conversation(),
            cx.play().conversation(),
        ) else {
            return 0.0;
        };
        let chosen = before.options.iter().find(|it| it.line.text == answer);
        let is_moved = chosen.is_some_and(|it| it.reaction != Mood::Neutral);
        let seconds = face.feel(after.mood, is_moved, cx.now);
        seconds.min(cx.options.text_pace.of(seconds))
    }
}

impl Screen for Talk {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let shown = cx.session.shown();
        let Some(talk) = shown.conversation().cloned() else {
            return;
        };
        let name = words::capitalised(&shown.name_of(talk.speaker));
        let (has_input, was_reviewing) = (cx.has_input, self.is_reviewing);
        cx.has_input &= !was_reviewing;
        self.show_talk(ui, cx, &talk, &name);
        cx.has_input = has_input;
        if was_reviewing && review::show(ui, cx, &talk, &name) {
            self.is_reviewing = false;
            ui.ctx().request_repaint();
        }
    }

    fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        match event {
            Event::TalkStarted { .. } | Event::TalkEnded => self.forget(),
            Event::BarterEnded => self.has_bartered = true,
            Event::Chosen { text } => {
                (self.speech, self.has_bartered) = (None, false);
                return self.react(text, cx);
            }
            Event::Reply { reply, mood, .. } => {
                let lip = cx.noting(read_lip(cx.play(), reply));
                let mut speech = Speech::new(&reply.text, lip, cx.options.text_pace, cx.now);
                if std::mem::take(&mut self.has_bartered) {
                    speech.hurry();
                }
                (self.speech, self.answers) = (Some(speech), Answers::default());
                self.turn += 1;
                if let Some(face) = &mut self.face {
                    face.feel(*mood, false, cx.now);
                }
            }
            _ => {}
        }
        0.0
    }

    fn forget(&mut self) {
        (self.face, self.speech, self.answers) = (None, None, Answers::default());
        (self.is_reviewing, self.has_bartered) = (false, false);
    }
}

fn read_lip(play: &Playthrough, line: &Line) -> Result<Option<Lip>, Problem> {
    let Some(path) = play.speech_path(line).map(|path| path + ".lip") else {
        return Ok(None);
    };
    let files = play.game().files();
    let lip = files.read_optional(&path)?.as_deref().map(Lip::parse);
    lip.transpose()
        .map_err(|it| it.in_file(files.display(&path)))
}

/// What has yet to appear is laid out unseen, so that no word jumps to the next line.
fn show_reply(ui: &mut Ui, cx: &Context, text: &str, unseen_from: Option<usize>) {
    let size = if text.chars().count() > LONG_REPLY {
        16.0
    } else {
        19.0
    };
    let colours: Vec<_> = speech::asides(text)
        .map(|(offset, letter, is_aside)| match is_aside {
            _ if unseen_from.is_some_and(|from| offset >= from) => (letter, Color32::TRANSPARENT),
            true => (letter, theme::QUIET),
            false => (letter, theme::TEXT),
        })
        .collect();
    let mut job = LayoutJob::default();
    for run in colours.chunk_by(|one, next| one.1 == next.1) {
        let format = TextFormat {
            line_height: Some((size * 1.4_f32).round()),
            ..TextFormat::simple(theme::sans(size), run[0].1)
        };
        job.append(&run.iter().map(|it| it.0).collect::<String>(), 0.0, format);
    }
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    area.animated(false).show(ui, |ui| {
        scroll_by_keys(ui, cx, [Key::PageUp, Key::PageDown], 180.0);
        ui.add(Label::new(job).wrap());
    });
}
