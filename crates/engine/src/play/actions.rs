//! Doing things to objects. Each action asks the object's script first, and does the usual
//! thing unless the script overrides it.

use super::{Alarm, Errand, Event, Playthrough, Refusal, Request, refuse};
use crate::character::{Skill, Stat};
use crate::game::Purpose;
use crate::object::{ObjectId, Role};
use crate::script::{Handler, Hook, Occasion};
use crate::time::Ticks;
use crate::words::{capitalised, count, the, turns_in_the_lock};

/// How far a voice carries.
const EARSHOT: u32 = 8;
/// What a script or a hook answers to have one of the item destroyed.
const USED_UP: i32 = 1;

impl Playthrough {
    /// Refuses an object that the player cannot name: one that is gone, hidden or elsewhere.
    pub(crate) fn check_present(&self, id: ObjectId) -> Result<(), Refusal> {
        let is_ours = self.is_in_party(id) || self.is_carried_by(ObjectId::PLAYER, id);
        let lies_here = self
            .objects()
            .get(id)
            .is_some_and(|object| !object.is_hidden() && object.spot().is_some())
            && self.distance(ObjectId::PLAYER, id).is_some();
        if is_ours || lies_here {
            Ok(())
        } else {
            refuse("That is not here.")
        }
    }

    /// Brings the player up to an object. Scripts act from where they stand.
    /// False if something cut in on the way.
    pub(crate) fn reach(&mut self, actor: ObjectId, id: ObjectId) -> Result<bool, Refusal> {
        if self.running.is_active() || actor != ObjectId::PLAYER {
            return Ok(self.objects().get(id).is_some());
        }
        self.check_present(id)?;
        match self.objects().get(id).and_then(|object| object.spot()) {
            Some(_) => self.approach(id, 1),
            None => Ok(true),
        }
    }

    pub(super) fn look(&mut self, id: ObjectId) -> Result<(), Refusal> {
        self.check_present(id)?;
        if !self
            .fire(id, Handler::LookAt, Occasion::by(ObjectId::PLAYER))
            .overrides
        {
            self.tell(format!("You see: {}.", self.name_of(id)));
        }
        Ok(())
    }

    pub(super) fn examine(&mut self, id: ObjectId) -> Result<(), Refusal> {
        self.check_present(id)?;
        if !self
            .fire(id, Handler::Description, Occasion::by(ObjectId::PLAYER))
            .overrides
        {
            let hooked = self
                .hook(Hook::DescriptionObj, &[id.0])
                .text()
                .map(str::to_owned);
            let description = hooked.or_else(|| Some(self.description_of(id)));
            let description = description.filter(|text| !text.is_empty());
            self.tell(description.unwrap_or_else(|| "You see nothing out of the ordinary.".into()));
        }
        if let Some(critter) = self.critter(id) {
            let state = match critter.hit_points.saturating_mul(4)
                / self.stat(id, Stat::MaxHitPoints).max(1)
            {
                _ if critter.is_dead() => "dead",
                4.. => "unhurt",
                2..4 => "wounded",
                1 => "badly wounded",
                _ => "almost dead",
            };
            self.tell(format!("{} looks {state}.", self.name_of(id)));
        }
        Ok(())
    }

    pub(super) fn talk_to(&mut self, id: ObjectId) -> Result<(), Refusal> {
        self.check_present(id)?;
        let can_answer = self.critter(id).is_none_or(|critter| critter.can_act());
        if id == ObjectId::PLAYER || !can_answer || !self.has_handler(id, Handler::Talk) {
            return refuse(format!("{} has nothing to say.", self.name_of(id)));
        }
        let is_near = self
            .distance(ObjectId::PLAYER, id)
            .is_some_and(|steps| steps <= EARSHOT);
        // Across a counter there is no standing next to someone.
        if is_near && self.can_see(ObjectId::PLAYER, id)
            || self
                .approach(id, 1)
                .or_else(|_| self.approach(id, EARSHOT))?
        {
            self.start_talk(id);
        }
        Ok(())
    }

    pub(super) fn push(&mut self, id: ObjectId) -> Result<(), Refusal> {
        // Fallout lets the player push only those who have a procedure for it.
        let is_movable = self.critter(id).is_some_and(|critter| critter.can_act())
            && (!self.game.is_mod() || self.has_handler(id, Handler::Push));
        if id == ObjectId::PLAYER || !is_movable {
            return refuse("That will not budge.");
        }
        if !self.reach(ObjectId::PLAYER, id)?
            || self
                .fire(id, Handler::Push, Occasion::by(ObjectId::PLAYER))
                .overrides
        {
            return Ok(());
        }
        if let Some((pusher, from)) = self.spot_of(ObjectId::PLAYER).zip(self.spot_of(id)) {
            let away = pusher.hex.direction_to(from.hex);
            let mut aside = [0, 1, -1, 2, -2]
                .into_iter()
                .filter_map(|turn| from.hex.neighbour(away.turned(turn)));
            // One that its script has set falling stays where it is.
            if let Some(to) = aside
                .find(|hex| self.is_free(from.at(*hex), Some(id)))
                .filter(|_| !self.is_busy(id))
            {
                self.assign(id, Errand::Walk { to, running: false });
            }
        }
        self.live_through(Ticks::SECOND);
        Ok(())
    }

