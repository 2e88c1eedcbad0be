//! What the things that a design numbers are called in a game.

use super::Design;
use crate::Named;
use wayworn_formats::frua::{Area, FIRST_QUEST};

impl Design {
    /// The item that stands for a special key or item.
    pub(super) fn object_name(&self, object: u8) -> String {
        let names = self.settings.objects.iter().map(String::as_str);
        spellable(distinct_name(names, object.into(), "special"), "special")
    }

    pub(super) fn monster_name(&self, monster: u8) -> String {
        let name = self
            .monster_names
            .get(&monster)
            .map(|name| identifier(name))
            .filter(|name| !name.is_empty());
        let name = format!("{}_{monster}", name.as_deref().unwrap_or("monster"));
        spellable(name, "monster")
    }
}

pub(super) fn area_name(number: u8) -> String {
    format!("area{number:03}")
}

pub(super) fn entry_name(number: u8) -> String {
    format!("entry{number}")
}

pub(super) fn zone_name(area: &Area, zone: u8) -> String {
    distinct_name(
        area.zones.iter().map(|zone| zone.name.as_str()),
        zone.into(),
        "zone",
    )
}

pub(super) fn quest_name(object: u8) -> Named {
    format!("quest{}", i32::from(object) - i32::from(FIRST_QUEST) + 1)
        .replace('-', "_")
        .into()
}

/// Lower-case words joined by `_`.
fn identifier(text: &str) -> String {
    let text = text.replace('\'', "").to_ascii_lowercase();
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

/// A name that scripts can spell, as those of items and critters must be.
fn spellable(name: String, prefix: &str) -> String {
    let name = name.replace('-', "_");
    match name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        true => name,
        false => format!("{prefix}_{name}"),
    }
}

/// One of `names` as an identifier, numbered if it is empty or not the only one so called.
fn distinct_name<'a>(names: impl Iterator<Item = &'a str>, index: usize, fallback: &str) -> String {
    let names: Vec<_> = names.map(identifier).collect();
    match names
        .get(index)
        .filter(|name| !name.is_empty() && *name != "none")
    {
        Some(name) if names.iter().filter(|other| *other == name).count() == 1 => name.clone(),
        name => format!("{}-{}", name.map_or(fallback, String::as_str), index + 1),
    }
}
