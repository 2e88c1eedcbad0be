//! Searching a container or a body, and picking a pocket.

use super::Screen;
use crate::context::Context;
use crate::goods::{self, Amount, Gesture, ItemList, Shelf, dropped_on};
use crate::theme;
use crate::widgets::{Button, Sheet, columns, heading, with_footer, within};
use egui::{Key, Rect, RichText, Ui, Vec2, vec2};
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Event, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;
const SIZE: Vec2 = vec2(800.0, 540.0);
const PLACES: [&str; 2] = ["your pack", "the search"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Yours,
    Theirs,
}

pub struct Loot {
    lists: [ItemList; 2],
    side: Side,
    /// The revision of the game that the lists are of.
    listed: Option<u64>,
    amount: Option<Amount<Side>>,
}

impl Default for Loot {
    fn default() -> Self {
        Self {
            lists: PLACES.map(ItemList::new),
            side: Side::Theirs,
            listed: None,
            amount: None,
        }
    }
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Yours {
            Self::Theirs
        } else {
            Self::Yours
        }
    }

    /// Moves a lot from this side to the other.
    fn send(self, Lot { item, count }: Lot) -> Command {
        let count = Some(count);
        match self {
            Self::Yours => Command::Drop { item, count },
            Self::Theirs => Command::Take { item, count },
        }
    }
}

impl Loot {
    fn show_side(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        side: Side,
        owner: ObjectId,
    ) {
        heading(
            ui,
            if side == Side::Yours {
                "You".into()
            } else {
                goods::name(play, owner)
            },
        );
        let mut place = ui.available_rect_before_wrap();
        if play.is_in_party(owner) {
            let load: Rect;
            (place, load) = with_footer(place, 22.0);
            within(ui, load, |ui| goods::show_load(ui, play, owner, 0));
        }
        let note = |lot: Lot| match (
            play.theft_chance(lot.item),
            goods::readiness(play, lot.item),
        ) {
            (Some(_), Some(ready)) if side == Side::Theirs => {
                format!("{ready}: it would be missed")
            }
            (Some(chance), _) => format!("{chance}% to go unnoticed"),
            (None, _) => goods::note(play, lot),
        };
        let when_empty = if side == Side::Yours {
            "You carry nothing."
        } else {
            "There is nothing here."
        };
        let list = &mut self.lists[side as usize];
        let gesture = within(ui, place, |ui| {
            list.show(ui, cx, play, self.side == side, when_empty, note)
        });
        if gesture.is_some() {
            self.side = side;
        }
        if let Some(Gesture::Sent(lot) | Gesture::SentOne(lot)) = gesture {
            cx.command(side.send(lot));
        }
        if let Some(lot) = dropped_on(ui, place, &[PLACES[side.other() as usize]]) {
            cx.command(side.other().send(lot));
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Context, is_theft: bool) {
        let (side, chosen) = (self.side, self.lists[self.side as usize].chosen());
        let verb = match (side, is_theft) {
            (Side::Theirs, false) => "Take",
            (Side::Theirs, true) => "Steal",
            (Side::Yours, false) => "Put",
            (Side::Yours, true) => "Plant",
        };
        let button = |label: &str, key, can| {
            Button::new(label)
                .key(key)
                .size(150.0, 36.0)
                .enabled(can)
                .unfocusable()
        };
        if button(verb, Key::Enter, chosen.is_some()).pressed(ui, cx)
            && let Some(lot) = chosen
        {
            cx.command(side.send(lot));
        }
        if button(
            &format!("{verb} some…"),
            Key::S,
            chosen.is_some_and(|lot| lot.count > 1),
        )
        .pressed(ui, cx)
        {
            self.amount = chosen.map(|lot| Amount::of(lot, verb, side));
        }
        let theirs = self.lists[Side::Theirs as usize].lots();
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if is_theft {
                ui.label(RichText::new("Each try makes the next one riskier.").color(theme::BAD));
            } else if button("Take all", Key::A, !theirs.is_empty()).pressed(ui, cx) {
                let taking = theirs.iter().map(|lot| Side::Theirs.send(*lot));
                if cx.command_all(taking) {
                    cx.carry_on(Command::Done);
                }
            }
        });
    }

    fn show_contents(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        holder: ObjectId,
    ) {
        for (key, side) in [
            (Key::ArrowLeft, Side::Yours),
            (Key::ArrowRight, Side::Theirs),
        ] {
            if cx.pressed(ui, key) {
                self.side = side;
            }
        }
        let (rest, buttons) = with_footer(ui.max_rect(), 36.0);
        let (body, summary) = with_footer(rest, 72.0);
        let [yours, theirs] = columns(body, [SIZE.x / 2.0 - 8.0, 0.0]);
        within(ui, yours, |ui| {
            self.show_side(ui, cx, play, Side::Yours, PLAYER)
        });
        within(ui, theirs, |ui| {
            self.show_side(ui, cx, play, Side::Theirs, holder)
        });
        if let Some(lot) = self.lists[self.side as usize].chosen() {
            within(ui, summary, |ui| {
                goods::show_summary(ui, cx, play, lot.item)
            });
        }
        within(ui, buttons, |ui| {
            ui.horizontal(|ui| self.show_buttons(ui, cx, play.victim().is_some()))
        });
    }
}

impl Screen for Loot {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let play = &cx.session.shown().clone();
        let Some(holder) = play.searched() else {
            return;
        };
        if self.listed.replace(cx.session.revision()) != Some(cx.session.revision()) {
            for (list, owner) in self.lists.iter_mut().zip([PLAYER, holder]) {
                list.fill(Shelf::All.arrange(play, play.lots_in(owner)));
            }
        }
        let title = if play.victim().is_some() {
            "Picking a pocket"
        } else {
            "Searching"
        };
        let sheet = Sheet::new(title, SIZE.x, SIZE.y).closing("Done");
        let sheet = sheet.covered(self.amount.is_some() || !cx.session.is_caught_up());
        if sheet.show(ui, cx, |ui, cx| self.show_contents(ui, cx, play, holder)) {
            cx.command(Command::Done);
        }
        if let Some((side, lot)) = Amount::answer(&mut self.amount, ui, cx) {
            cx.command(side.send(lot));
        }
    }

    fn notice(&mut self, event: &Event, _: &mut Context) -> f64 {
        if matches!(event, Event::Searching { .. }) {
            self.forget();
        }
        0.0
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}
