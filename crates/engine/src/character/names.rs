//! The named things on a character sheet. Each list is in Fallout's order, so that a
//! variant's position is the number that scripts use for it.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, FromRepr, VariantArray, VariantNames};

macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, FromRepr, VariantArray, VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        #[repr(i32)]
        pub enum $name { $($variant,)* }
    };
}

numbered! {
    /// A number on a character sheet.
    Stat {
        Strength, Perception, Endurance, Charisma, Intelligence, Agility, Luck, MaxHitPoints,
        ActionPoints, ArmourClass, UnarmedDamage, MeleeDamage, CarryWeight, Sequence, HealingRate,
        CriticalChance, BetterCriticals, DamageThreshold, LaserThreshold, FireThreshold,
        PlasmaThreshold, ElectricalThreshold, EmpThreshold, ExplosionThreshold, DamageResistance,
        LaserResistance, FireResistance, PlasmaResistance, ElectricalResistance, EmpResistance,
        ExplosionResistance, RadiationResistance, PoisonResistance, Age, Gender, HitPoints,
        Poison, Radiation,
    }
}

numbered! {
    /// Something that a critter can be trained in, as a percentage.
    Skill {
        SmallGuns, BigGuns, EnergyWeapons, Unarmed, MeleeWeapons, Throwing, FirstAid, Doctor,
        Sneak, Lockpick, Steal, Traps, Science, Repair, Speech, Barter, Gambling, Outdoorsman,
    }
}

numbered! {
    /// A special ability, held in ranks.
    Perk {
        Awareness, BonusHthAttacks, BonusHthDamage, BonusMove, BonusRangedDamage, BonusRateOfFire,
        EarlierSequence, FasterHealing, MoreCriticals, NightVision, Presence, RadResistance,
        Toughness, StrongBack, Sharpshooter, SilentRunning, Survivalist, MasterTrader, Educated,
        Healer, FortuneFinder, BetterCriticals, Empathy, Slayer, Sniper, SilentDeath, ActionBoy,
        MentalBlock, Lifegiver, Dodger, Snakeater, MrFixit, Medic, MasterThief, Speaker, HeaveHo,
        FriendlyFoe, Pickpocket, Ghost, CultOfPersonality, Scrounger, Explorer, FlowerChild,
        Pathfinder, AnimalFriend, Scout, MysteriousStranger, Ranger, QuickPockets, SmoothTalker,
        SwiftLearner, Tag, Mutate, NukaColaAddiction, BuffoutAddiction, MentatsAddiction,
        PsychoAddiction, RadawayAddiction, WeaponLongRange, WeaponAccurate, WeaponPenetrate,
        WeaponKnockback, PoweredArmor, CombatArmor, WeaponScopeRange, WeaponFastReload,
        WeaponNightSight, WeaponFlameboy, ArmorAdvanced1, ArmorAdvanced2, JetAddiction,
        TragicAddiction, ArmorCharisma, GeckoSkinning, DermalImpactArmor, DermalImpactAssault,
        PhoenixArmor, PhoenixAssault, Inoculations, AdrenalineRush, CautiousNature, Comprehension,
        DemolitionExpert, Gambler, GainStrength, GainPerception, GainEndurance, GainCharisma,
        GainIntelligence, GainAgility, GainLuck, Harmless, HereAndNow, HthEvade, KamaSutraMaster,
        KarmaBeacon, LightStep, LivingAnatomy, MagneticPersonality, Negotiator, PackRat,
        Pyromaniac, QuickRecovery, Salesman, Stonewall, Thief, WeaponHandling, MedicalTraining,
        AlcoholRaised1, AlcoholRaised2, AlcoholLowered1, AlcoholLowered2, AutodocRaised1,
        AutodocRaised2, AutodocLowered1, AutodocLowered2, ExcrementExpeditor, WeaponKnockout,
        Jinxed,
    }
}

numbered! {
    /// A mixed blessing, chosen when a character is made.
    Trait {
        FastMetabolism, Bruiser, SmallFrame, OneHander, Finesse, Kamikaze, HeavyHanded, FastShot,
        BloodyMess, Jinxed, GoodNatured, ChemReliant, ChemResistant, SexAppeal, Skilled, Gifted,
    }
}

numbered! {
    /// What a wound is made by.
    DamageType {
        Normal, Laser, Fire, Plasma, Electrical, Emp, Explosion,
    }
}

impl Stat {
    /// The seven stats from which the others follow.
    pub const PRIMARY: [Self; 7] = *<Self as VariantArray>::VARIANTS.first_chunk().unwrap();

    pub fn is_primary(self) -> bool {
        self <= Self::Luck
    }
}

impl DamageType {
    /// The stat that is taken off each wound of this type.
    pub fn threshold(self) -> Stat {
        <Stat as VariantArray>::VARIANTS[Stat::DamageThreshold as usize + self as usize]
    }

    /// The stat that takes a percentage off the rest.
    pub fn resistance(self) -> Stat {
        <Stat as VariantArray>::VARIANTS[Stat::DamageResistance as usize + self as usize]
    }
}

/// Reads a stat, skill or perk as people type it: in any case, with blanks or hyphens.
pub fn parse_name<T: std::str::FromStr + VariantNames>(
    what: &str,
    name: &str,
) -> Result<T, String> {
    let key = name.trim().replace([' ', '-'], "_");
    key.parse()
        .map_err(|_| crate::unknown_name(what, name, T::VARIANTS.iter().copied()))
}
