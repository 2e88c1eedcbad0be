//! Making an attack, and what comes of it.

use super::{Aim, Arms, Report};
use crate::character::{DamageType, Degree, Perk, Roll, Stat, Trait};
use crate::object::{Injuries, Location, ObjectId};
use crate::play::{Playthrough, Wound};
use crate::script::{Handler, Occasion};
use crate::world::Difficulty;
use serde::{Deserialize, Serialize};
use wayworn_formats::proto::CritterFlags;

/// The `fixed_param` of `combat_p_proc` when its owner has landed a hit.
const HIT_SUCCEEDED: i32 = 2;
/// What creeping up on someone adds to the chance that a hit is critical.
const SNEAK_ATTACK: i32 = 40;
const TURNS_SENSELESS: u32 = 2;
/// Fallout's animation numbers.
const FALL_BACK: i32 = 20;
const GET_UP: i32 = 37;

/// The latest attack, which scripts can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub attacker: ObjectId,
    pub target: ObjectId,
    pub weapon: Option<ObjectId>,
    pub aim: Option<Aim>,
    pub degree: Degree,
    /// What got through the armour.
    pub damage: i32,
    pub injuries: Injuries,
    pub rounds: u32,
}

/// How a script rigs the attacks with which it opens a fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fix {
    #[serde(deserialize_with = "crate::bounded::small")]
    pub bonus: i32,
    #[serde(deserialize_with = "crate::bounded::large")]
    pub least_damage: i32,
    #[serde(deserialize_with = "crate::bounded::large")]
    pub most_damage: i32,
    pub injuries: Injuries,
}

impl Playthrough {
    /// Makes an attack that has no hindrance.
    pub(super) fn strike(&mut self, attacker: ObjectId, target: ObjectId, aim: Option<Aim>) {
        let arms = self.arms(attacker);
        let prospect = self.prospect_with(&arms, attacker, target, aim);
        let degree = self.roll_attack(attacker, target, aim, prospect.chance);
        self.spend(attacker, prospect.cost);
        self.square_up(attacker, target);
        self.announce(Report::Attacked {
            who: self.named(attacker),
            target: self.named(target),
            weapon: arms.item.map(|item| self.named(item)),
            aim,
            chance: prospect.chance,
            degree,
        });
        let blow = Blow {
            attacker,
            target,
            weapon: arms.item,
            aim,
            degree,
            damage: 0,
            injuries: Injuries::empty(),
            rounds: arms.rounds.map_or(0, |_| 1),
        };
        self.state.combat.last_blow = Some(blow);
        self.expend(attacker, target, &arms);
        let bursts = arms.is_thrown() && arms.weapon.damage_type == DamageType::Explosion;
        match degree {
            _ if bursts => self.burst(blow, &arms),
            Degree::CriticalFailure => self.fumble(attacker),
            Degree::Failure => {}
            Degree::Success | Degree::CriticalSuccess => self.land(blow, &arms),
        }
    }

    fn roll_attack(
        &mut self,
        attacker: ObjectId,
        target: ObjectId,
        aim: Option<Aim>,
        chance: i32,
    ) -> Degree {
        let is_player = attacker == ObjectId::PLAYER;
        let creeps_up = is_player
            && std::mem::take(&mut self.state.sneaking)
            && self.is_behind(attacker, target);
        let critical_chance = self.stat(attacker, Stat::CriticalChance)
            + aim.map_or(0, |aim| aim.difficulty() + 10)
            + i32::from(creeps_up) * SNEAK_ATTACK;
        let is_jinxed = self.has_trait(ObjectId::PLAYER, Trait::Jinxed);
        let dice = &mut self.state.dice;
        match Roll::percent(dice, chance, critical_chance).degree {
            Degree::Failure if is_jinxed && dice.chance(50) => Degree::CriticalFailure,
            degree => degree,
        }
    }

