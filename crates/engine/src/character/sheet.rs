use super::{Perk, Skill, Stat, Trait};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A critter's abilities. It stores only how they differ from what the rules would give,
/// so raising Endurance also raises everything that follows from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    #[serde(deserialize_with = "crate::bounded::each::<-99_999, 99_999, _, _>")]
    stats: BTreeMap<Stat, i32>,
    #[serde(deserialize_with = "crate::bounded::each::<-99_999, 99_999, _, _>")]
    skills: BTreeMap<Skill, i32>,
    #[serde(deserialize_with = "crate::bounded::each::<0, 99, _, _>")]
    perks: BTreeMap<Perk, i32>,
    /// Favoured skills: each starts 20 higher and grows twice as fast.
    pub tags: BTreeSet<Skill>,
    pub traits: BTreeSet<Trait>,
}

/// The most that any skill can be.
pub const MAX_SKILL: i32 = 300;

/// What one rank of a perk adds to a stat.
const STAT_PERKS: &[(Perk, Stat, i32)] = &[
    (Perk::BonusHthDamage, Stat::MeleeDamage, 2),
    (Perk::EarlierSequence, Stat::Sequence, 2),
    (Perk::FasterHealing, Stat::HealingRate, 2),
    (Perk::MoreCriticals, Stat::CriticalChance, 5),
    (Perk::RadResistance, Stat::RadiationResistance, 15),
    (Perk::Toughness, Stat::DamageResistance, 10),
    (Perk::StrongBack, Stat::CarryWeight, 50),
    (Perk::PackRat, Stat::CarryWeight, 50),
    (Perk::BetterCriticals, Stat::BetterCriticals, 20),
    (Perk::ActionBoy, Stat::ActionPoints, 1),
    (Perk::Lifegiver, Stat::MaxHitPoints, 4),
    (Perk::Dodger, Stat::ArmourClass, 5),
    (Perk::Snakeater, Stat::PoisonResistance, 25),
    (Perk::GainStrength, Stat::Strength, 1),
    (Perk::GainPerception, Stat::Perception, 1),
    (Perk::GainEndurance, Stat::Endurance, 1),
    (Perk::GainCharisma, Stat::Charisma, 1),
    (Perk::GainIntelligence, Stat::Intelligence, 1),
    (Perk::GainAgility, Stat::Agility, 1),
    (Perk::GainLuck, Stat::Luck, 1),
];

/// What one rank of a perk adds to a skill.
const SKILL_PERKS: &[(Perk, Skill, i32)] = &[
    (Perk::Survivalist, Skill::Outdoorsman, 25),
    (Perk::Ranger, Skill::Outdoorsman, 15),
    (Perk::MrFixit, Skill::Science, 10),
    (Perk::MrFixit, Skill::Repair, 10),
    (Perk::Medic, Skill::FirstAid, 10),
    (Perk::Medic, Skill::Doctor, 10),
    (Perk::MasterThief, Skill::Lockpick, 15),
    (Perk::MasterThief, Skill::Steal, 15),
    (Perk::Speaker, Skill::Speech, 20),
    (Perk::Negotiator, Skill::Speech, 10),
    (Perk::Negotiator, Skill::Barter, 10),
    (Perk::Salesman, Skill::Barter, 20),
    (Perk::Gambler, Skill::Gambling, 20),
];

/// What a trait adds to a stat. Gifted, which raises all seven primary ones, is apart.
const STAT_TRAITS: &[(Trait, Stat, i32)] = &[
    (Trait::FastMetabolism, Stat::HealingRate, 2),
    (Trait::Bruiser, Stat::Strength, 2),
    (Trait::Bruiser, Stat::ActionPoints, -2),
    (Trait::SmallFrame, Stat::Agility, 1),
    (Trait::Finesse, Stat::CriticalChance, 10),
    (Trait::Kamikaze, Stat::Sequence, 5),
    (Trait::HeavyHanded, Stat::MeleeDamage, 4),
    (Trait::HeavyHanded, Stat::BetterCriticals, -30),
];

