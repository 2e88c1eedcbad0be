//! Carrying things: weight, cost, taking, dropping and equipping.

use super::{Event, Lot, Playthrough, Refusal, refuse};
use crate::character::Stat;
use crate::game::Purpose;
use crate::object::{Location, Object, ObjectId, Rounds, Slot};
use crate::script::{Handler, Occasion, Shift};
use crate::words::the;
use wayworn_formats::proto::Pid;

impl Playthrough {
    /// What a lot is worth, with its contents and the rounds that are left in it.
    pub fn cost_of(&self, lot: Lot) -> u32 {
        self.total(lot, |item, count| {
            let prototype = self.game.prototype(item.pid);
            let each = prototype.item().map_or(0, |item| u64::from(item.cost));
            let loose_rounds = |ammunition: Pid| self.cost_of_rounds(ammunition, item.rounds.count);
            match prototype.purpose() {
                // Only the top box of a stack has been opened.
                Some(Purpose::Ammunition(_)) => {
                    (each * count.saturating_sub(1)).saturating_add(loose_rounds(item.pid))
                }
                _ => (each + item.rounds.ammunition.map_or(0, loose_rounds)).saturating_mul(count),
            }
        })
    }

    /// What a lot weighs, with its contents.
    pub fn weight_of(&self, lot: Lot) -> u32 {
        self.total(lot, |item, count| {
            self.game
                .prototype(item.pid)
                .item()
                .map_or(0, |item| u64::from(item.weight))
                * count
        })
    }

    /// The weight of all that `holder` carries.
    pub fn load_of(&self, holder: ObjectId) -> u32 {
        let weights = self.lots_in(holder).map(|lot| self.weight_of(lot));
        weights.fold(0, u32::saturating_add)
    }

    /// Each stack that `holder` carries, whole.
    pub fn lots_in(&self, holder: ObjectId) -> impl Iterator<Item = Lot> {
        self.objects().inside(holder).map(|(item, stack)| Lot {
            item,
            count: stack.count,
        })
    }

    /// Whether [`Use`](super::Command::Use) may do something with a carried item. In a mod,
    /// a hook can give anything a use.
    pub fn has_use(&self, item: ObjectId) -> bool {
        let by_nature = self.prototype_of(item).is_some_and(|it| {
            matches!(
                it.purpose(),
                Some(Purpose::Drug(_) | Purpose::Explosive(_) | Purpose::Container)
            )
        });
        by_nature || self.game.is_mod() || self.has_handler(item, Handler::Use)
    }

    /// The container or body that the player has open.
    pub fn searched(&self) -> Option<ObjectId> {
        self.state.searching
    }

    fn total(&self, lot: Lot, measure: impl Fn(&Object, u64) -> u64) -> u32 {
        let family = self.objects().family(lot.item).into_iter();
        let sizes = family.filter_map(|id| {
            let item = self.objects().get(id)?;
            Some(measure(
                item,
                u64::from(if id == lot.item {
                    lot.count
                } else {
                    item.count
                }),
            ))
        });
        sizes
            .fold(0, u64::saturating_add)
            .try_into()
            .unwrap_or(u32::MAX)
    }

    fn cost_of_rounds(&self, ammunition: Pid, rounds: u32) -> u64 {
        match self.game.prototype(ammunition).item() {
            Some(crate::game::Item {
                cost,
                purpose: Purpose::Ammunition(full),
                ..
            }) => u64::from(*cost) * u64::from(rounds) / u64::from(full.rounds.max(1)),
            _ => 0,
        }
    }

    pub(crate) fn can_carry(&self, critter: ObjectId, more: i64) -> bool {
        more <= 0
            || i64::from(self.load_of(critter)) + more
                <= i64::from(self.stat(critter, Stat::CarryWeight))
    }

    /// Takes up to `count` off a stack, and returns how many. They keep its id and are nowhere.
    pub(crate) fn lift(&mut self, item: ObjectId, count: u32) -> u32 {
        if item == ObjectId::PLAYER {
            return 0;
        }
        let full_box = self.objects().get(item).and_then(|stack| {
            match self.game.prototype(stack.pid).purpose() {
                Some(Purpose::Ammunition(ammunition)) => Some(ammunition.rounds),
                _ => None,
            }
        });
        let newest = self.state.last_id;
        let lifted = self
            .state
            .objects
            .lift(item, count, &mut self.state.last_id);
        // The opened box went with those that were lifted.
        if let Some(rounds) = full_box.filter(|_| self.state.last_id != newest) {
            self.change(self.state.last_id, |rest| {
                rest.rounds = Rounds {
                    count: rounds,
                    ammunition: None,
                }
            });
        }
        lifted
    }

