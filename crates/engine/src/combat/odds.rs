//! Whether an attack can be made, what it costs and how likely it is to land.

use super::Arms;
use crate::character::{Perk, Stat, Trait};
use crate::object::{Injuries, ObjectId, Spot};
use crate::play::Playthrough;
use crate::world::Difficulty;
use serde::{Deserialize, Serialize};

/// What anyone adds to their skill.
const BASE_CHANCE: i32 = 20;
const LEAST_CHANCE: i32 = 5;
const PER_HEX: i32 = 4;
const PER_BODY_IN_THE_WAY: i32 = 10;
const COVER: i32 = 20;
/// For shooting with an enemy at one's elbow.
const CROWDED: i32 = 15;
const FROM_BEHIND: i32 = 15;
/// For a blow at someone on the ground. A shot loses half as much.
const PRONE: i32 = 30;
const PER_CRIPPLED_ARM: i32 = 20;
const BLIND: i32 = 25;
/// How far from a target a lamp is looked for.
const LAMP_RANGE: u32 = 8;

/// A part of the body to aim at, for one more action point.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Aim {
    Head,
    Arm,
    Leg,
}

impl Aim {
    /// What aiming takes from the chance to hit, and adds to the chance that a hit is critical.
    pub(super) fn difficulty(self) -> i32 {
        match self {
            Self::Head => 40,
            Self::Arm => 30,
            Self::Leg => 20,
        }
    }

    pub(super) fn cripples(self) -> Injuries {
        match self {
            Self::Head => Injuries::BLIND,
            Self::Arm => Injuries::LEFT_ARM | Injuries::RIGHT_ARM,
            Self::Leg => Injuries::LEFT_LEG | Injuries::RIGHT_LEG,
        }
    }
}

/// Why an attack cannot be made from where the attacker stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    #[error("That is nothing that you can fight.")]
    NoTarget,
    #[error("You shoot too fast to aim.")]
    CannotAim,
    #[error("Your weapon is empty.")]
    Empty,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("Something is in the way.")]
    NoLineOfFire,
    #[error("You have too few action points.")]
    TooFewPoints,
}

impl Hindrance {
    /// Whether walking could mend it.
    pub fn is_of_position(self) -> bool {
        matches!(self, Self::OutOfRange | Self::NoLineOfFire)
    }
}

/// An attack, weighed up before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Prospect {
    /// The percentage that it hits, once any hindrance is gone.
    pub chance: i32,
    /// In action points.
    pub cost: i32,
    pub hindrance: Option<Hindrance>,
}

impl Playthrough {
    /// Weighs up an attack with what `attacker` holds, from where it stands.
    pub fn prospect(&self, attacker: ObjectId, target: ObjectId, aim: Option<Aim>) -> Prospect {
        self.prospect_with(&self.arms(attacker), attacker, target, aim)
    }

    pub(super) fn prospect_with(
        &self,
        arms: &Arms,
        attacker: ObjectId,
        target: ObjectId,
        aim: Option<Aim>,
    ) -> Prospect {
        let cost = arms.weapon.action_points + i32::from(aim.is_some());
        let spots = self.spot_of(attacker).zip(self.spot_of(target));
        let Some((from, to)) = spots.filter(|_| attacker != target && self.is_on_field(target))
        else {
            return Prospect {
                chance: 0,
                cost,
                hindrance: Some(Hindrance::NoTarget),
            };
        };
        let points = match self.fight() {
            Some(_) => self.action_points(attacker),
            None => self.stat(attacker, Stat::ActionPoints),
        };
        let hindrance =
            if aim.is_some() && !arms.is_melee() && self.has_trait(attacker, Trait::FastShot) {
                Some(Hindrance::CannotAim)
            } else if arms.is_empty() {
                Some(Hindrance::Empty)
            } else if from.hex.distance(to.hex) > self.reach_against(arms, target) {
                Some(Hindrance::OutOfRange)
            } else if !self.has_clear_view(from, to) {
                Some(Hindrance::NoLineOfFire)
            } else {
                (points < cost).then_some(Hindrance::TooFewPoints)
            };
        let mut chance = BASE_CHANCE + self.skill(attacker, arms.weapon.skill)
            - self.defence(target)
            - self.handicap(attacker)
            - aim.map_or(0, Aim::difficulty);
        if self.is_behind(attacker, target) {
            chance += FROM_BEHIND;
        }
        chance += match (arms.is_melee(), self.is_down(target)) {
            (true, true) => PRONE,
            (true, false) => 0,
            (false, is_down) => {
                -self.shot_penalty(attacker, from, to) - i32::from(is_down) * PRONE / 2
            }
        };
        Prospect {
            chance: self.tuned_chance(attacker, chance),
            cost,
            hindrance,
        }
    }

