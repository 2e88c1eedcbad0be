//! `items.toml` and `critters.toml`: prototypes written by hand.

mod critters;
mod items;

pub(super) use critters::CritterText;

use super::manifest::{Manifest, Settings};
use super::names::Names;
use super::{Ammunition, Calibre, Nature, Project, Prototype, Purpose};
use crate::character::Creation;
use crate::object::Team;
use items::ItemText;
use std::collections::BTreeMap;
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

    pub fn ignored(&self) -> impl Iterator<Item = Problem> {
        items::ignored(&self.items)
    }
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
                text.resolve(key, pid_of(key), &texts.items, names)?,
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
        mark_ammunition(&mut prototypes, texts, names)?;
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
fn mark_ammunition(
    prototypes: &mut BTreeMap<Pid, Prototype>,
    texts: &Texts,
    names: &Names,
) -> Result<(), Problem> {
    for name in texts.items.value.values().filter_map(ItemText::ammunition) {
        let pid = texts
            .items
            .check(name, |it| names.named_of_kind(ObjectKind::Item, it))?;
        let Some(Nature::Item(item)) = prototypes.get_mut(&pid).map(|it| &mut it.nature) else {
            continue;
        };
        item.purpose = Purpose::Ammunition(Ammunition {
            calibre: Calibre(pid.0),
            rounds: 1,
        });
    }
    Ok(())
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
