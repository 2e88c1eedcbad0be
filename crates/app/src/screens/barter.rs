//! Bartering: each side's wares, and between them what each has put on the table.

use super::Screen;
use crate::context::Context;
use crate::goods::{self, Amount, Gesture, ItemList, Shelf, dropped_on};
use crate::log::Tone;
use crate::theme;
use crate::widgets::{Button, Sheet, columns, heading, with_footer, within};
use egui::{Align, Color32, Key, Label, Layout, RichText, Ui, Vec2, vec2};
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Event, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;
const SIZE: Vec2 = vec2(944.0, 640.0);
const NAMES: [&str; 4] = ["your pack", "your offer", "their offer", "their wares"];

/// In the order that the arrow keys pass through them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pile {
    Yours,
    Give,
    Take,
    Theirs,
}

impl Pile {
    const ALL: [Self; 4] = [Self::Yours, Self::Give, Self::Take, Self::Theirs];

    /// Where its items go when they are moved.
    fn partner(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    fn verb(self) -> &'static str {
        ["Offer", "Take back", "Put back", "Ask for"][self as usize]
    }
}

pub struct Barter {
    give: Vec<Lot>,
    take: Vec<Lot>,
    lists: [ItemList; 4],
    pile: Pile,
    shelf: Shelf,
    /// The revision of the game that the lists are of, unless they are out of date.
    listed: Option<u64>,
    amount: Option<Amount<Pile>>,
}

impl Default for Barter {
    fn default() -> Self {
        Self {
            give: Vec::new(),
            take: Vec::new(),
            lists: NAMES.map(ItemList::new),
            pile: Pile::Theirs,
            shelf: Shelf::All,
            listed: None,
            amount: None,
        }
    }
}

impl Barter {
    fn list(&mut self, play: &Playthrough, merchant: ObjectId) {
        for (owner, pile, offer) in [
            (PLAYER, Pile::Yours, &self.give),
            (merchant, Pile::Theirs, &self.take),
        ] {
            let kept = play.wares(owner).filter_map(|ware| {
                let offered = offer
                    .iter()
                    .find(|it| it.item == ware.item)
                    .map_or(0, |it| it.count);
                (ware.count > offered).then(|| Lot {
                    count: ware.count - offered,
                    ..ware
                })
            });
            self.lists[pile as usize].fill(self.shelf.arrange(play, kept));
            self.lists[pile.partner() as usize].fill(offer.clone());
        }
    }

    /// Moves a lot out of a pile, onto the table or off it.
    fn shift(&mut self, from: Pile, lot: Lot) {
        let offer = if matches!(from, Pile::Yours | Pile::Give) {
            &mut self.give
        } else {
            &mut self.take
        };
        match (offer.iter_mut().find(|it| it.item == lot.item), from) {
            (Some(offered), Pile::Give | Pile::Take) => {
                offered.count -= lot.count.min(offered.count)
            }
            (Some(offered), _) => offered.count += lot.count,
            (None, _) => offer.insert(0, lot),
        }
        offer.retain(|it| it.count > 0);
        self.listed = None;
    }

    fn ask_how_many(&mut self, from: Pile, lot: Lot) {
        let amount = Amount::of(lot, from.verb(), from);
        self.amount = Some(if from == Pile::Theirs {
            amount.starting_at_one()
        } else {
            amount
        });
    }

    fn show_pile(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        pile: Pile,
        title: String,
    ) {
        heading(ui, title);
        let is_free = play.merchant().is_some_and(|it| play.is_in_party(it));
        let note = |lot: Lot| {
            let (one, each) = (
                Lot { count: 1, ..lot },
                if lot.count > 1 { " each" } else { "" },
            );
            match pile {
                _ if is_free => goods::note(play, lot),
                Pile::Yours => format!("Worth {}{each}", play.offer_value(&[one])),
                Pile::Give => format!("Worth {}", play.offer_value(&[lot])),
                Pile::Take => format!("Price {}", play.asking_price(&[lot])),
                Pile::Theirs => match [one, lot].map(|it| play.asking_price(&[it])) {
                    [one, all] if one.checked_mul(lot.count) == Some(all) => {
                        format!("Price {one}{each}")
                    }
                    // Prices are rounded down.
                    [one, all] => format!("Price {one}, or {all} for all"),
                },
            }
        };
        let when_empty = match pile {
            Pile::Give => "Put what you offer here.",
            Pile::Take => "Put what you want here.",
            _ if self.shelf != Shelf::All => "Nothing of that kind.",
            _ => "Nothing to trade.",
        };
        let place = ui.available_rect_before_wrap();
        let gesture =
            self.lists[pile as usize].show(ui, cx, play, self.pile == pile, when_empty, note);
        if gesture.is_some() {
            self.pile = pile;
        }
        match gesture {
            Some(Gesture::Sent(lot)) => self.ask_how_many(pile, lot),
            Some(Gesture::SentOne(lot)) => self.shift(pile, lot),
            _ => {}
        }
        if let Some(lot) = dropped_on(ui, place, &[NAMES[pile.partner() as usize]]) {
            self.ask_how_many(pile.partner(), lot);
        }
    }