    /// Makes new items in `holder`. False if there is no such holder.
    pub(crate) fn grant(&mut self, holder: ObjectId, pid: Pid, count: u32) -> bool {
        let exists = self.objects().get(holder).is_some();
        if exists && count > 0 {
            let mut stack = self.game.make(pid);
            stack.object.count = count;
            let stack = self.add(stack);
            self.state.objects.stow(stack, holder);
        }
        exists
    }

    pub(crate) fn move_contents(&mut self, from: ObjectId, to: ObjectId) {
        if from != to {
            for item in self.objects().contents_of(from) {
                self.state.objects.stow(item, to);
            }
        }
    }

    /// Puts all that `holder` holds on the ground where it is, and gives those items.
    pub(crate) fn spill(&mut self, holder: ObjectId) -> Vec<ObjectId> {
        let (items, ground) = (
            self.objects().contents_of(holder),
            Location::from(self.spot_of(holder)),
        );
        for item in &items {
            self.state.objects.put(*item, ground);
        }
        items
    }

    /// Takes an item from wherever it is, if its script and the taker's back allow.
    pub(crate) fn pick_up(
        &mut self,
        taker: ObjectId,
        item: ObjectId,
        count: Option<u32>,
    ) -> Result<(), Refusal> {
        let is_portable = self
            .prototype_of(item)
            .is_some_and(|it| it.item().is_some_and(|item| item.portable));
        let lies_loose = self.objects().holder(item).is_none();
        if lies_loose
            && self
                .fire(item, Handler::Pickup, Occasion::by(taker))
                .overrides
        {
            return Ok(());
        }
        let Some(stack) = self.objects().get(item) else {
            return Ok(());
        };
        if lies_loose
            && (!is_portable || stack.is_furniture(self.game.prototype(stack.pid).stand_in))
        {
            return refuse("You cannot pick that up.");
        }
        let lot = self.lot(item, count);
        if !self.can_carry(taker, self.weight_of(lot).into()) {
            return refuse("You cannot carry that much.");
        }
        if self.lift(item, lot.count) > 0 {
            if taker == ObjectId::PLAYER {
                self.tell(format!("You take {}.", self.describe_lot(lot)));
            }
            self.state.objects.stow(item, taker);
        }
        Ok(())
    }

    pub(crate) fn put_down(&mut self, owner: ObjectId, item: ObjectId, count: Option<u32>) {
        let Some(spot) = self
            .spot_of(owner)
            .filter(|_| self.is_carried_by(owner, item))
        else {
            return;
        };
        let dropping = Occasion {
            target: Some(item),
            ..Occasion::by(owner)
        };
        if self.fire(owner, Handler::IsDropping, dropping).overrides
            || self
                .fire(item, Handler::Drop, Occasion::by(owner))
                .overrides
        {
            return;
        }
        if self.lift(item, count.unwrap_or(u32::MAX)) > 0 {
            self.state.objects.put(item, Location::Ground(spot));
            let count = self.objects().get(item).map_or(1, |stack| stack.count);
            self.tell_player(
                owner,
                format!("You drop {}.", self.describe_lot(Lot { item, count })),
            );
        }
    }

    /// Readies one of a stack that `critter` carries: armour on its back, anything else in its hand.
    pub(crate) fn equip(&mut self, critter: ObjectId, item: ObjectId) {
        let is_around_it = self.objects().outwards(critter).any(|it| it == item);
        if self.critter(critter).is_none() || is_around_it || self.lift(item, 1) == 0 {
            return;
        }
        self.state.objects.put(item, Location::Inside(critter));
        let slot = self
            .prototype_of(item)
            .map_or(Slot::RightHand, |prototype| prototype.slot());
        let displaced = self.objects().in_slot(critter, slot).map(|(old, _)| old);
        self.state.objects.fill_slot(critter, slot, Some(item));
        if let Some(old) = displaced {
            self.state.objects.stow(old, critter);
        }
    }

    /// `bolts x3`, or `the lantern`.
    pub(crate) fn describe_lot(&self, lot: Lot) -> String {
        match lot.count {
            1 => the(&self.name_of(lot.item)),
            count => format!("{} x{count}", self.name_of(lot.item)),
        }
    }

    pub(crate) fn is_carried_by(&self, owner: ObjectId, item: ObjectId) -> bool {
        self.objects()
            .outwards(item)
            .skip(1)
            .any(|holder| holder == owner)
    }

    pub(crate) fn check_carried(&self, item: ObjectId) -> Result<(), Refusal> {
        match self.is_carried_by(ObjectId::PLAYER, item) {
            true => Ok(()),
            false => refuse("You do not have that."),
        }
    }

