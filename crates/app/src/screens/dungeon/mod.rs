//! A first-person map.

mod bearings;
mod controls;
mod view;

use super::Screen;
use crate::context::Context;
use crate::theme;
use crate::widgets::{Button, Piece, Skin, digit_key, framed, over_map, scroll_by_keys};
use controls::{Move, Offer};
use egui::{Align2, Id, Key, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use wayworn_engine::combat::Report;
use wayworn_engine::dungeon::Question;
use wayworn_engine::{Command, Event, Game, Mode};

const SIDE_WIDTH: f32 = 292.0;
const SIDE_MARGIN: f32 = 14.0;
/// The room under the automap, for its button and the pad.
const CONTROLS_HEIGHT: f32 = 146.0;
const CAPTION_WIDTH: f32 = 760.0;
/// In bytes.
const LONG_CAPTION: usize = 300;
const SHORT_LINE: usize = 48;
const LETTERS_READ_IN_A_SECOND: f64 = 28.0;
const LONGEST_READING: f64 = 4.0;

pub struct Dungeon {
    view: view::View,
    automap: bearings::Automap,
    /// The full-size one, while it is open.
    large_map: Option<bearings::Automap>,
    /// With the revision that they were found for.
    offers: (Option<u64>, Vec<Offer>),
    /// What has been told since the party's last deed, turning aside.
    caption: Vec<String>,
    /// Whether the last line that was told was a short one.
    was_short: bool,
    /// A move that was asked for during the last one.
    queued: Option<Move>,
    is_fighting: bool,
}

impl Dungeon {
    pub fn new(game: &Game) -> Self {
        Self {
            view: view::View::new(game),
            automap: Default::default(),
            large_map: None,
            offers: Default::default(),
            caption: Vec::new(),
            was_short: false,
            queued: None,
            is_fighting: false,
        }
    }

    fn order(&mut self, cx: &mut Context, command: Command) {
        let is_turn = matches!(command, Command::Turn { .. });
        // A long caption hides the view that the party has turned to see.
        let is_long = self.caption.iter().map(String::len).sum::<usize>() > LONG_CAPTION;
        if cx.command(command) && (!is_turn || is_long) {
            self.caption.clear();
        }
    }

    /// Short lines, such as a list of things taken, run together.
    fn tell(&mut self, text: String) {
        let is_short = text.len() < SHORT_LINE;
        let follows_short = std::mem::replace(&mut self.was_short, is_short);
        match self
            .caption
            .last_mut()
            .filter(|_| is_short && follows_short)
        {
            Some(paragraph) => *paragraph = format!("{paragraph} {text}"),
            None => self.caption.push(text),
        }
    }

    fn show_side(&mut self, ui: &mut Ui, cx: &Context, side: Rect, heading: f32) -> Option<Move> {
        ui.painter().add(Skin::shape(ui, Piece::Bar, side));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(side.shrink(SIDE_MARGIN)));
        bearings::show_heading(ui, cx.session.shown(), heading);
        let room = ui.available_size() - vec2(0.0, CONTROLS_HEIGHT);
        let (rect, _) = ui.allocate_exact_size(room.floor(), Sense::hover());
        let is_clicked = self.automap.show(ui, cx, rect, 22..=30, "Automap");
        let is_open = self.large_map.is_some();
        let button = Button::new("Whole map")
            .key(Key::M)
            .size(rect.width(), 30.0)
            .lit(is_open);
        if button.unfocusable().pressed(ui, cx)
            || is_clicked
            || is_open && cx.pressed(ui, Key::Escape)
        {
            self.large_map = (!is_open).then(Default::default);
            ui.ctx().request_repaint();
        }
        ui.add_space(4.0);
        controls::show_pad(ui, cx, cx.session.shown().mode() != Mode::Asking)
    }

    /// The caption, and under it a question's answers or what there is to do.
    fn show_words(&mut self, ui: &Ui, cx: &Context, view: Rect) -> Option<Command> {
        let (play, revision) = (cx.session.shown(), Some(cx.session.revision()));
        if self.offers.0 != revision && cx.session.is_caught_up() {
            self.offers = (revision, controls::offers(play));
        }
        let question = play.question().filter(|_| cx.session.is_caught_up());
        let width = CAPTION_WIDTH.min(view.width() - 60.0);
        over_map(ui, "cell", Align2::LEFT_BOTTOM, view.shrink(14.0), |ui| {
            ui.set_max_width(width + 32.0);
            let mut chosen = None;
            if question.is_some() || !self.caption.is_empty() && self.large_map.is_none() {
                framed(ui, Piece::Bar, egui::Margin::symmetric(16, 12), |ui| {
                    ui.set_width(width);
                    let most = view.height() * if question.is_some() { 0.8 } else { 0.45 };
                    let text = egui::ScrollArea::vertical()
                        .auto_shrink([false, true])
                        .max_height(most)
                        .min_scrolled_height(most);
                    text.show(ui, |ui| {
                        scroll_by_keys(ui, cx, [Key::PageUp, Key::PageDown], most * 0.8);
                        for paragraph in &self.caption {
                            ui.label(RichText::new(paragraph).size(16.0));
                        }
                        chosen = question.as_ref().and_then(|it| ask(ui, cx, it));
                    });
                });
            }
            chosen.or_else(|| controls::show_offers(ui, cx, &self.offers.1))
        })
    }
}

