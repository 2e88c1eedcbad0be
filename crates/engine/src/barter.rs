//! Trading with the speaker of a conversation, at Fallout's prices.

use crate::character::{Perk, Skill};
use crate::dialogue::Mood;
use crate::game::MONEY;
use crate::object::ObjectId;
use crate::play::{Event, Lot, Playthrough, Refusal, refuse};
use std::collections::BTreeSet;

impl Playthrough {
    /// Whom the player is bartering with.
    pub fn merchant(&self) -> Option<ObjectId> {
        self.conversation()
            .filter(|talk| talk.bartering)
            .map(|talk| talk.speaker)
    }

    /// What `seller` can put on the table: all but what it holds and wears. A companion
    /// offers those too.
    pub fn wares(&self, seller: ObjectId) -> impl Iterator<Item = Lot> {
        let offers_all = self.state.companions.contains(&seller);
        self.lots_in(seller).filter(move |lot| {
            let is_loose = self
                .objects()
                .get(lot.item)
                .is_some_and(|it| it.slot.is_none());
            (is_loose || offers_all) && (seller != ObjectId::PLAYER || !self.is_essential(lot.item))
        })
    }

    /// What the player's goods count for: their full cost.
    pub fn offer_value(&self, lots: &[Lot]) -> u32 {
        lots.iter()
            .map(|lot| self.cost_of(*lot))
            .fold(0, u32::saturating_add)
    }

    /// What the merchant asks for its goods. Money counts at face value, and companions
    /// ask nothing.
    pub fn asking_price(&self, lots: &[Lot]) -> u32 {
        let Some(merchant) = self
            .merchant()
            .filter(|id| !self.state.companions.contains(id))
        else {
            return 0;
        };
        let money = lots
            .iter()
            .map(|lot| self.money_in(*lot))
            .fold(0, u32::saturating_add);
        let goods = self.offer_value(lots).saturating_sub(money);
        let reaction = match Mood::from_reaction(self.local(merchant, 0)) {
            Mood::Good => -15,
            Mood::Neutral => 0,
            Mood::Bad => 25,
        };
        let discount = 25 * self.perk(Perk::MasterTrader).min(1);
        let percent =
            i128::from(self.state.barter_modifier) + i128::from(100 + reaction - discount);
        let percent = if percent < 0 { 1 } else { percent };
        let shrewdness = |barter: i32| i128::from((160 + barter).max(1));
        let price =
            2 * i128::from(goods) * shrewdness(self.skill(merchant, Skill::Barter)) * percent
                / (shrewdness(self.best_skill(Skill::Barter)) * 100);
        u32::try_from(price)
            .unwrap_or(u32::MAX)
            .saturating_add(money)
    }

    /// The money that a lot is or holds.
    fn money_in(&self, lot: Lot) -> u32 {
        match self.objects().get(lot.item) {
            Some(item) if item.pid == MONEY => lot.count,
            _ => self.objects().count_of(lot.item, MONEY),
        }
    }

    /// Whether the one who is speaking trades when asked to.
    pub fn speaker_barters(&self) -> bool {
        let speaker = self.conversation().map(|talk| talk.speaker);
        let prototype = speaker.and_then(|speaker| self.prototype_of(speaker));
        let barters = prototype
            .is_some_and(|prototype| prototype.species().is_some_and(|species| species.barters));
        let is_companion = |speaker| self.state.companions.contains(&speaker);
        barters || speaker.is_some_and(is_companion)
    }

    pub(crate) fn ask_to_barter(&mut self) -> Result<(), Refusal> {
        if !self.speaker_barters() {
            return refuse("They will not barter.");
        }
        self.open_barter();
        Ok(())
    }

    pub(crate) fn open_barter(&mut self) {
        let Some(talk) = &mut self.conversation else {
            return;
        };
        talk.bartering = true;
        let speaker = talk.speaker;
        self.emit(Event::BarterStarted {
            with: self.named(speaker),
        });
    }

    pub(crate) fn close_barter(&mut self) -> Result<(), Refusal> {
        self.emit(Event::BarterEnded);
        if let Some(talk) = &mut self.conversation {
            talk.bartering = false;
            if talk.is_asking() {
                self.ask();
            }
        }
        Ok(())
    }