    /// A wide target is reached from a hex further off.
    pub(super) fn reach_against(&self, arms: &Arms, target: ObjectId) -> u32 {
        arms.weapon.range.saturating_add(self.girth(target))
    }

    /// Armour class, and the action points that were kept back.
    fn defence(&self, id: ObjectId) -> i32 {
        let kept = self.action_points(id) * self.state.combat.tuning.unspent_bonus / 4;
        self.stat(id, Stat::ArmourClass) + kept
    }

    /// What wounds and the game's difficulty take from all of a critter's attacks.
    fn handicap(&self, id: ObjectId) -> i32 {
        let difficulty = match self.state.difficulty {
            _ if self.is_in_party(id) => 0,
            Difficulty::Easy => 15,
            Difficulty::Normal => 0,
            Difficulty::Hard => -15,
        };
        difficulty
            + PER_CRIPPLED_ARM * self.crippled(id, Aim::Arm)
            + BLIND * self.crippled(id, Aim::Head)
    }

    /// How many of a critter's parts of one kind are crippled.
    pub(super) fn crippled(&self, id: ObjectId, part: Aim) -> i32 {
        (self.injuries(id) & part.cripples()).bits().count_ones() as i32
    }

    /// The distance up to which a critter shoots at its best.
    pub(super) fn sure_range(&self, id: ObjectId) -> u32 {
        let range = self.stat(id, Stat::Perception) + 2 * self.perk_of(id, Perk::Sharpshooter);
        range.max(1).unsigned_abs()
    }

    fn shot_penalty(&self, shooter: ObjectId, from: Spot, to: Spot) -> i32 {
        let distance = from.hex.distance(to.hex);
        let mut penalty = PER_HEX * distance.saturating_sub(self.sure_range(shooter)) as i32;
        for hex in from.hex.line_to(to.hex).filter(|hex| *hex != to.hex) {
            let mut things = self.objects().at(from.at(hex)).map(|(_, thing)| thing);
            penalty += match things.find(|thing| thing.blocks_walking()) {
                Some(thing) if thing.critter.is_some() => PER_BODY_IN_THE_WAY,
                Some(_) if hex.distance(to.hex) == 1 && distance > 2 => COVER,
                _ => 0,
            };
        }
        if self.is_crowded(shooter) {
            penalty += CROWDED;
        }
        if distance > 2 {
            let sight = 20 * self.perk_of(shooter, Perk::NightVision).unsigned_abs();
            penalty += match self.light_at(to).saturating_add(sight) {
                75.. => 0,
                50.. => 10,
                25.. => 20,
                _ => 30,
            };
        }
        penalty
    }

    /// The light on a spot as a percentage: the ambient light, or that of a lamp which lies or
    /// is carried near it.
    pub fn light_at(&self, spot: Spot) -> u32 {
        let ambient = self.ambient_light();
        if ambient >= 100 {
            return ambient;
        }
        let around = spot.hex.within(LAMP_RANGE).map(|hex| spot.at(hex));
        let lamps = around.flat_map(|place| {
            let lights = self
                .objects()
                .at(place)
                .flat_map(|(id, _)| self.lights_of(id));
            let distance = place.hex.distance(spot.hex);
            lights.filter(move |light| {
                light.radius >= distance.max(1) && self.has_clear_view(place, spot)
            })
        });
        lamps.map(|light| light.percent).fold(ambient, u32::max)
    }

    /// An object's own light, and that of all that a critter carries.
    pub fn lights_of(&self, id: ObjectId) -> impl Iterator<Item = crate::object::Light> {
        let own = self.objects().get(id);
        let is_critter = own.is_some_and(|it| it.critter.is_some());
        let carried = self.objects().inside(id).filter(move |_| is_critter);
        carried.map(|(_, item)| item).chain(own).map(|it| it.light)
    }

    fn tuned_chance(&self, attacker: ObjectId, chance: i32) -> i32 {
        let tuning = &self.state.combat.tuning;
        let accuracy = tuning
            .own_accuracy
            .get(&attacker)
            .unwrap_or(&tuning.accuracy);
        let fix = self.fighter(attacker).and_then(|fighter| fighter.fix);
        (chance + accuracy.modifier + fix.map_or(0, |fix| fix.bonus))
            .max(LEAST_CHANCE)
            .min(accuracy.most)
    }
}
