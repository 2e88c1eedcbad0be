//! How the engine plays a turn: for enemies, for companions, and for a player who asks.

use super::{Arms, Hindrance, RELOAD_COST, Report};
use crate::character::{DamageType, Stat};
use crate::game::Purpose;
use crate::object::{ObjectId, Slot};
use crate::play::{BLAST_RADIUS, Playthrough, Wound};
use std::cmp::Reverse;
use wayworn_formats::hex::Hex;

/// A fighter heals itself below this percentage of its hit points.
const HEALS_AT: i32 = 40;
/// A shooter with worse odds than this walks nearer first.
const POOR_CHANCE: i32 = 30;
/// A runner has got away when no enemy is this near, or half as near and out of sight.
const SAFE_DISTANCE: u32 = 16;
/// It has also got away after running for this many turns with nobody attacking it.
const TURNS_TO_ESCAPE: u32 = 3;
/// How many of the nearest enemies a fighter weighs up.
const TARGETS_CONSIDERED: usize = 6;

impl Playthrough {
    /// Takes one action for a fighter. False if it has nothing more to do this turn.
    pub(super) fn act(&mut self, id: ObjectId) -> bool {
        let enemies = self.enemies_of(id);
        if enemies.is_empty() {
            return false;
        }
        if self.take_medicine(id) {
            return true;
        }
        if self.has_lost_heart(id) {
            return self.run_away(id, &enemies);
        }
        let mut targets = self.targets_by_appeal(id, enemies);
        targets.retain(|it| !self.has_lost_heart(*it) || self.can_catch(id, *it));
        let target = targets.into_iter().find(|it| self.can_get_at(id, *it));
        target.is_some_and(|target| self.go_for(id, target))
    }

    /// Whether a critter would rather run than fight.
    pub(super) fn has_lost_heart(&self, id: ObjectId) -> bool {
        let Some(critter) = self.critter(id).filter(|_| id != ObjectId::PLAYER) else {
            return false;
        };
        let percent = self
            .prototype_of(id)
            .and_then(|it| Some(it.species()?.flees_at));
        let style = self.game.fighting_style(critter.ai_packet);
        critter.fleeing
            || self.is_hurt_below(id, percent.unwrap_or(0))
            || critter.hit_points < style.least_hit_points
    }

    fn is_hurt_below(&self, id: ObjectId, percent: i32) -> bool {
        let stat = |stat| i64::from(self.stat(id, stat));
        100 * stat(Stat::HitPoints) < i64::from(percent) * stat(Stat::MaxHitPoints)
    }

    /// Whether `id` might still land a blow on `target` this turn. No runner is chased further.
    fn can_catch(&self, id: ObjectId, target: ObjectId) -> bool {
        let weapon = self.best_arms(id, target).weapon;
        let walk = self
            .distance(id, target)
            .unwrap_or(0)
            .saturating_sub(weapon.range) as i32;
        walk * self.step_cost(id) + weapon.action_points <= self.action_points(id)
    }

    /// Whether `id` could attack `target` from where it stands, or walk up to it.
    pub(super) fn can_get_at(&self, id: ObjectId, target: ObjectId) -> bool {
        let in_range = |arms: &Arms| self.is_in_position(arms, id, target);
        self.usable_arms(id).iter().any(in_range) || self.way_to(id, target).is_some()
    }

    pub(super) fn is_in_position(&self, arms: &Arms, id: ObjectId, target: ObjectId) -> bool {
        self.spot_of(id)
            .zip(self.spot_of(target))
            .is_some_and(|(from, to)| {
                from.hex.distance(to.hex) <= self.reach_against(arms, target)
                    && self.has_clear_view(from, to)
            })
    }

    /// The near, the weak and whoever it has a score with come first; the harmless come last.
    fn targets_by_appeal(&self, id: ObjectId, mut enemies: Vec<ObjectId>) -> Vec<ObjectId> {
        let foe = self.critter(id).and_then(|critter| critter.foe);
        enemies.truncate(TARGETS_CONSIDERED);
        enemies.sort_by_cached_key(|enemy| {
            let is_harmless = !self.can_fight(*enemy) || self.has_lost_heart(*enemy);
            self.distance(id, *enemy).unwrap_or(0) as i32 + 8 * i32::from(is_harmless)
                - i32::from(foe == Some(*enemy))
                - 2 * i32::from(self.is_hurt_below(*enemy, 50))
        });
        enemies
    }

    fn go_for(&mut self, id: ObjectId, target: ObjectId) -> bool {
        let (best, points) = (self.best_arms(id, target), self.action_points(id));
        if best.item != self.arms(id).item {
            return self.change_arms(id, best.item);
        }
        if best.is_empty() && points >= RELOAD_COST {
            self.spend(id, RELOAD_COST);
            return self.reload_weapon(id).is_ok();
        }
        let prospect = self.prospect_with(&best, id, target, None);
        let is_far = !best.is_melee() && self.distance(id, target) > Some(self.sure_range(id));
        match prospect.hindrance {
            None => {
                let has_step_to_spare = points % prospect.cost >= self.step_cost(id);
                let has_moved = if is_far && (has_step_to_spare || prospect.chance < POOR_CHANCE) {
                    self.close_in(id, target, |_| true)
                } else {
                    has_step_to_spare && !best.is_melee() && self.step_clear(id, target, &best)
                };
                if !has_moved {
                    self.strike(id, target, None);
                }
                true
            }
            Some(hindrance) if hindrance.is_of_position() => {
                self.close_in(id, target, |play| play.is_in_position(&best, id, target))
            }
            Some(Hindrance::TooFewPoints) if is_far => self.close_in(id, target, |_| true),
            Some(_) => false,
        }
    }