    fn verdict(&self, play: &Playthrough, merchant: ObjectId) -> (String, Color32) {
        let surplus = play
            .offer_value(&self.give)
            .saturating_sub(play.asking_price(&self.take));
        match play.check_trade(&self.give, &self.take) {
            _ if self.give.is_empty() && self.take.is_empty() => (
                "Double-click or drag goods onto the table.".into(),
                theme::QUIET,
            ),
            Err(refusal) => (format!("No deal. {refusal}"), theme::BAD),
            Ok(_) if surplus > 0 && !play.is_in_party(merchant) => (
                format!("They will accept, but you are giving {surplus} too much."),
                theme::ACCENT,
            ),
            Ok(_) => ("They will accept.".into(), theme::GOOD),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Context, play: &Playthrough) {
        let button = |label: &str, key, can| {
            Button::new(label)
                .key(key)
                .size(150.0, 36.0)
                .enabled(can)
                .unfocusable()
        };
        let chosen = self.lists[self.pile as usize].chosen();
        if button(self.pile.verb(), Key::Enter, chosen.is_some()).pressed(ui, cx)
            && let Some(lot) = chosen
        {
            self.ask_how_many(self.pile, lot);
        }
        let is_laid = !(self.give.is_empty() && self.take.is_empty());
        if button("Clear the table", Key::X, is_laid).pressed(ui, cx) {
            self.lay(Default::default());
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_fair = play.check_trade(&self.give, &self.take).is_ok();
            if button("Trade", Key::T, is_fair)
                .lit(is_fair)
                .pressed(ui, cx)
            {
                let (give, take) = (self.give.clone(), self.take.clone());
                if cx.command(Command::Trade { give, take }) {
                    cx.toast(Tone::Good, "It's a deal.");
                    self.lay(Default::default());
                }
            }
            let evened = play.evened(&self.give, &self.take);
            let is_uneven = [(&evened.0, &self.give), (&evened.1, &self.take)]
                .iter()
                .any(|(new, old)| play.offer_value(new) != play.offer_value(old));
            if button("Even it with money", Key::E, is_uneven).pressed(ui, cx) {
                self.lay(evened);
            }
        });
    }

    fn lay(&mut self, table: (Vec<Lot>, Vec<Lot>)) {
        (self.give, self.take) = table;
        self.listed = None;
    }

    /// Passes over the piles that are empty.
    fn obey_arrows(&mut self, ui: &Ui, cx: &Context) {
        let is_stocked = |pile: &&Pile| !self.lists[**pile as usize].lots().is_empty();
        let (left, right) = Pile::ALL.split_at(self.pile as usize);
        let (left, right) = (
            left.iter().rfind(is_stocked),
            right[1..].iter().find(is_stocked),
        );
        let next = match () {
            _ if cx.pressed(ui, Key::ArrowLeft) => left,
            _ if cx.pressed(ui, Key::ArrowRight) => right,
            _ if !is_stocked(&&self.pile) => left.or(right),
            _ => None,
        };
        self.pile = *next.unwrap_or(&self.pile);
    }

    fn show_contents(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        merchant: ObjectId,
    ) {
        let (rest, buttons) = with_footer(ui.max_rect(), 36.0);
        let (rest, summary) = with_footer(rest, 70.0);
        let (rest, verdict) = with_footer(rest, 22.0);
        let (top, body) = rest.split_top_bottom_at_y(rest.top() + 34.0);
        let [yours, table, theirs] = columns(body, [304.0, 304.0, 0.0]);
        let (load, tabs) = top.split_left_right_at_x(table.left());
        if within(ui, tabs, |ui| self.shelf.show_tabs(ui, cx)) {
            self.listed = None;
        }
        if self.listed.replace(cx.session.revision()) != Some(cx.session.revision()) {
            self.list(play, merchant);
        }
        self.obey_arrows(ui, cx);
        let weight = |lots: &[Lot]| {
            lots.iter()
                .map(|lot| i64::from(play.weight_of(*lot)))
                .sum::<i64>()
        };
        let load = load.with_max_x(yours.right()).with_min_y(top.top() + 3.0);
        within(ui, load, |ui| {
            goods::show_load(ui, play, PLAYER, weight(&self.take) - weight(&self.give))
        });

        let (give, take) = with_footer(table, table.height() / 2.0 - 4.0);
        let sum = |title: &str, sum: u32| {
            if play.is_in_party(merchant) {
                title.to_owned()
            } else {
                format!("{title}: {sum}")
            }
        };
        let titles = [
            "You".into(),
            sum("You give", play.offer_value(&self.give)),
            sum("You get", play.asking_price(&self.take)),
            goods::name(play, merchant),
        ];
        for ((pile, place), title) in Pile::ALL
            .into_iter()
            .zip([yours, give, take, theirs])
            .zip(titles)
        {
            within(ui, place, |ui| self.show_pile(ui, cx, play, pile, title));
        }
        let (words, colour) = self.verdict(play, merchant);
        within(ui, verdict, |ui| {
            ui.vertical_centered(|ui| {
                ui.add(Label::new(RichText::new(words).size(16.0).color(colour)).truncate())
            })
        });
        if let Some(lot) = self.lists[self.pile as usize].chosen() {
            within(ui, summary, |ui| {
                goods::show_summary(ui, cx, play, lot.item)
            });
        }
        within(ui, buttons, |ui| {
            ui.horizontal(|ui| self.show_buttons(ui, cx, play))
        });
    }
}

impl Screen for Barter {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let play = &cx.session.shown().clone();
        let Some(merchant) = play.merchant() else {
            return;
        };
        let sheet = Sheet::new("Barter", SIZE.x, SIZE.y).closing("Back to talk");
        let sheet = sheet.covered(self.amount.is_some() || !cx.session.is_caught_up());
        if sheet.show(ui, cx, |ui, cx| self.show_contents(ui, cx, play, merchant)) {
            cx.command(Command::Done);
        }
        if let Some((from, lot)) = Amount::answer(&mut self.amount, ui, cx) {
            self.shift(from, lot);
        }
    }

    fn notice(&mut self, event: &Event, _: &mut Context) -> f64 {
        if matches!(event, Event::BarterStarted { .. }) {
            self.forget();
        }
        0.0
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}
