//! What the player carries.

mod deeds;
mod gear;

use super::Screen;
use crate::context::Context;
use crate::goods::{self, Amount, Gesture, ItemList, Shelf, dropped_on};
use crate::theme;
use crate::widgets::{Button, Sheet, columns, heading, with_footer, within};
use deeds::Deed;
use egui::{Key, Label, RichText, Ui, Vec2, vec2};
use gear::Wish;
use wayworn_engine::game::Purpose;
use wayworn_engine::object::ObjectId;
use wayworn_engine::play::Lot;
use wayworn_engine::{Command, Mode, Playthrough};

const PLAYER: ObjectId = ObjectId::PLAYER;
const SIZE: Vec2 = vec2(944.0, 600.0);
const PACK: &str = "your pack";
const GEAR: &str = "use";

pub struct Inventory {
    pack: ItemList,
    shelf: Shelf,
    /// The revision of the game that `pack` lists.
    listed: Option<u64>,
    /// A deed that waits to be told on whom or what, in place of the pack.
    aiming: Option<(Deed, Lot, ItemList)>,
    /// How many to give to a companion, or without one to drop.
    amount: Option<Amount<Option<ObjectId>>>,
    /// How many lines the log had had before the last deed.
    told: Option<usize>,
}

impl Default for Inventory {
    fn default() -> Self {
        Self {
            pack: ItemList::new(PACK),
            shelf: Shelf::All,
            listed: None,
            aiming: None,
            amount: None,
            told: None,
        }
    }
}

impl Inventory {
    /// Closes the screen if the outcome is to be seen elsewhere.
    fn command(&mut self, cx: &mut Context, command: Command) {
        let situation = |play: &Playthrough| {
            (
                play.mode(),
                play.spot_of(PLAYER),
                play.fight().map(|it| it.round()),
            )
        };
        let lights_fuse = match command {
            Command::Use { object: item } | Command::UseItemOn { item, .. } => cx
                .play()
                .prototype_of(item)
                .is_some_and(|it| matches!(it.purpose(), Some(Purpose::Explosive(_)))),
            _ => false,
        };
        let before = situation(cx.play());
        self.told = Some(cx.log.lines_ever());
        if cx.command(command) && (lights_fuse || situation(cx.play()) != before) {
            cx.panel = None;
        }
    }

    fn begin(&mut self, cx: &mut Context, deed: Deed, lot: Lot) {
        let item = lot.item;
        let command = match deed {
            Deed::Wield | Deed::Wear => Command::Equip { item },
            Deed::PutAway => Command::Unequip { item },
            Deed::Use => Command::Use { object: item },
            Deed::Reload => Command::Reload,
            Deed::Unload => Command::Unload { item },
            Deed::Examine => Command::Examine { object: item },
            Deed::Drop => return self.amount = Some(Amount::of(lot, "Drop", None)),
            Deed::UseOn | Deed::Give => return self.aim(cx, deed, lot),
        };
        self.command(cx, command);
    }

    fn aim(&mut self, cx: &mut Context, deed: Deed, lot: Lot) {
        let play = cx.play();
        let party = play.living_party().skip((deed == Deed::Give).into());
        let mut targets: Vec<Lot> = party.map(|item| Lot { item, count: 1 }).collect();
        match targets[..] {
            [only] if deed == Deed::Give => return self.finish(cx, deed, lot, only.item),
            _ if deed == Deed::Give => {}
            _ => targets.extend(
                Shelf::All.arrange(play, play.lots_in(PLAYER).filter(|it| it.item != lot.item)),
            ),
        }
        let mut list = ItemList::new("reach");
        list.fill(targets);
        self.aiming = Some((deed, lot, list));
    }

    fn finish(&mut self, cx: &mut Context, deed: Deed, lot: Lot, target: ObjectId) {
        self.aiming = None;
        match deed {
            Deed::Give => self.amount = Some(Amount::of(lot, "Give", Some(target))),
            _ => self.command(
                cx,
                Command::UseItemOn {
                    item: lot.item,
                    target,
                },
            ),
        }
    }

    fn show_pack(&mut self, ui: &mut Ui, cx: &mut Context, play: &Playthrough) {
        let revision = Some(cx.session.revision());
        if self.shelf.show_tabs(ui, cx)
            | (std::mem::replace(&mut self.listed, revision) != revision)
        {
            self.pack
                .fill(self.shelf.arrange(play, play.lots_in(PLAYER)));
        }
        let place = ui.available_rect_before_wrap();
        let when_empty = if self.shelf == Shelf::All {
            "You carry nothing."
        } else {
            "You carry nothing of that kind."
        };
        let gesture = self
            .pack
            .show(ui, cx, play, true, when_empty, |lot| goods::note(play, lot));
        if let Some(Gesture::Sent(lot) | Gesture::SentOne(lot)) = gesture
            && let Some(&deed) = Deed::for_item(play, lot.item).first()
        {
            self.begin(cx, deed, lot);
        }
        if let Some(lot) = dropped_on(ui, place, &[GEAR]) {
            self.begin(cx, Deed::PutAway, lot);
        }
    }

