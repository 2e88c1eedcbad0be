//! Wounds, healing, death, poison and explosions.

use super::{Alarm, Ending, Event, Playthrough};
use crate::character::{DamageType, Stat};
use crate::game::{BLAST, Purpose};
use crate::object::{Flags, Injuries, Location, Object, ObjectId, Spot};
use crate::script::{Handler, Occasion};
use crate::time::Ticks;
use crate::words::the;
use std::ops::RangeInclusive;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::CritterFlags;

/// Each this much radiation takes a point of Strength, Endurance and Agility.
const RADS_PER_POINT: i32 = 200;
pub(crate) const BLAST_RADIUS: u32 = 3;
/// The `fixed_param` with which a blast reaches the scripts of doors and other fixtures.
const BLAST_PARAMETER: i32 = 20;

/// Damage on its way to a critter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wound {
    pub damage: i32,
    pub kind: DamageType,
    pub ignores_armour: bool,
    pub dealt_by: Option<ObjectId>,
    /// The weapon or blast, which the victim's script sees as `target_obj`.
    pub dealt_with: Option<ObjectId>,
}

impl Playthrough {
    pub(crate) fn is_immune(&self, id: ObjectId, immunity: CritterFlags) -> bool {
        let immunities = self
            .prototype_of(id)
            .and_then(|it| Some(it.species()?.immunities));
        immunities.is_some_and(|it| it.contains(immunity))
    }

    /// What is left of a wound once the victim's armour has had its share.
    pub(crate) fn damage_after_armour(&self, victim: ObjectId, wound: Wound) -> i32 {
        if self.is_immune(victim, CritterFlags::INVULNERABLE) {
            return 0;
        }
        if wound.ignores_armour {
            return wound.damage.max(0);
        }
        let through =
            i64::from(wound.damage) - i64::from(self.stat(victim, wound.kind.threshold()));
        let resistance = i64::from(self.stat(victim, wound.kind.resistance()).min(100));
        (through - through * resistance / 100).clamp(0, i32::MAX.into()) as i32
    }

    pub(crate) fn hurt(&mut self, victim: ObjectId, wound: Wound) {
        let damage = self.damage_after_armour(victim, wound);
        let Some(critter) = self
            .critter_mut(victim)
            .filter(|critter| !critter.is_dead())
        else {
            return;
        };
        critter.hit_points = critter.hit_points.saturating_sub(damage);
        if damage > 0 {
            self.note_wound();
        }
        self.emit(Event::Hurt {
            who: self.named(victim),
            damage,
        });
        let occasion = Occasion {
            source: wound.dealt_by,
            target: wound.dealt_with,
            parameter: damage,
            ..Occasion::default()
        };
        self.fire(victim, Handler::Damage, occasion);
        // The script may have healed it.
        if self.stat(victim, Stat::HitPoints) <= 0 {
            self.kill(victim, wound.dealt_by);
        }
    }

    /// Heals up to full health. A negative amount takes hit points, past any armour.
    pub(crate) fn heal(&mut self, id: ObjectId, amount: i32) {
        let most = self.stat(id, Stat::MaxHitPoints);
        let Some(critter) = self.critter_mut(id).filter(|critter| !critter.is_dead()) else {
            return;
        };
        critter.hit_points = critter
            .hit_points
            .saturating_add(amount)
            .min(most.max(critter.hit_points));
        if critter.hit_points <= 0 {
            self.kill(id, None);
        }
    }

