//! The headers that a Wayworn game's scripts include.

use super::names::{Names, number};
use crate::character::{DamageType, Perk, Skill, Stat, Trait};
use crate::object::Team;
use crate::world::Atlas;
use std::borrow::Cow;
use std::fmt::Write;
use strum::VariantNames;
use wayworn_formats::proto::ObjectKind;

/// Where the headers appear in the search path.
pub(super) const FOLDER: &str = "standard";

pub(super) fn files(names: &Names, atlas: &Atlas) -> [(&'static str, Cow<'static, [u8]>); 2] {
    [
        ("wayworn.h", include_bytes!("wayworn.h").into()),
        (
            "wayworn_names.h",
            constants(names, atlas).into_bytes().into(),
        ),
    ]
}

/// A `#define` for each name that the engine or the game has.
fn constants(names: &Names, atlas: &Atlas) -> String {
    let mut header = String::new();
    let mut defined = std::collections::BTreeSet::new();
    let mut define = |prefix: &str, name: &str, value: i32| {
        let name = name
            .to_uppercase()
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        if defined.insert(format!("{prefix}_{name}")) {
            writeln!(header, "#define {prefix}_{name} ({value})").expect("a string takes any text");
        }
    };
    let lists = [
        ("STAT", Stat::VARIANTS),
        ("SKILL", Skill::VARIANTS),
        ("PERK", Perk::VARIANTS),
        ("TRAIT", Trait::VARIANTS),
        ("DAMAGE", DamageType::VARIANTS),
    ];
    for (prefix, list) in lists {
        (0..)
            .zip(list)
            .for_each(|(value, name)| define(prefix, name, value));
    }
    for (name, pid) in &names.prototypes {
        define(
            if pid.kind() == Some(ObjectKind::Item) {
                "ITEM"
            } else {
                "CRITTER"
            },
            name,
            pid.0,
        );
    }
    for team in names.teams.iter().map(String::as_str).chain(["player"]) {
        define("TEAM", team, Team::named(team).0);
    }
    (0..)
        .zip(&names.globals)
        .for_each(|(index, (name, _))| define("GVAR", name, index));
    names
        .scripts
        .iter()
        .for_each(|(name, id)| define("SCRIPT", name, id.0));
    names
        .maps
        .iter()
        .for_each(|map| define("MAP", map.as_str(), number(map.as_str()) as i32));
    atlas
        .areas()
        .for_each(|(_, area)| define("AREA", &area.name, area.number as i32));
    header
}

/// Whether `name` is one of the standard header's macros.
pub(super) fn defines(name: &str) -> bool {
    let definitions = include_str!("wayworn.h")
        .lines()
        .filter_map(|it| it.strip_prefix("#define "));
    definitions
        .filter_map(|it| it.split(['(', ' ']).next())
        .any(|it| it == name)
}
