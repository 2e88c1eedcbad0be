//! What the player is told of each thing on a character sheet. docs/rules.md has the detail.

use super::{Perk, Skill, Stat, Trait};
use crate::world::Difficulty;

pub trait Explained: Copy + std::fmt::Display {
    /// What it does in this engine, in a line.
    fn description(self) -> &'static str;

    /// `Small Guns`.
    fn title(self) -> String {
        let word = |word: &str| match word {
            "hth" => "Melee".to_owned(),
            "of" | "and" => word.to_owned(),
            _ => word[..1].to_uppercase() + &word[1..],
        };
        let words: Vec<String> = self.to_string().split('_').map(word).collect();
        words.join(" ")
    }
}

/// For what the engine itself gives no effect.
const LEFT_TO_THE_STORY: &str = "It counts only where the story asks for it.";

impl Explained for Stat {
    fn description(self) -> &'static str {
        use Stat::*;
        match self {
            Strength => {
                "Adds to hit points, carry weight and the damage of blows, and breaks down doors."
            }
            Perception => {
                "How far you shoot true, and how early you act in a fight. Helps with locks, traps and healing."
            }
            Endurance => "Adds to hit points, now and at every level, and speeds your healing.",
            Charisma => "The root of Speech and Barter.",
            Intelligence => {
                "Gives more skill points at every level, and decides what you can think of to say."
            }
            Agility => {
                "Gives action points and armour class, and is the root of every fighting and thieving skill."
            }
            Luck => "Your chance of a critical success. It also sways what you meet on the road.",
            MaxHitPoints | HitPoints => "The damage that you can take. At 0 you die.",
            ActionPoints => {
                "What you can do in a turn of a fight. A step takes 1, and most attacks 3 to 5."
            }
            ArmourClass => {
                "Comes off an enemy's chance to hit you. Action points that you leave unspent add to it."
            }
            UnarmedDamage => "Added to the damage of bare hands.",
            MeleeDamage => "Added to the most that a blow can do.",
            CarryWeight => "The most that you can take on.",
            Sequence => "In a fight, the highest acts first.",
            HealingRate => "The hit points that you regain in three hours of rest or travel.",
            CriticalChance => "Added to the chance that a hit, or any other success, is critical.",
            BetterCriticals => "Added to the severity of your critical hits.",
            DamageThreshold | LaserThreshold | FireThreshold | PlasmaThreshold
            | ElectricalThreshold | EmpThreshold | ExplosionThreshold => {
                "Comes off each wound of its kind."
            }
            DamageResistance | LaserResistance | FireResistance | PlasmaResistance
            | ElectricalResistance | EmpResistance | ExplosionResistance => {
                "The share of each wound that is stopped, after the threshold has come off."
            }
            RadiationResistance => "The share of any radiation that does you no harm.",
            PoisonResistance => "The share of any poison that does you no harm.",
            Poison => "Takes 1 hit point for each 2 that wear off.",
            Radiation => "Each 200 takes 1 from Strength, Endurance and Agility.",
            Age | Gender => LEFT_TO_THE_STORY,
        }
    }
}

impl Explained for Skill {
    fn description(self) -> &'static str {
        use Skill::*;
        match self {
            SmallGuns => {
                "Your chance to hit with most things that shoot: bows, crossbows, pistols and rifles."
            }
            BigGuns => "Your chance to hit with the heaviest guns.",
            EnergyWeapons => "Your chance to hit with weapons that fire beams and sparks.",
            Unarmed => "Your chance to hit with your fists.",
            MeleeWeapons => "Your chance to hit with blades, clubs and spears.",
            Throwing => "Your chance to hit with what you throw.",
            FirstAid => "Your chance to heal 1 to 5 hit points in half an hour, three times a day.",
            Doctor => {
                "Your chance to heal 4 to 10 hit points and mend a crippled limb in an hour, three times a day."
            }
            Sneak => "While you sneak, the higher it is, the nearer you can come unnoticed.",
            Lockpick => "Your chance to open a lock without its key, less the lock's difficulty.",
            Steal => "Your chance to take from a pocket, or slip something into one, unnoticed.",
            Traps => "Your chance to get clear of a dungeon's traps.",
            Science => "Understanding machines and nature, where the story calls for it.",
            Repair => "Mending what is broken, where the story calls for it.",
            Speech => "Talking people round, where the story gives you the chance.",
            Barter => "Lowers what merchants ask. The best in the party counts.",
            Gambling => "Winning games of chance, where the story offers one.",
            Outdoorsman => {
                "Your chance to see an encounter coming on the road, so that you can avoid it."
            }
        }
    }
}

