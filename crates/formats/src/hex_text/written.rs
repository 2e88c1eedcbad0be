//! The TOML below the drawing, as it is written.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::hex::Direction;

pub(super) type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Settings {
    #[serde(alias = "title")]
    pub name: Option<String>,
    pub script: Option<Text>,
    #[serde(default)]
    pub revision: u32,
    pub light: Option<Spanned<i64>>,
    pub floor: Option<String>,
    pub wall: Option<String>,
    #[serde(default)]
    pub level: Vec<Spanned<LevelSettings>>,
    #[serde(default)]
    pub legend: BTreeMap<Text, Entry>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table under [[level]]")]
pub(super) struct LevelSettings {
    pub name: Option<String>,
    pub light: Option<Spanned<i64>>,
    pub floor: Option<String>,
    pub wall: Option<String>,
}

/// What the legend says of one character.
#[derive(Default, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table such as { critter = \"guard\" }"
)]
pub(super) struct Entry {
    pub critter: Option<Text>,
    pub item: Option<Text>,
    pub scenery: Option<Text>,
    pub container: Option<Text>,
    pub door: Option<Text>,
    pub stairs: Option<Text>,

    pub floor: Option<Text>,
    pub wall: Option<Text>,
    pub water: Option<Text>,

    pub id: Option<Text>,
    pub facing: Option<Direction>,
    pub name: Option<String>,
    pub description: Option<String>,
    pub script: Option<Text>,
    pub team: Option<Text>,
    pub items: Option<Vec<Text>>,
    pub equipped: Option<Vec<Text>>,
    pub lock: Option<Lock>,
    pub open: Option<bool>,
    pub blocks: Option<bool>,
    pub opaque: Option<bool>,
    pub light: Option<u8>,

    pub to: Option<Text>,
    pub entry: Option<Text>,
    pub trigger: Option<Text>,
    pub radius: Option<u8>,
    pub start: Option<bool>,
    pub encounter_start: Option<bool>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table such as { difficulty = 20, key = \"iron_key\" }"
)]
pub(super) struct Lock {
    #[serde(default)]
    pub difficulty: i32,
    pub pick: Option<bool>,
    pub key: Option<Text>,
}