    pub(crate) fn take_from_ground(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
    ) -> Result<(), Refusal> {
        self.check_present(item)?;
        if self.objects().holder(item).is_some() {
            return refuse("You have that already.");
        }
        match self.approach(item, 1)? {
            true => self
                .check_move(item, Shift::FromGround)
                .and_then(|()| self.pick_up(ObjectId::PLAYER, item, count)),
            false => Ok(()),
        }
    }

    /// Whether the player carries an item, and may part with it.
    fn check_spare(&self, item: ObjectId) -> Result<(), Refusal> {
        self.check_carried(item)?;
        match self.is_essential(item) {
            true => refuse("You had better hold on to that."),
            false => Ok(()),
        }
    }

    pub(crate) fn is_essential(&self, item: ObjectId) -> bool {
        self.prototype_of(item).is_some_and(|it| it.is_essential)
    }

    pub(crate) fn drop_carried(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
    ) -> Result<(), Refusal> {
        self.check_spare(item)?;
        self.check_move(item, Shift::ToGround)?;
        self.put_down(ObjectId::PLAYER, item, count);
        Ok(())
    }

    pub(super) fn take_from_search(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
    ) -> Result<(), Refusal> {
        if self.objects().holder(item) != self.state.searching {
            return refuse("That is not in there.");
        }
        if !self.goes_unnoticed(item)? {
            return Ok(());
        }
        self.pick_up(ObjectId::PLAYER, item, count)
    }

    pub(super) fn leave_in_search(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
    ) -> Result<(), Refusal> {
        self.check_spare(item)?;
        let Some(holder) = self
            .state
            .searching
            .filter(|holder| !self.objects().outwards(*holder).any(|it| it == item))
        else {
            return refuse("That will not go inside itself.");
        };
        if self.state.companions.contains(&holder) {
            return self.hand_over(item, count, holder);
        }
        if self.goes_unnoticed(item)? && self.lift(item, count.unwrap_or(u32::MAX)) > 0 {
            self.state.objects.stow(item, holder);
        }
        Ok(())
    }

    pub(super) fn give(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
        to: ObjectId,
    ) -> Result<(), Refusal> {
        self.check_spare(item)?;
        if !self.living_party().skip(1).any(|companion| companion == to) {
            return refuse("Only a companion will carry things for you.");
        }
        match self.reach(ObjectId::PLAYER, to)? && self.is_carried_by(ObjectId::PLAYER, item) {
            true => self.hand_over(item, count, to),
            false => Ok(()),
        }
    }

    fn hand_over(
        &mut self,
        item: ObjectId,
        count: Option<u32>,
        companion: ObjectId,
    ) -> Result<(), Refusal> {
        let lot = self.lot(item, count);
        if !self.can_carry(companion, self.weight_of(lot).into()) {
            return refuse("They cannot carry that much.");
        }
        if self.lift(item, lot.count) > 0 {
            self.tell(format!(
                "You give {} {}.",
                self.name_of(companion),
                self.describe_lot(lot)
            ));
            self.state.objects.stow(item, companion);
            self.outfit(companion);
        }
        Ok(())
    }

    /// So many of a stack, or all of it.
    fn lot(&self, item: ObjectId, count: Option<u32>) -> Lot {
        let all = self.objects().get(item).map_or(0, |stack| stack.count);
        Lot {
            item,
            count: count.unwrap_or(all).min(all),
        }
    }

    pub(crate) fn begin_search(&mut self, holder: ObjectId) {
        self.state.searching = Some(holder);
        let holder = self.named(holder);
        self.emit(Event::Searching { holder });
    }

    pub(super) fn end_search(&mut self) -> Result<(), Refusal> {
        self.state.searching = None;
        Ok(())
    }

    pub(crate) fn equip_carried(&mut self, item: ObjectId) -> Result<(), Refusal> {
        self.check_carried(item)?;
        self.check_move(item, Shift::ToSlot)?;
        self.equip(ObjectId::PLAYER, item);
        self.tell(format!("You ready {}.", the(&self.name_of(item))));
        Ok(())
    }

    pub(crate) fn unequip_carried(&mut self, item: ObjectId) -> Result<(), Refusal> {
        self.check_carried(item)?;
        if self
            .objects()
            .get(item)
            .is_some_and(|item| item.slot.is_none())
        {
            return refuse("You are not holding or wearing that.");
        }
        self.check_move(item, Shift::ToPack)?;
        self.tell(format!("You put away {}.", the(&self.name_of(item))));
        self.state.objects.stow(item, ObjectId::PLAYER);
        Ok(())
    }
}
