//! An entry of `items.toml`.

use super::{Name, described};
use crate::character::{DamageType, Skill, Stat};
use crate::game::manifest::Settings;
use crate::game::names::Names;
use crate::game::{
    Armour, Calibre, Dose, Drug, Explosive, Item, MONEY, Magazine, Nature, Prototype, Purpose,
    Weapon,
};
use crate::object::Light;
use crate::time::Ticks;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::num::{NonZeroU8, NonZeroU16};
use std::ops::RangeInclusive;
use toml::Spanned;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::{ObjectKind, Pid};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemText {
    name: Option<String>,
    description: String,
    art: Option<String>,
    script: Option<Name>,
    cost: u32,
    weight: u32,
    essential: bool,
    /// How many hexes it lights.
    light: u8,
    weapon: Option<WeaponText>,
    armour: Option<ArmourText>,
    drug: Option<DrugText>,
    explosive: Option<ExplosiveText>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeaponText {
    damage: Amount,
    damage_type: Option<DamageType>,
    skill: Option<Skill>,
    range: Option<u8>,
    action_points: Option<NonZeroU8>,
    ammunition: Option<Name>,
    capacity: Option<Spanned<NonZeroU16>>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ArmourText {
    class: i16,
    threshold: i16,
    resistance: i16,
    stats: BTreeMap<Stat, i16>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DrugText {
    heals: Option<Amount>,
    stats: BTreeMap<Stat, i16>,
    /// How long the stats stay changed. Without it, they do for good.
    hours: Option<u16>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExplosiveText {
    damage: Amount,
    fuse_seconds: Option<u16>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "a number, or the least and the most as in [2, 6]"
)]
enum Amount {
    Exactly(u16),
    Between([u16; 2]),
}

/// The settings of weapons that do not do what they say.
pub(super) fn ignored(file: &Settings<BTreeMap<Name, ItemText>>) -> impl Iterator<Item = Problem> {
    let has_purpose = |it: &ItemText| {
        it.weapon.is_some() || it.armour.is_some() || it.drug.is_some() || it.explosive.is_some()
    };
    let purposeful = file.value.iter().filter(|(_, item)| has_purpose(item));
    let purposeful = BTreeSet::from_iter(purposeful.map(|(key, _)| key.get_ref().to_lowercase()));
    let weapons = file.value.values().filter_map(|item| item.weapon.as_ref());
    weapons.filter_map(move |weapon| match (&weapon.ammunition, &weapon.capacity) {
        (None, Some(capacity)) => {
            Some(file.problem(capacity, "`capacity` goes only with `ammunition`"))
        }
        (Some(name), _) if purposeful.contains(&name.get_ref().to_lowercase()) => {
            let cause = format!("as ammunition, `{name}` is no weapon, armour, drug or explosive");
            Some(file.problem(name, cause))
        }
        _ => None,
    })
}

impl ItemText {
    pub(super) fn ammunition(&self) -> Option<&Name> {
        self.weapon.as_ref()?.ammunition.as_ref()
    }

    pub(super) fn resolve<T>(
        &self,
        key: &Name,
        pid: Pid,
        file: &Settings<T>,
        names: &Names,
    ) -> Result<Prototype, Problem> {
        let weapon = self
            .weapon
            .as_ref()
            .map(|weapon| weapon.resolve(file, names))
            .transpose()?;
        let purposes = [
            weapon.map(Purpose::Weapon),
            self.armour
                .as_ref()
                .map(|armour| Purpose::Armour(armour.resolve())),
            self.drug.as_ref().map(|drug| Purpose::Drug(drug.resolve())),
            self.explosive.as_ref().map(|explosive| {
                let fuse = Ticks::SECOND * explosive.fuse_seconds.unwrap_or(10).into();
                Purpose::Explosive(Explosive {
                    damage: explosive.damage.range(),
                    fuse,
                })
            }),
        ];
        let mut purposes = purposes.into_iter().flatten();
        let item = Item {
            cost: if pid == MONEY { 1 } else { self.cost },
            weight: self.weight,
            size: 0,
            portable: true,
            icon: Fid::NONE,
            purpose: purposes.next().unwrap_or(Purpose::Other),
        };
        if purposes.next().is_some() {
            return Err(file.problem(
                key,
                format!("`{key}` can be only one of a weapon, armour, a drug and an explosive"),
            ));
        }
        Ok(Prototype {
            script: file.check_optional(&self.script, |name| names.script_named(name))?,
            is_essential: self.essential,
            light: Light {
                radius: self.light.into(),
                percent: if self.light > 0 { 100 } else { 0 },
            },
            ..described(
                key.get_ref(),
                &self.name,
                &self.description,
                &self.art,
                Nature::Item(item),
            )
        })
    }
}

impl WeaponText {
    fn resolve<T>(&self, file: &Settings<T>, names: &Names) -> Result<Weapon, Problem> {
        let ammunition = file.check_optional(&self.ammunition, |name| {
            names.named_of_kind(ObjectKind::Item, name)
        })?;

        let range = self
            .range
            .unwrap_or(if ammunition.is_some() { 10 } else { 1 })
            .max(1);
        Ok(Weapon {
            damage: self.damage.range(),
            damage_type: self.damage_type.unwrap_or(DamageType::Normal),
            skill: self.skill.unwrap_or(if range > 2 {
                Skill::SmallGuns
            } else {
                Skill::MeleeWeapons
            }),
            range: range.into(),
            action_points: self.action_points.map_or(4, |points| points.get().into()),
            magazine: ammunition.map(|ammunition| Magazine {
                capacity: self
                    .capacity
                    .as_ref()
                    .map_or(1, |it| it.get_ref().get().into()),
                calibre: Calibre(ammunition.0),
                ammunition,
            }),
        })
    }
}

impl ArmourText {
    fn resolve(&self) -> Armour {
        let plain = [
            (Stat::ArmourClass, self.class),
            (Stat::DamageThreshold, self.threshold),
            (Stat::DamageResistance, self.resistance),
        ];
        let bonuses = plain.into_iter().chain(self.stats.clone());
        Armour {
            bonuses: bonuses.map(|(stat, bonus)| (stat, bonus.into())).collect(),
        }
    }
}

impl DrugText {
    fn resolve(&self) -> Drug {
        let dose = |after, stat, amount: i32| Dose {
            after,
            stat,
            amount: amount..=amount,
        };
        let healing = self.heals.map(|heals| Dose {
            amount: heals.range(),
            ..dose(Ticks(0), Stat::HitPoints, 0)
        });
        let changes = self.stats.iter().flat_map(|(stat, by)| {
            let lasts = self.hours.filter(|_| *stat < Stat::HitPoints);
            let wearing_off =
                lasts.map(|hours| dose(Ticks::HOUR * hours.into(), *stat, -i32::from(*by)));
            std::iter::once(dose(Ticks(0), *stat, (*by).into())).chain(wearing_off)
        });
        Drug {
            doses: healing.into_iter().chain(changes).collect(),
        }
    }
}

impl Amount {
    fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Exactly(amount) => amount.into()..=amount.into(),
            Self::Between([one, other]) => one.min(other).into()..=one.max(other).into(),
        }
    }
}
