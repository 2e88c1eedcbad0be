//! What a critter fights with, and its ammunition.

use super::Report;
use crate::character::{DamageType, Perk, Skill, Stat, Trait};
use crate::game::{Ammunition, Purpose, Weapon};
use crate::object::{ObjectId, Rounds, Slot};
use crate::play::{Playthrough, Refusal, refuse};
use crate::words::{capitalised, the};
use wayworn_formats::proto::Pid;

const FISTS: Weapon = Weapon {
    damage: 1..=2,
    damage_type: DamageType::Normal,
    skill: Skill::Unarmed,
    range: 1,
    action_points: 3,
    magazine: None,
};

/// What a held item counts as when only a base game that we lack could say.
const STAND_IN: Weapon = Weapon {
    damage: 3..=8,
    skill: Skill::MeleeWeapons,
    action_points: 4,
    ..FISTS
};

/// A weapon as it is in one critter's hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Arms {
    /// `None` for fists, teeth and claws.
    pub item: Option<ObjectId>,
    /// Its numbers, with the wielder's strength, perks and traits worked in.
    pub weapon: Weapon,
    /// The rounds in it, if it takes any.
    pub rounds: Option<u32>,
}

impl Arms {
    pub fn is_melee(&self) -> bool {
        matches!(self.weapon.skill, Skill::Unarmed | Skill::MeleeWeapons)
    }

    /// Whether it leaves the hand. A sling throws only its ammunition.
    pub fn is_thrown(&self) -> bool {
        self.weapon.skill == Skill::Throwing && self.rounds.is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.rounds == Some(0)
    }
}

impl Playthrough {
    /// What a critter would attack with now.
    pub fn arms(&self, id: ObjectId) -> Arms {
        let held = self.objects().in_slot(id, Slot::RightHand);
        held.and_then(|(item, _)| self.arms_with(id, item))
            .unwrap_or_else(|| self.bare_hands(id))
    }

    /// What `item` would be in a critter's hands, if it is a weapon.
    pub fn arms_with(&self, id: ObjectId, item: ObjectId) -> Option<Arms> {
        let object = self.objects().get(item)?;
        let prototype = self.game.prototype(object.pid);
        let stands_in = prototype.stand_in && object.slot == Some(Slot::RightHand);
        let weapon = prototype.weapon().cloned();
        let weapon = weapon.or(stands_in.then_some(STAND_IN))?;
        let arms = Arms {
            item: Some(item),
            rounds: weapon.magazine.map(|_| object.rounds.count),
            weapon,
        };
        Some(self.wielded_by(id, arms))
    }

    pub(super) fn bare_hands(&self, id: ObjectId) -> Arms {
        let natural = self.stat(id, Stat::UnarmedDamage);
        let weapon = Weapon {
            damage: FISTS.damage.start() + natural..=FISTS.damage.end() + natural,
            ..FISTS
        };
        let arms = Arms {
            item: None,
            weapon,
            rounds: None,
        };
        self.wielded_by(id, arms)
    }

    fn wielded_by(&self, id: ObjectId, mut arms: Arms) -> Arms {
        let (least, most, saved) = if arms.is_melee() {
            let quick = self.perk_of(id, Perk::BonusHthAttacks);
            (0, self.stat(id, Stat::MeleeDamage), quick.min(1))
        } else {
            let bonus = 2 * self.perk_of(id, Perk::BonusRangedDamage);
            let quick = self.perk_of(id, Perk::BonusRateOfFire).min(1);
            (
                bonus,
                bonus,
                quick + i32::from(self.has_trait(id, Trait::FastShot)),
            )
        };
        if arms.is_thrown() {
            let arm = self.stat(id, Stat::Strength) + 2 * self.perk_of(id, Perk::HeaveHo);
            arms.weapon.range = arms.weapon.range.min(3 * arm.max(1).unsigned_abs());
        }
        let weapon = &mut arms.weapon;
        let bounded = |damage: &i32, bonus| (*damage).clamp(0, 99_999) + bonus;
        weapon.damage = bounded(weapon.damage.start(), least)..=bounded(weapon.damage.end(), most);
        weapon.action_points = (weapon.action_points.clamp(0, 999) - saved).max(1);
        arms
    }

    /// The loose rounds that `owner` carries which could go into `weapon` now.
    pub fn spare_rounds(&self, owner: ObjectId, weapon: ObjectId) -> u32 {
        let stacks = self.fitting_stacks(owner, weapon).into_iter();
        stacks
            .map(|stack| self.rounds_in(stack))
            .fold(0, u32::saturating_add)
    }