    pub(crate) fn use_object(&mut self, user: ObjectId, id: ObjectId) -> Result<(), Refusal> {
        if !self.reach(user, id)? {
            return Ok(());
        }
        let Some(object) = self.objects().get(id) else {
            return Ok(());
        };
        match object.role.clone() {
            _ if object.alive().is_some() => {
                if !self.fire(id, Handler::Use, Occasion::by(user)).overrides {
                    return refuse("They would rather you did not.");
                }
            }
            _ if object.critter.is_some() => self.open_search(user, id),
            Role::Door => self.use_door(user, id),
            Role::Container => self.use_container(user, id),
            role => {
                let is_carried = self.is_carried_by(user, id);
                if is_carried && self.hook_settles_use(Hook::UseObj, &[user.0, id.0], id) {
                    return Ok(());
                }
                let response = self.fire(id, Handler::Use, Occasion::by(user));
                match role {
                    _ if response.overrides => {}
                    Role::Stairs(destination) | Role::Exit(destination)
                        if user == ObjectId::PLAYER =>
                    {
                        self.request(Request::Go(destination));
                    }
                    _ if is_carried && self.use_item(user, id, user) || response.handled => {}
                    _ => return refuse("That does nothing."),
                }
                self.request(Request::UpdateMap);
            }
        }
        Ok(())
    }

    /// Fallout leaves it to a door's script to keep a locked door shut.
    pub(super) fn use_door(&mut self, user: ObjectId, door: ObjectId) {
        let response = self.fire(door, Handler::Use, Occasion::by(user));
        let script_decides = self.game.is_mod() && response.handled;
        if response.overrides || !script_decides && !self.passes_lock(user, door) {
            return;
        }
        let Some(object) = self.objects().get(door) else {
            return;
        };
        let is_held_open = object
            .spot()
            .is_some_and(|spot| self.objects().obstacle(spot, Some(door)).is_some());
        match object.open {
            true if is_held_open => self.tell_player(user, "Something is in the way."),
            open => {
                self.swing(door, !open);
                let verb = if open { "close" } else { "open" };
                self.tell_player(user, format!("You {verb} {}.", the(&self.name_of(door))));
            }
        }
    }

    /// As in Fallout, opening a container is a use, which a locked one never hears of, and
    /// searching it is a pick-up.
    fn use_container(&mut self, user: ObjectId, container: ObjectId) {
        let is_shut = self
            .objects()
            .get(container)
            .is_some_and(|object| !object.open);
        if is_shut
            && (!self.passes_lock(user, container)
                || self
                    .fire(container, Handler::Use, Occasion::by(user))
                    .overrides)
        {
            return;
        }
        self.swing(container, true);
        self.open_search(user, container);
    }

    fn open_search(&mut self, user: ObjectId, holder: ObjectId) {
        if user == ObjectId::PLAYER
            && !self
                .fire(holder, Handler::Pickup, Occasion::by(user))
                .overrides
            && self.objects().get(holder).is_some()
        {
            self.begin_search(holder);
        }
    }

    /// Whether `user` gets past an object's lock, which its key undoes.
    fn passes_lock(&mut self, user: ObjectId, id: ObjectId) -> bool {
        let Some(lock) = self
            .objects()
            .get(id)
            .filter(|object| !object.open)
            .map(|object| object.lock)
        else {
            return true;
        };
        let key = lock
            .key
            .filter(|key| !lock.jammed && self.objects().count_of(user, *key) > 0);
        match key {
            _ if !lock.locked => return true,
            Some(key) => {
                self.change(id, |object| object.lock.locked = false);
                self.tell_player(user, turns_in_the_lock(&self.game.prototype(key).name));
            }
            None => self.tell_player(
                user,
                format!("{} is locked.", capitalised(&the(&self.name_of(id)))),
            ),
        }
        key.is_some()
    }

    pub(crate) fn swing(&mut self, id: ObjectId, open: bool) {
        if self
            .objects()
            .get(id)
            .is_some_and(|object| object.open != open)
        {
            self.change(id, |object| object.open = open);
            self.emit(Event::Animation {
                object: id,
                animation: 0,
                reversed: !open,
                looping: false,
            });
        }
    }