impl Explained for Trait {
    fn description(self) -> &'static str {
        use Trait::*;
        match self {
            FastMetabolism => "+2 healing rate, but no natural resistance to poison or radiation.",
            Bruiser => "+2 Strength, but 2 fewer action points.",
            SmallFrame => "+1 Agility, but you carry 10 less for each point of Strength.",
            Finesse => "+10 critical chance, but your attacks do a quarter less damage.",
            Kamikaze => "+5 sequence, but Agility gives you no armour class.",
            HeavyHanded => "+4 melee damage, but your critical hits are 30 less severe.",
            FastShot => "Shots and throws cost 1 action point less, but cannot be aimed.",
            Jinxed => "Half of all plain misses are fumbles: everyone else's, and yours too.",
            GoodNatured => {
                "+15 First Aid, Doctor, Speech and Barter, but 10 less in each fighting skill."
            }
            Skilled => {
                "+5 skill points a level, but a perk every fourth level and not every third."
            }
            Gifted => {
                "+1 to all seven stats, but 10 less in each skill and 5 fewer skill points a level."
            }
            OneHander | BloodyMess | ChemReliant | ChemResistant | SexAppeal => LEFT_TO_THE_STORY,
        }
    }
}

impl Trait {
    pub fn has_effect(self) -> bool {
        self.description() != LEFT_TO_THE_STORY
    }
}

impl Explained for Perk {
    fn description(self) -> &'static str {
        use Perk::*;
        match self {
            ActionBoy => "+1 action point.",
            BonusMove => "+2 action points a turn, for walking only.",
            BonusHthAttacks => "Blows cost 1 action point less.",
            BonusRateOfFire => "Shots and throws cost 1 action point less.",
            BonusHthDamage => "+2 melee damage.",
            BonusRangedDamage => "+2 damage with each shot or throw.",
            MoreCriticals => "+5 critical chance.",
            BetterCriticals => "Your critical hits are 20 more severe.",
            EarlierSequence => "+2 sequence, so that you act sooner in a fight.",
            Sharpshooter => "You shoot true for 2 hexes more.",
            NightVision => "You aim as if the light were 20 brighter.",
            HeaveHo => "You throw up to 6 hexes farther, within the weapon's range.",
            Pickpocket => {
                "When you steal, neither the thing's weight nor the way its owner faces counts."
            }
            MasterTrader => "Merchants take 25 off their percentage of a price.",
            Speaker => "+20 Speech.",
            Salesman => "+20 Barter.",
            Gambler => "+20 Gambling.",
            Negotiator => "+10 Speech and Barter.",
            Medic => "+10 First Aid and Doctor.",
            MrFixit => "+10 Science and Repair.",
            MasterThief => "+15 Lockpick and Steal.",
            Survivalist => "+25 Outdoorsman.",
            Ranger => "+15 Outdoorsman, and slightly luckier encounters.",
            GainStrength => "+1 Strength, up to 10.",
            GainPerception => "+1 Perception, up to 10.",
            GainEndurance => "+1 Endurance, up to 10.",
            GainCharisma => "+1 Charisma, up to 10.",
            GainIntelligence => "+1 Intelligence, up to 10.",
            GainAgility => "+1 Agility, up to 10.",
            GainLuck => "+1 Luck, up to 10.",
            Lifegiver => "+4 to your most hit points.",
            Toughness => "+10 damage resistance.",
            Dodger => "+5 armour class.",
            Stonewall => "No critical hit knocks you down.",
            QuickRecovery => "Getting up costs 1 action point and not 3.",
            QuickPockets => "Handling items in a fight costs half the action points.",
            FasterHealing => "+2 healing rate.",
            Healer => "First Aid and Doctor heal 4 more.",
            Snakeater => "+25 poison resistance.",
            RadResistance => "+15 radiation resistance.",
            StrongBack | PackRat => "+50 carry weight.",
            SwiftLearner => "+5% experience.",
            Educated => "+2 skill points a level.",
            SmoothTalker => "You find answers as if you had 1 more Intelligence.",
            Pathfinder => "Travel takes a quarter less time.",
            Scout => {
                "You see a square farther on the world map, and have slightly luckier encounters."
            }
            Explorer => "Luckier encounters on the road.",
            FortuneFinder => "Those you meet on the road carry twice the money.",
            CautiousNature => "Those who surround you on the road start 3 hexes farther off.",
            _ => LEFT_TO_THE_STORY,
        }
    }
}

impl Explained for Difficulty {
    fn description(self) -> &'static str {
        match self {
            Self::Easy => {
                "Enemies hit less often and do a quarter less damage. Encounters are fewer and smaller."
            }
            Self::Normal => "The game as its author balanced it.",
            Self::Hard => {
                "Enemies hit more often and do a quarter more damage. Encounters are more and larger."
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn just_the_perks_on_offer_claim_an_effect() {
        for perk in Perk::VARIANTS {
            assert_eq!(
                perk.ranks_on_offer() > 0,
                perk.description() != LEFT_TO_THE_STORY,
                "{perk}"
            );
        }
        assert_eq!(Perk::BonusRateOfFire.title(), "Bonus Rate of Fire");
    }
}
