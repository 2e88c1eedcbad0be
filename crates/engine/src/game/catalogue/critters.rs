//! An entry of `critters.toml`, or the manifest's `[player]`.

use super::{Name, described};
use crate::character::{Perk, Sheet, Skill, Stat, Trait};
use crate::game::manifest::Settings;
use crate::game::names::Names;
use crate::game::{Belonging, Nature, Prototype, Species};
use crate::object::Team;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use toml::Spanned;
use wayworn_formats::Problem;
use wayworn_formats::proto::ObjectKind;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CritterText {
    name: Option<String>,
    description: String,
    art: Option<String>,
    portrait: String,
    script: Option<Name>,
    stats: BTreeMap<Stat, Spanned<i16>>,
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

impl CritterText {
    pub(super) fn resolve<T>(
        &self,
        key: &str,
        file: &Settings<T>,
        names: &Names,
    ) -> Result<Prototype, Problem> {
        for (stat, written) in &self.stats {
            let value = written.get_ref();
            if stat.is_primary() && !(1..=10).contains(value) {
                let cause = format!("the {stat} of `{key}` is {value}, and must be from 1 to 10");
                return Err(file.problem(written, cause));
            }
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
                (*value.get_ref()).into(),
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
