//! The player and companions: their numbers, experience and rest.

use super::{Event, Playthrough, Refusal, refuse};
use crate::character::{MAX_SKILL, Perk, Progress, Roll, Skill, Stat, Trait};
use crate::game::{Purpose, Quest};
use crate::object::{Injuries, ObjectId, Slot, Team, effort};
use crate::time::Ticks;
use crate::words::count;

/// Each stretch this long heals a critter by its healing rate.
const HEALING_PERIOD: Ticks = Ticks(3 * Ticks::HOUR.0);
const LONGEST_REST_HOURS: u32 = 24 * 30;

impl Playthrough {
    /// The player, then each companion.
    pub fn party(&self) -> impl Iterator<Item = ObjectId> {
        effort::add(self.state.companions.len());
        std::iter::once(ObjectId::PLAYER).chain(self.state.companions.iter().copied())
    }

    pub fn is_in_party(&self, id: ObjectId) -> bool {
        self.party().any(|member| member == id)
    }

    /// Those of the party who are alive and in sight.
    pub fn living_party(&self) -> impl Iterator<Item = ObjectId> {
        let is_present = |id: &ObjectId| {
            let member = self.objects().get(*id);
            member.is_some_and(|member| member.alive().is_some() && !member.is_hidden())
        };
        self.party().filter(is_present)
    }

    pub fn difficulty(&self) -> crate::world::Difficulty {
        self.state.difficulty
    }

    pub fn progress(&self) -> &Progress {
        &self.state.progress
    }

    /// A critter's stat as it stands, with its armour and wounds. Anything else has 0.
    pub fn stat(&self, id: ObjectId, stat: Stat) -> i32 {
        let Some(critter) = self.critter(id) else {
            return 0;
        };
        match stat {
            Stat::HitPoints => critter.hit_points,
            Stat::Poison => critter.poison,
            Stat::Radiation => critter.radiation,
            Stat::Perception if critter.injuries.contains(Injuries::BLIND) => 1,
            _ if stat.is_primary() => {
                (critter.sheet.stat(stat) + self.armour_bonus(id, stat)).clamp(1, 10)
            }
            _ => critter.sheet.stat(stat) + self.armour_bonus(id, stat),
        }
    }

    pub fn skill(&self, id: ObjectId, skill: Skill) -> i32 {
        self.critter(id)
            .map_or(0, |critter| critter.sheet.skill(skill))
    }

    /// The player's rank in a perk.
    pub fn perk(&self, perk: Perk) -> i32 {
        self.perk_of(ObjectId::PLAYER, perk)
    }

    pub(crate) fn perk_of(&self, id: ObjectId, perk: Perk) -> i32 {
        self.critter(id)
            .map_or(0, |critter| critter.sheet.perk(perk))
    }

    pub(crate) fn has_trait(&self, id: ObjectId, wanted: Trait) -> bool {
        self.critter(id)
            .is_some_and(|critter| critter.sheet.traits.contains(&wanted))
    }

    pub fn injuries(&self, id: ObjectId) -> Injuries {
        self.critter(id)
            .map_or_else(Injuries::empty, |critter| critter.injuries)
    }

    /// The most that anyone in the party has of a skill.
    pub fn best_skill(&self, skill: Skill) -> i32 {
        self.living_party()
            .map(|id| self.skill(id, skill))
            .max()
            .unwrap_or(0)
    }

    /// A global variable. Those that the game never declared are 0 until set.
    pub fn global(&self, index: usize) -> i32 {
        self.state.globals.get(index).copied().unwrap_or(0)
    }

    pub fn set_global(&mut self, index: usize, value: i32) {
        crate::script::set_variable(&mut self.state.globals, index, value);
    }

    /// The quests that the player knows of, and whether each is done.
    pub fn quests(&self) -> impl Iterator<Item = (&Quest, bool)> {
        let known = self
            .game
            .quests()
            .iter()
            .filter(|quest| self.global(quest.global) >= quest.shown_at);
        known.map(|quest| (quest, self.global(quest.global) >= quest.done_at))
    }

    fn armour_bonus(&self, id: ObjectId, stat: Stat) -> i32 {
        let Some((_, worn)) = self.objects().in_slot(id, Slot::Worn) else {
            return 0;
        };
        match self.game.prototype(worn.pid).purpose() {
            Some(Purpose::Armour(armour)) => armour.bonus(stat).clamp(-9999, 9999),
            _ => 0,
        }
    }

    pub(crate) fn roll_skill(&mut self, id: ObjectId, skill: Skill, modifier: i32) -> Roll {
        let chance = self.skill(id, skill).saturating_add(modifier);
        let critical_chance = self.stat(id, Stat::CriticalChance);
        Roll::percent(&mut self.state.dice, chance, critical_chance)
    }

    pub(crate) fn give_experience(&mut self, points: i32) {
        self.award_experience(points, false);
    }

    /// A mod's scripts announce their own awards.
    pub(crate) fn give_scripted_experience(&mut self, points: i32) {
        self.award_experience(points, self.game.is_mod());
    }