    fn show_targets(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        play: &Playthrough,
        side: egui::Rect,
    ) {
        let Some((deed, lot, list)) = &mut self.aiming else {
            return;
        };
        let (deed, lot) = (*deed, *lot);
        let (question, verb) = if deed == Deed::Give {
            ("Give it to whom?", "Give")
        } else {
            ("Use it on what?", "Use")
        };
        heading(ui, question);
        ui.add_space(7.0);
        let note = |lot: Lot| match play.critter(lot.item) {
            Some(it) => format!(
                "Health {} / {}",
                it.hit_points,
                play.stat(lot.item, wayworn_engine::character::Stat::MaxHitPoints)
            ),
            None => goods::note(play, lot),
        };
        let mut is_chosen = matches!(
            list.show(ui, cx, play, true, "", note),
            Some(Gesture::Sent(_) | Gesture::SentOne(_))
        );
        let (details, buttons) = with_footer(side, 32.0);
        within(ui, details, |ui| {
            goods::show_details(ui, cx, play, lot.item)
        });
        let size = side.width() / 2.0 - 4.0;
        let button = |label, key| Button::new(label).key(key).size(size, 32.0).unfocusable();
        let is_cancelled = within(ui, buttons, |ui| {
            let row = ui.horizontal(|ui| {
                is_chosen |= button(verb, Key::Enter).pressed(ui, cx);
                button("Cancel", Key::Escape).pressed(ui, cx)
            });
            row.inner
        });
        match list.chosen().filter(|_| is_chosen) {
            Some(target) => self.finish(cx, deed, lot, target.item),
            None if is_cancelled => self.aiming = None,
            None => {}
        }
    }

    fn show_item(&mut self, ui: &mut Ui, cx: &mut Context, play: &Playthrough, lot: Lot) {
        let (whole, deeds) = (ui.max_rect(), Deed::for_item(play, lot.item));
        let (details, buttons) = with_footer(whole, deeds.len().div_ceil(2) as f32 * 38.0 - 6.0);
        within(ui, details, |ui| {
            goods::show_details(ui, cx, play, lot.item)
        });
        within(ui, buttons, |ui| {
            for row in deeds.chunks(2) {
                ui.horizontal(|ui| {
                    for &deed in row {
                        let (label, key) = deed.button();
                        let button = Button::new(label)
                            .key(key)
                            .size(whole.width() / 2.0 - 4.0, 32.0);
                        if button.unfocusable().pressed(ui, cx) {
                            self.begin(cx, deed, lot);
                        }
                    }
                });
            }
        });
    }

    /// The log is hidden behind the screen, so what it is told is repeated here.
    fn show_outcome(&self, ui: &mut Ui, cx: &Context, play: &Playthrough) {
        let lines = self.told.into_iter().flat_map(|told| cx.log.since(told));
        let told: Vec<&str> = lines.map(|(_, text)| text.as_str()).collect();
        let cost = (play.mode() == Mode::Combat).then(|| {
            let (left, cost) = (play.action_points(PLAYER), play.pack_cost(PLAYER));
            format!("Action points: {left}. Handling an item takes {cost}.  ")
        });
        let text = match (told.join(" "), cost) {
            (told, None) if told.is_empty() => {
                RichText::new("Double-click an item, or press Enter, to use it or make it ready.")
                    .weak()
            }
            (told, cost) => RichText::new(cost.unwrap_or_default() + &told).color(theme::TEXT),
        };
        ui.separator();
        egui::ScrollArea::vertical()
            .id_salt("outcome")
            .min_scrolled_height(0.0)
            .show(ui, |ui| ui.add(Label::new(text.size(14.0)).wrap()));
    }

    fn show_contents(&mut self, ui: &mut Ui, cx: &mut Context) {
        let play = &cx.session.shown().clone();
        let (body, footer) = with_footer(ui.max_rect(), 50.0);
        let [left, middle, right] = columns(body, [232.0, 404.0, 0.0]);
        match within(ui, left, |ui| gear::show(ui, cx, play)) {
            Some(Wish::Choose(lot)) => self.pack.choose(lot),
            Some(Wish::Do(command)) => self.command(cx, command),
            None => {}
        }
        if self.aiming.is_some() {
            within(ui, middle, |ui| self.show_targets(ui, cx, play, right));
        } else {
            within(ui, middle, |ui| self.show_pack(ui, cx, play));
            if let Some(lot) = self.pack.chosen() {
                within(ui, right, |ui| self.show_item(ui, cx, play, lot));
            }
        }
        within(ui, footer, |ui| self.show_outcome(ui, cx, play));
    }
}

impl Screen for Inventory {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let sheet = Sheet::new("Inventory", SIZE.x, SIZE.y).covered(self.amount.is_some());
        if sheet.show(ui, cx, |ui, cx| self.show_contents(ui, cx)) {
            cx.panel = None;
        }
        if let Some((to, Lot { item, count })) = Amount::answer(&mut self.amount, ui, cx) {
            let count = Some(count);
            self.command(
                cx,
                to.map_or(Command::Drop { item, count }, |to| Command::Give {
                    item,
                    count,
                    to,
                }),
            );
        }
    }
}