    fn close_in(&mut self, id: ObjectId, target: ObjectId, until: impl Fn(&Self) -> bool) -> bool {
        let steps = self.way_to(id, target).unwrap_or_default();
        let has_moved = self.march(id, &steps, until);
        let spots = self.spot_of(id).zip(self.spot_of(target));
        // Only the party can shake off pursuers by keeping out of sight.
        let is_in_view = || spots.is_some_and(|(from, to)| self.has_clear_view(from, to));
        if has_moved && (!self.is_in_party(target) || is_in_view()) {
            self.change_fight(|fight| fight.last_contact = fight.round);
        }
        has_moved
    }

    /// Backs a shooter out of arm's reach, to a hex from which it can still fire.
    fn step_clear(&mut self, id: ObjectId, target: ObjectId, arms: &Arms) -> bool {
        let spots = self.spot_of(id).zip(self.spot_of(target));
        let Some((from, to)) = spots.filter(|_| self.is_crowded(id)) else {
            return false;
        };
        let enemies = self.hexes_of(&self.enemies_of(id));
        let clear = from.hex.neighbours().find(|hex| {
            self.is_free(from.at(*hex), Some(id))
                && !self.is_exit(from.at(*hex))
                && nearest(*hex, &enemies) > 1
                && hex.distance(to.hex) <= arms.weapon.range
                && self.has_clear_view(from.at(*hex), to)
        });
        clear.is_some_and(|hex| self.march(id, &[hex], |_| true))
    }

    /// Bare hands, and each weapon that is loaded or can be and that the critter is quick
    /// enough to use.
    fn usable_arms(&self, id: ObjectId) -> Vec<Arms> {
        let carried = self.objects().inside(id);
        let weapons = carried.filter_map(|(item, _)| self.arms_with(id, item));
        let is_usable = |arms: &Arms| {
            let has_spare = || {
                arms.item
                    .is_some_and(|item| self.spare_rounds(id, item) > 0)
            };
            arms.weapon.action_points <= self.stat(id, Stat::ActionPoints)
                && (!arms.is_empty() || has_spare())
        };
        weapons
            .filter(is_usable)
            .chain([self.bare_hands(id)])
            .collect()
    }

    fn best_arms(&self, id: ObjectId, target: ObjectId) -> Arms {
        let held = self.arms(id).item;
        let can_walk_up = self.way_to(id, target).is_some();
        let mut choices = self.usable_arms(id);
        choices.retain(|arms| can_walk_up || self.is_in_position(arms, id, target));
        // What is in the hand gets the benefit of the doubt, or a turn would go on swapping.
        let worth = |arms: &Arms| {
            self.promise(id, target, arms) * if arms.item == held { 3 } else { 2 }
                + i64::from(arms.item == held)
        };
        choices
            .into_iter()
            .max_by_key(worth)
            .unwrap_or_else(|| self.bare_hands(id))
    }

    /// Has a companion wear the best armour and hold the best weapon that it carries.
    pub(crate) fn outfit(&mut self, id: ObjectId) {
        let protection = |(item, _)| match self.prototype_of(item)?.purpose()? {
            Purpose::Armour(armour) => Some((
                armour.bonuses.iter().map(|it| i64::from(it.1)).sum::<i64>(),
                Reverse(item),
            )),
            _ => None,
        };
        let armour = self.objects().inside(id).filter_map(protection).max();
        let force = |arms: &Arms| {
            let (weapon, chance) = (
                &arms.weapon,
                self.skill(id, arms.weapon.skill).clamp(1, 100),
            );
            (weapon.damage.start() + weapon.damage.end()) * chance / weapon.action_points
        };
        let weapon = self
            .usable_arms(id)
            .into_iter()
            .max_by_key(force)
            .and_then(|arms| arms.item);
        for item in armour.map(|(_, item)| item.0).into_iter().chain(weapon) {
            if self
                .objects()
                .get(item)
                .is_some_and(|item| item.slot.is_none())
            {
                self.ready(id, item);
            }
        }
    }

