//! What the player can do in a fight, and what each thing costs.

use super::{Aim, Fight, Opening, RELOAD_COST, USE_COST};
use crate::object::{ObjectId, Role};
use crate::play::{Command, Mode, Playthrough, Refusal, refuse};
use crate::words;
use wayworn_formats::hex::Hex;

const PLAYER: ObjectId = ObjectId::PLAYER;
/// How many turns one command walks for while others fight.
const LONGEST_STROLL: usize = 100;

impl Playthrough {
    /// Carries out a command on the player's turn.
    pub(crate) fn command_in_fight(&mut self, command: Command) -> Result<(), Refusal> {
        use Command::*;
        let pack = self.pack_cost(PLAYER);
        match command {
            Attack { target } => self.attack(target, None),
            AttackPart { target, aim } => self.attack(target, Some(aim)),
            Walk { to } => {
                let plan = |play: &Self| {
                    let direct = play.walk_within_reach(to);
                    direct.or_else(|| play.route(PLAYER, to, 0))
                };
                self.walk_in_fight(plan, "You cannot get there.")?;
                if self.spot_of(PLAYER).is_some_and(|spot| spot.hex == to) {
                    self.slip_away();
                }
                Ok(())
            }
            Approach { object } => {
                self.check_present(object)?;
                let plan = |play: &Self| match play.objects().get(object)?.role {
                    Role::Exit(_) => play.route(PLAYER, play.spot_of(object)?.hex, 0),
                    _ => play.way_to(PLAYER, object),
                };
                self.walk_in_fight(plan, "You cannot get there.")
            }
            Leave => {
                self.walk_in_fight(Self::way_out, "You see no way out from here.")?;
                self.slip_away();
                Ok(())
            }
            EndTurn | Wait { .. } => {
                self.end_turn();
                Ok(())
            }
            Auto => {
                self.change_fight(|fight| fight.turn.iter_mut().for_each(|it| it.automatic = true));
                Ok(())
            }
            Reload => self.pay_for(RELOAD_COST, |play| play.reload_weapon(PLAYER)),
            Unload { item } => self.pay_for(RELOAD_COST, |play| play.unload_weapon(item)),
            Equip { item } => self.pay_for(pack, |play| play.equip_carried(item)),
            Unequip { item } => self.unequip_carried(item),
            Drop { item, count } => self.pay_for(pack, |play| play.drop_carried(item, count)),
            Take { item, count } => {
                self.pay_beside(item, pack, |play| play.take_from_ground(item, count))
            }
            Use { object } => {
                let cost = if self.is_carried_by(PLAYER, object) {
                    pack
                } else {
                    USE_COST
                };
                self.pay_beside(object, cost, |play| play.use_object(PLAYER, object))
            }
            UseItemOn { item, target } => {
                self.check_carried(item)?;
                self.pay_beside(target, pack, |play| play.use_item_on(PLAYER, item, target))
            }
            _ => refuse("Not in the middle of a fight."),
        }
    }

    /// Attacks, closing in first if need be. Outside a fight this starts one.
    pub(crate) fn attack(&mut self, target: ObjectId, aim: Option<Aim>) -> Result<(), Refusal> {
        let arms = self.arms(PLAYER);
        if let Some(hindrance) = self.prospect(PLAYER, target, aim).hindrance
            && !(hindrance.is_of_position() && self.way_to(PLAYER, target).is_some())
        {
            let no_way = if hindrance.is_of_position() {
                " You can get no nearer."
            } else {
                ""
            };
            return refuse(format!("{hindrance}{no_way}"));
        }
        if self.fight().is_none() && !self.open_fire(target, arms.weapon.range)? {
            return Ok(());
        }
        let way = || self.way_to(PLAYER, target).unwrap_or_default();
        let steps = if self.is_in_position(&arms, PLAYER, target) {
            Vec::new()
        } else {
            way()
        };
        let has_moved = self.march(PLAYER, &steps, |play| {
            play.is_in_position(&arms, PLAYER, target)
        });
        match self.prospect(PLAYER, target, aim).hindrance {
            _ if self.is_interrupted() => {}
            None => self.strike(PLAYER, target, aim),
            Some(_) if has_moved => self.change_fight(|fight| fight.last_contact = fight.round),
            Some(hindrance) => return refuse(hindrance.to_string()),
        }
        Ok(())
    }

    /// Walks into range, and starts a fight with the player to move. False if something cut in.
    fn open_fire(&mut self, target: ObjectId, range: u32) -> Result<bool, Refusal> {
        if self.is_in_party(target) {
            return refuse(format!("{} is with you.", self.name_of(target)));
        }
        if !self.approach(target, range)? {
            return Ok(false);
        }
        self.start_fight(Opening::new(PLAYER, target));
        if self.fight().is_none() {
            return refuse("You cannot fight here.");
        }
        self.settle();
        Ok(self.mode() == Mode::Combat && self.fight().map(Fight::round) == Some(1))
    }

    /// Walks as far as this turn allows, and on through later turns if the fight is none of
    /// the party's.
    fn walk_in_fight(
        &mut self,
        plan: impl Fn(&Self) -> Option<Vec<Hex>>,
        no_way: &str,
    ) -> Result<(), Refusal> {
        let mut steps = plan(self).ok_or_else(|| Refusal(no_way.into()))?;
        let is_onlooker = |play: &Self| play.enemies_of(PLAYER).is_empty();
        let has_moved = self.march(PLAYER, &steps, |_| false);
        if !has_moved && !steps.is_empty() && !is_onlooker(self) {
            return refuse("You have too few action points.");
        }
        for _ in 0..LONGEST_STROLL {
            let here = self.spot_of(PLAYER).map(|spot| spot.hex);
            let has_arrived = steps.is_empty() || here == steps.last().copied();
            if has_arrived || self.is_interrupted() || !is_onlooker(self) {
                break;
            }
            self.end_turn();
            self.settle();
            if self.mode() != Mode::Combat || !is_onlooker(self) {
                break;
            }
            steps = plan(self).unwrap_or_default();
            if !self.march(PLAYER, &steps, |_| false) {
                break;
            }
        }
        Ok(())
    }

    /// Does something for action points, which are kept if it is refused.
    fn pay_for(
        &mut self,
        cost: i32,
        deed: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let points = self.action_points(PLAYER);
        if points < cost {
            return refuse(format!(
                "That takes {}, and you have {points}.",
                words::count(cost, "action point")
            ));
        }
        deed(self)?;
        self.spend(PLAYER, cost);
        Ok(())
    }

    /// Walks up to an object, and then does something to it if the turn has time left.
    fn pay_beside(
        &mut self,
        object: ObjectId,
        cost: i32,
        deed: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.check_present(object)?;
        let steps = self.way_to(PLAYER, object);
        let steps = steps.ok_or_else(|| Refusal("You cannot get there.".into()))?;
        let has_moved = self.march(PLAYER, &steps, |_| false);
        let is_beside = self
            .distance(PLAYER, object)
            .is_some_and(|it| it <= 1 + self.girth(object));
        let is_ready = is_beside && !self.is_interrupted();
        match has_moved {
            true if !is_ready || self.action_points(PLAYER) < cost => Ok(()),
            false if !is_ready => refuse("You cannot get there this turn."),
            _ => self.pay_for(cost, deed),
        }
    }
}