impl Perk {
    /// How many ranks a player can choose on gaining levels. Only perks that the engine
    /// itself gives an effect are on offer; scripts can grant any.
    pub fn ranks_on_offer(self) -> i32 {
        use Perk::*;
        let adds_to_sheet = STAT_PERKS.iter().any(|row| row.0 == self)
            || SKILL_PERKS.iter().any(|row| row.0 == self);
        match self {
            Toughness | StrongBack | MoreCriticals | FasterHealing | SmoothTalker
            | SwiftLearner | Educated | HeaveHo => 3,
            ActionBoy | Lifegiver | Pathfinder | BonusMove | BonusRangedDamage | Healer => 2,
            BonusHthAttacks | BonusRateOfFire | NightVision | Sharpshooter | Pickpocket
            | QuickPockets | QuickRecovery | Stonewall => 1,
            MasterTrader | Explorer | Scout | FortuneFinder | CautiousNature => 1,
            _ => adds_to_sheet.into(),
        }
    }
}

impl Sheet {
    /// Where each primary stat starts.
    pub const AVERAGE: i32 = 5;

    /// A primary stat before traits and perks.
    pub(super) fn bought(&self, stat: Stat) -> i32 {
        Self::AVERAGE + self.stats.get(&stat).unwrap_or(&0)
    }

    /// A stat, without equipment or wounds.
    pub fn stat(&self, stat: Stat) -> i32 {
        let (least, most) = match stat {
            _ if stat.is_primary() => (1, 10),
            Stat::BetterCriticals => (-60, 100),
            Stat::Gender => (0, 1),
            _ => (0, 9999),
        };
        self.unbounded_stat(stat).clamp(least, most)
    }

    pub fn set_stat(&mut self, stat: Stat, value: i32) {
        self.raise_stat(stat, value.saturating_sub(self.unbounded_stat(stat)));
    }

    pub fn raise_stat(&mut self, stat: Stat, by: i32) {
        add(&mut self.stats, stat, by);
    }

    pub fn skill(&self, skill: Skill) -> i32 {
        self.unbounded_skill(skill).min(MAX_SKILL)
    }

    /// The points that have been put into a skill.
    pub fn training(&self, skill: Skill) -> i32 {
        self.skills.get(&skill).copied().unwrap_or(0)
    }

    pub fn set_skill(&mut self, skill: Skill, value: i32) {
        self.raise_skill(skill, value.saturating_sub(self.unbounded_skill(skill)));
    }

    pub fn raise_skill(&mut self, skill: Skill, by: i32) {
        add(&mut self.skills, skill, by);
    }

    /// The rank held, which is 0 without the perk.
    pub fn perk(&self, perk: Perk) -> i32 {
        self.perks.get(&perk).copied().unwrap_or(0)
    }

    pub fn set_perk(&mut self, perk: Perk, rank: i32) {
        let held = self.perk(perk);
        add(&mut self.perks, perk, rank.clamp(0, 99) - held);
    }