    /// The rounds in a weapon, or in all the boxes of a stack of ammunition.
    pub fn rounds_in(&self, item: ObjectId) -> u32 {
        self.objects().get(item).map_or(0, |stack| {
            let full = self.ammunition(stack.pid).map_or(0, |it| it.rounds);
            full.saturating_mul(stack.count.saturating_sub(1))
                .saturating_add(stack.rounds.count)
        })
    }

    fn ammunition(&self, pid: Pid) -> Option<Ammunition> {
        match self.game.prototype(pid).purpose()? {
            Purpose::Ammunition(ammunition) => Some(*ammunition),
            _ => None,
        }
    }

    /// Kinds of ammunition never mix in one weapon.
    fn fitting_stacks(&self, owner: ObjectId, weapon: ObjectId) -> Vec<ObjectId> {
        let magazine = self
            .prototype_of(weapon)
            .and_then(|it| it.weapon()?.magazine);
        let Some((magazine, weapon)) = magazine.zip(self.objects().get(weapon)) else {
            return Vec::new();
        };
        let loaded = weapon.rounds.ammunition.filter(|_| weapon.rounds.count > 0);
        let fits = |pid| {
            let calibre = self.ammunition(pid).map(|it| it.calibre);
            calibre == Some(magazine.calibre) && loaded.is_none_or(|loaded| loaded == pid)
        };
        let mut carried = self.objects().family(owner);
        carried.retain(|id| self.objects().get(*id).is_some_and(|it| fits(it.pid)));
        carried
    }

    /// Fills the weapon in a critter's hand from what it carries.
    pub(crate) fn reload_weapon(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let arms = self.arms(id);
        let Some((weapon, magazine)) = arms.item.zip(arms.weapon.magazine) else {
            return refuse("You hold nothing that takes ammunition.");
        };
        let (name, before) = (self.name_of(weapon), self.rounds_in(weapon));
        if before >= magazine.capacity {
            return refuse(format!("{} is full.", capitalised(&the(&name))));
        }
        if self.spare_rounds(id, weapon) == 0 {
            return refuse(format!("You have no ammunition for {}.", the(&name)));
        }
        while let Some(&stack) = self.fitting_stacks(id, weapon).first()
            && self.rounds_in(weapon) < magazine.capacity
        {
            let moved = self
                .rounds_in(stack)
                .min(magazine.capacity - self.rounds_in(weapon));
            let kind = self.objects().get(stack).map(|stack| stack.pid);
            self.change(weapon, |weapon| {
                weapon.rounds.count += moved;
                weapon.rounds.ammunition = kind;
            });
            self.repack(stack, self.rounds_in(stack) - moved);
        }
        self.announce(Report::Reloaded {
            who: self.named(id),
            weapon: self.named(weapon),
            rounds: self.rounds_in(weapon) - before,
        });
        Ok(())
    }

    /// Empties one of the player's weapons into the pack.
    pub(crate) fn unload_weapon(&mut self, weapon: ObjectId) -> Result<(), Refusal> {
        self.check_carried(weapon)?;
        let is_weapon = self
            .prototype_of(weapon)
            .is_some_and(|it| it.weapon().is_some());
        let loaded = self
            .objects()
            .get(weapon)
            .filter(|_| is_weapon)
            .and_then(|it| {
                let kind = it.rounds.ammunition?;
                self.ammunition(kind)?;
                Some((kind, it.rounds.count, it.count))
            });
        let Some((kind, rounds @ 1.., weapons)) = loaded else {
            return refuse("There is nothing to unload.");
        };
        if weapons > 1 {
            self.lift(weapon, 1);
            let pack = crate::object::Location::Inside(ObjectId::PLAYER);
            self.state.objects.put(weapon, pack);
        }
        self.change(weapon, |weapon| weapon.rounds.count = 0);
        let stack = self.add(self.game.make(kind));
        self.repack(stack, rounds);
        self.state.objects.stow(stack, ObjectId::PLAYER);
        self.tell(format!("You unload {}.", the(&self.name_of(weapon))));
        Ok(())
    }

    /// Makes a stack of ammunition hold exactly `rounds`: full boxes under one that may be open.
    fn repack(&mut self, stack: ObjectId, rounds: u32) {
        let kind = self.objects().get(stack).map(|stack| stack.pid);
        let full = kind.and_then(|kind| self.ammunition(kind));
        let full = full.map_or(1, |it| it.rounds.max(1));
        if rounds == 0 {
            return self.destroy(stack);
        }
        self.change(stack, |stack| {
            stack.count = rounds.div_ceil(full);
            let count = rounds - (stack.count - 1) * full;
            stack.rounds = Rounds {
                count,
                ammunition: kind.filter(|_| count < full),
            };
        });
    }
}