    /// The same goods, with money from whichever side owes it, as far as that side has any.
    pub fn evened(&self, give: &[Lot], take: &[Lot]) -> (Vec<Lot>, Vec<Lot>) {
        let Some(merchant) = self.merchant().filter(|id| !self.is_in_party(*id)) else {
            return (give.to_vec(), take.to_vec());
        };
        let is_money = |lot: &Lot| {
            self.objects()
                .get(lot.item)
                .is_some_and(|it| it.pid == MONEY)
        };
        let goods = |lots: &[Lot]| -> Vec<Lot> {
            lots.iter().filter(|lot| !is_money(lot)).copied().collect()
        };
        let (mut give, mut take) = (goods(give), goods(take));
        let (price, offered) = (self.least_offer(&take), self.offer_value(&give));
        let (payer, side) = match price > offered {
            true => (ObjectId::PLAYER, &mut give),
            false => (merchant, &mut take),
        };
        let mut owed = price.abs_diff(offered);
        for purse in self.wares(payer).filter(is_money) {
            let count = purse.count.min(owed);
            side.extend((count > 0).then_some(Lot { count, ..purse }));
            owed -= count;
        }
        (give, take)
    }

    /// A merchant gives nothing away, however worthless.
    fn least_offer(&self, take: &[Lot]) -> u32 {
        self.asking_price(take).max((!take.is_empty()).into())
    }

    /// Why a trade would be refused, if it would; and otherwise with whom it would be made.
    pub fn check_trade(&self, give: &[Lot], take: &[Lot]) -> Result<ObjectId, Refusal> {
        let Some(merchant) = self.merchant() else {
            return refuse("Nobody is bartering with you.");
        };
        self.check_lots(ObjectId::PLAYER, give)?;
        self.check_lots(merchant, take)?;
        if give.is_empty() && take.is_empty() {
            return refuse("There is nothing on the table.");
        }
        let (price, offered) = (self.asking_price(take), self.offer_value(give));
        let is_companion = self.state.companions.contains(&merchant);
        if !is_companion && (give.is_empty() || offered < price) {
            return refuse(format!(
                "Your offer is worth {offered}, and they ask {}.",
                self.least_offer(take)
            ));
        }
        let weight = |lots: &[Lot]| {
            lots.iter()
                .map(|lot| i64::from(self.weight_of(*lot)))
                .sum::<i64>()
        };
        let gained = weight(take) - weight(give);
        if !self.can_carry(ObjectId::PLAYER, gained) {
            return refuse("You cannot carry that much.");
        }
        if is_companion && !self.can_carry(merchant, -gained) {
            return refuse("They cannot carry that much.");
        }
        Ok(merchant)
    }

    pub(crate) fn trade(&mut self, give: &[Lot], take: &[Lot]) -> Result<(), Refusal> {
        let merchant = self.check_trade(give, take)?;
        let (price, offered) = (self.asking_price(take), self.offer_value(give));
        // Everything leaves its stack before anything joins one, since joining retires an id.
        for lot in give.iter().chain(take) {
            self.lift(lot.item, lot.count);
        }
        for (lots, receiver) in [(give, merchant), (take, ObjectId::PLAYER)] {
            lots.iter()
                .for_each(|lot| self.state.objects.stow(lot.item, receiver));
        }
        self.emit(Event::Traded { price, offered });
        if self.is_in_party(merchant) {
            self.outfit(merchant);
        }
        Ok(())
    }

    fn check_lots(&self, owner: ObjectId, lots: &[Lot]) -> Result<(), Refusal> {
        let mut listed = BTreeSet::new();
        for lot in lots {
            let in_stock =
                |ware: Lot| ware.item == lot.item && (1..=ware.count).contains(&lot.count);
            if !self.wares(owner).any(in_stock) || !listed.insert(lot.item) {
                let held = self.objects().inside(owner).find(|(id, _)| *id == lot.item);
                return refuse(match held.and_then(|(_, item)| item.slot) {
                    Some(_) => "That is in use, and must be put away first.",
                    None => "That is not there to trade.",
                });
            }
        }
        Ok(())
    }
}