impl Screen for Dungeon {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let whole = ui.max_rect();
        let (view, side) = whole.split_left_right_at_x(whole.right() - SIDE_WIDTH);
        let heading = self.view.paint(ui, cx, view);
        let clicked = clicked_move(ui, view);
        self.large_map
            .take_if(|map| map.show(ui, cx, view, 6..=56, "Map of the whole place"));
        // A held key must not walk on after it is let go.
        let is_held = ui.input(|input| {
            input
                .events
                .iter()
                .any(|it| matches!(it, egui::Event::Key { repeat: true, .. }))
        });
        let moved = self.show_side(ui, cx, side, heading).or(clicked);
        let is_mine = matches!(cx.session.shown().mode(), Mode::Dungeon | Mode::Asking);
        let chosen = is_mine.then(|| self.show_words(ui, cx, view)).flatten();
        if !cx.has_input || !cx.session.is_caught_up() {
            self.queued = moved
                .filter(|_| !is_held)
                .or(self.queued)
                .filter(|_| cx.has_input);
            return;
        }
        let moved = self
            .queued
            .take()
            .or(moved)
            .filter(|_| cx.play().mode() == Mode::Dungeon);
        let moved = moved
            .zip(cx.play().pose())
            .map(|(deed, pose)| deed.command(pose));
        if let Some(command) = chosen.or(moved) {
            self.order(cx, command);
        }
    }

    fn notice(&mut self, event: &Event, cx: &mut Context) -> f64 {
        let shown = cx.session.shown();
        match event {
            Event::MapEntered { .. } | Event::WorldEntered => self.forget(),
            Event::Combat(Report::Started) => {
                self.forget();
                self.is_fighting = true;
            }
            Event::Combat(Report::Ended { .. }) => self.is_fighting = false,
            _ if self.is_fighting || shown.dungeon().is_none() => {}
            Event::ViewChanged { pose } => return self.view.move_to(*pose, cx),
            Event::Hurt { who, .. } if shown.is_in_party(who.id) => {
                self.tell(event.sentence(shown).unwrap_or_default());
                return self.view.flash(cx);
            }
            Event::TalkEnded | Event::BarterEnded => self.caption.clear(),
            Event::Message { .. }
            | Event::Encounter { .. }
            | Event::Float { .. }
            | Event::Experience { .. } => {
                let Some(text) = event.sentence(shown) else {
                    return 0.0;
                };
                let reading =
                    (0.6 + text.len() as f64 / LETTERS_READ_IN_A_SECOND).min(LONGEST_READING);
                self.tell(text);
                self.queued = None;
                if is_about_to_leave(cx) {
                    return cx.options.text_pace.of(reading);
                }
            }
            _ => {}
        }
        0.0
    }

    fn forget(&mut self) {
        self.view.forget();
        self.caption.clear();
        (self.queued, self.large_map, self.is_fighting) = (None, None, false);
        self.offers = Default::default();
    }
}

/// Whether another screen is about to take the place of this one, and of its caption.
fn is_about_to_leave(cx: &Context) -> bool {
    let is_here = |mode| matches!(mode, Mode::Dungeon | Mode::Asking);
    let (before, after) = (cx.session.shown(), cx.play());
    let [from, to] = [before, after].map(|play| play.site().map(|site| &site.name));
    is_here(before.mode()) && (!is_here(after.mode()) || from != to)
}

/// A click at a side of the view turns, and one in its middle steps.
fn clicked_move(ui: &Ui, view: Rect) -> Option<Move> {
    let response = ui.interact(view, Id::unique("dungeon view"), Sense::CLICK);
    let pointer = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())?;
    Some(match (pointer.x - view.left()) / view.width() {
        ..0.25 => Move::Turn(3),
        0.75.. => Move::Turn(1),
        _ => Move::Step(0),
    })
}

fn ask(ui: &mut Ui, cx: &Context, question: &Question) -> Option<Command> {
    ui.label(
        RichText::new(&question.text)
            .size(16.0)
            .color(theme::ACCENT),
    );
    let mut chosen = None;
    for (index, answer) in question.answers.iter().enumerate() {
        let text = RichText::new(format!("{}.  {answer}", index + 1)).size(16.0);
        let button = egui::Button::new(text)
            .wrap()
            .frame_when_inactive(false)
            .min_size(vec2(ui.available_width(), 28.0));
        if ui.add(button).clicked() || digit_key(index).is_some_and(|key| cx.pressed(ui, key)) {
            chosen = Some(Command::Choose { option: index + 1 });
        }
    }
    chosen
}