    /// Kills a critter, with its script's last word and the party's reward.
    pub(crate) fn kill(&mut self, victim: ObjectId, killer: Option<ObjectId>) {
        if !self.lay_out(victim) {
            return;
        }
        self.emit(Event::Died {
            who: self.named(victim),
        });
        let species = self
            .prototype_of(victim)
            .and_then(|prototype| prototype.species().cloned());
        let occasion = Occasion {
            source: killer,
            ..Occasion::default()
        };
        let overridden = self.fire(victim, Handler::Destroy, occasion).overrides;
        self.finish_dying(victim);
        if let Some(species) = species
            && !overridden
            && killer.is_some_and(|id| self.is_in_party(id))
        {
            let kills = self
                .state
                .progress
                .kills
                .entry(species.kill_type)
                .or_default();
            *kills = kills.saturating_add(1);
            if species.experience > 0 {
                self.give_experience(species.experience);
            }
        }
    }

    /// Kills a critter as `kill_critter` does: its script has no say, and nobody is rewarded.
    pub(crate) fn strike_dead(&mut self, victim: ObjectId) {
        if self.lay_out(victim) {
            self.emit(Event::Died {
                who: self.named(victim),
            });
            self.finish_dying(victim);
        }
    }

    fn finish_dying(&mut self, victim: ObjectId) {
        self.change(victim, |body| body.attach(None));
        self.hook(crate::script::Hook::OnDeath, &[victim.0]);
        if victim == ObjectId::PLAYER {
            self.end_game(Ending::Died);
        }
    }

    /// Turns a living critter into a body, and nothing more. False if it was not alive.
    pub(crate) fn lay_out(&mut self, id: ObjectId) -> bool {
        let Some(critter) = self.critter_mut(id).filter(|critter| !critter.is_dead()) else {
            return false;
        };
        critter.hit_points = 0;
        critter.injuries |= Injuries::DEAD;
        critter.foe = None;
        critter.fleeing = false;
        self.change(id, |body| body.flags |= Flags::FLAT | Flags::WALK_THROUGH);
        self.state.timers.cancel(id, |_| true);
        self.stop_errands(id);
        self.dismiss(id);
        true
    }

    /// Takes an object and its contents out of the game.
    pub(crate) fn destroy(&mut self, id: ObjectId) {
        if id == ObjectId::PLAYER {
            return;
        }
        for (gone, _) in self.state.objects.remove(id).iter() {
            self.state.timers.cancel(gone, |_| true);
            self.state.companions.retain(|member| *member != gone);
            self.stop_errands(gone);
        }
        self.state.searching.take_if(|holder| *holder == id);
    }

    pub(crate) fn poison(&mut self, id: ObjectId, amount: i32) {
        let resistance = if amount > 0 {
            self.stat(id, Stat::PoisonResistance).min(100)
        } else {
            0
        };
        let dose = amount.clamp(-2000, 2000) * (100 - resistance) / 100;
        self.set_poison(id, self.stat(id, Stat::Poison).saturating_add(dose));
    }

    /// Also sets when it will next bite.
    pub(super) fn set_poison(&mut self, id: ObjectId, poison: i32) {
        let Some(critter) = self.critter_mut(id) else {
            return;
        };
        let poison = poison.clamp(0, 2000);
        critter.poison = poison;
        self.state.timers.cancel(id, |alarm| alarm == Alarm::Poison);
        if poison > 0 {
            let delay = Ticks::SECOND * (505 - 5 * poison).max(5) as u64;
            self.state
                .timers
                .set(id, self.state.clock + delay, Alarm::Poison);
        }
    }

    pub(super) fn suffer_poison(&mut self, id: ObjectId) {
        if id == ObjectId::PLAYER {
            self.tell("The poison burns in you.");
        }
        self.poison(id, -2);
        self.heal(id, -1);
    }

    pub(crate) fn irradiate(&mut self, id: ObjectId, amount: i32) {
        let resistance = if amount > 0 {
            self.stat(id, Stat::RadiationResistance).min(100)
        } else {
            0
        };
        let dose = amount.clamp(-2000, 2000) * (100 - resistance) / 100;
        self.set_radiation(id, self.stat(id, Stat::Radiation).saturating_add(dose));
    }