    /// Turns the attacker to its target, and makes enemies of them.
    fn square_up(&mut self, attacker: ObjectId, target: ObjectId) {
        if let Some((from, to)) = self.spot_of(attacker).zip(self.spot_of(target)) {
            self.change(attacker, |it| it.facing = from.hex.direction_to(to.hex));
        }
        self.provoke(target, attacker);
        self.change_fight(|fight| fight.last_contact = fight.round);
        self.change_fighter(attacker, |it| it.last_target = Some(target));
        self.change_fighter(target, |it| {
            (it.last_attacker, it.turns_running) = (Some(attacker), 0)
        });
    }

    /// Fires a round, or lets go of what is thrown and takes up the next of its kind.
    fn expend(&mut self, attacker: ObjectId, target: ObjectId, arms: &Arms) {
        let Some(item) = arms.item else { return };
        if let Some(rounds) = arms.rounds {
            self.change(item, |weapon| {
                weapon.rounds.count = rounds.saturating_sub(1)
            });
        } else if let Some(spot) = self.spot_of(target).filter(|_| arms.is_thrown()) {
            self.lift(item, 1);
            self.state.objects.put(item, Location::Ground(spot));
            let kind = self.objects().get(item).map(|thrown| thrown.pid);
            let next = kind.and_then(|kind| self.objects().stacks_of(attacker, kind).next());
            if let Some((next, _)) = next {
                self.equip(attacker, next);
            }
        }
    }

    /// A grenade that misses goes off all the same, a little way from its mark.
    fn burst(&mut self, blow: Blow, arms: &Arms) {
        let (Some(mark), Some(grenade)) = (self.spot_of(blow.target), blow.weapon) else {
            return;
        };
        let astray = if blow.degree.succeeded() { 0 } else { 4 };
        let landings = mark.hex.ring(astray).map(|hex| mark.at(hex));
        let landings: Vec<_> = landings
            .filter(|it| self.has_clear_view(mark, *it))
            .collect();
        let at = self.state.dice.pick(&landings).copied().unwrap_or(mark);
        self.destroy(grenade);
        self.explode(at, arms.weapon.damage.clone(), Some(blow.attacker));
    }

    fn fumble(&mut self, attacker: ObjectId) {
        self.spend(attacker, self.action_points(attacker));
        if self.state.dice.chance(30) {
            self.injure(attacker, Injuries::KNOCKED_DOWN);
        }
    }

    /// Fallout's order: the injuries, the victim's damage and destroy handlers, and then the
    /// attacker's combat handler.
    fn land(&mut self, mut blow: Blow, arms: &Arms) {
        let (attacker, target) = (blow.attacker, blow.target);
        let mut wound = Wound {
            damage: self.roll_damage(attacker, arms),
            kind: arms.weapon.damage_type,
            ignores_armour: false,
            dealt_by: Some(attacker),
            dealt_with: arms.item,
        };
        if blow.degree == Degree::CriticalSuccess {
            blow.injuries = self.make_critical(blow, &mut wound);
        }
        blow.damage = self.damage_after_armour(target, wound);
        if let Some(fix) = self.fighter(attacker).and_then(|fighter| fighter.fix) {
            blow.damage = blow.damage.min(fix.most_damage).max(fix.least_damage);
            blow.injuries |= fix.injuries;
        }
        (wound.damage, wound.ignores_armour) = (blow.damage, true);
        if self.is_immune(target, CritterFlags::NO_LIMBS) {
            blow.injuries -= Injuries::CRIPPLING;
        }
        if self.is_immune(target, CritterFlags::INVULNERABLE) {
            blow.injuries = Injuries::empty();
        } else if blow.damage >= self.stat(target, Stat::HitPoints) {
            blow.injuries = Injuries::DEAD;
        } else {
            self.injure(target, blow.injuries);
        }
        self.state.combat.last_blow = Some(blow);
        self.hurt(target, wound);
        let occasion = Occasion {
            target: Some(target),
            ..Occasion::with(HIT_SUCCEEDED)
        };
        self.fire(attacker, Handler::Combat, occasion);
        if target == ObjectId::PLAYER && blow.injuries.contains(Injuries::KNOCKED_OUT) {
            self.let_map_judge_knockout(attacker);
        }
    }

