//! Sorting items, and showing only some.

use crate::context::Context;
use crate::widgets::{Button, digit_key};
use egui::Ui;
use strum::{Display, VariantArray};
use wayworn_engine::Playthrough;
use wayworn_engine::game::{MONEY, Purpose};
use wayworn_engine::play::Lot;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
pub enum Shelf {
    #[default]
    All,
    Arms,
    Armour,
    Aid,
    Other,
}

impl Shelf {
    /// The lots that belong here: money, then each shelf in turn by name.
    pub fn arrange(self, play: &Playthrough, lots: impl Iterator<Item = Lot>) -> Vec<Lot> {
        let mut lots: Vec<Lot> = lots
            .filter(|lot| self == Self::All || self == Self::of(play, *lot))
            .collect();
        lots.sort_by_cached_key(|lot| {
            let is_money = play
                .objects()
                .get(lot.item)
                .is_some_and(|it| it.pid == MONEY);
            (
                !is_money,
                Self::of(play, *lot),
                play.name_of(lot.item).to_lowercase(),
            )
        });
        lots
    }

    /// Whether the player has chosen another.
    pub fn show_tabs(&mut self, ui: &mut Ui, cx: &Context) -> bool {
        let before = *self;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (&shelf, key) in Self::VARIANTS.iter().zip((0..).map_while(digit_key)) {
                let tab = Button::new(shelf.to_string()).key(key).size(0.0, 28.0);
                if tab.lit(shelf == before).unfocusable().pressed(ui, cx) {
                    *self = shelf;
                }
            }
        });
        *self != before
    }

    fn of(play: &Playthrough, lot: Lot) -> Self {
        match play
            .prototype_of(lot.item)
            .as_deref()
            .and_then(|it| it.purpose())
        {
            Some(Purpose::Weapon(_) | Purpose::Ammunition(_) | Purpose::Explosive(_)) => Self::Arms,
            Some(Purpose::Armour(_)) => Self::Armour,
            Some(Purpose::Drug(_)) => Self::Aid,
            _ => Self::Other,
        }
    }
}
