//! `items.toml` and `critters.toml`: prototypes written by hand.

use super::manifest::{Manifest, Settings};
use super::names::Names;
use super::{
    Ammunition, Armour, Belonging, Calibre, Dose, Drug, Explosive, Item, MONEY, Magazine, Nature,
    Project, Prototype, Purpose, Species, Weapon,
};
use crate::character::{Creation, DamageType, Perk, Sheet, Skill, Stat, Trait};
use crate::object::{Light, Team};
use crate::time::Ticks;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use toml::Spanned;
use wayworn_formats::Problem;
use wayworn_formats::art::Fid;
use wayworn_formats::proto::{ObjectKind, Pid};

type Name = Spanned<String>;

/// The two files as written, before their names are resolved.
pub(super) struct Texts {
    pub items: Settings<BTreeMap<Name, ItemText>>,
    pub critters: Settings<BTreeMap<Name, CritterText>>,
}

impl Texts {
    pub fn read(project: &Project) -> Result<Self, Problem> {
        Ok(Self {
            items: Settings::read(&project.files, "items.toml")?,
            critters: Settings::read(&project.files, "critters.toml")?,
        })
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ItemText {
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
    action_points: Option<std::num::NonZeroU8>,
    ammunition: Option<Name>,
    capacity: Option<std::num::NonZeroU16>,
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

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CritterText {
    name: Option<String>,
    description: String,
    art: Option<String>,
    portrait: String,
    script: Option<Name>,
    stats: BTreeMap<Stat, i16>,
    hit_points: Option<std::num::NonZeroU16>,
    skills: BTreeMap<Skill, i16>,
    tags: BTreeSet<Skill>,
    perks: BTreeMap<Perk, u8>,
    traits: BTreeSet<Trait>,
    pub team: Option<String>,
    hostile: bool,
    barters: bool,
    experience: u16,
    flees_at: u8,
    items: BTreeMap<Name, u32>,
    equipped: Vec<Name>,
}

/// Every prototype that the project's TOML defines.
pub(super) struct Catalogue(BTreeMap<Pid, Arc<Prototype>>);

impl Catalogue {
    pub fn resolve(
        texts: &Texts,
        manifest: &Settings<Manifest>,
        names: &Names,
    ) -> Result<Self, Problem> {
        let mut prototypes = BTreeMap::new();
        let pid_of = |key: &Name| names.prototypes[&key.get_ref().to_lowercase()];
        for (key, text) in &texts.items.value {
            prototypes.insert(
                pid_of(key),
                text.resolve(key.get_ref(), pid_of(key), &texts.items, names)?,
            );
        }
        for (key, text) in &texts.critters.value {
            prototypes.insert(
                pid_of(key),
                text.resolve(key.get_ref(), &texts.critters, names)?,
            );
        }
        let mut player = manifest.value.player.resolve("wanderer", manifest, names)?;
        if let Nature::Critter(species) = &mut player.nature {
            species.team = Team::PLAYER;
            species.key = Some("player".to_owned());
        }
        prototypes.insert(Pid::PLAYER, player);
        mark_ammunition(&mut prototypes);
        Ok(Self(
            prototypes
                .into_iter()
                .map(|(pid, prototype)| (pid, Arc::new(prototype)))
                .collect(),
        ))
    }

    pub fn creation(&self, manifest: &Settings<Manifest>) -> Result<Creation, Problem> {
        let player = &self.0[&Pid::PLAYER];
        let sheet = player.species().map(|species| species.sheet.clone());
        let mut creation = Creation::new(&player.name, sheet.unwrap_or_default());
        let checked = manifest.value.characters.iter().map(|design| {
            manifest.check(design, |design| {
                creation.check(design).map(|()| design.clone())
            })
        });
        creation.offer(checked.collect::<Result<_, _>>()?);
        Ok(creation)
    }

    /// A critter, other than the player, that has this script.
    pub fn critter_with(&self, script: super::ScriptId) -> Option<Pid> {
        let has_it = |prototype: &Prototype| {
            prototype.script == Some(script) && prototype.species().is_some()
        };
        self.0
            .iter()
            .find(|(pid, prototype)| **pid != Pid::PLAYER && has_it(prototype))
            .map(|(pid, _)| *pid)
    }

    pub fn get(&self, pid: Pid) -> Option<Arc<Prototype>> {
        self.0.get(&pid).cloned()
    }
}

/// Whatever a weapon names as its ammunition is ammunition, one round an item.
fn mark_ammunition(prototypes: &mut BTreeMap<Pid, Prototype>) {
    let magazines: Vec<Magazine> = prototypes
        .values()
        .filter_map(|prototype| prototype.weapon()?.magazine)
        .collect();
    for magazine in magazines {
        if let Some(Nature::Item(item)) = prototypes
            .get_mut(&magazine.ammunition)
            .map(|it| &mut it.nature)
        {
            item.purpose = Purpose::Ammunition(Ammunition {
                calibre: magazine.calibre,
                rounds: 1,
            });
        }
    }
}

/// What items and critters have in common. Without a name or picture, the key serves for both.
fn described(
    key: &str,
    name: &Option<String>,
    description: &str,
    art: &Option<String>,
    nature: Nature,
) -> Prototype {
    let kind = if matches!(nature, Nature::Item(_)) {
        ObjectKind::Item
    } else {
        ObjectKind::Critter
    };
    Prototype {
        description: description.to_owned(),
        art_name: Some(art.as_deref().unwrap_or(key).to_owned()),
        ..Prototype::new(
            name.clone().unwrap_or_else(|| key.replace('_', " ")),
            Fid::new(kind, 0),
            nature,
        )
    }
}

impl ItemText {
    fn resolve<T>(
        &self,
        key: &str,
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
            return Err(file.problem(format!(
                "`{key}` can be only one of a weapon, armour, a drug and an explosive"
            )));
        }
        Ok(Prototype {
            script: file.check_optional(&self.script, |name| names.script_named(name))?,
            is_essential: self.essential,
            light: Light {
                radius: self.light.into(),
                percent: if self.light > 0 { 100 } else { 0 },
            },
            ..described(
                key,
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
                capacity: self.capacity.map_or(1, |rounds| rounds.get().into()),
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

impl CritterText {
    fn resolve<T>(
        &self,
        key: &str,
        file: &Settings<T>,
        names: &Names,
    ) -> Result<Prototype, Problem> {
        let is_wrong =
            |(stat, value): &(&Stat, &i16)| stat.is_primary() && !(1..=10).contains(*value);
        if let Some((stat, value)) = self.stats.iter().find(is_wrong) {
            return Err(file.problem(format!(
                "the {stat} of `{key}` is {value}, and must be from 1 to 10"
            )));
        }
        let species = Species {
            sheet: self.sheet(),
            team: Team::named(self.team.as_deref().unwrap_or(key)),
            hostile: self.hostile,
            barters: self.barters,
            experience: self.experience.into(),
            flees_at: self.flees_at.into(),
            belongings: self.belongings(file, names)?,
            key: Some(key.to_owned()),
            portrait: self.portrait.clone(),
            ..Species::default()
        };
        Ok(Prototype {
            script: file.check_optional(&self.script, |name| names.script_named(name))?,
            ..described(
                key,
                &self.name,
                &self.description,
                &self.art,
                Nature::Critter(species),
            )
        })
    }

    /// Each number is the final one. Stats go in order, so the primary ones come first.
    fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.tags = self.tags.clone();
        sheet.traits = self.traits.clone();
        self.perks
            .iter()
            .for_each(|(perk, rank)| sheet.set_perk(*perk, (*rank).into()));
        for (stat, value) in &self.stats {
            sheet.set_stat(
                if *stat == Stat::HitPoints {
                    Stat::MaxHitPoints
                } else {
                    *stat
                },
                (*value).into(),
            );
        }
        if let Some(hit_points) = self.hit_points {
            sheet.set_stat(Stat::MaxHitPoints, hit_points.get().into());
        }
        self.skills
            .iter()
            .for_each(|(skill, value)| sheet.set_skill(*skill, (*value).into()));
        sheet
    }

    /// What is equipped is carried too, without being listed twice.
    fn belongings<T>(&self, file: &Settings<T>, names: &Names) -> Result<Vec<Belonging>, Problem> {
        let equipped = self.equipped.iter().map(|name| (name, 1, true));
        let carried = self.items.iter().map(|(name, count)| (name, *count, false));
        let belonging = |(name, count, equipped)| {
            let pid = file.check(name, |name: &String| {
                names.named_of_kind(ObjectKind::Item, name)
            })?;
            Ok(Belonging {
                pid,
                count,
                equipped,
            })
        };
        equipped.chain(carried).map(belonging).collect()
    }
}