    /// The harm that some arms should do over two turns, walking and reloading included, in
    /// units that are good only for comparing.
    fn promise(&self, id: ObjectId, target: ObjectId, arms: &Arms) -> i64 {
        let weapon = &arms.weapon;
        let bursts = arms.is_thrown() && weapon.damage_type == DamageType::Explosion;
        if bursts && self.has_friend_near(id, target) {
            return -1;
        }
        let through = |damage: &i32| {
            let wound = Wound {
                damage: *damage,
                kind: weapon.damage_type,
                ignores_armour: false,
                dealt_by: None,
                dealt_with: None,
            };
            i64::from(self.damage_after_armour(target, wound))
        };
        let damage = through(weapon.damage.start()) + through(weapon.damage.end());
        let chance = self
            .prospect_with(arms, id, target, None)
            .chance
            .max(POOR_CHANCE);
        let walk = self
            .distance(id, target)
            .unwrap_or(0)
            .saturating_sub(weapon.range);
        let points = (2 * self.stat(id, Stat::ActionPoints) - walk as i32).max(1);
        let reloading = weapon
            .magazine
            .map_or(0, |it| RELOAD_COST / it.capacity.clamp(1, 99) as i32);
        (10 * damage + 1) * i64::from(chance * points) / i64::from(weapon.action_points + reloading)
    }

    fn has_friend_near(&self, id: ObjectId, target: ObjectId) -> bool {
        let mut others = self.objects().critters().map(|(other, _)| other);
        others.any(|other| {
            self.distance(other, target)
                .is_some_and(|it| it <= BLAST_RADIUS)
                && self.is_on_field(other)
                && !self.are_enemies(id, other)
        })
    }

    fn change_arms(&mut self, id: ObjectId, item: Option<ObjectId>) -> bool {
        let Some(item) = item else {
            self.state.objects.fill_slot(id, Slot::RightHand, None);
            return true;
        };
        if !self.afford_pack(id) {
            return false;
        }
        self.ready(id, item);
        true
    }

    fn ready(&mut self, id: ObjectId, item: ObjectId) {
        self.equip(id, item);
        self.announce(Report::Readied {
            who: self.named(id),
            item: self.named(item),
        });
    }

    fn afford_pack(&mut self, id: ObjectId) -> bool {
        let cost = self.pack_cost(id);
        let can = self.action_points(id) >= cost;
        self.spend(id, if can { cost } else { 0 });
        can
    }

    fn take_medicine(&mut self, id: ObjectId) -> bool {
        if !self.is_hurt_below(id, HEALS_AT) {
            return false;
        }
        let heals = |purpose: &Purpose| match purpose {
            Purpose::Drug(drug) => drug.doses.iter().any(|dose| {
                dose.stat == Stat::HitPoints && dose.after.0 == 0 && *dose.amount.end() > 0
            }),
            _ => false,
        };
        let medicine = self
            .objects()
            .inside(id)
            .map(|(item, _)| item)
            .find(|item| {
                self.prototype_of(*item)
                    .is_some_and(|it| it.purpose().is_some_and(heals))
            });
        let Some(item) = medicine.filter(|_| self.afford_pack(id)) else {
            return false;
        };
        // The player is told in words of their own.
        if id != ObjectId::PLAYER {
            self.announce(Report::Used {
                who: self.named(id),
                item: self.named(item),
            });
        }
        self.use_item_on(id, item, id).is_ok()
    }

    /// Runs for the hex that is furthest from any enemy. One that is cornered fights on.
    fn run_away(&mut self, id: ObjectId, enemies: &[ObjectId]) -> bool {
        if self.critter(id).is_some_and(|critter| !critter.fleeing) {
            self.change_critter(id, |critter| critter.fleeing = true);
            self.announce(Report::Fleeing {
                who: self.named(id),
            });
        }
        let Some((reach, here)) = self.walking_reach(id).zip(self.spot_of(id)) else {
            return false;
        };
        let threats = self.hexes_of(enemies);
        let refuge = reach
            .hexes()
            .iter()
            .min_by_key(|hex| Reverse(nearest(**hex, &threats)));
        let steps = refuge
            .and_then(|hex| reach.walk_to(*hex))
            .unwrap_or_default();
        if !self.march(id, &steps, |_| false) && nearest(here.hex, &threats) <= 1 {
            return self.go_for(id, enemies[0]);
        }
        let Some(here) = self.spot_of(id).filter(|_| self.is_on_field(id)) else {
            return false;
        };
        let is_shaken_off = |threat: &Hex| {
            let distance = here.hex.distance(*threat);
            distance >= SAFE_DISTANCE
                || distance >= SAFE_DISTANCE / 2 && !self.has_clear_view(here, here.at(*threat))
        };
        let is_let_go = self
            .fighter(id)
            .is_some_and(|it| it.turns_running + 1 >= TURNS_TO_ESCAPE);
        if is_let_go || threats.iter().all(is_shaken_off) {
            self.announce(Report::Escaped {
                who: self.named(id),
            });
            self.withdraw(id);
        }
        self.change_fighter(id, |fighter| fighter.turns_running += 1);
        false
    }

    fn hexes_of(&self, ids: &[ObjectId]) -> Vec<Hex> {
        ids.iter()
            .filter_map(|id| Some(self.spot_of(*id)?.hex))
            .collect()
    }
}

fn nearest(hex: Hex, others: &[Hex]) -> u32 {
    others
        .iter()
        .map(|other| hex.distance(*other))
        .min()
        .unwrap_or(u32::MAX)
}
