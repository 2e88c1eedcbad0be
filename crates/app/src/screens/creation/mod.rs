//! Making a character: the ready-made ones, over a sheet on which any of them can be changed.

mod choices;
mod identity;

use super::Screen;
use crate::context::{Context, Stage};
use crate::theme;
use crate::widgets::{
    Button, Hint, Likenesses, Piece, Sheet, Skin, columns, digit_key, follow_focus, paint_line,
    with_footer, within,
};
use egui::{Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};
use wayworn_engine::character::{Design, Explained};
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Likeness;
use wayworn_engine::{Game, Playthrough, Setup, words};

const SIZE: Vec2 = vec2(944.0, 650.0);
const CARD: Vec2 = vec2(230.0, 86.0);

pub struct Creation {
    /// The ready-made characters and then the game's own, each with the player's changes.
    designs: Vec<Design>,
    chosen: usize,
    hint: Hint,
    /// Each face that has been worked out, with the design that it is of.
    faces: Vec<Option<(Design, Likeness)>>,
}

impl Creation {
    pub fn new(game: &Game) -> Self {
        let own = game.creation().default_design();
        let own = Design {
            name: words::capitalised(&own.name),
            description: "Someone of your own making. Share out the points, tag the skills that you mean to live by, and take a trait or two if you dare.".into(),
            ..own.clone()
        };
        let designs = [game.creation().ready_made(), &[own]].concat();
        Self {
            faces: vec![None; designs.len()],
            designs,
            chosen: 0,
            hint: Hint::default(),
        }
    }

    fn likeness(&mut self, game: &Game, card: usize) -> Likeness {
        let Design {
            gender, portrait, ..
        } = self.designs[card].clone();
        let looks = Design {
            gender,
            portrait,
            ..game.creation().default_design().clone()
        };
        self.faces[card].take_if(|(known, _)| *known != looks);
        let (_, likeness) = self.faces[card].get_or_insert_with(|| {
            let play = Playthrough::designed(game, &Setup::default(), &looks);
            (
                looks,
                play.map(|play| play.likeness(ObjectId::PLAYER))
                    .unwrap_or_default(),
            )
        });
        likeness.clone()
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &mut Context, card: usize) {
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        let design = &self.designs[card];
        let (name, tags) = match card + 1 == self.designs.len() {
            true => (
                "Your own",
                vec!["Start from".to_owned(), "the plain sheet".to_owned()],
            ),
            false => {
                let (sheet, mut tags) = (
                    cx.game().creation().sheet(design),
                    Vec::from_iter(&design.tags),
                );
                tags.sort_by_key(|skill| -sheet.skill(**skill));
                (&*design.name, tags.iter().map(|it| it.title()).collect())
            }
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let is_ready = response.hovered() || response.has_focus();
        let piece = match () {
            _ if card == self.chosen => Piece::ButtonDown,
            _ if is_ready => Piece::ButtonHover,
            _ => Piece::Button,
        };
        let painter = ui.painter();
        painter.add(Skin::shape(ui, piece, rect));
        let line = |top: f32, height| {
            Rect::from_min_size(
                rect.min + vec2(CARD.y + 6.0, top),
                vec2(CARD.x - CARD.y - 26.0, height),
            )
        };
        let colour = if is_ready || card == self.chosen {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        paint_line(painter, line(6.0, 22.0), name, 17.0, colour);
        for (row, tag) in (0..3).zip(&tags) {
            paint_line(
                painter,
                line(30.0 + 16.0 * row as f32, 16.0),
                tag,
                12.5,
                theme::TEXT.gamma_multiply(0.8),
            );
        }
        if let Some(key) = digit_key(card) {
            painter.text(
                rect.right_top() + vec2(-9.0, 10.0),
                egui::Align2::RIGHT_TOP,
                key.name(),
                theme::sans(11.0),
                theme::ACCENT,
            );
        }
        if ui.is_rect_visible(rect) {
            let likeness = self.likeness(cx.game(), card);
            Likenesses::paint(ui, cx, rect.with_max_x(rect.left() + CARD.y), likeness);
        }
        let is_pressed =
            response.clicked() || digit_key(card).is_some_and(|key| cx.pressed(ui, key));
        follow_focus(&response);
        if is_pressed {
            response.scroll_to_me(None);
            self.designs[card].difficulty = self.designs[self.chosen].difficulty;
            (self.chosen, self.hint) = (card, Hint::default());
            ui.ctx().request_repaint();
        }
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (body, footer) = with_footer(ui.max_rect(), 50.0);
        let [hint, begin] = columns(footer, [SIZE.x - 216.0, 0.0]);
        // First, so that it has the focus and one key starts the game.
        if within(ui, begin, |ui| {
            Button::new("Begin")
                .size(begin.width(), begin.height())
                .pressed_first(ui, cx)
        }) {
            let made = Playthrough::designed(cx.game(), &cx.setup, &self.designs[self.chosen]);
            if let Some(play) = cx.unless_refused(made) {
                cx.begin(play);
            }
        }
        let (cards, sheet) = body.split_top_bottom_at_y(body.top() + CARD.y + 16.0);
        within(ui, cards, |ui| {
            ScrollArea::horizontal().show(ui, |ui| {
                ui.horizontal(|ui| {
                    (0..self.designs.len()).for_each(|card| self.show_card(ui, cx, card))
                });
            });
        });
        let (game, likeness) = (cx.game().clone(), self.likeness(cx.game(), self.chosen));
        let (terms, design, told) = (
            game.creation(),
            &mut self.designs[self.chosen],
            &mut self.hint,
        );
        let [who, stats, skills, traits] = columns(sheet, [230.0, 222.0, 222.0, 0.0]);
        within(ui, who, |ui| {
            identity::show(ui, cx, terms, design, likeness)
        });
        within(ui, stats, |ui| choices::show_stats(ui, terms, design, told));
        within(ui, skills, |ui| {
            choices::show_skills(ui, cx, terms, design, told)
        });
        within(ui, traits, |ui| {
            choices::show_traits(ui, cx, terms, design, told)
        });
        let advice = "Choose someone and press Enter, or change anything first. Point at a line to learn what it does.";
        within(ui, hint, |ui| told.show(ui, advice));
    }
}

impl Screen for Creation {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let sheet = Sheet::new("Who are you?", SIZE.x, SIZE.y).closing("Back");
        if sheet.show(ui, cx, |ui, cx| self.show_contents(ui, cx)) {
            cx.stage = Stage::Title;
        }
    }
}
