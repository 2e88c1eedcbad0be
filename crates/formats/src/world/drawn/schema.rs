//! The shape of the TOML under a world's drawing.

use crate::world::AreaSize;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

pub(super) type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Settings {
    pub start: Option<Spanned<Place>>,
    pub hours_per_square: Option<Spanned<f64>>,
    pub squares_per_check: Option<Spanned<f64>>,
    pub sight: Option<Spanned<i32>>,
    pub money: Option<Text>,
    #[serde(default)]
    pub terrain: BTreeMap<Text, TerrainSettings>,
    #[serde(default)]
    pub region: Vec<Spanned<RegionSettings>>,
    #[serde(default)]
    pub area: BTreeMap<Text, AreaSettings>,
    #[serde(default)]
    pub map: BTreeMap<Text, MapSettings>,
    pub vehicle: Option<VehicleSettings>,
    pub paint: Option<Paint>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected the name of an area, or [x, y]")]
pub(super) enum Place {
    Area(String),
    Square([usize; 2]),
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a percentage, a name such as \"rare\", or { morning, afternoon, night }"
)]
pub(super) enum Rate {
    Always(Percent),
    ByTime {
        morning: Percent,
        afternoon: Percent,
        night: Percent,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Percent {
    Number(i32),
    Named(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TerrainSettings {
    pub symbol: Spanned<char>,
    pub art: Option<String>,
    pub speed: Option<Spanned<f64>>,
    #[serde(default)]
    pub impassable: bool,
    pub rate: Option<Spanned<Rate>>,
    pub table: Option<Text>,
    #[serde(default)]
    pub maps: Vec<Text>,
    #[serde(default)]
    pub detection: i8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RegionSettings {
    pub symbol: Option<char>,
    pub from: Option<Spanned<[usize; 2]>>,
    pub to: Option<Spanned<[usize; 2]>>,
    pub beyond: Option<u32>,
    pub table: Option<Text>,
    #[serde(default)]
    pub tables: BTreeMap<Text, Text>,
    pub rate: Option<Spanned<Rate>>,
    pub detection: Option<i8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AreaSettings {
    pub marker: Option<Spanned<char>>,
    pub at: Option<Spanned<[usize; 2]>>,
    pub terrain: Option<Text>,
    #[serde(default)]
    pub size: AreaSize,
    pub kind: Option<String>,
    pub art: Option<String>,
    #[serde(default)]
    pub known: bool,
    #[serde(default)]
    pub hidden: bool,
    pub map: Option<Text>,
    #[serde(default)]
    pub entrances: Vec<EntranceSettings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EntranceSettings {
    pub map: Text,
    pub name: Option<String>,
    pub open: Option<bool>,
    pub entry: Option<String>,
    pub elevation: Option<Spanned<i32>>,
    pub hex: Option<Spanned<i32>>,
    pub facing: Option<Spanned<i32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MapSettings {
    pub saved: Option<bool>,
    pub can_rest_here: Option<bool>,
    #[serde(default)]
    pub start_points: Vec<Spanned<i32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VehicleSettings {
    pub name: Option<String>,
    pub art: Option<String>,
    pub speed: Option<Spanned<i32>>,
    pub range: Option<Spanned<i32>>,
    pub parked: Option<Text>,
    #[serde(default)]
    pub upgrades: Vec<UpgradeSettings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UpgradeSettings {
    pub global: Text,
    pub extra_speed: Option<Spanned<i32>>,
    pub fuel_percent: Option<Spanned<i32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Paint {
    pub regions: Text,
}