    fn award_experience(&mut self, points: i32, quiet: bool) {
        let bonus = points.max(0).saturating_mul(self.perk(Perk::SwiftLearner)) / 20;
        let points = points.saturating_add(bonus);
        self.emit(Event::Experience { points, quiet });
        let before = self.state.progress.level;
        self.grow(points);
        for level in before + 1..=self.state.progress.level {
            self.emit(Event::LevelGained { level });
        }
    }

    /// Adds experience quietly. New hit points come ready to use.
    pub(super) fn grow(&mut self, points: i32) {
        let player = self.state.objects.get_mut(ObjectId::PLAYER);
        if let Some(player) = player.and_then(|player| player.critter.as_deref_mut()) {
            let most = player.sheet.stat(Stat::MaxHitPoints);
            self.state.progress.gain(points, &mut player.sheet);
            player.hit_points += player.sheet.stat(Stat::MaxHitPoints) - most;
        }
    }

    pub(super) fn spend_skill_point(&mut self, skill: Skill) -> Result<(), Refusal> {
        if self.skill(ObjectId::PLAYER, skill) >= MAX_SKILL {
            return refuse("There is nothing more to learn.");
        }
        // Past 100, each further 25 makes a step cost one more.
        let cost = 1 + ((self.skill(ObjectId::PLAYER, skill) - 76) / 25).clamp(0, 5);
        if self.state.progress.skill_points < cost {
            return refuse(format!(
                "That takes {}, and you have {}.",
                count(cost, "skill point"),
                self.state.progress.skill_points
            ));
        }
        self.state.progress.skill_points -= cost;
        if let Some(player) = self.critter_mut(ObjectId::PLAYER) {
            let step = if player.sheet.tags.contains(&skill) {
                2
            } else {
                1
            };
            player.sheet.raise_skill(skill, step);
        }
        Ok(())
    }

    /// Whether the player could spend a perk point on one more rank of it.
    pub fn is_on_offer(&self, perk: Perk) -> bool {
        self.perk(perk) < perk.ranks_on_offer()
    }

    pub(super) fn spend_perk_point(&mut self, perk: Perk) -> Result<(), Refusal> {
        if self.state.progress.perk_points < 1 {
            return refuse("You have no perk to choose. They come with levels.");
        }
        if !self.is_on_offer(perk) {
            return refuse("That perk is not on offer.");
        }
        let rank = self.perk(perk) + 1;
        self.state.progress.perk_points -= 1;
        if let Some(player) = self.critter_mut(ObjectId::PLAYER) {
            player.sheet.set_perk(perk, rank);
        }
        Ok(())
    }

    pub fn is_sneaking(&self) -> bool {
        self.state.sneaking
    }

    pub(super) fn sneak(&mut self, on: bool) -> Result<(), Refusal> {
        self.state.sneaking = on;
        self.tell(if on {
            "You are sneaking."
        } else {
            "You stop sneaking."
        });
        Ok(())
    }

    pub(crate) fn recruit(&mut self, id: ObjectId) {
        if self.objects().get(id).is_none() || self.is_in_party(id) {
            return;
        }
        self.state.companions.push(id);
        if let Some(critter) = self.critter_mut(id) {
            critter.team = Team::PLAYER;
            critter.hostile = false;
            critter.foe = None;
            self.emit(Event::Joined {
                who: self.named(id),
            });
        }
    }

    pub(crate) fn dismiss(&mut self, id: ObjectId) {
        let before = self.state.companions.len();
        self.state.companions.retain(|member| *member != id);
        if self.state.companions.len() < before
            && self.critter(id).is_some_and(|critter| !critter.is_dead())
        {
            self.emit(Event::Parted {
                who: self.named(id),
            });
        }
    }

    pub(super) fn rest(&mut self, hours: u32) -> Result<(), Refusal> {
        if !(1..=LONGEST_REST_HOURS).contains(&hours) {
            return refuse(format!("Rest for 1 to {LONGEST_REST_HOURS} hours."));
        }
        if !self.can_rest_here() || self.zone_forbids_rest() {
            return refuse("You cannot rest here.");
        }
        if self.enemies_are_about() {
            return refuse("You cannot rest with enemies about.");
        }
        for _ in 0..hours {
            self.spend_time_healing(Ticks::HOUR);
            if self.is_interrupted() || self.rest_is_disturbed() {
                break;
            }
        }
        self.update_map();
        Ok(())
    }

    /// Passes time on the road or at rest, where wounds mend.
    pub(crate) fn spend_time_healing(&mut self, span: Ticks) {
        let period =
            self.state.extensions.session.healing_periods[usize::from(self.site().is_none())];
        let period = period.unwrap_or(HEALING_PERIOD).0.max(1);
        let periods_before = self.state.clock.0 / period;
        self.skip_time(span);
        let periods = (self.state.clock.0 / period - periods_before) as i32;
        if periods > 0 {
            for id in self.living_party().collect::<Vec<_>>() {
                self.heal(id, periods.saturating_mul(self.stat(id, Stat::HealingRate)));
            }
        }
    }
}