    /// Radiation saps a critter for as long as it carries it.
    pub(crate) fn set_radiation(&mut self, id: ObjectId, rads: i32) {
        let rads = rads.clamp(0, 2000);
        let sickening = rads / RADS_PER_POINT - self.stat(id, Stat::Radiation) / RADS_PER_POINT;
        self.change_critter(id, |critter| critter.radiation = rads);
        if sickening != 0 {
            for stat in [Stat::Strength, Stat::Endurance, Stat::Agility] {
                self.apply_dose(id, stat, -sickening);
            }
        }
        if sickening > 0 {
            self.tell_player(id, "The radiation sickens you.");
        }
    }

    pub(crate) fn apply_dose(&mut self, id: ObjectId, stat: Stat, amount: i32) {
        match stat {
            Stat::HitPoints => self.heal(id, amount),
            Stat::Poison => self.poison(id, amount),
            Stat::Radiation => self.irradiate(id, amount),
            _ => {
                let before = self.stat(id, Stat::MaxHitPoints);
                self.change_critter(id, |critter| critter.sheet.raise_stat(stat, amount));
                let most = self.stat(id, Stat::MaxHitPoints);
                if most < before {
                    self.change_critter(id, |it| it.hit_points = it.hit_points.min(most.max(1)));
                }
            }
        }
    }

    pub(super) fn detonate(&mut self, bomb: ObjectId, culprit: ObjectId) {
        let (spot, prototype) = (self.spot_of(bomb), self.prototype_of(bomb));
        self.destroy(bomb);
        if let (Some(spot), Some(Purpose::Explosive(explosive))) =
            (spot, prototype.as_ref().and_then(|p| p.purpose()))
        {
            self.explode(spot, explosive.damage.clone(), Some(culprit));
        }
    }

    pub(crate) fn explode(
        &mut self,
        at: Spot,
        damage: RangeInclusive<i32>,
        culprit: Option<ObjectId>,
    ) {
        self.emit(Event::Explosion { at });
        let mut blast = Object::new(BLAST, Fid::default());
        blast.flags = Flags::HIDDEN;
        let blast = self.add(blast);
        self.state.objects.put(blast, Location::Ground(at));
        let around = at.hex.within(BLAST_RADIUS).map(|hex| at.at(hex));
        let caught: Vec<(ObjectId, bool)> = around
            .flat_map(|spot| {
                self.objects()
                    .at(spot)
                    .map(move |(id, object)| (spot, id, object))
            })
            .filter(|(spot, _, object)| {
                object.critter.is_none() || !object.is_hidden() && self.has_clear_view(at, *spot)
            })
            .map(|(_, id, object)| (id, object.critter.is_some()))
            .collect();
        for (id, is_critter) in caught {
            if is_critter {
                let wound = Wound {
                    damage: self.state.dice.roll(*damage.start(), *damage.end()),
                    kind: DamageType::Explosion,
                    ignores_armour: false,
                    dealt_by: culprit,
                    dealt_with: Some(blast),
                };
                self.hurt(id, wound);
                if let Some(culprit) = culprit {
                    self.provoke(id, culprit);
                }
            } else {
                self.blast_fixture(id, blast, culprit);
            }
        }
        self.destroy(blast);
    }

    /// A script decides what a blast does to its object. Without one, any lock gives way.
    fn blast_fixture(&mut self, id: ObjectId, blast: ObjectId, culprit: Option<ObjectId>) {
        if self.has_handler(id, Handler::Damage) {
            let occasion = Occasion {
                source: culprit,
                target: Some(blast),
                ..Occasion::with(BLAST_PARAMETER)
            };
            self.fire(id, Handler::Damage, occasion);
        } else if !self.game.is_mod()
            && self
                .objects()
                .get(id)
                .is_some_and(|object| object.lock.locked)
        {
            self.change(id, |object| {
                object.lock = Default::default();
                object.open = true;
            });
            self.tell(format!("The blast tears open {}.", the(&self.name_of(id))));
        }
    }
}