    /// The item's script has the first word, and the target's has the next.
    pub(crate) fn use_item_on(
        &mut self,
        user: ObjectId,
        item: ObjectId,
        target: ObjectId,
    ) -> Result<(), Refusal> {
        if !self.running.is_active() && !self.is_carried_by(user, item) {
            return refuse("You do not have that.");
        }
        if !self.reach(user, target)? {
            return Ok(());
        }
        if self.hook_settles_use(Hook::UseObjOn, &[target.0, user.0, item.0], item) {
            return Ok(());
        }
        let with = |other| Occasion {
            target: Some(other),
            ..Occasion::by(user)
        };
        let mut response = self.fire(item, Handler::UseObjOn, with(target));
        if response.returned == 0 && (self.game.is_mod() || !response.overrides) {
            response = self.fire(target, Handler::UseObjOn, with(item));
            if !response.overrides {
                response.returned = 0;
                if !self.use_item(user, item, target) {
                    self.tell_player(user, "That does nothing.");
                }
            }
        }
        if response.returned == USED_UP {
            self.consume(item);
        }
        self.request(Request::UpdateMap);
        Ok(())
    }

    /// What an item does with no script's help. False if it does nothing.
    fn use_item(&mut self, user: ObjectId, item: ObjectId, target: ObjectId) -> bool {
        let Some(pid) = self.objects().get(item).map(|item| item.pid) else {
            return true;
        };
        let name = self.name_of(item);
        match self.game.prototype(pid).purpose() {
            Some(Purpose::Drug(drug))
                if self
                    .critter(target)
                    .is_some_and(|critter| !critter.is_dead()) =>
            {
                self.consume(item);
                self.tell_player(user, format!("You use {}.", the(&name)));
                for dose in &drug.doses {
                    let amount = self
                        .state
                        .dice
                        .roll(*dose.amount.start(), *dose.amount.end());
                    match dose.after {
                        Ticks(0) => self.apply_dose(target, dose.stat, amount),
                        later => self.state.timers.set(
                            target,
                            self.state.clock + later,
                            Alarm::Dose(dose.stat, amount),
                        ),
                    }
                }
            }
            Some(Purpose::Explosive(explosive)) => {
                let Some(spot) = self.spot_of(target) else {
                    return false;
                };
                if self
                    .state
                    .timers
                    .has(item, |alarm| matches!(alarm, Alarm::Fuse(_)))
                {
                    self.tell_player(user, "It is burning already.");
                    return true;
                }
                self.lift(item, 1);
                self.teleport(item, spot);
                self.state
                    .timers
                    .set(item, self.state.clock + explosive.fuse, Alarm::Fuse(user));
                let seconds = count(explosive.fuse.0 / Ticks::SECOND.0, "second");
                self.tell_player(
                    user,
                    format!(
                        "You set down {} and light it. You have {seconds}.",
                        the(&name)
                    ),
                );
            }
            _ if self
                .objects()
                .get(target)
                .is_some_and(|it| it.lock.locked && it.lock.key == Some(pid)) =>
            {
                self.passes_lock(user, target);
            }
            _ => return false,
        }
        true
    }

    /// Whether a hook has dealt with the use of an item.
    fn hook_settles_use(&mut self, hook: Hook, arguments: &[i32], item: ObjectId) -> bool {
        let ruling = self.hook(hook, arguments).ruling();
        if ruling == Some(USED_UP) {
            self.consume(item);
        }
        ruling.is_some()
    }

    fn consume(&mut self, item: ObjectId) {
        self.lift(item, 1);
        self.destroy(item);
    }

    pub(super) fn use_skill(&mut self, skill: Skill, target: ObjectId) -> Result<(), Refusal> {
        if !self.reach(ObjectId::PLAYER, target)? {
            return Ok(());
        }
        if self
            .objects()
            .get(target)
            .is_some_and(|object| object.lock.jammed)
        {
            return refuse("The lock is jammed.");
        }
        let use_of_skill = [ObjectId::PLAYER.0, target.0, skill as i32, 0];
        if self.hook(Hook::UseSkillOn, &use_of_skill[..3]).int() == Some(-1) {
            return Ok(());
        }
        let occasion = Occasion {
            skill: Some(skill),
            ..Occasion::by(ObjectId::PLAYER)
        };
        if !self.fire(target, Handler::UseSkillOn, occasion).overrides
            && self.hook(Hook::UseSkill, &use_of_skill).ruling().is_none()
        {
            self.apply_skill(skill, target)?;
        }
        self.request(Request::UpdateMap);
        Ok(())
    }

    pub(super) fn tell_player(&mut self, actor: ObjectId, text: impl Into<String>) {
        if actor == ObjectId::PLAYER {
            self.tell(text);
        }
    }
}