    fn roll_damage(&mut self, attacker: ObjectId, arms: &Arms) -> i32 {
        let percent = match self.state.difficulty {
            _ if self.is_in_party(attacker) => 100,
            Difficulty::Easy => 75,
            Difficulty::Normal => 100,
            Difficulty::Hard => 125,
        };
        let percent = percent - 25 * i32::from(self.has_trait(attacker, Trait::Finesse));
        let damage = &arms.weapon.damage;
        (self.state.dice.roll(*damage.start(), *damage.end()) * percent + 50) / 100
    }

    /// Worsens a wound, and returns the injuries that go with it.
    fn make_critical(&mut self, blow: Blow, wound: &mut Wound) -> Injuries {
        let severity = self.state.dice.roll(1, 100)
            + self.stat(blow.attacker, Stat::BetterCriticals)
            + blow.aim.map_or(0, |_| 25);
        wound.damage = match (severity, blow.aim) {
            (_, Some(Aim::Head)) => wound.damage * 3,
            (..=45, _) => (wound.damage * 3 + 1) / 2,
            _ => wound.damage * 2,
        };
        wound.ignores_armour = severity > 70;
        let limbs = match blow.aim {
            Some(part) => part.cripples(),
            None => Aim::Arm.cripples() | Aim::Leg.cripples(),
        };
        let sound: Vec<Injuries> = (limbs - self.injuries(blow.target)).iter().collect();
        let stands_firm = self.perk_of(blow.target, Perk::Stonewall) > 0;
        match (severity, blow.aim) {
            (_, Some(Aim::Arm | Aim::Leg)) | (81..=95, _) => {
                self.state.dice.pick(&sound).copied().unwrap_or_default()
            }
            (96.., _) => Injuries::KNOCKED_OUT,
            (46.., _) if !stands_firm => Injuries::KNOCKED_DOWN,
            _ => Injuries::empty(),
        }
    }

    fn injure(&mut self, id: ObjectId, injuries: Injuries) {
        for injury in injuries - self.injuries(id) - Injuries::DEAD {
            self.announce(Report::Injured {
                who: self.named(id),
                injury,
            });
            if !Injuries::CRIPPLING.contains(injury) && !self.is_down(id) {
                self.animate(id, FALL_BACK, false);
            }
            if injury == Injuries::KNOCKED_OUT {
                self.spend(id, self.action_points(id));
                self.change_fighter(id, |fighter| fighter.out_for = TURNS_SENSELESS);
            }
            self.change_critter(id, |critter| critter.injuries |= injury);
        }
    }

    /// Whether a critter has been knocked off its feet.
    pub fn is_down(&self, id: ObjectId) -> bool {
        self.injuries(id)
            .intersects(Injuries::KNOCKED_DOWN | Injuries::KNOCKED_OUT)
    }

    pub(super) fn stand_up(&mut self, id: ObjectId) {
        self.change_critter(id, |critter| {
            critter.injuries -= Injuries::KNOCKED_DOWN | Injuries::KNOCKED_OUT;
        });
        self.animate(id, GET_UP, false);
        self.announce(Report::StoodUp {
            who: self.named(id),
        });
    }

    /// The map's script hears which team felled the player, and can end the fight there.
    fn let_map_judge_knockout(&mut self, attacker: ObjectId) {
        let judge = self.site().and_then(|site| site.caretaker);
        if let Some((judge, team)) = judge.zip(self.team(attacker))
            && self
                .fire(judge, Handler::Combat, Occasion::with(team.0))
                .overrides
        {
            self.change_fight(|fight| fight.called_off = true);
        }
    }
}