    pub fn perks(&self) -> impl Iterator<Item = (Perk, i32)> + '_ {
        self.perks.iter().map(|(perk, rank)| (*perk, *rank))
    }

    fn unbounded_stat(&self, stat: Stat) -> i32 {
        let own = self.stats.get(&stat).unwrap_or(&0);
        self.natural_stat(stat) + own + self.perk_bonus(STAT_PERKS, stat) + self.trait_bonus(stat)
    }

    fn natural_stat(&self, stat: Stat) -> i32 {
        use Stat::*;
        let has = |it| self.traits.contains(&it);
        match stat {
            _ if stat.is_primary() => Self::AVERAGE + i32::from(has(Trait::Gifted)),
            ArmourClass if has(Trait::Kamikaze) => 0,
            CarryWeight if has(Trait::SmallFrame) => 25 + 15 * self.stat(Strength),
            RadiationResistance | PoisonResistance if has(Trait::FastMetabolism) => 0,
            MaxHitPoints => 15 + self.stat(Strength) + 2 * self.stat(Endurance),
            ActionPoints => 5 + self.stat(Agility) / 2,
            ArmourClass => self.stat(Agility),
            MeleeDamage => (self.stat(Strength) - 5).max(1),
            CarryWeight => 25 + 25 * self.stat(Strength),
            Sequence => 2 * self.stat(Perception),
            HealingRate => (self.stat(Endurance) / 3).max(1),
            CriticalChance => self.stat(Luck),
            RadiationResistance => 2 * self.stat(Endurance),
            PoisonResistance => 5 * self.stat(Endurance),
            Age => 25,
            _ => 0,
        }
    }

    fn unbounded_skill(&self, skill: Skill) -> i32 {
        use {Skill::*, Stat::*};
        let (start, weight, stats): (i32, i32, &[Stat]) = match skill {
            SmallGuns => (5, 4, &[Agility]),
            BigGuns | EnergyWeapons => (0, 2, &[Agility]),
            Unarmed => (30, 2, &[Agility, Strength]),
            MeleeWeapons => (20, 2, &[Agility, Strength]),
            Throwing => (0, 4, &[Agility]),
            FirstAid => (0, 2, &[Perception, Intelligence]),
            Doctor => (5, 1, &[Perception, Intelligence]),
            Sneak => (5, 3, &[Agility]),
            Lockpick | Traps => (10, 1, &[Perception, Agility]),
            Steal => (0, 3, &[Agility]),
            Science => (0, 4, &[Intelligence]),
            Repair => (0, 3, &[Intelligence]),
            Speech => (0, 5, &[Charisma]),
            Barter => (0, 4, &[Charisma]),
            Gambling => (0, 5, &[Luck]),
            Outdoorsman => (0, 2, &[Endurance, Intelligence]),
        };
        let talent: i32 = stats.iter().map(|stat| weight * self.stat(*stat)).sum();
        let favour = if self.tags.contains(&skill) { 20 } else { 0 };
        let training = self.skills.get(&skill).unwrap_or(&0);
        start
            + talent
            + favour
            + training
            + self.perk_bonus(SKILL_PERKS, skill)
            + self.temperament(skill)
    }

    fn trait_bonus(&self, stat: Stat) -> i32 {
        let rows = STAT_TRAITS
            .iter()
            .filter(|row| row.1 == stat && self.traits.contains(&row.0));
        rows.map(|row| row.2).sum()
    }

    /// What traits add to a skill.
    fn temperament(&self, skill: Skill) -> i32 {
        let kindness = match skill {
            _ if !self.traits.contains(&Trait::GoodNatured) => 0,
            _ if skill <= Skill::Throwing => -10,
            Skill::FirstAid | Skill::Doctor | Skill::Speech | Skill::Barter => 15,
            _ => 0,
        };
        kindness - 10 * i32::from(self.traits.contains(&Trait::Gifted))
    }

    fn perk_bonus<T: PartialEq>(&self, table: &[(Perk, T, i32)], of: T) -> i32 {
        if self.perks.is_empty() {
            return 0;
        }
        let rows = table.iter().filter(|(_, target, _)| *target == of);
        rows.map(|(perk, _, each)| each * self.perk(*perk)).sum()
    }
}

/// Adds to an entry, keeping it far from overflow and leaving out zeroes.
fn add<K: Ord + Copy>(map: &mut BTreeMap<K, i32>, key: K, by: i32) {
    let sum = map.remove(&key).unwrap_or(0).saturating_add(by);
    if sum != 0 {
        map.insert(key, sum.clamp(-99_999, 99_999));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stats_and_skills_follow_the_primary_stats() {
        let mut sheet = Sheet::default();
        assert_eq!(sheet.stat(Stat::MaxHitPoints), 30);
        sheet.set_stat(Stat::Endurance, 8);
        assert_eq!(sheet.stat(Stat::MaxHitPoints), 36);
        assert_eq!(sheet.skill(Skill::Outdoorsman), 26);
    }

    #[test]
    fn a_set_value_reads_back_whatever_adds_to_it() {
        let mut sheet = Sheet::default();
        sheet.tags.insert(Skill::Speech);
        sheet.set_perk(Perk::Speaker, 1);
        assert_eq!(sheet.skill(Skill::Speech), 65);
        sheet.set_skill(Skill::Speech, 40);
        assert_eq!(sheet.skill(Skill::Speech), 40);
    }
}
